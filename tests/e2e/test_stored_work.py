"""What a run has stored is checked before it is trusted, and output is never lost in silence."""

import json
import os
import shutil
import signal
import subprocess

import pytest
from programs import EXAMPLE, FETTLE, ROOT, Run, codes, fettle, refusal, wait_until, write_csv

SAVING = {
    "training.max_steps": 40,
    "training.eval_every": 10,
    "training.checkpoint_every": 10,
    "training.keep_checkpoints": 9,
}


def cut_back(run, step):
    """Leaves a finished run as if it had been killed after that step's checkpoint."""
    (run.folder / "summary.json").unlink()
    for folder in (run.folder / "checkpoints").iterdir():
        if int(folder.name.split("-")[1]) > step:
            shutil.rmtree(folder)
    return run


def zero_some_bytes(path, share=0.5, count=64):
    with open(path, "r+b") as file:
        file.seek(int(path.stat().st_size * share))
        file.write(bytes(count))


def found(run):
    return [finding["code"] for finding in run.summary["findings"]]


@pytest.fixture(scope="module")
def whole(make_run):
    return make_run(SAVING).train()


@pytest.fixture
def paused(whole, tmp_path):
    return cut_back(Run(shutil.copytree(whole.folder, tmp_path / "run"), {}), 30)


DAMAGE = {"zeros": zero_some_bytes, "truncated": lambda path: os.truncate(path, 100), "deleted": os.remove}


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("step-30/weights.safetensors", "zeros"),
        ("step-30/exp_avg_sq.safetensors", "deleted"),
        ("step-30/state.json", "truncated"),
        ("step-30/checksums.json", "truncated"),
    ],
)
def test_a_damaged_checkpoint_gives_way_to_an_older_one(paused, whole, name, how):
    DAMAGE[how](paused.folder / "checkpoints" / name)
    paused.resume()
    assert paused.events("start")[-1]["resumed_from"] == 20
    assert "checkpoint-skipped" in found(paused)
    assert (paused.weights, paused.summary["metrics"]) == (whole.weights, whole.summary["metrics"])


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_best_model_is_found_before_the_first_step_and_replaces_nothing(paused, whole, how):
    for best in paused.folder.glob("checkpoints/best-*/weights.safetensors"):
        DAMAGE[how](best)
    assert refusal("resume", paused.folder) == ["checkpoints-damaged"]
    assert (paused.weights, len(paused.events("start"))) == (whole.weights, 1)


def test_a_checkpoint_of_format_1_is_checked_as_far_as_it_can_be(tmp_path):
    run = shutil.copytree(ROOT / "tests/fixtures/format-1", tmp_path / "copy") / "run"
    os.truncate(run / "checkpoints/best-10/weights.safetensors", 100)
    assert refusal("resume", run) == ["checkpoints-damaged"]


def test_a_run_of_format_2_still_resumes_with_its_edits(tmp_path):
    """It was stopped after 4 steps, on the model and the rows of the first format's fixture."""
    folder = shutil.copytree(ROOT / "tests/fixtures/format-2", tmp_path / "copy")
    shutil.copytree(ROOT / "tests/fixtures/format-1/model", folder / "model")
    shutil.copy(ROOT / "tests/fixtures/format-1/rows.csv", folder)
    run = Run(folder / "run", {}).resume()
    assert run.curve("loss") == pytest.approx(json.loads((folder / "losses.json").read_text()), abs=1e-4)


@pytest.mark.parametrize(("task", "model"), [("tagger", "format-1/model"), ("preference", "tiny-llama")])
def test_stored_runs_of_other_tasks_still_resume(tmp_path, task, model):
    """Their fingerprints cover other targets, and DPO keeps the reference's outputs. Both stopped after 4 steps."""
    folder = shutil.copytree(ROOT / f"tests/fixtures/format-2-{task}", tmp_path / "copy")
    shutil.copytree(ROOT / "tests/fixtures" / model, folder / "model")
    run = Run(folder / "run", {}).resume()
    assert run.curve("loss") == pytest.approx(json.loads((folder / "losses.json").read_text()), abs=1e-4)
    assert not run.events("referencing")


