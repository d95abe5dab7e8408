"""Measures how far a mirror lags behind its run, and sets sending and fetching against scp, with sshd on loopback.

Usage: host_link.py [MEGABYTES]

The exit status is 1 if an event took over 2 s to arrive.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import EXAMPLE, ROOT, Run, fettle, json_lines
from ssh_host import SshHost


def seconds_of(work):
    start = time.monotonic()
    work()
    return time.monotonic() - start


def delays_of(run):
    """Both sides have one clock here, so an event's own time says how late it is."""
    delays, events = [], run.folder / "events.jsonl"
    with run.start([*run.command, "--host", "lab", "--no-fetch"]) as process:
        while process.poll() is None:
            time.sleep(0.02)
            lines = events.read_text().split("\n")[len(delays) : -1] if events.exists() else []
            delays += [time.time() - event["time"] for event in json_lines("\n".join(lines))]
    return delays


def main(megabytes="300"):
    with tempfile.TemporaryDirectory() as scratch, SshHost(Path(scratch, "host")) as host:
        os.environ.update(host.env, XDG_DATA_HOME=scratch, XDG_CACHE_HOME=scratch)
        model = shutil.copytree(ROOT / "tests/fixtures/tiny-bert", Path(scratch, "model"))
        run = Run(Path(scratch, "run"), {"model.name": model, "data.train": EXAMPLE, "training.max_steps": 1000})
        delays = delays_of(run)
        print(f"{len(delays)} events: median {statistics.median(delays):.2f} s late, worst {max(delays):.2f} s")

        large = model / "padding"
        large.write_bytes(os.urandom(int(megabytes) * 10**6))
        os.link(large, Path(json.loads((run.folder / "remote.json").read_text())["folder"], "model/padding"))
        scp = ["scp", "-O", "-F", host.config, large, "lab:copy"]
        works = {
            "scp": lambda: subprocess.run(scp, check=True),
            "sending, and a check": lambda: fettle("check", run.config, "--host", "lab"),
            "the same again": lambda: fettle("check", run.config, "--host", "lab"),
            "fetching": lambda: fettle("fetch", run.folder),
        }
        for name, work in works.items():
            print(f"{megabytes} MB, {name}: {seconds_of(work):.1f} s")
    return max(delays) > 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
