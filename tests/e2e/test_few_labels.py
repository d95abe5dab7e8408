"""The recipe for small data, the cache of vectors, and `fettle suggest`."""

import json
import random
import shutil

import numpy as np
import pytest
from programs import EXAMPLE, ROOT, fettle, findings_of, json_lines, read_csv, refusal, write_csv
from safetensors.numpy import load_file, save_file

TICKETS = [(row["message"], row["team"]) for row in read_csv(EXAMPLE)]
TOPICS = {"billing": "invoice card charged", "delivery": "parcel courier late", "account": "password email login"}
AUTOMATIC = {"training.max_steps": None, "training.learning_rate": None}


def answer(*arguments, **how):
    return json.loads(fettle(*arguments, "--json", **how).stdout)


def topical(count, seed, shares=(1, 1, 1)):
    """Rows whose words give their class away, even to a random model."""
    generator = random.Random(seed)
    labels = generator.choices(list(TOPICS), shares, k=count)
    return [(" ".join(generator.choices([*TOPICS[label].split(), "my"], k=8)), label) for label in labels]


def table(path, rows, header=("text", "label")):
    return write_csv(path, header, rows)


def saved_vectors(path):
    return load_file(path)["vectors"].copy()


@pytest.fixture(scope="module")
def sentence_model(tiny_bert, tmp_path_factory):
    folder = shutil.copytree(tiny_bert, tmp_path_factory.mktemp("sentence") / "model")
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"architectures": ["BertModel"]}))
    modules = [
        {"idx": 0, "name": "0", "path": "", "type": "sentence_transformers.models.Transformer"},
        {"idx": 1, "name": "1", "path": "1_Pooling", "type": "sentence_transformers.models.Pooling"},
    ]
    (folder / "modules.json").write_text(json.dumps(modules))
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text('{"word_embedding_dimension": 32, "pooling_mode_mean_tokens": true}')
    return folder


def test_the_recipe_is_automatic_only_where_nothing_was_set_for_a_random_head(
    make_run, sentence_model, tiny_bert, tmp_path
):
    def recipe(settings):
        return answer("check", make_run({"model.name": sentence_model} | AUTOMATIC | settings).config)["plan"]["recipe"]

    assert recipe({}) == recipe({"training.recipe": "head_first", "training.epochs": 2}) == "head_first"
    for settings in (
        {"training.recipe": "plain"},
        {"training.learning_rate": 1e-4},
        {"training.epochs": 2},
        {"model.lora.rank": 2},
        {"data.task": "multi_label"},
        {"model.name": tiny_bert},
        {"data.train": table(tmp_path / "many.csv", topical(2400, 0))},
    ):
        assert recipe(settings) == "plain", settings
    assert "head_first" in fettle("check", make_run({"model.name": sentence_model} | AUTOMATIC).config).stdout


@pytest.mark.parametrize(
    ("code", "settings"),
    [
        ("recipe-not-with-lora", {"model.lora.rank": 2}),
        ("recipe-needs-classes", {"data.task": "multi_label"}),
        ("recipe-not-for-model", {"model.name": ROOT / "tests/fixtures/tiny-llama"}),
    ],
)
def test_a_recipe_that_cannot_be_followed_is_refused(code, settings, make_run):
    assert refusal("check", make_run({"training.recipe": "head_first"} | settings).config) == [code]


