#include "compute/images/methods/survey.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/measure/flux.h"

#include <algorithm>

namespace skybeam::images {
namespace {

using measure::FitsCube;

FitsCube::Plane planeOf(const FitsCube& cube, const PlaneParams& wanted) {
    const FitsCube::Depth* const main = mainDepthOf(cube);
    if (const std::int64_t count = main ? main->length : 1; wanted.plane > count)
        throw InputError(TEXT("%1 is %2, but the image has only %3; choose a lower one"), "plane.plane", wanted.plane,
                         count);
    FitsCube::Plane plane;
    std::int64_t others = 1;
    for (const FitsCube::Depth& depth : cube.depths()) {
        plane.push_back(&depth == main ? wanted.plane - 1 : (wanted.stokes - 1) / others % depth.length);
        if (&depth != main) others *= depth.length;
    }
    if (wanted.stokes > others)
        throw InputError(TEXT("%1 is %2, but the image has only %3; choose a lower one"), "plane.stokes", wanted.stokes,
                         others);
    return plane;
}

std::string stokesName(double code) {
    constexpr std::array names{"YX", "XY", "YY", "XX", "LR", "RL", "LL", "RR", "0", "I", "Q", "U", "V"};
    return code >= -8 && code <= 4 ? names.at(std::lround(code) + 8) : formatNumber(code, 6);
}

Slice sliceOf(const FitsCube& cube, const FitsCube::Plane& plane) {
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < plane.size(); ++axis) {
        const FitsCube::Depth& depth = cube.depths()[axis];
        const double coordinate = depth.coordinate(plane[axis]);
        if (depth.isStokes)
            parts.push_back(stokesName(coordinate));
        else if (!depth.unit.empty() || depth.length > 1)
            parts.emplace_back(trim(formatNumber(coordinate, 8) + ' ' + depth.unit));
    }
    return {cube.pictureOf(plane), cube.gridOf(plane), Message::plain(join(parts, ", "))};
}

/// The sum and the number of the pixels that have data.
std::pair<double, double> sumOver(const FitsCube& cube, const FitsCube::Plane& plane,
                                  const std::vector<measure::Stripe>& stripes) {
    const int left = std::ranges::min(stripes, {}, &measure::Stripe::first).first;
    const int bottom = stripes.front().y;
    const Image<float> part =
        cube.read(plane, left, bottom, std::ranges::max(stripes, {}, &measure::Stripe::end).end - left,
                  stripes.back().y + 1 - bottom);
    double sum = 0;
    double count = 0;
    for (const auto& [y, first, end] : stripes) {
        for (int x = first; x < end; ++x) {
            if (!std::isfinite(part.at(x - left, y - bottom))) continue;
            sum += part.at(x - left, y - bottom);
            ++count;
        }
    }
    return {count > 0 ? sum : NAN, count};
}

} // namespace

const FitsCube::Depth* mainDepthOf(const FitsCube& cube) {
    const auto found =
        std::ranges::find_if(cube.depths(), [](const auto& each) { return each.length > 1 && !each.isStokes; });
    return found == cube.depths().end() ? nullptr : &*found;
}

Slice firstSlice(const Setup& setup) {
    if (!setup.cube) throw InputError(TEXT("name a FITS image"));
    return sliceOf(*setup.cube, planeOf(*setup.cube, setup.plane));
}

Slice secondSlice(const Setup& setup) {
    if (!setup.second) return {};
    const FitsCube::Depth* const first = setup.cube ? mainDepthOf(*setup.cube) : nullptr;
    const FitsCube::Depth* const own = mainDepthOf(*setup.second);
    const bool isAlike = first && own && first->length == own->length;
    return sliceOf(*setup.second, planeOf(*setup.second, {isAlike ? setup.plane.plane : 1}));
}

std::vector<measure::Measurement> measureAll(const Setup& setup, const Slice& slice, const measure::Regions& regions,
                                             const JobContext& job) {
    const measure::Gauge gauge(slice.picture->pixels, slice.grid, regions, job);
    std::vector<measure::Measurement> all;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        all.push_back(
            gauge.measure(i, setup.regions.fitsGaussian && !regions[i].isExcluded && !regions[i].isBackground));
        job.setProgress(static_cast<double>(i + 1), static_cast<double>(regions.size()));
    }
    return all;
}

Spectra spectraOf(const Setup& setup, const Slice& slice, const measure::Regions& regions, const JobContext& job) {
    const FitsCube& cube = *setup.cube;
    const FitsCube::Depth* const depth = mainDepthOf(cube);
    if (!depth) return {};
    const auto rule = measure::fluxRuleOf(slice.grid);
    Spectra spectra{depth->label, depth->unit, {}, rule && rule->perPixel > 0};
    const measure::Gauge gauge(slice.picture->pixels, slice.grid, regions, job);
    std::vector<std::vector<measure::Stripe>> stripes;
    for (std::size_t i = 0; i < regions.size(); ++i) {
        const auto placed = regions[i].isExcluded ? std::nullopt : place(regions[i], slice.grid);
        std::vector<measure::Stripe> own = placed ? gauge.pixelsOf(*placed) : std::vector<measure::Stripe>();
        if (own.empty()) continue;
        stripes.push_back(std::move(own));
        spectra.ofRegions.emplace_back(i, std::vector<double>());
        spectra.areFluxes = spectra.areFluxes && regions[i].hasArea();
    }
    spectra.unit = spectra.areFluxes ? rule->unit : slice.grid.valueUnit;
    FitsCube::Plane plane = planeOf(cube, setup.plane);
    std::int64_t& along = plane.at(depth - cube.depths().data());
    for (along = 0; along < depth->length && !stripes.empty(); ++along) {
        spectra.coordinates.push_back(depth->coordinate(along));
        const double perPixel = spectra.areFluxes ? measure::fluxRuleOf(cube.gridOf(plane))->perPixel : 0;
        for (std::size_t i = 0; i < stripes.size(); ++i) {
            job.throwIfStopped();
            const auto [sum, count] = sumOver(cube, plane, stripes[i]);
            spectra.ofRegions[i].second.push_back(spectra.areFluxes ? sum * perPixel : sum / count);
        }
        job.setProgress(static_cast<double>(along + 1), static_cast<double>(depth->length));
    }
    return spectra;
}

} // namespace skybeam::images
