#pragma once

#include "app/gui/lessons/side_pictures.h"
#include "app/gui/workspace_page.h"
#include "compute/lessons/lesson.h"

namespace skybeam {

/// Brings a page to any scene of a lesson.
///
/// A scene is always loaded afresh from its project and the values set since, so it is the same however the student
/// got there and whatever they changed on the way. What a long job has found is kept for the scenes that build on it.
/// A reveal is preceded by its step's start, unless the view from before it is known.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    /// Throws an InputError if the lesson names a view or a job that the page lacks, or a picture that is none.
    LessonPlayer(std::shared_ptr<const Lesson> lesson, WorkspacePage& page);

    /// Returns at once, with false if the project cannot be read. The page is busy until the scene is complete.
    bool show(LessonPlace place);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] WorkspacePage& page() const { return page_; }
    /// What the page calls each scene.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool hasBegun() const { return hasBegun_; }
    /// From a scene's load, or an edit, until `rested`.
    [[nodiscard]] bool isBusy() const { return watch_.isActive(); }
    /// Whether the user has changed anything since the scene was loaded.
    [[nodiscard]] bool isEdited() const { return isEdited_; }
    /// What stays on show beside this step's reveal, or null.
    [[nodiscard]] const EarlierView* earlierView(int step) const;

signals:
    /// The scene that was asked for has been loaded. Its job may still run.
    void shown(skybeam::LessonPlace place);
    /// The page has nothing more to compute for that scene, or for an edit of it.
    void rested(skybeam::LessonPlace place);
    void failed(const skybeam::Failure& failure);

private:
    struct Outcome {
        Settings values;
        bool isComplete = false; ///< Otherwise the job was stopped, and runs again when it is next needed.
    };

    /// The scene that the target shows, which without a reveal is its step's start.
    [[nodiscard]] int targetScene() const;
    [[nodiscard]] Opening openingOf(int index) const;
    bool loadNext();
    void enter(int index);
    void focusOn(const LessonScene& scene);
    void finishJob();
    void watch();
    void keepEarlierView(int step);

    std::shared_ptr<const Lesson> lesson_;
    WorkspacePage& page_;
    LessonPlace target_;
    int wanted_ = 0;             ///< The scene to load now: the target's, or the start before it.
    std::optional<int> entered_; ///< The one that the page holds.
    bool isEdited_ = false;
    bool hasBegun_ = false;
    std::optional<int> running_; ///< The scene whose job runs.
    bool isDisturbed_ = false;   ///< An edit has replaced that job.
    std::map<int, Outcome> outcomes_;
    std::map<int, std::optional<EarlierView>> earlierViews_; ///< By step.
    QTimer watch_;
    QElapsedTimer waited_;
};

/// A page's parameters, ready to be loaded again.
Settings settingsOf(const PageState& state);

} // namespace skybeam
