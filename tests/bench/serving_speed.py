"""Sets "fettle serve" against "fettle predict" on a file, and against a transformers pipeline behind FastAPI.

Usage: serving_speed.py RUN TABLE_CSV TEXT_COLUMN [--seconds S] [--rounds N] [--clients N] [--no-peer]

Each client sends one text, waits for the scores of all labels, and sends the next. The clients are wrk's, which is a
Debian package. The three take turns, and no rate includes loading the model. CPU time is that of the server and its
worker. The exit status is 1 if serving has less than 80 % of the file's rate, or less than 3 times the peer's.
"""

import argparse
import contextlib
import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import FETTLE, Process, free_port, read_csv, wait_until, write_csv
from serving import Server, children_of

SCRIPT = """
local requests, at = {}, 0
function init(args)
  for line in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, line)
  end
end
function request()
  at = at % #requests + 1
  return requests[at]
end
"""


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children_of(pid)))


def time_file(run, texts, folder):
    """Rows a second and a CPU-second. The time for a file of one row is taken off."""

    def cost(rows):
        table = write_csv(folder / "texts.csv", ["text"], [[text] for text in rows])
        before = os.times()
        command = [FETTLE, "predict", run, table, "--device", "cpu", "--progress", "none"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        spent = [end - start for start, end in zip(before, os.times(), strict=True)]
        return spent[4], spent[2] + spent[3]

    return [len(texts) / (whole - start) for start, whole in zip(cost(texts[:1]), cost(texts), strict=True)]


def time_server(pid, url, folder, clients, seconds):
    before = cpu_seconds(pid)
    flags = ["-t1", f"-c{clients}", f"-d{seconds}s", "--timeout", "60s", "-s", folder / "load.lua"]
    report = subprocess.check_output(["wrk", *flags, url, "--", folder / "bodies"], text=True)
    assert "Non-2xx" not in report, report
    assert "Socket errors" not in report, report
    count = int(re.search(r"(\d+) requests in", report)[1])
    rates = float(re.search(r"Requests/sec:\s*(\S+)", report)[1]), count / (cpu_seconds(pid) - before)
    time.sleep(1)  # What was under way ends.
    return rates


@contextlib.contextmanager
def peer(model):
    def listens():
        assert process.poll() is None
        with socket.socket() as own:
            return own.connect_ex(("127.0.0.1", port)) == 0

    port = free_port()
    with Process([sys.executable, Path(__file__).with_name("serving_peer.py"), model, str(port)]) as process:
        wait_until(listens, 600)
        yield process.pid, f"http://127.0.0.1:{port}"
        process.terminate()


def measure(arguments, folder, stack):
    texts = [row[arguments.column] for row in read_csv(arguments.table)]
    random.Random(0).shuffle(texts)
    (folder / "load.lua").write_text(SCRIPT)
    (folder / "bodies").write_text("".join(json.dumps({"inputs": text}) + "\n" for text in texts))
    server = stack.enter_context(Server(arguments.run, "--device", "cpu", "--progress", "none"))
    targets = {"served": (server.pid, f"{server.url}/predict")}
    if not arguments.no_peer:
        pid, url = stack.enter_context(peer(Path(arguments.run) / "model"))
        targets |= {"peer on threads": (pid, f"{url}/predict"), "peer in turn": (pid, f"{url}/predict-in-turn")}
    for _ in range(arguments.rounds):
        rates = {"file": time_file(arguments.run, texts, folder)}
        rates |= {name: time_server(*to, folder, arguments.clients, arguments.seconds) for name, to in targets.items()}
        print(", ".join(f"{name} {wall:.0f}/s ({cpu:.0f}/CPU-s)" for name, (wall, cpu) in rates.items()), flush=True)
        yield rates
    print(f"{server.metric('inputs_total') / server.metric('batches_total'):.1f} requests in a batch")


def main():
    parser = argparse.ArgumentParser()
    for name in ("run", "table", "column"):
        parser.add_argument(name)
    for name, default in (("--seconds", 10), ("--rounds", 3), ("--clients", 32)):
        parser.add_argument(name, type=int, default=default)
    parser.add_argument("--no-peer", action="store_true")
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        rounds = list(measure(parser.parse_args(), Path(folder), stack))
    holds = True
    for other in (name for name in rounds[0] if name != "served"):
        wall, cpu = (statistics.median(rates["served"][i] / rates[other][i] for rates in rounds) for i in (0, 1))
        print(f"served / {other}: {wall:.2f} by the clock, {cpu:.2f} by CPU time")
        holds &= wall >= (0.8 if other == "file" else 3)
    return not holds


if __name__ == "__main__":
    sys.exit(main())
