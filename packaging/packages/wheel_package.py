"""A wheel of the Python package and the command line, with all that they load. It has no window."""

import re
import shutil
import struct
import sys
import sysconfig
import tomllib
from pathlib import Path

from bundle import bundle
from environment import Environment, binaries_in, names_in, oldest_glibc, output_of
from tree import look_in_lib

CHECKOUT = Path(__file__).resolve().parents[2]
KEPT = ["bin/skybeam", "lib/libskybeam.so", "lib/skybeam", "share/skybeam", "share/doc"]
# A process has one unwinder, and oneTBB asks for its allocator by name.
KEEP_THEIR_NAMES = {"libskybeam.so", "libgcc_s.so.1", "libtbbmalloc.so.2"}


def _compile_module(package: Path, includes: Path, ending: str, *flags: str) -> None:
    nanobind = Path(output_of(sys.executable, "-m", "nanobind", "--include_dir").strip()).parent
    bindings = CHECKOUT / "compute/bindings"
    folders = [includes, nanobind / "include", nanobind / "ext/robin_map/include", bindings / "include"]
    output_of(
        *(f"{sys.prefix}/bin/g++", "-std=c++20", "-O1", "-DNDEBUG", "-shared", "-fPIC", "-s", *flags),
        *("-fvisibility=hidden", "-fno-strict-aliasing", *(f"-I{folder}" for folder in folders)),
        *(f"{bindings}/python/module.cpp", f"{nanobind}/src/nb_combined.cpp", f"-L{package}/lib", "-lskybeam"),
        *("-o", f"{package}/_core.{ending}.so"),
    )
    look_in_lib(package / f"_core.{ending}.so", package)


def _make_symbols_ordinary(library: Path) -> None:
    """The loader shares a "unique" symbol across a process, so two copies of libstdc++ would mix their locales."""
    sections = output_of("readelf", "--sections", "--wide", library)
    start, size = (int(number, 16) for number in re.findall(r"DYNSYM +\w+ (\w+) (\w+)", sections)[0])
    content = bytearray(library.read_bytes())
    unique, weak = 10, 2
    for at in range(start + struct.calcsize("I"), start + size, struct.calcsize("IBBHQQ")):
        if content[at] >> 4 == unique:
            content[at] = weak << 4 | content[at] & 15
    library.write_bytes(content)


def _give_private_names(package: Path) -> None:
    """A process loads one library of each name, and NumPy has loaded the system's older libstdc++ before ours.

    auditwheel does the same, but never for libstdc++, and so would tie the wheel to the newest distributions."""
    libraries = [path for path in package.glob("lib/*.so*") if path.name not in KEEP_THEIR_NAMES]
    names = {path.name: path.resolve().name.replace(".so", "-skybeam.so", 1) for path in libraries}
    for path in libraries:
        if path.is_symlink():  # A wheel cannot hold one.
            path.unlink()
        else:
            _make_symbols_ordinary(path)
            output_of("patchelf", "--set-soname", names[path.name], path.rename(path.with_name(names[path.name])))
    for binary in binaries_in(package):
        for name in names.keys() & names_in(binary, "NEEDED"):
            output_of("patchelf", "--replace-needed", name, names[name], binary)


def _describe(folder: Path, version: str, tag: str) -> None:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    lines = ["Metadata-Version: 2.4", "Name: skybeam", f"Version: {version}", f"Summary: {project['description']}"]
    lines += [f"License-Expression: {project['license']}", f"Requires-Python: {project['requires-python']}"]
    lines += [f"Requires-Dist: {each}" for each in project["dependencies"]]
    for extra, needs in project["optional-dependencies"].items():
        lines += [f"Provides-Extra: {extra}", *(f"Requires-Dist: {each}; extra == '{extra}'" for each in needs)]
    folder.mkdir()
    (folder / "METADATA").write_text("\n".join(lines) + "\n")
    (folder / "WHEEL").write_text(f"Wheel-Version: 1.0\nGenerator: skybeam\nRoot-Is-Purelib: false\nTag: {tag}\n")
    (folder / "entry_points.txt").write_text("[console_scripts]\nskybeam = skybeam_command:main\n")


def make_wheel(build: Path, tree: Path, environment: Environment, tools: Path, version: str, out: Path) -> Path:
    """`tools` is an environment with Python 3.11, which is older than the stable interface that nanobind can use."""
    top = tree.with_name("wheel")
    package = top / "skybeam"
    shutil.copytree(build / "python/skybeam", package, ignore=shutil.ignore_patterns("__pycache__", "*.so"))
    for name in KEPT:
        (package / name).parent.mkdir(exist_ok=True)
        (tree / name).rename(package / name)
    bundle(package, environment, ["lib/libtbbmalloc.so.2"])
    _compile_module(package, Path(sysconfig.get_path("include")), "abi3", "-DPy_LIMITED_API=0x030C0000")
    _compile_module(package, tools / "include/python3.11", "cpython-311-x86_64-linux-gnu")
    _give_private_names(package)

    shutil.copy(CHECKOUT / "packaging/wheel/skybeam_command.py", top)
    tag = f"cp311-abi3-manylinux_{oldest_glibc(binaries_in(package)).replace('.', '_')}_x86_64"
    _describe(top / f"skybeam-{version}.dist-info", version, tag)
    output_of(tools / "bin/wheel", "pack", top, "--dest-dir", tree.parent)
    for earlier in out.glob("skybeam-*.whl"):
        earlier.unlink()
    name = f"skybeam-{version}-{tag}.whl"
    return (tree.parent / name).replace(out / name)
