#pragma once

#include <QFrame>

class QLabel;

namespace skybeam {

/// A banner for an error or for warnings, in plain text. It blocks nothing, and is hidden while it has nothing to say.
class Notice : public QFrame {
    Q_OBJECT
public:
    explicit Notice(QWidget* parent = nullptr);

    void showError(const QString& text);
    void showWarnings(const QStringList& texts);
    void clear() { showWarnings({}); }

    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isError() const { return !isHidden() && property("error").toBool(); }

private:
    QLabel* label_;
};

} // namespace skybeam
