"""Crystals, gratings and materials, against other programs and against formulas."""

from pathlib import Path

import numpy
import pytest
from pytest import approx

HC_EV_NM = 1239.841974
PENCIL = dict(profile="point", divergence_x_urad=0, divergence_z_urad=0)
SILICON = dict(kind="crystal", reflection="Si 111")
SILICON_NM = 0.313560


def bent(radius_m):
    return dict(shape="sphere", curving="tangential", design="radii", radius_m=radius_m)


def intensities(rays):
    return (rays[:, [6, 7, 8, 15, 16, 17]] ** 2).sum(axis=1) * (rays[:, 9] > 0)


@pytest.fixture
def rocking_curve(beamline, read_rays):
    """Returns angles in µrad, which grow with that to the planes, and a crystal's reflectivity at each."""

    def run(energy_ev, half_urad, crystal, **source):
        fan = dict(spread="flat", x_min_urad=0, x_max_urad=0, z_min_urad=-half_urad, z_max_urad=half_urad)
        source |= dict(profile="point", energy_ev=energy_ev, sampling="grid", grid_vz=2001, **fan)
        beamline("trace --out rays --force", source, crystal | dict(distance_m=1e-4, crystal_energy_ev=energy_ev))
        return -1e6 * read_rays("rays/begin.dat")[::-1, 5], intensities(read_rays("rays/star.01"))[::-1]

    return run


def area_and_width(angles, curve):
    lit = angles[curve > curve.max() / 2]
    return numpy.trapezoid(curve, angles), lit[-1] - lit[0]


def test_a_crystal_passes_its_third_harmonic(beamline):
    source = PENCIL | dict(energy_ev=30000, bandwidth_ev=20)
    report = beamline("trace --rays 4e5", source, SILICON | dict(crystal_energy_ev=10000))
    assert report["intensity_per_ray"] == approx(0.0179, rel=0.04)  # From xrt.


@pytest.mark.parametrize("more", [{}, dict(asymmetry_deg=5), dict(laue=True, asymmetry_deg=80), bent(30)])
@pytest.mark.parametrize("named, other, ratio", [("111", "333", 3), ("220", "440", 2), ("333", "111", 1 / 3)])
def test_another_order_is_that_reflection_itself(named, other, ratio, more, beamline):
    grazing = numpy.arcsin(HC_EV_NM / 15000 * numpy.linalg.norm([int(i) for i in named]) / (2 * 0.543102))
    tilt = numpy.radians(more.get("asymmetry_deg", 0))
    crystal = SILICON | more | dict(tuned=False, grazing_mrad=1000 * (grazing + tilt), temperature_factor=1)
    source = PENCIL | dict(energy_ev=15000 * ratio, bandwidth_ev=15 * ratio)
    ours, right = (
        beamline("trace --rays 2e4", source, crystal | dict(reflection=f"Si {each}")) for each in (named, other)
    )
    assert right["intensity_per_ray"] > 1e-3
    assert ours["intensity_per_ray"] == approx(right["intensity_per_ray"], rel=2e-3)
    assert ours["mean"]["vz"] == approx(right["mean"]["vz"], rel=1e-4, abs=1e-7)


def test_a_forbidden_harmonic_stays_out(beamline):
    source = PENCIL | dict(energy_ev=20000, bandwidth_ev=20)
    assert beamline("trace --rays 1e4", source, SILICON | dict(crystal_energy_ev=10000))["intensity_per_ray"] < 1e-9


