#include "app/gui/beamline/element_list.h"

#include "compute/beamline/model/branches.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace skybeam::beamline {

ElementList::ElementList(Setup& setup) : setup_(setup), branches_(new QComboBox), rows_(new QListWidget) {

    rows_->setObjectName("elements");
    rows_->setAccessibleName(tr("Elements"));
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    QToolButton* add = addButton(buttons, "add_element", tr("Add"), tr("Add an element after this one"));
    duplicate_ = addButton(buttons, "duplicate_element", tr("Copy"), tr("Put a copy after this element"));
    remove_ = addButton(buttons, "remove_element", tr("Remove"), tr("Remove this element"));
    buttons->addStretch();
    up_ = addButton(buttons, "move_up", "↑", tr("Move it towards the source"));
    down_ = addButton(buttons, "move_down", "↓", tr("Move it away from the source"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (int i = 0; i <= static_cast<int>(ElementKind::Empty); ++i) {
        const auto kind = static_cast<ElementKind>(i);
        add->menu()->addAction(toQString(kindLabel(kind)), this, [this, kind] { insert(newElement(kind)); });
    }
    add->menu()->addSeparator();
    add->menu()->addAction(tr("A branch from here"), this, &ElementList::fork);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(4);
    layout->addWidget(buildBranchRow());
    layout->addWidget(rows_);
    layout->addLayout(buttons);

    connect(duplicate_, &QToolButton::clicked, this, [this] { insert(Element(setup_.elements[selected_])); });
    connect(remove_, &QToolButton::clicked, this, &ElementList::remove);
    connect(up_, &QToolButton::clicked, this, [this] { move(-1); });
    connect(down_, &QToolButton::clicked, this, [this] { move(1); });

    connect(rows_, &QListWidget::currentRowChanged, this, [this](int row) {
        selected_ = std::max(row, 0) - 1;
        showSetup();
        emit selectionChanged();
    });
    connect(rows_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        setup_.elements.at(rows_->row(item) - 1).enabled = item->checkState() == Qt::Checked;
        emit edited();
    });
}

QWidget* ElementList::buildBranchRow() {
    branches_->setObjectName("branches");
    branches_->setToolTip(tr("The branch that is traced. What it shares with others is in italics."));
    branches_->setAccessibleName(tr("Branch"));
    branches_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    branchRow_ = new QWidget;
    auto* row = new QHBoxLayout(branchRow_);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(branches_, 1);
    QToolButton* more = addButton(row, "edit_branch", tr("Branch"), tr("Rename or remove this branch"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Rename…"), this, &ElementList::askForName);
    removeBranch_ =
        more->menu()->addAction(tr("Remove"), this, [this] { changeBranches([this] { removeBranch(setup_); }); });
    connect(branches_, &QComboBox::activated, this,
            [this](int index) { changeBranches([&] { openBranch(setup_, std::string(setup_.branches[index])); }); });
    return branchRow_;
}

void ElementList::changeBranches(const std::function<void()>& change) {
    try {
        change();
        showSetup();
        emit branchOpened();
    } catch (const InputError& error) {
        showSetup();
        emit failed(error.message());
    }
}

void ElementList::fork() {
    if (setup_.branches.empty()) setup_.branch = tr("Main line").toStdString();
    std::size_t number = std::max<std::size_t>(setup_.branches.size(), 1);
    std::string name;
    do name = tr("Branch %1").arg(++number).toStdString();
    while (std::ranges::count(setup_.branches, name) > 0);
    changeBranches([&] { addBranch(setup_, selected_ + 1, name); });
}

void ElementList::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the Branch"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(QString::fromStdString(setup_.branch));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        changeBranches([&] { renameBranch(setup_, name.trimmed().toStdString()); });
    });
    dialog->open();
}

QToolButton* ElementList::addButton(QBoxLayout* row, const char* name, const QString& text, const QString& help) {
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    button->setAccessibleName(help);
    row->addWidget(button);
    return button;
}

void ElementList::showSetup() {
    const int count = static_cast<int>(setup_.elements.size());
    selected_ = std::min(selected_, count - 1);
    const QSignalBlocker quiet(rows_);
    while (rows_->count() > count + 1) delete rows_->takeItem(count + 1);
    while (rows_->count() < count + 1) rows_->addItem(QString());
    rows_->item(0)->setText(tr("Source"));
    for (int i = 0; i < count; ++i) {
        rows_->item(i + 1)->setText(tr("%1  %2").arg(QString::number(i + 1), toQString(nameOf(setup_.elements[i]))));
        rows_->item(i + 1)->setCheckState(setup_.elements[i].enabled ? Qt::Checked : Qt::Unchecked);
    }
    for (int row = 0; row <= count; ++row) {
        QFont rowFont = rows_->font();
        rowFont.setItalic(row <= sharedElements(setup_));
        rows_->item(row)->setFont(rowFont);
    }
    rows_->setCurrentRow(selected_ + 1);
    rows_->setFixedHeight(std::clamp(count + 1, 3, 7) * rows_->sizeHintForRow(rows_->count() - 1) +
                          2 * rows_->frameWidth() + 4);

    branches_->clear();
    for (const std::string& branch : setup_.branches) branches_->addItem(QString::fromStdString(branch));
    branches_->setCurrentText(QString::fromStdString(setup_.branch));
    branchRow_->setVisible(setup_.branches.size() > 1);
    removeBranch_->setEnabled(!setup_.otherBranches.empty());
    duplicate_->setEnabled(selected_ >= 0);
    remove_->setEnabled(selected_ >= 0);
    up_->setEnabled(selected_ > 0);
    down_->setEnabled(selected_ >= 0 && selected_ + 1 < count);
}

void ElementList::insert(const Element& element) {
    insertElement(setup_, selected_ + 1, element);
    finishEdit(selected_ + 1);
}

void ElementList::remove() {
    removeElement(setup_, selected_);
    finishEdit(selected_);
}

void ElementList::move(int by) {
    std::swap(setup_.elements[selected_], setup_.elements[selected_ + by]);
    finishEdit(selected_ + by);
}

void ElementList::finishEdit(int select) {
    selected_ = select;
    showSetup();
    emit edited();
}

} // namespace skybeam::beamline
