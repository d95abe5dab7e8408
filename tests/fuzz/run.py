"""Runs each fuzz target for a while, from small valid files.

Usage: run.py [SECONDS [TARGET...]]    after: cmake --preset fuzz && cmake --build --preset fuzz
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import tokenizers

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import EXAMPLE, ROOT, read_csv
from tables import FORMS

ROWS = [(row["message"], row["team"]) for row in read_csv(EXAMPLE)[:8]]
TEXTS = [text for text, _ in ROWS]


def save_tokenizers(folder):
    kinds = {
        "wordpiece": tokenizers.BertWordPieceTokenizer(),
        "bytes": tokenizers.ByteLevelBPETokenizer(),
        "unigram": tokenizers.SentencePieceUnigramTokenizer(),
    }
    for name, tokenizer in kinds.items():
        more = {"unk_token": "[UNK]"} if name == "unigram" else {}
        tokenizer.train_from_iterator(TEXTS, 80, show_progress=False, special_tokens=["[UNK]", "[SEP]"], **more)
        (folder / name).mkdir(parents=True)
        tokenizer.save(str(folder / name / "tokenizer.json"), pretty=False)


def frame(head, body):
    return len(head).to_bytes(4, "little") + len(body).to_bytes(4, "little") + head + body


def seeds(folder):
    save_tokenizers(folder / "tokenizers")
    for name, save in FORMS.items():
        save(folder / name, ROWS)
    weights = ROOT / "tests/fixtures/weights"
    return {
        "table": [(folder / name).read_bytes() for name in FORMS if (folder / name).is_file()]
        + [
            file.read_bytes()
            for kind in ("exports", "containers")
            for file in (ROOT / "tests/fixtures" / kind).iterdir()
        ]
        + [EXAMPLE.with_name("replies.jsonl").read_bytes()[:2000], b"messages\n\"[{'from': 'gpt', 'value': 'a'}]\"\n"]
        + [b"Ada\tB-PER\nwrote\tO\n.\tO\n\n" * 3, b"text,label\n'=1+1,'+\n'@you,'-\n"],
        "entities": [
            b"-DOCSTART- -X- O\n\n# id = 1\nAda NNP B-PER\nKing NNP E-PER\nwrote VB O\n. . O\n\n" * 3,
            b"sentence,word,tag\n1,Ada,PER\n,wrote,O\n,.,O\n2,So,O\n,it,O\n,is,O\n",
            b'{"tokens": ["Ada", "King", "wrote"], "tags": [1, 2, 0], "tags_b": ["B", "I", "O"]}\n' * 3,
            '{"text": "🙂\\r\\nAda é", "spans": [{"start": 4, "end": 7, "label": "P", "text": "Ada"}]}\n'.encode() * 2,
            EXAMPLE.with_name("notes.jsonl").read_bytes().partition(b"Please")[0].rpartition(b"\n")[0],
        ],
        "text": [text.encode() for text in [*TEXTS, "Ünïcödé 字 🙂 [SEP]\t\u200d"]],
        "template": [file.read_bytes() for file in (ROOT / "tests/fixtures").glob("*/*.jinja")],
        "tokenizer": [file.read_bytes() for file in folder.glob("tokenizers/*/*")],
        "safetensors": [file.read_bytes() for file in weights.glob("*.safetensors")],
        "pickle": [file.read_bytes() for file in weights.glob("*.bin")],
        "host": [
            frame(b'{"files": [["config.json", 1, "1"]]}', b'{"data": {"train": "/a/../b"}, "model.name": "a/b"}'),
            frame(b'{"files": [["a/summary.json", 1, "1"]]}', b'{"file": "/a", "best": {"name": "a"}, "findings": []}'),
        ],
        "import": [
            b'{"zero_optimization": {"stage": [3]}, "train_batch_size": 4, "fp16": {"enabled": "auto"},}',
            b"distributed_type: FSDP\nnum_processes: 2\nmixed_precision: 'bf16'\n",
            b"--learning_rate 1e-5 --fp16 \\\n --per_device_train_batch_size=2 --num_gpus '2' --use_cpu",
        ],
    }


def main(seconds="60", *chosen):
    build = ROOT / "build-fuzz"
    with tempfile.TemporaryDirectory() as scratch:
        for target, samples in seeds(Path(scratch)).items():
            if chosen and target not in chosen:
                continue
            corpus = build / "corpus" / target
            corpus.mkdir(parents=True, exist_ok=True)
            for number, sample in enumerate(samples):
                (corpus / f"seed-{number}").write_bytes(sample)
            variables = {"FETTLE_FUZZ_TARGET": target, "FETTLE_FUZZ_TOKENIZERS": f"{scratch}/tokenizers"}
            command = [build / "bin/fuzz", corpus, f"-max_total_time={seconds}", "-timeout=10", "-max_len=12000"]
            done = subprocess.run(command, cwd=build, env=os.environ | variables, capture_output=True, check=False)
            lines = done.stderr.decode(errors="replace").splitlines()
            print(target, *lines[-60 if done.returncode else -1 :], sep="\n" if done.returncode else ": ", flush=True)
            yield done.returncode


if __name__ == "__main__":
    sys.exit(any(list(main(*sys.argv[1:]))))
