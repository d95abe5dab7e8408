"""Preference tuning: its data, its losses against TRL's, and its reference model."""

import functools
import json
import math
import random
import shutil

import pytest
from decoders import QUIET, TINY_LLAMA
from programs import ROOT, fettle, findings_of, json_lines, read_csv, refusal, wait_until, write_csv

PAIRS = json_lines((ROOT / "resources/example/pairs.jsonl").read_text())[:11]
for against_the_rest in PAIRS[6:8]:  # So that the accuracy is not always 1.
    against_the_rest.update(chosen=against_the_rest["rejected"], rejected=against_the_rest["chosen"])
SYSTEM = "Be kind"
# 11 pairs in batches of 5 end the epoch with one pair, which leaves all workers but one with nothing.
CURVE = QUIET | {"training.shuffle": False, "training.batch_size": 5, "training.learning_rate": 1e-3}
CURVE |= {"training.max_steps": 6, "training.eval_every": 6, "training.dpo_beta": 0.3, "model.name": TINY_LLAMA}
CURVE |= {"model.save_precision": "fp32"}
LORA = {"model.lora.rank": 4, "model.lora.alpha": 12, "training.checkpoint_every": 1, "training.keep_checkpoints": 6}


def turn(role, text):
    return {"role": role, "content": text}


def history(prompt):
    return [turn("system", SYSTEM), turn("user", "Hello"), turn("assistant", "Hi"), turn("user", prompt)]


def answers(chosen, rejected, before=()):
    return {"chosen": [*before, turn("assistant", chosen)], "rejected": [*before, turn("assistant", rejected)]}


def conversational(prompt, chosen, rejected):
    return {"prompt": history(prompt)} | answers(chosen, rejected)


def sharegpt(prompt, chosen, rejected):
    turns = [{"from": who, "value": text} for who, text in (("human", "Hello"), ("gpt", "Hi"), ("human", prompt))]
    both = {"chosen": {"from": "gpt", "value": chosen}, "rejected": {"from": "gpt", "value": rejected}}
    return {"system": SYSTEM, "conversations": turns} | both


def transcripts(prompt, chosen, rejected):
    start = f"\n\nHuman: Hello\n\nAssistant: Hi\n\nHuman: {prompt}\n\nAssistant: "
    return {"system": SYSTEM, "chosen": start + chosen, "rejected": start + rejected}


FORMS = [
    conversational,
    sharegpt,
    transcripts,
    lambda prompt, chosen, rejected: answers(chosen, rejected, history(prompt)),
    lambda prompt, chosen, rejected: (
        {"prompt": prompt, "messages": [*history(prompt), turn("assistant", chosen)]}
        | answers(chosen, rejected, history(prompt))
    ),
    lambda prompt, chosen, rejected: {
        "input": {"messages": history(prompt), "tools": [], "parallel_tool_calls": True},
        "preferred_output": [turn("assistant", chosen)],
        "non_preferred_output": [turn("assistant", rejected)],
    },
    lambda prompt, chosen, rejected: (
        {"system": SYSTEM, "history": [["Hello", "Hi"]], "instruction": prompt, "output": "Unused"}
        | {"rejected": rejected, "chosen": chosen}
    ),
    lambda prompt, chosen, rejected: (
        {"system": SYSTEM, "prompt": transcripts(prompt, "", "")["chosen"].rstrip()}
        | {"chosen": " " + chosen, "rejected": " " + rejected}
    ),
    # As in a CSV file, where OpenAI's input is one cell.
    lambda prompt, chosen, rejected: {"input": json.dumps({"messages": history(prompt)})} | answers(chosen, rejected),
    lambda prompt, chosen, rejected: {
        "messages": [*history(prompt), turn("assistant", chosen)],
        "rejected_response": rejected,
    },
    lambda prompt, chosen, rejected: {
        key: [*history(prompt), turn("assistant", text)]
        for key, text in (("messages", chosen), ("rejected_messages", rejected))
    },
]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    return write_rows(tmp_path_factory.mktemp("pairs") / "pairs.jsonl", [conversational(**pair) for pair in PAIRS])


