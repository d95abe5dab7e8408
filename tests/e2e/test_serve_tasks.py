"""`fettle serve` gives the answers of `fettle predict` for every task, to the clients that people use."""

import json
import math
import random
import shutil

import numpy as np
import openai
import pytest
from decoders import QUIET, TINY_LLAMA
from huggingface_hub import InferenceClient
from programs import EXAMPLE, ROOT, fettle, json_lines, read_csv, write_csv
from safetensors.numpy import load_file, save_file
from serving import Server, is_close

TEXTS = [row["message"] for row in read_csv(EXAMPLE)[:3]] + ["😀 Café\r\non Monday", "", "late " * 400]
PAIRS = [[TEXTS[0], text] for text in TEXTS[1:4]]
CHAT = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Where is my order?"}]


def predicted(model, lines, *flags):
    return json_lines(fettle("predict", model, "-", *flags, stdin="".join(json.dumps(x) + "\n" for x in lines)).stdout)


def hub_client(server, **how):
    return InferenceClient(server.url, token="unused", **how)


def openai_client(server):
    return openai.OpenAI(base_url=f"{server.url}/v1", api_key="unused", max_retries=0)


def variant(tiny_bert, folder, architecture, labels=(), more=None, **config):
    """The tiny BERT with another head, whose large weights tell texts apart."""
    shutil.copytree(tiny_bert, folder)
    weights = {name: w for name, w in load_file(folder / "model.safetensors").items() if "classifier" not in name}
    shapes = more or {"classifier.weight": (len(labels), 32), "classifier.bias": (len(labels),)}
    weights |= {name: np.random.default_rng(0).normal(size=shape).astype("f4") for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    config |= {"architectures": [architecture], "id2label": dict(enumerate(labels))}
    (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | config))
    return folder


def ranked(scores):
    return [{"label": name, "score": score} for name, score in sorted(scores.items(), key=lambda item: -item[1])]


def test_a_calibrated_classifier(make_run):
    run = make_run().train()
    plain = run.predictions[0]["prediction"]
    fettle("calibrate", run.folder, "--apply", "temperature", "--threshold", f"{plain}=0.99")
    *lines, explained = predicted(run.folder, [{"text": t} for t in TEXTS] + [{"text": TEXTS[0], "explain": True}])
    assert any(line["prediction"] != ranked(line["scores"])[0]["label"] for line in lines)
    with Server(run.folder) as server:
        info = hub_client(server, provider="hf-inference").get_endpoint_info()
        assert (info["model_id"], info["kind"], info["pairs"]) == (run.folder.name, "labels", False)
        assert list(info["model_type"]["classifier"]["id2label"].values()) == list(lines[0]["scores"])
        assert is_close(server.post("/answer", {"inputs": TEXTS}), lines)
        assert is_close(server.post("/answer", {"inputs": TEXTS[0], "explain": True}), explained)

        batch = server.post("/predict", {"inputs": [[text] for text in TEXTS]})
        for labels, line in zip(batch, lines, strict=True):
            wanted = sorted(ranked(line["scores"]), key=lambda item: item["label"] != line["prediction"])  # noqa: B023
            assert is_close(labels, wanted)
        assert is_close(server.post("/predict", {"inputs": TEXTS[:2]}), batch[:2])
        best = hub_client(server).text_classification(TEXTS[0], top_k=2)
        assert is_close([{"label": each.label, "score": each.score} for each in best], batch[0][:2])
        assert hub_client(server, provider="hf-inference").health_check()

        assert server.refusal("/predict", {"inputs": [TEXTS[:2]]}) == (400, "inputs-not-single")
        assert server.refusal("/predict", {"inputs": TEXTS, "truncate": False}) == (413, "input-too-long")
        assert server.refusal("/embed", {"inputs": "late"}) == (404, "route-unknown")


