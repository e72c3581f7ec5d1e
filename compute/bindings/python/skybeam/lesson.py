"""A teacher's work that needs no window. Each function returns what `skybeam lesson … --json` prints."""

import json
import warnings
from typing import Any

from . import _core
from ._errors import JobWarning
from ._values import Path

__all__ = ["pack", "summary", "unpack"]


def _report_of(answer: _core.Answer) -> dict[str, Any]:
    for message in answer.warnings:
        warnings.warn(message, JobWarning, stacklevel=3)
    return {**json.loads(answer.report), "warnings": answer.warnings}


def pack(lesson: Path, *, out: Path, force: bool = False) -> dict[str, Any]:
    """Makes one .lessonpack file of a lesson and its data. An existing one is replaced only with `force`."""
    return _report_of(_core.pack_lesson(lesson, out, force))


def unpack(packed: Path, *, out: Path) -> dict[str, Any]:
    """Writes a pack's lesson and data into a new or empty folder."""
    return _report_of(_core.unpack_lesson(packed, out))


def summary(folder: Path, *, out: Path | None = None, force: bool = False) -> dict[str, Any]:
    """Counts a folder of answers by question. `out` is a CSV file with a row for each student."""
    return _report_of(_core.summarise_answers(folder, out, force))