@pytest.fixture(scope="module")
def prefer(make_run, pairs):
    return lambda settings=None: make_run(CURVE | {"data.train": pairs, "data.validation": pairs} | (settings or {}))


@pytest.fixture(scope="module")
def tuned(prefer, pairs):
    return prefer({"data.test": pairs}).train()


def test_every_form_gives_the_same_tokens(prefer, tmp_path):
    draw = random.Random(0)
    parts = ["a", "é", "Human:", '"', "\n", "{", "]", ",", "the ", "Assistant", "😀"]
    odd = [
        {key: "<" + "".join(draw.choices(parts, k=6)).replace("\n\n", "") + ">" for key in PAIRS[0]} for _ in range(40)
    ]
    files = [
        write_rows(tmp_path / f"{i}.jsonl", [form(**pair) for pair in PAIRS + odd]) for i, form in enumerate(FORMS)
    ]
    cells = [[json.dumps(cell) for cell in sharegpt(**pair).values()][1:] for pair in PAIRS + odd]
    header = ["system", "conversations", "chosen", "rejected"]
    files.append(write_csv(tmp_path / "cells.csv", header, [[SYSTEM, *row] for row in cells]))
    tokens = set()
    for file in files:
        cache = tmp_path / ("cache-" + file.stem)
        run = prefer({"data.train": file, "data.validation": 0})
        result = json.loads(fettle("check", run.config, "--json", env={"XDG_CACHE_HOME": str(cache)}).stdout)
        assert (result["plan"]["task"], result["plan"]["train_rows"]) == ("preference", 51), file
        tokens.add(next(cache.glob("fettle/tokens/*")).read_bytes())
    assert len(tokens) == 1


def test_a_prompt_is_read_whole_wherever_it_stands(prefer, tmp_path):
    def read(rows):
        run = prefer({"data.train": write_rows(tmp_path / "rows.jsonl", rows), "data.validation": 0})
        cache = tmp_path / "cache"
        shutil.rmtree(cache, ignore_errors=True)
        result = json.loads(fettle("check", run.config, "--json", env={"XDG_CACHE_HOME": str(cache)}).stdout)
        return next(cache.glob("fettle/tokens/*")).read_bytes(), {finding["code"] for finding in result["findings"]}

    plain = [{"prompt": f"Order {i}", "chosen": "Dear Ann, soon", "rejected": f"Dear Ann, in {i}"} for i in range(9)]
    tokens, found = read(plain)
    renamed = [{"ticket" if key == "prompt" else key: text for key, text in row.items()} for row in plain]
    assert read(renamed) == (tokens, found | {"text-column-unsure"})
    listed = {"prompt": [turn("user", "Order 0")]} | answers("Dear Ann, soon", "Dear Ann, in 0")
    assert read([listed, *plain[1:]])[0] == tokens

    chinese = [{"prompt": f"{i}号在哪里\uff1f", "chosen": "明天到", "rejected": f"不知道{i}"} for i in range(9)]
    joined = [{key: row["prompt"] + row[key] for key in ("chosen", "rejected")} for row in chinese]
    assert read(joined)[0] == read(chinese)[0]

    assert "prompts-templated" in read([row | {"prompt": f"<s>[INST] {row['prompt']} [/INST]"} for row in plain])[1]
    assert "prompts-templated" not in found
    with_tools = [FORMS[5](**row) for row in plain]
    with_tools[0]["input"]["tools"] = [{"type": "function", "function": {"name": "find_order"}}]
    assert "turns-left-out" in read(with_tools)[1]  # This model's template has no place for tools.


