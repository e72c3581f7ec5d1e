#pragma once

#include "compute/asteroid/kernels/adjoint.h"
#include "compute/asteroid/kernels/cuda/rasterise.cuh"
#include "compute/asteroid/kernels/footprint-inl.h"
#include "compute/device/cuda/launch.cuh"
#include "compute/device/cuda/reduce.cuh"

// As in CUDA-SHAPE (Engels et al. 2019), a thread for each facet rasterises, and a thread for each sky pixel maps it to
// delay and Doppler. The grid's second index runs over a batch of views.
namespace skybeam::asteroid {
namespace {

__device__ void addInWarp(double value, double* total) {
    value = warpSum(value);
    if (threadIdx.x % warpThreads == 0 && value != 0) atomicAdd(total, value);
}

/// The calling thread's point of the sky grid.
__device__ bool findPixel(const SkyGrid& sky, int& i, int& j) {
    const int pixel = static_cast<int>(globalThreadIndex());
    i = pixel % sky.size() - sky.halfSize;
    j = pixel / sky.size() - sky.halfSize;
    return pixel < sky.pixelCount();
}

/// Derivatives by position and by normal, in turn for each vertex.
struct GradientAdder {
    DeviceSpan<Vec3> sums;

    __device__ void operator()(int vertex, const Vec3& ofPoint, const Vec3& ofNormal) const {
        for (int axis = 0; axis < 3; ++axis) {
            atomicAdd(&sums[2 * vertex][axis], ofPoint[axis]);
            atomicAdd(&sums[2 * vertex + 1][axis], ofNormal[axis]);
        }
    }
};

/// The frames of all bodies, one body after another.
struct FrameBuffers {
    DeviceSpan<const FrameLayout> frames;
    int framesPerBody = 1;
    DeviceSpan<const RadarView> views; ///< Of the batch.
    DeviceSpan<const float> spreads;
    DeviceSpan<const double> weights; ///< These two are the same for all bodies.
    DeviceSpan<const double> weightedData;
    DeviceSpan<double> model;
    DeviceSpan<double> sharp;    ///< Images before their blur, and later the slopes there. Empty if none is blurred.
    DeviceSpan<float> slopes;    ///< Of chi-square with respect to the model's cells.
    DeviceSpan<double> overflow; ///< Equal shares for the views of the batch.
    std::int64_t overflowStride = 0;
    DeviceSpan<EchoSums> sums;

