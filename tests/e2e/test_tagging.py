"""A tagger's losses, spans and scores equal those of transformers and seqeval, also for texts that are cut up."""

import json
import random
import re

import pytest
import torch
import transformers
from programs import ROOT, fettle, findings_of, json_lines, read_csv, refusal, write_csv
from reference import FAMILIES, ROWS, load_model, train_reference
from safetensors.torch import load_file
from seqeval import metrics as seqeval
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

TAGGER = transformers.AutoModelForTokenClassification
# Not the order that Fettle would choose, so a kept head must keep it.
TAGS = ["B-thing", "B-day", "O", "I-day", "I-thing"]
PHRASES = {
    "credit card": "thing",
    "parcel": "thing",
    "gift card number": "thing",
    "monday": "day",
    "last friday": "day",
}
PLAIN = ["i", "my", "the", "was", "is", "on", "not", "and", "it", "zzq", ",", "."]
EXACT = {"model.dropout": 0, "training.shuffle": False, "training.batch_size": 8, "training.max_steps": 6}


def sentence(generator, phrases=6):
    """(word, tag) pairs."""
    words = []
    for _ in range(generator.randint(1, phrases)):
        words += [(generator.choice(PLAIN), "O") for _ in range(generator.randint(0, 3))]
        phrase, kind = generator.choice(list(PHRASES.items()))
        words += [(word, f"{'I' if i else 'B'}-{kind}") for i, word in enumerate(phrase.split())]
    return words


SENTENCES = [sentence(random.Random(seed)) for seed in range(33)]
TEXTS = [" ".join(word for word, _ in words) for words in SENTENCES]


def write_conll(path, sentences):
    path.write_text("".join("".join(f"{word}\t{tag}\n" for word, tag in words) + "\n" for words in sentences))
    return path


def piece_tokenizer():
    """Words of more than two letters are spelt out, unless they are among a few."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    specials = ["[CLS]", "[PAD]", "[SEP]", "[UNK]"]
    tokens = [
        *specials,
        *letters,
        *(f"##{c}" for c in letters),
        *",.",
        "my",
        "the",
        "card",
        "cred",
        "mon",
        "fri",
        "par",
    ]
    tokenizer = Tokenizer(models.WordPiece({token: i for i, token in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    tokenizer.add_special_tokens(specials)
    return tokenizer


def save_tagger(folder, family="bert", tags=TAGS, blind=False):
    """A blind one sees neither positions nor other tokens, so cutting a text cannot change its answers."""
    tokenizer = piece_tokenizer()
    settings = {"vocab_size": tokenizer.get_vocab_size(), "max_position_embeddings": 322, "pad_token_id": 1}
    torch.manual_seed(0)
    model = TAGGER.from_config(
        transformers.AutoConfig.for_model(family, **settings, **FAMILIES[family], id2label=dict(enumerate(tags)))
    )
    with torch.no_grad():
        for name, parameter in model.named_parameters():
            parameter += 0.1 * torch.randn_like(parameter)
            if blind and re.search("position|attention.output.dense", name):
                parameter.zero_()
    model.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


def reference_curves(folder, settings, sentences=SENTENCES, **loss_options):
    """Each word's first token is labelled, as in the examples of transformers."""
    tokenizer = piece_tokenizer()

    def loss_of(logits, sentences):
        labels = torch.full(logits.shape[:2], -100)
        for row, words in enumerate(sentences):
            encoding = tokenizer.encode([word for word, _ in words], is_pretokenized=True)
            for word, (_, tag) in enumerate(words):
                labels[row, encoding.word_to_tokens(word)[0]] = TAGS.index(tag)
        return torch.nn.functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), **loss_options)

    settings = {"training.learning_rate": 3e-3} | settings
    texts = [" ".join(word for word, _ in words) for words in sentences]
    return train_reference(folder, texts, sentences, settings, loss_of, load_model(folder, TAGGER))


def predict(model, texts):
    lines = "".join(json.dumps(text) + "\n" for text in texts)
    return [line["prediction"] for line in json_lines(fettle("predict", model, "-", stdin=lines).stdout)]


