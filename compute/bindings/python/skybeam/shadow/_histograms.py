"""The entries of the dictionaries that SHADOW3's histo1 and histo2 return."""

from typing import Any

import numpy

from ._columns import Numbers

Ticket = dict[str, Any]


def padded_range(values: Numbers, is_energy: bool) -> list[float]:
    """SHADOW3 widens each end by 5% of its own size, and a band of energies by 5% of its width."""
    if values.size == 0 or not values.any():
        return [-1.0, 1.0]
    low, high = float(values.min()), float(values.max())
    if is_energy and high > low:
        return [low - 0.05 * (high - low), high + 0.05 * (high - low)]
    return [low - 0.05 * abs(low), high + 0.05 * abs(high)]


def bins_of(edges: Numbers, prefix: str) -> Ticket:
    """The bins' sides and centres."""
    return {
        f"{prefix}_left": edges[:-1],
        f"{prefix}_right": edges[1:],
        f"{prefix}_center": (edges[:-1] + edges[1:]) / 2,
    }


def above(heights: Numbers, share: float) -> tuple[int, int] | None:
    """The outermost two bins that reach this share of the peak."""
    reaching = numpy.flatnonzero(heights >= share * heights.max())
    return (reaching[0], reaching[-1]) if reaching.size > 1 and heights.max() > 0 else None


def widths_of(heights: Numbers, centres: Numbers, how_many: int, suffix: str = "") -> Ticket:
    """Between the centres of bins, as SHADOW3 measures them: a peak in one bin has no width."""
    ticket: Ticket = {}
    for name, share in [("fwhm", 0.5), ("fw25%m", 0.25), ("fw75%m", 0.75)][: [0, 1, 3][how_many]]:
        ends = above(heights, share)
        ticket[name + suffix] = ends and centres[ends[1]] - centres[ends[0]]
        if ends and name == "fwhm":
            ticket[f"fwhm_coordinates{suffix}"] = centres[ends[0]], centres[ends[1]]
    return ticket


def subpixel_width(heights: Numbers, centres: Numbers) -> Ticket:
    """Between the points where straight lines through the bins cross half of the peak."""
    ends = above(heights, 0.5)
    if not ends or ends[0] == 0 or ends[1] == heights.size - 1:
        return {"fwhm_subpixel": None}
    left, right = (
        float(numpy.interp(heights.max() / 2, heights[[outer, inner]], centres[[outer, inner]]))
        for outer, inner in ((ends[0] - 1, ends[0]), (ends[1] + 1, ends[1]))
    )
    return {"fwhm_subpixel": right - left, "fwhm_subpixel_coordinates": (left, right)}


def half_energy_width(values: Numbers, weights: Numbers) -> float:
    """The width about the median that holds half of the weight."""
    low, high = numpy.quantile(values, [0.25, 0.75], weights=weights, method="inverted_cdf")
    return float(high - low)


def one_dimensional(values: Numbers, weights: Numbers, bins: int, limits: list[float], widths: int) -> Ticket:
    """The histogram with its errors, its outline for a plot, and its widths."""
    span = limits[0], limits[1]
    heights, edges = numpy.histogram(values, bins, span, weights=weights)
    squares, _ = numpy.histogram(values, bins, span, weights=weights**2)
    ticket = bins_of(edges, "bin") | {
        "histogram": heights,
        "bins": edges,
        "histogram_sigma": numpy.sqrt(numpy.maximum(squares - heights**2 / max(values.size, 1), 0)),
        "histogram_path": heights.repeat(2),
        "bin_path": edges.repeat(2)[1:-1],
        "fwhm": None,
    }
    if widths:
        ticket |= widths_of(heights, ticket["bin_center"], widths) | subpixel_width(heights, ticket["bin_center"])
    return ticket


def two_dimensional(
    values: tuple[Numbers, Numbers], weights: Numbers, bins: list[int], limits: list[list[float]], widths: int
) -> Ticket:
    """The histogram, with the horizontal axis first, and its two sums."""
    heights, *edges = numpy.histogram2d(*values, bins, limits, weights=weights)
    ticket: Ticket = {"histogram": heights}
    for axis, name in enumerate("hv"):
        summed = heights.sum(axis=1 - axis)
        ticket |= bins_of(edges[axis], f"bin_{name}") | {f"bin_{name}_edges": edges[axis], f"histogram_{name}": summed}
        ticket |= widths_of(summed, ticket[f"bin_{name}_center"], widths, f"_{name}")
    return ticket
