#include "compute/beamline/methods/power/even_points.h"
#include "compute/beamline/methods/power/white_source.h"
#include "compute/beamline/methods/sources/line_shape.h"
#include "compute/beamline/methods/sources/undulator_field.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace skybeam::beamline {
namespace {

/// The cell of a cumulative sum in which a share of its total falls.
int cellAt(const std::vector<double>& sums, double share) {
    return static_cast<int>(std::upper_bound(sums.begin(), sums.end() - 1, share * sums.back()) - sums.begin());
}

/// Each harmonic's amplitudes on rings and sectors about an electron's axis, with the chance that light in each
/// direction passes a slit. Angles are in units of 1 / gamma.
class RingTable {
public:
    RingTable(const Source& source, const FirstSlit& slit, double highestEv) : device_(source), slit_(slit) {
        const double photonM = source.hasPhotonSize ? photonSizeUm(source.energyEv, device_.lengthM) * micro : 0;
        electrons_ = {{std::hypot(source.electronSigmaXUm * micro, photonM),
                       std::hypot(source.electronSigmaZUm * micro, photonM)},
                      {source.electronDivergenceXUrad * micro, source.electronDivergenceZUrad * micro},
                      {source.waistXM, source.waistZM}};
        const double k = std::hypot(device_.k, device_.kh);
        double inner = 0;
        double outer = k + 5;
        if (slit.exists()) {
            std::array<double, 2> nearest{};
            std::array<double, 2> furthest{};
            for (const int i : {0, 1}) {
                blurM_[i] = std::hypot(electrons_.sizeM[i],
                                       electrons_.divergenceRad[i] * (slit.distanceM + electrons_.fromWaistM[i]));
                nearest[i] = std::max({slit.fromM[i] - 4 * blurM_[i], -slit.toM[i] - 4 * blurM_[i], 0.0});
                furthest[i] = std::max(-slit.fromM[i], slit.toM[i]) + 4 * blurM_[i];
            }
            inner = std::hypot(nearest[0], nearest[1]) / slit.distanceM * device_.gamma;
            outer = std::max(std::min(outer, std::hypot(furthest[0], furthest[1]) / slit.distanceM * device_.gamma),
                             1.01 * inner);
        }
        // The critical energy lies at the harmonic 3 K (1 + K²/2) / 4.
        const double needed =
            std::min(device_.harmonicAt(highestEv, outer * outer) + 1,
                     10 + std::max(9 * k * device_.slowness(0), 1.5 * device_.harmonicAt(highestEv, 0)));
        if (needed > 2000)
            throw InputError(
                TEXT("the spectrum holds too many harmonics; lower its upper end, or treat the device as a "
                     "wiggler"));
        harmonics_ = static_cast<int>(needed);
        rings_ = harmonics_ > 150 ? 64 : 128;
        sectors_ = outer < 1 || harmonics_ > 150 ? 24 : 40;
        for (int j = 0; j <= rings_; ++j)
            edges_.push_back(std::pow(std::lerp(inner, outer, std::pow(1.0 * j / rings_, outer > 2 ? 1.5 : 1)), 2));
        tabulate();
    }

    double photonsPerSPerEv(double energyEv) {
        double sum = 0;
        forLitRings(energyEv, true, [&](int, int, double light) { sum += light; });
        return sum * device_.densityAt(energyEv) / (2 * device_.periods * device_.gPerEv * energyEv);
    }

    void drawAt(double energyEv, std::int64_t first, Span<Ray> rays) {
        std::vector<double> sums;
        std::vector<std::array<int, 2>> cells;
        forLitRings(energyEv, false, [&](int harmonic, int ring, double light) {
            sums.push_back(light + (sums.empty() ? 0 : sums.back()));
            cells.push_back({harmonic, ring});
        });
        for (std::int64_t i = 0; i < rays.size; ++i) {
            const auto u = evenPoint(first + i);
            const auto [harmonic, ring] = cells.empty() ? std::array{1, 0} : cells[cellAt(sums, u[0])];
            rays[i] = rayFrom(harmonic, ring, u);
            rays[i].wavenumberPerM = energyEv / evPerWavenumber;
            rays[i].number = static_cast<double>(first + i + 1);
        }
    }

