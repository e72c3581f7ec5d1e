#pragma once

#include "compute/core/job.h"
#include "compute/measure/cut.h"
#include "compute/measure/raster.h"

// The numbers of regions, as the window, the command line and reports all show them.
namespace skybeam::measure {

struct Reading {
    std::string key;
    Text label;
    double value = NAN;
    std::string unit;
    double error = NAN;
    std::optional<Point> pixel; ///< A position, which has no value. Its error is a distance.
};

struct Measurement {
    std::vector<Reading> readings;
    std::optional<Cut> cut;
    std::optional<Placed> halfMaximum; ///< The outline of a fitted Gaussian.
    std::vector<Message> remarks;      ///< Why something could not be measured.

    /// Null if there is none.
    [[nodiscard]] const Reading* find(std::string_view key) const;
};

/// "Box 3", or the name that it has been given. `index` counts from 0.
Message titleOf(const Region& region, std::size_t index);

/// Measures regions that bear on each other: excluded ones count in no other, and the mean of those that are background
/// is taken off the rest. Its arguments must outlive it.
class Gauge {
public:
    Gauge(const Image<float>& pixels, const Grid& grid, const Regions& regions, const JobContext& job);

    [[nodiscard]] Measurement measure(std::size_t index, bool fitsGaussian) const;
    /// The pixels that count in a region.
    [[nodiscard]] std::vector<Stripe> pixelsOf(const Placed& placed) const;

private:
    void addStatistics(const Region& region, const std::vector<Stripe>& stripes, Measurement& result) const;
    void addGaussian(const std::vector<Stripe>& stripes, Measurement& result) const;
    void addRuler(const Placed& line, Measurement& result) const;

    const Image<float>& pixels_;
    const Grid& grid_;
    const Regions& regions_;
    const JobContext& job_;
    Image<std::uint8_t> excluded_;
    std::optional<double> background_;
};

} // namespace skybeam::measure
