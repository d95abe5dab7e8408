"""Hardware changes the speed, not the result."""

import itertools
import os
import re
import resource
import signal
import statistics
import subprocess
import sys
from pathlib import Path

import pytest
from programs import FETTLE, codes, free_port, wait_until, write_csv
from reference import ROWS, save_tiny_model

STAGES = ["none", "zero1", "zero2", "zero3"]
STEADY = {"model.dropout": 0, "training.batch_size": 67, "training.learning_rate": 5e-3}  # The last batch has 2 rows.


def on(workers, sharding="none", **hardware):
    return {"hardware.devices": ["cpu"] * workers, "hardware.sharding": sharding} | {
        f"hardware.{key}": value for key, value in hardware.items()
    }


def assert_same_result(run, single):
    assert run.curve("loss") == pytest.approx(single.curve("loss"), abs=1e-4)
    assert run.curve("grad_norm") == pytest.approx(single.curve("grad_norm"), rel=1e-3)
    assert run.curve("tokens") == single.curve("tokens")
    assert sum(run.scores, []) == pytest.approx(sum(single.scores, []), abs=1e-3)


@pytest.fixture(scope="module")
def single(make_run):
    run = make_run(STEADY).train()
    assert run.curve("loss")[-2] < 0.95 * run.curve("loss")[0]
    return run


def placements():
    """Every combination is slow. Otherwise each stage and worker count meets one combination of the rest, in turn."""
    extras = list(itertools.product([False, True], [False, True], ["auto", 200, 70]))
    for number, (sharding, workers) in enumerate(itertools.product(STAGES, [1, 2, 3, 4])):
        for index, extra in enumerate(extras):
            yield pytest.param(
                sharding, workers, *extra, marks=[] if index == 5 * number % len(extras) else [pytest.mark.slow]
            )


@pytest.mark.parametrize(("sharding", "workers", "offload", "recompute", "tokens"), list(placements()))
def test_every_placement_gives_the_single_workers_result(
    make_run, single, sharding, workers, offload, recompute, tokens
):
    hardware = on(
        workers, sharding, offload_optimizer=offload, activation_checkpointing=recompute, micro_batch_tokens=tokens
    )
    assert_same_result(make_run(STEADY | hardware).train(), single)


@pytest.mark.parametrize("tuning", [{"model.lora": {"rank": 3}}, {"model.frozen_layers": 1}], ids=["lora", "frozen"])
def test_every_stage_with_frozen_parameters(make_run, tuning):
    single = make_run(STEADY | tuning).train()
    for sharding in STAGES:
        assert_same_result(make_run(STEADY | tuning | on(3, sharding, micro_batch_tokens=200)).train(), single)


DEFERRED = {"FETTLE_DEFER_COLLECTIVES": "1"}


def deferred_calls(run, rank=0):
    """How many collectives of each kind a worker deferred, as its log says."""
    log = (run.folder / f"logs/worker-{rank}.log").read_text()
    assert "FETTLE_DEFER_COLLECTIVES" in log
    return {kind: int(count) for kind, count in re.findall(r"Deferred (\S+): (\d+) calls", log)}


@pytest.fixture(
    scope="module",
    params=[
        ({}, {"micro_batch_tokens": 200}),
        ({}, {"offload_optimizer": True, "activation_checkpointing": True}),
        ({"model.lora": {"rank": 3}}, {"micro_batch_tokens": 200}),
    ],
    ids=["micro-batches", "offload", "lora"],
)
def deferred_case(request, make_run):
    tuning, hardware = request.param
    settings = STEADY | tuning | {"training.max_steps": 8, "training.eval_every": 3, "training.checkpoint_every": 2}
    return settings, hardware, make_run(settings).train()


@pytest.mark.parametrize("sharding", STAGES)
def test_deferred_collectives_give_the_single_workers_result(make_run, deferred_case, sharding):
    settings, hardware, single = deferred_case
    run = make_run(settings | on(2, sharding, **hardware)).train(env=DEFERRED)
    assert_same_result(run, single)
    assert ("reduce-scatter" in deferred_calls(run, rank=1)) == (sharding != "none")


@pytest.fixture(scope="module")
def long_single(make_run):
    return make_run(STEADY | {"training.max_steps": 60}).train()


