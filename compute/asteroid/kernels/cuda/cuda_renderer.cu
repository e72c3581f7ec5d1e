#include "compute/asteroid/kernels/renderer.h"

#include "compute/asteroid/kernels/cuda/kernels.cuh"
#include "compute/asteroid/kernels/cuda/parcel.h"
#include "compute/device/cuda/graph.cuh"

#include <algorithm>
#include <utility>

// An evaluation is one upload, one graph and one wait. Memory that a graph names must not move before it has run, so
// each kind of view has buffers of its own, which the first and largest of its batches sizes.
namespace skybeam::asteroid {
namespace {

constexpr int blockThreads = 128;
constexpr std::int64_t pixelsPerBatch = 1 << 22;
/// A longer graph would keep a stop waiting.
constexpr int batchesPerGraph = 16;

/// The buffers for one batch of views.
struct Skies {
    SkyBuffers sky;
    const Shot* drawnFrom = nullptr; ///< The first shot of the batch that the sky buffers hold.
    Resident<DepthKey> nearest, earlier, hidden;
    Resident<FacetPlanes> planes;
    Resident<double> scratch;
};

/// Some views, rasterised.
struct Batch {
    Graph& graph;
    Skies& skies;
    dim3 grid; ///< Over sky pixels and views.
    std::int64_t first;

    template <class T>
    [[nodiscard]] DeviceSpan<T> shareOf(DeviceSpan<T> all) const {
        return all.subspan(first, grid.y);
    }
    template <class Kernel, class... Arguments>
    void overPixels(Kernel kernel, const Arguments&... arguments) const {
        graph.add(kernel, grid, blockThreads, skies.sky, arguments...);
    }
};

using Scenes = std::span<const Scene* const>;

/// The frames and the views of some scenes, numbered as those of one.
struct ViewLists {
    std::vector<FrameLayout> frames;
    std::vector<float> spreads;
    std::vector<RadarView> radarViews;
    std::vector<CameraView> cameras;
    std::vector<OpticalView> curveViews;
    std::vector<Shot> radarShots;
    std::vector<Shot> cameraShots, curveShots; ///< From the observer and from the Sun in turn.
    std::int64_t overflowCells = 0;

    void addFrames(const Scene& scene, int body) {
        constexpr int cellsPerStep = 256; // So that a graph's arguments seldom change.
        const int firstFrame = static_cast<int>(frames.size());
        for (const FrameLayout& frame : scene.frames) frames.emplace_back(frame).firstSpread += std::ssize(spreads);
        spreads.insert(spreads.end(), scene.spreads.begin(), scene.spreads.end());
        for (const RadarView& view : scene.radarViews) {
            radarViews.emplace_back(view).frame += firstFrame;
            radarShots.emplace_back(view.toSky, body);
            overflowCells = std::max(overflowCells,
                                     std::int64_t{blocksFor(view.overflow.cellCount(), cellsPerStep)} * cellsPerStep);
        }
        for (const CameraView& camera : scene.cameraViews) {
            cameras.emplace_back(camera).frame += firstFrame;
            cameraShots.insert(cameraShots.end(), {{camera.light.toSky, body}, {camera.light.toSun, body}});
        }
    }

    void addCurves(const Scene& scene, int body) {
        curveViews.insert(curveViews.end(), scene.opticalViews.begin(), scene.opticalViews.end());
        for (const OpticalView& view : scene.opticalViews)
            curveShots.insert(curveShots.end(), {{view.toSky, body}, {view.toSun, body}});
    }
};

/// The same on the GPU.
struct Pass {
    FrameBuffers buffers;
    DeviceSpan<const CameraView> cameras;
    DeviceSpan<const OpticalView> curveViews;
    DeviceSpan<const Shot> radarShots, cameraShots, curveShots;
};

/// What is wanted of some scenes.
struct Wanted {
    bool frames = false;
    bool curves = false;
    bool images = false;
    SurfaceGradient* gradient = nullptr; ///< Of the frames.
};

/// The derivatives that a graph has summed.
struct Slopes {
    DeviceSpan<Vec3> ofLight;
    DeviceSpan<float> ofEchoes;
};

class CudaRenderer : public Renderer {
public:
    CudaRenderer(const Device& device, const JobContext& job) : stream_(device), job_(job) {}

    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return std::move(draw(std::array{&scene}, {true, false, keepImages, gradient}).front().echoes);
    }

