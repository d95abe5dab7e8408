"""Reading entities: the forms that tools write, what is wrong with them, edits, and the cleaned copy."""

import json
import shutil

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from programs import ROOT, fettle, json_lines, write_csv
from readings import Reading, write_json

EXAMPLE = json_lines((ROOT / "resources/example/notes.jsonl").read_text())[:40]
TEXTS = [row["text"] for row in EXAMPLE]
ENTITIES = [[(row["text"][start:end], kind) for start, end, kind in row["spans"]] for row in EXAMPLE]
TYPES = ["date", "order", "person", "place", "product"]
TAGS = ["O", *(f"{mark}-{kind}" for kind in TYPES for mark in "BI")]
ABOUT_CONTENT = {"phrase-untagged", "entity-types-rare"}


def tagged(row):
    """The example's row as words, each with its tag."""
    words, at = [], 0
    for start, end, kind in row["spans"]:
        words += [(word, "O") for word in row["text"][at:start].split()]
        words += [(word, f"{'I' if i else 'B'}-{kind}") for i, word in enumerate(row["text"][start:end].split())]
        at = end
    return words + [(word, "O") for word in row["text"][at:].split()]


SENTENCES = [tagged(row) for row in EXAMPLE]
WORDS = [[word for word, _ in sentence] for sentence in SENTENCES]
TAGGED = [[tag for _, tag in sentence] for sentence in SENTENCES]
NUMBERS = [[TAGS.index(tag) for tag in tags] for tags in TAGGED]
WORD_ROWS = [(number, word, tag) for number, sentence in enumerate(SENTENCES) for word, tag in sentence]


def copied(reading, folder):
    fettle(*reading.command, "--out", folder / "copy.jsonl")
    return json_lines((folder / "copy.jsonl").read_text())


def entities(reading, folder):
    return [[(row["text"][x["start"] : x["end"]], x["label"]) for x in row["spans"]] for row in copied(reading, folder)]


def text_file(folder, text):
    (folder / "rows.txt").write_text(text)
    return folder / "rows.txt"


def conll(folder, line, before=""):
    lines = ["".join(line.format(w, t, n=n) + "\n" for n, (w, t) in enumerate(each, 1)) for each in SENTENCES]
    return text_file(folder, "\n".join(before + each for each in lines))


def lines_of(folder, rows):
    return write_json(folder / "rows.jsonl", list(rows))


def with_spans(make, spell):
    return [make(i, row["text"], [spell(*span, row["text"]) for span in row["spans"]]) for i, row in enumerate(EXAMPLE)]


def studio_value(start, end, kind, text):
    return {"start": start, "end": end, "text": text[start:end], "labels": [kind]}


def studio_task(text, *annotations):
    results = [[{"from_name": "ner", "to_name": "text", "value": x} for x in values] for values in annotations]
    return {"data": {"original": "! " + text, "text": text}, "annotations": [{"result": each} for each in results]}


def workbook(folder):
    book = openpyxl.Workbook()
    book.active.append(["Word", "Tag"])
    for sentence in SENTENCES:
        for word, tag in [*sentence, (None, None)]:
            book.active.append([word, None if tag == "O" else tag])
    book.save(folder / "rows.xlsx")
    return folder / "rows.xlsx"


def parquet(folder):
    features = {"ner_tags": {"feature": {"names": TAGS}}, "pos_tags": {"feature": {"names": ["NN", "VB"]}}}
    parts = [[len(word) % 2 for word in words] for words in WORDS]
    table = pa.table({"tokens": WORDS, "pos_tags": parts, "ner_tags": NUMBERS})
    described = {"huggingface": json.dumps({"info": {"features": features}})}
    pq.write_table(table.replace_schema_metadata(described), folder / "rows.parquet")
    return folder / "rows.parquet"


def csv_of(folder, header, *columns):
    return write_csv(folder / "rows.csv", header, list(zip(*columns, strict=True)))


def triple(start, end, kind, _):
    return [start, end, kind]


def named(start, end, kind, _):
    return {"start": start, "end": end, "label": kind}


