"""Real arrays, other simulators' layouts, the noise of a simulation, and UVH5."""

from pathlib import Path

import numpy
import pytest
from astropy.coordinates import EarthLocation
from astropy.io import fits
from pytest import approx
from scipy.spatial.distance import pdist


def stations(radio, array):
    """Returns the names, the distances between the antennas in metres, and the warnings."""
    found = radio(f"simulate {array} --times 3 --out data.uvfits --force")
    table = fits.getdata("data.uvfits", "AIPS AN")
    return list(table["ANNAME"]), pdist(table["STABXYZ"]), str(found["warnings"])


@pytest.mark.parametrize(
    ("design", "antennas", "longest_km"),  # As the observatories quote them.
    [
        ("vla_a", 27, 36.4),
        ("vla_b", 27, 11.1),
        ("vla_c", 27, 3.4),
        ("vla_d", 27, 1.03),
        ("alma_c3", 43, 0.5),
        ("alma_c6", 43, 2.5),
        ("meerkat", 64, 7.7),
        ("vlba", 10, 8611),
    ],
)
def test_real_arrays_have_their_size(radio, design, antennas, longest_km):
    names, lengths, _ = stations(radio, f"--design {design}")
    assert (len(names), lengths.max() / 1e3) == approx((antennas, longest_km), rel=0.01)


def test_configurations_are_combined_as_their_files_would_be(radio, refusal):
    observe = "simulate --times 4 --model double --extent-arcsec 60 --design"
    radio(f"{observe} vla_c --out c.uvfits")
    radio(f"{observe} vla_d --out d.uvfits")
    radio(f"{observe} vla_c --more-designs vla_d --out both.uvfits")
    c, d, both = (fits.getdata(f"{name}.uvfits") for name in ("c", "d", "both"))
    for axis in ("UU", "VV", "WW"):  # Hour angles are those of the first array's centre, which lies 0.001° away.
        assert 3e8 * both.par(axis) == approx(3e8 * numpy.r_[c.par(axis), d.par(axis)], abs=0.1)
    assert both.par("DATE")[len(c)] - both.par("DATE")[0] == approx(0.99726957, abs=1e-6)
    assert len(set(fits.getdata("both.uvfits", "AIPS AN")["ANNAME"])) == 54

    Path("near.csv").write_text("east_m,north_m\n0,0\n30,0\n0,40\n")
    _, lengths, _ = stations(radio, "--design ring --antennas 3 --second-layout near.csv")
    assert lengths[-3:] == approx([30, 40, 50])
    assert len(fits.getdata("data.uvfits")) == 3 * (3 + 3)
    assert "another site" in refusal("simulate --design vla_c --more-designs meerkat --out no.uvfits")
    assert "'vla_e'" in refusal("simulate --design vla_c --more-designs vla_d,vla_e --out no.uvfits")


def test_saved_files_have_the_columns_and_parameters_that_aips_and_casa_need(radio):
    radio("simulate --design spiral --antennas 260 --times 1 --model point --out data.uvfits")
    radio("export data.uvfits --out again.uvfits")
    for name in ("data.uvfits", "again.uvfits"):
        groups, table = fits.getdata(name), fits.getdata(name, "AIPS AN")
        assert [groups.par(each)[-1] for each in ("ANTENNA1", "ANTENNA2", "SUBARRAY")] == [259, 260, 1]
        assert {"ORBPARM", "POLCALA", "POLCALB"} < set(table.names)
        assert (table["NOSTA"][-1], table["POLTYA"][-1], table["POLTYB"][-1]) == (260, "R", "L")


def test_the_tables_of_fitab_are_not_taken_for_an_image(refusal):
    cards = {"SIMPLE": True, "BITPIX": 8, "NAXIS": 2, "NAXIS1": 777777701, "NAXIS2": 0, "EXTEND": True}
    Path("table.fits").write_text(fits.Header(cards).tostring())
    assert "FITTP" in refusal("info table.fits")


def test_the_eht_has_the_baselines_of_its_public_data(radio, reference):
    names, _, _ = stations(radio, "--design eht")
    ours = fits.getdata("data.uvfits", "AIPS AN")["STABXYZ"]
    table = fits.getdata(reference / "radio/data/uvfits/eht_m87_2017_101_lo.uvfits", "AIPS AN")
    for code, name in {
        "AA": "ALMA",
        "AP": "APEX",
        "AZ": "SMT",
        "JC": "JCMT",
        "LM": "LMT",
        "PV": "PV",
        "SM": "SMA",
    }.items():
        assert ours[names.index(name)] == approx(table["STABXYZ"][list(table["ANNAME"]).index(code)], abs=250)


def test_noise_follows_each_dishs_sensitivity(radio):
    Path("dishes.csv").write_text("# latitude_deg=50\neast_m,north_m,sefd_jy\n0,0,100\n50,0,400\n0,70,1600\n")
    line = "--layout dishes.csv --times 2000 --integration-s 10 --channel-width-mhz 8 --model point"
    radio(f"simulate {line} --out data.uvfits")
    groups = fits.getdata("data.uvfits")
    for code, sefd in ((258, 200), (259, 400), (515, 800)):
        values = groups.data[groups.par("BASELINE") == code, 0, 0, 0, 0]
        sigma = sefd / numpy.sqrt(2 * 2 * 8e6 * 10)  # Both hands together.
        assert values[:, 0, 1].std() == approx(sigma, rel=0.05)
        assert values[0, :, 2].sum() == approx(sigma**-2, rel=1e-5)


