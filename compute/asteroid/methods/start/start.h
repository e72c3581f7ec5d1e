#pragma once

#include "compute/asteroid/formats/sources/sources.h"
#include "compute/asteroid/model/problem.h"
#include "compute/core/schema.h"

namespace skybeam::asteroid {

/// After the first, in the order of CodeMethod.
enum class StartCode { FromHeader, Short, LongOriginal, LongModified };

/// What frames and lightcurves do not say of themselves. 0 leaves a value to their headers, or to a guess.
struct StartParams {
    double diameterKm = 0;
    double periodH = 0;
    double poleLambdaDeg = 0;
    double poleBetaDeg = 60;

    double errorMag = 0.02;
    bool absolute = false;
    std::string lightcurveColumns; ///< For tables that have no choice of their own.
    std::string listColumns;
    std::string spectrumColumns;

    double transmitterMhz = 0;
    double rowUs = 0;
    double columnHz = 0;
    double binHz = 0;
    int rows = 0;
    int columns = 0;
    double comRow = 0;
    double comColumn = 0;
    int samplesPerBaud = 0;
    int stride = 0;
    StartCode code = StartCode::FromHeader;
    double dcColumn = 0;
    int fftLength = 0;
    bool bigEndian = true;
    double pixelArcsec = 0;
    std::filesystem::path psf; ///< For images that a list gives none.

    std::filesystem::path occultations;
};

/// The sections "body", "lightcurves", "frames" and "size".
Sections startSections(StartParams& params);

/// Where no ephemeris is needed and none is among the sources, lightcurves come without one.
Observations observationsOf(const std::vector<Source>& sources, const StartParams& params, const JobContext& job,
                            bool needsEphemeris = true);

/// Observations of the sources, an ellipsoid of about the right size and period, and options to fit it with. It warns
/// of each thing that it has guessed.
Problem startProblem(const std::vector<Source>& sources, const StartParams& params, const JobContext& job);

Problem problemFor(Observations observations, const StartParams& params, const JobContext& job);

} // namespace skybeam::asteroid
