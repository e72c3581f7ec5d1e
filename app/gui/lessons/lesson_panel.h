#pragma once

#include "app/gui/lessons/answer_book.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace skybeam {

class AnswerInput;
class HandInPage;

/// A lesson's words and buttons. It keeps the student's answers, and knows nothing of the workspace.
class LessonPanel : public QFrame {
    Q_OBJECT
public:
    /// With an empty folder the answers are not kept.
    LessonPanel(std::shared_ptr<const Lesson> lesson, const std::filesystem::path& answerFolder);

    [[nodiscard]] AnswerBook& book() const { return *book_; }
    void showPlace(LessonPlace place);
    /// The page after the last step. A lesson without questions has none.
    void showHandIn();
    /// The figure of the step's goal has come to rest at this number, which may be NaN.
    void showGoalFigure(double figure, bool isOwnWork);
    /// What the two buttons do. A result is revealed only after an answer, which is then final.
    void goOn();
    void goBack();

signals:
    void placeRequested(skybeam::LessonPlace place);
    void endRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QBoxLayout* buildHeader();
    /// What the student must know of an earlier attempt.
    QWidget* buildWelcome();
    QWidget* buildBody();
    QBoxLayout* buildButtons();
    void showButtons();
    void announce(const QString& spoken);
    [[nodiscard]] QString verdict() const;

    std::shared_ptr<const Lesson> lesson_;
    LessonPlace place_;
    AnswerBook* book_;

    QWidget *progress_, *welcome_;
    QScrollArea* scroll_;
    QLabel *title_, *text_, *question_, *verdict_, *explanation_, *count_;
    AnswerInput* input_;
    HandInPage* handIn_;
    QPushButton *back_, *next_;
};

} // namespace skybeam
