"""Export, import, and the files that other tools read."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from programs import BUILD, EXAMPLE, ROOT, Run, fettle, free_port, refusal, wait_until

AWKWARD = 'it\'s "$(touch hacked)" `a` $HOME'


def imported(*arguments):
    return json.loads(fettle("import", "--json", *arguments).stdout)


@pytest.fixture(scope="module")
def local(tiny_bert, tmp_path_factory):
    folder = tmp_path_factory.mktemp("local")
    shutil.copy(ROOT / "tests/fixtures/edits-1.json", folder / "run.edits.json")
    settings = {
        "model.name": tiny_bert,
        "data.train": shutil.copy(EXAMPLE, folder / f"{AWKWARD}.csv"),
        "training.max_steps": 30,
    }
    return Run(folder / "run", settings | {"hardware.devices": ["cpu", "cpu"]}).train()


def exported(config, kind, tmp_path, *options):
    fettle("export", config, "--as", kind, "--out", tmp_path / "exported", *options)
    return (tmp_path / "exported").rename(tmp_path / AWKWARD)


@pytest.mark.parametrize("kind", ["shell", "torchrun"])
def test_a_moved_export_gives_the_local_run(local, kind, tmp_path):
    folder = exported(local.config, kind, tmp_path)
    assert str(local.folder.parent) not in (folder / "config.json").read_text()
    variables = {"MASTER_PORT": str(free_port()), "TORCHRUN": str(Path(sys.executable).with_name("torchrun"))}
    arguments = ["--out", folder / "run"] if kind == "shell" else []
    subprocess.run([folder / "run.sh", *arguments], cwd=tmp_path, env=os.environ | variables, check=True)
    run = Run(folder / "run", {})
    assert (run.curve("loss"), run.weights) == (local.curve("loss"), local.weights)
    assert not list(tmp_path.rglob("hacked"))
    assert refusal("export", local.config, "--as", kind, "--out", folder) == ["export-folder-not-empty"]


@pytest.mark.slow
def test_slurm_saves_at_its_time_limit_and_goes_on(local, tmp_path):
    """Needs a Slurm that takes jobs of two tasks. The warning before the limit is sent by hand."""
    if not shutil.which("sbatch"):
        pytest.skip("Slurm is not installed")
    steps = ["--set", "training.max_steps=1500"]
    folder = exported(local.config, "slurm", tmp_path, *steps)
    job = subprocess.check_output([folder / "submit.sh", "--parsable"], text=True).strip()
    run = Run(folder / "run", {})
    run.wait_for_step(1)
    subprocess.run(["scancel", "--batch", "--signal=USR1", job], check=True)
    wait_until(lambda: [event["status"] for event in run.events("end")] == ["stopped", "completed"], 600)
    fettle("train", local.config, "--out", tmp_path / "local", *steps)
    assert run.weights == (tmp_path / "local/model/model.safetensors").read_bytes()


def test_kubernetes_gets_a_pod_for_each_node(local, tmp_path):
    folder = exported(local.config, "kubernetes", tmp_path, "--nodes", "3", "--gpus", "4")
    job = yaml.safe_load((folder / "job.yaml").read_text())["spec"]
    replicas = job["pytorchReplicaSpecs"]
    assert (replicas["Master"]["replicas"], replicas["Worker"]["replicas"], job["nprocPerNode"]) == (1, 2, "4")


TRAINING = {
    "max_steps": 900,
    "batch_size": 24,
    "learning_rate": 3e-5,
    "weight_decay": 0.1,
    "max_grad_norm": 2,
    "schedule": "linear",
    "warmup": 50,
}
HARDWARE = {"devices": ["cuda:0", "cuda:1"], "sharding": "zero3", "precision": "bf16", "offload_optimizer": True}


@pytest.mark.parametrize(
    "settings",
    [
        {"training": TRAINING, "hardware": HARDWARE},
        {"hardware": {"devices": ["cuda:0", "cuda:1"], "sharding": "none", "precision": "fp16"}},
    ],
    ids=["deepspeed", "plain"],
)
def test_python_tools_files_load_there_and_import_back(settings, tmp_path):
    from accelerate.commands.config.config_args import ClusterConfig

    (tmp_path / "config.json").write_text(json.dumps(settings))
    folder = exported(tmp_path / "config.json", "accelerate", tmp_path)
    assert ClusterConfig.from_yaml_file(folder / "accelerate.yaml").num_processes == 2
    result = imported(folder / "accelerate.yaml")
    assert result["config"] == {"version": 1} | settings
    assert {finding["severity"] for finding in result["findings"]} == {"info"}


@pytest.mark.slow
@pytest.mark.parametrize("schedule", ["linear", "cosine", "constant"])
def test_deepspeed_loads_its_file(schedule, tmp_path):
    deepspeed = pytest.importorskip("deepspeed")
    (tmp_path / "config.json").write_text(
        json.dumps({"training": TRAINING | {"schedule": schedule}, "hardware": HARDWARE})
    )
    loaded = deepspeed.DeepSpeedConfig(
        str(exported(tmp_path / "config.json", "deepspeed", tmp_path) / "ds_config.json")
    )
    assert (loaded.train_batch_size, loaded.zero_optimization_stage, loaded.optimizer_params["lr"]) == (24, 3, 3e-5)


def test_every_makers_config_imports(public_data):
    files = sorted(public_data.glob("configs/*/*"))
    assert len(files) >= 15
    for file in files:
        assert imported(file)["config"]["hardware"], file
    assert imported(public_data / "configs/accelerate/fsdp.yaml")["config"]["hardware"] == {
        "devices": ["cuda:0", "cuda:1"],
        "sharding": "zero3",
        "precision": "bf16",
    }


def test_a_script_is_read_and_never_run(tmp_path):
    script = tmp_path / "train.sh"
    script.write_text(
        f"#!/bin/sh\ntouch {tmp_path}/hacked # --seed 1\ntorchrun --nproc-per-node=2 train.py --seed 7 \\\n"
        " --fp16 True --bf16 --adam_beta1 .8 --output_dir 'a b' --max_steps many"
    )
    result = imported(script)
    assert result["config"]["training"] == {"seed": 7}
    assert [finding["code"] for finding in result["findings"]] == [
        "import-differs",
        "import-value-invalid",
        "import-contradiction",
        "import-no-effect",
    ]
    assert not (tmp_path / "hacked").exists()
    assert refusal("import", EXAMPLE) == ["import-unreadable"]


def test_tensorboard_shows_the_runs_losses(local):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

    board = EventAccumulator(str(local.folder / "tensorboard")).Reload()
    assert [point.value for point in board.Scalars("train/loss")] == pytest.approx(local.curve("loss"))
    assert [point.step for point in board.Scalars("eval/accuracy")] == [event["step"] for event in local.events("eval")]


def test_the_model_card(local):
    from huggingface_hub import ModelCard

    card = ModelCard.load(local.folder / "model/README.md")
    assert "label\\_smoothing" in card.text
    assert not any(other in card.text for other in ("dpo", "negatives", "answered"))
    assert card.data.pipeline_tag == "text-classification"
    assert f"| accuracy | {local.summary['metrics']['accuracy']:.4f} |" in card.text
    assert str(local.folder.parent) not in card.text


def test_the_schema_takes_what_fettle_takes(local):
    validator = jsonschema.Draft202012Validator(json.loads(fettle("schema").stdout))
    validator.check_schema(validator.schema)
    for file in [local.config, local.folder / "config.json", *ROOT.glob("resources/templates/*.json")]:
        validator.validate(json.loads(file.read_text()))
    for wrong in [{"training": {"epoch": 1}}, {"model": {"lora": {"rank": 0}}}, {"hardware.devices": ["gpu"]}]:
        assert not validator.is_valid(wrong)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("fettle au", "audit"), ("fettle audit --th", "--thorough"), ("fettle train --set training.se", "training.seed=")],
)
def test_completion(typed, offered):
    script = fettle("completion", "bash").stdout
    script += f'COMP_WORDS=({typed}); COMP_CWORD={typed.count(" ")}; _fettle; echo "${{COMPREPLY[@]}}"'
    assert subprocess.check_output(["bash", "-c", script], text=True).strip() == offered


def test_an_installed_fettle_needs_nothing_of_the_build(make_run, tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "prefix"], check=True, capture_output=True)
    installed = (tmp_path / "prefix").rename(tmp_path / "moved")
    command = [installed / "bin/fettle", *make_run().command]
    variables = {key: value for key, value in os.environ.items() if key != "FETTLE_TORCH_DIR"}
    assert (
        "runtime-missing" in subprocess.run(command, env=variables, capture_output=True, text=True, check=False).stderr
    )
    subprocess.run(command, env=variables | {"FETTLE_TORCH_DIR": (BUILD / "torch-dir.txt").read_text()}, check=True)
    assert ".SS train CONFIG" in (installed / "share/man/man1/fettle.1").read_text()
