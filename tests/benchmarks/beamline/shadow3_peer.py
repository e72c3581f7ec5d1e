"""Times SHADOW3 on the system in the folder SKYBEAM_CASE, in memory, and prints its seconds for each ray."""

import importlib
import os
import time
from pathlib import Path
from typing import Any

RAYS = 200_000
NO_FILES = 3


def seconds_per_ray(shadow: Any) -> float:
    """One run from the source to the last image plane."""
    source = shadow.Source()
    source.load("start.00")
    source.NPOINT = RAYS
    elements = []
    for name in Path("systemfile.dat").read_text().split():
        elements.append(shadow.OE())
        elements[-1].load(name)
        elements[-1].FWRITE = NO_FILES
    beam = shadow.Beam()
    start = time.perf_counter()
    beam.genSource(source)
    for number, element in enumerate(elements, 1):
        beam.traceOE(element, number)
    return (time.perf_counter() - start) / RAYS


def main() -> None:
    """SHADOW3 talks on standard output, so the answer is marked."""
    os.chdir(os.environ["SKYBEAM_CASE"])
    shadow = importlib.import_module("Shadow")
    print(f"\nseconds_per_ray {min(seconds_per_ray(shadow) for _ in range(3))}", flush=True)


if __name__ == "__main__":
    main()
