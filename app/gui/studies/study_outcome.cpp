#include "app/gui/studies/study_outcome.h"

#include "compute/core/files.h"
#include "compute/jobs/study.h"
#include "widgets/field_editor.h"
#include "widgets/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam {
namespace {

std::vector<double> finiteAmong(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    return values;
}

std::vector<Series> histogramOf(const std::vector<double>& values) {
    if (values.empty()) return {};
    const auto [least, most] = std::ranges::minmax(values);
    if (least == most)
        return {{.x = {least}, .y = {static_cast<double>(values.size())}, .look = Series::Look::Markers}};
    const int bins = std::min(50, static_cast<int>(std::ceil(std::sqrt(values.size()))));
    const double width = (most - least) / bins;
    Series steps{.y = std::vector<double>(bins + 2), .look = Series::Look::Steps}; // An empty bin closes either side.
    for (int bin = -1; bin <= bins; ++bin) steps.x.push_back(least + (bin + 0.5) * width);
    for (const double value : values) ++steps.y[1 + std::min(bins - 1, static_cast<int>((value - least) / width))];
    return {steps};
}

} // namespace

StudyOutcome::StudyOutcome(StudyPlan plan, const jobs::Document& document, const jobs::RunOptions& options,
                           const std::filesystem::path& folder, const JobContext& job)
    : plan_(std::move(plan)),
      result_(jobs::runStudy(document, {plan_.terms(), folder / "study.csv"}, options, job)),
      table_(result_.products.arrays().at("table")),
      csv_(readBytes(folder / "study.csv")),
      provenance_(document.provenance(document.load(job), job)) {
    provenance_.setStudy(plan_.terms());
}

std::vector<double> StudyOutcome::column(const std::string& name) const {
    const auto index = std::ranges::find(table_.columns, name) - table_.columns.begin();
    std::vector<double> numbers(table_.shape.at(0), std::nan(""));
    for (std::size_t row = 0; index < std::ssize(table_.columns) && row < numbers.size(); ++row)
        numbers[row] = static_cast<const double*>(table_.data.get())[row * table_.columns.size() + index];
    return numbers;
}

QStringList StudyOutcome::names() const {
    QStringList names;
    for (std::size_t i = plan_.ranges.size(); i < table_.columns.size(); ++i)
        if (!finiteAmong(column(table_.columns[i])).empty()) names << QString::fromStdString(table_.columns[i]);
    return names;
}

QString StudyOutcome::mostTelling() const {
    if (plan_.kind == StudyPlan::Kind::Optimisation) return QString::fromStdString(plan_.objective);
    for (const QString& name : names())
        if (const auto [least, most] = std::ranges::minmax(finiteAmong(column(name.toStdString())));
            most - least > 0.01 * std::abs(most))
            return name;
    return names().value(0);
}

/// One curve along the first parameter for each point of the grid's other axes.
std::vector<Series> StudyOutcome::sweptCurves(const std::vector<double>& values) const {
    constexpr std::size_t mostNamed = 12;
    std::vector<std::pair<const FieldInfo*, std::vector<double>>> otherAxes;
    for (const StudyPlan::Range& range : plan_.ranges)
        if (!range.movesAlong && &range != plan_.ranges.data())
            otherAxes.emplace_back(&range.parameter.field, column(range.parameter.name));
    const StudyPlan::Parameter& first = plan_.ranges.front().parameter;
    const std::vector<double> x = column(first.name);
    std::vector<Series> curves(values.size() / plan_.terms().front().values.size()); // The last axis moves fastest.
    for (std::size_t row = 0; row < values.size(); ++row) {
        Series& curve = curves[row % curves.size()];
        curve.x.push_back(x[row] * first.field.shownPerStored);
        curve.y.push_back(values[row]);
        if (row >= curves.size()) continue;
        QStringList place;
        for (const auto& [field, numbers] : otherAxes)
            place << tr("%1: %2").arg(toQString(field->label), shownValue(*field, numbers[row]));
        curve.name = curves.size() <= mostNamed ? place.join(", ") : QString();
        curve.colour = static_cast<int>(row);
    }
    for (std::size_t i = 0, lines = curves.size(); i < lines; ++i)
        curves.push_back({{}, curves[i].x, curves[i].y, Series::Look::Markers, curves[i].colour});
    return curves;
}

