"""The metrics equal scikit-learn's and SciPy's, and public datasets train from their own files."""

import json
import random

import numpy as np
import pytest
from programs import fettle, findings_of, json_lines, read_csv, write_csv
from scipy import stats
from sklearn import metrics


def classification_metrics(actual, predicted):
    result = {"accuracy": metrics.accuracy_score(actual, predicted)}
    for name in ("precision_weighted", "recall_weighted", "f1_weighted", "f1_macro", "f1_micro"):
        kind, average = name.split("_")
        result[name] = getattr(metrics, f"{kind}_score")(actual, predicted, average=average, zero_division=0)
    return result


def best_f1(actual, scores):
    precision, recall, _ = metrics.precision_recall_curve(actual, scores)
    return (2 * precision * recall / np.maximum(precision + recall, 1e-12)).max()


def assert_metrics_match_predictions(run):
    summary, rows, scores = run.summary, run.predictions, np.array(run.scores)
    assert len(rows) == summary["validation_rows"] == len({row["row"] for row in rows})
    if summary["task"] == "regression":
        # The file has the shortest digits of each fp32 score, and the rest matter where scores hardly differ.
        actual, predicted = [float(row["label"]) for row in rows], scores[:, 0].astype(np.float32).astype(np.float64)
        expected = {
            "mse": metrics.mean_squared_error(actual, predicted),
            "mae": metrics.mean_absolute_error(actual, predicted),
        }
        expected |= {"pearson": stats.pearsonr(actual, predicted)[0], "spearman": stats.spearmanr(actual, predicted)[0]}
    elif summary["task"] == "single_label":
        actual = [row["label"] for row in rows]
        expected = classification_metrics(actual, [row["prediction"] for row in rows])
        expected["loss"] = -np.log(
            scores[range(len(rows)), [summary["labels"].index(label) for label in actual]]
        ).mean()
    else:
        actual, predicted = (
            np.array([[name in json.loads(row[key]) for name in summary["labels"]] for row in rows])
            for key in ("label", "prediction")
        )
        assert (predicted == (scores >= 0.5)).all()
        expected = classification_metrics(actual, predicted)
        chosen = scores >= list(summary["thresholds"].values())
        tuned = classification_metrics(actual, chosen)
        assert {name: summary["tuned_metrics"][name] for name in tuned} == pytest.approx(tuned, abs=1e-6)
        for label in np.flatnonzero(actual.any(0)):
            reached = metrics.f1_score(actual[:, label], chosen[:, label])
            assert reached == pytest.approx(best_f1(actual[:, label], scores[:, label]))
    assert {name: summary["metrics"][name] for name in expected} == pytest.approx(expected, abs=1e-5)


def test_the_example(make_run):
    assert_metrics_match_predictions(make_run({"training.max_steps": 60, "hardware.devices": ["cpu"] * 3}).train())


TOPICS = ["invoice", "parcel", "password", "refund"]


def train_on_topics(make_run, tmp_path, columns, cells_of, task):
    """A fifth of the rows have the labels of other words, so that no metric is perfect. Texts repeat, so scores tie."""
    generator = random.Random(1)

    def draw():
        return [topic for i, topic in enumerate(TOPICS) if generator.random() < 0.55 - 0.12 * i]

    def row():
        topics = draw()
        return [" ".join(["my", *topics]), *cells_of(topics if generator.random() < 0.8 else draw())]

    table = write_csv(tmp_path / "rows.csv", ["text", *columns], [row() for _ in range(400)])
    settings = {"data.train": table, "data.label": columns, "data.task": task, "data.validation": 0.3}
    run = make_run(settings | {"training.max_steps": 80, "training.eval_every": 80}).train()
    assert (run.summary["task"], len(run.summary["labels"])) == (task, len(columns))
    return run


@pytest.mark.parametrize("columns", [TOPICS, [*TOPICS[:2], "never"], TOPICS[:1]], ids=["several", "unused", "lone"])
def test_multi_label_metrics(columns, make_run, tmp_path):
    run = train_on_topics(
        make_run, tmp_path, columns, lambda topics: [int(c in topics) for c in columns], "multi_label"
    )
    assert 0.5 < run.summary["metrics"]["f1_micro"] < 1
    assert_metrics_match_predictions(run)
    actual = np.array([[name in json.loads(row["label"]) for name in run.summary["labels"]] for row in run.predictions])
    loss = metrics.log_loss(actual.ravel(), np.ravel(run.scores))
    assert run.summary["metrics"]["loss"] == pytest.approx(loss, abs=1e-5)


