"""Prints the rows of compute/stars/model/space/moon_terms.h, by fitting moon98 of pyerfa from 1900 to 2100.

Each row gives a coordinate in the mean ecliptic of date (0 longitude, 1 latitude, 2 distance), the multiples of six
arguments, and the amplitudes of their sum's sine and cosine, in arcseconds or kilometres. The arguments are D, l', l, F
and the node of the IERS Conventions 2003, and the slow one of Venus's pull: 18 times its longitude, less 16 times the
Earth's and less l. The longitude counts from the mean one, which is F plus the node.
"""

import importlib
import itertools

import numpy

TERMS = 62, 62, 40
ARCSEC = numpy.pi / 648000


def main() -> None:
    erfa = importlib.import_module("erfa")  # It lives outside the project's environment.
    centuries = numpy.random.default_rng(1).uniform(-1, 1, 2000)
    days = 2451545.0, 36525 * centuries
    place = numpy.einsum("nij,nj->ni", erfa.ecm06(*days), erfa.moon98(*days)["p"])
    longitude, latitude, distance = erfa.p2s(place)
    arguments = [each(centuries) for each in (erfa.fad03, erfa.falp03, erfa.fal03, erfa.faf03, erfa.faom03)]
    arguments.append(18 * erfa.fave03(centuries) - 16 * erfa.fae03(centuries) - arguments[2])
    wanted = erfa.anpm(longitude - arguments[3] - arguments[4]) / ARCSEC, latitude / ARCSEC
    solar = itertools.product(range(5), range(-2, 3), range(-4, 5), range(-3, 4), [0], [0])
    others = itertools.product([0], [0], *4 * [range(-1, 2)])
    multiples = sorted({m for m in (*solar, *others) if m >= 6 * (0,)})
    waves = numpy.exp(1j * (numpy.array(multiples) @ arguments))
    for coordinate, values in enumerate([*wanted, distance * erfa.DAU / 1000]):
        chosen: list[int] = []
        rest = values
        for _ in range(TERMS[coordinate]):  # Each step takes the wave that explains most of what is left.
            chosen.append(int(numpy.argmax(abs(waves @ rest))))
            basis = numpy.vstack([waves[chosen].imag, waves[chosen].real])
            amplitudes = numpy.linalg.lstsq(basis.T, values)[0]
            rest = values - amplitudes @ basis
        for index, sine, cosine in zip(chosen, *(amplitudes.reshape(2, -1).round(1) + 0), strict=True):
            print(f"{{{coordinate}, {{{str(multiples[index])[1:-1]}}}, {sine:g}, {cosine:.7g}}},")


if __name__ == "__main__":
    main()
