#pragma once

#include "app/gui/lessons/lesson_player.h"

#include <QPointer>

namespace skybeam {

class LessonPanel;
class SidePictures;

/// The lesson that a window gives. It sets the work on the lesson's page aside, and brings it back at the end.
class Lessons : public QObject {
    Q_OBJECT
public:
    /// The window keeps the list up to date with each workspace's page in front.
    Lessons(const QList<WorkspacePage*>& pages, QWidget* window);
    /// For the pages that the window adds and closes later.
    void watch(WorkspacePage& page);
    void forget(const WorkspacePage& page);

    /// Ends any other lesson. Whatever is wrong with this one is told through `failed`, or by its page.
    /// The answers of a teacher's trial are not kept.
    void start(Lesson lesson, LessonPlace place, bool isTrial = false);
    /// Ends any lesson, and opens one of this one's scenes as an ordinary document. It may throw an InputError.
    void openScene(const Lesson& lesson, LessonPlace place);
    /// Throws an InputError if there is no such workspace.
    [[nodiscard]] WorkspacePage& pageFor(const Lesson& lesson) const;
    [[nodiscard]] std::vector<std::shared_ptr<const jobs::Engine>> engines() const;

    /// From now on students' answers and teachers' unsaved lessons are kept below this folder.
    void keepWorkIn(const std::filesystem::path& folder) { folder_ = folder; }
    /// Empty while nothing is kept.
    [[nodiscard]] std::filesystem::path draftFolder() const { return folder_.empty() ? folder_ : folder_ / "drafts"; }
    [[nodiscard]] bool isBusy() const { return player_ && player_->isBusy(); }

    /// These do nothing, or return null, while no lesson is given.
    void end();
    void goOn();
    void goBack();
    void handIn();
    [[nodiscard]] LessonPlayer* player() const { return player_.get(); }
    /// If a lesson on this page has set unsaved work aside, it ends the lesson, calls `then` once that work is back,
    /// and returns true. Otherwise what was tried out in the lesson no longer counts as unsaved.
    bool bringBackUnsavedWork(WorkspacePage& page, const std::function<void()>& then);

signals:
    /// The page is about to open a lesson, and should come to the front when it has.
    void starting(skybeam::WorkspacePage* page);
    void runningChanged(bool isRunning);
    void failed(const skybeam::Failure& failure);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isOn(const WorkspacePage& page) const { return player_ && &player_->page() == &page; }
    void showPlace(LessonPlace place);
    void measureGoal(LessonPlace place);
    void noteOpened(WorkspacePage& page);
    void giveUpUnlessBegun(const WorkspacePage& page);
    /// Takes the lesson off its page, and leaves the page's state as it is.
    void dismiss();

    const QList<WorkspacePage*>& pages_;
    QWidget* window_;
    std::unique_ptr<LessonPlayer> player_;
    QPointer<LessonPanel> panel_;
    QPointer<SidePictures> pictures_;
    std::filesystem::path folder_;
    /// What the page held at the start, until the lesson has taken its place.
    std::optional<Opening> replaced_;
    /// From then until the page holds something other than a lesson again.
    std::map<const WorkspacePage*, Opening> setAside_;
};

} // namespace skybeam
