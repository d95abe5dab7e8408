"""What a host sends is untrusted. The host here is a script, and no ssh takes part."""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
from programs import EXAMPLE, FETTLE, ROOT, codes, fettle, refusal

RUN = {"config.json": "{}", "summary.json": json.dumps({"status": "completed", "steps": 3}), "events.jsonl": ""}


@pytest.fixture
def mock(tmp_path, monkeypatch):
    """Takes the host's script, and gives a mirror of format 1 whose run is on that host."""
    greeting = subprocess.run([FETTLE, "agent"], input="", capture_output=True, text=True, check=True).stdout
    mirror = shutil.copytree(ROOT / "tests/fixtures/mirror-1", tmp_path / "laptop/runs/run")
    command = [sys.executable, "-S", str(ROOT / "tests/support/mock_host.py"), str(tmp_path / "script.json")]
    monkeypatch.setenv("FETTLE_SSH", shlex.join(command))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))

    def play(**script):
        (tmp_path / "script.json").write_text(json.dumps({"greeting": greeting[: greeting.index(")") + 2]} | script))
        return mirror

    return play


def files_outside(mirror):
    top = mirror.parents[2]
    return {path for path in top.rglob("*") if path.is_file() and mirror not in path.parents} - {top / "script.json"}


@pytest.mark.parametrize("path", ["../out", "logs/../../out", "TOP/out", "a//b", "./a", "a/", "", "a\0b", "a" * 300])
def test_a_path_that_could_lead_elsewhere_is_refused(mock, tmp_path, path):
    path = path.replace("TOP", str(tmp_path))
    mirror = mock(files=RUN | {path: "planted"})
    assert refusal("attach", mirror) == ["host-answer-invalid"]
    assert not (mirror / "summary.json").exists()

    mock(files=RUN, answers={"list": {"files": [[path, 0, "1"]]}})
    assert refusal("fetch", mirror) == ["host-answer-invalid"]
    assert refusal("predict", mirror, EXAMPLE, "--out", mirror.parent / "out.csv") == ["host-answer-invalid"]
    mock(files=RUN, answers={"describe": {"runs": [path]}})
    assert refusal("attach", mirror) == ["host-answer-invalid"]
    assert files_outside(mirror) == set()


def test_a_host_cannot_write_what_says_where_the_run_is(mock):
    own = ["remote.json", "REMOTE.JSON", "inner/remote.json", ".lock", ".transfers/stamps.json", "stop", "model/x"]
    mirror = mock(files=RUN | dict.fromkeys([*own, "notes.json", "logs/worker-0.log"], "planted"))
    (mirror / "notes.json").write_text("{}")
    assert json.loads(fettle("attach", mirror, "--json").stdout)["steps"] == 3
    assert [path.name for path in mirror.rglob("*") if path.is_file() and "planted" in path.read_text()] == [
        "worker-0.log"
    ]


def test_a_command_brings_back_only_the_output_that_was_asked_for(mock):
    mirror = mock(files={"out.csv": "a,b\n", "other.csv": "planted", "out.csv.d/x": "planted"})
    fettle("predict", mirror, EXAMPLE, "--out", mirror.parent / "out.csv")
    assert {path.name: path.read_text() for path in files_outside(mirror)} == {"out.csv": "a,b\n"}
    assert refusal("predict", mirror, mirror.parent / "out.csv", "--out", mirror.parent / "out.csv") == [
        "output-over-input"
    ]


def test_no_path_in_a_mirrored_file_leads_to_a_file_that_was_not_sent(mock, tmp_path):
    secret = str(tmp_path / "secret.csv")
    config = {
        "data": {"train": "/there/inputs/1/rows.csv", "validation": secret, "test": "../../secret.csv"},
        "data.pool": "/there/inputs/1/rows.csv/../secret.csv",
        "data.edits": "~/secret.csv",
        "model": {"name": secret},
    }
    scored = {"file": secret, "model": secret, "config": config}
    files = {"config.json": config, "request.json": config, "evaluations/a/summary.json": scored}
    files |= {"origin.json": {"format": 2, "config": "secret.csv", "folder": "/"}}
    mirror = mock(files=RUN | {path: json.dumps(value) for path, value in files.items()})
    fettle("attach", mirror, "--json")
    assert json.loads((mirror / "config.json").read_text())["data"]["train"] == "/project/rows.csv"
    for path in files:
        text = (mirror / path).read_text()
        assert text.count("secret.csv") == text.count('"./on-host/secret.csv"') > 0


