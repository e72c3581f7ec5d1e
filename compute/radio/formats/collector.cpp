#include "compute/radio/formats/collector.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <algorithm>
#include <array>

namespace skybeam::radio {
namespace {

constexpr int lowestCode = -8;
constexpr std::array codeNames{"YX", "XY", "YY", "XX", "LR", "RL", "LL", "RR", "?", "I", "Q", "U", "V"};

/// Larger numbers are as good as infinite, since their squares and sums would overflow.
constexpr double largestNumber = 1e60;
/// Images are summed in single precision, which must have room for the weights and the gridding correction too.
constexpr double largestValue = 1e18;

bool isFinite(const Correlation& each) {
    return std::abs(each.value.real()) + std::abs(each.value.imag()) < largestValue &&
           std::abs(each.weight) < largestNumber;
}

bool isUsable(const Correlation& each) {
    return each.weight > 0 && isFinite(each);
}

std::string listOf(const std::vector<int>& codes) {
    std::vector<std::string> names(codes.size());
    std::ranges::transform(codes, names.begin(), correlationName);
    return join(names, ",");
}

/// The pointings of a mosaic share a name too, but they lie much further apart than an arcsecond.
bool isSameTarget(const SourceEntry& a, const SourceEntry& b) {
    if (!equalsIgnoringCase(a.name, b.name) || a.centre.frame != b.centre.frame ||
        a.centre.unreadFrame != b.centre.unreadFrame)
        return false;
    if (a.bodyOffsetRad || b.bodyOffsetRad) return a.bodyOffsetRad == b.bodyOffsetRad;
    return angleBetweenRad(unitVectorOf(a.centre.place), unitVectorOf(b.centre.place)) < radPerArcsec;
}

/// One name for each target. Targets that share a name have their numbers too, by which they are chosen.
std::vector<std::string> targetNames(const std::vector<SourceEntry>& sources) {
    std::map<std::string, std::vector<const SourceEntry*>> byName;
    std::vector<const SourceEntry*> targets;
    for (const SourceEntry& source : sources) {
        auto& namesakes = byName[toLower(source.name)];
        if (std::ranges::any_of(namesakes, [&](const SourceEntry* other) { return isSameTarget(source, *other); }))
            continue;
        namesakes.push_back(&source);
        targets.push_back(&source);
    }
    std::vector<std::string> names;
    for (const SourceEntry* target : targets) {
        names.push_back(target->name);
        if (byName[toLower(target->name)].size() > 1) names.back() += " (" + std::to_string(target->id) + ')';
    }
    return names;
}

/// Nothing for a unit that is no flux density. AIPS calls its janskys uncalibrated, whatever has been done to them.
std::optional<double> janskysPer(const std::string& unit, double frequencyHz) {
    constexpr double boltzmannJyM2PerK = 1380.649;
    const std::string name = toLower(unit);
    if (name.empty() || name == "jy" || name == "jansky" || name == "jy/beam" || name.starts_with("uncal")) return 1;
    if (name == "mjy") return unit == "MJy" ? 1e6 : 1e-3;
    if (name == "ujy") return 1e-6;
    if (name == "k str" || name == "k sr") return 2 * boltzmannJyM2PerK * std::pow(frequencyHz / speedOfLightMPerS, 2);
    return std::nullopt;
}

} // namespace

std::string correlationName(int code) {
    return code >= lowestCode && code <= 4 ? codeNames[code - lowestCode] : "?";
}

void Collector::setConventions(Conventions conventions) {
    conventions_ = std::move(conventions);
    if (janskysPer(conventions_.unit, 1)) return;
    description().unit = conventions_.unit;
    job_.warn({TEXT("the visibilities are in '%1', which is no flux density; read that unit wherever Jy is shown"),
               excerpt(conventions_.unit)});
}

const SourceEntry& Collector::findSource(const std::vector<SourceEntry>& sources) const {
    const std::string_view wanted = trim(input_.source);
    auto found = std::ranges::find_if(
        sources, [&](const SourceEntry& source) { return wanted.empty() || equalsIgnoringCase(source.name, wanted); });
    if (found == sources.end())
        found = std::ranges::find_if(sources, [&](const SourceEntry& each) { return toInteger(wanted) == each.id; });
    if (found == sources.end())
        throw InputError(input_.file, TEXT("there is no source '%1'; choose one of %2"), excerpt(wanted),
                         join(observation_.description.sources, ", "));
    return *found;
}

LonLat Collector::shiftedCentre(const LonLat& own) const {
    const double l = input_.shiftEastArcsec * radPerArcsec;
    const double m = input_.shiftNorthArcsec * radPerArcsec;
    const LonLat shifted =
        l == 0 && m == 0 ? own : lonLatOf(transposed(axesAt(own)) * Vec3{l, m, std::sqrt(1 - l * l - m * m)});
    if (!input_.centreDeg) return shifted;
    const LonLat wanted{input_.centreDeg->first, input_.centreDeg->second};
    if (const double arcsec = angleBetweenRad(unitVectorOf(shifted), unitVectorOf(wanted)) / radPerArcsec; arcsec > 60)
        throw InputError(input_.file,
                         TEXT("the phase centre lies %1″ from the first file's, or in another frame; only pointings "
                              "within an arcminute are imaged together"),
                         arcsec);
    return wanted;
}

std::vector<int> Collector::chooseSource(const std::vector<SourceEntry>& sources) {
    Description& facts = description();
    if (sources.empty()) throw InputError(input_.file, TEXT("the file has no rows; check that it is the right file"));
    facts.sources = targetNames(sources);
    const SourceEntry& chosen = findSource(sources);
    const std::string_view wanted = trim(input_.source);
    const bool isByNumber = !wanted.empty() && !equalsIgnoringCase(chosen.name, wanted);
    const bool hasRivals = std::ranges::any_of(sources, [&](const SourceEntry& other) {
        return &other != &chosen && !isSameTarget(chosen, other) &&
               (wanted.empty() || equalsIgnoringCase(other.name, wanted));
    });
    if (hasRivals)
        job_.warn({TEXT("the file has the sources %1; the first is imaged unless another is chosen"),
                   join(facts.sources, ", ")});
    if (!chosen.centre.unreadFrame.empty())
        throw InputError(input_.file,
                         TEXT("the phase centre is in the frame %1, which an image cannot have; shift the data to a "
                              "fixed position, as CASA's phaseshift or pyuvdata's phase does"),
                         excerpt(chosen.centre.unreadFrame));
    if (!(std::abs(chosen.centre.place.lonDeg) <= 720 && std::abs(chosen.centre.place.latDeg) <= 90))
        throw InputError(input_.file, TEXT("the source's position is not on the sky; export the file again"));
    facts.object = chosen.name;
    const LonLat centre = shiftedCentre(chosen.centre.place);
    facts.raDeg = wrappedDeg(centre.lonDeg);
    facts.decDeg = centre.latDeg;
    facts.frame = chosen.centre.frame;

    std::vector<int> ids;
    for (const SourceEntry& other : sources) {
        if (&other != &chosen && (isByNumber || !isSameTarget(chosen, other))) continue;
        ids.push_back(other.id);
        // The image of a moving body follows it from session to session.
        const LonLat& own = other.centre.place;
        const LonLat target = other.bodyOffsetRad ? shiftedCentre(own) : centre;
        if (other.centre.storedAxes || own.lonDeg != target.lonDeg || own.latDeg != target.latDeg)
            turns_[other.id] = axesAt(target) * transposed(other.centre.storedAxes.value_or(axesAt(own)));
    }
    return ids;
}

Collector::Recipe Collector::recipeFor(int code, const std::vector<int>& correlations) {
    const auto indexOf = [&](int wanted) {
        const auto found = std::ranges::find(correlations, wanted);
        return found == correlations.end() ? -1 : static_cast<int>(found - correlations.begin());
    };
    if (indexOf(code) >= 0) return {indexOf(code)};
    struct Formula {
        int code, first, second;
        Complex firstFactor, secondFactor;
    };
    // RR = I + V, LL = I - V, RL = Q + iU, LR = Q - iU; XX = I + Q, YY = I - Q, XY = U + iV, YX = U - iV.
    const Complex halfI(0, 0.5);
    const std::array<Formula, 8> formulas{{{1, -1, -2, 0.5, 0.5},
                                           {2, -3, -4, 0.5, 0.5},
                                           {3, -3, -4, -halfI, halfI},
                                           {4, -1, -2, 0.5, -0.5},
                                           {1, -5, -6, 0.5, 0.5},
                                           {2, -5, -6, 0.5, -0.5},
                                           {3, -7, -8, 0.5, 0.5},
                                           {4, -7, -8, -halfI, halfI}}};
    for (const Formula& each : formulas)
        if (each.code == code && indexOf(each.first) >= 0 && indexOf(each.second) >= 0)
            return {indexOf(each.first), indexOf(each.second), each.firstFactor, each.secondFactor};
    return {};
}

Collector::Recipe Collector::chooseRecipe(const std::vector<int>& correlations) {
    Description& facts = description();
    const bool isFirst = facts.correlations.empty();
    if (isFirst && input_.stokes == "auto") {
        const auto parallel = std::ranges::find_if(
            correlations, [](int code) { return code == -1 || code == -2 || code == -5 || code == -6; });
        facts.productCode = recipeFor(1, correlations).first >= 0 ? 1
                            : parallel != correlations.end()      ? *parallel
                                                                  : correlations.front();
    } else if (isFirst) {
        for (int code = lowestCode; code <= 4; ++code)
            if (equalsIgnoringCase(correlationName(code), input_.stokes)) facts.productCode = code;
    }
    const Recipe recipe = recipeFor(facts.productCode, correlations);
    if (recipe.first < 0 || correlationName(facts.productCode) == "?")
        throw InputError(input_.file, TEXT("%1 cannot be formed from the correlations %2; choose another product"),
                         correlationName(facts.productCode), listOf(correlations));
    if (input_.hands == HandsRule::Pooled && recipe.second >= 0 && facts.productCode != 1)
        throw InputError(TEXT("pooled weights give only Stokes I; choose another rule for %1"),
                         correlationName(facts.productCode));
    if (isFirst) {
        facts.correlations = correlations;
        facts.product = correlationName(facts.productCode);
        if (recipe.second >= 0) {
            facts.handCodes = {correlations[recipe.first], correlations[recipe.second]};
            facts.product += " from " + listOf({facts.handCodes[0], facts.handCodes[1]});
        }
    }
    return recipe;
}

int Collector::addBand(const Band& band) {
    const int count = static_cast<int>(band.frequenciesHz.size());
    SelectedBand selected{.band = band, .begin = std::clamp(input_.firstChannel - band.firstChannel, 0, count)};
    selected.end = input_.lastChannel == 0 ? count : std::min(input_.lastChannel - band.firstChannel + 1, count);
    if (band.correlations.empty())
        throw InputError(input_.file, TEXT("the data have no correlations; export the file again"));
    if (turns_.contains(band.source)) selected.turn = turns_.at(band.source);
    description().channels = std::max(description().channels, band.firstChannel + count - 1);
    bands_.push_back(std::move(selected));
    return static_cast<int>(bands_.size()) - 1;
}

/// It waits for a band's first cross-correlation, since the radiometers of ALMA have bands with other products.
void Collector::prepare(SelectedBand& selected) {
    selected.isPrepared = true;
    if (selected.begin >= selected.end) return;
    const Band& band = selected.band;
    Description& facts = description();
    const Recipe& recipe = selected.recipe = chooseRecipe(band.correlations);
    const bool isLinear = band.correlations[recipe.first] <= -5;
    double factor = recipe.second >= 0 && conventions_.handsAddUp ? 2 : 1;
    if (isLinear && conventions_.xIsEast && (facts.productCode == 2 || facts.productCode == 4)) factor = -factor;

    selected.firstIndex = observation_.channels.size();
    selected.scales.assign(band.frequenciesHz.size(), 1);
    for (int channel = selected.begin; channel < selected.end; ++channel) {
        const double frequencyHz = band.frequenciesHz[channel];
        if (!(frequencyHz > 0 && frequencyHz < 1e18))
            throw InputError(input_.file, TEXT("channel %1 has the frequency %2 Hz; export the file again"),
                             band.firstChannel + channel, frequencyHz);
        facts.lowestHz = facts.lowestHz == 0 ? frequencyHz : std::min(facts.lowestHz, frequencyHz);
        facts.highestHz = std::max(facts.highestHz, frequencyHz);
        const double widthHz = channel < std::ssize(band.widthsHz) ? std::abs(band.widthsHz[channel]) : 0;
        facts.channelWidthHz = widthHz < 1e18 ? widthHz : 0;
        observation_.channels.push_back(
            {frequencyHz, facts.channelWidthHz, band.firstChannel + channel, band.ifOf(channel)});
        selected.scales[channel] = factor * janskysPer(conventions_.unit, frequencyHz).value_or(1);
    }
    if (std::ranges::all_of(selected.scales, [](double scale) { return scale == 1; })) selected.scales.clear();
}

void Collector::countLoneHand(const Recipe& recipe, const Correlation* correlations) {
    Description& facts = description();
    if (recipe.second < 0 || facts.productCode != 1) return;
    facts.loneHands[0] += isUsable(correlations[recipe.first]) ? 1 : 0;
    facts.loneHands[1] += isUsable(correlations[recipe.second]) ? 1 : 0;
}

Correlation Collector::combine(const Recipe& recipe, const Correlation* correlations) const {
    const Correlation& a = correlations[recipe.first];
    if (recipe.second < 0) return a;
    const Correlation& b = correlations[recipe.second];
    if (input_.hands == HandsRule::Pooled && (isUsable(a) || isUsable(b))) {
        if (!isUsable(a) || !isUsable(b)) return isUsable(a) ? a : b;
        return {(a.weight * a.value + b.weight * b.value) / (a.weight + b.weight), a.weight + b.weight};
    }
    if (!isFinite(a) || !isFinite(b)) return isFinite(a) ? b : a;
    if (a.weight <= 0 || b.weight <= 0) return {};
    const double weight = input_.hands == HandsRule::Minimum ? 4 * std::min(a.weight, b.weight)
                                                             : 4 * a.weight * b.weight / (a.weight + b.weight);
    return {recipe.firstFactor * a.value + recipe.secondFactor * b.value, weight};
}

void Collector::keepCorrelations(const TimedRow& timed, const Vec3& turnedSeconds) {
    std::vector<Correlation>& kept = correlations_->data;
    if (kept.size() + timed.data.size > kept.capacity()) {
        const std::size_t room = 2 * (kept.size() + timed.data.size);
        requireMemory(1.5 * sizeof(Correlation) * room, {TEXT("a set of %1 visibilities"), room});
        kept.reserve(room);
    }
    correlations_->entries.push_back({timed.row,
                                      {turnedSeconds.x, turnedSeconds.y, turnedSeconds.z},
                                      timed.integrationS,
                                      timed.band,
                                      std::ssize(kept)});
    const Band& band = bands_[timed.band].band;
    const Correlation* next = timed.data.data;
    for (const double hz : band.frequenciesHz) {
        const Complex turn = std::polar(1.0, twoPi * hz * (timed.uvwSeconds.w - turnedSeconds.z));
        for (std::size_t i = 0; i < band.correlations.size(); ++i, ++next)
            kept.push_back(isFinite(*next) ? Correlation{turn * next->value, next->weight} : Correlation());
    }
}

void Collector::addRow(const Row& row, const Uvw& uvwSeconds, int band, Span<const Correlation> data,
                       double integrationS) {
    const TimedRow timed{row, uvwSeconds, band, data, integrationS};
    if (input_.averageS > 0)
        averager_.add(timed);
    else
        takeRow(timed);
}

void Collector::takeRow(const TimedRow& timed) {
    const auto& [row, uvwSeconds, band, data, integrationS] = timed;
    Description& facts = description();
    for (const int antenna : {row.antenna1, row.antenna2})
        if (const auto [entry, isNew] = facts.antennas.try_emplace(antenna); isNew)
            entry->second = antennaNames_[antenna];
    if (row.antenna1 == row.antenna2) {
        ++facts.autocorrelationRows;
        return;
    }
    const bool isPlaced =
        std::abs(uvwSeconds.u) + std::abs(uvwSeconds.v) + std::abs(uvwSeconds.w) + std::abs(row.timeJd) < largestNumber;
    SelectedBand& selected = bands_.at(band);
    if (!selected.isPrepared) prepare(selected);
    if (observation_.samples.size() + selected.end - selected.begin > samplesInMemory_) spill(observation_);
    const bool isFirst = observation_.rows.empty() && !observation_.chunks;
    const std::int64_t before = observation_.samples.size();
    Vec3 seconds{uvwSeconds.u, uvwSeconds.v, uvwSeconds.w};
    if (selected.turn) seconds = *selected.turn * seconds;
    if (correlations_ && isPlaced) keepCorrelations(timed, seconds);
    for (int channel = selected.begin; channel < selected.end; ++channel) {
        const Correlation* const correlations = &data[channel * std::ssize(selected.band.correlations)];
        Correlation product = combine(selected.recipe, correlations);
        const double hz = selected.band.frequenciesHz[channel];
        if (!selected.scales.empty())
            product = {product.value * selected.scales[channel],
                       product.weight / std::pow(selected.scales[channel], 2)};
        if (selected.turn && isPlaced) product.value *= std::polar(1.0, twoPi * hz * (uvwSeconds.w - seconds.z));
        if (isPlaced && isUsable(product)) {
            observation_.samples.add({seconds.x * hz, seconds.y * hz, seconds.z * hz}, product.value, product.weight,
                                     observation_.rows.size(), selected.firstIndex + (channel - selected.begin));
            continue;
        }
        ++(isPlaced && isFinite(product) ? facts.flagged : facts.nonFinite);
        if (isPlaced) countLoneHand(selected.recipe, correlations);
    }
    if (observation_.samples.size() == before) return;
    facts.usable += observation_.samples.size() - before;
    if (correlations_) correlations_->entries.back().used = std::ssize(observation_.rows);
    observation_.rows.push_back(row);
    if (isFirst) facts.spectralFrame = selected.band.spectralFrame;
    mixesFrames_ |= facts.spectralFrame != selected.band.spectralFrame;
    facts.firstJd = isFirst ? row.timeJd : std::min(facts.firstJd, row.timeJd);
    facts.lastJd = isFirst ? row.timeJd : std::max(facts.lastJd, row.timeJd);
}

Observation Collector::finish() {
    averager_.flush();
    Description& facts = description();
    if (input_.firstChannel > (input_.lastChannel == 0 ? facts.channels : input_.lastChannel) ||
        input_.lastChannel > facts.channels)
        throw InputError(input_.file, TEXT("the channels %1 to %2 are not a range within the file's 1 to %3"),
                         input_.firstChannel, input_.lastChannel == 0 ? facts.channels : input_.lastChannel,
                         facts.channels);
    if (facts.usable == 0 && facts.loneHands[0] + facts.loneHands[1] > 0) {
        if (input_.stokes == "auto") return std::move(observation_);
        throw InputError(input_.file,
                         TEXT("Stokes I needs two hands, and no sample has both; choose --stokes %1 or --hands pooled"),
                         toLower(correlationName(facts.handCodes[facts.loneHands[1] > facts.loneHands[0] ? 1 : 0])));
    }
    if (facts.usable == 0)
        throw InputError(input_.file,
                         TEXT("there is nothing to image: every visibility is flagged (%1), not finite (%2) or an "
                              "autocorrelation (%3 rows); check the flags, or choose other data"),
                         facts.flagged, facts.nonFinite, facts.autocorrelationRows);
    if (facts.nonFinite > 0) job_.warn({TEXT("%1 samples are not finite, and have been flagged"), facts.nonFinite});
    if (mixesFrames_) {
        facts.spectralFrame.clear();
        job_.warn(TEXT("the spectral windows have different frames, so the image names none; choose channels of one"));
    }
    finishSpilling(observation_);
    if (correlations_) {
        for (const SelectedBand& selected : bands_) correlations_->bands.push_back(selected.band);
        correlations_->conventions = conventions_;
        observation_.correlations = correlations_;
    }
    return std::move(observation_);
}

} // namespace skybeam::radio
