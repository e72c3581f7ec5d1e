#include "app/gui/docks/panes.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/panels/job_panels.h"
#include "widgets/controls.h"
#include "widgets/tabs.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

namespace skybeam {

Panes::Panes(Workspace& workspace, JobPanels& panels, ViewChoice& choice)
    : workspace_(workspace),
      panels_(panels),
      choice_(choice),
      docks_(new ViewDocks(workspace)),
      splitters_(workspace.findChildren<QSplitter*>()),
      bar_(new QWidget),
      list_(new NameBox("maximisedView", tr("View"), tr("The view that has all the room"))) {
    list_->setMinimumContentsLength(12);
    connect(list_, &QComboBox::activated, this, [this](int index) {
        if (listed_.value(index)) reveal(*listed_[index]);
    });
    QToolButton* all = makeToolButton("allViews", tr("All Views"), tr("Show the other views again (Ctrl+M)."));
    all->setProperty("link", true);
    connect(all, &QToolButton::clicked, this, [this] {
        if (alone_) toggleMaximised(*alone_);
    });
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins({});
    row->addWidget(list_);
    row->addWidget(all);
    bar_->hide();

    for (View* view : workspace.findChildren<View*>()) watch(view);
    connect(docks_, &ViewDocks::copyMade, this, &Panes::watch);
    connect(docks_, &ViewDocks::aboutToChange, this, [this] {
        widen();
        isArranging_ = true; // Tabs change as views leave them.
    });
    connect(docks_, &ViewDocks::changed, this, [this] {
        isArranging_ = false;
        arrange();
    });
    connect(&panels, &JobPanels::frontChanged, this, &Panes::arrange);
    // A workspace may bring a neighbour of the one view to the front.
    for (const QTabWidget* tabs : workspace.findChildren<QTabWidget*>())
        connect(tabs, &QTabWidget::currentChanged, this, [this, tabs] {
            auto* view = qobject_cast<View*>(tabs->currentWidget());
            if (!isArranging_ && view && alone_ && tabs->indexOf(alone_) >= 0) reveal(*view);
        });
}

void Panes::watch(View* view) {
    view->installEventFilter(this);
    connect(view, &View::menuBuilt, this, [this, view](QMenu* menu) {
        if (!isInCharge_) return;
        menu->addSeparator();
        addEntries(*menu->addMenu(tr("Arrange")), *view);
    });
}

void Panes::addEntries(QMenu& menu, View& view) {
    using enum ViewDocks::Place;
    const auto add = [&](const char* name, const QString& label, const std::function<void()>& act) {
        QAction* entry = menu.addAction(label);
        entry->setObjectName(name);
        entry->setEnabled(isInCharge_);
        // The menu belongs to the view, and so must have closed before that moves.
        connect(entry, &QAction::triggered, &view, act, Qt::QueuedConnection);
    };
    const auto moving = [&](ViewDocks::Place where) { return [this, &view, where] { docks_->place(view, where); }; };
    const auto besideOthers = [this](const std::function<void()>& act) {
        return [this, act] {
            if (alone_) toggleMaximised(*alone_);
            act();
        };
    };
    add("maximise", (alone_ == &view ? tr("All Views") : tr("Maximise")) + "\tCtrl+M",
        [this, &view] { toggleMaximised(view); });
    add("splitRight", tr("Split Off to the Right"), besideOthers(moving(Right)));
    add("splitBelow", tr("Split Off Below"), besideOthers(moving(Below)));
    add("duplicate", tr("Duplicate"), besideOthers([this, &view] { docks_->duplicate(view); }));
    if (!docks_->isDetached(view)) add("detach", tr("Detach"), moving(Detached));
    if (!docks_->isAtHome(view) && !isCopy(view)) add("home", tr("Put Back"), moving(Home));
    add("closeView", tr("Close"), moving(Closed));
}

bool Panes::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonDblClick || !isInCharge_) return false;
    auto* view = static_cast<View*>(watched);
    if (static_cast<QMouseEvent*>(event)->position().y() > 1.8 * view->fontMetrics().height()) return false;
    toggleMaximised(*view);
    return true;
}

