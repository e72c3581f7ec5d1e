#pragma once

#include "compute/stars/formats/kept_files.h"
#include "compute/stars/methods/solving/star_grid.h"
#include "compute/stars/model/catalog.h"

#include <mutex>

// The patterns by which stars are identified. Each is a star, its anchor, with three of its nearest brighter
// neighbours. A picture finds the same neighbours whatever its scale and its depth, since a star's brighter ones are
// all seen if it is. The idea of looking a quadruple up by the ratios of its edges is Tetra's (Brown, Stubis and Cahoy
// 2017).
namespace skybeam::stars {

using Quad = std::array<Vec3, 4>;
/// The five shorter chords of a quadruple in rising order, in 255ths of the longest. A mirror leaves them as they are.
using QuadShape = std::array<float, 5>;
QuadShape shapeOf(const Quad& quad);

/// The patterns whose anchors' neighbourhoods have about the same size.
class PatternTier {
public:
    static constexpr int neighbourCount = 7;

    struct Pattern {
        std::array<std::int32_t, 4> ranks; ///< The anchor's comes first.
        /// Around the anchor: of the stars that are brighter than it.
        double starsPerSr;
    };

    /// For anchors whose last neighbour is between these angles away.
    PatternTier(std::span<const RankedStar> stars, double leastRad, double mostRad, const JobContext& job);
    /// From what `bytes` gave.
    explicit PatternTier(std::string_view bytes);
    [[nodiscard]] std::string bytes() const;

    /// Adds the patterns whose shapes are within the tolerance.
    void find(const QuadShape& shape, float tolerance, std::vector<Pattern>& found) const;

private:
    struct Anchor {
        std::int32_t rank;
        std::array<std::int32_t, neighbourCount> neighbours; ///< The nearest first, and -1 for those that it lacks.
        float starsPerSr;
    };
    struct Entry {
        std::array<std::uint8_t, 5> shape;
        std::array<std::uint8_t, 3> code; ///< The anchor's number times 64, plus that of the three neighbours.
    };

    void findAnchors(std::span<const RankedStar> stars, double leastRad, double mostRad, const JobContext& job);

    std::vector<Anchor> anchors_;
    std::vector<std::uint32_t> starts_;
    std::vector<Entry> entries_;
};

/// All that the solver needs of a catalogue. Any thread may use it.
class StarIndex {
public:
    StarIndex(CatalogPtr catalog, double epochYr, KeptFiles files = KeptFiles());
    /// Gives the same object as the last call if it suits, and keeps its patterns in the user's cache.
    static std::shared_ptr<const StarIndex> shared(const CatalogPtr& catalog, double epochYr);

    [[nodiscard]] const Catalog& catalog() const { return *catalog_; }
    [[nodiscard]] const StarGrid& grid() const { return grid_; }
    [[nodiscard]] Vec3 directionOf(std::int32_t rank) const { return stars_[rank].direction(); }
    /// Its place in the catalogue.
    [[nodiscard]] std::int32_t sourceOf(std::int32_t rank) const { return sources_[rank]; }

    /// Tier 0 serves fields from 10 degrees on, and each further one half of that. It is made or read at its first use.
    static constexpr int tierCount = 14;
    [[nodiscard]] static int lastTierFor(double fieldRad);
    [[nodiscard]] const PatternTier& tier(int number, const JobContext& job) const;

private:
    [[nodiscard]] PatternTier keptTier(double leastRad, double mostRad, const JobContext& job) const;

    CatalogPtr catalog_;
    double epochYr_;
    std::vector<std::int32_t> sources_;
    std::vector<RankedStar> stars_;
    StarGrid grid_;
    KeptFiles files_;
    mutable std::mutex mutex_;
    mutable std::array<std::unique_ptr<PatternTier>, tierCount> tiers_;
};

} // namespace skybeam::stars
