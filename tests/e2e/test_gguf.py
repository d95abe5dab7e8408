"""GGUF files, run in the real llama.cpp and read with the library `gguf`."""

import json
import re
import shutil

import gguf
import numpy as np
import pytest
import tokenizers
import torch
import transformers
from decoders import DIALOGUES, QUIET, TINY_LLAMA, write_dialogues
from llama_cpp import LLAMA_SERVER, serving
from programs import EXAMPLE, ROOT, codes, fettle, json_lines, read_csv, write_csv
from random_decoders import CAUSAL, DECODERS, save_decoder
from safetensors.torch import load_file, save_file
from tokenizers import Regex, decoders, models, normalizers, pre_tokenizers, processors, trainers

slow = pytest.mark.slow
# Of these families, llama.cpp has no sliding window.
CHANGES = {"mistral": {"sliding_window": 300}, "qwen2": {"use_sliding_window": False}}
TEXTS = [
    "Hello",
    "I'LL pay $1234.50, won't I? It's myParcel/yourParcel...\n\n",
    "two  spaces,\ta tab,   and\r\n  an indent ",
    "Größe, naïveté, 東京, Москва, 🙂, ²½",
    *(ask for ask, _ in DIALOGUES),
]
TALK = [
    {"role": role, "content": text}
    for role, text in [("system", "Be brief."), ("user", TEXTS[1]), ("assistant", TEXTS[3]), ("user", "Why?")]
]


def convert(model, out, *flags, to="gguf", runtime=LLAMA_SERVER, status=0):
    env = {"FETTLE_LLAMA_SERVER": str(runtime)}
    return json.loads(
        fettle("convert", model, "--to", to, "--out", out, *flags, "--json", env=env, status=status).stdout
    )


def refused(model):
    """Why GGUF cannot hold a model."""
    formats = json.loads(fettle("convert", model, "--list", "--json").stdout)["formats"]
    return next(each["refusal"] for each in formats if each["name"] == "gguf")


def remarks(report):
    return [finding["code"] for finding in report["findings"] if finding["code"] != "check-rows-built-in"]


def change_json(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


@pytest.fixture
def llama(tmp_path):
    return shutil.copytree(TINY_LLAMA, tmp_path / "llama")


@pytest.mark.parametrize(
    ("family", "changes"),
    [
        *((family, CHANGES.get(family, {})) for family in DECODERS),
        pytest.param(
            "llama", {"rope_scaling": {"rope_type": "linear", "factor": 2.0}, "intermediate_size": 72}, marks=slow
        ),
        pytest.param("gemma3_text", {"num_hidden_layers": 7, "sliding_window_pattern": 6}, marks=slow),
        pytest.param("gemma3_text", {"num_hidden_layers": 62, "sliding_window_pattern": 6}, marks=slow),
        pytest.param("phi3", {"rope_scaling": None, "partial_rotary_factor": 1.0}, marks=slow),
        pytest.param("gpt2", {"tie_word_embeddings": False, "vocab_size": 420}, marks=slow),
    ],
)
def test_llama_cpp_computes_what_transformers_does(family, changes, tmp_path):
    folder = save_decoder(tmp_path / "model", family, **changes)
    report = convert(folder, tmp_path / "out", "--rows", 2)
    assert (report["check"]["runtime"], report["check"]["passed"]) == ("llama.cpp", True)
    assert report["check"]["details"] | {"same_ids": 2, "same_prompts": 2} == report["check"]["details"]
    assert remarks(report) == ["gguf-context-shortened"] * (family == "mistral")

    ids = np.random.default_rng(0).integers(3, 400, 100).tolist()
    with torch.no_grad():
        logits = CAUSAL.from_pretrained(folder, dtype=torch.float32)(torch.tensor([ids])).logits[0]
    with serving(tmp_path / "out/model.gguf") as server:
        for length in (3, 100):
            found = server.log_probabilities(ids[:length], logits.shape[1])
            np.testing.assert_allclose(found, logits[length - 1].log_softmax(0), atol=0.02)


def test_q8_has_the_bytes_of_the_reference_and_is_checked_in_fettle(tmp_path):
    """Rows of 72 values fill no whole blocks. GPT-2's files hold its matrices transposed."""
    folder = save_decoder(tmp_path / "model", "gpt2", n_inner=72)
    report = convert(folder, tmp_path / "out", "--rows", 3, to="gguf-q8", runtime="none")
    assert (report["check"]["runtime"], remarks(report)) == ("fettle", ["gguf-checked-in-fettle"])
    assert report["agreement"] > 0.9
    assert report["sizes"] == {name: (tmp_path / "out" / name).stat().st_size for name in ("Modelfile", "model.gguf")}

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.GPT2, 2)
    written = {tensor.name: tensor for tensor in gguf.GGUFReader(tmp_path / "out/model.gguf").tensors}
    for name, weight in CAUSAL.from_pretrained(folder, dtype=torch.float32).named_parameters():
        tensor = written.pop(names.get_name(name, try_suffixes=(".weight", ".bias")))
        values = weight.detach().t().numpy() if ".c_" in name else weight.detach().numpy()
        kind = "F32" if values.ndim == 1 or "wpe" in name else "F16" if values.shape[1] == 72 else "Q8_0"
        assert tensor.tensor_type.name == kind
        assert tensor.data.tobytes() == gguf.quantize(np.ascontiguousarray(values), tensor.tensor_type).tobytes()
    assert written == {}


