"""One timed run of transformers.Trainer, in a process of its own. speed.py starts it, alone or under torchrun."""

import json
import os
import random
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import torch
import transformers
from transformers.trainer_pt_utils import get_length_grouped_indices

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from programs import read_csv


def batches_of(job, lengths):
    """The warm-up batches, then the timed ones, which span the lengths of a whole epoch's."""
    if job.peer in ("padded", "flat", "ddp", "fsdp"):
        order = random.sample(range(len(lengths)), len(lengths))
    else:
        order = get_length_grouped_indices(lengths, job.batch, generator=torch.Generator().manual_seed(0))
    epoch = [order[at : at + job.batch] for at in range(0, len(order) - job.batch + 1, job.batch)]
    epoch.sort(key=lambda batch: max(lengths[row] for row in batch))

    def spread(count):
        return random.sample([epoch[int((i + 0.5) * len(epoch) / count)] for i in range(count)], count)

    return spread(job.warm_steps) + spread(job.steps)


def shard(model):
    """Trainer offers FSDP on accelerators only, so on CPUs the model is sharded here and Trainer leaves it alone."""
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.fsdp import fully_shard

    mesh = init_device_mesh("cpu", (torch.distributed.get_world_size(),))
    for layer in model.base_model.encoder.layer:
        fully_shard(layer, mesh=mesh)
    fully_shard(model, mesh=mesh)


def main(job):
    random.seed(0)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    on_cpu = job.devices[0] == "cpu"
    rows = read_csv(job.table)
    labels = sorted({row[job.label] for row in rows})
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    ids = tokenizer([row[job.text] for row in rows], truncation=True, max_length=job.max_length).input_ids
    batches = batches_of(job, [len(row) for row in ids])
    examples = [{"input_ids": ids[i], "label": labels.index(rows[i][job.label])} for batch in batches for i in batch]
    times = []

    class Clock(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            if not on_cpu and len(times) + 1 in (1, job.warm_steps, len(batches)):
                torch.cuda.synchronize()
            times.append(time.time())

    special = {
        "compiled": {"torch_compile": True},
        "graphs": {"torch_compile": True, "torch_compile_mode": "reduce-overhead"},
        "fsdp": {} if on_cpu else {"fsdp": "full_shard auto_wrap"},
    }
    arguments = transformers.TrainingArguments(
        job.folder,
        max_steps=len(batches),
        per_device_train_batch_size=job.batch // len(job.devices),
        train_sampling_strategy="sequential",
        learning_rate=1e-4,
        weight_decay=0.01,
        warmup_steps=0.1,
        optim="adamw_torch_fused",
        logging_nan_inf_filter=job.peer == "padded",  # It waits for the device in every step.
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
        use_cpu=on_cpu,
        bf16=job.precision == "bf16",
        fp16=job.precision == "fp16",
        ddp_backend="gloo" if on_cpu and len(job.devices) > 1 else None,
        ddp_find_unused_parameters=False,
        **special.get(job.peer, {}),
    )
    torch.set_num_threads(int(os.environ["OMP_NUM_THREADS"]))
    model = transformers.AutoModelForSequenceClassification.from_pretrained(job.model, num_labels=len(labels))
    # CUDA graphs are recorded per shape, so there must be few shapes.
    pad = transformers.DataCollatorWithPadding(tokenizer, pad_to_multiple_of=16 if job.peer == "graphs" else None)
    if job.peer == "fsdp" and on_cpu:
        shard(model)
    trainer = transformers.Trainer(model, arguments, pad, examples, callbacks=[Clock()])
    if job.peer == "fsdp" and on_cpu:
        trainer.accelerator.prepare_model = lambda model, **_: model
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train()
    if trainer.is_world_process_zero():
        peak = Path("/proc/self/status").read_text().split("VmHWM:")[-1].split()[0] if on_cpu else 0
        result = {
            "times": times,
            "tokens": [sum(len(ids[row]) for row in batch) for batch in batches],
            "peak": 1024 * int(peak) if on_cpu else torch.cuda.max_memory_allocated(),
        }
        Path(job.folder, "result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main(SimpleNamespace(**json.loads(sys.argv[1])))