def test_a_mirrored_config_names_nothing_of_the_hub_that_the_host_was_not_given(mock):
    def config_after(said):
        mirror = mock(files=RUN | {"request.json": json.dumps(said)})
        (mirror / "request.json").unlink(missing_ok=True)
        (mirror / "config.json").write_text('{"model.name": "org/given"}')  # As an earlier release left it.
        fettle("attach", mirror, "--json")
        return json.loads((mirror / "request.json").read_text())

    said = {"model.name": "org/private", "data.train": "hf://datasets/org/private", "data.test": "private"}
    assert config_after(said) == dict.fromkeys(said, "./on-host/private")
    said = {"model.name": "org/given", "data.split_edits": "request.split.json"}
    assert config_after(said) == said


def test_a_search_of_an_earlier_release_keeps_the_models_that_it_was_given(mock):
    def study(planned, tried):
        dimensions = [{"key": "model.name", "values": planned}]
        trials = [{"name": "trial-1", "settings": {"model.name": name}} for name in tried]
        return json.dumps({"plan": {"space": {"dimensions": dimensions}}, "trials": trials})

    said = ["org/planned", "tried", "unchecked", "org/private"]
    mirror = mock(files=RUN | {"study.json": study([], said)})
    (mirror / "study.json").write_text(study(["org/planned", "unchecked"], ["tried"]))
    fettle("attach", mirror, "--json", status=None)
    names = [trial["settings"]["model.name"] for trial in json.loads((mirror / "study.json").read_text())["trials"]]
    assert names == ["org/planned", "tried", "./on-host/unchecked", "./on-host/private"]


def test_no_record_leads_a_clone_or_a_later_trial_to_a_file_that_was_not_sent(mock, tmp_path):
    (tmp_path / "secret.csv").touch()
    from_root = str(tmp_path / "secret.csv").lstrip("/")
    trial = {"name": "trial-1", "settings": {"data.train": from_root, "model.name": "org/model"}}
    origin = {"format": 2, "config": "/there/run/planted.json", "folder": "/there/run/a/b/c"}
    files = {"origin.json": origin, "old/study.json": {"trials": [trial], "plan": {"values": [from_root, "linear"]}}}
    mirror = mock(files=RUN | {path: json.dumps(value) for path, value in files.items()})
    fettle("attach", mirror, "--json")
    origin, study = (json.loads((mirror / path).read_text()) for path in files)
    assert origin == {"format": 2, "config": "./on-host/planted.json"}
    assert study["trials"][0]["settings"] == {"data.train": "./on-host/secret.csv", "model.name": "./on-host/model"}
    assert study["plan"] == {"values": ["./on-host/secret.csv", "linear"]}


def test_a_summary_that_lacks_a_figure_is_no_crash(mock):
    cutoff = {"confidence": 0.9, "rows": 5, "coverage": 0.5, "accuracy": 0.9, "interval": []}
    summary = {"status": "completed", "steps": 3, "metrics": {"loss": 1}, "best_step": 3}
    mirror = mock(files=RUN | {"summary.json": json.dumps(summary | {"calibration": {"cutoff": cutoff}})})
    assert "[json-unexpected]" in fettle("attach", mirror, status=1).stderr


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 100), marks=pytest.mark.slow)], ids=["few", "many"])
def test_no_mangled_run_or_answer_crashes_a_command(mock, make_run, seeds):
    run = make_run({"training.max_steps": 2}).train()
    printed = {"check": fettle("check", run.config, "--json").stdout, "queue": fettle("queue", "--json").stdout}
    for seed in seeds:
        mirror = mock(folder=str(run.folder), printed=printed, seed=seed)
        mirror = shutil.copytree(mirror, mirror.with_name(f"run-{seed}"))
        for command in (
            ["attach", mirror],
            ["compare", run.folder, mirror],
            ["slices", mirror],
            ["report", mirror, "--examples"],
            ["continue", mirror, EXAMPLE],
            ["check", run.config, "--host", "lab", "--json"],
            ["queue", "--host", "lab"],
        ):
            done = fettle(*command, status=None)
            assert done.returncode in (0, 1, 2), (seed, command)
            assert "unexpected-error" not in done.stderr, (seed, command, done.stderr)


def test_a_model_that_is_only_on_the_host_is_deleted_only_if_asked(mock):
    mirror = mock(files=RUN)  # The mirror has not yet heard that the run has ended.
    assert "--discard-model" in fettle("forget", mirror, status=2).stderr
    fettle("forget", mirror, "--discard-model")
    assert [(mirror / name).exists() for name in ("remote.json", "summary.json")] == [False, True]


