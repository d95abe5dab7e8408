"""Refuses includes that run against the layers. The build folder need only be configured.

Usage: layers.py BUILD_FOLDER
"""

import json
import re
import sys
from collections import defaultdict
from pathlib import Path

from sources import ROOT, Include, all_files, includes_of

QT_HEADER = re.compile(r"Q[A-Zt]|q(?!uadmath)\w+\.h$")
TORCH_HEADER = re.compile(r"(ATen|c10|caffe2|torch)/")
TORCH_USERS = ("core/engine/", "tests/support/skip_collective.cpp")
TASK_FOLDER = re.compile(r"(?:core/tasks|core/engine/objectives|ui/results|ui/inspector)/([^/]+)/")
# Beside these, any file named registry.cpp may include every task.
TASK_USERS = ("tests/", "core/training/format_1.cpp", "core/engine/selftest/")


class LinkGraph:
    """What cmake/Layers.cmake wrote."""

    def __init__(self, build: Path) -> None:
        self.visible: dict[str, set[str]] = {}
        self.listed_by: dict[Path, set[str]] = defaultdict(set)
        for name, target in json.loads((build / "layers.json").read_text()).items():
            self.visible[name] = {name, *target["links"]}
            for source in target["sources"]:
                file = Path(source).resolve()
                self.listed_by[file].add(name)
                self.listed_by[file.parent].add(name)

    def targets_of(self, file: Path) -> set[str]:
        """A file that no target lists, such as a CUDA source, goes with the others in its folder."""
        return self.listed_by[file] or self.listed_by[file.parent]


def name_of(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()


def task_of(file: Path) -> str | None:
    match = TASK_FOLDER.match(name_of(file))
    return match[1] if match else None


def objection(file: Path, include: Include, graph: LinkGraph) -> str | None:
    name = name_of(file)
    if include.file is None:
        if QT_HEADER.match(include.name) and name.startswith("core/"):
            return "core/ uses no Qt"
        if TORCH_HEADER.match(include.name) and not name.startswith(TORCH_USERS):
            return "only core/engine uses LibTorch"
        return None

    task = task_of(include.file)
    if task and task != task_of(file) and file.name != "registry.cpp" and not name.startswith(TASK_USERS):
        return f"it is private to the task {task}; reach the task through its registry"
    users, owners = graph.targets_of(file), graph.targets_of(include.file)
    if not any(graph.visible[user] & owners for user in users):
        return f"{' or '.join(sorted(users))} does not link {' or '.join(sorted(owners)) or 'a library that holds it'}"
    return None


def main(build: Path) -> int:
    graph = LinkGraph(build)
    files = all_files()
    problems = []
    for file in files:
        if not graph.targets_of(file):
            problems.append(f"{name_of(file)}: no target holds this file; declare its folder in a CMakeLists.txt")
            continue
        for include in includes_of(file):
            if reason := objection(file, include, graph):
                problems.append(f"{name_of(file)}:{include.line}: may not include {include.name}: {reason}")
    print(*problems, f"layers: {len(problems)} problems in {len(files)} files", sep="\n")
    return 0 if files and not problems else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
