"""Splits by group and time, cross-validation and the search for settings."""

import collections
import contextlib
import datetime
import fcntl
import json
import os
import random
import shutil
import signal
import statistics
import subprocess
from pathlib import Path

import pytest
from programs import (
    EXAMPLE,
    FETTLE,
    Process,
    Run,
    as_overrides,
    codes,
    fake_cards,
    fettle,
    fettle_with_worker,
    findings_of,
    read_csv,
    refusal,
    wait_until,
    write_csv,
)

TOPICS = ["invoice", "parcel", "password"]
ENDLESS = {"training.max_steps": 10**6}


@pytest.fixture(autouse=True)
def own_queue(tmp_path, monkeypatch):
    """A queue outlives its command, so whatever a failed test leaves in it is stopped."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    yield
    for entry in tmp_path.glob("fettle/queue/*.study"):
        with contextlib.suppress(OSError):
            Path(entry.read_text(), "stop").touch()


def answer(*arguments, status=0):
    return json.loads(fettle(*arguments, "--json", status=status).stdout)


def trial_run(folder):
    """A study's run. `Run` itself would write a config beside it."""
    run = Run.__new__(Run)
    run.folder = Path(folder)
    return run


def tickets(path, date_form="%Y-%m-%d"):
    """120 rows of 20 customers, on days that are not in order. Gives the days."""
    days = [datetime.date(2024, 11, 1) + datetime.timedelta(day) for day in random.Random(1).sample(range(120), 120)]
    rows = [
        (f"my {TOPICS[i % 3]} number {i}", TOPICS[i % 3], f"c{i // 6}", day.strftime(date_form))
        for i, day in enumerate(days)
    ]
    write_csv(path, ["text", "label", "customer", "sent"], rows)
    return days


def held_out(run):
    return [int(row["row"]) for row in run.predictions]


def test_folds_score_every_row_once_as_scikit_learn_does(make_run, tmp_path):
    from sklearn import metrics

    config = make_run({"hardware.devices": ["cpu", "cpu"], "data.validation": EXAMPLE, "training.patience": 1}).config
    result = answer("cross-validate", config, "--folds", 3, "--out", tmp_path / "folds")
    runs = [trial_run(fold["run"]) for fold in result["folds"]]
    assert sorted(row for run in runs for row in held_out(run)) == list(range(300))
    assert [len(run.events("eval")) for run in runs] == [1, 1, 1]
    assert [len(run.pids()) for run in runs] == [1, 1, 1]
    counts = [collections.Counter(row["label"] for row in run.predictions) for run in runs]
    assert all(max(each[label] for each in counts) - min(each[label] for each in counts) <= 1 for label in counts[0])

    rows = read_csv(tmp_path / "folds/predictions.csv")
    assert rows == sorted((row for run in runs for row in run.predictions), key=lambda row: int(row["row"]))
    given, said = [row["label"] for row in rows], [row["prediction"] for row in rows]
    assert result["rows"] == 300
    assert result["metrics"]["accuracy"] == pytest.approx(metrics.accuracy_score(given, said))
    assert result["metrics"]["f1_macro"] == pytest.approx(metrics.f1_score(given, said, average="macro"))
    assert result["metrics"]["loss"] == pytest.approx(statistics.mean(run.summary["metrics"]["loss"] for run in runs))
    assert all(low <= result["metrics"][name] <= high for name, (low, high) in result["intervals"].items())
    assert "validation-file-unused" in {finding["code"] for finding in result["findings"]}

    assert refusal("evaluate", tmp_path / "folds", EXAMPLE) == ["folds-have-no-model"]
    fettle("report", tmp_path / "folds")
    assert "Cross-validated scores on 300 rows" in (tmp_path / "folds/report.html").read_text()

    # The same command gives the same answer without training, and another may not take the folder.
    assert (
        "On 300 out-of-fold rows" in fettle("cross-validate", config, "--folds", 3, "--out", tmp_path / "folds").stdout
    )
    assert refusal("cross-validate", config, "--folds", 4, "--out", tmp_path / "folds") == ["study-folder-taken"]
    (tmp_path / "folds/study.json").write_text('{"format": 1, "batch": "1", "trials": [{"name": "../.."}]}')
    assert refusal("resume", tmp_path / "folds") == ["study-damaged"]


