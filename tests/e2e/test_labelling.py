"""What the labelling loop leaves in an edits file, as the commands read it."""

import hashlib
import json

import pytest
from programs import EXAMPLE, ROOT, fettle, findings_of, read_csv, refusal, write_csv

TICKETS = [(row["message"], row["team"]) for row in read_csv(EXAMPLE)]
OWN, ANSWERED, GUESSED = TICKETS[:30], TICKETS[30:120], TICKETS[120:240]


def write_answers(path, answered, guessed=(), **more):
    def edit(text, label):
        fields = [text.encode(), b"", b""]
        key = hashlib.sha256(b"".join(len(field).to_bytes(8, "little") + field for field in fields)).hexdigest()[:16]
        return {"key": key, "label": label}

    rows = [edit(*row) for row in answered] + [edit(*row) | {"by": "model"} for row in guessed]
    path.write_text(json.dumps({"format": 2, "classes": ["billing", "unused"], "rows": rows} | more))
    return path


def answer(*arguments):
    return json.loads(fettle(*arguments, "--json").stdout)


def texts_of(rows):
    return {row["text"] if isinstance(row, dict) else row[0] for row in rows}


@pytest.fixture
def pooled(tmp_path):
    pool = [(i % 40, text) for i, (text, _) in enumerate(TICKETS[30:])]
    own = [(text, team, i) for i, (text, team) in enumerate(OWN)]
    return {
        "data.train": write_csv(tmp_path / "own.csv", ["message", "team", "customer"], own),
        "data.pool": write_csv(tmp_path / "pool.csv", ["customer", "body"], pool),
        "data.edits": write_answers(tmp_path / "edits.json", ANSWERED, GUESSED),
        "data.label": "team",
        "data.validation": 0.3,
        "training.max_steps": 2,
    }


def test_answers_for_the_pool_are_trained_on_and_guesses_are_never_held_out(pooled, make_run, tmp_path):
    run = make_run(pooled | {"data.test": write_csv(tmp_path / "test.csv", ["message", "team"], TICKETS[280:])}).train()
    held = run.predictions
    assert texts_of(held) <= texts_of(OWN + ANSWERED)
    assert len(texts_of(held) & texts_of(ANSWERED)) > 15
    assert all(TICKETS[int(row["row"])] == (row["text"], row["label"]) for row in held)
    assert run.summary["test_rows"] == 20
    assert "customer" in fettle("slices", run.folder, "--by", "customer").stdout
    note = findings_of("inspect", run.config)["rows-model-labelled"]
    assert (note["args"]["count"], note["file"], note["lines"][0]) == (120, str(pooled["data.pool"]), 92)

    # More answers move no row that was there.
    write_answers(pooled["data.edits"], ANSWERED + TICKETS[240:280], GUESSED)
    assert texts_of(make_run(pooled).train().predictions) - texts_of(TICKETS[240:]) == texts_of(held)


def test_folds_cover_the_answers_and_no_guess(pooled, make_run, tmp_path):
    result = answer("cross-validate", make_run(pooled).config, "--folds", 2, "--out", tmp_path / "folds")
    assert texts_of(read_csv(tmp_path / "folds/predictions.csv")) == texts_of(OWN + ANSWERED)
    assert all(abs(fold["rows"] - 60) <= 3 for fold in result["folds"])


def test_a_guess_in_a_held_out_group_is_left_out(pooled, make_run):
    run = make_run(pooled | {"data.group": "customer"}).train()
    customers = [i if i < 30 else (i - 30) % 40 for i in range(240)]
    held = {customers[int(row["row"])] for row in run.predictions}
    assert texts_of(run.predictions) <= texts_of(OWN + ANSWERED)
    counts = answer("inspect", run.config)["labels"]
    assert sum(label["count"] for label in counts) == sum(customer not in held for customer in customers)


def test_the_audit_and_the_cleaned_copy_have_the_pool(pooled, make_run, tmp_path):
    config = make_run(pooled).config
    assert answer("audit", config)["rows"] == 240
    assert refusal("inspect", config, "--out", pooled["data.pool"]) == ["output-invalid"]
    fettle("inspect", config, "--out", tmp_path / "clean.csv")
    copy = read_csv(tmp_path / "clean.csv")
    assert [(row["message"], row["team"]) for row in copy] == TICKETS[:240]
    assert [row["fettle_origin"] for row in copy] == [""] * 120 + ["model-labelled"] * 120
    again = make_run({"data.train": tmp_path / "clean.csv", "data.validation": 0.5, "training.max_steps": 1}).train()
    assert {row["label"] for row in again.predictions} == {team for _, team in TICKETS}
    assert texts_of(again.predictions) <= texts_of(OWN + ANSWERED)


def test_a_file_with_no_label_column(make_run, tmp_path):
    inbox = {"data.train": ROOT / "resources/example/helpdesk-inbox.csv", "training.max_steps": 1}
    begun = write_answers(tmp_path / "begun.json", [], column="label")
    assert refusal("check", make_run(inbox | {"data.edits": begun}).config) == ["labels-awaited"]

    run = make_run(inbox | {"data.edits": ROOT / "tests/fixtures/edits-2.json"})
    assert findings_of("inspect", run.config)["rows-await-labels"]["args"]["count"] == 105
    # Of five labels, the only one that can be spared is held out.
    assert [row["label"] for row in run.train().predictions] == ["access"]
    assert run.summary["labels"] == ["access", "hardware"]
    fettle("check", run.folder / "config.json")


def test_pools_and_edits_that_are_amiss(pooled, make_run, tmp_path):
    pairs = write_csv(tmp_path / "pairs.csv", ["a", "b", "team"], [(text, text[::-1], team) for text, team in OWN])
    settings = {"data.train": pairs, "data.text": "a", "data.text_pair": "b", "data.pool": pooled["data.pool"]}
    assert refusal("check", make_run(settings).config) == ["pool-lacks-pairs"]

    config = make_run(pooled).config
    with open(pooled["data.pool"], "a") as file:
        file.write("7,late, and broken\n")
    assert findings_of("inspect", config)["pool-rows-too-long"]["lines"] == [272]
    pooled["data.edits"].write_text('{"format": 2, "rows": [{"key": "0", "label": "a", "by": "someone"}]}')
    assert refusal("check", config) == ["edits-invalid"]
