"""`asteroid table`, `asteroid gravity` and the spin files, against formulas, SpiceyPy and polyhedral-gravity."""

import json
import math
import re
from pathlib import Path

import numpy
import pytest


@pytest.fixture
def cases(made):
    return made / "asteroid/cases"


def expected(made, name):
    return json.loads((made / "asteroid/inversion" / name / "expected.json").read_text())["cases"]


def files_of(folder, mod="truth.mod"):
    return f"{folder}/fit.par {folder}/{mod} {folder}/case.obs"


def test_spins_go_in_and_out_as_spice_has_them(command, made, cases):
    files = files_of(cases / "ellipsoid")
    for case in expected(made, "spin").values():
        damit, iau = case["damit"], case["iau"]
        text = "{lambda_deg} {beta_deg} {period_h}\n{t0_jd} {phi0_deg}\n0.1\n{yorp_rad_day2}\n".format(**damit)
        Path("spin.txt").write_text(text)
        table = command(f"asteroid table {files} --spin-file spin.txt --members 0 --naif-id 2000433 --out t")["table"]
        assert table["pole_ra_deg"]["value"] == pytest.approx(iau["alpha_deg"], abs=1e-3)
        assert table["pole_dec_deg"]["value"] == pytest.approx(iau["delta_deg"], abs=1e-3)
        meridian = re.search(r"BODY2000433_PM = \((.*)\)", Path("t/spin.tpc").read_text())[1].split()
        assert float(meridian[0]) == pytest.approx(iau["W0_deg"], abs=1e-3)
        assert [float(word) for word in meridian[1:]] == pytest.approx(
            [iau["Wdot_deg_day"], iau["W2_deg_day2"]], rel=1e-9
        )

        command(f"asteroid save {files} --spin-file spin.txt --phase-deg 1 --period-h 9 --out s")
        saved = f"{cases}/ellipsoid/fit.par s/model.mod s/model.obs"
        command(f"asteroid table {saved} --spin-file t/spin.tpc --members 0 --out u")
        again = [float(word) for word in Path("u/spin.txt").read_text().split()]
        assert again[:5] == pytest.approx([float(word) for word in text.split()[:5]], abs=1e-4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("10 20\n2450000 0\n", "spin.txt:1: a spin file has"),
        ("\\begindata\nBODY1_POLE_RA = (1 2 0)\nBODY1_POLE_DEC = (1 0 0)\nBODY1_PM = (1 2 0)\n", "a moving pole"),
        ("\\begindata\nBODY1_PM = (1 2 0)\nBODY2_PM = (1 2 0)\n", "of 2 bodies"),
    ],
)
def test_a_spin_that_cannot_be_held_is_refused(command, cases, text, message):
    Path("spin.txt").write_text(text)
    assert message in command(f"asteroid moments {files_of(cases / 'ellipsoid')} --spin-file spin.txt")["error"]


def test_damits_two_spin_files_of_pallas_agree(command, cases):
    line = f"asteroid moments {files_of(cases / 'ellipsoid')} --spin-file"
    for name in ("IAUspin.txt", "pallas.txt"):
        Path(name).write_text("37 2 1105.816672\n2451545.0 15.6\n")
    report = command(f"{line} IAUspin.txt")
    assert (report["pole_lambda_deg"], report["pole_beta_deg"]) == pytest.approx((35, -12), abs=0.5)
    assert report["period_h"] == pytest.approx(7.81323)
    assert "IAUspin" in command(f"{line} pallas.txt")["error"]


def test_one_body_of_a_kernel_is_chosen_and_a_negative_rate_turns_its_pole(command, cases):
    lines = [f"BODY{n}_POLE_RA = (257.43 0 0)\nBODY{n}_POLE_DEC = (-15.1 0 0)\n" for n in (1, 2)]
    Path("k.tpc").write_text(f"\\begindata\n{''.join(lines)}BODY1_PM = (10 90 0)\nBODY2_PM = (10 -86.4 0)\n")
    line = f"asteroid table {files_of(cases / 'ellipsoid')} --members 0 --spin-file"
    first = command(f"{line} k.tpc --spin-body 2 --out t")
    assert "no spin for the body 3" in command(f"{line} k.tpc --spin-body 3")["error"]
    for report in (first, command(f"{line} t/spin.tpc"), command(f"{line} t/spin.txt")):
        values = [report["table"][key]["value"] for key in ("pole_ra_deg", "pole_dec_deg", "period_h")]
        assert values == pytest.approx([77.43, 15.1, 100], abs=1e-3)


