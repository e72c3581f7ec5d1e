#include "app/gui/lessons/question_form.h"

#include "app/gui/lessons/lesson_words.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <cmath>

namespace skybeam {

QPlainTextEdit* wordsField(const char* name, const QString& placeholder) {
    auto* field = new QPlainTextEdit;
    field->setObjectName(name);
    field->setAccessibleName(placeholder);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    field->setMinimumHeight(4 * field->fontMetrics().height());
    field->setToolTip(QuestionForm::tr("An equation goes between dollar signs, in TeX, and one on a line of its own "
                                       "between two on each side."));
    return field;
}

QuestionForm::QuestionForm()
    : rows_(new QFormLayout),
      kind_(new QComboBox),
      right_(new QComboBox),
      figure_(new QComboBox),
      question_(wordsField("stepQuestion", tr("The question"))),
      choices_(wordsField("stepChoices", tr("The choices, one on each line"))),
      number_(new QLineEdit),
      tolerance_(new QLineEdit),
      least_(new QLineEdit),
      most_(new QLineEdit),
      unit_(new QLineEdit) {
    kind_->setObjectName("questionKind");
    kind_->setAccessibleName(tr("Kind of question"));
    kind_->addItems({tr("No question"), tr("A choice"), tr("A number"), tr("A goal to reach with the controls")});
    figure_->setEditable(true);
    figure_->setInsertPolicy(QComboBox::NoInsert);
    right_->setPlaceholderText(tr("Choose one"));
    tolerance_->setPlaceholderText(tr("such as 2 or 10%"));
    addRow(tr("Right choice"), "rightChoice", right_);
    addRow(tr("Right number"), "rightNumber", number_);
    addRow(tr("Tolerance"), "tolerance", tolerance_);
    addRow(tr("Key figure"), "goalName", figure_);
    addRow(tr("At least"), "goalLeast", least_);
    addRow(tr("At most"), "goalMost", most_);
    addRow(tr("Unit"), "answerUnit", unit_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(kind_);
    column->addWidget(question_, 2);
    column->addWidget(choices_, 3);
    column->addLayout(rows_);
    column->addStretch(1);

    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        take();
        if (step_) showKind();
    });
    connect(choices_, &QPlainTextEdit::textChanged, this, &QuestionForm::showChoices);
    connect(question_, &QPlainTextEdit::textChanged, this, &QuestionForm::take);
    connect(right_, &QComboBox::activated, this, &QuestionForm::take);
    connect(figure_, &QComboBox::currentTextChanged, this, &QuestionForm::take);
    for (QLineEdit* field : {number_, tolerance_, least_, most_, unit_})
        connect(field, &QLineEdit::textEdited, this, &QuestionForm::take);
}

void QuestionForm::addRow(const QString& label, const char* name, QWidget* field) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rows_->addRow(label, field);
}

void QuestionForm::edit(LessonStep& step, const std::vector<Figure>& figures) {
    step_ = nullptr;
    kind_->setCurrentIndex(static_cast<int>(step.kind));
    question_->setPlainText(QString::fromStdString(step.question));
    QStringList lines;
    for (const std::string& choice : step.choices) lines << QString::fromStdString(choice).simplified();
    choices_->setPlainText(lines.join('\n'));
    right_->setCurrentIndex(step.answer);
    number_->setText(numberToType(step.number));
    tolerance_->setText(numberToType(step.tolerance) + (step.isTolerancePercent ? "%" : ""));
    figure_->clear();
    for (const Figure& figure : figures) {
        for (const auto& [name, number] : figure.numbers) {
            figure_->addItem(QString::fromStdString(name));
            figure_->setItemData(figure_->count() - 1,
                                 plainToolTip(tr("%1: %2").arg(figure.label, shortNumber(number))), Qt::ToolTipRole);
        }
    }
    figure_->setEditText(QString::fromStdString(step.goal.figure.name));
    least_->setText(step.goal.after ? numberToType(step.goal.after->low) : QString());
    most_->setText(step.goal.after ? numberToType(step.goal.after->high) : QString());
    unit_->setText(QString::fromStdString(step.unit));
    step_ = &step;
    showKind();
}

void QuestionForm::showKind() {
    const QuestionKind kind = step_->kind;
    question_->setVisible(kind != QuestionKind::None);
    choices_->setVisible(kind == QuestionKind::Choice);
    rows_->setRowVisible(right_, kind == QuestionKind::Choice);
    for (QWidget* field : {number_, tolerance_}) rows_->setRowVisible(field, kind == QuestionKind::Number);
    for (QWidget* field : std::array<QWidget*, 3>{figure_, least_, most_})
        rows_->setRowVisible(field, kind == QuestionKind::Goal);
    rows_->setRowVisible(unit_, kind == QuestionKind::Number || kind == QuestionKind::Goal);
}

void QuestionForm::showChoices() {
    QStringList lines;
    for (const QString& line : choices_->toPlainText().split('\n'))
        if (!line.trimmed().isEmpty()) lines << line.simplified();
    // The right choice stays itself when lines come and go above it, and is never another by accident.
    const auto moved = static_cast<int>(lines.indexOf(right_->currentText()));
    const int right = moved < 0 && lines.size() == right_->count() ? right_->currentIndex() : moved;
    right_->clear();
    right_->addItems(lines);
    right_->setCurrentIndex(right);
    take();
}

void QuestionForm::take() {
    if (!step_) return;
    LessonStep& step = *step_;
    step.kind = static_cast<QuestionKind>(kind_->currentIndex());
    step.question = question_->toPlainText().toStdString();
    step.choices.clear();
    for (int i = 0; i < right_->count(); ++i) step.choices.push_back(right_->itemText(i).toStdString());
    step.answer = right_->currentIndex();
    step.unit = unit_->text().simplified().toStdString();
    step.number = numberTyped(number_->text(), step.unit).value_or(NAN);
    const QString tolerance = tolerance_->text().trimmed();
    step.isTolerancePercent = tolerance.endsWith('%');
    step.tolerance =
        (step.isTolerancePercent ? numberTyped(tolerance.chopped(1)) : numberTyped(tolerance, step.unit)).value_or(NAN);
    const auto limit = [&](const QLineEdit* field, double ifEmpty) {
        return field->text().trimmed().isEmpty() ? ifEmpty : numberTyped(field->text(), step.unit).value_or(NAN);
    };
    if (const std::string name = figure_->currentText().trimmed().toStdString(); name != step.goal.figure.name)
        step.goal = {.figure = {name}};
    step.goal.after = {limit(least_, -INFINITY), limit(most_, INFINITY)};
    emit changed();
}

} // namespace skybeam
