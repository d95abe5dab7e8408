#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(onnx_needs_encoder, "onnx-needs-encoder", error,
               TR("The model is a decoder of the family \"{family}\", and Fettle writes ONNX only for encoders."),
               TR("Convert a chat or language model with --to gguf. \"fettle serve\" runs any model."));
FETTLE_FINDING(onnx_unavailable, "onnx-unavailable", error, TR("The ONNX library could not be loaded: {detail}."),
               TR("Install the system's packages of ONNX and protobuf, or install Fettle again."));
FETTLE_FINDING(onnx_runtime_failed, "onnx-runtime-failed", error,
               TR("ONNX Runtime {version} could not run the converted model: {detail}"),
               TR("If memory ran out, free some. To check with another Python's ONNX Runtime, name that Python in "
                  "FETTLE_ONNX_PYTHON; to check without one, set it to none."));
FETTLE_FINDING(onnx_runtime_absent, "onnx-runtime-absent", info,
               TR("ONNX Runtime was not found, so the written weights were run in Fettle. That does not run the "
                  "file's graph."),
               TR("For the whole check, install onnxruntime with pip in a virtual environment, and name that "
                  "environment's python in FETTLE_ONNX_PYTHON."));
FETTLE_FINDING(onnx_temperature_inside, "onnx-temperature-inside", info,
               TR("The model's temperature of {temperature} is part of the ONNX file, whose logits are divided by it."),
               TR("Do not apply it again."));
FETTLE_FINDING(onnx_decisions_outside, "onnx-decisions-outside", warning,
               TR("The model has thresholds or a cut-off, and an ONNX file gives only scores."),
               TR("Apply them in your own code. They are in config.json, under \"fettle\"."));
FETTLE_FINDING(
    onnx_truncation_outside, "onnx-truncation-outside", warning,
    TR("Of a text beyond {limit} tokens, the model reads both ends, but the saved tokenizer keeps only the "
       "start. Such texts would get other answers."),
    TR("Cut them in your own code: keep a quarter of the tokens from the start, and the rest from the end."));

}  // namespace fettle::findings
