"""`predict` and `evaluate --generate` for chat and language models, and the answers that a run generates."""

import json
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest
from decoders import DIALOGUES, TINY_LLAMA, write_dialogues
from programs import FETTLE, Process, fettle, findings_of, json_lines, read_csv, refusal, wait_until, write_csv

ASKED = [ask for ask, _ in DIALOGUES]
# Few and short, so that the tiny model learns them by heart.
FACTS = [("sky", "blue"), ("grass", "green"), ("sun", "hot and far"), ("ice", "cold")]


def write_prompts(path, prompts):
    path.write_text("".join(json.dumps({"prompt": prompt}) + "\n" for prompt in prompts))
    return path


def predictions(model, file, *flags):
    return [line["prediction"] for line in json_lines(fettle("predict", model, file, *flags).stdout)]


@pytest.fixture(scope="module")
def taught(make_run, tmp_path_factory):
    """A run that has learnt FACTS. In its test file, the answer to one of them is another."""
    folder = tmp_path_factory.mktemp("facts")
    train = write_csv(folder / "train.csv", ["prompt", "completion"], FACTS)
    test = write_csv(folder / "test.csv", ["prompt", "completion"], [*FACTS[:2], ("sun", "hot and near"), FACTS[3]])
    settings = {"model.name": TINY_LLAMA, "data.train": train, "data.validation": train, "data.test": test}
    return make_run(
        settings | {"training.max_steps": 60, "training.eval_every": 30, "training.learning_rate": 1e-2}
    ).train()


def test_a_run_answers_fixed_prompts_before_training_and_at_each_evaluation(taught):
    events = taught.events("samples")
    assert [event["step"] for event in events] == [0, 30, 60]
    for event in events:
        assert [(sample["prompt"], sample["reference"]) for sample in event["samples"]] == FACTS[:3]
    assert all(sample["prediction"] != sample["reference"] for sample in events[0]["samples"])
    assert all(sample["prediction"] == sample["reference"] for sample in events[-1]["samples"])
    assert {sample["finish_reason"] for sample in events[-1]["samples"]} == {"stop"}


def test_the_kept_model_answers_validation_and_test_rows(taught):
    assert taught.summary["answers"]["metrics"] == {"exact_match": 1}
    assert taught.summary["test_answers"]["rows"] == 4
    assert taught.summary["test_metrics"]["exact_match"] == 0.75
    rows = json_lines((taught.folder / "test_answers.jsonl").read_text())
    assert [row["prediction"] for row in rows] == [answer for _, answer in FACTS]
    assert [row["exact_match"] for row in rows] == [True, True, False, True]
    assert 0 < rows[2]["similarity"] < rows[0]["similarity"] == 1


def test_runs_are_compared_by_exact_match(taught, make_run):
    facts = json.loads(taught.config.read_text())["data.train"]
    settings = {"model.name": TINY_LLAMA, "data.train": facts, "data.validation": facts}
    untaught = make_run(settings | {"training.max_steps": 1}).train()
    result = json.loads(fettle("compare", untaught.folder, taught.folder, "--json").stdout)
    assert [run["metrics"]["exact_match"] for run in result["runs"]] == [0, 1]
    (gain,) = [each for each in result["differences"] if each["metric"] == "exact_match"]
    assert (gain["difference"], gain["rows"], gain["real"]) == (1, 4, False)
    assert "exact_match 1.0000, +1.0000 against run 1" in fettle("compare", untaught.folder, taught.folder).stdout


def test_the_exact_match_is_in_the_card_and_the_report(taught, tmp_path):
    assert "| exact\\_match | 1.0000 |" in (taught.folder / "model/README.md").read_text()
    fettle("report", taught.folder, "--out", tmp_path / "report.html")
    assert "Exact match of the answers to 4 of these rows: 100" in (tmp_path / "report.html").read_text()


def test_prompts_are_found_under_any_name_and_an_empty_one_is_not_answered(taught, tmp_path):
    file = write_csv(tmp_path / "asked.csv", ["id", "Frage"], [(1, ASKED[0]), (2, ""), (3, ASKED[1])])
    flags = ["--out", tmp_path / "out.csv", "--max-new-tokens", 2]
    assert findings_of("predict", taught.folder, file, *flags)["rows-not-answered"]["lines"] == [3]
    assert [row["text"] for row in read_csv(tmp_path / "out.csv")] == [ASKED[0], "", ASKED[1]]
    assert refusal("predict", taught.folder, file, *flags, "--explain") == ["explaining-unsupported"]
    greeted = [{"role": "assistant", "content": "Hello"}, {"role": "user", "content": "sky"}]
    (tmp_path / "greeted.jsonl").write_text(json.dumps({"messages": greeted}))
    assert "rows-not-answered" not in findings_of("predict", taught.folder, tmp_path / "greeted.jsonl", *flags)


