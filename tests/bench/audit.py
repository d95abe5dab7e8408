"""Changes 5 % of a file's labels, and counts them among the top suspects of the quick audit and of cleanlab.

Usage: audit.py TRAIN_CSV [SEEDS] [random|similar]    The columns are "text" and "category".

A label becomes any other, or one of the three classes whose mean vectors are nearest to its own class's.
"""

import json
import random
import sys
import tempfile
import time

import numpy as np
from cleanlab.rank import get_label_quality_scores
from frozen_vectors import config_for, fettle, read_csv, vectors_of
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict


def by_fettle(texts, labels):
    with tempfile.TemporaryDirectory() as folder:
        config = config_for(folder, zip(texts, labels, strict=True))
        return [suspect["row"] for suspect in json.loads(fettle("audit", config, "--json").stdout)["suspects"]]


def by_cleanlab(embeddings, labels):
    head = LogisticRegression(C=10, max_iter=300)
    probabilities = cross_val_predict(head, embeddings, labels, cv=5, method="predict_proba")
    return get_label_quality_scores(labels, probabilities).argsort()


def similar_classes(embeddings, labels):
    centred = embeddings - embeddings.mean(0)
    means = np.stack([centred[labels == label].mean(0) for label in range(labels.max() + 1)])
    means /= np.linalg.norm(means, axis=1, keepdims=True)
    return np.argsort(-means @ means.T)[:, 1:4]


def main(table, seeds="3", kind="random"):
    rows = [(row["text"], row["category"]) for row in read_csv(table)]
    names, truth = np.unique([label for _, label in rows], return_inverse=True)
    embeddings = vectors_of(rows)
    similar = similar_classes(embeddings, truth)
    for seed in range(int(seeds)):
        generator = random.Random(seed)
        changed = generator.sample(range(len(rows)), len(rows) // 20)
        labels = truth.copy()
        for row in changed:
            if kind == "similar":
                labels[row] = generator.choice(similar[truth[row]].tolist())
            else:
                labels[row] = (labels[row] + generator.randrange(1, len(names))) % len(names)
        started = time.perf_counter()
        rankings = {"Fettle": by_fettle([text for text, _ in rows], names[labels])}
        seconds = time.perf_counter() - started
        rankings["cleanlab"] = by_cleanlab(embeddings, labels)
        shares = {name: np.isin(ranking[: len(changed)], changed).mean() for name, ranking in rankings.items()}
        scores = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
        print(f"{scores} (Fettle took {seconds:.0f} s, with the vectors cached)", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
