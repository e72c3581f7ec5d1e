#include "compute/asteroid/methods/checks.h"

#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/outputs/pictures.h"
#include "compute/asteroid/methods/tools/simulate.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

/// Two lobes, one of which hides and shades part of the other.
constexpr const char* modText = R"(2
    c -0.31 c 0.02 c 0.01  c 11 c 7 c 3   ellipse c 1.03 c 1.21 c 1.13 5
    c 0.43 c -0.03 c 0.04  c 37 c 19 c 5  ellipse c 0.71 c 1.17 c 1.07 4
    1 cosine c 0.1 c 1.3   1 lommel c 0.4
    2030 1 1 0 0 0  c 127 c 61 c 23  c 0 c 0 c 1500  c 1 c 1 c 1  c 0 c 0 c 0  c 0 c 0 c 0  0)";

/// A frame too narrow for its echo, a lightcurve and an optical image, which gets a blurred twin.
constexpr const char* obsText = R"(3
    -1 c 0 c 0 c 0 c 0 c 0 c 0 delay-doppler 0
    2  2029 12 31 0 0 0 100 20 0.05  2030 1 2 0 0 0 103 21 0.05
    2380  16 0.7 2 1 short  10 0.9 5.4 3 64  2030 1 1 0 0 0 0 c 0  c 1  1 1 center  none
    1 none 2030 1 1 1 0 0 2e-4 f 1 0 9.3 1 0
    -1 c 0 c 0 c 0 c 0 c 0 c 0 lightcurve 0
    2  2029 12 31 0 0 0 100 20 0.05  2030 1 2 0 0 0 103 21 0.05
    2  2029 12 31 0 0 0 220 -15 1  2030 1 2 0 0 0 222 -15 1
    2 2462502.6 2462502.66  1 1 center  3 none f 1 1
    -1 c 0 c 0 c 0 c 0 c 0 c 0 plane-of-sky 0
    2  2029 12 31 0 0 0 100 20 0.05  2030 1 2 0 0 0 103 21 0.05
    2  2029 12 31 0 0 0 220 -15 1  2030 1 2 0 0 0 222 -15 1
    0.005  2 600 center  none  1 none 2030 1 1 2 0 0 25 c 0.3 c -0.6 1 0)";

Problem sampleProblem() {
    const JobContext job;
    Problem problem{{.skyPixels = 15, .skyWidthKm = 2.1}, parseMod(modText, {}), parseObs(obsText, {}, job)};
    auto& images = problem.observations.sets[2].frames;
    Image<float> psf(3, 2);
    std::ranges::copy(std::array{1.F, 5.F, 2.F, 0.F, 3.F, 1.F}, psf.begin());
    images.emplace_back(images.front()).psf = std::make_shared<const Image<float>>(std::move(psf));
    simulateData(problem, problem.model, 1, job);
    problem.model.components[0].values[0].value *= 0.93;
    return problem;
}

std::vector<double> scores(Device device) {
    device.feedsViews = true;
    JobContext job;
    const Result result = evaluate(sampleProblem(), device, job);
    const Evaluation& evaluation = result.evaluation;
    const FrameScore& frame = evaluation.sets[0].frames[0];
    std::vector<double> values{std::log(frame.chi2), std::log(evaluation.sets[1].chi2),
                               std::log(frame.sums.overflowSquares), std::log(evaluation.sets[2].chi2)};
    for (const Picture& picture : {framePicture(result, {}, Layer::Modelled), framePicture(result, {}, Layer::Residual),
                                   skyPicture(result, {}), skyPicture(result, {2, 0})})
        values.insert(values.end(), picture.pixels.begin(), picture.pixels.end());
    return values;
}

std::vector<double> gradient(const Device& device) {
    const JobContext job;
    const Problem problem = sampleProblem();
    std::vector<double> values;
    for (const Vec3& slope :
         Evaluator(problem, makeRenderer(device, job)).evaluate(problem, Detail::Gradient).vertexGradient)
        values.insert(values.end(), {slope.x, slope.y, slope.z});
    return values;
}

std::vector<double> batchScores(const Device& device) {
    const JobContext job;
    Problem problem = sampleProblem();
    const auto changed = [&](int k) -> const Problem& {
        problem.model.components[1].values[0].value = 0.7 + 0.1 * k;
        problem.model.radarLaws[0].values[1].value = 1.2 + 0.3 * k;
        problem.observations.sets[2].frames[1].blurPx2.value = k;
        return problem;
    };
    std::vector<double> values;
    Evaluator(problem, makeRenderer(device, job))
        .evaluateAll(2, changed, Detail::Images, [&](int, const Evaluation& evaluation) {
            for (const SetScore& set : evaluation.sets) values.push_back(std::log(set.chi2));
            values.push_back(std::ranges::max(evaluation.sets[2].frames[1].modelKm2) *
                             evaluation.sets[2].frames[1].calfact / 10);
        });
    return values;
}

} // namespace

std::vector<DeviceCheck> deviceChecks() {
    return {
        {"asteroid.score", 1e-6, scores}, {"asteroid.gradient", 2e-5, gradient}, {"asteroid.batch", 1e-6, batchScores}};
}

} // namespace skybeam::asteroid
