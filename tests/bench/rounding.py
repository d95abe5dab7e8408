"""What saving in bf16 keeps of a short full tuning of SmolLM2-135M-Instruct in fp32, by the validation loss.

Usage: rounding.py GSM8K_MESSAGES_FOLDER
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from decoders import QUIET
from programs import Run, fettle

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def main(data, folder):
    held_out = folder / "held-out.jsonl"
    held_out.write_text("".join((data / "chat_validation.jsonl").read_text().splitlines(keepends=True)[:12]))
    settings = {"model.name": MODEL, "data.train": data / "chat_train.jsonl", "data.validation": held_out}
    settings |= {"training.max_steps": 8, "training.batch_size": 2, "training.learning_rate": 2e-5}
    run = Run(folder / "run", settings | QUIET).train()

    nearest = shutil.copytree(run.folder / "model", folder / "nearest")
    trained = load_file(run.folder / "checkpoints/best-8/weights.safetensors")
    save_file({name: value.to(torch.bfloat16) for name, value in trained.items()}, nearest / "model.safetensors")

    def loss_of(model):
        return json.loads(fettle("evaluate", model, held_out, "--json").stdout)["metrics"]["loss"]

    print(f"before training     {loss_of(MODEL):.4f}")
    print(f"trained, in fp32    {run.events('eval')[-1]['metrics']['loss']:.4f}")
    print(f"rounded to nearest  {loss_of(nearest):.4f}")
    print(f"as Fettle saves it  {run.summary['metrics']['loss']:.4f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
