#include "app/gui/shelf/compared_runs.h"

#include "viewers/image/picture_comparison.h"
#include "viewers/plot/plot_comparison.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace skybeam {
namespace {

using ValuesOfRuns = std::vector<std::map<std::string, Value>>;

template <class Items, class Text>
TableRow rowOver(const QString& label, const Items& items, const Text& text) {
    TableRow row{{{label}}};
    for (const auto& item : items) row.cells.push_back({text(item)});
    return row;
}

bool isBlank(const TableRow& row) {
    return std::all_of(row.cells.begin() + 1, row.cells.end(),
                       [](const TableCell& cell) { return cell.text.isEmpty(); });
}

void addBranch(std::vector<TableRow>& table, const QString& heading, const std::vector<TableRow>& rows) {
    if (rows.empty()) return;
    table.emplace_back(std::vector<TableCell>(table.front().cells.size()), true).cells.front().text = heading;
    table.insert(table.end(), rows.begin(), rows.end());
}

/// A run that has no use for the parameter does not count.
bool runsDifferIn(const ValuesOfRuns& runs, const std::string& name) {
    const Value* first = nullptr;
    for (const auto& values : runs) {
        const auto found = values.find(name);
        if (found == values.end()) continue;
        if (first && !isSameValue(*first, found->second)) return true;
        first = &found->second;
    }
    return false;
}

/// Texts that are too long to show are numbered, so that one can see which runs share one.
TableRow rowOfParameter(const ValuesOfRuns& runs, const std::string& name, const Sections& sections) {
    std::vector<Value> versions;
    return rowOver(labelOfParameter(sections, name), runs, [&](const std::map<std::string, Value>& values) {
        const auto found = values.find(name);
        if (found == values.end()) return QString();
        if (QString shown = shownParameter(sections, name, found->second); !shown.isEmpty()) return shown;
        if (std::ranges::count(versions, found->second) == 0) versions.push_back(found->second);
        return RunCard::tr("version %1").arg(std::ranges::find(versions, found->second) - versions.begin() + 1);
    });
}

std::vector<TableRow> rowsOfFigures(const std::vector<CardPtr>& cards) {
    QStringList labels;
    for (const CardPtr& card : cards)
        for (const Figure& figure : card->figures) labels << figure.label;
    labels.removeDuplicates();
    std::vector<TableRow> rows;
    for (const QString& label : std::as_const(labels))
        rows.push_back(rowOver(label, cards, [&](const CardPtr& card) {
            const auto figure = std::ranges::find(card->figures, label, &Figure::label);
            return figure == card->figures.end() ? QString() : figure->value;
        }));
    return rows;
}

void addParameters(std::vector<TableRow>& table, const std::vector<CardPtr>& cards, const Sections& sections) {
    ValuesOfRuns starts;
    ValuesOfRuns ends;
    std::vector<std::string> names; // In the form's order.
    std::set<std::string> known;
    for (const CardPtr& card : cards) {
        const RunContents& contents = card->contents.get();
        const Origin end = contents.unpack(contents.last());
        starts.push_back(valuesInUse(contents.unpack(contents.start)));
        ends.push_back(valuesInUse(end));
        for (const Origin::Parameter& each : end.parameters)
            if (const std::string name = each.section + '.' + each.key; known.insert(name).second)
                names.push_back(name);
    }
    std::vector<TableRow> given;
    std::vector<TableRow> found;
    for (const std::string& name : names) {
        bool isMoved = false;
        for (std::size_t i = 0; i < cards.size(); ++i)
            isMoved = isMoved || (starts[i].contains(name) && ends[i].contains(name) &&
                                  !isSameValue(starts[i].at(name), ends[i].at(name)));
        if (runsDifferIn(starts, name)) given.push_back(rowOfParameter(starts, name, sections));
        if (isMoved) found.push_back(rowOfParameter(ends, name, sections));
    }
    addBranch(table, RunCard::tr("Parameters that differ"), given);
    addBranch(table, RunCard::tr("Values that the runs found"), found);
}

} // namespace

std::vector<TableRow> tableOfRuns(const std::vector<CardPtr>& cards, const Sections& sections) {
    std::vector<TableRow> table{
        rowOver(RunCard::tr("Card"), cards, [](const CardPtr& card) { return card->title(); }),
        rowOver(RunCard::tr("Outcome"), cards, [](const CardPtr& card) { return card->outcome(); }),
        rowOver(RunCard::tr("Started"), cards,
                [](const CardPtr& card) { return QLocale().toString(card->time, QLocale::ShortFormat); }),
        rowOver(RunCard::tr("Warnings"), cards,
                [](const CardPtr& card) { return (card->failure + ' ' + card->warnings.join("; ")).trimmed(); }),
        rowOver(RunCard::tr("Note"), cards, [](const CardPtr& card) { return card->note; })};
    table.front().isHeading = true;
    std::erase_if(table, isBlank);
    addBranch(table, RunCard::tr("Key figures"), rowsOfFigures(cards));
    addParameters(table, cards, sections);
    return table;
}

std::vector<CardView> viewsOfRuns(const std::vector<CardPtr>& cards) {
    std::vector<CardView> views;
    for (const CardPtr& card : cards)
        for (const CardView& view : card->contents.get().views)
            if (view.role != CardView::Role::OfEarlierRun && std::ranges::count(views, view.name, &CardView::name) == 0)
                views.push_back(view);
    return views;
}

std::vector<RunInView> contentsOfRuns(const std::vector<CardPtr>& cards, const CardView& view) {
    std::vector<RunInView> runs;
    for (const CardPtr& card : cards) {
        const std::vector<CardView>& views = card->contents.get().views;
        const auto own = std::ranges::find(views, view.name, &CardView::name);
        if (own == views.end() || own->role == CardView::Role::OfEarlierRun) continue;
        RunInView& run = runs.emplace_back(card, contentOfBytes(own->content.bytes()));
        const PicturePtr& first = runs.front().content.picture;
        if (run.content.picture && first)
            run.aligned = comparePictures(first, run.content.picture, Comparison::Together).pinned;
        if (!run.aligned) run.aligned = run.content.picture;
    }
    return runs;
}

QStringList curveNamesOf(const std::vector<RunInView>& runs) {
    QStringList names;
    for (const RunInView& run : runs)
        for (const PlotCurve& curve : run.content.plot.curves) names << curve.name;
    names.removeDuplicates();
    if (runs.size() < 2) return names;
    const auto valuesOfCurve = [](const RunInView& run, const QString& name) {
        const auto curve = std::ranges::find(run.content.plot.curves, name, &PlotCurve::name);
        return curve == run.content.plot.curves.end() ? std::vector<double>() : curve->series->y;
    };
    std::ranges::stable_partition(
        names, [&](const QString& name) { return valuesOfCurve(runs[0], name) != valuesOfCurve(runs[1], name); });
    return names;
}

PlotContent overlayOf(const std::vector<RunInView>& runs, const QString& curve, QStringList& leftOut) {
    const PlotContent& first = runs.front().content.plot;
    PlotContent overlay{first.axes};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        auto curves = curvesInUnitsOf(runs[i].content.plot, first.axes);
        if (!curves) {
            leftOut << runs[i].card->title();
            continue;
        }
        QString name = runs[i].card->title();
        for (const PlotCurve& each : *curves) {
            if (each.name != curve) continue;
            Series series = *each.series;
            series.name = std::exchange(name, {});
            series.colour = static_cast<int>(i);
            overlay.curves.push_back({std::make_shared<const Series>(series), series.name});
        }
    }
    return overlay;
}

} // namespace skybeam
