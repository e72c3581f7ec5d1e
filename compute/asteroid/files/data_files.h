#pragma once

#include "compute/asteroid/problem.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// A frame in standard deviations of its noise, from text, raw, RDF or FITS data. The content decides the format.
Image<float> readRadarFrame(const std::filesystem::path& path, int columns, int rows, bool bigEndian);

/// Keeps the box around the mask's positive weights. An empty mask keeps all.
FramePixels cropped(const Image<float>& sigmas, const Image<double>& mask);

/// Reads every frame, mask and lightcurve, and returns their paths. Each is looked for in `dataFolder` if there is one,
/// then where the obs file says, and then under ever shorter ends of that path beside the obs file.
std::vector<std::filesystem::path> loadData(Problem& problem, const std::filesystem::path& dataFolder,
                                            const JobContext& job);

/// "SS_FF", as in the names of SHAPE's masks and pictures.
std::string frameTag(const Observations& observations, int set, int frame);

} // namespace skybeam::asteroid
