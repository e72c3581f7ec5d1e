"""`asteroid invert`, against DAMIT's convexinv and a forward model in NumPy."""

import json
import math
from pathlib import Path

import numpy
import pytest

EPOCH = 2457000.5


def toward(lambda_deg, beta_deg):
    lon, lat = numpy.radians([lambda_deg, beta_deg])
    return numpy.array([math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)])


def degrees_from(solution, lambda_deg, beta_deg):
    pole = toward(solution["pole_lambda_deg"], solution["pole_beta_deg"])
    return math.degrees(math.acos(min(1, pole @ toward(lambda_deg, beta_deg))))


def in_body(vectors, jd, spin, yorp=0):
    """DAMIT's convention. The spin is lambda, beta, the period, t0 and phi0."""
    days = jd - spin[3]
    phi = math.radians(spin[4]) + 2 * math.pi * 24 / spin[2] * days + yorp * days**2 / 2
    x, y, z = (vectors @ toward(*axis) for axis in [(spin[0], spin[1] - 90), (spin[0] + 90, 0), spin[:2]])
    return numpy.stack([x * numpy.cos(phi) + y * numpy.sin(phi), y * numpy.cos(phi) - x * numpy.sin(phi), z], 1)


def brightness(area_vectors, sun, earth, phase):
    """The directions are along the body's axes, and the phase function is a, d and k."""
    sun, earth = (each / numpy.linalg.norm(each, axis=1, keepdims=True) for each in (sun, earth))
    areas = numpy.linalg.norm(area_vectors, axis=1)
    mu0, mu = (numpy.maximum(each @ area_vectors.T / areas, 1e-12) for each in (sun, earth))
    alpha = numpy.arccos((sun * earth).sum(1))
    return (1 + phase[0] * numpy.exp(-alpha / phase[1]) + phase[2] * alpha) * (
        mu * mu0 * (1 / (mu + mu0) + 0.1) @ areas
    )


def survey(spin, yorp=0, count=250):
    """An ellipsoid of 1.5 : 1 : 0.8 on an inclined circle, with 1.5% of noise. The vectors start at the asteroid."""
    random = numpy.random.default_rng(1)
    jd = numpy.sort(EPOCH + random.uniform(-1200, 1200, 3 * count))
    turn, year = 2 * math.pi * (jd - EPOCH) / 1443, numpy.radians(100.46457 + 0.98560912 * (jd - 2451545))
    sun = -2.5 * numpy.stack([numpy.cos(turn), 0.96 * numpy.sin(turn), 0.28 * numpy.sin(turn)], 1)
    earth = sun + numpy.stack([numpy.cos(year), numpy.sin(year), 0 * year], 1)
    seen = numpy.linalg.norm(earth, axis=1) < 2.3
    jd, sun, earth = jd[seen], sun[seen], earth[seen]
    height, around = (
        each.ravel() for each in numpy.meshgrid(numpy.linspace(-0.975, 0.975, 40), numpy.arange(60) * math.pi / 30)
    )
    ball = numpy.stack(
        [numpy.sqrt(1 - height**2) * numpy.cos(around), numpy.sqrt(1 - height**2) * numpy.sin(around), height], 1
    )
    flux = brightness(
        ball / [1.5, 1, 0.8], in_body(sun, jd, spin, yorp), in_body(earth, jd, spin, yorp), (0.9, 0.087, -0.745)
    )
    return jd, flux * random.normal(1, 0.015, len(jd)), sun, earth


def write_damit(name, jd, flux, sun, earth):
    numpy.savetxt(name, numpy.column_stack([jd, flux, sun, earth]), "%.8f", header=f"1\n{len(jd)} 0", comments="")


@pytest.fixture
def cases(reference):
    return reference / "asteroid/inversion"


def expected(folder):
    return json.loads((folder / "expected.json").read_text())


