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


def test_every_method_agrees_with_the_package(shadow3, reference, kb_pair):
    rays = reference / "beamline/cases/kb_pair/begin.dat"
    theirs = run_script(shadow3, PROBE, rays)
    Path("mirr.02").unlink()
    assert len(set(theirs["flags"])) == 3
    assert_same(run_script(sys.executable, as_ours(PROBE), rays), theirs, "found")


def test_an_exported_script_runs_with_one_line_changed(shadow3, reference, kb_pair):
    script = (reference / "beamline/cases/formats/kb_pair_script.txt").read_text()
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
def test_one_element_at_a_time_gives_shadow3s_rays(name, reference, read_rays):
    case = reference / "beamline/cases" / name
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
def test_a_synchrotron_source_has_shadow3s_size(name, reference):
    case = reference / "beamline/cases" / name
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
