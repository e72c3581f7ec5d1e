#include "compute/stars/model/catalog.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "compute/stars/model/packed.h"

#include <algorithm>
#include <numeric>

namespace skybeam::stars {
namespace {

/// The lengths of a catalogue's arrays, and its other numbers.
struct PackedCatalog {
    std::size_t stars, facts, texts, cellStarts, format, band;
    std::int64_t bands, rows, withoutMotion, withoutEpoch;
    std::array<std::int64_t, skipReasonCount> skipped;
    double fastestRadPerYr, brightestMag, faintestMag, completeToMag;
};

} // namespace

Catalog::Catalog(std::vector<Star> stars, std::string texts, CatalogSummary summary, const JobContext& job,
                 std::vector<StarFacts> facts)
    : stars_(std::move(stars)),
      facts_(std::move(facts)),
      texts_(std::move(texts)),
      summary_(std::move(summary)),
      bands_(std::clamp(static_cast<int>(std::sqrt(static_cast<double>(stars_.size()) / 16)), 4, 512)) {
    for (const Star& star : stars_)
        fastestRadPerYr_ = std::max(fastestRadPerYr_, norm(star.at(standardEpochYr + 1) - star.position));
    sortIntoCells(job);
}

Catalog::Catalog(std::string_view bytes) {
    std::vector<PackedCatalog> heads;
    takeValues(bytes, 1, heads);
    const PackedCatalog& head = heads.front();
    bands_ = static_cast<int>(head.bands);
    fastestRadPerYr_ = head.fastestRadPerYr;
    summary_ = {.rows = head.rows,
                .skipped = head.skipped,
                .withoutMotion = head.withoutMotion,
                .withoutEpoch = head.withoutEpoch,
                .brightestMag = head.brightestMag,
                .faintestMag = head.faintestMag};
    if (!std::isnan(head.completeToMag)) summary_.completeToMag = head.completeToMag;
    takeValues(bytes, head.stars, stars_);
    takeValues(bytes, head.facts, facts_);
    takeValues(bytes, head.texts, texts_);
    takeValues(bytes, head.cellStarts, cellStarts_);
    takeValues(bytes, head.format, summary_.format);
    takeValues(bytes, head.band, summary_.band);
}

std::string Catalog::bytes() const {
    const std::array head{PackedCatalog{
        stars_.size(), facts_.size(), texts_.size(), cellStarts_.size(), summary_.format.size(), summary_.band.size(),
        bands_, summary_.rows, summary_.withoutMotion, summary_.withoutEpoch, summary_.skipped, fastestRadPerYr_,
        summary_.brightestMag, summary_.faintestMag, summary_.completeToMag.value_or(NAN)}};
    return joinedBytes({bytesOfValues(head), bytesOfValues(stars_), bytesOfValues(facts_), texts_,
                        bytesOfValues(cellStarts_), summary_.format, summary_.band});
}

int Catalog::bandOf(double decDeg) const {
    return std::clamp(static_cast<int>((decDeg + 90) / 180 * bands_), 0, bands_ - 1);
}

void Catalog::sortIntoCells(const JobContext& job) {
    const int columns = 2 * bands_;
    std::vector<std::int32_t> cells(stars_.size());
    parallelFor(std::ssize(stars_), 1 << 14, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (std::int64_t i = first; i < end; ++i) {
            const auto [raDeg, decDeg] = skyPosition(stars_[i].position);
            cells[i] = bandOf(decDeg) * columns + std::min(static_cast<int>(raDeg / 360 * columns), columns - 1);
        }
    });
    cellStarts_.assign(bands_ * columns + 1, 0);
    for (const std::int32_t cell : cells) ++cellStarts_[cell + 1];
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());

    // A large catalogue is sorted in place, because a second copy would double its memory. A small one is quicker
    // to copy in the order that its indices have been sorted into.
    std::vector<std::int32_t> order(stars_.size() < 1 << 19 ? stars_.size() : 0);
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::int64_t> next = cellStarts_;
    for (int cell = 0; cell < bands_ * columns; ++cell) {
        for (std::int64_t& i = next[cell]; i < cellStarts_[cell + 1]; ++i) {
            job.throwIfStopped();
            while (cells[i] != cell) {
                const std::int64_t home = next[cells[i]]++;
                if (order.empty()) {
                    std::swap(stars_[i], stars_[home]);
                    if (!facts_.empty()) std::swap(facts_[i], facts_[home]);
                } else {
                    std::swap(order[i], order[home]);
                }
                std::swap(cells[i], cells[home]);
            }
        }
    }
    const auto reorder = [&](auto& items) {
        if (order.empty() || items.empty()) return;
        std::remove_reference_t<decltype(items)> sorted;
        sorted.reserve(items.size());
        for (const std::int32_t index : order) sorted.push_back(items[index]);
        items = std::move(sorted);
    };
    reorder(stars_);
    reorder(facts_);
}

