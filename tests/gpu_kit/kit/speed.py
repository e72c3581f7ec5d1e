"""The stages that time the GPU. Every figure is set beside all of this machine's cores, in the same run."""

import csv
import functools
import json
import shlex
import sys
from collections.abc import Callable

from .jobs import BY_NAME, sets
from .kernels import find_tool
from .session import Failure, Json, Session, Skip, Words

BENCHMARKS = [
    ("beamline", "trace"),
    ("beamline", "fresnel_direct"),
    ("stars", "million_stars"),
    ("asteroid", "evaluate"),
    ("asteroid", "vertex_large"),
    ("radio", "meerkat_4m"),
    ("beamline", "fresnel_fast"),
    ("radio", "meerkat_4m_predict"),
    ("radio", "skalow_31m"),
]

# A kernel's name, and the job that gives it the most to do.
KERNELS = [
    ("tallyKernel", "trace"),
    ("tileKernel", "fresnel_by_pixel"),
    ("spreadKernel", "radio_wstacking"),
    ("Interpolator", "radio_clean"),
    ("rasteriseKernel", "asteroid"),
    ("echoKernel", "asteroid"),
    ("cellKernel", "stars"),
    ("PixelReader", "stars_noise"),
]
DURATION = "gpu__time_duration.sum"
METRICS = {
    "launch__grid_size": "blocks",
    "launch__registers_per_thread": "registers",
    "sm__throughput.avg.pct_of_peak_sustained_elapsed": "% of arithmetic",
    "gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed": "% of memory",
    "sm__warps_active.avg.pct_of_peak_sustained_active": "% occupied",
    "smsp__inst_executed.sum": "warp instructions",
    "smsp__inst_executed_pipe_fp64.sum": "of them FP64",
}


def _sizes(
    session: Session, name: str, key: str, sizes: list[int], unit: str, work: Callable[[Json], float]
) -> tuple[str, Json]:
    """Whole commands. The rate comes from the two largest, and so leaves out the start of the program and of CUDA."""
    base = BY_NAME[name].at_size(session.small)
    rows: list[Json] = []
    for size in sizes:
        words = [*base, *shlex.split(sets(f"{key}={size}"))]
        (report, gpu), (_, cpu) = session.job(words, "cuda"), session.job(words, "cpu")
        rows.append({"work": work(report), "cuda_s": gpu, "cpu_s": cpu})
    times = ", ".join(f"{row['work']:.2g} {unit} {row['cuda_s']:.2f} s against {row['cpu_s']:.2f}" for row in rows)
    more = {key: rows[-1][key] - rows[-2][key] for key in rows[0]}
    if min(more["cuda_s"], more["cpu_s"]) < 0.1:
        return f"{times}; too short for a rate", {"sizes": rows}
    rate, ratio = more["work"] / more["cuda_s"], more["cpu_s"] / more["cuda_s"]
    return f"{rate:.2g} {unit}/s, {ratio:.2g} x the CPU; {times}", {"sizes": rows, "rate": rate, "ratio": ratio}


def _benchmark(session: Session, group: str, name: str) -> tuple[str, Json]:
    if name == "skalow_31m" and not (session.tree / "reference/radio/data").is_dir():
        raise Skip("the kit was made without the reference files")
    rows = {}
    for device in ("cuda", "cpu"):
        done = session.call([session.program(f"bench_{group}"), name, "--device", device, "--threads", "0"])
        if done.status != 0 or not done.output:
            raise Failure(done.last_words())
        rows[device] = json.loads(done.output.splitlines()[0])
    gpu, cpu = rows["cuda"]["seconds"], rows["cpu"]["seconds"]
    errors = f"; errors {rows['cuda']['error']:.1e} and {rows['cpu']['error']:.1e}" if "error" in rows["cpu"] else ""
    if not rows["cuda"].get("error", 0) <= max(1e-4, 10 * rows["cpu"].get("error", 0)):
        raise Failure(f"the GPU's result is wrong{errors}")
    peer = f"; {rows['cpu']['peer']} {rows['cpu']['peer_seconds']:.3g} s" if group == "radio" else ""
    return f"{cpu / gpu:.2g} x the CPU; {gpu:.3g} s against {cpu:.3g}{errors}{peer}", rows


