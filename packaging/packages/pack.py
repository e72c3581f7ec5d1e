"""Packs a finished build. Start it with ./run package, which builds first and names the folders."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import tree
from archive import make_archive
from conda_package import make_conda_package
from environment import Environment, PackagingError, output_of
from wheel_package import make_wheel


def main() -> None:
    """Prints the package's path."""
    parser = argparse.ArgumentParser(prog="./run package", description=__doc__)
    parser.add_argument("kind", choices=["conda", "archive", "wheel"])
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--tools", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--out", type=Path, required=True, help="the folder to write into")
    parser.add_argument("--quick", action="store_true", help="compress less")
    asked = parser.parse_args()

    environment = Environment(Path(sys.prefix))
    version = output_of(asked.build / "bin/skybeam", "--version").split()[-1]
    cuda = "SKYBEAM_CUDA:BOOL=ON" in (asked.build / "CMakeCache.txt").read_text()
    out = asked.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        installed = Path(scratch) / "tree"
        tree.install(asked.build, installed)
        if asked.kind == "conda":
            print(make_conda_package(asked.build, installed, environment, version, cuda, out, asked.quick))
        elif asked.kind == "wheel":
            print(make_wheel(asked.build, installed, environment, asked.tools, version, out))
        else:
            print(make_archive(installed, environment, version, out, asked.quick))


if __name__ == "__main__":
    try:
        main()
    except (PackagingError, subprocess.CalledProcessError) as error:
        sys.exit(f"skybeam: {error}")