@slow
@pytest.mark.parametrize("family", DECODERS)
def test_q8_of_every_family_in_both_checks(family, tmp_path):
    folder = save_decoder(tmp_path / "model", family, **CHANGES.get(family, {}))
    for runtime in (LLAMA_SERVER, "none"):
        assert convert(folder, tmp_path / "out", "--rows", 4, to="gguf-q8", runtime=runtime)["agreement"] > 0.9


@slow
def test_16_bits_are_rounded_as_numpy_rounds_them(llama, tmp_path):
    weights = {name: value.float() for name, value in load_file(llama / "model.safetensors").items()}
    halves = np.arange(0x7BFF, dtype=np.uint16).view(np.float16).astype(np.float32)
    between = np.random.default_rng(0).choice((halves[1:] + halves[:-1]) / 2, 400 * 64 // 4)
    values = np.concatenate([between, -np.nextafter(between, 0), np.nextafter(between, np.inf), -between])
    weights["model.embed_tokens.weight"] = torch.tensor(values).reshape(400, 64)
    save_file(weights, llama / "model.safetensors")
    convert(llama, tmp_path / "out", "--rows", 1, "--allow-disagreement", runtime="none")
    table = gguf.GGUFReader(tmp_path / "out/model.gguf").tensors[0]
    assert table.data.tobytes() == values.astype(np.float16).tobytes()


def test_a_run_with_adapters_chats_in_llama_cpp_as_in_fettle(llama, make_run, tmp_path):
    """Its base has no template, so llama.cpp must apply Fettle's plain one."""
    (llama / "chat_template.jinja").unlink()
    # Nor may it write half a character, on which llama.cpp's server fails.
    tokenizer, weights = (
        tokenizers.Tokenizer.from_file(str(llama / "tokenizer.json")),
        load_file(llama / "model.safetensors"),
    )
    weights["model.embed_tokens.weight"][[token for token in range(400) if not tokenizer.decode([token]).isascii()]] = 0
    save_file(weights, llama / "model.safetensors")
    change_json(llama / "generation_config.json", eos_token_id=[2, 0, 399, 398])
    data = {"model.name": llama, "data.train": write_dialogues(tmp_path / "chat.jsonl"), "data.validation": 0.2}
    run = make_run(
        QUIET | data | {"model.lora.rank": 4, "training.max_steps": 30, "training.learning_rate": 0.01}
    ).train()
    report = convert(run.folder, tmp_path / "out")
    assert (report["check"]["source"], report["check"]["rows"]) == ("validation", len(run.predictions))
    assert remarks(report) == ["gguf-end-tokens-left-out"]
    assert report["check"]["details"]["same_answers"] == report["check"]["rows"]

    (tmp_path / "ask.jsonl").write_text(json.dumps({"messages": TALK}))
    (own,) = json_lines(fettle("predict", run.folder, tmp_path / "ask.jsonl", "--max-new-tokens", 12).stdout)
    with serving(tmp_path / "out/model.gguf") as server:
        answer = server.ask("/v1/chat/completions", messages=TALK, temperature=0, max_tokens=12)
    assert answer["choices"][0]["message"]["content"].strip() == own["prediction"].strip() != ""
    assert answer["usage"]["prompt_tokens"] == own["prompt_tokens"]
    assert (tmp_path / "out/Modelfile").read_text().split('"""')[1] == (
        "{{ if .System }}### System:\n{{ .System }}\n\n### User:\n{{ else }}### User:\n{{ end }}"
        '{{ range .Messages }}{{ if eq .Role "user" }}{{ .Content }}{{ else if eq .Role "assistant" }}'
        "\n\n### Assistant:\n{{ .Content }}<|im_end|>\n\n### User:\n{{ end }}{{ end }}\n\n### Assistant:\n"
    )


SPECIAL = ["<unk>", "<s>", "</s>", "<turn>", "</turn>", "<|endoftext|>"]
ENDINGS, LEAD = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)", r"[^\r\n\p{L}\p{N}]?"
UPPER, LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
MARK_SPACES = normalizers.Replace(" ", "▁")


