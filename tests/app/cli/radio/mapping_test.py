"""Self-calibration, images from closure quantities, and the files that they save."""

import csv
from pathlib import Path

import numpy
import pytest
from astropy.io import fits
from pytest import approx
from scipy import ndimage
from scipy.special import j1


def ring_of(model, cell_uas):
    """The measures of the case `eht`."""
    image = ndimage.gaussian_filter(model.astype(float), 15 / 2.3548 / cell_uas)
    rows, columns = numpy.nonzero(image > image.max() / 4)
    angles = numpy.radians(numpy.arange(0, 360, 10))
    radii = numpy.arange(0, 50.1, 0.5)
    within = (radii >= 10) & (radii <= 35)

    def rays(x, y):
        steps = radii / cell_uas
        places = [y + numpy.outer(numpy.cos(angles), steps), x - numpy.outer(numpy.sin(angles), steps)]
        return ndimage.map_coordinates(image, places, order=1)

    def scatter(centre):
        crests = radii[within][rays(*centre)[:, within].argmax(axis=1)]
        return crests.std() / crests.mean() if crests.mean() >= 12 else numpy.inf

    offsets = numpy.arange(-15, 16) / cell_uas
    x, y = min(((columns.mean() + dx, rows.mean() + dy) for dx in offsets for dy in offsets), key=scatter)
    samples = rays(x, y)
    profile = samples.mean(axis=0)
    top = profile.argmax()
    ys, xs = numpy.indices(image.shape)
    return {
        "diameter_uas": 2 * radii[within][samples[:, within].argmax(axis=1)].mean(),
        "width_uas": numpy.argmax(profile[top:] < profile[top] / 2),
        "bright_side_deg": numpy.angle(samples[:, within].max(axis=1) @ numpy.exp(1j * angles), deg=True) % 360,
        "centre_over_ring": profile[0] / profile[top],
        "scatter": scatter((x, y)),
        "flux_jy": image[numpy.hypot(xs - x, ys - y) * cell_uas <= 60].sum(),
    }


@pytest.mark.usefixtures("reference")
def test_m87_with_known_gain_errors_gives_its_jet(radio, case):
    folder, expected = case("selfcal")
    found = radio(f"map {folder / expected['file']} --size 512 --cell-arcsec '0.2 mas' --out m.fits")
    image, header = fits.getdata("m-restored.fits", header=True)
    image = image[0, 0]
    ys, xs = numpy.indices(image.shape)
    y, x = numpy.unravel_index(image.argmax(), image.shape)
    east, north = 0.2 * (x - xs), 0.2 * (ys - y)
    west_end, east_end, south_end, north_end = expected["box_east_min_max_north_min_max_mas"]
    box = (east > west_end) & (east < east_end) & (north > south_end) & (north < north_end)
    area = numpy.pi * header["BMAJ"] * header["BMIN"] / (4 * numpy.log(2) * header["CDELT2"] ** 2)
    right = expected["right_answer"]
    assert image.max() == approx(right["peak_jy_per_beam"], rel=0.08)
    assert image[box].sum() / area == approx(right["flux_jy"], rel=0.1)
    # Cleaning the noise away would take this below that of the data without errors.
    assert 0.9e-3 * right["off_rms_mjy"] < numpy.sqrt(numpy.mean(image[~box] ** 2)) < 1.5e-3
    assert numpy.angle(image[box] @ (north + 1j * east)[box], deg=True) % 360 == approx(289, abs=5)
    for ours, known in zip(found["calibration"]["gains"], expected["gains"], strict=True):
        assert ours["antenna"] == known["name"]
        assert ours["amplitude"] == approx(known["A"], rel=0.13 if known["name"] == "SC" else 0.04)
    again = radio("image m-calibrated.uvfits --size 512 --cell-arcsec 0.0002 --out again.fits")
    assert again["peak"]["value"] == approx(found["peak"]["value"], rel=1e-5)


