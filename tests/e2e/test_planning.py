"""Which cards a run takes, and the memory and time that it expects there. The cards are the fake driver's."""

import json
import shutil

import pytest
from hollow import shapes_in, with_hollow_weights
from programs import fake_cards, fettle, write_csv


def grow(source, folder, hidden, layers):
    """The tiny BERT at another size."""
    folder.mkdir()
    shutil.copy(source / "tokenizer.json", folder)
    sizes = {"hidden_size": hidden, "intermediate_size": 4 * hidden, "vocab_size": 30522}
    config = json.loads((source / "config.json").read_text())
    grown = {config[key]: size for key, size in sizes.items()}
    config |= sizes | {"num_hidden_layers": layers, "num_attention_heads": 12}
    (folder / "config.json").write_text(json.dumps(config))

    shapes = {
        name.replace("layer.0.", f"layer.{layer}."): [grown.get(size, size) for size in shape]
        for name, shape in shapes_in(source).items()
        for layer in range(layers)
    }
    return with_hollow_weights(folder, shapes)


@pytest.fixture(scope="module")
def base_model(tiny_bert, tmp_path_factory):
    return grow(tiny_bert, tmp_path_factory.mktemp("grown") / "base", 768, 12)


@pytest.fixture(scope="module")
def long_texts(tmp_path_factory):
    rows = [("my order " * 150 + str(row), "ab"[row % 2]) for row in range(300)]
    path = write_csv(tmp_path_factory.mktemp("long") / "rows.csv", ["text", "label"], rows)
    return {"data.train": path, "training.batch_size": 256}


@pytest.fixture
def check(make_run, base_model):
    """The plan for a BERT-base on automatic devices, with the findings about its devices under `said`."""

    def run(cards, settings=None, status=0, **fake):
        usual = {"model.name": base_model, "hardware.devices": "auto", "hardware.precision": "auto"}
        config = make_run(usual | (settings or {})).config
        answer = json.loads(fettle("check", config, "--json", status=status, env=fake_cards(cards, **fake)).stdout)
        said = {found["code"]: found for found in answer["findings"] if found.get("option") == "hardware.devices"}
        said.pop("shared-memory-small", None)
        assert answer["config"]["hardware"]["devices"] == answer["plan"]["devices"]
        return answer["plan"] | {"said": said}

    return run


def cuda(*indexes):
    return [f"cuda:{index}" for index in indexes]


def step_seconds(plan):
    return [choice["step_seconds"] for choice in plan["device_choices"]]


def test_a_short_step_stays_on_one_card(check):
    assert check("9999", FAKE_NVLINK="0123")["devices"] == cuda(0)
    plan = check("9999", {"hardware.cuda_graphs": False}, FAKE_NVLINK="0123")
    assert plan["devices"] == cuda(0)
    assert [choice["chosen"] for choice in plan["device_choices"]] == [True, False, False, False]
    assert step_seconds(plan)[0] == pytest.approx(9.6e-3, rel=0.03)  # As measured on an H100.
    assert plan["device_choices"][0]["training_seconds"] == pytest.approx(plan["steps"] * step_seconds(plan)[0])
    assert list(plan["said"]) == ["devices-enough"]
    assert "estimated 9.6 ms" in plan["said"]["devices-enough"]["message"]


def test_a_card_that_this_build_cannot_serve_is_left_out_with_the_reason(check):
    plan = check("38")
    assert (plan["devices"], plan["said"]["device-unsupported"]["severity"]) == (cuda(1), "info")


def test_one_free_card_needs_no_words(check):
    assert check("8")["said"] == {}


def test_a_long_step_is_shared_as_far_as_the_links_allow(check, long_texts):
    plan = check("9999", long_texts, FAKE_NVLINK="0123")
    assert plan["devices"] == cuda(0, 1, 2, 3)
    assert list(plan["said"]) == ["devices-faster"]
    assert 3 < step_seconds(plan)[0] / step_seconds(plan)[3] < 4

    assert check("9999", long_texts, FAKE_LANES="1")["devices"] == cuda(0)
    assert check("9999", long_texts, FAKE_LANES="1", FAKE_NVLINK="02")["devices"] == cuda(0, 2)
    lora = long_texts | {"model.lora.rank": 8}  # It has few gradients to send.
    assert check("9999", lora, FAKE_LANES="1")["devices"] == cuda(0, 1, 2, 3)


def test_a_higher_stage_sends_more(check, long_texts):
    def waited(sharding):
        settings = {"hardware.devices": cuda(0, 1), "hardware.sharding": sharding, "hardware.micro_batch_tokens": 4096}
        return check("99", long_texts | settings)["device_choices"][1]["exchange_seconds"]

    assert 0 < waited("zero1") < waited("zero2") < waited("zero3")


def test_a_slow_card_does_not_hold_back_a_fast_one(check, long_texts):
    assert check("89", long_texts)["devices"] == cuda(1)


def test_a_card_without_the_precision_is_left_out(check, long_texts):
    plan = check("78", long_texts | {"hardware.precision": "bf16"})
    assert (plan["devices"], list(plan["said"])) == (cuda(1), ["devices-unsuited"])


