#include "compute/stars/methods/solving/star_index.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/resources.h"
#include "compute/core/stamps.h"
#include "compute/stars/model/packed.h"

#include <numeric>

namespace skybeam::stars {
namespace {

/// The least radius of a neighbourhood in tier 0.
constexpr double widestTierRad = 2.4 * radPerDeg;
/// No picture holds a neighbour that is farther away.
constexpr double farthestNeighbourRad = 0.8;
constexpr std::size_t mostIndexedStars = 1 << 20, mostAnchors = 200'000;

constexpr int tripleCount = 35;
constexpr auto neighbourTriples = [] {
    std::array<std::array<int, 3>, tripleCount> triples{};
    int count = 0;
    for (int c = 2; c < PatternTier::neighbourCount; ++c)
        for (int b = 1; b < c; ++b)
            for (int a = 0; a < b; ++a) triples[count++] = {a, b, c};
    return triples;
}();

/// Three of the ratios, in steps of 4, choose a cell of the table.
constexpr int cellsPerRatio = 64;
constexpr int shapeCell(int first, int third, int fifth) {
    return (first * cellsPerRatio + third) * cellsPerRatio + fifth;
}
constexpr int startCount = shapeCell(cellsPerRatio, 0, 0) + 2;

QuadShape shapeOfChords(std::array<float, 6> chords) {
    // A sorting network, which has no branch to mispredict.
    constexpr std::array<std::array<int, 2>, 12> network{
        {{0, 5}, {1, 3}, {2, 4}, {1, 2}, {3, 4}, {0, 3}, {2, 5}, {0, 1}, {2, 3}, {4, 5}, {1, 2}, {3, 4}}};
#pragma GCC unroll 12
    for (const auto& [a, b] : network) {
        const float less = std::min(chords[a], chords[b]);
        chords[b] = std::max(chords[a], chords[b]);
        chords[a] = less;
    }
    const float scale = chords[5] > 0 ? 255 / chords[5] : 0;
    return {scale * chords[0], scale * chords[1], scale * chords[2], scale * chords[3], scale * chords[4]};
}

std::vector<std::int32_t> brightestFirst(std::span<const Star> stars) {
    // A counting sort by hundredths of a magnitude.
    constexpr int steps = 10001;
    const auto stepOf = [](const Star& star) {
        return std::clamp(static_cast<int>(100 * star.mag + 5000.5F), 0, steps - 1);
    };
    std::vector<std::size_t> starts(steps + 1);
    for (const Star& star : stars) ++starts[stepOf(star) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::int32_t> sources(std::min(stars.size(), mostIndexedStars));
    for (std::int32_t i = 0; i < std::ssize(stars); ++i)
        if (const std::size_t place = starts[stepOf(stars[i])]++; place < sources.size()) sources[place] = i;
    return sources;
}

std::vector<RankedStar> rankedStars(const Catalog& catalog, std::span<const std::int32_t> sources, double epochYr) {
    std::vector<RankedStar> stars;
    stars.reserve(sources.size());
    for (const std::int32_t source : sources) {
        const Vec3 at = unit(catalog.stars()[source].at(epochYr));
        stars.push_back({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z),
                         static_cast<std::int32_t>(stars.size())});
    }
    return stars;
}

} // namespace

QuadShape shapeOf(const Quad& quad) {
    const auto chord = [&](int a, int b) { return static_cast<float>(norm(quad[a] - quad[b])); };
    return shapeOfChords({chord(0, 1), chord(0, 2), chord(0, 3), chord(1, 2), chord(1, 3), chord(2, 3)});
}

void PatternTier::findAnchors(std::span<const RankedStar> stars, double leastRad, double mostRad,
                              const JobContext& job) {
    // Where the sky is emptiest, its anchors come from this far down the ranks.
    const double depth = 4.0 * 4 * neighbourCount / (leastRad * leastRad);
    stars = stars.first(static_cast<std::size_t>(std::min(depth, 1.0 * std::ssize(stars))));
    const StarGrid grid(stars, 2 * leastRad);
    std::vector<std::pair<float, std::int32_t>> near;
    for (const RankedStar& star : stars) {
        if (star.rank % 1024 == 0) job.throwIfStopped();
        double radius = leastRad;
        for (;; radius *= 2) {
            near.clear();
            const auto keep = [&](const RankedStar& other, float chord2) { near.emplace_back(chord2, other.rank); };
            if (radius < 5 * leastRad) {
                grid.forEachNear(star.direction(), radius, star.rank, keep);
            } else { // So wide a circle holds more cubes than there are brighter stars.
                for (const RankedStar& other : stars.first(star.rank))
                    if (const Vec3 chord = other.direction() - star.direction(); dot(chord, chord) < radius * radius)
                        keep(other, static_cast<float>(dot(chord, chord)));
            }
            if (std::ssize(near) >= neighbourCount || radius > 0.99 * mostRad) break;
        }
        const bool isWhole = std::ssize(near) >= neighbourCount;
        if (isWhole ? radius == leastRad : near.size() < 3 || mostRad < farthestNeighbourRad) continue;
        const int count = isWhole ? neighbourCount : static_cast<int>(near.size());
        std::ranges::partial_sort(near, near.begin() + count);
        Anchor& anchor = anchors_.emplace_back(star.rank);
        for (int i = 0; i < neighbourCount; ++i) anchor.neighbours[i] = i < count ? near[i].second : -1;
        anchor.starsPerSr = static_cast<float>(count / (pi * near[count - 1].first + 1e-20));
        if (anchors_.size() == mostAnchors) return;
    }
}

PatternTier::PatternTier(std::span<const RankedStar> stars, double leastRad, double mostRad, const JobContext& job)
    : starts_(startCount) {
    findAnchors(stars, leastRad, mostRad, job);
    const auto cellOf = [](const Entry& entry) {
        return shapeCell(entry.shape[0] / 4, entry.shape[2] / 4, entry.shape[4] / 4);
    };
    std::vector<Entry> unsorted;
    unsorted.reserve(anchors_.size() * tripleCount);
    for (std::uint32_t number = 0; number < anchors_.size(); ++number) {
        if (number % 1024 == 0) job.throwIfStopped();
        const Anchor& anchor = anchors_[number];
        std::array<std::array<float, neighbourCount>, neighbourCount>
            chords{}; // With those to the anchor on the diagonal.
        for (int b = 0; b < neighbourCount && anchor.neighbours[b] >= 0; ++b)
            for (int a = 0; a <= b; ++a)
                chords[a][b] = static_cast<float>(norm(stars[anchor.neighbours[b]].direction() -
                                                       stars[a == b ? anchor.rank : anchor.neighbours[a]].direction()));
        for (std::uint32_t triple = 0; triple < tripleCount; ++triple) {
            const auto [a, b, c] = neighbourTriples[triple];
            if (anchor.neighbours[c] < 0) break;
            const QuadShape shape =
                shapeOfChords({chords[a][a], chords[b][b], chords[c][c], chords[a][b], chords[a][c], chords[b][c]});
            if (shape[0] < 4) continue; // A picture shows such a pair as one star.
            Entry& entry = unsorted.emplace_back();
            for (int i = 0; i < 5; ++i) entry.shape[i] = static_cast<std::uint8_t>(std::min(shape[i], 255.0F));
            for (int i = 0; i < 3; ++i) entry.code[i] = static_cast<std::uint8_t>((number * 64 + triple) >> (8 * i));
            ++starts_[cellOf(entry) + 2];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(unsorted.size());
    for (const Entry& entry : unsorted) entries_[starts_[cellOf(entry) + 1]++] = entry;
}

PatternTier::PatternTier(std::string_view bytes) {
    takeValues(bytes, startCount, starts_);
    takeValues(bytes, starts_.back(), entries_);
    takeValues(bytes, bytes.size() / sizeof(Anchor), anchors_);
}

std::string PatternTier::bytes() const {
    return joinedBytes({bytesOfValues(starts_), bytesOfValues(entries_), bytesOfValues(anchors_)});
}

void PatternTier::find(const QuadShape& shape, float tolerance, std::vector<Pattern>& found) const {
    std::array<int, 5> low{}, high{};
    for (int i = 0; i < 5; ++i) {
        low[i] = static_cast<int>(std::clamp(shape[i] - tolerance, 0.0F, 255.0F));
        high[i] = static_cast<int>(std::clamp(shape[i] + tolerance, 0.0F, 255.0F));
    }
    for (int first = low[0] / 4; first <= high[0] / 4; ++first) {
        for (int third = low[2] / 4; third <= high[2] / 4; ++third) {
            const std::uint32_t end = starts_[shapeCell(first, third, high[4] / 4) + 1];
            for (std::uint32_t n = starts_[shapeCell(first, third, low[4] / 4)]; n < end; ++n) {
                const Entry& entry = entries_[n];
                int outside = 0;
#pragma GCC unroll 5
                for (int i = 0; i < 5; ++i) outside |= (entry.shape[i] - low[i]) | (high[i] - entry.shape[i]);
                if (outside < 0) continue;
                const int code = entry.code[0] | entry.code[1] << 8 | entry.code[2] << 16;
                const Anchor& anchor = anchors_[code / 64];
                const auto [a, b, c] = neighbourTriples[code % 64];
                found.push_back({{anchor.rank, anchor.neighbours[a], anchor.neighbours[b], anchor.neighbours[c]},
                                 anchor.starsPerSr});
            }
        }
    }
}

StarIndex::StarIndex(CatalogPtr catalog, double epochYr, KeptFiles files)
    : catalog_(std::move(catalog)),
      epochYr_(epochYr),
      sources_(brightestFirst(catalog_->stars())),
      stars_(rankedStars(*catalog_, sources_, epochYr)),
      grid_(stars_, 0.015),
      files_(std::move(files)) {}

std::shared_ptr<const StarIndex> StarIndex::shared(const CatalogPtr& catalog, double epochYr) {
    // The index only finds stars, and few move by a pixel in ten years.
    const double roundedYr = 20 * std::round(epochYr / 20);
    static std::mutex mutex;
    static std::shared_ptr<const StarIndex> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->catalog_ != catalog || last->epochYr_ != roundedYr)
        last = std::make_shared<StarIndex>(catalog, roundedYr, KeptFiles::inUserCache());
    return last;
}

int StarIndex::lastTierFor(double fieldRad) {
    return std::clamp(static_cast<int>(std::ceil(std::log2(4.1 * widestTierRad / fieldRad))), 0, tierCount - 1);
}

PatternTier StarIndex::keptTier(double leastRad, double mostRad, const JobContext& job) const {
    constexpr std::size_t fewStars = 5000, sampledStars = 200;
    if (stars_.size() < fewStars) return {stars_, leastRad, mostRad, job}; // That is quicker than a file.
    // The patterns of a few stars stand for the method and its layout, which may change within a version.
    const PatternTier sample({stars_.data(), sampledStars}, widestTierRad, farthestNeighbourRad, job);
    const std::string key = std::string(version()) + ' ' + checksumOfBytes(sample.bytes()) + ' ' +
                            checksumOfBytes(bytesOfValues(stars_)) + ' ' + formatNumber(leastRad) + ' ' +
                            formatNumber(mostRad);
    if (const auto bytes = files_.find(key)) return PatternTier(*bytes);
    PatternTier made(stars_, leastRad, mostRad, job);
    files_.keep(key, made.bytes());
    return made;
}

const PatternTier& StarIndex::tier(int number, const JobContext& job) const {
    const std::scoped_lock lock(mutex_);
    const double leastRad = std::ldexp(widestTierRad, -number);
    if (!tiers_[number])
        tiers_[number] =
            std::make_unique<PatternTier>(keptTier(leastRad, number == 0 ? farthestNeighbourRad : 2 * leastRad, job));
    return *tiers_[number];
}

} // namespace skybeam::stars
