"""Decoders compute what transformers and peft compute, and those load what a run saves."""

import json
import shutil

import peft
import pytest
import torch
import transformers
from decoders import DIALOGUES, QUIET, write_dialogues
from programs import DEVICE, fettle, json_lines, write_csv
from random_decoders import CAUSAL, DECODERS, save_decoder
from reference import ROWS, load_model, logits_of, save_tiny_model, train_reference
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch.nn import functional

# 17 rows in batches of 8 end the epoch with one row.
CURVE = {"model.dropout": 0, "training.shuffle": False, "training.batch_size": 8, "training.learning_rate": 3e-3}
CURVE |= {"training.max_steps": 6, "training.eval_every": 6, "model.save_precision": "fp32"}
LORA = {"model.lora.rank": 4, "model.lora.alpha": 12, "training.checkpoint_every": 1, "training.keep_checkpoints": 6}
TEXTS = [row["message"] for row in ROWS[:17]]


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def rendered(folder):
    """Each dialogue as the template gives it, with its tokens where they are trained and -100 elsewhere."""
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    texts, labels = [], []
    for ask, answer in DIALOGUES:
        prompt = f"<|im_start|>user\n{ask}<|im_end|>\n<|im_start|>assistant\n"
        texts.append(f"{prompt}{answer}<|im_end|>\n")
        ids, first = tokenizer.encode(texts[-1]).ids, len(tokenizer.encode(prompt).ids)
        labels.append(torch.tensor([-100] * first + ids[first:-1] + [-100]))
    return texts, labels


def shifted(logits, labels):
    return logits[:, :-1].transpose(1, 2), torch.nn.utils.rnn.pad_sequence(labels, True, -100)[:, 1:]


def next_token_loss(logits, labels):
    return functional.cross_entropy(*shifted(logits, labels))


def token_sums(model, folder):
    texts, labels = rendered(folder)
    logits, targets = shifted(logits_of(model, folder, texts), labels)
    losses = functional.cross_entropy(logits, targets, reduction="none")
    return torch.stack([losses.sum(1), (targets >= 0).sum(1), (logits.argmax(1) == targets).sum(1)], 1)


def train_chat(make_run, folder, tmp_path, more=None):
    data = write_dialogues(tmp_path / "chats.jsonl")
    settings = CURVE | QUIET | {"model.name": folder, "data.train": data, "data.validation": data} | (more or {})
    return make_run(settings).train(), settings


def assert_follows(run, curves):
    assert run.curve("loss") == pytest.approx(curves[0], abs=2e-4)
    assert run.curve("grad_norm") == pytest.approx(curves[1], rel=1e-3)


def assert_chat_follows(run, settings, reference):
    """The curves, each example's sums in evaluation, and the logits of the saved model."""
    folder = settings["model.name"]
    texts, labels = rendered(folder)
    assert_follows(run, train_reference(folder, texts, labels, settings, next_token_loss, reference))
    saved = load_model(run.folder / "model", CAUSAL)
    assert saved.config.architectures == [type(saved).__name__]
    assert torch.allclose(logits_of(saved, folder, texts), logits_of(reference, folder, texts), atol=5e-3)
    sums = token_sums(saved, folder)
    assert torch.allclose(load_file(run.folder / "checkpoints/best-6/logits.safetensors")["logits"], sums, rtol=1e-4)
    loss, tokens, right = sums.sum(0)
    expected = {"loss": loss / tokens, "perplexity": (loss / tokens).exp(), "token_accuracy": right / tokens}
    metrics = run.events("eval")[-1]["metrics"]
    assert metrics == pytest.approx({name: value.item() for name, value in expected.items()}, rel=1e-4)
    return saved


FAST = [("llama", True), ("gemma3_text", False), ("phi3", True), ("gpt2", False)]