def test_gravity_warns_of_a_spin_that_sheds_the_surface(command, cases):
    """A ball of 2000 kg/m³ holds its equator down to 2.33 hours."""
    for period_h, sheds in ((1.5, True), (9, False)):
        report = command(f"asteroid gravity {files_of(cases / 'ellipsoid')} --period-h {period_h}")
        assert report["period_h"] == pytest.approx(period_h)
        assert ("loose material" in " ".join(report["warnings"])) == sheds


def test_gravity_is_that_of_polyhedral_gravity(command, reference, cases):
    case = expected(reference, "gravity")["bennu"]
    body = f"--mesh {reference / 'asteroid' / case['mesh']} --period-h {case['period_h']}"
    files = f"{cases}/ellipsoid/fit.par {cases}/ellipsoid/truth.mod"
    report = command(f"asteroid gravity {files} {body} --density-kg-m3 {case['density_kg_m3']} --out g.csv")
    assert report["gm_m3_s2"] == pytest.approx(case["GM_m3_s2"])
    rows = numpy.genfromtxt("g.csv", delimiter=",", names=True)
    for facet in case["facet_centroids"]:
        row = rows[facet["facet"] - 1]
        assert row["potential_m2_s2"] == pytest.approx(facet["potential"])
        assert [row[f"gravity_{axis}_m_s2"] for axis in "xyz"] == pytest.approx(facet["acceleration"])
        assert row["geopotential_m2_s2"] == pytest.approx(facet["geopotential"])
        assert row["slope_deg"] == pytest.approx(facet["slope_deg"], abs=1e-3)


def test_the_table_of_a_fitted_ellipsoid_holds_the_truth(command, cases):
    folder = cases / "ellipsoid"
    truth = command(f"asteroid moments {files_of(folder)}")
    table = command(f"asteroid table {folder}/fit.par {folder}/fitted.mod {folder}/fitted.obs --members 6 --out t")[
        "table"
    ]
    for key in ("diameter_km", "volume_km3", "pole_lambda_deg", "pole_beta_deg"):
        assert abs(table[key]["value"] - truth[key]) < 3 * table[key]["error"] < 0.3 * abs(truth[key]), key
    # The cosine law returns R (C + 1) / (2 C + 1) times 2 of a ball's projected area.
    r, c = map(float, re.search(r"cosine.*\n *. +(\S+).*\n *. +(\S+)", (folder / "truth.mod").read_text()).groups())
    of_truth = command(f"asteroid table {files_of(folder)} --members 0")["table"]
    assert of_truth["radar_albedo"]["value"] == pytest.approx(2 * r * (c + 1) / (2 * c + 1), rel=0.1)
    assert of_truth["set_0_echo_reduced_chi2"]["value"] == pytest.approx(1, abs=0.3)
    assert re.search(r"Diameter & \$[\d.]+ \\pm [\d.]+\$ & km", Path("t/table.tex").read_text())
    assert command(f"asteroid moments {files_of(folder)} --mesh t/shape_errors.ply")["diameter_km"] == pytest.approx(
        table["diameter_km"]["value"]
    )


def test_betulias_published_pole_has_its_obliquity(command, reference):
    files = files_of(reference / "asteroid/cases/betulia", "start.mod")
    # The orbit's inclination is 52.1 degrees, and its node lies at 62.3.
    inclination, node, lon, lat = numpy.radians([52.1, 62.3, 136, 22])
    cosine = math.cos(inclination) * math.sin(lat) + math.sin(inclination) * math.cos(lat) * math.sin(node - lon)
    table = command(f"asteroid table {files} --members 0")["table"]
    assert table["obliquity_deg"]["value"] == pytest.approx(math.degrees(math.acos(cosine)), abs=2)
