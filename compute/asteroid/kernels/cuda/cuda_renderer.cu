#include "compute/asteroid/kernels/renderer.h"

#include "compute/asteroid/kernels/cuda/kernels.cuh"
#include "compute/asteroid/kernels/cuda/parcel.h"

#include <algorithm>

#include <utility>

namespace skybeam::asteroid {
namespace {

constexpr int blockThreads = 128;
constexpr int laneCount = 4;
constexpr std::int64_t pixelsPerBatch = 1 << 22;

/// A stream with the buffers for one batch of views. Batches on different lanes overlap in time.
struct Lane {
    CudaStream stream;
    SkyBuffers sky;
    const Shot* drawnFrom = nullptr; ///< The first shot of the batch that the sky buffers hold.
    Resident<DepthKey> nearest, earlier;
    Resident<FacetPlanes> planes;
    Resident<double> scratch;
};

/// Some views, rasterised on a lane.
struct Batch {
    Lane& lane;
    dim3 grid; ///< Over sky pixels and views.
    std::int64_t first;

    template <class T>
    [[nodiscard]] DeviceSpan<T> shareOf(DeviceSpan<T> all) const {
        return all.subspan(first, grid.y);
    }
    template <class Kernel, class... Arguments>
    void overPixels(const char* name, Kernel kernel, const Arguments&... arguments) const {
        launch(lane.stream, name, kernel, grid, blockThreads, lane.sky, arguments...);
    }
};

using Scenes = std::span<const Scene* const>;

/// The frames and the views of some scenes, numbered as those of one.
struct FrameLists {
    std::vector<FrameLayout> frames;
    std::vector<RadarView> radarViews;
    std::vector<CameraView> cameras;
    std::vector<Shot> radarShots;
    std::vector<Shot> cameraShots; ///< From the observer and from the Sun in turn.
    std::int64_t overflowCells = 0;

    explicit FrameLists(Scenes scenes) {
        for (int body = 0; const Scene* scene : scenes) {
            const int firstFrame = static_cast<int>(frames.size());
            for (const FrameLayout& frame : scene->frames)
                frames.emplace_back(frame).firstSpread += body * std::ssize(scene->spreads);
            for (const RadarView& view : scene->radarViews) {
                radarViews.emplace_back(view).frame += firstFrame;
                radarShots.emplace_back(view.toSky, body);
                overflowCells = std::max(overflowCells, view.overflow.cellCount());
            }
            for (const CameraView& camera : scene->cameraViews) {
                cameras.emplace_back(camera).frame += firstFrame;
                cameraShots.insert(cameraShots.end(), {{camera.light.toSky, body}, {camera.light.toSun, body}});
            }
            ++body;
        }
    }
};

/// The same on the GPU.
struct FramePass {
    FrameBuffers buffers;
    DeviceSpan<const CameraView> cameras;
    DeviceSpan<const Shot> radarShots, cameraShots;
};

struct LightPass {
    DeviceSpan<const OpticalView> views;
    DeviceSpan<const Shot> shots;
    DeviceSpan<const double> weights;
};

class CudaRenderer : public Renderer {
public:
    CudaRenderer(const Device& device, const JobContext& job) : stream_(device), job_(job) {
        for (int lane = 0; lane < laneCount; ++lane) lanes_.push_back({CudaStream(device)});
    }
    /// A failed call may have left lanes at work on the main stream's buffers, which are about to be freed.
    ~CudaRenderer() override {
        if (!lanesAreJoined_)
            for (const Lane& lane : lanes_) cudaStreamSynchronize(lane.stream.handle());
    }

    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        return std::move(renderFrames(std::array{&scene}, keepImages, gradient).front());
    }

    std::vector<double> renderLightKm2(const Scene& scene) override { return renderLight(std::array{&scene}); }

