#include "compute/radio/methods/imaging/minor_cycle.h"

#include "compute/device/cpu.h"

#include <algorithm>

namespace skybeam::radio {

int cleanBeamWidth(int imageWidth) {
    return 2 * (imageWidth + PixelRun::length);
}

MinorCycle::MinorCycle(const Image<float>& beam, const Image<double>& residual, const Image<std::uint8_t>& mask,
                       double floorJy)
    : beam_(beam) {
    for (int y = 0; y < residual.height(); ++y) {
        for (int x = 0; x < residual.width(); x += PixelRun::length) {
            PixelRun run;
            bool matters = floorJy == 0;
            for (int i = 0; i < std::min(PixelRun::length, residual.width() - x); ++i) {
                run.residual[i] = static_cast<float>(residual.at(x + i, y));
                run.eligible[i] = mask.at(x + i, y) != 0 ? 1 : 0;
                matters |= std::abs(run.residual[i]) * run.eligible[i] >= floorJy;
            }
            if (!matters) continue;
            runs_.push_back(run);
            offsets_.push_back(std::int64_t{y} * beam_.width() + x);
        }
    }
    subtract({}, 0);
}

MinorCycle::MinorCycle(const Image<float>& beam, const Image<float>& residual, const Image<float>& eligible,
                       double floorJy)
    : beam_(beam) {
    for (int y = 0; y < residual.height(); ++y) {
        if (largestEligible(&residual.at(0, y), &eligible.at(0, y), residual.width()) < floorJy) continue;
        for (int x = 0; x < residual.width(); x += PixelRun::length) {
            const int count = std::min(PixelRun::length, residual.width() - x);
            if (largestEligible(&residual.at(x, y), &eligible.at(x, y), count) < floorJy) continue;
            PixelRun& run = runs_.emplace_back();
            std::copy_n(&residual.at(x, y), count, run.residual.begin());
            std::copy_n(&eligible.at(x, y), count, run.eligible.begin());
            offsets_.push_back(std::int64_t{y} * beam_.width() + x);
        }
    }
    subtract({}, 0);
}

MinorCycle::MinorCycle(const Image<float>& beam, const std::vector<PlacedRun>& runs) : beam_(beam) {
    for (const auto& [x, y, run] : runs) {
        runs_.push_back(run);
        offsets_.push_back(std::int64_t{y} * beam_.width() + x);
    }
    subtract({}, 0);
}

MinorCycle::Peak MinorCycle::peak() const {
    const PixelRun& run = runs_[peak_.run];
    const auto sizeAt = [&](int lane) {
        return std::max(run.residual[lane] * std::abs(run.eligible[lane]), -run.residual[lane] * run.eligible[lane]);
    };
    int lane = 0;
    while (lane + 1 < PixelRun::length && sizeAt(lane) != peak_.magnitude) ++lane;
    const auto [x, y] = startOf(peak_.run);
    return {x + lane, y, run.residual[lane]};
}

void MinorCycle::setEligibility(const Peak& peak, float eligible) {
    runs_[peak_.run].eligible[peak.x % PixelRun::length] = eligible;
}

void MinorCycle::subtract(const Peak& at, float fluxJy) {
    constexpr std::int64_t grain = 4096;
    const float* const beam = &beam_.at(beam_.width() / 2 - at.x, beam_.height() / 2 - at.y);
    if (std::ssize(runs_) <= grain) {
        peak_ = subtractBeam(runs_, offsets_.data(), beam, fluxJy);
        return;
    }
    peaks_.resize(runs_.size() / grain + 1);
    parallelFor(std::ssize(runs_), grain, [&](std::int64_t first, std::int64_t end) {
        RunPeak& part = peaks_[first / grain];
        part = subtractBeam({&runs_[first], end - first}, &offsets_[first], beam, fluxJy);
        part.run += first;
    });
    peak_ = std::ranges::max(peaks_, {}, &RunPeak::magnitude);
}

void MinorCycle::store(Image<double>& residual) const {
    for (std::int64_t i = 0; i < std::ssize(runs_); ++i) {
        const auto [x, y] = startOf(i);
        std::copy_n(runs_[i].residual.begin(), std::min(PixelRun::length, residual.width() - x), &residual.at(x, y));
    }
}

std::pair<int, int> MinorCycle::startOf(std::int64_t run) const {
    return {offsets_[run] % beam_.width(), offsets_[run] / beam_.width()};
}

} // namespace skybeam::radio
