"""Sources and elements, whose attributes are SHADOW3's variables."""

import copy
import difflib
import os
import re
import warnings
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy

from .. import _core
from .._errors import InputError, JobWarning
from .._jobs import Path

# Fortran's rule for the type of a name, and the flags.
WHOLE = re.compile("[FIKMN]|SCR_NUMBER|OE_NUMBER")
ENTRIES = 10


def kind_of(name: str) -> Any:
    """What converts a value for this variable."""
    return os.fsencode if name.startswith("FILE_") else int if WHOLE.match(name) else float


def array_of(name: str, values: Any) -> Any:
    """Ten entries, filled up with zeros."""
    kinds: dict[Any, Any] = {int: numpy.int32, float: numpy.float64, os.fsencode: "S1024"}
    array = numpy.zeros(ENTRIES, kinds[kind_of(name)])
    if len(values) > ENTRIES:
        raise InputError(f"{name} has {len(values)} entries; give at most {ENTRIES}")
    array[: len(values)] = [kind_of(name)(each) for each in values]
    return array


def values_of(variables: _core.Variables) -> dict[str, Any]:
    """As attributes, with RX_SLIT(1) to RX_SLIT(10) in one array."""
    values: dict[str, Any] = {}
    for full_name in variables.names():
        name, bracket, _ = full_name.partition("(")
        value = kind_of(name)(variables.text(full_name) if name.startswith("FILE_") else variables.number(full_name))
        values[name] = [*values.get(name, ()), value] if bracket else value
    return {name: array_of(name, value) if isinstance(value, list) else value for name, value in values.items()}


class Variables:
    """What a source and an element share."""

    _core_type: ClassVar[type[_core.Variables]]
    _defaults: ClassVar[dict[str, Any]]

    def __init__(self) -> None:
        vars(self).update(copy.deepcopy(self._defaults))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"Skybeam's {type(self).__name__} has no '{name}'; its manual lists what there is")

    def __setattr__(self, name: str, value: Any) -> None:
        defaults = self._defaults
        if name not in defaults:
            match = difflib.get_close_matches(name.upper(), defaults, 1, 0.8)
            if name.isupper() or name.upper() in defaults:
                hint = f"; did you mean {match[0]}?" if match else ""
                warnings.warn(f"SHADOW3 has no variable {name}, so it has no effect{hint}", JobWarning, stacklevel=2)
        elif isinstance(defaults[name], numpy.ndarray):
            value = array_of(name, value)
        elif kind_of(name) is int and float(value) != int(float(value)):
            raise InputError(f"{name} is {value}; it must be a whole number")
        else:
            value = kind_of(name)(value)
        vars(self)[name] = value

    def load(self, path: Path) -> None:
        """Reads a start.NN file."""
        variables = self._core_type()
        variables.load(path)
        vars(self).update(values_of(variables))

    def write(self, path: Path) -> None:
        """Writes a start.NN file."""
        self._to_core(self.to_dictionary()).write(path)

    def to_dictionary(self) -> dict[str, Any]:
        """A copy of all variables."""
        return {name: copy.copy(vars(self)[name]) for name in self._defaults}

    def duplicate(self) -> Self:
        """An independent copy."""
        return copy.deepcopy(self)

    def _to_core(self, values: dict[str, Any]) -> _core.Variables:
        variables = self._core_type()
        for name, default in self._defaults.items():
            entries = [(name, values[name], default)]
            if isinstance(default, numpy.ndarray):
                entries = [(f"{name}({i + 1})", values[name][i], default[i]) for i in range(ENTRIES)]
            for full_name, value, usual in entries:
                if value != usual and isinstance(value, bytes):
                    variables.set_text(full_name, os.fsdecode(value))
                elif value != usual:
                    variables.set_number(full_name, float(value))
        return variables


class Source(Variables):
    """The variables of start.00."""

    _core_type = _core.Source
    _defaults = values_of(_core.Source())


class OE(Variables):
    """The variables of an optical element's start.NN.

    Tracing leaves those of end.NN in it, with angles in radians, as SHADOW3 does. It can be traced again all the same.
    """

    _core_type = _core.OE
    _defaults = values_of(_core.OE())
    _traced: tuple[dict[str, Any], dict[str, Any]] | None = None
    _files_asked_for = False

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name == "FWRITE":
            self._files_asked_for = True
        if self._traced and name in self._traced[1]:
            self._traced[1].pop(name)

    def load(self, path: Path) -> None:
        """Reads a start.NN file."""
        super().load(path)
        self._traced = None

    def _as_given(self) -> dict[str, Any]:
        """The variables without what tracing has done to them."""
        values = self.to_dictionary()
        before, after = self._traced or ({}, {})
        return values | {name: before[name] for name in after if numpy.array_equal(values[name], after[name])}

    def _take_end_values(self, given: dict[str, Any], end: _core.Variables) -> None:
        after = {name: value for name, value in values_of(end).items() if not name.startswith("FILE_")}
        vars(self).update(copy.deepcopy(after))
        self._traced = given, after


@dataclass
class IdealLensOE:
    """A thin lens without loss. A focal length of None or 0 does not focus."""

    focal_x: float | None = None
    focal_z: float | None = None
    T_SOURCE: float = 0
    T_IMAGE: float = 0
    idummy: int = 0
    user_units_to_cm: float = 1.0

    def duplicate(self) -> Self:
        """An independent copy."""
        return copy.copy(self)

    def write(self, path: Path) -> None:
        """SHADOW3 has no file for an ideal lens, so this writes the empty element that takes its place."""
        empty = OE()
        empty.F_REFRAC, empty.T_INCIDENCE, empty.T_REFLECTION = 2, 0, 180
        empty.T_SOURCE, empty.T_IMAGE, empty.DUMMY = self.T_SOURCE, self.T_IMAGE, self.user_units_to_cm
        empty.write(path)