def splitting(word, digits, signs="", **how):
    pattern = word + r"|\p{N}" + digits + r"| ?[^\s\p{L}\p{N}]+[\r\n" + signs + r"]*|\s*[\r\n]+|\s+(?!\S)|\s+"
    split = pre_tokenizers.Split(Regex(pattern), **how or {"behavior": "isolated"})
    return pre_tokenizers.Sequence([split, pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)])


def cased(ending):
    return f"{LEAD}{UPPER}*{LOWER}+{ending}|{LEAD}{UPPER}+{LOWER}*{ending}"


WORDS, BYTES = ENDINGS + "|" + LEAD + r"\p{L}+", pre_tokenizers.ByteLevel(add_prefix_space=False)
# By llama.cpp's name and, where that is "default", a model that has it: the normalizer and the pre-tokenizer.
TOKENIZERS = {
    "gpt-2": (None, BYTES),
    "smollm": (None, pre_tokenizers.Sequence([pre_tokenizers.Digits(individual_digits=True), BYTES])),
    "qwen2": (normalizers.NFC(), splitting(WORDS, "")),
    "llama-bpe": (None, splitting(WORDS, "{1,3}")),
    "dbrx": (None, splitting(WORDS, "{1,3}", behavior="removed", invert=True)),
    "gpt-4o": (None, splitting(cased(ENDINGS + "?"), "{1,3}", "/")),
    "tekken": (None, splitting(cased(""), "", "/")),
    "default gemma": (MARK_SPACES, pre_tokenizers.Split(" ", "merged_with_previous")),
    "default phi": (normalizers.Sequence([normalizers.Prepend("▁"), MARK_SPACES]), None),
    "default mistral": (None, pre_tokenizers.Metaspace(prepend_scheme="first", split=False)),
}


def save_tokenizer(folder, name, template=None):
    """It is trained on whole lines, so that it has tokens which only another way of splitting would reach."""
    reads_bytes = not name.startswith("default")
    learner = tokenizers.Tokenizer(models.BPE())
    if reads_bytes:
        learner.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    else:
        learner.normalizer = MARK_SPACES
    alphabet = pre_tokenizers.ByteLevel.alphabet() if reads_bytes else []
    first = SPECIAL + [f"<0x{byte:02X}>" for byte in range(256) if not reads_bytes]
    trainer = trainers.BpeTrainer(vocab_size=640, initial_alphabet=alphabet, special_tokens=first, show_progress=False)
    learner.train_from_iterator([row["message"] for row in read_csv(EXAMPLE)[:60]] + TEXTS[1:3] * 30, trainer)
    vocabulary, merges = learner.get_vocab(), list(map(tuple, json.loads(learner.to_str())["model"]["merges"]))
    if not reads_bytes:  # As in a file that was converted from SentencePiece, any two halves of a token are merged.
        halves = [(token[:at], token[at:]) for token in map("".join, merges) for at in range(1, len(token))]
        merges = [pair for pair in dict.fromkeys(halves) if set(pair) <= vocabulary.keys()]

    options = {"ignore_merges": name in ("llama-bpe", "tekken"), "byte_fallback": not reads_bytes}
    tokenizer = tokenizers.Tokenizer(models.BPE(vocabulary, merges, **options))
    tokenizer.normalizer, tokenizer.pre_tokenizer = TOKENIZERS[name]
    tokenizer.decoder = decoders.ByteLevel() if reads_bytes else decoders.ByteFallback()
    strips = {token: name == "default phi" and "turn" in token for token in SPECIAL}
    tokenizer.add_special_tokens([tokenizers.AddedToken(token, rstrip=strips[token]) for token in SPECIAL])
    tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])
    (folder / "chat_template.jinja").unlink()
    saved = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>")
    if template:
        text = (ROOT / f"tests/fixtures/chat-templates/{template}.jinja").read_text()
        # llama.cpp's Jinja has no `format`.
        saved.chat_template = re.sub(r"'\[ASK.*\.format\((.*), (.*)\)", r"'[ASK] ' ~ (\1) ~ \2 ~ ' [/ASK]'", text)
    saved.save_pretrained(folder)
    return saved


