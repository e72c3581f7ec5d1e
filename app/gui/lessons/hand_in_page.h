#pragma once

#include <QWidget>

#include <filesystem>

class QLabel;
class QLineEdit;
class QPushButton;

namespace skybeam {

class AnswerBook;

/// What follows a lesson's last step: the score, the student's name, and the button that writes the file to hand in.
class HandInPage : public QWidget {
    Q_OBJECT
public:
    explicit HandInPage(AnswerBook& book);

    /// Shows the book as it is now.
    void refresh();

private:
    void handInTo(const std::filesystem::path& folder);

    AnswerBook& book_;
    QLabel* score_;
    QLineEdit* name_;
    QPushButton* button_;
    QLabel* outcome_;
};

} // namespace skybeam