def test_layouts_of_friendlyvri_and_apsynsim(radio, refusal):
    Path("a.config").write_text(
        "# A\ntelescope = Toy\nconfig = 1\nlatitude_deg = -30.3\ndiameter_m = 22\n0, 0\n30, 0\n0, 4e1\n"
    )
    Path("a.array").write_text(
        "LATITUDE -30.3\nDECLINATION -45.\nDIAMETER 12.\nANTENNA 0 0\nANTENNA 30 0 # b\nANTENNA 0 40\n"
    )
    for name in ("a.config", "a.array"):
        _, lengths, warnings = stations(radio, f"--layout {name}")
        header = fits.getheader("data.uvfits", "AIPS AN")
        site = EarthLocation(*(header[f"ARRAY{axis}"] for axis in "XYZ"), unit="m")
        assert (*lengths, site.lat.deg) == approx((30, 40, 50, -30.3))
    assert "DECLINATION" in warnings
    Path("a.array").write_text("LATITUDE 10\nANTENNA 0 0\nANTENNA 30\n")
    assert "has 1" in refusal("simulate --layout a.array --out b.uvfits")
    Path("a.array").write_text("LATITUDE 10\nANTENNA 0 0\nANTENA 30 1\n")
    assert "'ANTENA'" in refusal("simulate --layout a.array --out b.uvfits")


def test_the_antennas_of_katpoint(radio, refusal, checkout):
    text = (checkout / "tests/fuzz/seeds/radio_tables/katpoint.txt").read_text()
    Path("a.txt").write_text(text)
    names, lengths, _ = stations(radio, "--layout a.txt")
    header = fits.getheader("data.uvfits", "AIPS AN")
    site = EarthLocation(*(header[f"ARRAY{axis}"] for axis in "XYZ"), unit="m")
    assert names == ["a1", "a2", "a3"]
    assert (*lengths, site.lat.deg, site.lon.deg) == approx((30, 40, 50, -30.5, 21.25), abs=1e-3)
    Path("a.txt").write_text(text + "a4, 30 40 0\n")
    assert "a.txt:4" in refusal("simulate --layout a.txt --out b.uvfits")


def test_integration_times_are_saved_even_if_some_rows_lack_theirs(radio):
    radio("simulate --antennas 3 --times 4 --model point --out data.uvfits")
    with fits.open("data.uvfits", mode="update") as file:
        file[0].data[0].setpar("INTTIM", 0)
    radio("export data.uvfits --out again.uvfits")
    assert list(fits.getdata("again.uvfits").par("INTTIM")) == approx([0] + 11 * [8 * 3590.17 / 3], rel=1e-4)


@pytest.mark.parametrize("name", ["layout.txt", "layout_ecef.txt", "layout_wgs84.txt"])
def test_oskars_telescope_models(radio, name):
    places = numpy.array([[116.76, -26.82, 300], [116.77, -26.82, 310], [116.76, -26.83, 290]])
    central = numpy.transpose([each.value for each in EarthLocation.from_geodetic(*places.T).geocentric])
    rows = {"layout.txt": central - central[0], "layout_ecef.txt": central, "layout_wgs84.txt": places}[name]
    Path("t.tm").mkdir()
    Path("t.tm/position.txt").write_text("116.76 -26.82\n")
    numpy.savetxt(f"t.tm/{name}", rows, delimiter=", ")
    for path in ("t.tm", f"t.tm/{name}"):
        _, lengths, warnings = stations(radio, f"--layout {path}")
        assert lengths == approx(pdist(central), abs=1e-3)
        assert "in the south" in warnings


def test_uvh5_gives_the_image_of_the_same_data_as_uvfits(radio, refusal, checkout):
    """pyuvdata has written both files, from 3 Jy at 8" east and 4" north in Stokes I and a tenth of that in U."""
    data = checkout / "tests/compute/radio/inputs/pair"
    for stokes, peak in (("i", 3), ("u", 0.3)):
        found, twin = (
            radio(f"image {data}.{kind} --stokes {stokes} --size 32 --cell-arcsec 1 --out {kind}.fits --force")
            for kind in ("uvh5", "uvfits")
        )
        assert found["peak"] == approx(twin["peak"], rel=1e-5)
        assert (found["peak"]["x"], found["peak"]["y"], found["peak"]["value"]) == approx((8, 20, peak), abs=1e-3)
        assert (found["usable_visibilities"], found["sum_of_weights"]) == (
            twin["usable_visibilities"],
            twin["sum_of_weights"],
        )
    radio(f"export {data}.uvh5 --out again.uvfits")
    assert radio("info again.uvfits")["antennas"] == radio(f"info {data}.uvfits")["antennas"]
    Path("cut.uvh5").write_bytes(Path(f"{data}.uvh5").read_bytes()[:9000])
    assert "damaged" in refusal("info cut.uvh5")
