#include "app/gui/panels/job_panel.h"

#include "app/gui/panels/shown_views.h"
#include "app/gui/workspace.h"
#include "compute/jobs/document.h"
#include "widgets/elided_label.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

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

/// With an error, the value keeps the digits down to the error's second.
Figure figureOf(const jobs::Panel::Figure& declared, const jobs::Sheet::Cell& value, const jobs::Sheet::Cell& error) {
    Figure figure{toQString(declared.label)};
    const double* number = std::get_if<double>(&value);
    if (!number) return {figure.label, toQString(std::get<Message>(value))};
    figure.numbers = {{declared.path, *number}};
    figure.value = shortNumber(*number, 5);
    if (const double* sigma = std::get_if<double>(&error); sigma && std::isnormal(*number / *sigma)) {
        const double digits = std::floor(std::log10(std::abs(*number))) - std::floor(std::log10(std::abs(*sigma))) + 2;
        figure.value =
            shortNumber(*number, static_cast<int>(std::clamp(digits, 1.0, 15.0))) + " ± " + shortNumber(*sigma, 2);
    }
    if (!declared.unit.empty()) figure.value += ' ' + QString::fromStdString(declared.unit);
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
    figures_.clear();
    for (const jobs::Panel::Figure& declared : job_.panel.figures) {
        const Report* found = findInReport(result.numbers, declared.path);
        if (!found || found->is_null()) continue;
        const auto value = cellOf(found);
        const auto error = cellOf(findInReport(result.numbers, declared.errorPath));
        sheet.rows.push_back({Message(declared.label), value, error, Message::plain(declared.unit)});
        figures_.push_back(figureOf(declared, value, error));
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

void JobPanel::clear() {
    if (summary_->hasContent() || std::ranges::any_of(views_, &View::hasContent)) showResult({});
}

} // namespace skybeam
