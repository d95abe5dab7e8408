"""Findings that no other file's subject leads to, and a guard that every code has a test."""

import ast
import json
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from programs import BUILD, EXAMPLE, FETTLE, ROOT, codes, fettle, findings_of, free_port, launched, refusal, write_csv
from safetensors.numpy import load_file, save_file

OUT_OF_REACH = {
    "fast-kernels-off": "only a worker on a GPU checks its kernels at the start, and one must then be wrong",
    "backend-missing": "it is compiled only into a worker that was built without Gloo's headers",
}


def strings_in_tests():
    """Comments do not count, nor does the list above. A C++ test may expect several codes in one string."""
    for file in ROOT.glob("tests/e2e/test_*.py"):
        for statement in ast.parse(file.read_text()).body:
            if isinstance(statement, ast.FunctionDef):
                yield from (node.value for node in ast.walk(statement) if isinstance(node, ast.Constant))
    for file in ROOT.glob("tests/**/*_test.cpp"):
        for text in re.findall(r'//.*|"([a-z0-9 -]+)"', file.read_text()):
            yield from text.split()


def test_every_code_has_a_test():
    pages = fettle("findings").stdout + (ROOT / "docs/troubleshooting.md").read_text()
    declared = set(re.findall(r"^\| `([^`]+)` \|", pages, re.MULTILINE))
    assert declared - set(strings_in_tests()) == OUT_OF_REACH.keys()


ROWS = "".join(f"my parcel {i} is late,{'ab'[i % 2]}\n" for i in range(20))
TABLE = "text,label\n" + ROWS


def case(code, content, *settings, lines=None):
    return pytest.param(code, content, [word for text in settings for word in ("--set", text)], lines, id=code)


@pytest.mark.parametrize(
    ("code", "content", "options", "lines"),
    [
        case("column-reused", TABLE, "data.text=text", "data.label=text"),
        case("column-undetected", "text\n" + ROWS.replace(",", " ")),
        case("encoding-unknown", TABLE, "data.encoding=runes"),
        case("json-tables-several", json.dumps({"old": [{"text": "a"}], "new": [{"text": "b"}] * 2})),
        case(
            "label-not-single",
            "text,a,b\n" + ROWS.replace(",a\n", ",1,0\n").replace(",b\n", ",0,1\n") + "both,1,1\n",
            'data.label=["a", "b"]',
            "data.task=single_label",
            lines=[22],
        ),
        case("rows-too-long", TABLE + "late, again,a\n", lines=[22]),
        case(
            "too-many-labels",
            "text,label\n" + "".join(f"my parcel,id {i}\n" for i in range(10_001)),
            "data.text=text",
            "data.label=label",
        ),
    ],
)
def test_a_table_that_is_refused(code, content, options, lines, make_run, tmp_path):
    (tmp_path / "rows.txt").write_text(content)
    result = json.loads(
        fettle("check", make_run({"data.train": tmp_path / "rows.txt"}).config, *options, "--json", status=2).stdout
    )
    assert [(each["code"], each.get("lines")) for each in result["findings"] if each["severity"] == "error"] == [
        (code, lines)
    ]


@pytest.mark.parametrize(
    ("code", "content", "options", "lines"),
    [
        case("cells-unnamed", "text,label,\n" + ROWS.replace("\n", ",\n") + "late,a,again\n", lines=[22]),
        case("encoding-guessed", TABLE + "the café is late,a\n", lines=[22]),
        case("rows-left-out", TABLE + "late, again,a\n", "data.skip_ragged=true", lines=[22]),
        case("rows-left-out", TABLE + "late again,\n", "data.unlabelled=skip", lines=[22]),
        case("title-skipped", "Tickets of March\n" + TABLE, lines=[1]),
    ],
)
def test_a_table_that_is_read_with_a_remark(code, content, options, lines, tmp_path):
    (tmp_path / "rows.csv").write_text(content, encoding="cp1252")
    assert findings_of("inspect", tmp_path / "rows.csv", *options)[code]["lines"] == lines


def test_paths_that_hold_no_table(make_run, tmp_path):
    assert refusal("check", make_run({"data.label_names": tmp_path}).config) == ["file-unreadable"]
    (tmp_path / "train/late").mkdir(parents=True)
    assert refusal("inspect", tmp_path) == ["folders-nested"]
    (tmp_path / "train/loop").symlink_to("loop")
    assert refusal("inspect", tmp_path / "train") == ["file-error"]


