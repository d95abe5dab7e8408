"""Masked language modelling against transformers, and runs that continue from another's model."""

import json
import shutil

import pytest
import torch
import transformers
from programs import EXAMPLE, Run, fettle, findings_of, json_lines, refusal, write_csv
from reference import FAMILIES, ROWS, load_model, tiny_tokenizer

MASKED = transformers.AutoModelForMaskedLM
CLS, PAD, SEP, UNK, MASK = range(5)
SPECIALS = {
    "cls_token": "[CLS]",
    "pad_token": "[PAD]",
    "sep_token": "[SEP]",
    "unk_token": "[UNK]",
    "mask_token": "[MASK]",
}
# The last is cut into three pieces, and one has a word that the tokenizer lacks.
TEXTS = [row["message"] for row in ROWS[:12]] + ["my zyzzyva is late", " ".join(row["message"] for row in ROWS[20:27])]
CURVE = {"data.task": "language_modeling", "model.dropout": 0, "model.max_length": 28, "training.shuffle": False}
CURVE |= {"training.batch_size": 8, "training.max_steps": 5, "training.eval_every": 5, "training.mask_share": 0.3}


def save_masked_model(folder, family, **changes):
    """A random model with no weight left at 0 or 1."""
    tokenizer = tiny_tokenizer()
    settings = {"vocab_size": tokenizer.get_vocab_size(), "max_position_embeddings": 66, "pad_token_id": PAD}
    torch.manual_seed(0)
    model = MASKED.from_config(transformers.AutoConfig.for_model(family, **settings | FAMILIES[family] | changes))
    with torch.no_grad():
        for parameter in model.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **SPECIALS).save_pretrained(folder)
    return folder


