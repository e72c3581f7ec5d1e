"""skybeam.shadow, against SHADOW3's recorded rays and beside the package itself."""

import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
import skybeam
import skybeam.shadow as Shadow

# Run by both packages. It leaves what it finds as plain lists and numbers.
PROBE = """
import json, sys
import numpy
import Shadow

beam = Shadow.Beam()
beam.load(sys.argv[1])
mirror = Shadow.OE()
mirror.DUMMY, mirror.FWRITE, mirror.FMIRR, mirror.FHIT_C = 100.0, 1, 1, 1
mirror.T_SOURCE, mirror.T_IMAGE, mirror.T_INCIDENCE, mirror.T_REFLECTION = 30.0, 8.0, 88.5, 88.5
mirror.RLEN1 = mirror.RLEN2 = 0.008
mirror.RWIDX1 = mirror.RWIDX2 = 0.01
mirror.F_SCREEN = mirror.N_SCREEN = 1
mirror.I_SLIT[0] = 1
mirror.RX_SLIT = numpy.array([0.0007] + [0.0] * 9)
mirror.RZ_SLIT = numpy.array([1.0] + [0.0] * 9)
beam.traceOE(mirror, 2)
lens = Shadow.IdealLensOE()
lens.T_SOURCE, lens.T_IMAGE, lens.focal_x, lens.focal_z = 1.0, 2.0, 3.0, 4.0
beam.traceIdealLensOE(lens, 3)
beam.retrace(0.25)
footprint = Shadow.Beam()
footprint.load("mirr.02")

def kinds(variables):
    values = {name: getattr(variables, name) for name in dir(variables) if name.isupper() and name[:5] != "FILE_"}
    return {name: [numpy.asarray(value).dtype.kind, numpy.asarray(value).tolist()] for name, value in values.items()}

found = {
    "flags": beam.rays[:, 9],
    "columns": {n: beam.getshcol(n, nolost=1) for n in [*range(1, 7), 11, 12, 19, 20, 22, 23, 24, 25, 30, 31, 34, 35]},
    "footprint": footprint.getshcol([1, 2], nolost=1),
    "end": [mirror.RMIRR, mirror.T_INCIDENCE, mirror.CCC[8]],
    "totals": [beam.intensity(nolost=1), beam.nrays(nolost=1), beam.nrays(nolost=2)],
    "sigma": beam.get_standard_deviation(3, ref=1),
    "histo1": beam.histo1(1, nbins=11, nolost=1, ref=23, factor=1e6),
    "counts": beam.histo1(3, xrange=[-1e-3, 1e-3], nbins=40, nolost=1, calculate_widths=2),
    "histo2": beam.histo2(1, 11, nbins_h=7, nbins_v=5, nolost=1),
    "defaults": [kinds(Shadow.Source()), kinds(Shadow.OE())],
}
json.dump(found, open("found.json", "w"), default=lambda value: value.tolist())
"""


def as_ours(script):
    return script.replace("import Shadow\n", "import skybeam.shadow as Shadow\n")


