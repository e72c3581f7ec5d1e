"""What the tests in Python share. CTest gives them the build's folder in SKYBEAM_BUILD."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy
import pytest

CHECKOUT = Path(__file__).resolve().parent.parent


def pytest_sessionfinish(session, exitstatus):
    """CTest then lists a run that lacked something as skipped."""
    if exitstatus == 0 and session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped"):
        session.exitstatus = 77


@pytest.fixture(scope="session")
def needs():
    """Skips a test for want of something, or fails it where everything is required, as in CI."""

    def check(present, what):
        if not present:
            (pytest.fail if "SKYBEAM_REQUIRE_REFERENCE" in os.environ else pytest.skip)(f"this needs {what}")

    return check


@pytest.fixture(scope="session")
def checkout():
    return CHECKOUT


@pytest.fixture(scope="session")
def build():
    return Path(os.environ["SKYBEAM_BUILD"])


@pytest.fixture
def command(build, tmp_path, monkeypatch):
    """Runs a command line in an empty folder. Returns its report, with the exit status under "status"."""
    monkeypatch.chdir(tmp_path)

    def run(line, **environment):
        words = [build / "bin/skybeam", *shlex.split(line), "--json", "--device", "cpu"]
        done = subprocess.run(words, capture_output=True, check=False, env=os.environ | environment)
        return json.loads(done.stdout) | {"status": done.returncode}

    return run


@pytest.fixture(scope="session")
def made(build):
    """The folder of reference cases, for a test that reads only those of tests/cases."""
    return build / "reference"


@pytest.fixture(scope="session")
def reference(made, needs):
    """The same folder, for a test that reads other people's files."""
    needs((made / "radio/data").is_dir(), "the reference files; set SKYBEAM_REFERENCE_DIR")
    return made


@pytest.fixture
def kb_pair(made, tmp_path, monkeypatch):
    """Works in a folder with that case's system and none of its rays. Returns what SHADOW3 found."""
    case = made / "beamline/cases/kb_pair"
    for name in ("start.00", "start.01", "start.02", "start.03", "rh.dat"):
        shutil.copyfile(case / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)
    return json.loads((case / "expected.json").read_text())


@pytest.fixture(scope="session")
def read_rays():
    """Reads a ray file of 18 columns without the code under test: Fortran records after a header of 20 bytes."""
    return lambda path: numpy.fromfile(path, "i4,18f8,i4", offset=20)["f1"]


@pytest.fixture(scope="session")
def read_fits():
    """Reads a FITS file's first image without the code under test, and without scaling it."""

    def read(path):
        content = Path(path).read_bytes()
        end = next(at for at in range(0, len(content), 80) if content[at : at + 8] == b"END     ")
        cards = {content[at : at + 8].strip(): content[at + 10 : at + 30] for at in range(0, end, 80)}
        kind = {16: ">i2", -32: ">f4", -64: ">f8"}[int(cards[b"BITPIX"])]
        shape = int(cards[b"NAXIS2"]), int(cards[b"NAXIS1"])
        return numpy.frombuffer(content, kind, shape[0] * shape[1], (end // 2880 + 1) * 2880).reshape(shape)

    return read