def test_regression_metrics(make_run, tmp_path):
    run = train_on_topics(make_run, tmp_path, ["score"], lambda topics: [0.7 * len(topics) - 1], "regression")
    assert 0.3 < run.summary["metrics"]["pearson"] < 1
    assert_metrics_match_predictions(run)
    assert run.summary["metrics"]["loss"] == pytest.approx(run.summary["metrics"]["mse"])


def test_a_new_regression_starts_from_each_median(make_run, tmp_path):
    rows = [(f"parcel {i}", 1990.5 + i % 3, -40.5 - i % 2) for i in range(30)]
    table = write_csv(tmp_path / "rows.csv", ["text", "year", "cold"], rows)
    settings = {"data.train": table, "data.label": ["year", "cold"], "data.task": "regression", "training.max_steps": 1}
    assert make_run(settings).train().summary["metrics"]["mae"] < 2


@pytest.mark.parametrize(
    ("first", "step", "precision", "expected"),
    [
        (1.5, 1, "bf16", set()),
        (1990.5, 1, "fp32", set()),
        (1990.5, 1, "fp16", {"targets-rounded"}),
        (100.5, 1, "fp16", set()),
        (100.5, 1, "bf16", {"targets-rounded"}),
        (0.5, 500, "bf16", {"targets-too-large"}),
        (70000.5, 1, "fp32", {"targets-too-large"}),
    ],
)
def test_numbers_that_a_model_cannot_reach_or_tell_apart(first, step, precision, expected, make_run, tmp_path):
    table = write_csv(tmp_path / "rows.csv", ["text", "size"], [(f"box {i}", first + i % 5 * step) for i in range(30)])
    run = make_run({"data.train": table, "data.task": "regression", "hardware.precision": precision})
    assert {code for code in findings_of("check", run.config) if code.startswith("targets-")} == expected


@pytest.mark.parametrize(
    ("file", "settings", "rows", "task", "outputs"),
    [
        ("banking77/train.csv", {"data.validation": "banking77/test.csv"}, 10003 + 3080, "single_label", 77),
        ("sst2/dev.tsv", {}, 872, "single_label", 2),
        ("ethos/Ethos_Dataset_Binary.csv", {}, 998, "multi_label", 1),
        ("ethos/Ethos_Dataset_Multi_Label.csv", {}, 433, "multi_label", 8),
        (
            "goemotions/train.tsv",
            {"data.validation": "goemotions/dev.tsv", "data.label_names": "goemotions/emotions.txt"},
            43410 + 5426,
            "multi_label",
            28,
        ),
        ("stsb/stsb-en-train.csv", {"data.validation": "stsb/stsb-en-dev.csv"}, 5749 + 1500, "regression", 1),
        ("yelp/yelp.csv", {}, 1499, "single_label", 5),
        ("imdb/imdb.csv", {}, 2798, "single_label", 2),
        ("sms-spam/spam.csv", {}, 5572, "single_label", 2),
        ("sms-spam/sms.tsv", {}, 5574, "single_label", 2),
        ("babe-xlsx/final_labels_SG1.csv", {}, 1700, "single_label", 3),
    ],
)
def test_a_public_file_trains_with_no_help(file, settings, rows, task, outputs, public_data, make_run):
    paths = {key: public_data / path for key, path in (settings | {"data.train": file}).items()}
    run = make_run(paths | {"training.max_steps": 40, "training.eval_every": 40, "model.max_length": 64}).train()
    summary = run.summary
    assert (summary["train_rows"] + summary["validation_rows"], summary["task"], len(summary["labels"])) == (
        rows,
        task,
        outputs,
    )
    assert_metrics_match_predictions(run)


def test_csv_spectrum(public_data):
    folder = public_data / "csv-spectrum"
    tables = [table for table in folder.glob("csvs*/*.csv") if table.stem != "location_coordinates"]  # Wrong upstream.
    assert len(tables) > 10
    for table in tables:
        expected = json.loads((folder / "json" / f"{table.stem}.json").read_text())
        if b"\r" not in table.read_bytes():  # Upstream's own checkout lost these.
            expected = json.loads(json.dumps(expected).replace("\\r\\n", "\\n"))
        assert json_lines(fettle("inspect", table, "--rows").stdout) == expected, table


@pytest.mark.slow
def test_a_published_model_gets_its_published_score(public_data, hub_model):
    name = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    hub_model(name, weights=True)
    table = public_data / "sst2" / "dev.tsv"
    predicted = [row["prediction"] == "POSITIVE" for row in json_lines(fettle("predict", name, table).stdout)]
    actual = [row["label"] == "1" for row in read_csv(table, delimiter="\t")]
    assert round(100 * metrics.accuracy_score(actual, predicted), 2) == 91.06
