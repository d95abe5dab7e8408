"""Test files, fettle evaluate and fettle calibrate, held to scikit-learn and SciPy."""

import json
import shutil

import numpy as np
import pytest
from programs import (
    BUILD,
    EXAMPLE,
    ROOT,
    fettle,
    fettle_with_worker,
    findings_of,
    json_lines,
    read_csv,
    refusal,
    write_csv,
)
from scipy import optimize, special, stats
from sklearn import metrics
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

ROWS = [(row["message"], row["team"]) for row in read_csv(EXAMPLE)]
TRAIN, TEST = ROWS[:200], ROWS[200:]
TEAMS = sorted({team for _, team in ROWS})
HEADER = ["message", "team"]
BESIDES, REGIONS, CHANNELS = ["message", "region", "channel"], ["north", "south", "west"], ["mail", "chat", ""]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    return {
        "data.train": write_csv(folder / "a.csv", HEADER, TRAIN),
        "data.test": write_csv(folder / "b.csv", HEADER, TEST),
    }


@pytest.fixture(scope="module")
def tested(make_run, files):
    return make_run(files | {"training.max_steps": 100, "data.validation": 0.3}).train()


def answer(*arguments, **how):
    return json.loads(fettle(*arguments, "--json", **how).stdout)


def by_scikit_learn(given, predicted):
    averaged = {"y_true": given, "y_pred": predicted, "zero_division": 0}
    return {
        "accuracy": metrics.accuracy_score(given, predicted),
        "precision_weighted": metrics.precision_score(average="weighted", **averaged),
        "recall_weighted": metrics.recall_score(average="weighted", **averaged),
    } | {f"f1_{kind}": metrics.f1_score(average=kind, **averaged) for kind in ("weighted", "macro", "micro")}


def columns_of(rows):
    scores = np.array([[float(value) for key, value in row.items() if key.startswith("score:")] for row in rows])
    return [row["label"] for row in rows], [row["prediction"] for row in rows], scores


def calibration_error(scores, given):
    confidence, right = scores.max(1), scores.argmax(1) == given
    bins = np.minimum(10 * confidence, 9).astype(int)
    return sum(abs((confidence - right)[bins == each].sum()) for each in range(10)) / len(given)


def model_copy(run, folder, **changes):
    shutil.copytree(run.folder / "model", folder)
    config = json.loads((folder / "config.json").read_text()) | changes
    (folder / "config.json").write_text(json.dumps({key: value for key, value in config.items() if value is not None}))
    return folder


def test_a_test_file_is_scored_with_intervals_and_baselines(tested):
    summary = tested.summary
    given, predicted, scores = columns_of(read_csv(tested.folder / "test_predictions.csv"))
    assert (summary["test_rows"], given) == (100, [team for _, team in TEST])
    expected = by_scikit_learn(given, predicted) | {"loss": metrics.log_loss(given, scores / scores.sum(1)[:, None])}
    assert summary["test_metrics"] == pytest.approx(expected, abs=1e-5)
    for prefix, rows in (("", 60), ("test_", 100)):
        values, intervals = summary[prefix + "metrics"], summary[prefix + "intervals"]
        wilson = stats.binomtest(round(rows * values["accuracy"]), rows).proportion_ci(method="wilson")
        assert intervals["accuracy"] == pytest.approx(list(wilson))
        assert all(intervals[name][0] <= value <= intervals[name][1] for name, value in values.items())

    held_out = {row["text"] for row in tested.predictions}
    texts, labels = zip(*(row for row in TRAIN if row[0] not in held_out), strict=True)
    commonest, words = summary["test_baselines"].values()
    assert labels.count(commonest["answer"]) == max(map(labels.count, TEAMS))
    assert commonest["metrics"] == pytest.approx(by_scikit_learn(given, [commonest["answer"]] * 100))
    peer = make_pipeline(TfidfVectorizer(), LogisticRegression(C=10)).fit(texts, labels)
    assert words["metrics"]["accuracy"] == pytest.approx(peer.score([text for text, _ in TEST], given), abs=0.08)

    notes = [finding for finding in summary["findings"] if finding["code"] == "few-rows-scored"]
    assert [(note["args"]["rows"], "cross-validate" in note["fix"]) for note in notes] == [(60, True)]
    assert "On 100 test rows" in (tested.folder / "model/README.md").read_text()


