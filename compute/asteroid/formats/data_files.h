#pragma once

#include "compute/asteroid/formats/frame_files.h"
#include "compute/asteroid/model/problem.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

/// A file that the obs file names is nowhere to be found. Whoever can ask for a data folder may try again.
class MissingData : public InputError {
public:
    template <class... Arguments>
    explicit MissingData(std::filesystem::path missing, const FilePosition& where, Text text,
                         const Arguments&... arguments)
        : InputError(where, text, arguments...), name(std::move(missing)) {}

    std::filesystem::path name;
};

/// Reads every frame, mask and lightcurve, and returns their paths. Each is looked for in `dataFolder` if there is one,
/// then where the obs file says, and then under ever shorter ends of that path beside the obs file.
std::vector<std::filesystem::path> loadData(Problem& problem, const std::filesystem::path& dataFolder,
                                            const JobContext& job);

/// The same for the point-spread functions and the occultations.
std::vector<std::filesystem::path> loadAdditions(Observations& observations, const std::filesystem::path& dataFolder,
                                                 const JobContext& job);

/// "SS_FF", as in the names of SHAPE's masks and pictures.
std::string frameTag(const Observations& observations, int set, int frame);

} // namespace skybeam::asteroid