@pytest.mark.parametrize("index", range(2))
def test_bent_crystals_match_pytte(index, rocking_curve, made, expected, within):
    case = expected["bent_crystals"][index]
    plate = dict(
        laue=case["laue"], asymmetry_deg=case["planes_to_surface_deg"], crystal_thickness_mm=case["thickness_mm"]
    )
    angles, curve = rocking_curve(
        case["energy_ev"], 100 if case["laue"] else 400, SILICON | plate | bent(case["radius_m"])
    )
    area, width = area_and_width(angles, curve)
    assert (area, width) == (within(case["expect"]["integrated_urad"]), within(case["expect"]["fwhm_urad"]))
    assert curve.max() == approx(case["peak"], rel=0.03)
    # The tail lies on the same side.
    theirs, right = numpy.loadtxt(made / "beamline/waves" / case["curve"], delimiter=",", skiprows=1).T
    centre = numpy.average(angles, weights=curve) - angles[curve > curve.max() / 2].mean()
    assert centre == approx(numpy.average(theirs, weights=right) - theirs[right > right.max() / 2].mean(), abs=4)


def test_an_imported_bragg_crystal_is_strained(beamline, command, expected, within):
    case = next(each for each in expected["bent_crystals"] if not each["laue"])
    fan = dict(spread="flat", x_min_urad=0, x_max_urad=0, z_min_urad=-400, z_max_urad=400)
    source = dict(profile="point", energy_ev=case["energy_ev"], **fan)
    crystal = SILICON | bent(case["radius_m"]) | dict(distance_m=1e-4, crystal_energy_ev=case["energy_ev"])
    beamline("trace --rays 10 --write-system --out system", source, crystal | dict(strained=False))
    area_urad = 800 * command("beamline trace system --rays 1e5")["intensity_per_ray"]
    assert area_urad == within(case["expect"]["integrated_urad"])


def test_a_bent_laue_crystal_gains_bandwidth(beamline):
    source = PENCIL | dict(energy_ev=50000, bandwidth_ev=400)
    plate = SILICON | dict(crystal_energy_ev=50000, laue=True, asymmetry_deg=70, crystal_thickness_mm=1)
    passed = [400 * beamline("trace --rays 1e5", source, plate | more)["intensity_per_ray"] for more in (bent(20), {})]
    assert passed == approx([46.2, 4.0], rel=0.08)  # From pyTTE; the first is 36.58 µrad for an isotropic plate.


@pytest.mark.parametrize("more", [dict(crystal_thickness_mm=2), dict(laue=True, asymmetry_deg=70)])
@pytest.mark.parametrize("s_share", [0, 1])
def test_a_hardly_bent_crystal_is_flat(more, s_share, rocking_curve):
    flat, curved = (rocking_curve(12000, 60, SILICON | more | figure, s_share=s_share)[1] for figure in ({}, bent(1e5)))
    assert flat.max() > 0.2
    assert curved == approx(flat, abs=0.01)


@pytest.mark.parametrize("more", [dict(laue=True, asymmetry_deg=70), dict(crystal_thickness_mm=0.01)])
def test_strong_bending_and_a_wide_mosaic_both_give_the_kinematic_limit(more, rocking_curve):
    plate = SILICON | more | dict(reflection="Si 333")
    curved = rocking_curve(60000, 1500, plate | bent(0.1))
    mosaic = rocking_curve(60000, 3000, plate | dict(mosaic_fwhm_deg=0.1))
    # Q = (r |F| / V)² wavelength³ / sin 2 theta, with f = 6.44 + 0.01 for silicon there. Absorption takes under 1 %.
    bragg = numpy.arcsin(3 * HC_EV_NM / 60000 / (2 * SILICON_NM))
    q_per_nm = (2.81794e-6 * 32**0.5 * 6.45 / 0.543102**3) ** 2 * (HC_EV_NM / 60000) ** 3 / numpy.sin(2 * bragg)
    path_nm = (
        1e6 * more.get("crystal_thickness_mm", 0.1) / numpy.sin(bragg + numpy.radians(more.get("asymmetry_deg", 0)))
    )
    assert [area_and_width(*each)[0] for each in (curved, mosaic)] == approx([1e6 * q_per_nm * path_nm] * 2, rel=0.04)