    [[nodiscard]] __device__ std::int64_t firstCell(int frame) const {
        return frame / framesPerBody * weights.size + frames[frame].firstPixel;
    }
};

template <class T>
__device__ void deposit(const scalar::Footprint<T>& footprint, double km2, const Window& window,
                        DeviceSpan<double> cells) {
    const int top = static_cast<int>(footprint.firstRow) - window.firstRow;
    const int left = static_cast<int>(footprint.firstColumn) - window.firstColumn;
    const auto rows = static_cast<int>(footprint.lastRow - footprint.firstRow) + 1;
    const auto columns = static_cast<int>(footprint.lastColumn - footprint.firstColumn) + 1;
    for (int r = 0; r < rows; ++r) {
        const T rowKm2 = static_cast<T>(km2) * (footprint.share * footprint.rowWeights[r]);
        for (int c = 0; c < columns; ++c)
            atomicAdd(&cells[static_cast<std::int64_t>(top + r) * window.columns + left + c],
                      static_cast<double>(rowKm2 * footprint.columnWeights[c]));
    }
}

template <class T>
__device__ void mapEcho(const SkyGrid& sky, const FrameBuffers& radar, int i, int j, double zKm, double km2) {
    const RadarView& view = radar.views[blockIdx.y];
    const FrameLayout& frame = radar.frames[view.frame];
    scalar::Footprint<T> footprint;
    footprint.place(sky, frame, view, i, j, zKm);
    if (footprint.fitsIn(frame.window()))
        deposit(footprint, frame.viewCount == 1 ? km2 : km2 / frame.viewCount, frame.window(),
                radar.model.subspan(radar.firstCell(view.frame), frame.window().cellCount()));
    else if (footprint.fitsIn(view.overflow))
        deposit(footprint, km2, view.overflow,
                radar.overflow.subspan(blockIdx.y * radar.overflowStride, radar.overflowStride));
}

__device__ double echoKm2Of(const Body& body, int law, const EchoPoint& point) {
    if (body.laws[law].kind != LawKind::Cosine) return body.echoKm2(law, point.facet, point.mu);
    const double* values = body.laws[law].values(body.lawValues, point.facet);
    return values[0] * (values[1] + 1) * body.sky.pixelKm * body.sky.pixelKm *
           std::pow(point.mu, static_cast<float>(2 * values[1] - 1));
}

/// Images take their weights in single precision. A spectrum's few bins stand far above their noise, and would show
/// that.
__global__ void echoKernel(SkyBuffers sky, FrameBuffers radar) {
    int i = 0, j = 0;
    if (!findPixel(sky.body.sky, i, j)) return;
    const int view = static_cast<int>(blockIdx.y);
    if (sky.nearest[sky.index(view, i, j)] == 0) return;
    const Body body = sky.bodyIn(view);
    const FrameLayout& frame = radar.frames[radar.views[view].frame];
    if (frame.rows == 1) {
        if (const SkyPoint point = sky.pointAt(view, i, j, {}); point.mu > 0)
            mapEcho<double>(body.sky, radar, i, j, point.zKm, body.echoKm2(frame.law, point.facet, point.mu));
    } else if (const EchoPoint point = sky.echoPointAt(view, i, j); point.mu > 0) {
        mapEcho<float>(body.sky, radar, i, j, point.zKm, echoKm2Of(body, frame.law, point));
    }
}

__global__ void overflowKernel(FrameBuffers radar) {
    const RadarView& view = radar.views[blockIdx.y];
    const FrameLayout& frame = radar.frames[view.frame];
    double cells = 0;
    double squares = 0;
    for (std::int64_t k = globalThreadIndex(); k < view.overflow.cellCount(); k += gridDim.x * blockDim.x) {
        if (!view.counted.holds(view.overflow.firstRow + static_cast<int>(k / view.overflow.columns),
                                view.overflow.firstColumn + static_cast<int>(k % view.overflow.columns)))
            continue;
        const double km2 = radar.overflow[blockIdx.y * radar.overflowStride + k];
        cells += km2 != 0 ? 1 : 0;
        squares += km2 * km2 / frame.variance(km2);
    }
    addInWarp(cells / frame.viewCount, &radar.sums[view.frame].overflowCells);
    addInWarp(squares / frame.viewCount, &radar.sums[view.frame].overflowSquares);
}

/// The grid's first index runs over frames here, as there may be more than its second allows. `images` is empty,
/// or gets the cells in single precision.
__global__ void compareKernel(FrameBuffers radar, DeviceSpan<float> images) {
    const FrameLayout& frame = radar.frames[blockIdx.x];
    const std::int64_t first = radar.firstCell(static_cast<int>(blockIdx.x));
    const bool isCompressed = frame.exponent != 1;
    double om = 0;
    double mm = 0;
    for (std::int64_t k = blockIdx.y * blockDim.x + threadIdx.x; k < frame.window().cellCount();
         k += gridDim.y * blockDim.x) {
        const std::int64_t cell = first + k;
        double km2 = radar.model[cell];
        if (km2 == 0) {
            if (images.size > 0) images[cell] = 0;
            continue;
        }
        if (isCompressed) radar.model[cell] = km2 = frame.compressed(km2);
        if (images.size > 0) images[cell] = static_cast<float>(km2);
        om += radar.weightedData[frame.firstPixel + k] * km2;
        mm += radar.weights[frame.firstPixel + k] * km2 * km2;
    }
    addInWarp(om, &radar.sums[blockIdx.x].om);
    addInWarp(mm, &radar.sums[blockIdx.x].mm);
}

/// On the grid of `compareKernel`. `layers` takes all frames' pixels for each member of FramePictures in turn.
__global__ void pictureKernel(FrameBuffers radar, DeviceSpan<float> layers) {
    const FrameLayout& frame = radar.frames[blockIdx.x];
    const auto calfact = static_cast<float>(frame.calfact(radar.sums[blockIdx.x]));
    const double sigmasPerKm2 = 1 / std::sqrt(frame.varianceKm4);
    for (std::int64_t k = blockIdx.y * blockDim.x + threadIdx.x; k < frame.window().cellCount();
         k += gridDim.y * blockDim.x) {
        const std::int64_t pixel = frame.firstPixel + k;
        const double weight = radar.weights[pixel];
        const float modelled = weight > 0 ? calfact * static_cast<float>(sigmasPerKm2 * radar.model[pixel]) : NAN;
        layers[pixel] = static_cast<float>(radar.model[pixel]);
        layers[radar.model.size + pixel] = modelled;
        layers[2 * radar.model.size + pixel] =
            static_cast<float>(sigmasPerKm2 * radar.weightedData[pixel] / weight) - modelled;
    }
}

/// This and the next are on the grid of `compareKernel` too.
__global__ void slopeKernel(FrameBuffers radar) {
    const FrameLayout& frame = radar.frames[blockIdx.x];
    const double calfact = frame.calfact(radar.sums[blockIdx.x]);
    for (std::int64_t k = blockIdx.y * blockDim.x + threadIdx.x; k < frame.window().cellCount();
         k += gridDim.y * blockDim.x) {
        const std::int64_t pixel = frame.firstPixel + k;
        radar.slopes[pixel] = static_cast<float>(
            frame.slope(calfact, radar.weights[pixel], radar.weightedData[pixel], radar.model[pixel]));
    }
}

/// Spreads the sharp images into the model or, backward, takes the slopes to the sharp cells.
__global__ void blurKernel(FrameBuffers images, bool isBackward) {
    const FrameLayout& frame = images.frames[blockIdx.x];
    if (frame.spreadReach == 0) return;
    const std::int64_t first = images.firstCell(static_cast<int>(blockIdx.x));
    const Window to = isBackward ? frame.lit : frame.window();
    const Window from = isBackward ? frame.window() : frame.lit;
    for (std::int64_t k = blockIdx.y * blockDim.x + threadIdx.x; k < to.cellCount(); k += gridDim.y * blockDim.x) {
        const int row = to.firstRow + static_cast<int>(k / to.columns);
        const int column = to.firstColumn + static_cast<int>(k % to.columns);
        double sum = 0;
        for (int y = from.firstRow; y < from.firstRow + from.rows; ++y) {
            for (int x = from.firstColumn; x < from.firstColumn + from.columns; ++x) {
                if (std::abs(x - column) > frame.spreadReach || std::abs(y - row) > frame.spreadReach) continue;
                const std::int64_t cell = first + static_cast<std::int64_t>(y) * frame.columns + x;
                sum += isBackward ? images.slopes[cell] * images.spreads[frame.spreadIndex(x - column, y - row)]
                                  : images.sharp[cell] * images.spreads[frame.spreadIndex(column - x, row - y)];
            }
        }
        (isBackward ? images.sharp : images.model)[first + static_cast<std::int64_t>(row) * frame.columns + column] =
            sum;
    }
}

/// What `addEchoGradient` does, from the facet's planes and in single precision. `sums` has six for each vertex.
__device__ void addEchoSlopes(const SkyBuffers& sky, int facet, int i, int j, float perKm, float perMu,
                              DeviceSpan<float> sums) {
    const FacetPlanes& planes = sky.planesOf(static_cast<int>(blockIdx.y), facet);
    const int di = i - planes.i;
    const int dj = j - planes.j;
    const float normal[] = {planes.normal[0].at(di, dj), planes.normal[1].at(di, dj), planes.normal[2].at(di, dj)};
    const float inverse = 1 / std::sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    float ofNormal[3];
    float perI = perKm * static_cast<float>(planes.zKm.perI);
    float perJ = perKm * static_cast<float>(planes.zKm.perJ);
    for (int axis = 0; axis < 3; ++axis) {
        ofNormal[axis] = perMu * inverse * ((axis == 2 ? 1.0F : 0.0F) - normal[2] * normal[axis] * inverse * inverse);
        perI += ofNormal[axis] * planes.normal[axis].perI;
        perJ += ofNormal[axis] * planes.normal[axis].perJ;
    }
    const float kept = std::fmin(1.0F, planes.flatMu * static_cast<float>(1 / leastTiltCosine));
    const float perPixel = -kept / static_cast<float>(sky.body.sky.pixelKm);
    const float ofPoint[] = {perPixel * perI, perPixel * perJ, kept * perKm};
    const float s = planes.s.at(di, dj);
    const float t = planes.t.at(di, dj);
    const float shares[] = {1 - s, s - t, t};
    const auto& axes = sky.shots[blockIdx.y].axes;
    for (int part = 0; part < 6; ++part) {
        const float* onSky = part < 3 ? ofPoint : ofNormal;
        const float slope = onSky[0] * axes[0][part % 3] + onSky[1] * axes[1][part % 3] + onSky[2] * axes[2][part % 3];
        for (int k = 0; k < 3; ++k)
            atomicAdd(&sums[6 * std::int64_t{sky.body.facets[facet][k]} + part], shares[k] * slope);
    }
}

/// This and all other derivatives are for a batch of one body.
__global__ void echoGradientKernel(SkyBuffers sky, FrameBuffers radar, DeviceSpan<float> sums) {
    int i = 0, j = 0;
    if (!findPixel(sky.body.sky, i, j)) return;
    const EchoPoint point = sky.echoPointAt(static_cast<int>(blockIdx.y), i, j);
    if (!(point.mu > 0)) return;
    const RadarView& view = radar.views[blockIdx.y];
    const FrameLayout& frame = radar.frames[view.frame];
    scalar::Footprint<float> footprint;
    footprint.place(sky.body.sky, frame, view, i, j, point.zKm);
    if (!footprint.fitsIn(frame.window())) return;
    const auto rows = static_cast<int>(footprint.lastRow - footprint.firstRow) + 1;
    const auto columns = static_cast<int>(footprint.lastColumn - footprint.firstColumn) + 1;
    std::int64_t first = frame.firstPixel + static_cast<std::int64_t>(footprint.firstRow) * frame.columns +
                         static_cast<int>(footprint.firstColumn);
    float sum = 0, sumSlope = 0, weightSlope = 0;
    for (int r = 0; r < rows; ++r, first += frame.columns) {
        float rowSum = 0;
        for (int c = 0; c < columns; ++c) rowSum += footprint.columnWeights[c] * radar.slopes[first + c];
        const float slope = footprint.rowSlope(frame, r);
        sum += footprint.rowWeights[r] * rowSum;
        sumSlope += slope * rowSum;
        weightSlope += slope;
    }
    const Scattering& law = sky.body.laws[frame.law];
    const float logSlope = law.kind == LawKind::Cosine
                               ? (2 * static_cast<float>(law.values(sky.body.lawValues, point.facet)[1]) - 1) / point.mu
                               : static_cast<float>(echoLogSlope(sky.body, frame.law, point.facet, point.mu));
    const float scale = static_cast<float>(echoKm2Of(sky.body, frame.law, point)) * footprint.share /
                        static_cast<float>(frame.viewCount);
    addEchoSlopes(sky, point.facet, i, j,
                  scale * (sumSlope - sum * weightSlope / footprint.rowSum) * static_cast<float>(view.rowsPerKm),
                  scale * sum * logSlope, sums);
}

/// The sky buffers hold the observer's and the Sun's picture of each view in turn.
__device__ bool findLitPoint(const SkyBuffers& sky, const OpticalView& view, int& i, int& j, SkyPoint& point) {
    if (!findPixel(sky.body.sky, i, j)) return false;
    point = sky.pointAt(2 * blockIdx.y, i, j, view.toSun.z);
    return isLit(sky.body.sky, view.toSun * transposed(view.toSky), i, j, point,
                 [&](int u, int v) { return sky.depthAt(2 * blockIdx.y + 1, u, v); });
}

/// For a batch of one view.
__global__ void incidenceKernel(SkyBuffers sky, OpticalView light, bool isSunlit, DeviceSpan<float> cosines) {
    int i = 0, j = 0;
    if (!findPixel(sky.body.sky, i, j)) return;
    SkyPoint point = isSunlit ? SkyPoint{} : sky.pointAt(0, i, j, sky.shots[0].toSky.z);
    const bool isLit = isSunlit ? findLitPoint(sky, light, i, j, point) : point.mu > 0;
    cosines[sky.index(0, i, j)] = isLit ? static_cast<float>(point.mu0) : 0;
}

__global__ void lightKernel(SkyBuffers sky, DeviceSpan<const OpticalView> views, DeviceSpan<double> sums) {
    int i = 0, j = 0;
    SkyPoint point;
    const bool lit = findLitPoint(sky, views[blockIdx.y], i, j, point);
    addInWarp(lit ? sky.bodyIn(2 * blockIdx.y).lightKm2(views[blockIdx.y], point.facet, point.mu0, point.mu) : 0,
              &sums[blockIdx.y]);
}

__global__ void lightGradientKernel(SkyBuffers sky, DeviceSpan<const OpticalView> views,
                                    DeviceSpan<const double> weights, GradientAdder add) {
    int i = 0, j = 0;
    SkyPoint point;
    if (findLitPoint(sky, views[blockIdx.y], i, j, point))
        addLightGradient(sky.body, views[blockIdx.y], i, j, point, weights[blockIdx.y], add);
}

/// `skyKm2` holds a sky grid for each view of the batch.
__global__ void brightnessKernel(SkyBuffers sky, DeviceSpan<const CameraView> cameras, DeviceSpan<double> skyKm2) {
    int i = 0, j = 0;
    SkyPoint point;
    const OpticalView& view = cameras[blockIdx.y].light;
    if (findLitPoint(sky, view, i, j, point))
        skyKm2[sky.index(blockIdx.y, i, j)] =
            sky.bodyIn(2 * blockIdx.y).lightKm2(view, point.facet, point.mu0, point.mu);
}

__global__ void resampleKernel(SkyBuffers sky, DeviceSpan<const CameraView> cameras, DeviceSpan<const double> skyKm2,
                               FrameBuffers images) {
    const CameraView& camera = cameras[blockIdx.y];
    const FrameLayout& frame = images.frames[camera.frame];
    const DeviceSpan<double> cells = frame.spreadReach > 0 ? images.sharp : images.model;
    const auto at = [&](int i, int j) { return sky.body.sky.holds(i, j) ? skyKm2[sky.index(blockIdx.y, i, j)] : 0.0; };
    for (std::int64_t k = globalThreadIndex(); k < frame.window().cellCount(); k += gridDim.x * blockDim.x) {
        const double km2 = camera.cellKm2(at, static_cast<int>(k % frame.columns), static_cast<int>(k / frame.columns));
        if (km2 != 0) atomicAdd(&cells[images.firstCell(camera.frame) + k], km2 / frame.viewCount);
    }
}

__global__ void cameraGradientKernel(SkyBuffers sky, DeviceSpan<const CameraView> cameras, FrameBuffers images,
                                     GradientAdder add) {
    int i = 0, j = 0;
    SkyPoint point;
    const CameraView& camera = cameras[blockIdx.y];
    if (!findLitPoint(sky, camera.light, i, j, point)) return;
    const FrameLayout& frame = images.frames[camera.frame];
    const auto slopeAt = [&](int column, int row) -> double {
        const std::int64_t cell = frame.firstPixel + static_cast<std::int64_t>(row) * frame.columns + column;
        return frame.spreadReach > 0 ? images.sharp[cell] : images.slopes[cell];
    };
    addCameraGradient(sky.body, frame, camera, i, j, point, slopeAt, add);
}

} // namespace
} // namespace skybeam::asteroid
