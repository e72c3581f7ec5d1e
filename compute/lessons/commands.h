#pragma once

#include "compute/jobs/job.h"

// `skybeam lesson …`, for the command line and for programs. An existing output is replaced only with `force`.
namespace skybeam::lessons {

Report pack(const std::filesystem::path& lesson, const std::filesystem::path& out, bool force,
            const std::vector<jobs::Engine>& engines, const JobContext& job);

Report unpack(const std::filesystem::path& packed, const std::filesystem::path& folder, const JobContext& job);

/// An empty `csv` writes nothing.
Report summary(const std::filesystem::path& folder, const std::filesystem::path& csv, bool force,
               const JobContext& job);

} // namespace skybeam::lessons
