#include "app/gui/lessons/lesson_panel.h"

#include "app/gui/lessons/answer_input.h"
#include "app/gui/lessons/hand_in_page.h"
#include "app/gui/lessons/lesson_words.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

/// A dash for each step, lit as far as the student has come.
class Progress : public QWidget {
public:
    Progress(const Lesson& lesson, const LessonPlace& place)
        : lesson_(lesson), steps_(static_cast<int>(lesson.steps.size())), place_(place) {
        setFixedHeight(4);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const double gap = std::min(4.0, width() / (4.0 * steps_));
        const double pitch = (width() + gap) / steps_;
        const int passed = place_.index + (lesson_.steps[place_.step()].hasResult() ? 1 : 2);
        for (int step = 0; step < steps_; ++step) {
            const double litShare = std::clamp(passed / 2.0 - step, 0.0, 1.0);
            for (const auto& [colour, share] : {std::pair{theme().line, 1.0}, {theme().accent, litShare}}) {
                painter.setBrush(colour);
                painter.drawRoundedRect(QRectF(step * pitch, 0, share * (pitch - gap), height()), 2, 2);
            }
        }
    }

private:
    const Lesson& lesson_;
    int steps_;
    const LessonPlace& place_;
};

/// Asks for the height of its wrapped text, and scrolls only where it cannot have that.
class TextArea : public QScrollArea {
public:
    explicit TextArea(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
    }
    /// Beside a scroll bar, or one that has appeared would make itself needed.
    [[nodiscard]] QSize sizeHint() const override {
        return {1, widget()->heightForWidth(width() - verticalScrollBar()->sizeHint().width())};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

LessonPanel::LessonPanel(std::shared_ptr<const Lesson> lesson, const std::filesystem::path& answerFolder)
    : lesson_(std::move(lesson)),
      book_(new AnswerBook(*lesson_, answerFolder, this)),
      progress_(new Progress(*lesson_, place_)),
      welcome_(buildWelcome()),
      title_(wrappingLabel("lessonHeading")),
      text_(wrappingLabel("lessonText")),
      question_(wrappingLabel("lessonQuestion", "strong")),
      verdict_(wrappingLabel("lessonVerdict", "strong")),
      explanation_(wrappingLabel("lessonExplanation")),
      count_(plainLabel()),
      input_(new AnswerInput),
      handIn_(new HandInPage(*book_)),
      back_(new QPushButton(tr("Back"))),
      next_(new QPushButton) {
    setObjectName("lesson");
    setAccessibleName(tr("Lesson"));
    scroll_ = new TextArea(buildBody());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 10);
    layout->setSpacing(8);
    layout->addLayout(buildHeader());
    layout->addWidget(progress_);
    layout->addWidget(welcome_);
    layout->addWidget(scroll_);
    layout->addLayout(buildButtons());
    connect(input_, &AnswerInput::given, this, [this](std::optional<double> answer) {
        book_->give(place_.step(), answer);
        showButtons();
    });
    connect(input_, &AnswerInput::gaveUp, this, [this](double figure) {
        if (std::isfinite(figure)) book_->give(place_.step(), figure);
        book_->makeFinal(place_.step());
        showButtons();
        goOn();
    });
}

QBoxLayout* LessonPanel::buildHeader() {
    QLabel* name = wrappingLabel("lessonTitle", "quiet");
    name->setText(QString::fromStdString(lesson_->title));
    count_->setProperty("quiet", true);
    auto* end = new QToolButton;
    end->setObjectName("endLesson");
    end->setIcon(QIcon(":/icons/close.svg"));
    end->setIconSize({12, 12});
    end->setAccessibleName(tr("End the lesson"));
    end->setToolTip(tr("End the lesson, and bring back what was open before."));
    connect(end, &QToolButton::clicked, this, &LessonPanel::endRequested);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(count_);
    row->addWidget(end);
    return row;
}

QWidget* LessonPanel::buildWelcome() {
    const AnswerSheet& sheet = book_->sheet();
    const bool isResumed = sheet.givenCount() > 0;
    QLabel* words = wrappingLabel("lessonWelcome");
    words->setText(!isResumed              ? book_->damage()
                   : sheet.student.empty() ? tr("This lesson has been begun before, and the answers are back.")
                                           : tr("%1 has begun this lesson before, and the answers are back.")
                                                 .arg(QString::fromStdString(sheet.student)));
    auto* card = new QFrame;
    card->setObjectName("welcomeCard");
    auto* column = new QVBoxLayout(card);
    column->addWidget(words);
    if (words->text().isEmpty()) card->hide();
    if (!isResumed) return card;

    auto* resume = new QPushButton(tr("Go On from There"));
    auto* afresh = new QPushButton(tr("Start Afresh"));
    resume->setObjectName("resumeLesson");
    afresh->setObjectName("restartLesson");
    connect(resume, &QPushButton::clicked, this, [this] {
        const auto& answers = book_->sheet().answers;
        const auto open = std::ranges::find(answers, false, &Answer::isFinal);
        welcome_->hide();
        if (open == answers.end()) return showHandIn();
        emit placeRequested(LessonPlace::of(open == answers.begin() ? 0 : std::prev(open)->step + 1, false));
    });
    connect(afresh, &QPushButton::clicked, this, [this] {
        book_->beginAfresh();
        welcome_->hide();
        showPlace(place_);
        emit placeRequested({});
    });
    auto* row = new QHBoxLayout;
    row->addWidget(resume);
    row->addWidget(afresh);
    column->addLayout(row);
    return card;
}

QWidget* LessonPanel::buildBody() {
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 2, 0, 2);
    column->setSpacing(8);
    for (QWidget* part : std::array<QWidget*, 7>{title_, text_, question_, input_, verdict_, explanation_, handIn_})
        column->addWidget(part);
    column->addStretch();
    return body;
}

