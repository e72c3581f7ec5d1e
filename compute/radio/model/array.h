#pragma once

#include "compute/core/job.h"
#include "compute/radio/model/params.h"

#include <optional>

namespace skybeam::radio {

struct Antenna {
    std::string name;
    double eastM = 0;
    double northM = 0;
    double upM = 0;
    double sefdJy = 0;     ///< 0 if it is not known.
    int configuration = 0; ///< It observes with the others of this number, so many days after the first.
};

struct Layout {
    std::string telescope = "SKYBEAM";
    std::optional<double> latitudeDeg; ///< A file need not say where it stands.
    double longitudeDeg = 0;
    double heightM = 0;
    std::vector<Antenna> antennas;
};

/// The generated array, or the one from a file, with its further configurations and the user's moves and latitude.
/// The layouts of the two files may be null.
Layout makeLayout(const ArrayParams& params, const Layout* fromFile, const Layout* fromSecondFile = nullptr);

/// `ArrayParams::moves` with one antenna, counted from 1, at a new place.
std::string withMove(const std::string& moves, int antenna, double eastM, double northM);

} // namespace skybeam::radio