@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("default mistral", "brackets"),
        *(pytest.param(name, template, marks=slow) for name in TOKENIZERS for template in (None, "looking-ahead")),
        pytest.param("default phi", "gathering", marks=slow),
    ],
)
def test_llama_cpp_gives_the_same_ids(name, template, tmp_path):
    folder = save_decoder(tmp_path / "model", "llama", vocab_size=650)
    tokenizer = save_tokenizer(folder, name, template)
    report = convert(folder, tmp_path / "out", "--rows", 1)
    # That template moves the system turn to the last question.
    assert remarks(report) == ["modelfile-template-inexact"] * (template == "brackets")
    assert "<s>" not in (tmp_path / "out/Modelfile").read_text(), "Ollama adds it"
    assert gguf.GGUFReader(tmp_path / "out/model.gguf").fields["tokenizer.ggml.pre"].contents() == name.split()[0]
    with serving(tmp_path / "out/model.gguf") as server:
        for text in TEXTS:
            if template is None:
                assert server.ids(text) == tokenizer.encode(text), text
                continue
            # llama.cpp takes that template for one without system turns.
            messages = [*TALK[template == "brackets" : 3], {"role": "user", "content": text}]
            expected = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
            assert server.ids(server.ask("/apply-template", messages=messages)["prompt"]) == expected, text