    std::vector<double> renderLightKm2(const Scene& scene) override {
        return std::move(draw(std::array{&scene}, {.curves = true}).front().lightKm2);
    }

    Rendering render(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return std::move(draw(std::array{&scene}, {true, true, keepImages, gradient}).front());
    }

    std::vector<Rendering> renderAll(Scenes scenes, bool keepImages) override {
        return draw(scenes, {true, true, keepImages});
    }

    void addLightGradient(const Scene& scene, const std::vector<double>& weights, SurfaceGradient& gradient) override {
        if (scene.opticalViews.empty()) return;
        ViewLists lists;
        lists.addCurves(scene, 0);
        const auto weightSlot = parcel_.add(weights);
        const Pass pass = upload(std::array{&scene}, lists);
        const GradientAdder add{zeroed(lightSlopes_, 2 * std::ssize(gradient.vertices))};
        forEachBatch(curveSkies_, pass.curveShots, 2, 0, [&](const Batch& batch) {
            batch.overPixels(lightGradientKernel, batch.shareOf(pass.curveViews), batch.shareOf(parcel_[weightSlot]),
                             add);
        });
        finish({add.sums, {}}, &gradient, {});
    }

    [[nodiscard]] int batchSize(const Scene& scene) const override {
        constexpr std::int64_t mostScenes = 256;
        const std::int64_t cells = std::ssize(scene.measurements->weights) + 16 * std::ssize(scene.surface.mesh.facets);
        return static_cast<int>(std::clamp<std::int64_t>(pixelsPerBatch / cells, 1, mostScenes));
    }

    [[nodiscard]] Device viewsDevice() const override {
        return stream_.device().feedsViews ? stream_.device() : Device();
    }

    std::vector<FramePictures> picturesOnDevice(const Scene& scene) override {
        if (scene.frames.empty()) return {};
        const std::int64_t cells = lastEchoes_.model.size;
        const DeviceBuffer<float> layers(stream_, 3 * cells);
        const auto layouts = stream_.upload(scene.frames); // A later parcel may have taken the place of the echoes'.
        lastEchoes_.frames = layouts.span();
        launch(stream_, "calibrate frames", pictureKernel, gridOverFrames(lastEchoes_), blockThreads, lastEchoes_,
               layers.span());
        stream_.synchronise();
        std::vector<FramePictures> pictures;
        pictures.reserve(scene.frames.size());
        for (const FrameLayout& frame : scene.frames) {
            const auto layer = [&](int index) {
                return Pixels(stream_.device(),
                              layers.part(index * cells + frame.firstPixel, frame.window().cellCount()), frame.columns,
                              frame.rows);
            };
            pictures.push_back({layer(0), layer(1), layer(2)});
        }
        return pictures;
    }

    Pixels renderIncidence(const Scene& scene, const Mat3& toSky, const OpticalView* light) {
        ViewLists lists;
        lists.curveShots =
            light ? std::vector<Shot>{{light->toSky, 0}, {light->toSun, 0}} : std::vector<Shot>{{toSky, 0}};
        const Pass pass = upload(std::array{&scene}, lists);
        DeviceBuffer<float> cosines(stream_, scene.sky.pixelCount());
        forEachBatch(curveSkies_, pass.curveShots, light ? 2 : 1, 0, [&](const Batch& batch) {
            batch.overPixels(incidenceKernel, light ? *light : OpticalView(), light != nullptr, cosines.span());
        });
        finish({}, nullptr, {});
        return {stream_.device(), std::move(cosines), scene.sky.size(), scene.sky.size()};
    }

private:
    static unsigned reducingBlocks(std::int64_t cells) { return std::min(256U, blocksFor(cells, 16 * blockThreads)); }
    static dim3 gridOverFrames(const FrameBuffers& frames) {
        return {static_cast<unsigned>(frames.frames.size), reducingBlocks(frames.model.size / frames.frames.size)};
    }

    template <class T>
    DeviceSpan<T> zeroed(Resident<T>& memory, std::int64_t count) {
        return graph_.cleared(memory.sized(stream_, count));
    }

