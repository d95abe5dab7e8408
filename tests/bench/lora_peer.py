"""One timed run of Trainer with peft, or of TRL's SFTTrainer, in a process of its own. lora.py starts it."""

import json
import os
import random
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import datasets
import peft
import torch
import transformers
import trl
from chat import example_of, read_dialogues
from peer import batches_of


def trainer_for(job, model, tokenizer, examples, clock):
    adapters = peft.LoraConfig(r=job.rank, lora_alpha=2 * job.rank, target_modules="all-linear", task_type="CAUSAL_LM")
    settings = {
        "max_steps": job.warm_steps + job.steps,
        "per_device_train_batch_size": job.batch,
        "train_sampling_strategy": "sequential",
        "learning_rate": 1e-4,
        "weight_decay": 0.01,
        "optim": "adamw_torch_fused",
        "activation_checkpointing": False,
        "logging_nan_inf_filter": job.peer == "padded",  # It waits for the device in every step.
        "save_strategy": "no",
        "report_to": "none",
        "disable_tqdm": True,
        "use_cpu": job.devices[0] == "cpu",
        "bf16": job.precision == "bf16",
        "fp16": job.precision == "fp16",
    }
    if job.peer == "padded":
        arguments = transformers.TrainingArguments(job.folder, **settings)
        pad = transformers.DataCollatorForSeq2Seq(tokenizer)
        return transformers.Trainer(peft.get_peft_model(model, adapters), arguments, pad, examples, callbacks=[clock])
    arguments = trl.SFTConfig(
        job.folder, max_length=None, padding_free=job.peer == "flat", torch_compile=job.peer == "compiled", **settings
    )
    rows = datasets.Dataset.from_list(examples)
    return trl.SFTTrainer(
        model, arguments, train_dataset=rows, processing_class=tokenizer, peft_config=adapters, callbacks=[clock]
    )


def main(job):
    random.seed(0)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    datasets.disable_progress_bars()
    on_cpu = job.devices[0] == "cpu"
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    rows = [example_of(tokenizer, messages) for messages in read_dialogues(job.table)]
    lengths = [len(row["input_ids"]) for row in rows]
    assert max(lengths) <= job.max_length, "Fettle would cut the longest dialogues, and the peers would not"
    batches = batches_of(job, lengths)
    times = []

    class Clock(transformers.TrainerCallback):
        def on_step_end(self, *_, **__):
            if not on_cpu and len(times) + 1 in (job.warm_steps, len(batches)):
                torch.cuda.synchronize()
            times.append(time.process_time() if job.cpu_time else time.time())

    dtype = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}[job.precision]
    model = transformers.AutoModelForCausalLM.from_pretrained(job.model, dtype=dtype, use_cache=False)
    trainer = trainer_for(job, model, tokenizer, [rows[row] for batch in batches for row in batch], Clock())
    torch.set_num_threads(int(os.environ["OMP_NUM_THREADS"]))
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train()
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[-1].split()[0]
    result = {
        "times": times,
        "tokens": [sum(lengths[row] for row in batch) for batch in batches],
        "peak": 1024 * int(peak) if on_cpu else torch.cuda.max_memory_allocated(),
    }
    Path(job.folder, "result.json").write_text(json.dumps(result))


if __name__ == "__main__":
    main(SimpleNamespace(**json.loads(sys.argv[1])))
