"""Dialogues get the ids of `apply_chat_template`, with the answers marked, under each family's tokenizer."""

import itertools
import json
import shutil

import pytest
import tokenizers
import transformers
from decoders import QUIET, TINY_LLAMA, write_dialogues
from programs import EXAMPLE, ROOT, fettle, json_lines, read_csv
from tokenizers import decoders, models, normalizers, pre_tokenizers, processors, trainers

TEMPLATES = ROOT / "tests/fixtures/chat-templates"
SPECIAL = ["<unk>", "<s>", "</s>", "<turn>", "</turn>"]
SPECIAL += ["<|im_start|>", "<|im_end|>", "<|start_header_id|>", "<|end_header_id|>", "<|eot_id|>"]
SPECIAL += ["<start_of_turn>", "<end_of_turn>", "<|user|>", "<|assistant|>", "<|system|>", "<|end|>"]


def turns(*pairs):
    return [{"role": role, "content": content} for role, content in pairs]


# The questions hold the answers, and the second answer is a word of the header.
TALK = turns(
    ("user", "Say: café  at 12, naïve 🙂\n\n 34"),
    ("assistant", "café  at 12, naïve 🙂"),
    ("user", " Who's the assistant? "),
    ("assistant", "assistant"),
)
WITH_SYSTEM = turns(("system", "Be brief.")) + TALK
CALL = {"type": "function", "function": {"name": "weather", "arguments": {"city": "Köln", "days": [1, 2.5]}}}
TOOLS = [{"type": "function", "function": {"name": "weather", "description": "<It's> so", "parameters": {}}}]
WITH_TOOLS = turns(("user", "Rain?"), ("assistant", ""), ("tool", '{"rain": true}'), ("assistant", "Yes."))
WITH_TOOLS[1]["tool_calls"] = [CALL]


def byte_level():
    tokenizer = tokenizers.Tokenizer(models.BPE(ignore_merges=True))
    steps = [pre_tokenizers.Digits(individual_digits=True), pre_tokenizers.ByteLevel(add_prefix_space=False)]
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Sequence(steps), decoders.ByteLevel()
    return tokenizer, {"initial_alphabet": pre_tokenizers.ByteLevel.alphabet(), "special_tokens": SPECIAL}


def sentencepiece():
    """As the files of Llama 2, Mistral and Phi-3 have it."""
    tokenizer = tokenizers.Tokenizer(models.BPE(unk_token="<unk>", byte_fallback=True, fuse_unk=True))
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1)]
    tokenizer.decoder = decoders.Sequence(steps)
    return tokenizer, {"special_tokens": SPECIAL + [f"<0x{byte:02X}>" for byte in range(256)], "max_token_length": 4}


@pytest.fixture(scope="module")
def save_tokenizer(tmp_path_factory):
    texts = [row["message"] for row in read_csv(EXAMPLE)] + ["a  1\n\n 2 assistant: caf"] * 20
    described = {}
    for make in (byte_level, sentencepiece):
        tokenizer, options = make()
        tokenizer.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=700, show_progress=False, **options))
        tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])
        described[make] = json.loads(tokenizer.to_str())
        del described[make]["added_tokens"][len(SPECIAL) :]

    def save(family, make, settings, template):
        folder = tmp_path_factory.mktemp(family)
        roles = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<unk>"}
        (folder / "config.json").write_text(json.dumps({"model_type": family}))
        (folder / "tokenizer.json").write_text(json.dumps(described[make]))
        (folder / "tokenizer_config.json").write_text(json.dumps(roles | settings))
        if template:
            shutil.copy(template, folder / "chat_template.jinja")
        return folder

    return save


def tokenize(folder, rows, *more):
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    return json_lines(fettle("tokenize", folder, "--chat", *more, stdin=lines).stdout)


def trained_texts(tokenizer, row):
    runs = itertools.groupby(zip(row["ids"], row["trained"], strict=True), key=lambda token: token[1])
    return [tokenizer.decode([id for id, _ in run]).strip() for is_trained, run in runs if is_trained]


def answers_for(folder, messages, tools=None):
    """The trained parts, once the ids are known to be right."""
    reference = transformers.AutoTokenizer.from_pretrained(folder)
    (row,) = tokenize(folder, [{"messages": messages, "tools": tools} if tools else messages])
    assert row["ids"] == reference.apply_chat_template(messages, tools=tools, return_dict=False)
    return trained_texts(reference, row)


FAMILIES = [
    ("llama", byte_level, {"tokenizer_class": "PreTrainedTokenizerFast"}),
    ("llama", byte_level, {"tokenizer_class": "GPT2Tokenizer"}),
    ("llama", byte_level, {"tokenizer_class": "LlamaTokenizerFast"}),
    ("llama", sentencepiece, {"tokenizer_class": "LlamaTokenizer"}),
    ("llama", sentencepiece, {"tokenizer_class": "LlamaTokenizer", "legacy": True}),
    ("llama", sentencepiece, {"tokenizer_class": "LlamaTokenizer", "add_prefix_space": False}),
    ("mistral", sentencepiece, {"tokenizer_class": "LlamaTokenizer"}),
    ("phi3", sentencepiece, {"tokenizer_class": "LlamaTokenizer"}),
    ("phi3", byte_level, {"tokenizer_class": "GPT2Tokenizer"}),
    ("qwen2", byte_level, {"tokenizer_class": "PreTrainedTokenizerFast"}),
    ("qwen3", byte_level, {"tokenizer_class": "Qwen2Tokenizer"}),
    ("gemma3_text", sentencepiece, {"tokenizer_class": "GemmaTokenizer", "mask_token": "<unk>"}),
    ("gpt2", byte_level, {}),
]


