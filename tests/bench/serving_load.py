"""Loads "fettle serve" on loopback with good and bad requests, and checks every answer and the memory.

Usage: serving_load.py MODEL_OR_RUN TABLE_CSV TEXT_COLUMN [--minutes M] [--rate REQUESTS_A_SECOND] [--clients N]

Each answer is set against that of "fettle predict", for any model that reads single texts. The clients send in bursts,
so that requests share batches. The exit status is 1 if an answer is wrong, or if the server or its worker holds over
5 MB more in the last fifth of the time than in the second.
"""

import argparse
import collections
import http.client
import json
import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import fettle, json_lines, read_csv, write_csv
from serving import Server, is_close

NEW_TOKENS = 8
BAD = [
    ("/answer", b'{"inputs": "late",}', 400),
    ("/answer", b'{"inputs": "caf\xe9"}', 400),
    ("/answer", b"[" * 5000, 400),
    ("/answer", b'{"inputs": 7}', 400),
    ("/answer", b'{"inputs": "late", "colour": 1}', 400),
    ("/answer", json.dumps({"inputs": [["late"]] * 300}).encode(), 413),
    ("/answer", b" " * 2_000_001, 413),
    ("/nowhere", b"{}", 404),
]


def megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1000


class Client:
    def __init__(self, server, rows, options, seed):
        self.connection, self.rows, self.options = server.connect(), rows, options
        self.generator = random.Random(seed)

    def send(self, path, body):
        self.connection.request("POST", path, body)
        response = self.connection.getresponse()
        return response.status, json.load(response)

    def step(self):
        """Says what it did, or that the answer was wrong."""
        lot = self.generator.random()
        rows = self.generator.sample(self.rows, 4 if lot > 0.9 else 1)
        body = json.dumps({"inputs": [text for text, _ in rows]} | self.options).encode()
        if lot < 0.1:
            path, body, status = self.generator.choice(BAD)
            return "refused" if self.send(path, body)[0] == status else "wrong"
        if lot < 0.13:  # It hangs up, within its request or after it.
            self.connection.request("POST", "/answer", body, {"Content-Length": len(body) + (lot < 0.115)})
            self.connection.close()
            return "left"
        status, lines = self.send("/answer", body)
        is_right = status == 200 and is_close(
            [{key: line[key] for key in wanted} for line, (_, wanted) in zip(lines, rows, strict=True)],
            [wanted for _, wanted in rows],
            1e-4,
        )
        return "right" if is_right else "wrong"

    def run(self, start, seconds, period):
        counts = collections.Counter()
        while (elapsed := time.monotonic() - start) < seconds:
            time.sleep(period - elapsed % period)
            try:
                counts[self.step()] += 1
            except (OSError, http.client.HTTPException):
                counts["wrong"] += 1
                self.connection.close()
        return counts


def main():
    parser = argparse.ArgumentParser()
    for name in ("model", "table", "column"):
        parser.add_argument(name)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--clients", type=int, default=32)
    arguments = parser.parse_args()
    texts = [row[arguments.column] for row in read_csv(arguments.table)]
    with Server(arguments.model, "--progress", "none") as server, tempfile.TemporaryDirectory() as folder:
        writes = server.listening["info"]["kind"] in ("chat", "text")
        texts = random.Random(0).sample(texts, min(len(texts), 50 if writes else 1000))
        table = write_csv(Path(folder, "texts.csv"), ["text"], [[text] for text in texts])
        flags = ["--text", "text", *["--max-new-tokens", NEW_TOKENS] * writes]
        rows = list(zip(texts, json_lines(fettle("predict", arguments.model, table, *flags).stdout), strict=True))
        options = {"max_new_tokens": NEW_TOKENS} if writes else {}

        pids, memory = [server.pid, server.worker()], []
        start, seconds = time.monotonic(), 60 * arguments.minutes
        with ThreadPoolExecutor(arguments.clients) as pool:
            clients = [Client(server, rows, options, seed) for seed in range(arguments.clients)]
            work = [pool.submit(client.run, start, seconds, arguments.clients / arguments.rate) for client in clients]
            for _ in range(100):
                time.sleep(seconds / 100)
                memory.append([megabytes(pid) for pid in pids])
        counts = sum((each.result() for each in work), collections.Counter())
        restarts = server.metric("worker_restarts_total")
    print(f"{counts.total()} requests: {dict(counts)}, {restarts:.0f} restarts")
    grew = False
    for name, sizes in zip(("server", "worker"), zip(*memory, strict=True), strict=True):
        peaks = [max(sizes[first : first + 20]) for first in range(0, 100, 20)]
        print(f"{name}, most MB in each fifth of the time:", *(f"{peak:.1f}" for peak in peaks))
        grew |= peaks[-1] > peaks[1] + 5
    return counts["wrong"] > 0 or restarts > 0 or grew


if __name__ == "__main__":
    sys.exit(main())