def test_a_test_file_chooses_nothing_and_a_failure_on_it_costs_no_model(tested, make_run, files, tmp_path):
    worker = f'[ "$1" = predict ] && exit 9\nexec {BUILD}/bin/fettle-worker "$@"\n'
    other = write_csv(tmp_path / "other.csv", HEADER, [(text, "billing") for text, _ in TEST])
    run = make_run(files | {"training.max_steps": 100, "data.validation": 0.3, "data.test": other})
    summary = answer(*run.command, program=fettle_with_worker(tmp_path, worker))
    assert (summary["status"], summary["findings"][-1]["code"]) == ("completed", "test-not-scored")
    assert "test_metrics" not in summary
    assert run.weights == tested.weights


def test_a_stop_while_the_test_file_is_scored_leaves_a_completed_run(make_run, files, tmp_path):
    run = make_run(files | {"training.max_steps": 1})
    worker = f'[ "$1" = predict ] && touch {run.folder}/stop && exec sleep 600\nexec {BUILD}/bin/fettle-worker "$@"\n'
    summary = answer(*run.command, program=fettle_with_worker(tmp_path, worker))
    assert (summary["status"], summary["findings"][-1]["code"]) == ("completed", "test-stopped")


@pytest.mark.parametrize(
    ("code", "header", "rows", "lines"),
    [
        ("test-label-unseen", HEADER, [*TEST[:3], ("Hello there", "sales")], [5]),
        ("test-label-spelt-otherwise", HEADER, [*TEST[:3], ("Hello there", "Billing")], [5]),
        ("test-unlabelled", ["message"], [(text,) for text, _ in TEST], None),
        ("test-unlabelled", HEADER, [(text, "") for text, _ in TEST], None),
        ("test-columns-missing", ["body", "group"], TEST, None),
        ("test-texts-leak", HEADER, [*TEST[:3], *TRAIN[:2]], [5, 6]),
        ("test-texts-nearly-leak", HEADER, [*TEST[:3], (TRAIN[0][0].upper(), TRAIN[0][1])], [5]),
    ],
)
def test_what_is_wrong_with_a_test_file_is_found_before_training(make_run, files, tmp_path, code, header, rows, lines):
    test = write_csv(tmp_path / "test.csv", header, rows)
    run = make_run(files | {"data.test": test, "data.validation": 0})
    finding = findings_of("check", run.config, status=0 if "leak" in code else 2)[code]
    assert (finding["file"], finding["option"], finding.get("lines")) == (str(test), "data.test", lines)


def test_a_test_file_that_cannot_stand_beside_the_others(make_run, files, tmp_path):
    assert "test-texts-validated" in findings_of(
        "check", make_run(files | {"data.validation": files["data.test"]}).config
    )
    ragged = write_csv(tmp_path / "ragged.csv", HEADER, [(*row, "more") for row in TEST[:1]])
    settings = {"data.test": ragged, "data.skip_ragged": True, "data.header": True, "data.separator": ","}
    assert refusal("check", make_run(files | settings).config) == ["test-empty"]
    lists = write_csv(
        tmp_path / "lists.csv", HEADER, [(text, "a|b" if team < "d" else "c") for text, team in TRAIN[:20]]
    )
    others = write_csv(tmp_path / "others.csv", HEADER, [(text, '["a", "b"]') for text, _ in ROWS])
    settings = {"data.train": lists, "data.test": others, "data.task": "multi_label"}
    assert refusal("check", make_run(settings).config) == ["test-labels-unlike"]


