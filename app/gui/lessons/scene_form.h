#pragma once

#include "compute/lessons/lesson.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace skybeam {

class WorkspacePage;

/// The editor's fields for one scene: its recording, and which views, controls, job and picture it has.
class SceneForm : public QWidget {
    Q_OBJECT
public:
    /// The names of its widgets start with "start" or "result".
    SceneForm(bool isResult, std::function<WorkspacePage&()> page);

    /// It edits the scene in place, with the names that the page offers. A result that is not recorded has no scene.
    void edit(LessonScene* scene, bool buildsOnJob);
    /// Adds a row that is shown only with a scene.
    void addRow(const QString& label, QWidget* field);

signals:
    void changed();
    void recordRequested();
    void showRequested();
    void clearRequested();

private:
    void showScene();
    void fillViews(QMenu& menu);
    void fillControls(QMenu& menu);
    void addSwitch(QMenu& menu, const QString& label, const std::string& name,
                   std::vector<LessonName> LessonScene::* list);

    LessonScene* scene_ = nullptr;
    std::function<WorkspacePage&()> page_;
    QLabel* status_;
    QPushButton *record_, *show_, *clear_, *views_, *controls_, *picture_;
    QComboBox* job_;
    QLineEdit* caption_;
    QWidget* details_;
    QFormLayout* rows_;
};

} // namespace skybeam
