"""How dialogues and plain text are read, and what is said about them before training."""

import json
import math
import shutil

import pytest
import tokenizers
from decoders import DIALOGUES, QUIET, TINY_LLAMA
from programs import EXAMPLE, as_overrides, fettle, findings_of, json_lines, refusal, write_csv
from readings import Reading, write_json

TOKENIZER = tokenizers.Tokenizer.from_file(str(TINY_LLAMA / "tokenizer.json"))


def said(role, content, **more):
    return {"role": role, "content": content} | more


def talk(ask, answer):
    return [said("user", ask), said("assistant", answer)]


def parts(text):
    return [{"type": "text", "text": text[:4]}, {"type": "text", "text": text[4:]}]


def lengths_of(path, **data):
    reading = Reading(path, **data)
    assert reading.result["task"] == "chat"
    result = json.loads(fettle(*reading.command, "--json", "--set", f"model.name={TINY_LLAMA}").stdout)
    assert [finding["code"] for finding in result["findings"] if finding["severity"] != "info"] == []
    return result["tokens"]["median"], result["tokens"]["longest"]


def expected_lengths():
    laid_out = "<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n{}<|im_end|>\n"
    lengths = sorted(len(TOKENIZER.encode(laid_out.format(*pair)).ids) for pair in DIALOGUES)
    return lengths[len(lengths) // 2], lengths[-1]


LAYOUTS = {
    "openai": lambda x, y: {"messages": talk(x, y)},
    "bare": talk,
    "parts": lambda x, y: {"messages": talk(parts(x), parts(y))},
    "sharegpt": lambda x, y: {"id": 1, "conversations": [{"from": "human", "value": x}, {"from": "gpt", "value": y}]},
    "alpaca": lambda x, y: {"instruction": x, "input": "", "output": y},
    "columns": lambda x, y: {"prompt": x, "completion": y},
    "roles as columns": lambda x, y: {"user": x, "assistant": y},
    "bedrock": lambda x, y: {"messages": talk([{"text": x}], [{"text": y}])},
    "gemini": lambda x, y: {
        "contents": [{"role": "user", "parts": [{"text": x}]}, {"role": "model", "parts": [{"text": y}]}]
    },
    "message columns": lambda x, y: {"prompt": talk(x, y)[:1], "completion": talk(x, y)[1:]},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_is_detected_in_each_format(layout, tmp_path):
    rows = [LAYOUTS[layout](*pair) for pair in DIALOGUES]
    files = [write_json(tmp_path / name, rows) for name in ("rows.jsonl", "rows.json")]
    if layout != "bare":  # The csv module prints a list as pandas does.
        files.append(write_csv(tmp_path / "rows.csv", list(rows[0]), [row.values() for row in rows]))
    for file in files:
        assert lengths_of(file) == expected_lengths(), file


def test_columns_with_other_names(tmp_path):
    file = write_csv(tmp_path / "rows.csv", ["Frage", "Antwort"], DIALOGUES)
    assert lengths_of(file, task="chat", text="Frage", label="Antwort") == expected_lengths()
    assert "answer-columns-several" in Reading(file, task="chat", label=["Frage", "Antwort"]).findings
    both = write_csv(tmp_path / "both.csv", ["prompt", "output", "response"], [(x, y, y) for x, y in DIALOGUES])
    assert len(Reading(both).findings["answer-column-unsure"]["alternatives"]) == 2
    assert "dialogues-as-labels" in Reading(both, task="single_label").findings


def test_a_rows_further_columns_join_its_dialogue():
    call = {"name": "add", "arguments": {"a": 1}}
    rows = [
        {"system": "Be brief.", "history": [["Hi", "Hello"]], "instruction": "Add", "input": "1 2", "output": "3"},
        [said("system", "Be brief."), *talk("Hi", "Hello"), *talk("Add\n\n1 2", "3")],
        {"messages": [said("user", "Add"), said("assistant", None, function_call=call | {"arguments": '{"a": 1}'})]},
        [said("user", "Add"), said("assistant", "", tool_calls=[{"type": "function", "function": call}])],
    ]
    template = TINY_LLAMA.parent / "chat-templates/looking-ahead.jinja"
    command = ["tokenize", TINY_LLAMA, "--chat", "--set", f"model.chat_template={template}"]
    lines = json_lines(fettle(*command, stdin="\n".join(map(json.dumps, rows))).stdout)
    assert lines[0] == lines[1] != lines[2] == lines[3]
    assert "line-not-dialogue" in fettle(*command, stdin="[1]", status=2).stderr


def test_a_system_turn_may_be_a_list_of_parts():
    brief = [{"text": "Be brief."}]
    systems = [{"system": "Be brief."}, {"system": brief}, {"systemInstruction": {"parts": brief}}, {}]
    rows = "\n".join(json.dumps(system | {"messages": talk("Hi", "Hello")}) for system in systems)
    lines = json_lines(fettle("tokenize", TINY_LLAMA, "--chat", stdin=rows).stdout)
    assert lines[0] == lines[1] == lines[2] != lines[3]


def test_rows_in_another_layout_are_not_taken_for_empty_ones(tmp_path):
    rows = [LAYOUTS["columns" if row == 2 else "openai"](*pair) for row, pair in enumerate(DIALOGUES)]
    file = write_json(tmp_path / "joined.jsonl", rows)
    assert Reading(file).findings["layouts-mixed"]["lines"] == [3]
    assert Reading(file, text="messages", unlabelled="skip").errors == []


def test_a_turn_in_each_row_is_not_taken_for_labels_in_silence(check, tmp_path):
    turns = write_json(tmp_path / "turns.jsonl", [turn for pair in DIALOGUES for turn in talk(*pair)])
    assert "turns-taken-as-rows" in check(settings={"data.train": turns})[0]


def test_the_plan_speaks_of_dialogues(check):
    plan = fettle("check", check()[1]).stdout
    assert 'dialogues "messages"\nTask:     chat\n' in plan


def test_a_cleaned_copy_keeps_whole_dialogues(tmp_path):
    rows = [{"messages": talk(*pair)} for pair in DIALOGUES]
    fettle("inspect", write_json(tmp_path / "rows.jsonl", rows), "--out", tmp_path / "clean.jsonl")
    assert json_lines((tmp_path / "clean.jsonl").read_text()) == rows


@pytest.mark.parametrize(
    ("pattern", "rows"),
    [("alpaca/*.json", 1100), ("sharegpt/*.json", 500), ("gsm8k-messages/*train*", 449), ("scan/train*", 4000)],
)
def test_public_chats(pattern, rows, public_data):
    (file,) = public_data.glob(pattern)
    result = Reading(file).result
    assert (result["task"], result["rows"]) == ("chat", rows)
    assert [finding for finding in result["findings"] if finding["severity"] == "error"] == []


@pytest.fixture
def check(make_run, tmp_path):
    """Checks the dialogues with another in the third place, and gives the findings and the command."""

    def run(third=None, settings=None, template=None):
        rows = [{"messages": talk(*pair)} for pair in DIALOGUES]
        rows[2] = {"messages": third} if third else rows[2]
        given = {
            "model.name": TINY_LLAMA,
            "data.train": write_json(tmp_path / "rows.jsonl", rows),
            "data.validation": 0,
        }
        if template:
            given["model.chat_template"] = tmp_path / "template.jinja"
            given["model.chat_template"].write_text(template)
        config = make_run(given | (settings or {})).config
        return findings_of("check", config, status=None), config

    return run


def loop(body):
    return "{% for m in messages %}" + body + "{% endfor %}"


WHOLE = "{{ m.role }}: {{ m.content }}{{ eos_token }}"
REFUSING = loop("{{ raise_exception('No ' ~ m.role) if m.role in ['system', 'tool'] }}" + WHOLE)
SYSTEM_TALK = [said("system", "Be brief."), *talk("Hi", "Hello")]


def test_what_is_wrong_with_a_row_is_said_with_its_line_and_a_fix(check):
    for code, third, settings, template in [
        ("dialogues-unanswered", [said("user", "Hi")], {}, None),
        ("dialogues-unanswered", talk("Hi", " "), {}, None),
        ("dialogue-unreadable", "[{oops", {}, None),
        ("role-unknown", [said("user", "Hi"), said("narrator", "Hello")], {}, None),
        ("turn-not-text", talk([{"type": "image_url", "image_url": {}}], "A cat"), {}, None),
        ("turn-not-text", talk("Tag it", [{"type": "city", "text": "Paris"}]), {}, None),
        ("roles-out-of-order", [said("user", "Hi"), *talk("Hi", "Hello")], {}, None),
        ("answers-cut-off", talk("Hi", "no " * 100), {"model.max_length": 128}, None),
        ("system-turn-refused", SYSTEM_TALK, {}, REFUSING),
    ]:
        found, config = check(third, settings, template)
        assert found[code]["lines"] == [3], code
        assert code not in findings_of("check", config, *as_overrides(found[code]["change"]))


def test_what_a_template_does_wrong_is_said(check):
    assert check()[0].keys().isdisjoint({"end-token-dropped", "turns-left-out", "answers-cut-off"})
    assert check(template=loop("{{ m.role }}: {{ m.content }}\n"))[0]["end-token-dropped"]["args"]["count"] == 17
    assert check(SYSTEM_TALK, template=loop(f"{{% if m.role != 'system' %}}{WHOLE}{{% endif %}}"))[0]["turns-left-out"][
        "lines"
    ] == [3]
    refused = check([*talk("Hi", "Wait"), said("tool", "1"), said("assistant", "1")], template=REFUSING)[0]
    assert (refused["dialogues-refused"]["lines"], refused["dialogues-refused"]["args"]["said"]) == ([3], "No tool")
    assert check([*talk("Hi", "Hello"), said("user", "Bye")])[0]["last-turn-unanswered"]["lines"] == [3]
    assert check(settings={"model.max_length": 4})[0]["answers-all-lost"]["severity"] == "error"


def test_answers_that_repeat_are_not_taken_for_labels_in_silence(check, tmp_path):
    same = write_json(tmp_path / "same.jsonl", [{"prompt": ask, "completion": "No idea"} for ask, _ in DIALOGUES])
    assert Reading(same).task == "chat"
    rows = [{"prompt": ask, "completion": ["billing", "delivery"][len(ask) % 2]} for ask, _ in DIALOGUES]
    found, config = check(settings={"data.train": write_json(tmp_path / "few.jsonl", rows)})
    mended = fettle("check", config, "--json", *as_overrides(found["answers-taken-as-labels"]["change"]))
    assert json.loads(mended.stdout)["plan"]["task"] == "chat"


def test_cutting_the_start_keeps_the_answer(check):
    long = talk("no " * 200, "Yes")
    assert "answers-cut-off" in check(long, {"model.max_length": 128})[0]
    found = check(long, {"model.max_length": 128, "model.truncation": "tail"})[0]
    assert (found["texts-truncated"]["lines"], "answers-cut-off" in found) == ([3], False)


def test_leaks_and_unfit_models_are_said(check, tiny_bert, tmp_path):
    assert check(talk(DIALOGUES[0][0], "Another answer"))[0]["prompts-repeated"]["lines"] == [3]
    held_out = [LAYOUTS["alpaca"](ask, "Another answer") for ask in ("Something new", DIALOGUES[5][0])]
    assert check(settings={"data.validation": write_json(tmp_path / "valid.jsonl", held_out)})[0]["texts-leak"][
        "lines"
    ] == [2]
    assert "SmolLM2" in check(settings={"model.name": tiny_bert})[0]["model-cannot-write"]["change"]["model.name"]
    bare = shutil.copytree(TINY_LLAMA, tmp_path / "bare", ignore=shutil.ignore_patterns("*.jinja", "*_config.json"))
    write_json(bare / "config.json", json.loads((bare / "config.json").read_text()) | {"eos_token_id": None})
    assert "end-token-absent" in check(settings={"model.name": bare})[0]


def test_a_run_keeps_the_date_that_its_template_reads(check, tmp_path):
    dated = "{{ strftime_now('%d %b %Y') }}" + loop(WHOLE)
    assert "chat-date-invalid" in check(settings={"model.chat_date": "2025-02-30"}, template=dated)[0]
    chosen = as_overrides({"model.chat_template": tmp_path / "template.jinja", "model.chat_date": "2025-01-31"})
    (line,) = json_lines(fettle("tokenize", TINY_LLAMA, "--chat", *chosen, stdin=json.dumps(talk("a", "b"))).stdout)
    assert TOKENIZER.decode(line["ids"]).startswith("31 Jan 2025")
    fettle("train", check(settings=QUIET | {"training.max_steps": 1}, template=dated)[1], "--out", tmp_path / "run")
    assert json.loads((tmp_path / "run/config.json").read_text())["model"]["chat_date"].startswith("20")


def test_an_export_carries_the_template_and_an_audit_is_refused(check, tmp_path):
    config = check(template=REFUSING)[1]
    fettle("export", config, "--as", "shell", "--out", tmp_path / "job")
    (tmp_path / "template.jinja").unlink()
    assert refusal("check", config) == ["file-missing"]
    assert refusal("audit", tmp_path / "job/config.json") == ["audit-needs-labels"]


def test_automatic_settings(make_run, tmp_path):
    rows = write_json(
        tmp_path / "rows.jsonl", [{"prompt": f"Double {n}", "completion": f"= {2 * n}"} for n in range(1000)]
    )
    settings = {"model.name": TINY_LLAMA, "model.tuning": "lora", "data.train": rows, "data.validation": 0}
    run = make_run(settings | {"training.max_steps": None, "training.learning_rate": None})
    result = json.loads(fettle("check", run.config, "--json").stdout)
    training, lora = result["config"]["training"], result["config"]["model"]["lora"]
    assert (training["batch_size"], training["epochs"], training["learning_rate"]) == (8, 1, 1e-3)
    assert lora == {"rank": 16, "alpha": 32, "targets": "all"}


def test_every_token_of_plain_text_is_predicted_once(make_run, tmp_path):
    documents = [" ".join(ask for ask, _ in DIALOGUES[:count]) for count in (1, 17, 6)]
    file = write_json(tmp_path / "rows.jsonl", [{"text": text} for text in [*documents, " "]])
    settings = {"model.name": TINY_LLAMA, "model.max_length": 32, "data.task": "language_modeling"}
    settings |= {"model.save_precision": "fp32"}  # The summary is of the saved weights.
    run = make_run(settings | QUIET | {"data.train": file, "data.validation": file, "training.max_steps": 2}).train()
    counts = [len(TOKENIZER.encode(text).ids) for text in documents]  # Less the first token, and with the end token.
    assert [int(row["tokens"]) for row in run.predictions] == counts
    loss = sum(float(row["loss"]) * count for row, count in zip(run.predictions, counts, strict=True)) / sum(counts)
    assert run.summary["validation_rows"] == 3
    assert run.summary["metrics"]["loss"] == pytest.approx(loss) == run.events("eval")[-1]["metrics"]["loss"]
    assert run.summary["metrics"]["perplexity"] == pytest.approx(math.exp(loss), rel=1e-5)
    assert [event["lines"] for event in run.events("finding") if event["code"] == "documents-empty"] == [[4], [4]]
    assert refusal("check", run.config, "--set", "model.truncation=tail") == ["option-not-for-task"]


def test_one_short_text_leaves_nothing_to_validate_with(make_run, tmp_path):
    (tmp_path / "note.txt").write_text("The router is in the hall.")
    run = make_run({"model.name": TINY_LLAMA, "data.task": "language_modeling", "data.train": tmp_path / "note.txt"})
    assert refusal("check", run.config) == ["single-row"]


def test_text_files_are_divided_with_nothing_lost(tmp_path):
    text = "\n\n".join(EXAMPLE.read_text().splitlines())
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes/a.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "notes/b.md").write_text("# Short")
    (tmp_path / "notes/c.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    for name, whole in [("notes/a.txt", text), ("notes", text + "# Short")]:
        rows = json_lines(fettle("inspect", tmp_path / name, "--rows", "--set", "data.task=language_modeling").stdout)
        assert len(rows) > 10
        assert "".join(row["text"] for row in rows) == whole
    assert Reading(tmp_path / "notes", task="language_modeling").findings["files-not-text"]["args"]["names"] == [
        "c.png"
    ]
