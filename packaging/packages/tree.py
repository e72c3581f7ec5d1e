"""The installed tree that every kind of package starts from."""

import os
from pathlib import Path

from environment import binaries_in, output_of


def install(build: Path, tree: Path) -> None:
    """Its programs will look for libraries in its own lib/."""
    output_of("cmake", "--install", build, "--prefix", tree, "--strip")
    for binary in binaries_in(tree):
        look_in_lib(binary, tree)


def look_in_lib(binary: Path, tree: Path) -> None:
    """As an RPATH, which goes before whatever LD_LIBRARY_PATH offers."""
    way = os.path.relpath(tree / "lib", binary.parent)
    output_of("patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{way}", binary)