@pytest.mark.parametrize(
    "family", ["bert", "distilbert", *(pytest.param(name, marks=pytest.mark.slow) for name in ("roberta", "mpnet"))]
)
def test_transformers_finds_the_fitted_regression_in_the_saved_model(family, make_run, tmp_path):
    import torch
    from reference import load_model, logits_of, save_tiny_model, tiny_tokenizer
    from sklearn.linear_model import LogisticRegression

    base = save_tiny_model(tmp_path / "base", family)
    # Numbers are no names, so the rows alone decide.
    rows = [(text, f"class {ord(team[0]) % 3}") for text, team in TICKETS[:90]]
    settings = {"model.name": base, "training.recipe": "head_first", "training.max_steps": 1}
    settings |= {"training.learning_rate": 1e-9, "data.train": table(tmp_path / "train.csv", rows[:60])}
    run = make_run(settings | {"data.validation": table(tmp_path / "held.csv", rows[60:])}).train()

    texts = [text for text, _ in rows]
    with torch.no_grad():
        logits = logits_of(load_model(run.folder / "model"), run.folder / "model", texts[60:])
        encoder, tokenizer = load_model(base).base_model, tiny_tokenizer()
        states = [encoder(torch.tensor([tokenizer.encode(text).ids])).last_hidden_state[0] for text in texts]
    assert np.allclose(run.scores, logits.softmax(1), atol=1e-4)

    vectors = np.stack([state[0] if family == "mpnet" else state.mean(0) for state in states]).astype(float)
    vectors -= vectors.mean(1, keepdims=True)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    features = (vectors - vectors[:60].mean(0)) / np.sqrt(vectors[:60].var(0, ddof=1).sum())
    features = np.c_[features, np.ones(len(rows))]
    head = LogisticRegression(C=22, fit_intercept=False, tol=1e-8, max_iter=1000)
    expected = 0.3 * head.fit(features[:60], [label for _, label in rows[:60]]).decision_function(features[60:])
    assert np.abs(logits.numpy() - expected).max() < 0.1 * np.abs(expected).max()


def test_the_recipe_resumes_bit_for_bit_and_its_model_predicts(make_run, sentence_model, tmp_path):
    settings = {"model.name": sentence_model, "data.train": table(tmp_path / "rows.csv", topical(40, 0))} | AUTOMATIC
    whole, broken = make_run(settings).train(), make_run(settings)
    fettle(*broken.command, "--stop-at", 0.5, status=3)
    assert broken.resume().weights == whole.weights
    assert json.loads((whole.folder / "config.json").read_text())["training"]["recipe"] == "head_first"
    new = topical(30, 1)
    lines = json_lines(fettle("predict", whole.folder, table(tmp_path / "new.csv", new)).stdout)
    assert sum(line["prediction"] == label for line, (_, label) in zip(lines, new, strict=True)) >= 27


def test_the_recipe_reuses_the_layer_that_it_gave_a_model(make_run, sentence_model, tmp_path):
    def stage(model, rows, settings):
        run = make_run({"model.name": model, "data.train": table(tmp_path / "rows.csv", rows)} | settings).train()
        return run.folder, json.loads((run.folder / "model/config.json").read_text())["num_hidden_layers"]

    layers = json.loads((sentence_model / "config.json").read_text())["num_hidden_layers"]
    first, first_layers = stage(sentence_model, topical(40, 0), AUTOMATIC)
    plain, _ = stage(first, topical(40, 0), {"training.max_steps": 1, "training.learning_rate": 1e-9})
    # With no training to speak of, only the fitted head can know the new labels.
    unmoved = {"training.recipe": "head_first", "training.max_steps": 1, "training.learning_rate": 1e-9}
    last, last_layers = stage(plain, [(text, label.upper() + "2") for text, label in topical(60, 2)], unmoved)
    assert first_layers == last_layers == layers + 1
    new = topical(30, 1)
    lines = json_lines(fettle("predict", last, table(tmp_path / "new.csv", new)).stdout)
    assert sum(line["prediction"] == label.upper() + "2" for line, (_, label) in zip(lines, new, strict=True)) >= 27


def test_a_cache_that_may_lack_the_sentence_files_is_said(make_run, sentence_model, tmp_path):
    repository, commit = tmp_path / "models--some--model", "a" * 40
    snapshot = shutil.copytree(sentence_model, repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit)

    def is_said(settings=None):
        config = make_run({"model.name": "some/model"} | AUTOMATIC | (settings or {})).config
        offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
        return "recipe-undecided" in findings_of("check", config, env=offline)

    assert not is_said()
    (snapshot / "modules.json").unlink()
    assert is_said()
    assert not is_said({"training.recipe": "plain"})
    (repository / ".no_exist" / commit).mkdir(parents=True)
    (repository / ".no_exist" / commit / "modules.json").touch()
    assert not is_said()


