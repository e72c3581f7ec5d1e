#include "compute/fourier/nufft.h"

#include <cmath>

namespace skybeam::fourier {
namespace {

/// An image of scattered strengths, followed by what that image predicts and by the image of that, scaled alike.
std::vector<double> thereAndBack(const Device& device, double accuracy) {
    const Field field{20, 15, -0.01, 0.01, true};
    std::vector<Point> points;
    std::vector<Complex> values;
    std::vector<double> weights;
    for (int i = 0; i < 300; ++i) {
        points.push_back({49 * std::sin(1.7 * i), 49 * std::sin(2.3 * i), 60 * std::sin(0.9 * i)});
        values.emplace_back(std::cos(0.4 * i), std::sin(3.1 * i));
        weights.push_back(1 + i % 3);
    }
    const JobContext job;
    Nufft transform(points, field, accuracy, device, job);
    const Image<double> image = transform.realImage({values, weights}, job);
    std::vector<double> numbers(image.begin(), image.end());
    for (const Complex value : transform.predict(image, job))
        numbers.insert(numbers.end(), {value.real() / 10, value.imag() / 10});
    for (const double pixel : transform.observe(image, weights, job)) numbers.push_back(pixel / 500);
    return numbers;
}

} // namespace

std::vector<DeviceCheck> deviceChecks() {
    return {{"fourier.single", 1e-3, [](const Device& device) { return thereAndBack(device, 1e-3); }},
            {"fourier.double", 1e-9, [](const Device& device) { return thereAndBack(device, 1e-9); }}};
}

} // namespace skybeam::fourier
