#pragma once

#include "viewers/view.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace skybeam {

class WorkspacePage;

/// Captures the views as one lettered figure. Its record is the first view's, with the settings of all, and with the
/// parameters in which the others differ.
FileWriter compositionWriter(WorkspacePage& page, const QList<View*>& views, int columns,
                             const std::filesystem::path& path);

/// Chooses and orders the panels of such a figure, beside a preview.
class ComposeDialog : public QDialog {
    Q_OBJECT
public:
    explicit ComposeDialog(WorkspacePage& page);

signals:
    void writingRequested(const std::filesystem::path& path, const std::function<skybeam::FileWriter()>& prepare);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QList<View*> chosen() const;
    [[nodiscard]] int columns() const;
    void moveCurrent(int steps);
    void showPreview();

    WorkspacePage& page_;
    QList<QPointer<View>> views_;
    QListWidget* list_;
    QComboBox* columns_;
    QLabel* preview_;
    QPushButton* copy_;
    QPushButton* save_;
    QTimer due_;
};

} // namespace skybeam