def test_a_cross_encoder_from_elsewhere_and_as_a_reranker(tiny_bert, tmp_path):
    model = variant(tiny_bert, tmp_path / "model", "BertForSequenceClassification", ["LABEL_0"])
    lines = predicted(model, PAIRS, "--set", "data.task=reranking")
    ranks = [{"index": i, "score": line["prediction"], "text": PAIRS[i][1]} for i, line in enumerate(lines)]
    asked = {"query": TEXTS[0], "texts": TEXTS[1:4], "return_text": True}
    with Server(model) as server:
        assert is_close(server.post("/rerank", asked), sorted(ranks, key=lambda rank: -rank["score"]))
        assert is_close(server.post("/predict", {"inputs": PAIRS[0]}), ranked({"LABEL_0": lines[0]["logit"]}))
        assert server.refusal("/predict", {"inputs": TEXTS[:3]}) == (400, "parameter-invalid")
    with Server(model, "--set", "data.task=reranking") as server:
        assert is_close(server.post("/rerank", asked), sorted(ranks, key=lambda rank: -rank["score"]))
        assert is_close(server.post("/answer", {"inputs": PAIRS}), lines)
        assert is_close(server.post("/predict", {"inputs": PAIRS[0]}), ranked({"LABEL_0": lines[0]["prediction"]}))
        assert server.refusal("/predict", {"inputs": "late"}) == (400, "inputs-not-pairs")


@pytest.mark.slow
@pytest.mark.parametrize("task", ["multi_label", "regression"])
def test_pairs_with_several_outputs(task, make_run, tmp_path):
    rows = [(row["message"], row["team"], i % 2, int(i % 3 == 0)) for i, row in enumerate(read_csv(EXAMPLE))]
    table = write_csv(tmp_path / "rows.csv", ["a", "b", "odd", "third"], rows)
    columns = {"data.text": "a", "data.text_pair": "b", "data.label": ["odd", "third"]}
    run = make_run({"data.train": table, "data.task": task} | columns).train()
    lines = predicted(run.folder, [{"text": a, "text_pair": b} for a, b in PAIRS])
    with Server(run.folder) as server:
        assert (server.listening["info"]["kind"], server.listening["info"]["pairs"]) == (task, True)
        assert is_close(server.post("/answer", {"inputs": PAIRS}), lines)
        assert is_close(server.post("/predict", {"inputs": PAIRS[0]}), ranked(lines[0]["scores"]))
        assert server.refusal("/predict", {"inputs": [["a"], ["b"]]}) == (400, "inputs-not-pairs")


def test_entities(tiny_bert, tmp_path):
    model = variant(tiny_bert, tmp_path / "model", "BertForTokenClassification", ["O", "B-a", "I-a", "B-b", "I-b"])
    lines = predicted(model, [{"text": text} for text in TEXTS])
    with Server(model) as server:
        assert is_close(server.post("/answer", {"inputs": TEXTS}), lines)
        found = hub_client(server).token_classification(TEXTS[0], ignore_labels=["b"])
        got = [
            {"start": e.start, "end": e.end, "text": e.word, "label": e.entity_group, "score": e.score} for e in found
        ]
        assert got
        assert is_close(got, [entity for entity in lines[0]["prediction"] if entity["label"] == "a"])


def test_masks(tiny_bert, tmp_path):
    head = {"bias": (870,), "transform.dense.weight": (32, 32), "transform.dense.bias": (32,)}
    head |= {"transform.LayerNorm.weight": (32,), "transform.LayerNorm.bias": (32,)}
    model = variant(
        tiny_bert, tmp_path / "model", "BertForMaskedLM", more={f"cls.predictions.{k}": head[k] for k in head}
    )
    (model / "tokenizer_config.json").write_text('{"mask_token": "[MASK]"}')
    texts, flags = ["my [MASK] is late", "[MASK] and [MASK]", "none"], ["--set", "data.task=language_modeling"]
    lines = predicted(model, texts, *flags)
    with Server(model, *flags) as server:
        assert is_close(server.post("/answer", {"inputs": texts}), lines)
        guesses = hub_client(server).fill_mask(texts[0], top_k=3)
        assert is_close([{"token": each.token_str, "score": each.score} for each in guesses], lines[0]["masks"][0][:3])
        assert guesses[0].sequence == lines[0]["prediction"]
        assert server.refusal("/predict", {"inputs": texts[1]}) == (400, "parameter-invalid")


