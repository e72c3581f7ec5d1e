"""Gathers the GPU kit. Start it with ./run gpu-kit, which builds the programs first and names the compilers."""

import argparse
import hashlib
import lzma
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from kit.kernels import LIBRARY, BuildError, Kernels

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
LIMIT_BYTES = 64 << 20
REFERENCE = [
    "asteroid/cases/bench",
    "asteroid/cases/zelinda",
    "beamline/cases/kb_pair",
    "beamline/cases/dcm_si111",
    "beamline/cases/fresnel",
    "radio/cases",
    "radio/data/layouts",
]


def output_of(*command: Path | str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def pack(tree: Path, archive: Path, quick: bool) -> None:
    # Xz's lowest levels pack a third tighter than gzip, in about the same time. The programs repeat each other's
    # engines, which a long dictionary finds.
    filters = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 0 if quick else 2, "dict_size": 64 << 20}]
    with (
        lzma.open(archive, "wb", filters=filters) as stream,
        tarfile.open(fileobj=stream, mode="w", dereference=True) as packed,
    ):
        for entry in sorted(tree.iterdir()):
            packed.add(entry, entry.name)


def write_empty_icu_data(library: Path) -> None:
    """CFITSIO links curl, which links ICU for host names. The kit opens none, and ICU's tables are a fifth of it."""
    source = f"const char icudt{library.suffix[1:]}_dat[64] = {{0}};"
    compiler = [f"{sys.prefix}/bin/gcc", "-shared", "-nostdlib", f"-Wl,-soname,{library.name}"]
    subprocess.run([*compiler, "-o", library, "-x", "c", "-"], input=source, text=True, check=True)


def pack_libraries(programs: list[Path], cache: Path, quick: bool) -> Path:
    """Those that come from the environment. They seldom change and take the longest, so their archive is kept."""
    listed = dict(re.findall(r"^\s*(\S+) => (/.*) \(0x", output_of("ldd", *programs), re.MULTILINE))
    prefix = Path(sys.prefix).resolve()
    found = {
        name: Path(path).resolve()
        for name, path in sorted(listed.items())
        if Path(path).resolve().is_relative_to(prefix)
    }
    stamp = Path(__file__).read_text() + repr(
        [(name, path.stat().st_size, path.stat().st_mtime) for name, path in found.items()]
    )
    archive = cache / f"libraries-{hashlib.sha256(stamp.encode()).hexdigest()[:16]}{'-quick' if quick else ''}.tar.xz"
    if not archive.is_file():
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            (folder := Path(scratch, "tree/lib")).mkdir(parents=True)
            for name, path in found.items():
                if name.startswith("libicudata."):
                    write_empty_icu_data(folder / name)
                else:
                    output_of("strip", "--strip-unneeded", "-o", folder / name, path)
            pack(folder.parent, Path(scratch, "part"), quick)
            Path(scratch, "part").replace(archive)
    return archive


def add_binaries(binaries: list[Path], folder: str, tree: Path) -> None:
    """The copies look for libraries in the kit alone."""
    (tree / folder).mkdir(exist_ok=True)
    copies = [shutil.copy(each, tree / folder) for each in binaries]
    lines = [f'file(RPATH_SET FILE [[{copy}]] NEW_RPATH "$ORIGIN/../lib")' for copy in copies]
    script = tree.with_name("relocate.cmake")
    script.write_text("\n".join(lines))
    output_of("cmake", "-P", script)


def add_kernels(asked: argparse.Namespace, tree: Path) -> None:
    folder = asked.build / "kit/objects"
    folder.mkdir(exist_ok=True)
    listed = (asked.build / "kit/cuda-sources").read_text().splitlines()
    toolkit = Path(asked.nvcc).resolve().parent.parent
    wanted = Kernels(
        [str(Path(path).resolve().relative_to(CHECKOUT)) for path in listed],
        asked.architectures.split(";"),
        [f'-DSKYBEAM_CUDA_LIBRARIES="{toolkit}/lib"'],
    )
    if (folder / "kernels.json").is_file():
        kept = Kernels.read(folder)
        if (kept.architectures, kept.flags) == (wanted.architectures, wanted.flags):
            wanted.compiler = kept.compiler
            wanted.inputs = {source: files for source, files in kept.inputs.items() if source in wanted.sources}
    print(f"skybeam: compiling {len(wanted.stale(CHECKOUT))} CUDA files for {asked.architectures}", file=sys.stderr)
    wanted.build(CHECKOUT, folder, tree / "lib" / LIBRARY, [asked.nvcc, "-ccbin", asked.host_compiler], asked.jobs)
    shutil.copytree(folder, tree / "objects")