    std::vector<Rendering> draw(Scenes scenes, const Wanted& wanted) {
        ViewLists lists;
        for (int body = 0; body < std::ssize(scenes); ++body) {
            if (wanted.frames) lists.addFrames(*scenes[body], body);
            if (wanted.curves) lists.addCurves(*scenes[body], body);
        }
        std::vector<Rendering> all(scenes.size());
        if (lists.frames.empty() && lists.curveViews.empty()) return all;
        const Pass pass = upload(scenes, lists);
        const DeviceSpan<double> light = zeroed(light_, pass.curveViews.size);
        const DeviceSpan<float> images = images_.sized(stream_, wanted.images ? pass.buffers.model.size : 0);
        Slopes slopes;
        if (!lists.frames.empty()) {
            lastEchoes_ = pass.buffers;
            drawImages(pass);
            drawEchoes(pass);
            graph_.add(compareKernel, gridOverFrames(pass.buffers), blockThreads, pass.buffers, images);
            if (wanted.gradient) slopes = drawFrameGradient(pass);
        }
        forEachBatch(curveSkies_, pass.curveShots, 2, 0, [&](const Batch& batch) {
            batch.overPixels(lightKernel, batch.shareOf(pass.curveViews), batch.shareOf(light));
        });
        std::vector<EchoSums> sums(pass.buffers.sums.size);
        std::vector<double> lightKm2(light.size);
        cellsKm2_.resize(std::max<std::size_t>(cellsKm2_.size(), images.size));
        finish(slopes, wanted.gradient,
               {{pass.buffers.sums, sums.data()}, {light, lightKm2.data()}, {images, cellsKm2_.data()}});

        const EchoSums* nextSums = sums.data();
        const double* nextLight = lightKm2.data();
        for (std::size_t body = 0; body < scenes.size(); ++body) {
            const Scene& scene = *scenes[body];
            Rendering& own = all[body];
            if (wanted.frames) own.echoes.sums.assign(nextSums, nextSums + scene.frames.size());
            if (wanted.curves) own.lightKm2.assign(nextLight, nextLight + scene.opticalViews.size());
            nextSums += own.echoes.sums.size();
            nextLight += own.lightKm2.size();
            if (!wanted.images) continue;
            for (const FrameLayout& frame : scene.frames) {
                Image<float>& image = own.echoes.imagesKm2.emplace_back(frame.columns, frame.rows);
                std::copy_n(&cellsKm2_[body * weights_.size() + frame.firstPixel], image.size(), image.begin());
            }
        }
        return all;
    }

    void drawImages(const Pass& pass) {
        forEachBatch(cameraSkies_, pass.cameraShots, 2, 0, [&](const Batch& batch) {
            const DeviceSpan<double> skyKm2 =
                zeroed(batch.skies.scratch, std::int64_t{batch.grid.y} * sky_.body.sky.pixelCount());
            batch.overPixels(brightnessKernel, batch.shareOf(pass.cameras), skyKm2);
            batch.overPixels(resampleKernel, batch.shareOf(pass.cameras), skyKm2, pass.buffers);
        });
        if (pass.buffers.sharp.size > 0)
            graph_.add(blurKernel, gridOverFrames(pass.buffers), blockThreads, pass.buffers, false);
    }

    void drawEchoes(const Pass& pass) {
        const std::int64_t overflowCells = pass.buffers.overflowStride;
        forEachBatch(radarSkies_, pass.radarShots, 1, overflowCells, [&](const Batch& batch) {
            FrameBuffers share = pass.buffers;
            share.views = batch.shareOf(share.views);
            share.overflow = zeroed(batch.skies.scratch, batch.grid.y * overflowCells);
            batch.overPixels(echoKernel, share);
            graph_.add(overflowKernel, dim3(reducingBlocks(overflowCells), batch.grid.y), blockThreads, share);
        });
    }

