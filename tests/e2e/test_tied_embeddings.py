"""A decoder whose head is its table of embeddings gives the same result wherever that table lies."""

import itertools
import shutil

import pytest
from decoders import QUIET, TINY_LLAMA, write_dialogues

STAGES = ["none", "zero1", "zero2", "zero3"]
DEFERRED = {"FETTLE_DEFER_COLLECTIVES": "1"}
# By their names: the tuning, and the hardware besides the workers and the stage.
CASES = {
    "plain": ({}, {}),
    "micro-batches": ({}, {"hardware.micro_batch_tokens": 90}),
    "offload": ({}, {"hardware.offload_optimizer": True, "hardware.activation_checkpointing": True}),
    "lora": ({"model.tuning": "lora"}, {"hardware.micro_batch_tokens": 90}),
}


@pytest.fixture(scope="module")
def settings(tmp_path_factory):
    """Each epoch's last batch has one row, which is fewer than the workers."""
    data = write_dialogues(tmp_path_factory.mktemp("chats") / "chats.jsonl")
    usual = {"model.name": TINY_LLAMA, "data.train": data, "data.validation": data, "training.batch_size": 8}
    steps = {"training.max_steps": 8, "training.eval_every": 8, "training.checkpoint_every": 3}
    return QUIET | usual | steps | {"training.keep_checkpoints": 3}


@pytest.fixture(scope="module")
def single(make_run, settings):
    runs = {}

    def with_tuning(tuning):
        if str(tuning) not in runs:
            runs[str(tuning)] = make_run(settings | tuning).train()
        return runs[str(tuning)]

    return with_tuning


def on(workers, sharding):
    return {"hardware.devices": ["cpu"] * workers, "hardware.sharding": sharding}


def placements():
    """Collectives are deferred in every case but the plain one."""
    fast = [("zero1", 2, "micro-batches"), ("zero3", 2, "offload")]
    for placement in itertools.product(STAGES, [1, 2, 3], CASES):
        yield pytest.param(*placement, marks=[] if placement in fast else [pytest.mark.slow])


@pytest.mark.parametrize(("sharding", "workers", "case"), list(placements()))
def test_every_placement_gives_the_single_workers_result(make_run, settings, single, sharding, workers, case):
    tuning, hardware = CASES[case]
    run = make_run(settings | tuning | hardware | on(workers, sharding)).train(env={} if case == "plain" else DEFERRED)
    alone = single(tuning)
    assert alone.curve("loss")[-2] < alone.curve("loss")[0]
    assert run.curve("loss") == pytest.approx(alone.curve("loss"), abs=1e-4)
    assert run.curve("grad_norm") == pytest.approx(alone.curve("grad_norm"), rel=1e-3)
    assert run.summary["metrics"]["loss"] == pytest.approx(alone.summary["metrics"]["loss"], abs=1e-4)


def assert_resumes_bit_for_bit(run):
    """From a copy of the run that has lost all after its first checkpoint."""
    folder = shutil.copytree(run.folder, run.folder.with_name(run.folder.name + "-again"))
    again = type(run)(folder, {})
    for lost in ["model", "checkpoints/step-6", "checkpoints/best-8"]:
        shutil.rmtree(folder / lost)
    (folder / "summary.json").unlink()
    again.resume()
    assert [event["step"] for event in again.events("step")][-6:] == [8, 4, 5, 6, 7, 8]
    assert (again.curve("loss"), again.weights) == (run.curve("loss"), run.weights)


def test_a_run_resumes_bit_for_bit(single):
    assert_resumes_bit_for_bit(single({}))


@pytest.mark.slow
@pytest.mark.parametrize(("sharding", "case"), list(itertools.product(STAGES, ["offload", "lora"])))
def test_every_stage_resumes_bit_for_bit(make_run, settings, sharding, case):
    tuning, hardware = CASES[case]
    assert_resumes_bit_for_bit(make_run(settings | tuning | hardware | on(2, sharding)).train())


@pytest.mark.slow
@pytest.mark.parametrize(("precision", "sharding"), [("bf16", "zero3"), ("fp16", "zero2")])
def test_lower_precision_stays_close(make_run, settings, single, precision, sharding):
    run = make_run(settings | on(2, sharding) | {"hardware.precision": precision}).train()
    assert run.curve("loss") == pytest.approx(single({}).curve("loss"), rel=0.02)
