#include "compute/asteroid/render/renderer.h"

#include "compute/asteroid/cuda/kernels.cuh"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

constexpr int blockThreads = 128;
constexpr std::int64_t pixelsPerBatch = 1 << 23;

/// Device memory that grows, and is kept from one evaluation to the next.
template <class T>
class Resident {
public:
    DeviceSpan<T> sized(std::int64_t count) {
        if (count > buffer_.size()) buffer_ = DeviceBuffer<T>(count);
        return buffer_.span().subspan(0, count);
    }
    DeviceSpan<T> zeroed(const CudaStream& stream, std::int64_t count) {
        if (count > 0) stream.clear(sized(count));
        return sized(count);
    }
    DeviceSpan<const T> holding(const CudaStream& stream, const std::vector<T>& values) {
        if (!values.empty()) stream.upload(values.data(), sized(std::ssize(values)));
        return sized(std::ssize(values));
    }

private:
    DeviceBuffer<T> buffer_;
};

class CudaRenderer : public Renderer {
public:
    CudaRenderer(const Device& device, const JobContext& job) : stream_(device), job_(job) {}

    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        if (scene.frames.empty()) return {};
        std::vector<Mat3> directions;
        directions.reserve(scene.radarViews.size());
        for (const RadarView& view : scene.radarViews) directions.push_back(view.toSky);
        upload(scene, directions);
        RadarBuffers radar = lastEchoes_ = radarBuffers(scene);
        const DeviceSpan<const RadarView> views = radar.views;
        const std::int64_t batch = batchSize(scene, radar.overflowStride);
        forEachBatch(scene, batch, 1, [&](const SkyBuffers& sky, dim3 grid, std::int64_t first) {
            radar.views = views.subspan(first, grid.y);
            radar.overflow = overflow_.zeroed(stream_, grid.y * radar.overflowStride);
            launch(stream_, "map echoes", echoKernel, grid, blockThreads, sky, radar);
            launch(stream_, "sum overflow", overflowKernel, dim3(reducingBlocks(radar.overflowStride), grid.y),
                   blockThreads, radar);
        });
        const dim3 frameGrid(scene.frames.size(), reducingBlocks(radar.model.size / std::ssize(scene.frames)));
        launch(stream_, "compare frames", compareKernel, frameGrid, blockThreads, radar);
        if (gradient) {
            const GradientAdder add{gradient_.zeroed(stream_, 2 * std::ssize(gradient->vertices))};
            forEachBatch(scene, batch, 1, [&](const SkyBuffers& sky, dim3 grid, std::int64_t first) {
                radar.views = views.subspan(first, grid.y);
                launch(stream_, "echo gradient", echoGradientKernel, grid, blockThreads, sky, radar, add);
            });
            collect(add, *gradient);
        }
        return {stream_.download(radar.sums), keepImages ? images(scene, radar.model) : std::vector<Image<float>>{}};
    }

    std::vector<double> renderLightKm2(const Scene& scene) override {
        if (scene.opticalViews.empty()) return {};
        const auto views = uploadOptical(scene);
        const DeviceSpan<double> sums = light_.zeroed(stream_, views.size);
        forEachBatch(scene, batchSize(scene, 0), 2, [&](const SkyBuffers& sky, dim3 grid, std::int64_t first) {
            launch(stream_, "sum light", lightKernel, grid, blockThreads, sky, views.subspan(first, grid.y),
                   sums.subspan(first, grid.y));
        });
        return stream_.download(sums);
    }

    void addLightGradient(const Scene& scene, const std::vector<double>& weights, SurfaceGradient& gradient) override {
        if (scene.opticalViews.empty()) return;
        const auto views = uploadOptical(scene);
        const auto slopes = light_.holding(stream_, weights);
        const GradientAdder add{gradient_.zeroed(stream_, 2 * std::ssize(gradient.vertices))};
        forEachBatch(scene, batchSize(scene, 0), 2, [&](const SkyBuffers& sky, dim3 grid, std::int64_t first) {
            launch(stream_, "light gradient", lightGradientKernel, grid, blockThreads, sky,
                   views.subspan(first, grid.y), slopes.subspan(first, grid.y), add);
        });
        collect(add, gradient);
    }

    std::vector<Picture> picturesOnDevice(const Scene& scene) override {
        constexpr int mostFrames =
            64; // For more, the allocations would cost more than uploading the one that is shown.
        std::vector<Picture> pictures;
        for (int f = 0; f < std::ssize(scene.frames) && std::ssize(scene.frames) <= mostFrames; ++f) {
            const RadarFrame& frame = scene.frames[f];
            const DeviceSpan<float> sigmas = picture_.sized(frame.window().cellCount());
            launch(stream_, "calibrate frame", pictureKernel, blocksFor(sigmas.size, blockThreads), blockThreads,
                   lastEchoes_, f, sigmas);
            pictures.push_back(pictureFromDevice(stream_, sigmas, frame.columns, frame.rows));
        }
        return pictures;
    }

