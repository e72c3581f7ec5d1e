#pragma once

#include "compute/asteroid/model/mesh.h"
#include "compute/asteroid/model/model.h"

#include <array>
#include <vector>

namespace skybeam::asteroid {

/// A star's path behind the body, in km toward west and north from any origin.
struct Chord {
    std::array<Vec3, 2> endsKm;
    std::array<double, 2> errorsKm{};
    bool isMiss = false; ///< The ends then only mark the line.
    double weight = 1;
};

struct Occultation {
    double jd = 0; ///< At the asteroid.
    Vec3 toEarth;  ///< An ecliptic unit vector.
    std::vector<Chord> chords;

    [[nodiscard]] double longestChordKm() const;
    /// The ends of the chords, less the two coordinates of the body's place.
    [[nodiscard]] double dof() const;
};

/// How a body's outline meets the chords of one event, at the place where it meets them best.
struct OccultationScore {
    Vec3 centreKm; ///< Of the model's origin, among the chords.
    double chi2 = 0;
    double rmsKm = 0;              ///< Of the ends from the outline, along rays from the centre.
    std::vector<double> residuals; ///< In standard deviations: one for each end, and one for each miss.
};

/// With `gradient`, it adds the derivatives of chi-square with respect to the vertices.
OccultationScore scoreOccultation(const Occultation& event, const Mesh& mesh, const std::vector<Edge>& edges,
                                  const Spin& spin, std::vector<Vec3>* gradient = nullptr);

/// A closed line around the body as the event shows it, about the model's origin.
std::vector<Vec3> outlineIn(const Occultation& event, const Mesh& mesh, const Spin& spin);

} // namespace skybeam::asteroid