    /// Rays of equal watts.
    Beam drawPower(std::int64_t count, const JobContext& job) {
        std::vector<double> sums;
        double watts = 0;
        for (int ring = 0; ring < rings_; ++ring) {
            for (int n = 1; n <= harmonics_; ++n) {
                const double energyEv = device_.energyEvOf(n, (edges_[ring] + edges_[ring + 1]) / 2);
                watts += device_.densityAt(energyEv) * energyEv * energyEv * joulesPerEv / (device_.periods * n) *
                         strength(n, ring) * (edges_[ring + 1] - edges_[ring]) / 2;
                sums.push_back(watts);
            }
        }
        Beam rays(watts > 0 ? count : 0);
        for (std::int64_t i = 0; i < std::ssize(rays); ++i) {
            if (i % 16384 == 0) job.throwIfStopped();
            const auto u = evenPoint(i);
            const int cell = cellAt(sums, u[0]);
            const int n = 1 + cell % harmonics_;
            const int ring = cell / harmonics_;
            const double fringes = normalAt(u[8]) * std::hypot(0.4, device_.spreadInFringes(n));
            rays[i] = rayFrom(n, ring, u);
            rays[i].wavenumberPerM =
                device_.energyEvOf(n + fringes / device_.periods, std::lerp(edges_[ring], edges_[ring + 1], u[2])) /
                evPerWavenumber;
            rays[i].number = static_cast<double>(i + 1);
            weigh(rays[i], watts / static_cast<double>(count));
        }
        return rays;
    }

private:
    [[nodiscard]] double& strength(int harmonic, int ring) { return strengths_[(harmonic - 1) * rings_ + ring]; }
    [[nodiscard]] const HarmonicAmplitudes::Pair& amplitude(int harmonic, int ring, int sector) const {
        const int inHalf = sector % (2 * sectors_);
        const int inQuadrant = std::min(inHalf, 2 * sectors_ - 1 - inHalf);
        return amplitudes_[(ring * sectors_ + inQuadrant) * harmonics_ + harmonic - 1];
    }
    static double squared(const HarmonicAmplitudes::Pair& a) {
        return a[0].real() * a[0].real() + a[0].imag() * a[0].imag() + a[1].real() * a[1].real() +
               a[1].imag() * a[1].imag();
    }

    /// For light at this angle from the electron's axis, in a cell of this extent.
    [[nodiscard]] double chance(int axis, double angle, double extent) const {
        if (!slit_.exists()) return 1;
        const double scaleM = slit_.distanceM / device_.gamma;
        const double sigmaM = std::sqrt(blurM_[axis] * blurM_[axis] + std::pow(extent * scaleM, 2) / 12);
        return normalBelow((slit_.toM[axis] - angle * scaleM) / sigmaM) -
               normalBelow((slit_.fromM[axis] - angle * scaleM) / sigmaM);
    }

    void tabulate() {
        HarmonicAmplitudes harmonics(device_, 1, harmonics_);
        strengths_.resize(1L * harmonics_ * rings_);
        chances_.resize(4L * sectors_ * rings_);
        amplitudes_.reserve(strengths_.size() * sectors_);
        const double sectorRad = pi / 2 / sectors_;
        for (int ring = 0; ring < rings_; ++ring) {
            const double angle = std::sqrt((edges_[ring] + edges_[ring + 1]) / 2);
            const double width = std::sqrt(edges_[ring + 1]) - std::sqrt(edges_[ring]);
            for (int sector = 0; sector < sectors_; ++sector) {
                const std::array towards{std::cos((sector + 0.5) * sectorRad), std::sin((sector + 0.5) * sectorRad)};
                std::array<std::array<double, 2>, 2> sides{};
                for (const int i : {0, 1}) {
                    const double extent = width * towards[i] + angle * sectorRad * towards[1 - i];
                    sides[i][0] = chance(i, angle * towards[i], extent);
                    sides[i][1] =
                        slit_.fromM[i] == -slit_.toM[i] ? sides[i][0] : chance(i, -angle * towards[i], extent);
                }
                double* row = &chances_[4L * sectors_ * ring];
                row[sector] = sides[0][0] * sides[1][0];
                row[2 * sectors_ - 1 - sector] = sides[0][1] * sides[1][0];
                row[2 * sectors_ + sector] = sides[0][1] * sides[1][1];
                row[4 * sectors_ - 1 - sector] = sides[0][0] * sides[1][1];
                const double all = (sides[0][0] + sides[0][1]) * (sides[1][0] + sides[1][1]) * sectorRad;
                if (all < 1e-9) {
                    amplitudes_.resize(amplitudes_.size() + harmonics_);
                    continue;
                }
                const auto& pairs = harmonics.towards(angle * towards[0], angle * towards[1]);
                amplitudes_.insert(amplitudes_.end(), pairs.begin(), pairs.end());
                for (int n = 1; n <= harmonics_; ++n) strength(n, ring) += all * squared(pairs[n - 1]);
            }
        }
        for (int n = 1; n <= harmonics_; ++n) {
            for (int ring = 0; ring < rings_; ring += merged) {
                double sum = 0;
                for (int j = ring; j < ring + merged; ++j) sum += strength(n, j) * (edges_[j + 1] - edges_[j]);
                mergedStrengths_.push_back(sum / (edges_[ring + merged] - edges_[ring]));
            }
        }
        lines_.resize(harmonics_);
    }

