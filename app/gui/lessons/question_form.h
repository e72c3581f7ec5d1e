#pragma once

#include "compute/lessons/lesson.h"
#include "widgets/figure_strip.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace skybeam {

/// A field for a few lines of a lesson's words, which leaves Tab to the dialog.
QPlainTextEdit* wordsField(const char* name, const QString& placeholder);

/// The editor's fields for a step's question, of whichever kind.
class QuestionForm : public QWidget {
    Q_OBJECT
public:
    QuestionForm();

    /// It edits the step in place. A goal is offered the page's key figures.
    void edit(LessonStep& step, const std::vector<Figure>& figures);

signals:
    void changed();

private:
    void addRow(const QString& label, const char* name, QWidget* field);
    void showKind();
    void showChoices();
    void take();

    LessonStep* step_ = nullptr; ///< Null while the fields are being filled.
    QFormLayout* rows_;
    QComboBox *kind_, *right_, *figure_;
    QPlainTextEdit *question_, *choices_;
    QLineEdit *number_, *tolerance_, *least_, *most_, *unit_;
};

} // namespace skybeam
