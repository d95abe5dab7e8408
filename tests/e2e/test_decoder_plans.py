"""What pre-flight makes of a decoder: its size, its tuning, and what is refused. The cards are the fake driver's."""

import json
import math
import shutil

import pytest
from decoders import QUIET, TINY_LLAMA, write_dialogues
from hollow import shapes_in, with_hollow_weights
from programs import codes, fake_cards, fettle


def variant(folder, **changes):
    shutil.copytree(TINY_LLAMA, folder)
    config = json.loads((folder / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps(config))
    return folder


@pytest.fixture(scope="module")
def llama_1b(tmp_path_factory):
    """Llama 3.2 1B's shape."""
    sizes = {"hidden_size": 2048, "intermediate_size": 8192, "vocab_size": 128256, "num_hidden_layers": 16}
    folder = variant(tmp_path_factory.mktemp("large") / "llama", **sizes, num_attention_heads=32, num_key_value_heads=8)
    grown = {64: 2048, 96: 8192, 400: 128256, 32: 512}
    shapes = {
        name.replace("layers.0.", f"layers.{layer}."): [grown[size] for size in shape]
        for name, shape in shapes_in(folder).items()
        for layer in range(16)
    }
    return with_hollow_weights(folder, shapes)


@pytest.fixture
def check(make_run, tmp_path):
    def run(settings, status=0, **cards):
        usual = {"model.name": TINY_LLAMA, "data.train": write_dialogues(tmp_path / "chats.jsonl")}
        usual |= {"training.learning_rate": "auto", "data.validation": 0}
        if cards:
            usual |= {"hardware.devices": "auto", "hardware.precision": "auto"}
        env = fake_cards(**cards) if cards else {}
        return json.loads(fettle("check", make_run(usual | settings).config, "--json", status=status, env=env).stdout)

    return run


def said(answer):
    return {finding["code"]: finding for finding in answer["findings"]}


def test_lora_is_chosen_where_full_tuning_does_not_fit(check, llama_1b):
    large = {"model.name": llama_1b}
    roomy = check(large, capabilities="8", FAKE_GB="40")
    assert (roomy["plan"]["tuning"], roomy["config"]["model"]["tuning"]) == ("full", "full")
    assert roomy["plan"]["parameters"] == roomy["plan"]["trained_parameters"] == 1_235_814_400
    assert "lora-chosen" not in said(roomy)
    assert not roomy["plan"]["cuda_graphs"]

    small = check(large, capabilities="8", FAKE_GB="12")
    assert "lora-chosen" in said(small)
    assert (small["plan"]["tuning"], small["plan"]["trained_parameters"]) == ("lora", 11_272_192)
    assert small["config"]["model"]["lora"] == {"rank": 16, "alpha": 32, "targets": "all"}
    assert small["config"] == check(large | {"model.tuning": "lora"}, capabilities="8", FAKE_GB="12")["config"]
    assert small["config"]["training"]["learning_rate"] > roomy["config"]["training"]["learning_rate"]

    shared = check(large, capabilities="8888", FAKE_GB="12")["plan"]
    assert shared["tuning"] == "full"
    assert shared["sharding"] != "none"
    insisted = large | {"model.tuning": "full", "hardware.offload_optimizer": False}
    assert codes(check(insisted, 2, capabilities="8", FAKE_GB="12")) == ["memory-too-small"]


@pytest.fixture
def plan_8b(make_run, tmp_path):
    """Llama 3.1 8B's shape, from a folder that has nothing but its config."""
    config = {"model_type": "llama", "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32}
    config |= {"num_key_value_heads": 8, "vocab_size": 128256, "max_position_embeddings": 131072, "dtype": "bfloat16"}
    (tmp_path / "8b").mkdir()
    (tmp_path / "8b/config.json").write_text(json.dumps(config))
    usual = {"model.name": tmp_path / "8b", "data.train": write_dialogues(tmp_path / "chats.jsonl")}
    usual |= {"model.max_length": 2048, "training.learning_rate": "auto", "hardware.precision": "auto"}

    def run(cards, settings=None, status=0):
        config = make_run(usual | (settings or {})).config
        return json.loads(fettle("check", config, "--cards", cards, "--json", status=status).stdout)

    return run


def placement(answer):
    return tuple(answer["plan"][key] for key in ("tuning", "sharding", "activation_checkpointing", "offload_optimizer"))


def test_a_config_alone_gets_the_fastest_setting_that_fits(plan_8b):
    roomy = plan_8b("8x80GB")
    assert roomy["plan"]["parameters"] == 8_030_261_248
    assert roomy["config"]["model"]["save_precision"] == "bf16"
    assert "lengths-assumed" in said(roomy)
    assert "saved-model-too-large" not in said(roomy)
    assert placement(roomy) == ("full", "zero1", False, False)
    assert placement(plan_8b("1x40GB")) == ("lora", "none", False, False)
    assert placement(plan_8b("1x24GB")) == ("lora", "none", True, False)
    assert placement(plan_8b("4x12GB")) == ("lora", "zero3", True, False)
    offloaded = plan_8b("1x80GB", {"model.tuning": "full"})
    assert placement(offloaded) == ("full", "none", False, True)
    assert offloaded["plan"]["host_memory_bytes"] == 12 * 8_030_261_248


def test_nf4_is_offered_and_never_chosen(plan_8b):
    refused = plan_8b("1x12GB", status=2)
    assert refused["plan"]["quantization"] == "none"
    too_small = said(refused)["memory-too-small"]
    assert too_small["change"] == {"model.quantization": "nf4"}
    assert "changes the result" in too_small["fix"]
    mended = plan_8b("1x12GB", too_small["change"])
    assert "saved-model-too-large" in said(mended)
    assert mended["plan"]["fits"]
    assert plan_8b("1x8GB", too_small["change"])["plan"]["fits"]

    assert said(plan_8b("1x24GB", {"model.tuning": "full"}, 2))["memory-too-small"]["change"] == {
        "model.tuning": "lora"
    }
    assert not said(plan_8b("1x4GB", status=2))["memory-too-small"].get("change")
    forbidden = plan_8b("1x24GB", {"hardware.activation_checkpointing": False}, None)
    assert not forbidden["plan"]["activation_checkpointing"]
    assert {"hardware.activation_checkpointing": True} in [finding.get("change") for finding in forbidden["findings"]]


def test_each_recommended_model_is_marked():
    def marks(cards):
        models = json.loads(fettle("models", "--cards", cards, "--json").stdout)["models"]
        return {model["name"]: model for model in models}

    small, smaller = marks("12GB"), marks("4GB")
    verdicts = {name: (model["tuning"], model["quantization"]) for name, model in small.items()}
    assert verdicts["FacebookAI/roberta-large"] == verdicts["HuggingFaceTB/SmolLM2-135M"] == ("full", "none")
    assert verdicts["meta-llama/Llama-3.2-1B-Instruct"] == ("lora", "none")
    assert verdicts["Qwen/Qwen3-8B"] == ("lora", "nf4")
    assert not smaller["Qwen/Qwen3-8B"]["fits"]


def test_the_logits_take_no_more_memory_with_more_tokens(check, llama_1b, tmp_path):
    def buffers(words):
        data = tmp_path / f"{words}.jsonl"
        data.write_text(
            "".join(
                json.dumps({"prompt": f"{i}?", "completion": f"It is {i}" + " the" * words}) + "\n" for i in range(64)
            )
        )
        settings = {"model.name": llama_1b, "data.train": data, "training.batch_size": 8, "model.max_length": 512}
        return check(settings, capabilities="8", FAKE_GB="80")["plan"]["memory"]["buffers"]

    assert buffers(2) < buffers(100) == buffers(400)


def test_a_worker_never_holds_all_logits(make_run, tmp_path):
    """The step's logits would take 1 GB. The weights are zeros, so every token is as likely as any other."""
    vocabulary = 2**17
    sizes = {"hidden_size": 16, "num_attention_heads": 1, "num_key_value_heads": 1}
    folder = variant(tmp_path / "model", **sizes, vocab_size=vocabulary)
    changed = {64: 16, 32: 16, 96: 96, 400: vocabulary}
    with_hollow_weights(folder, {name: [changed[size] for size in shape] for name, shape in shapes_in(folder).items()})

    def peak(words):
        data = tmp_path / f"{words}.jsonl"
        data.write_text(
            "".join(
                json.dumps({"prompt": f"{i}?", "completion": f"It is {i}" + " the" * words}) + "\n" for i in range(8)
            )
        )
        settings = {"model.name": folder, "data.train": data, "data.validation": 0, "training.max_steps": 1}
        run = make_run(settings | QUIET | {"training.batch_size": 8, "hardware.micro_batch_tokens": 4096}).train()
        assert run.curve("loss") == pytest.approx([math.log(vocabulary)], rel=1e-4)
        return run.summary["workers"][0]["peak_memory_bytes"]

    assert peak(256) - peak(1) < 250e6


@pytest.mark.parametrize(
    ("settings", "rank", "trained"),
    [
        ({"model.tuning": "lora"}, 16, 2 * 16 * (128 + 96 + 96 + 128 + 3 * 160)),
        ({"model.lora": {"targets": "attention"}}, 16, 2 * 16 * (128 + 96 + 96 + 128)),
        ({"model.lora": {}, "model.frozen_layers": 1}, 8, 8 * (128 + 96 + 96 + 128 + 3 * 160)),
    ],
)
def test_the_ways_to_ask_for_lora(check, settings, rank, trained):
    plan = check(settings)["plan"]
    assert (plan["tuning"], plan["lora_rank"], plan["trained_parameters"]) == ("lora", rank, trained)


def test_options_that_do_not_go_together(check):
    assert codes(check({"model.tuning": "full", "model.lora.rank": 4}, 2)) == ["lora-with-full-tuning"]
    assert codes(check({"model.tuning": "lora", "model.frozen_layers": 2}, 2)) == ["nothing-to-train"]
    answer = check({"hardware.cuda_graphs": True})
    assert "cuda-graphs-not-for-decoders" in said(answer)
    assert not answer["plan"]["cuda_graphs"]


@pytest.mark.parametrize(
    ("changes", "code", "named"),
    [
        ({"model_type": "mixtral"}, "model-family-unsupported", "mixtral"),
        ({"quantization_config": {"quant_method": "gptq", "bits": 4}}, "model-quantized", "gptq"),
        ({"rope_scaling": {"type": "dynamic", "factor": 2.0}}, "model-setting-unsupported", "dynamic"),
        ({"rope_parameters": {"rope_type": "yarn", "factor": 4.0}}, "model-setting-unsupported", "yarn"),
        ({"rope_scaling": {"rope_type": "llama3", "factor": 8.0}}, "model-config-invalid", "low_freq_factor"),
        ({"num_key_value_heads": 3}, "model-setting-unsupported", "num_key_value_heads"),
        ({"model_type": "gemma3_text", "final_logit_softcapping": 30.0}, "model-setting-unsupported", "softcapping"),
        ({"model_type": "qwen3", "layer_types": ["linear_attention"] * 2}, "model-setting-unsupported", "linear_att"),
        ({"model_type": "qwen2", "num_key_value_heads": 2}, "model-weights-missing", "q_proj.bias"),
        ({"tie_word_embeddings": False}, "model-weights-missing", "lm_head.weight"),
    ],
)
def test_what_cannot_be_computed_is_refused_by_name(check, tmp_path, changes, code, named):
    answer = check({"model.name": variant(tmp_path / "model", **changes)}, 2)
    assert codes(answer) == [code]
    assert named in said(answer)[code]["message"]


@pytest.mark.slow
def test_the_audit_reads_texts_with_a_decoder(make_run):
    answer = json.loads(fettle("audit", make_run({"model.name": TINY_LLAMA}).config, "--json").stdout)
    assert 0 < len(answer["suspects"]) < answer["rows"] == 300
