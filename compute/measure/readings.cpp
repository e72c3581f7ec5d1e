#include "compute/measure/readings.h"

#include "compute/measure/flux.h"
#include "compute/measure/gaussian_fit.h"

#include <algorithm>
#include <utility>

namespace skybeam::measure {
namespace {

/// The areas of the pixels of a region. On the sky they vary, so each of 32 × 32 blocks has its own.
class PixelAreas {
public:
    PixelAreas(const Grid& grid, const std::vector<Stripe>& stripes)
        : grid_(grid),
          left_(std::ranges::min(stripes, {}, &Stripe::first).first),
          bottom_(stripes.front().y),
          across_(std::ranges::max(stripes, {}, &Stripe::end).end - left_),
          up_(stripes.back().y + 1 - bottom_),
          blockWidth_(grid.sky ? across_ / blocks + 1 : across_),
          blockHeight_(grid.sky ? up_ / blocks + 1 : up_) {}

    /// NaN if the grid has no metric there.
    double at(int x, int y) {
        const int column = (x - left_) / blockWidth_;
        const int row = (y - bottom_) / blockHeight_;
        double& area = areas_.at(column, row);
        if (area != 0) return area;
        const auto middle = [](int index, int size, int whole) {
            return (index * size + std::min((index + 1) * size, whole) - 1) / 2.0;
        };
        auto metric =
            metricAt(grid_, {left_ + middle(column, blockWidth_, across_), bottom_ + middle(row, blockHeight_, up_)});
        if (!metric) metric = metricAt(grid_, {1.0 * x, 1.0 * y});
        return area = metric ? std::abs(metric->perPixel.determinant()) : NAN;
    }

private:
    static constexpr int blocks = 32;
    const Grid& grid_;
    int left_, bottom_, across_, up_, blockWidth_, blockHeight_;
    Image<double> areas_{blocks, blocks};
};

double medianOf(std::vector<float>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle : (1.0 * *middle + *std::max_element(values.begin(), middle)) / 2;
}

/// The widths at half maximum of a Gaussian, and the direction of the major one from x towards y.
struct Widths {
    double major;
    double minor;
    double angleDeg;
};

Widths widthsOf(const Mat2& covariance, const Mat2& perPixel) {
    const Mat2 c = perPixel * covariance * perPixel.transposed();
    const double mean = (c.x.x + c.y.y) / 2;
    const Point stretch{(c.x.x - c.y.y) / 2, c.x.y};
    return {widthPerSigma * std::sqrt(mean + lengthOf(stretch)), widthPerSigma * std::sqrt(mean - lengthOf(stretch)),
            angleDegOf(stretch) / 2};
}

/// On the sky it counts from north through east.
Reading angleReading(const Grid& grid, std::string key, double fromXDeg, double periodDeg) {
    return {std::move(key), grid.sky ? TEXT("Position angle") : TEXT("Angle"),
            std::fmod(wrappedDeg(grid.sky ? fromXDeg - 90 : fromXDeg), periodDeg), "°"};
}

} // namespace

const Reading* Measurement::find(std::string_view key) const {
    const auto found = std::ranges::find(readings, key, &Reading::key);
    return found == readings.end() ? nullptr : &*found;
}

Message titleOf(const Region& region, std::size_t index) {
    static constexpr std::array names{TEXT("Circle %1"), TEXT("Ellipse %1"), TEXT("Box %1"), TEXT("Polygon %1"),
                                      TEXT("Cut %1"),    TEXT("Ruler %1"),   TEXT("Cut %1"), TEXT("Vector %1"),
                                      TEXT("Point %1"),  TEXT("Label %1")};
    if (!region.name.empty()) return Message::plain(region.name);
    return {region.isSector()         ? TEXT("Sector %1")
            : region.inner != Point() ? TEXT("Ring %1")
                                      : names.at(static_cast<std::size_t>(region.shape)),
            index + 1};
}

Gauge::Gauge(const Image<float>& pixels, const Grid& grid, const Regions& regions, const JobContext& job)
    : pixels_(pixels), grid_(grid), regions_(regions), job_(job), excluded_(excludedPixels(regions, grid)) {
    Image<std::uint8_t> isCounted;
    double sum = 0;
    double count = 0;
    for (const Region& region : regions) {
        const auto placed = region.isBackground && !region.isExcluded ? place(region, grid) : std::nullopt;
        if (!placed) continue;
        if (isCounted.empty()) isCounted = {grid.width, grid.height};
        for (const auto& [y, first, end] : pixelsOf(*placed)) {
            for (int x = first; x < end; ++x) {
                if (std::exchange(isCounted.at(x, y), 1) == 1 || !std::isfinite(pixels.at(x, y))) continue;
                sum += pixels.at(x, y);
                ++count;
            }
        }
    }
    if (count > 0) background_ = sum / count;
}

std::vector<Stripe> Gauge::pixelsOf(const Placed& placed) const {
    job_.throwIfStopped();
    const std::vector<Stripe> stripes = stripesOf(placed, grid_.width, grid_.height);
    return placed.region.isExcluded ? stripes : without(stripes, excluded_);
}

Measurement Gauge::measure(std::size_t index, bool fitsGaussian) const {
    const Region& region = regions_.at(index);
    const auto placed = place(region, grid_);
    Measurement result;
    if (!placed) {
        const Message why = whyNotPlaced(region, grid_);
        return {.remarks = {why.empty() ? Message(TEXT("it holds no pixel with data")) : why}};
    }
    if (region.isLine()) {
        addRuler(*placed, result);
        if (region.shape != Shape::Ruler) result.cut = cutAlong(*placed, pixels_, grid_);
        return result;
    }
    if (!region.hasArea())
        result.readings.push_back({.key = "position", .label = TEXT("Position"), .pixel = placed->points[0]});
    if (region.shape == Shape::Label) return result;
    const std::vector<Stripe> stripes = pixelsOf(*placed);
    addStatistics(region, stripes, result);
    if (!fitsGaussian || !result.find("pixels")) return result;
    try {
        addGaussian(stripes, result);
    } catch (const InputError& error) {
        result.remarks.push_back(error.message());
    }
    return result;
}

void Gauge::addStatistics(const Region& region, const std::vector<Stripe>& stripes, Measurement& result) const {
    std::vector<float> values;
    double sum = 0, squares = 0, area = 0, sumByArea = 0, blanks = 0;
    double least = INFINITY, most = -INFINITY;
    Point peak;
    std::optional<PixelAreas> areas;
    if (!stripes.empty()) areas.emplace(grid_, stripes);
    for (const auto& [y, first, end] : stripes) {
        job_.throwIfStopped();
        for (int x = first; x < end; ++x) {
            const double value = pixels_.at(x, y);
            if (!std::isfinite(value)) {
                ++blanks;
                continue;
            }
            values.push_back(pixels_.at(x, y));
            sum += value;
            squares += value * value;
            const double own = areas->at(x, y);
            area += own;
            sumByArea += own * value;
            least = std::min(least, value);
            if (value > most) std::tie(most, peak) = std::pair(value, Point{1.0 * x, 1.0 * y});
        }
    }
    if (values.empty()) {
        result.remarks.emplace_back(TEXT("it holds no pixel with data"));
        return;
    }
    const std::string& unit = grid_.valueUnit;
    const auto add = [&](const char* key, Text label, double value, const std::string& itsUnit) {
        if (std::isfinite(value)) result.readings.push_back({key, label, value, itsUnit});
    };
    if (region.shape == Shape::Spot) return add("value", TEXT("Value"), sum, unit);

    const auto count = static_cast<double>(values.size());
    const double mean = sum / count;
    const auto rule = fluxRuleOf(grid_);
    const auto fluxAbove = [&](double ground) {
        return rule->perArea > 0 ? rule->perArea * (sumByArea - ground * area)
                                 : rule->perPixel * (sum - ground * count);
    };
    const bool hasGround = background_ && !region.isBackground;
    if (rule) add("flux", TEXT("Flux"), fluxAbove(0), rule->unit);
    if (rule && hasGround) add("net_flux", TEXT("Net flux"), fluxAbove(*background_), rule->unit);
    if (rule && std::isnan(rule->perPixel))
        result.remarks.emplace_back(TEXT("a flux needs a restored image and its beam"));
    add("sum", TEXT("Sum"), sum, unit);
    if (hasGround) add("net_sum", TEXT("Net sum"), sum - *background_ * count, unit);
    if (hasGround) add("background", TEXT("Background"), *background_, unit);
    add("mean", TEXT("Mean"), mean, unit);
    add("median", TEXT("Median"), medianOf(values), unit);
    double deviations = 0;
    for (const double value : values) deviations += (value - mean) * (value - mean);
    add("sigma", TEXT("Standard deviation"), std::sqrt(deviations / (count - 1)), unit);
    add("rms", TEXT("Root mean square"), std::sqrt(squares / count), unit);
    add("minimum", TEXT("Minimum"), least, unit);
    add("maximum", TEXT("Maximum"), most, unit);
    result.readings.push_back({.key = "peak", .label = TEXT("Peak at"), .pixel = peak});
    add("pixels", TEXT("Pixels"), count, {});
    if (blanks > 0) add("blank_pixels", TEXT("Pixels without data"), blanks, {});
    if (const std::string side = distanceUnitOf(grid_); side != "px" && !side.empty())
        add("area", TEXT("Area"), area, side + "²");
    if (grid_.beam) add("beams", TEXT("Area in beams"), count / (twoPi * grid_.beam->scale()), {});
}

void Gauge::addGaussian(const std::vector<Stripe>& stripes, Measurement& result) const {
    const GaussianFit fit = fitGaussian(pixels_, stripes, grid_.beam, job_);
    const Gaussian& best = fit.best;
    const auto add = [&](const char* key, Text label, const std::string& unit,
                         const std::function<double(const Gaussian&)>& quantity) {
        if (const double value = quantity(best); std::isfinite(value))
            result.readings.push_back({key, label, value, unit, fit.errorOf(quantity)});
    };
    const auto metric = metricAt(grid_, best.centre);
    const auto rule = fluxRuleOf(grid_);
    const double perPixel = !rule ? 1 : rule->inPixel(metric ? std::abs(metric->perPixel.determinant()) : 0);
    const bool hasFlux = rule && std::isfinite(perPixel);
    add(hasFlux ? "fit_flux" : "fit_sum", hasFlux ? TEXT("Flux") : TEXT("Sum"), hasFlux ? rule->unit : grid_.valueUnit,
        [&](const Gaussian& g) { return g.height * twoPi * g.covariance.scale() * (hasFlux ? perPixel : 1); });
    add("fit_height", TEXT("Height"), grid_.valueUnit, &Gaussian::height);
    const Mat2 steps = metric.value_or(Metric()).perPixel;
    const double centreError = std::hypot(fit.errorOf([&](const Gaussian& g) { return (steps * g.centre).x; }),
                                          fit.errorOf([&](const Gaussian& g) { return (steps * g.centre).y; }));
    result.readings.push_back({"fit_centre", TEXT("Centre"), NAN, distanceUnitOf(grid_), centreError, best.centre});
    if (metric) {
        add("fit_major", TEXT("Major FWHM"), metric->unit,
            [&](const Gaussian& g) { return widthsOf(g.covariance, steps).major; });
        add("fit_minor", TEXT("Minor FWHM"), metric->unit,
            [&](const Gaussian& g) { return widthsOf(g.covariance, steps).minor; });
        const auto angleOf = [&](const Gaussian& g) { return widthsOf(g.covariance, steps).angleDeg; };
        result.readings.emplace_back(angleReading(grid_, "fit_angle", angleOf(best), 180)).error =
            std::min(fit.errorOf(angleOf, 180), 90.0);
    }
    if (!grid_.sky) {
        add("fit_fwhm_x", TEXT("FWHM along x"), grid_.x.unit,
            [&](const Gaussian& g) { return widthPerSigma * std::sqrt(g.covariance.x.x) * std::abs(grid_.x.step); });
        add("fit_fwhm_y", TEXT("FWHM along y"), grid_.y.unit,
            [&](const Gaussian& g) { return widthPerSigma * std::sqrt(g.covariance.y.y) * std::abs(grid_.y.step); });
    }
    if (metric && grid_.beam) {
        const auto own = [&](const Gaussian& g) {
            return widthsOf({g.covariance.x - grid_.beam->x, g.covariance.y - grid_.beam->y}, steps);
        };
        // A size counts only if the source is wider than the beam by twice the error.
        for (const auto& [key, label, member] :
             {std::tuple("fit_source_major", TEXT("Major, without the beam"), &Widths::major),
              {"fit_source_minor", TEXT("Minor, without the beam"), &Widths::minor}}) {
            const auto width = [&own, which = member](const Gaussian& g) { return own(g).*which; };
            const bool isAboveRounding = width(best) > 0.05 * widthsOf(*grid_.beam, steps).minor;
            if (isAboveRounding && width(best) > 4 * fit.errorOf(width)) add(key, label, metric->unit, width);
        }
    }
    add("fit_ground", TEXT("Background"), grid_.valueUnit, &Gaussian::ground);
    result.readings.push_back({"fit_residual", TEXT("Residual rms"), fit.residualRms, grid_.valueUnit});
    const Widths inPixels = widthsOf(best.covariance, {});
    result.halfMaximum = {{.shape = Shape::Ellipse, .outer = {inPixels.major / 2, inPixels.minor / 2}},
                          {best.centre},
                          Mat2::rotation(inPixels.angleDeg)};
}

void Gauge::addRuler(const Placed& line, Measurement& result) const {
    const Point from = line.points.front();
    const Point to = line.points.back();
    double length = 0;
    double lengthPx = 0;
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        length += distanceBetween(grid_, line.points[i - 1], line.points[i]);
        lengthPx += lengthOf(line.points[i] - line.points[i - 1]);
    }
    if (const auto metric = metricAt(grid_, from); metric && std::isfinite(length)) {
        Point way = metric->perPixel * (to - from);
        if (grid_.sky) {
            const LonLat first = grid_.sky->placeAt(from, grid_.sky->frame).value();
            const LonLat second = grid_.sky->placeAt(to, grid_.sky->frame).value();
            const Vec3 seen = unitVectorOf({second.lonDeg - first.lonDeg, second.latDeg});
            way = {-seen.y, seen.z * std::cos(first.latDeg * radPerDeg) - seen.x * std::sin(first.latDeg * radPerDeg)};
        }
        result.readings = {{"length", TEXT("Length"), length, metric->unit},
                           angleReading(grid_, "angle", angleDegOf(way), 360)};
    }
    if (!grid_.sky) {
        result.readings.push_back({"delta_x", TEXT("Along x"), (to.x - from.x) * grid_.x.step, grid_.x.unit});
        result.readings.push_back({"delta_y", TEXT("Along y"), (to.y - from.y) * grid_.y.step, grid_.y.unit});
    }
    result.readings.push_back({"length_px", TEXT("Length in pixels"), lengthPx});
    result.readings.push_back({.key = "start", .label = TEXT("Start at"), .pixel = from});
    result.readings.push_back({.key = "end", .label = TEXT("End at"), .pixel = to});
}

} // namespace skybeam::measure
