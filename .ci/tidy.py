"""Runs clang-tidy on the sources of a build, and skips those that have passed with the same text and headers."""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
SETTINGS = [".clang-tidy", ".ci/tidy.py", "packaging/environment.yml", "packaging/environment-lint.yml"]
GCC_ONLY_FLAGS = {"-mno-direct-extern-access", "-fpch-preprocess", "-Werror"}


@cache
def direct_includes(path: Path) -> list[Path]:
    """The project's own files that this one names."""
    folders = (path.parent, ROOT, ROOT / "tests/harness/include")
    candidates = (folder / name for name in INCLUDE.findall(path.read_text()) for folder in folders)
    return [candidate.resolve() for candidate in candidates if candidate.is_file()]


def dependencies(source: Path) -> set[Path]:
    """The source and all of the project's files that it includes."""
    found: set[Path] = set()
    waiting = [source]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting += direct_includes(path)
    return found


def fingerprint(source: Path) -> str:
    """Changes with anything that could change the verdict, but not with the checkout's place."""
    digest = hashlib.sha256()
    texts = [path.read_text().replace(str(ROOT), "") for path in dependencies(source)]
    for text in sorted(texts) + [(ROOT / name).read_text() for name in SETTINGS]:
        digest.update(text.encode())
    return digest.hexdigest()


def compile_flags(build: Path) -> dict[Path, list[str]]:
    """Each C++ source's flags. A .cu file is checked through the wrapper that compiles it for the harness."""
    flags: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        if source.name.endswith(".cu.cpp") or (source.suffix == ".cpp" and not source.is_relative_to(build)):
            compiler, *words = shlex.split(entry["command"])
            prefix = Path(compiler).parent.parent
            words = words[: words.index("-include" if "-include" in words else "-o")]  # No precompiled header.
            flags[source] = [word for word in words if word not in GCC_ONLY_FLAGS] + [
                "--target=x86_64-conda-linux-gnu",
                f"--gcc-toolchain={prefix}",
                f"--sysroot={prefix}/x86_64-conda-linux-gnu/sysroot",
                f"-isystem{prefix}/include",
                "-DHWY_COMPILE_ONLY_STATIC",
                "-w",
            ]
    return flags


def main() -> int:
    """Returns 1 if clang-tidy found anything."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("passed", type=Path, help="the folder that remembers what has passed")
    parser.add_argument("only", nargs="*", help="check only sources whose path holds one of these")
    arguments = parser.parse_args()
    arguments.passed.mkdir(parents=True, exist_ok=True)
    flags = compile_flags(arguments.build)
    program = os.environ["SKYBEAM_LINT_BIN"] + "/clang-tidy"

    def check(source: Path) -> bool:
        mark = arguments.passed / fingerprint(source)
        if not mark.exists():
            command = [program, "--quiet", f"--config-file={ROOT}/.clang-tidy", str(source), "--", *flags[source]]
            run = subprocess.run(command, cwd=arguments.build, capture_output=True, text=True, check=False)
            if run.returncode != 0:
                print(run.stdout + run.stderr, flush=True)
                return False
            mark.touch()
        return True

    sources = [s for s in flags if any(part in str(s.relative_to(ROOT)) for part in arguments.only or [""])]
    with ThreadPoolExecutor(int(os.environ["SKYBEAM_JOBS"])) as pool:
        failures = list(pool.map(check, sources)).count(False)
    print(f"clang-tidy: {len(sources)} sources, {failures} with findings")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
