"""Checks and times Skybeam on this machine's first GPU; CUDA_VISIBLE_DEVICES chooses another.

It ends with one table, and leaves that, results.json and an archive with all logs in the folder of --out. The status is
0 if nothing failed, 1 if something did, and 3 if there is no GPU.
"""

import argparse
import os
import shlex
import sys
import sysconfig
import tarfile
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from . import correct, machine, speed
from .kernels import LIBRARY, BuildError, Kernels, find_tool
from .session import Failure, Json, Row, Session

KIT = Path(__file__).resolve().parent.parent
# With their limits in seconds. Together with a compilation, they fit in ten minutes.
STAGES: dict[str, tuple[int, Callable[[Session], None]]] = {
    "facts": (15, machine.facts),
    "correct": (120, correct.correct),
    "interop": (15, machine.interop),
    "failure": (30, machine.failure),
    "speed": (140, speed.speed),
    "sanitizer": (100, correct.sanitizer),
    "profile": (90, speed.profile),
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=str(KIT / "run"), description=__doc__)
    add = parser.add_argument
    add("stages", nargs="*", metavar="STAGE", help=f"any of {', '.join(STAGES)}; the default is all")
    add("--out", type=Path, default=Path("gpu-kit-results"), help="the folder for the results")
    add(
        "--only",
        action="append",
        default=[],
        metavar="WORD",
        help="only the rows whose name holds this; may be repeated",
    )
    add("--small", action="store_true", help="tiny jobs, whose times mean nothing")
    add("--time-factor", type=float, default=1, help="multiplies each stage's limit")
    add(
        "--source",
        type=Path,
        help="where changed .cu files are sought; the default is the checkout around the kit, or else its source/",
    )
    add("--nvcc-flags", default="", help="compiles all kernels again with these, as in --nvcc-flags=-maxrregcount=96")
    asked = parser.parse_args()
    if unknown := set(asked.stages) - set(STAGES):
        parser.error(f"there is no stage '{unknown.pop()}'; choose from {', '.join(STAGES)}")
    if asked.source and not (asked.source / "compute/device").is_dir():
        parser.error(f"{asked.source} is not the top of Skybeam's sources")
    return asked


def unpack(tree: Path) -> None:
    for archive in sorted(KIT.glob("*.tar.*")):
        with tarfile.open(archive) as packed:
            packed.extraction_filter = getattr(tarfile, "data_filter", None)
            packed.extractall(tree)


def environment_for(tree: Path) -> dict[str, str]:
    """cuFFT may lie beside nvcc or among Python's packages, and not on the library path."""
    nvcc = find_tool("nvcc")
    folders = [Path(nvcc).resolve().parent.parent / "lib64"] if nvcc else []
    folders += [file.parent for file in Path(sysconfig.get_path("purelib")).glob("nvidia/*/lib/libcufft.so.*")]
    settings = dict(os.environ)
    settings["LD_LIBRARY_PATH"] = ":".join(filter(None, [settings.get("LD_LIBRARY_PATH"), *map(str, folders)]))
    settings["XDG_CACHE_HOME"] = str(tree / "cache")
    for wheel in (tree / "peers").glob(f"cp{sys.version_info.major}{sys.version_info.minor}"):
        settings["PYTHONPATH"] = f"{settings.get('PYTHONPATH', KIT)}:{wheel}"
        settings |= {"SKYBEAM_DUCC_PYTHON": sys.executable, "SKYBEAM_DUCC_SCRIPT": str(tree / "peers/ducc_peer.py")}
    return settings


