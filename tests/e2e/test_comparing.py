"""Sweeps through the queue, and comparing their runs."""

import json

import numpy as np
import pytest
from programs import EXAMPLE, Run, fettle, read_csv, refusal, wait_until, write_csv, write_edits


@pytest.fixture(scope="module")
def swept(make_run, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    run = make_run({"training.max_steps": 150, "data.validation": EXAMPLE})
    sweeps = ["--sweep", "training.learning_rate=[3e-3, 1e-5]", "--sweep", "training.seed=1,2"]
    fettle("queue", run.config, *sweeps, env={"XDG_DATA_HOME": str(home)})
    wait_until(lambda: len(list(home.glob("fettle/runs/*/summary.json"))) == 4)
    return [Run(folder, {}) for folder in sorted(path for path in home.glob("fettle/runs/*") if path.is_dir())]


def test_a_sweep_goes_on_by_itself_one_run_at_a_time(swept):
    names = [json.loads((run.folder / "notes.json").read_text())["name"] for run in swept]
    assert names == [f"learning_rate {rate}, seed {seed}" for rate in ("0.003", "1e-05") for seed in (1, 2)]
    times = [event["time"] for run in swept for event in run.events("start") + run.events("end")]
    assert times == sorted(times)


def test_compare_tells_a_real_difference_from_none(swept):
    result = json.loads(fettle("compare", swept[0].folder, *(run.folder for run in swept), "--json").stdout)
    assert list(result["config_differences"]) == ["training.learning_rate", "training.seed"]
    intervals = {(each["run"], each["metric"]): each for each in result["differences"]}
    assert (intervals[1, "accuracy"]["real"], intervals[3, "accuracy"]["real"]) == (False, True)
    for metric in ("accuracy", "f1_macro"):
        expected = swept[2].summary["metrics"][metric] - swept[0].summary["metrics"][metric]
        assert intervals[3, metric]["difference"] == pytest.approx(expected)
    right = [
        np.array([row["label"] == row["prediction"] for row in run.predictions], float) for run in (swept[2], swept[0])
    ]
    error = np.std(right[0] - right[1]) / np.sqrt(len(right[0]))
    assert intervals[3, "accuracy"]["high"] - intervals[3, "accuracy"]["low"] == pytest.approx(
        2 * 1.96 * error, rel=0.15
    )
    losses = [run.summary["metrics"]["loss"] for run in swept[2:]]
    group = next(group for group in result["groups"] if group["runs"] == [3, 4])
    assert group["metrics"]["loss"] == pytest.approx({"mean": np.mean(losses), "deviation": np.std(losses, ddof=1)})


def test_a_handful_of_rows_never_makes_a_difference_real(make_run, tmp_path):
    rows = read_csv(EXAMPLE)[:16]
    write_csv(tmp_path / "few.csv", list(rows[0]), [row.values() for row in rows])
    settings = {"data.validation": tmp_path / "few.csv"}
    runs = [make_run(settings | {"training.max_steps": steps}).train().folder for steps in (1, 150)]
    differences = json.loads(fettle("compare", *runs, "--json").stdout)["differences"]
    assert any(each["low"] > 0 for each in differences)
    assert not any(each["real"] for each in differences)


def test_runs_on_other_rows_get_no_interval(swept, make_run):
    result = json.loads(fettle("compare", swept[0].folder, make_run().train().folder, "--json").stdout)
    assert (result["differences"], [finding["code"] for finding in result["findings"]]) == ([], ["runs-not-comparable"])


def test_a_queued_run_that_is_refused_stays_listed_with_its_cause(make_run, tmp_path):
    home = {"XDG_DATA_HOME": str(tmp_path)}
    assert refusal("queue", make_run().config, "--sweep", "training.seed=1,x", env=home) == ["option-invalid"]
    done = fettle(
        "queue", make_run().config, "--sweep", "model.max_length=9999,64", "--wait", "--json", status=1, env=home
    )
    assert [[finding["code"] for finding in queued["findings"]] for queued in json.loads(done.stdout)["queue"]] == [
        ["max-length-too-large"]
    ]
    assert len(list(tmp_path.glob("fettle/runs/*/model"))) == 1
    assert json.loads(fettle("queue", "--clear", "--json", env=home).stdout)["queue"] == []


def compared(*runs):
    result = json.loads(fettle("compare", *(run.folder for run in runs), "--json").stdout)
    return result | {"by_metric": {each["metric"]: each for each in result["differences"]}}


def test_a_sweep_over_seeds_has_one_split_and_its_devices_stay_automatic(make_run, tmp_path):
    config = make_run({"hardware.devices": "auto", "training.max_steps": 2}).config
    fettle("queue", config, "--sweep", "training.seed=1,2", "--wait", env={"XDG_DATA_HOME": str(tmp_path)})
    runs = [Run(folder, {}) for folder in sorted(tmp_path.glob("fettle/runs/*"))]
    result = compared(*runs)
    assert list(result["config_differences"]) == ["training.seed"]
    assert (result["by_metric"]["accuracy"]["rows"], result["findings"]) == (30, [])
    assert "devices" not in json.loads((runs[0].folder / "request.json").read_text())["hardware"]
    assert "hardware.devices" in json.loads((runs[0].folder / "origin.json").read_text())["automatic"]


def test_runs_before_and_after_cleaning_are_paired_against_the_newer_labels(make_run, tmp_path):
    settings = {"data.validation": 0.3, "training.max_steps": 60}
    before = make_run(settings).train()
    dropped, relabelled = [row for row in before.predictions if row["label"] == "billing"][:2]
    changes = [(dropped["text"], "billing", None), (relabelled["text"], "billing", "new")]
    edits = write_edits(tmp_path / "edits.json", changes, rename={"product": "goods"})
    after = make_run(settings | {"data.edits": edits}).train()
    assert "classes-not-trained" in [finding["code"] for finding in after.summary["findings"]]

    old = {row["row"]: row["prediction"].replace("product", "goods") for row in before.predictions}
    assert [row["row"] for row in after.predictions] == [row for row in old if row != dropped["row"]]
    old_accuracy = np.mean([old[row["row"]] == row["label"] for row in after.predictions])
    new_accuracy = after.summary["metrics"]["accuracy"]
    for runs, expected in [
        ((before, after), (old_accuracy, new_accuracy)),
        ((after, before), (new_accuracy, old_accuracy)),
    ]:
        result = compared(*runs)
        assert (result["by_metric"]["accuracy"]["from"], result["by_metric"]["accuracy"]["to"]) == pytest.approx(
            expected
        )
        assert [(each["code"], each["args"]["rows"], each["args"]["relabelled"]) for each in result["findings"]] == [
            ("runs-paired", 89, 1)
        ]


@pytest.mark.parametrize("values", [(0.9, 0.2), (3.5, -1.25)], ids=["votes for a lone label", "scores"])
def test_a_comparison_measures_as_the_summary_does(make_run, tmp_path, values):
    rows = [(row["message"], values[row["team"] < "d"]) for row in read_csv(EXAMPLE)]
    task = "multi_label" if values[0] < 1 else "regression"
    settings = {"data.train": write_csv(tmp_path / "rows.csv", ["text", "label"], rows), "data.task": task}
    runs = [make_run(settings | {"training.max_steps": steps}).train() for steps in (1, 60)]
    by_metric = compared(*runs)["by_metric"]
    assert len(by_metric) >= 2
    for metric, interval in by_metric.items():
        assert [interval["from"], interval["to"]] == pytest.approx([run.summary["metrics"][metric] for run in runs])
