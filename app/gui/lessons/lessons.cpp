#include "app/gui/lessons/lessons.h"

#include "app/gui/lessons/lesson_panel.h"
#include "app/gui/lessons/measures.h"

#include <QEvent>

#include <cmath>

namespace skybeam {
namespace {

/// What opens the page's present document again, as saved or as unsaved as it is now.
std::optional<Opening> workOf(WorkspacePage& page) {
    if (!page.isLoaded()) return std::nullopt;
    const PageState state = page.state();
    return Opening{.settings = settingsOf(state),
                   .title = state.title,
                   .isProject = true,
                   .job = state.job,
                   .file = state.file,
                   .cause = page.hasUnsavedWork() ? Opening::Cause::Recovery : Opening::Cause::NewDocument,
                   .views = page.storedViews().values(),
                   .results = page.results().capture(),
                   .asksFirst = false};
}

} // namespace

Lessons::Lessons(const QList<WorkspacePage*>& pages, QWidget* window)
    : QObject(window), pages_(pages), window_(window) {
    window->installEventFilter(this);
    for (WorkspacePage* page : pages_) watch(*page);
}

void Lessons::watch(WorkspacePage& page) {
    connect(&page, &WorkspacePage::opened, this, [this, &page] { noteOpened(page); });
    connect(&page, &WorkspacePage::openingFailed, this, [this, &page] { giveUpUnlessBegun(page); });
}

void Lessons::forget(const WorkspacePage& page) {
    setAside_.erase(&page);
    if (isOn(page)) dismiss();
}

WorkspacePage& Lessons::pageFor(const Lesson& lesson) const {
    std::vector<std::string> names;
    for (WorkspacePage* page : pages_) {
        if (page->info().name == lesson.workspace.name) return *page;
        names.push_back(page->info().name);
    }
    refuseUnknown(lesson.workspace, names, TEXT("there is no workspace '%1'"));
}

std::vector<std::shared_ptr<const jobs::Engine>> Lessons::engines() const {
    std::vector<std::shared_ptr<const jobs::Engine>> all;
    for (const WorkspacePage* page : pages_)
        if (page->engine()) all.push_back(page->engine());
    return all;
}

void Lessons::start(Lesson lesson, LessonPlace place, bool isTrial) {
    const auto shared = std::make_shared<const Lesson>(std::move(lesson));
    try {
        if (place.index >= shared->sceneCount())
            throw InputError(shared->path, TEXT("there is no step %1; choose one from 1 to %2"), place.step() + 1,
                             shared->steps.size());
        auto next = std::make_unique<LessonPlayer>(shared, pageFor(*shared));
        end();
        player_ = std::move(next);
    } catch (const InputError&) {
        return emit failed(Failure::from(std::current_exception()));
    }
    WorkspacePage& page = player_->page();
    replaced_ = workOf(page);
    panel_ = new LessonPanel(shared, isTrial || folder_.empty() ? std::filesystem::path() : folder_ / "answers");
    panel_->setParent(&page);
    pictures_ = new SidePictures(page);

    connect(panel_, &LessonPanel::placeRequested, player_.get(), &LessonPlayer::show);
    connect(panel_, &LessonPanel::endRequested, this, &Lessons::end);
    connect(player_.get(), &LessonPlayer::shown, this, &Lessons::showPlace);
    connect(&panel_->book(), &AnswerBook::failed, this, &Lessons::failed);
    connect(player_.get(), &LessonPlayer::rested, this, &Lessons::measureGoal);
    connect(player_.get(), &LessonPlayer::failed, this, &Lessons::failed);
    emit starting(&page);
    if (!player_->show(place)) giveUpUnlessBegun(page);
}

void Lessons::showPlace(LessonPlace place) {
    player_->page().setGuide(panel_);
    panel_->showPlace(place);
    emit runningChanged(true);
    const LessonStep& step = player_->lesson().steps[place.step()];
    try {
        pictures_->showScene(place.isRevealed() && step.hasReveal ? step.reveal : step.start,
                             place.isRevealed() ? player_->earlierView(place.step()) : nullptr);
    } catch (const InputError&) {
        emit failed(Failure::from(std::current_exception()));
    }
}

void Lessons::measureGoal(LessonPlace place) {
    const LessonStep& step = player_->lesson().steps[place.step()];
    if (step.kind != QuestionKind::Goal || place.isRevealed()) return;
    WorkspacePage& page = player_->page();
    try {
        // After a job that has failed or was stopped, the figures are not those of the present parameters.
        const bool isCurrent = page.jobs().state() == JobState::Finished;
        panel_->showGoalFigure(isCurrent ? measureFigure(step.goal, page) : NAN, player_->isEdited());
    } catch (const InputError&) {
        // An edit may take a figure away, as when no ray arrives. At the start it is the lesson's fault.
        panel_->showGoalFigure(NAN, true);
        if (!player_->isEdited()) emit failed(Failure::from(std::current_exception()));
    }
}

void Lessons::openScene(const Lesson& lesson, LessonPlace place) {
    WorkspacePage& page = pageFor(lesson);
    const LessonScene scene = standingAlone(lesson, place.index);
    const QString title = tr("Scene of a lesson");
    // Undo leads back to whatever was tried on an earlier scene, so only other work is asked about.
    const bool asksFirst = page.documentTitle() != title;
    if (!isOn(page)) end();
    emit starting(&page);
    page.open({.settings = scene.values,
               .title = title,
               .isProject = true,
               .whenLoaded = [&page, job = QString::fromStdString(scene.job.name)] { page.startLongJob(job); },
               .views = scene.looks,
               .asksFirst = asksFirst});
}

void Lessons::noteOpened(WorkspacePage& page) {
    if (isOn(page) && page.documentTitle() == player_->title()) {
        if (auto work = std::exchange(replaced_, std::nullopt)) setAside_.try_emplace(&page, std::move(*work));
        return;
    }
    // The user has opened something else, or undone the lesson's start.
    setAside_.erase(&page);
    if (isOn(page)) dismiss();
}

void Lessons::giveUpUnlessBegun(const WorkspacePage& page) {
    if (isOn(page) && !player_->hasBegun()) end();
}

void Lessons::goOn() {
    if (panel_ && panel_->isVisible()) panel_->goOn();
}

void Lessons::goBack() {
    if (panel_ && panel_->isVisible()) panel_->goBack();
}

void Lessons::handIn() {
    if (panel_ && panel_->isVisible()) panel_->showHandIn();
}

void Lessons::end() {
    if (!player_) return;
    WorkspacePage& page = player_->page();
    dismiss();
    if (const auto work = setAside_.find(&page); work != setAside_.end()) page.open(work->second);
}

void Lessons::dismiss() {
    player_->page().setGuide(nullptr);
    player_->page().focusOn(std::nullopt);
    delete pictures_;
    player_.reset();
    replaced_.reset();
    std::exchange(panel_, nullptr)->deleteLater(); // One of its buttons may be the caller.
    emit runningChanged(false);
}

bool Lessons::bringBackUnsavedWork(WorkspacePage& page, const std::function<void()>& then) {
    if (!isOn(page) || !player_->hasBegun()) return false;
    const auto work = setAside_.find(&page);
    if (work == setAside_.end() || work->second.cause != Opening::Cause::Recovery) {
        page.excuseWork();
        return false;
    }
    connect(&page, &WorkspacePage::opened, this, then, Qt::SingleShotConnection);
    end();
    return true;
}

bool Lessons::eventFilter(QObject* watched, QEvent* event) {
    // Closing asks about the work that was set aside, and not about what was tried out in the lesson.
    if (event->type() != QEvent::Close || !player_ ||
        !bringBackUnsavedWork(player_->page(), [this] { QTimer::singleShot(0, window_, &QWidget::close); }))
        return QObject::eventFilter(watched, event);
    event->ignore();
    return true;
}

} // namespace skybeam
