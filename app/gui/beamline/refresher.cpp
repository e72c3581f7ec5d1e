#include "app/gui/beamline/refresher.h"

#include "compute/beamline/methods/design/probe.h"
#include "compute/beamline/methods/optics/compile.h"
#include "compute/beamline/methods/optics/tuning.h"
#include <algorithm>
#include <chrono>

namespace skybeam::beamline {
namespace {

class Refresher {
public:
    Refresher(const Setup& setup, const Device& device, JobContext& job, const Publish<Results>& publish)
        : setup_(setup), device_(device), job_(job), publish_(publish) {}

    Results run() {
        try {
            requireSoundFormulas(setup_);
            const Program program = compile(setup_);
            // A few milliseconds' worth, however long the beamline.
            const std::int64_t few = std::max<std::int64_t>(1'500'000 / (std::ssize(program.steps) + 4), 2000);
            try {
                requireRaysSuffice(
                    {setup_.elements.begin(), setup_.elements.begin() + static_cast<int>(shownElements(setup_))});
            } catch (const InputError& error) {
                results_.whyNoRays = error.message();
            }
            const bool showsRays = results_.whyNoRays.empty();
            if (showsRays) sketchBeam(few, program.rays);
            sketchDiffraction(few / 4);
            // Whichever is likely to end sooner goes first. The layout is slow to draw, and would hold up the images.
            const bool traceFirst = results_.beam && program.rays < 100 * few;
            if (traceFirst) refineBeam(job_.stage(0, 0.5));
            results_.survey =
                std::make_shared<Survey>(surveyBeamline(setup_, std::max<std::int64_t>(few / 10, 2000), job_));
            publish_(results_);
            warnOfLimits(setup_, program, job_);
            refineDiffraction(job_.stage(traceFirst ? 0.5 : 0, traceFirst ? 1 : 0.1));
            addLoads();
            if (!showsRays) return results_;
            if (!traceFirst) refineBeam(job_.stage(0.1, 1));
            if (!program.given && setup_.source.sampling != Sampling::WholeGrid) results_.moreRaysOn = device_;
        } catch (const InputError& error) {
            results_.beamFailure = error.message();
        }
        return results_;
    }

private:
    void addBeam(TraceResult result) {
        results_.beam = std::make_shared<TraceResult>(std::move(result));
        publish_(results_);
    }

    void sketchBeam(std::int64_t rays, std::int64_t allRays) {
        Setup coarse = setup_;
        coarse.source.rays = std::min(rays, allRays);
        if (allRays > 2 * rays) coarse.source.sampling = Sampling::Random;
        coarse.plot.bins = std::min(setup_.plot.bins, 100);
        JobContext quiet = job_.stage(0, 0);
        try {
            addBeam(traceBeam(coarse, device_, quiet));
        } catch (const BeamLost&) {
            results_.beam = nullptr; // More rays may yet get through.
        }
    }

    void refineBeam(JobContext stage) {
        const std::int64_t shown = results_.beam ? results_.beam->beam.rays : 0;
        addBeam(traceBeam(setup_, device_, stage, [&](TraceResult partial) {
            if (partial.beam.rays > 4 * shown) addBeam(std::move(partial));
        }));
    }

    void sketchDiffraction(std::int64_t rays) {
        if (setup_.diffraction.view == DiffractionView::Off) return;
        try {
            if (!showsDetector(setup_)) {
                if (auto sketch = sketchWaves(setup_, job_.stage(0, 0)))
                    results_.waves = std::make_shared<WaveResult>(std::move(*sketch));
            } else if (sumsRays(setup_)) {
                Setup coarse = setup_;
                Diffraction& d = coarse.diffraction;
                d.rays = std::min(d.rays, rays);
                d.xPixels = std::min(d.xPixels, 96);
                d.zPixels = std::min(d.zPixels, 96);
                if (d.method == DiffractionMethod::Direct) d.method = DiffractionMethod::Fast;
                results_.diffraction = std::make_shared<DiffractionResult>(
                    diffract(coarse, device_, job_.stage(0, 0), DiffractionUse::Picture));
            }
        } catch (const InputError&) {
            return; // The full calculation names the fault, unless only the sketch had too few rays.
        }
        publish_(results_);
    }

    void refineDiffraction(const JobContext& stage) {
        if (setup_.diffraction.view == DiffractionView::Off) return;
        try {
            if (showsDetector(setup_))
                results_.diffraction =
                    std::make_shared<DiffractionResult>(diffract(setup_, device_, stage, DiffractionUse::Picture));
            else
                results_.waves = std::make_shared<WaveResult>(propagateWaves(setup_, stage));
        } catch (const InputError& error) {
            results_.diffractionFailure = error.message();
        }
        publish_(results_);
    }

    void addLoads() {
        constexpr std::int64_t rays = 30'000;
        try {
            results_.loads = std::make_shared<HeatLoads>(heatLoadsOf(setup_, rays, false, job_.stage(0, 0)));
        } catch (const InputError& error) {
            results_.loadsFailure = error.message();
        }
        publish_(results_);
    }

    const Setup& setup_;
    const Device& device_;
    JobContext& job_;
    const Publish<Results>& publish_;
    Results results_;
};

} // namespace

Results refreshViews(const Setup& setup, const Device& device, JobContext& job, const Publish<Results>& publish) {
    return Refresher(setup, device, job, publish).run();
}

void accumulateRays(Setup setup, const Device& device, JobContext& job, const Publish<TraceResult>& publish) {
    using Clock = std::chrono::steady_clock;
    const std::int64_t shown = std::exchange(setup.source.rays, setup.plot.mostRays);
    Clock::time_point due;
    publish(traceBeam(setup, device, job, [&](TraceResult partial) {
        if (partial.beam.rays <= shown || Clock::now() < due) return;
        due = Clock::now() + std::chrono::milliseconds(200);
        publish(std::move(partial));
    }));
}

} // namespace skybeam::beamline
