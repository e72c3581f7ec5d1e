"""`asteroid orbit` and `asteroid map`, against the numbers that SHAPE 2.10 gives for the same files."""

import math
import re
from pathlib import Path

import pytest

GRID = "pos_pixels 151\npos_width 5.2"
ORBITS = {
    "circle": "semimajor_axis 1.5\norbit_period 0.83\nlong_asc_node 20\ninclination 35\nt_pericenter 2457223.1",
    "ellipse": "r_pericenter 1.3\neccentricity 0.2\nbinary_totmass 3e11\nlong_asc_node 330\ninclination 150\n"
    "arg_pericenter 70\nt_pericenter 2457224.4\norbit_reflex yes",
    "triple": "semimajor_axis 1.4 1.9\norbit_period 0.9 1.6\neccentricity 0.05 0.1\nlong_asc_node 150 300\n"
    "inclination 20 60\narg_pericenter 10 200\nt_pericenter 2457223.5 2457223.9\norbit_reflex yes",
    "flyby": "r_pericenter 1.3\neccentricity 1.5\nbinary_totmass 1e8\ninclination 50\nt_pericenter 2457226",
}
CIRCLE = (
    "--semimajor-axis-km 1.5 --orbit-period-days 0.83 --long-asc-node-deg 20 --inclination-deg 35 "
    "--t-pericenter-jd 2457223.1"
)
MAPS = {
    "echo": "map_set 0\nmap_frame 1\nmap_dellim 12 15\nmap_doplim 20 30",
    "spectrum": "map_set 2\nmap_frame 1\nmap_dellim 0 0\nmap_doplim 40 44",
    "sky": "map_mode pos\nmap_set 1\nmap_frame 2\nmap_xposlim 80 84\nmap_yposlim 66 75",
}


def write_satellites(primary):
    moon = primary.replace("c 1.8 {", "c 0.6 {").replace("c 1600", "c 434").replace("c 0.12", "c 0.2")
    Path("moon.mod").write_text(moon.replace("c 0.4", "c 0.6").replace("c 140", "c 100"))
    Path("far.mod").write_text(moon.replace("c 0.6 {", "c 0.4 {").replace("c 1.2\n", "c 2\n"))


def write_par(action, keys, grid=GRID):
    Path("a.par").write_text(f"PARAMETERS\naction {action}\n{grid}\n{keys}\nPENALTIES 0\n")


@pytest.fixture
def files(made):
    folder = made / "asteroid/cases/ellipsoid"
    write_satellites((folder / "truth.mod").read_text())
    return f"a.par {folder}/truth.mod {folder}/case.obs"


@pytest.mark.parametrize(
    ("name", "chi2"),
    [
        ("circle", [60475.870712, 51395.670848, 20379.688495, 343.547756]),
        ("ellipse", [106128.056626, 79468.064926, 21444.619492, 230.483650]),
        ("triple", [81614.616442, 72961.751513, 13242.479223, 146.665353]),
        ("flyby", [57084.208811, 48152.236926, 17047.322095, 52.273519]),
    ],
)
def test_a_system_scores_as_in_shape(command, files, name, chi2):
    write_par("orbit", ORBITS[name])
    more = "--second-satellite far.mod" if name == "triple" else ""
    report = command(f"asteroid action {files} --satellite moon.mod {more} --out frames")
    assert [each["chi2"] for each in report["sets"]] == pytest.approx(chi2, rel=1e-6)
    assert Path("frames/sky_00_00.fits").exists()


def test_flags_give_the_elements_and_the_sky_grid_grows(command, files):
    write_par("write", "", "pos_pixels 61\npos_width 2.08")
    report = command(f"asteroid orbit {files} --satellite moon.mod {CIRCLE}")
    assert report["sets"][0]["chi2"] == pytest.approx(60475.870712, rel=1e-6)
    assert report["orbits"][0]["mass_kg"] == pytest.approx(
        4 * math.pi**2 * 1500**3 / (6.6743e-11 * (0.83 * 86400) ** 2), rel=1e-5
    )


def test_a_study_fits_the_orbit(command, files):
    """The echoes are those of a known orbit, and the search starts from another."""
    write_par("write", "", "pos_pixels 45\npos_width 2.08")
    command(f"asteroid orbit {files} --satellite moon.mod {CIRCLE} --out frames")
    *model, obs = files.split()
    sets = Path(obs).read_text().split("{SET 2}")[0].replace("4 {number of sets}", "2 {number of sets}")
    Path("b.obs").write_text(re.sub(r"s(..)f(..)\.dat", r"fit_\1_\2.fits", sets).replace(" data {", " frames {"))
    start = CIRCLE.replace("1.5", "1.4").replace("35", "42").replace("23.1", "23.11")
    bounds = {"semimajor_axis_km": "1.3:1.7", "inclination_deg": "20:50", "t_pericenter_jd": "2457223.07:2457223.13"}
    vary = " ".join(f"--vary orbit.{key}={ends}" for key, ends in bounds.items())
    line = f"asteroid orbit {' '.join(model)} b.obs --satellite moon.mod {start} {vary} --minimise chi2"
    best = command(line)["best"]
    assert best["orbit.semimajor_axis_km"] == pytest.approx(1.5, abs=0.02)
    assert best["orbit.inclination_deg"] == pytest.approx(35, abs=2)
    assert best["orbit.t_pericenter_jd"] == pytest.approx(2457223.1, abs=0.003)


@pytest.mark.parametrize(
    ("name", "count", "facet", "share"),
    [("echo", 71, 638, 4.120999e-2), ("spectrum", 88, 517, 6.861489e-2), ("sky", 20, 607, 0.1446965)],
)
def test_a_map_ranks_the_facets_as_shape_does(command, files, name, count, facet, share):
    write_par("map", MAPS[name])
    facets = command(f"asteroid action {files} --out map")["facets"]
    assert len(facets) == count
    assert facets[0] == {"component": 0, "facet": facet, "share": pytest.approx(share, rel=1e-6)}
    assert len(list(Path("map").glob("*.map.fits"))) == 2


def test_chosen_facets_are_mapped_in_every_frame(command, files):
    write_par("write", "")
    report = command(f"asteroid map {files} --map-mode facets --map-facet '638 639' --map-frame 1 --out map")
    assert {each["facet"] for each in report["facets"]} == {638, 639}
    assert len(list(Path("map").glob("fit_*.map.fits"))) == 8


@pytest.mark.parametrize(
    ("action", "keys", "message"),
    [
        ("orbit", "orbit_period 1", "needs the key semimajor_axis"),
        ("orbit", "semimajor_axis 2 3\norbit_period 1", "has 2 values, but there are 1"),
        ("orbit", "semimajor_axis 2\norbit_period 1\neccentricity 1.2", "an open orbit has no period"),
        ("orbit", "semimajor_axis 900\norbit_period 1", "sky pixels"),
        ("map", "map_dellim 1 99\nmap_doplim 3", "map_dellim is 99"),
        ("map", "map_dellim 0\nmap_doplim 0", "no echo in the chosen region"),
        ("map", "map_set 3", "holds no echoes"),
    ],
)
def test_bad_keys_are_refused(command, files, action, keys, message):
    write_par(action, keys)
    assert message in command(f"asteroid action {files} --satellite moon.mod")["error"]
