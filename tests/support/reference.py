"""Tiny models saved by transformers, and what transformers computes with them."""

import re

import torch
import transformers
from programs import EXAMPLE, read_csv
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()

ROWS = read_csv(EXAMPLE)
TEAMS = sorted({row["team"] for row in ROWS})
SIZES = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 64, "num_hidden_layers": 2}
FAMILIES = {
    "bert": SIZES,
    "distilbert": {"dim": 32, "n_heads": 2, "hidden_dim": 64, "n_layers": 2},
    "roberta": SIZES | {"type_vocab_size": 1},
    "xlm-roberta": SIZES | {"type_vocab_size": 1},
    "mpnet": SIZES,
    "electra": SIZES | {"embedding_size": 16},
    "longformer": SIZES | {"num_hidden_layers": 3, "attention_window": [8, 32, 16], "type_vocab_size": 1},
    "deberta-v2": SIZES
    | {
        "pooler_hidden_size": 32,
        "relative_attention": True,
        "share_att_key": True,
        "norm_rel_ebd": "layer_norm",
        "pos_att_type": ["p2c", "c2p"],
        "position_buckets": 16,
        "position_biased_input": False,
    },
    "modernbert": SIZES
    | {"num_hidden_layers": 4, "local_attention": 16, "classifier_pooling": "mean"}
    | {"cls_token_id": 0, "bos_token_id": 0, "sep_token_id": 2, "eos_token_id": 2},
}


def tiny_tokenizer():
    words = sorted({word for row in ROWS for word in re.findall(r"\w+|[^\w\s]", row["message"].lower())})
    specials = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "[MASK]"]
    tokenizer = Tokenizer(models.WordPiece({word: i for i, word in enumerate(specials + words)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 2), ("[CLS]", 0))
    tokenizer.add_special_tokens(specials)
    return tokenizer


def save_tiny_model(folder, family="bert", labels=TEAMS, **changes):
    """A random classifier with no weight left at 0 or 1, where a mistake could hide."""
    tokenizer = tiny_tokenizer()
    settings = {"vocab_size": tokenizer.get_vocab_size(), "max_position_embeddings": 322, "pad_token_id": 1}
    settings |= FAMILIES[family] | {"id2label": dict(enumerate(labels))} | changes
    torch.manual_seed(0)
    model = transformers.AutoModelForSequenceClassification.from_config(
        transformers.AutoConfig.for_model(family, **settings)
    )
    with torch.no_grad():
        for parameter in model.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


def load_model(folder, kind=transformers.AutoModelForSequenceClassification, **settings):
    """Fails if any weight is missing or left over."""
    model, report = kind.from_pretrained(folder, output_loading_info=True, **settings)
    assert not any(report[key] for key in ("missing_keys", "unexpected_keys", "mismatched_keys")), report
    return model.eval()


def logits_of(model, folder, texts):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.enable_padding(pad_id=model.config.pad_token_id)
    rows = tokenizer.encode_batch(texts)
    inputs = {"input_ids": [row.ids for row in rows], "attention_mask": [row.attention_mask for row in rows]}
    if getattr(model.config, "type_vocab_size", 0) > 1:
        inputs["token_type_ids"] = [row.type_ids for row in rows]
    return model(**{name: torch.tensor(values) for name, values in inputs.items()}).logits


def train_reference(folder, texts, targets, settings, loss_of=torch.nn.functional.cross_entropy, model=None):
    """The losses and gradient norms of torch.optim.AdamW under Fettle's settings, in the file's order."""
    model = model or load_model(folder)
    steps, size, rate = (settings[f"training.{key}"] for key in ("max_steps", "batch_size", "learning_rate"))
    top = model.config.num_hidden_layers + 1
    groups = []
    for name, parameter in model.named_parameters():
        layer = re.search(r"\.(\d+)\.", name)
        stage = int(layer[1]) + 1 if layer else 0 if re.search("embed|wte|wpe", name) else top
        frozen = settings.get("model.frozen_layers", 0)
        parameter.requires_grad &= not frozen or stage > frozen
        decay = 0 if re.search(r"bias|norm|\.ln_", name.lower()) else settings.get("training.weight_decay", 0.01)
        groups.append(
            {
                "params": [parameter],
                "weight_decay": decay,
                "lr": rate * settings.get("training.layer_decay", 1) ** (top - stage),
            }
        )
    optimizer = torch.optim.AdamW(groups)
    shape = settings.get("training.schedule", "linear").replace("constant", "constant_with_warmup")
    schedule = transformers.get_scheduler(shape, optimizer, -(-steps // 10), steps)

    losses, norms = [], []
    for step in range(steps):
        first = step % -(-len(texts) // size) * size
        loss = loss_of(logits_of(model, folder, texts[first : first + size]), targets[first : first + size])
        loss.backward()
        losses.append(loss.item())
        norms.append(torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0).item())
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    return losses, norms
