"""Runs a converted model in ONNX Runtime, for the check that `fettle convert` makes.

Usage: run_onnx.py JOB.json. Messages for Fettle go to descriptor 3: first the runtime's version, then the number of
each finished batch. Without the first, Fettle takes it that this Python has no usable ONNX Runtime.
"""

import json
import os
import sys
from pathlib import Path

import numpy
import onnxruntime

OLDEST_RELEASE = (1, 13)  # The first with opset 17.


def tell(message: object) -> None:
    os.write(3, f"{message}\n".encode())


def main() -> None:
    if tuple(int(number) for number in onnxruntime.__version__.split(".")[:2]) < OLDEST_RELEASE:
        sys.exit("This ONNX Runtime is too old.")
    tell(onnxruntime.__version__)
    job = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = job["threads"]
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # The cores may have other work.
    session = onnxruntime.InferenceSession(job["model"], options, providers=["CPUExecutionProvider"])
    with Path(job["results"]).open("wb") as results:
        for done, batch in enumerate(job["batches"], 1):
            inputs = {port.name: numpy.array(batch[port.name], numpy.int64) for port in session.get_inputs()}
            [outputs] = session.run([job["output"]], inputs)
            for row, (first, count) in zip(outputs, batch["kept"]):  # noqa: B905  # Python 3.9 has no strict.
                results.write(numpy.atleast_2d(row)[first : first + count].tobytes())
            tell(done)


if __name__ == "__main__":
    main()
