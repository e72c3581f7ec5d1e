#include "compute/beamline/kernels/field_sum.h"

#include "compute/device/cpu.h"
#include "compute/device/work.h"
#include "compute/fourier/nufft.h"

#include <algorithm>

namespace skybeam::beamline {

DeviceField& FieldSum::on(const Device& device) {
    if (!device_) device_ = makeDeviceField(whole_, device);
    return *device_;
}

double& FieldSum::hostAt(int plane, const Tile& tile, std::int64_t pixel) {
    const int columns = tile.detector.columns;
    return host_[plane * whole_.pixels() + (tile.row + pixel / columns) * whole_.columns + tile.column +
                 pixel % columns];
}

void FieldSum::addDirectly(Span<const Emitter> emitters, const Tile& tile, const SumOptions& options,
                           const JobContext& job) {
    const Waves waves = wavesOf(emitters, tile.detector);
    const std::int64_t pixels = tile.detector.pixels();
    const double pairs = static_cast<double>(emitters.size) * static_cast<double>(pixels);
    constexpr double bytesPerPixel = 6 * sizeof(double);
    const double fieldBytes = device_ ? 0 : bytesPerPixel * static_cast<double>(whole_.pixels());
    const auto waveBytes = static_cast<double>(waves.each.size() * sizeof(Wave));
    const bool isTiled = waves.tileColumns > 0 && options.gpuAlgorithm == GpuAlgorithm::ImageBased;
    const double doublesPerPair = isTiled ? 0.6 : waves.narrow ? 9 : 30;
    const Cost cost{pairs * (waves.narrow ? 0.7e-9 : 1.4e-9), pairs * doublesPerPair, pairs * 40,
                    waveBytes + fieldBytes};
    const Device device =
        deviceFor(options.device,
                  {{"beamline.fresnel"}, cost, waveBytes + fieldBytes + bytesPerPixel * static_cast<double>(pixels)});
    if (device.isCuda()) return on(device).addWaves(waves, tile, options.gpuAlgorithm, job);

    FieldPlanes part = sumOnCpu(waves, tile.detector, job);
    if (host_.empty() && pixels == whole_.pixels()) {
        host_ = std::move(part);
        return;
    }
    host_.resize(6 * whole_.pixels());
    for (int plane = 0; plane < 6; ++plane)
        for (std::int64_t i = 0; i < pixels; ++i) hostAt(plane, tile, i) += part[plane * pixels + i];
}

void FieldSum::addTransform(fourier::Nufft& transform, Span<const std::complex<double>> strengths,
                            Span<const std::complex<double>> carrier, int component, const Tile& tile,
                            const JobContext& job) {
    if (const Pixels real = transform.realImageOnDevice({.values = strengths}, 1, job.stage(0, 0.5));
        real.isOnDevice()) {
        std::vector<std::complex<double>> turned(strengths.begin(), strengths.end());
        for (std::complex<double>& each : turned) each = {each.imag(), -each.real()};
        const Pixels imaginary = transform.realImageOnDevice({.values = turned}, 1, job.stage(0.5, 1));
        DeviceField& field = on(real.device());
        const DeviceBuffer<double> factors(field.stream(), 2 * carrier.size);
        field.stream().upload(reinterpret_cast<const double*>(carrier.data), factors.span());
        field.addProduct(real.deviceSpan(), imaginary.deviceSpan(), factors.span(), component, tile);
        field.stream().synchronise(); // The two images belong to the transform's stream.
        return;
    }
    const auto image = transform.complexImage({.values = strengths}, job);
    host_.resize(6 * whole_.pixels());
    parallelFor(carrier.size, 4096, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        for (std::int64_t i = first; i < end; ++i) {
            const std::complex<double> value = image.data()[i] * carrier[i];
            double* real = &hostAt(2 * component, tile, i);
            real[0] += value.real();
            real[whole_.pixels()] += value.imag();
        }
    });
}

Pixels FieldSum::intensity(double scale) {
    if (!device_) return Image<float>(intensityOf(takePlanes(), whole_, scale));
    const DeviceBuffer<double> more = device_->stream().upload(host_);
    return device_->intensity(more.span(), scale);
}

FieldPlanes FieldSum::takePlanes() {
    if (!device_) {
        host_.resize(6 * whole_.pixels());
        return std::move(host_);
    }
    FieldPlanes planes = device_->stream().download(device_->planes());
    std::ranges::transform(host_, planes, planes.begin(), std::plus());
    return planes;
}

Image<double> intensityOf(const FieldPlanes& planes, const Detector& detector, double scale) {
    Image<double> intensity(detector.columns, detector.rows);
    forEach(detector.pixels(), [&](std::int64_t i) {
        for (int plane = 0; plane < 6; ++plane)
            intensity.data()[i] += scale * std::pow(planes[plane * detector.pixels() + i], 2);
    });
    return intensity;
}

} // namespace skybeam::beamline
