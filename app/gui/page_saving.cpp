// How a WorkspacePage writes its project, and the outputs that a job must compute first.
#include "app/gui/file_writing.h"
#include "app/gui/kept_results.h"
#include "app/gui/page_document.h"
#include "app/gui/recovery.h"
#include "app/gui/shelf/run_shelf.h"
#include "app/gui/workspace_page.h"
#include "widgets/text.h"

namespace skybeam {
namespace fs = std::filesystem;

ProjectContents WorkspacePage::projectContents() {
    return {info_.name, document_.job, valuesOf(storedSections()), valuesOf(storedViews_.changed()), file_->study};
}

std::string WorkspacePage::projectText(const fs::path& folder) {
    ProjectContents contents = projectContents();
    contents.checksums = checksumsOf(inputs());
    return formatProject(contents, folder);
}

std::shared_ptr<const KeptResults> WorkspacePage::resultsToKeep() {
    if (results_.hasOrigins()) results_.noteState(state()); // An edit may not have come to rest yet.
    auto results = results_.capture();
    if (shelf_->current()->lastNumber == 0) return results; // Warnings alone come again when the project opens.
    KeptResults all = results ? *results : KeptResults();
    all.shelf = std::make_shared<const Shelf>(*shelf_->current());
    return std::make_shared<const KeptResults>(std::move(all));
}

FileWriter WorkspacePage::autosaveWriter(const fs::path& path, const std::shared_ptr<ParcelPack>& pack) {
    const auto results = resultsToKeep();
    ProjectContents whole = projectContents();
    if (results) whole.views.push_back(resultsLink(path));
    whole.views.push_back(Recovery::storedTitle(documentTitle()));
    return [=] { writeProjectFiles(path, formatProject(whole, path.parent_path()), results.get(), pack.get()); };
}

FileWriter WorkspacePage::projectWriter(const fs::path& path, const std::shared_ptr<QByteArray>& digest) {
    const auto results = resultsToKeep();
    ProjectContents whole = projectContents();
    if (results) whole.views.push_back(resultsLink(path));
    const auto isOutput = [](const StoredValue& each) { return each.name.starts_with("output."); };
    StoredValues output;
    std::ranges::copy_if(whole.values, std::back_inserter(output), isOutput);
    std::erase_if(whole.values, isOutput);
    return [=, thin = valueThinner(*this), files = inputs()] {
        ProjectContents contents = whole;
        contents.values = thin(whole.values);
        contents.values.insert(contents.values.end(), output.begin(), output.end());
        contents.checksums = checksumsOf(files);
        const std::string text = formatProject(contents, path.parent_path());
        writeProjectFiles(path, text, results.get());
        *digest = digestOf(text);
    };
}

void WorkspacePage::saveThroughJob(const std::string& command, const fs::path& path, bool replacesAnyFile) {
    if (saves_.isRunning()) throw InputError(TEXT("%1 is still being saved; wait for that, or stop it"), savingPath_);
    savingPath_ = path;
    savingCommand_ = command;
    saves_.startNow([=, page = PageDocument(*this, command)](JobContext& job, const Publish<JobRunner::Delivery>&) {
        jobs::Document document = page.document(job);
        document.set("output.path", path.string());
        jobs::RunOptions options = page.options;
        options.force = replacesAnyFile;
        static_cast<void>(document.run(options, job));
    });
}

void WorkspacePage::connectSaving() {
    connect(&saves_, &JobController::changed, this, &WorkspacePage::updateJobBar);
    connect(&saves_, &JobController::failed, this, [this](const Failure& failure) {
        const auto force = [this, command = savingCommand_, path = savingPath_] {
            showError({});
            if (!saves_.isRunning()) saveThroughJob(command, path, true);
        };
        showError(failure.text, offeringReplacement(failure, force).remedies);
        emit failed(failure);
    });
    connect(&saves_, &JobController::ended, this, [this] {
        for (const QString& warning : saves_.warnings()) showNote(warning);
        if (saves_.state() == JobState::Finished) showStatus(tr("Saved %1").arg(fromPath(savingPath_)));
        if (saves_.state() == JobState::Stopped) showStatus(tr("Stopped saving %1").arg(fromPath(savingPath_)));
    });
}

} // namespace skybeam
