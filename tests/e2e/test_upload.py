"""Uploads, against a local server that `huggingface_hub` accepts as the Hub."""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import threading

import pytest
from mock_hub import TOKEN, MockHub, Repository
from programs import FETTLE, Process, codes, fettle

NAME = "tester/tickets"
REAL_CLIENT = """
import pathlib, sys, huggingface_hub as hub
hub.create_repo("tester/tickets", private=True, repo_type="model")
files = [hub.CommitOperationAdd(file.name, file) for file in sorted(pathlib.Path(sys.argv[1]).iterdir())]
print(hub.create_commit("tester/tickets", files, commit_message="Upload", num_threads=1).oid)
"""


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Nothing that a test starts can reach another Hub, or find the user's token."""
    with MockHub() as served:
        own = {"HF_ENDPOINT": served.url, "HF_TOKEN": TOKEN, "HF_HOME": str(tmp_path / "home"), "no_proxy": "127.0.0.1"}
        for name, value in (own | {"HF_HUB_OFFLINE": "0", "HF_HUB_DISABLE_XET": "1"}).items():
            monkeypatch.setenv(name, value)
        for name in ("HUGGING_FACE_HUB_TOKEN", "HF_TOKEN_PATH", "HF_HUB_DISABLE_IMPLICIT_TOKEN"):
            monkeypatch.delenv(name, raising=False)
        yield served


@pytest.fixture
def model(tiny_bert, tmp_path):
    return shutil.copytree(tiny_bert, tmp_path / "model")


def upload(folder, *flags, name=NAME, **how):
    return json.loads(fettle("upload", folder, name, *flags, "--json", **how).stdout)


def all_codes(result):
    return [finding["code"] for finding in result["findings"]]


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def changes(hub):
    return [request for request in hub.requests if request.method != "GET"]


def failing(hub, ending, *answers):
    """The next requests whose path ends so get these answers."""
    left = list(answers)
    hub.intercept = lambda request: left.pop(0) if left and request.path.endswith(ending) else None


@pytest.mark.parametrize("in_parts", [False, True])
def test_it_sends_what_the_real_client_sends(in_parts, hub, model):
    def meaning(request):
        if request.to_storage:
            return request.path, request.body
        lines = [json.loads(line) for line in request.body.splitlines()]
        return request.path, [line for line in lines if line.get("key") != "header"]

    hub.part_bytes = 10_000 if in_parts else 10**9
    real = subprocess.run([sys.executable, "-c", REAL_CLIENT, model], capture_output=True, text=True)
    assert real.returncode == 0, real.stderr
    assert hub.repositories[NAME].files == contents(model)
    expected = [meaning(request) for request in changes(hub) if request.path != "/api/validate-yaml"]
    for state in (hub.repositories, hub.objects, hub.parts, hub.requests):
        state.clear()

    result = upload(model, "--yes")
    assert [meaning(request) for request in changes(hub)] == expected
    assert (len(hub.parts) > 9) == in_parts
    assert hub.repositories[NAME].files == contents(model)
    assert hub.repositories[NAME].private
    assert (result["uploaded"], result["commit"]) == (True, hub.repositories[NAME].commits[-1])


