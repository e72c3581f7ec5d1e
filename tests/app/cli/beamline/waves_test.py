"""Partially coherent waves, against formulas and against a direct propagation of the cross-spectral density."""

from pathlib import Path

import numpy
import pytest
from pytest import approx

FWHM = 2.354820045
WAVELENGTH_UM = 1.239842e-4  # At 10 keV.
POINT = dict(profile="point", energy_ev=10000, divergence_x_urad=5, divergence_z_urad=5)
CASES = "gauss-ideal-lens gauss-absorbing-lens undulator-slit-lens undulator-slit-lens-spread undulator-kb"


def lens(distance, image):
    focal = 1 / (1 / distance + 1 / image)
    return dict(kind="ideal_lens", distance_m=distance, image_distance_m=image, focal_x_m=focal, focal_z_m=focal)


def slit(distance, width, height=None, **more):
    return dict(kind="slit", distance_m=distance, opening_width_um=width, opening_height_um=height or width, **more)


def width_of(report, image):
    """The FWHM in µm of the row through the peak of a pattern from `diffract`, whose lengths are in cm."""
    row = image[numpy.unravel_index(image.argmax(), image.shape)[0]].astype(float)
    fine = numpy.interp(numpy.arange(0, len(row), 0.01), numpy.arange(len(row)), row)
    lit = numpy.flatnonzero(fine > row.max() / 2)
    return (lit[-1] - lit[0]) / 100 * (report["x"]["to"] - report["x"]["from"]) / len(row) * 1e4


@pytest.mark.parametrize("name", [*CASES.split(), "undulator-kb-profile", "secondary-source"])
def test_the_coherence_cases_match(name, command, made, expected, within):
    case = expected["coherence"][name]
    folder = made / "beamline/waves"
    spread = f"--energy-spread {case['energy_spread']}" if case["energy_spread"] else ""
    report = command(f"beamline waves {folder / case['project']} {spread} --out profiles.csv")
    ours = {"transmitted": report["transmitted"], "photons_per_s_per_ev": report.get("photons_per_s_per_ev")}
    for axis in "xz":
        ours[f"fwhm_{axis}_um"] = report["fwhm_um"][axis]
        ours[f"peak_{axis}_per_um"] = report["peak_per_um"][axis]
        ours[f"peak_{axis}_at_um"] = report["peak_at_um"][axis]
    for theirs, key in (("x", "x"), ("z", "z"), ("2d", "both")):
        ours[f"coherent_sample_{theirs}"] = report["coherent_fraction"][key]
        ours[f"coherent_source_{theirs}"] = report["source_coherent_fraction"][key]
    assert {key: ours[key] for key in case["expect"]} == {key: within(check) for key, check in case["expect"].items()}
    assert report["method"] == "waves" and report["relative_error"] < 0.02
    if "profiles" in case:
        table = numpy.genfromtxt("profiles.csv", delimiter=",", names=True, dtype=None)
        right = numpy.genfromtxt(folder / case["profiles"], delimiter=",", names=True)
        for axis in "xz":
            own = table[table["axis"] == axis]
            shares = right[f"share_per_um_{axis}"]
            found = numpy.interp(right[f"{axis}_um"], own["position_um"], own["share_per_um"], numpy.nan, numpy.nan)
            assert numpy.nanmax(abs(found - shares)) < 0.03 * shares.max()


def test_a_gaussian_schell_source_has_its_modes(beamline):
    source = dict(energy_ev=10000, sigma_x_um=12, sigma_z_um=3, divergence_x_urad=5, divergence_z_urad=4)
    report = beamline("waves", source, lens(30, 6))
    for axis, sigma, divergence in (("x", 12, 5e-6), ("z", 3, 4e-6)):
        first = 2 / (1 + 4 * numpy.pi * sigma * divergence / WAVELENGTH_UM)
        assert report["mode_shares"][axis][:2] == approx([first, first * (1 - first)], rel=0.015)
        assert report["fwhm_um"][axis] == approx(FWHM * sigma / 5, rel=0.005)


def test_a_ripple_lowers_the_strehl_ratio_as_bessel_says(beamline):
    mirror = dict(kind="mirror", distance_m=30, image_distance_m=1, grazing_mrad=3, shape="ellipsoid")
    ripple = dict(heights="ripple", ripple_y_nm=2, ripple_y_period_mm=10)
    phase = 4 * numpy.pi * 2e-3 * 3e-3 / WAVELENGTH_UM
    bessel = numpy.cos(phase * numpy.sin(numpy.linspace(0, numpy.pi, 100, endpoint=False))).mean()
    assert beamline("waves", POINT, mirror | ripple)["strehl"] == approx(bessel**2, rel=0.015)


