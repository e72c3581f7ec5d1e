#pragma once

#include "compute/beamline/trace/trace.h"

namespace skybeam::beamline {

struct ScanPoint {
    double value = 0;
    BeamStatistics beam; ///< All zero where the beam is lost.
    double fwhmHorizontal = 0, fwhmVertical = 0;
};

struct ScanResult {
    Message label;
    std::string unit;
    std::vector<ScanPoint> points;
};

/// Traces the setup at each value of its scan's parameter. Every point has the same random numbers, so that the
/// curves are smooth.
ScanResult scanParameter(const Setup& setup, const Device& device, JobContext& job,
                         const Publish<ScanResult>& publish = {});

/// With a heading line; lengths in µm.
std::string scanCsv(const ScanResult& result, const Scan& scan);

} // namespace skybeam::beamline
