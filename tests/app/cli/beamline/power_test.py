"""Spectra and heat loads, against SRW and against formulas."""

from pathlib import Path

import numpy
import pytest
from pytest import approx


def slit(width_mm, height_mm):
    return dict(kind="slit", distance_m=30, opening_width_um=1000 * width_mm, opening_height_um=1000 * height_mm)


def table(name):
    return numpy.genfromtxt(name, delimiter=",", names=True)


@pytest.mark.parametrize("index", range(4))
def test_the_harmonics_match_srw(index, beamline, undulator, expected, within):
    case = expected["undulator"]["spectra"][index]
    source = undulator | dict(energy_spread=case["energy_spread"])
    beamline("spectrum --from-ev 4000 --to-ev 60000 --points 28001 --out s.csv", source, slit(*case["slit_mm"]))
    energies, flux = numpy.loadtxt("s.csv", delimiter=",", skiprows=1).T
    for harmonic in case["harmonics"]:
        near = flux[abs(energies - harmonic["energy_ev"]) < 2000]
        lit = numpy.flatnonzero(near > near.max() / 2)
        assert near.max() == within(harmonic["photons_per_s_per_ev"])
        assert 2 * (lit[-1] - lit[0] + 1) == within(harmonic["fwhm_ev"])


@pytest.mark.parametrize("spread, right", [(0, 5.34e12), (1e-3, 2.71e12)])
def test_the_energy_spread_dims_the_seventh_harmonic(spread, right, beamline, undulator):
    source = undulator | dict(k=2.3, energy_ev=32826.86, bandwidth_ev=1, energy_spread=spread)
    assert beamline("trace --rays 2e5", source, slit(0.3, 0.3))["photons_per_s"] == approx(right, rel=0.03)


def test_the_loads_match_srw_and_add_up(command, made, expected, within):
    right = expected["undulator"]
    report = command(f"beamline power {made / 'beamline/waves' / right['project']} --set source.energy_spread=1e-3")
    first, window, mirror = report["elements"]
    assert report["source_w"] == within(right["total_power_w"])
    assert first["passed_w"] == within(right["absorbed"]["through_slit_w"])
    assert window["absorbed_w"] == within(right["absorbed"]["filter_w"])
    assert mirror["absorbed_w"] == within(right["absorbed"]["mirror_w"])
    assert mirror["passed_w"] == within(right["absorbed"]["after_mirror_w"])
    assert sum(each["absorbed_w"] for each in report["elements"]) + mirror["passed_w"] == approx(report["source_w"])


def test_the_map_matches_srw(beamline, undulator, made):
    stop = dict(kind="slit", distance_m=0, opening="none", absorbs=True, filter_material="W", filter_thickness_um=1e5)
    report = beamline("power --element 2 --out map.csv", undulator, slit(4, 2), stop)
    ours = table("map.csv")
    right = numpy.loadtxt(made / "beamline/waves/undulator/power-map-4x2mm.csv", delimiter=",")
    cell = numpy.diff(numpy.unique(ours["x_mm"])).mean() * numpy.diff(numpy.unique(ours["z_mm"])).mean()
    assert ours["absorbed_w_mm2"].sum() * cell == approx(1704, rel=0.03)
    assert report["map"]["peak_w_mm2"] == approx(246.4, rel=0.03)
    for column, row in ((20, 20), (5, 20), (20, 5), (33, 31)):
        near = numpy.hypot(ours["x_mm"] - (column - 20) / 10, ours["z_mm"] - (row - 20) / 20) < 0.1
        assert ours["absorbed_w_mm2"][near].mean() == approx(right[row, column], rel=0.05)


def test_the_first_crystal_takes_the_white_beam(beamline, undulator):
    mono = dict(kind="monochromator", distance_m=3, separation_m=0.06, reflection="Si 111", crystal_energy_ev=8043.96)
    source = undulator | dict(bandwidth_ev=6)
    first, crystals = beamline("survey", source, slit(1, 1), mono)["elements"]
    assert first["absorbed_w"] == approx(5878 - 240, rel=0.02)
    assert first["incident_peak_w_mm2"] == approx(246.4, rel=0.03)
    assert crystals["surfaces"][0]["absorbed_w"] == approx(240, rel=0.03)
    assert crystals["peak_w_mm2"] == approx(246.4 * (30 / 33) ** 2 * 1.97705 / 8.04396, rel=0.05)
    # What leaves is the traced band, and a little of the harmonics.
    assert 1 < crystals["passed_w"] / beamline("trace --rays 2e5", source, slit(1, 1), mono)["power_w"] < 1.2


