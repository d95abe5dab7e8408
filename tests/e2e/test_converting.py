"""What `fettle convert` does for any format: its folder, its rows, its verdict, and being interrupted."""

import json
import os
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
from converted import WITHOUT_RUNTIME, all_codes, convert
from programs import FETTLE, ROOT, Process, codes, fettle, fettle_with_worker, refusal, wait_until, write_csv
from safetensors.numpy import load_file, save_file


def python_that(folder, script):
    """Stands in for the user's Python. It is given the path of Fettle's script, and that of the job."""
    (folder / "python").write_text("#!/bin/sh\n" + script)
    (folder / "python").chmod(0o755)
    return {"FETTLE_ONNX_PYTHON": str(folder / "python")}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_list_says_which_formats_can_hold_a_model(tiny_bert, tmp_path):
    def formats(model):
        return {
            each["name"]: each for each in json.loads(fettle("convert", model, "--list", "--json").stdout)["formats"]
        }

    encoder, decoder = formats(tiny_bert), formats(ROOT / "tests/fixtures/tiny-llama")
    assert encoder["onnx"]["refusal"] is None
    assert encoder["onnx"]["bytes"] > 2 * encoder["onnx-int8"]["bytes"]
    assert decoder["onnx"]["refusal"]["code"] == "onnx-needs-encoder"
    assert "llama" in decoder["onnx-int8"]["refusal"]["message"]
    assert "onnx-int8  about" in fettle("convert", tiny_bert, "--list").stdout


def test_bad_requests_write_nothing(tiny_bert, tmp_path):
    headless = shutil.copytree(tiny_bert, tmp_path / "headless")
    weights = load_file(headless / "model.safetensors")
    save_file({name: value for name, value in weights.items() if "pooler" not in name}, headless / "model.safetensors")
    blank = write_csv(tmp_path / "blank.csv", ["id", "text"], [[1, " "], [2, ""]])
    (tmp_path / "link").symlink_to("nowhere")
    out = ["--out", tmp_path / "new/out"]
    for code, arguments in [
        ("usage", [tiny_bert, "--to", "onnx"]),
        ("usage", [tiny_bert, "--to", "tflite", *out]),
        ("usage", [tiny_bert, "--to", "onnx", *out, "--text", "text"]),
        ("onnx-needs-encoder", [ROOT / "tests/fixtures/tiny-llama", "--to", "onnx", *out]),
        ("model-not-trained", [headless, "--to", "onnx", *out]),
        ("file-missing", [tiny_bert, "--to", "onnx", *out, "--check-on", tmp_path / "absent.csv"]),
        ("check-rows-missing", [tiny_bert, "--to", "onnx", *out, "--check-on", blank, "--text", "text"]),
        ("conversion-folder-taken", [tiny_bert, "--to", "onnx", "--out", headless]),
        ("conversion-folder-taken", [tiny_bert, "--to", "onnx", "--out", blank]),
        ("conversion-folder-taken", [tiny_bert, "--to", "onnx", "--out", tmp_path / "link"]),
        ("file-unwritable", [tiny_bert, "--to", "onnx", "--out", blank / "out"]),
    ]:
        assert refusal("convert", *arguments) == [code]
    assert names_in(tmp_path) == ["blank.csv", "headless", "link"]


def test_a_converted_folder_is_named_as_such(tiny_bert, tmp_path):
    convert(tiny_bert, tmp_path / "out", "--rows", 1, env=WITHOUT_RUNTIME)
    assert refusal("serve", tmp_path / "out", "--port", 0) == ["model-is-converted"]
    assert refusal("convert", tmp_path / "out", "--list") == ["model-is-converted"]


@pytest.mark.parametrize("keep", ["tail", "both"])
def test_a_cut_that_the_saved_tokenizer_cannot_make_is_reported(tiny_bert, tmp_path, keep):
    settings = ["--set", "data.task=embedding", "--set", f"model.truncation={keep}", "--rows", 1]
    report = convert(tiny_bert, tmp_path / "out", *settings, env=WITHOUT_RUNTIME)
    assert ("onnx-truncation-outside" in all_codes(report)) == (keep == "both")


