#include "app/gui/shell/command_palette.h"

#include "app/gui/docks/panes.h"
#include "app/gui/workspace_page.h"
#include "widgets/controls.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace skybeam {
namespace {

constexpr int commandRole = Qt::UserRole;
constexpr int keysRole = Qt::UserRole + 1;

/// Without the key after a tab, and without the mark of its letter, which Chinese puts in brackets.
QString plainEntry(const QString& label) {
    static const QRegularExpression letter(R"(\(&\w\)|&(.))");
    return label.section('\t', 0, 0).replace(letter, "\\1");
}

QString joinedPath(const QString& path, const QString& label) {
    return path.isEmpty() ? plainEntry(label) : path + QString::fromUtf8(" › ") + plainEntry(label);
}

class KeysAtTheRight : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(option.rect.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter,
                          index.data(keysRole).toString());
    }
};

} // namespace

CommandPalette::CommandPalette(QMenuBar& menus, WorkspacePage& page)
    : QDialog(page.window()), search_(new QLineEdit), list_(new QListWidget) {
    setObjectName("palette");
    setWindowTitle(tr("Commands"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QAction* each : menus.actions())
        if (each->menu()) addMenu(*each->menu(), plainEntry(each->text()));
    if (page.isLoaded()) addPage(page);

    nameControl(*search_, "commandSearch", tr("Find a command"));
    search_->setPlaceholderText(tr("Type a few letters of a command, a view or a parameter"));
    search_->installEventFilter(this);
    nameControl(*list_, "commands", tr("Commands"));
    list_->setItemDelegate(new KeysAtTheRight(list_));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::NoFocus);
    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(list_, &QListWidget::itemClicked, this, &CommandPalette::runCurrent);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(list_);
    resize(QSize(40, 25) * fontMetrics().height());
    filter();
}

void CommandPalette::addMenu(QMenu& menu, const QString& path) {
    emit menu.aboutToShow(); // Many menus fill themselves only then.
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled() ||
            action->objectName() == "showPalette")
            continue;
        if (action->menu()) {
            addMenu(*action->menu(), joinedPath(path, action->text()));
            continue;
        }
        const QString keys = action->shortcut().toString(QKeySequence::NativeText) + action->text().section('\t', 1);
        commands_.push_back({joinedPath(path, action->text()), keys, [entry = QPointer(action)] {
                                 if (entry) entry->trigger();
                             }});
    }
}

void CommandPalette::addPage(WorkspacePage& page) {
    const View* const chosen = page.chosenView();
    for (QAbstractButton* button : page.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || button->text().isEmpty() ||
            page.form().isAncestorOf(button) || button->objectName() == "pin" || button->objectName() == "viewMenu")
            continue;
        if (const auto* tool = qobject_cast<QToolButton*>(button); tool && tool->menu())
            addMenu(*tool->menu(), plainEntry(button->text()));
        else
            commands_.push_back({joinedPath(tr("Button"), button->text()), {}, [pressed = QPointer(button)] {
                                     if (pressed) pressed->click();
                                 }});
    }
    for (View* view : page.availableViews()) {
        const JobPanel* panel = page.panels().holderOf(view->objectName());
        commands_.push_back({joinedPath(panel ? joinedPath(tr("Show"), panel->label()) : tr("Show"), view->title()),
                             {},
                             [&page, shown = QPointer(view)] {
                                 if (shown) page.panes().reveal(*shown);
                                 if (shown) shown->setFocus();
                             }});
    }
    for (View* view : page.workspace().findChildren<View*>()) {
        const std::size_t first = commands_.size();
        if (view->isVisible()) addMenu(view->menu(), view->title());
        // The view that was last clicked goes first, however long its title.
        const qsizetype handicap = (view == chosen ? 8 : 30) - view->title().size();
        for (std::size_t i = first; i < commands_.size(); ++i) commands_[i].handicap = handicap;
    }
    for (const Section& section : page.panels().forForm(page.workspace().formSections()))
        for (const FieldInfo* field : section.fields())
            if (section.isEnabled(field->key))
                commands_.push_back(
                    {joinedPath(tr("Parameter"), toQString({TEXT("%1: %2"), section.title, field->label})),
                     {},
                     [&page, name = section.name + '.' + field->key] {
                         page.setSidebarShown(true);
                         QWidget* const editor = page.form().reveal(name);
                         if (editor) editor->setFocus();
                         if (auto* text = qobject_cast<QLineEdit*>(editor)) text->selectAll();
                     }});
}

void CommandPalette::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    std::vector<int> found;
    for (int i = 0; i < std::ssize(commands_); ++i)
        if (std::ranges::all_of(
                words, [&](const QString& word) { return commands_[i].text.contains(word, Qt::CaseInsensitive); }))
            found.push_back(i);
    // The less there is besides the words, the better the match.
    if (!words.empty())
        std::ranges::stable_sort(found, {}, [this](int i) { return commands_[i].text.size() + commands_[i].handicap; });
    list_->clear();
    for (const int i : found) {
        auto* item = new QListWidgetItem(commands_[i].text, list_);
        item->setData(commandRole, i);
        item->setData(keysRole, commands_[i].keys);
    }
    list_->setCurrentRow(0);
}

void CommandPalette::runCurrent() {
    const QListWidgetItem* item = list_->currentItem();
    if (!item) return;
    QTimer::singleShot(0, parent(), commands_.at(item->data(commandRole).toInt()).run);
    accept();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QApplication::sendEvent(list_, event);
    return true;
}

} // namespace skybeam