@pytest.mark.parametrize("header", [("text",), ("text", "label")])
def test_a_file_without_labels_is_told_how_to_get_them(header, make_run, tmp_path):
    rows = [(text, "")[: len(header)] for text, _ in TICKETS[:40]]
    config = make_run({"data.train": table(tmp_path / "rows.csv", rows, header)}).config
    (error,) = [each for each in findings_of("check", config, status=2).values() if each["severity"] == "error"]
    assert "fettle suggest" in error["fix"]
    assert "Label texts" in error["fix"]


def test_each_vector_is_computed_once_whichever_file_it_is_in(make_run, tmp_path):
    env, out = {"XDG_CACHE_HOME": str(tmp_path / "cache")}, tmp_path / "vectors.safetensors"

    def vectors(rows):
        config = make_run({"data.train": table(tmp_path / "rows.csv", rows)}).config
        return answer("vectors", config, "--out", out, env=env)["computed"], saved_vectors(out)

    computed, first = vectors(TICKETS[:20] + TICKETS[:5])
    assert computed == 20
    assert np.array_equal(first[20:], first[:5])
    assert np.allclose(np.linalg.norm(first, axis=1), 1)
    computed, second = vectors(TICKETS[29:9:-1])
    assert computed == 10
    assert np.array_equal(second[10:], first[19:9:-1])

    # Neither a changed value nor a file that was cut short is served.
    parts = sorted((tmp_path / "cache/fettle/vectors").iterdir())
    parts[0].write_bytes(parts[0].read_bytes()[:-4] + b"\0\0\0\0")
    parts[1].write_bytes(parts[1].read_bytes()[:100])
    computed, third = vectors(TICKETS[:30])
    assert computed == 30
    assert np.allclose(third[:20], first[:20], atol=1e-6)

    config = make_run({"data.train": tmp_path / "rows.csv"}).config
    assert len(answer("audit", config, env=env)["suspects"]) > 0
    assert len(list((tmp_path / "cache/fettle/vectors").iterdir())) == 1
    answer("vectors", config, "--label=late_parcel", "--label=LABEL_3", "--label=LateParcel", "--out", out, env=env)
    names = saved_vectors(out)
    assert np.array_equal(names[0], names[2])
    assert [bool(name.any()) for name in names] == [True, False, True]


def test_vectors_that_are_refused(make_run, tiny_bert, tmp_path):
    rows = table(tmp_path / "rows.csv", TICKETS[:20])
    config, out = make_run({"data.train": rows}).config, tmp_path / "out"
    assert refusal("vectors", config, "--of", "pool", "--out", out) == ["texts-not-named"]
    assert refusal("vectors", config, "--out", rows) == ["vectors-over-input"]

    # The same texts under other weights are not the same vectors.
    fettle("vectors", config, "--out", out)
    broken = shutil.copytree(tiny_bert, tmp_path / "broken")
    weights = load_file(broken / "model.safetensors")
    weights["bert.embeddings.LayerNorm.bias"] = np.full(32, np.nan, np.float32)
    save_file(weights, broken / "model.safetensors")
    assert refusal("vectors", config, "--set", f"model.name={broken}", "--out", out) == ["vectors-not-finite"]

    many = table(tmp_path / "many.csv", [("my", i % 2) for i in range(500_001)])
    assert refusal("vectors", make_run({"data.train": many}).config, "--out", out) == ["pool-too-large"]


