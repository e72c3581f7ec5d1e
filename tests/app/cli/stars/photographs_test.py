"""Solving pictures and tables as other programs save them."""

import json
import subprocess
from pathlib import Path

import numpy
import pytest
from astropy.io import fits
from astropy.wcs import WCS

ORION = [83.8, -1.2]


@pytest.fixture
def stars(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(line):
        words = [build / "bin/skybeam", "stars", *line.split(), "--json"]
        done = subprocess.run(words, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return command


def place_of(report):
    return [report["ra_deg"], report["dec_deg"]]


@pytest.mark.parametrize("fov_deg", [48, 66, 85])
def test_a_wide_field_solves_without_a_scale_and_with_a_rough_one(stars, fov_deg):
    stars(f"render --ra 83.8 --dec -1.2 --fov {fov_deg} --faintest-mag 6 --out a.png")
    for scale in ("", f"--fov {1.1 * fov_deg}", f"--fov {0.91 * fov_deg}"):
        found = stars(f"solve a.png {scale}")
        assert [*place_of(found), found["fov_deg"]] == pytest.approx([*ORION, fov_deg], abs=0.01)


def test_a_narrow_picture_takes_its_scale_from_its_wcs_and_keeps_its_cards(stars):
    stars("render --ra 83.8 --dec -1.2 --fov 3 --size 400 --out a.fits")
    cards = {"DATE-OBS": "2000-01-01T12:00:00", "INSTRUME": "Mine", "ISO": 800, "AIRMASS": 1.25, "GUIDED": True}
    with fits.open("a.fits", mode="update") as units:
        units[0].header.update(cards | {"CRVAL1": 10.0, "A_ORDER": 2, "B_ORDER": 2})
    assert place_of(stars("solve a.fits --out solved.fits")) == pytest.approx(ORION, abs=1e-3)
    header = fits.getheader("solved.fits")
    assert {key: header[key] for key in cards} == cards
    assert numpy.ravel(WCS(header).all_pix2world(199.5, 199.5, 0)) == pytest.approx(ORION, abs=1e-3)


def test_source_extractor_counts_pixels_from_one(stars):
    stars("render --ra 83.8 --dec -1.2 --size 256 --out a.fits")
    stars("solve a.fits --out found.csv")
    rows = numpy.loadtxt("found.csv", delimiter=",", skiprows=1, usecols=(0, 1, 2))
    rows[:, :2] += 1
    numpy.savetxt("a.cat", rows, header="X_IMAGE Y_IMAGE FLUX_AUTO")
    assert place_of(stars("solve --centroids a.cat --width 256 --height 256")) == pytest.approx(ORION, abs=5e-3)


def test_the_middle_is_reported_beside_a_principal_point_elsewhere(stars):
    Path("cam.yaml").write_text(
        "%YAML:1.0\nmodel_type: PINHOLE\nimage_width: 401\nimage_height: 401\n"
        "distortion_parameters:\n  k1: 0\n  k2: 0\n  p1: 0\n  p2: 0\n"
        "projection_parameters:\n  fx: 2000\n  fy: 2000\n  cx: 200\n  cy: 240\n"
    )
    stars("render --ra 83.8 --dec -1.2 --camera-file cam.yaml --out a.png")
    found = stars("solve a.png --camera-file cam.yaml")
    assert place_of(found) == pytest.approx(ORION, abs=2e-3)
    north_deg = numpy.degrees(numpy.arctan(40 / 2000))
    assert place_of(found["middle"]) == pytest.approx([83.8, -1.2 + north_deg], abs=2e-3)
