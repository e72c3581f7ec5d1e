"""Times SHADOW3 on the system in the folder SKYBEAM_CASE, in memory, and prints its seconds for each ray."""

import importlib
import os
import time
from pathlib import Path
from typing import Any

RAYS = 200_000
NO_FILES = 3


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


def seconds_per_ray(shadow: Any) -> float:
    """One run from the source to the last image plane."""
    source = filled(shadow.Source(), "start.00")
    source.NPOINT = RAYS
    elements = []
    for name in Path("systemfile.dat").read_text().split():
        elements.append(filled(shadow.OE(), name))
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
