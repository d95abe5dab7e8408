"""Starts `fettle serve` on a free port of loopback, and talks to it."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
from pathlib import Path

from programs import FETTLE, Process, wait_until


def children_of(pid):
    found = []
    for file in Path(f"/proc/{pid}/task").glob("*/children"):
        with contextlib.suppress(OSError):  # Threads come and go.
            found += map(int, file.read_text().split())
    return found


class Server(Process):
    """It ends with its `with` block, or with this process."""

    def __init__(self, model, *flags, env=None, prefix=(), **how):
        command = [*prefix, FETTLE, "serve", model, "--port", 0, "--json", "--until-input-ends", *flags]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        super().__init__(list(map(str, command)), env=os.environ | (env or {}), **pipes, **how)
        line = self.stdout.readline()
        assert b'"listening"' in line, (line + self.stdout.read()).decode()
        self.listening = json.loads(line)
        self.url, self.port = self.listening["url"], self.listening["port"]

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=300)

    def start_request(self, path, body=None, headers=None, method=None):
        """The connection, whose answer is still to be read. A body of bytes, or of chunks of them, goes as it is."""
        connection = self.connect()
        data = json.dumps(body) if isinstance(body, dict | list) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers or {})
        return connection

    def ask(self, *request, **how):
        return answer_of(self.start_request(*request, **how))

    def post(self, path, body):
        status, answer = self.ask(path, body)
        assert status == 200, answer
        return answer

    def refusal(self, *request, **how):
        """The status and the finding's code."""
        status, answer = self.ask(*request, **how)
        return status, answer.get("code") or answer["error"]["code"]

    def exchange(self, data):
        """All that the server sends for some bytes, until it closes the connection."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=300) as own:
            own.sendall(data)
            return own.makefile("rb").read()

    def metric(self, name):
        lines = self.ask("/metrics")[1].splitlines()
        return float(dict(line.rsplit(" ", 1) for line in lines).get(f"fettle_{name}", 0))

    def worker(self):
        return wait_until(lambda: children_of(self.pid))[0]

    @contextlib.contextmanager
    def frozen(self):
        """Requests pile up meanwhile, however fast the machine is."""
        worker = self.worker()
        os.kill(worker, signal.SIGSTOP)
        try:
            yield worker
        finally:
            if worker in children_of(self.pid):
                os.kill(worker, signal.SIGCONT)

    def pile_up(self, path, bodies):
        before = self.metric("active_requests")
        connections = [self.start_request(path, body) for body in bodies]
        wait_until(lambda: self.metric("active_requests") == before + len(bodies))
        return connections


def answer_of(connection):
    """The status, and the body as JSON if it is that."""
    with contextlib.closing(connection):
        response = connection.getresponse()
        text = response.read().decode()
        return response.status, json.loads(text) if response.getheader("Content-Type") == "application/json" else text


def is_close(got, wanted, tolerance=1e-5):
    """Of any JSON. Numbers may differ by the rounding in another batch."""
    if isinstance(wanted, dict):
        return got.keys() == wanted.keys() and all(is_close(got[key], wanted[key], tolerance) for key in wanted)
    if isinstance(wanted, list):
        return len(got) == len(wanted) and all(is_close(*pair, tolerance) for pair in zip(got, wanted, strict=True))
    return abs(got - wanted) <= tolerance if isinstance(wanted, float) else got == wanted
