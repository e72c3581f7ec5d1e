#pragma once

#include "compute/asteroid/model/model.h"
#include "compute/core/job.h"

#include <optional>

// The files from which a problem can be started, when there is no obs file yet.
namespace skybeam::asteroid {

/// A list names other files, with their times. A table has times with magnitudes or fluxes.
enum class SourceKind { Frame, Damit, Alcdef, Table, Horizons, List };

/// Judged by its start. Nothing for text of no known kind.
std::optional<SourceKind> kindOfSource(const std::filesystem::path& path);

struct Source {
    std::filesystem::path path;
    SourceKind kind = SourceKind::Frame;
    std::optional<Date> date; ///< These three are of frames.
    std::optional<double> sdevKm2;
    std::optional<double> comRow; ///< From 1.
    std::string columns;          ///< Of a table: a person's choice.
    std::filesystem::path psf;    ///< Of an optical image.
};

/// What a frame's header or its name says of it.
Source frameSource(const std::filesystem::path& path);

/// Opens out folders and lists, and takes what it can of each frame from its list, its header or its name.
/// `listColumns` is a person's choice of the columns of lists.
std::vector<Source> findSources(const std::vector<std::filesystem::path>& paths, const JobContext& job,
                                const std::string& listColumns = {});

} // namespace skybeam::asteroid