    Slopes drawFrameGradient(const Pass& pass) {
        FrameBuffers frames = pass.buffers;
        frames.slopes = cellSlopes_.sized(stream_, frames.model.size);
        const std::int64_t vertices = sky_.body.vertices.size;
        const DeviceSpan<float> ofEchoes = zeroed(echoSlopes_, frames.views.size > 0 ? 6 * vertices : 0);
        const GradientAdder ofImages{zeroed(lightSlopes_, pass.cameras.size > 0 ? 2 * vertices : 0)};
        graph_.add(slopeKernel, gridOverFrames(frames), blockThreads, frames);
        if (frames.sharp.size > 0) graph_.add(blurKernel, gridOverFrames(frames), blockThreads, frames, true);
        forEachBatch(radarSkies_, pass.radarShots, 1, frames.overflowStride, [&](const Batch& batch) {
            FrameBuffers share = frames;
            share.views = batch.shareOf(frames.views);
            batch.overPixels(echoGradientKernel, share, ofEchoes);
        });
        forEachBatch(cameraSkies_, pass.cameraShots, 2, 0, [&](const Batch& batch) {
            batch.overPixels(cameraGradientKernel, batch.shareOf(pass.cameras), frames, ofImages);
        });
        return {ofImages.sums, ofEchoes};
    }

