"""A file to hand over: kept columns in every format, streaming, interruptions, and the words behind a prediction."""

import csv
import datetime
import decimal
import gzip
import json
import math
import signal
import subprocess

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from programs import FETTLE, ROOT, Process, codes, fettle, json_lines, read_csv, refusal, write_csv

ADDED = ["prediction", "confidence", "unsure"]
TEXTS = ["Where is my parcel?", "=1+1", "", ' two\r\nlines, "quoted" <b>&', "naïve 😀"]


@pytest.fixture(scope="module")
def model(make_run):
    return make_run({"training.max_steps": 60}).train().folder


def label(model, source, ending, *flags, status=0):
    out = source.with_name(f"{source.name}-labelled{ending}")
    done = fettle("predict", model, source, "--keep-columns", "--out", out, "--json", *flags, status=status)
    return out, json.loads(done.stdout)


def rows_in(path):
    """The header and the rows, as another program reads them."""
    if path.suffix == ".csv":
        with open(path, newline="", encoding="utf-8") as file:
            return list(csv.reader(file))
    if path.suffix == ".xlsx":
        return [list(row) for row in openpyxl.load_workbook(path).active.values]
    rows = pq.read_table(path).to_pylist() if path.suffix == ".parquet" else json_lines(path.read_text())
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def test_text_cells_stay_as_they_were_in_every_format(model, tmp_path):
    header = ["id", " Sent on ", "message", "prediction"]
    rows = [[f"00{i}", f"0{i + 1}/02/2026", text, "1.50"] for i, text in enumerate(TEXTS)]
    source = write_csv(tmp_path / "new.csv", header, rows)
    plain = json_lines(fettle("predict", model, source).stdout)
    for ending in (".csv", ".jsonl", ".parquet", ".xlsx"):
        out, answer = label(model, source, ending, "--no-formula-guard")
        names, *written = rows_in(out)
        assert names[:7] == [*header, "prediction_2", *ADDED[1:]], ending
        assert [[cell or "" for cell in row[:4]] for row in written] == rows, ending
        for row, line in zip(written, plain, strict=True):
            best = max(line["scores"].values())
            assert (row[4], float(row[5]), str(row[6]).lower()) == (line["prediction"], best, str(best < 0.5).lower())
        assert (answer["rows"], answer["unsure"]) == (5, sum(max(line["scores"].values()) < 0.5 for line in plain))
        assert [finding["code"] for finding in answer["findings"]] == ["column-name-taken"]
    assert openpyxl.load_workbook(out).active["C3"].data_type == "s"

    out, answer = label(model, source, ".csv")
    assert rows_in(out)[2][2] == "'=1+1"
    assert "formulas-guarded" in [finding["code"] for finding in answer["findings"]]
    assert [row["message"] for row in json_lines(fettle("inspect", out, "--rows").stdout)] == TEXTS


def test_typed_cells_keep_their_types(model, tmp_path):
    moment = datetime.datetime(2026, 3, 1, 12, 30, 5)
    columns = {
        "id": pa.array([2**62 + 1, None], pa.int64()),
        "message": ["my parcel is late", "I want a refund"],
        "at": pa.array([moment, None], pa.timestamp("ms")),
        "price": pa.array([decimal.Decimal("1.50"), decimal.Decimal("2.00")]),
        "tags": [["a", "b"], []],
        "open": [True, False],
    }
    pq.write_table(pa.table(columns), tmp_path / "new.parquet")
    written = pq.read_table(label(model, tmp_path / "new.parquet", ".parquet")[0])
    assert written.select(list(columns)).equals(pq.read_table(tmp_path / "new.parquet"))
    assert [str(written.schema.field(name).type) for name in ADDED] == ["string", "double", "bool"]
    book = label(model, tmp_path / "new.parquet", ".xlsx")[0]
    first = [str(2**62 + 1), "my parcel is late", moment, 1.5, '["a","b"]', True]
    assert rows_in(book)[1][:6] == first
    assert rows_in(label(model, book, ".parquet")[0])[1][:6] == first

    lines = [
        '{"id":123456789012345678901234567890,"message":"late","x":1.10,"m":{"a":[null]}',
        '{"message":"a","y":null',
    ]
    (tmp_path / "new.jsonl").write_text("".join(line + "}\n" for line in lines))
    written = label(model, tmp_path / "new.jsonl", ".jsonl")[0].read_text().splitlines()
    assert [line.split(',"prediction":')[0] for line in written] == lines


def test_nothing_of_a_ragged_line_or_an_export_is_lost(model, tmp_path):
    source = tmp_path / "ragged.csv"
    source.write_text(",message\n0,my parcel\n1,late; and, broken\n2\n")
    out, answer = label(model, source, ".csv")
    assert [row[:2] for row in rows_in(out)] == [
        ["", "message"],
        ["0", "my parcel"],
        ["1", "late; and, broken"],
        ["2", ""],
    ]
    assert {finding["code"] for finding in answer["findings"]} == {"rows-too-long", "rows-too-short"}

    export = ROOT / "tests/fixtures/exports/prodigy_choice.jsonl"
    written = json_lines(fettle("predict", model, export, "--keep-columns").stdout)
    for row, given in zip(written, json_lines(export.read_text()), strict=True):
        assert list(row.items())[: len(given)] == list(given.items())


