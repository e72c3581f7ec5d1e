#include "compute/radio/methods/fitting/misfit.h"

#include "compute/core/random-inl.h"
#include "compute/device/cpu.h"
#include "compute/fourier/buffer.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

constexpr int samplesPerBlock = 80; // The rows of a small model then stay in the first cache.

int paddedCount(std::size_t count) {
    return (static_cast<int>(count) + SampleColumns::padding - 1) / SampleColumns::padding * SampleColumns::padding;
}

void addColumns(SampleColumns& columns, const Observation& observation, std::int64_t sample, double scale) {
    const Samples& samples = observation.samples;
    columns.u.push_back(samples.uvw[sample].u);
    columns.v.push_back(samples.uvw[sample].v);
    columns.w.push_back(samples.uvw[sample].w);
    columns.logHz.push_back(std::log(observation.channels[samples.channels[sample]].centreHz));
    columns.scale.push_back(scale);
}

void padColumns(SampleColumns& columns) {
    const int count = paddedCount(columns.u.size());
    for (std::vector<double>* each : {&columns.u, &columns.v, &columns.w, &columns.logHz, &columns.scale})
        each->resize(count);
}

} // namespace

Blob blobOf(const ModelComponent& component) {
    const double along = std::pow(pi * component.majorRad, 2);
    const double across = std::pow(pi * component.minorRad, 2);
    const double east = std::sin(component.angleRad);
    const double north = std::cos(component.angleRad);
    const bool hasSpectrum = component.referenceHz > 0;
    return {component.fluxJy,
            component.eastRad,
            component.northRad,
            across + (along - across) * east * east,
            (along - across) * east * north,
            across + (along - across) * north * north,
            hasSpectrum ? component.spectralIndex : 0,
            hasSpectrum ? std::log(component.referenceHz) : 0,
            component.shape,
            component.free};
}

ModelComponent withNumbersOf(const Blob& blob, ModelComponent component) {
    component.fluxJy = blob.fluxJy;
    component.eastRad = blob.eastRad;
    component.northRad = blob.northRad;
    component.spectralIndex = blob.spectralIndex;
    if (!blob.free.size) return component;
    const double mean = (blob.eastEast + blob.northNorth) / 2;
    const double spread = std::hypot((blob.northNorth - blob.eastEast) / 2, blob.eastNorth);
    component.majorRad = std::sqrt(mean + spread) / pi;
    component.minorRad = std::sqrt(std::max(0.0, mean - spread)) / pi;
    if (blob.free.elongation) component.angleRad = std::atan2(2 * blob.eastNorth, blob.northNorth - blob.eastEast) / 2;
    return component;
}

std::vector<Complex> predictModel(const SourceModel& model, const Observation& observation, const JobContext& job) {
    std::vector<Blob> blobs;
    for (const ModelComponent& component : model) blobs.emplace_back(blobOf(component)).free = {};
    std::vector<Complex> values(observation.samples.size());
    parallelFor(observation.samples.size(), 1024, [&](std::int64_t first, std::int64_t end) {
        job.throwIfStopped();
        SampleColumns columns;
        for (std::int64_t i = first; i < end; ++i) addColumns(columns, observation, i, 1);
        padColumns(columns);
        std::vector<double> row(2 * columns.size());
        fillModelRows(blobs, columns, row.data());
        for (std::int64_t i = first; i < end; ++i) values[i] = {row[i - first], row[columns.size() + i - first]};
    });
    return values;
}

Misfit::Misfit(const Observation& observation, FittedData kind, const JobContext& job)
    : observation_(&observation), kind_(kind) {
    if (kind == FittedData::Visibilities)
        layOutVisibilities();
    else
        layOutClosures(job);
}

void Misfit::addSample(Block& block, std::int64_t sample) const {
    block.samples.push_back(sample);
    addColumns(block.columns, *observation_, sample,
               kind_ == FittedData::Visibilities ? std::sqrt(observation_->samples.weights[sample]) : 1);
}

void Misfit::layOutVisibilities() {
    const Samples& samples = observation_->samples;
    for (std::int64_t first = 0; first < samples.size(); first += samplesPerBlock) {
        Block& block = blocks_.emplace_back();
        for (std::int64_t i = first; i < std::min(first + samplesPerBlock, samples.size()); ++i) addSample(block, i);
        padColumns(block.columns);
        block.data.resize(2 * block.columns.size());
        for (std::size_t i = 0; i < block.samples.size(); ++i) {
            block.data[i] = samples.values[block.samples[i]].real();
            block.data[block.columns.size() + i] = samples.values[block.samples[i]].imag();
        }
    }
    count_ = 2 * samples.size();
}

