"""Training speed of an embedding model on a folder in BEIR's layout, as a ratio to sentence-transformers.

    OMP_NUM_THREADS=1 python tests/bench/retrieval.py FOLDER --batch 16
    OMP_NUM_THREADS=1 python tests/bench/retrieval.py FOLDER --batch 64 --peer-mini-batch 8

Both train on the same pairs in the same order, with the model's dropout, and the first step is left out. With
--peer-mini-batch the peer caches its gradients, as Fettle does when a step has several micro-batches. --cpu-time
counts the processor's seconds in place of the clock's, for a machine that is busy.
"""

import argparse
import csv
import json
import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import Run, wait_until


def read_pairs(folder, count):
    """The first pairs in which no text stands twice, so that both samplers make the same batches."""

    def read(name):
        return {row["_id"]: row for row in map(json.loads, (folder / name).read_text().splitlines())}

    corpus, queries = read("corpus.jsonl"), read("queries.jsonl")
    pairs, seen = [], set()
    with open(folder / "qrels/train.tsv") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            document = corpus[row["corpus-id"]]
            texts = (queries[row["query-id"]]["text"], f"{document.get('title', '')} {document['text']}".strip())
            if int(row["score"]) > 0 and seen.isdisjoint(texts):
                pairs.append({"query": texts[0], "positive": texts[1]})
                seen.update(texts)
    assert len(pairs) >= count, "too few pairs for these steps"
    return pairs[:count]


def time_peer(job, pairs, scratch):
    import datasets
    import sentence_transformers as st
    import transformers
    from sentence_transformers.sentence_transformer import losses

    clock, ends = time.process_time if job.cpu_time else time.perf_counter, []

    class Timer(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            ends.append(clock())

    class InOrder(st.SentenceTransformerTrainer):
        def get_batch_sampler(self, dataset, batch_size, *_, **__):
            return [list(range(at, at + batch_size)) for at in range(0, len(dataset), batch_size)]

    model = st.SentenceTransformer(job.model, device=job.device)
    loss = (
        losses.CachedMultipleNegativesRankingLoss(model, mini_batch_size=job.peer_mini_batch)
        if job.peer_mini_batch
        else losses.MultipleNegativesRankingLoss(model)
    )
    arguments = st.SentenceTransformerTrainingArguments(
        str(scratch / "peer"),
        num_train_epochs=1,
        per_device_train_batch_size=job.batch,
        use_cpu=job.device == "cpu",
        optim="adamw_torch_fused",
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    InOrder(model, arguments, datasets.Dataset.from_list(pairs), loss=loss, callbacks=[Timer()]).train()
    return (ends[-1] - ends[0]) / (len(ends) - 1)


def time_fettle(job, pairs, scratch):
    (scratch / "pairs.jsonl").write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
    settings = {"model.name": job.model, "data.train": scratch / "pairs.jsonl", "data.validation": 0}
    settings |= {"training.batch_size": job.batch, "training.epochs": 1, "training.shuffle": False}
    run = Run(scratch / "fettle", settings | {"hardware.devices": [job.device]})

    def worker_seconds_after(step):
        wait_until(lambda: len(run.events("step")) >= step, seconds=3600)
        fields = Path(f"/proc/{run.pids()[0]}/stat").read_text().rsplit(") ")[-1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    with run.start():
        first, last = worker_seconds_after(1), worker_seconds_after(job.steps)
    assert run.summary["status"] == "completed"
    return (last - first if job.cpu_time else sum(run.curve("seconds")[1:])) / (job.steps - 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--steps", type=int, default=5)
    parser.add_argument("--peer-mini-batch", type=int)
    parser.add_argument("--cpu-time", action="store_true")
    parser.add_argument("--only", choices=["fettle", "peer"])
    job = parser.parse_args()
    pairs = read_pairs(job.folder, job.batch * job.steps)
    with tempfile.TemporaryDirectory() as scratch:
        sides = {"fettle": time_fettle, "peer": time_peer}
        speeds = {
            name: job.batch / timed(job, pairs, Path(scratch))
            for name, timed in sides.items()
            if job.only in (None, name)
        }
    ratio = {} if job.only else {"ratio": speeds["fettle"] / speeds["peer"]}
    print(json.dumps({"pairs_per_second": speeds} | ratio))


if __name__ == "__main__":
    main()
