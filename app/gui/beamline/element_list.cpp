#include "app/gui/beamline/element_list.h"

#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace skybeam::beamline {

ElementList::ElementList(Setup& setup) : setup_(setup), branches_(new QComboBox), rows_(new QListWidget) {
    branches_->setObjectName("branches");
    branches_->setToolTip(tr("The branches of the OASYS workspace. Choosing one reads it afresh."));
    branches_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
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

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(4);
    layout->addWidget(branches_);
    layout->addWidget(rows_);
    layout->addLayout(buttons);

    connect(duplicate_, &QToolButton::clicked, this, [this] { insert(setup_.elements[selected_]); });
    connect(remove_, &QToolButton::clicked, this, &ElementList::remove);
    connect(up_, &QToolButton::clicked, this, [this] { move(-1); });
    connect(down_, &QToolButton::clicked, this, [this] { move(1); });
    connect(branches_, &QComboBox::activated, this, &ElementList::branchChosen);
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
    rows_->setCurrentRow(selected_ + 1);
    rows_->setFixedHeight(std::clamp(count + 1, 3, 7) * rows_->sizeHintForRow(rows_->count() - 1) +
                          2 * rows_->frameWidth() + 4);

    branches_->clear();
    for (const std::string& branch : setup_.branches) branches_->addItem(QString::fromStdString(branch));
    branches_->setCurrentText(QString::fromStdString(setup_.branch));
    branches_->setVisible(setup_.branches.size() > 1);
    duplicate_->setEnabled(selected_ >= 0);
    remove_->setEnabled(selected_ >= 0);
    up_->setEnabled(selected_ > 0);
    down_->setEnabled(selected_ >= 0 && selected_ + 1 < count);
}

void ElementList::insert(Element element) {
    setup_.elements.insert(setup_.elements.begin() + selected_ + 1, std::move(element));
    finishEdit(selected_ + 1);
}

void ElementList::remove() {
    setup_.elements.erase(setup_.elements.begin() + selected_);
    if (setup_.plot.afterElement > std::ssize(setup_.elements)) setup_.plot.afterElement = -1;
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
