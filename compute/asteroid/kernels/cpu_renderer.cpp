#include "compute/asteroid/kernels/renderer.h"

#include "compute/asteroid/kernels/adjoint.h"
#include "compute/asteroid/kernels/blur.h"
#include "compute/asteroid/kernels/echo_map.h"
#include "compute/device/cpu.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

struct Scratch {
    Fragments seen;
    Fragments fromSun;
    Canvas canvas;
    Canvas overflow;
    std::vector<double> perKm;
    std::vector<double> perMu;
    std::vector<double> skyKm2;
};

/// One task's share of a gradient.
class CornerSums {
public:
    void reset(std::size_t vertexCount) { sums_.assign(vertexCount, {}); }
    [[nodiscard]] auto adder() {
        return [this](int vertex, const Vec3& ofPoint, const Vec3& ofNormal) {
            sums_[vertex].first += ofPoint;
            sums_[vertex].second += ofNormal;
        };
    }
    void addTo(SurfaceGradient& gradient) const {
        for (std::size_t v = 0; v < sums_.size(); ++v) {
            gradient.vertices[v] += sums_[v].first;
            gradient.vertexNormals[v] += sums_[v].second;
        }
    }

private:
    std::vector<std::pair<Vec3, Vec3>> sums_;
};

class CpuRenderer : public Renderer {
public:
    explicit CpuRenderer(const JobContext& job) : job_(job) {}

    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        Echoes echoes{.sums = std::vector<EchoSums>(scene.frames.size())};
        if (keepImages) echoes.imagesKm2.resize(scene.frames.size());
        inParallel(scene, std::ssize(scene.frames), gradient, [&](int f, Scratch& scratch, CornerSums& corners) {
            const FrameLayout& frame = scene.frames[f];
            scratch.canvas.erase();
            scratch.canvas.cover(frame.window());
            if (frame.isOptical)
                drawImage(frame, scene, scratch);
            else
                echoes.sums[f] = drawEchoes(frame, scene, scratch);
            compareWithData(frame, *scene.measurements, scratch.canvas, echoes.sums[f]);
            if (keepImages) echoes.imagesKm2[f] = scratch.canvas.image();
            if (!gradient) return;
            turnIntoSlopes(frame, *scene.measurements, frame.calfact(echoes.sums[f]), scratch.canvas);
            if (frame.isOptical)
                addImageGradient(frame, scene, scratch, corners);
            else
                addFrameGradient(frame, scene, scratch, corners);
        });
        return echoes;
    }

    std::vector<double> renderLightKm2(const Scene& scene) override {
        std::vector<double> sums(scene.opticalViews.size());
        inParallel(scene, std::ssize(sums), nullptr, [&](int v, Scratch& scratch, CornerSums&) {
            const OpticalView& view = scene.opticalViews[v];
            double sum = 0;
            forEachLitPoint(view, scratch, [&](int, int, const SkyPoint& point) {
                sum += body_.lightKm2(view, point.facet, point.mu0, point.mu);
            });
            sums[v] = sum;
        });
        return sums;
    }

    void addLightGradient(const Scene& scene, const std::vector<double>& weights, SurfaceGradient& gradient) override {
        inParallel(scene, std::ssize(weights), &gradient, [&](int v, Scratch& scratch, CornerSums& corners) {
            const OpticalView& view = scene.opticalViews[v];
            forEachLitPoint(view, scratch, [&](int i, int j, const SkyPoint& point) {
                asteroid::addLightGradient(body_, view, i, j, point, weights[v], corners.adder());
            });
        });
    }