def test_a_list_of_answers_is_never_learnt_in_silence(prefer, tmp_path):
    def check(rows, settings=None, status=0):
        run = prefer({"data.train": write_rows(tmp_path / "rows.jsonl", rows), "data.validation": 0} | (settings or {}))
        return findings_of("check", run.config, status=status)

    several = [pair | {"rejected": [pair["rejected"], "No idea"]} for pair in PAIRS]
    assert check(several, status=2)["answers-listed"]["args"] == {"column": "rejected"}
    assert "answer-lists-as-text" in check(several, {"data.label": ["chosen", "rejected"]})
    assert "answer-lists-as-text" in check([pair | {"chosen": [pair["chosen"]]} for pair in several])
    assert "answer-lists-as-text" not in check(PAIRS)


def test_pairs_that_teach_nothing_or_the_wrong_thing_are_said(prefer, tiny_bert, tmp_path):
    def check(rows, settings=None):
        file = write_rows(tmp_path / "rows.jsonl", rows)
        run = prefer({"data.train": file, "data.validation": 0} | (settings or {}))
        return findings_of("check", run.config, status=None)

    equal = PAIRS[0] | {"prompt": "Again", "rejected": PAIRS[0]["chosen"] + " "}
    turned = PAIRS[1] | {"chosen": PAIRS[1]["rejected"], "rejected": PAIRS[1]["chosen"]}
    found = check([*PAIRS, equal, turned])
    assert (found["answers-equal"]["lines"], found["preferences-contradict"]["lines"]) == ([12], [13])
    assert check([*PAIRS, equal], found["answers-equal"]["change"])["rows-left-out"]["lines"] == [12]
    assert "answers-all-equal" in check([equal, equal])

    lengths = [
        {"prompt": f"Say {i}", "chosen": "so " * (i % 3 + 1), "rejected": "no " * (3 - i % 3)} for i in range(40)
    ]
    assert "chosen-mostly-longer" not in check(lengths)
    longer = [row | {"chosen": "so " * 9} for row in lengths[1:]] + lengths[:1]
    assert check(longer)["chosen-mostly-longer"]["args"] == {"percent": 97, "pairs": 40}

    whole = [FORMS[3](**pair) for pair in PAIRS]
    whole[4]["rejected"][1] = turn("user", "Another question")
    assert check(whole)["pair-prompts-differ"]["lines"] == [5]
    assert check([*PAIRS, PAIRS[0] | {"rejected": ""}])["dialogues-unanswered"]["lines"] == [12]
    assert "role-unknown" in check([sharegpt(**pair) | {"conversations": [turn("me", "Hi")]} for pair in PAIRS])
    renamed = [dict(zip(("prompt", "good", "bad"), pair.values(), strict=True)) for pair in PAIRS]
    assert "preference-columns-needed" in check(renamed, {"data.task": "preference"})
    assert "answers-cut-off" in check(
        renamed, {"data.task": "preference", "data.label": ["good", "bad"], "model.max_length": 40}
    )
    assert "model-cannot-write" in check(PAIRS, {"model.name": tiny_bert})


def test_the_public_files_are_read_as_pairs(public_data):
    for name, rows, equal in (("preference/*.json", 1100, 6), ("openai-preference/*.jsonl", 12, None)):
        result = json.loads(fettle("inspect", next(public_data.glob(name)), "--json").stdout)
        found = {finding["code"]: finding["args"].get("count") for finding in result["findings"]}
        assert (result["task"], result["rows"], found.get("answers-equal")) == ("preference", rows, equal)


def train_with_trl(folder, model, rows, **more):
    """TRL's log of each step under CURVE, and its scores afterwards."""
    import datasets
    import torch
    import transformers
    import trl

    class InOrder(trl.DPOTrainer):
        def _get_train_sampler(self, *_):
            return torch.utils.data.SequentialSampler(self.train_dataset)

    settings = {"per_device_train_batch_size": 5, "per_device_eval_batch_size": len(rows), "max_steps": 6, "beta": 0.3}
    settings |= {"learning_rate": 1e-3, "warmup_steps": 1, "weight_decay": 0.01, "logging_steps": 1, "bf16": False}
    settings |= {"use_cpu": True, "gradient_checkpointing": False, "save_strategy": "no", "report_to": []}
    data = datasets.Dataset.from_list(rows)
    tokenizer = transformers.AutoTokenizer.from_pretrained(TINY_LLAMA)
    trainer = InOrder(
        model,
        args=trl.DPOConfig(folder, **settings),
        train_dataset=data,
        eval_dataset=data,
        processing_class=tokenizer,
        **more,
    )
    trainer.train()
    return trainer.state.log_history[:6], trainer.evaluate()


