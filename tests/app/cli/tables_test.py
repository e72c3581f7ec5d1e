"""Every kind of table, from the file to the result."""

import json
import math
import shutil
import subprocess
from pathlib import Path

import numpy
import pytest
from astropy.io import fits

HC_EV_NM = 1239.841984


@pytest.fixture
def run(build, tmp_path, monkeypatch):
    """Runs a command among the sample tables. Gives its report, or its message if it is to be refused."""
    shutil.copytree(Path(__file__).parent / "tables", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def command(line, *more, refused=False):
        for old in tmp_path.glob("out*"):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        words = [build / "bin/skybeam", *line.split(), *more, "--json"]
        done = subprocess.run(words, capture_output=True, text=True, check=False)
        assert done.returncode == (2 if refused else 0), done.stdout + done.stderr
        return done.stdout + done.stderr if refused else json.loads(done.stdout) | {"said": done.stdout + done.stderr}

    return command


def write(name, heading, rows, separator=","):
    lines = [heading] * bool(heading) + [separator.join(map(str, row)) for row in rows]
    Path(name).write_text("\n".join(lines) + "\n")
    return name


def rows_of(name):
    return [line.split(",") for line in Path(name).read_text().splitlines()[1:]]


# Attitudes

RENDER = "stars render --size 32 --out out.fits --attitude-file"


def pointing(report):
    return [report["ra_deg"], report["dec_deg"], report["roll_deg"]]


def test_quaternions_are_read_by_their_headings(run):
    assert pointing(run(RENDER, "attitude_scalar_first.csv")) == pytest.approx([83.8, -1.2, 30])
    rows = rows_of("attitude_scalar_first.csv")
    for heading in ("t,q[0],q[1],q[2],q[3]", "Time (s),att.q_body_w,att.q_body_x,att.q_body_y,att.q_body_z"):
        assert pointing(run(RENDER, write("a", heading, rows))) == pytest.approx([83.8, -1.2, 30])
    write("a", "Zeit,A,B,C,D", rows)
    assert "Zeit, A, B, C, D" in run(RENDER, "a", refused=True)
    chosen = run(RENDER, "a", "--attitude-columns", "time=Zeit, qw=2, qx=3, qy=4, qz=5")
    assert pointing(chosen) == pytest.approx([83.8, -1.2, 30])


def test_the_report_names_the_columns(run):
    (table,) = run(RENDER, write("a", "time_ms,qx,qy,qz,qw,mode", [[*row, "A"] for row in rows_of("attitude_ms.csv")]))[
        "tables"
    ]
    assert (table["role"], table["file"], table["setting"]) == ("attitudes", "a", "input.attitude_columns")
    assert table["columns"]["time"] == {"column": 1, "heading": "time_ms", "unit": "ms"}
    assert (table["columns"]["qw"], table["unread"]) == ({"column": 5, "heading": "qw"}, "mode")
    (table,) = run("run mirror.skybeam --set source.spectrum_file=spectrum_kev.csv")["tables"]
    assert (table["setting"], table["columns"]["energy"]["unit"]) == ("source.spectrum_columns", "keV")


def test_a_request_for_the_scalar_last_wins_over_q0(run):
    assert pointing(run(RENDER, "attitude_from_zero.csv", "--scalar", "last")) == pytest.approx([83.8, -1.2, 30])
    assert pointing(run(RENDER, "attitude_from_zero.csv")) == pytest.approx([282.303, 59.552, 279.44], abs=0.01)


def test_a_project_that_stores_every_key_keeps_q0_as_the_scalar(run):
    Path("old.skybeam").write_text(
        'format = 1\nworkspace = "stars"\njob = "render"\n[input]\nattitude_file = "attitude_from_zero.csv"\n'
        '[attitude]\nsource = "file"\nscalar = "last"\nsense = "sky_to_body"\nmounting_w = 1.0\n'
        "[camera]\nwidth_px = 32\nheight_px = 32\n"
    )
    report = run("run old.skybeam --out out.fits")
    assert report["ra_deg"] == pytest.approx(282.303, abs=0.01)
    assert "q0 is taken as the scalar" in report["said"]


def test_times_have_their_unit_in_any_order_and_with_dropouts(run):
    rows = rows_of("attitude_ms.csv")
    gaps = [[t, *(["NaN"] * 4 if t == "2000" else [0] * 4 if t == "8000" else q)] for t, *q in rows]
    for name in (
        "attitude_ms.csv",
        write("falling", "time_ms,qx,qy,qz,qw", rows[::-1]),
        write("gaps", "time [ms],qx,qy,qz,qw", gaps),
        write("unix", "timestamp,qx,qy,qz,qw", [[1_700_000_000_000 + int(t), *q] for t, *q in rows]),
        write(
            "days", "date time qx qy qz qw", [["2026-01-20", f"02:03:{int(t) // 1000:02}", *q] for t, *q in rows], " "
        ),
    ):
        assert run(RENDER, name, "--start-s", "5")["ra_deg"] == pytest.approx(88.9, abs=1e-3), name


def test_a_few_spoilt_rows_of_telemetry_are_left_out_and_named(run):
    half = math.radians(0.5)  # A turn of one degree a second about z.
    rows = [[t, 0.06, 0.08, *(0.99**0.5 * f(half * t) for f in (math.sin, math.cos))] for t in range(120)]
    right = pointing(run(RENDER, write("clean", "t,qx,qy,qz,qw", rows), "--start-s", "10"))
    rows[10][1] = 0  # This leaves the length within 0.2% of 1.
    rows[20][4] = 0
    rows[30][2] = "0.08?"
    rows[40][0] = 4000
    rows[50].append("noise")
    report = run(RENDER, write("a", "t,qx,qy,qz,qw", rows), "--start-s", "10")
    assert pointing(report) == pytest.approx(right, abs=1e-3)
    assert "5 of 120, in the lines 12, 22, 32, 42, 52" in report["warnings"][0]
    for row in rows[60:70]:
        row[4] = 0
    assert "a:22: this quaternion has length" in run(RENDER, write("a", "t,qx,qy,qz,qw", rows), refused=True)


def test_marks_for_thousands_are_not_taken_for_decimal_ones(run):
    write("a", "time_ms;qx;qy;qz;qw", [[f"{int(t):,}", *q] for t, *q in rows_of("attitude_ms.csv")], ";")
    assert "'1,000' may be for thousands" in run(RENDER, "a", refused=True)


def test_days_are_not_taken_for_seconds(run):
    assert pointing(run(RENDER, "attitude_days.csv"))[:2] == pytest.approx([278.03, 78.04], abs=0.01)
    write(
        "a", "time,qx,qy,qz,qw", [[61103 + i / 4, *row[1:]] for i, row in enumerate(rows_of("attitude_days.csv")[:5])]
    )
    assert "may count days or seconds" in run(RENDER, "a", refused=True)


# Catalogues


def test_a_catalogue_without_headings_is_read_by_numbers(run):
    assert "by number" in run("stars catalog stars_bare.tsv", refused=True)
    report = run("stars catalog stars_bare.tsv --ra-column 1 --dec-column 2 --mag-column 5")
    assert (report["usable_rows"], report["brightest_mag"]) == (4, pytest.approx(1.05))


def test_radians_are_not_taken_for_degrees(run):
    rows = rows_of("stars_radians.csv")
    write("turned", "id,ra,dec,mag", [[i, float(ra) % math.tau, *rest] for i, ra, *rest in rows])
    look = "stars render --out out.fits --size 64 --catalog"
    assert run(look, "stars_radians.csv", "--ra", "0", "--dec", "0")["stars"] == 0
    for words in (["stars_radians.csv"], ["turned"], ["turned", "--ra-unit", "radians"]):
        assert run(look, *words, "--ra", "120", "--dec", "20", "--fov", "40")["stars"] == 15
    assert "radians" in run("stars catalog", write("few", "id,ra,dec,mag", rows[:5]), refused=True)


# Layouts and skies


def test_geodetic_and_scaled_layouts_are_the_same_array(run):
    simulate = "radio simulate --layout-latitude-deg 34 --times 3 --model point --out out.uvfits --layout"
    local = run(simulate, "layout_local.csv")["max_abs_uvw_wavelengths"]
    assert local == pytest.approx([51000, 54000, 44000], rel=0.02)
    # The local file was made on a sphere, whose degrees differ from the ellipsoid's by 0.3%.
    assert run(simulate, "layout_geodetic.csv")["max_abs_uvw_wavelengths"] == pytest.approx(local, rel=0.005)
    write(
        "km",
        "N (km),E (km),U (km)",
        [[float(n) / 1e3, float(e) / 1e3, float(u) / 1e3] for _, e, n, u in rows_of("layout_local.csv")],
    )
    assert run(simulate, "km")["max_abs_uvw_wavelengths"] == pytest.approx(local)
    assert "do not look like" in run(simulate, write("bare", "", rows_of("layout_geodetic.csv")), refused=True)


def test_a_layout_may_have_minutes_of_arc_or_equatorial_axes(run):
    def uvw(name):
        run("radio simulate --times 3 --model point --dec-deg -20 --out out.uvfits --layout", name)
        return numpy.ravel([fits.getdata("out.uvfits").par(axis) for axis in range(3)])

    whole = uvw(write("whole", "lon,lat", [[21.5, -0.25], [21.75, 0.5], [22, -1.1]]))
    parts = [[21, 30, "-0", 15], [21, 45, 0, 30], [22, 0, -1, 6]]
    assert uvw(write("parts", "lon_deg,lon_min,lat_deg,lat_min", parts)) == pytest.approx(whole, rel=1e-6)

    level = [[0, 0, 0], [900, 200, 3], [-300, 700, -2]]
    sine, cosine = math.sin(math.radians(34)), math.cos(math.radians(34))
    turned = [[cosine * up - sine * north, east, cosine * north + sine * up] for east, north, up in level]
    assert "steep slope" in run("radio simulate --out out.uvfits --layout", write("a", "X,Y,Z", turned), refused=True)
    expected = uvw(write("level", "# latitude_deg=34\neast,north,up", level))
    assert uvw(write("a", "# coordsys=equatorial\n# latitude_deg=34\nX,Y,Z", turned)) == pytest.approx(
        expected, rel=1e-5
    )


@pytest.mark.parametrize(("name", "flux_jy"), [("sky_micro.csv", 250e-6), ("sky_error_first.csv", 2)])
def test_a_source_has_the_flux_of_its_column(run, name, flux_jy):
    run("radio simulate --antennas 12 --times 20 --out sky.uvfits --sky-file", name)
    assert run("radio image sky.uvfits --size 64 --cell-arcsec 1 --out out.fits")["peak"]["value"] == pytest.approx(
        flux_jy, rel=1e-3
    )


def visibilities_of(run, name):
    run("radio simulate --antennas 6 --times 4 --frequency-mhz 300 --out out.uvfits --sky-file", name)
    return fits.getdata("out.uvfits").data[..., :2].ravel()


PYBDSF = '# Reference frequency of the detection ("ch0") image: 1.5e+08 Hz\n\n'
SOURCE_DB = "FORMAT = Name, Type, Patch, Ra, Dec, I, MajorAxis, MinorAxis, Orientation, ReferenceFrequency='1.5e8', "


@pytest.mark.parametrize(
    "text",
    [
        PYBDSF + "# RA DEC Total_flux Maj Min PA DC_Maj E_DC_Maj DC_Min DC_PA Spec_Indx\n"
        "45 30.5 4 0.02 0.02 1 0.01 0.3 0.005 30 -1",
        "RA,DEC,Total_flux,Maj,DC_Maj,DC_Min,DC_PA\n45,30.5,2,72,36,18,30",
        "#format: name ra_d dec_d i spi emaj_s emin_s pa_d freq0\nA 45 30.5 4 -1 36 18 30 1.5e8",
        "#format: name ra_h ra_m ra_s dec_d dec_m dec_s i spi emaj_s emin_s pa_d freq0\n"
        "A 2 59 60 30 29 60 4 -1 36 18 30 1.5e8",
        "#  RA, Dec, I, freq0, spix, maj, min, pa\n# (deg), (deg), (Jy), (Hz), (-), (arcsec), (arcsec), (deg)\n"
        "45 30.5 4 150e6 -1 36 18 30",
        "#   id ra_deg_cont dec_deg_cont  freq flux_int maj_axis min_axis pos_ang spectral_index spectral_curvature\n"
        "#            [deg]        [deg] [MHz]    [mJy] [arcsec] [arcsec]   [deg]             --\n"
        "     A        45.0         30.5 150.0   4000.0     36.0     18.0    30.0          -1.00             -99.00",
        SOURCE_DB + "SpectralIndex='[]'\n , , P, 3:00:00, 30.30.00\n"
        "A, GAUSSIAN, P, 3:00:00, +30.30.00.0, 4, 36, 18, 30, , [-1, 0]",
    ],
    ids=["pybdsf", "survey", "tigger", "tigger in parts", "oskar", "selavy", "makesourcedb"],
)
def test_a_source_finders_list_keeps_its_sizes_and_spectra(run, text):
    """Each is a Gaussian of 36 by 18 arcseconds, with 2 Jy at 300 MHz."""
    plain = write("plain", "ra,dec,flux_jy,major_arcsec,minor_arcsec,pa", [[45, 30.5, 2, 36, 18, 30]])
    expected = visibilities_of(run, plain)
    assert 0.01 < expected[::2].mean() < 1.9
    assert visibilities_of(run, write("list", text, [])) == pytest.approx(expected, abs=1e-5)


def fits_list(equinox=2000.0, flux=4000.0):
    """A Gaussian and a point, as PyBDSF writes them."""
    values = {"RA": (45, 45), "DEC": (30.5, 30.51), "Total_flux": (flux, 1000), "Maj": (0.02, 0.02)}
    values |= {"DC_Maj": (0.01, 0), "DC_Min": (0.005, 0), "DC_PA": (30, 0), "Spec_Indx": (-1, numpy.nan)}
    units = {"Total_flux": "mJy", "Spec_Indx": None}
    columns = [fits.Column(name, "D", units.get(name, "deg"), array=array) for name, array in values.items()]
    table = fits.BinTableHDU.from_columns([*columns, fits.Column("S_Code", "A", array=["M", "S"])])
    table.header.update(FREQ0=1.5e8, EQUINOX=equinox)
    table.writeto("list.fits", overwrite=True)
    return "list.fits"


def test_a_source_list_in_fits_is_read_like_one_in_text(run):
    rows = [[45, 30.5, 2, 36, 18, 30], [45, 30.51, 1, 0, 0, 0]]
    expected = visibilities_of(run, write("plain", "ra,dec,flux_jy,major_arcsec,minor_arcsec,pa", rows))
    assert visibilities_of(run, fits_list()) == pytest.approx(expected, abs=1e-5)
    simulate = "radio simulate --out bad.uvfits --sky-file"
    assert "equinox 1950" in run(simulate, fits_list(equinox=1950.0), refused=True)
    assert "'Total_flux' has no finite number" in run(simulate, fits_list(flux=numpy.nan), refused=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# Equinox : 1950.0\nra,dec,flux\n45,30,2", "equinox 1950"),
        ("ra,dec,flux,maj\n45,30,2,0.01", "degrees or in arcseconds"),
        ("ra,dec,flux,a_image,pa\n45,30,2,3,40", "major axis"),
        ("ra,dec,flux,spi\n45,30,2,-0.7", "reference frequency"),
        ("ra,dec,flux,freq0,spi,spi2\n45,30,2,1e8,-0.7,0.1", "curved"),
        ("ra,dec,flux,freq0,alpha_low\n45,30,2,1e8,-0.7", "'alpha_low' is not understood"),
        ("ra_h,ra_m,dec_d,dec_m,flux\n3.5,10,30,0,2", "no whole number"),
        (SOURCE_DB + "SpectralIndex\nA, POINT, P, 3:00:00, 30.30.00, 4, , , , , [-1, 0.2]", "power law"),
        (SOURCE_DB + "Ishapelet\nA, POINT, P, 3:00:00, 30.30.00, 4", "Ishapelet"),
    ],
)
def test_a_source_list_that_could_mislead_is_refused(run, text, cause):
    assert cause in run("radio simulate --out out.uvfits --sky-file", write("list", text, []), refused=True)


