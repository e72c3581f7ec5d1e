#pragma once

#include "compute/lessons/answers.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;

namespace skybeam {

/// Where a student answers: cards to choose from, a field for a number, or how far a goal is off.
class AnswerInput : public QWidget {
    Q_OBJECT
public:
    AnswerInput();

    /// Both must last until the next call. A step without a question has no answer.
    void showStep(const LessonStep& step, const Answer* answer, bool isRevealed);
    /// The figure that the goal is about, as the page shows it now.
    void showGoalFigure(double figure);
    /// Returns false if there is nothing to choose or to type.
    bool takeFocus();
    /// Choices count from 0. Returns false if there is no such open choice.
    bool choose(int choice);

signals:
    void given(std::optional<double> answer);
    void gaveUp(double figure);

private:
    void showChoices();
    void takeTypedNumber();

    const LessonStep* step_ = nullptr;
    const Answer* answer_ = nullptr;
    bool isRevealed_ = false;
    double figure_ = 0;

    QButtonGroup* choices_;
    QWidget* numberRow_;
    QLineEdit* number_;
    QLabel *unit_, *hint_;
    QWidget* goalCard_;
    QLabel *goal_, *now_;
    QPushButton* giveUp_;
};

} // namespace skybeam
