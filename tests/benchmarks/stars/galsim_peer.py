"""Prints GalSim's CPU seconds for each star: a pixel-integrated Gaussian of sigma 1 on a 10 x 10 stamp."""

import importlib
import random
import time

STARS = 1024


def seconds_per_star() -> float:
    galsim = importlib.import_module("galsim")  # It lives outside the project's environment.
    image = galsim.ImageF(1024, 1024, scale=1)
    psf = galsim.Gaussian(sigma=1)
    start = time.process_time()
    for _ in range(STARS):
        centre = galsim.PositionD(random.uniform(6, 1018), random.uniform(6, 1018))
        stamp = psf.withFlux(1e6 * 10 ** random.uniform(-6, 0)).drawImage(nx=10, ny=10, center=centre, scale=1)
        image[stamp.bounds] += stamp
    return (time.process_time() - start) / STARS


if __name__ == "__main__":
    print(min(seconds_per_star() for _ in range(3)))
