"""The stages about the machine: what it is, whether it shares pictures with OpenGL, and how jobs fail on it."""

import os
import select
import shlex
import signal
import time

from .jobs import BY_NAME, sets
from .session import Failure, Json, Session, Skip

# The carried loader knows only the folder of the machine that built it. The last is that of NVIDIA's containers.
EGL_VENDORS = ":".join(f"{top}/glvnd/egl_vendor.d" for top in ("/etc", "/usr/share", "/usr/local/nvidia/share"))


def _release(number: int) -> str:
    return f"{number // 1000}.{number % 1000 // 10}"


def _card(session: Session) -> tuple[str, Json]:
    card = session.card
    return (
        f"{card['name']}, sm_{card['generation']}, {card['multiprocessors']} multiprocessors, "
        f"{card['free_bytes'] / 1e9:.3g} GB free; driver for CUDA {_release(card['driver_cuda'])}, kernels from "
        f"{_release(card['runtime_cuda'])}; beside {len(os.sched_getaffinity(0))} CPU threads"
    ), card


def _cufft(session: Session) -> tuple[str, Json]:
    if "no_cufft" in session.card:
        raise Failure(session.card["no_cufft"])
    return "it loads and plans", {}


def _cold_start(session: Session) -> tuple[str, Json]:
    words = BY_NAME["trace"].at_size(small=True)
    (_, gpu), (_, cpu) = session.job(words, "cuda"), session.job(words, "cpu")
    return f"a tiny trace takes {gpu:.2f} s with the GPU's start and checks, {cpu:.2f} s without", {
        "cuda_s": gpu,
        "cpu_s": cpu,
    }


def _rates(session: Session) -> tuple[str, Json]:
    rates = session.probe("rates", 1 << (10 if session.small else 25))
    return "a second: " + ", ".join(f"{rate:.2g} {what}" for what, rate in rates.items()), rates


def facts(session: Session) -> None:
    session.step("card", lambda: _card(session), always=True)
    session.step("cufft", lambda: _cufft(session))
    session.step("cold_start", lambda: _cold_start(session))
    session.step("rates", lambda: _rates(session))


def _textures(session: Session) -> tuple[str, Json]:
    command = [session.program("probe"), "interop", "64" if session.small else "2048"]
    answer = session.call(command, {"__EGL_VENDOR_LIBRARY_DIRS": EGL_VENDORS}).json()
    if "unavailable" in answer:
        raise Skip(answer["unavailable"])
    if wrong := [size for size in answer["sizes"] if not size["right"]]:
        raise Failure(f"a texture of {wrong[0]['width']} x {wrong[0]['height']} reads back wrong")
    times = (
        f"{size['width']} x {size['height']} in {size['interop_ms']:.2g} ms, through the host {size['host_ms']:.2g}"
        for size in answer["sizes"]
    )
    return f"{answer['renderer']} reads back right; {'; '.join(times)}", answer


def interop(session: Session) -> None:
    session.step("textures", lambda: _textures(session))


def _out_of_memory(session: Session) -> tuple[str, Json]:
    """Another process leaves room for a context and a small image, so that the large one stays quick on the CPU."""
    sizes, settings = (
        ("32,1024,32", ["array.antennas=5", "observing.times=4"]) if session.small else ("128,8192,128", [])
    )
    words = [
        "run",
        "projects/wide.skybeam",
        *shlex.split(sets("clean.clean=none", "imaging.cell_arcsec=0.5", *settings)),
    ]
    with session.started([session.program("probe"), "hold", "2e9"]) as holder:
        assert holder.stdout
        if (
            not select.select([holder.stdout], [], [], session.seconds_left())[0]
            or "held_bytes" not in holder.stdout.readline()
        ):
            raise Failure("the card's memory could not be filled")
        report = session.call(session.command([*words, "--sweep", f"imaging.size_px={sizes}"], "cuda")).json()
    devices = [point["device"] for point in report["points"]]
    text = f"images of {sizes} pixels ran on {', '.join(devices)}: {'; '.join(report['warnings'])}"
    if devices != ["cuda", "cpu", "cuda"]:
        raise Failure(text)
    return text, {}


def _stop(session: Session, job: str) -> tuple[str, Json]:
    words = [*BY_NAME[job].at_size(session.small), "--set", "source.rays=1e13"]
    with session.started(session.command(words, "cuda")) as child:
        time.sleep(min(3.0, session.seconds_left()))
        child.send_signal(signal.SIGINT)
        done = session.finish(child)
    if done.status != 130:
        raise Failure(done.last_words())
    return f"the program ends {done.seconds:.2f} s after Ctrl-C", {"seconds": done.seconds}


def _lost_gpu(session: Session) -> tuple[str, Json]:
    devices = session.probe("lose")["devices"]
    if devices != ["cuda", "cpu", "cpu"]:
        raise Failure(f"the job, its repetition and the next ran on {', '.join(devices)}")
    return "after a kernel aborts, its job is repeated on the CPU, and the next job stays there", {}


def failure(session: Session) -> None:
    session.step("out_of_memory", lambda: _out_of_memory(session))
    session.step("stop", lambda: _stop(session, "trace_acceptance"))
    session.step("lost_gpu", lambda: _lost_gpu(session))
