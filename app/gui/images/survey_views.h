#pragma once

#include "compute/images/methods/survey.h"
#include "compute/jobs/shown.h"

// What has been measured, as the contents of views.
namespace skybeam::images {

/// A row for each region, and a column for each quantity that any of them has.
jobs::Sheet sheetOf(const measure::Regions& regions, const std::vector<measure::Measurement>& measurements,
                    const measure::Grid& grid);
jobs::Chart chartOfCuts(const measure::Regions& regions, const std::vector<measure::Measurement>& measurements,
                        const Picture& picture);
/// The plane on show, from 0, is marked on each curve.
jobs::Chart chartOfSpectra(const measure::Regions& regions, const Spectra& spectra, std::size_t plane);

} // namespace skybeam::images