def test_only_an_earlier_conversion_to_the_same_format_is_replaced(tiny_bert, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    stored = json.loads(shutil.copy(ROOT / "tests/fixtures/conversion-1.json", out / "conversion.json").read_text())
    for name in ("model.onnx", "notes.txt"):
        (out / name).write_text("old")
    assert refusal("convert", tiny_bert, "--to", "onnx", "--out", out) == ["conversion-folder-taken"]
    (out / "notes.txt").unlink()
    assert refusal("convert", tiny_bert, "--to", "onnx-int8", "--out", out) == ["conversion-folder-taken"]

    said = fettle("convert", tiny_bert, "--to", "onnx", "--out", out, "--rows", 5, env=WITHOUT_RUNTIME).stdout
    assert "Checked on 5 built-in texts, by running the written weights in Fettle.\n100 % of the rows agree" in said
    report = json.loads((out / "conversion.json").read_text())
    assert (report.keys(), report["check"].keys()) == (stored.keys(), stored["check"].keys())
    assert names_in(out) == sorted(report["files"])
    assert report["sizes"] == {name: (out / name).stat().st_size for name in report["files"][:-1]}


def test_a_file_that_answers_otherwise_is_kept_only_on_request(tiny_bert, tmp_path):
    bias = load_file(tiny_bert / "model.safetensors")["classifier.bias"]
    wrong = bias + np.eye(len(bias), dtype=np.float32)[0] * 0.01
    (tmp_path / "spoil.py").write_text(
        "import json, pathlib, sys\n"
        "model = pathlib.Path(json.load(open(sys.argv[1]))['model'])\n"
        f"model.write_bytes(model.read_bytes().replace({bias.tobytes()!r}, {wrong.tobytes()!r}))\n"
    )
    env = python_that(tmp_path, f'{sys.executable} {tmp_path}/spoil.py "$2"\nexec {sys.executable} "$@"')
    refused = convert(tiny_bert, tmp_path / "out", env=env, status=1)
    assert codes(refused) == ["conversion-disagrees"]
    assert names_in(tmp_path) == ["python", "spoil.py"]
    kept = convert(tiny_bert, tmp_path / "out", "--allow-disagreement", env=env)
    assert "conversion-kept" in all_codes(kept)
    assert not json.loads((tmp_path / "out/conversion.json").read_text())["check"]["passed"]


@pytest.mark.slow
@pytest.mark.parametrize("to", ["onnx", "onnx-int8"])
def test_weights_that_are_no_numbers_never_pass(tiny_bert, tmp_path, to):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    weights = load_file(model / "model.safetensors")
    weights["bert.encoder.layer.0.output.dense.weight"][0, 0] = np.nan
    save_file(weights, model / "model.safetensors")
    [error] = convert(model, tmp_path / "out", to=to, status=1)["findings"]
    assert "not finite" in error["message"]


def test_a_runtime_that_fails_is_not_taken_for_an_absent_one(tiny_bert, tmp_path):
    env = python_that(tmp_path, "echo 1.99.0 >&3; echo Traceback; echo no such operator; exit 1")
    [error] = convert(tiny_bert, tmp_path / "out", env=env, status=1)["findings"]
    assert (error["code"], error["args"]["detail"]) == ("onnx-runtime-failed", "no such operator")
    assert names_in(tmp_path) == ["python"]


def test_an_installation_without_the_onnx_library(tiny_bert, tmp_path):
    program = fettle_with_worker(tmp_path, "exit 1")
    assert codes(convert(tiny_bert, tmp_path / "out", program=program, status=1)) == ["onnx-unavailable"]
    assert "libproto" not in subprocess.run(["ldd", FETTLE], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("ending", [signal.SIGINT, pytest.param(signal.SIGKILL, marks=pytest.mark.slow)])
def test_an_interrupted_conversion_leaves_no_folder(tiny_bert, tmp_path, ending):
    env = python_that(tmp_path, f"touch {tmp_path}/waiting; exec sleep 600")
    command = ["convert", tiny_bert, "--to", "onnx", "--out", tmp_path / "out"]
    with Process([FETTLE, *command], env=os.environ | env, stderr=subprocess.PIPE) as process:
        wait_until((tmp_path / "waiting").exists)
        assert refusal(*command) == ["conversion-running"]
        process.send_signal(ending)
        said = process.communicate(timeout=60)[1]
    if ending == signal.SIGINT:
        assert b"before the work was done" in said
        assert (process.returncode, names_in(tmp_path)) == (3, ["python", "waiting"])
    else:
        assert not (tmp_path / "out").exists()
        convert(tiny_bert, tmp_path / "out")
        assert names_in(tmp_path) == ["out", "python", "waiting"]


def test_a_write_that_fails_leaves_nothing(tiny_bert, tmp_path):
    assert codes(convert(tiny_bert, tmp_path / "out", prefix=["prlimit", "--fsize=50000"], status=1)) == [
        "file-unwritable"
    ]
    assert names_in(tmp_path) == []


def test_a_disk_without_room_is_refused(tiny_bert, tmp_path):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64k", "small", tmp_path], check=False).returncode != 0:
        pytest.skip("mounting a file system needs root")
    try:
        assert refusal("convert", tiny_bert, "--to", "onnx", "--out", tmp_path / "out") == ["conversion-no-room"]
        assert names_in(tmp_path) == []
    finally:
        subprocess.run(["umount", "--lazy", tmp_path], check=True)