@pytest.mark.parametrize(
    ("family", "older"),
    [
        (family, older) if (family, older) in FAST else slow(family, older)
        for family in DECODERS
        for older in (False, True)
    ],
)
def test_chat_training_follows_transformers(family, older, make_run, tmp_path):
    folder = save_decoder(tmp_path / "model", family, older)
    run, settings = train_chat(make_run, folder, tmp_path)
    saved = assert_chat_follows(run, settings, load_model(folder, CAUSAL, dtype=torch.float32))
    assert 2 in torch.tensor(saved.generation_config.eos_token_id).flatten()


@pytest.mark.slow
@pytest.mark.parametrize(
    "more", [{"model.frozen_layers": 1}, {"training.layer_decay": 0.5, "training.weight_decay": 2}]
)
def test_training_options_reach_a_tied_table(more, make_run, tmp_path):
    folder = save_decoder(tmp_path / "model", "qwen3")
    run, settings = train_chat(make_run, folder, tmp_path, more)
    assert_chat_follows(run, settings, load_model(folder, CAUSAL, dtype=torch.float32))


@pytest.mark.slow
def test_a_head_with_values_of_its_own_is_not_tied(make_run, tmp_path):
    folder = save_decoder(tmp_path / "model", "qwen2")
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"tie_word_embeddings": True}))
    run, settings = train_chat(make_run, folder, tmp_path)
    saved = assert_chat_follows(run, settings, load_model(folder, CAUSAL, dtype=torch.float32))
    assert not saved.config.tie_word_embeddings


def with_adapters(model, run, task, targets):
    """The first step's rate is 0, so its checkpoint has the random matrices that the run began with."""
    config = peft.LoraConfig(task_type=task, r=4, lora_alpha=12, target_modules=targets)
    adapted = peft.get_peft_model(model, config).eval()
    first = load_file(run.folder / "checkpoints/step-1/weights.safetensors")
    trained = {
        name.replace(".default", "").replace(".modules_to_save", ""): value
        for name, value in adapted.base_model.model.named_parameters()
        if value.requires_grad
    }
    assert trained.keys() == first.keys()
    for name, value in trained.items():
        value.data = first[name].clone()
    return adapted


@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
@pytest.mark.parametrize(
    ("family", "targets"),
    [("qwen3", "auto"), slow("llama", "attention"), *(slow(family, "all") for family in DECODERS)],
)
def test_lora_follows_peft_which_loads_the_adapter(family, targets, make_run, tmp_path):
    folder = save_decoder(tmp_path / "model", family)
    run, settings = train_chat(make_run, folder, tmp_path, LORA | {"model.lora.targets": targets})
    modules = ["q_proj", "k_proj", "v_proj", "o_proj"] if targets == "attention" else "all-linear"
    reference = with_adapters(load_model(folder, CAUSAL, dtype=torch.float32), run, "CAUSAL_LM", modules)
    merged = assert_chat_follows(run, settings, reference)
    loaded = peft.AutoPeftModelForCausalLM.from_pretrained(run.folder / "adapter", dtype=torch.float32).eval()
    assert torch.allclose(token_sums(loaded, folder), token_sums(merged, folder), rtol=1e-4)


def test_wide_frozen_layers_follow_peft_on_any_number_of_threads(make_run, tmp_path):
    """Narrower ones never reach Winograd's kernel."""
    folder = save_decoder(tmp_path / "model", "llama", hidden_size=192, intermediate_size=336)
    run, settings = train_chat(make_run, folder, tmp_path, LORA)
    reference = with_adapters(load_model(folder, CAUSAL, dtype=torch.float32), run, "CAUSAL_LM", "all-linear")
    assert_follows(run, train_reference(folder, *rendered(folder), settings, next_token_loss, reference))
    if DEVICE == "cpu":
        assert make_run(settings).train(env={"OMP_NUM_THREADS": "2"}).weights == run.weights