def test_the_plan_that_the_host_chose_is_shown(mock):
    config = json.dumps({"training.batch_size": 8, "training.learning_rate": 2e-5, "hardware.devices": ["cuda:1"]})
    start = json.dumps({"type": "start", "total_steps": 30}) + "\n"
    summary = json.dumps({"status": "completed", "steps": 30, "metrics": {}})
    said = fettle("attach", mock(files={"config.json": config, "events.jsonl": start, "summary.json": summary})).stderr
    assert "Training: 30 steps of 8 rows, learning rate 2e-05" in said
    assert "cuda:1" in said


@pytest.mark.parametrize(
    "change", [{"data.train": "/home/secret.csv"}, {"data": {"test": "secret.csv"}}, {"model.name": "org/secret.csv"}]
)
def test_no_fix_from_a_host_names_a_file_that_was_not_sent(mock, change):
    findings = [{"change": change, "alternatives": [change, {"model.name": "google-bert/bert-base-cased"}]}]
    said = {"config": change, "findings": findings}
    for script, count in [
        ({"answers": {"run": {"output": True, "body": json.dumps(said)}}}, 3),
        ({"answers": {"run": {"errors": findings}}}, 2),
    ]:
        mock(**script)
        printed = fettle("devices", "--host", "lab", "--json", status=None).stdout
        assert printed.count("secret.csv") == printed.count('"./on-host/secret.csv"') == count
        assert '"google-bert/bert-base-cased"' in printed


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ({"raw": "a line from a job that the login left running\n"}, "host-answer-invalid"),
        ({"greeting": "y\n" * 600_000}, "host-answer-invalid"),
        ({"greeting": "\nfettle-agent 99 9.0\n"}, "host-version-differs"),
        ({"answers": {"describe": {"status": "\x1b[2J"}}}, "host-answer-invalid"),
        ({"answers": {"describe": {"model_bytes": "many"}}}, "host-answer-invalid"),
        ({"answers": {"describe": {"errors": []}}}, "host-answer-invalid"),
        ({"answers": {"describe": {"files": [["large", 2**43, "1"]]}}}, "disk-full"),
        ({"files": {"config.json": '/* hidden */ {"data.train": "/"}'}}, "host-answer-invalid"),
        ({"files": {"summary.json": '{"best": {"name": "../other"}}'}}, "host-answer-invalid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_answer_is_a_finding_and_fails_no_run(mock, script, code):
    mirror = mock(**script)
    assert refusal("attach", mirror) == [code]
    link = json.loads((mirror / "remote.json").read_text())
    assert (link["status"], link["connected"], codes(link)) == ("running", False, [code])


def test_a_model_with_another_hash_is_not_kept(mock):
    mirror = mock(files=RUN | {"model/model.safetensors": "weights"}, answers={"hash": {"hash": "0" * 64}})
    assert refusal("fetch", mirror) == ["transfer-damaged"]
    assert not (mirror / "model").exists()
    mock(files=RUN)
    assert refusal("fetch", mirror) == ["host-model-absent"]


def test_a_host_without_libtorch_is_not_mended_on_this_machine(mock):
    missing = {"severity": "error", "code": "runtime-missing", "fix": 'Run "fettle setup".'}
    mock(answers={"run": {"errors": [missing]}})
    assert '"fettle install --host lab"' in fettle("devices", "--host", "lab", status=2).stderr


def test_a_host_cannot_steer_the_terminal(mock):
    events = [{"type": kind} for kind in ("start", "step", "eval", "samples", "checkpoint", "testing")]
    events.append({"type": "checkpoint", "path": "\x1b[2J"})
    summary = {"status": "\x1b[2J", "steps": 1, "metrics": {}}
    files = {"events.jsonl": "".join(json.dumps(event) + "\n" for event in events), "summary.json": json.dumps(summary)}
    done = fettle("attach", mock(files=RUN | files))
    assert "Saved" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr

    mock(answers={"run": {"body": "\x1b[2Jwords\n", "exit": 137}})
    done = fettle("devices", "--host", "lab", status=1)
    assert "words" in done.stderr
    assert "\x1b" not in done.stderr
    assert "host-command-killed" in done.stderr


def test_a_folder_that_links_to_itself_is_refused(mock, tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts/again").symlink_to(".")
    assert refusal("retrieve", mock(), tmp_path / "texts", "query") == ["too-many-files"]
