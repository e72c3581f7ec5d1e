"""Model fits and plots, against Difmap, SciPy, ehtim and simulated sources."""

import csv
from pathlib import Path

import numpy
import pytest
import skybeam
from astropy.io import fits
from pytest import approx

VLBA = "--design vlba --times 40 --frequency-mhz 15000"
KEYS = ("flux_jy", "east_mas", "north_mas", "major_mas", "ratio", "phi_deg")


def simulate(radio, model, more="--noise-jy 0.02"):
    Path("sky.mod").write_text(model)
    radio(f"simulate {VLBA} --sky-file sky.mod {more} --out data.uvfits --force")


def fit(radio, start, more=""):
    return radio(f"fit data.uvfits --components '{start}' {more}")


@pytest.mark.parametrize("name", ["m87", "3c279"])
def test_fits_as_difmap_does(radio, case, reference, name):
    folder, expected = case("modelfit")
    known = expected["fits"][name]
    found = radio(f"fit {reference / known['file']} --model {folder / known['start']} --out fit.mod")
    assert found["outcome"] == "converged"
    assert found["degrees_of_freedom"] == known["degrees_of_freedom"]
    for key in ("start_reduced_chi2", "reduced_chi2"):
        assert found[key] == approx(known[key], rel=1e-4)
    for ours, theirs in zip(found["components"], known["components"], strict=True):
        assert ours["sigma"] == approx(theirs["sigma"], rel=0.05)
        for key, sigma in theirs["sigma"].items():
            assert ours[key] == approx(theirs[key], abs=0.2 * sigma)
    again = radio(f"fit {reference / known['file']} --model fit.mod --iterations 0")
    assert again["degrees_of_freedom"] == known["degrees_of_freedom"]
    assert again["reduced_chi2"] == approx(known["reduced_chi2"], rel=1e-4)


def test_every_kind_of_component_has_difmaps_chi_square(radio, case, reference):
    folder, expected = case("modelfit")
    known = expected["fixed_model"]
    found = radio(f"fit {reference / known['file']} --model {folder / known['model']} --iterations 0")
    assert (len(found["components"]), found["degrees_of_freedom"]) == (7, known["degrees_of_freedom"])
    assert found["reduced_chi2"] == approx(known["reduced_chi2"], rel=1e-4)


@pytest.mark.parametrize("shape", [1, 2, 3, 4])
def test_each_shape_comes_back_with_its_spectrum(radio, shape):
    simulate(radio, f"2 1 90 0.8 0.6 30 {shape} 1.5e10 -0.7", "--noise-jy 0.02 --channels 3 --channel-width-mhz 1500")
    found = fit(radio, f"1.5v 0.9v 80v 0.6v 0.8v 10v {shape} 1.5e10 0v")
    ours = found["components"][0]
    for key, value in zip((*KEYS, "spectral_index"), (2, 1, 0, 0.8, 0.6, 30, -0.7), strict=True):
        assert ours[key] == approx(value, abs=4 * ours["sigma"][key])
    assert found["reduced_chi2"] == approx(1, abs=0.05)


@pytest.mark.parametrize(("kind", "errors"), [("amplitudes", ""), ("closures", "--gain-error-percent 20")])
def test_closure_quantities_see_through_the_gains(radio, kind, errors):
    simulate(radio, "2 0 0 0.3\n1 2 -60 0.5", f"--noise-jy 0.02 --phase-error-deg 90 {errors}")
    found = fit(radio, "2v 0v 0v 0.25v; 0.8v 1.9v -57v 0.4v", f"--fit-to {kind}")
    jet = found["components"][1]
    assert (jet["flux_jy"], jet["core_distance_mas"], jet["major_mas"]) == approx((1, 2, 0.5), abs=0.01)
    assert jet["core_angle_deg"] == approx(-60, abs=0.2)
    assert found["reduced_chi2"] == approx(1, abs=0.1)


def test_errors_are_the_scatter_of_repeated_observations(radio):
    found = []
    for seed in range(30):
        simulate(radio, "1 1 0 0.5", f"--noise-jy 0.1 --seed {seed}")
        found.append(fit(radio, "1v 1v 0v 0.5v", "--bootstrap 200" * (seed == 0))["components"][0])
    for key in KEYS[:4]:
        assert numpy.std([each[key] for each in found], ddof=1) == approx(found[0]["sigma"][key], rel=0.35)
        assert found[0]["bootstrap_error"][key] == approx(found[0]["sigma"][key], rel=0.35)