@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
@pytest.mark.parametrize("family", ["qwen2", slow("gpt2"), slow("phi3")])
def test_nf4_follows_peft_and_transformers_loads_the_shards(family, make_run, tmp_path):
    from bitsandbytes.functional import dequantize_nf4, quantize_nf4

    folder = save_decoder(tmp_path / "model", family)
    more = {"model.quantization": "nf4", "model.save_precision": "auto", "model.shard_megabytes": 0.1}
    run, settings = train_chat(make_run, folder, tmp_path, LORA | more)
    base = load_model(folder, CAUSAL, dtype=torch.float32)
    for name, value in base.named_parameters():
        if value.dim() == 2 and (".layers." in name or ".h." in name):
            rows = value.data.t() if family == "gpt2" else value.data
            rows.copy_(dequantize_nf4(*quantize_nf4(rows.contiguous(), blocksize=64)))
    reference = with_adapters(base, run, "CAUSAL_LM", "all-linear")
    assert_follows(run, train_reference(folder, *rendered(folder), settings, next_token_loss, reference))

    assert (run.folder / "model/model.safetensors.index.json").exists()
    saved = load_model(run.folder / "model", CAUSAL)
    assert saved.dtype == torch.bfloat16
    for name, value in reference.merge_and_unload().named_parameters():
        assert torch.allclose(saved.get_parameter(name).float(), value, rtol=2**-8, atol=2e-3), name


@pytest.mark.slow
@pytest.mark.parametrize("family", ["bert", "modernbert", "deberta-v2"])
def test_lora_on_every_projection_of_an_encoder(family, make_run, tmp_path):
    table, _, _, texts = labelled("single_label", tmp_path)
    folder = save_tiny_model(tmp_path / "model", family, labels=sorted({row["team"] for row in ROWS[:17]}))
    settings = CURVE | LORA | {"model.name": folder, "data.train": table, "data.validation": table}
    run = make_run(settings | {"model.lora.targets": "all"}).train()
    config = peft.PeftConfig.from_pretrained(run.folder / "adapter")
    assert len(config.target_modules) == (4 * 4 if family == "modernbert" else 6 * 2)
    loaded = peft.PeftModel.from_pretrained(load_model(folder), run.folder / "adapter").eval()
    assert all(value.any() for name, value in loaded.named_parameters() if "lora_B" in name)
    assert torch.allclose(logits_of(loaded, folder, texts).softmax(1), torch.tensor(run.scores), atol=1e-4)


def labelled(task, tmp_path):
    """A table, its targets, their loss, and its texts. One text ends with the token that will pad."""
    texts = [TEXTS[0] + "<|im_end|>", *TEXTS[1:]]
    if task == "regression":
        pairs, scores = list(zip(texts, TEXTS[::-1], strict=True)), torch.linspace(0.1, 4.9, 17).unsqueeze(1)
        rows = [[*pair, score.item()] for pair, score in zip(pairs, scores, strict=True)]
        return (
            write_csv(tmp_path / "rows.csv", ["sentence1", "sentence2", "score"], rows),
            scores,
            functional.mse_loss,
            pairs,
        )
    if task == "multi_label":
        marks = torch.tensor([[float(row % period == 0) for period in (2, 3, 4)] for row in range(17)])
        rows = [[text, *map(int, row)] for text, row in zip(texts, marks, strict=True)]
        table = write_csv(tmp_path / "rows.csv", ["text", "a", "b", "c"], rows)
        return table, marks, functional.binary_cross_entropy_with_logits, texts
    teams = [row["team"] for row in ROWS[:17]]
    table = write_csv(tmp_path / "rows.csv", ["text", "label"], zip(texts, teams, strict=True))
    return table, torch.tensor([sorted(set(teams)).index(team) for team in teams]), functional.cross_entropy, texts