def test_a_workbook_that_declares_gigabytes(tmp_path):
    openpyxl.Workbook().save(tmp_path / "small.xlsx")
    with zipfile.ZipFile(tmp_path / "small.xlsx") as small, zipfile.ZipFile(tmp_path / "large.xlsx", "w") as large:
        for name in small.namelist():
            large.writestr(name, small.read(name), zipfile.ZIP_DEFLATED)
        large.getinfo("xl/worksheets/sheet1.xml").file_size = 3 << 30
    assert refusal("inspect", tmp_path / "large.xlsx") == ["table-too-large"]


def test_label_names_that_repeat(make_run, tmp_path):
    (tmp_path / "names.txt").write_text("late\nlate\n")
    table = write_csv(tmp_path / "rows.csv", ["text", "label"], [(f"my parcel {i}", i % 2) for i in range(20)])
    config = make_run({"data.train": table, "data.label_names": tmp_path / "names.txt"}).config
    assert refusal("check", config) == ["label-names-invalid"]


def test_labels_that_validation_lacks(make_run, tmp_path):
    table = write_csv(tmp_path / "few.csv", ["message", "team"], [("late", "delivery"), ("card", "billing")])
    assert (
        findings_of("check", make_run({"data.validation": table}).config)["classes-not-validated"]["args"]["count"] == 4
    )


def test_too_many_rows_for_the_quick_audit(make_run, tmp_path):
    table = write_csv(tmp_path / "rows.csv", ["text", "label"], [(f"my {i}", i % 2) for i in range(200_001)])
    found = findings_of("audit", make_run({"data.train": table}).config, status=2)
    assert found["audit-too-large"]["change"] == {"data.max_rows": 200_000}


@pytest.mark.parametrize(
    ("code", "settings"),
    [
        ("config-not-object", {"training": 3}),
        ("option-needs-another", {"training.patience": 2, "data.validation": 0}),
        ("too-many-frozen-layers", {"model.frozen_layers": 3}),
        ("weight-label-unknown", {"training.class_weights": {"biling": 2}}),
    ],
)
def test_settings_that_are_refused(code, settings, make_run):
    assert refusal("check", make_run(settings).config) == [code]


def test_arguments_that_are_refused(make_run, tiny_bert, tmp_path):
    config = make_run().config
    assert refusal("check", config, "--cards", "several") == ["cards-invalid"]
    assert refusal("queue", config, "--sweep", "training.seed", env={"XDG_DATA_HOME": str(tmp_path)}) == [
        "sweep-invalid"
    ]
    assert "max-length-too-small" in fettle("tokenize", tiny_bert, "--max-length", 1, stdin='"late"', status=2).stderr


def test_half_precision_on_a_cpu(make_run):
    config = make_run({"hardware.devices": ["cpu"], "hardware.precision": "fp16"}).config
    assert findings_of("check", config)["precision-slow"]["change"] == {"hardware.precision": "fp32"}


def test_what_other_tools_files_leave_open(make_run, tmp_path):
    (tmp_path / "ds.json").write_text('{"train_micro_batch_size_per_gpu": 8, "fp16": {"enabled": True},}')
    assert {"import-syntax-repaired", "import-devices-unknown"} <= findings_of("import", tmp_path / "ds.json").keys()
    config = make_run({"training.layer_decay": 0.5}).config
    found = findings_of("export", config, "--as", "deepspeed", "--out", tmp_path / "exported")
    assert "training.layer_decay" in found["export-not-carried"]["message"]


@pytest.fixture
def model(tiny_bert, tmp_path):
    return shutil.copytree(tiny_bert, tmp_path / "model")


def change_json(file, change):
    file.write_text(json.dumps(change(json.loads(file.read_text()))))


def change_weights(model, change):
    save_file(change(load_file(model / "model.safetensors")), model / "model.safetensors")


def test_a_quantized_model(model, make_run):
    change_weights(model, lambda weights: {name: value.astype(np.int8) for name, value in weights.items()})
    assert refusal("check", make_run({"model.name": model}).config) == ["model-weight-type"]


def test_a_model_with_no_head_cannot_predict(model, tmp_path):
    change_weights(model, lambda weights: {name: value for name, value in weights.items() if "classifier" not in name})
    for command in (["predict", model, EXAMPLE, "--out", tmp_path / "out.csv"], ["calibrate", model]):
        assert "like a base model" in findings_of(*command, status=2)["model-not-trained"]["message"]


@pytest.mark.parametrize("command", ["serve", "calibrate"])
def test_an_unfinished_run_has_no_model(command):
    found = findings_of(command, ROOT / "tests/fixtures/format-2/run", status=2)
    assert "the run has not finished" in found["model-not-trained"]["message"]