def test_ariadne_has_both_of_convexinvs_poles(command, reference, cases):
    body = expected(cases / "convex")["ariadne"]
    report = command(f"asteroid invert {reference / 'asteroid' / body['file']}")
    assert report["is_unique"]
    for solution, peer in zip(report["solutions"], [body["best"], body["mirror"]], strict=False):
        assert degrees_from(solution, peer["lambda_deg"], peer["beta_deg"]) < 5
        assert solution["period_h"] == pytest.approx(peer["period_h"], abs=1.5e-5)
        assert solution["a_over_b"] == pytest.approx(peer["a_over_b"], abs=0.1)
        assert solution["rms"] < 0.0171
        assert solution["is_rival"]


def test_chords_choose_herthas_pole_and_give_its_size(command, cases):
    data = f"{cases}/hertha/135.lc --occultations {cases}/hertha/Hertha.occ"
    best, mirror, *_ = command(f"asteroid invert {data} --from-h 8.39 --to-h 8.41")["solutions"]
    assert degrees_from(best, 272, 52) < 10
    assert degrees_from(mirror, 97, 53) < 10
    assert best["period_h"] == pytest.approx(8.400602, abs=2e-5)
    assert 76 < best["diameter_km"] < 82
    assert best["chord_rms_km"] < 4
    assert not mirror["is_rival"]


def test_hertha_is_fitted_to_its_curves_chords_and_keck_images(command, cases):
    folder = cases / "hertha"
    images = "".join(f"{folder}/jittered_{k}.fits,,{folder}/{k}_Rpsf.fits\n" for k in (1, 2))
    Path("list.csv").write_text(f"file,time,psf\n{folder}/135.lc,,\n{images}")
    data = f"list.csv {folder}/ephm.dat --pixel-arcsec 0.009942 --occultations {folder}/Hertha.occ"
    best, mirror, *_ = command(f"asteroid invert {data} --from-h 8.39 --to-h 8.41")["solutions"]
    assert degrees_from(best, 272, 52) < 10
    assert 76 < best["diameter_km"] < 82
    assert not mirror["is_rival"]


def test_a_blurred_image_and_chords_give_a_known_body_its_size(command, made):
    """The truth is 120 km across, and its origin lies at column 30.86 and row 35.69 of 64."""
    folder = made / "asteroid/inversion/sparse"
    Path("list.txt").write_text(f"{folder}/sim.txt\n{folder}/sim_ao.fits\n")
    data = f"list.txt {folder}/sim_ephm.dat --pixel-arcsec 0.009942 --psf {folder}/sim_psf.fits"
    report = command(f"asteroid invert {data} --occultations {folder}/sim.occ --from-h 6.2 --to-h 6.4 --out c")
    best = report["solutions"][0]
    assert abs(best["diameter_km"] - 120) < 3 * best["diameter_error_km"] < 12
    assert best["chord_rms_km"] < 2

    # The true shape and spin, in SHAPE's files with the same data, and only the size and the image's place free.
    Path("spin.txt").write_text("205 -48 6.283917\n2457462 40\n")
    truth = f"--mesh {folder}/sim_truth.obj --spin-file spin.txt --diameter-km 120"
    true = command(f"asteroid evaluate c/start.par c/start.mod c/start.obs {truth}")
    assert true["occultations"][0]["rms_km"] < 0.3
    assert true["occultations"][0]["centre_km"] == pytest.approx([70.93, 2702.782], abs=0.3)
    held = "--set free.shape=false --set free.pole=false --set free.phase=false --set free.period=false"
    image = command(f"asteroid fit c/start.par c/start.mod c/start.obs {truth} {held} --weights 1=0 --out f")["sets"][0]
    assert image["chi2"] / image["dof"] < 1.3


def test_a_survey_is_found_blind_and_its_files_give_its_light_again(command):
    jd, flux, sun, earth = survey((60, 50, 7.31234, EPOCH, 20))
    write_damit("lc.txt", jd, flux, sun, earth)
    best = command("asteroid invert lc.txt --from-h 2 --to-h 24 --out convex")["solutions"][0]
    assert degrees_from(best, 60, 50) < 8
    assert best["period_h"] == pytest.approx(7.31234, abs=3e-5)
    assert best["a_over_b"] == pytest.approx(1.5, abs=0.1)

    numbers = [float(word) for word in Path("convex/spin_1.txt").read_text().split()]
    shape = numpy.loadtxt("convex/shape_1.txt", skiprows=1)
    count = int(Path("convex/shape_1.txt").read_text().split()[0])
    a, b, c = shape[shape[count:].astype(int).T - 1]
    assert (numpy.cross(a, b) * c).sum() / 6 == pytest.approx(math.pi / 6)
    areas = numpy.cross(b - a, c - a)
    again = brightness(areas[areas.any(1)], in_body(sun, jd, numbers), in_body(earth, jd, numbers), numbers[5:8])
    assert numpy.std(numpy.log(flux / again)) < 0.016
    # SHAPE's model of the same, with the stand-in errors of 0.02 mag.
    assert command("asteroid evaluate convex/start.par convex/start.mod convex/start.obs")["reduced_chi2"] < 1.2


