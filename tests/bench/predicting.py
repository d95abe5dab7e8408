"""Times "fettle predict --keep-columns" on a table's texts, repeated up to some number of rows.

Usage: predicting.py MODEL_OR_RUN TABLE_CSV TEXT_COLUMN ROWS IN:OUT...

IN is csv, jsonl or parquet, and OUT any of those or xlsx. It prints when the output appeared, and the peak memory
of fettle and of its worker after a tenth of the rows and at the end.
"""

import csv
import itertools
import json
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import FETTLE, read_csv


def write_input(path, texts, count):
    names = ["id", "date", "text"]
    rows = ((i, f"2026-01-{i % 28 + 1:02}", text) for i, text in zip(range(count), itertools.cycle(texts)))
    if path.suffix == ".parquet":
        return pq.write_table(pa.table(list(map(list, zip(*rows, strict=True))), names), path)
    with open(path, "w", newline="", encoding="utf-8") as file:
        if path.suffix == ".csv":
            return csv.writer(file).writerows(itertools.chain([names], rows))
        return file.writelines(json.dumps(dict(zip(names, row, strict=True))) + "\n" for row in rows)


def peak_megabytes(pid):
    """Of the process and of its worker; None once they are gone."""
    try:
        pids = [pid, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0]]
        return [int(Path(f"/proc/{each}/status").read_text().split("VmHWM:")[1].split()[0]) // 1000 for each in pids]
    except (OSError, IndexError):
        return None


def measure(model, source, out, count):
    command = [FETTLE, "predict", model, source, "--text", "text", "--keep-columns", "--out", out, "--progress", "json"]
    started, first, peaks = time.perf_counter(), [], []
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:

        def await_file():
            while process.poll() is None and not out.exists():
                time.sleep(0.01)
            first.append(time.perf_counter() - started)

        watcher = threading.Thread(target=await_file)
        watcher.start()
        for line in process.stderr:
            if json.loads(line)["done"] >= count / 10 and (peak := peak_megabytes(process.pid)):
                peaks.append(peak)
    watcher.join()
    assert process.returncode == 0
    seconds = time.perf_counter() - started
    return (
        f"file after {first[0]:.1f} s, {count / seconds:.0f} rows/s, MB at a tenth {peaks[0]}, at the end {peaks[-1]}"
    )


if __name__ == "__main__":
    model, table, column, count, *pairs = sys.argv[1:]
    for pair in pairs:
        with tempfile.TemporaryDirectory() as folder:
            source, out = (
                Path(folder, f"{name}.{kind}") for name, kind in zip(("in", "out"), pair.split(":"), strict=True)
            )
            write_input(source, [row[column] for row in read_csv(table)], int(count))
            print(pair, measure(model, source, out, int(count)), flush=True)