void Panes::toggleMaximised(View& view) {
    if (!isInCharge_) return;
    if (docks_->isDetached(view)) return docks_->toggleWholeScreen(view);
    const bool wantsOne = alone_.isNull();
    wantsOne_ = wantsOne == isSmall_ ? std::nullopt : std::optional(wantsOne);
    wantsOne ? reveal(view) : arrange();
}

void Panes::reveal(View& view) {
    if (docks_->closedViews().contains(&view)) docks_->place(view, ViewDocks::Place::Home);
    {
        const QScopedValueRollback arranging(isArranging_, true);
        if (isInCharge_) widen();
        bringToFront(&view);
    }
    if (auto* dock = qobject_cast<QDockWidget*>(view.parentWidget())) dock->raise();
    chosen_[panels_.inFront()] = view.objectName();
    arrange();
}

void Panes::offer(const QString& name) {
    if (!alone_ || wantsOne_) return;
    for (const QPointer<View>& view : std::as_const(listed_))
        if (view && view->objectName() == name) return reveal(*view);
}

void Panes::setInCharge(bool isInCharge) {
    isInCharge_ = isInCharge;
    if (!isInCharge) bar_->hide();
    arrange();
}

void Panes::setSmall(bool isSmall) {
    if (std::exchange(isSmall_, isSmall) != isSmall) arrange();
}

void Panes::widen() {
    alone_.clear();
    choice_.showOnly({});
}

QList<View*> Panes::offered() const {
    QList<View*> views = choice_.available();
    views.removeIf([this](const View* view) {
        return docks_->isAtHome(*view) && panels_.holderOf(view->objectName()) != panels_.inFront();
    });
    std::ranges::stable_partition(views, [this](const View* view) { return docks_->isAtHome(*view); });
    return views;
}

View* Panes::firstAmong(const QList<View*>& views) const {
    const QString chosen = chosen_.value(panels_.inFront());
    for (const QString& name : QStringList{chosen} + workspace_.mainViews())
        for (View* view : views)
            if (view->objectName() == name && (name == chosen || !view->isHidden())) return view;
    return *std::ranges::min_element(views, {}, &View::isHidden);
}

void Panes::arrange() {
    if (!isInCharge_ || isArranging_) return;
    const QScopedValueRollback arranging(isArranging_, true);
    QPointer<QWidget> const focused = workspace_.window()->focusWidget();
    widen();
    docks_->hideEmptied();
    const QList<View*> views = wantsOne_.value_or(isSmall_) ? offered() : QList<View*>();
    bar_->setVisible(views.size() > 1);
    if (views.size() < 2) return;
    alone_ = firstAmong(views);
    listed_ = {views.begin(), views.end()};
    QStringList titles;
    for (const View* view : views) titles << view->title();
    list_->setItems(titles, static_cast<int>(views.indexOf(alone_.data())));
    choice_.showOnly({alone_->objectName()}, true);
    if (focused && workspace_.isAncestorOf(focused) && !focused->isVisible()) alone_->setFocus();
}

QVariantMap Panes::stored() {
    const QString alone = alone_ ? alone_->objectName() : QString();
    if (isInCharge_) widen();
    QVariantMap layout = docks_->stored();
    QVariantList dividers;
    for (const QSplitter* splitter : std::as_const(splitters_)) {
        dividers << splitter->saveState();
    }
    layout["dividers"] = dividers;
    if (wantsOne_) layout["alone"] = alone;
    arrange();
    return layout;
}

void Panes::restore(const QVariantMap& layout) {
    if (isInCharge_) widen();
    chosen_.clear();
    wantsOne_.reset();
    if (layout.contains("alone")) wantsOne_ = !(chosen_[nullptr] = layout["alone"].toString()).isEmpty();
    docks_->restore(layout);
    const QVariantList dividers = layout["dividers"].toList();
    for (qsizetype i = 0; i < splitters_.size(); ++i) {
        QSplitter& splitter = *splitters_[i];
        const Qt::Orientation way = splitter.orientation(); // A workspace may choose it by its data.
        const bool isStored = dividers.size() == splitters_.size() && splitter.restoreState(dividers[i].toByteArray());
        if (isStored && splitter.orientation() == way) continue;
        splitter.setOrientation(way);
        if (const QVariant usual = splitter.property("usualSizes"); usual.isValid())
            splitter.setSizes(usual.value<QList<int>>());
    }
    arrange();
}

} // namespace skybeam
