"""The queue and studies on a host, and hosts with Slurm."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest
import real_slurm
from programs import FETTLE, ROOT, Process, Run, codes, fettle, read_csv, refusal, wait_until
from test_builds import write_program
from test_remote import AWKWARD, ENDLESS, ON_LAB, answer, link_of

AUTOMATIC = {"hardware.devices": "auto"}


def mirrors_in(folder):
    return [Run(file.parent, {}) for file in sorted(folder.glob("*/remote.json"))]


def following():
    return Process([FETTLE, "hosts", "follow", "lab", "--progress", "none"])


def job_of(run):
    return link_of(run)["job"] or {}


def test_a_queue_goes_on_without_the_laptop_and_is_mirrored(make_host, make_run, tmp_path):
    host, runs = make_host(), tmp_path / AWKWARD
    shutil.copytree(ROOT / "tests/fixtures/hosts-1", os.environ["XDG_DATA_HOME"], dirs_exist_ok=True)
    config, sweep = make_run({"training.max_steps": 2}).config, "model.max_length=16,9999,32"
    fettle("queue", config, *ON_LAB, "--sweep", sweep, "--out", runs)
    host.stop()
    wait_until(lambda: len(list(host.home.glob(".local/share/fettle/runs/*/summary.json"))) == 2)
    with following() as follower:
        host.start()
        assert follower.wait(120) == 0
    mirrors = mirrors_in(runs)
    names = [json.loads((run.folder / "notes.json").read_text())["name"] for run in mirrors]
    assert names == ["max_length 16", "max_length 32"]
    assert answer("compare", *(run.folder for run in mirrors))["runs"]

    (refused,) = answer("queue", *ON_LAB, "--wait", status=1)["queue"]
    assert (refused["name"], codes(refused)) == ("max_length 9999", ["max-length-too-large"])
    assert answer("queue", *ON_LAB, "--clear", "--wait")["queue"] == []
    assert len(mirrors_in(runs)) == 2
    assert not list(Path(os.environ["XDG_DATA_HOME"]).glob("fettle/sent/lab/*.json"))


def test_a_cross_validation_on_a_host_is_read_here(make_host, make_run, tmp_path):
    host, run, folder = make_host(), make_run({"training.max_steps": 2}), tmp_path / AWKWARD
    command = ["cross-validate", run.config, *ON_LAB, "--out", folder]
    assert refusal(*command, "--set", "model.max_length=9999") == ["max-length-too-large"]
    assert not folder.exists()
    assert answer(*command, "--folds", "2", "--no-wait")["status"] in ("running", "completed")
    fettle("hosts", "follow", "lab")
    assert refusal(*command, "--folds", "3") == ["study-folder-taken"]
    result = answer(*command, "--folds", "2")
    host.stop()
    assert (result["status"], result["host"], result["folder"]) == ("completed", "lab", str(folder))
    assert len(read_csv(folder / "predictions.csv")) == result["rows"]
    assert json.loads((folder / "study.json").read_text())["data"] == json.loads(run.config.read_text())["data.train"]
    assert [link_of(fold)["status"] for fold in mirrors_in(folder)] == ["completed"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("slurm", [False, True])
def test_a_search_on_a_host_stops_resumes_and_finds_what_a_local_one_does(slurm, make_host, make_run, tmp_path):
    host, folder = make_host(slurm=slurm), tmp_path / "search"
    search = ["tune", make_run({"training.max_steps": 60}).config, "--trials", "3"]
    with Process([FETTLE, *search, *ON_LAB, "--out", folder]) as process:
        wait_until(lambda: list(folder.glob("*/events.jsonl")))
        host.drop()
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 3
    result, local = answer("resume", folder), answer(*search, "--out", tmp_path / "local")
    assert result["best"]["metrics"] == local["best"]["metrics"]
    best = Path(result["best"]["run"])
    assert refusal("forget", folder) == ["model-not-fetched"]
    fettle("fetch", best)
    assert Run(best, {}).weights == Run(local["best"]["run"], {}).weights
    fettle("forget", folder)
    assert not list(folder.rglob("remote.json")) + list(host.home.glob(".local/share/fettle/runs/*"))


def test_a_login_node_plans_for_a_jobs_cards(make_host, make_run):
    host, run = make_host(slurm=True), make_run(AUTOMATIC)
    assert answer("devices", *ON_LAB)["slurm"]["partitions"] == [
        {"name": "gpu", "default": True, "gpus": 4, "gpu": "a100", "minutes": 2880},
        {"name": "short", "default": False, "gpus": 0, "gpu": "", "minutes": 30},
    ]
    assert "slurm-cards-assumed" in [finding["code"] for finding in answer("check", run.config, *ON_LAB)["findings"]]
    fettle("hosts", "add", "lab", "--gpus", "2", "--gpu-memory", "40", "--partition", AWKWARD)
    checked = answer("check", run.config, *ON_LAB)
    assert checked["plan"]["devices"] == ["cuda:0", "cuda:1"]
    assert "slurm-cards-assumed" not in str(checked["findings"])
    assert refusal(*run.command, *ON_LAB, "--set", "model.max_length=9999") == ["max-length-too-large"]
    assert refusal(*run.command, *ON_LAB) == ["slurm-refused"]
    assert not run.folder.exists()
    assert not list(host.cluster.iterdir()) + list(host.home.rglob("PWNED"))

    odd = [
        "a|gpu:v100:2,gpu:t4:1(S:0,1),mps:9|infinite",
        "b|gpu|1:02:03",
        "c|gpu:-4|-",
        "|gpu:1|1",
        "d|",
        "e|:|99:99:x",
    ]
    (host.bin / "sinfo").unlink()
    write_program(host.bin / "sinfo", "#!/bin/sh\n" + "".join(f"echo 'partition|{line}'\n" for line in odd))
    seen = [(each["name"], each["gpus"], each["minutes"]) for each in answer("devices", *ON_LAB)["slurm"]["partitions"]]
    assert seen == [("a", 3, None), ("b", 1, 62), ("c", 0, None), ("e", 0, None)]
    fettle("hosts", "add", "lab", "--no-slurm")
    assert answer("devices", *ON_LAB)["slurm"] is None


def test_a_job_waits_runs_is_queued_anew_and_stops(make_host, make_run):
    host, run = make_host(slurm=True), make_run(ENDLESS | {"hardware.devices": ["cuda:3"]})
    fettle("hosts", "add", "lab", "--partition", "short", "--minutes", "30", "--sbatch=--mem=8G")
    job = host.cluster / "417"
    host.hold_jobs()
    with run.start([*run.command, *ON_LAB]) as process:
        wait_until(lambda: (run.folder / "remote.json").exists() and job_of(run))
        assert job_of(run) == {"id": "417", "state": "pending", "place": 3, "reason": "Priority"}
        assert {"--partition=short", "--mem=8G"} < set((job / "arguments").read_text().split("\n"))
        assert {"#SBATCH --gres=gpu:1", "#SBATCH --time=30"} < set((job / "script").read_text().split("\n"))
        host.release_jobs()
        run.wait_for_step(1)

        host.hold_jobs()
        os.kill(int((job / "pid").read_text()), signal.SIGUSR1)  # Slurm's warning of the time limit.
        wait_until(lambda: job_of(run)["state"] == "pending" and run.events("end"))
        assert (link_of(run)["status"], process.poll()) == ("running", None)
        steps = len(run.events("step"))
        host.release_jobs()
        run.wait_for_step(steps + 1)
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 3
    assert [event["status"] for event in run.events("end")] == ["stopped"] * 2
    assert run.weights

    host.hold_jobs()
    fettle("resume", run.folder, "--no-wait")
    assert refusal("forget", run.folder) == ["host-run-live"]
    assert "Run stopped" in fettle("stop", run.folder).stdout
    assert (host.cluster / "418/state").read_text() == "CANCELLED\n"


@pytest.mark.slow
def test_a_job_that_is_stopped_while_it_waits_can_be_resumed(make_host, make_run):
    host, run = make_host(slurm=True), make_run({"training.max_steps": 2})
    host.hold_jobs()
    assert "as job 417, in place 3" in fettle(*run.command, *ON_LAB, "--no-wait").stderr
    assert "Run stopped" in fettle("stop", run.folder).stdout
    assert "run-never-began" in fettle("attach", run.folder, status=3).stderr
    host.release_jobs()
    assert answer("resume", run.folder)["status"] == "completed"


def test_a_job_that_ends_before_its_run_begins(make_host, make_run):
    host = make_host(slurm=True)
    (host.bin / "srun").unlink()
    write_program(host.bin / "srun", "#!/bin/sh\necho 'srun: error: the node is unwell' >&2; exit 1\n")
    (finding,) = answer(*make_run().command, *ON_LAB, status=2)["findings"]
    assert finding["code"] == "slurm-job-ended"
    assert "the node is unwell" in finding["message"]
    # A job's own checks see the node's real cards.
    write_program(host.bin / "srun", '#!/bin/sh\nshift; exec "$@" --set hardware.devices=cuda:7\n')
    assert refusal(*make_run().command, *ON_LAB) == ["device-missing"]


@pytest.mark.slow
def test_a_sweep_becomes_jobs_which_outlast_a_silent_controller(make_host, make_run, tmp_path):
    host, config = make_host(slurm=True), make_run({"training.max_steps": 2}).config
    host.hold_jobs()
    sweep = ["queue", config, *ON_LAB, "--sweep", "training.seed=1,2", "--out"]
    waiting = answer(*sweep, tmp_path / "cleared")["queue"]
    assert [(entry["name"], entry["job"]["place"]) for entry in waiting] == [("seed 1", 3), ("seed 2", 4)]
    assert answer("queue", *ON_LAB, "--clear")["queue"] == []

    fettle(*sweep, tmp_path / "kept")
    (host.cluster / "down").touch()
    with following() as follower:
        host.release_jobs()
        wait_until(lambda: [link_of(run)["status"] for run in mirrors_in(tmp_path / "kept")] == ["completed"] * 2)
        (host.cluster / "down").unlink()
        assert follower.wait(120) == 0


@pytest.mark.slow
def test_with_the_real_slurm(make_host, make_run, tmp_path):
    if not real_slurm.is_installed():
        pytest.skip("Slurm is not installed: slurmctld, slurmd, slurm-client and munge")
    host = make_host(cable=True)
    real_slurm.start_on(host)
    (partition,) = answer("devices", *ON_LAB)["slurm"]["partitions"]
    assert partition == {"name": "gpu", "default": True, "gpus": 2, "gpu": "a100", "minutes": 2160}
    settings = AUTOMATIC | {"training.max_steps": 600}
    run, cancelled = make_run(settings, tmp_path / AWKWARD), make_run(settings)
    fettle("hosts", "add", "lab", "--partition", "absent")
    assert refusal(*run.command, *ON_LAB) == ["slurm-refused"]
    fettle("hosts", "add", "lab", "--partition", "gpu", "--gpus", "2", "--sbatch=--exclusive")

    blocker = host.run("sbatch --parsable --exclusive --wrap 'sleep 600'").strip()
    for each in (cancelled, run):
        fettle(*each.command, *ON_LAB, "--no-wait")
    assert (job_of(run)["state"], job_of(run)["place"]) == ("pending", 2)
    fettle("stop", cancelled.folder)
    with run.start(["attach", run.folder, "--fetch"]) as process:
        wait_until(lambda: job_of(run)["place"] == 1)
        host.run(f"scancel {blocker}")
        run.wait_for_step(1)
        host.run(f"scancel --batch --signal=USR1 {job_of(run)['id']}")
        assert process.wait(400) == 0
    assert [event["status"] for event in run.events("end")] == ["stopped", "completed"]
    assert run.weights == make_run(settings | {"hardware.devices": ["cpu", "cpu"]}).train().weights

    folds = ["cross-validate", make_run(AUTOMATIC).config, "--folds", "2", *ON_LAB, "--out", tmp_path / "folds"]
    assert answer(*folds)["status"] == "completed"
