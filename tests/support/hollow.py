"""Large models whose weights are a hole in the file, since a check reads only their shapes."""

import json
import math
import struct


def shapes_in(folder):
    stored = (folder / "model.safetensors").read_bytes()
    tensors = json.loads(stored[8 : 8 + struct.unpack_from("<Q", stored)[0]])
    return {name: tensor["shape"] for name, tensor in tensors.items() if name != "__metadata__"}


def with_hollow_weights(folder, shapes):
    header, end = {}, 0
    for name, shape in shapes.items():
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [end, end := end + 4 * math.prod(shape)]}
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8)
    with open(folder / "model.safetensors", "wb") as file:
        file.write(struct.pack("<Q", len(text)) + text)
        file.truncate(file.tell() + end)
    return folder
