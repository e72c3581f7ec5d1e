#include "app/gui/lessons/measures.h"

#include "app/gui/workspace_page.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

/// A pixel, or a point of a plot, whose value is its y.
struct Sample {
    double x, y, value;
};
using Samples = std::vector<Sample>;

Samples samplesOf(const View& view) {
    Samples samples;
    if (const auto* image = qobject_cast<const ImageView*>(&view); image && image->picture()) {
        const Picture& picture = *image->picture();
        for (int y = 0; y < picture.pixels.height(); ++y)
            for (int x = 0; x < picture.pixels.width(); ++x)
                samples.push_back({picture.x.coordinate(x), picture.y.coordinate(y), picture.pixels.at(x, y)});
    } else if (const auto* plot = qobject_cast<const PlotView*>(&view); plot && !plot->series().empty()) {
        const Series& series = plot->series().front();
        for (std::size_t i = 0; i < series.x.size(); ++i) samples.push_back({series.x[i], series.y[i], series.y[i]});
    }
    std::erase_if(samples, [](const Sample& each) { return !std::isfinite(each.value); });
    return samples;
}

double highest(const Samples& samples) {
    return std::ranges::max(samples, {}, &Sample::value).value;
}

/// The mean of `quantity`, with the values as weights if `weighted`.
template <class Quantity>
double average(const Samples& samples, Quantity quantity, bool weighted) {
    double sum = 0;
    double weights = 0;
    for (const Sample& each : samples) {
        sum += (weighted ? each.value : 1) * std::invoke(quantity, each);
        weights += weighted ? each.value : 1;
    }
    return sum / weights;
}

double covariance(const Samples& samples, double Sample::* a, double Sample::* b, bool weighted) {
    const double meanA = average(samples, a, weighted);
    const double meanB = average(samples, b, weighted);
    return average(samples, [&](const Sample& each) { return (each.*a - meanA) * (each.*b - meanB); }, weighted);
}

/// The full width at half maximum of the line through the highest pixel, interpolated between pixels.
double fwhm(Samples line, double Sample::* along, double Sample::* across) {
    const Sample peak = std::ranges::max(line, {}, &Sample::value);
    std::erase_if(line, [&](const Sample& each) { return each.*across != peak.*across; });
    const auto top = std::ranges::find(line, peak.*along, along) - line.begin();
    const auto edge = [&](int step) -> double {
        for (auto i = top + step; i >= 0 && i < std::ssize(line); i += step)
            if (const Sample& inner = line[i - step]; line[i].value < peak.value / 2)
                return std::lerp(inner.*along, line[i].*along,
                                 (inner.value - peak.value / 2) / (inner.value - line[i].value));
        return NAN;
    };
    return std::abs(edge(1) - edge(-1));
}

double median(Samples samples) {
    const auto middle = samples.begin() + std::ssize(samples) / 2;
    std::ranges::nth_element(samples, middle, {}, &Sample::value);
    return middle->value;
}

/// Takes the samples of the chosen part, and the highest value of the whole view.
using Measure = double (*)(const Samples& part, double peak);

const std::map<std::string, Measure>& measures() {
    constexpr auto x = &Sample::x;
    constexpr auto y = &Sample::y;
    constexpr auto value = &Sample::value;
    static const std::map<std::string, Measure> all{
        {"highest", [](const Samples& s, double) { return highest(s); }},
        {"lowest", [](const Samples& s, double) { return std::ranges::min(s, {}, &Sample::value).value; }},
        {"mean", [](const Samples& s, double) { return average(s, value, false); }},
        {"median", [](const Samples& s, double) { return median(s); }},
        {"deviation", [](const Samples& s, double) { return std::sqrt(covariance(s, value, value, false)); }},
        {"share_of_peak", [](const Samples& s, double peak) { return average(s, value, false) / peak; }},
        {"mean_x", [](const Samples& s, double) { return average(s, x, true); }},
        {"mean_y", [](const Samples& s, double) { return average(s, y, true); }},
        {"rms_x", [](const Samples& s, double) { return std::sqrt(covariance(s, x, x, true)); }},
        {"rms_y", [](const Samples& s, double) { return std::sqrt(covariance(s, y, y, true)); }},
        {"fwhm_x", [](const Samples& s, double) { return fwhm(s, x, y); }},
        {"fwhm_y", [](const Samples& s, double) { return fwhm(s, y, x); }},
        {"slant", [](const Samples& s, double) { return covariance(s, x, y, true) / covariance(s, y, y, true); }}};
    return all;
}

