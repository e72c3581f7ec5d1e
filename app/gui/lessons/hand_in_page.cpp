#include "app/gui/lessons/hand_in_page.h"

#include "app/gui/lessons/answer_book.h"
#include "app/gui/lessons/lesson_words.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace skybeam {

HandInPage::HandInPage(AnswerBook& book)
    : book_(book),
      score_(wrappingLabel("lessonScore", "strong")),
      name_(new QLineEdit),
      button_(new QPushButton(tr("Hand In…"))),
      outcome_(wrappingLabel("handedIn")) {
    QLabel* advice = wrappingLabel("handInAdvice");
    advice->setText(tr("If your teacher wants the answers, type your name and choose a folder. They are saved there as "
                       "a small file, which you can send."));
    name_->setObjectName("studentName");
    name_->setAccessibleName(tr("Your name"));
    name_->setPlaceholderText(tr("Your name"));
    name_->setMaxLength(60);
    button_->setObjectName("handIn");
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    row->addWidget(button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(score_);
    column->addWidget(advice);
    column->addLayout(row);
    column->addWidget(outcome_);

    connect(name_, &QLineEdit::textChanged, this,
            [this](const QString& name) { button_->setEnabled(!name.simplified().isEmpty()); });
    connect(name_, &QLineEdit::editingFinished, this, [this] { book_.setStudent(name_->text()); });
    connect(name_, &QLineEdit::returnPressed, button_, &QPushButton::click);
    connect(button_, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Choose a Folder for Your Answers"), [this](const auto& folder) { handInTo(folder); });
    });
}

void HandInPage::refresh() {
    const AnswerSheet& sheet = book_.sheet();
    score_->setText(
        tr("Answered: %1 of %2. Right: %3.").arg(sheet.givenCount()).arg(sheet.answers.size()).arg(sheet.rightCount()));
    name_->setText(QString::fromStdString(sheet.student));
    button_->setEnabled(!sheet.student.empty());
    showPlainText(outcome_, {});
}

void HandInPage::handInTo(const std::filesystem::path& folder) {
    try {
        book_.setStudent(name_->text());
        const std::filesystem::path file = book_.handInTo(folder);
        // A path has no blanks at which the label could wrap.
        showPlainText(
            outcome_,
            tr("Saved as “%1” in %2.").arg(fromPath(file.filename()), fromPath(folder).replace('/', "/\u200B")));
    } catch (const InputError&) {
        showPlainText(outcome_, {});
        emit book_.failed(Failure::from(std::current_exception()));
    }
}

} // namespace skybeam
