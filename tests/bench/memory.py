"""Peak anonymous memory per CPU worker, above an idle worker's, beside what `fettle check` predicts.

Usage: memory.py sharding   bert-base-uncased in fp32 on 4 workers with 128 tokens each, at each stage
       memory.py long       a Longformer of base width at 2,048 and at 16,384 tokens, with its time per token
       memory.py decoder    SmolLM2-135M in fp32 on one worker with an answer of 1,000 tokens, in full and with LoRA
       memory.py qwen       a random model of Qwen3 0.6B's shape, in each way to tune it; it needs 11 GB
"""

import contextlib
import json
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import torch
import transformers

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from decoders import QUIET, TINY_LLAMA
from programs import Run, fettle, write_csv
from reference import save_tiny_model

MB = 1 << 20


def anonymous_bytes(pid):
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith("RssAnon"):
                return 1024 * int(line.split()[1])
    return 0


def peak_of(run):
    """The most that any worker held, from loading to saving, sampled every 2 ms."""
    peak = 0
    with run.start() as process:
        pids = run.pids()
        while process.poll() is None:
            peak = max(peak, *map(anonymous_bytes, pids))
            time.sleep(0.002)
    assert process.returncode == 0, run.summary
    return peak


def make_run(folder, name, model, tokens, workers, more=None):
    """Each worker gets one text of `tokens` tokens per step."""
    table = write_csv(folder / f"{name}.csv", ["text", "label"], [("card " * (tokens - 2), i % 2) for i in range(12)])
    settings = {
        "model.name": model,
        "data.train": table,
        "data.validation": 0,
        "training.batch_size": workers,
        "training.max_steps": 3,
    }
    return Run(folder / name, settings | {"hardware.devices": ["cpu"] * workers} | (more or {}))


def predicted(run):
    return json.loads(fettle("check", run.config, "--json").stdout)["plan"]["memory_bytes_per_device"]


def sharding(folder):
    idle = peak_of(make_run(folder, "idle", save_tiny_model(folder / "tiny"), 4, 4))
    print(f"idle worker: {idle / MB:.0f} MB")
    peaks = {}
    for stage in ("none", "zero1", "zero2", "zero3"):
        run = make_run(
            folder,
            stage,
            "google-bert/bert-base-uncased",
            128,
            4,
            {"hardware.sharding": stage, "training.checkpoint_every": 3},
        )
        estimate, peaks[stage] = predicted(run), peak_of(run) - idle
        print(
            f"{stage:6} {peaks[stage] / MB:5.0f} MB, {peaks[stage] / peaks['none']:.2f} of none; "
            f"predicted {estimate / MB:5.0f} MB ({estimate / peaks[stage] - 1:+.0%})",
            flush=True,
        )


def long(folder):
    sizes = {"hidden_size": 768, "num_attention_heads": 12, "intermediate_size": 3072, "num_hidden_layers": 3}
    model = save_tiny_model(
        folder / "model", "longformer", **sizes, attention_window=512, max_position_embeddings=16386
    )
    # What does not grow with the text, such as the weights and their update, is measured on 4 tokens and taken off.
    costs = {}
    for tokens in (4, 2048, 16384):
        run = make_run(folder, f"tokens-{tokens}", model, tokens, 1)
        costs[tokens] = peak_of(run), statistics.mean(run.curve("seconds")[1:])
    per_token = {
        tokens: [(cost - fixed) / tokens for cost, fixed in zip(costs[tokens], costs[4], strict=True)]
        for tokens in (2048, 16384)
    }
    for tokens, (memory, seconds) in per_token.items():
        print(f"{tokens:6} tokens: {memory / 1024:.0f} KB and {1000 * seconds:.2f} ms per token")
    memory, seconds = (large / small for large, small in zip(per_token[16384], per_token[2048], strict=True))
    print(f"at 16,384 against 2,048: memory {memory:.2f} times, time {seconds:.2f} times")


def decoder(folder):
    idle = peak_of(make_run(folder, "idle", TINY_LLAMA, 4, 1))
    data = write_csv(
        folder / "chats.csv", ["prompt", "completion"], [(f"Say {i}", f"{i}" + " card" * 1000) for i in range(4)]
    )
    for tuning in ("full", "lora"):
        more = QUIET | {"data.train": data, "model.tuning": tuning, "training.max_steps": 2}
        run = make_run(folder, tuning, "HuggingFaceTB/SmolLM2-135M-Instruct", 4, 1, more)
        estimate, peak = predicted(run), peak_of(run) - idle
        print(f"{tuning:6} {peak / MB:5.0f} MB; predicted {estimate / MB:5.0f} MB ({estimate / peak - 1:+.0%})")


def save_random_qwen(folder):
    """With the tiny Llama's tokenizer, in which " the" is one token."""
    sizes = {"hidden_size": 1024, "intermediate_size": 3072, "num_hidden_layers": 28, "vocab_size": 151936}
    heads = {"num_attention_heads": 16, "num_key_value_heads": 8, "head_dim": 128}
    config = transformers.Qwen3Config(**sizes, **heads, tie_word_embeddings=True)
    shutil.copytree(TINY_LLAMA, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
    return folder


def qwen(folder):
    model = save_random_qwen(folder / "model")
    idle = peak_of(make_run(folder, "idle", TINY_LLAMA, 4, 1))
    lora, nf4 = {"model.tuning": "lora"}, {"model.quantization": "nf4"}
    cases = {
        "full": (64, 1, {"model.tuning": "full"}),
        "lora": (512, 1, lora),
        "nf4": (256, 1, nf4),
        "nf4-recomputed": (256, 1, nf4 | {"hardware.activation_checkpointing": True}),
        "lora-zero3": (128, 2, lora | {"hardware.sharding": "zero3"}),
        "nf4-zero3": (128, 2, nf4 | {"hardware.sharding": "zero3"}),
    }
    for name, (tokens, workers, more) in cases.items():
        if name not in (sys.argv[2:] or cases):
            continue
        rows = [(f"Say {i}", f"{i}" + " the" * tokens) for i in range(2)]
        data = write_csv(folder / f"chats-{name}.csv", ["prompt", "completion"], rows)
        usual = QUIET | {"data.train": data, "model.max_length": tokens, "training.max_steps": 2}
        run = make_run(folder, name, model, 4, workers, usual | more)
        estimate, peak = predicted(run), peak_of(run) - idle
        print(
            f"{name:15} {workers} x {tokens:3} tokens: {peak / MB:5.0f} MB; predicted {estimate / MB:5.0f} MB "
            f"({estimate / peak - 1:+.0%})",
            flush=True,
        )
        shutil.rmtree(run.folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"sharding": sharding, "long": long, "decoder": decoder, "qwen": qwen}[sys.argv[1]](Path(scratch))