def test_evaluate_scores_as_the_run_did_and_keeps_the_rows(tested, tmp_path):
    # Another order of columns, other names for them, and another case.
    file = write_csv(tmp_path / "new.csv", ["group", "message"], [(team.upper(), text) for text, team in TEST])
    result = answer("evaluate", tested.folder, file, "--out", tmp_path / "out")
    assert (result["rows"], result["matched_by"]) == (100, "name")
    assert [finding["code"] for finding in result["findings"]] == ["column-replaced", "labels-matched-by-name"]
    for field in ("metrics", "intervals", "baselines", "calibration"):
        assert result[field] == tested.summary["test_" + field]
    given, predicted, _ = columns_of(read_csv(tmp_path / "out/predictions.csv"))
    expected = np.transpose(metrics.precision_recall_fscore_support(given, predicted, labels=TEAMS, zero_division=0))
    assert [label["name"] for label in result["labels"]] == TEAMS
    assert np.allclose(
        [[label[key] for key in ("precision", "recall", "f1", "rows")] for label in result["labels"]], expected
    )
    assert refusal("evaluate", tested.folder, file, "--out", tested.folder) == ["evaluation-folder-taken"]


def test_predictions_never_replace_the_data_or_the_results_of_the_run(tested, files):
    for out in (*files.values(), tested.folder / "predictions.csv", tested.folder / "test_predictions.csv"):
        assert refusal("predict", tested.folder, EXAMPLE, "--out", out) == ["output-belongs-to-run"]


def test_names_count_as_in_training_in_a_file_that_lacks_a_class(make_run, tmp_path):
    def numbered(name, rows):
        return write_csv(tmp_path / name, HEADER, [(text, 1 + TEAMS.index(team)) for text, team in rows])

    (tmp_path / "names.txt").write_text("\n".join(TEAMS))
    data = {"data.train": numbered("a.csv", TRAIN), "data.label_names": tmp_path / "names.txt"}
    run = make_run(data | {"training.max_steps": 1}).train()
    some = [row for row in TEST if row[1] != TEAMS[-1]]
    result = answer("evaluate", run.folder, numbered("b.csv", some), "--out", tmp_path / "out")
    assert [row["label"] for row in read_csv(tmp_path / "out/predictions.csv")] == [team for _, team in some]
    assert "label-names-unsure" not in [finding["code"] for finding in result["findings"]]


def test_a_model_from_elsewhere_is_matched_by_number(tested, tmp_path):
    model = model_copy(tested, tmp_path / "model", fettle=None)
    some = [(text, TEAMS.index(team)) for text, team in TEST if team != "account"]  # So the numbers start at 1.
    result = answer("evaluate", model, write_csv(tmp_path / "numbers.csv", ["text", "label"], some))
    rows = [row for row in read_csv(tested.folder / "test_predictions.csv") if row["label"] != "account"]
    assert result["metrics"]["accuracy"] == pytest.approx(metrics.accuracy_score(*columns_of(rows)[:2]))
    said = {finding["code"]: finding["message"] for finding in result["findings"]}
    assert (result["matched_by"], "1 → billing" in said["labels-matched-by-number"]) == ("number", True)
    assert {baseline["fitted_on"] for baseline in result["baselines"].values()} == {"folds"}

    (tmp_path / "names.txt").write_text("\n".join(reversed(TEAMS)))
    file = write_csv(tmp_path / "reversed.csv", ["text", "label"], [(text, 5 - number) for text, number in some])
    named = answer("evaluate", model, file, "--set", f"data.label_names={tmp_path}/names.txt")
    assert (named["matched_by"], named["metrics"]) == ("name", result["metrics"])


@pytest.mark.parametrize(
    ("code", "header", "rows"),
    [
        ("labels-not-of-model", HEADER, [*TEST, ("Hello there", "sales")]),
        ("labels-not-of-model", HEADER, [(text, 1 + TEAMS.index(team)) for text, team in TEST]),
        ("file-unlabelled", ["message"], [(text,) for text, _ in TEST]),
        ("file-unlabelled", ["id", "message"], [(i, text) for i, (text, _) in enumerate(TEST)]),
        ("file-unlabelled", HEADER, [(text, "") for text, _ in TEST]),
        ("file-unlabelled", BESIDES, [(text, REGIONS[i % 3], CHANNELS[i % 2]) for i, (text, _) in enumerate(TEST)]),
        ("file-unlabelled", BESIDES, [(text, REGIONS[i % 3], CHANNELS[i % 7 % 3]) for i, (text, _) in enumerate(TEST)]),
        ("test-unlabelled", HEADER, [(text, -1) for text, _ in TEST]),
    ],
)
def test_evaluate_names_what_is_wrong_with_a_file(tested, tmp_path, code, header, rows):
    assert refusal("evaluate", tested.folder, write_csv(tmp_path / "rows.csv", header, rows)) == [code]


