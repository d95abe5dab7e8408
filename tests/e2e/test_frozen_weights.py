"""Frozen weights in nf4, and what a decoder's run saves. These load no transformers; test_decoders.py does."""

import json
import math
import os
import shutil
import signal
import subprocess

import pytest
import torch
from decoders import QUIET, TINY_LLAMA, write_dialogues
from hollow import shapes_in, with_hollow_weights
from programs import codes, fettle, findings_of, refusal
from safetensors.torch import load_file, save_file

SOURCE = load_file(TINY_LLAMA / "model.safetensors")
LORA = {"model.lora.rank": 4, "model.lora.alpha": 12}
NF4 = LORA | {"model.quantization": "nf4"}
EXACT = {"model.save_precision": "fp32"}


@pytest.fixture(scope="module")
def dialogues(tmp_path_factory):
    return write_dialogues(tmp_path_factory.mktemp("data") / "chats.jsonl")


@pytest.fixture(scope="module")
def chat(make_run, dialogues):
    usual = QUIET | {"model.name": TINY_LLAMA, "data.train": dialogues, "data.validation": dialogues}
    return lambda settings, folder=None: make_run(usual | {"training.max_steps": 4} | settings, folder)


@pytest.fixture(scope="module")
def quantized(chat):
    return chat(NF4 | EXACT | {"model.frozen_layers": 1, "training.checkpoint_every": 2}).train()


def saved_weights(run):
    return {name: value for file in run.folder.glob("model/*.safetensors") for name, value in load_file(file).items()}


def loss_of(model, data):
    return json.loads(fettle("evaluate", model, data, "--json").stdout)["metrics"]["loss"]


def test_nf4_has_the_values_of_bitsandbytes(quantized):
    """The first layer has no adapters, so it is saved as the run held it."""
    from bitsandbytes import functional

    adapter = load_file(quantized.folder / "adapter/adapter_model.safetensors")
    for name, value in saved_weights(quantized).items():
        expected = SOURCE[name].float()
        if "_proj" in name:
            expected = functional.dequantize_nf4(*functional.quantize_nf4(expected, blocksize=64))
            assert not torch.equal(expected, SOURCE[name].float())
        if "_proj" in name and "layers.1." in name:
            a, b = (adapter["base_model.model." + name.replace("weight", f"lora_{x}.weight")] for x in "AB")
            assert b.any()
            assert torch.allclose(value, expected + 3 * b @ a, atol=1e-6)
        else:
            assert torch.equal(value, expected), name


def test_the_merged_model_is_the_one_that_was_scored(quantized, dialogues):
    assert loss_of(quantized.folder, dialogues) == pytest.approx(quantized.summary["metrics"]["loss"], rel=1e-5)
    assert "nf4" in (quantized.folder / "model/README.md").read_text().split("##")[0]


def test_the_next_stage_is_not_rounded_to_nf4_again(quantized, chat, dialogues):
    assert "quantization" not in json.loads(fettle("continue", quantized.folder, dialogues).stdout)["model"]
    again = chat(NF4 | {"model.name": quantized.folder / "model"})
    assert findings_of("check", again.config)["quantized-again"]["change"] == {"model.quantization": "none"}
    assert "quantized-again" not in findings_of("check", chat(NF4).config)


def test_a_checkpoint_holds_the_adapters_alone(quantized):
    files = list(quantized.folder.glob("checkpoints/step-4/*.safetensors"))
    assert len(files) == 3
    for file in files:
        assert len(shapes := load_file(file)) == 14
        assert all("lora_" in name for name in shapes)


def test_nf4_resumes_under_zero3_with_the_same_steps(quantized, tmp_path):
    run = type(quantized)(tmp_path / "run", {})
    shutil.copytree(quantized.folder, run.folder)
    for late in ("checkpoints/step-4", "model", "adapter"):
        shutil.rmtree(run.folder / late)
    (run.folder / "summary.json").unlink()
    (run.folder / "events.jsonl").write_text("")
    hardware = {"devices": ["cpu"] * 2, "sharding": "zero3", "activation_checkpointing": True}
    run.resume({f"hardware.{key}": value for key, value in hardware.items()}, env={"FETTLE_DEFER_COLLECTIVES": "1"})
    for field in ("loss", "grad_norm"):
        assert run.curve(field) == pytest.approx(quantized.curve(field)[2:], rel=1e-4)


def test_a_sharded_bf16_model_has_the_reported_scores(chat, dialogues):
    run = chat(LORA | {"model.shard_megabytes": 0.06, "hardware.devices": ["cpu"] * 2, "hardware.sharding": "zero3"})
    model = run.train().folder / "model"
    index = json.loads((model / "model.safetensors.index.json").read_text())
    shards = {file.name: load_file(file) for file in model.glob("*.safetensors")}
    assert index["weight_map"] == {name: file for file, tensors in shards.items() for name in tensors}
    assert index["weight_map"].keys() == SOURCE.keys()
    sizes = [sum(value.nbytes for value in tensors.values()) for tensors in shards.values()]
    assert max(sizes) <= 60000 < sum(sizes) == index["metadata"]["total_size"]
    assert {value.dtype for value in saved_weights(run).values()} == {torch.bfloat16}
    assert json.loads((model / "config.json").read_text())["dtype"] == "bfloat16"
    assert torch.equal(saved_weights(run)["model.embed_tokens.weight"], SOURCE["model.embed_tokens.weight"])

    reported, unrounded = run.summary["metrics"]["loss"], run.events("eval")[-1]["metrics"]["loss"]
    assert abs(loss_of(run.folder, dialogues) - reported) < abs(unrounded - reported) / 3


