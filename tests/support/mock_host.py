"""Stands in for ssh and the agent behind it, and answers as a script says, however wrong that is.

Usage: FETTLE_SSH="python mock_host.py SCRIPT.json". The script may have:
    greeting   in place of the usual one
    raw        text to send in place of any answer
    files      contents by path, of a run that has completed, of its model or of a command's output
    folder     a real run, whose files are added to those
    printed    by command, what that prints
    seed       mangles some of the files, and all that is printed
    answers    by request: fields that replace those of the usual answer
"""

import hashlib
import json
import struct
import sys
from pathlib import Path

from mangling import mangled, mangled_files

FOLDER = "/there/run"


def requests():
    while lengths := sys.stdin.buffer.read(8):
        head, body = struct.unpack("<II", lengths)
        frame = sys.stdin.buffer.read(head + body)
        yield json.loads(frame[:head]) | {"command": frame[head:].split(b"\0")[0]}


def send(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def files_of(run):
    texts = [path for path in run.rglob("*") if path.suffix in (".json", ".jsonl", ".csv")]
    names = [path.relative_to(run) for path in sorted(texts)]
    return {str(name): (run / name).read_text() for name in names if name.parts[0] not in ("checkpoints", "model")}


def answer(request, files, printed):
    def listed(prefix):
        return [[path.removeprefix(prefix), len(text), "1"] for path, text in files.items() if path.startswith(prefix)]

    contents = files.get(request.get("path", "").removeprefix(FOLDER + "/"), b"")
    match request["op"]:
        case "describe":
            state = {"status": "completed", "start": {}, "model_bytes": 1, "model_stamp": "1", "runs": []}
            return state | {"files": listed("")}, b""
        case "list":
            return {"files": listed((request["folder"] + "/").removeprefix(FOLDER + "/"))}, b""
        case "read":
            return {"stamp": "1"}, contents[request["offset"] :][: request["bytes"]]
        case "run" if request["command"] in printed:
            return {"output": True, "exit": 0}, printed[request["command"]]
        case "hash":
            return {"hash": hashlib.sha256(contents).hexdigest()}, b""
    return {"folder": FOLDER, "ready": True, "exit": 0}, b""


def main():
    script = json.loads(Path(sys.argv[1]).read_text())
    files = script.get("files", {}) | (files_of(Path(script["folder"])) if "folder" in script else {})
    printed = script.get("printed", {})
    if "seed" in script:
        files = mangled_files(files, script["seed"])
        printed = {command: mangled(text, script["seed"]) for command, text in printed.items()}
    files = {path: text.encode() for path, text in files.items()}
    printed = {command.encode(): text.encode() for command, text in printed.items()}
    send(script.get("greeting", "\nfettle-agent 1 any\n").encode())
    for request in requests():
        if request["op"] == "input":
            continue
        head, body = answer(request, files, printed)
        head |= script.get("answers", {}).get(request["op"], {})
        body = head.pop("body").encode() if "body" in head else body
        text = json.dumps(head).encode()
        send(script["raw"].encode() if "raw" in script else struct.pack("<II", len(text), len(body)) + text + body)


if __name__ == "__main__":
    main()
