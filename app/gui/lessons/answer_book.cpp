#include "app/gui/lessons/answer_book.h"

#include "compute/core/files.h"
#include "widgets/text.h"

#include <QDateTime>
#include <QUuid>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;

AnswerBook::AnswerBook(const Lesson& lesson, fs::path folder, QObject* parent)
    : QObject(parent), blank_(blankSheet(lesson)), folder_(std::move(folder)) {
    const int free = firstFreeAttempt();
    begin(free);
    if (free == 1) return;
    try {
        if (AnswerSheet last = readAnswers(fileOf(free - 1)); last.lessonKey() == blank_.lessonKey())
            sheet_ = std::move(last);
    } catch (const InputError&) {
        damage_ = tr("Your earlier answers in %1 cannot be read, so the lesson starts afresh.")
                      .arg(fromPath(fileOf(free - 1)));
    }
}

fs::path AnswerBook::fileOf(int attempt) const {
    return folder_ / (blank_.lessonKey() + '-' + std::to_string(attempt)).append(answersExtension);
}

int AnswerBook::firstFreeAttempt() const {
    int attempt = 1;
    for (std::error_code unreadable; !folder_.empty() && fs::exists(fileOf(attempt), unreadable);) ++attempt;
    return attempt;
}

void AnswerBook::begin(int attempt) {
    sheet_ = blank_;
    sheet_.attempt = attempt;
    sheet_.sitting = QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

const Answer* AnswerBook::answerTo(int step) const {
    const auto found = std::ranges::find(sheet_.answers, step, &Answer::step);
    return found == sheet_.answers.end() ? nullptr : &*found;
}

void AnswerBook::change(const std::function<void()>& edit) {
    const fs::path file = fileOf(sheet_.attempt);
    const bool isKept = !folder_.empty() && !sheet_.answers.empty();
    try {
        // Another window may be giving the same lesson.
        if (std::error_code unreadable; isKept && fs::exists(file, unreadable))
            if (const AnswerSheet kept = readAnswers(file); kept.lessonKey() == blank_.lessonKey())
                for (std::size_t i = 0; i < kept.answers.size(); ++i)
                    if (!sheet_.answers[i].isFinal && (kept.answers[i].isFinal || !sheet_.answers[i].given))
                        sheet_.answers[i] = kept.answers[i];
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): what this window holds takes its place.
    }
    edit();
    sheet_.saved = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
    try {
        if (isKept) writeFile(file, formatAnswers(sheet_));
    } catch (const InputError& error) {
        emit failed({tr("Your answers are not being saved, so hand them in before you close the window. %1")
                         .arg(toQString(error.message())),
                     true});
    }
}

void AnswerBook::give(int step, std::optional<double> given) {
    const auto answer = std::ranges::find(sheet_.answers, step, &Answer::step);
    if (answer == sheet_.answers.end() || answer->isFinal || answer->given == given) return;
    change([&] {
        if (!answer->isFinal) answer->given = given;
    });
}

void AnswerBook::makeFinal(int step) {
    const auto answer = std::ranges::find(sheet_.answers, step, &Answer::step);
    if (answer != sheet_.answers.end() && !answer->isFinal) change([&] { answer->isFinal = true; });
}

void AnswerBook::setStudent(const QString& name) {
    if (const std::string plain = name.simplified().toStdString(); plain != sheet_.student)
        change([&] { sheet_.student = plain; });
}

void AnswerBook::beginAfresh() {
    begin(std::max(sheet_.attempt + 1, firstFreeAttempt()));
    change([] {});
}

fs::path AnswerBook::handInTo(const fs::path& folder) {
    change([] {});
    return handIn(sheet_, folder);
}

} // namespace skybeam
