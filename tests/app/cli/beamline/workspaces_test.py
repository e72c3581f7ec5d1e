"""OASYS workspaces whose scripts hold their files, and their sources of synchrotron light."""

import base64
import pickle
from pathlib import Path

import numpy
import pytest
from pytest import approx

SHADOW = "orangecontrib.shadow.widgets."
FAN = {
    f"{side}_div_{axis}_{end}": 1e-4
    for side, axis in (("horizontal", "x"), ("vertical", "z"))
    for end in ("plus", "minus")
}
POINT = SHADOW + "sources.GeometricalSource", dict(number_of_rays=20000, single_line_value=9000, **FAN)
SLITS = SHADOW + "optical_elements.ScreenSlits"
POLYGON = SLITS, dict(source_plane_distance=1000, aperturing=1, aperture_shape=2, external_file_with_coordinate="a.pol")
TRIANGLE = "1\\n3\\n0 0\\n0.1 0\\n0 0.1"


class Script:
    """As OASYS pickles each text of a Python Script node."""

    def __init__(self, text):
        self.name, self.script = "script", text


@pytest.fixture
def workspace(command):
    """Runs a command on nodes that form one line, in cm, beside scripts."""

    def run(line, *nodes, scripts=(), status=0):
        links = "".join(
            f"<link source_node_id='{i}' sink_node_id='{i + 1}' source_channel='Beam'/>" for i in range(len(nodes) - 1)
        )
        nodes += tuple(
            ("oasys.widgets.tools.OWPythonScript", dict(libraryListSource=[Script(text)])) for text in scripts
        )
        listed = "".join(f"<node id='{i}' title='N{i}' qualified_name='{kind}'/>" for i, (kind, _) in enumerate(nodes))
        pickles = (base64.b64encode(pickle.dumps(settings, 3)).decode() for _, settings in nodes)
        properties = "".join(
            f"<properties node_id='{i}' format='pickle'>{p}</properties>" for i, p in enumerate(pickles)
        )
        Path("w.ows").write_text(
            f"<scheme><nodes>{listed}</nodes><links>{links}</links><node_properties>{properties}</node_properties></scheme>"
        )
        job, _, flags = line.partition(" ")
        report = command(f"beamline {job} w.ows {flags}")
        assert report["status"] == status, report
        return report

    return run


def writing(name, text):
    return f'# A file.\nname = "{name}"\nf = open(name, \'w\')\nf.write("{text}")\nf.close()\nprint("%s" % name)\n'


def test_a_script_holds_a_polygon(workspace, command):
    # The beam is 0.2 cm square there, so the triangle passes an eighth.
    report = workspace("trace --out rays --write-system", POINT, POLYGON, scripts=[writing("a.pol", TRIANGLE)])
    assert report["good_fraction"] == approx(1 / 8, abs=0.01) and "a.pol is missing" in str(report["warnings"])
    assert command("beamline trace rays")["good_fraction"] == report["good_fraction"]
    Path("a.pol").write_text("1\n4\n0 0\n1 0\n1 1\n0 1\n")
    assert workspace("trace", POINT, POLYGON, scripts=[writing("a.pol", TRIANGLE)])["good_fraction"] == approx(
        1 / 4, abs=0.01
    )


@pytest.mark.parametrize(
    "scripts",
    [
        ["if False:\n    " + writing("a.pol", TRIANGLE).replace("\n", "\n    ")],
        [writing("a.pol", TRIANGLE).replace("f.close()", 'f.write("%d" % 1)\nf.close()')],
        [writing("a.pol", TRIANGLE) + 'for i in range(2):\n    open(name, "a").write("1")\n'],
        [writing("a.pol", TRIANGLE), writing("a.pol", TRIANGLE.replace("0.1", "0.2"))],
        [writing("a.pol", TRIANGLE.replace("3", "4"))],
    ],
)
def test_a_file_that_needs_a_script_to_run_stays_missing(scripts, workspace):
    assert "no such file" in str(workspace("trace", POINT, POLYGON, scripts=scripts, status=2))


def test_a_script_holds_an_acceptance(workspace):
    source = POINT[0], POINT[1] | dict(optimize_source=2, optimize_file_name="slit.dat")
    report = workspace("trace", source, scripts=[writing("slit.dat", " 1000 -0.05 0.05 -0.1 0")])
    assert report["rays_tried"] == approx(4 * 20000, rel=0.03)
    unnamed = workspace("trace", (source[0], source[1] | dict(optimize_file_name="NONESPECIFIED")))
    assert "names no file" in str(unnamed["warnings"]) and "rays_tried" not in unnamed


