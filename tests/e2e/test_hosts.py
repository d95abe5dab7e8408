"""The list of hosts, installing on one, hosts without a network, and a laptop without a worker."""

import json
import os
import random
import re
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
from programs import BUILD, EXAMPLE, FETTLE, ROOT, Process, codes, fettle, findings_of, refusal, wait_until
from test_builds import PYTHON, write_program
from test_hub import TOKEN, Hub
from test_remote import ON_LAB, answer

TORCH = {"FETTLE_TORCH_DIR": (BUILD / "torch-dir.txt").read_text()}


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    (tmp_path / ".ssh").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path


def test_hosts_are_added_changed_and_removed(laptop):
    shutil.copytree(ROOT / "tests/fixtures/hosts-1", laptop / "data")
    file = laptop / "data/fettle/hosts.json"
    (stored,) = json.loads(file.read_text())["hosts"]
    assert answer("hosts")["hosts"] == [stored]
    changed = answer("hosts", "add", stored["name"], "--gpus", "4", "--no-slurm", "--sbatch", "")["hosts"]
    assert changed == [stored | {"gpus": 4, "slurm": False, "sbatch": []}]
    assert "gpu1: partition a b" in fettle("hosts", "add", "gpu1", "--partition", "a b").stdout
    assert [host["name"] for host in answer("hosts", "remove", stored["name"])["hosts"]] == ["gpu1"]

    assert refusal("hosts", "remove", "gpu2") == ["host-not-listed"]
    for name in ["a b", "$(x)", "a/b", "..", "me@-oProxyCommand"]:
        assert refusal("hosts", "add", name) == ["host-name-invalid"]
    for flags in [["--gpus", "-1"], ["--minutes", "1"], ["--sbatch", "other.sh"], ["--account", "a\nb"]]:
        assert refusal("hosts", "add", "gpu1", *flags) == ["host-setting-invalid"]
    assert refusal("hosts", "add") == refusal("hosts", "remove", "gpu1", "--gpus", "2") == ["usage"]
    for text in ['{"format": 2, "hosts": []}', '{"format": 1, "hosts": [{"name": 3}]}']:
        file.write_text(text)
        assert refusal("hosts", "add", "gpu2") == ["host-list-unreadable"]
        assert file.read_text() == text


def test_the_names_in_sshs_config_are_offered(laptop):
    ssh = laptop / ".ssh"
    (ssh / "more").mkdir()
    (ssh / "config").write_text(
        'Host gpu1 gpu2 # gpu3\r\n  HostName elsewhere\n#Host old\nInclude more/* "~/my hosts" absent\n'
        'HOST="quoted"\n\thost = *.lab !bad gpu? last gpu1\nMatch host matched\nHost "unclosed\n'
    )
    (ssh / "more/b").write_text("Host second\nInclude config\n")
    (ssh / "more/a").write_text("Host first\n")
    (laptop / "my hosts").write_text("Host third")
    assert answer("hosts", "add", "gpu2")["offered"] == ["gpu1", "first", "second", "third", "quoted", "last"]

    draw = random.Random(0)
    pieces = ["Host ", "Include ", "\n", "\n", " ", '"', "'", "\\", "#", "=", "*", "a", "-b", "é", "\0", "config", "~/"]
    (ssh / "config").write_text("".join(draw.choices(pieces, k=50000)))
    offered = answer("hosts")["offered"]
    assert len(set(offered)) == len(offered) > 3
    assert all(re.fullmatch(r"\w[-\w]*", name, re.ASCII) for name in offered)


def test_fettle_is_installed_with_its_libraries_and_trains(make_host, make_run):
    host, run = make_host(bare=True), make_run({"training.max_steps": 2})
    assert refusal(*run.command, *ON_LAB) == ["host-lacks-fettle"]
    fettle("hosts", "add", "lab", "--program", "/absent/fettle")

    # The only Python there is a script, so nothing is fetched.
    write_program(host.bin / "python3", "#!/bin/sh\nexit 1\n")
    assert codes(answer("install", *ON_LAB, status=1)) == ["host-setup-failed"]
    (program,) = host.home.glob(".local/share/fettle/builds/*/bin/fettle")
    first = program.stat().st_ino
    write_program(host.bin / "python3", PYTHON)
    result = answer("install", *ON_LAB, env={"FETTLE_REMOTE": "/absent/fettle"})
    assert (result["program"], program.stat().st_ino) == (str(program), first)
    assert result["build"] in fettle("--version").stdout
    assert result["libtorch"] in fettle("--version").stdout
    assert [finding["code"] for finding in result["findings"]] == ["install-passed-over"]

    libraries = dict(re.findall(r"(\S+) => (\S+)", subprocess.check_output(["ldd", program], text=True)))
    assert {name for name, path in libraries.items() if "/carried/" not in path} <= {
        "libc.so.6",
        "libm.so.6",
        "libresolv.so.2",
    }
    assert not [file for file in program.parents[1].rglob("*") if re.search("lib(torch|cuda|arrow)", file.name)]
    host.set_variables(TORCH)
    assert answer(*run.command, *ON_LAB)["status"] == "completed"