def load(folder=TINY_LLAMA):
    import torch
    import transformers

    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


@pytest.fixture(scope="module")
def by_trl(tmp_path_factory):
    rows = [conversational(**pair) for pair in PAIRS]
    return train_with_trl(tmp_path_factory.mktemp("trl"), load(), rows, ref_model=load())


def assert_follows(run, log, scores):
    close = functools.partial(pytest.approx, rel=2e-3, abs=2e-4)
    assert run.curve("loss") == close([step["loss"] for step in log])
    assert run.curve("grad_norm") == close([step["grad_norm"] for step in log])
    assert [step["reward_margin"] for step in run.curve("metrics")] == close([step["rewards/margins"] for step in log])
    assert [step["reward_accuracy"] for step in run.curve("metrics")] == close(
        [step["rewards/accuracies"] for step in log]
    )
    own = run.summary["metrics"]
    expected = [scores["eval_" + name] for name in ("loss", "rewards/margins", "rewards/accuracies")]
    assert [own["loss"], own["reward_margin"], own["reward_accuracy"]] == close(expected)
    assert own["reward_margin"] > 0.1


def test_losses_are_those_of_trl(tuned, by_trl):
    assert_follows(tuned, *by_trl)


@pytest.mark.parametrize(("workers", "sharding"), [pytest.param(2, "zero2", marks=pytest.mark.slow), (3, "zero3")])
def test_losses_are_those_of_trl_on_several_workers(workers, sharding, prefer, by_trl):
    hardware = {"hardware.devices": ["cpu"] * workers, "hardware.sharding": sharding, "hardware.micro_batch_tokens": 40}
    assert_follows(prefer(hardware).train(env={"FETTLE_DEFER_COLLECTIVES": "1"}), *by_trl)


@pytest.mark.parametrize("quantization", [pytest.param("none", marks=pytest.mark.slow), "nf4"])
def test_under_lora_the_reference_is_the_frozen_model(quantization, prefer, pairs, tmp_path):
    import peft
    from bitsandbytes.functional import dequantize_nf4, quantize_nf4
    from safetensors.torch import load_file

    run = prefer(LORA | {"model.quantization": quantization, "data.test": pairs}).train()
    base = load()
    for name, value in base.named_parameters():
        if quantization == "nf4" and value.dim() == 2 and ".layers." in name:
            value.data = dequantize_nf4(*quantize_nf4(value.data, blocksize=64))
    model = peft.get_peft_model(
        base, peft.LoraConfig(task_type="CAUSAL_LM", r=4, lora_alpha=12, target_modules="all-linear")
    )
    # The first step's rate is 0, so its checkpoint has the matrices that the run began with.
    for name, value in load_file(run.folder / "checkpoints/step-1/weights.safetensors").items():
        model.base_model.model.get_parameter(name.replace(".weight", ".default.weight")).data = value.clone()
    assert_follows(run, *train_with_trl(tmp_path, model, [conversational(**pair) for pair in PAIRS]))
    assert run.summary["test_metrics"] == pytest.approx(run.summary["metrics"], rel=1e-3)


@pytest.mark.slow
def test_a_bare_template_gives_trls_standard_form(prefer, tmp_path):
    rows = [{key: text if key == "prompt" else " " + text for key, text in pair.items()} for pair in PAIRS]
    file = write_rows(tmp_path / "rows.jsonl", rows)
    template = (
        "{% for m in messages %}{{ m.content }}{% endfor %}{% if not add_generation_prompt %}{{ eos_token }}{% endif %}"
    )
    (tmp_path / "bare.jinja").write_text(template)
    run = prefer({"data.train": file, "data.validation": file, "model.chat_template": tmp_path / "bare.jinja"}).train()
    assert_follows(run, *train_with_trl(tmp_path, load(), rows, ref_model=load()))


