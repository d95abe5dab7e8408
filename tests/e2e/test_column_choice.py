"""The header, the texts and the labels are found among other columns, and a close call is a question."""

import random

import pandas as pd
import pytest
from programs import fettle, write_csv
from readings import ROWS, TEAMS, TEXTS, Reading, repeated, with_texts, write_columns

TEAM = repeated(*TEAMS)
TEXT = TEXTS[:ROWS]
ECHOES = [f"They wrote: {text}" for text in TEXT]
PLACES = [f"a talk in hall {row}" for row in range(ROWS)]
BOOKKEEPING = {
    "id": list(range(ROWS)),
    "Unnamed: 0": list(range(ROWS)),
    "ticket": list(range(700, 700 + ROWS)),
    "ref": [f"R_{row * 7919:08x}" for row in range(ROWS)],
    "day": [f"2024-03-{row % 2 + 1:02}" for row in range(ROWS)],
    "posted": [f"Mon Apr 06 22:{row:02}:45 PDT 2009" for row in range(ROWS)],
    "createdAt": [1_700_000_000 + 61 * row for row in range(ROWS)],
    "page": [f"https://shop.example/a/rather/long/address/of/the/support/ticket/{row}" for row in range(ROWS)],
    "contact": repeated("ann@shop.example", "bo@shop.example"),
    "split": repeated("train", "train", "train", "test"),
    "part": repeated("train", "dev"),
    "fold": repeated(0, 1, 2, 3, 4),
    "annotator": repeated(1, 2),
    "total_annotations": repeated(1),
    "is_reviewed": repeated("true", "false"),
    "confidence": repeated(0.5, 0.75, 1, 1),
    "country": repeated("NL"),
    "remark": repeated(""),
}
LOOKALIKES = {
    "source": repeated("mail", "chat"),
    "priority": repeated("low", "high"),
    "user_id": repeated(17, 4, 90, 23, 8),
    "vip": repeated(0, 0, 0, 1),
}


@pytest.fixture
def read(tmp_path):
    return lambda columns, header=True, **settings: Reading(
        write_columns(tmp_path / "rows.csv", columns, header), **settings
    )


def test_bookkeeping_is_neither_text_nor_label(read):
    reading = read(BOOKKEEPING | {"complaint": TEXT, "department": TEAM})
    assert (reading.text, reading.pair, reading.label, reading.questions) == ("complaint", None, "department", [])


@pytest.mark.parametrize(
    ("columns", "label"),
    [
        ({"label": repeated(0, 1, 2), "label_text": TEAM, "priority": repeated("low", "high")}, "label"),
        ({"team": TEAM, "team_number": repeated(7, 8, 9)}, "team"),
        ({"team": TEAM, "user_id": repeated(17, 4, 90, 23, 8)}, "team"),
        ({"predicted_label": repeated("a", "b"), "gold_label": TEAM}, "gold_label"),
        ({"language": repeated("en", "nl")}, "language"),
        ({"reviewer_score": repeated(1, 2, 3), "reviewer": repeated("Ann", "Bo")}, "reviewer_score"),
        ({"hate": repeated(1, 1, 0), "offensive_language": repeated(0, 1)}, ["hate", "offensive_language"]),
        ({"toxic": repeated(1, 1, 0), "rude": repeated(0, 1), "is_reviewed": repeated(0, 1)}, ["toxic", "rude"]),
        ({"toxic": repeated(1, 1, 0), "rude": repeated(0, 1), "threat": repeated(0)}, ["toxic", "rude", "threat"]),
    ],
)
def test_labels_that_need_no_question(columns, label, read):
    reading = read(with_texts(columns))
    assert (reading.label, reading.questions, reading.errors) == (label, [], [])