@pytest.mark.parametrize(
    "source, watts",
    [
        (dict(kind="bending_magnet", radius_m=25), 88.46e3 * 6**4 * 0.2 / 25 * 1e-3 / (2 * numpy.pi)),
        (dict(kind="wiggler", k=12, period_mm=100, periods=10), 633 * 36 * (12 / 9.337) ** 2 * 0.2),
        *(
            (dict(kind="undulator", k=k, energy_ev=1000), 633 * 36 * (k / 1.8674) ** 2 * 2 * 0.2)
            for k in (0.3, 2.3, 4, 8)
        ),
        (dict(kind="undulator", k=1.5, k_horizontal=1), 633 * 36 * (1.5**2 + 1) / 1.8674**2 * 2 * 0.2),
    ],
)
def test_every_magnet_emits_its_whole_power(source, watts, beamline):
    assert beamline("power --rays 5e4", source, slit(1, 1))["source_w"] == approx(watts, rel=0.015)


def test_a_helical_undulator_has_no_harmonics_on_its_axis(beamline, undulator):
    still = {f"electron_{what}": 0 for what in ("sigma_x_um", "sigma_z_um", "divergence_x_urad", "divergence_z_urad")}
    first_ev = 8043.96 * 2.125 / 2
    source = undulator | still | dict(k=1, k_horizontal=1, energy_ev=first_ev, photon_size=False)
    beamline(f"spectrum --from-ev {first_ev} --to-ev {3 * first_ev} --points 3 --out s.csv", source, slit(0.03, 0.03))
    flux = table("s.csv")["photons_per_s_per_ev"]
    # Kim's 1.744e14 N² E² I F in a mrad² and 0.1 %, with F = 2 K² / (1 + K²)².
    assert flux[0] == approx(1.744e14 * 1e4 * 36 * 0.2 * 0.5 * 1e-6 / (1e-3 * first_ev), rel=0.01)
    assert flux[1:].max() < 1e-3 * flux[0]


def test_the_central_cone_follows_kim(beamline, undulator):
    # Half of 1.431e14 N Q I in 0.1 % lies in the cone on resonance.
    xi = 1.5**2 / (4 + 2 * 1.5**2)
    angles = numpy.linspace(0, numpy.pi, 64, endpoint=False) + numpy.pi / 128
    bessel = [numpy.cos(n * angles - xi * numpy.sin(angles)).mean() for n in (0, 1)]
    cone = 1.431e14 * 100 * 4 * xi * (bessel[0] - bessel[1]) ** 2 * 0.2 / 2
    first = beamline("tuning", undulator)["harmonics"][0]
    assert (first["energy_ev"], first["photons_per_s_per_01_percent"]) == approx((8043.96, cone), rel=0.002)
    gaussian = dict(kind="gaussian_undulator", harmonic=1, period_mm=20, length_m=2, energy_ev=8043.96, bandwidth_ev=1)
    assert beamline("trace --rays 1e3", gaussian)["photons_per_s"] == approx(cone / 8.04396, rel=0.002)


def test_optics_that_follow_the_source_stay_tuned_across_the_spectrum(beamline, undulator):
    mono = dict(kind="monochromator", distance_m=3, separation_m=0.06, reflection="Si 111", crystal_follows=True)
    report = beamline("spectrum --from-ev 8040 --to-ev 8060 --points 81", undulator, slit(1, 1), mono)
    assert report["peak"]["energy_ev"] == approx(8043.96, abs=0.5)
    assert beamline("waves --at-ev 8060", undulator, slit(0.1, 0.1), mono)["transmitted"] < 1e-5


def test_a_deformed_surface_comes_back_as_a_table_of_nodes(beamline):
    # A bump with a radius of 5 km is a lens of -R sin(angle) / 2 = -7.5 m.
    nodes = [f"{y},{x},{-(y**2) / 10},0" for x in (2, -2, 5, -5) for y in (*range(-100, 0, 20), *range(0, 101, 10))]
    source = dict(profile="point", divergence_x_urad=5, divergence_z_urad=5)
    mirror = dict(kind="mirror", distance_m=10, grazing_mrad=3, heights="map", height_file="bump.csv")

    def trace(lines, status=0, **more):
        Path("bump.csv").write_text("\n".join(lines) + "\n")
        return beamline("trace --rays 2e4", source, mirror | more, status=status)

    head = "y [mm],x [mm],uz [nm],ux [nm]"
    assert trace([head, *nodes])["sigma"]["vz"] == approx(5e-6 * (1 + 10 / 7.5), rel=0.02)
    chosen = trace(nodes, height_columns="x=2 [mm], y=1 [mm], height=3 [nm]")
    assert chosen["sigma"]["vz"] == approx(5e-6 * (1 + 10 / 7.5), rel=0.02)
    assert trace([head, *nodes[1:]])["sigma"]["vz"] == approx(5e-6 * (1 + 10 / 7.5), rel=0.02)
    assert "at least 4" in str(trace([head, *nodes[:32]], 2))
    assert "another height" in str(trace([head, *nodes, "0,2,7,0"], 2))
    assert "state its unit" in str(trace(["y,x,uz,ux", *nodes], 2))


