#include "app/gui/shelf/shelf_panel.h"

#include "app/gui/shelf/card_list.h"
#include "app/gui/shelf/run_comparison.h"
#include "app/gui/shelf/run_queue.h"
#include "app/gui/shelf/run_records.h"
#include "app/gui/workspace_page.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace skybeam {

ShelfPanel::ShelfPanel(WorkspacePage& page)
    : page_(page),
      list_(new CardList(page.shelf())),
      name_(new QLineEdit),
      note_(new QLineEdit),
      restore_(makeButton("restoreRun", tr("Restore"))),
      compare_(
          makeButton("compareRuns", tr("Compare"), tr("Select several cards with Ctrl or Shift to compare them."))) {
    nameControl(*name_, "runName", tr("Name"));
    nameControl(*note_, "runNote", tr("Note"));
    for (QLineEdit* field : {name_, note_}) {
        field->setPlaceholderText(field->accessibleName());
        // Each letter counts at once, so that nothing is left half typed when the project is saved.
        connect(field, &QLineEdit::textEdited, this,
                [this] { page_.shelf().describe(described_, name_->text(), note_->text()); });
    }
    QPushButton* keep = makeButton("keepRun", tr("Keep"), tr("Add a card for what the views show now (Ctrl+K)."));
    QToolButton* more = makeToolButton("runMenu", tr("Options"), tr("More for the selected cards"));
    more->setIcon(QIcon(":/icons/more.svg"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    addActions();
    more->menu()->addActions(list_->actions());

    connect(keep, &QPushButton::clicked, &page, &WorkspacePage::keepResult);
    connect(restore_, &QPushButton::clicked, this, &ShelfPanel::restoreOrStop);
    connect(compare_, &QPushButton::clicked, this, &ShelfPanel::compare);
    connect(list_, &QListWidget::itemDoubleClicked, this, &ShelfPanel::compare);
    connect(list_, &QListWidget::itemSelectionChanged, this, &ShelfPanel::followSelection);
    connect(&page.shelf(), &RunShelf::cardChanged, this, &ShelfPanel::followSelection);
    connect(&page.shelf(), &RunShelf::replaced, this, &ShelfPanel::followSelection);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {keep, restore_, compare_}) buttons->addWidget(button, 1);
    buttons->addWidget(more);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(list_, 1);
    column->addWidget(name_);
    column->addWidget(note_);
    column->addLayout(buttons);
    followSelection();
}

void ShelfPanel::addActions() {
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    copy_ = makeAction(*list_, "copyRunCommand", tr("Copy the Command"), {},
                       [this] { copyCommandOfRun(page_, list_->selectedCards().at(0)); });
    saveTable_ = makeAction(*list_, "saveRunTable", tr("Save the Study's Table…"), {},
                            [this] { askToSaveTableOfStudy(page_, list_->selectedCards().at(0)); });
    makeAction(*list_, "selectAllRuns", tr("Select All Cards"), {}, [this] { list_->selectAll(); });
    delete_ = makeAction(*list_, "deleteRuns", tr("Delete…"), {QKeySequence::Delete}, [this] { askToDelete(); });
}

void ShelfPanel::followSelection() {
    const std::vector<CardPtr> cards = list_->selectedCards();
    const CardPtr one = cards.size() == 1 ? cards.front() : nullptr;
    const bool stops = !std::ranges::all_of(cards, &RunCard::hasEnded);
    described_ = one ? one->number : 0;
    for (const auto& [field, text] :
         {std::pair{name_, one ? one->name : QString()}, {note_, one ? one->note : QString()}}) {
        if (field->text() != text) field->setText(text);
        field->setVisible(one != nullptr);
    }
    restore_->setText(stops ? tr("Stop") : tr("Restore"));
    restore_->setToolTip(stops ? tr("Stop these runs, or take them out of the queue.")
                               : tr("Bring this run's parameters and results back into the page."));
    restore_->setAccessibleName(restore_->text());
    restore_->setEnabled(stops || one);
    compare_->setText(one ? tr("Show") : tr("Compare"));
    compare_->setAccessibleName(compare_->text());
    compare_->setEnabled(!cards.empty());
    copy_->setEnabled(one != nullptr);
    saveTable_->setEnabled(one && !one->study.empty() && one->packedContents() &&
                           !one->packedContents()->data.isEmpty());
    delete_->setEnabled(!cards.empty());
}

void ShelfPanel::restoreOrStop() {
    const std::vector<CardPtr> cards = list_->selectedCards();
    if (cards.size() == 1 && cards.front()->hasEnded()) return page_.restoreRun(cards.front());
    for (const CardPtr& card : cards) page_.queue().stop(card->number);
}

void ShelfPanel::compare() {
    if (const std::vector<CardPtr> cards = list_->selectedCards(); !cards.empty())
        (new RunComparison(page_, cards))->show();
}

void ShelfPanel::askToDelete() {
    const std::vector<CardPtr> cards = list_->selectedCards();
    QList<int> numbers;
    for (const CardPtr& card : cards) numbers << card->number;
    const QString question = cards.size() == 1 ? tr("Delete the card “%1” with its results?").arg(cards[0]->title())
                                               : tr("Delete these %1 cards with their results?").arg(cards.size());
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Delete Runs"), question, QMessageBox::Cancel, window());
    box->setObjectName("deleteCards");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* const yes = box->addButton(tr("Delete"), QMessageBox::DestructiveRole);
    yes->setObjectName("delete");
    connect(yes, &QPushButton::clicked, this, [this, numbers, shelf = page_.shelf().current()] {
        if (shelf != page_.shelf().current()) return;
        for (const int number : numbers) page_.queue().stop(number);
        page_.shelf().remove(numbers);
    });
    box->open();
}

} // namespace skybeam
