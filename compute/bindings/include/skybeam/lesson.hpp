#pragma once

#include <skybeam/job.hpp>

// `skybeam lesson …`. Each result has the command's report and warnings, and no arrays.
namespace skybeam::inline v1::lesson {

/// Makes one file of a lesson and its data. An existing one is replaced only with `force`.
JobResult pack(const std::filesystem::path& file, const std::filesystem::path& out, bool force = false,
               const Control& control = Control());

/// The folder must be new or empty.
JobResult unpack(const std::filesystem::path& packed, const std::filesystem::path& folder,
                 const Control& control = Control());

/// Counts a folder of answers by question, and writes a table by student unless `csv` is empty.
JobResult summary(const std::filesystem::path& folder, const std::filesystem::path& csv = {}, bool force = false,
                  const Control& control = Control());

} // namespace skybeam::inline v1::lesson