def add_reference_files(reference: Path, tree: Path) -> None:
    for name in REFERENCE:
        if not (reference / name).is_dir():
            print(f"skybeam: the reference files lack {name}, so the kit cannot time its rows", file=sys.stderr)
        for file in filter(Path.is_file, (reference / name).rglob("*")):
            copy = tree / "reference" / file.relative_to(reference)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def add_ducc(requirement: str, cache: Path, tree: Path) -> None:
    """For Python 3.12, which Ubuntu 24.04 has. With another, the benchmarks quote recorded times."""
    folder = cache / requirement
    if not folder.is_dir():
        options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", "--python-version=3.12"]
        install = [sys.executable, "-m", "pip", "install", *options, "--target", str(folder), requirement]
        if subprocess.run(install, check=False).returncode != 0:
            print("skybeam: going on without ducc0", file=sys.stderr)
            return
    shutil.copytree(folder, tree / "peers/cp312")
    shutil.copy(CHECKOUT / "tests/benchmarks/radio/ducc_peer.py", tree / "peers")


def add_script_and_sources(kit: Path) -> None:
    shutil.copy(HERE / "run", kit)
    shutil.copytree(HERE / "kit", kit / "kit", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in ("compute", "viewers/interop", "tests/gpu_kit/probe"):
        for file in (CHECKOUT / folder).rglob("*"):
            if file.suffix in (".cu", ".cuh", ".h"):
                copy = kit / "source" / file.relative_to(CHECKOUT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)


def bytes_with_the_checkout(kit: Path) -> int:
    git = subprocess.run(["git", "-C", CHECKOUT, "ls-files", "-z"], capture_output=True, text=True, check=False)
    files = [*kit.rglob("*"), *(CHECKOUT / name for name in git.stdout.split("\0"))]
    return sum(file.stat().st_size for file in files if file.is_file())


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run gpu-kit", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--out", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--nvcc", help=argparse.SUPPRESS)  # Without it the kernels are the harness's.
    parser.add_argument("--host-compiler", help=argparse.SUPPRESS)
    parser.add_argument("--architectures", help=argparse.SUPPRESS)
    parser.add_argument("--ducc", help=argparse.SUPPRESS)
    parser.add_argument("--jobs", type=int, default=1, help=argparse.SUPPRESS)
    asked = parser.parse_args()

    cache = asked.build / "kit"
    programs = sorted((cache / "bin").iterdir())
    with tempfile.TemporaryDirectory(dir=asked.out.parent) as scratch:
        tree, kit = Path(scratch, "tree"), Path(scratch, "kit")
        (tree / "lib").mkdir(parents=True)
        kit.mkdir()
        add_binaries(programs, "bin", tree)
        if asked.nvcc:
            add_kernels(asked, tree)
        else:
            add_binaries([cache / "lib" / LIBRARY], "lib", tree)
        if asked.ducc:
            add_ducc(asked.ducc, cache, tree)
        add_reference_files(asked.build / "reference", tree)
        shutil.copytree(HERE / "projects", tree / "projects")
        shutil.copytree(
            CHECKOUT / "resources", tree / "share/skybeam", ignore=shutil.ignore_patterns("thumbnails", "lessons")
        )
        pack(tree, kit / "programs.tar.xz", not asked.nvcc)
        shutil.copy(pack_libraries(programs, cache, not asked.nvcc), kit / "libraries.tar.xz")
        add_script_and_sources(kit)

        size = bytes_with_the_checkout(kit)
        if size >= LIMIT_BYTES:
            raise BuildError(f"the kit and the tracked files take {size / 2**20:.1f} MiB, and must stay under 64")
        shutil.rmtree(asked.out, ignore_errors=True)
        kit.rename(asked.out)
    print(f"skybeam: with the tracked files the kit takes {size / 2**20:.1f} of 64 MiB; start it with {asked.out}/run")


if __name__ == "__main__":
    try:
        main()
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"skybeam: {error}")