def test_embeddings(tiny_bert):
    flags = ["--set", "data.task=embedding", "--set", "model.query_prompt=order: "]
    *lines, query = predicted(tiny_bert, [*TEXTS, {"text": TEXTS[0], "role": "query"}], *flags)
    vectors, query = np.array([line["embedding"] for line in lines]), np.array(query["embedding"])
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    with Server(tiny_bert, *flags) as server:
        assert is_close(server.post("/answer", {"inputs": TEXTS}), lines)
        assert is_close(server.post("/embed", {"inputs": TEXTS, "normalize": True}), unit.tolist())
        assert is_close(server.post("/embed", {"inputs": TEXTS[0], "prompt_name": "query"}), [query.tolist()])
        assert is_close(hub_client(server).feature_extraction(TEXTS).tolist(), vectors.tolist())
        assert is_close(hub_client(server).sentence_similarity(TEXTS[0], TEXTS), (unit @ unit[0]).tolist())
        cosines = unit @ query / np.linalg.norm(query)
        ranks = [{"index": int(i), "score": float(cosines[i])} for i in np.argsort(-cosines)]
        assert is_close(server.post("/rerank", {"query": TEXTS[0], "texts": TEXTS}), ranks)

        client = openai_client(server)
        [model] = client.models.list()
        assert client.models.retrieve(model.id) == model
        for how in ({}, {"encoding_format": "float"}):  # Unasked, the client wants base64.
            answer = client.embeddings.create(model=model.id, input=TEXTS, dimensions=8, **how)
            assert is_close([each.embedding for each in answer.data], vectors[:, :8].tolist())
        assert client.embeddings.create(model="any", input="my order").usage.prompt_tokens == 4
        with pytest.raises(openai.BadRequestError, match="must be a text"):
            client.embeddings.create(model="any", input=[[5, 6]])


@pytest.fixture(scope="module")
def chat():
    with Server(TINY_LLAMA) as server:
        yield server


@pytest.fixture(scope="module")
def drawn():
    """Random weights repeat one token unless it is drawn."""
    return predicted(TINY_LLAMA, [CHAT, CHAT], "--max-new-tokens", 30, "--temperature", 0.9, "--seed", 7)


DRAWING = {"max_tokens": 30, "temperature": 0.9, "seed": 7}


def test_chats_through_both_clients(chat, drawn):
    create = openai_client(chat).chat.completions.create
    whole = create(model="any", messages=CHAT, n=2, **DRAWING)
    wanted = [(line["prediction"], line["finish_reason"]) for line in drawn]
    assert [(choice.message.content, choice.finish_reason) for choice in whole.choices] == wanted
    assert whole.usage.prompt_tokens == drawn[0]["prompt_tokens"]
    assert whole.usage.completion_tokens == sum(line["tokens"] for line in drawn)

    *chunks, last = create(model="any", messages=CHAT, stream=True, stream_options={"include_usage": True}, **DRAWING)
    choices = [chunk.choices[0] for chunk in chunks]
    assert ("".join(choice.delta.content for choice in choices), choices[-1].finish_reason) == wanted[0]
    assert (choices[0].delta.role, last.usage.completion_tokens) == ("assistant", drawn[0]["tokens"])
    assert len(chunks) > 5

    assert hub_client(chat).chat_completion(CHAT, **DRAWING).choices[0].message.content == wanted[0][0]
    pieces = hub_client(chat).chat_completion(CHAT, stream=True, **DRAWING)
    assert "".join(chunk.choices[0].delta.content for chunk in pieces) == wanted[0][0]
    assert chat.post("/answer", {"inputs": [CHAT, CHAT], "max_new_tokens": 30, "temperature": 0.9, "seed": 7}) == drawn


