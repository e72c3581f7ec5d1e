"""A workspace's parameters, kept from one job to the next."""

import json
import os
from collections.abc import Iterator, MutableMapping, Sequence
from typing import Any, Unpack

from . import _core
from ._arrays import array_for, withdraw
from ._errors import InputError
from ._jobs import Options, carry_out, run_sequence, set_value
from ._result import Result
from ._values import Path, Settings, as_text
from ._window import draw


class Document(MutableMapping[str, Any]):
    """Parameters by their names in a project, as `document["spin.period_h"]`.

    It reads an input file again only when that has changed. Deleting a name goes back to the default, or to what the
    input files say.
    """

    def __init__(self, job: _core.Job) -> None:
        self._job = job
        self._checked: set[str] = set()
        self._numbers: dict[str, Any] = {}  # The last one that was set, which a loop reads back without a load.

    def __getitem__(self, name: str) -> Any:
        if name in self._numbers:
            return self._numbers[name]
        values = json.loads(self._job.values(name))
        if name not in values:
            raise InputError(f"there is no parameter '{name}'; did you mean '{next(iter(values))}'?")
        self._checked.add(name)
        return values[name]

    def __setitem__(self, name: str, value: Any) -> None:
        changed = self._job.copy()
        set_value(changed, name, value)
        if name not in self._checked and not name.startswith(("input.", "output.")):
            # A misspelt name is refused here, and leaves the document as it was. Values may clash until all are set.
            try:
                changed.values("")
            except InputError as error:
                if "there is no parameter" in str(error):
                    raise
            self._checked.add(name)
        self._job = changed
        self._numbers = {name: value} if type(value) is float else {}

    def __delitem__(self, name: str) -> None:
        if array_for(name):
            withdraw(self._job, name)
        self._job.unset(name)
        self._numbers = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self.as_dict())

    def __len__(self) -> int:
        return len(self.as_dict())

    def __contains__(self, name: object) -> bool:
        return name in self.as_dict()

    def as_dict(self) -> dict[str, Any]:
        """Every parameter's present value."""
        return dict(json.loads(self._job.values("")))

    def copy(self) -> "Document":
        """Another document with the same parameters. The two share what has been read."""
        return Document(self._job.copy())

    __copy__ = copy

    def run(self, job: str = "", settings: Settings | None = None, **options: Unpack[Options]) -> Result:
        """Runs one of the workspace's commands, or the project's own. `settings` hold for this run alone.

        Each run of a star document is the next step of a closed loop, and draws new noise.
        """
        once = self._job.copy()
        if job:
            once.choose(job)
        result = (run_sequence if job == "sequence" else carry_out)(once, settings, options)
        self._job.advance()
        return result

    def adopt(self, result: Result) -> None:
        """Goes on from the model of a fit, or from the best point of an optimisation."""
        self._job.adopt(result._answer)
        self._numbers = {}

    def save(self, project: Path) -> None:
        """Writes a .skybeam file, which the window and `skybeam run` open."""
        self._job.save(project)

    def report(self, file: Path, job: str = "", *, title: str = "", note: str = "") -> None:
        """Runs a job as the window does, and writes its report as PDF or HTML."""
        self._draw(job, [f"--report={os.fspath(file)}", f"--title={title}", f"--note={note}"])

    def figure(
        self, file: Path, views: str | Sequence[str], job: str = "", *, columns: int = 2, looks: Settings | None = None
    ) -> None:
        """Runs a job as the window does, and saves one of its views, or a list of them as one lettered figure.

        `looks` are the views' settings by their names in a project, such as {"restored.contours": True}.
        """
        options = [f"--view={name}={as_text(name, value)}" for name, value in (looks or {}).items()]
        if isinstance(views, str):
            options.append(f"--export={views}={os.fspath(file)}")
        else:
            options += [f"--compose={','.join(views)}={os.fspath(file)}", f"--columns={columns}"]
        self._draw(job, options)

    def _draw(self, job: str, options: Sequence[str]) -> None:
        once = self._job.copy()
        if job:
            once.choose(job)
        draw(once, job or "run", options)


def open(*files: Path) -> Document:
    """Opens a project, an output that holds its record, or data files as the window does."""
    return Document(_core.Job.from_files(files))


def example(name: str) -> Document:
    """Opens a built-in example."""
    return Document(_core.Job.from_example(name))