@pytest.mark.parametrize(
    ("columns", "labels"),
    [
        ({"team": TEAM, "priority": repeated("low", "high")}, ["priority", "team"]),
        ({"team": TEAM, "source": repeated("mail", "chat")}, ["team", "source"]),
        ({"label": TEAM, "corrected_label": repeated("billing", "repair")}, ["label", "corrected_label"]),
        ({"__v": repeated(0, 1), "team": TEAM}, ["team", "__v"]),
        (
            {"is_labeled": repeated(0, 1), "has_attachment": repeated(0, 0, 1, 1), "team": TEAM},
            ["team", "is_labeled", "has_attachment"],
        ),
        ({"category": TEAM, "rating": repeated(1, 2, 3, 4, 5)}, ["category", "rating"]),
        ({"airline": repeated("KLM", "SAS"), "airline_sentiment": TEAM}, ["airline_sentiment", "airline"]),
        ({"team": TEAM, "vip": repeated(0, 1), "new": repeated(0, 0, 0, 1)}, [["vip", "new"], "team"]),
        ({"spam": repeated(0, 0, 1), "is_test": repeated(0, 1)}, ["spam", ["spam", "is_test"]]),
        (
            {"joy": repeated(0, 0, 1), "confidence": repeated(0, 1), "fear": repeated(1, 0, 1, 1)},
            [["joy", "fear"], ["joy", "confidence", "fear"]],
        ),
        ({"tag_1": TEAM, "tag_2": repeated("repair", "", "", "billing")}, [["tag_1", "tag_2"], "tag_1"]),
        (
            {"valence": [row / 7 for row in range(ROWS)], "arousal": [row / 3 for row in range(ROWS)]},
            ["valence", ["valence", "arousal"], "arousal"],
        ),
    ],
)
def test_rival_labels_are_a_question(columns, labels, read):
    assert [answer.label for answer in read(with_texts(columns)).answers("label-column-unsure")] == labels


def test_a_helpdesk_export(read):
    tags = repeated("billing delivery", "delivery", "repair", "billing", "delivery repair")
    others = {"Status": repeated("open", "solved"), "Priority": repeated("low", "normal", "high"), "Group": TEAM}
    reading = read(
        {"Id": range(ROWS), "Subject": repeated("About my lamp", "About my kettle"), "Description": TEXT}
        | others
        | {"Tags": tags}
    )
    assert (reading.text, reading.label, reading.task, reading.labels) == ("Description", "Tags", "multi_label", TEAMS)
    assert "Group" in [answer.label for answer in reading.answers("label-column-unsure")]


@pytest.mark.parametrize(
    "columns",
    [
        {"id": range(ROWS), "date": [f"3/{row % 9 + 1}/2024" for row in range(ROWS)], "text": TEXT},
        {"text": TEXT, "summary": PLACES},
        {"text": TEXT, "label": repeated("")},
        with_texts(BOOKKEEPING),
    ],
)
def test_a_file_without_labels(columns, read):
    assert read(columns).errors == ["labels-absent"]


@pytest.mark.parametrize("name", ["user_id", "agreement", "word_count", "n_sentences", "page"])
def test_an_unlikely_column_is_the_label_only_with_a_warning(name, read):
    reading = read(with_texts({name: repeated(17, 4, 90)}))
    assert [answer.label for answer in reading.answers("label-column-unlikely")] == [name]


@pytest.mark.parametrize("settings", [{}, {"text": "text"}])
def test_an_empty_text_column_is_named(settings, read):
    reading = read({"id": range(ROWS), "text": repeated(""), "label": TEAM}, **settings)
    assert (reading.errors, reading.findings["column-empty"]["args"]) == (["column-empty"], {"column": "text"})


@pytest.mark.parametrize(
    ("columns", "header", "texts"),
    [
        ({"query": TEXT, "passage": ECHOES}, True, [("query", "passage"), ("passage", None), ("query", None)]),
        ({"headline": PLACES, "story": TEXT}, True, [("story", None), ("headline", "story"), ("headline", None)]),
        ({"a": TEXT, "b": repeated("retail"), "c": range(ROWS), "d": PLACES}, False, [(0, None), (0, 3), (3, None)]),
        ({"a": TEXT, "b": PLACES}, False, [(0, 1), (0, None), (1, None)]),
    ],
)
def test_a_second_text_is_a_question(columns, header, texts, read):
    answers = read(columns | {"label": TEAM}, header).answers("text-column-unsure")
    assert [(answer.text, answer.pair) for answer in answers] == texts


@pytest.mark.parametrize(
    ("columns", "header", "texts"),
    [
        ({"premise": TEXT, "hypothesis": ECHOES}, True, ("premise", "hypothesis")),
        ({"a": TEXT, "b": ECHOES}, False, (0, 1)),
        ({"reviewer_text": TEXT}, True, ("reviewer_text", None)),
        ({"title": PLACES, "text": TEXT}, True, ("text", None)),
        ({"description": TEXT, "comment": repeated("", "", "", "ask Ann about it")}, True, ("description", None)),
    ],
)
def test_texts_that_need_no_question(columns, header, texts, read):
    reading = read(columns | {"label": TEAM}, header)
    assert ((reading.text, reading.pair), reading.questions) == (texts, [])


