"""Copies into a tree all that it loads, apart from the C library, the drivers and MPI."""

import os
import re
import shutil
from pathlib import Path

from environment import Environment, Package, binaries_in, is_binary, names_in, output_of

# MPI must be the one that belongs to the cluster's launcher and network.
OF_THE_HOST = re.compile(r"libmpi\.so.*")

# These read the desktop's own data, such as keyboard layouts and cursors. The others must not take the host's plug-ins.
READ_HOST_DATA = re.compile(r"lib(fontconfig|xkbcommon|X11|Xcursor|xcb-cursor|dbus-1)\.so.*")


def _forget_prefix(binary: Path, prefix: Path) -> None:
    """Rewrites the paths that conda wrote into a library when it installed it. Each string keeps its place."""
    old = os.fsencode(prefix)

    def rewritten(match: re.Match[bytes]) -> bytes:
        text = match[0]
        if READ_HOST_DATA.fullmatch(binary.name):
            text = re.sub(re.escape(old) + rb"(?=/etc|/var)", b"", text).replace(old, b"/usr")
        return text.replace(old, b"/nonexistent").ljust(len(match[0]), b"\0")

    content = binary.read_bytes()
    if old in content:
        binary.write_bytes(re.sub(re.escape(old) + rb"[^\0]*", rewritten, content))


def _copy_needed(tree: Path, environment: Environment, loaded_later: list[str]) -> set[Package]:
    """Copies from the environment until nothing more is needed. Returns whose files they were."""
    wanted = [name for binary in binaries_in(tree) for name in environment.libraries_of(binary)]
    for pattern in loaded_later:
        found = [str(path.relative_to(environment.prefix)) for path in environment.prefix.glob(pattern)]
        wanted += found or [pattern]
    packages = set()
    while wanted:
        name = wanted.pop()
        copy = tree / name
        if copy.exists() or OF_THE_HOST.fullmatch(copy.name):
            continue
        packages.add(environment.owner(name))
        real = (environment.prefix / name).resolve()
        copy.parent.mkdir(parents=True, exist_ok=True)
        if is_binary(real):
            soname = "".join(names_in(real, "SONAME"))
            if name == f"lib/{copy.name}" and soname != copy.name and (environment.prefix / "lib" / soname).is_file():
                copy.symlink_to(soname)  # As libblas is another name of OpenBLAS.
                wanted.append(f"lib/{soname}")
                continue
            output_of("strip", "--strip-unneeded", "-o", copy, real)
            _forget_prefix(copy, environment.prefix)
            wanted += environment.libraries_of(real)
        else:
            shutil.copyfile(real, copy)
    return packages


def _add_licences(packages: set[Package], folder: Path, environment: Environment) -> None:
    rows = ["| Package | Version | conda-forge's build | Licence |", "| --- | --- | --- | --- |"]
    for package in sorted(packages, key=lambda each: each.name):
        rows.append(f"| {package.name} | {package.version} | {package.build} | {package.licence} |")
        # Where one recipe makes several packages, only one of them may hold the licence.
        siblings = [each for each in environment.packages.values() if each.name in package.name]
        for each in [package, *(each for each in siblings if each.version == package.version)]:
            if (each.info / "licenses").is_dir():
                shutil.copytree(each.info / "licenses", folder / package.name)
                break
        for name in package.files:
            if name.startswith("share/licenses/"):
                (folder / package.name).mkdir(parents=True, exist_ok=True)
                shutil.copy(environment.prefix / name, folder / package.name)
    (folder / "README.md").write_text(
        "# The libraries in this package\n\nThey are conda-forge's builds, stripped of symbols and of the path that "
        "they were installed to.\nEach package's recipe names its source code. The folders here hold the licences.\n\n"
        + "\n".join(rows)
        + "\n"
    )


def bundle(tree: Path, environment: Environment, loaded_later: list[str]) -> None:
    """`loaded_later` holds patterns, below the environment's prefix, of the files that no binary names."""
    _add_licences(_copy_needed(tree, environment, loaded_later), tree / "share/doc/skybeam/licences", environment)
