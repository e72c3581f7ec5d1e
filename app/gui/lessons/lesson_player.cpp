#include "app/gui/lessons/lesson_player.h"

#include "app/gui/lessons/measures.h"
#include "widgets/parameter_form.h"

#include <QPointer>
#include <QScopeGuard>

namespace skybeam {
namespace {

/// The one that the step names, or the first of its start that the reveal shows too, or else the first on show.
View* viewToKeep(const LessonStep& step, const WorkspacePage& page) {
    if (!step.keptView.name.empty()) return &viewNamed(step.keptView, page);
    for (const LessonName& view : step.reveal.views)
        if (step.start.views.empty() || std::ranges::count(step.start.views, view.name, &LessonName::name) > 0)
            return &viewNamed(view, page);
    if (!step.start.views.empty()) return &viewNamed(step.start.views.front(), page);
    const auto views = page.workspace().findChildren<View*>();
    const auto first = std::ranges::find_if(views, [&](const View* view) { return view->isVisibleTo(&page); });
    return first == views.end() ? nullptr : *first;
}

} // namespace

Settings settingsOf(const PageState& state) {
    Settings settings;
    for (const auto& [name, value] : state.values) settings.add(name, value);
    return settings;
}

LessonPlayer::LessonPlayer(std::shared_ptr<const Lesson> lesson, WorkspacePage& page)
    : lesson_(std::move(lesson)), page_(page) {
    std::vector<std::string> jobs;
    for (const auto& job : page_.longJobs()) jobs.push_back(job.name.toStdString());
    for (int index = 0; index < lesson_->sceneCount(); ++index) {
        const LessonScene& scene = lesson_->scene({index});
        for (const LessonName& view : scene.views) viewNamed(view, page_);
        if (!scene.job.name.empty()) requireKnown(scene.job, jobs, TEXT("there is no job '%1'"));
        if (!scene.picture.empty()) pictureFormatOf(scene.picture);
    }
    for (const LessonStep& step : lesson_->steps)
        if (!step.keptView.name.empty()) viewNamed(step.keptView, page_);
    watch_.setInterval(10);
    connect(&watch_, &QTimer::timeout, this, &LessonPlayer::watch);
    connect(&page_.workspace(), &Workspace::jobRequested, this, [this] {
        isDisturbed_ = true;
        watch_.start();
    });
    connect(&page_.workspace(), &Workspace::edited, this, [this] { isEdited_ = true; });
    connect(&page_.form(), &ParameterForm::edited, this, [this] { isEdited_ = true; });
    connect(&page_.jobs(), &JobController::ended, this, &LessonPlayer::finishJob);
}

QString LessonPlayer::title() const {
    return tr("Lesson: %1").arg(QString::fromStdString(lesson_->title));
}

int LessonPlayer::targetScene() const {
    return LessonPlace::of(target_.step(), target_.isRevealed() && lesson_->steps[target_.step()].hasReveal).index;
}

const EarlierView* LessonPlayer::earlierView(int step) const {
    const auto found = earlierViews_.find(step);
    return found == earlierViews_.end() || !found->second ? nullptr : &*found->second;
}

bool LessonPlayer::show(LessonPlace place) {
    const LessonStep& step = lesson_->steps[place.step()];
    const int start = LessonPlace::of(place.step(), false).index;
    target_ = place.isRevealed() && !step.hasResult() ? LessonPlace{start} : place;
    const bool needsStart =
        target_.isRevealed() && step.keepsView && step.reveal.changesResults() && !earlierViews_.contains(place.step());
    wanted_ = needsStart ? start : targetScene();
    waited_.start();
    if (target_.isRevealed() && wanted_ == start && entered_ == start && !(needsStart && isEdited_)) {
        needsStart ? watch_.start() : emit shown(target_);
        return true;
    }
    running_.reset();
    std::erase_if(outcomes_, [](const auto& each) { return !each.second.isComplete; });
    return loadNext();
}

Opening LessonPlayer::openingOf(int index) const {
    LessonScene scene = standingAlone(*lesson_, index);
    const int origin = lesson_->originOf(index);
    std::optional<Settings> sinceJob;
    for (int each = origin; each <= index; ++each) {
        if (sinceJob) sinceJob->add(lesson_->scene({each}).values);
        if (const auto outcome = outcomes_.find(each); each < index && outcome != outcomes_.end())
            sinceJob = outcome->second.values;
    }
    return {.settings = sinceJob.value_or(scene.values),
            .title = title(),
            .isProject = true,
            // A workspace may greet a new document with a show, which would be tiresome at every step.
            .cause = hasBegun_ && origin != index ? Opening::Cause::Edit : Opening::Cause::NewDocument,
            .views = std::move(scene.looks),
            .asksFirst = false}; // The user's work is set aside.
}

bool LessonPlayer::loadNext() {
    // The jobs that the wanted scene builds on go first, unless their outcome is known.
    int index = lesson_->originOf(wanted_);
    while (index < wanted_ && (lesson_->scene({index}).job.name.empty() || outcomes_.contains(index))) ++index;
    entered_.reset();
    try {
        Opening opening = openingOf(index);
        // Locating a missing file loads the same opening again, perhaps after the lesson has moved on or ended.
        opening.whenLoaded = [self = QPointer(this), index, wanted = wanted_, target = target_] {
            if (!self) return;
            self->wanted_ = wanted;
            self->target_ = target;
            self->enter(index);
        };
        page_.history().begin({});
        page_.open(std::move(opening));
        return true;
    } catch (const Error&) {
        emit failed(Failure::from(std::current_exception()));
        return false;
    }
}

void LessonPlayer::enter(int index) {
    const LessonScene& scene = lesson_->scene({index});
    hasBegun_ = true;
    entered_ = index;
    isEdited_ = false;
    waited_.start();
    watch_.start();
    page_.excuseWork(); // The lesson can bring this state back, so it is nobody's unsaved work.
    if (!scene.job.name.empty()) {
        page_.startLongJob(QString::fromStdString(scene.job.name));
        running_ = index;
        isDisturbed_ = false;
    }
    if (index != wanted_) return;
    try {
        const QScopeGuard announce([&] {
            if (index == targetScene()) emit shown(target_);
        });
        focusOn(scene);
    } catch (const InputError&) {
        emit failed(Failure::from(std::current_exception()));
    }
}

void LessonPlayer::watch() {
    // A view may go on gathering rays for minutes, and a reveal does not wait for all of them.
    constexpr int patienceMs = 3000;
    const bool isOnTheWay = wanted_ != targetScene();
    if (page_.isLoading() || (page_.isWorking() && !(isOnTheWay && !running_ && waited_.hasExpired(patienceMs))))
        return;
    watch_.stop();
    if (entered_ != wanted_) return;
    const LessonPlace place{wanted_};
    if (!place.isRevealed() && (isOnTheWay || (!isEdited_ && page_.jobs().state() == JobState::Finished)))
        keepEarlierView(place.step());
    if (!isOnTheWay) return emit rested(target_);
    wanted_ = targetScene();
    loadNext();
}

void LessonPlayer::keepEarlierView(int step) {
    constexpr int mostStepsAway = 8;
    const LessonStep& shownStep = lesson_->steps[step];
    if (!shownStep.keepsView || !shownStep.reveal.changesResults() || earlierViews_.contains(step)) return;
    std::erase_if(earlierViews_, [&](const auto& each) { return std::abs(each.first - step) > mostStepsAway; });
    View* const view = viewToKeep(shownStep, page_);
    earlierViews_[step] = view && view->hasContent() ? std::optional(copyOf(*view)) : std::nullopt;
}

void LessonPlayer::focusOn(const LessonScene& scene) {
    PageLayout::Focus focus;
    for (const LessonName& control : scene.controls) focus.fields.push_back(control.name);
    for (const LessonName& view : scene.views) focus.views << QString::fromStdString(view.name);
    page_.focusOn(focus);

    std::vector<std::string> known;
    for (const Section& section : page_.workspace().editableSections())
        for (const FieldInfo* field : section.fields()) known.push_back(section.name + '.' + field->key);
    for (const LessonName& control : scene.controls) requireKnown(control, known, TEXT("there is no control '%1'"));
}

void LessonPlayer::finishJob() {
    const auto index = std::exchange(running_, std::nullopt);
    if (!index) return;
    if (!isDisturbed_) page_.excuseWork();
    outcomes_.try_emplace(*index, settingsOf(page_.state()),
                          !isDisturbed_ && page_.jobs().state() == JobState::Finished);
    if (*index != wanted_) loadNext();
}

} // namespace skybeam