def test_only_a_sample_without_a_seed_varies(chat):
    def answers(**how):
        return {chat.post("/answer", {"inputs": CHAT, "max_new_tokens": 20} | how)["prediction"] for _ in range(3)}

    assert (len(answers()), len(answers(temperature=1)), len(answers(top_p=0.9))) == (1, 3, 3)


def test_an_answer_ends_before_any_stop_text(chat, drawn):
    text, generator = drawn[0]["prediction"], random.Random(0)
    for _ in range(25):
        starts = [generator.randrange(len(text)) for _ in range(2)]
        stop = text[starts[0] : starts[0] + generator.randint(1, 9)]
        almost = text[starts[1] : starts[1] + 9] + "\u2603"
        [choice] = chat.post("/v1/chat/completions", {"messages": CHAT, "stop": [almost, stop]} | DRAWING)["choices"]
        assert (choice["message"]["content"], choice["finish_reason"]) == (text[: text.index(stop)], "stop")
    [choice] = chat.post("/v1/chat/completions", {"messages": CHAT, "stop": text[-3:] + "\u2603"} | DRAWING)["choices"]
    assert choice["message"]["content"] == text


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"frequency_penalty": 0.5}, "parameter-unsupported"),
        ({"logprobs": True}, "parameter-unsupported"),
        ({"response_format": {"type": "json_object"}}, "parameter-unsupported"),
        ({"tools": [{"type": "function", "function": {"name": "f"}}]}, "parameter-invalid"),
        ({"tool_choice": "required"}, "parameter-invalid"),
        ({"temprature": 1}, "parameter-unsupported"),
        ({"temperature": -1}, "parameter-invalid"),
        ({"max_tokens": 2.5}, "parameter-invalid"),
        ({"messages": []}, "parameter-invalid"),
        ({"messages": [{"role": "user", "content": None}]}, "parameter-invalid"),
        ({"messages": [{"role": "wizard", "content": "Hi"}]}, "parameter-invalid"),
        ({"messages": [{"role": "user", "content": [{"type": "image_url"}]}]}, "parameter-invalid"),
        ({"messages": [*CHAT, {"role": "assistant", "content": "It is"}]}, "parameter-invalid"),
        ({"messages": [{"role": "user", "content": "late " * 999}]}, "prompt-too-long"),
    ],
)
def test_what_a_chat_cannot_do_is_refused(chat, change, code):
    neutral = {"messages": CHAT, "max_tokens": 1, "frequency_penalty": 0.0, "logprobs": False, "stop": [], "user": "a"}
    assert chat.refusal("/v1/chat/completions", neutral | change) == (400, code)
    assert chat.ask("/v1/chat/completions", neutral)[0] == 200


@pytest.mark.filterwarnings("ignore:deprecated")  # The client says that of the route.
def test_plain_text_is_continued(chat):
    flags = ["--set", "data.task=language_modeling"]
    lines = predicted(TINY_LLAMA, TEXTS[:2], *flags, "--max-new-tokens", 30, "--temperature", 0.9, "--seed", 7)
    wanted = [line["prediction"] for line in lines]
    with Server(TINY_LLAMA, *flags) as plain:
        assert plain.refusal("/v1/chat/completions", {"messages": CHAT}) == (404, "route-unknown")
        for server in (plain, chat):
            create = openai_client(server).completions.create
            assert [choice.text for choice in create(model="any", prompt=TEXTS[:2], **DRAWING).choices] == wanted
            assert (
                "".join(c.choices[0].text for c in create(model="any", prompt=TEXTS[0], stream=True, **DRAWING))
                == wanted[0]
            )
            how = {"max_new_tokens": 30, "temperature": 0.9, "seed": 7}
            whole = hub_client(server).text_generation(TEXTS[0], details=True, return_full_text=True, **how)
            assert (whole.generated_text, whole.details.generated_tokens) == (TEXTS[0] + wanted[0], lines[0]["tokens"])
            assert "".join(hub_client(server).text_generation(TEXTS[0], stream=True, **how)) == wanted[0]
            cut = hub_client(server).text_generation(TEXTS[0], details=True, stop=[wanted[0][:2]], **how)
            assert (cut.generated_text, cut.details.finish_reason) == ("", "stop_sequence")


