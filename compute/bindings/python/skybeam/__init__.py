"""Asteroid shapes, X-ray beamlines, radio images and star fields.

Each workspace is a module, each of its commands a function, and each flag a keyword:

    result = skybeam.radio.image("m87.uvfits", size=256, cell_arcsec=0.0002)
    result["usable_visibilities"], result.dirty.max()

`skybeam.open` and `skybeam.example` give a document that keeps its parameters and what it has read.
`skybeam.shadow` stands in for SHADOW3's package, and `skybeam.lesson` packs lessons and counts their answers.
"""

import sys

from . import _commands, _core, lesson
from ._document import Document, example, open
from ._errors import Error, InputError, JobWarning
from ._jobs import run_example, run_job, run_project
from ._result import Result

__all__ = [
    "Document",
    "Error",
    "InputError",
    "JobWarning",
    "Result",
    "example",
    "lesson",
    "open",
    "run_example",
    "run_job",
    "run_project",
]
__version__: str = _core.version()

for _module in _commands.workspace_modules():
    sys.modules[_module.__name__] = _module
    __all__ += [_module.__name__.removeprefix("skybeam.")]
    globals()[__all__[-1]] = _module