# Lightcurves and lists

START = "ephemeris.txt --period-h 5 --diameter-km 1 --out out"


def curves(run, name, *more):
    run(f"asteroid start {name} {START}", *more)
    return [numpy.loadtxt(path) for path in sorted(Path("out/data").glob("lightcurve_*.dat"))]


def test_an_exact_heading_beats_a_partial_one(run):
    assert curves(run, "curve_images.csv")[0][:4, 1] == pytest.approx([15, 15.157, 15.194, 15.083])


def test_fluxes_become_magnitudes(run):
    (curve,) = curves(run, "curve_flux.csv")
    assert curve[:3, 1] - curve[0, 1] == pytest.approx([0, 0.157, 0.194], abs=1e-3)
    assert curve[1, 2] == pytest.approx(2.5 / math.log(10) * 0.02 / 0.8652, abs=1e-4)


def test_each_filter_is_a_curve(run):
    green, red = curves(run, "curve_filters.csv")
    assert [*green[:2, 1], *red[:2, 1]] == pytest.approx([15.607, 15.533, 15, 15.194])


def test_short_dates_say_what_they_count_from(run):
    rows = rows_of("curve_mjd.csv")
    write("reduced", "JD-2460000,mag,err", [[float(t) - 59999.5, *rest] for t, *rest in rows])
    write("bare", "", rows, " ")
    for words in (["curve_mjd.csv"], ["reduced"], ["bare", "--lightcurve-columns", "time=1 [MJD]"]):
        assert curves(run, *words)[0][0, 0] == pytest.approx(2461100.6, abs=1e-6)
    assert "[MJD]" in run(f"asteroid start bare {START}", refused=True)
    assert "hjd, mag" in run(
        f"asteroid start {write('sun', 'hjd,mag,err', rows_of('curve_flux.csv'))} {START}", refused=True
    )