def mix(seed, counter):
    x = (seed + (counter + 1) * 0x9E3779B97F4A7C15) % 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def pieces():
    for text in TEXTS:
        body = tiny_tokenizer().encode(text, add_special_tokens=False).ids
        count = -(-len(body) // 26)
        yield from ([CLS, *body[i * len(body) // count : (i + 1) * len(body) // count], SEP] for i in range(count))


def masked(ids, key, vocabulary):
    """The inputs and the labels, as core/examples/masks.cpp draws them."""
    for token in ids:
        key = mix(key, token)
    lots = sorted((mix(key, at), at) for at, token in enumerate(ids) if token > MASK)
    shown, labels = list(ids), [-100] * len(ids)
    for lot, at in lots[: max(1, int(0.3 * len(lots) + 0.5))]:
        kind, other = mix(lot, 0) % 10, mix(lot, 1) % vocabulary
        shown[at] = ids[at] if kind == 9 else other if kind == 8 and other != PAD else MASK
        labels[at] = ids[at]
    return torch.tensor(shown), torch.tensor(labels)


def loss_of(model, examples, keys):
    both = [masked(ids, key, model.config.vocab_size) for ids, key in zip(examples, keys, strict=True)]
    ids, labels = (
        torch.nn.utils.rnn.pad_sequence([pair[side] for pair in both], True, padding)
        for side, padding in enumerate((PAD, -100))
    )
    return model(input_ids=ids, attention_mask=(ids != PAD).long(), labels=labels).loss


def assert_follows_transformers(run, model):
    examples = list(pieces())
    groups = [{"params": [value], "weight_decay": 0.01 * (value.dim() > 1)} for value in model.parameters()]
    optimizer = torch.optim.AdamW(groups, lr=3e-3)
    schedule = transformers.get_scheduler("linear", optimizer, 1, 5)
    losses, norms = [], []
    for step in range(5):
        first = step % -(-len(examples) // 8) * 8
        batch = examples[first : first + 8]
        loss = loss_of(model, batch, [mix(mix(mix(42, 4), step + 1), place) for place in range(len(batch))])
        loss.backward()
        losses.append(loss.item())
        norms.append(torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0).item())
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    assert run.curve("loss") == pytest.approx(losses, rel=1e-4)
    assert run.curve("grad_norm") == pytest.approx(norms, rel=1e-3)
    # An untied head of transformers has a second bias, which it never reads.
    load = load_model if model.config.tie_word_embeddings else lambda folder, kind: kind.from_pretrained(folder)
    for trained in (model, load(run.folder / "model", MASKED)):
        expected = loss_of(trained, examples, [0] * len(examples)).item()
        assert run.summary["metrics"]["loss"] == pytest.approx(expected, rel=1e-4)


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    return write_csv(tmp_path_factory.mktemp("texts") / "texts.csv", ["text"], [[text] for text in TEXTS])


@pytest.fixture(scope="module")
def mask(make_run, texts):
    return lambda model, more=None: make_run(
        CURVE | {"model.name": model, "data.train": texts, "data.validation": texts} | (more or {})
    )


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return save_masked_model(tmp_path_factory.mktemp("masked") / "bert", "bert")


@pytest.fixture(scope="module")
def adapted(mask, bert, texts):
    return mask(bert, {"data.test": texts, "hardware.micro_batch_tokens": 50}).train()


def test_berts_loss_is_that_of_transformers_for_the_same_masks(adapted, bert):
    assert_follows_transformers(adapted, load_model(bert, MASKED))
    assert adapted.summary["test_metrics"] == pytest.approx(adapted.summary["metrics"], rel=1e-5)


@pytest.mark.parametrize(
    ("family", "changes", "sharding"),
    [
        ("electra", {}, "zero3"),
        ("modernbert", {}, None),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                *((family, {}, None) for family in FAMILIES if family not in ("bert", "modernbert")),
                *((family, {"tie_word_embeddings": False}, None) for family in ("bert", "roberta", "distilbert")),
                ("deberta-v2", {"legacy": False}, "zero3"),
                ("mpnet", {}, "zero2"),
                ("modernbert", {"decoder_bias": False, "classifier_bias": True}, "zero1"),
            ]
        ),
    ],
)
def test_each_family_follows_transformers(family, changes, sharding, mask, tmp_path):
    folder = save_masked_model(tmp_path / "model", family, **changes)
    hardware = {"hardware.devices": ["cpu"] * 2, "hardware.sharding": sharding} if sharding else {}
    assert_follows_transformers(mask(folder, hardware).train(), load_model(folder, MASKED))


def test_masks_are_filled_as_the_pipeline_fills_them(adapted, tmp_path):
    table = write_csv(tmp_path / "rows.csv", ["text"], [["my [MASK] is [MASK]"], ["nothing to fill"]])
    done = fettle("predict", adapted.folder, table)
    first, second = json_lines(done.stdout)
    expected = transformers.pipeline("fill-mask", str(adapted.folder / "model"))("my [MASK] is [MASK]")
    for own, other in zip(first["masks"], expected, strict=True):
        assert {guess["token"]: guess["score"] for guess in own} == pytest.approx(
            {guess["token_str"]: guess["score"] for guess in other}, rel=1e-4
        )
    assert first["prediction"] == "my {} is {}".format(*(guesses[0]["token_str"] for guesses in expected))
    assert second == {"prediction": "nothing to fill", "masks": []}
    assert "masks-absent" in done.stderr


def test_a_model_without_the_head_gets_one_which_lora_trains(mask, tiny_bert, bert, tmp_path):
    import peft

    bare = shutil.copytree(tiny_bert, tmp_path / "bare")
    shutil.copy(bert / "tokenizer_config.json", bare)
    run = mask(bare, {"model.lora.rank": 2, "hardware.cuda_graphs": True}).train()
    assert {"masked-head-new", "cuda-graphs-not-for-masks"} <= {finding["code"] for finding in run.summary["findings"]}
    examples = list(pieces())
    with_adapter = peft.PeftModel.from_pretrained(MASKED.from_pretrained(bare), run.folder / "adapter").eval()
    for model in (load_model(run.folder / "model", MASKED), with_adapter):
        assert run.summary["metrics"]["loss"] == pytest.approx(
            loss_of(model, examples, [0] * len(examples)).item(), rel=1e-4
        )


def test_what_cannot_be_masked_is_refused(mask, bert, tmp_path):
    unknown = write_csv(tmp_path / "rows.csv", ["text"], [["zyzzyva"], ["quokka zyzzyva"]])
    assert refusal("check", mask(bert, {"data.train": unknown}).config) == ["nothing-to-mask"]
    bare = shutil.copytree(bert, tmp_path / "bare")
    settings = json.loads((bare / "tokenizer_config.json").read_text())
    (bare / "tokenizer_config.json").write_text(json.dumps(settings | {"mask_token": None}))
    assert refusal("check", mask(bare).config) == ["mask-token-absent"]
    assert "masked-head-new" not in findings_of("check", mask(bert).config)


def test_a_classifier_continues_from_the_adapted_model(adapted, tmp_path):
    run = Run(tmp_path / "next", {})
    run.config.unlink()
    command = ["continue", adapted.folder, EXAMPLE, "--out", run.config, "--set", "training.max_steps=1"]
    fettle(*command, "--set", "training.learning_rate=1e-9", "--set", "training.warmup=0")
    config = json.loads(run.config.read_text())
    assert (config["hardware"]["micro_batch_tokens"], config["data"]) == (50, {"train": str(EXAMPLE)})
    fettle(*command, status=2)
    assert json.loads(run.config.read_text()) == config

    run.train()
    before, after = load_model(adapted.folder / "model", MASKED), load_model(run.folder / "model")
    assert torch.allclose(
        before.bert.encoder.layer[0].output.dense.weight, after.bert.encoder.layer[0].output.dense.weight, atol=1e-6
    )
    card = (run.folder / "model/README.md").read_text()
    assert "| 1 | bert | language\\_modeling | texts.csv | 14 | full |" in card
    assert f"| 2 | {adapted.folder.name} | single\\_label | tickets.csv | 270 | full |" in card
    fettle("report", run.folder)
    assert f"<title>{adapted.folder.name} on tickets.csv" in (run.folder / "report.html").read_text()

    shutil.rmtree(run.folder / "model")
    assert refusal("continue", run.folder, EXAMPLE) == ["nothing-to-continue"]
