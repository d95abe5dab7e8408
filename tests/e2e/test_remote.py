"""Runs and commands on a host, through a real sshd."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from programs import EXAMPLE, FETTLE, Process, codes, fettle, json_lines, read_csv, refusal, wait_until, write_edits

ON_LAB = ["--host", "lab"]
ENDLESS = {"training.max_steps": 10**6}
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
AWKWARD = 'it\'s "a" $(touch PWNED) `touch PWNED`; é \\ *'


def answer(*arguments, **how):
    return json.loads(fettle(*arguments, "--json", **how).stdout)


def link_of(run):
    return json.loads((run.folder / "remote.json").read_text())


def there(run):
    return Path(link_of(run)["folder"])


def received(host, pattern="*"):
    return list((host.home / ".local/share/fettle/received/contents").glob(pattern))


def padded(model, folder, megabytes):
    """A copy of a model that takes a while to send."""
    shutil.copytree(model, folder)
    (folder / "padding").write_bytes(os.urandom(megabytes << 20))
    return folder


def test_a_run_on_a_host_equals_the_local_one(make_host, make_run, tiny_bert, tmp_path):
    laptop = tmp_path / "laptop"
    model = shutil.copytree(tiny_bert, laptop / f"-{AWKWARD}")
    data = Path(shutil.copy(EXAMPLE, laptop / f"{AWKWARD}.csv"))
    rows = read_csv(EXAMPLE)
    edits = write_edits(laptop / "edits.json", [(rows[0]["message"], rows[0]["team"], None)])
    settings = {"model.name": model, "data.train": data, "data.edits": edits, "training.max_steps": 6}
    host = make_host(hidden=[laptop] if os.geteuid() == 0 else [])
    local, run = make_run(settings).train(), make_run(settings, tmp_path / AWKWARD)

    result = answer(*run.command, *ON_LAB, "--no-fetch")
    assert (result["status"], result["host"], result["run"]) == ("completed", "lab", str(run.folder))
    assert result["train_rows"] + result["validation_rows"] == len(rows) - 1
    assert run.curve("loss") == local.curve("loss")
    assert run.predictions == local.predictions
    for name in ("config.json", "request.json"):
        assert json.loads((run.folder / name).read_text()) == json.loads((local.folder / name).read_text())
    assert (run.folder / "events.jsonl").read_bytes() == (there(run) / "events.jsonl").read_bytes()
    assert {"model", "checkpoints"}.isdisjoint(path.name for path in run.folder.iterdir())

    # While the model is there, what needs it runs there.
    lines = json.dumps(AWKWARD) + '\n"Where is my parcel?"\n'
    expected = fettle("predict", local.folder, "-", stdin=lines).stdout
    assert fettle("predict", run.folder, "-", stdin=lines).stdout == expected
    scored = run.folder / "evaluations/all"
    assert answer("evaluate", run.folder, data, "--out", scored)["file"] == str(data)
    assert len(read_csv(scored / "predictions.csv")) == len(rows)
    assert answer("calibrate", run.folder)["calibration"] == answer("calibrate", local.folder)["calibration"]
    assert refusal("convert", run.folder, "--list") == ["model-not-fetched"]
    assert refusal("predict", run.folder, data, "--out", tmp_path / "x.csv", "--host", "locked") == ["host-differs"]

    assert refusal("forget", run.folder) == ["model-not-fetched"]
    assert answer("fetch", run.folder)["bytes"] > len(local.weights)
    assert run.weights == local.weights
    assert answer("fetch", run.folder)["bytes"] == 0
    assert not list(tmp_path.rglob("PWNED")) + list(host.folder.rglob("PWNED"))

    folder = there(run)
    fettle("forget", run.folder)
    assert not folder.exists()
    assert refusal("attach", run.folder) == ["not-a-mirror"]
    host.stop()
    assert answer("slices", run.folder) == answer("slices", local.folder)


def test_a_host_is_reached_through_a_jump_host(make_host, make_run, monkeypatch):
    host = make_host()
    gate, run = make_host(bare=True, leads_to=host), make_run(ENDLESS)
    of_gate = gate.config.read_text().replace("Host lab\n", "Host gate\n").split("Host stranger")
    to_gate = of_gate[0] + of_gate[1].split("Host *\n")[1]
    host.config.write_text(f"{to_gate}Host lab\n  ProxyJump gate\n{host.config.read_text()}")
    monkeypatch.setenv("FETTLE_SSH", host.env["FETTLE_SSH"])
    with run.start([*run.command, *ON_LAB]) as process:
        run.wait_for_step(1)
        gate.stop()
        wait_until(lambda: not link_of(run)["connected"])
        gate.start()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 3
    assert run.weights


def test_a_run_outlives_its_link_and_its_follower(make_host, make_run):
    host, run = make_host(), make_run(ENDLESS)
    with run.start([*run.command, *ON_LAB]) as process:
        run.wait_for_step(1)
        host.stop()
        wait_until(lambda: not link_of(run)["connected"])
        assert link_of(run)["status"] == "running"
        seen = len(run.events("step"))
        host.start()
        run.wait_for_step(seen + 1)
        process.terminate()
        assert process.wait() == 3
    assert refusal("forget", run.folder) == refusal("fetch", run.folder) == ["host-run-live"]

    (run.folder / "stop").touch()
    assert answer("attach", run.folder, "--fetch", status=3)["status"] == "stopped"
    assert (run.folder / "events.jsonl").read_bytes() == (there(run) / "events.jsonl").read_bytes()
    assert "run-not-live" in fettle("stop", run.folder, status=2).stderr
    assert refusal("resume", run.folder, "--set", "training.seed=1") == ["resume-option-fixed"]

    steps, earlier = run.summary["steps"], run.weights
    with run.start(["resume", run.folder]) as process:
        run.wait_for_step(steps + 5)
        assert not (run.folder / "summary.json").exists()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 3
    assert run.events("start")[-1]["resumed_from"] == steps
    assert run.weights == (there(run) / "model/model.safetensors").read_bytes() != earlier

    shutil.rmtree(there(run))
    assert refusal("attach", run.folder) == ["host-run-missing"]
    assert run.summary["status"] == "stopped"


def test_checks_come_from_the_host_with_this_machines_paths(make_host, make_run, tmp_path):
    host = make_host()
    login = host.folder / "login.sh"
    login.write_text("printf 'Welcome\\n\\377 no line feed'; echo 'Quota: 3 %' >&2\n" + login.read_text())
    assert answer("devices", *ON_LAB)["devices"][-1]["device"] == "cpu"
    assert answer("models", *ON_LAB, "--cards", "2x12GB") == answer("models", "--cards", "2x12GB")

    run = make_run()
    assert answer("check", run.config, *ON_LAB)["config"] == answer("check", run.config)["config"]
    sent = {path: path.stat().st_mtime_ns for path in received(host)}
    fettle("check", run.config, *ON_LAB, "--set", "training.seed=5")
    assert sent.items() < {path: path.stat().st_mtime_ns for path in received(host)}.items()
    assert len(received(host)) == len(sent) + 1

    for wrong in ({"data.label": "absent"}, {"data.test": tmp_path / "absent.csv"}):
        run = make_run(wrong)
        findings = answer(*run.command, *ON_LAB, status=2)["findings"]
        local = answer(*run.command, status=2)["findings"]
        assert [(each["code"], each["file"]) for each in findings] == [(each["code"], each["file"]) for each in local]
        assert not run.folder.exists()


def test_each_fault_of_a_host_has_its_finding(make_host, make_run):
    host = make_host(bare=True)
    faults = {"stranger": "host-key-unknown", "changed": "host-key-changed", "locked": "host-login-refused"}
    faults |= {"lab": "host-lacks-fettle", "-oProxyCommand=false": "host-name-invalid", "a b": "host-name-invalid"}
    for name, code in faults.items():
        assert refusal("devices", f"--host={name}") == [code]
    assert "stranger" not in (host.folder / "known_hosts").read_text()

    program = host.home / AWKWARD
    scripts = {"printf '\\nfettle-agent 1 0.0.1\\n'; cat": "host-version-differs", "exit 127": "host-fettle-broken"}
    scripts |= {"echo 'error: no command [usage]' >&2; exit 2": "host-version-differs"}
    for script, code in scripts.items():
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        assert refusal("doctor", *ON_LAB, env={"FETTLE_REMOTE": f"~/{AWKWARD}"}) == [code]
    assert answer("devices", *ON_LAB, env={"FETTLE_REMOTE": FETTLE})["devices"]
    assert not list(host.folder.rglob("PWNED"))
    fettle("connect", "lab")
    assert (host.folder / "sshd.log").read_text().count("Accepted publickey") == 1

    host.stop()
    run = make_run()
    assert refusal(*run.command, *ON_LAB) == ["host-unreachable"]
    assert not run.folder.exists()
    assert refusal("devices", *ON_LAB, env={"FETTLE_SSH": "/no/ssh"}) == ["ssh-missing"]


def test_data_that_the_host_has_no_room_for(make_host, make_run, tiny_bert, tmp_path):
    host = make_host(disk="4m")
    run = make_run({"model.name": padded(tiny_bert, tmp_path / "model", 6)})
    assert refusal(*run.command, *ON_LAB) == ["host-disk-full"]
    assert not run.folder.exists()
    assert not received(host, "*.partial")


@pytest.mark.slow
def test_a_disk_that_fills_during_a_run(make_host, make_run):
    host, run = make_host(disk="32m"), make_run(ENDLESS | {"training.checkpoint_every": 20})
    with Process([FETTLE, *run.command, *ON_LAB, "--json"], stdout=subprocess.PIPE) as process:
        wait_until(lambda: run.events("checkpoint"))
        while process.poll() is None:
            host.run("cat /dev/zero >> filler", status=None)
        result = json.loads(process.stdout.read())
    assert (process.returncode, result["status"], run.summary["status"]) == (1, "failed", "failed")
    assert "disk-full" in codes(result)
    (host.home / "filler").unlink()
    assert answer("resume", run.folder, "--no-wait")["status"] == "running"
    wait_until(lambda: (there(run) / "events.jsonl").read_text().count('"type":"start"') == 2)
    fettle("stop", run.folder)
    assert run.summary["status"] == "stopped"


@pytest.mark.slow
def test_the_cable_is_cut_during_upload_training_and_download(make_host, make_run, tiny_bert, tmp_path):
    host = make_host(cable=True)
    host.throttle("16mbit")
    model = padded(tiny_bert, tmp_path / "model", 12)
    run = make_run(ENDLESS | {"model.name": model})

    def bytes_on_cable(direction):
        return int(host.run("grep cable /proc/net/dev").split()[1 if direction == "up" else 9])

    def cut_until_noticed():
        def connections():
            return subprocess.check_output(["ip", "netns", "exec", host.laptop, "ss", "-Ht", "state", "established"])

        host.cut()
        wait_until(lambda: not connections())
        host.restore()

    with run.start([*run.command, *ON_LAB, "--no-fetch"]) as process:
        wait_until(lambda: any(path.stat().st_size > 8 << 20 for path in partials(host)))
        cut_until_noticed()
        run.wait_for_step(1)
        assert bytes_on_cable("up") < 18 << 20

        host.cut()
        wait_until(lambda: not link_of(run)["connected"])
        assert link_of(run)["status"] == "running"
        process.send_signal(signal.SIGINT)
        host.restore()
        assert process.wait() == 3
    assert (run.folder / "events.jsonl").read_bytes() == (there(run) / "events.jsonl").read_bytes()

    shutil.copy(model / "padding", there(run) / "model")
    partial, before = run.folder / ".transfers/fetched/model/padding", bytes_on_cable("down")
    with run.start(["fetch", run.folder]) as process:
        wait_until(lambda: partial.exists() and partial.stat().st_size > 4 << 20)
        process.kill()
    assert not (run.folder / "model").exists()
    with run.start(["fetch", run.folder]) as process:
        wait_until(lambda: partial.stat().st_size > 8 << 20)
        cut_until_noticed()
        assert process.wait() == 0
    assert (run.folder / "model/padding").read_bytes() == (model / "padding").read_bytes()
    assert bytes_on_cable("down") - before < 20 << 20


def partials(host):
    return [path for path in received(host, "*.partial") if path.exists()]


@pytest.mark.slow
def test_a_host_that_loses_power_leaves_an_interrupted_run(make_host, make_run):
    host, run = make_host(), make_run({"training.max_steps": 400, "training.checkpoint_every": 10})
    with Process([FETTLE, *run.command, *ON_LAB, "--json"], stdout=subprocess.PIPE) as process:
        wait_until(lambda: list(host.home.glob(".local/share/fettle/runs/*/checkpoints/step-10")))
        host.power_off()
        host.start()
        assert json.loads(process.stdout.read())["status"] == "interrupted"
    assert answer("resume", run.folder)["steps"] == 400
    assert run.weights == make_run({"training.max_steps": 400}).train().weights


@pytest.mark.slow
def test_other_commands_on_a_host(make_host, make_run, tiny_bert, tmp_path):
    host, run = make_host(), make_run()
    for number, row in enumerate(read_csv(EXAMPLE)):
        (tmp_path / "classes" / row["team"]).mkdir(parents=True, exist_ok=True)
        (tmp_path / "classes" / row["team"] / f"{number}.txt").write_text(row["message"])
    of_folder = make_run({"data.train": tmp_path / "classes"})
    assert answer("check", of_folder.config, *ON_LAB)["config"] == answer("check", of_folder.config)["config"]
    assert answer("audit", run.config, *ON_LAB)["suspects"] == answer("audit", run.config)["suspects"]
    assert answer("doctor", *ON_LAB)["workers"]
    for name, flags in {"here": [], "there": ON_LAB}.items():
        fettle("vectors", run.config, "--out", tmp_path / f"{name}.safetensors", *flags)
    assert (tmp_path / "here.safetensors").read_bytes() == (tmp_path / "there.safetensors").read_bytes()

    fettle(*run.command, *ON_LAB, "--no-fetch")
    fettle("predict", run.folder, EXAMPLE, "--keep-columns", "--out", tmp_path / "labelled.csv")
    assert len(read_csv(tmp_path / "labelled.csv")) == len(read_csv(EXAMPLE))
    assert len(json_lines(fettle("predict", run.folder, "-", stdin=('"' + "word " * 999 + '"\n') * 200).stdout)) == 200
    stage = make_run({"model.name": run.folder / "model"})
    assert answer(*stage.command, *ON_LAB)["status"] == "completed"

    with Process([FETTLE, "predict", run.folder, "-", "--progress", "plain"], text=True, **PIPES) as process:
        print('"Hello"', file=process.stdin, flush=True)
        assert "prediction" in json.loads(process.stdout.readline())
        host.drop()
        assert process.wait() == 1
        assert "host-link-lost" in process.stderr.read()
    wait_until(lambda: not host.processes()[1:])

    endless = make_run(ENDLESS)
    with Process([FETTLE, *endless.command, *ON_LAB], text=True, **PIPES) as process:
        endless.wait_for_step(1)
        process.terminate()
        assert "run-left-going" in process.stderr.read()