def test_the_temperature_minimises_the_loss_and_is_not_applied(tested):
    labels, _, scores = columns_of(tested.predictions)
    given, logits = np.array([TEAMS.index(label) for label in labels]), np.log(scores)

    def loss(temperature):
        return -special.log_softmax(logits / temperature, 1)[np.arange(len(given)), given].sum()

    fitted = tested.summary["calibration"]
    assert fitted["temperature"] == pytest.approx(optimize.minimize_scalar(loss, bounds=(0.05, 20)).x, rel=0.03)
    assert fitted["error_before"] == pytest.approx(calibration_error(scores, given), abs=1e-5)
    after = calibration_error(special.softmax(logits / fitted["temperature"], 1), given)
    assert fitted["error_after"] == pytest.approx(after, abs=1e-5)
    assert answer("calibrate", tested.folder)["applied"] == {"temperature": None, "thresholds": {}, "cutoff": None}


def test_what_is_applied_travels_with_the_model(tested, make_run, tmp_path):
    run = shutil.copytree(tested.folder, tmp_path / "run")
    # The tiny model gets too few new rows right for any cut-off, so these include those that it was trained on.
    fettle("evaluate", run, EXAMPLE, "--out", tmp_path / "rows")
    given, before, scores = columns_of(read_csv(tmp_path / "rows/predictions.csv"))
    billing = scores[:, TEAMS.index("billing")]
    threshold = np.sort(billing[np.array(before) != "billing"])[-3:-1].mean()  # Two more rows get that label.
    flags = ["--apply", "temperature", "--threshold", f"billing={threshold}", "--accuracy", "0.7"]
    state = answer("calibrate", run, "--on", tmp_path / "rows", *flags)
    moved = shutil.copytree(run / "model", tmp_path / "moved")
    lines = json_lines(fettle("predict", moved, EXAMPLE).stdout)

    tempered = special.softmax(np.log(scores) / state["applied"]["temperature"], 1)
    assert np.allclose([list(line["scores"].values()) for line in lines], tempered, atol=1e-4)
    assert not np.allclose(scores, tempered, atol=1e-3)
    others = np.array(TEAMS)[np.where(np.array(TEAMS) == "billing", 0, scores).argmax(1)]
    assert (
        [line["prediction"] for line in lines] == np.where(billing >= threshold, "billing", others).tolist() != before
    )
    sure = [line["prediction"] == label for line, label in zip(lines, given, strict=True) if not line["unsure"]]
    cutoff = state["calibration"]["cutoff"]
    assert (len(sure) / 300, np.mean(sure)) == pytest.approx((cutoff["coverage"], cutoff["accuracy"]))
    assert 0.7 <= np.mean(sure) < 0.75
    assert 0 < len(sure) < 300

    assert refusal("calibrate", moved, "--accuracy", "0.6") == ["calibration-needs-rows"]
    assert answer("calibrate", moved, "--withdraw", "all")["applied"] == answer("calibrate", tested.folder)["applied"]
    assert refusal("calibrate", run, "--on", tmp_path) == ["calibration-needs-rows"]
    other = make_run({"training.max_steps": 1}).train().folder
    assert refusal("calibrate", other, "--on", tmp_path / "rows") == ["calibration-rows-foreign"]
    assert refusal("calibrate", run, "--accuracy", "0.999") == ["cutoff-unreachable"]
    assert refusal("calibrate", run, "--threshold", "biling=0.3") == ["threshold-label-unknown"]
    assert refusal("calibrate", run, "--apply", "thresholds") == ["thresholds-not-tuned"]
    assert answer("calibrate", run)["applied"] == state["applied"]


def test_a_calibrated_model_from_elsewhere_still_reads_pairs(tested, tmp_path):
    model = model_copy(tested, tmp_path / "model", fettle=None)
    fettle("calibrate", model, "--threshold", "billing=0.3")
    pairs = write_csv(tmp_path / "pairs.csv", ["sentence1", "sentence2"], [(TEST[0][0], text) for text, _ in TEST[1:9]])
    assert len({json.dumps(line) for line in json_lines(fettle("predict", model, pairs).stdout)}) == 8