    void addLightGradient(const Scene& scene, const std::vector<double>& weights, SurfaceGradient& gradient) override {
        if (scene.opticalViews.empty()) return;
        const LightPass pass = uploadLight(std::array{&scene}, weights);
        const GradientAdder add{lightSlopes_.zeroed(stream_, 2 * std::ssize(gradient.vertices))};
        forEachBatch(pass.shots, 2, 0, [&](const Batch& batch) {
            batch.overPixels("light gradient", lightGradientKernel, batch.shareOf(pass.views),
                             batch.shareOf(pass.weights), add);
        });
        collect(add.sums, {}, gradient, {});
    }

    [[nodiscard]] int batchSize(const Scene& scene) const override {
        constexpr std::int64_t mostScenes = 64;
        const std::int64_t cells = std::ssize(scene.measurements->weights) + 16 * std::ssize(scene.surface.mesh.facets);
        return static_cast<int>(std::clamp<std::int64_t>(pixelsPerBatch / cells, 1, mostScenes));
    }

    std::vector<Rendering> renderAll(Scenes scenes, bool keepImages) override {
        std::vector<Echoes> echoes = renderFrames(scenes, keepImages, nullptr);
        const std::vector<double> lightKm2 = renderLight(scenes);
        const std::ptrdiff_t views = std::ssize(scenes.front()->opticalViews);
        std::vector<Rendering> all;
        all.reserve(scenes.size());
        for (std::ptrdiff_t k = 0; k < std::ssize(scenes); ++k)
            all.push_back({std::move(echoes[k]), {lightKm2.begin() + k * views, lightKm2.begin() + (k + 1) * views}});
        return all;
    }

    [[nodiscard]] Device viewsDevice() const override {
        return stream_.device().feedsViews ? stream_.device() : Device();
    }

    std::vector<FramePictures> picturesOnDevice(const Scene& scene) override {
        if (scene.frames.empty()) return {};
        const std::int64_t cells = lastEchoes_.model.size;
        const DeviceBuffer<float> layers(stream_, 3 * cells);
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
        const auto shots = parcel_.add(light ? std::vector<Shot>{{light->toSky, 0}, {light->toSun, 0}}
                                             : std::vector<Shot>{{toSky, 0}});
        sendWith(std::array{&scene});
        DeviceBuffer<float> cosines(stream_, scene.sky.pixelCount());
        forEachBatch(parcel_[shots], light ? 2 : 1, 0, [&](const Batch& batch) {
            batch.overPixels("shade the sky", incidenceKernel, light ? *light : OpticalView(), light != nullptr,
                             cosines.span());
        });
        stream_.synchronise();
        return {stream_.device(), std::move(cosines), scene.sky.size(), scene.sky.size()};
    }

private:
    static unsigned reducingBlocks(std::int64_t cells) { return std::min(256U, blocksFor(cells, 16 * blockThreads)); }
    static dim3 gridOverFrames(const FrameBuffers& frames) {
        return {static_cast<unsigned>(frames.frames.size), reducingBlocks(frames.model.size / frames.frames.size)};
    }

    std::vector<Echoes> renderFrames(Scenes scenes, bool keepImages, SurfaceGradient* gradient) {
        if (scenes.front()->frames.empty()) return std::vector<Echoes>(scenes.size());
        const FramePass pass = uploadFrames(scenes);
        const FrameBuffers& frames = lastEchoes_ = pass.buffers;
        drawImages(pass);
        drawEchoes(pass);
        launch(stream_, "compare frames", compareKernel, gridOverFrames(frames), blockThreads, frames);
        std::vector<EchoSums> sums(frames.sums.size);
        std::vector<double> cells(keepImages ? frames.model.size : 0);
        const std::vector downloads{Download(frames.sums, sums.data()),
                                    Download(frames.model.subspan(0, std::ssize(cells)), cells.data())};
        if (gradient)
            addFrameGradient(pass, *gradient, downloads);
        else
            stream_.downloadAll(downloads);

        std::vector<Echoes> all(scenes.size());
        for (std::size_t body = 0, f = 0; body < scenes.size(); ++body) {
            for (const FrameLayout& frame : scenes[body]->frames) {
                all[body].sums.push_back(sums[f++]);
                if (!keepImages) continue;
                Image<float>& image = all[body].imagesKm2.emplace_back(frame.columns, frame.rows);
                std::copy_n(&cells[body * frames.weights.size + frame.firstPixel], image.size(), image.begin());
            }
        }
        return all;
    }