@pytest.mark.parametrize(("family", "make", "settings"), FAMILIES)
def test_each_familys_tokenizer(family, make, settings, save_tokenizer):
    folder = save_tokenizer(family, make, settings, TEMPLATES / "looking-ahead.jinja")
    assert answers_for(folder, WITH_SYSTEM) == [TALK[1]["content"] + "</turn>", "(final) assistant</turn>"]
    texts = [turn["content"] for turn in TALK] + ["", " a", "<turn> a<turn>b", "e\u0301 I'LL\n\t x"]
    ids = json_lines(fettle("tokenize", folder, stdin="\n".join(map(json.dumps, texts))).stdout)
    assert ids == transformers.AutoTokenizer.from_pretrained(folder)(texts).input_ids


@pytest.mark.parametrize("make", [byte_level, sentencepiece])
@pytest.mark.parametrize(("name", "end"), [("gathering", "</turn>"), ("brackets", "</s>")])
def test_answers_are_found_however_the_template_is_written(name, end, make, save_tokenizer):
    folder = save_tokenizer("llama", make, {}, TEMPLATES / f"{name}.jinja")
    assert answers_for(folder, WITH_SYSTEM) == [TALK[1]["content"] + end, "assistant" + end]


def test_tool_calls_are_trained_and_their_results_are_not(save_tokenizer):
    folder = save_tokenizer("llama", byte_level, {}, TEMPLATES / "looking-ahead.jinja")
    call = 'weather({"city": "Köln", "days": [1, 2.5]})</turn>'
    assert answers_for(folder, WITH_TOOLS, TOOLS) == [call, "(final) Yes.</turn>"]
    assert answers_for(folder, [WITH_TOOLS[0], WITH_TOOLS[1] | {"weight": 0}, *WITH_TOOLS[2:]]) == [
        "(final) Yes.</turn>"
    ]


def test_a_template_for_tools_serves_dialogues_with_tools(save_tokenizer):
    named = {"default": "gathering.jinja", "tool_use": "looking-ahead.jinja"}
    listed = [{"name": name, "template": (TEMPLATES / file).read_text()} for name, file in named.items()]
    folder = save_tokenizer("llama", byte_level, {"chat_template": listed}, None)
    assert answers_for(folder, TALK)[-1] == "assistant</turn>"
    assert answers_for(folder, TALK, TOOLS)[-1] == "(final) assistant</turn>"
    folder = save_tokenizer("llama", byte_level, {"chat_template": listed[1:]}, None)
    assert "template-not-default" in fettle("tokenize", folder, "--chat", stdin="", status=2).stderr


PUBLIC = {"gemma": "<end_of_turn>", "llama": "<|eot_id|>", "phi": "<|end|>", "qwen": "<|im_end|>"}


@pytest.mark.parametrize("make", [byte_level, sentencepiece])
def test_public_templates(make, public_data, save_tokenizer):
    files = sorted(public_data.glob("chat-templates/*.jinja"))
    assert files
    for file in files:
        (end,) = (token for name, token in PUBLIC.items() if file.stem.startswith(name))
        folder = save_tokenizer("llama", make, {}, file)
        thought = "<think>\n\n</think>\n\n" * (file.stem == "qwen3")
        for messages in [TALK] + [WITH_SYSTEM] * (file.stem != "gemma"):
            assert answers_for(folder, messages) == [TALK[1]["content"] + end, f"{thought}assistant{end}"], file
        if "tool_calls" in file.read_text():
            call, answer = answers_for(folder, WITH_TOOLS, TOOLS)
            assert call.startswith(("<tool_call>", '{"name": "weather"')), file
            assert call.endswith(end), file
            assert answer == f"{thought}Yes.{end}", file


@pytest.mark.parametrize("name", ["HuggingFaceTB/SmolLM2-135M-Instruct", "openai-community/gpt2"])
def test_real_tokenizers(name, hub_model):
    folder = hub_model(name)
    reference = transformers.AutoTokenizer.from_pretrained(folder)
    template = TEMPLATES / "brackets.jinja"
    chosen = [] if reference.chat_template else ["--set", f"model.chat_template={template}"]
    reference.chat_template = reference.chat_template or template.read_text()
    for messages, row in zip((TALK, WITH_SYSTEM), tokenize(folder, [TALK, WITH_SYSTEM], *chosen), strict=True):
        assert row["ids"] == reference.apply_chat_template(messages, return_dict=False)
        assert trained_texts(reference, row) == [turn["content"] + reference.eos_token for turn in TALK[1::2]]


@pytest.mark.parametrize("template", [None, TEMPLATES / "brackets.jinja"])
def test_the_saved_model_chats_as_it_was_trained(template, make_run, tmp_path):
    base = shutil.copytree(TINY_LLAMA, tmp_path / "base", ignore=shutil.ignore_patterns("*.jinja", "generation*"))
    settings = {"model.name": base, "data.train": write_dialogues(tmp_path / "rows.jsonl"), "training.max_steps": 2}
    run = make_run(settings | QUIET | {"model.chat_template": template}).train()
    assert ("plain-template-used" in [event["code"] for event in run.events("finding")]) == (template is None)
    saved, chosen = run.folder / "model", ["--set", f"model.chat_template={template}"] * bool(template)
    assert tokenize(saved, [WITH_SYSTEM]) == tokenize(base, [WITH_SYSTEM], *chosen)
    assert answers_for(saved, WITH_SYSTEM) == [turn["content"] + "<|im_end|>" for turn in TALK[1::2]]
    assert transformers.GenerationConfig.from_pretrained(saved).eos_token_id == 2
    if template is None:
        assert (
            answers_for(saved, WITH_TOOLS, TOOLS)[0] == json.dumps(CALL["function"], ensure_ascii=False) + "<|im_end|>"
        )