private:
    static unsigned reducingBlocks(std::int64_t cells) { return std::min(256U, blocksFor(cells, 16 * blockThreads)); }

    static std::int64_t batchSize(const Scene& scene, std::int64_t overflowCells) {
        return std::clamp<std::int64_t>(pixelsPerBatch / (scene.sky.pixelCount() + overflowCells), 1, 16384);
    }

    void upload(const Scene& scene, const std::vector<Mat3>& directions) {
        const Surface& surface = scene.surface;
        require(surface.mesh.facets.size() <= facetMask, "a facet's number fits in a depth key");
        Body& body = sky_.body;
        body.sky = scene.sky;
        if (body.facets.size == 0) body.facets = facets_.holding(stream_, surface.mesh.facets);
        body.vertices = vertices_.holding(stream_, surface.mesh.vertices);
        body.vertexNormals = vertexNormals_.holding(stream_, surface.vertexNormals);
        body.facetNormals = facetNormals_.holding(stream_, surface.facetNormals);
        body.laws = laws_.holding(stream_, scene.laws);
        body.lawValues = lawValues_.holding(stream_, scene.lawValues);
        sky_.radiusKm = surface.radiusKm;
        allDirections_ = directions_.holding(stream_, directions);
        drawnFrom_ = -1;
    }

    DeviceSpan<const OpticalView> uploadOptical(const Scene& scene) {
        std::vector<Mat3> directions;
        for (const OpticalView& view : scene.opticalViews)
            directions.insert(directions.end(), {view.toSky, view.toSun});
        upload(scene, directions);
        return opticalViews_.holding(stream_, scene.opticalViews);
    }

    RadarBuffers radarBuffers(const Scene& scene) {
        if (weights_.size() == 0) {
            weights_ = stream_.upload(scene.measurements->weights);
            weightedData_ = stream_.upload(scene.measurements->weightedData);
        }
        std::int64_t overflowCells = 0;
        for (const RadarView& view : scene.radarViews)
            overflowCells = std::max(overflowCells, view.overflow.cellCount());
        return {.frames = frames_.holding(stream_, scene.frames),
                .views = radarViews_.holding(stream_, scene.radarViews),
                .weights = weights_.span(),
                .weightedData = weightedData_.span(),
                .model = model_.zeroed(stream_, weights_.size()),
                .overflowStride = overflowCells,
                .sums = sums_.zeroed(stream_, std::ssize(scene.frames))};
    }

    /// Rasterises the uploaded directions in batches, and calls `work(buffers, grid over pixels and views, first
    /// view)`.
    template <class Work>
    void forEachBatch(const Scene& scene, std::int64_t batch, int picturesPerView, Work work) {
        const std::int64_t viewCount = allDirections_.size / picturesPerView;
        for (std::int64_t first = 0; first < viewCount; first += batch) {
            if (first > 0) stream_.synchronise();
            job_.throwIfStopped();
            const std::int64_t count = std::min(batch, viewCount - first);
            if (drawnFrom_ != first)
                rasterise(scene, allDirections_.subspan(first * picturesPerView, count * picturesPerView));
            drawnFrom_ = first;
            work(sky_, dim3(blocksFor(scene.sky.pixelCount(), blockThreads), count), first);
        }
    }

    void rasterise(const Scene& scene, DeviceSpan<const Mat3> directions) {
        sky_.views = directions;
        sky_.nearest = nearest_.zeroed(stream_, directions.size * scene.sky.pixelCount());
        sky_.earlier = earlier_.zeroed(stream_, sky_.nearest.size);
        const dim3 grid(blocksFor(sky_.body.facets.size, blockThreads), directions.size);
        launch(stream_, "rasterise", rasteriseKernel, grid, blockThreads, sky_, false);
        if (scene.sky.smoothNormals)
            launch(stream_, "rasterise beneath", rasteriseKernel, grid, blockThreads, sky_, true);
    }

    void collect(const GradientAdder& add, SurfaceGradient& gradient) const {
        const std::vector<Vec3> sums = stream_.download(add.sums);
        for (std::size_t v = 0; v < gradient.vertices.size(); ++v) {
            gradient.vertices[v] += sums[2 * v];
            gradient.vertexNormals[v] += sums[2 * v + 1];
        }
    }

    [[nodiscard]] std::vector<Image<float>> images(const Scene& scene, DeviceSpan<double> model) const {
        const std::vector<double> cells = stream_.download(model);
        std::vector<Image<float>> result;
        for (const RadarFrame& frame : scene.frames) {
            Image<float>& image = result.emplace_back(frame.columns, frame.rows);
            std::copy_n(&cells[frame.firstPixel], image.size(), image.begin());
        }
        return result;
    }

    CudaStream stream_;
    const JobContext& job_;
    SkyBuffers sky_;
    RadarBuffers lastEchoes_;
    Resident<float> picture_;
    DeviceSpan<const Mat3> allDirections_;
    std::int64_t drawnFrom_ = -1; ///< The first view of the batch that the sky buffers hold.
    DeviceBuffer<double> weights_, weightedData_;
    Resident<Facet> facets_;
    Resident<Vec3> vertices_, vertexNormals_, facetNormals_, gradient_;
    Resident<Scattering> laws_;
    Resident<double> lawValues_, model_, overflow_, light_;
    Resident<Mat3> directions_;
    Resident<DepthKey> nearest_, earlier_;
    Resident<RadarFrame> frames_;
    Resident<RadarView> radarViews_;
    Resident<OpticalView> opticalViews_;
    Resident<EchoSums> sums_;
};

} // namespace

std::unique_ptr<Renderer> makeCudaRenderer(const Device& device, const JobContext& job) {
    return std::make_unique<CudaRenderer>(device, job);
}

} // namespace skybeam::asteroid
