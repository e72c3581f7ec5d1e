"""Runs a job, and holds its result."""

import json
import numbers
import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict, Unpack

import numpy
from numpy.typing import NDArray

from . import _core
from ._errors import JobWarning

Path = str | os.PathLike[str]
Value = bool | int | float | Path
Settings = Mapping[str, Value]


class Options(TypedDict, total=False):
    """The keywords that every job takes."""

    out: Path | None
    sweep: Mapping[str, Iterable[Value]]
    threads: int
    device: Literal["auto", "cpu", "cuda"]
    progress: Callable[[float], object] | None


OPTIONS_HELP = """\
settings
    Any parameters by their names in a project, such as {"element2.pitch_urad": 1}. They win over keywords.
out
    The file or folder to write. Without it nothing is written.
sweep
    Parameters by name, each with its values. The job runs for each combination, and reports them under "points".
threads
    At most so many; 0 means all.
device
    "auto", "cpu" or "cuda".
progress
    Is called on this thread with a fraction from 0 to 1. If it raises, the job stops, as it does on Ctrl-C.
"""


class Result(dict[str, Any]):
    """What the command prints under --json, with the job's NumPy arrays in `arrays`.

    Both read as attributes too; where they share a name, the attribute is the array.
    """

    def __init__(self, report: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> None:
        super().__init__(report)
        self.arrays = dict(arrays)

    def __getattr__(self, name: str) -> Any:
        for where in (vars(self).get("arrays", {}), self):
            if name in where:
                return where[name]
        raise AttributeError(f"the result has no '{name}'; it has {', '.join([*vars(self).get('arrays', ()), *self])}")


def as_text(name: str, value: object) -> str:
    """A value as a flag would give it."""
    if isinstance(value, bool | numpy.bool_):
        return "true" if value else "false"
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, numbers.Real):
        return repr(float(value))
    if isinstance(value, str | bytes | os.PathLike):
        return os.fsdecode(value)
    raise TypeError(f"{name} takes a number, a truth value, a text or a path, not {type(value).__name__}")


def carry_out(job: _core.Job, settings: Settings | None, options: Options) -> Result:
    """Warnings point at the caller's caller, which is the user's line."""
    if unknown := options.keys() - Options.__optional_keys__:
        raise TypeError(f"there is no keyword '{min(unknown)}'; parameters go into settings")
    values = dict(settings or {})
    if (out := options.get("out")) is not None:
        values["output.path"] = out
    for name, value in values.items():
        job.set(name, os.fsencode(as_text(name, value)))
    for name, swept in options.get("sweep", {}).items():
        if isinstance(swept, str):
            raise TypeError(f"the sweep of {name} takes a list of values, not a text")
        job.sweep(name, [as_text(name, value) for value in swept])
    job.use(options.get("device", "auto"), options.get("threads", 0))
    report, arrays, messages = job.run(options.get("progress"))
    for message in messages:
        warnings.warn(message, JobWarning, stacklevel=3)
    return Result(json.loads(report), arrays)


def run_job(workspace: str, job: str, settings: Settings | None = None, **options: Unpack[Options]) -> Result:
    """Runs a workspace's command, or its first for "", with parameters by their names in a project."""
    return carry_out(_core.Job(workspace, job), settings, options)


def run_project(project: Path, settings: Settings | None = None, **options: Unpack[Options]) -> Result:
    """Carries out a .skybeam file."""
    return carry_out(_core.Job.from_project(project), settings, options)


def run_example(name: str, settings: Settings | None = None, **options: Unpack[Options]) -> Result:
    """Carries out a built-in example."""
    return carry_out(_core.Job.from_example(name), settings, options)
