"""From 2 rows of each class of Banking77, labels four rounds of 154 rows: random ones, those with the smallest margin,
and those of `fettle suggest`. One regression on frozen vectors is fitted on each choice, and scored on the test file.

Usage: suggest.py [DRAWS]
"""

import json
import random
import sys
import tempfile
from pathlib import Path

import numpy as np
from frozen_vectors import config_for, dataset, draw, fettle, regression, vectors_of, write_csv

ROUNDS, COUNT = 4, 154


def main(draws="5"):
    rows, test = dataset("banking77")
    vectors, test_vectors = vectors_of(rows), vectors_of(test)
    estimates = []

    def fitted(known):
        return regression(vectors[known], [rows[i] for i in known])

    def at_random(known, rest):
        return random.Random(sum(known)).sample(rest, COUNT)

    def by_margin(known, rest):
        second, best = np.sort(fitted(known).predict_proba(vectors[rest]))[:, -2:].T
        return [rest[i] for i in np.argsort(best - second)[:COUNT]]

    def by_fettle(known, _rest):
        with tempfile.TemporaryDirectory() as folder:
            pool = write_csv(Path(folder, "pool.csv"), ["text"], [row[:1] for row in rows])
            config = config_for(folder, [rows[i] for i in known], {"data.pool": pool})
            result = json.loads(fettle("suggest", config, "--count", COUNT, "--json").stdout)
            if len(estimates) < ROUNDS:
                guesses = json.loads(fettle("suggest", config, "--count", len(rows), "--json").stdout)["rows"]
                true = np.mean([guess["suggested"] == rows[guess["row"]][1] for guess in guesses])
                estimates.append(f"{result['estimate']['accuracy']:.1%} for {true:.1%}")
        return [row["row"] for row in result["rows"]]

    for choose in (at_random, by_margin, by_fettle):
        scores = []
        for seed in range(int(draws)):
            known = draw(rows, 2, seed)
            for _ in range(ROUNDS):
                known += choose(known, sorted(set(range(len(rows))) - set(known)))
            scores.append(fitted(known).score(test_vectors, [label for _, label in test]))
        print(f"{choose.__name__}: {np.mean(scores):.1%} ({', '.join(f'{score:.1%}' for score in scores)})", flush=True)
    print("Estimated accuracy on the pool, before each round of the first draw:", ", ".join(estimates))


if __name__ == "__main__":
    main(*sys.argv[1:])
