#include "app/gui/output_records.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/kept_results.h"
#include "app/gui/page_document.h"
#include "compute/jobs/destination.h"

#include <algorithm>

namespace skybeam {

Sections sectionsOf(const Origin& origin) {
    Sections sections;
    std::shared_ptr<std::vector<BoundField>> fields;
    for (const Origin::Parameter& each : origin.parameters) {
        if (each.section == "output") continue; // Repeating a job must not write over the project's own output.
        if (!each.isInUse) continue;
        if (sections.empty() || sections.back().name != each.section) {
            fields = std::make_shared<std::vector<BoundField>>();
            sections.emplace_back(each.section, Message(), fields, nullptr);
        }
        constexpr std::array kinds{FieldKind::Switch, FieldKind::Integer, FieldKind::Number, FieldKind::String};
        fields->push_back({{.key = each.key, .kind = each.isPath ? FieldKind::Path : kinds.at(each.value.index())},
                           [value = each.value](void*) { return value; },
                           {}});
    }
    return sections;
}

namespace {

Provenance withView(Provenance provenance, WorkspacePage& page, View* view) {
    if (!view) return provenance;
    const QString name = originalName(view->objectName());
    Section settings = view->viewSettings();
    settings.name = name.toStdString();
    provenance.note("View: " + settings.name);
    provenance.addView(settings);
    if (view->comparison() == Comparison::None) return provenance;
    provenance.note(view->comparison() == Comparison::Difference ? "Compared by difference, present minus pinned."
                                                                 : "Compared with a pinned result.");
    const std::vector<std::string> present = provenance.assignments();
    for (const std::string& line : page.results().pinnedParameters(name))
        if (std::ranges::count(present, line) == 0) provenance.note("Pinned: " + line);
    return provenance;
}

} // namespace

Provenance presentProvenance(WorkspacePage& page, const std::string& job, View* view) {
    Provenance provenance(page.info().name, job);
    if (page.isLoaded()) provenance.add(page.workspace().sections());
    if (page.jobs().isRunning())
        provenance.note("A job was still running, so the result may be a coarse or an earlier one.");
    else if (page.jobs().state() == JobState::Stopped)
        provenance.note("The last job was stopped, so the result may be a coarse or an unfinished one.");
    return withView(std::move(provenance), page, view);
}

Provenance provenanceOf(WorkspacePage& page, const QString& name, View* view) {
    if (const auto origin = page.results().originOf(originalName(name))) {
        Provenance provenance(page.info().name, origin->job);
        provenance.add(sectionsOf(*origin));
        provenance.facts().isFinished = origin->isFinished;
        return withView(std::move(provenance), page, view);
    }
    if (page.results().isBehind() && !page.isWorking())
        throw InputError(TEXT("this result is older than the parameters, so its record would be wrong; mend or undo "
                              "the last change, and let the job finish"));
    const std::string command = page.panels().commandFor(originalName(name));
    return presentProvenance(page, command.empty() ? page.viewsJob() : command, view);
}

void notePins(WorkspacePage& page, View& view) {
    QObject::connect(&view, &View::resultPinned, &page, [&page, &view] {
        const bool isKnown = page.results().originOf(view.objectName()) || !page.results().isBehind();
        page.results().setPinnedParameters(view.objectName(), isKnown
                                                                  ? provenanceOf(page, view.objectName()).assignments()
                                                                  : std::vector<std::string>{"earlier parameters"});
    });
}

FileWriter recorded(FileWriter writer, const std::filesystem::path& output, WorkspacePage& page, Provenance provenance,
                    bool force) {
    return [writer = std::move(writer), output, force, whole = std::move(provenance), inputs = page.inputs(),
            thin = valueThinner(page)] {
        Recording recording(whole);
        try {
            recording.provenance().storeOnly(thin(whole.values()));
        } catch (const InputError&) { // A screenshot of a fault is an output too.
            recording.provenance().note("These parameters do not load.");
        }
        if (std::error_code missing; !std::filesystem::is_directory(output, missing)) {
            writer();
            return recording.finish(output, inputs);
        }
        const jobs::Job job{.name = whole.job(), .output = jobs::Output::Folder, .addsToFolder = true};
        jobs::Destination folder(output, whole.workspace(), job, force, inputs);
        OutputBatch batch;
        writer();
        folder.commit(batch, recording);
    };
}

FileWriter recordedAsItIs(FileWriter writer, const std::filesystem::path& output, WorkspacePage& page,
                          Provenance provenance) {
    return [writer = std::move(writer), output, provenance = std::move(provenance), inputs = page.inputs()] {
        const Recording recording(provenance);
        writer();
        recording.finish(output, inputs);
    };
}

} // namespace skybeam
