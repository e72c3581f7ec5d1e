"""Makes galaxy.fits.gz, a simulated cube of a rotating disc and a point source behind it. It needs NumPy alone."""

import gzip
from pathlib import Path

import numpy
from numpy.typing import NDArray

SIZE, PLANES = 96, 17
CELL_ARCSEC, CHANNEL_KM_S = 4.0, 24.0
BEAM_ARCSEC = (16.0, 13.0)
NOISE_JY, STEP_JY = 4e-4, 2e-4


def smoothed(planes: NDArray[numpy.float64], share: float) -> NDArray[numpy.float64]:
    """Convolved with the beam, whose major axis points north, at this share of its variance."""
    sigmas = numpy.array(BEAM_ARCSEC) / CELL_ARCSEC / 2.35482
    waves = 2 * numpy.pi * numpy.fft.fftfreq(SIZE)
    taper = numpy.exp(-share * ((sigmas[0] * waves[:, None]) ** 2 + (sigmas[1] * waves) ** 2) / 2)
    return numpy.asarray(numpy.fft.ifft2(numpy.fft.fft2(planes) * taper).real * 2 * numpy.pi * sigmas.prod())


def cube() -> NDArray[numpy.float64]:
    """In Jy/beam."""
    y, x = numpy.mgrid[:SIZE, :SIZE] - SIZE / 2
    turned = (x + 1j * y) * numpy.exp(-1j * numpy.radians(30))
    disc = turned.real + 1j * turned.imag / 0.7
    radius, azimuth = numpy.abs(disc) + 1e-9, numpy.angle(disc)
    gas = numpy.exp(-((radius / 27) ** 4)) * (1 + 0.8 * numpy.cos(2 * azimuth - 5 * numpy.log(radius + 3)))
    velocity = 120 * numpy.tanh(radius / 9) * numpy.cos(azimuth)
    channels = CHANNEL_KM_S * (numpy.arange(PLANES) - PLANES // 2)[:, None, None]
    sky = 5e-4 * gas * numpy.exp(-(((channels - velocity) / 45) ** 2) / 2)
    sky[:, 78, 18] += 0.012
    noise = smoothed(numpy.random.default_rng(1).normal(size=sky.shape), 0.5)
    return smoothed(sky, 1) + noise * NOISE_JY / float(noise.std())


def card(key: str, value: object) -> str:
    text = f"'{value:<8}'" if isinstance(value, str) else f"{'T' if value is True else str(value).upper():>20}"
    return f"{key:<8}= {text}".ljust(80)


if __name__ == "__main__":
    cards: dict[str, object] = {
        "SIMPLE": True,
        "BITPIX": 16,
        "NAXIS": 3,
        "NAXIS1": SIZE,
        "NAXIS2": SIZE,
        "NAXIS3": PLANES,
    }
    cards |= {
        "BSCALE": STEP_JY,
        "BUNIT": "Jy/beam",
        "BTYPE": "Brightness",
        "OBJECT": "Simulated galaxy",
        "RADESYS": "ICRS",
    }
    cards |= {"BMAJ": BEAM_ARCSEC[0] / 3600, "BMIN": BEAM_ARCSEC[1] / 3600, "BPA": 0.0}
    axes = [
        ("RA---SIN", SIZE // 2 + 1, 150.0, -CELL_ARCSEC / 3600, "deg"),
        ("DEC--SIN", SIZE // 2 + 1, 40.0, CELL_ARCSEC / 3600, "deg"),
        ("VRAD", PLANES // 2 + 1, 900.0, CHANNEL_KM_S, "km/s"),
    ]
    for number, axis in enumerate(axes, 1):
        cards |= {
            f"{key}{number}": value
            for key, value in zip(("CTYPE", "CRPIX", "CRVAL", "CDELT", "CUNIT"), axis, strict=True)
        }
    header = ("".join(card(*each) for each in cards.items()) + "END").ljust(2880).encode()
    pixels = numpy.round(cube() / STEP_JY).astype(">i2").tobytes()
    packed = gzip.compress(header + pixels + bytes(-len(pixels) % 2880), mtime=0)
    Path(__file__).with_name("galaxy.fits.gz").write_bytes(packed)