def _peer(session: Session, name: str) -> tuple[str, Json]:
    answer = session.call([sys.executable, "-B", "-m", "kit.gpu_peers", name]).json()
    if "unavailable" in answer:
        raise Skip(answer["unavailable"])
    return f"{answer['seconds']:.3g} s for {answer['work']}", answer


def speed(session: Session) -> None:
    def pairs(report: Json) -> float:
        return float(report["good_rays"] * report["x"]["pixels"] * report["z"]["pixels"])

    def scaled(*sizes: float) -> list[int]:
        return [200, 400, 800] if session.small else [int(size) for size in sizes]

    rays, waves = scaled(1e6, 1e8, 1e9), scaled(2e4, 2e5, 2e6)
    session.step("trace_sizes", lambda: _sizes(session, "trace", "source.rays", rays, "rays", lambda r: r["rays"]))
    session.step(
        "fresnel_sizes", lambda: _sizes(session, "fresnel_by_pixel", "diffraction.rays", waves, "pairs", pairs)
    )
    if not session.small:
        poles = functools.partial(_sizes, session, "asteroid_poles", "scan.poles", [4, 16, 64], "poles")
        session.step("poles_sizes", lambda: poles(lambda report: len(report["poles"])))
    for group, name in [("stars", "noisy_frame")] if session.small else BENCHMARKS:
        session.step(f"bench_{name}", functools.partial(_benchmark, session, group, name))
    for name in ("cupy_fft", "torch_scatter"):
        session.step(name, functools.partial(_peer, session, name))


def _launches(session: Session, kernel: str, options: Words, words: Words) -> list[dict[str, str]]:
    """Ncu's table, with a row for each launch."""
    ncu = find_tool("ncu")
    if not ncu:
        raise Skip("ncu is not installed")
    log = session.logs / f"{kernel}.csv"
    selection = ["--kernel-name-base", "demangled", "--kernel-name", f"regex:{kernel}"]
    table = ["--csv", "--page", "raw", "--print-units", "base", "--log-file", str(log)]
    done = session.call([ncu, "--clock-control", "none", *selection, *table, *options, *words])
    lines = log.read_text().splitlines() if log.is_file() else []
    rows = [row for row in csv.DictReader(line for line in lines if line.startswith('"')) if row["ID"]]
    if rows:
        return rows
    text = "\n".join([*lines, done.output, done.errors])
    if "ERR_NVGPUCTRPERM" in text or "Failed to initialize the profiler" in text:
        raise Skip("ncu may not read this machine's counters")
    raise Failure(f"ncu saw no launch; see {log.name} ({done.last_words()})")


def _profile(session: Session, kernel: str, job: str) -> tuple[str, Json]:
    def number(row: dict[str, str], metric: str) -> float:
        return float(row[metric].replace(",", ""))

    words = session.command(BY_NAME[job].at_size(session.small), "cuda")
    # The first launches are those of the tiny checks, so a cheap pass looks for the longest.
    timed = _launches(session, kernel, ["--metrics", DURATION, "--launch-count", "400"], words)
    longest = max(range(len(timed)), key=lambda i: number(timed[i], DURATION))
    # A tracer's launches grow by the clock, and so may be fewer the next time.
    first = max(0, longest - 2)
    options = ["--launch-skip", str(first), "--launch-count", str(longest - first + 1)]
    options += ["--set", "basic", "--metrics", ",".join([DURATION, *METRICS])]
    row = max(_launches(session, kernel, options, words), key=lambda each: number(each, DURATION))
    numbers = {"ms": number(row, DURATION) / 1e6}
    numbers |= {label: number(row, metric) for metric, label in METRICS.items() if row.get(metric, "n/a") != "n/a"}
    return ", ".join(f"{value:.3g} {label}" for label, value in numbers.items()), numbers


def profile(session: Session) -> None:
    for kernel, job in KERNELS:
        session.step(kernel, functools.partial(_profile, session, kernel, job))
