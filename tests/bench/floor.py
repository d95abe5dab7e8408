"""The speed that training would have if it were only its necessary multiply-adds, at the machine's best matrix rate."""

import subprocess
import time

import torch
import transformers
from chat import example_of, read_dialogues
from programs import BUILD, read_csv


def best_rate(work, operations, device):
    times = []
    for _ in range(8):
        started = time.perf_counter()
        work()
        if device != "cpu":
            torch.cuda.synchronize()
        times.append(time.perf_counter() - started)
    return operations / min(times) / 1e9


def through_onednn(a, b):
    return torch.ops.mkldnn._linear_pointwise(a, b.t(), None, "none", [], "")


def matrix_rate(device, precision, by_shape=True):
    """Prints each back end's GFLOP/s on a linear layer's three products, per shape. Returns the best rate of all.

    Without `by_shape`, oneDNN is timed on one large square only, which is quicker.
    """
    command = [BUILD / "bin" / "fettle-worker", "selftest", device, "--products", precision]
    lines = subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()[1:]
    dtype = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}[precision]
    onednn = device == "cpu" and torch.backends.mkldnn.is_available()
    rates = []
    for rows, inputs, outputs, ours, stock in (map(int, line.split()) for line in lines):
        found = {"Fettle": ours, "LibTorch's default": stock}
        if onednn and by_shape:
            x, dy = torch.randn(rows, inputs, dtype=dtype), torch.randn(rows, outputs, dtype=dtype)
            layers = torch.randn(1 + (8 << 20) // (inputs * outputs), outputs, inputs, dtype=dtype)

            def products(x=x, dy=dy, layers=layers):
                for weight in layers:
                    through_onednn(x, weight.t()), through_onednn(dy, weight)
                    weight.add_(through_onednn(dy.t(), x), alpha=1e-6)

            found["oneDNN"] = best_rate(products, 6 * rows * layers.numel(), device)
        print(f"{rows} x {inputs} x {outputs}:", ", ".join(f"{name} {rate:.0f}" for name, rate in found.items()))
        rates += found.values()
    size = 2048 if device == "cpu" else 8192
    square = torch.randn(size, size, dtype=dtype, device=device)
    for product in [torch.mm, through_onednn] if onednn else [torch.mm]:
        rates.append(best_rate(lambda product=product: product(square, square), 2 * size**3, device))
    return max(rates)


def operations_per_token(job):
    """Forward and backward, on real tokens, with the last layer's queries and feed-forward for the first token only."""
    config = transformers.AutoConfig.from_pretrained(job.model)
    hidden, inner = config.hidden_size, config.intermediate_size
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    texts = [row[job.text] for row in read_csv(job.table)]
    lengths = [len(ids) for ids in tokenizer(texts, truncation=True, max_length=job.max_length).input_ids]

    def layer(queries, keys):
        return 2 * hidden * (keys * hidden + queries * (hidden + inner + keys))

    multiply_adds = sum((config.num_hidden_layers - 1) * layer(n, n) + layer(1, n) + hidden**2 for n in lengths)
    return 6 * multiply_adds / sum(lengths)


def lora_operations_per_token(job):
    """A frozen matrix takes two products, and an adapter three. Only the rows before trained tokens reach the head."""
    config = transformers.AutoConfig.from_pretrained(job.model)
    tokenizer = transformers.AutoTokenizer.from_pretrained(job.model)
    examples = [example_of(tokenizer, messages) for messages in read_dialogues(job.table)]
    tokens = sum(len(example["input_ids"]) for example in examples)
    trained = sum(label >= 0 for example in examples for label in example["labels"])
    seen_keys = sum(n * (n + 1) // 2 for n in (len(example["input_ids"]) for example in examples))
    hidden, inner, layers = config.hidden_size, config.intermediate_size, config.num_hidden_layers
    queries, keys = config.num_attention_heads * config.head_dim, config.num_key_value_heads * config.head_dim

    def projections(*shapes):
        return sum(2 * inputs * outputs + 3 * job.rank * (inputs + outputs) for inputs, outputs in shapes)

    before = projections((hidden, queries), (hidden, keys), (hidden, keys))
    after = projections((queries, hidden), (hidden, inner), (hidden, inner), (inner, hidden))
    multiply_adds = tokens * (layers * before + (layers - 1) * after) + layers * 6 * queries * seen_keys
    multiply_adds += trained * (after + 2 * hidden * config.vocab_size)
    multiply_adds -= tokens * hidden * (queries + 2 * keys)  # The first layer's input needs no gradient.
    return 2 * multiply_adds / tokens
