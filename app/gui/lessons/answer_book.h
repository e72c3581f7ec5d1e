#pragma once

#include "app/gui/job_controller.h"
#include "compute/lessons/answers.h"

namespace skybeam {

/// One student's answers to one lesson. Each change is on the disk before the call returns.
class AnswerBook : public QObject {
    Q_OBJECT
public:
    /// It goes on with the last attempt that the folder has. Without a folder nothing is kept.
    AnswerBook(const Lesson& lesson, std::filesystem::path folder, QObject* parent);

    [[nodiscard]] const AnswerSheet& sheet() const { return sheet_; }
    /// Null for a step without a question.
    [[nodiscard]] const Answer* answerTo(int step) const;
    /// Why the last attempt could not be read, if that is so.
    [[nodiscard]] const QString& damage() const { return damage_; }

    /// A final answer stays as it is.
    void give(int step, std::optional<double> given);
    void makeFinal(int step);
    void setStudent(const QString& name);
    /// Begins the next attempt. The file of the last one stays.
    void beginAfresh();
    /// Returns the file. It throws an InputError if that cannot be written.
    std::filesystem::path handInTo(const std::filesystem::path& folder);

signals:
    void failed(const skybeam::Failure& failure);

private:
    [[nodiscard]] std::filesystem::path fileOf(int attempt) const;
    [[nodiscard]] int firstFreeAttempt() const;
    void begin(int attempt);
    void change(const std::function<void()>& edit);

    AnswerSheet blank_;
    AnswerSheet sheet_;
    std::filesystem::path folder_;
    QString damage_;
};

} // namespace skybeam