def test_a_script_holds_a_wigglers_field(workspace):
    y = numpy.linspace(-0.1, 0.1, 101)
    rows = numpy.column_stack([y, numpy.cos(2 * numpy.pi * y / 0.2)]).round(6).tolist()
    script = f'import numpy\ntable = numpy.array({rows})\nnumpy.savetxt("B.dat", table)\nresult = plot(table)\n'
    settings = dict(
        type_combo=1,
        file_with_b_vs_y="B.dat",
        number_of_periods=1,
        energy=6,
        e_min=1e4,
        e_max=1.1e4,
        number_of_rays=100,
    )
    report = workspace("power --rays 2e4", (SHADOW + "sources.Wiggler", settings), scripts=[script])
    assert report["source_w"] == approx(633 * 6**2 * 1**2 * 0.2 * 0.2, rel=0.02)  # 633 E² B² L I


WIGGLERS = dict(
    OWxwiggler=dict(
        ENERGY=3, CURRENT=100, ULAMBDA=0.1, K=10, NPERIODS=10, PHOT_ENERGY_MIN=1e3, PHOT_ENERGY_MAX=2e4, NPOINTS=5
    ),
    OWwiggler_radiation=dict(
        ELECTRONENERGY=3,
        ELECTRONCURRENT=0.1,
        PERIODID=0.1,
        KV=10,
        NPERIODS=10,
        PHOTONENERGYMIN=1e3,
        PHOTONENERGYMAX=2e4,
        PHOTONENERGYPOINTS=5,
    ),
    OWws=dict(ENERGY=3, CUR=100, PERIOD=10, KY=10, N=10, EMIN=1e3, EMAX=2e4, NEE=5, D=20, XPS=200, YPS=200),
)


@pytest.mark.parametrize("kind", WIGGLERS)
def test_xoppys_wigglers_have_their_power(kind, workspace):
    node = f"orangecontrib.xoppy.widgets.source.{kind}", WIGGLERS[kind]
    report = workspace("power --rays 2e4", node)
    assert report["source_w"] == approx(633 * 3**2 * (10 / 9.337) ** 2 * 1 * 0.1, rel=0.02) and not report.get(
        "warnings"
    )
    spectrum = workspace("spectrum", node)
    assert (spectrum["from_ev"], spectrum["to_ev"], spectrum["points"]) == (1e3, 2e4, 5)


@pytest.mark.parametrize("slit", [dict(D=20, XPS=2, YPS=0.4), dict(D=0, XPS=0.1, YPS=0.02)])
def test_the_slit_of_ws_is_in_mm_or_mrad(slit, workspace):
    report = workspace("power", ("orangecontrib.xoppy.widgets.source.OWws", WIGGLERS["OWws"] | slit))
    # On the axis there are 10.84 B E⁴ I N watts in a square milliradian.
    assert report["elements"][0]["passed_w"] == approx(10.84 * 1.071 * 3**4 * 0.1 * 10 * 0.1 * 0.02, rel=0.05)


def test_the_back_propagated_size_is_that_of_the_resonant_field(beamline, undulator, read_rays):
    # In the undulator's middle the field goes as pi / 2 - Si(u), with u = 2 pi r² / (wavelength length).
    electrons = {f"electron_{name}": 0 for name in ("sigma_x_um", "sigma_z_um")}
    beamline("trace --rays 4e4 --out rays", undulator | electrons | dict(back_propagate=True, aperture_urad=30))
    rays = read_rays("rays/begin.dat")
    reached = 2 * numpy.pi * (rays[:, 0] ** 2 + rays[:, 2] ** 2) * 1e-4 / (1.239842e-6 / 8043.96 * 2)
    u = numpy.arange(0.0005, 10, 0.001)
    within = numpy.cumsum((numpy.pi / 2 - numpy.cumsum(numpy.sin(u) / u) * 0.001) ** 2) * 0.001 / (numpy.pi / 2)
    assert [(reached < u[i]).mean() for i in (200, 500, 1000, 3000, 9000)] == approx(
        within[[200, 500, 1000, 3000, 9000]], abs=0.02
    )


def test_an_undulators_band_may_span_its_harmonics(beamline):
    source = dict(
        kind="undulator", k=0.73, period_mm=18, periods=111, energy_ev=20500, bandwidth_ev=29000, aperture_urad=100
    )
    slit = dict(kind="slit", distance_m=27.5, opening_width_um=3000, opening_height_um=3000)
    spectrum = beamline("spectrum --from-ev 6000 --to-ev 35000", source, slit)
    assert beamline("trace --rays 1e5", source, slit)["photons_per_s"] == approx(spectrum["photons_per_s"], rel=0.02)