def places(entities, label="label"):
    return [(entity["start"], entity["end"], entity[label]) for entity in entities]


def assert_equal_to_pipeline(folder, texts):
    pipeline = transformers.pipeline("token-classification", str(folder), aggregation_strategy="first", device="cpu")
    found = predict(folder, texts)
    assert sum(map(len, found)) >= len(texts) / 4
    for text, ours, theirs in zip(texts, found, pipeline(texts), strict=True):
        assert places(ours) == places(theirs, "entity_group"), text
        assert [entity["score"] for entity in ours] == pytest.approx([entity["score"] for entity in theirs], abs=1e-4)
        assert [entity["text"] for entity in ours] == [text[start:end] for start, end, _ in places(ours)]


def tags_of(text, entities):
    tags = []
    for word in re.finditer(r"\S+", text):
        own = [entity for entity in entities if entity["start"] <= word.start() < entity["end"]]
        tags.append(f"{'B' if own[0]['start'] == word.start() else 'I'}-{own[0]['label']}" if own else "O")
    return tags


@pytest.fixture(scope="module")
def conll(tmp_path_factory):
    return write_conll(tmp_path_factory.mktemp("data") / "train.conll", SENTENCES)


@pytest.fixture(scope="module")
def tagger(tmp_path_factory):
    return save_tagger(tmp_path_factory.mktemp("tagger"))


@pytest.fixture(scope="module")
def half_trained(make_run, tagger, conll):
    """It still makes mistakes."""
    held = write_conll(conll.with_name("held.conll"), [sentence(random.Random(seed)) for seed in range(100, 160)])
    files = {"data.train": conll, "data.validation": held, "data.test": held}
    return make_run({"model.name": tagger, "training.max_steps": 24} | files).train()


@pytest.mark.parametrize(
    "family",
    [name if name in ("longformer", "modernbert") else pytest.param(name, marks=pytest.mark.slow) for name in FAMILIES],
)
def test_every_family_follows_transformers(family, make_run, conll, tmp_path):
    folder = save_tagger(tmp_path / "model", family)
    run = make_run(EXACT | {"model.name": folder, "data.train": conll, "data.validation": 0}).train()
    losses, norms = reference_curves(folder, EXACT)
    assert run.curve("loss") == pytest.approx(losses, abs=1e-4)
    assert run.curve("grad_norm") == pytest.approx(norms, rel=1e-3)
    assert load_model(run.folder / "model", TAGGER).config.id2label == dict(enumerate(TAGS))


def test_shards_static_shapes_weights_and_a_resume_change_nothing(make_run, tagger, conll):
    settings = EXACT | {"model.name": tagger, "data.train": conll, "data.validation": 0}
    settings |= {"training.class_weights": {"day": 3}, "training.label_smoothing": 0.1}
    settings |= {"hardware.devices": ["cpu", "cpu"], "hardware.sharding": "zero3", "hardware.micro_batch_tokens": 200}
    weights = torch.tensor([3.0 if tag.endswith("day") else 1.0 for tag in TAGS])
    losses, norms = reference_curves(tagger, settings, weight=weights, label_smoothing=0.1)
    sharded = make_run(settings)
    fettle(*sharded.command, "--stop-at", 0.5, status=3)
    assert len(sharded.curve("loss")) == 3
    static = make_run(
        settings | {"hardware.devices": ["cpu"], "hardware.sharding": "none", "hardware.cuda_graphs": True}
    )
    for run in (sharded.resume(), static.train()):
        assert run.curve("loss") == pytest.approx(losses, abs=1e-4)
        assert run.curve("grad_norm") == pytest.approx(norms, rel=1e-3)


def test_the_plan_counts_types_and_rows_and_not_tags_and_windows(make_run, tagger, conll):
    config = make_run({"model.name": tagger, "data.train": conll, "data.validation": 0, "model.max_length": 12}).config
    plan = json.loads(fettle("check", config, "--json").stdout)["plan"]
    shown = fettle("check", config).stdout
    assert plan["train_examples"] > plan["train_rows"]
    assert f"{plan['train_rows']} training and 0 validation rows" in shown
    assert f"token_classification, entity types: {len(plan['labels'])}" in shown


