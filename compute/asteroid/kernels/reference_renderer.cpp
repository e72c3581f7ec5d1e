#include "compute/asteroid/kernels/renderer.h"

#include <algorithm>
#include <numeric>

namespace skybeam::asteroid {
namespace {

double sincSquared(double x) {
    return x == 0 ? 1 : std::pow(std::sin(pi * x) / (pi * x), 2);
}

/// Normalised weights along one axis of a frame.
struct Spread {
    double first = 0;
    std::vector<double> weights;

    template <class Weight>
    void fill(double firstCell, double lastCell, Weight weight) {
        first = firstCell;
        weights.clear();
        for (int k = 0; k <= lastCell - first && k < maxFootprintColumns; ++k) weights.push_back(weight(first + k));
        const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (double& each : weights) each /= sum;
    }
    [[nodiscard]] bool fitsIn(int firstCell, int count) const {
        return first >= firstCell && first + static_cast<double>(weights.size()) <= firstCell + count;
    }
};

double delayWeight(const FrameLayout& frame, double rowsOff) {
    const int terms = frame.delayTerms;
    double sum = 0;
    for (int m = 0; m < terms; ++m)
        sum += std::max(0.0, 1 - std::abs(rowsOff * frame.baudsPerRow + (0.5 * (terms - 1) - m) / terms));
    return sum * sum;
}

double dopplerWeight(const RadarView& view, int samples, double columnsOff) {
    const auto offset = [&](int k) { return (k - 0.5 * (samples - 1)) / samples; };
    double sum = 0;
    for (int a = 0; a < samples; ++a)
        for (int b = 0; b < samples; ++b)
            sum += sincSquared(columnsOff + offset(a) * view.columnsPerI + offset(b) * view.columnsPerJ);
    return sum;
}

/// Adds the echo if all of it falls in the window.
bool addWithin(const Window& window, Image<double>& image, const Spread& delay, const Spread& doppler, double km2) {
    if (!delay.fitsIn(window.firstRow, window.rows) || !doppler.fitsIn(window.firstColumn, window.columns))
        return false;
    const int top = static_cast<int>(delay.first) - window.firstRow;
    const int left = static_cast<int>(doppler.first) - window.firstColumn;
    for (int r = 0; r < std::ssize(delay.weights); ++r)
        for (int c = 0; c < std::ssize(doppler.weights); ++c)
            image.at(left + c, top + r) += km2 * delay.weights[r] * doppler.weights[c];
    return true;
}

void addView(const Body& body, const FrameLayout& frame, const RadarView& view, Image<double>& model, EchoSums& sums) {
    const Image<SkyPoint> sky = renderSky(body, view.toSky, {});
    const int n = body.sky.halfSize;
    const double reach = view.reachColumns + 0.5 * body.sky.sincWidth;
    Image<double> overflow(view.overflow.columns, view.overflow.rows);
    Spread delay;
    Spread doppler;
    for (int j = -n; j <= n; ++j) {
        for (int i = -n; i <= n; ++i) {
            const SkyPoint& point = sky.at(i + n, j + n);
            if (!(point.mu > 0)) continue;
            const double row = view.rowAtCentre + view.rowsPerKm * point.zKm;
            const double column = view.columnAtCentre + view.columnsPerI * i + view.columnsPerJ * j;
            delay.fill(std::floor(row - frame.reachRows) + 1, std::ceil(row + frame.reachRows) - 1,
                       [&](double r) { return delayWeight(frame, row - r); });
            doppler.fill(std::floor(column + 1 - reach), std::floor(column + reach),
                         [&](double c) { return dopplerWeight(view, body.sky.sincSamples, column - c); });
            const double km2 = body.echoKm2(frame.law, point.facet, point.mu) *
                               sincSquared((column - frame.dcColumn) * frame.filterTurnsPerColumn);
            if (!addWithin(frame.window(), model, delay, doppler, km2 / frame.viewCount))
                addWithin(view.overflow, overflow, delay, doppler, km2);
        }
    }
    for (int r = 0; r < overflow.height(); ++r) {
        for (int c = 0; c < overflow.width(); ++c) {
            const double km2 = overflow.at(c, r);
            if (km2 == 0 || !view.counted.holds(view.overflow.firstRow + r, view.overflow.firstColumn + c)) continue;
            sums.overflowCells += 1.0 / frame.viewCount;
            sums.overflowSquares += km2 * km2 / frame.variance(km2) / frame.viewCount;
        }
    }
}

void addView(const Body& body, const FrameLayout& frame, const CameraView& camera, Image<double>& model) {
    const Image<SkyPoint> sky = renderSunlitSky(body, camera.light);
    const auto skyKm2 = [&](int i, int j) {
        const SkyPoint point = body.sky.holds(i, j) ? sky.data()[body.sky.index(i, j)] : SkyPoint{};
        return point.mu > 0 ? body.lightKm2(camera.light, point.facet, point.mu0, point.mu) : 0;
    };
    for (int row = 0; row < frame.rows; ++row)
        for (int column = 0; column < frame.columns; ++column)
            model.at(column, row) += camera.cellKm2(skyKm2, column, row) / frame.viewCount;
}

Image<double> blurredPlainly(const Scene& scene, const FrameLayout& frame, const Image<double>& sharp) {
    Image<double> blurred(frame.columns, frame.rows);
    for (int row = 0; row < frame.rows; ++row)
        for (int column = 0; column < frame.columns; ++column)
            for (int y = 0; y < frame.rows && sharp.at(column, row) != 0; ++y)
                for (int x = 0; x < frame.columns; ++x)
                    if (std::max(std::abs(x - column), std::abs(y - row)) <= frame.spreadReach)
                        blurred.at(x, y) +=
                            sharp.at(column, row) * scene.spreads[frame.spreadIndex(x - column, y - row)];
    return blurred;
}

class ReferenceRenderer : public Renderer {
public:
    Echoes renderEchoes(const Scene& scene, bool keepImages, SurfaceGradient* gradient) override {
        require(gradient == nullptr, "the reference gives no derivatives");
        Echoes echoes;
        for (const FrameLayout& frame : scene.frames) {
            EchoSums& sums = echoes.sums.emplace_back();
            Image<double> model(frame.columns, frame.rows);
            for (int v = frame.firstView; v < frame.firstView + frame.viewCount; ++v) {
                if (frame.isOptical)
                    addView(bodyOf(scene), frame, scene.cameraViews[v], model);
                else
                    addView(bodyOf(scene), frame, scene.radarViews[v], model, sums);
            }
            if (frame.spreadReach > 0) model = blurredPlainly(scene, frame, model);
            for (double& km2 : model) km2 = frame.compressed(km2);
            for (std::int64_t pixel = frame.firstPixel; const double km2 : model) {
                sums.om += scene.measurements->weightedData[pixel] * km2;
                sums.mm += scene.measurements->weights[pixel++] * km2 * km2;
            }
            if (keepImages) echoes.imagesKm2.emplace_back(model);
        }
        return echoes;
    }

