"""Times greedy generation for one stream, against `generate` of transformers in the same run.

    python tests/bench/generation.py [--model NAME] [--threads N] [--tokens N] [--rounds N] [--streams N]

Each side has its model loaded, and is timed from the prompt's text to the answer's. The sides take turns, and the
best round counts. CPU time is that of all processes; it is the fair figure on one thread of a busy machine.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import torch
import transformers

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from programs import FETTLE  # noqa: E402

PROMPT = "Write a long story about a lighthouse keeper who finds a map."


def cpu_seconds(pid):
    """Of a process and its children."""
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1].split()
    children = [child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()]
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children))


class Fettle:
    def __init__(self, model, threads):
        command = [FETTLE, "predict", model, "-", "--stream", "--device", "cpu"]
        variables = os.environ | {"OMP_NUM_THREADS": str(threads)}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=variables
        )

    def cpu(self):
        return cpu_seconds(self.process.pid)

    def answer(self, tokens, streams):
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write((json.dumps({"prompt": PROMPT, "max_new_tokens": tokens}) + "\n") * streams)
        self.process.stdin.flush()
        lines = (line for line in map(json.loads, self.process.stdout) if line["type"] in ("answer", "error"))
        answers = [next(lines) for _ in range(streams)]
        return answers[0]["prediction"], sum(answer["tokens"] for answer in answers)


class Peer:
    def __init__(self, model, dtype):
        self.model = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=dtype)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(model)

    def cpu(self):
        return time.process_time()

    def answer(self, tokens, streams):
        turns = [[{"role": "user", "content": PROMPT}]] * streams
        inputs = self.tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt")
        new = self.model.generate(**inputs, max_new_tokens=tokens, do_sample=False)[:, inputs["input_ids"].shape[1] :]
        return self.tokenizer.decode(new[0], skip_special_tokens=True), new.numel()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    for name, default in {"threads": 1, "tokens": 128, "rounds": 3, "streams": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    torch.set_num_threads(given.threads)
    ours = Fettle(given.model, given.threads)
    sides: dict[str, Fettle | Peer] = {"Fettle": ours}
    sides |= {f"generate, {name}": Peer(given.model, getattr(torch, name)) for name in ("float32", "bfloat16")}
    texts, speeds = {}, dict.fromkeys(sides, (0.0, 0.0))
    for side in sides.values():
        side.answer(4, given.streams)
    for _ in range(given.rounds):
        for name, side in sides.items():
            wall, cpu = time.perf_counter(), side.cpu()
            texts[name], tokens = side.answer(given.tokens, given.streams)
            wall, cpu = time.perf_counter() - wall, side.cpu() - cpu
            speeds[name] = max(speeds[name][0], tokens / wall), max(speeds[name][1], tokens / cpu)
    ours.process.communicate()
    print(f"{'':20}{'tokens/s':>10}{'Fettle is':>11}{'per CPU s':>11}{'Fettle is':>11}  Same text")
    for name, (by_wall, by_cpu) in speeds.items():
        ratios = speeds["Fettle"][0] / by_wall, speeds["Fettle"][1] / by_cpu
        same = texts[name] == texts["Fettle"]
        print(f"{name:20}{by_wall:10.1f}{ratios[0]:10.2f}x{by_cpu:11.1f}{ratios[1]:10.2f}x  {same}")


if __name__ == "__main__":
    main()