private:
    /// Items are grouped into tasks that do not depend on the number of threads, and so neither does a gradient.
    template <class Work>
    void inParallel(const Scene& scene, std::int64_t count, SurfaceGradient* gradient, Work work) {
        constexpr int mostTasks = 48;
        if (count == 0) return;
        body_ = bodyOf(scene);
        facets_.assign(body_);
        const std::int64_t grain = (count + mostTasks - 1) / mostTasks;
        corners_.resize((count + grain - 1) / grain);
        parallelFor(count, grain, [&](std::int64_t first, std::int64_t end) {
            CornerSums& corners = corners_[first / grain];
            corners.reset(gradient ? gradient->vertices.size() : 0);
            for (std::int64_t item = first; item < end; ++item) work(item, scratch_.local(), corners);
        });
        if (gradient)
            for (const CornerSums& corners : corners_) corners.addTo(*gradient);
    }

    void rasterise(Fragments& fragments, const Mat3& toSky, const Vec3* sun = nullptr) const {
        job_.throwIfStopped();
        fragments.render(facets_, body_.sky, toSky, sun);
    }

    EchoSums drawEchoes(const FrameLayout& frame, const Scene& scene, Scratch& scratch) const {
        EchoSums sums;
        for (int v = 0; v < frame.viewCount; ++v) {
            const RadarView& view = scene.radarViews[frame.firstView + v];
            rasterise(scratch.seen, view.toSky);
            scratch.overflow.cover(view.overflow);
            depositEcho({body_, frame, view, scratch.seen}, scratch.canvas, scratch.overflow);
            addOverflow(frame, view, scratch.overflow, sums);
            scratch.overflow.erase();
        }
        compress(frame, scratch.canvas);
        return sums;
    }

    void drawImage(const FrameLayout& frame, const Scene& scene, Scratch& scratch) const {
        const SkyGrid& sky = body_.sky;
        const auto skyKm2 = [&](int i, int j) { return sky.holds(i, j) ? scratch.skyKm2[sky.index(i, j)] : 0.0; };
        scratch.canvas.markDrawn(0, frame.rows - 1, 0, frame.columns - 1);
        for (const CameraView& camera : Span(&scene.cameraViews[frame.firstView], frame.viewCount)) {
            scratch.skyKm2.assign(sky.pixelCount(), 0);
            forEachLitPoint(camera.light, scratch, [&](int i, int j, const SkyPoint& point) {
                scratch.skyKm2[sky.index(i, j)] = body_.lightKm2(camera.light, point.facet, point.mu0, point.mu);
            });
            const Window& lit = frame.lit;
            for (int row = lit.firstRow; row < lit.firstRow + lit.rows; ++row)
                for (int column = lit.firstColumn; column < lit.firstColumn + lit.columns; ++column)
                    *scratch.canvas.at(row, column) += camera.cellKm2(skyKm2, column, row) / frame.viewCount;
        }
        if (frame.spreadReach > 0) blur(frame, scene, scratch.canvas);
    }

    void addImageGradient(const FrameLayout& frame, const Scene& scene, Scratch& scratch, CornerSums& corners) const {
        if (frame.spreadReach > 0) blurSlopesBack(frame, scene, scratch.canvas);
        const auto slopeAt = [&](int column, int row) { return *scratch.canvas.at(row, column); };
        for (const CameraView& camera : Span(&scene.cameraViews[frame.firstView], frame.viewCount))
            forEachLitPoint(camera.light, scratch, [&](int i, int j, const SkyPoint& point) {
                addCameraGradient(body_, frame, camera, i, j, point, slopeAt, corners.adder());
            });
    }

    void addFrameGradient(const FrameLayout& frame, const Scene& scene, Scratch& scratch, CornerSums& corners) const {
        const Fragments& seen = scratch.seen;
        // The last view is still rasterised.
        for (int v = frame.viewCount - 1; v >= 0; --v) {
            const RadarView& view = scene.radarViews[frame.firstView + v];
            if (v != frame.viewCount - 1) rasterise(scratch.seen, view.toSky);
            gatherSlopes({body_, frame, view, seen}, scratch.canvas, scratch.perKm, scratch.perMu);
            for (int k = 0; k < seen.count; ++k) {
                if (!(seen.mu[k] > 0)) continue;
                const auto [i, j] = placeOf(body_.sky, seen.pixel(k));
                addEchoGradient(body_, view.toSky, seen.facet(k), i, j, scratch.perKm[k], scratch.perMu[k],
                                corners.adder());
            }
        }
    }

    template <class Visit>
    void forEachLitPoint(const OpticalView& view, Scratch& scratch, Visit visit) const {
        rasterise(scratch.seen, view.toSky, &view.toSun.z);
        rasterise(scratch.fromSun, view.toSun);
        asteroid::forEachLitPoint(body_.sky, view, scratch.seen, scratch.fromSun, [](int, int) { return true; }, visit);
    }

    const JobContext& job_;
    Body body_;
    FacetColumns facets_;
    PerThread<Scratch> scratch_;
    std::vector<CornerSums> corners_;
};

} // namespace

std::unique_ptr<Renderer> makeCpuRenderer(const JobContext& job) {
    return std::make_unique<CpuRenderer>(job);
}

} // namespace skybeam::asteroid
