"""What transformers.Trainer with peft reaches on a chat job: exact match on a test file, tuned and untuned.

    python tests/bench/chat.py OUT --run RUN --test test.jsonl
    python tests/bench/chat.py OUT --model NAME --train train.jsonl --test test.jsonl

With --run, the settings are those that a Fettle run resolved. The files are JSON Lines, with `messages` or with
`prompt` and `completion`. OUT gets the adapter, every answer, and result.json.
"""

import argparse
import json
import math
import time
from pathlib import Path

import peft
import torch
import transformers

# A flag, the key of a run's config.json that stands for it, and its default.
SETTINGS = [
    ("model", "model.name", "HuggingFaceTB/SmolLM2-135M-Instruct"),
    ("train", "data.train", ""),
    ("test", "data.test", ""),
    ("rank", "model.lora.rank", 16),
    ("alpha", "model.lora.alpha", 32.0),
    ("rate", "training.learning_rate", 1e-3),
    ("batch", "training.batch_size", 8),
    ("epochs", "training.epochs", 1.0),
    ("steps", "training.max_steps", -1),
    ("schedule", "training.schedule", "linear"),
    ("warmup", "training.warmup", 0.1),
    ("decay", "training.weight_decay", 0.01),
    ("clip", "training.max_grad_norm", 1.0),
    ("seed", "training.seed", 42),
]


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("--run", type=Path, help="a Fettle run with LoRA and a validation file")
    parser.add_argument("--micro-batch", type=int, default=2)
    parser.add_argument("--max-new-tokens", type=int, default=96)
    parser.add_argument("--test-rows", type=int, help="scores only the first rows")
    for flag, _, default in SETTINGS:
        parser.add_argument(f"--{flag}", type=type(default), default=default)
    if run := parser.parse_args().run:
        config = json.loads((run / "config.json").read_text())
        for flag, key, _ in SETTINGS:
            value = config
            for part in key.split("."):
                value = (value or {}).get(part)
            if value is not None:
                parser.set_defaults(**{flag: value})
    return parser.parse_args()


def read_dialogues(file):
    rows = [json.loads(line) for line in Path(file).read_text().splitlines() if line.strip()]
    return [
        row.get("messages")
        or [{"role": "user", "content": row["prompt"]}, {"role": "assistant", "content": row["completion"]}]
        for row in rows
    ]


def ids_of(tokenizer, messages, asking=False):
    return tokenizer.apply_chat_template(messages, add_generation_prompt=asking, return_dict=False)


def example_of(tokenizer, messages):
    """Each assistant turn is trained on, up to and including its end token."""
    ids = ids_of(tokenizer, messages)
    labels = [-100] * len(ids)
    for turn, message in enumerate(messages):
        if message["role"] == "assistant":
            prompt = tokenizer.apply_chat_template(messages[:turn], add_generation_prompt=True, tokenize=False)
            text = tokenizer.apply_chat_template(messages, tokenize=False)
            spans = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True).offset_mapping
            first = next(i for i, (_, end) in enumerate(spans) if end > len(prompt))
            last = ids.index(tokenizer.eos_token_id, first)
            labels[first : last + 1] = ids[first : last + 1]
    return {"input_ids": ids, "labels": labels}


def train(job, model, tokenizer):
    examples = [example_of(tokenizer, messages) for messages in read_dialogues(job.train)]
    arguments = transformers.TrainingArguments(
        job.out / "trainer",
        num_train_epochs=job.epochs,
        max_steps=job.steps,
        per_device_train_batch_size=job.micro_batch,
        gradient_accumulation_steps=job.batch // job.micro_batch,
        learning_rate=job.rate,
        lr_scheduler_type={"constant": "constant_with_warmup"}.get(job.schedule, job.schedule),
        warmup_steps=job.warmup,
        weight_decay=job.decay,
        max_grad_norm=job.clip,
        seed=job.seed,
        optim="adamw_torch_fused",
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    trainer = transformers.Trainer(model, arguments, transformers.DataCollatorForSeq2Seq(tokenizer), examples)
    started = time.process_time()
    trainer.train()
    return {
        "cpu_seconds": time.process_time() - started,
        "tokens": sum(len(example["input_ids"]) for example in examples),
        "trained_tokens": sum(label >= 0 for example in examples for label in example["labels"]),
        "losses": [entry["loss"] for entry in trainer.state.log_history if "loss" in entry],
    }


def score(job, name, model, tokenizer):
    """Greedy answers to the test file's last questions, and the share that equal their references."""
    dialogues = read_dialogues(job.test)[: job.test_rows]
    prompts = [ids_of(tokenizer, messages[:-1], asking=True) for messages in dialogues]
    order = sorted(range(len(prompts)), key=lambda row: len(prompts[row]))
    answers = {}
    for at in range(0, len(order), 20):
        rows = order[at : at + 20]
        batch = tokenizer.pad({"input_ids": [prompts[row] for row in rows]}, padding_side="left", return_tensors="pt")
        with torch.inference_mode():
            written = model.eval().generate(
                **batch.to(model.device), max_new_tokens=job.max_new_tokens, do_sample=False
            )
        texts = tokenizer.batch_decode(written[:, batch.input_ids.shape[1] :], skip_special_tokens=True)
        answers.update(zip(rows, texts, strict=True))
    lines = [
        {"row": row, "answer": answers[row], "reference": messages[-1]["content"]}
        for row, messages in enumerate(dialogues)
    ]
    (job.out / f"{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    share = sum(line["answer"].strip() == line["reference"].strip() for line in lines) / len(lines)
    return {"rows": len(lines), "exact_match": share, "standard_error": math.sqrt(share * (1 - share) / len(lines))}


def main(job):
    job.out.mkdir(parents=True, exist_ok=True)
    result = {"settings": {flag: getattr(job, flag) for flag, _, _ in SETTINGS}}

    def report(key, value):
        result[key] = value
        (job.out / "result.json").write_text(json.dumps(result, indent=1))
        print(key, {name: figure for name, figure in value.items() if name != "losses"}, flush=True)

    def load():
        return transformers.AutoModelForCausalLM.from_pretrained(job.model, dtype=torch.float32)

    transformers.set_seed(job.seed)
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    adapters = peft.LoraConfig(r=job.rank, lora_alpha=job.alpha, target_modules="all-linear", task_type="CAUSAL_LM")
    model = peft.get_peft_model(load(), adapters)
    report("training", train(job, model, tokenizer))
    model.save_pretrained(job.out / "adapter")
    report("tuned", score(job, "tuned", model.merge_and_unload(), tokenizer))
    report("untuned", score(job, "untuned", load().to(model.device), tokenizer))


if __name__ == "__main__":
    main(read_arguments())
