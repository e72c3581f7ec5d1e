"""The stages that ask whether the GPU's numbers are right."""

import array
import functools
import math
import operator
import re
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from .jobs import BY_NAME, JOBS, Job
from .kernels import find_tool
from .session import Failure, Json, Session, Skip, Words

Numbers = Sequence[float]
RUNS = 3  # On the GPU. An error that moves between runs by more than rounding is a race.


def read_fits(path: Path) -> Numbers:
    """The first image's pixels, in the order of the file."""
    content = path.read_bytes()
    end = next(at for at in range(0, len(content), 80) if content[at : at + 8] == b"END     ")
    cards = {content[at : at + 8].strip().decode(): content[at + 10 : at + 30] for at in range(0, end, 80)}
    pixels = array.array({16: "h", 32: "i", -32: "f", -64: "d"}[int(cards["BITPIX"])])
    count = math.prod(int(cards[f"NAXIS{axis + 1}"]) for axis in range(int(cards["NAXIS"])))
    start = (end // 2880 + 1) * 2880
    pixels.frombytes(content[start : start + count * pixels.itemsize])
    if sys.byteorder == "little":
        pixels.byteswap()
    zero = float(cards.get("BZERO", 0))
    return array.array("d", map(zero.__add__, pixels)) if zero else pixels


def image_error(expected: Numbers, actual: Numbers, tipped: float = 0) -> float:
    """The largest difference over the peak, after leaving out that share of the pixels."""
    peak = max(map(abs, expected), default=0)
    if len(expected) != len(actual) or not peak > 0 or not math.isfinite(sum(actual) + sum(expected)):
        return math.inf  # Zeros prove nothing.
    differences = map(abs, map(operator.sub, expected, actual))
    if not tipped:
        return float(max(differences)) / peak
    largest = sorted(filter(None, differences), reverse=True)
    spared = int(tipped * len(expected))
    return float(largest[spared]) / peak if spared < len(largest) else 0


def _error(job: Job, expected: Numbers, actual: Numbers) -> float:
    if not job.numbers:
        return image_error(expected, actual, job.tipped)
    return max(image_error([one], [other]) for one, other in zip(expected, actual, strict=True))


def _at(report: Json, place: str) -> float:
    found: Any = report
    for key in place.split("."):
        found = found[int(key) if key.isdigit() else key]
    return float(found)


def _result(session: Session, job: Job, device: str) -> Numbers:
    words = job.at_size(session.small)
    if job.numbers:
        report, _ = session.job(words, device)
        return [_at(report, place) for place in job.numbers]
    with tempfile.TemporaryDirectory(dir=session.tree) as folder:
        session.job([*words, "--out", f"{folder}/image.fits"], device)
        return read_fits(Path(folder, "image.fits"))


def _compare(session: Session, job: Job) -> tuple[str, Json]:
    # Most of a short run is CUDA's start, so they all run at once. Sharing the card also shakes up the order of blocks.
    with ThreadPoolExecutor(1 + RUNS) as pool:
        expected, *runs = pool.map(lambda device: _result(session, job, device), ["cpu"] + RUNS * ["cuda"])
    moved = [run for run in runs[1:] if run != runs[0]]
    error = max(_error(job, expected, run) for run in [runs[0], *moved])
    spread = max((_error(job, runs[0], run) for run in moved), default=0)
    text = f"differs from the CPU by {error:.1e}, where {job.tolerance:.0e} is allowed; between runs by {spread:.1e}"
    if not error <= job.tolerance:
        raise Failure(text)
    return text, {"error": error, "tolerance": job.tolerance, "spread": spread}


def _checks(session: Session) -> tuple[str, Json]:
    report = session.call([session.program("skybeam"), "devices", "--check", "--json"]).json()
    checks = [check for device in report["devices"] for check in device.get("checks", [])]
    if failures := [check["failure"] for check in checks if not check["passed"]]:
        raise Failure(f"{len(failures)} of {len(checks)} failed, the first because {failures[0]}")
    return f"all {len(checks)} pass", {"checks": checks}


def _large_buffer(session: Session) -> tuple[str, Json]:
    size = 1e6 if session.small else 4.5e9
    if session.card["free_bytes"] < 1.1 * size:
        raise Skip("the card has too little memory")
    if wrong := session.probe("buffer", size)["wrong_words"]:
        raise Failure(f"{wrong} words at the end of {size / 1e9:g} GB are wrong")
    return f"the end of {size / 1e9:g} GB holds what a kernel wrote", {}


def correct(session: Session) -> None:
    session.step("checks", lambda: _checks(session))
    session.step("large_buffer", lambda: _large_buffer(session))
    for job in JOBS:
        session.step(job.name, functools.partial(_compare, session, job))


def _sanitize(session: Session, tool: str, words: Words) -> tuple[str, Json]:
    program = find_tool("compute-sanitizer")
    if not program:
        raise Skip("compute-sanitizer is not installed")
    # Refusals that Skybeam expects and handles, such as that of a full memory, are no finding.
    options = ["--track-stream-ordered-races", "all", "--report-api-errors", "no"] if tool == "memcheck" else []
    done = session.call([program, "--tool", tool, "--error-exitcode", "9", *options, *words])
    text = done.output + done.errors
    if "Device not supported" in text:
        raise Skip("compute-sanitizer does not support this machine")
    summary = re.search(r"^=+ (\w+ SUMMARY: .*)", text, re.MULTILINE)
    if done.status != 0 or not summary or '"device": "cpu"' in text:
        raise Failure(f"{summary[1] if summary else done.last_words()}; see sanitizer.log")
    return summary[1], {"seconds": done.seconds}


def sanitizer(session: Session) -> None:
    """Racecheck sees only shared memory. The harness finds the races in device memory."""
    checks = [session.program("skybeam"), "devices", "--check"]
    for tool in ("memcheck", "initcheck", "racecheck", "synccheck"):
        session.step(tool, functools.partial(_sanitize, session, tool, checks))
    for name in ("trace_monochromator", "fresnel_line", "radio_clean", "asteroid", "stars_trails"):
        words = session.command(BY_NAME[name].at_size(session.small or name.startswith("trace")), "cuda")
        session.step(f"memcheck_{name}", functools.partial(_sanitize, session, "memcheck", words))
