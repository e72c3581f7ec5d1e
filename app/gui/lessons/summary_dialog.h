#pragma once

#include "app/gui/job_controller.h"
#include "compute/lessons/summary.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QScrollArea;
class QTableWidget;
class QTabWidget;

namespace skybeam {

/// What a class has answered, by question and by student.
class SummaryDialog : public QDialog {
    Q_OBJECT
public:
    /// It reads the folder on a worker, and deletes itself when it is closed.
    SummaryDialog(std::filesystem::path folder, QWidget* parent);

    [[nodiscard]] bool isBusy() const { return reader_.isRunning(); }

private:
    void read();
    void showLesson();
    [[nodiscard]] QWidget* questionCard(const QuestionSummary& summary, int students) const;
    void showStudents(const LessonSummary& lesson);
    void saveTable(const std::filesystem::path& path);

    std::filesystem::path folder_;
    ClassSummary summary_;
    QComboBox* lessons_;
    Notice* notice_;
    QTabWidget* tabs_;
    QScrollArea* questions_;
    QTableWidget* students_;
    QPlainTextEdit* warnings_;
    QLabel* status_;
    QPushButton* save_;
    JobController reader_;
};

} // namespace skybeam