def test_brightness_temperature_follows_the_textbook(radio):
    simulate(radio, "1 0 0 0.5")
    found = fit(radio, "1v 0 0 0.4v", "--redshift 0.5")["components"][0]
    assert found["brightness_temperature_k"] == approx(1.22e12 * 1.5 / (15 * 0.5) ** 2, rel=0.02)


def test_components_are_proposed_while_the_data_support_them(radio):
    simulate(radio, "2 0 0 0.3\n0.2 3 45 0.6")
    found = radio("fit data.uvfits --add 5")
    assert [each["supported"] for each in found["proposals"]] == [True, True, False]
    assert [each["flux_jy"] for each in found["components"]] == approx([2, 0.2], abs=0.01)
    assert "do not support another" in str(found["warnings"])


@pytest.mark.parametrize(("knot", "hours"), [("", 0.5), ("0.02 3 45", 8)])
def test_errors_that_stay_with_a_baseline_are_not_taken_for_components(radio, knot, hours):
    simulate(radio, f"1 0 0\n{knot}", f"--noise-jy 0.01 --duration-h {hours}")
    with fits.open("data.uvfits", mode="update") as file:
        groups = file[0].data
        _, baselines = numpy.unique(groups.par("BASELINE"), return_inverse=True)
        errors = numpy.random.default_rng(2).normal(1, 0.03, baselines.max() + 1)
        groups.data[:, 0, 0, 0, 0, :, :2] *= errors[baselines, None, None]
    found = radio("fit data.uvfits")
    assert [each["flux_jy"] for each in found["components"]] == approx([1, 0.02] if knot else [1], abs=0.01)
    assert "do not support another" in str(found["warnings"])


def test_components_stay_off_the_sidelobes_of_a_large_source(radio, large_source):
    large_source()
    found = radio("fit data.uvfits --add 10 --size 256 --cell-arcsec '0.06 mas'")
    for each in found["components"]:
        assert numpy.hypot(each["east_mas"], each["north_mas"] + 1.2) < 2
        assert each["major_mas"] > 1e-7
    assert "only sketch the source" in str(radio("fit data.uvfits --add 1")["warnings"])


def test_python_gets_the_residual_and_the_plot(radio):
    simulate(radio, "1 0 0", "")
    found = skybeam.radio.fit("data.uvfits", components="0.25 0 0", size=32)
    assert found.residual[16, 16] == approx(0.75, abs=2e-3)
    assert found.data[:, 2] == approx(numpy.repeat([1, 0.25], found["visibilities"]), abs=1e-6)


def test_bad_models_are_refused_by_component(radio, refusal):
    simulate(radio, "1 0 0")
    assert "component 1, 2" in refusal("fit data.uvfits --components '0.5v 0 0; 0.5v 0 0' --out fit.mod")
    Path("bad.mod").write_text("1 0 0\n1 x 0\n")
    assert "'x' is no number" in refusal("fit data.uvfits --model bad.mod --out fit.mod")
    simulate(radio, "1 0 0\n1e4 0 0 300", "--noise-jy 0.0001")
    assert "component 2 " in refusal("fit data.uvfits --components '1 0 0; 1e6v 0 0 5000v' --out fit.mod")
    assert not Path("fit.mod").exists()


def test_closure_quantities_are_ehtims(radio, case, reference):
    _, expected = case("eht")
    closure = expected["closure"]
    kinds = (
        ("closure_phase", "closure_phase_deg", closure["closure_phases"], "deg", "sigma_deg", 1e-3),
        ("closure_amplitude", "log_closure_amplitude", closure["log_closure_amplitudes"], "value", "sigma", 1e-5),
    )
    for kind, column, points, value, sigma, tolerance in kinds:
        for known in points:
            antennas = ",".join(known["stations"])
            radio(f"plot {reference / expected['file']} --show {kind} --antennas {antennas} --out p.csv --force")
            rows = csv.DictReader(line for line in Path("p.csv").read_text().splitlines() if line[0] != "#")
            row = min(rows, key=lambda each: abs((float(each["julian_date"]) + 0.5) % 1 * 24 - known["ut_hours"]))
            assert float(row[column]) == approx(known[value], abs=tolerance)
            assert float(row["sigma"]) == approx(known[sigma], rel=1e-4)