def test_the_trained_column_is_found_in_any_case_and_a_guess_is_said(model, tmp_path):
    rows = [("late", "The agent wrote a much longer note about this customer"), ("refund", "And another one here, too")]
    for name, column, said in (("Message", 0, []), ("Betreff", 1, ["column-replaced"])):
        source, out = write_csv(tmp_path / "new.csv", [name, "Notes"], rows), tmp_path / "out.csv"
        answer = json.loads(fettle("predict", model, source, "--out", out, "--json").stdout)
        assert [row["text"] for row in read_csv(out)] == [row[column] for row in rows]
        assert [finding["code"] for finding in answer["findings"]] == said


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """More than is ever read at once, and far more than a test waits for."""
    path = tmp_path_factory.mktemp("large") / "large.csv.gz"
    rows = "".join(f"{i},my parcel {i} is late and I would like to know where it is\n" for i in range(400_000))
    path.write_bytes(gzip.compress(f"id,message\n{rows}".encode(), 1))
    return path


@pytest.mark.parametrize(
    ("ending", "sent"),
    [(".csv", signal.SIGKILL), (".parquet", signal.SIGINT), (".xlsx", signal.SIGTERM), (".xlsx", signal.SIGHUP)],
)
def test_an_interrupted_prediction_keeps_its_rows(model, large, tmp_path, ending, sent):
    out = tmp_path / f"out{ending}"
    command = ["predict", model, large, "--keep-columns", "--out", out, "--json", "--progress", "json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with Process(["env", "--default-signal=HUP", f"TMPDIR={tmp_path}", FETTLE, *command], **pipes) as process:
        # A chunk has at most a few thousand rows, and the first ones far fewer.
        progress = next(line for line in map(json.loads, process.stderr) if line["done"] > 300)
        process.send_signal(sent)
        printed = process.communicate()[0]
    assert 300_000 < progress["total"] < 500_000
    ids = [int(row[0]) for row in rows_in(out)[1:]]
    assert 0 < len(ids) < 400_000
    assert ids == list(range(len(ids)))
    if sent != signal.SIGKILL:
        answer = json.loads(printed)
        assert (process.returncode, codes(answer), answer["rows"]) == (3, ["prediction-incomplete"], len(ids))
        assert list(tmp_path.iterdir()) == [out]


def test_a_full_disk_leaves_whole_rows_and_a_refusal_leaves_the_older_file(model, large, tmp_path):
    out = tmp_path / "out.csv"
    out.write_text("older")
    assert refusal("predict", model, large, "--text", "absent", "--out", out) == ["column-missing"]
    assert refusal("predict", model, large, "--out", tmp_path / "no/out.csv") == ["file-unwritable"]
    assert out.read_text() == "older"
    done = fettle("predict", model, large, "--out", out, "--json", prefix=["prlimit", "--fsize=300000"], status=1)
    answer = json.loads(done.stdout)
    assert codes(answer) == ["file-unwritable", "prediction-incomplete"]
    assert [int(row["row"]) for row in read_csv(out)] == list(range(answer["rows"]))
    assert out.read_text().endswith("\n")


def test_an_effect_is_what_leaving_the_word_out_does(model, tmp_path):
    words = ["😀", "I", "can't", "find", "my", "parcel"]
    shortened = [" ".join(words[:i] + words[i + 1 :]) for i in range(len(words))]
    lines = [{"text": " ".join(words), "explain": True}, *shortened, {"text": "", "explain": True}]
    printed = fettle("predict", model, "-", stdin="".join(json.dumps(line) + "\n" for line in lines)).stdout
    whole, *without, empty = json_lines(printed)

    def odds(line):
        score = line["scores"][whole["prediction"]]
        return math.log(score / (1 - score))

    expected = {word: odds(whole) - odds(line) for word, line in zip(words, without, strict=True)}
    assert {word["text"]: word["effect"] for word in whole["words"]} == pytest.approx(expected, abs=2e-4)
    assert [word["text"] for word in whole["words"]] == sorted(words, key=lambda word: -abs(expected[word]))
    assert all(" ".join(words)[word["start"] : word["end"]] == word["text"] for word in whole["words"])
    assert (empty["words"], list(without[0])) == ([], ["prediction", "scores"])

    source = write_csv(tmp_path / "new.csv", ["message"], [[" ".join(words)], ["my parcel is late " * 500]])
    rows = read_csv(label(model, source, ".csv", "--explain")[0])
    assert json.loads(rows[0]["words"]) == [word["text"] for word in whole["words"] if word["effect"] > 0][:5]
    decoder = ROOT / "tests/fixtures/tiny-llama"
    assert refusal("predict", decoder, source, "--explain", "--out", tmp_path / "a.csv") == ["explaining-unsupported"]