def stop_after_three_steps(run, env=None):
    with run.start(env=env) as process:
        run.wait_for_step(3)
        process.send_signal(signal.SIGUSR1)
    assert (process.returncode, run.summary["status"]) == (3, "stopped")


@pytest.mark.parametrize("sharding", STAGES)
def test_deferred_collectives_stop_and_resume(make_run, long_single, sharding):
    run = make_run(STEADY | {"training.max_steps": 60} | on(2, sharding, micro_batch_tokens=200))
    stop_after_three_steps(run, DEFERRED)
    assert_same_result(run.resume(env=DEFERRED), long_single)


def test_a_layer_of_bert_bases_size_is_reduced_in_one_call(make_run, tmp_path):
    model = save_tiny_model(tmp_path / "model", hidden_size=768, intermediate_size=3072, num_hidden_layers=1)
    settings = {"model.name": model, "training.max_steps": 1, "training.batch_size": 2, "data.validation": 0}
    run = make_run(settings | on(2, "zero1")).train(env=DEFERRED)
    assert deferred_calls(run)["reduce-scatter"] == 3  # The embeddings, the layer and the head.


def test_a_table_that_is_communicated_in_pieces(make_run, tmp_path):
    settings = STEADY | {
        "model.name": save_tiny_model(tmp_path / "model", "deberta-v2", vocab_size=550_001),
        "training.max_steps": 5,
    }
    single = make_run(settings).train()
    for hardware in (on(3, "zero1", offload_optimizer=True), on(3, "zero3")):
        assert_same_result(make_run(settings | hardware).train(), single)


def test_dropout_too_is_the_same_on_any_cpu_workers(make_run, single):
    settings = STEADY | {"model.dropout": 0.2}
    alone = make_run(settings).train()
    assert alone.curve("loss") != pytest.approx(single.curve("loss"), abs=1e-3)
    assert_same_result(
        make_run(settings | on(3, "zero2", micro_batch_tokens=100, activation_checkpointing=True)).train(), alone
    )


@pytest.mark.parametrize(("precision", "sharding"), [("bf16", "zero3"), ("fp16", "zero1"), ("tf32", "none")])
def test_lower_precision_stays_close(make_run, single, precision, sharding):
    run = make_run(STEADY | on(2, sharding, precision=precision)).train()
    assert statistics.mean(run.curve("loss")) == pytest.approx(statistics.mean(single.curve("loss")), rel=0.02)


def test_half_precisions_round_on_a_cpu_and_tf32_does_not(make_run, tmp_path):
    # With AMX, oneDNN leaves narrow products in fp32.
    wide = save_tiny_model(tmp_path / "model", hidden_size=384, intermediate_size=384, num_hidden_layers=1)
    settings = STEADY | {"model.name": wide, "training.max_steps": 1, "training.batch_size": 16, "data.max_rows": 60}
    loss = {
        precision: make_run(settings | on(1, precision=precision)).train().curve("loss")[0]
        for precision in ("fp32", "tf32", "bf16", "fp16")
    }
    assert [name for name in loss if loss[name] == pytest.approx(loss["fp32"], abs=1e-6)] == ["fp32", "tf32"]


def test_an_overflow_on_one_worker_skips_the_step_on_all(make_run, tmp_path):
    rows = [(row["message"], 1e6 if i == 9 else 0.1 + i % 3) for i, row in enumerate(ROWS[:16])]
    settings = {
        "data.train": write_csv(tmp_path / "rows.csv", ["text", "score"], rows),
        "data.validation": 0,
        "training.shuffle": False,
    }
    settings |= {
        "model.dropout": 0,
        "training.batch_size": 4,
        "training.max_steps": 4,
        "training.checkpoint_every": 1,
        "training.keep_checkpoints": 4,
    }
    run = make_run(settings | on(2, "zero2", precision="fp16")).train()
    assert run.curve("skipped") == [False, False, True, False]
    assert run.curve("loss_scale") == [1024, 1024, 512, 512]
    weights = [(run.folder / f"checkpoints/step-{step}/weights.safetensors").read_bytes() for step in (2, 3, 4)]
    assert weights[0] == weights[1] != weights[2]


