"""Runs clang-tidy on every source of a finished build, except those that passed with the very same inputs.

Usage: tidy.py BUILD_FOLDER CACHE_FOLDER [PATTERN]

With PATTERN, a regular expression, only the translation units that hold a source whose path matches it are checked.
"""

import subprocess
import sys
import sysconfig
import tempfile
from collections import defaultdict
from pathlib import Path

from sources import ROOT
from units import Stamps, Unit, in_parallel, read_units

# ./run lint installs it into this Python.
CLANG_TIDY = str(Path(sysconfig.get_path("purelib"), "clang-tidy/bin/clang-tidy"))


def tidy(units: list[Unit]) -> str:
    """Checks units with the same flags as one, and returns the complaints."""
    first = units[0]
    # Precompiling saves clang-tidy nothing, because it visits every declaration anyway.
    header = ["-include", str(first.precompiled.sources[0])] if first.precompiled else []
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.writelines(f'#include "{unit.file}"\n' for unit in units)
        joined.flush()
        source = joined.name if len(units) > 1 else str(first.file)
        command = [
            CLANG_TIDY,
            "--quiet",
            f"--config-file={ROOT / '.clang-tidy'}",
            source,
            "--",
            *first.flags,
            *header,
        ]
        result = subprocess.run(command, check=False, capture_output=True, text=True)
    return "" if result.returncode == 0 else result.stdout or result.stderr or f"clang-tidy failed on {first.file}"


def groups_of(units: list[Unit]) -> list[list[Unit]]:
    """Most of the time goes to the libraries' headers, so a target's unity batches are checked together."""
    groups: dict[object, list[Unit]] = defaultdict(list)
    for unit in units:
        is_batch = unit.file not in unit.sources
        groups[(unit.target, unit.flags) if is_batch else unit.file].append(unit)
    return sorted(groups.values(), key=len, reverse=True)


def main(build: Path, passed: Path, pattern: str = "") -> int:
    stamps = Stamps(passed, CLANG_TIDY, ROOT / ".clang-tidy", Path(__file__).resolve())

    def count_failures(group: list[Unit]) -> int:
        complaints = tidy(group)
        if len(group) > 1 and "[clang-diagnostic-error]" in complaints:
            print(f"clang-tidy: the batches of {group[0].target} do not compile as one, which slows this check:")
            print(next(line for line in complaints.splitlines() if "[clang-diagnostic-error]" in line), flush=True)
            return sum(count_failures([unit]) for unit in group)
        if complaints:
            print(complaints, flush=True)
            return 1
        for unit in group:
            stamps.of(unit, unit.inputs).touch()
        return 0

    units = read_units(build, pattern)
    if unbuilt := [unit for unit in units if not unit.inputs]:
        sys.exit(f"clang-tidy: build first; {unbuilt[0].file} has not been compiled")
    groups = groups_of([unit for unit in units if not stamps.of(unit, unit.inputs).exists()])
    failures = sum(in_parallel(count_failures, groups))
    print(f"clang-tidy: {failures} failures in {len(units)} translation units")
    return 0 if units and not failures else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), *sys.argv[3:4]))
