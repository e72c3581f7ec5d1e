"""`asteroid period`, against published periods and curves made from formulas."""

import json
import math
from pathlib import Path

import numpy
import pytest

EPOCH = 2457000.5
NIGHTS = numpy.concatenate([night + numpy.linspace(0, 0.35, 60) for night in range(7)])


def report_on(command, mag):
    noisy = mag + numpy.random.default_rng(1).normal(0, 0.01, len(NIGHTS))
    numpy.savetxt("lc.csv", numpy.column_stack([EPOCH + NIGHTS, noisy]), delimiter=",", header="jd,mag", comments="")
    return command("asteroid period lc.csv --from-h 2 --to-h 48")


def test_real_curves_give_their_published_periods(command, reference):
    cases = reference / "asteroid/inversion"
    for body in json.loads((cases / "periods/expected.json").read_text())["sets"].values():
        report = command(f"asteroid period {cases / body['file']} --from-h 2 --to-h 48")
        assert "two_periods" not in report, body["file"]
        assert report["periods"][0]["period_h"] == pytest.approx(body["expected_period_h"], rel=0.01), body["file"]


def test_nightly_gaps_give_a_marked_alias_and_a_phased_curve(command):
    days = numpy.concatenate([night + numpy.linspace(0, 0.15, 40) for night in range(4)])
    mag = 0.2 * numpy.sin(4 * math.pi * days * 24 / 7) + numpy.random.default_rng(1).normal(0, 0.01, 160) + days // 1
    numpy.savetxt("lc.csv", numpy.column_stack([EPOCH + days, mag]), delimiter=",", header="jd,mag", comments="")
    report = command("asteroid period lc.csv --order 2 --out p")
    best = report["periods"][0]
    assert abs(best["period_h"] - 7) < 3 * best["error_h"] < 0.02
    assert report["amplitude_mag"] == pytest.approx(0.4, abs=0.02)
    aliases = [24 / each["period_h"] - 24 / 7 for each in report["periods"] if each["relation"] == "alias"]
    assert abs(aliases[0]) == pytest.approx(0.5, abs=0.02)
    phased = numpy.genfromtxt("p/phased.csv", delimiter=",", names=True)
    assert numpy.std(phased["mag"] - phased["model_mag"]) == pytest.approx(0.01, rel=0.2)


def test_curves_that_show_only_noise_settle_nothing(command, reference):
    report = command(f"asteroid period {reference}/asteroid/data/lightcurves/ALCDEF_1_Ceres.TXT")
    assert not report["is_settled"]
    assert report["periods"][0]["period_h"] > 2


def test_a_tumbler_gets_its_two_periods(command):
    """The outline of a spindle that precesses in 5.3 hours about an axis across it, while it nods in 13.7."""
    around, nod = 2 * math.pi * NIGHTS * 24 / 5.3, 0.6 * numpy.sin(2 * math.pi * NIGHTS * 24 / 13.7)
    cosine = 0.85 * numpy.cos(nod) * numpy.cos(around) + 0.527 * numpy.sin(nod)
    report = report_on(command, -1.25 * numpy.log10(cosine**2 + 2.2 * (1 - cosine**2)))
    two = report["two_periods"]
    assert not report["is_settled"]
    assert two["kind"] == "tumbler"
    assert two["first_h"] == pytest.approx(5.3, rel=0.01)
    # A lightcurve cannot tell the second frequency from its sums with the first.
    assert min(abs(two["second_h"] * abs(1 / 13.7 + turns / 5.3) - 1) for turns in (-1, 0, 1)) < 0.01


def test_two_curves_that_only_add_are_a_binary(command):
    two = report_on(
        command, 0.15 * numpy.sin(4 * math.pi * NIGHTS * 24 / 3.1) + 0.08 * numpy.sin(4 * math.pi * NIGHTS * 24 / 11.3)
    )["two_periods"]
    assert two["kind"] == "binary"
    assert two["first_h"] == pytest.approx(3.1, rel=0.01)
    assert two["rms_mag"] == pytest.approx(0.01, rel=0.2)
    assert min(abs(turns * two["second_h"] / 11.3 - 1) for turns in (0.5, 1, 2)) < 0.01


def test_fewer_points_than_a_series_needs_give_no_period(command):
    days = numpy.concatenate([numpy.linspace(0, 0.1, 6), numpy.arange(2, 30, 2.0)])
    numpy.savetxt(
        "lc.csv", numpy.column_stack([EPOCH + days, numpy.sin(40 * days)]), delimiter=",", header="jd,mag", comments=""
    )
    assert "periods" not in command("asteroid period lc.csv")


