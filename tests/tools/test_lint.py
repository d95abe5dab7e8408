"""The project's own checks, on a small project that uses the real CMake modules."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
needs_clang = pytest.mark.skipif(
    not (shutil.which("clang++") and Path(sys.prefix, "installed-clang-tidy.txt").exists()),
    reason="./run lint installs Clang",
)

FILES = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.22)
        project(Small LANGUAGES CXX)
        include(cmake/Compiler.cmake)
        unset(CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_UNITY_BUILD_BATCH_SIZE 2)
        add_subdirectory(core)
        include(cmake/Targets.cmake)
        include(cmake/Layers.cmake)
    """,
    "core/CMakeLists.txt": """
        fettle_library(base)
        fettle_library(hidden)
        fettle_library(tasks/*/outputs fettle_base)
        fettle_library(tasks fettle_tasks_outputs)
        target_link_libraries(fettle_tasks PRIVATE fettle_hidden)
        fettle_library(engine fettle_tasks_outputs)
        fettle_library(training fettle_tasks)
    """,
    "core/base/one.h": "#pragma once\ninline int one() { return 1; }\n",
    "core/base/a.cpp": '#include "core/base/one.h"\n',
    "core/base/b.cpp": '#include "core/base/one.h"\n',
    "core/base/c.cpp": "",
    "core/hidden/hidden.h": "",
    "core/tasks/task.h": "",
    "core/tasks/registry.cpp": '#include "core/tasks/chat/chat.h"\n#include "core/hidden/hidden.h"\n',
    "core/tasks/chat/chat.h": '#include "core/tasks/task.h"\n',
    "core/tasks/chat/outputs/reply.h": "",
    "core/tasks/tags/tags.h": "",
    "core/engine/tensor.h": "#include <ATen/core/Tensor.h>\n",
    "core/engine/objectives/chat/loss.h": '#include "core/tasks/chat/outputs/reply.h"\n',
    "core/engine/selftest/trial.h": '#include "core/engine/objectives/chat/loss.h"\n',
    "core/training/training.h": '#include <queue>\n#include "core/base/one.h"\n',
    "core/training/format_1.cpp": '#include "core/tasks/chat/chat.h"\n',
}


class Project:
    def __init__(self, root):
        self.root = root
        for folder in ("cmake", "tools"):
            shutil.copytree(ROOT / folder, root / folder)
        shutil.copy(ROOT / ".clang-tidy", root)
        self.write({})
        subprocess.run(["cmake", "-G", "Ninja", "-B", "build"], cwd=root, check=True)

    def write(self, changes):
        """Puts FILES back, but for `changes`."""
        for name, text in (FILES | changes).items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            if not file.exists() or file.read_text() != text:
                file.write_text(text)

    def check(self, tool, changes):
        self.write(changes)
        command = [sys.executable, f"tools/{tool}.py", "build"]
        if tool != "layers":
            subprocess.run(["cmake", "--build", "build", "--parallel", "1"], cwd=self.root, check=True)
            command += ["passed", "core/base"]
        result = subprocess.run(command, cwd=self.root, check=False, capture_output=True, text=True)
        assert not result.stderr
        return result.returncode, result.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))


def test_includes_along_the_layers_pass(project):
    assert project.check("layers", {}) == (0, "layers: 0 problems in 15 files\n")


@pytest.mark.parametrize(
    ("file", "header", "reason"),
    [
        ("core/base/one.h", '"core/tasks/task.h"', "fettle_base does not link fettle_tasks"),
        ("core/base/one.h", '"../tasks/task.h"', "fettle_base does not link fettle_tasks"),
        ("core/training/training.h", '"core/hidden/hidden.h"', "does not link fettle_hidden"),
        ("core/tasks/chat/outputs/reply.h", '"core/tasks/chat/chat.h"', "fettle_tasks_outputs does not link"),
        ("core/engine/tensor.h", "<QString>", "no Qt"),
        ("core/base/one.h", "<QtCore/qglobal.h>", "no Qt"),
        ("core/training/training.h", "<c10/core/Device.h>", "only core/engine"),
        ("core/tasks/tags/tags.h", '"core/tasks/chat/chat.h"', "private to the task chat"),
        ("core/engine/tensor.h", '"core/engine/objectives/chat/loss.h"', "private to the task chat"),
    ],
)
def test_an_include_against_the_layers_is_refused(project, file, header, reason):
    status, output = project.check("layers", {file: f"#include {header}\n"})
    assert status == 1
    assert output.startswith(f"{file}:1: may not include")
    assert reason in output


def test_a_folder_without_a_library_is_refused(project):
    status, output = project.check("layers", {"core/stray/stray.h": ""})
    shutil.rmtree(project.root / "core/stray")
    assert status == 1
    assert "core/stray/stray.h: no target holds this file" in output


@needs_clang
def test_a_source_that_needs_its_neighbours_include_is_refused(project):
    source = {"core/base/b.cpp": '#include "core/hidden/hidden.h"\nint two() { return 2 * one(); }\n'}
    assert project.check("standalone", source | {"core/hidden/hidden.h": '#include "core/base/one.h"\n'})[0] == 0
    for _ in range(2):  # Neither the earlier pass nor this failure may be remembered as a pass.
        status, output = project.check("standalone", source)
        assert status == 1
        assert "core/base/b.cpp does not compile on its own" in output


@needs_clang
@pytest.mark.parametrize("both", ["", "namespace { struct Clash {}; }\n"])
def test_tidy_reaches_every_batch_whether_or_not_they_compile_as_one(project, both):
    first = {"core/base/a.cpp": both}
    status, output = project.check("tidy", first | {"core/base/c.cpp": both + "int* nothing() { return 0; }\n"})
    assert status == 1
    assert "modernize-use-nullptr" in output
    assert ("do not compile as one" in output) == bool(both)
    assert project.check("tidy", first | {"core/base/c.cpp": both})[0] == 0
