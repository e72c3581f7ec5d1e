"""Times WOFRY on undulator-kb, by one-dimensional modes, and prints its figures as one marked line of JSON."""

import importlib
import json
import time
from typing import Any

import numpy

KEPT_SHARE = 0.998
POINTS = (128, 192, 256, 384, 512)
SOURCE_WINDOW_M = 250e-6
BEAM_WINDOW_M = 2.6e-3
FOCUS_WINDOW_M = 10e-6
PLANES = {
    # The electrons' size and divergence, the slit, the mirror's place and its aperture, in metres and radians.
    "H": (30e-6, 4e-6, 300e-6, 50.4, 120e-6),
    "V": (4e-6, 1.5e-6, 1000e-6, 50.0, 450e-6),
}


def clipped(zoom: Any, front: Any, distance: float, opening: float) -> Any:
    """Behind an opening, so far away.

    WOFRY's windows are periodic, so light that leaves a narrow one comes back on its other side. It also keeps or drops
    whole samples, so the step is chosen to put the edges halfway between two.
    """
    step = opening / (2 * round(opening * front.size() / (2 * BEAM_WINDOW_M)))
    front = zoom.propagate_wavefront(front, distance, step / front.delta())
    front.clip(-opening / 2, opening / 2)
    return front


def width_um(plane: str, points: int) -> float:
    """The FWHM at the sample, 51 m from the source. The mirror is a thin lens behind its aperture."""
    size, divergence, slit, mirror_at, aperture = PLANES[plane]
    modes = importlib.import_module("wofryimpl.propagator.util.undulator_coherent_mode_decomposition_1d")
    zoom = importlib.import_module("wofryimpl.propagator.propagators1D.fresnel_zoom").FresnelZoom1D
    lenses = importlib.import_module("wofryimpl.beamline.optical_elements.ideal_elements.ideal_lens")
    source = modes.UndulatorCoherentModeDecomposition1D(
        electron_energy=6,
        undulator_period=0.02,
        undulator_nperiods=100,
        K=1.5,
        photon_energy=8043.96,
        abscissas_interval=SOURCE_WINDOW_M,
        magnification_x_forward=24,  # The case's cone of 30 µrad, at 100 m.
        magnification_x_backward=1 / 24,
        number_of_points=points,
        scan_direction=plane,
        sigmaxx=size,
        sigmaxpxp=divergence,
    )
    shares = numpy.abs(source.calculate()["eigenvalues"])
    lens = lenses.WOIdealLens1D(focal_length=mirror_at * (51 - mirror_at) / 51)
    profile: Any = 0
    for mode in range(1 + int(numpy.searchsorted(shares.cumsum(), KEPT_SHARE * shares.sum()))):
        front = clipped(zoom, source.get_eigenvector_wavefront(mode), 30, slit)
        front = lens.applyOpticalElement(clipped(zoom, front, mirror_at - 30, aperture))
        front = zoom.propagate_wavefront(front, 51 - mirror_at, FOCUS_WINDOW_M / (points * front.delta()))
        profile = profile + front.get_intensity()
    places_um = numpy.linspace(-3, 3, 6001)
    fine = numpy.interp(places_um, 1e6 * front.get_abscissas(), profile)
    lit = places_um[fine > fine.max() / 2]
    return float(lit[-1] - lit[0])


def main() -> None:
    """Gives a run for each count of points. A first, small one takes the imports out of the time."""
    width_um("V", 64)
    runs = []
    for points in POINTS:
        start = time.perf_counter()
        widths = [width_um(plane, points) for plane in PLANES]
        runs.append({"points": points, "seconds": time.perf_counter() - start, "fwhm_um": widths})
    print(f"\nfigures {json.dumps(runs)}", flush=True)


if __name__ == "__main__":
    main()
