"""Times LoRA training of a decoder, by Fettle and its peers in turn, in real tokens per second.

All train adapters of one rank on every projection, with the loss on the answers, fused AdamW and no recomputation.
  padded    transformers.Trainer with peft, with dynamic padding
  grouped   TRL's SFTTrainer, with batches grouped by length
  flat      SFTTrainer without padding: a batch is one row
  compiled  grouped, through torch.compile
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from decoders import QUIET
from floor import lora_operations_per_token, matrix_rate
from programs import Run, fettle
from speed import measured, spread, threads_for

PEERS = {
    "padded": "Trainer with peft",
    "grouped": "SFTTrainer, grouped",
    "flat": "SFTTrainer, without padding",
    "compiled": "SFTTrainer, compiled",
}


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def variables_for(job):
    return {"OMP_NUM_THREADS": "1"} if job.cpu_time else threads_for(job)


def time_fettle(job, folder, more=None):
    steps = job.warm_steps + job.steps
    settings = QUIET | {
        "model": {"name": job.model, "max_length": job.max_length, "tuning": "lora"},
        "model.lora": {"rank": job.rank, "alpha": 2 * job.rank, "targets": "all"},
        "data": {"train": job.table.resolve(), "validation": 0},
        "training.max_steps": steps,
        "training.batch_size": job.batch,
        "training.learning_rate": 1e-4,
        "hardware": {"devices": job.devices, "precision": job.precision},
    }
    run = Run(Path(folder, "run"), settings | (more or {}))
    started = time.time()
    used = []
    with run.start(env=variables_for(job)) as process:
        while job.cpu_time and len(used) < steps and run.reaches_step(len(used) + 1, process):
            used.append(cpu_seconds(run.pids()[0]))
    assert process.returncode == 0, fettle_failure(run)
    for finding in run.summary["findings"]:
        assert finding["code"] != "fast-kernels-off", finding["message"]
    peak = max(worker["peak_memory_bytes"] for worker in run.summary["workers"])
    return measured(job, started, used or run.curve("time"), run.curve("tokens"), peak)


def fettle_failure(run):
    if (run.folder / "summary.json").exists():
        return run.summary["findings"]
    return fettle("check", run.config, status=None).stdout


def time_peer(job, folder, peer):
    variables = os.environ | variables_for(job)
    if job.devices[0] != "cpu":
        variables["CUDA_VISIBLE_DEVICES"] = job.devices[0].removeprefix("cuda:")
    order = json.dumps(vars(job) | {"peer": peer, "folder": folder}, default=str)
    started = time.time()
    subprocess.run([sys.executable, Path(__file__).with_name("lora_peer.py"), order], check=True, env=variables)
    return measured(job, started, **json.loads(Path(folder, "result.json").read_text()))


def parse_job(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path, help="JSON Lines with `messages`")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--rank", type=int, default=16)
    parser.add_argument("--max-length", type=int, default=1024)
    parser.add_argument("--batch", type=int, default=4)
    parser.add_argument("--warm-steps", type=int, default=2, help="steps before the clock starts")
    parser.add_argument("--steps", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--device", dest="devices", nargs=1, default=["cpu"])
    parser.add_argument("--precision", default="fp32", choices=["fp32", "bf16", "fp16"])
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS))
    parser.add_argument("--rate", type=float, help="the machine's matrix rate in GFLOP/s, if it is known")
    parser.add_argument("--cpu-time", action="store_true", help="one thread and its CPU time, for a busy machine")
    return parser.parse_args(arguments)


def compare(job, rate):
    """Prints each run as it ends, and then the ratios."""
    floor = 1e9 * rate / lora_operations_per_token(job)
    print(f"Floor: {floor:,.0f} tokens/s, at {rate:,.0f} GFLOP/s", flush=True)
    results = {name: [] for name in ["Fettle", *job.peers]}
    for _ in range(job.rounds):
        for name, found in results.items():
            with tempfile.TemporaryDirectory() as folder:
                found.append(time_peer(job, folder, name) if name in PEERS else time_fettle(job, folder))
            speed, peak = found[-1]["speed"], found[-1]["peak"]
            print(f"{PEERS.get(name, name)}: {speed:,.1f} tokens/s, {peak / 2**20:,.0f} MB", flush=True)

    print("Share of the floor's speed:", spread([run["speed"] / floor for run in results["Fettle"]]))
    for peer in job.peers:
        pairs = list(zip(results["Fettle"], results[peer], strict=True))
        speed, peak = (spread([ours[key] / theirs[key] for ours, theirs in pairs]) for key in ("speed", "peak"))
        print(f"Fettle / {PEERS[peer]}: speed {speed}, peak memory {peak}")


def main():
    job = parse_job()
    if job.cpu_time and not job.rate:
        sys.exit("With --cpu-time, give one core's matrix rate as --rate.")
    compare(job, job.rate or matrix_rate(job.devices[0], job.precision, by_shape=False))


if __name__ == "__main__":
    main()