def test_of_a_run_only_the_model_goes_and_no_local_path(hub, make_run, tmp_path_factory):
    run = make_run({"model.lora.rank": 4, "training.max_steps": 2}).train()
    for name in ("predictions.csv", "train.json", ".env", "data/config.json"):
        (run.folder / "model" / name).parent.mkdir(exist_ok=True)
        (run.folder / "model" / name).write_text("my parcel")
    listed = upload(run.folder, "--list", name="tickets")
    assert changes(hub) == []
    assert [each["path"] for each in listed["left_out"]] == [".env", "data/", "predictions.csv", "train.json"]
    assert (listed["repository"], listed["exists"], listed["private"], listed["uploaded"]) == (NAME, False, True, False)

    upload(run.folder, "--yes", name="tickets")
    sent = hub.repositories[NAME].files
    assert {file["path"]: file["bytes"] for file in listed["files"]} == {path: len(sent[path]) for path in sent}
    assert sorted(sent) == ["README.md", "config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
    assert sent["model.safetensors"] == run.weights

    assert all_codes(upload(run.folder / "adapter", "--yes", name="team/adapter")) == ["upload-paths-removed"]
    adapter = hub.repositories["team/adapter"].files
    assert json.loads(adapter["adapter_config.json"])["base_model_name_or_path"] == "bert"
    local = str(tmp_path_factory.getbasetemp()).encode()
    assert local in (run.folder / "adapter/adapter_config.json").read_bytes()
    assert not any(local in content for content in [*sent.values(), *adapter.values()])


def test_local_paths_are_taken_from_a_card_and_a_config(hub, model):
    config = json.loads((model / "config.json").read_text()) | {"id2label": {"0": "/home/garden", "1": "/Arts"}}
    noted = {"_name_or_path": "/home/someone/base/", "fettle": {"reference": {"name": "/data/first/model"}}}
    (model / "config.json").write_text(json.dumps(config | noted))
    card = "---\nbase_model: {}\n---\nFrom `{}`, see https://example.org/home/page and /Arts/Music.\n"
    (model / "README.md").write_text(card.format("/home/someone/base", model.parent / "rows.csv"))
    before = contents(model)
    upload(model, "--yes")
    sent = hub.repositories[NAME].files
    assert sent["README.md"].decode() == card.format("base", "rows.csv")
    assert json.loads(sent["config.json"]) == config | {"_name_or_path": "base", "fettle": {}}
    assert contents(model) == before


def test_a_converted_model_and_an_embedding_model_go_whole(hub, tmp_path):
    names = ["model.gguf", "Modelfile", "model.onnx", "model.onnx_data", "conversion.json", "1_Pooling/config.json"]
    (tmp_path / "out/1_Pooling").mkdir(parents=True)
    for name in names:
        (tmp_path / "out" / name).write_text("" if name == "Modelfile" else name)
    upload(tmp_path / "out", "--yes")
    (tmp_path / "out/conversion.json").unlink()
    assert hub.repositories[NAME].files == contents(tmp_path / "out")


@pytest.mark.parametrize(("typed", "status"), [("y\n", 0), ("\n", 2), ("no\n", 2)])
def test_a_terminal_shows_the_files_and_asks(typed, status, hub, model):
    keyboard, terminal = pty.openpty()
    with open(keyboard, "w") as keys, open(terminal) as screen:
        print(typed, end="", file=keys, flush=True)
        done = subprocess.run([FETTLE, "upload", model, NAME], stdin=screen, capture_output=True, text=True)
    shown = done.stderr.partition("[y/N]")[0]
    assert all(text in shown for text in [*contents(model), f"new private repository {hub.url}/{NAME}"])
    assert (done.returncode, NAME in hub.repositories) == (status, status == 0)


def test_a_pipe_cannot_confirm(hub, model):
    assert codes(upload(model, stdin="y\n", status=2)) == ["upload-not-confirmed"]
    assert changes(hub) == []


def test_a_public_repository_needs_the_flag(hub, model):
    hub.repositories[NAME] = Repository(private=False)
    assert codes(upload(model, "--list")) == codes(upload(model, "--yes", status=2)) == ["upload-repository-public"]
    assert changes(hub) == []
    assert all_codes(upload(model, "--yes", "--public")) == ["upload-repository-exists"]
    assert hub.repositories[NAME].files == contents(model)

    assert not upload(model, "--yes", "--public", name="team/open")["private"]
    assert not hub.repositories["team/open"].private
    hub.repositories["team/closed"] = Repository(private=True)
    assert "upload-stays-private" in all_codes(upload(model, "--yes", "--public", name="team/closed"))


def test_nothing_goes_to_a_repository_that_turns_out_public(hub, model):
    def make_public(request):
        if request.path == "/api/repos/create":
            hub.repositories[NAME] = Repository(private=False)

    hub.intercept = make_public
    assert codes(upload(model, "--yes", status=1)) == ["upload-repository-public"]
    assert [request.path for request in changes(hub)] == ["/api/repos/create"]


def test_only_what_has_changed_is_sent_again(hub, model):
    first = upload(model, "--yes")["commit"]
    assert upload(model, "--yes")["commit"] == first
    hub.requests.clear()
    hub.ignored = {"LICENSE"}
    for name in ("README.md", "LICENSE"):
        (model / name).write_text("Mine.")
    assert "upload-file-ignored" in all_codes(upload(model, "--yes"))
    assert [json.loads(line)["value"].get("path") for line in hub.requests[-1].body.splitlines()] == [None, "README.md"]
    assert not any(request.to_storage for request in hub.requests)


def test_the_token_goes_to_the_hub_alone(hub, model):
    """The Hub names another server for the last steps, once in its answer and once by a redirect."""

    def elsewhere(request):
        if request.path.endswith("/batch"):
            status, answer = hub.route(request)
            answer["objects"][0]["actions"]["verify"]["href"] = f"{hub.storage_url}/verify"
            return status, answer
        if request.path == "/complete" and not request.to_storage:
            return 307, b"", {"Location": f"{hub.storage_url}/complete"}
        return {"/complete": hub.complete, "/verify": lambda _: (200, b"")}.get(request.path, lambda _: None)(request)

    hub.intercept, hub.part_bytes = elsewhere, 10_000
    upload(model, "--yes")
    others = [request for request in hub.requests if request.to_storage]
    assert {"/complete", "/verify"} < {request.path for request in others}
    assert not any(TOKEN in str(request) for request in others)


@pytest.mark.parametrize("ending", ["/create", "/2", "/complete", "/commit/main"])
def test_a_passing_fault_is_outlasted(ending, hub, model):
    hub.part_bytes = 10_000
    failing(hub, ending, (429, {}, {"Retry-After": 1}) if ending == "/create" else (500, b""))
    upload(model, "--yes")
    assert hub.repositories[NAME].files == contents(model)


@pytest.mark.parametrize(
    ("ending", "answer", "code", "said"),
    [
        ("/batch", (403, {"message": "Storage limit reached"}), "upload-refused", "Storage limit reached"),
        ("/batch", (200, {"objects": [{"error": {"code": 422, "message": "Too big"}}]}), "upload-refused", "Too big"),
        ("/batch", (200, {"objects": 3}), "upload-unreachable", "not one that the Hub gives"),
        ("/2", (200, b""), "upload-unreachable", "no receipt"),
        ("/verify", (429, {"error": "Slow down"}, {"Retry-After": 9999}), "upload-refused", "Slow down"),
        ("/preupload/main", (200, b"<html>Sign in"), "upload-unreachable", "not JSON"),
        ("/preupload/main", (302, b"", {"Location": "/sign-in"}), "upload-unreachable", "HTTP 302"),
        ("/commit/main", (400, {"error": f"Bad YAML from {TOKEN}"}), "upload-refused", "Bad YAML from …"),
    ],
)
def test_a_failure_names_its_cause_and_commits_nothing(ending, answer, code, said, hub, model):
    hub.part_bytes = 10_000
    failing(hub, ending, answer)
    (finding,) = upload(model, "--yes", status=1)["findings"]
    assert (finding["code"], said in finding["message"]) == (code, True), finding
    assert hub.repositories[NAME].files == {}


def test_after_a_stop_whole_files_are_not_sent_twice(hub, model):
    reached, released = threading.Event(), threading.Event()

    def hold(request):
        if request.path.endswith("/verify"):
            reached.set()
            released.wait(120)

    hub.intercept = hold
    with Process([FETTLE, "upload", model, NAME, "--yes", "--json"], stdout=subprocess.PIPE) as process:
        assert reached.wait(120)
        process.send_signal(signal.SIGINT)
        assert codes(json.load(process.stdout)) == ["upload-stopped"]
    released.set()
    assert (process.returncode, hub.repositories[NAME].files) == (3, {})
    hub.requests.clear()
    upload(model, "--yes")
    assert hub.repositories[NAME].files == contents(model)
    assert not any(request.to_storage for request in hub.requests)


def test_the_list_is_given_with_whatever_stands_in_the_way(hub, model):
    for env, code in [
        ({"HF_TOKEN": ""}, "upload-no-token"),
        ({"HF_HUB_OFFLINE": "1"}, "upload-offline"),
        ({"HF_TOKEN": "hf_expired"}, "upload-refused"),
    ]:
        listed = upload(model, "--list", env=env)
        assert (codes(listed), listed["exists"], len(listed["files"])) == ([code], None, len(os.listdir(model)))
        assert codes(upload(model, "--yes", env=env, status=2)) == [code]
    assert changes(hub) == []
    assert "rights" in upload(model, "--yes", name="others/tickets", status=1)["findings"][0]["message"]


def test_what_is_no_model_or_no_name(hub, model):
    for name in ("a/b/c", "tester/", "my model", "a--b", "a..b", "a.git", "tester/a-", "café", "a?b", "x" * 97):
        assert codes(upload(model, "--yes", name=name, status=2)) == ["upload-name-invalid"], name
    os.truncate(model / "model.safetensors", 9000)
    assert codes(upload(model, "--yes", status=2)) == ["tensors-damaged"]
    (model / "model.safetensors").unlink()
    for path in (model, model / "config.json", model / "absent"):
        assert codes(upload(path, "--yes", status=2)) == ["upload-no-model"]
    assert hub.requests == []
