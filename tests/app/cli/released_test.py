"""Version 0.2.0 (commit da4b104) saved the files in released/, and reports.json has what it computed from them."""

import json
import shutil
from pathlib import Path

import pytest

SAVED = Path(__file__).with_name("released")
REPORTS = json.loads((SAVED / "reports.json").read_text())
# Where a wrong result has been corrected since, the changelog's step brings the earlier one back.
UPGRADE_STEPS = {
    "beamline-grating.skybeam": "--set tracing.shadow3_compatible=true",
    "stars.png": "--set sky.faintest_mag=8",
}


@pytest.mark.parametrize("name", REPORTS)
def test_a_released_project_gives_its_numbers_again(name, command, tmp_path):
    shutil.copytree(SAVED, tmp_path, dirs_exist_ok=True)
    report = command(f"run {name} {UPGRADE_STEPS.get(name, '')}")
    assert (report["status"], report.get("error")) == (0, None)
    for path, expected in REPORTS[name].items():
        found = report
        for step in path.split("."):
            found = found[int(step) if step.isdigit() else step]
        assert found == pytest.approx(expected, rel=1e-5), path
