"""ONNX files of every family and task, held to transformers and to Fettle's own predictions."""

import json
import shutil

import numpy as np
import onnx
import pytest
import torch
import transformers
from converted import WITHOUT_RUNTIME, OnnxModel, all_codes, convert, sigmoid, softmax
from programs import EXAMPLE, fettle, json_lines, write_csv
from reference import FAMILIES, ROWS, TEAMS, tiny_tokenizer
from safetensors.torch import load_file, save_file

SPECIALS = {f"{role}_token": f"[{role.upper()}]" for role in ("cls", "pad", "sep", "unk", "mask")}
TAGS = ["O", "B-PLACE", "I-PLACE"]
# For each task: the class, its config, and how Fettle is told that this is the task.
KINDS = {
    "labels": (transformers.AutoModelForSequenceClassification, {"id2label": dict(enumerate(TEAMS))}, []),
    "tags": (transformers.AutoModelForTokenClassification, {"id2label": dict(enumerate(TAGS))}, []),
    "masks": (transformers.AutoModelForMaskedLM, {}, ["--set", "data.task=language_modeling"]),
    "vectors": (transformers.AutoModel, {}, ["--set", "data.task=embedding"]),
}
# Every way of computing a layer, and every kind of head. The slow run has all other combinations.
QUICK = {
    ("mpnet", "vectors"),
    ("electra", "masks"),
    ("longformer", "labels"),
    ("deberta-v2", "labels"),
    ("modernbert", "tags"),
}
MESSAGES = [row["message"] for row in ROWS]
# From no word at all to beyond every window and bucket.
TEXTS = ["", *MESSAGES[:3], " ".join(MESSAGES[3:6]), " ".join(MESSAGES[6:20])]


def save_model(folder, family, kind, **changes):
    """A random model with no weight left at 0 or 1, where a mistake could hide."""
    tokenizer = tiny_tokenizer()
    settings = {"vocab_size": tokenizer.get_vocab_size(), "max_position_embeddings": 322, "pad_token_id": 1}
    settings |= FAMILIES[family] | KINDS[kind][1] | changes
    torch.manual_seed(0)
    model = KINDS[kind][0].from_config(transformers.AutoConfig.for_model(family, **settings)).eval()
    with torch.no_grad():
        for parameter in model.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIALS).save_pretrained(folder)
    return model


def differences(reference, converted, texts, kind):
    """Between the outputs for real tokens, with the reference's largest output."""
    inputs = {name: torch.tensor(values) for name, values in converted.inputs(texts).items()}
    if kind == "vectors" and reference.config.model_type == "longformer":
        inputs["global_attention_mask"] = (torch.arange(inputs["input_ids"].shape[1]) == 0).long().repeat(len(texts), 1)
    with torch.no_grad():
        expected = reference(**inputs)[0].numpy()
    found = converted(texts, "last_hidden_state" if kind == "vectors" else "logits")
    assert np.isfinite(found).all()
    real = inputs["attention_mask"].bool().numpy() if expected.ndim == 3 else slice(None)
    return np.abs(found - expected)[real].max(), np.abs(expected[real]).max()


@pytest.mark.parametrize(
    ("family", "kind"),
    [
        pytest.param(family, kind, marks=() if (family, kind) in QUICK else pytest.mark.slow)
        for family in FAMILIES
        for kind in KINDS
    ],
)
def test_families_and_heads_follow_transformers(tmp_path, family, kind):
    reference = save_model(tmp_path / "model", family, kind)
    table = write_csv(tmp_path / "texts.csv", ["text"], [[text] for text in TEXTS])
    report = convert(tmp_path / "model", tmp_path / "onnx", "--check-on", table, *KINDS[kind][2])
    assert report["check"].items() >= {"runtime": "onnxruntime", "source": "file", "rows": len(TEXTS) - 1}.items()
    assert report["agreement"] == 1
    converted = OnnxModel(tmp_path / "onnx")
    for texts in (TEXTS, TEXTS[:1], TEXTS[1:3], [(TEXTS[1], TEXTS[4]), (TEXTS[2], "")]):
        assert differences(reference, converted, texts, kind)[0] < 1e-4


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("family", FAMILIES)
def test_int8_of_every_family_and_head_is_close(tmp_path, family, kind):
    reference = save_model(tmp_path / "model", family, kind)
    report = convert(tmp_path / "model", tmp_path / "onnx", *KINDS[kind][2], to="onnx-int8", env=WITHOUT_RUNTIME)
    assert 0 < report["check"]["largest_difference"] < 0.05
    difference, size = differences(reference, OnnxModel(tmp_path / "onnx"), TEXTS, kind)
    assert 0 < difference < 0.06 * size