def test_folds_run_side_by_side_and_stop_and_resume(make_run, tmp_path):
    config, folder = make_run(ENDLESS | {"hardware.devices": ["cpu", "cpu"]}).config, tmp_path / "folds"
    runs = [trial_run(folder / f"fold-{fold}") for fold in (1, 2, 3)]
    assert answer("cross-validate", config, "--folds", 3, "--out", folder, "--no-wait")["status"] == "running"
    wait_until(lambda: runs[0].events("step") and runs[1].events("step"))
    fettle("stop", folder)
    assert [run.summary["status"] for run in runs[:2]] == ["stopped", "stopped"]
    assert not runs[2].folder.exists()
    assert answer("queue")["queue"] == []

    steps = runs[0].summary["steps"]
    with make_run().start(["resume", str(folder)]) as process:
        wait_until(lambda: len(runs[0].events("start")) == 2)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 3
    assert runs[0].events("start")[1]["resumed_from"] == steps


def test_each_fold_takes_a_free_card_of_its_own(make_run, tmp_path):
    # Each stand-in for a worker notes its device, and fails only once all three have started.
    log = tmp_path / "devices"
    script = f"echo $3 >> {log}; for i in $(seq 1200); do [ $(wc -l < {log}) -ge 3 ] && break; sleep 0.1; done; exit 1"
    config = make_run({"hardware.devices": "auto"}).config
    command = ["cross-validate", config, "--folds", 3, "--out", tmp_path / "folds", "--json"]
    done = fettle(*command, status=1, env=fake_cards("888"), program=fettle_with_worker(tmp_path, script))
    assert sorted(log.read_text().split()) == ["cuda:0", "cuda:1", "cuda:2"]
    assert json.loads(done.stdout)["status"] == "failed"


