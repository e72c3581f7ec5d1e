#include "app/gui/lessons/summary_dialog.h"

#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_words.h"
#include "compute/core/files.h"
#include "compute/core/output_guard.h"
#include "compute/core/plain_text.h"
#include "widgets/elided_label.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableWidget>

namespace skybeam {
namespace {

constexpr int warningsTab = 2;

QString inOneHarmlessLine(const std::string& text) {
    return QString::fromStdString(withoutControls(text));
}

} // namespace

SummaryDialog::SummaryDialog(std::filesystem::path folder, QWidget* parent)
    : QDialog(parent),
      folder_(std::move(folder)),
      lessons_(new QComboBox),
      notice_(new Notice),
      tabs_(new QTabWidget),
      questions_(new QScrollArea),
      students_(new QTableWidget),
      warnings_(new QPlainTextEdit),
      status_(new ElidedLabel),
      save_(new QPushButton(tr("Save as CSV…"))) {
    setObjectName("classSummary");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Answers in %1").arg(fromPath(folder_)));
    lessons_->setObjectName("summaryLesson");
    lessons_->setAccessibleName(tr("Lesson"));
    lessons_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    questions_->setWidgetResizable(true);
    questions_->setFrameShape(QFrame::NoFrame);
    students_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    students_->verticalHeader()->hide();
    students_->horizontalHeader()->setMaximumSectionSize(16 * fontMetrics().height());
    warnings_->setReadOnly(true);
    tabs_->addTab(questions_, tr("By question"));
    tabs_->addTab(students_, tr("By student"));
    tabs_->addTab(warnings_, {});
    tabs_->setTabVisible(warningsTab, false);
    status_->setProperty("quiet", true);
    save_->setObjectName("saveSummary");
    auto* again = new QPushButton(tr("Read Again"));
    again->setObjectName("readAgain");
    auto* leave = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(status_, 1);
    for (QPushButton* button : {again, save_, leave}) buttons->addWidget(button);
    auto* column = new QVBoxLayout(this);
    column->addWidget(lessons_);
    column->addWidget(notice_);
    column->addWidget(tabs_, 1);
    column->addLayout(buttons);
    resize(std::min(52 * fontMetrics().height(), parent->width()), parent->height() * 5 / 6);

    connect(lessons_, &QComboBox::activated, this, &SummaryDialog::showLesson);
    connect(again, &QPushButton::clicked, this, &SummaryDialog::read);
    connect(leave, &QPushButton::clicked, this, &QDialog::close);
    connect(save_, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, tr("Save as CSV"), {tr("CSV table (*.csv)")},
                       [this](const auto& path) { saveTable(path); });
    });
    connect(&reader_, &JobController::failed, this,
            [this](const Failure& failure) { notice_->showError(failure.text); });
    save_->setEnabled(false);
    read();
}

void SummaryDialog::read() {
    reader_.startNow([this, folder = folder_](JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        deliver([this, summary = summariseFolder(folder)] {
            summary_ = summary;
            const int chosen = lessons_->currentIndex();
            lessons_->clear();
            for (const LessonSummary& lesson : summary_.lessons)
                lessons_->addItem(tr("%1 (handed in: %2)")
                                      .arg(inOneHarmlessLine(inUsersLanguage(lesson.title)),
                                           QString::number(lesson.students.size())));
            lessons_->setCurrentIndex(std::clamp(chosen, 0, lessons_->count() - 1));
            QStringList lines;
            for (const Message& warning : summary_.warnings)
                lines << inOneHarmlessLine(toQString(warning).toStdString());
            warnings_->setPlainText(lines.join("\n\n"));
            tabs_->setTabText(warningsTab, tr("Files to check (%1)").arg(lines.size()));
            tabs_->setTabVisible(warningsTab, !lines.empty());
            notice_->clear();
            save_->setEnabled(true);
            showLesson();
        });
    });
}