void Misfit::layOutClosures(const JobContext& job) {
    requireAntennas(*observation_);
    const Samples& samples = observation_->samples;
    const double scale = weightScaleOf(*observation_);
    // Noise adds its variance to the square of an amplitude. Below twice the noise a phase means little.
    const auto powerOf = [&](std::int64_t i) {
        return std::norm(samples.values[i]) - 1 / (scale * samples.weights[i]);
    };
    const auto isFaint = [&](std::int64_t i) { return scale * samples.weights[i] * std::norm(samples.values[i]) < 4; };
    std::int64_t faint = 0;
    std::int64_t phases = 0;
    for (std::vector<std::int64_t>& members : simultaneousSamples(*observation_, Timeline(observation_->rows))) {
        job.throwIfStopped();
        faint += static_cast<std::int64_t>(std::erase_if(members, isFaint));
        if (members.empty()) continue;
        if (blocks_.empty() || blocks_.back().samples.size() + members.size() > samplesPerBlock) blocks_.emplace_back();
        std::vector<ClosureGroup::Link> links;
        for (const std::int64_t i : members) {
            addSample(blocks_.back(), i);
            const Row& row = observation_->rows[samples.rows[i]];
            links.push_back({row.antenna1, row.antenna2, samples.weights[i] * powerOf(i)});
        }
        const ClosureGroup& group = blocks_.back().groups.emplace_back(std::move(links));
        phases += group.phaseCount();
        count_ += group.phaseCount() + (kind_ == FittedData::Closures ? group.amplitudeCount() : group.size());
    }
    if (phases == 0)
        throw InputError(TEXT("no three antennas have a signal together, so there is no closure phase; average the "
                              "data with input.average_s"));
    if (faint > samples.size() / 10)
        job.warn({TEXT("%1 of the %2 samples are below twice their noise, and give no closure quantities; "
                       "input.average_s would use them"),
                  faint, samples.size()});
    for (Block& block : blocks_) {
        padColumns(block.columns);
        const int length = block.columns.size();
        block.data.resize(2 * length);
        block.roots.resize(2 * length);
        for (std::size_t i = 0; i < block.samples.size(); ++i) {
            const std::int64_t sample = block.samples[i];
            const double amplitude = std::sqrt(powerOf(sample));
            block.data[i] = kind_ == FittedData::Closures ? std::log(amplitude) : amplitude;
            block.data[length + i] = std::arg(samples.values[sample]);
            block.roots[i] = std::sqrt(samples.weights[sample]) * (kind_ == FittedData::Closures ? amplitude : 1);
            block.roots[length + i] = std::sqrt(samples.weights[sample]) * amplitude;
        }
    }
}

double Misfit::compareClosures(const Block& block, int freeCount, double* rows) const {
    const int length = block.columns.size();
    const bool isLogarithmic = kind_ == FittedData::Closures;
    double* const last = rows + std::int64_t{2} * length * freeCount;
    for (int i = 0; i < std::ssize(block.samples); ++i) {
        const Complex model(last[i], last[length + i]);
        const double power = std::max(std::norm(model), 1e-60);
        const double amplitude = std::sqrt(power);
        for (double* row = rows; row != last; row += 2 * length) {
            const double alongModel = row[i] * model.real() + row[length + i] * model.imag();
            row[length + i] = (row[length + i] * model.real() - row[i] * model.imag()) / power;
            row[i] = alongModel / (isLogarithmic ? power : amplitude);
        }
        last[i] = block.data[i] - (isLogarithmic ? std::log(amplitude) : amplitude);
        last[length + i] = block.data[length + i] - std::arg(model);
    }
    for (int first = 0; const ClosureGroup& group : block.groups) {
        for (double* row = rows; row != last; row += 2 * length) group.projectPhases(row + length + first);
        group.closePhases(last + length + first);
        for (double* row = rows; isLogarithmic && row <= last; row += 2 * length) group.projectAmplitudes(row + first);
        first += group.size();
    }
    // The sine gives the gradient of 2 (1 - cos), and its square falls short of that by (1 - cos)^2.
    double beyond = 0;
    for (int i = length; i < 2 * length; ++i) {
        beyond += std::pow(block.roots[i] * (1 - std::cos(last[i])), 2);
        last[i] = std::sin(last[i]);
    }
    for (double* row = rows; row <= last; row += 2 * length)
        for (int i = 0; i < 2 * length; ++i) row[i] *= block.roots[i];
    return beyond;
}

