"""The plots with which exported scripts end. They need Matplotlib; without it they warn, and return their numbers."""

import importlib
import warnings
from typing import Any

from .._errors import JobWarning
from .._jobs import Path
from ._beam import Beam
from ._histograms import Ticket

LABELS = {1: "X", 2: "Y", 3: "Z", 4: "X' (rad)", 5: "Y'", 6: "Z' (rad)", 11: "Energy (eV)", 19: "Wavelength (Å)"}


def _beam_of(beam: Beam | Path) -> Beam:
    if isinstance(beam, Beam):
        return beam
    loaded = Beam()
    loaded.load(beam)
    return loaded


def _label(column: int) -> str:
    return LABELS.get(column, f"Column {column}")


def _pyplot() -> Any:
    try:
        return importlib.import_module("matplotlib.pyplot")
    except ImportError:
        warnings.warn("there is no plot without Matplotlib; install it", JobWarning, stacklevel=3)
        return None


def histo1(beam: Beam | Path | Ticket, col: int, notitle: int = 0, nofwhm: int = 0, **keywords: Any) -> Ticket:
    """Plots Beam.histo1 of a beam or a ray file, and returns it."""
    ticket = beam if isinstance(beam, dict) else _beam_of(beam).histo1(col, **keywords)
    if pyplot := _pyplot():
        _, axes = pyplot.subplots(layout="constrained")
        axes.stairs(ticket["histogram"], ticket["bins"], fill=True)
        axes.set(xlabel=_label(ticket["col"]), ylabel="Weight" if ticket["ref"] else "Rays")
        if not notitle and not nofwhm and ticket["fwhm"]:
            axes.set_title(f"FWHM {ticket['fwhm']:.4g}")
        pyplot.show()
    return ticket


def plotxy(
    beam: Beam | Path | Ticket, col_h: int, col_v: int, nofwhm: int = 1, title: str = "", **keywords: Any
) -> Ticket:
    """Plots Beam.histo2 of a beam or a ray file, with its two sums, and returns it."""
    ticket = beam if isinstance(beam, dict) else _beam_of(beam).histo2(col_h, col_v, **keywords)
    if pyplot := _pyplot():
        shares = {"width_ratios": [4, 1], "height_ratios": [1, 4]}
        figure, ((top, corner), (image, side)) = pyplot.subplots(
            2, 2, sharex="col", sharey="row", layout="constrained", **shares
        )
        image.pcolormesh(ticket["bin_h_edges"], ticket["bin_v_edges"], ticket["histogram"].T)
        image.set(xlabel=_label(ticket["col_h"]), ylabel=_label(ticket["col_v"]))
        top.stairs(ticket["histogram_h"], ticket["bin_h_edges"], fill=True)
        side.stairs(ticket["histogram_v"], ticket["bin_v_edges"], fill=True, orientation="horizontal")
        notes = [f"Intensity {ticket['intensity']:.5g}", f"{ticket['good_rays']} of {ticket['nrays']} rays"]
        notes += [
            f"FWHM {axis} {ticket[f'fwhm_{axis}']:.3g}" for axis in "hv" if not nofwhm and ticket.get(f"fwhm_{axis}")
        ]
        corner.axis("off")
        corner.text(0, 0, "\n".join(notes), transform=corner.transAxes, fontsize="small")
        figure.suptitle(title, parse_math=False)
        pyplot.show()
    return ticket
