#include "viewers/plot/plot_comparison.h"

#include "compute/core/units.h"
#include "widgets/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam {

std::optional<std::vector<PlotCurve>> curvesInUnitsOf(const PlotContent& pinned, const std::array<PlotAxis, 2>& axes) {
    std::array<double, 2> factors{};
    for (std::size_t i = 0; i < 2; ++i) {
        const auto factor = inUnit({1, pinned.axes[i].unit.toStdString()}, axes[i].unit.toStdString());
        if (!factor || pinned.axes[i].label != axes[i].label) return std::nullopt;
        factors[i] = *factor;
    }
    std::vector<PlotCurve> curves = pinned.curves;
    if (factors == std::array{1.0, 1.0}) return curves;
    for (PlotCurve& curve : curves) {
        Series series = *curve.series;
        for (double& x : series.x) x *= factors[0];
        for (double& y : series.y) y *= factors[1];
        curve.series = std::make_shared<const Series>(std::move(series));
    }
    return curves;
}

namespace {

/// Where both are known. `pinned` must be a line whose x only rises or only falls.
Series interpolatedDifference(const Series& present, const Series& pinned) {
    Series result{present.name, {}, {}, present.look, present.colour};
    const std::vector<double>& known = pinned.x;
    const bool rises = known.size() > 1 && known.front() < known.back();
    const auto before = [rises](double a, double b) { return rises ? a < b : a > b; };
    if (pinned.look > Series::Look::Steps || known.size() < 2 || !std::ranges::is_sorted(known, before)) return result;
    std::size_t next = 1;
    for (std::size_t i = 0; i < present.x.size(); ++i) {
        const double x = present.x[i];
        if (std::isnan(x) || before(x, known.front()) || before(known.back(), x)) continue;
        if (before(x, known[next - 1]) || before(known[next], x))
            next = std::lower_bound(known.begin() + 1, known.end() - 1, x, before) - known.begin();
        const double span = known[next] - known[next - 1];
        result.x.push_back(x);
        result.y.push_back(present.y[i] -
                           std::lerp(pinned.y[next - 1], pinned.y[next], span == 0 ? 0 : (x - known[next - 1]) / span));
    }
    return result;
}

bool haveSameX(const Series& a, const Series& b) {
    return std::ranges::equal(a.x, b.x, [](double p, double q) { return !(std::abs(p - q) > 1e-14 * std::abs(p)); });
}

std::optional<PlotComparison> subtract(const PlotContent& present, std::vector<PlotCurve> pinned) {
    const PlotAxis& y = present.axes[1];
    PlotContent content{{present.axes[0], PlotAxis{toQString(TEXT("%1, difference")).arg(y.label), y.unit}}};
    bool interpolates = false;
    for (const PlotCurve& curve : present.curves) {
        const auto partner = std::ranges::find(pinned, curve.name, &PlotCurve::name);
        if (partner == pinned.end()) continue;
        const auto earlier = partner->series;
        pinned.erase(partner);
        const bool isSame = haveSameX(*curve.series, *earlier);
        Series series = isSame ? *curve.series : interpolatedDifference(*curve.series, *earlier);
        if (isSame) std::ranges::transform(series.y, earlier->y, series.y.begin(), std::minus());
        if (series.x.empty()) continue;
        interpolates = interpolates || !isSame;
        content.curves.push_back({std::make_shared<const Series>(std::move(series)), curve.name});
    }
    if (content.curves.empty()) return std::nullopt;
    const Text whole =
        interpolates ? TEXT("Present minus pinned, interpolated from another grid") : TEXT("Present minus pinned");
    return PlotComparison{content, toQString(content.curves.size() == present.curves.size()
                                                 ? Message(whole)
                                                 : Message(TEXT("%1; curves without a partner are left out"), whole))};
}

} // namespace

PlotComparison comparePlots(const PlotContent& present, const PlotContent& pinned, Comparison how) {
    if (how == Comparison::None || present.curves.empty()) return {present};
    const bool isItself = present.curves.front().series == pinned.curves.front().series;
    if (isItself && how == Comparison::Together) return {present, toQString(TEXT("Pinned. Now change a parameter."))};
    const auto curves = curvesInUnitsOf(pinned, present.axes);
    if (!curves) return {present, toQString(TEXT("The pinned curves have other axes, and are not shown."))};
    if (how == Comparison::Difference)
        if (auto difference = subtract(present, *curves)) return std::move(*difference);

    PlotComparison both{{present.axes}};
    for (const PlotCurve& curve : *curves)
        both.content.curves.push_back(
            {curve.series,
             curve.name.isEmpty() ? toQString(TEXT("Pinned")) : toQString(TEXT("%1, pinned")).arg(curve.name), true});
    for (const PlotCurve& curve : present.curves)
        both.content.curves.push_back({curve.series, curve.name.isEmpty() ? toQString(TEXT("Present")) : curve.name});
    if (how == Comparison::Difference)
        both.note = toQString(TEXT("Cannot subtract: the two have no points in common."));
    return both;
}

} // namespace skybeam