def test_a_base_model_is_scored_on_dialogues_when_told_to_chat(tmp_path):
    plain = shutil.copytree(TINY_LLAMA, tmp_path / "plain", ignore=shutil.ignore_patterns("*.jinja"))
    file = write_csv(tmp_path / "talks.csv", ["prompt", "completion"], DIALOGUES)
    assert "dialogues-scored-as-text" in findings_of("evaluate", plain, file)
    flags = ["--set", "data.task=chat", "--generate", "--max-new-tokens", 1, "--json"]
    result = json.loads(fettle("evaluate", plain, file, *flags).stdout)
    assert (result["task"], result["metrics"]["exact_match"]) == ("chat", 0)


def test_evaluate_generates_and_a_row_that_cannot_be_answered_is_wrong(taught, tmp_path):
    rows = [*FACTS[:3], ("ice " * 600, "cold")]
    file = write_csv(tmp_path / "more.csv", ["prompt", "completion"], rows)
    done = fettle("evaluate", taught.folder, file, "--generate", "--json", "--out", tmp_path / "out")
    result = json.loads(done.stdout)
    assert result["metrics"]["exact_match"] == 0.75
    assert result["intervals"]["exact_match"] == pytest.approx([0.3006, 0.9544], abs=1e-3)
    assert [found["lines"] for found in result["findings"] if found["code"] == "rows-not-answered"] == [[5]]
    assert len(json_lines((tmp_path / "out/answers.jsonl").read_text())) == 4


def test_a_file_keeps_its_columns_beside_the_answers(taught, tmp_path):
    file = write_csv(tmp_path / "asked.csv", ["id", "prompt"], [(7, "ice"), (8, "sun"), (9, "ice " * 600), (10, "sky")])
    flags = ["--keep-columns", "--out", tmp_path / "out.csv", "--max-new-tokens", 5]
    found = findings_of("predict", taught.folder, file, *flags)
    assert (found["answers-cut"]["lines"], found["rows-not-answered"]["lines"]) == ([3], [4])
    first, second, third, fourth = read_csv(tmp_path / "out.csv")
    assert (first["id"], first["prediction"], first["finish_reason"]) == ("7", "cold", "stop")
    assert (second["tokens"], second["finish_reason"]) == ("5", "length")
    assert (third["prediction"], third["finish_reason"], fourth["prediction"]) == ("", "error", "blue")


@pytest.mark.parametrize(
    "placement",
    [
        {"hardware.devices": ["cpu"] * 2, "hardware.sharding": "zero3"},
        pytest.param({"hardware.devices": ["cpu"] * 3, "hardware.sharding": "zero1"}, marks=pytest.mark.slow),
    ],
)
def test_watching_changes_no_weight_and_answers_as_the_saved_model(placement, make_run, tmp_path):
    data = write_dialogues(tmp_path / "chats.jsonl")
    settings = {"model.name": TINY_LLAMA, "data.train": data, "data.validation": data, "model.lora.rank": 4}
    settings |= {"training.max_steps": 4, "training.eval_every": 2, "training.answered_rows": 0} | placement
    watched = make_run(settings | {"training.samples": 2}).train()
    assert watched.weights == make_run(settings | {"training.samples": 0}).train().weights
    kept = next(event for event in watched.events("samples") if event["step"] == watched.summary["best_step"])
    file = write_prompts(tmp_path / "prompts.jsonl", ASKED[:2])
    assert [sample["prediction"] for sample in kept["samples"]] == predictions(
        watched.folder, file, "--max-new-tokens", 64
    )


def converse(model, requests, *flags):
    """All lines of a stream that gets these requests, and the last one for each id."""
    sent = "".join((request if isinstance(request, str) else json.dumps(request)) + "\n" for request in requests)
    lines = json_lines(fettle("predict", model, "-", "--stream", *flags, stdin=sent).stdout)
    return lines, {line["id"]: line for line in lines if line["type"] in ("answer", "error")}


def test_a_stream_adds_up_to_its_answers_and_outlives_bad_lines():
    bad = {
        "prompt-empty": {"messages": [{"role": "assistant", "content": "Hello"}]},
        "prompt-too-long": {"prompt": "ice " * 600},
        "generation-option-invalid": {"prompt": "a", "top_p": 2},
        "request-invalid": {"prompt": "a", "temperature": "hot"},
    }
    requests = [request | {"id": code} for code, request in bad.items()] + ["{not json"]
    requests += [{"id": f"row {i}", "prompt": ask, "temperature": 1, "seed": i} for i, ask in enumerate(ASKED[:4])]
    lines, last = converse(TINY_LLAMA, requests, "--max-new-tokens", 30)
    for key, code in ({code: code for code in bad} | {5: "prompt-invalid"}).items():
        assert [finding["code"] for finding in last[key]["findings"]] == [code]
    for key in (f"row {i}" for i in range(4)):
        pieces = [line["text"] for line in lines if line["type"] == "piece" and line["id"] == key]
        assert "".join(pieces) == last[key]["prediction"]
    assert sum(line["type"] == "piece" for line in lines) > 40
    # A request's own seed gives the same sample alone as in a batch.
    flags = ["--prompt", ASKED[2], "--temperature", 1, "--seed", 2, "--max-new-tokens", 30]
    assert json.loads(fettle("predict", TINY_LLAMA, *flags).stdout)["prediction"] == last["row 2"]["prediction"]