def test_groups_are_held_out_whole(make_run, tmp_path):
    tickets(tmp_path / "rows.csv")
    settings = {"data.train": tmp_path / "rows.csv", "data.group": "customer", "training.max_steps": 1}
    result = answer("cross-validate", make_run(settings).config, "--folds", 2, "--out", tmp_path / "folds")
    customers = [{row // 6 for row in held_out(trial_run(fold["run"]))} for fold in result["folds"]]
    assert ([len(each) for each in customers], len(customers[0] | customers[1])) == ([10, 10], 20)
    plan = answer("check", make_run(settings | {"data.validation": 0.17}).config)["plan"]
    assert plan["validation_rows"] in (18, 24)


def test_time_trains_on_the_past_alone(make_run, tmp_path):
    days = tickets(tmp_path / "rows.csv", "%d/%m/%Y")
    settings = {"data.train": tmp_path / "rows.csv", "data.time": "sent", "training.max_steps": 1}
    result = answer("cross-validate", make_run(settings).config, "--folds", 2, "--out", tmp_path / "folds")
    runs = [trial_run(fold["run"]) for fold in result["folds"]]
    assert [sorted(days[row] for row in held_out(run)) for run in runs] == [sorted(days)[40:80], sorted(days)[80:]]
    assert ([run.summary["train_rows"] for run in runs], result["rows"]) == ([40, 80], 80)


@pytest.mark.parametrize(
    ("cell", "settings", "code"),
    [
        ("{i}", {"data.group": "other", "data.time": "other"}, "split-options-clash"),
        ("{i}", {"data.group": "othre"}, "column-missing"),
        ("{i}", {"data.fold": 6}, "fold-missing"),
        ("{i}", {"data.group": "other", "data.validation": "rows.csv"}, "split-column-unused"),
        ("all alike", {"data.group": "other"}, "split-too-fine"),
        ("{half}", {"data.group": "other"}, "split-uneven"),
        ("", {"data.group": "other"}, "groups-empty"),
        ("soon {i}", {"data.time": "other"}, "times-unreadable"),
        ("{small}/{other}/2024", {"data.time": "other"}, "dates-ambiguous"),
    ],
)
def test_splits_that_cannot_be_made_say_why(make_run, tmp_path, cell, settings, code):
    cells = [cell.format(i=i, half=i // 30, small=1 + i % 12, other=1 + i // 12) for i in range(60)]
    rows = [(f"my {TOPICS[i % 3]} number {i}", TOPICS[i % 3], cells[i]) for i in range(60)]
    table = write_csv(tmp_path / "rows.csv", ["text", "label", "other"], rows)
    run = make_run({"data.train": table, "data.label": "label"} | settings, tmp_path / "run")
    assert code in findings_of("check", run.config, status=None)


def runner_of(tmp_path):
    """The process that holds this test's queue."""
    inode = str((tmp_path / "fettle/queue/.lock").stat().st_ino)
    locks = [line.split() for line in Path("/proc/locks").read_text().splitlines()]
    return next(int(lock[4]) for lock in locks if lock[1:4:2] == ["FLOCK", "WRITE"] and lock[5].endswith(f":{inode}"))


def test_a_search_survives_its_command_and_its_runner_and_names_a_real_winner(make_run, tmp_path):
    run = make_run({"training.learning_rate": 2e-5, "training.max_steps": 90, "data.validation": 0.3})
    folder = tmp_path / "search"
    command = ["tune", run.config, "--trials", 3, "--search", "training.learning_rate=1e-4..1e-2", "--out", folder]
    with run.start([*map(str, command)]) as process:
        wait_until(lambda: trial_run(folder / "trial-1").events("start"))
        process.kill()
    os.kill(runner_of(tmp_path), signal.SIGKILL)
    result = answer(*command)

    best, trials = result["best"], result["trials"]
    assert sorted(trial["steps"] for trial in trials) == [30, 30, 90]
    assert all(1e-4 <= trial["settings"]["training.learning_rate"] <= 1e-2 for trial in trials)
    evaluations = {trial["run"]: trial_run(trial["run"]).events("eval") for trial in trials}
    at_the_cut = {
        path: max(e["metrics"]["f1_macro"] for e in each if e["step"] <= 30) for path, each in evaluations.items()
    }
    assert at_the_cut[best["run"]] == max(at_the_cut.values())
    assert [Path(trial["run"], "model").exists() for trial in trials] == [each["steps"] == 90 for each in trials]
    margin = best["metrics"]["f1_macro"] - result["default"]["metrics"]["f1_macro"]
    assert (result["beats_default"], result["verdict"]["difference"]) == (True, pytest.approx(margin))
    assert "It really beats the default" in fettle(*command).stdout

    assert findings_of("evaluate", folder, EXAMPLE, status=2)["model-in-subfolder"]["args"]["model"] == best["run"]
    assert answer("slices", folder) == answer("slices", best["run"])
    assert answer("report", folder)["file"] == str(folder / "report.html")

    # Pausing a trial changes nothing about it.
    fettle(*run.command, *as_overrides(best["settings"]))
    assert run.curve("loss") == trial_run(best["run"]).curve("loss")


def test_a_search_over_models_and_a_trial_that_fails(make_run, tiny_bert, tmp_path):
    other = shutil.copytree(tiny_bert, tmp_path / "other")
    config = make_run({"training.max_steps": 3, "training.warmup": 0}).config
    searches = ["--search", f"model.name={tiny_bert},{other}", "--search", "training.learning_rate=3e-3,1e30"]
    result = answer("tune", config, *searches, "--out", tmp_path / "search")
    tried = {(Path(each["settings"]["model.name"]).name, each["status"] == "failed") for each in result["trials"]}
    assert tried == {("bert", False), ("bert", True), ("other", False), ("other", True)}
    assert {"trial-failed", "search-exhausted"} <= {finding["code"] for finding in result["findings"]}
    assert not result["beats_default"]  # The two models are the same.
    moved = shutil.move(tmp_path / "search", tmp_path / "moved")
    assert Path(answer("resume", moved)["best"]["run"]).parent == moved


def test_a_search_ends_with_a_score_when_its_time_is_up(make_run, tmp_path):
    result = answer("tune", make_run(ENDLESS).config, "--minutes", 0.001, "--out", tmp_path / "search")
    assert result["verdict"] == {"outcome": "default"}
    assert set(result["best"]["settings"]) == {"training.learning_rate", "training.batch_size", "training.warmup"}
    assert Path(result["best"]["run"], "model/model.safetensors").exists()
    assert "search-out-of-time" in {finding["code"] for finding in result["findings"]}


def test_a_search_without_any_score_fails(make_run, tmp_path):
    config = make_run({"training.learning_rate": 1e30, "training.warmup": 0}).config
    result = answer("tune", config, "--trials", 1, "--out", tmp_path / "search", status=1)
    assert codes(result) == ["loss-not-finite", "search-without-result"]


def test_data_that_changes_between_folds_is_noticed(make_run, tmp_path):
    table, folder = shutil.copy(EXAMPLE, tmp_path / "rows.csv"), tmp_path / "folds"
    answer(
        "cross-validate", make_run({"data.train": table, "training.max_steps": 1}).config, "--folds", 2, "--out", folder
    )
    # As if the runner had been killed just before it put the folds together.
    study = json.loads((folder / "study.json").read_text())
    (folder / "study.json").write_text(json.dumps(study | {"is_over": False}))
    Path(table).write_text("".join(Path(table).read_text().splitlines(keepends=True)[:-1]))
    assert codes(answer("resume", folder, status=1)) == ["fold-data-changed"]


def test_a_study_that_leaves_the_queue_unfinished_says_so(make_run, tmp_path):
    (tmp_path / "fettle/queue").mkdir(parents=True)
    with open(tmp_path / "fettle/queue/.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # No runner gets to it.
        command = ["tune", make_run().config, "--out", tmp_path / "search", "--json", "--progress", "plain"]
        with Process(
            [FETTLE, *map(str, command)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as process:
            next(line for line in process.stderr if line.startswith("Folder:"))
            next(tmp_path.glob("fettle/queue/*.study")).unlink()
            assert codes(json.loads(process.stdout.read())) == ["study-abandoned"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--search", "training.learning_rate"], "search-invalid"),
        (["--search", "training.learning_rate=1e-3..1e-5"], "search-invalid"),
        (["--search", "training.learning_rat=1e-3"], "unknown-option"),
        (["--search", "training.batch_size=0..8"], "option-invalid"),
        (["--search", "data.max_rows=10,20"], "search-option-fixed"),
        (["--search", "training.epochs=1..3"], "search-epochs-unused"),
        (["--search", "model.name=./absent"], "model-folder-missing"),
        (["--set", "data.validation=0"], "search-needs-validation"),
        (["--minutes", "0"], "usage"),
    ],
)
def test_a_search_that_cannot_work_starts_nothing(make_run, tmp_path, arguments, code):
    assert refusal("tune", make_run().config, *arguments, "--out", tmp_path / "search") == [code]
    assert not (tmp_path / "search").exists()


@pytest.mark.parametrize(
    ("typed", "meant"), [("trian", "train"), ("crossvalidate", "cross-validate"), ("eval", "evaluate")]
)
def test_an_unknown_command_is_named_with_the_nearest(typed, meant):
    assert f'no command "{typed}". Did you mean "{meant}"?' in fettle(typed, "config.json", status=2).stderr