def span_for_each_word(sentence):
    text, spans = "", []
    for word, tag in sentence:
        spans.append([len(text), len(text) + len(word), tag])
        text += word + " "
    return {"text": text.strip(), "label": spans}


def counting_words(text, words, tags):
    spans = []
    for i, tag in enumerate(tags):
        if tag.startswith("B"):
            spans.append({"start": i, "type": tag[2:]})
        if tag != "O":
            spans[-1]["end"] = i + 1
    return {"text": text, "tokens": words, "entities": spans}


FORMS = {
    "conll": lambda x: conll(x, "{0}\t{1}"),
    "conll-2003": lambda x: conll(x, "{0} NN I-NP {1}", "-DOCSTART- -X- -X- O\n\n"),
    "conll with comments": lambda x: conll(x, "{0} _ _ {1}", "# id 7\tdomain=en\n"),
    "conll-u plus": lambda x: conll(x, "{n}\t{0}\t{1}\t-\tann", "# text = a b c\n"),
    "conll-u with notes": lambda x: conll(x, "{n}\t{0}\t_\tNOUN\t_\t_\t0\troot\t_\tSpaceAfter=No|name={1}"),
    "none for O": lambda x: text_file(x, conll(x, "{0}\t{1}").read_text().replace("\tO\n", "\tNone\n")),
    "spans labelled with tags": lambda x: lines_of(x, map(span_for_each_word, SENTENCES)),
    "words counted beside a text": lambda x: lines_of(x, map(counting_words, TEXTS, WORDS, TAGGED)),
    "characters counted beside words": lambda x: lines_of(
        x, ({"tokens": row["text"].split(" "), "spans": row["spans"]} for row in EXAMPLE)
    ),
    "bare types": lambda x: text_file(x, conll(x, "{0}\t{1}").read_text().replace("\tB-", "\t").replace("\tI-", "\t")),
    "a word per row": lambda x: write_csv(x / "rows.csv", ["sentence_id", "words", "labels"], WORD_ROWS),
    "the same with no header": lambda x: write_csv(x / "rows.csv", WORD_ROWS[0], WORD_ROWS[1:]),
    "a workbook with blanks for O": workbook,
    "parquet": parquet,
    "lists": lambda x: lines_of(x, ({"tokens": w, "tags": t} for w, t in zip(WORDS, TAGGED, strict=True))),
    "python's lists": lambda x: csv_of(x, ["tokens", "tags"], map(repr, WORDS), map(repr, TAGGED)),
    "numpy's lists": lambda x: csv_of(
        x, ["tokens", "tags"], *([f"[{' '.join(map(repr, row))}]" for row in each] for each in (WORDS, TAGGED))
    ),
    "tags in a text": lambda x: csv_of(x, ["sentence", "word_labels"], map(" ".join, WORDS), map(",".join, TAGGED)),
    "doccano": lambda x: lines_of(
        x, with_spans(lambda i, text, spans: {"id": i, "text": text, "label": spans, "Comments": []}, triple)
    ),
    "doccano with relations": lambda x: lines_of(
        x,
        with_spans(
            lambda i, text, spans: {"id": i, "text": text, "entities": spans, "relations": [], "Comments": []},
            lambda start, end, kind, _: {"id": 1, "label": kind, "start_offset": start, "end_offset": end},
        ),
    ),
    "prodigy": lambda x: lines_of(
        x,
        with_spans(lambda i, text, spans: {"text": text, "spans": spans, "_input_hash": i, "answer": "accept"}, named)
        + [{"text": "Not this one", "_input_hash": -1, "answer": "ignore"}],
    ),
    "spacy's pairs": lambda x: write_json(
        x / "rows.json", with_spans(lambda _, text, spans: [text, {"entities": spans}], triple)
    ),
    "spacy's documents": lambda x: lines_of(
        x,
        with_spans(
            lambda _, text, spans: {"text": text, "ents": spans, "tokens": [{"start": 0, "end": 1, "tag": "X"}]}, named
        ),
    ),
    "spacy 2": lambda x: write_json(
        x / "rows.json",
        [{"paragraphs": [{"sentences": [{"tokens": [{"orth": w, "ner": t} for w, t in s]} for s in SENTENCES]}]}],
    ),
    "python's tuples": lambda x: csv_of(
        x, ["text", "entities"], TEXTS, (repr(list(map(tuple, row["spans"]))) for row in EXAMPLE)
    ),
    "label studio": lambda x: write_json(
        x / "rows.json", with_spans(lambda _, text, spans: studio_task(text, spans), studio_value)
    ),
    "label studio's rows": lambda x: write_json(
        x / "rows.json",
        with_spans(
            lambda i, text, spans: (
                {"text": text, "id": i, "annotator": 1, "annotation_id": i} | ({"label": spans} if spans else {})
            ),
            studio_value,
        ),
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_read_with_no_options(form, tmp_path):
    read = Reading(FORMS[form](tmp_path))
    assert (read.task, read.labels, read.doubts - ABOUT_CONTENT) == ("token_classification", TYPES, set())
    assert entities(read.as_a_run_stores_it(), tmp_path) == ENTITIES
    assert sum(read.counts.values()) == sum(map(len, ENTITIES))


def test_numbered_tags(tmp_path):
    file = lines_of(tmp_path, ({"tokens": w, "ner_tags": n} for w, n in zip(WORDS, NUMBERS, strict=True)))
    guessed = Reading(file)
    assert "1 B-1, 2 I-1" in guessed.findings["tags-numbered"]["message"]
    assert entities(guessed, tmp_path) == [[(x, str(TAGS.index(f"B-{kind}"))) for x, kind in row] for row in ENTITIES]
    assert entities(Reading(file, label_names=str(write_json(tmp_path / "tags.json", TAGS))), tmp_path) == ENTITIES
    assert Reading(file, label_names=str(write_json(tmp_path / "tags.json", TAGS[:-1]))).errors == ["tag-unnamed"]


def test_columns_of_bare_tags_are_a_question(tmp_path):
    def bare(tags, kind):
        return [tag[0] if tag.endswith(kind) else "O" for tag in tags]

    rows = [
        {"tokens": words, "tags_person": bare(tags, "person"), "tags_date": bare(tags, "date")}
        for words, tags in zip(WORDS, TAGGED, strict=True)
    ]
    answers = Reading(lines_of(tmp_path, rows)).answers("label-column-unsure")
    assert [each.labels for each in answers] == [["person"], ["date"], ["date", "person"]]


def test_words_are_found_in_a_text_that_is_named(tmp_path):
    rows = [{"text": x, "tokens": w, "tags": t} for x, w, t in zip(TEXTS, WORDS, TAGGED, strict=True)]
    read = Reading(lines_of(tmp_path, [*rows, rows[0] | {"text": "Something else"}]), text="text")
    assert read.findings["words-not-in-text"]["lines"] == [41]
    assert ([row["text"] for row in copied(read, tmp_path)], entities(read, tmp_path)) == (TEXTS, ENTITIES)


def test_parts_of_speech_and_single_texts(tmp_path):
    words = ["1-2\tIt's", "1\tIt", "2\t's", "3\tlate", "4\tnow", "5\t."]
    parts = ["_", "PRON", "AUX", "ADJ", "ADJ", "PUNCT"]
    sentence = "".join(f"{word}\t_\t{part}" + "\t_" * 6 + "\n" for word, part in zip(words, parts, strict=True))
    assert Reading(text_file(tmp_path, (sentence + "\n") * 4)).counts == {"ADJ": 8, "AUX": 4, "PRON": 4, "PUNCT": 4}
    assert Reading(text_file(tmp_path, "Paris\tB-city\nMonday\tB-day\n\n" * 3)).counts == {"city": 3, "day": 3}
    for row in EXAMPLE[0], {"tokens": WORDS[0], "tags": TAGGED[0]}:
        assert entities(Reading(lines_of(tmp_path, [row])), tmp_path) == ENTITIES[:1]


def test_faulty_spans_are_found_with_their_lines(tmp_path):
    faults = {
        "spans-overlap": [[0, 12, "person"], [4, 12, "place"]],
        "span-outside-text": [[0, 12, "person"], [20, 99, "place"]],
        "span-inside-word": [[1, 12, "person"]],
        "span-outer-spaces": [[0, 13, "person"]],
        "span-text-differs": [{"start": 0, "end": 12, "label": "person", "text": "Charles"}],
        "entities-unreadable": "a person",
        "phrase-untagged": [],
    }
    rows = [{"text": f"Ada Lovelace wrote note {i}", "spans": spans} for i, spans in enumerate(faults.values())]
    rows += [{"text": "We met Marta Novak and Leeds", "spans": [[7, 18, "Person"], [23, 28, "place"]]}]
    file = lines_of(tmp_path, EXAMPLE + rows)
    read = Reading(file)
    assert {code: read.findings[code]["lines"] for code in faults} == {x: [41 + i] for i, x in enumerate(faults)}
    assert read.findings["phrase-types-differ"]["lines"] == [48]
    assert read.findings["entity-types-alike"]["args"]["types"] == ["Person / person"]
    assert read.findings["entity-types-rare"]["args"]["types"] == ["Person"]
    whole = [("Ada Lovelace", "person")]
    assert entities(read, tmp_path)[40:46] == [whole, whole, [("da Lovelace", "person")], whole, whole, []]

    config = {"model": {"name": str(ROOT / "tests/fixtures/tiny-bert")}, "data": {"train": str(file)}}
    checked = json.loads(fettle("check", write_json(tmp_path / "config.json", config), "--json").stdout)
    assert {each["code"] for each in checked["findings"]} >= set(faults)


def test_faulty_tags_are_found_with_the_lines_of_their_words(tmp_path):
    read = Reading(text_file(tmp_path, "# one\nWe\tO\nAda\tB-PER\nmet\tO\nBob\tI-PER\n\nThen\tO\ncame\nAda\tO\n"))
    lines = {code: read.findings[code]["lines"] for code in ("tag-without-start", "tags-empty", "phrase-untagged")}
    assert (lines, read.counts) == ({"tag-without-start": [5], "tags-empty": [8], "phrase-untagged": [9]}, {"PER": 2})

    rows = [{"tokens": words, "tags": tags} for words, tags in zip(WORDS, TAGGED, strict=True)]
    uneven = rows[2] | {"tags": TAGGED[2][1:]}
    read = Reading(lines_of(tmp_path, [*rows, uneven]))
    assert (read.findings["tag-count-differs"]["lines"], entities(read, tmp_path)) == ([41], ENTITIES)
    assert Reading(lines_of(tmp_path, [rows[0], uneven, uneven])).errors == ["entity-rows-unusable"]


def test_words_in_rows_with_no_sentences(tmp_path):
    rows = "word,tag\n" + "Ada,B-PER\nwrote,O\n.,O\n" * 9
    read = Reading(text_file(tmp_path, rows))
    assert (read.rows, "sentences-guessed" in read.findings) == (9, True)
    assert Reading(text_file(tmp_path, rows + ",,O\n")).findings["word-rows-too-long"]["lines"] == [29]


def test_offsets_that_fit_in_two_ways_are_a_question(tmp_path):
    read = Reading(lines_of(tmp_path, [{"text": "🙂我在北京工作", "spans": [[4, 6, "place"]]}, EXAMPLE[0]]))
    assert [entities(each, tmp_path)[0][0][0] for each in read.answers("offsets-unsure")] == ["京工", "北京"]
    quoted = {"text": "🙂我在北京工作", "spans": [{"start": 4, "end": 6, "label": "place", "text": "北京"}]}
    assert (
        Reading(lines_of(tmp_path, [quoted, EXAMPLE[0]])).findings["offsets-converted"]["args"]["counting"] == "utf16"
    )


def test_annotators_of_spans(tmp_path):
    ada, bob = (studio_value(start, start + 3, "person", "Ada met Bob") for start in (0, 8))
    votes = [([ada, bob], [bob, ada]), ([], [ada], [ada]), ([bob], [ada]), ([],), ()]
    read = Reading(write_json(tmp_path / "rows.json", [studio_task("Ada met Bob", *each) for each in votes]))
    assert (read.count("annotators-disagree"), read.count("rows-unannotated")) == (2, 1)
    assert [[name for name, _ in row] for row in entities(read, tmp_path)] == [["Ada", "Bob"], ["Ada"], ["Bob"], []]


def test_the_task_is_chosen_with_its_alternative(tmp_path):
    both = Reading(lines_of(tmp_path, (row | {"intent": "ab"[i % 2]} for i, row in enumerate(EXAMPLE))))
    assert both.task == "single_label"
    assert entities(both.changed(both.findings["entities-unused"]["change"]), tmp_path) == ENTITIES
    assert Reading(conll(tmp_path, "{0}\t{1}"), task="single_label").errors == ["entities-as-labels"]
    tickets = ROOT / "resources/example/tickets.csv"
    assert Reading(tickets, task="token_classification").errors == ["entity-column-absent"]
    unmarked = lines_of(tmp_path, ({"text": text, "spans": []} for text in TEXTS))
    assert Reading(unmarked, task="token_classification").errors == ["entities-absent"]
    ids = lines_of(tmp_path, ({"text": "Ada", "spans": [[0, 3, f"id{i}"]]} for i in range(1001)))
    assert Reading(ids).errors == ["entity-types-too-many"]


def test_other_files_may_have_other_forms_but_no_other_types(tmp_path):
    train = conll(tmp_path, "{0}\t{1}")
    other = lines_of(tmp_path, [*EXAMPLE[:3], {"text": "Rex barks", "spans": [[0, 3, "dog"]]}])
    assert "dog" in Reading(train, validation=str(other)).findings["entity-types-rare"]["args"]["types"]
    assert Reading(train, test=str(other)).findings["entity-type-unseen"]["lines"] == [4]


def test_one_of_a_few_unlike_documents_is_held_out(tmp_path):
    read = Reading(lines_of(tmp_path, EXAMPLE[:2]), validation=0.5)
    assert (read.errors, sum(read.counts.values()) in (2, 3)) == ([], True)


def test_stored_edits_apply_and_a_conll_copy_has_them(tmp_path):
    edits = shutil.copy(ROOT / "tests/fixtures/edits-2-spans.json", tmp_path)
    read = Reading(lines_of(tmp_path, EXAMPLE[:3]), edits=str(edits))
    fettle(*read.command, "--out", tmp_path / "copy.conll")
    first, second, _ = (tmp_path / "copy.conll").read_text().split("\n\n")
    assert first.startswith("Hello\tO\n,\tO\nthis\tO\nis\tO\nMarta\tB-name\nNovak\tO\nfrom\tO\nLeeds\tO\n")
    assert second.endswith("Rotterdam\tB-city\ninstead\tO\n.\tO")


@pytest.mark.parametrize(
    ("file", "rows", "count", "types"),
    [
        ("wnut17/wnut17train.conll", 3394, 1975, 6),
        ("wnut17/emerging.dev.conll", 1009, 836, 6),
        ("wnut17/emerging.test.annotated", 1287, 1079, 6),
        ("multileg-doccano/train.jsonl", 2500, 5353, 11),
        ("multileg-doccano/test.jsonl", 656, 1229, 11),
        ("fashion-prodigy/fashion_brands_training.jsonl", 600, 215, 1),
        ("fashion-prodigy/fashion_brands_eval.jsonl", 500, 238, 1),
        ("skillspan-tokens/train.json", 3500, 1361, 1),
        ("skillspan-tokens/test.json", 3569, 1091, 1),
        ("biographynet-labelstudio/testing_ls_full.json", 2, 13, 3),
    ],
)
def test_public_files(file, rows, count, types, public_data):
    read = Reading(public_data / file)
    assert (read.task, read.errors) == ("token_classification", [])
    assert (read.rows, sum(read.counts.values()), len(read.labels)) == (rows, count, types)