QBoxLayout* LessonPanel::buildButtons() {
    back_->setObjectName("lessonBack");
    next_->setObjectName("lessonNext");
    connect(back_, &QPushButton::clicked, this, &LessonPanel::goBack);
    connect(next_, &QPushButton::clicked, this, &LessonPanel::goOn);
    auto* row = new QHBoxLayout;
    row->addWidget(back_);
    row->addWidget(next_, 1);
    return row;
}

void LessonPanel::showPlace(LessonPlace place) {
    place_ = place;
    const LessonStep& step = lesson_->steps.at(place.step());
    const bool revealed = place.isRevealed();
    handIn_->hide();
    count_->setText(tr("%1 of %2").arg(place.step() + 1).arg(lesson_->steps.size()));
    showPlainText(title_, QString::fromStdString(step.title));
    showWords(text_, revealed && !(step.question.empty() && step.explanation.empty()) ? "" : step.text);
    showWords(question_, step.question);
    input_->showStep(step, book_->answerTo(place.step()), revealed);
    showPlainText(verdict_, revealed ? verdict() : QString());
    showWords(explanation_, revealed ? step.explanation : "");
    showButtons();
    progress_->update();
    scroll_->verticalScrollBar()->setValue(0);
    if (!input_->takeFocus()) next_->isEnabled() ? next_->setFocus() : setFocus();
    announce(revealed ? verdict_->text() + '\n' + spokenWords(step.explanation)
                      : spokenWords(step.text) + '\n' + spokenWords(step.question));
}

void LessonPanel::showHandIn() {
    if (book_->sheet().answers.empty()) return;
    for (QWidget* part : std::array<QWidget*, 6>{welcome_, text_, question_, input_, verdict_, explanation_})
        part->hide();
    showPlainText(title_, tr("Your answers"));
    handIn_->refresh();
    handIn_->show();
    showButtons();
    next_->setFocus();
    announce(handIn_->findChild<QLabel*>("lessonScore")->text());
}

void LessonPanel::showGoalFigure(double figure, bool isOwnWork) {
    const Answer* answer = book_->answerTo(place_.step());
    if (!answer || answer->kind != QuestionKind::Goal || place_.isRevealed()) return;
    // A goal that has been reached once stays so, whatever is tried afterwards.
    if (!answer->isRight() && std::isfinite(figure) && (isOwnWork || answer->right.holds(figure)))
        book_->give(place_.step(), figure);
    input_->showGoalFigure(figure);
    showButtons();
}

void LessonPanel::announce(const QString& spoken) {
    setAccessibleDescription(spoken);
    QAccessibleAnnouncementEvent announcement(this, spoken);
    QAccessible::updateAccessibility(&announcement);
}

void LessonPanel::showButtons() {
    const bool isHandingIn = !handIn_->isHidden();
    const Answer* open = place_.isRevealed() || isHandingIn ? nullptr : book_->answerTo(place_.step());
    const bool mayGoOn =
        !open || open->isFinal || (open->kind == QuestionKind::Goal ? open->isRight() : bool(open->given));
    const auto next = isHandingIn ? std::nullopt : lesson_->neighbour(place_, 1);
    back_->setEnabled(place_.index > 0 || isHandingIn);
    next_->setEnabled(mayGoOn);
    setStyleProperty(next_, "role", mayGoOn ? "run" : "");
    if (!mayGoOn)
        next_->setText(open->kind == QuestionKind::Goal ? tr("Use the controls below") : tr("Make a prediction"));
    else if (next)
        next_->setText(next->isRevealed() ? tr("Show the result") : tr("Next step"));
    else
        next_->setText(isHandingIn || book_->sheet().answers.empty() ? tr("Finish") : tr("Show your score"));
}

QString LessonPanel::verdict() const {
    const Answer* answer = book_->answerTo(place_.step());
    if (!answer) return {};
    const QString given = answer->given ? numberWithUnit(*answer->given, answer->unit) : QString();
    if (answer->kind == QuestionKind::Goal)
        return answer->isRight() ? tr("You reached the goal, with %1.").arg(given)
               : answer->isFinal ? tr("You did not reach the goal.")
                                 : QString();
    QStringList sentences;
    if (answer->given) sentences << (answer->isRight() ? tr("Just as you predicted.") : tr("Not what you predicted."));
    if (answer->kind == QuestionKind::Number) {
        if (answer->given) sentences << tr("You said %1.").arg(given);
        sentences << tr("The answer is %1, and %2 counts as right.")
                         .arg(numberWithUnit(lesson_->steps[place_.step()].number, answer->unit),
                              rangeInWords(answer->right, answer->unit));
    }
    return sentences.join(' ');
}

void LessonPanel::goOn() {
    if (!next_->isEnabled()) return static_cast<void>(input_->takeFocus());
    welcome_->hide();
    const auto next = lesson_->neighbour(place_, 1);
    if (!handIn_->isHidden() || (!next && book_->sheet().answers.empty())) return emit endRequested();
    if (!next) return showHandIn();
    if (next->isRevealed()) book_->makeFinal(place_.step());
    emit placeRequested(*next);
}

void LessonPanel::goBack() {
    if (!handIn_->isHidden()) return emit placeRequested(place_);
    if (const auto before = lesson_->neighbour(place_, -1)) emit placeRequested(*before);
}

void LessonPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        if (button && !button->group())
            button->click();
        else if (!handIn_->isAncestorOf(focusWidget()))
            goOn();
    } else if (!input_->choose(event->key() - Qt::Key_1)) {
        QFrame::keyPressEvent(event);
    }
}

} // namespace skybeam