def test_a_scattered_mesh_gives_the_slopes_of_its_surface(beamline, read_rays):
    # A heat bump of 50 nm, 20 mm long and 2 mm wide, on a mesh that is finer there.
    random = numpy.random.default_rng(1)
    x, y = numpy.vstack([random.uniform(-1, 1, (1500, 2)) * (10, 150), random.normal(0, 1, (1500, 2)) * (2, 25)]).T

    def bump_nm(x, y):
        return 50 * numpy.exp(-((x / 2) ** 2 + (y / 20) ** 2) / 2)

    def trace(heights_nm, status=0):
        table = numpy.column_stack([x, y, heights_nm])
        numpy.savetxt("mesh.csv", table, delimiter=",", header="x [mm],y [mm],uz [nm]", comments="")
        source = dict(profile="gaussian", sigma_x_um=1000, sigma_z_um=80, divergence_x_urad=0, divergence_z_urad=0)
        mirror = dict(kind="mirror", distance_m=10, grazing_mrad=3, heights="map", height_file="mesh.csv")
        return beamline("trace --rays 2000 --out rays --write-footprints --force", source, mirror, status=status)

    trace(bump_nm(x, y))
    at_x, at_y = 10 * read_rays("rays/mirr.01")[:, :2].T
    slope_urad = -at_y / 20**2 * bump_nm(at_x, at_y)
    assert 1e6 * read_rays("rays/star.01")[:, 5] == approx(2 * slope_urad, abs=0.04 * slope_urad.max())
    # The nodes of a solid lie at any depth.
    assert "only the optical surface" in str(trace(bump_nm(x, y) * random.uniform(-1, 1, len(x)), 2))


def test_a_blade_is_hottest_at_its_edge(beamline, undulator):
    # SRW has 273.2 W/mm² on the axis and 271.0 at the slit's side edge. Its end poles add 1 %.
    source = undulator | dict(k=1.358, period_mm=18, periods=111, energy_ev=9880)
    first = beamline("power", source, slit(1, 0.6))["elements"][0]
    assert (first["incident_peak_w_mm2"], first["peak_w_mm2"]) == approx((273.2, 271.0), rel=0.025)


WIGGLER = dict(kind="wiggler", ring_energy_gev=3, current_ma=500, k=16.8, period_mm=100, periods=34)


@pytest.mark.parametrize("side_mm", [1, 0.02])
def test_a_wigglers_light_is_as_dense_in_a_pinhole_as_in_a_wide_slit(side_mm, beamline):
    # Schwinger's formula on the axis, with xraylib's attenuation.
    diamond = dict(kind="slit", distance_m=0, opening="none", absorbs=True, filter_material="C")
    diamond |= dict(filter_density_g_cm3=3.52, filter_thickness_um=2000)
    load = beamline("power --rays 1e5", WIGGLER, slit(side_mm, side_mm), diamond)["elements"][1]
    assert load["absorbed_w"] / side_mm**2 == approx(14.8, rel=0.025)
    assert (load["peak_w_mm2"], load["incident_peak_w_mm2"]) == approx((14.8, 29.9), rel=0.05)


def test_a_wigglers_spectrum_through_a_pinhole_is_schwingers(beamline):
    beamline("spectrum --from-ev 10000 --to-ev 30000 --points 2 --out s.csv", WIGGLER, slit(0.02, 0.02))
    assert table("s.csv")["photons_per_s_per_ev"] == approx([2.65e8, 3.62e7], rel=0.015)


def test_loads_from_a_handful_of_rays_are_flagged(beamline):
    mirror = dict(kind="mirror", distance_m=20, grazing_mrad=3)
    report = beamline("power --rays 2e4", WIGGLER, mirror, slit(1, 0.3), mirror)
    assert "so few rays reach element 3" in str(report["warnings"])
    assert report["elements"][2]["incident_peak_w_mm2"] is None
