"""Times SHADOW3 on the system in the folder SKYBEAM_CASE, in memory, and prints its seconds for each ray or pair."""

import ctypes
import importlib
import os
import time
from pathlib import Path
from typing import Any

RAYS = 200_000
NO_FILES = 3
FRESNEL_RAYS = 2000
PIXELS = 64
FLAG = 9


def filled(target: Any, name: str) -> Any:
    """Sets the variables of a start.NN one by one, as OASYS does: the package's own OE.load aborts."""
    for line in Path(name).read_text().splitlines():
        key, value = (part.strip() for part in line.split("=", 1))
        key, _, entry = key.rstrip(")").partition("(")
        if not value:
            continue
        if entry:
            array = getattr(target, key).copy()
            array[int(entry) - 1] = value.encode() if key.startswith("FILE_") else float(value)
            setattr(target, key, array)
        else:
            setattr(target, key, value.encode() if key.startswith("FILE_") else type(getattr(target, key))(value))
    return target


def traced(shadow: Any, rays: int) -> tuple[Any, float]:
    """One run from the source to the last image plane, and its seconds."""
    source = filled(shadow.Source(), "start.00")
    source.NPOINT = rays
    elements = []
    for name in Path("systemfile.dat").read_text().split():
        elements.append(filled(shadow.OE(), name))
        elements[-1].FWRITE = NO_FILES
    beam = shadow.Beam()
    start = time.perf_counter()
    beam.genSource(source)
    for number, element in enumerate(elements, 1):
        beam.traceOE(element, number)
    return beam, time.perf_counter() - start


def seconds_per_ray(shadow: Any) -> float:
    """Of the source and the trace."""
    return traced(shadow, RAYS)[1] / RAYS


class Axis(ctypes.Structure):
    """One side of the detector, as the Fortran library takes it."""

    _fields_ = (("pixels", ctypes.c_int), ("first", ctypes.c_double), ("end", ctypes.c_double))


def seconds_per_pair(shadow: Any) -> float:
    """Of FFresnel2D, which the package holds but does not offer to Python. Only good rays count."""
    rays = traced(shadow, FRESNEL_RAYS)[0].rays.copy()
    library = ctypes.CDLL(shadow.ShadowLib.__file__)
    field = (ctypes.c_double * (6 * PIXELS * PIXELS))()
    axes = [ctypes.byref(Axis(PIXELS, -half_cm, half_cm)) for half_cm in (0.006, 0.0045)]
    start = time.perf_counter()
    library.CShadowFFresnel2D(ctypes.c_void_p(rays.ctypes.data), len(rays), ctypes.c_double(500), field, *axes)
    seconds = time.perf_counter() - start
    if not any(field):
        raise RuntimeError("FFresnel2D left its image empty")
    return seconds / (int((rays[:, FLAG] > 0).sum()) * PIXELS * PIXELS)


def main() -> None:
    """SHADOW3 talks on standard output, so the answer is marked."""
    os.chdir(os.environ["SKYBEAM_CASE"])
    shadow = importlib.import_module("Shadow")
    work = seconds_per_pair if os.environ["SKYBEAM_WORK"] == "fresnel" else seconds_per_ray
    print(f"\nseconds_each {min(work(shadow) for _ in range(3))}", flush=True)


if __name__ == "__main__":
    main()
