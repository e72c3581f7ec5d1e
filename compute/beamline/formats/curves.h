#pragma once

#include "compute/io/table_use.h"

namespace skybeam::beamline {

/// Two columns of numbers, the first rising.
struct Curve {
    std::vector<double> x, y;
};

/// What a table gives, and the units that its curve then has.
enum class CurveKind {
    Spectrum,   ///< eV, and photons per eV on any scale.
    Profile,    ///< m along the surface, and m of height.
    Ruling,     ///< mm, and lines per mm.
    Field,      ///< m and T.
    OverAngle,  ///< The grazing angle in mrad, and the reflectivity.
    OverEnergy, ///< eV, and the reflectivity.
    Harmonics   ///< The harmonic's number, and T. One row is enough.
};

/// A table that a source or an element names.
struct CurveRequest {
    CurveKind kind = CurveKind::Spectrum;
    std::filesystem::path file;
    std::string columns;      ///< A person's choice of them.
    double metresPerUnit = 1; ///< For a profile that states no units.
};

/// A curve with what its reading had to say, which is said again whenever the curve is used.
struct CurveFile {
    Curve curve;
    TableUsePtr use; ///< Null for a file that has no columns.
    std::vector<Message> warnings;
};

/// Points that are typed like "0 0, 90 0, 0 50", in their order. Throws an InputError unless there are at least three.
Curve typedPoints(std::string_view text);

/// The height errors of a profile from the DABAM database, by the metadata file beside it. Nothing for another file.
std::optional<Curve> dabamProfile(const std::filesystem::path& path);

/// The job hears only of a table that is refused. `setting` is the "section.key" of the choice.
CurveFile readCurve(const CurveRequest& request, const std::string& setting, const JobContext& job);

} // namespace skybeam::beamline