def test_mosaic_graphite_matches_shadow3(rocking_curve, read_rays, expected, within):
    right = expected["mosaic_crystals"][0]["expect"]
    crystal = dict(kind="crystal", reflection="Graphite 002", mosaic_fwhm_deg=0.4, crystal_thickness_mm=1)
    angles, curve = rocking_curve(8000, 15000, crystal)
    area, width = area_and_width(angles, curve)
    assert curve.max() == within(right["peak"])
    assert (area / 1000, numpy.degrees(width / 1e6)) == (within(right["integrated_mrad"]), within(right["fwhm_deg"]))
    # Every ray turns by twice Bragg's angle, and the crystallites' roll spreads them sideways.
    before, after = read_rays("rays/begin.dat"), read_rays("rays/star.01")
    assert after[:, 5] == approx(before[:, 5], abs=1e-4)
    assert (after[:, 5] - before[:, 5]).mean() == approx(0, abs=1e-5)  # Refraction adds 65 µrad to that turn.
    assert after[:, 3].std() == approx(2 * HC_EV_NM / 8000 / 0.6696 * numpy.radians(0.4) / 2.35482, rel=0.02)


def grating(grazing_deg, delta, beta, **more):
    constants = dict(coating="constants", delta=delta, beta=beta)
    return dict(kind="grating", grazing_mrad=1000 * numpy.radians(grazing_deg), **constants, **more)


@pytest.mark.parametrize("index", range(4))
def test_gratings_match_rcwa(index, beamline, expected, within):
    case = expected["gratings"][index]
    grooves = {key: case[key] for key in ("lines_per_mm", "blaze_deg", "antiblaze_deg") if key in case}
    grooves |= dict(grooves=case["profile"], groove_depth_nm=case.get("depth_nm", 0))
    # The reference's values are those of grooves, and not lands, of that share: a plain RCWA shows it.
    grooves["groove_share"] = case.get("land_share", 0)
    for key, check in case["expect"].items():
        source = PENCIL | dict(energy_ev=case["energy_ev"], s_share=int(key[0] == "s"))
        element = grating(case["grazing_deg"], case["delta"], case["beta"], order=int(key.split("_")[2]), **grooves)
        assert beamline("trace --rays 10", source, element)["intensity_per_ray"] == within(check), key


@pytest.mark.parametrize("grazing_deg, order", [(15, -1), (60, -1), (60, 1)])
@pytest.mark.parametrize("s_share", [0, 1])
def test_shallow_grooves_follow_perturbation_theory(grazing_deg, order, s_share, beamline):
    epsilon, wavelength_nm, depth_nm = (0.9 + 0.05j) ** 2, 13.5, 0.1
    along = numpy.cos(numpy.radians(grazing_deg)) + numpy.array([0, order * wavelength_nm * 2400e-6])
    out, inside = numpy.sqrt(1 - along**2), numpy.sqrt(epsilon - along**2)
    if s_share:
        factor = 1 / (out + inside).prod()
    else:
        factor = (epsilon * along.prod() - inside.prod()) / (epsilon * out + inside).prod()
    right = out.prod() * abs(numpy.pi * depth_nm / wavelength_nm * (epsilon - 1) * factor) ** 2
    element = grating(
        grazing_deg, 0.1, 0.05, order=order, lines_per_mm=2400, grooves="sinusoidal", groove_depth_nm=depth_nm
    )
    source = PENCIL | dict(energy_ev=HC_EV_NM / wavelength_nm, s_share=s_share)
    assert beamline("trace --rays 10", source, element)["intensity_per_ray"] == approx(right, rel=0.02)


def test_the_orders_share_the_light(beamline):
    source = PENCIL | dict(energy_ev=1000, photons_per_s=1e14)
    element = dict(kind="grating", grazing_mrad=26, own_exit_angle=True, exit_grazing_mrad=60, lines_per_mm=1200)
    element |= dict(coating="single", coating_material="Au")
    reports = [beamline("trace --rays 10", source, element | dict(order=order)) for order in (-1, -2, -3)]
    assert 0.05 < reports[0]["intensity_per_ray"] < 0.2
    assert sum(report["photons_per_s"] for report in reports) < 0.5e14
    assert "type the real depth" in str(reports[0]["warnings"])
    whole, typed = (
        beamline("trace --rays 10", source, element | dict(grooves="typed", efficiency=e)) for e in (1, 0.2)
    )
    assert typed["photons_per_s"] == approx(0.2 * whole["photons_per_s"])
    assert not typed.get("warnings")


