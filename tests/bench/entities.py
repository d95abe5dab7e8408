"""Tagging entities, on files in CoNLL's form with a word and its IOB2 tag on each line, such as WNUT-17's.

  score TRAIN VALIDATION TEST   the test scores with every setting automatic
  speed TRAIN                   real tokens per second, beside Trainer with batches grouped by length
  audit TRAIN                   the changed sentences in the top 100, beside cleanlab's token ranking

The audit first removes or retypes 5 % of the entities at random. cleanlab gets out-of-fold probabilities from logistic
regression on the same frozen encoder.
"""

import argparse
import json
import os
import random
import re
import resource
import sys
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import Run, fettle


def read_conll(path):
    blocks = re.split(r"\n\s*\n", Path(path).read_text().strip())
    return [[tuple(line.split("\t")) for line in block.split("\n")] for block in blocks]


def encode(job, sentences):
    """Each sentence's ids, and the place of each word's first token; None for a word that has no token."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    encoded = tokenizer([[word for word, _ in words] for words in sentences], is_split_into_words=True)
    firsts = [
        [span.start if (span := encoded.word_to_tokens(row, word)) else None for word in range(len(words))]
        for row, words in enumerate(sentences)
    ]
    return tokenizer, encoded.input_ids, firsts


def score(job, folder):
    files = dict(zip(["data.train", "data.validation", "data.test"], job.files, strict=True))
    for seed in range(job.rounds):
        summary = Run(folder / f"run-{seed}", {"model.name": job.model, "training.seed": seed} | files).train().summary
        for name, (low, high) in summary["test_intervals"].items():
            print(f"Seed {seed}: {name} {summary['test_metrics'][name]:.3f} ({low:.3f} to {high:.3f})", flush=True)


def fettle_speed(job, folder):
    def train(steps):
        settings = {"model.name": job.model, "data.train": job.files[0], "data.validation": 0}
        settings |= {"training.max_steps": steps, "training.batch_size": job.batch}
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        run = Run(Path(tempfile.mkdtemp(dir=folder), "run"), settings).train()
        return run, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    run, seconds = train(job.warm_steps + job.steps)
    tokens, times = sum(run.curve("tokens")[job.warm_steps :]), run.curve("time")
    # A run of only the warm-up steps gives the CPU time of starting and saving.
    return tokens / (seconds - train(job.warm_steps)[1] if job.cpu_time else times[-1] - times[job.warm_steps - 1])


def trainer_speed(job, folder):
    import transformers
    from peer import batches_of

    sentences = read_conll(job.files[0])
    tags = sorted({tag for words in sentences for _, tag in words})
    tokenizer, ids, firsts = encode(job, sentences)
    batches = batches_of(SimpleNamespace(**vars(job), peer="grouped"), [len(row) for row in ids])
    examples = []
    for row in (row for batch in batches for row in batch):
        labels = {first: tags.index(tag) for first, (_, tag) in zip(firsts[row], sentences[row], strict=True)}
        examples.append({"input_ids": ids[row], "labels": [labels.get(at, -100) for at in range(len(ids[row]))]})
    times = []

    class Clock(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            times.append(time.process_time() if job.cpu_time else time.time())

    arguments = transformers.TrainingArguments(
        folder,
        max_steps=len(batches),
        per_device_train_batch_size=job.batch,
        train_sampling_strategy="sequential",
        learning_rate=2e-4,
        weight_decay=0.01,
        optim="adamw_torch_fused",
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
        use_cpu=True,
    )
    model = transformers.AutoModelForTokenClassification.from_pretrained(job.model, num_labels=len(tags))
    collator = transformers.DataCollatorForTokenClassification(tokenizer)
    trainer = transformers.Trainer(model, arguments, collator, examples, callbacks=[Clock()])
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train()
    tokens = sum(len(ids[row]) for batch in batches[job.warm_steps :] for row in batch)
    return tokens / (times[-1] - times[job.warm_steps - 1])


def speed(job, folder):
    # In CPU time, threads that wait would count as work.
    os.environ["OMP_NUM_THREADS"] = "1" if job.cpu_time else str(len(os.sched_getaffinity(0)))
    for _ in range(job.rounds):
        ours, theirs = fettle_speed(job, folder), trainer_speed(job, folder)
        print(f"Fettle {ours:.0f} tokens/s, Trainer {theirs:.0f} tokens/s: {ours / theirs:.2f} times", flush=True)


def with_noise(sentences, generator):
    """The changed copy, and the numbers of the sentences that differ."""
    noisy = [list(words) for words in sentences]
    starts = [(row, at) for row, words in enumerate(sentences) for at, (_, tag) in enumerate(words) if tag[0] == "B"]
    kinds = sorted({sentences[row][at][1][2:] for row, at in starts})
    chosen = generator.sample(starts, round(len(starts) / 20))
    for row, start in chosen:
        old = sentences[row][start][1][2:]
        new = generator.choice([kind for kind in kinds if kind != old]) if generator.random() < 0.5 else None
        for at, (word, tag) in list(enumerate(sentences[row]))[start:]:
            if at > start and tag != f"I-{old}":
                break
            noisy[row][at] = (word, tag[:2] + new if new else "O")
    return noisy, {row for row, _ in chosen}


def word_vectors(job, sentences):
    import torch
    import transformers

    tokenizer, ids, firsts = encode(job, sentences)
    model, vectors = transformers.AutoModel.from_pretrained(job.model), {}
    for rows in torch.tensor([len(row) for row in ids]).argsort().split(64):
        with torch.no_grad():
            batch = tokenizer.pad({"input_ids": [ids[row] for row in rows]}, return_tensors="pt")
            for row, hidden in zip(rows.tolist(), model(**batch).last_hidden_state, strict=True):
                vectors[row] = hidden[[first or 0 for first in firsts[row]]]
    return torch.cat([vectors[row] for row in range(len(ids))]).numpy()


def by_cleanlab(vectors, sentences):
    import numpy as np
    from cleanlab.token_classification.rank import get_label_quality_scores
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_predict

    # B- and I- are merged, as cleanlab's tutorial advises.
    _, labels = np.unique([tag[2:] for words in sentences for _, tag in words], return_inverse=True)
    lengths = [len(words) for words in sentences]
    rows = np.repeat(range(len(sentences)), lengths)
    head = LogisticRegression(C=0.1, max_iter=200, tol=1e-3)
    chances = cross_val_predict(head, vectors, labels, groups=rows, cv=GroupKFold(5), method="predict_proba")
    ends = np.cumsum(lengths)[:-1]
    by_row = [own.tolist() for own in np.split(labels, ends)]
    return get_label_quality_scores(by_row, np.split(chances, ends))[0].argsort().tolist()


def audit(job, folder):
    sentences = read_conll(job.files[0])
    vectors = word_vectors(job, sentences)
    for seed in range(job.rounds):
        noisy, changed = with_noise(sentences, random.Random(seed))
        table = folder / "noisy.conll"
        table.write_text("".join("".join(f"{word}\t{tag}\n" for word, tag in words) + "\n" for words in noisy))
        config = Run(folder / "audit", {"model.name": job.model, "data.train": table}).config
        ours = [suspect["row"] for suspect in json.loads(fettle("audit", config, "--json").stdout)["suspects"]]
        hits = [len(changed & set(ranking[:100])) for ranking in (ours, by_cleanlab(vectors, noisy))]
        print(f"Of {len(changed)} changed: Fettle {hits[0]} (of {len(ours)} suspects), cleanlab {hits[1]}", flush=True)


def main():
    measures = {"score": score, "speed": speed, "audit": audit}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("files", nargs="+", type=lambda path: Path(path).resolve())
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--warm-steps", type=int, default=3)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--cpu-time", action="store_true", help="on one thread, for a busy machine")
    job = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measures[job.measure](job, Path(folder))


if __name__ == "__main__":
    main()