    void drawImages(const FramePass& pass) {
        forEachBatch(pass.cameraShots, 2, 0, [&](const Batch& batch) {
            const DeviceSpan<double> skyKm2 =
                batch.lane.scratch.zeroed(batch.lane.stream, std::int64_t{batch.grid.y} * sky_.body.sky.pixelCount());
            batch.overPixels("light the sky", brightnessKernel, batch.shareOf(pass.cameras), skyKm2);
            batch.overPixels("resample images", resampleKernel, batch.shareOf(pass.cameras),
                             DeviceSpan<const double>(skyKm2), pass.buffers);
        });
        if (pass.buffers.sharp.size > 0)
            launch(stream_, "blur images", blurKernel, gridOverFrames(pass.buffers), blockThreads, pass.buffers, false);
    }

    void drawEchoes(const FramePass& pass) {
        const std::int64_t overflowCells = pass.buffers.overflowStride;
        forEachBatch(pass.radarShots, 1, overflowCells, [&](const Batch& batch) {
            FrameBuffers share = pass.buffers;
            share.views = batch.shareOf(share.views);
            share.overflow = batch.lane.scratch.zeroed(batch.lane.stream, batch.grid.y * overflowCells);
            batch.overPixels("map echoes", echoKernel, share);
            launch(batch.lane.stream, "sum overflow", overflowKernel, dim3(reducingBlocks(overflowCells), batch.grid.y),
                   blockThreads, share);
        });
    }

    void addFrameGradient(const FramePass& pass, SurfaceGradient& gradient, const std::vector<Download>& downloads) {
        FrameBuffers frames = pass.buffers;
        frames.slopes = cellSlopes_.sized(stream_, frames.model.size);
        launch(stream_, "slopes of cells", slopeKernel, gridOverFrames(frames), blockThreads, frames);
        if (frames.sharp.size > 0)
            launch(stream_, "blur slopes back", blurKernel, gridOverFrames(frames), blockThreads, frames, true);
        const std::int64_t vertices = std::ssize(gradient.vertices);
        const DeviceSpan<float> ofEchoes = echoSlopes_.zeroed(stream_, frames.views.size > 0 ? 6 * vertices : 0);
        const GradientAdder ofImages{lightSlopes_.zeroed(stream_, pass.cameras.size > 0 ? 2 * vertices : 0)};
        forEachBatch(pass.radarShots, 1, frames.overflowStride, [&](const Batch& batch) {
            FrameBuffers share = frames;
            share.views = batch.shareOf(frames.views);
            batch.overPixels("echo gradient", echoGradientKernel, share, ofEchoes);
        });
        forEachBatch(pass.cameraShots, 2, 0, [&](const Batch& batch) {
            batch.overPixels("image gradient", cameraGradientKernel, batch.shareOf(pass.cameras), frames, ofImages);
        });
        collect(ofImages.sums, ofEchoes, gradient, downloads);
    }

    std::vector<double> renderLight(Scenes scenes) {
        if (scenes.front()->opticalViews.empty()) return {};
        const LightPass pass = uploadLight(scenes, {});
        const DeviceSpan<double> sums = light_.zeroed(stream_, pass.views.size);
        forEachBatch(pass.shots, 2, 0, [&](const Batch& batch) {
            batch.overPixels("sum light", lightKernel, batch.shareOf(pass.views), batch.shareOf(sums));
        });
        return stream_.download(sums);
    }

