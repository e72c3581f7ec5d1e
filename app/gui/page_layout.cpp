#include "app/gui/page_layout.h"

#include "app/gui/table_strip.h"
#include "widgets/job_bar.h"
#include "widgets/notice.h"
#include "widgets/parameter_form.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace skybeam {
namespace {

/// The first widget of `part` that Tab would reach.
QWidget* firstStop(QWidget* part) {
    QWidget* each = part->window();
    do {
        each = each->nextInFocusChain();
        if ((each == part || part->isAncestorOf(each)) && each->isVisible() && each->isEnabled() &&
            (each->focusPolicy() & Qt::TabFocus))
            return each;
    } while (each != part->window());
    return nullptr;
}

} // namespace

PageLayout::PageLayout(Workspace* workspace, std::shared_ptr<const jobs::Engine> engine)
    : workspace_(workspace),
      panels_(new JobPanels(*workspace, std::move(engine))),
      sidePanel_(workspace->sidePanel()),
      form_(new ParameterForm(
          [this] { return workspace_->isEnabled() ? panels_->forForm(workspace_->formSections()) : Sections(); },
          [this] { return workspace_->isEnabled() ? workspace_->editableSections() : Sections(); })),
      figures_(new FigureStrip),
      notice_(new Notice),
      tables_(new TableStrip([this] { return workspace_->sections(); })),
      jobBar_(new JobBar),
      sidebar_(new QFrame),
      side_(new QVBoxLayout(sidebar_)),
      viewRow_(new QHBoxLayout),
      splitter_(new QSplitter),
      presented_(new QComboBox),
      sidebarButton_(new QToolButton),
      presentationBar_(buildPresentationBar()),
      viewChoice_(*workspace) {
    workspace_->setEnabled(false);
    sidebar_->setObjectName("sidebar");
    sidebar_->setMinimumWidth(220);
    side_->setContentsMargins({});
    side_->setSpacing(0);
    if (sidePanel_) {
        sidePanel_->setEnabled(false);
        side_->addWidget(sidePanel_);
    }
    side_->addWidget(form_, 1);

    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins(3, 4, 6, 6);
    column->setSpacing(4);
    column->addWidget(figures_);
    column->addWidget(notice_);
    viewRow_->addWidget(workspace_, 100);
    column->addLayout(viewRow_, 1);
    column->addWidget(tables_);

    splitter_->setHandleWidth(3);
    splitter_->addWidget(sidebar_);
    splitter_->addWidget(results);
    splitter_->setChildrenCollapsible(false);
    splitter_->setStretchFactor(1, 1);
    fitSidebar();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(splitter_, 1);
    layout->addWidget(jobBar_);
    jobBar_->addWidget(presentationBar_);
    presentationBar_->hide();

    panels_->setParent(this); // After the workspace, whose panels then go before their engine.
    connect(panels_, &JobPanels::figuresChanged, figures_, &FigureStrip::setFigures);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        for (QWidget* part = focused; part && !isPresenting_; part = part->parentWidget())
            if (qobject_cast<View*>(part) && workspace_->isAncestorOf(part)) chosenView_ = part->objectName();
    });
}

QWidget* PageLayout::buildPresentationBar() {
    presented_->setObjectName("presentedView");
    presented_->setAccessibleName(tr("View"));
    presented_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(presented_, &QComboBox::activated, this, [this] { stepPresented(0); });
    sidebarButton_->setText(tr("Parameters"));
    sidebarButton_->setCheckable(true);
    connect(sidebarButton_, &QToolButton::clicked, this, &PageLayout::setSidebarShown);
    auto* leave = new QToolButton;
    leave->setObjectName("endPresentation");
    leave->setText(tr("End Presentation"));
    connect(leave, &QToolButton::clicked, this, &PageLayout::presentationEnded);

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    for (QWidget* part : std::array<QWidget*, 3>{presented_, sidebarButton_, leave}) row->addWidget(part);
    return bar;
}

void PageLayout::showLoaded() {
    workspace_->setEnabled(true);
    if (sidePanel_) sidePanel_->setEnabled(true);
    form_->refresh();
    if (focus_ || isPresenting_) arrange();
}

void PageLayout::fitSidebar() {
    const int wanted = (guide_ && !isPresenting_ ? 26 : 22) * QFontMetrics(QApplication::font()).height() - 40;
    splitter_->setSizes({wanted, std::max(100, splitter_->width() - wanted)});
}

