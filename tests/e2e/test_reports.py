"""Where a run fails, held to scikit-learn, and its report."""

import json
import random
import re
import shutil
from html.parser import HTMLParser

import pytest
from programs import EXAMPLE, ROOT, fettle, findings_of, read_csv, refusal, write_csv
from sklearn.metrics import accuracy_score, f1_score

MARKUP = '<script>alert(1)</script><img src=x onerror="a">'
HEADER = ["id", "text", "label", "<i>channel</i>", "day", "amount", "comment"]


@pytest.fixture(scope="module")
def run(make_run, tmp_path_factory):
    """Validated on its own training rows, but for one channel whose labels are shuffled."""
    folder = tmp_path_factory.mktemp("data")
    rows = [
        [row["message"] + " SECRET" + MARKUP[:8], row["team"].replace("billing", MARKUP)] for row in read_csv(EXAMPLE)
    ]
    train = write_csv(folder / "train.csv", HEADER[1:3], rows)
    draw, table = random.Random(1), []
    for i, (text, label) in enumerate(rows):
        channel = ["mail", "chat", "<b>fax</b>", ""][i % 4]
        label = draw.choice(rows)[1] if "fax" in channel else label
        comment = f"a PRIVATE remark that is as long as a text, number {i % 3}"
        table.append(
            [
                i,
                text + " and so on" * (i % 7 == 0) * 20,
                label,
                channel,
                f"{i % 3 + 1}/{i % 28 + 1}/2026",
                i / 4,
                comment,
            ]
        )
    validation = write_csv(folder / "held out.csv", HEADER, table)
    settings = {"data.train": train, "data.validation": validation, "data.text": "text", "data.label": "label"}
    run = make_run(settings | {"training.max_steps": 120, "model.max_length": 64}).train()
    run.rows = read_csv(validation)
    return run


def slices(folder, *flags):
    answer = json.loads(fettle("slices", folder, "--json", *flags).stdout)
    return {slicing["by"]: slicing["groups"] for slicing in answer["slices"]}


def test_groups_have_scikit_learns_scores_and_the_worst_comes_first(run):
    found = slices(run.folder)
    assert set(found) == {"length", "cut", *HEADER[3:]}
    assert next(iter(found)) == HEADER[3]
    assert [(group["name"], group["worse"]) for group in found[HEADER[3]]][0] == ("<b>fax</b>", True)
    ids = fettle("tokenize", run.folder / "model", stdin="".join(json.dumps(row["text"]) + "\n" for row in run.rows))
    cut = [len(json.loads(line)) > 64 for line in ids.stdout.splitlines()]

    def belongs(by, name, i):
        row = run.rows[i]
        if by in ("length", "amount"):
            low, high = map(float, name.split(" – "))
            return low <= (len(row["text"]) if by == "length" else float(row["amount"])) <= high
        if by == "cut":
            return cut[i] == (name == "Cut short")
        return f"2026-0{row[by][0]}" == name if by == "day" else (row[by] or "Empty") == name

    predictions = run.predictions
    for by, groups in found.items():
        assert sum(group["rows"] for group in groups) == len(run.rows), by
        assert [group["metrics"]["accuracy"] for group in groups] == sorted(g["metrics"]["accuracy"] for g in groups)
        for group in groups:
            own = [row for row in predictions if belongs(by, group["name"], int(row["row"]))]
            given, said = [row["label"] for row in own], [row["prediction"] for row in own]
            assert group["rows"] == len(own)
            assert group["metrics"]["accuracy"] == pytest.approx(accuracy_score(given, said))
            assert group["metrics"]["f1_macro"] == pytest.approx(f1_score(given, said, average="macro"))
            assert (
                group["intervals"]["accuracy"][0] <= group["metrics"]["accuracy"] <= group["intervals"]["accuracy"][1]
            )
    assert len(slices(run.folder, "--by", "label", "--metric", "f1_macro")["label"]) == 6
    assert re.search(r"^ ! 0\.\d+ \(.*\) +75 rows  <b>fax</b>$", fettle("slices", run.folder).stdout, re.MULTILINE)


def test_what_cannot_be_sliced_is_named(run, tmp_path):
    assert refusal("slices", run.folder, "--by", "dya") == ["slice-column-missing"]
    assert refusal("slices", run.folder, "--metric", "mae") == ["slice-metric-unknown"]
    assert refusal("slices", run.folder, "--test") == ["slice-test-missing"]
    copy = shutil.copytree(run.folder, tmp_path / "run", ignore=shutil.ignore_patterns("model", "checkpoints"))
    config = json.loads((copy / "config.json").read_text())
    moved = write_csv(tmp_path / "sorted.csv", HEADER, [row.values() for row in reversed(run.rows)])
    config["data"]["validation"] = str(moved)
    (copy / "config.json").write_text(json.dumps(config))
    assert set(findings_of("slices", copy)) == {"slice-columns-unknown", "slice-cuts-unknown"}
    assert list(slices(copy)) == ["length"]
    assert refusal("slices", copy, "--by", "day") == ["slice-source-changed"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def test_a_report_stands_alone_and_quotes_texts_only_if_asked(run, tmp_path):
    fettle("report", run.folder)
    fettle("report", run.folder, "--examples", "--out", tmp_path / "examples.html")
    plain, quoting = Page(run.folder / "report.html"), Page(tmp_path / "examples.html")
    low, high = run.summary["intervals"]["accuracy"]
    for page in (plain, quoting):
        assert {"svg", "polyline", "table"} <= page.tags
        assert not page.tags & {"script", "img", "link", "iframe", "i"}
        assert not page.attributes & {"src", "href", "onerror"}
        for part in (
            MARKUP,
            "<b>fax</b>",
            "<i>channel</i>",
            "held out.csv",
            "Learning rate",
            "Confusions",
            "word counts",
        ):
            assert part in page.text
        assert f"{100 * run.summary['metrics']['accuracy']:.1f} %{100 * low:.1f} – {100 * high:.1f} %" in page.text
        assert str(tmp_path.parent) not in page.text
    assert [word in page.text for page in (plain, quoting) for word in ("SECRET", "PRIVATE")] == [
        False,
        False,
        True,
        True,
    ]
    assert refusal("report", run.folder, "--out", tmp_path / "data.csv") == ["report-name-invalid"]
    assert refusal("report", tmp_path) == ["nothing-to-report"]


def test_an_evaluation_and_a_run_of_format_1_have_reports(run, tmp_path):
    table = write_csv(tmp_path / "new.csv", HEADER, [row.values() for row in run.rows[:80]])
    fettle("evaluate", run.folder, table, "--out", tmp_path / "scored")
    assert {"cut", HEADER[3]} <= set(slices(tmp_path / "scored"))
    fettle("report", tmp_path / "scored")
    assert "Scores on 80 rows of new.csv" in Page(tmp_path / "scored/report.html").text
    fettle("report", ROOT / "tests/fixtures/format-1/run", "--out", tmp_path / "old.html")
    assert re.search(r"Accuracy[\d.]+ %[\d.]+ – [\d.]+ %", Page(tmp_path / "old.html").text)