def test_calibrated_blocks_of_one_night_share_their_zero_point(command):
    with Path("lc.txt").open("w") as file:
        for block in range(12):
            file.write("STARTMETADATA\nOBJECTNUMBER=433\nDELIMITER=PIPE\nDIFFERMAGS=FALSE\nENDMETADATA\n")
            for days in block * 0.031 + numpy.linspace(0, 0.007, 10):
                file.write(f"DATA={EPOCH + days:.6f}|{8 + 0.6 * math.sin(4 * math.pi * days * 24 / 5.27):.3f}|0.004\n")
            file.write("ENDDATA\n")
    report = command("asteroid period lc.txt --absolute --order 2 --from-h 2 --to-h 8")
    assert report["points_used"] == 120
    assert report["periods"][0]["period_h"] == pytest.approx(5.27, rel=0.01)
    assert report["amplitude_mag"] == pytest.approx(1.2, rel=0.02)


def save_rows(name, days, values, header=""):
    numpy.savetxt(name, numpy.column_stack([EPOCH + days, values]), header=header, comments="")


def two_maxima(days, period_h=7):
    return 0.2 * numpy.sin(4 * math.pi * days * 24 / period_h) + numpy.random.default_rng(1).normal(0, 0.01, len(days))


def test_a_column_without_a_heading_is_not_taken_for_magnitudes_if_it_may_hold_fluxes(command):
    line = "asteroid period lc.txt --from-h 5 --to-h 9"
    for scale in (1, 3000):
        save_rows("lc.txt", NIGHTS, scale * 10 ** (-0.4 * two_maxima(NIGHTS)))
        assert "flux=2" in command(line)["error"]
        assert command(f"{line} --lightcurve-columns flux=2")["amplitude_mag"] == pytest.approx(0.4, abs=0.01)
    for zero, choice in ((0, ""), (14, ""), (1, "--lightcurve-columns mag=2")):
        save_rows("lc.txt", NIGHTS, zero + two_maxima(NIGHTS))
        report = command(f"{line} {choice}")
        assert report["amplitude_mag"] == pytest.approx(0.4, abs=0.01)
        assert not report["warnings"]


def test_several_files_are_joined_and_repeated_points_count_once(command):
    Path("other").mkdir()
    names = ["other/0.txt", "1.txt", "2.txt", "other/3.txt"]
    for night, name in enumerate(names):
        save_rows(name, NIGHTS[60 * night :][:60], two_maxima(NIGHTS)[60 * night :][:60], "jd mag")
    for count in (2, 4):
        report = command(f"asteroid period {' '.join(names[:count])} --from-h 5 --to-h 9")
        assert report["points"] == 60 * count
        assert report["periods"][0]["period_h"] == pytest.approx(7, rel=0.01)
    Path("other/copy.txt").write_text(Path("other/0.txt").read_text())
    Path("other/notes.xlsx").write_bytes(b"PK\3\4\0\0[Content_Types].xml\0\0")
    report = command("asteroid period other --from-h 5 --to-h 9")
    assert report["points"] == 120
    assert "repeat earlier ones: 60" in " ".join(report["warnings"])


def test_a_curve_that_does_not_repeat_settles_nothing(command):
    days = numpy.linspace(0, 7.5 / 24, 150)
    save_rows("lc.txt", days, two_maxima(days), "jd mag")
    report = command("asteroid period lc.txt")
    assert not report["is_settled"]
    assert "too little of the curve repeats" in " ".join(report["warnings"])


def test_a_body_that_turns_faster_than_the_points_follow_is_found(command):
    days = NIGHTS[:180] + numpy.random.default_rng(2).normal(0, 1.5e-4, 180)
    save_rows("lc.txt", days, two_maxima(days, 0.2952), "jd mag")
    report = command("asteroid period lc.txt")
    assert report["periods"][0]["period_h"] == pytest.approx(0.2952, rel=1e-3)
    assert report["from_h"] < 0.1 < 99 < report["to_h"]


def test_a_round_primary_keeps_its_period_through_its_satellites_events(command):
    """Like Didymos: a small curve with much detail in 2.26 hours, and two dips in 11.92."""
    rad = 2 * math.pi * NIGHTS * 24 / 2.26
    dips = 0.05 * (NIGHTS * 48 / 11.92 % 1 < 0.2)
    mag = 0.03 * numpy.sin(rad) + 0.02 * numpy.sin(2 * rad + 1) + 0.005 * numpy.sin(3 * rad) + dips
    assert report_on(command, mag)["periods"][0]["period_h"] == pytest.approx(2.26, rel=1e-3)


def test_the_archives_own_words_are_read(command):
    rows = "".join(f"DATA={EPOCH + days:.6f}|{mag:.3f}\n" for days, mag in zip(NIGHTS, two_maxima(NIGHTS), strict=True))
    keys = "LTCAPP=AVG\nLTCTYPE=LTC\nLTCDAYS=-0.0012\nLASTUPDATE=2021\nEXTENDEDBLOCKS\n"
    Path("lc.txt").write_text(f"STARTMETADATA\n{keys}ENDMETADATA\n{rows}ENDDATA\n")
    report = command("asteroid period lc.txt --from-h 5 --to-h 9")
    assert (report["points"], report["warnings"]) == (420, [])
    Path("lc.txt").write_text(rows)
    assert "STARTMETADATA" in command("asteroid period lc.txt")["error"]