def rebuild(session: Session, asked: argparse.Namespace) -> tuple[str, Json]:
    """Brings the kernels in line with the sources, the flags and the card."""
    folder = session.tree / "objects"
    if not folder.is_dir():
        return "they run on the host harness", {}
    kernels = Kernels.read(folder)
    checkout = KIT.parent.parent
    source = (asked.source or (checkout if (checkout / "compute/device").is_dir() else KIT / "source")).resolve()
    shared_headers = sorted(name for name in kernels.changed_files(source) if name.endswith(".h"))
    if asked.nvcc_flags:
        kernels.flags += shlex.split(asked.nvcc_flags)
        kernels.inputs.clear()
    if session.card and not kernels.runs_on(session.card["generation"]):
        kernels.architectures = [f"{session.card['generation']}-real"]
        kernels.inputs.clear()
    if not kernels.stale(source):
        return f"as carried, for {', '.join(kernels.architectures)}", {}
    nvcc = os.environ.get("CUDACXX") or find_tool("nvcc")
    if not nvcc:
        raise Failure("they do not fit the sources, the flags or the card, and there is no nvcc; make the kit again")
    start = time.monotonic()
    try:
        compiled = kernels.build(source, folder, session.tree / "lib" / LIBRARY, [nvcc], len(os.sched_getaffinity(0)))
    except BuildError as error:
        print(error, flush=True)
        (session.logs / "nvcc.log").write_text(str(error))
        raise Failure("nvcc failed; see nvcc.log") from None
    text = f"compiled {', '.join(compiled)} and linked in {time.monotonic() - start:.0f} s"
    if shared_headers:
        text += (
            f"; the host code still has the old {', '.join(shared_headers)}, so make the kit again if a type changed"
        )
    return text, {"compiled": compiled}


def prepare(session: Session, asked: argparse.Namespace) -> int:
    """Returns 0 if the stages can run, and otherwise the exit status."""
    answer: Json = {}

    def find_card() -> tuple[str, Json]:
        session.deadline = time.monotonic() + 60
        answer.clear()
        answer.update(session.call([session.program("probe"), "facts"], {"LD_BIND_NOW": "1"}).json())
        session.card = {} if "no_gpu" in answer else dict(answer)
        return "they start", {}

    def build_and_load() -> tuple[str, Json]:
        text, numbers = rebuild(session, asked)
        if numbers:
            find_card()
        return text, numbers

    session.stage, session.deadline = "build", time.monotonic() + 1
    for name, action in (("programs", find_card), ("kernels", build_and_load)):
        session.step(name, action, always=True)
        if session.rows[-1].verdict != "ok":
            return 1
    if not session.card:
        session.note("card", "skipped", f"no stage can run, because {answer['no_gpu']}")
        return 3
    return 0


def table_of(rows: list[Row]) -> str:
    lines = [("stage", "row", "verdict", "result"), *((row.stage, row.name, row.verdict, row.text) for row in rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(3)]
    text = ["  ".join([*map(str.ljust, line, widths), line[3]]) for line in lines]
    counts = Counter(row.verdict for row in rows)
    return "\n".join([*text, f"{counts['ok']} ok, {counts['FAILED']} failed, {counts['skipped']} skipped", ""])


def main() -> int:
    asked = parse_arguments()
    out = asked.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="skybeam-gpu-kit-") as scratch:
        tree, logs = Path(scratch, "tree"), Path(scratch, "gpu-kit")
        logs.mkdir()
        unpack(tree)
        session = Session(tree, logs, out / "results.json", asked.small, asked.only, environment_for(tree))
        try:
            status = prepare(session, asked)
            for name, (seconds, stage) in STAGES.items():
                if status == 0 and name in (asked.stages or STAGES):
                    session.stage, session.deadline = name, time.monotonic() + seconds * asked.time_factor
                    stage(session)
        except KeyboardInterrupt:
            status = 130
        (out / "table.txt").write_text(table_of(session.rows), encoding="utf-8")
        with tarfile.open(out / "gpu-kit.tar.gz", "w:gz") as archive:
            for file in filter(Path.is_file, [out / "table.txt", session.results, *sorted(logs.iterdir())]):
                archive.add(file, f"gpu-kit/{file.name}")
    print(f"\n{table_of(session.rows)}The table, the numbers and the logs are in {out / 'gpu-kit.tar.gz'}")
    return status or int(any(row.verdict == "FAILED" for row in session.rows))


if __name__ == "__main__":
    sys.exit(main())
