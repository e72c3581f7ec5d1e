"""Times WOFRY on undulator-kb, by one-dimensional modes, and prints its figures as one marked line of JSON."""

import importlib
import json
import time
from typing import Any

import numpy

KEPT_SHARE = 0.998
PLANES = {
    # The electrons' size and divergence, the slit, the mirror's place and its aperture, in metres and radians.
    "H": (30e-6, 4e-6, 300e-6, 50.4, 120e-6),
    "V": (4e-6, 1.5e-6, 1000e-6, 50.0, 450e-6),
}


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
        number_of_points=points,
        scan_direction=plane,
        sigmaxx=size,
        sigmaxpxp=divergence,
    )
    shares = numpy.abs(source.calculate()["eigenvalues"])
    lens = lenses.WOIdealLens1D(focal_length=mirror_at * (51 - mirror_at) / 51)
    profile: Any = 0
    for mode in range(1 + int(numpy.searchsorted(shares.cumsum(), KEPT_SHARE * shares.sum()))):
        front = zoom.propagate_wavefront(source.get_eigenvector_wavefront(mode), 30, 5)
        front.clip(-slit / 2, slit / 2)
        front = zoom.propagate_wavefront(front, mirror_at - 30, 1.25)
        front.clip(-aperture / 2, aperture / 2)
        front = zoom.propagate_wavefront(lens.applyOpticalElement(front), 51 - mirror_at, 0.008)
        profile = profile + front.get_intensity()
    places_um = numpy.linspace(-3, 3, 6001)
    fine = numpy.interp(places_um, 1e6 * front.get_abscissas(), profile)
    lit = places_um[fine > fine.max() / 2]
    return float(lit[-1] - lit[0])


def main() -> None:
    """A first, small run takes the imports out of the time."""
    width_um("V", 32)
    start = time.perf_counter()
    widths = [width_um(plane, 512) for plane in PLANES]
    print(f"\nfigures {json.dumps({'seconds': time.perf_counter() - start, 'fwhm_um': widths})}", flush=True)


if __name__ == "__main__":
    main()