def test_a_host_that_cannot_take_it(make_host):
    host = make_host(bare=True)

    def refused_with(program, script):
        write_program(host.bin / program, f"#!/bin/sh\n{script}\n")
        (finding,) = answer("install", *ON_LAB, "--no-setup", status=2)["findings"]
        (host.bin / program).unlink()
        return finding["code"], finding["args"].get("found")

    assert refused_with("uname", "echo riscv64") == ("host-unsuitable", "riscv64 riscv64")
    assert refused_with("getconf", "echo glibc 2.17") == ("host-unsuitable", "glibc 2.17")
    assert refused_with("getconf", "exit 1") == ("host-unsuitable", "none")
    assert refused_with("df", "echo disk 9000 8000 1000") == ("host-disk-full", None)
    assert refusal("install", "--host", "locked") == ["host-login-refused"]
    assert not list(host.home.iterdir())


@pytest.mark.slow
def test_an_installation_that_breaks_off_leaves_nothing(make_host):
    host = make_host(bare=True, disk="16m")
    write_program(host.bin / "df", "#!/bin/sh\n")  # As with a quota, which df does not show.
    assert refusal("install", *ON_LAB, "--no-setup") == ["host-disk-full"]
    write_program(host.bin / "tar", "#!/bin/sh\necho tar is broken >&2; exit 2\n")
    assert "tar is broken" in findings_of("install", *ON_LAB, "--no-setup", status=2)["install-failed"]["message"]
    assert not list(host.home.glob(".local/share/fettle/builds/*"))


@pytest.mark.slow
def test_an_installation_whose_link_drops_can_be_repeated(make_host):
    host = make_host(bare=True, cable=True)
    builds, command = host.home / ".local/share/fettle/builds", ["install", *ON_LAB, "--no-setup", "--json"]
    host.throttle("8mbit")
    with Process([FETTLE, *command], stdout=subprocess.PIPE) as process:
        wait_until(lambda: list(builds.glob("*/*")))
        host.drop()
        assert codes(json.load(process.stdout)) == ["host-link-lost"]
    wait_until(lambda: not list(builds.iterdir()))
    host.throttle("1gbit")
    fettle(*command)
    assert answer("devices", *ON_LAB)["devices"]


@pytest.fixture
def hub(tiny_bert, tmp_path):
    hub = Hub(tiny_bert, tmp_path / "hub")
    yield hub
    hub.close()


def test_a_host_downloads_for_itself_or_gets_the_laptops_copy(make_host, make_run, hub):
    import pyarrow.csv
    import pyarrow.parquet

    table = pyarrow.csv.read_csv(EXAMPLE, parse_options=pyarrow.csv.ParseOptions(newlines_in_values=True))
    for name, rows in {"train/0000": table[:200], "train/0001": table[200:]}.items():
        pyarrow.parquet.write_table(rows, sink := pyarrow.BufferOutputStream())
        hub.files[f"plain/{name}.parquet"] = sink.getvalue().to_pybytes()
    run = make_run({"model.name": "org/tiny", "data.train": "hf://datasets/org/tickets", "training.max_steps": 2})
    host = make_host()
    cache = host.home / ".cache/huggingface/hub"

    host.set_variables({"HF_ENDPOINT": hub.env["HF_ENDPOINT"], "HF_HUB_OFFLINE": None})
    fettle("check", run.config, *ON_LAB, env=hub.env)
    assert (len(list(cache.glob("*--org--*"))), hub.cache.exists()) == (2, False)
    assert TOKEN not in str(hub.requests)

    shutil.rmtree(cache)
    host.set_variables({"HF_HUB_OFFLINE": "1"})
    assert set(refusal("check", run.config, *ON_LAB, env=hub.env | {"HF_HUB_OFFLINE": "1"})) == {"model-not-cached"}
    typo = findings_of("check", run.config, *ON_LAB, "--set", "model.name=org/tinny", env=hub.env, status=2)
    assert typo["model-not-found"]["option"] == "model.name"
    summary = answer(*run.command, *ON_LAB, env=hub.env)
    assert summary["train_rows"] + summary["validation_rows"] == len(table)
    assert json.loads((run.folder / "request.json").read_text())["model"]["name"] == "org/tiny"
    assert [file.read_bytes() for file in cache.rglob("model.safetensors")] == [hub.files["model.safetensors"]]


