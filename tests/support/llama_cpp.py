"""The real llama.cpp, which ./run test installs from conda-forge."""

import contextlib
import http.client
import json
import socket
import subprocess
import sysconfig
import tempfile
from pathlib import Path

from programs import Process, wait_until

LLAMA_SERVER = Path(sysconfig.get_path("purelib"), "llama-cpp/bin/llama-server")


class Server:
    def __init__(self, address):
        self.address = address

    def ask(self, route, **body):
        with contextlib.closing(http.client.HTTPConnection("localhost")) as connection:
            connection.sock = socket.socket(socket.AF_UNIX)
            connection.sock.connect(self.address)
            connection.request("POST" if body else "GET", route, json.dumps(body) if body else None)
            return json.load(connection.getresponse())

    def is_ready(self):
        with contextlib.suppress(OSError):
            return self.ask("/health") == {"status": "ok"}

    def ids(self, text):
        """As its routes for generating read a prompt."""
        return self.ask("/tokenize", content=text, add_special=True)["tokens"]

    def log_probabilities(self, ids, vocabulary):
        """Of the token after `ids`, by id. The server is made to write a letter, as half a character fails it."""
        answer = self.ask("/completion", prompt=ids, n_predict=1, n_probs=vocabulary, logit_bias=[["a", 1000]])
        by_id = {each["id"]: each["logprob"] for each in answer["completion_probabilities"][0]["top_logprobs"]}
        return [by_id[token] for token in range(vocabulary)]


@contextlib.contextmanager
def serving(file):
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w+") as log:
        server = Server(f"{folder}/server.sock")
        command = [LLAMA_SERVER, "-m", file, "--host", server.address, "-c", "512", "-np", "1", "-t", "1", "--offline"]
        with Process(command, stdout=log, stderr=subprocess.STDOUT) as process:
            wait_until(lambda: process.poll() is not None or server.is_ready())
            assert process.poll() is None, Path(log.name).read_text()[-2000:]
            yield server
            process.kill()