@pytest.mark.parametrize(("precision", "rate"), [("bf16", 3e-6), ("fp16", 3e-7)])
def test_rounding_keeps_updates_smaller_than_its_step(chat, precision, rate):
    run = chat({"training.learning_rate": rate, "model.save_precision": precision}).train()
    exact, saved = load_file(run.folder / "checkpoints/best-4/weights.safetensors"), saved_weights(run)
    before, trained, rounded = (torch.cat([each[name].flatten() for name in SOURCE]) for each in (SOURCE, exact, saved))
    update = trained - before

    def kept(values):
        return ((values.float() - before) @ update / (update @ update)).item()

    assert kept(trained.to(rounded.dtype)) < 0.5
    assert kept(rounded) == pytest.approx(1, abs=0.1)
    assert torch.allclose(rounded.float(), trained, rtol=torch.finfo(rounded.dtype).eps, atol=1e-7)


def test_rounding_that_costs_quality_is_reported(chat, tmp_path):
    """Every token's vector has the same large part, which changes no prediction and leaves bf16 few bits."""
    folder = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    weights = {name: value.float() for name, value in SOURCE.items()}
    weights["lm_head.weight"] = weights["model.embed_tokens.weight"] + 100.25
    save_file(weights, folder / "model.safetensors")
    run = chat({"model.name": folder, "model.save_precision": "bf16"}).train()
    (finding,) = (event for event in run.events("finding") if event["code"] == "rounding-hurts")
    assert finding["args"]["after"] == f"{run.summary['metrics']['loss']:.3f}"


def test_a_worker_never_holds_the_whole_source(chat, tmp_path):
    """The source takes 400 MB, its nf4 57 MB. The peak counts the pages of mapped files too."""
    folder = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    config = json.loads((folder / "config.json").read_text()) | {"intermediate_size": 8192, "num_hidden_layers": 64}
    (folder / "config.json").write_text(json.dumps(config))
    shapes = {
        name.replace("layers.0.", f"layers.{layer}."): [8192 if size == 96 else size for size in shape]
        for name, shape in shapes_in(folder).items()
        for layer in range(64)
    }
    settings = NF4 | {"training.max_steps": 1, "training.batch_size": 1, "data.validation": 0, "model.max_length": 40}
    settings |= {"model.lora.targets": "attention", "hardware.activation_checkpointing": True}
    small = chat(settings).train()
    large = chat(settings | {"model.name": with_hollow_weights(folder, shapes), "model.save_precision": "bf16"}).train()
    assert large.curve("loss") == pytest.approx([math.log(400)])
    peaks = [run.summary["workers"][0]["peak_memory_bytes"] for run in (small, large)]
    assert peaks[1] - peaks[0] < 200e6
    shutil.rmtree(large.folder)


def test_a_disk_that_has_filled_up_is_found_before_the_merge(chat, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", disk], check=False).returncode != 0:
        pytest.skip("mounting a small disk needs root")
    try:
        run = chat({"model.lora.rank": 1, "data.validation": 0} | EXACT, disk / "run")
        with run.start() as process:
            os.kill(worker := run.pids()[0], signal.SIGSTOP)
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - 250_000))
            os.kill(worker, signal.SIGCONT)
        assert (process.returncode, codes(run.summary)) == (1, ["no-room-to-save"])
        (disk / "filler").unlink()
        assert saved_weights(run.resume()).keys() == SOURCE.keys()
        assert len(run.events("step")) == 4
    finally:
        subprocess.run(["umount", "--lazy", disk], check=False)


@pytest.mark.parametrize(
    ("config", "tensor", "named"),
    [
        ({"quantization_config": {"quant_method": "awq"}}, None, "awq"),
        ({"quantization_config": {"load_in_4bit": True}}, None, "bitsandbytes"),
        ({"quantization": {"group_size": 64, "bits": 4}}, None, "MLX"),
        ({}, "model.layers.0.mlp.up_proj.g_idx", "GPTQ"),
    ],
)
def test_another_quantization_is_refused_by_name(chat, tmp_path, config, tensor, named):
    folder = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | config))
    if tensor:
        save_file({tensor: torch.zeros(64, dtype=torch.int32)}, folder / "model.safetensors")
    answer = json.loads(fettle("check", chat(NF4 | {"model.name": folder}).config, "--json", status=2).stdout)
    assert codes(answer) == ["model-quantized"]
    assert named in answer["findings"][-1]["message"]
    assert "nf4" in answer["findings"][-1]["fix"]


def test_gguf_and_nf4_without_lora_are_refused(chat, tmp_path):
    (tmp_path / "llama-Q4_K_M.gguf").write_bytes(b"GGUF")
    for name in (tmp_path, tmp_path / "llama-Q4_K_M.gguf"):
        assert refusal("check", chat({"model.name": name}).config) == ["model-gguf"]
    assert refusal("check", chat({"model.quantization": "nf4", "model.tuning": "full"}).config) == [
        "lora-with-full-tuning"
    ]