def test_a_round_hole_gives_airys_pattern(beamline, read_fits):
    hole = slit(30, 20, opening="ellipse")
    report = beamline("diffract --out a.fits", POINT, hole, lens(30, 1) | dict(distance_m=0))
    assert width_of(report, read_fits("a.fits")) == approx(1.029 * WAVELENGTH_UM * 1e6 / 20, rel=0.01)


@pytest.mark.parametrize("diffraction", [{}, dict(point_source=True, emit_from="element"), dict(method="fast")])
def test_a_gaussian_focus_has_its_width(diffraction, beamline, read_fits):
    report = beamline("diffract --out a.fits", POINT, lens(30, 1), diffraction=diffraction)
    right = FWHM * WAVELENGTH_UM / (4 * numpy.pi * 5e-6) / 30
    assert width_of(report, read_fits("a.fits")) == approx(right, rel=0.03 if "method" in diffraction else 0.005)


@pytest.mark.parametrize("coherent", [False, True])
def test_a_slit_upstream_is_imaged(coherent, beamline, read_fits):
    angles = {f"{axis}_{end}_urad": 0.3 * sign for axis in "xz" for end, sign in (("min", -1), ("max", 1))}
    source = dict(profile="point", energy_ev=10000, spread="flat", coherent=coherent, **angles)
    report = beamline("diffract --out a.fits", source, slit(30, 10), lens(10, 1), diffraction=dict(emit_from="element"))
    assert width_of(report, read_fits("a.fits")) == approx(1, rel=0.05)


def test_a_screen_at_the_sample_changes_nothing(beamline, read_fits):
    line = dict(kind="gaussian_undulator", energy_ev=12000), slit(40, 300), lens(40, 0.5) | dict(distance_m=0)
    report = beamline("diffract --out a.fits", *line)
    beamline("diffract --out b.fits", *line, dict(kind="slit", distance_m=0, opening="none"))
    assert read_fits("b.fits") == approx(read_fits("a.fits"), abs=1e-4 * read_fits("a.fits").max())
    # An evenly lit slit gives 0.886 wavelengths times the distance over its width, and a Gaussian beam a little more.
    assert 1 < width_of(report, read_fits("a.fits")) / (0.886 * WAVELENGTH_UM / 1.2 * 0.5e6 / 300) < 1.08


def test_speckle_is_called_speckle(beamline):
    small = dict(method="fast", point_source=False, rays=2000, x_pixels=16, z_pixels=16)
    assert "speckle" in str(beamline("diffract --out a.fits", POINT, slit(30, 20), diffraction=small)["warnings"])


def test_a_source_in_phase_shows_speckle_once_it_is_taken_out_of_phase(beamline, command):
    angles = {f"{axis}_{end}_urad": 0.55 * sign for axis in "xz" for end, sign in (("min", -1), ("max", 1))}
    source = dict(profile="point", energy_ev=8000, spread="flat", coherent=True, **angles)
    limits = {f"{axis}_{end}_um": 500 * sign for axis in "xz" for end, sign in (("from", -1), ("to", 1))}
    detector = dict(emit_from="element", rays=5000, x_pixels=32, z_pixels=32, **limits)
    hole = slit(40, 40) | dict(image_distance_m=40)
    rings = beamline("diffract --out a.fits", source, hole, diffraction=detector)
    grains = command("beamline diffract line.skybeam --set source.coherent=false --out b.fits")
    assert "speckle" in str(grains["warnings"]) and grains["peak"] < 0.01 * rings["peak"]
    # Version 0.2.0 stored the same state with every key. A source that never was in phase has its rings.
    source["coherent"] = False
    stored = beamline(
        "diffract --out c.fits", source, hole, diffraction=detector | dict(point_source=False, method="auto")
    )
    assert stored["peak"] == grains["peak"]
    del source["coherent"]
    assert beamline("diffract --out d.fits", source, hole, diffraction=detector)["method"] == "waves"


