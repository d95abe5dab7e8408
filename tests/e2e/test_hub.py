"""Downloads, against a local server that answers as the Hub does."""

import hashlib
import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from programs import EXAMPLE, FETTLE, fettle, findings_of, refusal

COMMIT = "c0ffee" + "0" * 34
TOKEN = "hf_made_up_for_this_test"


class Answer(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, headers, body=b"", length=None):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body) if length is None else length}).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        hub = self.server.hub
        hub.requests.append((self.server, self.command, self.path, dict(self.headers)))
        if self.server is hub.storage:
            return self.send_weights(hub)
        if "/datasets/" in self.path:
            return self.send_dataset(hub)
        repository, rest = self.path.removeprefix("http://hub.invalid").split("/resolve/")
        revision, name = rest.split("/")
        if hub.outages:
            return self.reply(hub.outages.pop(), {})
        for wrong, status, code in [
            (repository == "/org/gated", 403, "GatedRepo"),
            (repository != "/org/tiny", 401, "RepoNotFound"),
            (revision not in ("main", "v1", COMMIT), 404, "RevisionNotFound"),
            (name not in hub.files, 404, "EntryNotFound"),
        ]:
            if wrong:
                return self.reply(status, {"X-Error-Code": code})
        body = hub.files[name]
        if name != "model.safetensors":
            etag = hashlib.sha1(b"blob %d\0" % len(body) + body).hexdigest()
            return self.reply(200, {"X-Repo-Commit": hub.commit, "ETag": f'W/"{etag}"'}, body)
        linked = {"X-Linked-Etag": f'"{hashlib.sha256(body).hexdigest()}"', "X-Linked-Size": len(body)}
        return self.reply(302, linked | {"X-Repo-Commit": hub.commit, "Location": f"{hub.address(hub.storage)}/blob"})

    def send_dataset(self, hub):
        if self.path == "/api/datasets/org/tickets/parquet":
            return self.reply(200, {}, json.dumps({"plain": {"train": ["0", "1"], "test": ["0"]}}).encode())
        body = hub.files.get(self.path.partition("/datasets/org/tickets/resolve/")[2].partition("/")[2])
        if body is None:
            return self.reply(404, {})
        return self.reply(200, {"X-Repo-Commit": COMMIT, "ETag": f'"{hashlib.sha256(body).hexdigest()}"'}, body)

    def send_weights(self, hub):
        first = int(self.headers.get("Range", "bytes=0-")[6:-1])
        body = hub.spoil(hub.files["model.safetensors"])[first:]
        self.reply(206 if first else 200, {}, body[: hub.bytes_per_connection], len(body))


class Hub:
    """The Hub, and the other host that it sends large files' requests on to."""

    def __init__(self, model, cache):
        self.files = {path.name: path.read_bytes() for path in model.iterdir()}
        self.requests, self.outages, self.commit, self.bytes_per_connection = [], [], COMMIT, None
        self.spoil = lambda body: body
        self.front, self.storage = (ThreadingHTTPServer(("127.0.0.1", 0), Answer) for _ in range(2))
        for server in (self.front, self.storage):
            server.hub = self
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.cache = cache
        self.env = {
            "HF_ENDPOINT": self.address(self.front),
            "HF_HUB_CACHE": str(cache),
            "HF_TOKEN": TOKEN,
            "HF_HUB_OFFLINE": "",
        }

    def address(self, server):
        return f"http://127.0.0.1:{server.server_port}"

    def downloads(self):
        return [headers for server, _, _, headers in self.requests if server is self.storage]

    def close(self):
        for server in (self.front, self.storage):
            server.shutdown()
            server.server_close()


@pytest.fixture
def hub(tiny_bert, tmp_path):
    hub = Hub(tiny_bert, tmp_path / "hub")
    yield hub
    hub.close()


@pytest.fixture
def config(make_run):
    return make_run({"model.name": "org/tiny"}).config


def test_a_plan_for_other_cards_fetches_no_weights(hub, config):
    answer = json.loads(fettle("check", config, "--cards", "2x12GB", "--json", env=hub.env).stdout)
    assert answer["plan"]["fits"]
    assert not [path for _, _, path, _ in hub.requests if "safetensors" in path]
    whole = json.loads(fettle("check", config, "--json", env=hub.env).stdout)
    assert len(hub.downloads()) == 1
    assert whole["plan"]["parameters"] == answer["plan"]["parameters"]


def test_shards_that_the_disk_cannot_take_are_not_begun(hub, config):
    index = {"metadata": {"total_size": 2**60}, "weight_map": {"a": "model-1.safetensors"}}
    hub.files["model-1.safetensors"] = hub.files.pop("model.safetensors")
    hub.files["model.safetensors.index.json"] = json.dumps(index).encode()
    assert refusal("check", config, env=hub.env) == ["no-room-to-download"]
    assert not [path for _, _, path, _ in hub.requests if "model-1" in path]


