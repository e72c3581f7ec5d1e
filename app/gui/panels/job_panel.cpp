#include "app/gui/panels/job_panel.h"

#include "app/gui/panels/shown_views.h"
#include "app/gui/workspace.h"
#include "compute/jobs/document.h"
#include "widgets/elided_label.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

QWidget* rowOfViews(std::span<View* const> views, int firstShare) {
    std::vector<std::pair<QWidget*, int>> parts;
    for (View* view : views) parts.emplace_back(view, parts.empty() ? firstShare : 2);
    return splitViews(Qt::Horizontal, parts);
}

/// Up to three views are the first beside a column of the others, and more are two rows.
QWidget* arrangedViews(std::span<View* const> views) {
    if (views.size() < 3) return rowOfViews(views, 4);
    if (views.size() == 3)
        return splitViews(Qt::Horizontal,
                          {{views[0], 3}, {splitViews(Qt::Vertical, {{views[1], 1}, {views[2], 1}}), 2}});
    const std::size_t above = views.size() / 2;
    return splitViews(Qt::Vertical, {{rowOfViews(views.first(above), 2), 3}, {rowOfViews(views.subspan(above), 2), 2}});
}

jobs::Sheet::Cell cellOf(const Report* value) {
    if (value && value->is_number()) return value->get<double>();
    if (value && value->is_boolean()) return Message(value->get<bool>() ? TEXT("yes") : TEXT("no"));
    return Message::plain(value && value->is_string() ? value->get<std::string>() : std::string());
}

QString withUnitAfter(const QString& number, const std::string& unit) {
    return number + QString::fromStdString(unit.empty() || unit == "°" || unit == "″" ? unit : ' ' + unit);
}

/// With an error, the value keeps the digits down to the error's second.
Figure figureOf(const jobs::Panel::Figure& declared, const jobs::Sheet::Cell& value, const jobs::Sheet::Cell& error,
                int usualDigits) {
    Figure figure{toQString(declared.label)};
    const double* number = std::get_if<double>(&value);
    if (!number) return {figure.label, toQString(std::get<Message>(value))};
    figure.numbers = {{declared.path, *number}};
    figure.value = shortNumber(*number, usualDigits);
    if (const double* sigma = std::get_if<double>(&error); sigma && std::isnormal(*number / *sigma)) {
        const double digits = std::floor(std::log10(std::abs(*number))) - std::floor(std::log10(std::abs(*sigma))) + 2;
        figure.value =
            shortNumber(*number, static_cast<int>(std::clamp(digits, 1.0, 15.0))) + " ± " + shortNumber(*sigma, 2);
    }
    figure.value = withUnitAfter(figure.value, declared.unit);
    return figure;
}

} // namespace

JobPanel::JobPanel(const jobs::Job& job)
    : job_(job),
      shown_(job.panel.views.size()),
      summary_(
          makeView({.title = TEXT("Key figures"), .kind = jobs::Panel::View::Kind::Sheet}, name() + "_figures", {})),
      adopt_(new QPushButton(tr("Use These Values"))) {
    setObjectName(name() + "Panel");
    for (const jobs::Panel::View& declared : job.panel.views)
        views_.push_back(
            makeView(declared, name() + '_' + QString::fromStdString(declared.name), tr("Press %1.").arg(label())));
    std::vector<View*> all = views_;
    all.push_back(summary_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(buildHeader());
    column->addWidget(arrangedViews(all), 1);
}

QWidget* JobPanel::buildHeader() {
    auto* start = new QPushButton(label());
    start->setObjectName(name());
    connect(start, &QPushButton::clicked, this, &JobPanel::startRequested);
    adopt_->setObjectName(name() + "Adopt");
    adopt_->setToolTip(plainToolTip(tr("Put what the job has found into the parameters.")));
    adopt_->hide();
    connect(adopt_, &QPushButton::clicked, this, [this] { emit adoptionRequested(changes_); });
    auto* help = new ElidedLabel;
    help->setText(toQString(job_.help));
    help->setProperty("quiet", true);

    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    row->addWidget(start);
    row->addWidget(help, 1);
    row->addWidget(adopt_);
    return header;
}

QList<View*> JobPanel::views() const {
    return QList<View*>(views_.begin(), views_.end()) << summary_;
}

QString JobPanel::name() const {
    return QString::fromStdString(job_.name);
}

QString JobPanel::label() const {
    return toQString(job_.panel.label);
}

void JobPanel::showResult(const jobs::Result& result) {
    for (std::size_t i = 0; i < views_.size(); ++i) {
        const auto content = result.products.shown(job_.panel.views[i].name);
        if (std::exchange(shown_[i], content) != content || !content) fillView(*views_[i], content.get());
    }

    jobs::Sheet sheet{.columns = {{"quantity", TEXT("Quantity")},
                                  {"value", TEXT("Value")},
                                  {"error", TEXT("Error")},
                                  {"unit", TEXT("Unit")}}};
    // Degrees that stand beside errors in seconds of arc need the digits for those.
    const bool hasSeconds = std::ranges::count(job_.panel.figures, std::string("″"), &jobs::Panel::Figure::unit) > 0;
    figures_.clear();
    for (const jobs::Panel::Figure& declared : job_.panel.figures) {
        const Report* found = findInReport(result.numbers, declared.path);
        if (!found || found->is_null()) continue;
        const auto value = cellOf(found);
        const auto error = cellOf(findInReport(result.numbers, declared.errorPath));
        sheet.rows.push_back({Message(declared.label), value, error, Message::plain(declared.unit)});
        figures_.push_back(figureOf(declared, value, error, hasSeconds && declared.unit == "°" ? 8 : 5));
    }
    if (std::ranges::all_of(job_.panel.figures, [](const auto& each) { return each.errorPath.empty(); })) {
        sheet.columns.erase(sheet.columns.begin() + 2);
        for (auto& row : sheet.rows) row.erase(row.begin() + 2);
    }
    const jobs::Shown summary = std::move(sheet);
    fillView(*summary_, &summary);
    offer(result.changes);
}

void JobPanel::restore(const std::vector<Figure>& figures, const Settings& proposal) {
    clear();
    figures_ = figures;
    offer(proposal);
}

void JobPanel::offer(const Settings& changes) {
    changes_ = changes;
    adopt_->setVisible(!changes_.empty() && !job_.panel.adoptsChanges);
    emit figuresChanged();
}

QList<View*> JobPanel::unfilled() const {
    QList<View*> empty;
    if (std::ranges::none_of(views_, &View::hasContent)) return empty;
    for (View* view : views_)
        if (!view->hasContent() && qobject_cast<QSplitter*>(view->parentWidget())) empty << view;
    return empty;
}

void JobPanel::fitToResult() {
    for (View* view : std::exchange(hidden_, unfilled()))
        if (!hidden_.contains(view)) view->show();
    for (View* view : std::as_const(hidden_)) view->hide();
}

void JobPanel::clear() {
    if (summary_->hasContent() || std::ranges::any_of(views_, &View::hasContent)) showResult({});
}

} // namespace skybeam