def test_the_headings_of_an_obs_files_lightcurve_are_not_passed_over(run):
    run(f"asteroid start curve_images.csv {START}")
    shutil.move("out", "made")
    evaluate = "asteroid evaluate made/start.par made/start.mod made/start.obs"
    rows = [line.split() for line in Path("made/data/lightcurve_00.dat").read_text().splitlines()]
    write("made/data/lightcurve_00.dat", "jd,mag,err", rows)
    run(evaluate)
    write("made/data/lightcurve_00.dat", "jd,flux,err", rows)
    assert "'jd' and 'flux'" in run(evaluate, refused=True)


def test_further_columns_of_a_list_are_not_read(run):
    report = run(f"asteroid start list.csv {START} --row-us 0.5 --column-hz 0.2")
    assert "nothing gives the row of the centre of mass" in report["said"]
    frames = [line.split() for line in Path("out/start.obs").read_text().splitlines() if ".fits" in line]
    assert [float(words[7]) for words in frames] == [1, 1, 1]
    assert float(frames[0][11]) == pytest.approx(12.6, abs=1)


# Spectra and profiles


def mean_ev(run, name, *more):
    report = run("run mirror.skybeam --set source.rays=20000 --set", f"source.spectrum_file={name}", *more)
    return report["mean"]["energy_ev"]


