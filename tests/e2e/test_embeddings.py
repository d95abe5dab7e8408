"""Embedding models and rerankers, held to sentence-transformers and pytrec_eval."""

import json
import random
import shutil

import numpy as np
import pytest
from programs import (
    EXAMPLE,
    ROOT,
    codes,
    fettle,
    findings_of,
    json_lines,
    read_csv,
    refusal,
    wait_until,
    write_csv,
)

HELP = ROOT / "resources/example/help.jsonl"
PAIRS = json_lines(HELP.read_text())
ARTICLES = list(dict.fromkeys(pair["positive"] for pair in PAIRS))
DISTINCT = list({pair["positive"]: pair for pair in PAIRS}.values())
PROMPTS = {"query": "order: ", "document": "account: "}
EXACT = {"model.dropout": 0, "training.shuffle": False, "training.warmup": 0, "training.schedule": "constant"}
EXACT |= {"training.weight_decay": 0, "training.max_grad_norm": 0, "training.learning_rate": 1e-3}


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def sentence_model(source, folder, pooling=None, modules=("Transformer", "Pooling", "Normalize"), **settings):
    shutil.copytree(source, folder)
    (folder / "1_Pooling").mkdir()
    paths = [f"{i}_{kind}" if i else "" for i, kind in enumerate(modules)]
    files = {
        "modules.json": [
            {"idx": i, "name": str(i), "path": paths[i], "type": f"sentence_transformers.models.{kind}"}
            for i, kind in enumerate(modules)
        ],
        "1_Pooling/config.json": {"word_embedding_dimension": 32} | (pooling or {"pooling_mode_mean_tokens": True}),
        "sentence_bert_config.json": {"max_seq_length": 24, "do_lower_case": False},
        "config_sentence_transformers.json": {"prompts": PROMPTS} | settings,
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return folder


@pytest.fixture(scope="module")
def embedder(tiny_bert, tmp_path_factory):
    return sentence_model(tiny_bert, tmp_path_factory.mktemp("embedder") / "model")


def write_beir(folder, documents, queries, **splits):
    (folder / "qrels").mkdir(parents=True)
    write_lines(folder / "corpus.jsonl", [{"_id": id_, "title": "", "text": text} for id_, text in documents.items()])
    write_lines(folder / "queries.jsonl", [{"_id": id_, "text": text} for id_, text in queries.items()])
    for name, judgements in splits.items():
        lines = [("query-id", "corpus-id", "score"), *judgements]
        (folder / f"qrels/{name}.tsv").write_text("".join("\t".join(map(str, line)) + "\n" for line in lines))
    return folder


def vectors_of(model, texts, *flags):
    lines = fettle("predict", model, "-", *flags, stdin="".join(json.dumps(text) + "\n" for text in texts)).stdout
    return np.array([line["embedding"] for line in json_lines(lines)])


def reference_curves(model, steps):
    """The loss and the gradient's norm of each step, which is a function that gives that loss."""
    import torch

    optimizer, curves = torch.optim.AdamW(model.eval().parameters(), lr=1e-3, weight_decay=0), []
    for step in steps:
        loss = step()
        loss.backward()
        curves.append((loss.item(), torch.nn.utils.clip_grad_norm_(model.parameters(), 1e9).item()))
        optimizer.step()
        optimizer.zero_grad()
    return np.array(curves).T


def test_training_on_triplets_equals_sentence_transformers(make_run, embedder, tmp_path):
    import sentence_transformers as st
    import transformers
    from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss

    rows = [pair | {"negative": other["positive"]} for pair, other in zip(DISTINCT[:15], DISTINCT[15:], strict=False)]
    settings = {"model.name": embedder, "data.train": write_lines(tmp_path / "rows.jsonl", rows), "data.validation": 0}
    settings |= {"training.batch_size": 5, "training.max_steps": 3, "hardware.micro_batch_tokens": 100}
    run = make_run(settings | EXACT).train()
    assert run.summary["task"] == "embedding"

    model = st.SentenceTransformer(str(embedder))
    loss = MultipleNegativesRankingLoss(model)
    prompts = {"query": PROMPTS["query"], "positive": PROMPTS["document"], "negative": PROMPTS["document"]}

    def step(batch):
        return lambda: loss([model.preprocess([row[key] for row in batch], prompts[key]) for key in prompts], None)

    expected = reference_curves(model, [step(rows[at : at + 5]) for at in (0, 5, 10)])
    np.testing.assert_allclose([run.curve("loss"), run.curve("grad_norm")], expected, rtol=2e-3)

    saved, texts = st.SentenceTransformer(str(run.folder / "model")), ARTICLES[:3]
    assert saved.max_seq_length == 24
    np.testing.assert_allclose(saved.encode_document(texts), model.encode_document(texts), atol=2e-3)
    np.testing.assert_allclose(vectors_of(run.folder, texts, "--role", "query"), saved.encode_query(texts), atol=1e-5)
    assert not transformers.AutoModel.from_pretrained(run.folder / "model", output_loading_info=True)[1]["missing_keys"]


def test_every_pooling_equals_sentence_transformers(tiny_bert, tmp_path):
    import sentence_transformers as st

    modes = ["lasttoken", "weightedmean", "mean_sqrt_len_tokens", "mean", "max", "cls"]
    model = sentence_model(tiny_bert, tmp_path / "model", {"pooling_mode": modes}, ("Transformer", "Pooling"))
    texts = [PAIRS[0]["query"], ARTICLES[0], "a"]
    table, out = write_csv(tmp_path / "texts.csv", ["text"], [[text] for text in texts]), tmp_path / "out.csv"
    assert "prompts-unused" in findings_of("predict", model, table, "--out", out)
    found = [json.loads(row["embedding"]) for row in read_csv(out)]
    np.testing.assert_allclose(found, st.SentenceTransformer(str(model)).encode(texts), atol=2e-5)


def test_a_lora_adapter_loads_on_the_bare_model(make_run, embedder):
    import sentence_transformers as st

    settings = {"model.name": embedder, "data.train": HELP, "data.validation": 0, "model.lora.rank": 2}
    run = make_run(settings | {"training.max_steps": 4, "training.learning_rate": 2e-2, "model.pooling": "cls"}).train()
    merged, adapted = (
        st.SentenceTransformer(str(run.folder / name)).encode(ARTICLES[:2]) for name in ("model", "adapter")
    )
    np.testing.assert_allclose(adapted, merged, atol=1e-5)


@pytest.fixture(scope="module")
def mined(make_run, embedder):
    settings = {"model.name": embedder, "data.train": HELP, "training.hard_negatives": 2, "training.batch_size": 12}
    settings |= {"training.max_steps": 10, "data.validation": 0.25, "data.validation_passages": 28}
    return make_run(settings).train(), settings


def test_workers_micro_batches_and_a_resume_change_nothing(make_run, mined):
    whole, settings = mined
    hardware = {"hardware.devices": ["cpu", "cpu"], "hardware.sharding": "zero3", "hardware.micro_batch_tokens": 150}
    run = make_run(settings | hardware)
    fettle(*run.command, "--stop-at", 0.5, status=3, env={"FETTLE_DEFER_COLLECTIVES": "1"})
    (run.folder / "negatives.json").write_text("{")
    run.resume({"hardware.devices": ["cpu"], "hardware.sharding": "none"})
    assert "negatives-mined-again" in [finding["code"] for finding in run.summary["findings"]]
    for field in ("loss", "grad_norm", "tokens"):
        np.testing.assert_allclose(run.curve(field), whole.curve(field), rtol=2e-3)


def test_a_resume_takes_the_stored_negatives(make_run, embedder, tmp_path):
    settings = {"model.name": embedder, "data.train": write_lines(tmp_path / "rows.jsonl", DISTINCT[:4]), **EXACT}
    settings |= {"data.validation": 0, "training.batch_size": 1, "training.max_steps": 4, "training.hard_negatives": 2}
    run = make_run(settings)
    fettle(*run.command, "--stop-at", 0.25, status=3)
    shutil.copy(ROOT / "tests/fixtures/negatives-1.json", run.folder / "negatives.json")
    # There the third pair has no negative, so it is alone in its step.
    assert [loss == 0 for loss in run.resume().curve("loss")[1:]] == [False, True, False]


def test_mined_negatives_are_the_nearest_wrong_passages(mined, embedder):
    import sentence_transformers as st

    run, _ = mined
    pairs = json.loads((run.folder / "negatives.json").read_text())["pairs"]
    model = st.SentenceTransformer(str(embedder))
    scores = model.encode_query([PAIRS[pair["row"]]["query"] for pair in pairs]) @ model.encode_document(ARTICLES).T
    assert len(pairs) == 72
    assert any(pair["negatives"] for pair in pairs)
    for pair, own in zip(pairs, scores, strict=True):
        right = own[ARTICLES.index(PAIRS[pair["row"]]["positive"])]
        np.testing.assert_allclose(pair["scores"], sorted(own[own <= 0.95 * right], reverse=True)[:2], atol=1e-5)
        named = [ARTICLES.index(PAIRS[int(line) - 1]["positive"]) for line in pair["negatives"]]
        np.testing.assert_allclose(own[named], pair["scores"], atol=1e-5)


def test_a_run_is_set_against_the_untuned_model_and_is_searched(mined):
    run, _ = mined
    summary = run.summary
    assert summary["metrics"] == pytest.approx([e for e in run.events("eval") if e["best"]][-1]["metrics"])
    assert summary["baselines"].keys() == {"bm25", "untuned"}
    assert summary["baselines"]["untuned"]["metrics"]["loss"] != summary["metrics"]["loss"]
    assert {"validation-passages-sampled", "search-texts-truncated"} <= {f["code"] for f in summary["findings"]}

    query = run.predictions[0]["text"]
    stdin = f"{json.dumps(query)}\n[1]\n"
    lines = json_lines(fettle("retrieve", run.folder, run.folder, "--count", 32, stdin=stdin).stdout)
    ready, answer, error = (line for line in lines if line["type"] != "progress")
    assert (ready["passages"], error["findings"][0]["code"]) == (32, "query-invalid")
    scores = {result["id"]: result["score"] for result in answer["results"]}
    for result in json.loads(run.predictions[0]["results"]):
        assert scores[result["id"]] == pytest.approx(result["score"], abs=1e-5)


def test_scores_equal_pytrec_eval(embedder, tmp_path):
    import pytrec_eval
    import sentence_transformers as st

    draw = random.Random(3)
    # Each text stands under two ids, so every score is tied.
    documents = {f"d{i}": ARTICLES[i % 16] for i in range(32)} | {"empty": ""}
    queries = {f"q{i}": pair["query"] for i, pair in enumerate(PAIRS[:30])}
    judged = {q: {d: draw.randint(0, 3) for d in draw.sample(list(documents), draw.randint(1, 16))} for q in queries}
    for grades in judged.values():
        grades[next(iter(grades))] = 1
    judged["q0"]["gone"] = 2
    lines = [(query, document, grade) for query, grades in judged.items() for document, grade in grades.items()]
    folder = write_beir(tmp_path / "beir", documents, queries, train=lines[:3], test=[*lines, ("lost", "d1", 1)])
    result = json.loads(fettle("evaluate", embedder, folder, "--json").stdout)
    found = {finding["code"]: finding for finding in result["findings"]}
    assert found["judged-document-missing"]["lines"] == [len(judged["q0"]) + 1]
    assert found["passages-empty"]["lines"] == [33]
    assert "judged-query-missing" in found

    model, texts = st.SentenceTransformer(str(embedder)), list(dict.fromkeys(documents.values()))
    scores = model.encode_query(list(queries.values())) @ model.encode_document(texts).T
    ranked = {
        query: {id_: float(own[texts.index(text)]) for id_, text in documents.items()}
        for query, own in zip(queries, scores, strict=True)
    }
    rows = pytrec_eval.RelevanceEvaluator(judged, {"ndcg_cut.10", "recall.10", "recip_rank"}).evaluate(ranked).values()
    expected = {
        "ndcg_10": np.mean([row["ndcg_cut_10"] for row in rows]),
        "recall_10": np.mean([row["recall_10"] for row in rows]),
        "mrr_10": np.mean([row["recip_rank"] * (row["recip_rank"] >= 0.1) for row in rows]),
    }
    assert result["rows"] == 30
    for name, value in expected.items():
        assert result["metrics"][name] == pytest.approx(value, abs=1e-6)
        assert result["intervals"][name][0] < value < result["intervals"][name][1]
    again = json.loads(fettle("evaluate", embedder, folder / "qrels/test.tsv", "--json").stdout)
    assert again["metrics"] == result["metrics"]


def test_a_reranker_equals_the_cross_encoder(make_run, tmp_path):
    import sentence_transformers as st
    import torch
    from sentence_transformers.cross_encoder.losses import BinaryCrossEntropyLoss

    settings = {"data.task": "reranking", "data.train": HELP, "training.max_steps": 2, "data.rerank_depth": 5}
    first = make_run(settings | {"data.test": write_lines(tmp_path / "test.jsonl", DISTINCT[:6])}).train()
    assert first.summary["test_rows"] == 6
    assert {len(json.loads(row["results"])) for row in first.predictions} == {5}

    rows = [pair | {"negative": other["positive"]} for pair, other in zip(DISTINCT[:6], DISTINCT[6:], strict=False)]
    settings |= {"model.name": first.folder, "data.train": write_lines(tmp_path / "rows.jsonl", rows)}
    run = make_run(settings | EXACT | {"data.validation": 0, "training.batch_size": 6}).train()
    model = st.CrossEncoder(str(first.folder / "model"))
    loss = BinaryCrossEntropyLoss(model)

    def step(batch):
        queries = [row["query"] for row in batch for _ in range(2)]
        passages = [row[key] for row in batch for key in ("positive", "negative")]
        return lambda: loss([queries, passages], torch.tensor([1.0, 0.0] * 3))

    expected = reference_curves(model, [step(rows[:3]), step(rows[3:])])
    np.testing.assert_allclose([run.curve("loss"), run.curve("grad_norm")], expected, rtol=2e-3)

    saved = st.CrossEncoder(str(run.folder / "model"))
    lines = json_lines(fettle("predict", run.folder, tmp_path / "rows.jsonl").stdout)
    scores = saved.predict([(row["query"], row["positive"]) for row in rows])
    np.testing.assert_allclose([line["prediction"] for line in lines], scores, atol=1e-5)
    answer = json.loads(fettle("retrieve", run.folder, HELP, "gift cards by email", "--json").stdout)
    assert answer["by_words"][0]["text"].startswith("Gift cards")
    best = answer["results"][0]
    expected = saved.predict(("gift cards by email", best["text"]))
    assert 1 / (1 + np.exp(-best["score"])) == pytest.approx(expected, abs=1e-5)


def test_layouts_give_the_same_pairs(make_run, embedder, tmp_path):
    a, b, c = ARTICLES[:3]
    graded = [["one", a, 1], ["two", c, 1], ["one", b, 2], ["one", c, 0]]
    listed = [{"query": "one", "pos": [a, b], "neg": [c]}, {"query": "two", "pos": [c], "neg": []}]
    nested = [
        {"query_id": i, "query": row["query"], "notes": f"note {i}"}
        | {f"{kind}_passages": [{"text": text} for text in row[kind[:3]]] for kind in ("positive", "negative")}
        for i, row in enumerate(listed)
    ]
    judgements = [("1", "a", 1), ("2", "c", 1), ("1", "b", 1), ("1", "c", 0)]
    in_words = [[query, passage, "Yes" if grade else "no"] for query, passage, grade in graded]
    # pandas prints lists as Python does, and numbers its rows in a first column without a name.
    printed = [[row["query"], repr(row["pos"]), repr(row["neg"])] for row in listed]
    indexed = write_beir(tmp_path / "indexed", {"a": a, "b": b, "c": c}, {"1": "one", "2": "two"})
    lines = [f"{i}\t{document}\t{query}\t{grade}\n" for i, (query, document, grade) in enumerate(judgements)]
    (indexed / "qrels/train.tsv").write_text("\tcorpus-id\tquery-id\tscore\n" + "".join(lines))
    for i, path in enumerate(
        [
            write_csv(tmp_path / "words.csv", ["query", "passage", "is_relevant"], in_words),
            write_csv(tmp_path / "graded.csv", ["query", "passage", "label"], graded),
            write_lines(tmp_path / "listed.jsonl", listed),
            write_lines(tmp_path / "nested.jsonl", nested),
            write_csv(tmp_path / "printed.csv", ["query", "pos", "neg"], printed),
            indexed,
            write_beir(tmp_path / "beir", {"a": a, "b": b, "c": c}, {"1": "one", "2": "two"}, train=judgements),
        ]
    ):
        task = ["--task", "embedding"] if i < 2 else []
        fettle("inspect", path, *task, "--set", "data.validation=0", "--out", tmp_path / f"{i}.jsonl")
        copied = [(row["positive"], row["negative"]) for row in json_lines((tmp_path / f"{i}.jsonl").read_text())]
        assert copied == [([a, b], [c]), ([c], [])]
    # With a label, such a table stays a classifier's.
    assert json.loads(fettle("inspect", tmp_path / "graded.csv", "--json").stdout)["task"] != "embedding"
    run = make_run({"model.name": embedder, "data.train": tmp_path / "listed.jsonl", "data.validation": 0})
    plan = json.loads(fettle("check", run.config, "--json").stdout)["plan"]
    assert (plan["train_rows"], plan["train_examples"], plan["steps_per_epoch"]) == (2, 3, 2)


def test_faults_in_pairs_are_found(make_run, embedder, tiny_bert, tmp_path):
    good = [{"query": f"query {i}", "positive": f"passage {i}"} for i in range(12)]
    one_answer = [row | {"positive": "the same"} for row in good]
    for code, rows, settings in [
        ("queries-empty", [*good, {"query": " ", "positive": "a"}], {}),
        ("passages-empty", [*good, {"query": "a", "positive": ""}], {}),
        ("queries-unanswered", [*good, {"query": "a", "positive": []}], {}),
        ("queries-joined", [*good, {"query": "query 1", "positive": "b"}], {}),
        ("passage-right-and-wrong", [row | {"negative": "passage 1"} for row in good], {}),
        ("passages-unreadable", [*good, {"query": "a", "positive": [{"id": 1}]}], {}),
        ("relevance-invalid", [row | {"score": 0.5} for row in good], {}),
        ("relevance-unused", [row | {"clicked": i % 2} for i, row in enumerate(good)], {}),
        ("relevance-unused", [row | {"label": ["good", "bad"][i % 2]} for i, row in enumerate(good)], {}),
        ("relevance-unused", [row | {"score": i % 2} for i, row in enumerate(good)], {"data.label": "positive"}),
        ("pairs-absent", [row | {"score": 0} for row in good], {}),
        ("search-columns-guessed", [{"left": row["query"], "right": row["positive"]} for row in good], {}),
        ("negatives-absent", one_answer, {}),
        ("batches-short", [*one_answer, {"query": "a", "positive": "b"}], {}),
        ("reranker-without-negatives", good, {"data.task": "reranking", "training.hard_negatives": 0}),
        ("pooling-assumed", good, {"model.name": tiny_bert}),
        ("embedder-all-frozen", good, {"model.frozen_layers": 2}),
        ("cuda-graphs-not-for-embeddings", good, {"hardware.cuda_graphs": True}),
    ]:
        usual = {"model.name": embedder, "data.task": "embedding", "data.validation": 0}
        run = make_run(usual | {"data.train": write_lines(tmp_path / "rows.jsonl", rows)} | settings)
        assert code in findings_of("check", run.config, status=None)
    assert refusal("audit", run.config) == ["audit-needs-labels"]


def test_faults_in_a_beir_folder_are_found(tmp_path):
    texts = {"1": "one", "2": "two"}
    for code, name, content in [
        ("beir-file-missing", "queries.jsonl", None),
        ("beir-line-invalid", "corpus.jsonl", '{"_id": "1"}\n'),
        ("beir-line-invalid", "qrels/train.tsv", "1\t1\t1\n2\t2\tyes\n"),
        ("beir-id-repeated", "corpus.jsonl", '{"_id": 1, "text": "a"}\n{"_id": "1", "text": "b"}\n'),
        ("beir-split-replaced", "qrels/train.tsv", None),
        ("judgements-conflict", "qrels/train.tsv", '"1" 0 "1" 1\r\n2 0 2 1\r\n1 0 1 2\r\n'),
    ]:
        shutil.rmtree(tmp_path / "beir", ignore_errors=True)
        folder = write_beir(tmp_path / "beir", texts, texts, train=[(1, 1, 1), (2, 2, 1)], test=[(1, 2, 1), (2, 1, 1)])
        (folder / name).write_text(content) if content else (folder / name).unlink()
        assert code in findings_of("inspect", folder, status=None)


def test_a_garbled_beir_folder_is_read_or_refused(tmp_path):
    draw, texts = random.Random(1), {"1": "one", "2": "two", "3": "three"}
    folder = write_beir(tmp_path / "beir", texts, texts, train=[(1, 1, 1), (2, 2, 2), (3, 1, 1)])
    for _ in range(40):
        file = folder / draw.choice(["corpus.jsonl", "queries.jsonl", "qrels/train.tsv"])
        whole = file.read_bytes()
        at = draw.randrange(len(whole))
        file.write_bytes(
            whole[:at] + draw.choice([b"", b"\xff", b"\t", b"\n", b'"', b"[", b"-", b"9"]) + whole[at + 1 :]
        )
        done = fettle("inspect", folder, "--json", status=None)
        assert done.returncode in (0, 2), file.read_bytes()
        file.write_bytes(whole)


def test_models_that_cannot_be_followed_are_refused(make_run, tiny_bert, tmp_path):
    dense = sentence_model(tiny_bert, tmp_path / "dense", modules=("Transformer", "Pooling", "Dense"))
    unpooled = sentence_model(tiny_bert, tmp_path / "unpooled", {"include_prompt": False})
    assert refusal("retrieve", dense, HELP, "a") == ["model-module-unsupported"]
    assert refusal("retrieve", unpooled, HELP, "a") == ["prompt-pooling-unsupported"]
    assert refusal("retrieve", tiny_bert, HELP, "a") == ["model-cannot-search"]
    assert refusal("retrieve", tiny_bert, HELP, "a", "--set", "data.task=reranking") == ["model-not-trained"]
    assert refusal("predict", tiny_bert, EXAMPLE, "--role", "query", "--out", tmp_path / "a.csv") == ["role-unused"]
    # A classifier has no use for those modules.
    fettle("check", make_run({"model.name": dense}).config)


def test_the_untuned_model_may_be_stopped_or_gone(make_run, embedder, tmp_path):
    model = shutil.copytree(embedder, tmp_path / "model")
    settings = {"model.name": model, "data.train": HELP, "training.hard_negatives": 1, "training.max_steps": 30}
    run, cache = make_run(settings), {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    with run.start(env=cache) as process:
        wait_until(lambda: run.events("mining"))
        process.terminate()
    assert codes(run.summary) == ["mining-stopped"]
    with run.start(["resume", str(run.folder)], env=cache):
        run.wait_for_step(1)
        shutil.rmtree(model)
    assert run.summary["status"] == "completed"
    assert "untuned-not-scored" in [finding["code"] for finding in run.summary["findings"]]