    std::vector<double> renderLightKm2(const Scene& scene) override {
        const Body body = bodyOf(scene);
        std::vector<double> sums;
        for (const OpticalView& view : scene.opticalViews) {
            double& sum = sums.emplace_back();
            for (const SkyPoint& point : renderSunlitSky(body, view))
                if (point.mu > 0) sum += body.lightKm2(view, point.facet, point.mu0, point.mu);
        }
        return sums;
    }

    void addLightGradient(const Scene&, const std::vector<double>&, SurfaceGradient&) override {
        throw InternalError("the reference gives no derivatives");
    }
};

} // namespace

std::unique_ptr<Renderer> makeReferenceRenderer() {
    return std::make_unique<ReferenceRenderer>();
}

Image<SkyPoint> renderSky(const Body& body, const Mat3& toSky, const Vec3& sun) {
    const int n = body.sky.halfSize;
    Image<SkyPoint> sky(body.sky.size(), body.sky.size());
    for (int facet = 0; facet < body.facets.size; ++facet) {
        const ProjectedFacet projected = body.project(toSky, facet);
        projected.forEachPixel(n, [&](int i, int j, double s, double t) {
            SkyPoint& point = sky.at(i + n, j + n);
            if (point.facet >= 0 && projected.z(s, t) <= point.zKm) return;
            point.facet = facet;
            point.zKm = projected.z(s, t);
            // Where the smoothed normal faces away, SHAPE keeps the angles of whatever was drawn there before.
            const Vec3 normal = body.normal(facet, s, t);
            if (dot(normal, toSky.z) <= 0) return;
            point.mu = dot(normal, toSky.z);
            point.mu0 = dot(normal, sun);
        });
    }
    return sky;
}

Image<SkyPoint> renderSunlitSky(const Body& body, const OpticalView& view) {
    const int n = body.sky.halfSize;
    Image<SkyPoint> sky = renderSky(body, view.toSky, view.toSun.z);
    const Image<SkyPoint> fromSun = renderSky(body, view.toSun, {});
    const auto sunAt = [&](int i, int j) {
        return std::abs(i) > n || std::abs(j) > n ? SkyPoint{} : fromSun.at(i + n, j + n);
    };
    const Mat3 skyToSun = view.toSun * transposed(view.toSky);
    for (int j = -n; j <= n; ++j)
        for (int i = -n; i <= n; ++i)
            if (SkyPoint& point = sky.at(i + n, j + n); !isLit(body.sky, skyToSun, i, j, point, sunAt)) point.mu = 0;
    return sky;
}

} // namespace skybeam::asteroid