def test_automatic_epochs_give_about_1200_steps(make_run, tagger, tmp_path):
    conll = write_conll(tmp_path / "many.conll", SENTENCES * 8)
    config = make_run({"model.name": tagger, "data.train": conll, "training.batch_size": 1}).config
    checked = json.loads(fettle("check", config, "--json").stdout)
    steps = checked["plan"]["train_examples"]
    assert 0 <= checked["config"]["training"]["epochs"] * steps - 1200 < steps


def test_a_files_own_words_are_trained_and_scored_whole(make_run, tagger, tmp_path):
    sentences = [[(word.replace("a", "a.", 1), tag) for word, tag in words] for words in SENTENCES]
    table = write_conll(tmp_path / "dotted.conll", sentences)
    run = make_run(EXACT | {"model.name": tagger, "data.train": table, "data.validation": table}).train()
    assert run.curve("loss") == pytest.approx(reference_curves(tagger, EXACT, sentences)[0], abs=1e-4)
    found = [(f" {row['text']} ", own) for row in run.predictions for own in json.loads(row["prediction"])]
    assert found
    assert all(text[own["start"]] == text[own["end"] + 1] == " " for text, own in found)


def test_an_adapter_gives_the_logits_of_the_merged_model(make_run, tagger, conll):
    import peft

    run = make_run(EXACT | {"model.name": tagger, "data.train": conll, "model.lora.rank": 2}).train()
    ids = torch.tensor([piece_tokenizer().encode(TEXTS[0]).ids])
    before = load_model(tagger, TAGGER)(ids).logits
    merged = load_model(run.folder / "model", TAGGER)(ids).logits
    adapted = peft.PeftModel.from_pretrained(load_model(tagger, TAGGER), run.folder / "adapter")(ids).logits
    assert torch.allclose(merged, adapted, atol=1e-4)
    assert not torch.allclose(merged, before, atol=1e-2)


def test_the_pipeline_finds_the_same_spans_with_the_saved_model(half_trained):
    odd = ["My 😀 parcel,\r\non MONDAY.\r\r\n the cr\u00e9dit card", "  parcel 東京 monday  ", "", " \n"]
    assert_equal_to_pipeline(half_trained.folder / "model", TEXTS + odd[:2])
    assert predict(half_trained.folder, odd[2:]) == [[], []]


def test_scores_equal_those_of_seqeval(half_trained, conll):
    rows = half_trained.predictions
    given, said = ([tags_of(row["text"], json.loads(row[key])) for row in rows] for key in ("label", "prediction"))
    report = seqeval.classification_report(given, said, output_dict=True, zero_division=0)
    scored = json.loads(fettle("evaluate", half_trained.folder, conll.with_name("held.conll"), "--json").stdout)
    summary = half_trained.summary
    assert 0.05 < report["micro avg"]["f1-score"] < 0.95
    for ours, theirs in [("f1", "f1-score"), ("precision", "precision"), ("recall", "recall")]:
        for metrics in (summary["metrics"], summary["test_metrics"], scored["metrics"]):
            assert metrics[ours] == pytest.approx(report["micro avg"][theirs])
        assert scored["intervals"][ours][0] < scored["metrics"][ours] < scored["intervals"][ours][1]
        for label in scored["labels"] + summary["label_scores"]:
            assert label[ours] == pytest.approx(report[label["name"]][theirs])
            assert label["entities"] == report[label["name"]]["support"]
    assert [event for event in half_trained.events("eval") if event["best"]][-1]["metrics"] == pytest.approx(
        summary["metrics"]
    )
    assert summary["baselines"]["known_phrases"]["metrics"]["f1"] == 1

    kinds = dict.fromkeys(["missed", "spurious", "wrong_type", "wrong_boundary"], 0)
    for row in rows:
        right, found = (places(json.loads(row[key])) for key in ("label", "prediction"))
        for start, end, _ in set(right) - set(found):
            touching = [(a, b) for a, b, _ in found if a < end and start < b]
            kinds["wrong_type" if touching == [(start, end)] else "wrong_boundary" if touching else "missed"] += 1
        kinds["spurious"] += sum(not any(a < end and start < b for a, b, _ in right) for start, end, _ in found)
    assert summary["mistakes"] == kinds


