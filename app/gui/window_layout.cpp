// How the MainWindow is arranged: the presentation mode, and the layout that it remembers.
#include "app/gui/docks/panes.h"
#include "app/gui/main_window.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace skybeam {
namespace {

/// `which` is "last" or "named".
QString layoutKey(const WorkspacePage& page, const char* which) {
    return QString::fromStdString("layouts/" + page.info().name + '/' + which);
}

} // namespace

void MainWindow::addLayoutActions(QMenu& menu) {
    presenting_ = menu.addAction(tr("&Presentation"), Qt::Key_F5, this, [this](bool on) {
        presenting_->setChecked(!on);
        setPresenting(on);
    });
    presenting_->setObjectName("present");
    presenting_->setCheckable(true);
    // A presenter's remote control sends these two keys.
    for (const auto& [label, key, steps] :
         {std::tuple{tr("&Next View"), Qt::Key_PageDown, 1}, {tr("P&revious View"), Qt::Key_PageUp, -1}}) {
        QAction* action = menu.addAction(label, key, this, [this, steps] { currentPage().stepPresented(steps); });
        action->setVisible(false);
        connect(presenting_, &QAction::toggled, action, &QAction::setVisible);
    }

    QAction* sidebar = menu.addAction(tr("&Sidebar"), Qt::CTRL | Qt::Key_B, this,
                                      [this] { currentPage().setSidebarShown(!currentPage().isSidebarShown()); });
    sidebar->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, sidebar] { sidebar->setChecked(currentPage().isSidebarShown()); });
    QAction* shelf = menu.addAction(tr("R&uns and Log"), Qt::CTRL | Qt::Key_L, this,
                                    [this] { currentPage().setShelfShown(!currentPage().isShelfShown()); });
    shelf->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, this, [this, shelf] { shelf->setChecked(currentPage().isShelfShown()); });
    menu.addAction(tr("&Go to the Next Pane"), Qt::Key_F6, this, [this] { currentPage().focusNextPart(1); });
    addAction({}, Qt::SHIFT | Qt::Key_F6, this, [this] { currentPage().focusNextPart(-1); });
    menu.addSeparator();

    menu.addAction(tr("&Maximise the View"), Qt::CTRL | Qt::Key_M, this,
                   [this] {
                       const QWidget* focused = QApplication::focusWidget();
                       while (focused && !qobject_cast<const View*>(focused)) focused = focused->parentWidget();
                       WorkspacePage& page = focused ? pageOf(*static_cast<const View*>(focused)) : currentPage();
                       if (View* view = page.chosenView()) page.panes().toggleMaximised(*view);
                   })
        ->setObjectName("maximiseView");
    QMenu* arrange = menu.addMenu(QString());
    QMenu* closed = menu.addMenu(tr("&Closed Views"));
    closed->setObjectName("closedViews");
    QMenu* layouts = menu.addMenu(tr("La&youts"));
    layouts->setObjectName("layouts");
    connect(layouts, &QMenu::aboutToShow, this, [this, layouts] { fillLayoutMenu(*layouts); });
    connect(&menu, &QMenu::aboutToShow, this, [this, arrange, closed] {
        Panes& panes = currentPage().panes();
        View* const chosen = currentPage().chosenView();
        arrange->clear();
        arrange->menuAction()->setVisible(chosen != nullptr);
        if (chosen) arrange->setTitle(tr("Arrange “%1”").arg(chosen->title().replace('&', "&&")));
        if (chosen) panes.addEntries(*arrange, *chosen);
        closed->clear();
        for (View* view : panes.docks().closedViews())
            closed->addAction(view->title().replace('&', "&&"), view, [&panes, view] { panes.reveal(*view); });
        closed->setEnabled(!closed->isEmpty());
    });
    menu.addAction(tr("R&eset the Layout"), this, [this] { currentPage().setStoredLayout({}); })
        ->setObjectName("resetLayout");
}

void MainWindow::fillLayoutMenu(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const QString key = layoutKey(currentPage(), "named");
    const QVariantMap named = QSettings().value(key).toMap();
    const auto store = [key](const QString& name, const QVariant& layout) {
        QVariantMap all = QSettings().value(key).toMap();
        all.remove(name);
        if (layout.isValid()) all[name] = layout;
        QSettings().setValue(key, all);
    };
    auto* deleting = new QMenu(tr("&Delete"), &menu);
    for (const QString& name : named.keys()) {
        const QString label = QString(name).replace('&', "&&");
        menu.addAction(label, this, [this, layout = named[name].toMap()] { currentPage().setStoredLayout(layout); });
        deleting->addAction(label, this, [store, name] { store(name, {}); });
    }
    menu.addSeparator();
    menu.addAction(tr("&Save This Layout…"), this,
                   [this, store] {
                       auto* dialog = new QInputDialog(this);
                       dialog->setAttribute(Qt::WA_DeleteOnClose);
                       dialog->setWindowTitle(tr("Save Layout"));
                       dialog->setLabelText(tr("The layout's name:"));
                       connect(dialog, &QInputDialog::textValueSelected, this, [this, store](const QString& name) {
                           if (!name.simplified().isEmpty()) store(name.simplified(), currentPage().storedLayout());
                       });
                       dialog->open();
                   })
        ->setObjectName("saveLayout");
    menu.addMenu(deleting)->setEnabled(!named.empty());
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting_->isChecked() == presenting) return;
    presenting_->setChecked(presenting);
    setTypeScale(presenting ? 1.5 : 1);
    for (WorkspacePage* page : pages_) page->setPresenting(presenting);
    showTitle();
    // A window that was given its size, as for a screenshot, keeps it.
    if (keepsLayout_) setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

bool MainWindow::keepLayout() {
    keepsLayout_ = true;
    const QSettings settings;
    for (WorkspacePage* page : fronts_) page->setStoredLayout(settings.value(layoutKey(*page, "last")).toMap());
    return restoreGeometry(settings.value("layout/window").toByteArray());
}

std::string MainWindow::lastWorkspace() const {
    const auto found = std::ranges::find(workspaces_, QSettings().value("layout/workspace").toString().toStdString(),
                                         &WorkspaceInfo::name);
    return found == workspaces_.end() ? workspaces_.front().name : found->name;
}

void MainWindow::storeLayout() const {
    if (!keepsLayout_ || presenting_->isChecked()) return;
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    settings.setValue("layout/workspace", QString::fromStdString(currentPage().info().name));
    for (WorkspacePage* page : fronts_)
        if (page->isLoaded()) settings.setValue(layoutKey(*page, "last"), page->storedLayout());
}

} // namespace skybeam