@pytest.mark.parametrize(("index", "columns"), [(True, (1, 2)), (False, (0, 1))])
def test_the_header_that_pandas_makes_up(index, columns, tmp_path):
    pd.DataFrame(zip(TEXT, repeated(0, 1, 2), strict=True)).to_csv(tmp_path / "rows.csv", index=index)
    reading = Reading(tmp_path / "rows.csv")
    assert (reading.rows, (reading.text, reading.label), reading.questions) == (ROWS, columns, [])
    assert reading.as_a_run_stores_it().outcome == reading.outcome


def test_a_header_that_reads_like_a_row(read):
    answers = read({"What went wrong with your order?": TEXT, "Team": TEAM}).answers("header-unsure")
    assert [answer.rows for answer in answers] == [ROWS + 1, ROWS]


def test_one_word_above_a_pile_of_texts(tmp_path):
    def asks(name):
        path = write_columns(tmp_path / "pile.csv", {name: TEXT}, True)
        return "header-unsure" in fettle("inspect", path, "--json", "--set", "data.task=language_modeling").stdout

    assert [asks(name) for name in ("request", "text", "Thanks!", "my parcel is late")] == [True, False, False, False]


def test_a_second_header_row(read):
    columns = {"Respondent ID": ["", *range(ROWS)], "What happened?": ["Open-Ended Response", *TEXT]}
    reading = read(columns | {"Which team?": ["Response", *TEAM]})
    assert (reading.rows, reading.labels, reading.findings["title-skipped"]["lines"]) == (ROWS, TEAMS, [2])


def test_a_label_that_the_sample_misses(tmp_path):
    rows = [(f"my parcel number {row}", "x" * (row % 2), "x" * (row % 3 == 0), "x" * (row == 7)) for row in range(9000)]
    reading = Reading(write_csv(tmp_path / "rows.csv", ["text", *TEAMS], rows))
    assert reading.counts == {"billing": 4500, "delivery": 3000, "repair": 1}


@pytest.mark.parametrize("seed", range(60))
def test_any_layout_reads_the_same_or_asks(seed, tmp_path):
    chance = random.Random(seed)
    text = chance.choice(["text", "Message", "complaint", "Q1"])
    label = chance.choice(["label", "Category", "department", "Q2"])
    names = chance.choice([TEAMS, ["0", "1", "2"], ["Billing and refunds", "Late delivery", "Repair"]])
    others = dict(chance.sample(list(BOOKKEEPING.items()), chance.randrange(6)))
    lookalikes = dict(chance.sample(list(LOOKALIKES.items()), chance.choice([0, 0, 1, 2])))
    columns = [(text, TEXT), (label, chance.sample(repeated(*names), ROWS)), *(others | lookalikes).items()]
    frame = pd.DataFrame(dict(chance.sample(columns, len(columns))))
    path, header = tmp_path / "rows.txt", chance.random() < 0.75
    if header and chance.random() < 0.3:
        frame.to_json(path, orient="records", lines=chance.random() < 0.5)
    else:
        frame.to_csv(path, sep=chance.choice(",;\t|"), header=header, index=header and chance.random() < 0.3)

    reading = Reading(path)
    if not header:
        text, label = frame.columns.get_loc(text), frame.columns.get_loc(label)
    is_right = reading.outcome == (ROWS, text, None, label, "single_label", dict.fromkeys(names, ROWS // 3))
    if header and not lookalikes:
        assert (is_right, reading.questions) == (True, [])
    assert is_right or reading.questions


@pytest.mark.parametrize(
    "file",
    [
        "banking77/train.csv",
        "sst2/train.tsv",
        "ethos/Ethos_Dataset_Binary.csv",
        "ethos/Ethos_Dataset_Multi_Label.csv",
        "goemotions/dev.tsv",
        "imdb/imdb.csv",
        "yelp/yelp.csv",
        "stsb/stsb-en-dev.csv",
        "sms-spam/spam.csv",
        "sms-spam/sms.tsv",
        "emotion-jsonl/test.jsonl",
        "angry-tweets-parquet/test-00000-of-00001.parquet",
        "covid-faq/eval_question_similarity_en.csv",
    ],
)
def test_a_clean_public_file_gets_no_question(file, public_data):
    reading = Reading(public_data / file)
    assert (reading.questions, reading.errors) == ([], [])