std::vector<StarRange> Catalog::near(const Vec3& axis, double radiusRad, double epochYr) const {
    radiusRad += 1e-9 + std::asin(std::min(1.0, 1.01 * fastestRadPerYr_ * std::abs(epochYr - standardEpochYr)));
    const auto [raDeg, decDeg] = skyPosition(axis);
    const double radiusDeg = std::min(180.0, radiusRad / radPerDeg);
    const int columns = 2 * bands_;
    int firstColumn = 0;
    int columnCount = columns;
    if (std::abs(decDeg) + radiusDeg < 90) {
        const double halfWidthDeg =
            std::asin(std::min(1.0, std::sin(radiusRad) / std::cos(decDeg * radPerDeg))) / radPerDeg;
        firstColumn = static_cast<int>((raDeg - halfWidthDeg + 360) / 360 * columns);
        columnCount = static_cast<int>((raDeg + halfWidthDeg + 360) / 360 * columns) - firstColumn + 1;
        firstColumn %= columns;
    }
    const int beforeWrap = std::min(columnCount, columns - firstColumn);
    std::vector<StarRange> ranges;
    for (int band = bandOf(decDeg - radiusDeg); band <= bandOf(decDeg + radiusDeg); ++band) {
        const std::int64_t* starts = &cellStarts_[band * columns];
        ranges.push_back({starts[firstColumn], starts[firstColumn + beforeWrap]});
        ranges.push_back({starts[0], starts[columnCount - beforeWrap]});
    }
    std::erase_if(ranges, [](const StarRange& range) { return range.first == range.end; });
    return ranges;
}

std::string Catalog::identifier(const Star& star) const {
    if (star.hasText()) return &texts_[~star.label];
    return star.label >= 0 ? std::to_string(star.label) : "row " + std::to_string(star.label - Star::rowLabels);
}

std::string_view Catalog::name(const Star& star) const {
    return star.hasText() ? &texts_[texts_.find('\0', ~star.label) + 1] : "";
}

const Star* Catalog::find(std::string_view nameOrIdentifier) const {
    const std::string_view wanted = trim(nameOrIdentifier);
    const Star* best = nullptr;
    if (wanted.empty()) return best;
    auto label = toInteger(wanted);
    if (const auto row = wanted.starts_with("row ") ? toInteger(wanted.substr(4)) : std::nullopt; row && *row > 0)
        label = Star::rowLabels + *row;
    const auto numberAfter = [&](std::string_view prefix) {
        const bool isThere = equalsIgnoringCase(wanted.substr(0, prefix.size()), prefix);
        const std::int64_t number = isThere ? toInteger(wanted.substr(prefix.size())).value_or(0) : 0;
        return number > 0 ? number : -1;
    };
    const auto matches = [&, hip = numberAfter("HIP"), hr = numberAfter("HR")](const Star& star) {
        if (facts(star).hip == hip || facts(star).hr == hr) return true;
        if (!star.hasText()) return star.label == label;
        return equalsIgnoringCase(name(star), wanted) || equalsIgnoringCase(&texts_[~star.label], wanted);
    };
    for (const Star& star : stars_)
        if ((!best || star.mag < best->mag) && matches(star)) best = &star;
    return best;
}

const Star& Catalog::named(std::string_view nameOrIdentifier) const {
    if (const Star* star = find(nameOrIdentifier)) return *star;
    const std::string wanted = excerpt(nameOrIdentifier);
    if (const std::string match = nearestMatch(wanted, names()); !match.empty())
        throw InputError(TEXT("the catalogue has no star '%1'; did you mean '%2'?"), wanted, match);
    throw InputError(TEXT("the catalogue has no star '%1'; give a name such as Vega, or a whole identifier"), wanted);
}

std::vector<std::string> Catalog::names() const {
    constexpr std::size_t most = 20000;
    std::vector<std::string> found;
    for (const Star& star : stars_)
        if (found.size() < most && !name(star).empty()) found.emplace_back(name(star));
    return found;
}

} // namespace skybeam::stars