def test_an_answer_can_be_cancelled_while_it_is_written(tmp_path):
    model = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    config = json.loads((model / "config.json").read_text())
    (model / "config.json").write_text(json.dumps(config | {"max_position_embeddings": 200000}))
    (model / "generation_config.json").write_text(json.dumps({"eos_token_id": 1, "num_beams": 4}))
    command = [FETTLE, "predict", model, "-", "--stream", "--set", "data.task=language_modeling"]
    with Process(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:
        process.stdin.write(json.dumps({"id": "long", "prompt": "Hello", "max_new_tokens": 190000}) + "\n")
        lines = map(json.loads, process.stdout)
        assert [found["code"] for found in next(lines)["findings"]] == ["generation-settings-ignored"]
        assert next(lines)["type"] == "piece"
        process.stdin.write(json.dumps({"cancel": "long"}) + "\n")
        process.stdin.close()
        assert list(lines)[-1]["finish_reason"] == "cancelled"
    assert process.returncode == 0


def test_a_model_whose_weights_are_not_numbers_says_so(tmp_path):
    model = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    weights = (model / "model.safetensors").read_bytes()
    (model / "model.safetensors").write_bytes(weights[:-20000] + b"\xff" * 20000)
    assert "answer-not-finite" in fettle("predict", model, "--prompt", "Hello", status=1).stderr


def test_an_answer_that_does_not_fit_in_memory_fails_alone(tmp_path):
    model = shutil.copytree(TINY_LLAMA, tmp_path / "model")
    config = json.loads((model / "config.json").read_text())
    (model / "config.json").write_text(json.dumps(config | {"max_position_embeddings": 1 << 20}))
    command = [FETTLE, "predict", model, "-", "--stream"]
    with Process(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert json.loads(process.stdout.readline())["type"] == "ready"
        worker = int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())
        used = int(re.findall(r"VmData:\s*(\d+)", Path(f"/proc/{worker}/status").read_text())[0]) * 1024
        resource.prlimit(worker, resource.RLIMIT_DATA, (used + 200_000_000,) * 2)
        sent = [{"id": i, "prompt": "Hello", "max_new_tokens": tokens} for i, tokens in enumerate([1000000, 3])]
        output, _ = process.communicate("".join(json.dumps(line) + "\n" for line in sent))
    last = {line["id"]: line for line in json_lines(output)}
    assert last[0]["findings"][0]["code"] == "answer-out-of-memory"
    assert last[1]["tokens"] == 3


def test_what_cannot_be_generated_is_refused(taught, make_run, tmp_path):
    classifier = make_run({"training.max_steps": 1}).train()
    file = write_prompts(tmp_path / "prompts.jsonl", ["ice " * 600, "ice " * 700])
    assert refusal("evaluate", classifier.folder, file, "--generate") == ["model-cannot-generate"]
    assert "model-cannot-generate" in fettle("predict", classifier.folder, file, "--temperature", 1, status=2).stderr
    (ended,) = json_lines(fettle("predict", classifier.folder, "-", "--stream", status=2).stdout)
    assert (ended["id"], ended["findings"][0]["code"]) == (None, "model-cannot-generate")
    assert "generation-option-invalid" in fettle("predict", taught.folder, file, "--top-p", 1.5, status=2).stderr
    found = findings_of("predict", taught.folder, file, "--out", tmp_path / "out.jsonl", status=1)
    assert "prompt-too-long" in found
    plain = shutil.copytree(TINY_LLAMA, tmp_path / "plain", ignore=shutil.ignore_patterns("*.jinja"))
    texts = write_csv(tmp_path / "texts.csv", ["text"], [[ask] for ask in ASKED])
    assert "references-missing" in findings_of("evaluate", plain, texts, "--generate", status=None)


def test_a_run_that_is_stopped_while_it_answers_keeps_its_model(make_run, tmp_path):
    rows = [(f"{i} {ask}", "words " * 100) for i in range(40) for ask in ASKED]
    validation = write_csv(tmp_path / "long.csv", ["prompt", "completion"], rows)
    settings = {"model.name": TINY_LLAMA, "data.train": write_csv(tmp_path / "a.csv", ["prompt", "completion"], FACTS)}
    run = make_run(settings | {"data.validation": validation, "training.max_steps": 1, "training.answered_rows": 9999})
    with run.start() as process:
        wait_until(lambda: run.events("answering"))
        process.terminate()
    assert run.summary["status"] == "completed"
    assert "answers-not-stored" in [finding["code"] for finding in run.summary["findings"]]
    assert run.weights