void PageLayout::setGuide(QWidget* guide) {
    if (guide == guide_) return;
    if (guide_ && sidebar_->isAncestorOf(guide_)) {
        side_->removeWidget(guide_);
        guide_->hide();
    }
    guide_ = guide;
    if (guide) {
        side_->insertWidget(0, guide);
        guide->show();
    }
    // A guide has the first claim to the sidebar's height.
    form_->setSizePolicy(QSizePolicy::Expanding, guide ? QSizePolicy::Ignored : QSizePolicy::Expanding);
    form_->setMinimumHeight(guide ? 5 * fontMetrics().height() : 0);
    setSidebarShown(guide || !isPresenting_);
    fitSidebar();
}

void PageLayout::setBeside(QWidget* widget, Qt::Edge edge, double share) {
    if (viewRow_->indexOf(widget) < 0) {
        workspace_->setMinimumWidth(1); // Or views that are out of sight would claim their width.
        connect(widget, &QObject::destroyed, workspace_, [views = workspace_] { views->setMinimumWidth(0); });
    }
    if (const int place = edge == Qt::LeftEdge ? 0 : 1; viewRow_->indexOf(widget) != place) {
        viewRow_->removeWidget(widget);
        viewRow_->insertWidget(place, widget);
    }
    viewRow_->setStretchFactor(widget, qRound(100 * share));
}

void PageLayout::focusOn(std::optional<Focus> focus) {
    focus_ = std::move(focus);
    form_->showOnly(focus_ ? std::optional(focus_->fields) : std::nullopt);
    if (sidePanel_) sidePanel_->setVisible(!focus_ || focus_->sidePanel);
    if (focus_ && !focus_->views.empty()) chosenView_ = focus_->views.front();
    arrange();
}

void PageLayout::arrange() {
    viewChoice_.showOnly({});
    const QStringList wanted = focus_ ? focus_->views : QStringList();
    if (!isPresenting_) return viewChoice_.showOnly(wanted);
    presented_->clear();
    for (const View* view : viewChoice_.available())
        if (wanted.empty() || wanted.contains(view->objectName()))
            presented_->addItem(view->title(), view->objectName());
    presented_->setCurrentIndex(std::max(0, presented_->findData(chosenView_)));
    if (presented_->count() > 0) viewChoice_.showOnly({presented_->currentData().toString()});
}

void PageLayout::setPresenting(bool presenting) {
    if (std::exchange(isPresenting_, presenting) == presenting) return;
    if (presenting) usualSizes_ = splitter_->sizes();
    presentationBar_->setVisible(presenting);
    jobBar_->setBrief(presenting);
    setSidebarShown(!presenting || guide_);
    presenting || usualSizes_.contains(0) ? fitSidebar() : splitter_->setSizes(usualSizes_);
    arrange();
}

void PageLayout::choosePresented(const View& view) {
    chosenView_ = view.objectName();
    arrange();
}

void PageLayout::stepPresented(int steps) {
    const int count = presented_->count();
    if (!isPresenting_ || count == 0) return;
    chosenView_ = presented_->itemData((presented_->currentIndex() + steps + count) % count).toString();
    arrange();
}

void PageLayout::setSidebarShown(bool shown) {
    sidebar_->setVisible(shown);
    sidebarButton_->setChecked(shown);
}

void PageLayout::focusNextPart(int steps) {
    QList<QWidget*> parts{sidebar_};
    for (View* view : viewChoice_.available()) parts << view;
    parts << jobBar_;
    parts.removeIf([](QWidget* part) { return !firstStop(part); });
    if (parts.empty()) return;
    const QWidget* const focused = window()->focusWidget();
    const auto present = std::ranges::find_if(parts, [&](const QWidget* part) { return part->isAncestorOf(focused); });
    const auto next = present == parts.end() ? 0 : (present - parts.begin() + steps + parts.size()) % parts.size();
    firstStop(parts[next])->setFocus(Qt::TabFocusReason);
}

QVariantList PageLayout::dividers() const {
    QVariantList states;
    for (const QSplitter* splitter : findChildren<QSplitter*>()) states << splitter->saveState();
    return states;
}

void PageLayout::setDividers(const QVariantList& dividers) {
    const auto splitters = findChildren<QSplitter*>();
    if (splitters.size() != dividers.size()) return; // Of a version with other views.
    for (qsizetype i = 0; i < splitters.size(); ++i) splitters[i]->restoreState(dividers[i].toByteArray());
}

void PageLayout::resetDividers() {
    setSidebarShown(true);
    fitSidebar();
    for (QSplitter* splitter : workspace_->findChildren<QSplitter*>())
        if (const QVariant sizes = splitter->property("usualSizes"); sizes.isValid())
            splitter->setSizes(sizes.value<QList<int>>());
}

} // namespace skybeam