@pytest.mark.slow
@pytest.mark.parametrize(
    ("family", "kind", "changes"),
    [
        ("bert", "masks", {"tie_word_embeddings": False, "hidden_act": "gelu_new"}),
        ("bert", "labels", {"hidden_act": "silu"}),
        ("distilbert", "labels", {"activation": "relu"}),
        ("deberta-v2", "masks", {"position_biased_input": True, "type_vocab_size": 2, "max_relative_positions": 40}),
        ("modernbert", "labels", {"classifier_pooling": "cls", "attention_bias": True, "mlp_bias": True}),
    ],
)
def test_rarer_settings_follow_transformers(tmp_path, family, kind, changes):
    reference = save_model(tmp_path / "model", family, kind, **changes)
    convert(tmp_path / "model", tmp_path / "onnx", *KINDS[kind][2])
    assert differences(reference, OnnxModel(tmp_path / "onnx"), TEXTS, kind)[0] < 1e-4


def test_a_head_that_lacks_a_weight_is_refused(tmp_path):
    save_model(tmp_path / "model", "bert", "masks")
    weights = load_file(tmp_path / "model/model.safetensors")
    del weights["cls.predictions.transform.LayerNorm.bias"]
    save_file(weights, tmp_path / "model/model.safetensors")
    refused = convert(tmp_path / "model", tmp_path / "onnx", *KINDS["masks"][2], status=2)
    assert all_codes(refused) == ["model-weights-missing"]


def predictions(model, rows, *options):
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    return json_lines(fettle("predict", model, "-", *options, stdin=lines).stdout)


def scores_of(model, rows):
    return np.array([list(line["scores"].values()) for line in predictions(model, rows)])


@pytest.mark.slow
def test_every_pooling_gives_the_vectors_of_fettle(tiny_bert, tmp_path):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    modes = ["lasttoken", "cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean"]
    modules = {"Transformer": "", "Pooling": "1_Pooling", "Normalize": "2_Normalize"}
    listed = [{"path": path, "type": f"sentence_transformers.models.{kind}"} for kind, path in modules.items()]
    (model / "modules.json").write_text(json.dumps(listed))
    (model / "1_Pooling").mkdir()
    (model / "1_Pooling/config.json").write_text(json.dumps({"pooling_mode": modes}))
    report = convert(model, tmp_path / "onnx", *KINDS["vectors"][2])
    assert {"modules.json", "1_Pooling/config.json"} < set(report["files"])
    expected = np.array([line["embedding"] for line in predictions(model, TEXTS, *KINDS["vectors"][2])])
    assert OnnxModel(tmp_path / "onnx")(TEXTS, "sentence_embedding") == pytest.approx(expected, abs=1e-5)


def test_a_calibrated_run_with_adapters_gives_the_scores_of_fettle(make_run, tmp_path):
    run = make_run({"model.tuning": "lora"}).train()
    config = json.loads((run.folder / "model/config.json").read_text())
    config["fettle"] |= {"temperature": 0.4, "cutoff": 0.6}
    (run.folder / "model/config.json").write_text(json.dumps(config))
    report = convert(run.folder, tmp_path / "onnx")
    assert all_codes(report) == ["onnx-temperature-inside", "onnx-decisions-outside"]
    assert (report["check"]["source"], report["check"]["rows"]) == ("validation", len(run.predictions))
    converted = OnnxModel(tmp_path / "onnx")
    assert softmax(converted(TEXTS)) == pytest.approx(scores_of(run.folder, TEXTS), abs=1e-5)
    inputs = transformers.AutoTokenizer.from_pretrained(tmp_path / "onnx")(TEXTS, padding=True, return_tensors="np")
    assert (converted.session.run(None, dict(inputs))[0] == converted(TEXTS)).all()