def mean_of(energies, photons):
    """Of the density that is linear between the points."""
    fine = numpy.linspace(min(energies), max(energies), 20001)
    return numpy.average(fine, weights=numpy.interp(fine, energies, photons))


def test_spectra_in_ordinary_forms(run):
    assert mean_ev(run, "spectrum_bars.txt") == pytest.approx(1150.5, abs=2)
    energies, photons = numpy.array(rows_of("spectrum_errors.csv"), float).T[:2]
    write("units", "energy,flux\nkeV,1/s", zip(energies / 1e3, photons, strict=True))
    write("waves", "wavelength_nm,flux", zip(HC_EV_NM / energies, photons, strict=True))
    for name in ("spectrum_errors.csv", "spectrum_falling.csv", "spectrum_kev.csv", "units", "waves"):
        assert mean_ev(run, name) == pytest.approx(mean_of(energies, photons), abs=20), name


def test_a_spectrum_is_per_the_interval_that_it_names(run):
    """A flat number of photons per eV, in each program's unit."""
    ev = numpy.linspace(2000, 20000, 50)
    for heading, x, y in [
        ("#L Energy [eV]  Flux [Phot/sec/0.1%bw]", ev, ev),
        ("Photon Energy [keV]  Spectral power [W/eV]", ev / 1e3, ev),
        ("lambda (Å)  photons / Å", 10 * HC_EV_NM / ev, ev**2),
    ]:
        assert mean_ev(run, write("s", heading, zip(x, y, strict=True), " ")) == pytest.approx(11000, abs=120), heading
    grid = [(2000.0, "Initial Photon Energy [eV]"), (20000.0, "Final Photon Energy [eV]"), (50, "Number of points")]
    grid += [(0, "Initial Position [m]"), (0, "Final Position [m]"), (1, "Number of points")] * 2
    write("s", "\n".join(["#C-aligned Intensity", *(f"#{value} #{name}" for value, name in grid)]), zip(ev))
    assert mean_ev(run, "s") == pytest.approx(11000, abs=120)
    write("s", "wavelength_nm,flux", zip(HC_EV_NM / ev, ev, strict=True))
    assert "per nm or per eV" in run("run mirror.skybeam --set source.spectrum_file=s", refused=True)


