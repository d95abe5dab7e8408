"""LoRA on one card at 2,048 tokens, with random weights, so nothing is downloaded.

  speed   Llama 3.2 1B's shape in bf16, against Trainer with peft and the card's matrix rate
  memory  Llama 3.1 8B's shape in nf4. Its weights and their merged copy take 32 GB of disk

`--device cpu --tiny` tries the script itself, on small shapes.
"""

import argparse
import json
import random
import shutil
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from safetensors.torch import save_file

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from chat import ids_of
from decoders import TINY_LLAMA
from floor import matrix_rate
from lora import PEERS, compare, parse_job, time_fettle

SIZES = ["hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads"]
SIZES += ["head_dim", "vocab_size", "tie_word_embeddings"]
SHAPES = {"speed": [2048, 8192, 16, 32, 8, 64, 128256, True], "memory": [4096, 14336, 32, 32, 8, 128, 128256, False]}
TINY_SHAPES = {"speed": [128, 256, 2, 2, 1, 64, 4096, True], "memory": [128, 256, 2, 2, 1, 64, 4096, False]}


def write_model(folder, shape, tokens):
    """In bf16, a tensor to a file, with the tiny Llama's tokenizer."""
    shutil.copytree(TINY_LLAMA, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    sizes = dict(zip(SIZES, shape, strict=True))
    config = transformers.AutoConfig.from_pretrained(folder, **sizes, max_position_embeddings=tokens, dtype="bfloat16")
    config.save_pretrained(folder)
    with torch.device("meta"):
        parameters = dict(transformers.AutoModelForCausalLM.from_config(config).named_parameters())
    files = {name: f"model-{i + 1:05}-of-{len(parameters):05}.safetensors" for i, name in enumerate(parameters)}
    for name, parameter in parameters.items():
        values = torch.ones(parameter.shape, dtype=torch.bfloat16)
        save_file({name: values.normal_(std=0.02) if values.dim() > 1 else values}, folder / files[name])
    (folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": files}))
    return folder


def write_dialogues(path, count, tokens):
    """Short questions with answers of random words, which nearly fill `tokens`."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY_LLAMA)

    def words(count):
        return ["".join(random.choices("aeinorst", k=3)) for _ in range(count)]

    with path.open("w") as file:
        for _ in range(count):
            question, answer = " ".join(words(3)), words(tokens)
            while True:
                messages = [{"role": "user", "content": question}, {"role": "assistant", "content": " ".join(answer)}]
                if (excess := len(ids_of(tokenizer, messages)) - tokens) <= 0:
                    break
                del answer[-max(excess // 5, 1) :]
            file.write(json.dumps({"messages": messages}) + "\n")
    return path


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=SHAPES)
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--precision", default="bf16")
    parser.add_argument("--tokens", type=int, default=2048)
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=["padded", "grouped"])
    parser.add_argument("--rate", type=float, help="the card's matrix rate in GFLOP/s, if it is known")
    parser.add_argument("--tiny", action="store_true")
    return parser.parse_args()


def main(given, folder):
    random.seed(0)
    transformers.logging.set_verbosity_error()
    model = write_model(folder / "model", (TINY_SHAPES if given.tiny else SHAPES)[given.job], given.tokens)
    table = write_dialogues(folder / "dialogues.jsonl", 40 * given.batch, given.tokens)
    options = ["--model", model, "--max-length", given.tokens, "--warm-steps", 5, "--peers", *given.peers]
    for name in ("device", "precision", "batch", "steps", "rounds"):
        options += [f"--{name}", getattr(given, name)]
    job = parse_job(map(str, [table, *options]))
    if given.job == "speed":
        compare(job, given.rate or matrix_rate(given.device, given.precision))
    else:
        found = time_fettle(job, folder, {"model.quantization": "nf4", "hardware.activation_checkpointing": True})
        print(f"Fettle with nf4: {found['speed']:,.0f} tokens/s, and a peak of {found['peak'] / 2**30:.2f} GB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(parse_arguments(), Path(scratch))