    /// Calls `visit(harmonic, ring, light)` with each ring's strength times the area of the line that falls within it.
    /// If it `merges`, rings far out in a line's wing come several at a time.
    template <class Visit>
    void forLitRings(double energyEv, bool merges, const Visit& visit) {
        const double periods = device_.periods;
        const double lowest = device_.harmonicAt(energyEv, edges_.front());
        const double highest = device_.harmonicAt(energyEv, edges_.back());
        const double slope = periods * device_.gPerEv * energyEv;
        const double spare = std::max(0.5, 5 * device_.spreadInFringes(highest) / periods);
        const int last = static_cast<int>(std::clamp<double>(highest + spare, 1, harmonics_));
        for (int n = static_cast<int>(std::clamp(std::ceil(lowest - spare), 1.0, 1e6)); n <= last; ++n) {
            if (!lines_[n - 1]) lines_[n - 1].emplace(device_.spreadInFringes(n));
            const LineShape& line = *lines_[n - 1];
            const double reach = std::max(periods / 2, 5 * line.sigma());
            const double onAxis = periods * (device_.harmonicAt(energyEv, 0) - n);
            const auto fringesAt = [&](int edge) {
                return std::clamp(onAxis + slope * edges_[edge], n == 1 ? -periods : -reach, reach);
            };
            double from = fringesAt(0);
            double before = line.below(from);
            for (int ring = 0; ring < rings_;) {
                bool isFar = merges && ring % merged == 0;
                if (isFar) {
                    const double to = fringesAt(ring + merged);
                    isFar = std::max(from, -to) > 4 * line.sigma() + 2 * (to - from) + 2;
                }
                const int next = ring + (isFar ? merged : 1);
                if (const double to = fringesAt(next); to > from) {
                    const double area = line.below(to);
                    const double own = isFar ? mergedStrengths_[((n - 1) * rings_ + ring) / merged] : strength(n, ring);
                    visit(n, ring, own * std::max(area - before, 0.0));
                    before = area;
                    from = to;
                }
                ring = next;
            }
        }
    }