def test_rays_suffice_for_a_wigglers_fan(beamline):
    report = beamline("waves", dict(kind="wiggler", k=12, period_mm=100, periods=10), slit(20, 5000, 1000))
    assert report["method"] == "rays" and report["diffraction_widening"] < 0.01
    assert report["fwhm_um"]["x"] == approx(5000, rel=0.02)


def test_a_field_that_no_grid_holds_is_refused_with_its_element(beamline):
    mirror = dict(kind="mirror", name="Skew", distance_m=30, image_distance_m=1, shape="ellipsoid", orientation_deg=30)
    report = beamline(
        "waves --out a.fits", POINT, mirror | dict(curving="tangential"), lens(1, 1), slit(0.1, 0.05), status=2
    )
    assert "element" in str(report) and not Path("a.fits").exists()


def fresnel_peak(opening_um, scale_um, blur_um):
    """The highest intensity behind an evenly lit slit, over that without diffraction. The scale is √(λ distance)."""
    step = scale_um / 400
    places = numpy.arange(-opening_um, 5 * scale_um + opening_um, step)
    spiral = numpy.cumsum(numpy.exp(1j * numpy.pi * (places / scale_um) ** 2)) / 400
    intensity = abs(spiral[round(opening_um / step) :] - spiral[: -round(opening_um / step)]) ** 2
    kernel = numpy.exp(-((numpy.arange(-1200, 1201) * step / blur_um) ** 2) / 2)
    return numpy.convolve(intensity[-8000:], kernel / kernel.sum(), "valid").max()


@pytest.mark.parametrize("sigma, width, distance", [(3, 1000, 2), (30, 1000, 0.5), (30, 100, 0.1), (30, 1000, 0)])
def test_a_slit_in_a_wide_fan_has_fresnels_fringes_and_no_others(sigma, width, distance, beamline):
    source = dict(energy_ev=10000, sigma_x_um=sigma, sigma_z_um=3, divergence_x_urad=200, divergence_z_urad=5)
    report = beamline("waves", source, slit(30, width, 40, image_distance_m=distance))
    zoom = 1 + distance / 30
    scale_um = (WAVELENGTH_UM * 1e6 * distance / zoom) ** 0.5
    right = fresnel_peak(width, scale_um, sigma * distance / 30 / zoom) if distance else 1
    assert report["peak_per_um"]["x"] * width * zoom == approx(right, rel=0.025)
    assert report["method"] == "waves" and report["warnings"] == []


@pytest.mark.parametrize("shape", ["plane", "sphere"])
def test_the_edges_of_a_fan_converge(shape, beamline):
    # The first two scenes of the lesson on aberrations. A straight edge's first fringe has 1.37 times the intensity.
    fan = dict(x_min_urad=-100, x_max_urad=100, z_min_urad=-25, z_max_urad=25)
    source = dict(energy_ev=8000, sigma_x_um=3, sigma_z_um=3, spread="flat", **fan)
    mirror = dict(kind="mirror", distance_m=30, image_distance_m=10, grazing_mrad=10, shape=shape)
    report = beamline("waves", source, mirror)
    assert report["peak_per_um"]["x"] * 8000 == approx(1.37, rel=0.02) and report["warnings"] == []


MAGNET = dict(kind="bending_magnet", ring_energy_gev=3, radius_m=7.15, energy_min_ev=19990, energy_max_ev=20010)
MAGNET |= dict(electron_sigma_x_um=50, electron_sigma_z_um=10, electron_divergence_x_urad=60)


def test_a_pinhole_camera_needs_no_narrower_fan(beamline):
    # Fresnel's integral, convolved with the image of the electron beam.
    report = beamline("waves", MAGNET, slit(4, 10, image_distance_m=9))
    assert (report["fwhm_um"]["x"], report["fwhm_um"]["z"]) == approx((277, 71), rel=0.02)


def test_rays_do_not_stand_in_for_a_slit_that_diffracts(beamline):
    report = beamline("waves", MAGNET, slit(4, 3000, 5, image_distance_m=9, name="Blades"), status=2)
    assert "Blades" in report["error"] and "along x" in report["error"]


def test_rays_through_a_pinhole_are_no_noise(beamline):
    source = dict(kind="wiggler", k=12, period_mm=100, periods=10, energy_min_ev=20000, energy_max_ev=20000)
    report = beamline("waves", source, slit(30, 100))
    assert report["method"] == "rays" and report["peak_per_um"] == approx(dict(x=0.01, z=0.01), rel=0.04)