void SummaryDialog::showLesson() {
    const LessonSummary& lesson = summary_.lessons.at(lessons_->currentIndex());
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins(0, 8, 4, 0);
    for (const QuestionSummary& question : lesson.questions)
        column->addWidget(questionCard(question, static_cast<int>(lesson.students.size())));
    column->addStretch();
    questions_->setWidget(cards);
    showStudents(lesson);
}

QWidget* SummaryDialog::questionCard(const QuestionSummary& summary, int students) const {
    const Answer& question = summary.question;
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* grid = new QGridLayout(card);
    QLabel* words = wrappingLabel("summaryQuestion", "strong");
    showWords(words, std::to_string(question.step + 1) + ". " + inUsersLanguage(question.question));
    QStringList facts{tr("Right: %1 of %2").arg(summary.right).arg(students)};
    if (summary.answered < students) facts << tr("No answer: %1").arg(students - summary.answered);
    if (question.kind != QuestionKind::Choice)
        facts << tr("Counts as right: %1").arg(rangeInWords(question.right, question.unit));
    if (summary.median) facts << tr("Median: %1").arg(numberWithUnit(*summary.median, question.unit));
    QLabel* line = wrappingLabel("summaryFacts", "quiet");
    line->setText(facts.join("  ·  "));
    grid->addWidget(words, 0, 0, 1, 4);
    grid->addWidget(line, 1, 0, 1, 4);
    for (int row = 2; const QuestionSummary::Share& share : summary.shares) {
        QLabel* label = wrappingLabel("summaryShare");
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        if (question.kind == QuestionKind::Choice)
            showWords(label, inUsersLanguage(share.label.english()));
        else
            label->setText(toQString(share.label));
        auto* bar = new QProgressBar;
        bar->setProperty("wrong", !share.isRight);
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        bar->setTextVisible(false);
        bar->setRange(0, students);
        bar->setValue(share.count);
        grid->addWidget(plainLabel(share.isRight ? QString(u'✓') : QString()), row, 0);
        grid->addWidget(label, row, 1);
        grid->addWidget(bar, row, 2);
        grid->addWidget(plainLabel(QString::number(share.count)), row++, 3, Qt::AlignRight);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setColumnMinimumWidth(3, 2 * fontMetrics().height());
    return card;
}

void SummaryDialog::showStudents(const LessonSummary& lesson) {
    QStringList headings{tr("Student"), tr("Score")};
    for (const QuestionSummary& each : lesson.questions) headings << tr("Step %1").arg(each.question.step + 1);
    students_->clear();
    students_->setColumnCount(static_cast<int>(headings.size()));
    students_->setRowCount(static_cast<int>(lesson.students.size()));
    students_->setHorizontalHeaderLabels(headings);
    for (int row = 0; const auto& [file, sheet] : lesson.students) {
        students_->setItem(row, 0, new QTableWidgetItem(inOneHarmlessLine(sheet.student)));
        students_->item(row, 0)->setToolTip(plainToolTip(fromPath(file)));
        students_->setItem(row, 1,
                           new QTableWidgetItem(tr("%1 of %2").arg(sheet.rightCount()).arg(sheet.answers.size())));
        for (int column = 2; const Answer& answer : sheet.answers) {
            auto* cell = new QTableWidgetItem;
            students_->setItem(row, column++, cell);
            if (!answer.given) continue;
            const QString given =
                answer.kind == QuestionKind::Choice
                    ? spokenWords(inUsersLanguage(answer.choices.at(static_cast<int>(*answer.given) - 1)))
                    : numberWithUnit(*answer.given, answer.unit);
            cell->setText((answer.isRight() ? "✓ " : "✗ ") + given);
            cell->setToolTip(plainToolTip(given));
            if (!answer.isRight()) cell->setForeground(theme().warning);
        }
        ++row;
    }
    students_->resizeColumnsToContents();
}

void SummaryDialog::saveTable(const std::filesystem::path& path) {
    try {
        requireNotAnInput(path, summary_.files);
        writeFile(path, summaryCsv(summary_));
        status_->setText(tr("Saved %1").arg(fromPath(path)));
    } catch (const InputError& error) {
        notice_->showError(toQString(error.message()));
    }
}

} // namespace skybeam