@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
@pytest.mark.parametrize(
    ("family", "task", "lora"),
    [
        ("qwen2", "single_label", False),
        slow("mistral", "multi_label", True),
        slow("gpt2", "regression", True),
        slow("llama", "regression", False),
        *(slow(family, "single_label", False) for family in DECODERS if family != "qwen2"),
    ],
)
def test_a_decoder_classifies_by_its_last_token(family, task, lora, make_run, tmp_path):
    folder = save_decoder(tmp_path / "model", family, pad_token_id=None)
    tokenizer = json.loads((folder / "tokenizer_config.json").read_text())
    (folder / "tokenizer_config.json").write_text(json.dumps(tokenizer | {"pad_token": None}))
    table, targets, loss_of, texts = labelled(task, tmp_path)
    settings = CURVE | {"model.name": folder, "data.train": table, "data.validation": table, "data.task": task}
    run = make_run(settings | {key: value for key, value in LORA.items() if lora or "lora" not in key}).train()

    saved = load_model(run.folder / "model")
    assert (saved.config.pad_token_id, saved.config.architectures) == (2, [type(saved).__name__])
    reference = type(saved).from_pretrained(folder, config=saved.config, dtype=torch.float32).eval()
    reference.score.weight.data = load_file(run.folder / "checkpoints/step-1/weights.safetensors")["score.weight"]
    if lora:
        reference = with_adapters(reference, run, "SEQ_CLS", "all-linear")
    assert_follows(run, train_reference(folder, texts, targets, settings, loss_of, reference))
    logits = logits_of(saved, folder, texts)
    assert torch.allclose(load_file(run.folder / "checkpoints/best-6/logits.safetensors")["logits"], logits, atol=1e-4)
    if lora:
        base = type(saved).from_pretrained(folder, config=saved.config, dtype=torch.float32)
        loaded = peft.PeftModel.from_pretrained(base, run.folder / "adapter").eval()
        assert torch.allclose(logits_of(loaded, folder, texts), logits, atol=1e-4)
    if task == "single_label":
        assert_predicts_as_the_pipeline(run, texts, tmp_path)


def assert_predicts_as_the_pipeline(run, texts, tmp_path):
    table = write_csv(tmp_path / "new.csv", ["text", "id"], [(text, "x") for text in [*texts, ""]])
    *lines, of_empty_text = json_lines(fettle("predict", run.folder, table).stdout)
    assert sum(of_empty_text["scores"].values()) == pytest.approx(1)
    answers = transformers.pipeline("text-classification", model=str(run.folder / "model"))(texts, batch_size=8)
    for line, answer in zip(lines, answers, strict=True):
        assert line["scores"][answer["label"]] == pytest.approx(answer["score"], abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["HuggingFaceTB/SmolLM2-135M-Instruct", "distilbert/distilgpt2"])
def test_real_weights(name, hub_model, make_run, tmp_path):
    folder = hub_model(name, weights=True)
    table, targets, loss_of, texts = labelled("single_label", tmp_path)
    settings = {"model.name": folder, "training.max_steps": 1, "training.batch_size": 17, "training.shuffle": False}
    settings |= {"model.save_precision": "fp32"}
    settings |= {"model.dropout": 0, "training.learning_rate": 1e-5, "data.train": table, "data.validation": table}
    run = make_run(settings).train()
    saved = load_model(run.folder / "model")
    assert torch.allclose(logits_of(saved, folder, texts).softmax(1), torch.tensor(run.scores), atol=1e-3)
    assert_follows(run, train_reference(folder, texts, targets, settings, loss_of, saved))
    shutil.rmtree(run.folder)

    data = write_dialogues(tmp_path / "chats.jsonl")
    run = make_run(settings | QUIET | {"data.train": data, "data.validation": 0}).train()
    chats = "".join(json.dumps(row["messages"]) + "\n" for row in json_lines(data.read_text()))
    rows = json_lines(fettle("tokenize", run.folder, "--chat", stdin=chats).stdout)
    ids, trained = (
        torch.nn.utils.rnn.pad_sequence([torch.tensor(row[key]) for row in rows], True) for key in ("ids", "trained")
    )
    model = load_model(run.folder / "model", CAUSAL)
    assert torch.equal(model.lm_head.weight, load_model(folder, CAUSAL, dtype=torch.float32).lm_head.weight)
    loss = model(ids, labels=ids.masked_fill(~trained, -100)).loss
    loss.backward()
    assert_follows(run, ([loss.item()], [torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0).item()]))
    shutil.rmtree(run.folder)