def test_suggestions_are_new_and_favour_what_the_labels_lack(make_run, tmp_path):
    labelled = topical(30, 2, (1, 1, 0))
    fresh = topical(200, 3, (12, 12, 1))
    pool = [f" {text.upper()} " for text, _ in labelled] + [text for text, _ in fresh] * 2 + [" "]
    pool_file = table(tmp_path / "pool.csv", enumerate(pool), ("id", "text"))
    config = make_run({"data.train": table(tmp_path / "rows.csv", labelled), "data.pool": pool_file}).config
    result = answer("suggest", config, "--count", 6)
    assert result == answer("suggest", config, "--count", 6)
    assert all(pool[row["row"]] == row["text"] and 0.5 <= row["confidence"] <= 1 for row in result["rows"])
    assert "account" in {dict(fresh)[row["text"]] for row in result["rows"]}

    everything = answer("suggest", config, "--count", 1000)
    assert sorted(row["text"] for row in everything["rows"]) == sorted(dict(fresh).keys() - dict(labelled).keys())
    assert [finding["code"] for finding in everything["findings"]] == ["pool-runs-short"]
    accuracy = np.mean([row["suggested"] == dict(fresh)[row["text"]] for row in everything["rows"]])
    low, high = everything["estimate"]["interval"]
    assert accuracy > 0.85
    assert low <= accuracy <= high


def test_without_a_pool_the_blank_rows_are_suggested(make_run, tmp_path):
    rows = [(text, team if i % 2 else "") for i, (text, team) in enumerate(TICKETS[:60])]
    config = make_run({"data.train": table(tmp_path / "rows.csv", rows)}).config
    assert sorted(row["row"] for row in answer("suggest", config, "--count", 30)["rows"]) == list(range(0, 60, 2))
    assert "30 rows have a label, and 30 texts have none" in fettle("suggest", config).stdout


def test_with_no_label_at_all_the_first_rows_cover_the_topics(make_run, tmp_path):
    rows = sorted(topical(90, 4), key=lambda row: row[1])
    config = make_run({"data.train": table(tmp_path / "rows.csv", [row[:1] for row in rows], ["text"])}).config
    chosen = answer("suggest", config, "--count", 5)["rows"]
    assert {(rows[row["row"]][1], row["suggested"]) for row in chosen} == {(topic, None) for topic in TOPICS}


def test_nothing_is_guessed_before_there_are_two_classes(make_run, tmp_path):
    texts = ["where is my order", "I was charged twice for it", "my password does not work"]
    for header, rows, labelled in [
        (["id", "text"], list(enumerate(texts)), 0),
        (["text", "label"], [[text, ""] for text in texts], 0),
        (["text", "label"], [[texts[0], "delivery"], [texts[1], ""], [texts[2], ""]], 1),
    ]:
        result = answer("suggest", make_run({"data.train": write_csv(tmp_path / "rows.csv", header, rows)}).config)
        assert sorted(row["text"] for row in result["rows"]) == sorted(texts[labelled:])
        assert {(row["suggested"], row["confidence"]) for row in result["rows"]} == {(None, 0)}


def test_a_pool_of_sentences_is_not_cut_at_its_commas(make_run, tmp_path):
    texts = ["Hello, my parcel is late", "I paid twice, can you refund me?", "Where is it", "It broke, please help"]
    (tmp_path / "pool.txt").write_text("\n".join(texts))
    run = make_run({"data.train": table(tmp_path / "rows.csv", TICKETS[:60]), "data.pool": tmp_path / "pool.txt"})
    assert sorted(row["text"] for row in answer("suggest", run.config)["rows"]) == sorted(texts)
    # Labels after such commas still make a table.
    (tmp_path / "rows.txt").write_text("".join(f"this is text {i}, class {'ab'[i % 2]}\n" for i in range(8)))
    assert len(answer("inspect", tmp_path / "rows.txt")["labels"]) == 2


def test_pools_with_nothing_to_label(make_run, tmp_path):
    rows = table(tmp_path / "rows.csv", TICKETS[:60])

    def config(settings):
        return make_run({"data.train": rows} | settings).config

    assert refusal("suggest", config({})) == ["pool-missing"]
    assert refusal("suggest", config({"data.task": "multi_label"})) == ["suggest-needs-classes"]
    for pool in (rows, table(tmp_path / "again.csv", TICKETS[10:20])):
        result = answer("suggest", config({"data.pool": pool}))
        assert (result["rows"], [finding["code"] for finding in result["findings"]]) == ([], ["pool-all-labelled"])
    labelled = table(tmp_path / "labelled.csv", TICKETS[60:90])
    assert "pool-has-labels" in findings_of("suggest", config({"data.pool": labelled}))