def example(name, **settings):
    data = json.loads((EXAMPLE.parent / f"{name}.json").read_text())["data"]
    return {
        f"data.{key}": value for key, value in (data | {"train": EXAMPLE.parent / data["train"]} | settings).items()
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "as_scores"),
    [
        (example("several-labels"), sigmoid),
        (example("scores"), np.asarray),
        (example("scores", text_pair="topics"), np.asarray),
        ({"model.save_precision": "bf16"}, softmax),
        ({"training.recipe": "head_first"}, softmax),
        (example("entities"), None),
        (example("search"), None),
        (example("reranking"), None),
    ],
    ids=["multi-label", "regression", "pairs", "bf16", "head_first", "entities", "embedding", "reranking"],
)
def test_runs_of_every_task(make_run, tmp_path, settings, as_scores):
    run = make_run(settings).train()
    for to in ("onnx", "onnx-int8"):
        check = convert(run.folder, tmp_path / to, to=to)["check"]
        assert (check["source"], check["rows"]) == ("validation", len(run.predictions))
    if as_scores:
        rows = list(zip(TEXTS[1:4], TEXTS[2:5], strict=True)) if "data.text_pair" in settings else TEXTS[:5]
        assert as_scores(OnnxModel(tmp_path / "onnx")(rows)) == pytest.approx(scores_of(run.folder, rows), abs=1e-4)


def test_int8_is_a_quarter_and_answers_alike_in_every_batch(tmp_path):
    save_model(tmp_path / "model", "bert", "labels", hidden_size=128, intermediate_size=512, num_hidden_layers=4)
    report = convert(tmp_path / "model", tmp_path / "onnx", to="onnx-int8", env=WITHOUT_RUNTIME)
    assert all_codes(report) == ["check-rows-built-in", "onnx-runtime-absent"]
    assert (report["check"]["runtime"], report["check"]["source"]) == ("fettle", "built-in")
    assert report["check"]["largest_difference"] > 1e-4
    assert report["sizes"]["model.onnx"] < 0.3 * report["original_bytes"]
    converted = OnnxModel(tmp_path / "onnx")
    together = softmax(converted(TEXTS))
    assert together == pytest.approx(scores_of(tmp_path / "model", TEXTS), abs=0.05)
    assert together[1] == pytest.approx(softmax(converted(TEXTS[1:2]))[0], abs=5e-3)

    # Without VNNI, a processor adds two neighbouring products in 16 bits.
    tensors = onnx.load(tmp_path / "onnx/model.onnx").graph.initializer
    [weights] = [onnx.numpy_helper.to_array(each) for each in tensors if each.name.endswith("0.output.dense.weight")]
    assert 120 * 255 < 255 * np.abs(weights[0::2].astype(int) + weights[1::2]).max() < 2**15


@pytest.mark.slow
def test_int8_bears_the_huge_values_of_a_pretrained_model(hub_model, tmp_path):
    model = hub_model("distilbert/distilbert-base-uncased", weights=True)
    report = convert(model, tmp_path / "onnx", "--check-on", EXAMPLE, "--rows", 60, *KINDS["masks"][2], to="onnx-int8")
    assert report["agreement"] > 0.9
    assert report["check"]["largest_difference"] < 0.15


@pytest.mark.slow
def test_a_model_beyond_the_limit_of_protobuf(tiny_bert, tmp_path):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    weights, name, rows = load_file(model / "model.safetensors"), "bert.embeddings.word_embeddings.weight", 2**24
    table = torch.zeros(rows, 32, dtype=torch.bfloat16)
    table[: len(weights[name])] = weights[name]
    save_file(weights | {name: table}, model / "model.safetensors")
    config = json.loads((model / "config.json").read_text())
    (model / "config.json").write_text(json.dumps(config | {"vocab_size": rows}))
    assert convert(model, tmp_path / "onnx", env=WITHOUT_RUNTIME)["check"]["largest_difference"] == 0
    report = convert(model, tmp_path / "onnx")
    assert report["sizes"]["model.onnx"] < 2**20 < 2**31 < report["sizes"]["model.onnx_data"]
    onnx.checker.check_model(tmp_path / "onnx/model.onnx")
    shutil.rmtree(tmp_path)
