"""The stored tiny Llama, and dialogues to train it on."""

import json

from programs import EXAMPLE, ROOT, read_csv

TINY_LLAMA = ROOT / "tests/fixtures/tiny-llama"
# Answers of very different lengths, so that a mean over examples or over workers is not the mean over tokens.
DIALOGUES = [
    (row["message"], row["team"] if number % 3 else f"Ask {row['team']}: {row['message']}")
    for number, row in enumerate(read_csv(EXAMPLE)[:17])
]
# Training alone, with nothing generated.
QUIET = {"training.samples": 0, "training.answered_rows": 0}


def write_dialogues(path):
    turns = ([{"role": "user", "content": ask}, {"role": "assistant", "content": answer}] for ask, answer in DIALOGUES)
    path.write_text("".join(json.dumps({"messages": messages}) + "\n" for messages in turns))
    return path