def test_a_table_of_apparent_magnitudes_is_reduced(command):
    jd, flux, sun, earth = survey((200, -40, 5.4321, EPOCH, 0))
    r, delta = (numpy.linalg.norm(each, axis=1) for each in (sun, earth))
    rows = numpy.column_stack([jd + delta / 173.1446, 20 - 2.5 * numpy.log10(flux / (r * delta) ** 2)])
    numpy.savetxt("ztf.csv", rows, delimiter=",", header="jd,magpsf", comments="")
    with Path("horizons.txt").open("w") as table:
        table.write("Date_________JDUT, R.A._(ICRF), DEC_(ICRF), delta,\n$$SOE\n")
        for day in EPOCH + numpy.arange(-1210, 1210, 4):
            turn, year = 2 * math.pi * (day - EPOCH) / 1443, math.radians(100.46457 + 0.98560912 * (day - 2451545))
            x, y, z = 2.5 * math.cos(turn) - math.cos(year), 2.4 * math.sin(turn) - math.sin(year), 0.7 * math.sin(turn)
            y, z, far = 0.917482 * y - 0.397777 * z, 0.397777 * y + 0.917482 * z, math.hypot(x, y, z)
            table.write(f"{day}, {math.degrees(math.atan2(y, x)) % 360}, {math.degrees(math.asin(z / far))}, {far},\n")
        table.write("$$EOE\n")
    report = command("asteroid period ztf.csv horizons.txt --from-h 5 --to-h 6")
    assert report["kind"] == "sidereal"
    assert report["periods"][0]["period_h"] == pytest.approx(5.4321, abs=3e-5)
    assert "need an ephemeris" in command("asteroid period ztf.csv")["error"]


def test_a_scan_finds_an_acceleration(command):
    write_damit("lc.txt", *survey((60, 50, 7.31234, EPOCH, 20), yorp=8e-6))
    best = command("asteroid invert lc.txt --from-h 7.3 --to-h 7.33 --yorp-rad-day2 2e-5")["solutions"][0]
    assert abs(best["yorp_rad_day2"] - 8e-6) < 4 * best["yorp_error_rad_day2"] < 4e-7


def test_too_few_data_are_told_what_would_settle_them(command):
    jd, flux, sun, earth = survey((60, 50, 7.31234, EPOCH, 20))
    write_damit("few.txt", jd[:30], flux[:30], sun[:30], earth[:30])
    assert "add more, or lower the degree" in command("asteroid invert few.txt")["error"]
    write_damit("one.txt", jd[0] + numpy.arange(99) / 300, flux[:99], sun[[0] * 99], earth[[0] * 99])
    assert "two more apparitions" in command("asteroid invert one.txt")["error"]


def test_start_frees_the_phase_function_of_a_survey_and_reconstruct_keeps_the_period(command):
    write_damit("lc.txt", *survey((60, 50, 7.31234, EPOCH, 20)))
    command("asteroid start lc.txt --period-h 7.31234 --pole-lambda-deg 60 --pole-beta-deg 50 --out a")
    files = "a/start.par a/start.mod a/start.obs"
    assert command(f"asteroid fit {files} --out f")["reduced_chi2"] < 1
    report = command(f"asteroid reconstruct {files} --members 0 --out r")
    assert report["period_h"] == pytest.approx(7.31234, abs=1e-9)
    assert degrees_from(report["rivals"][0], 60, 50) < 8
    assert report["reduced_chi2"] < 1.2
