"""Generated text equals that of `generate` in transformers."""

import collections
import json

import pytest
import torch
import transformers
from decoders import DIALOGUES
from programs import fettle, json_lines
from random_decoders import CAUSAL, DECODERS, save_decoder

# Shorter and longer than every sliding window. The answers pass the windows too.
PROMPTS = ["Hi", *(ask for ask, _ in DIALOGUES[:3])]


def answers_of(folder, tmp_path, prompts, *flags):
    file = tmp_path / "prompts.jsonl"
    file.write_text("".join(json.dumps({"prompt": prompt}) + "\n" for prompt in prompts))
    return json_lines(fettle("predict", folder, file, *flags).stdout)


def prompt_ids(tokenizer, prompt, is_chat=True):
    if not is_chat:
        return tokenizer(prompt, return_tensors="pt").input_ids
    turns = [{"role": "user", "content": prompt}]
    return tokenizer.apply_chat_template(turns, add_generation_prompt=True, return_tensors="pt")["input_ids"]


def assert_greedy_equal(folder, tmp_path, prompts=PROMPTS, tokens=24, is_chat=True):
    """Fettle answers all prompts in one batch, and transformers each alone."""
    model = CAUSAL.from_pretrained(folder, dtype=torch.float32)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    lines = answers_of(folder, tmp_path, prompts, "--max-new-tokens", tokens)
    for prompt, line in zip(prompts, lines, strict=True):
        ids = prompt_ids(tokenizer, prompt, is_chat)
        made = model.generate(ids, attention_mask=torch.ones_like(ids), max_new_tokens=tokens, do_sample=False)
        new = made[0, ids.shape[1] :].tolist()
        ended = new[-1] in torch.tensor(model.generation_config.eos_token_id).flatten()
        assert line == {
            "prediction": tokenizer.decode(
                new[: len(new) - ended], skip_special_tokens=True, clean_up_tokenization_spaces=False
            ),
            "finish_reason": "stop" if ended else "length",
            "tokens": len(new) - ended,
            "prompt_tokens": ids.shape[1],
        }
    assert len({line["prediction"] for line in lines}) > 1, "these answers would not show a mistake"
    return lines


@pytest.mark.parametrize("family", DECODERS)
def test_greedy_answers_equal_transformers(family, tmp_path):
    assert_greedy_equal(save_decoder(tmp_path / "model", family), tmp_path)


def test_plain_text_is_continued_from_fp32_weights_with_the_models_own_penalty_and_end_tokens(tmp_path):
    folder = save_decoder(tmp_path / "stored", "llama")
    model = CAUSAL.from_pretrained(folder, dtype=torch.float32)
    model.generation_config.update(repetition_penalty=1.3, eos_token_id=list(range(300, 330)))
    for stale in [*folder.glob("model*"), folder / "chat_template.jinja"]:
        stale.unlink()
    model.save_pretrained(folder)
    lines = assert_greedy_equal(folder, tmp_path, is_chat=False)
    assert "stop" in [line["finish_reason"] for line in lines]


def test_samples_follow_the_distribution_that_transformers_draws_from(tmp_path):
    folder, draws = save_decoder(tmp_path / "model", "llama"), 1500
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    ids = prompt_ids(tokenizer, "Hi")
    with torch.no_grad():
        logits = CAUSAL.from_pretrained(folder, dtype=torch.float32)(ids).logits[:, -1]
    for warp in transformers.TemperatureLogitsWarper(0.4), transformers.TopPLogitsWarper(0.6):
        logits = warp(ids, logits)
    expected: dict[str, float] = collections.defaultdict(float)
    for token, share in enumerate(logits.softmax(-1)[0].tolist()):
        expected[tokenizer.decode([token], skip_special_tokens=True)] += share
    flags = ["--max-new-tokens", 1, "--temperature", 0.4, "--top-p", 0.6, "--seed", 3]
    drawn = collections.Counter(line["prediction"] for line in answers_of(folder, tmp_path, ["Hi"] * draws, *flags))
    assert len(drawn) > 2
    for text, share in expected.items():
        assert drawn[text] == pytest.approx(draws * share, abs=4 * (draws * share) ** 0.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "is_chat"), [("HuggingFaceTB/SmolLM2-135M-Instruct", True), ("openai-community/gpt2", False)]
)
def test_real_models_answer_as_in_transformers(name, is_chat, hub_model, tmp_path):
    prompts = ["What is gravity?", "Write a haiku about 東京 🙂", "def fibonacci(n):"]
    assert_greedy_equal(hub_model(name, weights=True), tmp_path, prompts, 40, is_chat)