def assert_same(ours, theirs, where):
    if isinstance(theirs, dict):
        for key in theirs.keys() - {"error"}:
            assert_same(ours[key], theirs[key], f"{where}.{key}")
    elif isinstance(theirs, list) and not all(isinstance(each, float | int) for each in theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            assert_same(*pair, f"{where}.{index}")
    elif theirs is None or isinstance(theirs, str):
        assert ours == theirs, where
    else:
        numpy.testing.assert_allclose(ours, theirs, 1e-7, 1e-7 * numpy.abs(theirs).max(), err_msg=where)


@pytest.fixture
def shadow3(needs):
    python = os.environ.get("SKYBEAM_SHADOW3_PYTHON")
    needs(python, "the shadow3 package; name its Python in SKYBEAM_SHADOW3_PYTHON")
    return python


def run_script(python, script, *arguments):
    environment = os.environ if python == sys.executable else {"PATH": os.environ["PATH"]}
    subprocess.run([python, "-c", script, *arguments], check=True, env=environment)
    return json.loads(Path("found.json").read_text())


def test_every_method_agrees_with_the_package(shadow3, made, kb_pair):
    rays = made / "beamline/cases/kb_pair/begin.dat"
    theirs = run_script(shadow3, PROBE, rays)
    Path("mirr.02").unlink()
    assert len(set(theirs["flags"])) == 3
    assert_same(run_script(sys.executable, as_ours(PROBE), rays), theirs, "found")


def test_an_exported_script_runs_with_one_line_changed(shadow3, made, kb_pair):
    script = (made / "beamline/cases/formats/kb_pair_script.txt").read_text()
    script = script.replace("NPOINT = 400", "NPOINT = 50000").replace("iwrite = 0", "iwrite = 1")
    script += """
import json
sizes = [beam.get_standard_deviation(column, ref=23) for column in (1, 3, 4, 6, 11)]
json.dump([beam.intensity(nolost=1), *sizes], open("found.json", "w"))
"""
    theirs = run_script(shadow3, script)
    ending = "Shadow.ShadowTools.plotxy(beam, 1, 3, nbins=101, nolost=1, title='Real space')"
    # The two draw different random numbers. This is five standard errors of their difference.
    assert run_script(sys.executable, as_ours(script) + ending) == pytest.approx(theirs, rel=0.025, abs=0)


@pytest.mark.parametrize("name", ["kb_pair", "dcm_si111", "crl_be", "grating_vls", "lost_rays", "slope_errors"])
def test_one_element_at_a_time_gives_shadow3s_rays(name, made, read_rays):
    case = made / "beamline/cases" / name
    expected = json.loads((case / "expected.json").read_text())
    beam = Shadow.Beam()
    beam.shadow3_compatible = True
    beam.load(case / expected["ray_by_ray"]["input"])
    rays = beam.rays
    for number in range(1, expected["elements"] + 1):
        element = Shadow.OE()
        element.load(case / f"start.{number:02}")
        beam.traceOE(element, number)
    assert beam.rays is rays
    theirs = read_rays(case / expected["ray_by_ray"]["output"])
    compared = ~numpy.isin(numpy.arange(len(rays)) + 1, expected["ray_by_ray"]["skip_rays"])
    assert numpy.array_equal(rays[compared, 9], theirs[compared, 9])
    tolerance = expected["ray_by_ray"]["absolute_tolerance"]
    errors = numpy.abs(rays - theirs)[compared & (theirs[:, 9] > 0)]
    assert errors[:, :3].max() <= tolerance["position"]
    assert errors[:, 3:6].max() <= tolerance["direction"]
    assert errors[:, [6, 7, 8, 15, 16, 17]].max() <= tolerance["field"]


@pytest.mark.parametrize("name", ["bending_magnet", "wiggler", "undulator"])
def test_a_synchrotron_source_has_shadow3s_size(name, made):
    case = made / "beamline/cases" / name
    expected = json.loads((case / "expected.json").read_text())["large_run"]["source"]["columns"]
    source, beam = Shadow.Source(), Shadow.Beam()
    source.load(case / "start.00")
    source.NPOINT = 50_000
    beam.genSource(source)
    for key, column in {"x": 1, "y": 2, "z": 3, "vx": 4, "vz": 6}.items():
        assert beam.get_standard_deviation(column, ref=23) == pytest.approx(expected[key]["sigma"], rel=0.04, abs=1e-15)


def test_a_traced_element_can_be_changed_and_traced_again(kb_pair):
    source, start = Shadow.Source(), Shadow.Beam()
    source.load("start.00")
    start.genSource(source)
    used = Shadow.OE()
    used.load("start.02")
    fresh = pickle.loads(pickle.dumps(used))
    start.duplicate().traceOE(used, 1)
    assert pytest.approx(numpy.radians(kb_pair["derived"][1]["incidence_deg"])) == used.T_INCIDENCE
    beams = start.duplicate(), start.duplicate()
    for beam, element in zip(beams, (used, fresh), strict=True):
        element.T_IMAGE = 0.8
        beam.traceOE(element, 1)
    assert numpy.array_equal(beams[0].rays, beams[1].rays)
    assert not list(Path().glob("[sm][ti][ar]r.*"))


def test_stokes_parameters_and_wavenumbers_follow_their_formulas():
    beam = Shadow.Beam(1)
    beam.rays[0, [3, 4, 6, 9, 10, 13, 17]] = 1e-9, 1, 0.6, 1, 2 * numpy.pi * 1e8, numpy.pi / 3, 0.8
    expected = {
        11: 12398.42,
        19: 1,
        21: 1e-9,
        26: 2 * numpy.pi,
        28: 2 * numpy.pi,
        31: -0.28,
        32: 0.48,
        33: 0.48 * 3**0.5,
    }
    assert [column[0] for column in beam.getshcol(list(expected))] == pytest.approx(list(expected.values()))


def test_faults_are_named(kb_pair):
    element, beam = Shadow.OE(), Shadow.Beam()
    with pytest.warns(skybeam.JobWarning, match="did you mean T_SOURCE"):
        element.T_SORCE = 1
    with pytest.raises(skybeam.InputError, match="no rays"):
        beam.traceOE(element, 1)
    beam.genSource(Shadow.Source())
    before = beam.rays.copy()
    element.F_REFLEC, element.FILE_REFL = 1, b"gone.dat"
    with pytest.raises(skybeam.InputError, match=r"gone\.dat"):
        beam.traceOE(element, 1)
    element.F_REFLEC, element.F_KOMA = 0, 1
    with pytest.raises(skybeam.InputError, match="F_KOMA"):
        beam.traceOE(element, 1)
    assert numpy.array_equal(beam.rays, before)


# Run by both packages, on the same rays, with the material files that each makes itself.
HAND_WRITTEN = """
import json, sys
import numpy
import Shadow
from Shadow.ShadowPreprocessorsXraylib import bragg, pre_mlayer, prerefl

prerefl(interactive=False, SYMBOL="Be", DENSITY=1.85, FILE="be.dat", E_MIN=100, E_MAX=12000, E_STEP=50)
bragg(interactive=False, E_MIN=9000, E_MAX=11000, E_STEP=10, SHADOW_FILE="si.dat")
pre_mlayer(interactive=False, FILE="layers.dat", E_MIN=9000, E_MAX=11000, N_PAIRS=20)
source = Shadow.Source().set_gauss(3e-3, 1e-3, 1e-5, 5e-6).set_energy_box(9999, 10001)
source.apply_gaussian_undulator(undulator_length_in_m=2, user_unit_to_m=0.01, verbose=0)
source.NPOINT = 2000
start = Shadow.Beam()
if sys.argv[1] == "first":
    start.genSource(source)
    start.write("rays.dat")
start.load("rays.dat")

screen = Shadow.OE().set_empty(T_SOURCE=3000)
screen.DUMMY, screen.FWRITE = 1.0, 3
one = numpy.eye(10)[0]
screen.set_screens(1, i_slit=one, rx_slit=0.05 * one, rz_slit=0.03 * one, cx_slit=0.01 * one)
lens = dict(surface_shape=4, convex_to_the_beam=0, diameter=0.1, prerefl_file="be.dat", radius=0.05)
layers = dict(grazing_angles_mrad=[19.6, 19.7], reflectivity_kind=[2, 2], reflectivity_files=["layers.dat"] * 2)
lines = {
    "screen": Shadow.CompoundOE().append(screen),
    "stacks": Shadow.CompoundOE().append_transfocator([3000, 5], [0, 900], nlenses=[2, 0], thickness=0.2, **lens),
    "pair": Shadow.CompoundOE().append_kb(3000, 200, separation=50, dimensions2=[1, 3], **layers),
    "crystals": Shadow.CompoundOE().append_monochromator_double_crystal(3000, 99, 1e4, 9, reflectivity_file="si.dat"),
}
found = {"source": [source.SIGMAX, source.SIGMAZ, source.SIGDIX, source.SIGDIZ]}
for name, line in lines.items():
    beam = start.duplicate()
    beam.shadow3_compatible = name == "pair"  # SHADOW3 keeps a multilayer's top and substrate smooth.
    beam.traceCompoundOE(line)
    beam.rotate(0.3, axis=2)
    sizes = [beam.get_standard_deviation(column, ref=23) for column in (1, 3, 4, 6)]
    found[name] = [line.length(), beam.intensity(nolost=1), *sizes]
found["focus"] = [Shadow.ShadowTools.focnew(beam, mode=1)[key] for key in ("x_waist", "z_waist", "t_waist")]
json.dump(found, open("found.json", "w"))
"""


def test_a_hand_written_script_agrees_with_the_package(shadow3, kb_pair):
    theirs = run_script(shadow3, HAND_WRITTEN, "first")
    ours = run_script(sys.executable, as_ours(HAND_WRITTEN).replace("from Shadow.", "from skybeam.shadow."), "second")
    for name, values in theirs.items():
        assert ours[name] == pytest.approx(values, rel=0.003, abs=0), name


def test_a_preprocessors_file_has_nists_attenuation(tmp_path):
    path = tmp_path / "be.dat"
    Shadow.ShadowPreprocessorsXraylib.prerefl(False, "Be", 1.848, path, 100, 3000, 100)
    beam, foil = Shadow.Beam(), Shadow.OE().set_empty()
    beam.genSource(Shadow.Source().set_pencil().set_energy_monochromatic(2000))
    beam.traceOE(foil.set_screens(i_abs=[1], thick=[2e-3], file_abs=[path]), 1)
    assert beam.intensity() / beam.nrays() == pytest.approx(numpy.exp(-74.69 * 1.848 * 2e-3), abs=0.005)
    assert "be.dat" in foil.screeninfo()

    beam.genSource(Shadow.Source().set_energy_monochromatic(3100))
    with pytest.raises(skybeam.InputError, match="covers 100 to 3000 eV"):
        beam.traceOE(foil, 1)
    beam.shadow3_compatible = True
    with pytest.warns(skybeam.JobWarning, match="as in SHADOW3"):
        beam.traceOE(foil, 1)


def test_a_source_without_energy_is_traced_until_an_element_needs_one():
    source, beam, mirror = Shadow.Source(), Shadow.Beam(), Shadow.OE()
    source.PH1 = 0.0
    beam.genSource(source)
    assert not beam.rays[:, 10].any()
    mirror.FMIRR, mirror.T_INCIDENCE, mirror.T_REFLECTION = 1, numpy.array([88.0]), numpy.array([[88.0]])
    beam.traceOE(mirror, 1)
    assert beam.intensity(nolost=1) == pytest.approx(5000)
    assert "Gaussian, SIGMAX = 0.001" in source.sourcinfo()
    assert "T_INCIDENCE = 88," in mirror.mirinfo()
    assert f"RMIRR = {2 * 10 * 20 / 30 / numpy.cos(numpy.radians(88)):.7g}"[:-1] in mirror.mirinfo()
    with pytest.raises(skybeam.InputError, match="holds one value"):
        mirror.T_IMAGE = numpy.array([1.0, 2.0])
    mirror.F_GRATING = 1
    with pytest.raises(skybeam.InputError, match="no energy"):
        beam.traceOE(mirror, 2)


def test_a_height_map_is_written_with_a_row_for_each_y(tmp_path):
    x, y = numpy.linspace(-1, 1, 5), numpy.linspace(-2, 2, 7)
    Shadow.ShadowTools.write_shadow_surface(numpy.outer(1e-5 * y, numpy.ones(5)), x, y, tmp_path / "map.dat")
    beam, mirror = Shadow.Beam(), Shadow.OE()
    beam.genSource(Shadow.Source().set_pencil())
    mirror.F_RIPPLE, mirror.F_G_S, mirror.FILE_RIP = 1, 2, tmp_path / "map.dat"
    beam.traceOE(mirror, 1)
    assert beam.rays[:, 5] == pytest.approx(2e-5)
