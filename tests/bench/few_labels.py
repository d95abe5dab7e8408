"""Trains on a few rows of each class, and scores the test rows: Fettle, a regression on frozen vectors, and SetFit.

SetFit is written out here, with its library's defaults: one epoch over all pairs of rows, the rarer kind of pair
repeated, in batches of 16 at a rate of 2e-5 with the cosine loss, and then a logistic regression.
"""

import argparse
import itertools
import json
import random
import tempfile
from pathlib import Path

import numpy as np
from frozen_vectors import MODEL, config_for, dataset, draw, fettle, regression, vectors_of, write_csv
from sklearn.linear_model import LogisticRegression


def by_regression(rows, test, _arguments):
    return regression(vectors_of(rows), rows).score(vectors_of(test), [label for _, label in test])


def by_fettle(rows, test, arguments):
    with tempfile.TemporaryDirectory() as folder:
        config = config_for(folder, rows, {"data.test": write_csv(Path(folder, "test.csv"), ["text", "label"], test)})
        overrides = [word for setting in arguments.set for word in ("--set", setting)]
        summary = json.loads(fettle("train", config, *overrides, "--out", Path(folder, "run"), "--json").stdout)
    return summary["test_metrics"]["accuracy"]


def by_setfit(rows, test, arguments):
    import torch
    import transformers

    torch.manual_seed(0)
    tokenizer, model = transformers.AutoTokenizer.from_pretrained(MODEL), transformers.AutoModel.from_pretrained(MODEL)

    def embed(texts):
        """In groups of like length, which saves padding and changes nothing else."""
        order = torch.tensor([len(text) for text in texts]).argsort()
        sums = []
        for group in order.split(16):
            batch = tokenizer([texts[i] for i in group], padding=True, truncation=True, return_tensors="pt")
            sums.append((model(**batch).last_hidden_state * batch.attention_mask[..., None]).sum(1))
        return torch.nn.functional.normalize(torch.cat(sums)[order.argsort()])

    pairs = list(itertools.combinations_with_replacement(rows, 2))
    random.Random(0).shuffle(pairs)
    kinds = [[pair for pair in pairs if (pair[0][1] == pair[1][1]) == alike] for alike in (True, False)]
    pairs = [kind[i % len(kind)] for i in range(max(map(len, kinds))) for kind in kinds]
    steps = min(-(-len(pairs) // 16), arguments.setfit_steps)
    optimizer = torch.optim.AdamW(model.parameters(), 2e-5, weight_decay=0, fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, -(-steps // 10), steps)
    model.train()
    for step in range(steps):
        batch = pairs[16 * step : 16 * step + 16]
        vectors = embed([text for pair in batch for text, _ in pair])
        wanted = torch.tensor([float(a[1] == b[1]) for a, b in batch])
        ((vectors[0::2] * vectors[1::2]).sum(1) - wanted).square().mean().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    model.eval()
    with torch.no_grad():
        trained, tested = ((embed([text for text, _ in part]), [label for _, label in part]) for part in (rows, test))
    return LogisticRegression().fit(*trained).score(*tested)


METHODS = {"regression": by_regression, "fettle": by_fettle, "setfit": by_setfit}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dataset", choices=["banking77", "emotion-jsonl", "sst2"])
    parser.add_argument("each", type=int, help="rows of each class")
    parser.add_argument("--draws", type=int, default=5)
    parser.add_argument("--test-rows", type=int, help="score a fixed sample of this many")
    parser.add_argument("--methods", default=",".join(METHODS))
    parser.add_argument("--setfit-steps", type=int, default=10**9, help="end SetFit's epoch early")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    rows, test = dataset(arguments.dataset)
    test = random.Random(0).sample(test, min(arguments.test_rows or len(test), len(test)))
    for name in arguments.methods.split(","):
        draws = ([rows[i] for i in draw(rows, arguments.each, seed)] for seed in range(arguments.draws))
        scores = [METHODS[name](few, test, arguments) for few in draws]
        print(f"{name}: {np.mean(scores):.1%} ({', '.join(f'{score:.1%}' for score in scores)})", flush=True)


if __name__ == "__main__":
    main()
