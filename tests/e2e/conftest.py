import contextlib
import functools
import itertools
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from programs import DATA, EXAMPLE, ROOT, Run, codes
from ssh_host import NeedsRoot, SshHost

# Set before any test file imports torch or huggingface_hub, which read these once.
# Models are shared with the user's cache. Tiny models gain nothing from threads, and several tests run at once.
os.environ.setdefault("HF_HOME", str(Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "huggingface"))
os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    """Each test file caches its tokens apart from the others' and from the user's."""
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """What `reference.save_tiny_model` writes by default. It is stored, as importing transformers takes seconds."""
    return shutil.copytree(ROOT / "tests/fixtures/tiny-bert", tmp_path_factory.mktemp("models") / "bert")


@pytest.fixture(scope="session")
def make_run(tmp_path_factory, tiny_bert):
    """Makes a Run of the tiny BERT on the example, with some settings changed."""
    parent, numbers = tmp_path_factory.mktemp("runs"), itertools.count()
    usual = {"model.name": tiny_bert, "data.train": EXAMPLE, "training.max_steps": 20, "training.learning_rate": 3e-3}
    return lambda settings=None, folder=None: Run(folder or parent / f"run-{next(numbers)}", usual | (settings or {}))


@pytest.fixture(scope="session")
def impatient(make_run):
    """Starts a run with as short a stall limit as this machine allows, and yields it after its first step.

    Starting counts towards the limit, so a run that is ended before that step is made again with twice as long.
    """
    seconds = 3

    @contextlib.contextmanager
    def start(settings, env=None):
        nonlocal seconds
        while True:
            run = make_run(settings | {"hardware.stall_seconds": seconds})
            with run.start(env=env) as process:
                if run.reaches_step(1, process):
                    yield run, process
                    return
            assert codes(run.summary) == ["worker-stalled"]
            assert seconds < 60, "no worker ever starts"
            seconds *= 2

    return start


@pytest.fixture
def two_machines():
    """Two network namespaces with a cable between them, and no other connection."""
    names = [f"fettle-{os.getpid()}-{i}" for i in range(2)]
    if subprocess.run(["ip", "netns", "add", names[0]], check=False).returncode != 0:
        pytest.skip("network namespaces need root")
    try:
        commands = [
            f"netns add {names[1]}",
            f"link add cable netns {names[0]} type veth peer name cable netns {names[1]}",
        ]
        for i, name in enumerate(names):
            commands += [
                f"-n {name} {rest}"
                for rest in (f"addr add 10.77.0.{i + 1}/24 dev cable", "link set cable up", "link set lo up")
            ]
        for command in commands:
            subprocess.run(["ip", *command.split()], check=True)
        yield names
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], check=False)


@pytest.fixture
def make_host(tmp_path_factory, monkeypatch):
    """Starts an SshHost, and points FETTLE_SSH at it. The laptop's list of hosts and its runs begin empty."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("laptop")))
    monkeypatch.delenv("FETTLE_REMOTE", raising=False)
    with contextlib.ExitStack() as hosts:

        def start(**how):
            try:
                host = hosts.enter_context(SshHost(tmp_path_factory.mktemp("host"), **how))
            except NeedsRoot as reason:
                pytest.skip(str(reason))
            monkeypatch.setenv("FETTLE_SSH", host.env["FETTLE_SSH"])
            return host

        yield start


@pytest.fixture(scope="session")
def public_data():
    if not DATA.is_dir():
        pytest.skip("the public datasets are absent; see FETTLE_DATA in docs/development.md")
    return DATA


@pytest.fixture(scope="session")
def hub_model():
    """Downloads a model with huggingface_hub, or skips where the Hub does not serve it.

    Like transformers, it asks for each file by name, because not every mirror lists a model's files.
    """
    from huggingface_hub import hf_hub_download

    tokenizer_files = ["tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "vocab.txt", "vocab.json"]
    tokenizer_files += ["merges.txt", "sentencepiece.bpe.model", "spm.model", "tokenizer.model"]

    @functools.cache
    def fetch(name, weights=False):
        try:
            folder = Path(hf_hub_download(name, "config.json")).parent
            if weights:
                hf_hub_download(name, "model.safetensors")
        except OSError as error:
            pytest.skip(f"{name} could not be fetched: {type(error).__name__}")
        for file in tokenizer_files:
            with contextlib.suppress(OSError):  # No model has all of them.
                hf_hub_download(name, file)
        return folder

    return fetch
