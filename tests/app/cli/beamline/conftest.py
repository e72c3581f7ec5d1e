"""Beamlines that a test writes down as dictionaries."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def beamline(command):
    """Runs a command, which may have flags, on a source and its elements. It must succeed, unless `status` differs."""

    def run(line, source, *elements, status=0, **sections):
        sections |= {"source": source} | {f"element{n}": element for n, element in enumerate(elements, 1)}
        text = 'format = 3\nworkspace = "beamline"\n'
        for name, values in sections.items():
            text += f"[{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items())
        Path("line.skybeam").write_text(text)
        job, _, flags = line.partition(" ")
        report = command(f"beamline {job} line.skybeam {flags}")
        assert report["status"] == status, report
        return report

    return run


@pytest.fixture(scope="session")
def expected(made):
    return json.loads((made / "beamline/waves/expected.json").read_text())


@pytest.fixture(scope="session")
def within():
    """Turns one of the reference's checks into something to compare with."""
    return lambda check: pytest.approx(check["value"], rel=check.get("rel", 0), abs=check.get("abs", 0))


@pytest.fixture
def undulator():
    """Its first harmonic lies at 8043.96 eV, and the electron beam is the default one."""
    return dict(
        kind="undulator", ring_energy_gev=6, current_ma=200, k=1.5, period_mm=20, periods=100, energy_ev=8043.96
    )