def test_windows_lose_nothing(make_run, tmp_path):
    folder = save_tagger(tmp_path / "model", blind=True)
    long = [sentence(random.Random(seed), 14) for seed in range(12)] + [[("x" * 40, "B-day"), ("a", "I-day")]]
    table = write_conll(tmp_path / "long.conll", long)
    settings = {"model.name": folder, "data.train": table, "data.validation": table, "training.learning_rate": 0}
    settings |= {"training.max_steps": 1, "training.batch_size": 1000, "model.dropout": 0}
    whole = make_run(settings).train()
    texts = [row["text"] for row in whole.predictions]
    for length in (4, 13):
        cut = make_run(settings | {"model.max_length": length}).train()
        assert "texts-in-windows" in findings_of("check", cut.config)
        assert cut.curve("tokens")[0] > whole.curve("tokens")[0]
        assert cut.curve("loss") == pytest.approx(whole.curve("loss"), abs=1e-5)
        assert cut.events("eval")[0]["metrics"] == pytest.approx(whole.summary["metrics"], abs=1e-5)
        expected = [places(json.loads(row["prediction"])) for row in whole.predictions]
        assert [places(json.loads(row["prediction"])) for row in cut.predictions] == expected
    assert [places(entities) for entities in predict(cut.folder, texts)] == expected


def test_a_model_from_elsewhere_may_have_another_scheme(tmp_path):
    folder = save_tagger(tmp_path / "model", tags=["O", "S-x", "B-x", "I-x", "E-x"], blind=True)
    model, tokenizer = load_model(folder, TAGGER), piece_tokenizer()
    # Each tag's row of the head is the hidden state of its letter, which therefore gets that tag.
    ids = torch.tensor([tokenizer.encode("o s b i e").ids])
    model.classifier.weight.data = torch.nn.functional.normalize(model.bert(ids).last_hidden_state[0, 1:-1]).detach()
    model.classifier.bias.data.zero_()
    model.save_pretrained(folder)
    text = "s s b i e i e o i"
    assert [place[:2] for place in places(predict(folder, [text])[0])] == [(0, 1), (2, 3), (4, 9), (10, 13), (16, 17)]


def test_words_part_at_punctuation_and_in_scripts_without_spaces(make_run, tmp_path):
    folder = save_tagger(tmp_path / "model")
    pieces = ["<unk>", "▁", "▁2001,", "▁paris", "s", ",", "(", ")", "東", "京", "に", "<s>"]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=0))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", len(pieces) - 1)])
    tokenizer.save(str(folder / "tokenizer.json"))
    marked = ["[paris], [2001], paris", "([東京]に)", "[paris]s"]
    lines = []
    for text in marked:
        spans = [[m.start() - 2 * i, m.end() - 2 * i - 2, "x"] for i, m in enumerate(re.finditer(r"\[.*?\]", text))]
        lines.append(json.dumps({"text": re.sub(r"[][]", "", text), "label": spans}) + "\n")
    (tmp_path / "rows.jsonl").write_text("".join(lines))
    run = make_run({"model.name": folder, "data.train": tmp_path / "rows.jsonl", "data.validation": 0})
    assert findings_of("check", run.config)["entities-within-words"]["lines"] == [3]


def test_files_are_predicted_with_their_columns(half_trained, tmp_path):
    texts = ["the parcel\r\non monday", "😀 my credit card"]
    expected = [places(entities) for entities in predict(half_trained.folder, texts)]
    table = write_csv(tmp_path / "new.csv", ["id", "text"], enumerate(texts))
    fettle("predict", half_trained.folder, table, "--keep-columns", "--out", tmp_path / "out.csv")
    rows = read_csv(tmp_path / "out.csv")
    assert list(rows[0])[:4] == ["id", "text", "prediction", "confidence"]
    assert [places(json.loads(row["prediction"])) for row in rows] == expected
    lists = tmp_path / "words.jsonl"
    lists.write_text(json.dumps({"tokens": texts[1].split()}) + "\n")
    assert places(json.loads(fettle("predict", half_trained.folder, lists).stdout)["prediction"]) == expected[1]
    assert places(predict(half_trained.folder, [texts[1].split()])[0]) == expected[1]