@pytest.mark.parametrize("flags", ["--compact-flux-jy 0.6", "--size 96"])
def test_the_ehts_m87_is_a_ring(radio, case, reference, flags):
    _, expected = case("eht")
    found = radio(f"map {reference / expected['file']} {flags} --out m.fits")
    assert found["cell_arcsec"] <= 2e-6
    ring = ring_of(fits.getdata("m-model.fits")[0, 0], 1e6 * found["cell_arcsec"])
    for key, (low, high) in expected["ring"]["accept"].items():
        assert low <= ring[key] <= high, ring


def test_oj287_is_mapped_with_the_calibration_that_it_came_with(radio, reference):
    source = reference / "radio/data/uvfits/eht_oj287_2017.uvfits"
    found = radio(f"map {source} --out m.fits")
    assert [each["amplitude"] for each in found["calibration"]["gains"]] == approx([1] * 6, abs=0.15)
    model = fits.getdata("m-model.fits")[0, 0]
    offsets = (numpy.arange(len(model)) - len(model) // 2) * numpy.radians(found["cell_arcsec"] / 3600)
    groups, header = fits.getdata(source, header=True)
    moments, codes, hands = groups.par("DATE"), groups.par("BASELINE"), groups.data[:, 0, 0, 0, 0, 1]
    pairs = (256 * 1 + 5, 256 * 5 + 6, 256 * 1 + 6)  # ALMA, the LMT and Pico Veleta.
    shared = sorted(set.intersection(*(set(moments[(codes == pair) & (hands[:, 2] > 0)]) for pair in pairs)))
    ratios = []
    for pair in pairs:
        rows = (codes == pair) & numpy.isin(moments, shared)
        east, north = (
            numpy.exp(2j * numpy.pi * header["CRVAL4"] * numpy.outer(groups.par(axis)[rows], sign * offsets))
            for axis, sign in ((0, -1), (1, 1))
        )
        ratios.append((hands[rows, 0] + 1j * hands[rows, 1]) / ((north @ model) * east).sum(axis=1))
    assert numpy.median(abs(numpy.angle(ratios[0] * ratios[1] * ratios[2].conj(), deg=True))) < 8
    assert numpy.median(numpy.abs(ratios), axis=1) == approx([1] * 3, abs=0.25)


def test_an_image_that_cannot_fit_the_closure_quantities_is_refused(refusal, reference):
    source = reference / "radio/data/uvfits/eht_oj287_2017.uvfits"
    assert "no image was found" in refusal(f"map {source} --size 16 --prior-arcsec '10 uas' --out m.fits")
    assert not list(Path().glob("m*"))


def test_a_disc_under_the_same_settings_stays_a_disc(radio, case, reference):
    _, expected = case("eht")
    random = numpy.random.default_rng(1)
    with fits.open(reference / expected["file"]) as file:
        groups = file[0].data
        q = (
            numpy.pi
            * numpy.radians(70e-6 / 3600)
            * file[0].header["CRVAL4"]
            * numpy.hypot(groups.par(0), groups.par(1))
        )
        codes = groups.par("BASELINE").astype(int)
        _, moments = numpy.unique(groups.par("DATE"), return_inverse=True)
        gains = random.normal(1, 0.05, 16) * numpy.exp(2j * numpy.pi * random.random((moments.max() + 1, 16)))
        sky = 0.6 * 2 * j1(q) / q * gains[moments, codes // 256] * gains[moments, codes % 256].conj()
        for hand in (0, 1):
            values = groups.data[:, 0, 0, 0, 0, hand]
            for part, signal in enumerate((sky.real, sky.imag)):
                values[:, part] = signal + random.normal(size=len(q)) / numpy.sqrt(values[:, 2])
        file.writeto("disc.uvfits", output_verify="ignore")
    found = radio("map disc.uvfits --compact-flux-jy 0.6 --out m.fits")
    cell_uas = 1e6 * found["cell_arcsec"]
    image = ndimage.gaussian_filter(fits.getdata("m-model.fits")[0, 0].astype(float), 15 / 2.3548 / cell_uas)
    y, x = ndimage.center_of_mass(image > image.max() / 2)
    ys, xs = numpy.indices(image.shape)
    truth = (numpy.hypot(xs - x, ys - y) * cell_uas < 35).astype(float)
    truth = ndimage.gaussian_filter(0.6 * truth / truth.sum(), 15 / 2.3548 / cell_uas)
    assert image[round(y), round(x)] == approx(truth.max(), rel=0.2)
    assert numpy.corrcoef(image.ravel(), truth.ravel())[0, 1] > 0.97


def test_simulated_gains_are_found_and_divided_out(radio):
    Path("sky.mod").write_text("2 0 0\n0.5 4 -60\n")
    observe = "simulate --design vlba --times 60 --sky-file sky.mod"
    radio(f"{observe} --out true.uvfits")
    radio(f"{observe} --noise-jy 0.005 --phase-error-deg 90 --gain-error-percent 10 --out data.uvfits")
    found = radio("map data.uvfits --size 256 --cell-arcsec '0.1 mas' --out m.fits")
    true, recorded, mended = (
        fits.getdata(name).data[:, 0, 0, 0, 0, 0] for name in ("true.uvfits", "data.uvfits", "m-calibrated.uvfits")
    )
    ratio = numpy.hypot(mended[:, 0], mended[:, 1]) / numpy.hypot(true[:, 0], true[:, 1])
    assert ratio.std() < 0.01
    assert found["clean"]["model_flux_jy"] == approx(2.5 * ratio.mean(), rel=0.01)
    assert numpy.prod([each["amplitude"] for each in found["calibration"]["gains"]]) == approx(1, abs=0.01)
    assert found["clean"]["residual_noise_jy"] == approx(0.005 / numpy.sqrt(len(true)), rel=0.5)

    rows = list(csv.DictReader(Path("m-gains.csv").read_text().splitlines()))
    first, second = (
        float(row["amplitude"]) * numpy.exp(1j * numpy.radians(float(row["phase_deg"]))) for row in rows[:2]
    )
    assert complex(*recorded[0, :2]) == approx(complex(*mended[0, :2]) * first * second.conjugate(), abs=1e-3)


@pytest.mark.parametrize(
    "line",
    [
        "map",
        "map --model sky.mod",
        "map --boxes '108 78 148 140'",
        "image --clean multiscale",
        "image --clean cotton_schwab",
        "image --clean hogbom",
    ],
)
def test_a_large_source_in_few_samples_keeps_its_flux_and_an_empty_sky(radio, large_source, line):
    distance_mas = large_source()
    found = radio(f"{line} data.uvfits --size 256 --cell-arcsec '0.06 mas' --out m.fits")
    assert found["clean"]["model_flux_jy"] == approx(12, rel=0.03)
    assert abs(fits.getdata("m-restored.fits")[0, 0][distance_mas > 3]).max() < 0.015  # The noise is 1.6 mJy.
    if "calibration" in found:
        assert found["calibration"]["mean_chi2"] < 2
        assert [each["amplitude"] for each in found["calibration"]["gains"]] == approx([1] * 10, abs=0.02)


def test_errors_that_no_gain_explains_stay_in_the_noise_of_the_map(radio):
    Path("sky.mod").write_text("1 0 0\n")
    radio("simulate --design vlba --times 60 --duration-h 1 --sky-file sky.mod --noise-jy 0.02 --out data.uvfits")
    with fits.open("data.uvfits", mode="update") as file:
        groups = file[0].data
        _, baselines = numpy.unique(groups.par("BASELINE"), return_inverse=True)
        errors = numpy.random.default_rng(2).normal(1, 0.06, baselines.max() + 1)
        groups.data[:, 0, 0, 0, 0, :, :2] *= errors[baselines, None, None]
    found = radio("map data.uvfits --size 256 --cell-arcsec '0.1 mas' --out m.fits")
    image = fits.getdata("m-restored.fits")[0, 0]
    off = image[numpy.hypot(*(numpy.indices(image.shape) - 128)) > 40]
    assert off.std() == approx(found["map_noise_jy"], rel=0.25)
    assert abs(off).max() < 6.5 * found["map_noise_jy"]
    assert image.max() == approx(1, abs=0.02)


def test_amplitudes_that_drift_are_followed_under_strong_noise(radio):
    Path("sky.mod").write_text("1 0 0\n")
    radio("simulate --design vlba --times 240 --duration-h 2 --sky-file sky.mod --noise-jy 0.2 --out data.uvfits")
    with fits.open("data.uvfits", mode="update") as file:
        groups = file[0].data
        drift = 1 + 0.3 * numpy.cos(numpy.linspace(0, numpy.pi, len(groups)))
        groups.data[:, 0, 0, 0, 0, :, :2] *= numpy.where(groups.par("BASELINE") < 512, drift, 1)[:, None, None]
    radio("map data.uvfits --size 128 --cell-arcsec '0.1 mas' --out m.fits")
    rows = list(csv.DictReader(Path("m-gains.csv").read_text().splitlines()))
    amplitudes = [float(row["amplitude"]) for row in rows if row["antenna"] == rows[0]["antenna"]]
    assert (amplitudes[0], amplitudes[-1]) == approx((1.3, 0.7), abs=0.07)


@pytest.mark.parametrize(("step_hz", "sky_ratio", "bad_gain"), [(8e6, 1, 0.6), (4e9, 0.7, 1)])
def test_ifs_keep_the_sources_spectrum_and_not_an_antennas_bandpass(radio, reference, step_hz, sky_ratio, bad_gain):
    with fits.open(reference / "radio/data/uvfits/vlba_m87_8ghz.uvfits") as file:
        file["AIPS FQ"].data["IF FREQ"][0] = [0, step_hz]
        values = file[0].data.data[:, 0, 0, :, 0]
        values[..., :2] = numpy.random.default_rng(1).normal([1, 0], 0.01, values[..., :2].shape)
        values[..., 2] = 1e4
        values[:, 1, :, :2] *= sky_ratio * numpy.where(file[0].data.par("BASELINE") < 512, bad_gain, 1)[:, None, None]
        file.writeto("data.uvfits", output_verify="ignore")
    radio("map data.uvfits --size 64 --cell-arcsec '0.2 mas' --out m.fits")
    first, second = numpy.median(fits.getdata("m-calibrated.uvfits").data[:, 0, 0, :, 0, 0, 0], axis=0)
    assert second / first == approx(sky_ratio, abs=0.01)


@pytest.mark.parametrize(
    ("observing", "reason"), [("--antennas 2", "three antennas"), ("--antennas 6 --noise-jy 500", "too faint")]
)
def test_data_that_cannot_be_calibrated_are_refused(radio, refusal, observing, reason):
    radio(f"simulate {observing} --times 20 --model point --out data.uvfits")
    assert reason in refusal("map data.uvfits --size 64 --out m.fits")
    assert not list(Path().glob("m*"))


def test_flags_are_saved_with_every_correlation(radio, reference):
    source = reference / "radio/data/uvfits/vlba_m87_8ghz.uvfits"
    flags = "--flag-antennas BR --flag-points 'time 1 2 amplitude 0 9 FD'"
    radio(f"export {source} {flags} --out flagged.uvfits")
    before, after = fits.getdata(source), fits.getdata("flagged.uvfits")
    order = numpy.lexsort((before.par("BASELINE"), before.par("DATE")))
    assert numpy.array_equal(after.data[..., :2], before.data[order][..., :2])
    assert (after.data[after.par("BASELINE") < 512][..., 2] <= 0).all()
    kept = radio(f"image {source} {flags} --size 32 --out a.fits")["usable_visibilities"]
    assert radio("info flagged.uvfits")["usable_visibilities"] == kept < 5000