PlotContent StudyOutcome::plot(const std::string& name) const {
    const auto plotOf = [](const PlotAxis& x, const PlotAxis& y, const std::vector<Series>& all) {
        PlotContent content{{x, y}};
        for (const Series& series : all)
            content.curves.push_back({std::make_shared<const Series>(series), series.name});
        return content;
    };
    const std::vector<double> values = column(name);
    const PlotAxis reported{QString::fromStdString(name)};
    if (plan_.kind == StudyPlan::Kind::Tolerances)
        return plotOf(reported, {tr("Trials")}, histogramOf(finiteAmong(values)));
    if (plan_.kind == StudyPlan::Kind::Sweep) {
        const FieldInfo& first = plan_.ranges.front().parameter.field;
        return plotOf({toQString(first.label), QString::fromStdString(first.shownUnit)}, reported, sweptCurves(values));
    }
    Series tried{.x = values, .y = values, .look = Series::Look::Markers};
    std::iota(tried.x.begin(), tried.x.end(), 1);
    return plotOf({tr("Evaluations")}, reported, {tried});
}

std::optional<double> StudyOutcome::numberAt(const std::string& path) const {
    const Report* number = findInReport(result_.numbers, path);
    return number && number->is_number() ? std::optional(number->get<double>()) : std::nullopt;
}

std::vector<Figure> StudyOutcome::figures() const {
    std::vector<Figure> found;
    const QString name = mostTelling();
    const std::string spread = "spread." + name.toStdString();
    if (const auto value = numberAt("optimisation.value")) found.push_back({name, shortNumber(*value, 6)});
    if (const auto mean = numberAt(spread + ".mean"))
        found.push_back(
            {name, shortNumber(*mean, 6) + " ± " + shortNumber(numberAt(spread + ".sigma").value_or(0), 3)});
    for (const StudyPlan::Range& range : plan_.ranges)
        if (const auto value = numberAt("best." + range.parameter.name))
            found.push_back({toQString(range.parameter.title), shownValue(range.parameter.field, *value)});
    return found;
}

RunOutput StudyOutcome::output() const {
    RunOutput output{.figures = figures(),
                     .data = [table = QByteArray::fromStdString(csv_)] { return QVariantMap{{"csv", table}}; }};
    QStringList all = names();
    if (const qsizetype first = all.indexOf(mostTelling()); first > 0) all.move(first, 0);
    for (const QString& name : std::as_const(all))
        if (PlotContent content = plot(name.toStdString()); !content.curves.empty())
            output.views.push_back({{"study " + name, name, ViewKind::Plot}, {.plot = std::move(content)}});
    if (output.figures.empty()) output.figures = figuresAmong(output.views);
    for (const auto& [name, value] : best()) output.proposal.add(name, value);
    return output;
}

std::vector<std::pair<std::string, Value>> StudyOutcome::best() const {
    std::vector<std::pair<std::string, Value>> values;
    for (const StudyPlan::Range& range : plan_.ranges)
        if (const Report* number = findInReport(result_.numbers, "best." + range.parameter.name);
            number && plan_.kind == StudyPlan::Kind::Optimisation)
            values.emplace_back(range.parameter.name, number->get<double>());
    return values;
}

QString StudyOutcome::summary(const std::string& name) const {
    QStringList lines;
    const std::string spread = "spread." + name;
    if (const auto value = numberAt("optimisation.value"))
        lines << tr("The best %1 is %2, at:").arg(QString::fromStdString(plan_.objective), shortNumber(*value, 6));
    else if (const auto mean = numberAt(spread + ".mean"))
        lines << tr("%1 has the mean %2 and the standard deviation %3.")
                     .arg(QString::fromStdString(name), shortNumber(*mean, 6),
                          shortNumber(numberAt(spread + ".sigma").value_or(0), 3));
    for (const StudyPlan::Range& range : plan_.ranges) {
        const auto& [key, title, field, present] = range.parameter;
        if (const auto value = numberAt("best." + key))
            lines << toQString(title) + " = " + shownValue(field, *value);
        else if (const auto share = numberAt(std::string(spread).append(".shares.").append(key)))
            lines << tr("%1 gives %2% of the variance.").arg(toQString(title), shortNumber(100 * *share, 3));
    }
    return lines.join('\n');
}

} // namespace skybeam