@pytest.mark.parametrize(
    "more", [{}, dict(coating="multilayer"), dict(coating="single", coating_material="Au", grooves="unknown")]
)
def test_a_grating_without_an_efficiency_gives_no_flux(more, beamline):
    source = dict(kind="bending_magnet", energy_min_ev=999, energy_max_ev=1001)
    mirror = dict(kind="mirror", distance_m=10, grazing_mrad=20, coating="single", coating_material="Au")
    line = mirror, dict(kind="grating", grazing_mrad=26, mount="fixed_incidence") | more, dict(kind="slit")
    traced = beamline("trace --rays 1e4", source, *line)
    assert traced["intensity_per_ray"] > 0 and not {"photons_per_s", "power_w"} & set(traced)
    assert "element2.efficiency" in str(traced["warnings"])
    assert beamline("trace --rays 1e4 --after-element 1", source, *line)["photons_per_s"] > 0
    loads = beamline("survey", source, *line, power=dict(rays=10000))["elements"]
    assert ["absorbed_w" in each for each in loads] == [True, False, False]
    assert "efficiency is unknown" in str(beamline("spectrum --from-ev 900 --to-ev 1100", source, *line, status=2))
    band = dict(energy_ev=1000, bandwidth_ev=0.01, photons_per_s=1e14, rays=10000)
    for job in ("waves", "spectrum"):
        assert "photons_per_s" not in str(beamline(job, band, *line[:2]))


def test_an_imported_grating_gives_no_flux_until_it_has_grooves(beamline, command):
    element = dict(kind="grating", grazing_mrad=26, own_exit_angle=True, exit_grazing_mrad=60, lines_per_mm=1200)
    element |= dict(coating="single", coating_material="Au")
    own = beamline("trace --rays 100 --write-system --out system", PENCIL | dict(energy_ev=1000), element)
    line = "beamline trace system --set source.photons_per_s=1e14"
    assert "photons_per_s" not in command(line)
    mended = command(f"{line} --set element1.grooves=lamellar")
    assert mended["photons_per_s"] == approx(1e14 * own["intensity_per_ray"], rel=0.01)


@pytest.mark.parametrize("more", [{}, dict(mount="fixed_deviation"), bent(300)])
@pytest.mark.parametrize("before", [[], [dict(kind="ideal_lens", distance_m=20, focal_x_m=0, focal_z_m=12)]])
def test_the_designed_ruling_focuses(before, more, beamline):
    source = dict(profile="point", energy_ev=800, divergence_x_urad=0, divergence_z_urad=15)
    element = dict(
        kind="grating", distance_m=5 if before else 25, image_distance_m=8, grazing_mrad=30, lines_per_mm=800
    )
    element |= dict(mount="fixed_incidence", grating_energy_ev=800) | more
    design = beamline("vls", source, *before, element)
    assert (design["object_m"], design["image_m"]) == approx((-25 if before else 25, 8), rel=1e-4)
    element |= dict(ruling="varied") | {key: design[key] for key in design if key.startswith("lines_per_mm")}
    assert beamline("trace --rays 1e4", source, *before, element)["sigma"]["z"] < 2e-7  # In cm.


def fresnel(delta, beta, grazing_rad, roughness_in_radians=0):
    """For s, with the factor of Névot and Croce."""
    out, inside = numpy.sin(grazing_rad), numpy.sqrt((1 - delta + 1j * beta) ** 2 - numpy.cos(grazing_rad) ** 2)
    return abs((out - inside) / (out + inside) * numpy.exp(-2 * roughness_in_radians**2 * out * inside)) ** 2