def limit_memory(pid, spare_megabytes):
    used = next(
        int(line.split()[1])
        for line in Path(f"/proc/{pid}/status").read_text().splitlines()
        if line.startswith("VmData")
    )
    resource.prlimit(pid, resource.RLIMIT_DATA, (1024 * (used + 1024 * spare_megabytes),) * 2)


@pytest.mark.parametrize("sharding", ["none", "zero3"])
def test_one_worker_alone_runs_out_of_memory(make_run, tmp_path, sharding):
    """Short rows come first. Once those have run, worker 1 is left too little memory for a batch of the long ones."""
    long = " ".join(row["message"] for row in ROWS[:30])
    rows = [(row["message"] + long * (i >= 19 * 60), row["team"]) for i, row in enumerate(ROWS * 4)]
    settings = STEADY | {
        "model.name": save_tiny_model(tmp_path / "model", intermediate_size=1024),
        "training.shuffle": False,
        "training.batch_size": 60,
    }
    settings |= {
        "data.train": write_csv(tmp_path / "rows.csv", ["text", "label"], rows),
        "data.validation": write_csv(tmp_path / "few.csv", ["text", "label"], rows[:9]),
    }
    run = make_run(settings | on(2, sharding, micro_batch_tokens=100_000))
    with run.start() as process:
        run.wait_for_step(1)
        limit_memory(run.pids()[1], 40)
    assert process.returncode == 0
    assert "micro-batches-lowered" in [finding["code"] for finding in run.summary["findings"]]
    assert_same_result(run, make_run(settings).train())


def test_two_workers_at_zero3_resume_as_three_at_zero1(make_run, long_single):
    run = make_run(STEADY | {"training.max_steps": 60} | on(2, "zero3", micro_batch_tokens=40))
    stop_after_three_steps(run)
    assert_same_result(run.resume(on(3, "zero1", micro_batch_tokens="auto")), long_single)
    assert len(run.summary["workers"]) == 3


TORCHRUN = [sys.executable, "-m", "torch.distributed.run", "--no-python", "--master-port", str(free_port())]


def test_under_torchrun(make_run, single):
    run = make_run(STEADY | {"hardware.sharding": "zero2"}).train(
        prefix=[*TORCHRUN, "--nproc-per-node", 2, "--master-addr", "127.0.0.1"]
    )
    assert [worker["rank"] for worker in run.summary["workers"]] == [0, 1]
    assert_same_result(run, single)


def as_slurm_tasks(command, step):
    shared = {
        "SLURM_STEP_NUM_TASKS": "2",
        "SLURM_STEP_TASKS_PER_NODE": "2",
        "SLURM_JOB_ID": "417",
        "SLURM_STEP_ID": str(step),
        "MASTER_ADDR": "127.0.0.1",
    }
    return [
        subprocess.Popen([FETTLE, *command], env=os.environ | shared | {"SLURM_PROCID": rank, "SLURM_LOCALID": rank})
        for rank in "01"
    ]


def test_with_slurms_variables_a_run_stops_fails_and_resumes_as_one(make_run):
    settings = STEADY | {"training.max_steps": 400, "training.batch_size": 8, "training.learning_rate": 1e-3}
    run = make_run(settings)
    tasks = as_slurm_tasks(run.command, 0)
    run.wait_for_step(1)
    tasks[1].terminate()
    assert [task.wait() for task in tasks] == [3, 3]

    tasks = as_slurm_tasks(["resume", run.folder], 1)
    wait_until(lambda: len(run.events("start")) == 2)
    os.kill(run.pids()[1], signal.SIGKILL)
    assert [task.wait() for task in tasks] == [1, 1]
    assert codes(run.summary) == ["worker-killed"]

    assert [task.wait() for task in as_slurm_tasks(["resume", run.folder], 2)] == [0, 0]
    assert_same_result(run, make_run(settings).train())


def test_torchrun_across_two_machines(make_run, single, two_machines):
    run = make_run(STEADY | {"hardware.sharding": "zero3", "hardware.stall_seconds": 90})
    launch = [*TORCHRUN, "--nnodes", "2", "--master-addr", "10.77.0.1", "--node-rank"]
    nodes = [run.start(prefix=["ip", "netns", "exec", name, *launch, str(i)]) for i, name in enumerate(two_machines)]
    assert [node.wait() for node in nodes] == [0, 0]
    assert len(run.summary["workers"]) == 2
    assert_same_result(run, single)
