"""A Hub that takes uploads, on loopback. `huggingface_hub` accepts it, and it checks what it gets as the Hub does.

As a program, it prints its address for HF_ENDPOINT and serves until it is ended.
"""

import base64
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import urlsplit

TOKEN = "hf_test"
USER = "tester"
ORGANIZATION = "team"
LFS_JSON = "application/vnd.git-lfs+json"
REPOSITORY = "([^/]+/[^/]+)"


class Request(NamedTuple):
    to_storage: bool
    method: str
    path: str
    headers: dict
    body: bytes


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def is_large(path):
    return path.endswith((".safetensors", ".gguf", ".onnx", ".bin"))


def hash_in_git(path, content):
    return sha256(content) if is_large(path) else hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()


class Repository:
    def __init__(self, private):
        self.private, self.files, self.commits = private, {}, ["0" * 40]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def answer(self):
        hub = self.server.hub
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.server is hub.storage, self.command, urlsplit(self.path).path, headers, body)
        hub.requests.append(request)
        status, content, *more = hub.intercept(request) or hub.route(request)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in dict(*more, **{"Content-Length": len(content)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = answer


class MockHub:
    """Large files go to a second server, as they do to the Hub's storage. `intercept` may answer in its place."""

    part_bytes = 100_000

    def __init__(self):
        self.repositories, self.objects, self.parts, self.requests, self.ignored = {}, {}, {}, [], set()
        self.intercept = lambda request: None
        self.api, self.storage = (ThreadingHTTPServer(("127.0.0.1", 0), Handler) for _ in range(2))
        self.url, self.storage_url = (f"http://127.0.0.1:{each.server_port}" for each in (self.api, self.storage))

    def __enter__(self):
        for server in (self.api, self.storage):
            server.hub = self
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        for server in (self.api, self.storage):
            server.shutdown()
            server.server_close()

    def route(self, request):
        if request.to_storage:
            return self.store(request)
        if request.path == "/complete":
            return self.complete(request)
        if request.headers.get("authorization") != f"Bearer {TOKEN}":
            return 401, {"error": "Invalid credentials in Authorization header"}
        for method, pattern, answer in [
            ("GET", "/api/whoami-v2", lambda _: (200, {"name": USER, "orgs": [{"name": ORGANIZATION}]})),
            ("POST", "/api/validate-yaml", lambda _: (200, {})),
            ("POST", "/api/repos/create", self.create),
            ("GET", f"/api/models/{REPOSITORY}(?:/revision/main)?", self.describe),
            ("POST", f"/api/models/{REPOSITORY}/preupload/main", self.preupload),
            ("POST", rf"/{REPOSITORY}\.git/info/lfs/objects/batch", self.batch),
            ("POST", rf"/{REPOSITORY}\.git/info/lfs/objects/verify", self.verify),
            ("POST", f"/api/models/{REPOSITORY}/commit/main", self.commit),
        ]:
            if request.method == method and (match := re.fullmatch(pattern, request.path)):
                if not set(match.groups()) <= self.repositories.keys():
                    return 404, {"error": "Repository not found"}, {"X-Error-Code": "RepoNotFound"}
                return answer(request, *match.groups())
        return 404, {"error": "No such route"}

    def create(self, request):
        asked = json.loads(request.body)
        owner = asked["organization"] or USER
        if owner not in (USER, ORGANIZATION):
            return 403, {"error": f'You don\'t have the rights to create a model under the namespace "{owner}"'}
        name = f"{owner}/{asked['name']}"
        if name in self.repositories:
            return 409, {"error": "You already created this model repo", "url": f"{self.url}/{name}"}
        self.repositories[name] = Repository(asked.get("visibility") == "private")
        return 200, {"url": f"{self.url}/{name}", "name": name}

    def describe(self, _, name):
        return 200, {"id": name, "private": self.repositories[name].private, "sha": self.repositories[name].commits[-1]}

    def preupload(self, request, name):
        held = self.repositories[name].files
        paths = [file["path"] for file in json.loads(request.body)["files"]]
        files = [
            {"path": path, "uploadMode": "lfs" if is_large(path) else "regular", "shouldIgnore": path in self.ignored}
            | ({"oid": hash_in_git(path, held[path])} if path in held else {})
            for path in paths
        ]
        return 200, {"files": files}

    def batch(self, request, name):
        if {request.headers["accept"], request.headers["content-type"]} != {LFS_JSON}:
            return 406, {"message": "Not Git LFS"}
        objects = json.loads(request.body)["objects"]
        for each in (each for each in objects if each["oid"] not in self.objects):
            upload = {"href": f"{self.storage_url}/{each['oid']}?signature=1"}
            if each["size"] > self.part_bytes:
                numbers = range(-(-each["size"] // self.part_bytes), 0, -1)  # A client must sort them.
                parts = {str(number): f"{self.storage_url}/{each['oid']}/{number}" for number in numbers}
                upload = {"href": f"{self.url}/complete", "header": {"chunk_size": str(self.part_bytes)} | parts}
            each["actions"] = {"upload": upload, "verify": {"href": f"{self.url}/{name}.git/info/lfs/objects/verify"}}
        return 200, {"transfer": "basic", "objects": objects}

    def store(self, request):
        if "authorization" in request.headers or "content-type" in request.headers:
            return 403, b"<Error><Code>SignatureDoesNotMatch</Code></Error>"
        oid, _, number = request.path[1:].partition("/")
        etag = f'"{sha256(request.body)[:32]}"'
        if number:
            self.parts[oid, int(number), etag] = request.body
        else:
            self.objects[oid] = request.body
        return 200, b"", {"ETag": etag}

    def complete(self, request):
        asked = json.loads(request.body)
        parts = (self.parts[asked["oid"], part["partNumber"], part["etag"]] for part in asked["parts"])
        self.objects[asked["oid"]] = b"".join(parts)
        return 200, {}

    def verify(self, request, _):
        asked = json.loads(request.body)
        content = self.objects.get(asked["oid"], b"")
        is_whole = (sha256(content), len(content)) == (asked["oid"], asked["size"])
        return (200, b"OK") if is_whole else (404, {"message": "No such object"})

    def commit(self, request, name):
        header, *lines = map(json.loads, request.body.splitlines())
        if request.headers["content-type"] != "application/x-ndjson" or not header["value"].get("summary"):
            return 400, {"error": "Not a commit"}
        repository = self.repositories[name]
        repository.files |= {
            line["value"]["path"]: (
                self.objects[line["value"]["oid"]]
                if line["key"] == "lfsFile"
                else base64.b64decode(line["value"]["content"], validate=True)
            )
            for line in lines
        }
        repository.commits.append(commit := sha256(request.body)[:40])
        return 200, {"commitOid": commit, "commitUrl": f"{self.url}/{name}/commit/{commit}"}


if __name__ == "__main__":
    with MockHub() as served:
        print(served.url, flush=True)
        threading.Event().wait()
