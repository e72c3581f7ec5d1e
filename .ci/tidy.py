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
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import Lock

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
SETTINGS = [".clang-tidy", ".ci/tidy.py", "packaging/environment-lint.yml"]
DROPPED_FLAGS = {"-O1", "-O2", "-O3", "-mno-direct-extern-access", "-fpch-preprocess", "-Werror"}


@cache
def direct_includes(path: Path) -> list[Path]:
    """The project's own files that this one names."""
    folders = (path.parent, ROOT, ROOT / "tests/harness/include", ROOT / "compute/bindings/include")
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


def names(source: Path) -> list[str]:
    """The paths that select a source: its own, and for a batch those of its members."""
    members = direct_includes(source) if source.suffix == ".cxx" else []
    return [str(path).removeprefix(str(ROOT)) for path in (source, *members)]


def fingerprint(source: Path) -> str:
    """Changes with anything that could change the verdict, but not with the checkout's place."""
    digest = hashlib.sha256()
    texts = [path.read_text().replace(str(ROOT), "") for path in dependencies(source)]
    for text in sorted(texts) + [(ROOT / name).read_text() for name in SETTINGS]:
        digest.update(text.encode())
    return digest.hexdigest()


@dataclass(frozen=True)
class Compilation:
    """How clang is to read one source."""

    flags: list[str]
    precompiled_header: str | None


def compilations(build: Path) -> dict[Path, Compilation]:
    """The build's commands for C++ sources and precompiled headers, with GCC's flags turned into clang's."""
    found: dict[Path, Compilation] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compiler, *words = shlex.split(entry["command"])
        prefix = Path(compiler).parent.parent
        header = words[words.index("-include") + 1] if "-include" in words else None
        end = min(words.index(word) for word in ("-x", "-include", "-o") if word in words)
        flags = [word for word in words[:end] if word not in DROPPED_FLAGS] + [
            "--target=x86_64-conda-linux-gnu",
            f"--gcc-toolchain={prefix}",
            f"--sysroot={prefix}/x86_64-conda-linux-gnu/sysroot",
            f"-isystem{prefix}/include",
            "-DHWY_COMPILE_ONLY_STATIC",
            "-pthread",
            "-w",
        ]
        found[Path(entry["file"])] = Compilation(flags, header)
    return found


class Checker:
    """Checks sources, from any number of threads."""

    def __init__(self, build: Path, passed: Path) -> None:
        self.build = build
        self.passed = passed
        self.compilations = compilations(build)
        self.tools = os.environ["SKYBEAM_LINT_BIN"]
        self.lock = Lock()
        self.precompiled: set[str] = set()

    def sources(self) -> list[Path]:
        """A .cu file is checked through the wrapper that compiles it for the harness, and a batch as one file."""
        return [
            source
            for source in self.compilations
            if source.name.endswith((".cu.cpp", "_cxx.cxx"))
            or (
                source.suffix in (".c", ".cpp")
                and source.is_relative_to(ROOT)
                and not source.is_relative_to(self.build)
            )
        ]

    def precompile(self, header: str) -> str:
        """Clang cannot read GCC's precompiled headers, and without any it takes nearly three times as long."""
        result = header + ".tidy"
        with self.lock:
            if header not in self.precompiled:
                flags = self.compilations[Path(header + ".cxx")].flags
                options = ["--no-default-config", "-x", "c++-header", "-fpch-instantiate-templates"]
                subprocess.run([f"{self.tools}/clang", *options, *flags, header, "-o", result], check=True)
                self.precompiled.add(header)
        return result

    def check(self, source: Path) -> bool:
        """Prints any findings."""
        mark = self.passed / fingerprint(source)
        if mark.exists():
            return True
        compilation = self.compilations[source]
        command = [f"{self.tools}/clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(source), "--"]
        command += compilation.flags
        if compilation.precompiled_header:
            command += ["-include-pch", self.precompile(compilation.precompiled_header)]
        run = subprocess.run(command, cwd=self.build, capture_output=True, text=True, check=False)
        if run.returncode == 0:
            mark.touch()
        else:
            print(run.stdout + run.stderr, flush=True)
        return run.returncode == 0


def main() -> int:
    """Returns 1 if clang-tidy found anything."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("passed", type=Path, help="the folder that remembers what has passed")
    parser.add_argument("only", nargs="*", help="check only sources whose path holds one of these")
    arguments = parser.parse_args()
    arguments.passed.mkdir(parents=True, exist_ok=True)
    checker = Checker(arguments.build, arguments.passed)
    parts = arguments.only or [""]
    sources = [source for source in checker.sources() if any(part in name for part in parts for name in names(source))]
    with ThreadPoolExecutor(int(os.environ["SKYBEAM_JOBS"])) as pool:
        failures = list(pool.map(checker.check, sources)).count(False)
    print(f"clang-tidy: {len(sources)} sources, {failures} with findings")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
