"""Times "fettle predict" on a table against ONNX Runtime, and scores the run's ONNX files on it.

Usage: onnx_peer.py RUN TABLE_CSV TEXT_COLUMN LABEL_COLUMN [ROUNDS]

The peer is the model as torch.onnx exports it, in fp32, on batches that are sorted by length, at the best of several
batch sizes. Fettle's own ONNX files run the same way. Everything has one thread, and is timed by the processor time
from texts to scores. Loading is left out: for Fettle, the time for one row is taken off.
"""

import json
import os
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

os.environ |= {"OMP_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}

import numpy as np
import onnxruntime
import torch
import transformers
from tokenizers import Tokenizer

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from converted import convert, padded, softmax
from programs import fettle, json_lines, read_csv, write_csv

BATCH_SIZES = (16, 32, 64)


def export_with_torch(model, path):
    inputs = {name: torch.tensor(values) for name, values in padded(model, ["a", "a longer text"], 0).items()}
    names = sorted(inputs, key=["input_ids", "attention_mask", "token_type_ids"].index)
    torch.onnx.export(
        transformers.AutoModelForSequenceClassification.from_pretrained(model, attn_implementation="eager").eval(),
        (),
        path,
        kwargs=inputs,
        input_names=names,
        output_names=["logits"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in names},
        opset_version=17,
        dynamo=False,
    )
    return path


class Peer:
    def __init__(self, file, model):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(file, options)
        self.tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
        self.labels = list(json.loads((model / "config.json").read_text())["id2label"].values())

    def predict(self, texts, batch_size):
        """The processor's seconds, and the labels. The scores are not written out, which favours the peer."""
        started = time.process_time()
        rows = self.tokenizer.encode_batch(texts)
        order = sorted(range(len(rows)), key=lambda i: len(rows[i]))
        scores = np.zeros((len(rows), len(self.labels)), np.float32)
        for first in range(0, len(order), batch_size):
            batch = order[first : first + batch_size]
            ids, mask = np.zeros((2, len(batch), len(rows[batch[-1]])), np.int64)
            for place, i in enumerate(batch):
                ids[place, : len(rows[i])], mask[place, : len(rows[i])] = rows[i].ids, 1
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            names = [port.name for port in self.session.get_inputs()]
            scores[batch] = softmax(self.session.run(["logits"], {name: inputs[name] for name in names})[0])
        return time.process_time() - started, [self.labels[i] for i in scores.argmax(1)]


def predict_with_fettle(run, table):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started = spent()
    lines = fettle("predict", run, table, "--text", "text", "--device", "cpu").stdout
    return spent() - started, [line["prediction"] for line in json_lines(lines)]


def main(folder, run, table, text_column, label_column, rounds="3"):
    rows, model = read_csv(table), Path(run, "model")
    texts, labels = [row[text_column] for row in rows], np.array([row[label_column] for row in rows])
    whole = write_csv(folder / "whole.csv", ["text"], [[text] for text in texts])
    single = write_csv(folder / "single.csv", ["text"], [texts[:1]])
    files = {"torch.onnx": export_with_torch(model, folder / "torch.onnx")}
    for to in ("onnx", "onnx-int8"):
        convert(run, folder / to, to=to)
        files[f"--to {to}"] = folder / to / "model.onnx"
    peers = {name: Peer(file, model) for name, file in files.items()}
    some = texts[:: max(len(texts) // 600, 1)]
    sizes = {name: min(BATCH_SIZES, key=lambda size: peer.predict(some, size)[0]) for name, peer in peers.items()}

    seconds, answers = {name: [] for name in ["fettle", *peers]}, {}
    for _ in range(int(rounds)):
        spent, answers["fettle"] = predict_with_fettle(run, whole)
        seconds["fettle"].append(spent - predict_with_fettle(run, single)[0])
        for name, peer in peers.items():
            spent, answers[name] = peer.predict(texts, sizes[name])
            seconds[name].append(spent)
    print(f"{len(texts)} rows, ONNX Runtime {onnxruntime.__version__}")
    for name, spent in seconds.items():
        ratios = [own / ours for own, ours in zip(spent, seconds["fettle"], strict=True)]
        line = f"{name:15}{len(texts) / statistics.median(spent):6.0f} rows/s"
        line += f", accuracy {100 * np.mean(labels == answers[name]):.2f} %"
        if name in peers:
            line += f", {files[name].stat().st_size / 1e6:.1f} MB, batches of {sizes[name]}"
            line += (
                f"; Fettle is {statistics.median(ratios):.2f} times as fast ({min(ratios):.2f} to {max(ratios):.2f})"
            )
        print(line)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
