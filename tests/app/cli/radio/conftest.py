"""What the tests of the radio commands share."""

import json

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
def case(made):
    """Gives the folder of a case, and what the established programs found."""

    def find(name):
        folder = made / "radio/fitting" / name
        return folder, json.loads((folder / "expected.json").read_text())

    return find
