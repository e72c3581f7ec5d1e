// How the LessonEditor makes a scene of what the page shows.
#include "app/gui/docks/view_copies.h"
#include "app/gui/kept_results.h"
#include "app/gui/lessons/lesson_editor.h"
#include "app/gui/lessons/lesson_words.h"
#include "app/gui/main_window.h"
#include "app/gui/page_document.h"
#include "widgets/text.h"

#include <QListWidget>

#include <algorithm>

namespace skybeam {
namespace {

/// The controls for what differs between two recorded scenes, unless that is too much to be what the step is about.
std::vector<LessonName> controlsForChanges(const LessonScene& start, const LessonScene& result, const Sections& shown) {
    constexpr std::size_t mostControls = 5;
    std::vector<LessonName> controls;
    for (const Section& section : start.usesDefaults ? shown : Sections()) {
        for (const FieldInfo* field : section.fields()) {
            const std::string name = section.name + '.' + field->key;
            const Settings::Entry* before = start.values.find(name);
            const Settings::Entry* after = result.values.find(name);
            if (field->kind != FieldKind::Path && (before && after ? before->value != after->value : before != after))
                controls.push_back({name});
        }
    }
    return controls.size() > mostControls ? std::vector<LessonName>() : controls;
}

} // namespace

void LessonEditor::capture(const std::function<void(LessonScene)>& then) {
    WorkspacePage& page = window_.currentPage();
    Lesson& lesson = draft_.lesson();
    if (lesson.steps.empty()) lesson.workspace.name = page.info().name;
    if (lesson.workspace.name != page.info().name)
        return notice_->showError(
            tr("A lesson stays in one workspace. Go back to %1.").arg(toQString(lessonsPage().info().title)));
    if (!page.isLoaded() || page.isLoading()) return notice_->showError(tr("Wait until the page has opened."));

    LessonScene scene{.usesDefaults = true, .looks = page.storedViews().values()};
    const auto longJobs = page.longJobs();
    QList<View*> views = page.workspace().findChildren<View*>();
    views.removeIf([](const View* view) { return isCopy(*view); }); // A student's page has no duplicates.
    // The first view is the one that is presented, and kept beside the result.
    std::ranges::stable_sort(views, std::greater{}, [&](const View* view) {
        return std::pair(page.workspace().mainViews().contains(view->objectName()), view->width() * view->height());
    });
    for (const View* view : std::as_const(views)) {
        if (!view->isVisible()) continue;
        scene.views.push_back({view->objectName().toStdString()});
        // What a long job has put into a view is not in the parameters, so the scene runs that job.
        if (const auto origin = page.results().originOf(view->objectName());
            origin && !origin->isOld && view->hasContent() &&
            std::ranges::count(longJobs, QString::fromStdString(origin->job), &Workspace::LongJob::name) > 0)
            scene.job.name = origin->job;
    }
    worker_.startNow([=, thin = valueThinner(page), all = valuesOf(page.workspace().sections())](
                         JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        LessonScene recorded = scene;
        for (const StoredValue& each : thin(all)) {
            recorded.values.add(each.name, each.value);
            if (each.isPath) recorded.files.insert(each.name);
        }
        deliver([then, recorded] { then(recorded); });
    });
}

void LessonEditor::record(bool isResult) {
    capture([this, isResult, row = steps_->currentRow()](LessonScene scene) {
        if (isResult)
            scene.controls = controlsForChanges(draft_.lesson().steps[row].start, scene,
                                                lessonsPage().workspace().editableSections());
        restructure(row, [&] { draft_.record(LessonPlace::of(row, isResult), scene); });
        if (!notice_->isError()) showPlainText(status_, tr("Recorded."));
    });
}

} // namespace skybeam