def test_other_ids_fail_the_check_and_leave_nothing(llama, tmp_path):
    """llama.cpp does not compose accents, and its templates lack the variable `documents`."""
    change_json(llama / "tokenizer.json", normalizer={"type": "NFC"})
    template = (llama / "chat_template.jinja").read_text()
    (llama / "chat_template.jinja").write_text('{{ \'{{ """é\' if documents is defined }}' + template)
    rows = write_csv(tmp_path / "rows.csv", ["text"], [["my cafe\u0301 is late"], ["my tea is late"]])
    (finding,) = convert(llama, tmp_path / "out", "--check-on", rows, status=1)["findings"]
    assert (finding["code"], "1 of 2 prompts" in finding["message"]) == ("conversion-disagrees", True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["llama", "rows.csv"]

    report = convert(llama, tmp_path / "out", "--check-on", rows, "--allow-disagreement")
    found = {finding["code"]: finding["args"] for finding in report["findings"]}
    assert found["gguf-ids-differ"] == {"count": 1, "rows": 2, "text": "my cafe\u0301 is late"}
    assert found["gguf-template-differs"]["own"].startswith('{{ """é')
    assert found["gguf-template-differs"]["other"].startswith("<|im_start|>user")
    assert r'{{ "\x7b\x7b \x22\x22\x22\xc3\xa9<|im_start|>user\x0a" }}' in (tmp_path / "out/Modelfile").read_text()


def test_a_template_that_llama_cpp_cannot_read(llama, tmp_path):
    shutil.copy(ROOT / "tests/fixtures/chat-templates/brackets.jinja", llama / "chat_template.jinja")
    report = convert(llama, tmp_path / "out", "--rows", 1)
    found = {finding["code"]: finding["message"] for finding in report["findings"]}
    assert "'format'" in found["gguf-template-unread"]
    assert (report["check"]["details"]["same_ids"], report["check"]["details"]["same_prompts"]) == (1, 0)


@pytest.mark.parametrize(
    ("damage", "code", "said"),
    [
        ("echo 'error: unknown architecture'; echo exiting", "llama-cpp-failed", "unknown architecture"),
        pytest.param(
            f'exec {LLAMA_SERVER} "$@" --rope-freq-base 2', "conversion-disagrees", "tokens differ", marks=slow
        ),
    ],
)
def test_a_llama_cpp_that_fails_or_computes_something_else(damage, code, said, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/llama-server").write_text(f"#!/bin/sh\n{damage}\n")
    (tmp_path / "bin/llama-server").chmod(0o755)
    model = save_decoder(tmp_path / "model", "qwen3", tie_word_embeddings=False)
    env = {"PATH": f"/absent:{tmp_path}/bin", "FETTLE_LLAMA_SERVER": ""}
    done = fettle("convert", model, "--to", "gguf", "--out", tmp_path / "out", "--rows", 2, "--json", env=env, status=1)
    (finding,) = json.loads(done.stdout)["findings"]
    assert (finding["code"], said in finding["message"], (tmp_path / "out").exists()) == (code, True, False)


@pytest.mark.parametrize(
    ("family", "changes", "setting"),
    [
        ("llama", {"hidden_act": "relu"}, "activation function"),
        ("mistral", {}, "sliding_window"),
        ("qwen2", {"use_sliding_window": False, "head_dim": 32}, "head_dim"),
        ("qwen3", {"attention_bias": True}, "attention_bias"),
        ("qwen3", {"rope_scaling": DECODERS["llama"]["rope_scaling"]}, "rope_scaling"),
        ("gemma3_text", {"layer_types": ["full_attention", "sliding_attention"]}, "layer_types"),
        ("gpt2", {"scale_attn_weights": False}, "scale_attn_weights"),
    ],
)
def test_a_setting_that_llama_cpp_would_not_follow(family, changes, setting, tmp_path):
    finding = refused(save_decoder(tmp_path / "model", family, **changes))
    assert (finding["code"], finding["args"]) == ("gguf-setting-unsupported", {"family": family, "setting": setting})


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"normalizer": {"type": "Lowercase"}}, "Lowercase"),
        ({"pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": True}}, "add_prefix_space"),
        ({"pre_tokenizer": json.loads(splitting(WORDS, "{1,2}").__getstate__())}, "{1,2}"),
        ({"pre_tokenizer": {"type": "Metaspace", "replacement": "▁", "split": False}}, "byte_fallback"),
        ({"post_processor": {"type": "BertProcessing", "cls": ["a", 9], "sep": ["b", 8]}}, "post_processor"),
    ],
)
def test_a_tokenizer_that_llama_cpp_lacks(changes, said, llama):
    change_json(llama / "tokenizer.json", **changes)
    finding = refused(llama)
    assert (finding["code"], said in finding["message"]) == ("gguf-tokenizer-unsupported", True)


def test_an_encoder_is_refused(tmp_path):
    model = ROOT / "tests/fixtures/tiny-bert"
    assert codes(convert(model, tmp_path / "out", status=2)) == ["gguf-needs-generation"]


@pytest.mark.parametrize("value", [1e5, float("nan")])
def test_a_weight_that_16_bits_cannot_hold(value, llama, tmp_path):
    weights = load_file(llama / "model.safetensors")
    weights["model.layers.1.mlp.up_proj.weight"][5, 7] = value
    save_file(weights, llama / "model.safetensors")
    (finding,) = convert(llama, tmp_path / "out", status=1)["findings"]
    assert (finding["code"], finding["args"]["name"]) == (
        "gguf-weight-out-of-range",
        "model.layers.1.mlp.up_proj.weight",
    )
    assert list(tmp_path.iterdir()) == [llama]


@slow
@pytest.mark.parametrize("name", ["HuggingFaceTB/SmolLM2-135M-Instruct", "distilbert/distilgpt2"])
def test_a_real_model_gives_the_same_greedy_answers(name, tmp_path):
    report = convert(name, tmp_path / "out", "--rows", 4)
    assert (remarks(report), report["check"]["details"]["same_answers"]) == ([], 4)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    prompt = "Write a short note that thanks a colleague."
    (own,) = json_lines(fettle("predict", name, "--prompt", prompt, "--max-new-tokens", 40, "--stream").stdout)[-1:]
    with serving(tmp_path / "out/model.gguf") as server:
        for text in TEXTS + [row["message"] for row in read_csv(EXAMPLE)]:
            assert server.ids(text) == tokenizer.encode(text), text
        if tokenizer.chat_template:
            prompt = server.ask("/apply-template", messages=[{"role": "user", "content": prompt}])["prompt"]
        assert server.ask("/completion", prompt=prompt, n_predict=40, temperature=0)["content"] == own["prediction"]