@pytest.mark.slow
@pytest.mark.parametrize("is_as_sent", [True, False])
def test_a_run_that_an_earlier_release_queued_keeps_its_hub_name(make_host, make_run, hub, tmp_path, is_as_sent):
    host, run = make_host(), make_run({"model.name": "org/tiny", "training.max_steps": 2})
    fettle("queue", run.config, *ON_LAB, "--out", tmp_path / "runs", env=hub.env)
    (file,) = Path(os.environ["XDG_DATA_HOME"]).glob("fettle/sent/lab/*.json")
    work = json.loads(file.read_text())
    del work["link"]["paths"]["org/tiny"]
    file.write_text(json.dumps(work))
    if not is_as_sent:
        (copy,) = host.home.glob(".local/share/fettle/received/inputs/*/queued.json")
        copy.chmod(0o600)
        copy.write_text(copy.read_text() + " ")
    fettle("hosts", "follow", "lab")
    name = json.loads(Path(work["run"], "request.json").read_text())["model"]["name"]
    assert name == ("org/tiny" if is_as_sent else "./on-host/tiny")


@pytest.mark.slow
def test_a_laptop_without_a_worker_installs_a_package(make_host, make_run, tmp_path):
    host, run = make_host(bare=True), make_run({"training.max_steps": 2})
    (tmp_path / "bin").mkdir()
    (tmp_path / "without-worker").touch()
    here = {"program": shutil.copy(FETTLE, tmp_path / "bin"), "env": {"XDG_CACHE_HOME": str(tmp_path)}}
    install = ["install", *ON_LAB, "--no-setup"]

    def package(program):
        with tarfile.open(tmp_path / "a package.tar.gz", "w:gz", compresslevel=0) as archive:
            archive.add(program, "fettle/bin/fettle")
            # Unlike a packaged worker, this one knows where LibTorch is, which would be sent but for the last file.
            for part in ("bin/fettle-worker", "lib/fettle", "torch-dir.txt"):
                archive.add(BUILD / part, f"fettle/{part}")
        return archive.name

    write_program(tmp_path / "other", "#!/bin/sh\necho fettle 0.1.0, build 0123456789ab\n")
    assert refusal(*install, "--package", package(tmp_path / "other"), **here) == ["package-unusable"]
    assert answer(*install, "--package", package(FETTLE), **here)["build"] in fettle("--version").stdout
    shutil.rmtree(host.home / ".local/share/fettle/builds")
    fettle(*install, **here)
    host.set_variables(TORCH)
    assert answer(*run.command, *ON_LAB, **here)["status"] == "completed"


def test_a_laptop_without_a_worker_trains_on_a_host(make_host, make_run, tmp_path):
    """These are the files of `./run remote`."""
    host, run = make_host(), make_run({"training.max_steps": 2})
    write_program(tmp_path / "bin/python3", PYTHON)
    (tmp_path / "without-worker").touch()
    here = {"program": shutil.copy(FETTLE, tmp_path / "bin"), "env": {"XDG_CACHE_HOME": str(tmp_path)}}
    assert refusal(*run.command, **here) == ["worker-not-built"]
    assert refusal("install", *ON_LAB, **here) == ["install-lacks-worker"]
    assert refusal("install", *ON_LAB, "--package", EXAMPLE, **here) == ["package-unusable"]
    assert answer(*run.command, *ON_LAB, **here)["status"] == "completed"
    assert "prediction" in fettle("predict", run.folder, "-", stdin='"Where is my parcel?"\n', **here).stdout
    host.stop()

    here["env"] |= {"PATH": str(tmp_path / "bin"), "FETTLE_TORCH_DIR": ""}
    result = answer("setup", **here)
    assert result["libtorch"] is None
    assert [folder.name for folder in Path(result["runtime"]).iterdir()] == ["pyarrow"]
    (tmp_path / "without-worker").unlink()
    assert answer("setup", "--without-libtorch", **here) == result
    assert refusal("check", run.config, **here) == ["runtime-missing"]
