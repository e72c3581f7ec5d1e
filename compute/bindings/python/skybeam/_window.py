"""Has the window's program draw figures and reports, which needs no display."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence

from . import _core
from ._errors import Error, InputError

BAD_INPUT = 2


def draw(job: _core.Job, name: str, options: Sequence[str]) -> None:
    """Opens the job as a project of this name, and runs it with these options of `skybeam gui`."""
    program = shutil.which("skybeam-gui")
    if program is None:
        raise Error("figures and reports are drawn by the program skybeam-gui; install it, and put it on the PATH")
    with tempfile.TemporaryDirectory() as folder:
        project = os.path.join(folder, f"{name}.skybeam")
        job.save(project)
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        done = subprocess.run([program, project, "--json", *options], capture_output=True, check=False, env=environment)
    if done.returncode != 0:
        message = (
            json.loads(done.stdout)["error"] if done.stdout else f"skybeam-gui ended with status {done.returncode}"
        )
        raise (InputError if done.returncode == BAD_INPUT else Error)(message)