def test_huggingface_hub_finds_what_was_downloaded(hub, make_run):
    from huggingface_hub import hf_hub_download, scan_cache_dir

    run = make_run({"model.name": "org/tiny", "model.revision": "v1", "training.max_steps": 1})
    said = fettle(*run.command, env=hub.env)
    for name, content in hub.files.items():
        with open(
            hf_hub_download("org/tiny", name, revision="v1", cache_dir=hub.cache, local_files_only=True), "rb"
        ) as file:
            assert file.read() == content
    assert not scan_cache_dir(hub.cache).warnings
    assert json.loads((run.folder / "config.json").read_text())["model"]["revision"] == COMMIT

    assert all(("Authorization" in headers) == (server is hub.front) for server, _, _, headers in hub.requests)
    written = b"".join(path.read_bytes() for path in run.folder.rglob("*") if path.is_file())
    assert TOKEN not in said.stdout + said.stderr + written.decode(errors="replace")


def test_the_cache_serves_offline_and_without_a_network(hub, config):
    assert refusal("check", config, env=hub.env | {"HF_HUB_OFFLINE": "1"}) == ["model-not-cached"]
    assert not hub.requests
    fettle("check", config, env=hub.env)
    hub.close()
    fettle("check", config, env=hub.env | {"HF_HUB_OFFLINE": "1"})
    fettle("check", config, env=hub.env)
    elsewhere = hub.env | {"HF_HUB_CACHE": "", "HF_HOME": str(hub.cache / "other")}
    assert refusal("check", config, env=elsewhere) == ["hub-unreachable"]


def test_outages_are_retried_and_a_broken_download_goes_on(hub, config):
    hub.outages, hub.bytes_per_connection = [503, 429], 50_000
    fettle("check", config, env=hub.env)
    assert [headers.get("Range") for headers in hub.downloads()[:3]] == [None, "bytes=50000-", "bytes=100000-"]


def test_a_spoilt_download_is_not_kept(hub, config):
    hub.spoil = lambda body: body[:-1] + bytes([body[-1] ^ 1])
    assert refusal("check", config, env=hub.env) == ["download-corrupt"]
    hub.spoil = lambda body: body
    fettle("check", config, env=hub.env)


def test_two_at_once_download_once(hub, config, monkeypatch):
    for name, value in hub.env.items():
        monkeypatch.setenv(name, value)
    processes = [subprocess.Popen([FETTLE, "check", config]) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert len(hub.downloads()) == 1


def test_a_proxy_is_used(hub, config):
    fettle(
        "check",
        config,
        env=hub.env
        | {"HF_ENDPOINT": "http://hub.invalid", "http_proxy": hub.address(hub.front), "no_proxy": "127.0.0.1"},
    )
    assert hub.requests[0][2].startswith("http://hub.invalid/org/tiny/")


def test_a_mistyped_folder_is_pointed_out(hub, tiny_bert, tmp_path):
    for folder in ("runs/tickets", "runs/reviews", "tuned", "org/other"):
        (tmp_path / folder).parent.mkdir(exist_ok=True)
        (tmp_path / folder).symlink_to(tiny_bert)
    how = {"env": hub.env, "prefix": ["env", "-C", tmp_path]}
    for name, error, meant in [
        ("runs/tickts", "model-not-found", "runs/tickets"),
        ("./runs/review/", "model-folder-missing", "./runs/reviews"),
        ("tund", "model-not-found", "tuned"),
        ("gpt2", "model-not-found", None),
        ("org/gated", "model-gated", None),
    ]:
        found = findings_of("serve", name, status=2, **how)
        assert error in found
        assert found.get("model-folder-similar", {}).get("args", {}).get("nearest") == meant
    assert fettle("tokenize", "org/tiny", stdin='"a"', **how).stdout


def test_what_cannot_be_had_is_named(hub, config):
    assert refusal("check", config, "--set", "model.name=org/gated", env=hub.env) == ["model-gated"]
    assert refusal("check", config, "--set", "model.name=org/tinny", env=hub.env) == ["model-not-found"]
    assert refusal("check", config, "--set", "model.revision=v2", env=hub.env) == ["model-revision-not-found"]
    hub.commit = "../not-a-commit"
    assert refusal("check", config, env=hub.env) == ["hub-unreachable"]
    hub.commit, hub.files["config.json"] = COMMIT, b'{"model_type": "mamba"}'
    assert refusal("check", config, env=hub.env) == ["model-family-unsupported"]
    assert not hub.downloads()


def test_a_dataset_by_name(hub, make_run):
    import pandas as pd

    table = pd.read_csv(EXAMPLE)
    for name, rows in {"train/0000": table[:200], "train/0001": table[200:260], "test/0000": table[260:]}.items():
        hub.files[f"plain/{name}.parquet"] = rows.to_parquet(index=False)
    name = "hf://datasets/org/tickets"
    summary = make_run({"data.train": name, "data.validation": f"{name}/test"}).train(env=hub.env).summary
    assert (summary["train_rows"], summary["validation_rows"]) == (260, 40)
    assert refusal("inspect", f"{name}/dev", env=hub.env) == ["dataset-split-unclear"]
    assert refusal("inspect", f"{name}-absent", env=hub.env) == ["dataset-not-found"]
    offline = hub.env | {"HF_HUB_OFFLINE": "1"}
    assert json.loads(fettle("inspect", f"{name}/plain/train", "--json", env=offline).stdout)["rows"] == 260