def test_a_stored_search_still_names_its_winner(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/study-1", tmp_path / "copy")
    result = json.loads(fettle("resume", folder, "--json", env={"XDG_DATA_HOME": str(tmp_path)}).stdout)
    assert (result["status"], len(result["trials"])) == ("completed", 2)
    assert result["best"]["settings"]["training.batch_size"] == 4


def test_a_stored_evaluation_still_gives_its_rows():
    folder = ROOT / "tests/fixtures/evaluation-1"
    result = json.loads(fettle("slices", folder, "--by", "length", "--json").stdout)
    assert sum(group["rows"] for group in result["slices"][0]["groups"]) == 40


def test_a_best_model_that_is_damaged_during_the_run_is_not_handed_over(make_run):
    run = make_run({"training.max_steps": 10**6, "training.eval_every": 1, "training.learning_rate": 0})
    with run.start() as process:
        zero_some_bytes(wait_until(lambda: next(run.folder.glob("checkpoints/best-1/weights.safetensors"), None)), 0.1)
        process.terminate()
    assert (codes(run.summary), (run.folder / "model").exists()) == (["checkpoint-altered"], False)


def test_a_damaged_token_cache_is_made_again(make_run, whole, tmp_path):
    cache = {"XDG_CACHE_HOME": str(tmp_path)}
    run = make_run(SAVING)
    fettle("check", run.config, env=cache)
    (entry,) = tmp_path.glob("fettle/tokens/*")
    zero_some_bytes(entry, 0.6)
    assert run.train(env=cache).weights == whole.weights


def test_any_change_to_the_base_model_stops_a_resume(make_run, tiny_bert, tmp_path):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    run = cut_back(make_run(SAVING | {"model.name": model, "model.lora.rank": 2}).train(), 30)
    path = model / "model.safetensors"
    start = 8 + int.from_bytes(path.read_bytes()[:8], "little")
    (table,) = [entry for name, entry in json.loads(path.read_bytes()[8:start]).items() if "word_embeddings" in name]
    with open(path, "r+b") as file:
        file.seek(start + table["data_offsets"][1] - 4)
        file.write(bytes(4))
    assert refusal("resume", run.folder) == ["resume-input-changed"]


@pytest.mark.parametrize("tuning", [{}, {"model.lora.rank": 2}], ids=["full", "lora"])
def test_the_base_model_may_be_deleted_during_a_run(make_run, tiny_bert, tmp_path, tuning):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    (model / "tokenizer_config.json").write_text(json.dumps({"kept": 1}))
    run = make_run({"model.name": model, "training.max_steps": 10**6} | tuning)
    with run.start() as process:
        run.wait_for_step(1)
        shutil.rmtree(model)
        process.terminate()
    assert run.summary["status"] == "stopped"
    assert json.loads((run.folder / "model/tokenizer_config.json").read_text())["kept"] == 1
    assert fettle("predict", run.folder, "-", stdin='"a parcel"').stdout.startswith('{"prediction"')


def test_a_resume_in_fp16_starts_with_a_fresh_loss_scale(paused):
    assert paused.resume({"hardware.precision": "fp16"}).events("step")[-10]["loss_scale"] == 1024


def test_a_resume_plans_its_micro_batches_anew(paused, whole):
    folder = paused.folder / "checkpoints/step-30"
    (folder / "checksums.json").unlink()
    (folder / "state.json").write_text(
        json.dumps(json.loads((folder / "state.json").read_text()) | {"lowered_budget": 1})
    )
    assert paused.resume().curve("loss") == whole.curve("loss")


def test_a_run_moves_with_its_data_or_is_told_where_that_is(make_run, whole, tmp_path):
    (tmp_path / "old").mkdir()
    cut_back(
        make_run(SAVING | {"data.train": shutil.copy(EXAMPLE, tmp_path / "old")}, tmp_path / "old/run").train(), 30
    )
    run = Run((tmp_path / "old").rename(tmp_path / "new") / "run", {})
    assert run.resume().weights == whole.weights

    cut_back(run, 30)
    moved = (tmp_path / "new" / EXAMPLE.name).rename(tmp_path / "elsewhere.csv")
    (tmp_path / "other.csv").write_text(moved.read_text().replace("jeans", "parcel"))
    assert refusal("resume", run.folder) == ["file-missing"]
    assert refusal("resume", run.folder, "--set", f"data.train={tmp_path}/other.csv") == ["resume-input-changed"]
    assert run.resume({"data.train": moved}).weights == whole.weights


def test_an_edited_config_is_refused(paused):
    config = json.loads((paused.folder / "config.json").read_text())
    config["training"]["batch_size"] = 16
    (paused.folder / "config.json").write_text(json.dumps(config))
    assert refusal("resume", paused.folder) == ["resume-config-edited"]


def test_the_queue_takes_up_a_run_whose_runner_was_killed(make_run, tmp_path):
    home = {"XDG_DATA_HOME": str(tmp_path)}
    run = make_run({"training.max_steps": 10**6, "training.checkpoint_every": 20})
    with run.start(["queue", str(run.config), "--wait"], env=home) as runner:
        folder = wait_until(lambda: next(tmp_path.glob("fettle/runs/*/checkpoints/step-*0"), None)).parents[1]
        runner.kill()
    (entry,) = wait_until(lambda: json.loads(fettle("queue", "--json", env=home).stdout)["queue"])
    assert (entry["status"], entry["run"]) == ("interrupted", str(folder))
    with run.start(["queue", "--wait"], env=home) as runner:
        wait_until(lambda: len(Run(folder, {}).events("start")) == 2)
        runner.terminate()
    assert Run(folder, {}).events("start")[1]["resumed_from"] >= 20
    assert not list(tmp_path.glob("fettle/queue/*.ticket"))


def test_a_model_that_gives_no_numbers_is_no_result(make_run):
    settings = {"training.max_steps": 1, "training.learning_rate": 1e30, "training.warmup": 0, "data.validation": 0}
    run = make_run(settings).train(status=1)
    assert (codes(run.summary), (run.folder / "model").exists()) == (["loss-not-finite"], False)


def test_output_that_cannot_be_written_is_a_failure(whole):
    commands = [
        ["--version"],
        ["options"],
        ["inspect", EXAMPLE],
        ["check", whole.config, "--json"],
        ["predict", whole.folder, EXAMPLE],
    ]
    for command in commands:
        with open("/dev/full", "w") as full:
            done = subprocess.run([FETTLE, *command], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
        assert (done.returncode, "output-lost" in done.stderr) == (1, True), command


@pytest.mark.parametrize("ending", [signal.SIGPIPE, signal.SIGINT], ids=["closed pipe", "interrupt"])
def test_predict_leaves_nothing_behind(whole, tmp_path, ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(
        [FETTLE, "predict", whole.folder, "-"], env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes
    ) as process:
        process.stdin.write(b'"a parcel"\n')
        assert process.stdout.readline()
        assert list(tmp_path.iterdir())
        if ending == signal.SIGPIPE:
            process.stdout.close()
            process.stdin.write(b'"another"\n')
        else:
            process.send_signal(ending)
        assert process.wait() == (-ending if ending == signal.SIGPIPE else 3)
    assert not list(tmp_path.iterdir())


def test_control_characters_in_labels_reach_no_terminal(make_run, tmp_path):
    labels = ["a\x9b31m", "b\x1b[2J"]
    data = write_csv(
        tmp_path / "rows.csv", ["text", "label"], [(f"a text about {i}", labels[i % 2]) for i in range(20)]
    )
    run = make_run({"data.train": data, "training.max_steps": 1}).train()
    as_json = fettle("inspect", data, "--json").stdout
    for text in (fettle("inspect", data).stdout, as_json, (run.folder / "model/README.md").read_text()):
        assert "31m" in text
        assert not {"\x9b", "\x1b"} & set(text)
    assert [label["name"] for label in json.loads(as_json)["labels"]] == labels
