"""What the tests of the radio commands share."""

import json
from pathlib import Path

import numpy
import pytest


@pytest.fixture
def radio(command):
    """Runs a radio command that must succeed."""

    def run(line):
        report = command(f"radio {line}")
        assert report["status"] == 0, report
        return report

    return run


@pytest.fixture
def refusal(command):
    """Runs a radio command that must be refused, and returns all that it reports."""

    def run(line):
        report = command(f"radio {line}")
        assert report["status"] == 2, report
        return json.dumps(report, ensure_ascii=False)

    return run


@pytest.fixture
def large_source(radio):
    """Observes 40 knots of 12 Jy in all in 600 samples. Gives each pixel's distance from their middle, in mas."""

    def observe(errors=""):
        random = numpy.random.default_rng(3)
        east, north = random.uniform(-0.7, 0.7, 39), random.uniform(-2.4, -0.3, 39)
        knots = zip(numpy.hypot(east, north), numpy.degrees(numpy.arctan2(east, north)), strict=True)
        Path("sky.mod").write_text("2.25 0 0 0.1\n" + "".join(f"0.25 {r} {theta} 0.2\n" for r, theta in knots))
        array = "--design vlba --frequency-mhz 43000 --times 14 --duration-h 1.5"
        radio(f"simulate {array} --sky-file sky.mod --noise-jy 0.04 {errors} --out data.uvfits")
        y, x = (numpy.indices((256, 256)) - 128) * 0.06
        return numpy.hypot(x, y + 1.2)

    return observe


@pytest.fixture
def case(made):
    """Gives the folder of a case, and what the established programs found."""

    def find(name):
        folder = made / "radio/fitting" / name
        return folder, json.loads((folder / "expected.json").read_text())

    return find
