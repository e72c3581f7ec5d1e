#include "app/gui/page_layout.h"

#include "app/gui/docks/panes.h"
#include "app/gui/table_strip.h"
#include "widgets/controls.h"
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

constexpr int narrowWidth = 1100;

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
      viewChoice_(*workspace),
      panes_(new Panes(*workspace, *panels_, viewChoice_)),
      shelfPane_(new QWidget),
      besideShelf_(new QSplitter),
      shelfButton_(
          makeToolButton("showShelf", tr("Runs"), tr("Show or hide the shelf of runs and the log (Ctrl+L)."))) {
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
    auto* top = new QHBoxLayout;
    top->addWidget(figures_, 1);
    top->addWidget(panes_->bar());
    top->addWidget(shelfButton_);
    column->addLayout(top);
    column->addWidget(notice_);
    viewRow_->addWidget(workspace_, 100);
    column->addLayout(viewRow_, 1);
    column->addWidget(tables_);

    shelfButton_->setCheckable(true);
    shelfButton_->setProperty("link", true);
    connect(shelfButton_, &QToolButton::clicked, this, &PageLayout::setShelfShown);
    (new QVBoxLayout(shelfPane_))->setContentsMargins(0, 4, 6, 6);
    besideShelf_->setHandleWidth(3);
    besideShelf_->setChildrenCollapsible(false);
    besideShelf_->addWidget(results);
    besideShelf_->addWidget(shelfPane_);
    besideShelf_->setStretchFactor(0, 1);
    shelfPane_->hide();

    splitter_->setHandleWidth(3);
    splitter_->addWidget(sidebar_);
    splitter_->addWidget(besideShelf_);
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
    panes_->setParent(this);
    connect(panels_, &JobPanels::figuresChanged, figures_, &FigureStrip::setFigures);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        const View* view = nullptr;
        for (QWidget* part = focused; part && !isPresenting_; part = part->parentWidget()) {
            if (!view) view = qobject_cast<View*>(part);
            if (view && part == workspace_) chosenView_ = view->objectName();
        }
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

void PageLayout::prepareToLoad() {
    panes_->widen();
}

void PageLayout::showLoaded() {
    const bool isFirst = !workspace_->isEnabled();
    workspace_->setEnabled(true);
    if (sidePanel_) sidePanel_->setEnabled(true);
    form_->refresh();
    if (isFirst && layoutAside_) setStoredLayout(*std::exchange(layoutAside_, std::nullopt));
    arrange();
}

void PageLayout::setShelf(QWidget* shelf) {
    shelfPane_->layout()->addWidget(shelf);
}

void PageLayout::dropShelf() {
    delete shelfPane_->layout()->itemAt(0)->widget();
    delete panes_; // It must not hear of tabs that change as their views go.
}

void PageLayout::showRunCount(qsizetype count) {
    shelfButton_->setText(count == 0 ? tr("Runs") : tr("Runs (%1)").arg(count));
}

void PageLayout::setShelfShown(bool shown) {
    wantsShelf_ = shown;
    fitToSize();
}

void PageLayout::offerShelf() {
    if (!wantsShelf_ && !isSmall() && width() >= narrowWidth) setShelfShown(true);
}

bool PageLayout::isSmall() const {
    return window()->width() < narrowWidth || window()->height() < 580;
}

void PageLayout::fitShelf() {
    constexpr int wideEnough = 1800;
    const bool isOnOffer = !focus_ && !isPresenting_;
    const bool shown = isOnOffer && wantsShelf_.value_or(width() >= wideEnough);
    shelfButton_->setVisible(isOnOffer);
    shelfButton_->setChecked(shown);
    if (shown == isShelfShown()) return;
    shelfPane_->setVisible(shown);
    const int wanted = (width() >= wideEnough ? 26 : 20) * fontMetrics().height();
    if (shown) besideShelf_->setSizes({std::max(100, width() - sidebar_->width() - wanted), wanted});
}

void PageLayout::showEvent(QShowEvent*) {
    fitToSize();
}

void PageLayout::resizeEvent(QResizeEvent*) {
    if (isVisible()) fitToSize(); // Until then it has no size worth heeding.
}

void PageLayout::fitToSize() {
    fitShelf();
    // The shelf and the Measure panel together leave a laptop's screen the room for one view.
    panes_->setSmall(isSmall() || (isShelfShown() && width() < narrowWidth));
}

QList<View*> PageLayout::availableViews() {
    viewChoice_.showOnly({});
    QList<View*> views = viewChoice_.available();
    arrange();
    return views;
}

View* PageLayout::chosenView() const {
    View* chosen = chosenView_.isEmpty() ? nullptr : workspace_->findChild<View*>(chosenView_);
    if (chosen && chosen->isVisible()) return chosen;
    const QList<View*> views = viewChoice_.available();
    const auto first = std::ranges::find_if(views, &View::isVisible);
    return first == views.end() ? nullptr : *first;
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
    // A lesson finds each view in its usual place.
    if (focus && !focus_) {
        layoutAside_ = storedLayout();
        layoutAside_->remove("sidebar"); // The guide has widened it.
        panes_->docks().restore({});
    }
    focus_ = std::move(focus);
    if (!focus_ && layoutAside_) setStoredLayout(*std::exchange(layoutAside_, std::nullopt));
    form_->showOnly(focus_ ? std::optional(focus_->fields) : std::nullopt);
    if (sidePanel_) sidePanel_->setVisible(!focus_ || focus_->sidePanel);
    if (focus_ && !focus_->views.empty()) chosenView_ = focus_->views.front();
    arrange();
}

void PageLayout::arrange() {
    fitShelf();
    panes_->widen();
    panes_->setInCharge(!focus_ && !isPresenting_);
    if (!focus_ && !isPresenting_) return;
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
    parts << shelfPane_ << jobBar_;
    parts.removeIf([](QWidget* part) { return !firstStop(part); });
    if (parts.empty()) return;
    const QWidget* const focused = window()->focusWidget();
    const auto present = std::ranges::find_if(parts, [&](const QWidget* part) { return part->isAncestorOf(focused); });
    const auto next = present == parts.end() ? 0 : (present - parts.begin() + steps + parts.size()) % parts.size();
    firstStop(parts[next])->setFocus(Qt::TabFocusReason);
}

QVariantMap PageLayout::storedLayout() {
    if (layoutAside_) return *layoutAside_;
    QVariantMap layout = panes_->stored();
    layout["sidebar"] = splitter_->saveState();
    if (wantsShelf_) layout["shelf"] = *wantsShelf_;
    if (isShelfShown()) layout["beside_shelf"] = besideShelf_->saveState();
    return layout;
}

void PageLayout::setStoredLayout(const QVariantMap& layout) {
    if (!workspace_->isEnabled() || focus_) {
        layoutAside_ = layout;
        return;
    }
    setSidebarShown(!isPresenting_);
    if (!splitter_->restoreState(layout["sidebar"].toByteArray())) fitSidebar();
    wantsShelf_ = layout.contains("shelf") ? std::optional(layout["shelf"].toBool()) : std::nullopt;
    shelfPane_->hide(); // It then gets its usual width.
    panes_->widen();
    panes_->restore(layout);
    arrange();
    besideShelf_->restoreState(layout["beside_shelf"].toByteArray());
}

} // namespace skybeam