def test_several_labels(tested, make_run, tmp_path):
    names = ["money", "early", "question"]
    rows = [(text, int(team == "billing"), int(team < "e"), int("?" in text)) for text, team in ROWS]
    train, test = (
        write_csv(tmp_path / name, ["text", *names], part)
        for name, part in (("a.csv", rows[:200]), ("b.csv", rows[200:]))
    )
    run = make_run({"data.train": train, "data.label": names, "training.max_steps": 40}).train()
    train.unlink()
    result = answer("evaluate", run.folder, test, "--out", tmp_path / "out")
    assert "training-data-unavailable" in [finding["code"] for finding in result["findings"]]
    given, scores = np.array([row[1:] for row in rows[200:]]), columns_of(read_csv(tmp_path / "out/predictions.csv"))[2]
    for field, thresholds in (("metrics", 0.5), ("tuned_metrics", list(run.summary["thresholds"].values()))):
        del result[field]["loss"]
        assert result[field] == pytest.approx(by_scikit_learn(given, scores >= np.array(thresholds)))
    assert "These scores use no thresholds" in fettle("evaluate", run.folder, test).stdout
    fettle("report", run.folder)
    tuned = f"With those, the macro F1 is {run.summary['tuned_metrics']['f1_macro']:.3f}"
    assert tuned in (run.folder / "report.html").read_text()
    assert refusal("evaluate", run.folder, test, "--label", "money", "--label", "early") == ["label-count-differs"]

    refitted = answer("calibrate", run.folder, "--on", tmp_path / "out", "--apply", "thresholds")
    assert refitted["metrics"]["f1_macro"] > result["tuned_metrics"]["f1_macro"]
    assert refusal("calibrate", tested.folder, "--on", tmp_path / "out") == ["calibration-rows-foreign"]


def test_scores_without_a_header_are_matched_by_position(tested, make_run, tmp_path):
    rows = [(text, len(text) / 10) for text, _ in ROWS]
    run = make_run({"data.train": write_csv(tmp_path / "a.csv", ["text", "score"], rows[:200])}).train()
    result = answer(
        "evaluate", run.folder, write_csv(tmp_path / "b.csv", rows[200], rows[201:]), "--out", tmp_path / "out"
    )
    given, predicted = [row[1] for row in rows[200:]], columns_of(read_csv(tmp_path / "out/predictions.csv"))[2][:, 0]
    error = metrics.mean_squared_error(given, predicted)
    expected = {"loss": error, "mse": error, "mae": metrics.mean_absolute_error(given, predicted)}
    expected |= {"pearson": stats.pearsonr(given, predicted)[0], "spearman": stats.spearmanr(given, predicted)[0]}
    assert result["metrics"] == pytest.approx(expected, abs=1e-4)
    assert (result["matched_by"], list(result["baselines"])) == ("position", ["mean", "word_counts"])
    assert refusal("calibrate", run.folder) == ["calibration-not-for-task"]


def test_a_chat_model_gets_a_test_file_and_intervals_too(make_run, tmp_path):
    train, test = (
        write_csv(tmp_path / name, ["prompt", "completion"], part)
        for name, part in (("a.csv", TRAIN[:40]), ("b.csv", [*TEST[:20], *TRAIN[:8]]))
    )
    settings = {"model.name": ROOT / "tests/fixtures/tiny-llama", "training.max_steps": 2, "training.samples": 0}
    summary = (
        make_run(settings | {"data.task": "chat", "data.train": train, "data.test": test, "training.answered_rows": 0})
        .train()
        .summary
    )
    assert "test-texts-leak" in [finding["code"] for finding in summary["findings"]]
    values, intervals = summary["test_metrics"], summary["test_intervals"]
    assert (summary["test_rows"], values["perplexity"]) == (28, pytest.approx(np.exp(values["loss"])))
    assert all(intervals[name][0] <= value <= intervals[name][1] for name, value in values.items())
