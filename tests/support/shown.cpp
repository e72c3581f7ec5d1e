#include "tests/support/shown.h"

#include "app/gui/shelf/run_shelf.h"
#include "viewers/view_content.h"

namespace skybeam::testing {
namespace {

template <class Numbers>
std::string checksumOf(const Numbers& numbers) {
    return ' ' + std::to_string(qHashBits(numbers.data(), numbers.size() * sizeof *numbers.data()));
}

std::string textOf(const ViewContent& content) {
    std::string text = content.caption.toStdString();
    if (const PicturePtr& picture = content.picture)
        text += checksumOf(picture->pixels) + picture->x.label.english() + picture->valueUnit +
                checksumOf(std::array{picture->x.first, picture->x.step, picture->y.first, picture->y.step});
    for (const PlotAxis& axis : content.plot.axes) text += (axis.label + axis.unit).toStdString();
    for (const PlotCurve& curve : content.plot.curves)
        text += curve.name.toStdString() + checksumOf(curve.series->x) + checksumOf(curve.series->y);
    for (const TableRow& row : content.rows)
        for (const TableCell& cell : row.cells) text += '|' + cell.text.toStdString();
    return text;
}

/// Of a run that has not ended, only what will stay.
std::string textOf(const RunCard& card) {
    const RunContents& contents = card.contents.get();
    QString text = card.title() + card.note;
    if (!card.hasEnded()) return text.toStdString();
    text += card.outcome() + card.warnings.join('|') + card.lineage().join('|');
    for (const Figure& figure : card.figures) text += figure.label + figure.value;
    std::string sums = checksumOf(contents.thumbnail) + checksumOf(contents.last().bytes());
    for (const CardView& view : contents.views) sums += checksumOf(view.content.bytes());
    return text.toStdString() + sums;
}

bool isAlike(const Value& a, const Value& b) {
    const auto* first = std::get_if<double>(&a);
    const auto* second = std::get_if<double>(&b);
    return first && second ? std::abs(*first - *second) <= 1e-9 * std::abs(*first) : a == b;
}

} // namespace

Shown::Shown(WorkspacePage& page) : workspace(page.info().name) {
    for (const Section& section : page.workspace().sections()) {
        for (const FieldInfo* field : section.fields()) {
            if (!section.isEnabled(field->key)) continue;
            Value value = section.get(field->key);
            if (field->kind == FieldKind::Path && !toString(value).empty())
                value = std::filesystem::weakly_canonical(toString(value)).string();
            values[section.name + '.' + field->key] = value;
        }
    }
    for (const View* view : page.workspace().findChildren<View*>()) {
        if (isCopy(*view)) continue;
        const std::string name = view->objectName().toStdString();
        if (view->hasContent() && page.results().originOf(view->objectName())) results[name] = textOf(view->content());
        if (view->isPinned())
            results[name + " (pinned)"] =
                std::to_string(static_cast<int>(view->comparison())) + textOf(view->pinnedContent());
    }
    for (const CardPtr& card : page.shelf().current()->cards) cards[card->number] = textOf(*card);
}

std::string Shown::missingFrom(const Shown& other) const {
    if (workspace != other.workspace) return "the workspace " + workspace;
    for (const auto& [name, value] : values) {
        const auto found = other.values.find(name);
        if (found == other.values.end()) return name;
        if (!isAlike(value, found->second))
            return name + " = " + toString(value).substr(0, 80) + ", not " + toString(found->second).substr(0, 80);
    }
    for (const auto& [name, text] : results)
        if (const auto found = other.results.find(name); found == other.results.end() || found->second != text)
            return "the view " + name;
    for (const auto& [number, text] : cards)
        if (const auto found = other.cards.find(number); found == other.cards.end() || !found->second.starts_with(text))
            return "the card " + text;
    return "";
}

} // namespace skybeam::testing