def test_a_column_without_a_name_is_shown_by_its_first_cell(tmp_path):
    (tmp_path / "notes.txt").write_text("".join(f"Parcel {number} has not come.\n" for number in range(30)))
    finding = findings_of("inspect", tmp_path / "notes.txt")["column-undetected"]
    assert finding["message"].endswith('columns are: 0 ("Parcel 0 has not come.").')
    assert finding["args"]["columns"] == ["0"]


def test_a_tokenizer_with_an_unknown_step(model, make_run):
    change_json(model / "tokenizer.json", lambda tokenizer: tokenizer | {"normalizer": {"type": "Rot13"}})
    assert refusal("check", make_run({"model.name": model}).config) == ["tokenizer-unsupported"]


def test_words_that_fall_to_pieces(tiny_bert, tmp_path):
    table = write_csv(tmp_path / "rows.csv", ["text", "label"], [("my.parcel.is.late", i % 2) for i in range(20)])
    assert findings_of("inspect", table, "--model", tiny_bert)["words-fragmented"]["args"]["tokens"] == "7.0"


def test_one_example_that_is_too_large_for_the_memory(model, make_run, tmp_path):
    """A layer's 65,536 activations for each of 8,192 tokens take 2 GiB, which is all that the worker may have."""
    grown = {64: 65_536, 322: 8192}
    change_json(model / "config.json", lambda c: c | {"intermediate_size": 65_536, "max_position_embeddings": 8192})
    change_weights(
        model, lambda weights: {name: np.resize(w, [grown.get(n, n) for n in w.shape]) for name, w in weights.items()}
    )
    table = write_csv(tmp_path / "rows.csv", ["text", "label"], [("my " * 8190, "a"), ("late", "b")])
    settings = {"model.name": model, "data.train": table, "data.validation": 0, "training.batch_size": 1}
    run = make_run(settings | {"hardware.devices": ["cpu"], "hardware.micro_batch_tokens": 8192})
    assert "memory-tight" in findings_of("check", run.config, "--cards", "1x8GB")
    assert codes(run.train(status=1, prefix=["prlimit", f"--data={2 << 30}"]).summary) == ["out-of-memory"]


def test_an_exception_that_has_no_finding_of_its_own(tmp_path):
    with open(tmp_path / "rows.csv", "wb") as file:
        file.truncate(1 << 30)
    limited = ["prlimit", f"--data={1 << 28}"]
    assert list(findings_of("inspect", tmp_path / "rows.csv", status=1, prefix=limited)) == ["unexpected-error"]


@pytest.fixture
def stopped(tmp_path):
    return shutil.copytree(ROOT / "tests/fixtures/format-1", tmp_path / "copy") / "run"


def test_a_run_from_a_later_fettle(stopped):
    change_json(stopped / "origin.json", lambda origin: origin | {"format": 999})
    assert refusal("resume", stopped) == ["run-format-unknown"]


def test_a_run_with_no_results_gets_no_interval(stopped):
    bare = shutil.copytree(stopped, stopped.with_name("bare"), ignore=shutil.ignore_patterns("predictions.csv"))
    assert list(findings_of("compare", stopped, bare)) == ["results-missing"]


def test_a_launch_with_no_folder_or_no_leader(make_run):
    run, second = make_run({"hardware.stall_seconds": 1}), launched(1, free_port())
    assert refusal("train", run.config, env=second) == ["launch-needs-folder"]
    assert refusal(*run.command, env=second) == ["peers-missing"]


@pytest.fixture
def alone(tmp_path):
    """A copy of fettle with nothing of its build beside it."""
    (tmp_path / "bin").mkdir()
    return Path(shutil.copy(FETTLE, tmp_path / "bin"))


def test_an_installation_with_parts_missing(alone, tmp_path):
    (tmp_path / "rows.parquet").write_bytes(b"PAR1\x15PAR1")
    assert refusal("inspect", tmp_path / "rows.parquet", program=alone) == ["parquet-unavailable"]
    runtime = {"FETTLE_TORCH_DIR": (BUILD / "torch-dir.txt").read_text()}
    assert "program-missing" in fettle("selftest", "cpu", status=2, env=runtime, program=alone).stderr


@pytest.mark.parametrize(
    ("script", "status", "code"), [("exit 1", 1, "setup-failed"), ("kill $PPID; exec /bin/sleep 600", 3, "cancelled")]
)
def test_a_set_up_that_fails_or_is_cancelled(script, status, code, alone, tmp_path):
    """The only Python on the path is a script, so nothing is fetched."""
    (tmp_path / "bin/python3").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "bin/python3").chmod(0o755)
    bare = {"PATH": str(tmp_path / "bin"), "XDG_CACHE_HOME": str(tmp_path), "FETTLE_TORCH_DIR": ""}
    assert list(findings_of("setup", status=status, env=bare, program=alone)) == [code]
