#pragma once

#include "compute/asteroid/methods/fit/pole_scan.h"
#include "compute/asteroid/methods/fit/uncertainties.h"

namespace skybeam::asteroid {

/// A file to be written into a folder. It holds what it needs, so any thread may write it.
struct OutputFile {
    std::filesystem::path name;
    std::function<void(const std::filesystem::path&)> write;
};
using OutputFiles = std::vector<OutputFile>;

/// Observed, modelled and residual frames and the sky as FITS and PGM; spectra and lightcurves as tables; chi2.log; and
/// the modelled frames as data, if the par file says listfit.
/// `drawSky` takes the place of `skyPicture`.
OutputFiles frameFiles(const std::shared_ptr<const Result>& result, const std::function<Picture(Place)>& drawSky = {});

/// STEM.fits and STEM.pgm.
OutputFiles pictureFiles(const std::string& stem, const std::function<Picture()>& draw);
/// STEM.mod and STEM.obs. `withData` adds STEM.par, and all the data in the folder "data".
/// The mod file of a fit that has not converged says so.
OutputFiles modelFiles(const Problem& problem, const std::string& stem, bool withData,
                       Outcome outcome = Outcome::Evaluated);
/// view_LON_LAT.pgm.
OutputFile viewFile(const Problem& problem);
/// The views along each principal axis, either way: pa_long_pos.pgm and so on.
OutputFiles principalViewFiles(const Problem& problem);

/// sheet_observed.pgm, sheet_modelled.pgm and sheet_sky.pgm. The first two need images, and share one scale.
OutputFiles sheetFiles(const std::shared_ptr<const Result>& result);

/// fitted.mod and fitted.obs as above, with fitted.par and shape.obj.
OutputFiles reconstructionFiles(const Problem& problem, bool withData, Outcome outcome = Outcome::Evaluated);

/// best.mod and best.obs, which are the problem with the best spin; poles.csv; and periods.csv if those were scanned.
OutputFiles scanFiles(const Problem& problem, const SpinScan& scan, bool withData);

/// covar.dat: each parameter's value and error, and then the correlations.
OutputFile covarianceFile(const Uncertainties& uncertainties);

/// Throws an InputError if any of them would replace one of `inputs`.
void requireNoInputAmong(const OutputFiles& files, const std::filesystem::path& folder,
                         const std::vector<std::filesystem::path>& inputs);
void writeAll(const OutputFiles& files, const std::filesystem::path& folder);

} // namespace skybeam::asteroid