NormalEquations Misfit::at(Span<const Blob> blobs, const JobContext& job) const {
    int freeCount = 0;
    for (const Blob& blob : blobs) freeCount += blob.freeCount();
    const int size = freeCount + 1;
    const std::int64_t grain = std::max<std::int64_t>(24, std::ssize(blocks_) / 64 + 1);
    std::vector<Image<double>> parts((blocks_.size() + grain - 1) / grain);
    parallelFor(std::ssize(blocks_), grain, [&](std::int64_t first, std::int64_t end) {
        Image<double>& products = parts[first / grain] = Image<double>(size, size);
        fourier::Buffer<double> rows; // Aligned, since a vector that straddles two cache lines costs two loads.
        for (std::int64_t index = first; index < end; ++index) {
            job.throwIfStopped();
            const Block& block = blocks_[index];
            const int count = block.columns.size();
            if (const std::int64_t needed = std::int64_t{2} * count * size; rows.size() < needed)
                rows = fourier::Buffer<double>(needed);
            fillModelRows(blobs, block.columns, rows.data());
            double* const last = &rows[std::int64_t{2} * count * freeCount];
            if (kind_ == FittedData::Visibilities) {
                for (int i = 0; i < count; ++i) {
                    last[i] = block.columns.scale[i] * block.data[i] - last[i];
                    last[count + i] = block.columns.scale[i] * block.data[count + i] - last[count + i];
                }
            } else {
                products.at(freeCount, freeCount) += compareClosures(block, freeCount, rows.data());
            }
            addRowProducts(rows.data(), size, 2 * count, products.data());
        }
    });
    NormalEquations sum{0, std::vector<double>(freeCount), Image<double>(freeCount, freeCount)};
    for (const Image<double>& products : parts) {
        sum.chi2 += products.at(freeCount, freeCount);
        for (int y = 0; y < freeCount; ++y) {
            sum.downhill[y] += products.at(y, freeCount);
            for (int x = 0; x < freeCount; ++x) sum.curvature.at(x, y) += products.at(std::min(x, y), std::max(x, y));
        }
    }
    return sum;
}

std::vector<int> Misfit::bootstrapUnits() const {
    const Timeline timeline(observation_->rows);
    const Samples& samples = observation_->samples;
    const bool byBaseline = kind_ == FittedData::Visibilities;
    std::vector<int> units(samples.size());
    for (const bool byScan : {true, false}) {
        std::map<std::array<int, 3>, int> numbers;
        for (std::int64_t i = 0; i < samples.size(); ++i) {
            const Row& row = observation_->rows[samples.rows[i]];
            const int integration = timeline.ofRows[samples.rows[i]];
            const int time = byScan       ? timeline.scans[integration]
                             : byBaseline ? static_cast<int>(samples.rows[i])
                                          : integration;
            units[i] = numbers
                           .try_emplace({time, byBaseline ? row.antenna1 : 0, byBaseline ? row.antenna2 : 0},
                                        static_cast<int>(numbers.size()))
                           .first->second;
        }
        if (numbers.size() >= 20) break;
    }
    return units;
}

Misfit Misfit::resampled(std::uint64_t seed, std::uint64_t trial) const {
    const std::vector<int> units = bootstrapUnits();
    std::vector<double> draws(std::ranges::max(units) + 1);
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const double share = lanes::scalar::uniform(lanes::scalar::randomBits(seed, i, trial).a);
        ++draws[static_cast<std::size_t>(share * static_cast<double>(draws.size()))];
    }
    Misfit copy = *this;
    for (Block& block : copy.blocks_) {
        for (std::size_t i = 0; i < block.samples.size(); ++i) {
            const double factor = std::sqrt(draws[units[block.samples[i]]]);
            if (block.roots.empty()) {
                block.columns.scale[i] *= factor;
                continue;
            }
            block.roots[i] *= factor;
            block.roots[block.columns.size() + i] *= factor;
        }
    }
    return copy;
}

} // namespace skybeam::radio