def test_folds_comparisons_and_the_report(half_trained, make_run, tmp_path):
    short = make_run(json.loads(half_trained.config.read_text()) | {"model.max_length": 16, "training.max_steps": 1})
    folds = json.loads(fettle("cross-validate", short.config, "--folds", 2, "--out", tmp_path / "cv", "--json").stdout)
    assert folds["rows"] == len(SENTENCES)
    assert sorted(row["text"] for row in read_csv(tmp_path / "cv/predictions.csv")) == sorted(TEXTS)
    compared = json.loads(fettle("compare", short.train().folder, half_trained.folder, "--json").stdout)
    change = half_trained.summary["metrics"]["f1"] - short.summary["metrics"]["f1"]
    assert {own["metric"]: own["difference"] for own in compared["differences"]}["f1"] == pytest.approx(change)
    fettle("report", half_trained.folder, "--examples", "--out", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert re.search(rf"Wrong boundary</t.><td[^>]*>{half_trained.summary['mistakes']['wrong_boundary']}<", page)
    assert "(thing)" in page


def test_the_audit_puts_a_missing_and_a_retyped_entity_first(make_run, tagger, tmp_path):
    sentences = [sentence(random.Random(seed)) for seed in range(120)]
    sentences[7] = [("the", "O"), ("parcel", "O"), ("on", "O"), ("monday", "B-day")]
    sentences[50] = [("my", "O"), ("credit", "B-day"), ("card", "I-day")]
    table = write_conll(tmp_path / "noisy.conll", sentences)
    run = make_run({"model.name": tagger, "data.train": table, "model.max_length": 40})
    audited = json.loads(fettle("audit", run.config, "--json").stdout)
    assert audited["rows"] == len(sentences)
    assert {suspect["row"]: places(suspect["suggested"]) for suspect in audited["suspects"][:2]} == {
        7: [(4, 10, "thing"), (14, 20, "day")],
        50: [(3, 14, "thing")],
    }


def test_what_a_tagger_cannot_do_is_said(make_run, half_trained, tiny_bert, conll, tmp_path):
    decoder = make_run({"model.name": ROOT / "tests/fixtures/tiny-llama", "data.train": conll})
    assert refusal("check", decoder.config) == ["tagging-needs-encoder"]
    other = write_conll(tmp_path / "other.conll", [[("paris", "B-city"), ("on", "O"), ("monday", "B-DAY")]] * 3)
    assert refusal("evaluate", half_trained.folder, other) == ["types-not-of-model"]

    # One entity among many words is not learnt in two steps, and it ends inside a word.
    rows = [{"text": row["message"], "label": []} for row in ROWS[:40]] + [{"text": "parcels", "label": [[0, 6, "x"]]}]
    table = tmp_path / "rare.jsonl"
    table.write_text("".join(json.dumps(row) + "\n" for row in rows[::-1]))
    run = make_run({"data.train": table, "data.validation": table, "training.max_steps": 8}).train()
    said = {event["code"] for event in run.events("finding")} | set(findings_of("check", run.config))
    assert {"entities-within-words", "no-entity-predicted"} <= said
    assert load_file(run.folder / "model/model.safetensors")["classifier.weight"].shape == (3, 32)


@pytest.mark.slow
def test_a_published_tagger_gives_the_spans_of_the_pipeline(hub_model, public_data):
    blocks = (public_data / "wnut17/emerging.test.annotated").read_text().strip().split("\n\n")
    texts = [" ".join(line.split("\t")[0] for line in block.split("\n")) for block in blocks[::8]]
    texts += ["Ángela Müller met José in São Paulo 😀 and in\r\nNew York's Central Park (U.S.A.), not 東京."]
    assert_equal_to_pipeline(hub_model("dslim/bert-base-NER", weights=True), texts)
