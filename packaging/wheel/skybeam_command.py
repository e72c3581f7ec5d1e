"""The wheel's `skybeam` command. It lies beside the package, so that starting it does not import NumPy."""

import os
import signal
import sys
from pathlib import Path


def main() -> None:
    """Puts the real program in this process's place."""
    if sys.argv[1:2] == ["gui"]:
        sys.exit("skybeam: the wheel has no window; install the conda package or the archive for it")
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, which the program would inherit.
    program = str(Path(__file__).with_name("skybeam") / "bin/skybeam")
    os.execv(program, [program, *sys.argv[1:]])
