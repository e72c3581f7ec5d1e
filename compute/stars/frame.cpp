#include "compute/stars/frame.h"

#include "compute/core/files.h"
#include "compute/stars/selection.h"

#include <algorithm>
#include <utility>

namespace skybeam::stars {
namespace {

Setup validated(Setup setup) {
    for (const Section& section : sections(setup)) section.validate();
    require(setup.catalog != nullptr, "a setup has no catalogue");
    const Camera camera(setup.camera);
    requireMemory(16.0 * camera.width() * camera.height(), TEXT("a frame of this size"));
    return setup;
}

} // namespace

std::int64_t Frame::starCount() const {
    return std::ranges::count_if(*stars, [&](const Spot& star) {
        return star.source != falseStar && view.camera.contains({star.xPx, star.yPx});
    });
}

Renderer::Renderer(Setup setup, const Device& device)
    : setup_(validated(std::move(setup))),
      device_(device),
      stamps_(Stamps::shared(setup_.psf, setup_.psfImage)),
      imager_(stamps_, device) {}

void Renderer::warnOnce(Simulator simulator, const JobContext& job) {
    if (std::exchange(hasWarned_, true)) return;
    if (setup_.attitude.source == AttitudeSource::File && setup_.motion.rateDegPerS != Vector{})
        job.warn(TEXT("the attitude file sets the rates, so those of the section motion are not used"));
    if (simulator == Simulator::Sequential && setup_.simulator.method == Simulator::Auto)
        job.warn({TEXT("a table of this PSF errs by %1 of the peak, so the slow sequential simulator runs; lower "
                       "psf.stamp_px, or accept the error with simulator.method = adaptive"),
                  stamps_->table(job).error});
}

Frame Renderer::render(int frame, const JobContext& job) {
    const View view = viewOf(setup_, frame);
    Scene scene = sceneOf(setup_, view, stamps_->psf(), job);
    Exposure exposure{view.camera.width(), view.camera.height(), scene.spots()};
    std::vector<Deposit> deposits;
    if (setup_.sensor.noise) {
        deposits = depositsOf(setup_, view, job);
        exposure.deposits = deposits;
        exposure.readout = readoutOf(setup_, view);
    }
    const Simulator simulator = setup_.simulator.method != Simulator::Auto
                                    ? setup_.simulator.method
                                    : chooseSimulator(*stamps_, std::ssize(exposure.spots), device_, job);
    warnOnce(simulator, job);
    Picture picture = imager_.expose(exposure, simulator, job);
    picture.x = {TEXT("Column"), "px"};
    picture.y = {TEXT("Row"), "px"};
    picture.valueLabel = TEXT("Signal");
    picture.valueUnit = setup_.sensor.noise ? "DN" : "e";
    picture.firstRowOnTop = true;
    return {setup_,
            view,
            std::make_shared<Picture>(std::move(picture)),
            std::make_shared<std::vector<Spot>>(std::move(scene.stars)),
            stamps_,
            simulator};
}

Frame renderFrame(const Setup& setup, const Device& device, JobContext& job) {
    return Renderer(setup, device).render(setup.sequence.frame, job);
}

} // namespace skybeam::stars