    /// Of an electron that sends this light through the slit. It has no energy yet.
    Ray rayFrom(int harmonic, int ring, const EvenPoint& u) {
        std::vector<double>& sums = sectorSums_[(harmonic - 1) * rings_ + ring];
        for (int sector = static_cast<int>(sums.size()); sector < 4 * sectors_; ++sector)
            sums.push_back((sector > 0 ? sums.back() : 0) +
                           chances_[4L * sectors_ * ring + sector] * squared(amplitude(harmonic, ring, sector)));
        const int sector = cellAt(sums, u[1]);
        const double angleRad = std::sqrt(std::lerp(edges_[ring], edges_[ring + 1], u[2])) / device_.gamma;
        const double azimuthRad = (sector + u[3]) * pi / 2 / sectors_;
        std::array slopes{angleRad * std::cos(azimuthRad), angleRad * std::sin(azimuthRad)};
        const bool isMirrored = slopes[0] * slopes[1] < 0;
        std::array<double, 2> placesM{};
        for (const int i : {0, 1}) {
            const double sizeM = electrons_.sizeM[i];
            const double divergenceRad = electrons_.divergenceRad[i];
            double ownRad = divergenceRad * normalAt(u[4 + i]);
            placesM[i] = sizeM * normalAt(u[6 + i]) + ownRad * electrons_.fromWaistM[i];
            if (slit_.exists()) {
                // First the electron's offset in the slit's plane, and then its angle, given that offset.
                const double fromM = slit_.fromM[i] - slopes[i] * slit_.distanceM;
                const double toM = slit_.toM[i] - slopes[i] * slit_.distanceM;
                const double blurM = std::max(blurM_[i], 1e-12);
                const double share = std::lerp(normalBelow(fromM / blurM), normalBelow(toM / blurM), u[6 + i]);
                const double spareM = 1e-6 * (toM - fromM);
                const double offsetM = std::clamp(blurM * normalAt(share), fromM + spareM, toM - spareM);
                const double likelyM = std::clamp(offsetM, -4 * blurM, 4 * blurM);
                ownRad = ownRad * sizeM / blurM +
                         likelyM * std::pow(divergenceRad / blurM, 2) * (slit_.distanceM + electrons_.fromWaistM[i]);
                placesM[i] = likelyM - ownRad * slit_.distanceM;
                slopes[i] += (offsetM - likelyM) / slit_.distanceM;
            }
            slopes[i] += ownRad;
        }
        auto [s, p] = amplitude(harmonic, ring, sector);
        if (isMirrored) std::tie(s, p) = std::pair(std::conj(s), -std::conj(p));
        const double length = std::sqrt(squared({s, p}));
        const double along = 1 / std::sqrt(1 + slopes[0] * slopes[0] + slopes[1] * slopes[1]);
        return {.positionM = {placesM[0], 0, placesM[1]},
                .direction = {slopes[0] * along, along, slopes[1] * along},
                .sAxis = {along, -slopes[0] * along, 0},
                .pAxis = {0, -slopes[1] * along, along},
                .s = length > 1e-18 ? Amplitude{s.real() / length, s.imag() / length} : Amplitude{1, 0},
                .p = length > 1e-18 ? Amplitude{p.real() / length, p.imag() / length} : Amplitude{}};
    }

    static constexpr int merged = 8;
    Undulator device_;
    FirstSlit slit_;
    Electrons electrons_;
    std::array<double, 2> blurM_{};               ///< The rms offset of the electrons' axes in the slit's plane.
    int harmonics_ = 0, rings_ = 0, sectors_ = 0; ///< The sectors are those of a quadrant.
    std::vector<double> edges_;                   ///< The rings' squared angles.
    std::vector<HarmonicAmplitudes::Pair> amplitudes_;
    std::vector<double> chances_, strengths_, mergedStrengths_;
    std::vector<std::optional<LineShape>> lines_;
    std::map<int, std::vector<double>> sectorSums_;
};

class WhiteUndulator final : public WhiteSource {
public:
    WhiteUndulator(const Source& source, const FirstSlit& slit, const EnergyRange& range)
        : source_(source), slit_(slit), range_(range), passing_(source, slit, range.maxEv) {}

    double photonsPerSPerEv(double energyEv) override { return passing_.photonsPerSPerEv(energyEv); }
    void drawAt(double energyEv, std::int64_t first, Span<Ray> rays) override {
        passing_.drawAt(energyEv, first, rays);
    }

    Beam drawWhole(std::int64_t count, const JobContext& job) override {
        if (!slit_.exists()) return passing_.drawPower(count, job);
        Beam rays = RingTable(source_, {}, range_.maxEv).drawPower(count / 3, job);
        const auto watts = [](const Beam& beam) {
            return std::accumulate(beam.begin(), beam.end(), 0.0,
                                   [](double sum, const Ray& ray) { return sum + ray.intensity(); });
        };
        const double wholeW = watts(rays);
        const Beam passing = passing_.drawPower(count - count / 3, job);
        std::erase_if(rays, [&](const Ray& ray) { return slit_.passes(ray); });
        const double factor = std::max(wholeW - watts(passing), 0.0) / std::max(watts(rays), 1e-300);
        if (std::abs(factor - 1) < 0.1)
            for (Ray& ray : rays) weigh(ray, factor);
        rays.insert(rays.end(), passing.begin(), passing.end());
        return rays;
    }

private:
    Source source_;
    FirstSlit slit_;
    EnergyRange range_;
    RingTable passing_;
};

} // namespace

std::unique_ptr<WhiteSource> whiteUndulator(const Source& source, const FirstSlit& slit, const EnergyRange& range) {
    return std::make_unique<WhiteUndulator>(source, slit, range);
}

} // namespace skybeam::beamline
