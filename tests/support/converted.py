"""Converts models, and runs ONNX files as their users do."""

import json
import sys

import numpy as np
import onnx
import onnxruntime
from programs import fettle
from tokenizers import Tokenizer

WITH_RUNTIME = {"FETTLE_ONNX_PYTHON": sys.executable}
WITHOUT_RUNTIME = {"FETTLE_ONNX_PYTHON": "none"}


def convert(model, out, *options, to="onnx", env=WITH_RUNTIME, **how):
    return json.loads(fettle("convert", model, "--to", to, "--out", out, "--json", *options, env=env, **how).stdout)


def all_codes(result):
    return [finding["code"] for finding in result["findings"]]


def padded(folder, texts, pad_id):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.enable_padding(pad_id=pad_id)
    rows = tokenizer.encode_batch(texts)
    fields = {"input_ids": "ids", "attention_mask": "attention_mask", "token_type_ids": "type_ids"}
    names = json.loads((folder / "tokenizer_config.json").read_text())["model_input_names"]
    return {name: np.array([getattr(row, fields[name]) for row in rows]) for name in names}


class OnnxModel:
    def __init__(self, folder):
        onnx.checker.check_model(folder / "model.onnx", full_check=True)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(folder / "model.onnx", options)
        self.folder = folder
        self.config = json.loads((folder / "config.json").read_text())

    def inputs(self, texts):
        return padded(self.folder, texts, self.config["pad_token_id"])

    def __call__(self, texts, output="logits"):
        """Runs them as one padded batch."""
        return self.session.run([output], self.inputs(texts))[0]


def softmax(logits):
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def sigmoid(logits):
    return 1 / (1 + np.exp(-logits))
