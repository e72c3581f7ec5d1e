// The menu and the keys that all views have.
#include "viewers/keyboard_pointer.h"
#include "viewers/pin_bar.h"
#include "viewers/view.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMetaMethod>

namespace skybeam {
namespace {

/// The key is only shown: as a shortcut, it would be taken from the window's text fields.
QString withKey(const QString& label, char key) {
    return label + '\t' + key;
}

} // namespace

void View::buildMenu() {
    menu_->clear();
    qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    fillMenu(*menu_);
    if (pinBar_) addComparingMenu();
    addExportMenu();
    emit menuBuilt(menu_);
}

void View::addComparingMenu() {
    menu_->addSeparator();
    menu_->addAction(withKey(tr("Pin this result"), 'P'), this, &View::pin)->setEnabled(canPin());
    QStringList names = pinBar_->comparisonNames();
    names[1] = withKey(names[1], 'B');
    names[2] = withKey(names[2], 'D');
    addChoiceMenu(*menu_, tr("Compare with the pinned result"), names, static_cast<int>(comparison_),
                  [this](int index) { setComparison(static_cast<Comparison>(index)); })
        ->setEnabled(isPinned_);
    menu_->addAction(withKey(tr("Unpin"), 'U'), this, &View::unpin)->setEnabled(isPinned_);
}

void View::addExportMenu() {
    static constexpr std::array widthsMm{88.0, 120.0, 180.0};
    menu_->addSeparator();
    const auto current = std::ranges::find(widthsMm, figureStyle_.widthMm);
    QMenu* style = addChoiceMenu(*menu_, tr("Figure"),
                                 {tr("One column (88 mm)"), tr("Medium (120 mm)"), tr("Two columns (180 mm)")},
                                 current == widthsMm.end() ? -1 : static_cast<int>(current - widthsMm.begin()),
                                 [this](int index) { setFigureStyle({widthsMm.at(index), figureStyle_.titled}); });
    style->addSeparator();
    addSwitch(*style, tr("With the title"), figureStyle_.titled,
              [this](bool on) { setFigureStyle({figureStyle_.widthMm, on}); });
    menu_->addAction(withKey(tr("Export…"), 'E'), this, &View::askToExport);
    QAction* copy = menu_->addAction(tr("Copy the figure") + '\t' +
                                         QKeySequence(QKeySequence::Copy).toString(QKeySequence::NativeText),
                                     this, &View::copyFigure);
    copy->setObjectName("copyFigure");
    copy->setEnabled(hasContent());
    if (isSignalConnected(QMetaMethod::fromSignal(&View::movieRequested)))
        menu_->addAction(tr("Export a movie…"), this, &View::movieRequested);
}

void View::askToExport() {
    askWhereToSave(this, tr("Export"), exportFilters(), [this](const auto& path) { emit exportRequested(path); });
}

void View::toggle(Comparison comparison) {
    setComparison(comparison_ == comparison ? Comparison::None : comparison);
}

void View::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

void View::keyPressEvent(QKeyEvent* event) {
    constexpr double zoomPerKey = 1.25;
    if (keyboardPointer_ && keyboardPointer_->takeKey(*event)) return;
    if (event->matches(QKeySequence::Copy)) return copyFigure();
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return event->ignore();
    if (const QPoint step = arrowStep(event->key()); !step.isNull())
        return stepBy(step, event->modifiers().testFlag(Qt::ShiftModifier));
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(zoomPerKey);
    case Qt::Key_Minus: return zoomBy(1 / zoomPerKey);
    case Qt::Key_Home: return showEverything();
    case Qt::Key_P: return pin();
    case Qt::Key_U: return unpin();
    case Qt::Key_B: return toggle(Comparison::Together);
    case Qt::Key_D: return toggle(Comparison::Difference);
    case Qt::Key_E: return askToExport();
    case Qt::Key_M: return menu_->popup(mapToGlobal(rect().center()));
    default: event->ignore();
    }
}

} // namespace skybeam
