"""Includes point one way, as the table of docs/architecture.md says."""

import graphlib
import re
from pathlib import PurePath

ENGINES = [f"compute/{name}" for name in ("asteroid", "beamline", "radio", "stars", "images")]
# Each folder, with those directly beneath it.
BENEATH = {
    "compute/core": [],
    "compute/io": ["compute/core"],
    "compute/numerics": ["compute/core"],
    "compute/device": ["compute/core"],
    "compute/fourier": ["compute/device"],
    "compute/measure": ["compute/device", "compute/numerics"],
    "compute/jobs": ["compute/device", "compute/io"],
    **{f"{engine}/model": ["compute/fourier", "compute/io", "compute/measure"] for engine in ENGINES},
    **{f"{engine}/{part}": [f"{engine}/model"] for engine in ENGINES for part in ("formats", "kernels")},
    **{f"{engine}/methods": [f"{engine}/formats", f"{engine}/kernels"] for engine in ENGINES},
    **{f"{engine}/jobs": [f"{engine}/methods", "compute/jobs"] for engine in ENGINES},
    "compute/lessons": ["compute/jobs"],
    "compute/bindings": ["compute/lessons", *(f"{engine}/jobs" for engine in ENGINES)],
    "widgets": ["compute/io"],
    "viewers": ["widgets", "compute/measure"],
    "app/cli": ["compute/lessons"],
    "app/gui": ["viewers", "compute/lessons", *(f"{engine}/jobs" for engine in ENGINES)],
}


def layer_of(path):
    return max((layer for layer in BENEATH if path.startswith(f"{layer}/")), key=len, default=None)


def reach(layer):
    return {layer}.union(*map(reach, BENEATH[layer]))


def includes(checkout):
    """Each source's path with that of each of the project's files that it includes."""
    sources = [
        path
        for top in ("compute", "widgets", "viewers", "app")
        for path in (checkout / top).rglob("*")
        if path.suffix in {".h", ".hpp", ".cpp", ".cu", ".cuh"}
    ]
    assert len(sources) > 500
    return [
        (source.relative_to(checkout).as_posix(), included)
        for source in sources
        for included in re.findall(r'^#\s*include "([^"]+/[^"]+)"', source.read_text(), re.MULTILINE)
    ]


def test_no_file_includes_a_layer_above_or_beside_its_own(checkout):
    wrong = [
        f"{name} includes {included}"
        for name, included in includes(checkout)
        if layer_of(name) is None or layer_of(included) not in reach(layer_of(name))
    ]
    assert wrong == []


def test_the_topics_among_an_engines_methods_form_no_circle(checkout):
    needs = {}
    for pair in includes(checkout):
        folder, other = (PurePath(path).parent for path in pair)
        if folder != other and folder.parent.name == other.parent.name == "methods":
            needs.setdefault(folder, set()).add(other)
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) > len(ENGINES)