def test_heights_and_slopes_in_any_unit_tilt_the_beam_alike(run):
    """A mirror that rises by 2 µrad turns the beam by twice that."""
    y_mm = numpy.linspace(-500, 500, 11)

    def angle_urad(*more):
        return 1e6 * run("run mirror.skybeam", *more)["mean"]["vz"]

    flat = angle_urad()
    for heading, rows in [
        ("y (mm),height (nm),error", zip(y_mm, 2 * y_mm, y_mm * 0, strict=True)),
        ("x(mm),Slope (urad)", [(y, 2) for y in y_mm[::-1]]),
        ("height_um,position_m", zip(2e-3 * y_mm, y_mm / 1e3, strict=True)),
    ]:
        write("p", heading, rows)
        assert abs(
            angle_urad("--set", "element1.heights=profile", "--set", "element1.height_file=p") - flat
        ) == pytest.approx(4, abs=0.01)


@pytest.mark.parametrize("choice", ["", "pmra=4 [rad/yr], pmdec=5 [rad/yr]"])
def test_a_catalogue_in_radians_has_its_motions_and_no_stars_from_rows_of_zeros(run, choice):
    heading = "right_ascension,declination,v_magnitude,ascension_proper_motion,declination_proper_motion"
    rows = [
        (0, 0, 0, 0, 0),
        (0, 0, 0, 0, 0),
        (3.7, 0.3, 1, 0, 1e-5),
        *((0.3 * i, 0.07 * i - 1, 5, 0, 0) for i in range(21)),
    ]
    catalog = write("bright.csv", heading, rows)
    line = f"stars render --catalog {catalog} --ra-unit radians --size 32 --truth --out out.fits"
    assert run(f"{line} --ra 0 --dec 0", f"--catalog-columns={choice}" if choice else "--roll=0")["stars"] == 0
    run(f"{line} --ra 212 --dec 17.2 --epoch 2100 --fov 2", f"--catalog-columns={choice}" if choice else "--roll=0")
    assert float(rows_of("out.truth.csv")[0][3]) == pytest.approx(math.degrees(0.3 + 100 * 1e-5), abs=1e-5)