def test_a_resume_takes_the_stored_reference_or_computes_it_again(prefer, tuned):
    run = prefer({"training.checkpoint_every": 2, "training.keep_checkpoints": 3}).train()
    (stored,) = run.folder.glob("checkpoints/starting-outputs-1-*")

    def interrupt_after_step_2():
        for name in ("checkpoints/step-4", "checkpoints/step-6", "checkpoints/best-6", "model"):
            shutil.rmtree(run.folder / name)
        (run.folder / "summary.json").unlink()
        (run.folder / "events.jsonl").unlink()

    interrupt_after_step_2()
    assert not run.resume().events("referencing")
    assert run.weights == tuned.weights
    interrupt_after_step_2()
    stored.write_bytes(stored.read_bytes()[:-200] + bytes(200))
    assert run.resume().events("referencing")
    assert run.curve("loss") == tuned.curve("loss")[2:]
    assert run.weights == tuned.weights


@pytest.mark.slow
def test_a_stop_does_not_wait_for_the_whole_reference_pass(prefer, tmp_path):
    rows = [conversational(**pair | {"prompt": f"{i} {pair['prompt']}"}) for i in range(2000) for pair in PAIRS]
    run = prefer({"data.train": write_rows(tmp_path / "rows.jsonl", rows), "data.validation": 0})
    with run.start() as process:
        wait_until(lambda: len(run.events("referencing")) > 1)
        process.terminate()
    assert (run.summary["status"], run.summary["steps"]) == ("stopped", 0)
    told = len(run.events("referencing"))
    assert run.resume().events("referencing")[told]["done"] > 0
    assert run.curve("loss")[0] == pytest.approx(math.log(2))


def test_a_saved_model_is_scored_against_its_reference_and_answers(tuned, pairs, tiny_bert, tmp_path):
    assert tuned.summary["test_metrics"] == pytest.approx(tuned.summary["metrics"], rel=1e-4)
    assert [(row["label"], row["rejected"]) for row in tuned.predictions] == [
        (p["chosen"], p["rejected"]) for p in PAIRS
    ]
    other_form = write_rows(tmp_path / "rows.jsonl", [FORMS[5](**pair) for pair in PAIRS])
    result = json.loads(fettle("evaluate", tuned.folder, other_form, "--json", "--out", tmp_path / "scored").stdout)
    assert result["metrics"] == pytest.approx(tuned.summary["metrics"], rel=1e-4)
    margins = [float(row["reward_margin"]) for row in read_csv(tmp_path / "scored/predictions.csv")]
    assert sum(margins) / 11 == pytest.approx(result["metrics"]["reward_margin"], rel=1e-5)

    asked = write_rows(tmp_path / "asked.jsonl", [transcripts(**PAIRS[0]), transcripts(**PAIRS[1])])
    plain = "".join(json.dumps(history(pair["prompt"])) + "\n" for pair in PAIRS[:2])
    flags = ["--max-new-tokens", 8]
    from_pairs = json_lines(fettle("predict", tuned.folder, asked, *flags).stdout)
    assert from_pairs == json_lines(fettle("predict", tuned.folder, "-", *flags, stdin=plain).stdout)

    assert refusal("evaluate", TINY_LLAMA, pairs, "--set", "data.task=preference") == ["reference-unknown"]
    assert refusal("evaluate", tuned.folder, pairs, "--set", f"model.name={tiny_bert}") == ["reference-unlike"]
    copy = shutil.copytree(tuned.folder, tmp_path / "copy")
    config = json.loads((copy / "model/config.json").read_text())
    for place, code in ((tmp_path / "gone", "reference-unusable"), (tuned.folder / "model", "reference-changed")):
        config["fettle"]["reference"]["name"] = str(place)
        (copy / "model/config.json").write_text(json.dumps(config))
        assert refusal("evaluate", copy, pairs) == [code]
