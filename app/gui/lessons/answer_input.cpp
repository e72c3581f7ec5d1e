#include "app/gui/lessons/answer_input.h"

#include "app/gui/lessons/choice_card.h"
#include "app/gui/lessons/lesson_words.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <cmath>

namespace skybeam {

AnswerInput::AnswerInput()
    : choices_(new QButtonGroup(this)),
      numberRow_(new QWidget),
      number_(new QLineEdit),
      unit_(plainLabel()),
      hint_(wrappingLabel("numberHint", "quiet")),
      goalCard_(new QFrame),
      goal_(wrappingLabel("goalRange", "quiet")),
      now_(wrappingLabel("goalFigure", "strong")),
      giveUp_(new QPushButton(tr("Give Up"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (int id = 0; id < static_cast<int>(mostChoices); ++id) {
        choices_->addButton(new ChoiceCard(id + 1, this), id);
        column->addWidget(choices_->button(id));
    }
    number_->setObjectName("lessonNumber");
    number_->setAccessibleName(tr("Your answer"));
    number_->setPlaceholderText(tr("Your answer"));
    number_->setMaxLength(60);
    auto* row = new QHBoxLayout(numberRow_);
    row->setContentsMargins({});
    row->addWidget(number_, 1);
    row->addWidget(unit_);

    goalCard_->setObjectName("goalCard");
    giveUp_->setObjectName("giveUp");
    giveUp_->setToolTip(tr("Go on without reaching the goal."));
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addWidget(now_);
    lines->addWidget(goal_);
    auto* card = new QHBoxLayout(goalCard_);
    card->addLayout(lines, 1);
    card->addWidget(giveUp_);
    for (QWidget* part : std::array<QWidget*, 3>{numberRow_, hint_, goalCard_}) column->addWidget(part);

    connect(choices_, &QButtonGroup::idClicked, this, [this](int choice) { emit given(choice + 1); });
    connect(number_, &QLineEdit::textEdited, this, &AnswerInput::takeTypedNumber);
    connect(giveUp_, &QPushButton::clicked, this, [this] { emit gaveUp(figure_); });
}

void AnswerInput::showStep(const LessonStep& step, const Answer* answer, bool isRevealed) {
    step_ = &step;
    answer_ = answer;
    isRevealed_ = isRevealed;
    setVisible(step.kind == QuestionKind::Choice || (answer && !isRevealed));
    showChoices();
    numberRow_->setVisible(step.kind == QuestionKind::Number);
    goalCard_->setVisible(step.kind == QuestionKind::Goal);
    showPlainText(hint_, answer && answer->isFinal && !isRevealed
                             ? tr("You have seen the result, so your answer stays.")
                             : QString());
    if (!answer) return;
    number_->setText(answer->given ? numberToType(*answer->given) : QString());
    number_->setReadOnly(answer->isFinal);
    showPlainText(unit_, QString::fromStdString(step.unit));
    goal_->setText(tr("Goal: %1").arg(rangeInWords(answer->right, step.unit)));
    showGoalFigure(NAN);
}

void AnswerInput::showChoices() {
    using enum ChoiceCard::Verdict;
    const int prediction =
        step_->kind == QuestionKind::Choice && answer_->given ? static_cast<int>(*answer_->given) - 1 : -1;
    choices_->setExclusive(false); // Or the last choice could not be cleared.
    for (int id = 0; id < choices_->buttons().size(); ++id) {
        auto* card = static_cast<ChoiceCard*>(choices_->button(id));
        const bool isShown =
            id < std::ssize(step_->choices) && (!isRevealed_ || id == step_->answer || id == prediction);
        card->setVisible(isShown);
        card->setChecked(id == prediction);
        if (!isShown) continue;
        const auto before = answer_->isFinal ? Closed : Open;
        card->setChoice(step_->choices[id], !isRevealed_ ? before : id == step_->answer ? Right : Wrong);
    }
    choices_->setExclusive(true);
}

void AnswerInput::takeTypedNumber() {
    const auto number = numberTyped(number_->text(), step_->unit);
    const QString example = numberToType(1.25);
    showPlainText(hint_, number || number_->text().trimmed().isEmpty() ? QString()
                         : step_->unit.empty() ? tr("Type a number, such as %1.").arg(example)
                                               : tr("Type a number, such as %1. Without a unit it is in %2.")
                                                     .arg(example, QString::fromStdString(step_->unit)));
    emit given(number);
}

void AnswerInput::showGoalFigure(double figure) {
    figure_ = figure;
    const bool isReached = answer_->right.holds(figure);
    const QString number = std::isfinite(figure) ? numberWithUnit(figure, step_->unit) : QString(u'–');
    now_->setText(isReached ? tr("Reached: %1").arg(number) : tr("Now: %1").arg(number));
    setStyleProperty(goalCard_, "reached", isReached);
    giveUp_->setVisible(!answer_->isRight() && !answer_->isFinal);
}

bool AnswerInput::takeFocus() {
    if (!answer_ || answer_->isFinal || isRevealed_ || step_->kind == QuestionKind::Goal) return false;
    if (step_->kind == QuestionKind::Number)
        number_->setFocus();
    else
        choices_->button(std::max(0, choices_->checkedId()))->setFocus();
    return true;
}

bool AnswerInput::choose(int choice) {
    QAbstractButton* const card = choice >= 0 ? choices_->button(choice) : nullptr;
    if (!card || !card->isVisible() || isRevealed_ || answer_->isFinal) return false;
    card->setFocus();
    card->click();
    return true;
}

} // namespace skybeam