@pytest.mark.parametrize("use", ["FAKE_LOADED", "FAKE_TAKEN"])
def test_busy_cards_are_left_alone_while_there_are_others(check, long_texts, use):
    plan = check("8888", long_texts, **{use: "02"})
    assert plan["devices"] == cuda(1, 3)
    assert plan["said"]["devices-busy"]["args"]["devices"] == cuda(0, 2)

    plan = check("88", long_texts, **{use: "01"})
    assert plan["devices"] == cuda(0)
    assert plan["said"]["devices-shared"]["severity"] == "warning"


def test_more_cards_are_taken_where_one_is_too_small(check, tiny_bert, tmp_path):
    large = {"model.name": grow(tiny_bert, tmp_path / "large", 1536, 24)}
    plan = check("8888", large, FAKE_LANES="1")
    assert (plan["devices"], list(plan["said"])) == (cuda(0, 1), ["devices-needed"])
    assert [choice["fits"] for choice in plan["device_choices"]] == [False, True, True, True]
    assert plan["memory_bytes_per_device"] <= plan["memory_bytes_available"]

    plan = check("888", large, FAKE_LOADED="01")
    assert plan["devices"] == cuda(0, 2)
    assert set(plan["said"]) == {"devices-needed", "devices-busy", "devices-shared"}

    assert list(check("88", large, status=2, FAKE_GB="3")["said"]) == ["memory-too-small"]


def test_listed_cards_are_kept_and_still_compared(check):
    plan = check("888", {"hardware.devices": cuda(2, 1)}, FAKE_LOADED="2")
    assert (plan["devices"], plan["said"]) == (cuda(2, 1), {})
    listed = [(choice["devices"], choice["chosen"]) for choice in plan["device_choices"]]
    assert listed == [(cuda(0), False), (cuda(0, 1), False), (cuda(2, 1), True)]
    assert check("88", {"hardware.devices": ["cpu"]})["device_choices"] == []


def test_the_terminal_shows_the_estimates(make_run):
    text = fettle("check", make_run({"hardware.devices": "auto"}).config, env=fake_cards("88")).stdout
    title, one, two = text.splitlines()[-3:]
    assert "estimated" in title
    assert one.endswith("(chosen)")
    assert "cuda:0, cuda:1: " in two


def test_a_resumed_run_keeps_its_card_until_that_is_busy(make_run):
    """The workers fail on fake cards, but only after the plan is stored."""
    run = make_run({"hardware.devices": "auto"})

    def devices_after(*command, **fake):
        fettle(*command, status=1, env=fake_cards("88", CUDA_VISIBLE_DEVICES="GPU-0,GPU-1", **fake))
        return json.loads((run.folder / "config.json").read_text())["hardware"]["devices"]

    assert devices_after(*run.command, FAKE_LOADED="0") == cuda(1)
    assert devices_after("resume", run.folder) == cuda(1)
    assert devices_after("resume", run.folder, FAKE_LOADED="1") == cuda(0)


def test_the_memory_follows_the_attention_that_the_card_takes(check, tiny_bert, tmp_path):
    def activations(cards, precision, **more):
        return check(cards, {"hardware.precision": precision} | more)["memory"]["activations"]

    flash = activations("8", "fp16")
    assert activations("7", "fp16") == pytest.approx(1.25 * flash, rel=0.03)
    assert activations("7", "fp32") == activations("8", "fp32") == 2 * activations("7", "fp16")
    # Heads that are 26 wide, as TinyBERT's, suit neither fused kernel on any card.
    odd = {"model.name": grow(tiny_bert, tmp_path / "odd", 312, 12)}
    assert activations("8", "fp16", **odd) == activations("7", "fp16", **odd) > 1.4 * flash * 312 / 768


def test_the_memory_includes_nccl(check):
    def megabytes(devices, **fake):
        return check("88", {"hardware.devices": devices}, **fake)["memory"]["buffers"] >> 20

    assert megabytes(cuda(0), FAKE_NVLINK="01") == megabytes(cuda(0))
    assert megabytes(cuda(0, 1)) - megabytes(["cpu", "cpu"]) == 384
    assert megabytes(cuda(0, 1), FAKE_NVLINK="01") - megabytes(["cpu", "cpu"]) == 1536


def test_a_mig_slice_has_readings_and_trains_alone(check, long_texts):
    env = fake_cards("9", FAKE_MIG="0", CUDA_VISIBLE_DEVICES="MIG-101")
    device, _ = json.loads(fettle("devices", "--json", env=env).stdout)["devices"]
    assert (device["uuid"], device["mig"], device["compute_capability"][0]) == ("MIG-101", True, "9")
    assert (device["memory_total_bytes"], device["memory_used_bytes"]) == (6 << 30, 1 << 29)
    assert (device["temperature"], device["power"], "utilization" in device) == (68, 151, False)
    assert "MIG slice" in fettle("devices", env=env).stdout

    plan = check("9", long_texts, FAKE_MIG="0")
    assert (plan["devices"], list(plan["said"])) == (cuda(0), ["devices-unsuited"])
    assert step_seconds(plan)[0] > 2 * step_seconds(check("9", long_texts))[0]