double keyFigure(const Expectation& expectation, const WorkspacePage& page) {
    if (expectation.x || expectation.y)
        throw InputError(expectation.figure.where,
                         TEXT("x and y choose a part of a view; remove them from a key figure"));
    std::vector<std::string> known;
    for (const Figure& figure : page.figures()) {
        for (const auto& [name, number] : figure.numbers) {
            if (name == expectation.figure.name) return number;
            known.push_back(name);
        }
    }
    refuseUnknown(expectation.figure, known, TEXT("there is no key figure '%1'"));
}

} // namespace

double measureFigure(const Expectation& expectation, const WorkspacePage& page) {
    const auto& [name, where] = expectation.figure;
    const std::size_t dot = name.find('.');
    if (dot == std::string::npos) return keyFigure(expectation, page);

    std::vector<std::string> known;
    for (const auto& [each, function] : measures()) known.push_back(each);
    requireKnown({name.substr(dot + 1), where}, known, TEXT("there is no measure '%1'"));
    Samples samples = samplesOf(viewNamed({name.substr(0, dot), where}, page));
    const double peak = samples.empty() ? NAN : highest(samples);
    std::erase_if(samples, [&](const Sample& each) {
        return (expectation.x && !expectation.x->holds(each.x)) || (expectation.y && !expectation.y->holds(each.y));
    });
    return samples.empty() ? NAN : measures().at(name.substr(dot + 1))(samples, peak);
}

std::vector<Message> faultsOf(const Expectation& expected, double before, double after) {
    std::vector<Message> faults;
    const std::string& name = expected.figure.name;
    const auto test = [&](const std::optional<Expectation::Range>& range, double number, Text fault) {
        if (range && !range->holds(number)) faults.emplace_back(fault, name, number, range->low, range->high);
    };
    test(expected.before, before, TEXT("%1 starts at %2, not from %3 to %4"));
    test(expected.after, after, TEXT("%1 ends at %2, not from %3 to %4"));
    test(expected.ratio, after / before, TEXT("%1 changes by the factor %2, not by %3 to %4"));
    if (expected.trend == Expectation::Trend::Rises && !(after > before))
        faults.emplace_back(TEXT("%1 goes from %2 to %3, and should rise"), name, before, after);
    if (expected.trend == Expectation::Trend::Falls && !(after < before))
        faults.emplace_back(TEXT("%1 goes from %2 to %3, and should fall"), name, before, after);
    for (Message& fault : faults) fault = expected.figure.where.annotate(fault);
    return faults;
}

std::vector<Expectation> figuresOf(const LessonStep& step) {
    std::vector<Expectation> figures = step.expectations;
    if (step.kind != QuestionKind::Goal) return figures;
    figures.push_back(step.goal);
    if (!step.reveal.changesResults()) figures.back().after.reset();
    return figures;
}

std::optional<Message> faultOfGoal(const LessonStep& step, const std::vector<double>& before) {
    if (step.kind != QuestionKind::Goal || !step.rightAnswers().holds(before.back())) return {};
    return step.goal.figure.where.annotate(
        {TEXT("%1 starts at %2, which reaches the goal already"), step.goal.figure.name, before.back()});
}

View& viewNamed(const LessonName& name, const WorkspacePage& page) {
    std::vector<std::string> known;
    for (View* view : page.workspace().findChildren<View*>()) {
        known.push_back(view->objectName().toStdString());
        if (known.back() == name.name) return *view;
    }
    refuseUnknown(name, known, TEXT("there is no view '%1'"));
}

} // namespace skybeam
