"""SHADOW3's numbered columns: the 18 that rays hold, and those that follow from them."""

from collections.abc import Callable

import numpy
from numpy.typing import NDArray

from .._errors import InputError

Numbers = NDArray[numpy.float64]

HC_EV_ANGSTROM = 12398.419843320026
ENERGY, INTENSITY = 11, 23


def wavenumber(rays: Numbers) -> Numbers:
    """In 1/Å."""
    return rays[:, 10] * 1e-8


def squared(rays: Numbers, first: int) -> Numbers:
    """Of the vector that starts at this index."""
    vector = rays[:, first : first + 3]
    result: Numbers = numpy.einsum("ij,ij->i", vector, vector)
    return result


def coherence(rays: Numbers, part: Callable[[Numbers], Numbers]) -> Numbers:
    """A Stokes parameter, from the cosine or the sine of the phase between s and p."""
    return 2 * numpy.sqrt(squared(rays, 6) * squared(rays, 15)) * part(rays[:, 13] - rays[:, 14])


def from_mean(angles: Numbers, rays: Numbers) -> Numbers:
    """How far from the good rays' mean, weighted by intensity."""
    weights = column(rays, INTENSITY) * (rays[:, 9] > 0)
    result: Numbers = numpy.abs(angles - numpy.average(angles, weights=weights))
    return result


DERIVED: dict[int, Callable[[Numbers], Numbers]] = {
    11: lambda r: wavenumber(r) * (HC_EV_ANGSTROM / (2 * numpy.pi)),
    19: lambda r: 2 * numpy.pi / wavenumber(r),
    20: lambda r: numpy.sqrt(squared(r, 0)),
    21: lambda r: numpy.arctan2(numpy.hypot(r[:, 3], r[:, 5]), r[:, 4]),
    22: lambda r: numpy.sqrt(column(r, INTENSITY)),
    23: lambda r: squared(r, 6) + squared(r, 15),
    24: lambda r: squared(r, 6),
    25: lambda r: squared(r, 15),
    26: wavenumber,
    27: lambda r: wavenumber(r) * r[:, 3],
    28: lambda r: wavenumber(r) * r[:, 4],
    29: lambda r: wavenumber(r) * r[:, 5],
    30: lambda r: column(r, INTENSITY),
    31: lambda r: squared(r, 6) - squared(r, 15),
    32: lambda r: coherence(r, numpy.cos),
    33: lambda r: coherence(r, numpy.sin),
    34: lambda r: column(r, INTENSITY) * column(r, ENERGY),
    35: lambda r: numpy.abs(numpy.arcsin(r[:, 3])),
    36: lambda r: numpy.abs(numpy.arcsin(r[:, 5])),
    37: lambda r: from_mean(numpy.arcsin(r[:, 3]), r),
    38: lambda r: from_mean(numpy.arcsin(r[:, 5]), r),
}


def column(rays: Numbers, number: int) -> Numbers:
    """Counted from 1."""
    if number in DERIVED:
        with numpy.errstate(divide="ignore"):  # A ray that has missed a surface has no wavelength.
            return DERIVED[number](rays)
    if number not in range(1, 19):
        raise InputError(f"there is no column {number}; choose from 1 to {max(DERIVED)}")
    return rays[:, number - 1]