@pytest.mark.slow
def test_a_preference_run_chats(make_run):
    data = {"data.train": ROOT / "resources/example/pairs.jsonl", "training.max_steps": 3}
    run = make_run({"model.name": TINY_LLAMA} | data | QUIET).train()
    [line] = predicted(run.folder, [CHAT], "--max-new-tokens", 9)
    with Server(run.folder) as server:
        assert (server.listening["info"]["task"], server.listening["info"]["kind"]) == ("preference", "chat")
        answer = openai_client(server).chat.completions.create(model="any", messages=CHAT, max_completion_tokens=9)
        assert answer.choices[0].message.content == line["prediction"]


TOOL_TEMPLATE = """{% for tool in tools or [] %}{{ tool.function.name }} {% endfor %}
{%- for turn in messages %}<|im_start|>{{ turn.role }}
{{ turn.content }}{% for c in turn.tool_calls or [] %}<tool_call>{{ c.function | tojson }}</tool_call>{% endfor -%}
<|im_end|>
{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant
{% endif %}"""


@pytest.mark.slow
def test_a_model_that_has_learnt_to_call_a_tool(make_run, tmp_path):
    tools, arguments = [{"type": "function", "function": {"name": "track"}}], {"order": "}7"}
    call = {"role": "assistant", "content": "Wait. ", "tool_calls": [{"name": "track", "arguments": arguments}]}
    turns = [CHAT[1], call, {"role": "tool", "content": "late"}, {"role": "assistant", "content": "It is {late}."}]
    (tmp_path / "calls.jsonl").write_text(4 * (json.dumps({"messages": turns, "tools": tools}) + "\n"))
    (tmp_path / "tools.jinja").write_text(TOOL_TEMPLATE)
    settings = {"model.name": TINY_LLAMA, "model.chat_template": tmp_path / "tools.jinja", "data.validation": 0}
    settings |= {"data.train": tmp_path / "calls.jsonl", "training.max_steps": 150, "training.learning_rate": 1e-2}
    with Server(make_run(settings | QUIET).train().folder) as server:
        client = openai_client(server).chat.completions
        with client.stream(model="any", messages=turns[:1], tools=tools) as stream:
            streamed = stream.get_final_completion()
        for answer in (streamed, client.create(model="any", messages=turns[:1], tools=tools)):
            [choice] = answer.choices
            [made] = choice.message.tool_calls
            assert (choice.finish_reason, choice.message.content) == ("tool_calls", "Wait.")
            assert (made.function.name, json.loads(made.function.arguments)) == ("track", arguments)
        choice.message.content += " "
        result = {"role": "tool", "tool_call_id": made.id, "content": "late"}
        [last] = client.create(model="any", messages=[turns[0], choice.message, result], tools=tools).choices
        assert (last.finish_reason, last.message.content) == ("stop", "It is {late}.")


@pytest.mark.slow
def test_outputs_that_are_no_numbers_are_no_answer(tiny_bert, tmp_path):
    model = variant(tiny_bert, tmp_path / "model", "BertForSequenceClassification", ["a", "b"])
    weights = load_file(model / "model.safetensors")
    weights["bert.embeddings.position_embeddings.weight"][9] = math.nan
    save_file(weights, model / "model.safetensors")
    with Server(model) as server:
        assert server.refusal("/predict", {"inputs": "late " * 20}) == (500, "model-failed")
        assert len(server.post("/predict", {"inputs": "late"})) == 2
