"""Sets the word-count baseline against scikit-learn's TF-IDF models, on public test files.

Usage: baselines.py
"""

import csv
import sys
import tempfile
from pathlib import Path

from scipy.stats import pearsonr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import DATA, ROOT, Run, write_csv


def rows_of(name, text, label, **dialect):
    with open(DATA / name, newline="", encoding="utf-8") as file:
        return [(row[text], row[label]) for row in csv.DictReader(file, **dialect)]


def compare(name, train, test, task):
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "model.name": ROOT / "tests/fixtures/tiny-bert",
            "model.max_length": 8,
            "data.train": write_csv(Path(folder, "train.csv"), ["text", "label"], train),
            "data.test": write_csv(Path(folder, "test.csv"), ["text", "label"], test),
            "data.task": task,
            "data.validation": 0,
            "training.max_steps": 1,
        }
        own = Run(Path(folder, "run"), settings).train().summary["test_baselines"]["word_counts"]["metrics"]
    (texts, labels), (new_texts, given) = zip(*train, strict=True), zip(*test, strict=True)
    if task == "regression":
        peer = make_pipeline(TfidfVectorizer(), Ridge()).fit(texts, list(map(float, labels)))
        figures = own["pearson"], pearsonr(peer.predict(new_texts), list(map(float, given)))[0]
    else:
        peer = make_pipeline(TfidfVectorizer(), LogisticRegression(C=10, max_iter=200)).fit(texts, labels)
        figures = own["accuracy"], peer.score(new_texts, given)
    print(f"{name}: Fettle {figures[0]:.3f}, scikit-learn {figures[1]:.3f}")


if __name__ == "__main__":
    banking = [rows_of(f"banking77/{part}.csv", "text", "category") for part in ("train", "test")]
    compare("Banking77, accuracy", *banking, "single_label")
    tabs = {"delimiter": "\t", "quoting": csv.QUOTE_NONE}
    sst2 = [rows_of(f"sst2/{part}.tsv", "sentence", "label", **tabs) for part in ("train", "dev")]
    compare("SST-2, accuracy", *sst2, "single_label")
    yelp = rows_of("yelp/yelp.csv", "text", "stars")
    compare("Yelp's stars, Pearson", yelp[:1000], yelp[1000:], "regression")
