"""What the benchmarks of few labels share: the public files, draws from them, and a regression on frozen vectors."""

import functools
import json
import random
import sys
import tempfile
from pathlib import Path

from safetensors.numpy import load_file
from sklearn.linear_model import LogisticRegression

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import DATA, fettle, json_lines, read_csv, write_csv

MODEL = "sentence-transformers/all-MiniLM-L6-v2"


@functools.cache
def dataset(name):
    """The training rows and the test rows, each as (text, label)."""
    if name == "banking77":
        parts = [read_csv(DATA / name / file) for file in ("train.csv", "test.csv")]
    elif name == "sst2":
        parts = [read_csv(DATA / name / file, delimiter="\t", quoting=3) for file in ("train.tsv", "dev.tsv")]
    else:
        parts = [json_lines((DATA / name / file).read_text()) for file in ("train.jsonl", "test.jsonl")]
    return [[tuple(row.values()) for row in part] for part in parts]


def draw(rows, each, seed):
    """The numbers of `each` rows of every class."""
    generator = random.Random(seed)
    classes = sorted({label for _, label in rows})
    return [i for name in classes for i in generator.sample([i for i, row in enumerate(rows) if row[1] == name], each)]


def config_for(folder, rows, settings=None):
    table = write_csv(Path(folder, "rows.csv"), ["text", "label"], rows)
    config = Path(folder, "config.json")
    usual = {"model.name": MODEL, "data.train": table, "data.task": "single_label", "data.validation": 0}
    config.write_text(json.dumps(usual | (settings or {}), default=str))
    return config


def vectors_of(rows):
    """Mean vectors of unit length, from Fettle's cache."""
    with tempfile.TemporaryDirectory() as folder:
        fettle("vectors", config_for(folder, rows), "--out", Path(folder, "vectors"))
        return load_file(Path(folder, "vectors"))["vectors"].copy()


def regression(vectors, rows):
    return LogisticRegression(C=10, max_iter=300).fit(vectors, [label for _, label in rows])