    /// Adds the scenes' bodies and views to the parcel, sends it, and starts a graph.
    Pass upload(Scenes scenes, const ViewLists& lists) {
        const Scene& first = *scenes.front();
        require(first.surface.mesh.facets.size() <= facetMask, "a facet's number fits in a depth key");
        if (facets_.size() == 0) facets_ = stream_.upload(first.surface.mesh.facets);
        if (weights_.size() == 0 && !lists.frames.empty()) {
            weights_ = stream_.upload(first.measurements->weights);
            weightedData_ = stream_.upload(first.measurements->weightedData);
        }
        const auto vertices =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.mesh.vertices; });
        const auto vertexNormals =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.vertexNormals; });
        const auto facetNormals =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.facetNormals; });
        const auto lawValues = parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->lawValues; });
        const auto laws = parcel_.add(first.laws);
        const auto frames = parcel_.add(lists.frames);
        const auto spreads = parcel_.add(lists.spreads);
        const auto radarViews = parcel_.add(lists.radarViews);
        const auto cameras = parcel_.add(lists.cameras);
        const auto curveViews = parcel_.add(lists.curveViews);
        const auto radarShots = parcel_.add(lists.radarShots);
        const auto cameraShots = parcel_.add(lists.cameraShots);
        const auto curveShots = parcel_.add(lists.curveShots);
        parcel_.send(stream_);

        const auto ofFirst = [&](const auto& slot) {
            return parcel_[slot].subspan(0, slot.count / std::ssize(scenes));
        };
        sky_.body = {first.sky,     ofFirst(vertices), facets_.span(), ofFirst(vertexNormals), ofFirst(facetNormals),
                     parcel_[laws], ofFirst(lawValues)};
        double radiusKm = 0;
        for (const Scene* scene : scenes) radiusKm = std::fmax(radiusKm, scene->surface.radiusKm);
        // A power of two seldom changes, and so neither do the graph's arguments.
        sky_.levelsPerKm = SkyBuffers::levelsPerRadius / std::exp2(std::ceil(std::log2(radiusKm)));
        for (std::vector<Skies>* kind : {&radarSkies_, &cameraSkies_, &curveSkies_})
            for (Skies& skies : *kind) skies.drawnFrom = nullptr;
        graph_.discard();
        batches_ = 0;
        const std::int64_t cells = lists.frames.empty() ? 0 : std::ssize(scenes) * weights_.size();
        return {{.frames = parcel_[frames],
                 .framesPerBody = static_cast<int>(first.frames.size()),
                 .views = parcel_[radarViews],
                 .spreads = parcel_[spreads],
                 .weights = weights_.span(),
                 .weightedData = weightedData_.span(),
                 .model = zeroed(model_, cells),
                 .sharp = zeroed(sharp_, spreads.count > 0 ? cells : 0),
                 .overflowStride = lists.overflowCells,
                 .sums = zeroed(sums_, frames.count)},
                parcel_[cameras],
                parcel_[curveViews],
                parcel_[radarShots],
                parcel_[cameraShots],
                parcel_[curveShots]};
    }

    /// Deals the views of these shots out to the buffers, rasterises those that are not there yet, and calls
    /// `work(batch)`.
    template <class Work>
    void forEachBatch(std::vector<Skies>& buffers, DeviceSpan<const Shot> shots, int picturesPerView,
                      std::int64_t overflowCells, Work work) {
        const std::int64_t viewCount = shots.size / picturesPerView;
        const int pixels = sky_.body.sky.pixelCount();
        // One launch over many views fills the GPU better than several over few, so only memory divides them.
        const std::int64_t size =
            std::clamp<std::int64_t>(pixelsPerBatch / (pixels + overflowCells + 4 * sky_.body.facets.size), 1, 16384);
        for (std::int64_t first = 0; first < viewCount; first += size) {
            if (++batches_ % batchesPerGraph == 0) finish({}, nullptr, {});
            job_.throwIfStopped();
            Skies& skies = buffers[first / size % buffers.size()];
            const std::int64_t count = std::min(size, viewCount - first);
            const auto own = shots.subspan(first * picturesPerView, count * picturesPerView);
            if (std::exchange(skies.drawnFrom, own.data) != own.data) rasterise(skies, own, &buffers == &radarSkies_);
            work(Batch{graph_, skies, dim3(blocksFor(pixels, blockThreads), count), first});
        }
    }

    void rasterise(Skies& skies, DeviceSpan<const Shot> shots, bool keepsPlanes) {
        SkyBuffers& sky = skies.sky = sky_;
        const std::int64_t facets = shots.size * sky.body.facets.size;
        sky.shots = shots;
        sky.planes = skies.planes.sized(stream_, keepsPlanes ? facets : 0);
        sky.nearest = zeroed(skies.nearest, shots.size * sky.body.sky.pixelCount());
        sky.earlier = skies.earlier.sized(stream_, sky.nearest.size);
        sky.hidden = zeroed(skies.hidden, blocksFor(facets, 64));
        const dim3 grid(blocksFor(sky.body.facets.size, blockThreads), shots.size);
        graph_.add(rasteriseKernel, grid, blockThreads, sky, false);
        if (sky.body.sky.smoothNormals) graph_.add(rasteriseKernel, grid, blockThreads, sky, true);
    }

    /// Runs the graph, waits for the downloads, and adds any slopes to the gradient.
    void finish(const Slopes& slopes, SurfaceGradient* gradient, std::vector<Download> downloads) {
        std::vector<Vec3> light(slopes.ofLight.size);
        std::vector<float> echoes(slopes.ofEchoes.size);
        downloads.insert(downloads.end(), {{slopes.ofLight, light.data()}, {slopes.ofEchoes, echoes.data()}});
        graph_.run(stream_);
        stream_.downloadAll(downloads);
        if (!gradient) return;
        const auto slopeOf = [&](std::size_t k) -> Vec3& {
            return (k % 2 == 0 ? gradient->vertices : gradient->vertexNormals)[k / 2];
        };
        for (std::size_t k = 0; k < light.size(); ++k) slopeOf(k) += light[k];
        for (std::size_t k = 0; 3 * k < echoes.size(); ++k)
            slopeOf(k) += {echoes[3 * k], echoes[3 * k + 1], echoes[3 * k + 2]};
    }

    CudaStream stream_;
    const JobContext& job_;
    Graph graph_;
    int batches_ = 0;
    /// Several, so that a gradient finds the skies of its frames still drawn.
    std::vector<Skies> radarSkies_ = std::vector<Skies>(4);
    std::vector<Skies> cameraSkies_ = std::vector<Skies>(1);
    std::vector<Skies> curveSkies_ = std::vector<Skies>(1);
    SkyBuffers sky_; ///< With the bodies alone.
    FrameBuffers lastEchoes_;
    DeviceBuffer<double> weights_, weightedData_;
    DeviceBuffer<Facet> facets_;
    Parcel parcel_;
    Resident<Vec3> lightSlopes_;
    Resident<float> echoSlopes_, cellSlopes_, images_;
    Resident<double> model_, sharp_, light_;
    Resident<EchoSums> sums_;
    std::vector<float> cellsKm2_; ///< The images on the host.
};

} // namespace

std::unique_ptr<Renderer> makeCudaRenderer(const Device& device, const JobContext& job) {
    return std::make_unique<CudaRenderer>(device, job);
}

Pixels skyOnCuda(const Scene& scene, const Mat3& toSky, const OpticalView* light, const Device& device) {
    const JobContext job;
    return CudaRenderer(device, job).renderIncidence(scene, toSky, light);
}

} // namespace skybeam::asteroid