@pytest.mark.parametrize(
    "energy_ev, delta, beta, grazing_mrad, roughness_nm",
    [(92, 0.076, 0.0064, 400, 0), (10000, 2.2e-5, 1e-6, 3, 0.5), (10000, 2.2e-5, 1e-6, 12, 0.5)],
)
def test_a_coating_has_the_square_of_its_index(energy_ev, delta, beta, grazing_mrad, roughness_nm, beamline):
    mirror = dict(kind="mirror", grazing_mrad=grazing_mrad, coating="constants", delta=delta, beta=beta)
    report = beamline(
        "trace --rays 10", PENCIL | dict(energy_ev=energy_ev), mirror | dict(coating_roughness_nm=roughness_nm)
    )
    right = fresnel(delta, beta, grazing_mrad / 1000, 2 * numpy.pi * energy_ev / HC_EV_NM * roughness_nm)
    assert report["intensity_per_ray"] == approx(right, rel=1e-6)


@pytest.mark.parametrize("energy_ev, grazing_mrad, roughness_nm", [(40, 300, 0), (10000, 12, 0.5)])
def test_layers_of_one_material_reflect_as_its_coating(energy_ev, grazing_mrad, roughness_nm, beamline):
    layers = {f"{part}_material": "Au" for part in ("substrate", "lower", "upper")}
    single, stack = (
        beamline(
            "trace --rays 10",
            PENCIL | dict(energy_ev=energy_ev),
            dict(kind="mirror", grazing_mrad=grazing_mrad, **more),
        )
        for more in (
            dict(coating="single", coating_material="Au", coating_roughness_nm=roughness_nm),
            dict(coating="multilayer", roughness_nm=roughness_nm, **layers),
        )
    )
    assert single["intensity_per_ray"] == approx(stack["intensity_per_ray"], rel=1e-3)


def test_a_multilayer_reflects_at_13_5_nm(beamline):
    # Ideal Mo/Si mirrors reflect 73 to 75 % near normal incidence.
    layers = dict(
        coating="multilayer",
        lower_material="Mo",
        upper_material="Si",
        layer_period_nm=6.9,
        lower_share=0.4,
        layer_pairs=60,
    )
    mirror = dict(kind="mirror", grazing_mrad=1000 * numpy.radians(89), **layers)
    source = PENCIL | dict(energy_ev=HC_EV_NM / 13.5)
    assert beamline("trace --rays 10", source, mirror)["intensity_per_ray"] == approx(0.735, abs=0.015)
    assert "no optical constants" in str(beamline("trace", source | dict(energy_ev=25), mirror, status=2))


@pytest.mark.parametrize(
    "energy, element, henke",
    [
        (150, dict(kind="slit", opening="none", absorbs=True, filter_material="Zr", filter_thickness_um=0.15), 0.621),
        (150, dict(kind="mirror", grazing_mrad=35, coating="single", coating_material="Ni"), 0.840),
        (2200, dict(kind="mirror", grazing_mrad=13, coating="single", coating_material="Pt"), 0.298),
    ],
)
def test_soft_x_rays_have_henkes_constants(energy, element, henke, beamline, command):
    # The values are those of the package periodictable.
    line = dict(energy_ev=energy), element
    assert beamline("trace --rays 100", *line)["intensity_per_ray"] == approx(henke, rel=0.005)
    other = beamline("trace --rays 100", *line, tracing=dict(soft_constants="xraylib"))
    assert other["intensity_per_ray"] > 1.03 * henke
    # Version 0.2.0 had only xraylib's constants, and its projects keep them.
    text = Path("line.skybeam").read_text().replace("format = 3", "format = 2")
    Path("old.skybeam").write_text(text.replace('soft_constants = "xraylib"', ""))
    assert command("beamline trace old.skybeam --rays 100")["intensity_per_ray"] == other["intensity_per_ray"]