    /// Adds the scenes' bodies to the parcel, and sends it.
    void sendWith(Scenes scenes) {
        const Scene& first = *scenes.front();
        require(first.surface.mesh.facets.size() <= facetMask, "a facet's number fits in a depth key");
        const auto vertices =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.mesh.vertices; });
        const auto vertexNormals =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.vertexNormals; });
        const auto facetNormals =
            parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->surface.facetNormals; });
        const auto lawValues = parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->lawValues; });
        const auto laws = parcel_.add(first.laws);
        parcel_.send(stream_);
        if (facets_.size() == 0) facets_ = stream_.upload(first.surface.mesh.facets);
        const auto ofFirst = [&](const auto& slot) {
            return parcel_[slot].subspan(0, slot.count / std::ssize(scenes));
        };
        sky_.body = {first.sky,     ofFirst(vertices), facets_.span(), ofFirst(vertexNormals), ofFirst(facetNormals),
                     parcel_[laws], ofFirst(lawValues)};
        double radiusKm = 0;
        for (const Scene* scene : scenes) radiusKm = std::fmax(radiusKm, scene->surface.radiusKm);
        sky_.levelsPerKm = SkyBuffers::levelsPerRadius / radiusKm;
        for (Lane& lane : lanes_) lane.drawnFrom = nullptr;
    }

    LightPass uploadLight(Scenes scenes, const std::vector<double>& weights) {
        std::vector<Shot> shots;
        for (int body = 0; body < std::ssize(scenes); ++body)
            for (const OpticalView& view : scenes[body]->opticalViews)
                shots.insert(shots.end(), {{view.toSky, body}, {view.toSun, body}});
        const auto viewSlot = parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->opticalViews; });
        const auto shotSlot = parcel_.add(shots);
        const auto weightSlot = parcel_.add(weights);
        sendWith(scenes);
        return {parcel_[viewSlot], parcel_[shotSlot], parcel_[weightSlot]};
    }

    FramePass uploadFrames(Scenes scenes) {
        if (weights_.size() == 0) {
            weights_ = stream_.upload(scenes.front()->measurements->weights);
            weightedData_ = stream_.upload(scenes.front()->measurements->weightedData);
        }
        const FrameLists lists(scenes);
        const auto frames = parcel_.add(lists.frames);
        const auto views = parcel_.add(lists.radarViews);
        const auto cameras = parcel_.add(lists.cameras);
        const auto radarShots = parcel_.add(lists.radarShots);
        const auto cameraShots = parcel_.add(lists.cameraShots);
        const auto spreads = parcel_.add(scenes, [](const Scene* scene) -> auto& { return scene->spreads; });
        sendWith(scenes);
        const std::int64_t cells = std::ssize(scenes) * weights_.size();
        return {{.frames = parcel_[frames],
                 .framesPerBody = static_cast<int>(scenes.front()->frames.size()),
                 .views = parcel_[views],
                 .spreads = parcel_[spreads],
                 .weights = weights_.span(),
                 .weightedData = weightedData_.span(),
                 .model = model_.zeroed(stream_, cells),
                 .sharp = sharp_.zeroed(stream_, spreads.count > 0 ? cells : 0),
                 .overflowStride = lists.overflowCells,
                 .sums = sums_.zeroed(stream_, frames.count)},
                parcel_[cameras],
                parcel_[radarShots],
                parcel_[cameraShots]};
    }

    /// Deals the views of these shots out to the lanes, rasterises them and queues `work(batch)`. The lanes start after
    /// all that the main stream holds, and it goes on after them, even after a stop.
    template <class Work>
    void forEachBatch(DeviceSpan<const Shot> shots, int picturesPerView, std::int64_t overflowCells, Work work) {
        const std::int64_t viewCount = shots.size / picturesPerView;
        if (viewCount == 0) return;
        const int pixels = sky_.body.sky.pixelCount();
        // One launch over many views fills the GPU better than several over few, so only memory divides them.
        const std::int64_t size =
            std::clamp<std::int64_t>(pixelsPerBatch / (pixels + overflowCells + 4 * sky_.body.facets.size), 1, 16384);
        lanesAreJoined_ = false;
        // Sunlit views start on another lane than echoes, so that a gradient finds the skies of both still drawn.
        const auto laneOf = [&](std::int64_t batch) -> Lane& {
            return lanes_[(batch + picturesPerView - 1) % laneCount];
        };
        std::int64_t batches = 0;
        for (std::int64_t first = 0; first < viewCount && !job_.stopRequested(); first += size, ++batches) {
            Lane& lane = laneOf(batches);
            if (batches < laneCount)
                lane.stream.waitFor(stream_);
            else
                lane.stream.synchronise(); // Or a stop would wait for a long queue.
            const std::int64_t count = std::min(size, viewCount - first);
            const auto own = shots.subspan(first * picturesPerView, count * picturesPerView);
            if (std::exchange(lane.drawnFrom, own.data) != own.data) rasterise(lane, own, picturesPerView == 1);
            work(Batch{lane, dim3(blocksFor(pixels, blockThreads), count), first});
        }
        for (int lane = 0; lane < laneCount && lane < batches; ++lane) stream_.waitFor(laneOf(lane).stream);
        lanesAreJoined_ = true;
        job_.throwIfStopped();
    }

    void rasterise(Lane& lane, DeviceSpan<const Shot> shots, bool keepsPlanes) const {
        SkyBuffers& sky = lane.sky = sky_;
        sky.shots = shots;
        sky.planes = lane.planes.sized(lane.stream, keepsPlanes ? shots.size * sky.body.facets.size : 0);
        sky.nearest = lane.nearest.zeroed(lane.stream, shots.size * sky.body.sky.pixelCount());
        sky.earlier = lane.earlier.zeroed(lane.stream, sky.nearest.size);
        const dim3 grid(blocksFor(sky.body.facets.size, blockThreads), shots.size);
        launch(lane.stream, "rasterise", rasteriseKernel, grid, blockThreads, sky, false);
        if (sky.body.sky.smoothNormals)
            launch(lane.stream, "rasterise beneath", rasteriseKernel, grid, blockThreads, sky, true);
    }

    void collect(DeviceSpan<Vec3> ofLight, DeviceSpan<float> ofEchoes, SurfaceGradient& gradient,
                 std::vector<Download> others) const {
        std::vector<Vec3> light(ofLight.size);
        std::vector<float> echoes(ofEchoes.size);
        others.insert(others.end(), {{ofLight, light.data()}, {ofEchoes, echoes.data()}});
        stream_.downloadAll(others);
        const auto slopeOf = [&](std::size_t k) -> Vec3& {
            return (k % 2 == 0 ? gradient.vertices : gradient.vertexNormals)[k / 2];
        };
        for (std::size_t k = 0; k < light.size(); ++k) slopeOf(k) += light[k];
        for (std::size_t k = 0; 3 * k < echoes.size(); ++k)
            slopeOf(k) += {echoes[3 * k], echoes[3 * k + 1], echoes[3 * k + 2]};
    }

    CudaStream stream_;
    const JobContext& job_;
    std::vector<Lane> lanes_;
    bool lanesAreJoined_ = true;
    SkyBuffers sky_; ///< With the bodies alone.
    FrameBuffers lastEchoes_;
    DeviceBuffer<double> weights_, weightedData_;
    DeviceBuffer<Facet> facets_;
    Parcel parcel_;
    Resident<Vec3> lightSlopes_;
    Resident<float> echoSlopes_, cellSlopes_;
    Resident<double> model_, sharp_, light_;
    Resident<EchoSums> sums_;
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
