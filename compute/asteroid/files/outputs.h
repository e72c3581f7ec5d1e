#pragma once

#include "compute/asteroid/fit/uncertainties.h"

namespace skybeam::asteroid {

/// A file to be written into a folder. It holds what it needs, so any thread may write it.
struct OutputFile {
    std::filesystem::path name;
    std::function<void(const std::filesystem::path&)> write;
};
using OutputFiles = std::vector<OutputFile>;

/// Observed, modelled and residual frames and the sky as FITS; spectra and lightcurves as tables; and chi2.log.
OutputFiles frameFiles(const std::shared_ptr<const Result>& result);
/// STEM.mod and STEM.obs, and `withData` the frames and lightcurves too, in the folder "data".
OutputFiles modelFiles(const Problem& problem, const std::string& stem, bool withData);

/// fitted.mod and fitted.obs as above, with fitted.par and shape.obj.
OutputFiles reconstructionFiles(const Problem& problem, bool withData);

/// covar.dat: each parameter's value and error, and then the correlations.
OutputFile covarianceFile(const Uncertainties& uncertainties);

/// Throws an InputError if any of them would replace one of `inputs`.
void requireNoInputAmong(const OutputFiles& files, const std::filesystem::path& folder,
                         const std::vector<std::filesystem::path>& inputs);
void writeAll(const OutputFiles& files, const std::filesystem::path& folder);

} // namespace skybeam::asteroid
