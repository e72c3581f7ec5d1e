#include "app/gui/workspace_page.h"

#include "app/gui/column_dialog.h"
#include "app/gui/kept_results.h"
#include "app/gui/measuring/page_measuring.h"
#include "app/gui/recovery.h"
#include "app/gui/shelf/run_queue.h"
#include "app/gui/table_strip.h"
#include "compute/core/input_cache.h"
#include "compute/io/table_notes.h"
#include "compute/jobs/job.h"
#include "viewers/display.h"
#include "widgets/file_dialogs.h"
#include "widgets/job_bar.h"
#include "widgets/notice.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view inputSection = "input";

/// Adds the sections' values, apart from those that the settings have already.
void addValues(Settings& settings, const Sections& sections) {
    for (const auto& section : sections)
        for (const FieldInfo* field : section.fields())
            if (const std::string name = section.name + '.' + field->key;
                !settings.has(name) && isWorthStoring(section, *field))
                settings.add(name, section.get(field->key));
}

bool isNew(const Opening& opening) {
    return opening.cause == Opening::Cause::NewDocument || opening.cause == Opening::Cause::Recovery;
}

bool isMissing(const fs::path& path) {
    std::error_code unreadable;
    return !fs::exists(path, unreadable);
}

/// Messages name parameters by their keys, as the command line needs. The window adds where to find them.
QString withLabels(QString text, const Sections& sections) {
    static const QRegularExpression key(R"((?<= )[a-z]+\d*\.[a-z][a-z_\d]*(?=$|[ ,;]))");
    for (qsizetype from = 0;;) {
        const QRegularExpressionMatch match = key.match(text, from);
        if (!match.hasMatch()) return text;
        from = match.capturedEnd();
        const auto [section, label] = namesOfParameter(sections, match.captured().toStdString());
        if (section + '.' + label != match.captured())
            text.insert(from, " (" + toQString(TEXT("%1: %2")).arg(section, label) + ')');
    }
}

} // namespace

WorkspacePage::WorkspacePage(WorkspaceInfo info, std::shared_ptr<const ComputeChoice> compute)
    : PageLayout(info.create(), info.makeEngine ? std::make_shared<const jobs::Engine>(info.makeEngine()) : nullptr),
      info_(std::move(info)),
      compute_(std::move(compute)),
      history_({[this] { return state(); }, [this](const PageState& earlier) { restore(earlier); },
                [this] { return loads_.isRunning() || (startedByButton_ && jobs_.isRunning()); }}) {
    setObjectName(info_.name + "Page");
    connectRuns();
    connectJobs();
    connectSaving();
    connectPanels();
    connectMeasuring(workspace(), history_, results_);

    connect(&form(), &ParameterForm::edited, this, &WorkspacePage::edit);
    connect(&tables(), &TableStrip::chosen, this, &WorkspacePage::edit);
    connect(&workspace(), &Workspace::aboutToEdit, &history_, &History::begin);
    connect(&workspace(), &Workspace::edited, this, [this] { afterEdit(true); });
    connect(&workspace(), &Workspace::formOutdated, &form(), &ParameterForm::refresh);
    connect(&workspace(), &Workspace::formOutdated, &history_, &History::changed);
    connect(&workspace(), &Workspace::failed, this, [this](const Message& message) { showError(toQString(message)); });
    connect(&history_, &History::settled, &results_, &PageResults::noteState);
    connect(&notice(), &Notice::dismissed, this, [this](bool wasError) {
        if (offer_.isEmpty()) return;
        if (!wasError) return emit offerDismissed();
        error_.clear();
        jobError_.clear();
        updateNotice();
    });

    connect(&loads_, &JobController::failed, this, [this](Failure failure) {
        failure.remedies = std::exchange(loadRemedies_, {});
        emit openingFailed(failure);
    });
    connect(&loads_, &JobController::ended, &form(), &ParameterForm::refresh); // A refused path goes back.

    const auto showDisplay = [this] {
        jobBar().showDisplay(DisplayChoice::instance().pathName(), DisplayChoice::instance().reason());
    };
    connect(&DisplayChoice::instance(), &DisplayChoice::changed, this, showDisplay);
    showDisplay();
}

WorkspacePage::~WorkspacePage() {
    dropShelf();
}

bool WorkspacePage::hasUnsavedWork() const {
    return results_.isUnsaved() || shelf_->isUnsaved() || queue_->unfinished() > 0 || history_.hasUnsavedWork();
}

bool WorkspacePage::seemsUnsaved() const {
    return results_.isUnsaved() || shelf_->isUnsaved() || history_.seemsUnsaved();
}

void WorkspacePage::open(Opening opening) {
    if (!opening.isProject) tables().forgetChoicesFor(opening.settings);
    if (isLoaded_ && !opening.isProject) addValues(opening.settings, workspace().sectionsKeptOnOpening());
    error_.clear();
    load(std::move(opening));
}

void WorkspacePage::load(Opening request) {
    loadingTitle_ = request.title;
    loadRemedies_.clear();
    workspace().setContinuesDocument(!isNew(request));
    workspace().setLoadsProject(request.isProject);
    // Saving and studies then share what was read with the views, and do not hold it a second time.
    request.settings.cache = isNew(request) || !cache_ ? std::make_shared<InputCache>() : cache_;
    loads_.startNow([this, asked = std::move(request)](JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
        Opening opening = asked;
        Settings settings = opening.settings;
        OutputParams output;
        settings.apply(outputSchema().bind(output));
        const auto outputs = std::ssize(settings.paths());
        Workspace::Commit commit;
        std::vector<TableUsePtr> notes;
        try {
            JobContext noting = keepingTables(job, notes);
            commit = workspace().load(settings, noting);
        } catch (const InputError& error) {
            if (const TableUsePtr table = tableToBlame(notes, error))
                deliver([this, opening, table] { loadRemedies_ = {columnRemedy(table, opening)}; });
            const auto missing = std::find_if(settings.paths().begin() + outputs, settings.paths().end(), isMissing);
            if (opening.isProject && missing != settings.paths().end())
                deliver([this, opening, path = *missing] { loadRemedies_ = remediesFor(path, opening); });
            throw;
        }
        settings.requireAllApplied();
        bool inputsDiffer = false;
        warnOfChangedInputs(opening.checksums, job.reportingTo({.warning = [&](const Message& warning) {
            inputsDiffer = true;
            job.warn(warning);
        }}));
        if (inputsDiffer) opening.digest.clear();
        if (inputsDiffer && opening.results) {
            KeptResults older = *opening.results;
            older.isCurrent = false;
            opening.results = std::make_shared<const KeptResults>(std::move(older));
        }
        try {
            if (!opening.results) opening.results = readKeptResults(opening.views, opening.digest);
        } catch (const InputError& error) {
            job.warn(error.message()); // The parameters are whole.
        }
        Recovery::takeTitle(opening.views); // An autosave may be opened like any project.
        job.throwIfStopped();
        commit = [this, commit, notes] {
            commit();
            tables().add(notes);
        };
        deliver([this, commit, opening, output] {
            const auto goOn = [=, this, warnings = loads_.warnings()] { adopt(opening, commit, output, warnings); };
            if (!(isNew(opening) || opening.dropsWork) || !opening.asksFirst) return goOn();
            emit replacing(goOn, opening);
        });
    });
}

void WorkspacePage::adopt(const Opening& opening, const Workspace::Commit& commit, const OutputParams& output,
                          const QStringList& warnings) {
    using enum Opening::Cause;
    if (isNew(opening)) history_.begin({});
    if (isNew(opening) && isLoaded_) notes_.clear();
    if (isNew(opening)) noteRemedies_.clear();
    if (isNew(opening) && opening.file && !opening.file->study.empty())
        notes_ << tr("This project holds a study, which skybeam run carries out. The window shows a single point, and "
                     "Save keeps the study.");
    if (isNew(opening)) longJobOutcome_.clear();
    // A lesson only sets the document aside, so its runs go on.
    if (opening.asksFirst && opening.file != file_) queue_->abandon();
    interruptLongJob();
    jobTitle_.clear(); // The next job then replaces the old document's at once.
    workspace().setContinuesDocument(!isNew(opening));
    if (isNew(opening)) requestedJob_.clear();
    if (isNew(opening)) std::ranges::for_each(panels().all(), &JobPanel::clear);
    prepareToLoad();
    commit();
    if (opening.whenCommitted) opening.whenCommitted();
    isLoaded_ = true;
    document_ = {.title = opening.title, .job = opening.job};
    file_ = opening.file ? opening.file : std::make_shared<ProjectFile>();
    takeShelf(opening);
    cache_ = opening.settings.cache;
    output_ = output;
    loadWarnings_ = warnings;
    jobWarnings_.clear();
    longJobWarnings_.clear();
    jobError_.clear();
    showLoaded();
    if (opening.isProject) showStoredViews(opening.views);
    if (opening.results) results_.restore(*opening.results);
    fitPanels();
    if (isNew(opening)) form().noteValuesAsOpened();
    updateNotice();
    refresh();
    if (isNew(opening)) history_.opened(opening.cause == NewDocument);
    if (isNew(opening)) results_.saved(results_.revision());
    if (opening.cause == Edit) history_.changed();
    if (opening.cause == Undo) history_.restored();
    if (opening.whenLoaded) opening.whenLoaded();
    emit opened();
}

void WorkspacePage::takeShelf(const Opening& opening) {
    if (file_->shelf == shelf_->current()) return;
    logged_.clear();
    if (file_->shelf) return shelf_->show(file_->shelf);
    const auto stored = opening.results ? opening.results->shelf : nullptr;
    file_->shelf = stored ? std::make_shared<Shelf>(*stored) : std::make_shared<Shelf>();
    shelf_->show(file_->shelf);
    shelf_->checkParcels();
}

void WorkspacePage::excuseWork() {
    history_.opened(true);
    results_.saved(results_.revision());
}

void WorkspacePage::showStoredViews(const Settings& views) {
    storedViews_.reset();
    try {
        storedViews_.apply(views);
    } catch (const InputError& error) {
        loadWarnings_ << toQString(error.message()); // The work itself is whole.
    }
}

std::string WorkspacePage::viewsJob() const {
    // What a long job has found is in the parameters by now, so the views' own job repeats it.
    const QString job = QString::fromStdString(document_.job);
    const bool isLong =
        panels().find(job) || std::ranges::count(workspace().longJobs(), job, &Workspace::LongJob::name) > 0;
    return isLong ? workspace().commandFor({}) : document_.job;
}

std::vector<Notice::Remedy> WorkspacePage::remediesFor(const fs::path& missing, const Opening& opening) {
    const PathCallback retry = [this, missing, opening](const fs::path& found) {
        Opening again = opening;
        again.settings.relocate(missing, isMissing(found / missing.filename()) ? found : found / missing.filename());
        again.cause = Opening::Cause::Recovery;
        open(again);
        emit relocated();
    };
    const QString title = tr("Where is %1?").arg(fromPath(missing.filename()));
    return {{"locateFile", tr("Locate the File…"), [this, title, retry] { askForFile(this, title, {}, retry); }},
            {"locateFolder", tr("Locate the Folder…"), [this, title, retry] { askForFolder(this, title, retry); }}};
}

Notice::Remedy WorkspacePage::columnRemedy(const TableUsePtr& table, const Opening& opening) {
    return ColumnDialog::remedy(window(), table, [this, table, opening](const std::string& choice) {
        Opening again = opening;
        again.settings.add(table->setting, choice);
        again.digest.clear();
        if (again.isProject && isNew(again)) again.cause = Opening::Cause::Recovery; // It differs from its file now.
        error_.clear();
        load(again);
        emit relocated();
    });
}

void WorkspacePage::edit(const std::string& section, const std::string& key, const Value& value) {
    const Sections shown = workspace().editableSections();
    const auto target = std::ranges::find(shown, section, &Section::name);
    const FieldInfo* field = target == shown.end() ? nullptr : target->find(key);
    if (!field) return;
    try {
        if (field->accept(value) == target->get(key)) return form().refresh();
        history_.begin(section + '.' + key);
        if (section == inputSection) {
            Sections kept = workspace().sectionsKeptOnEditing(key, value);
            kept.push_back(*target);
            return reload(kept, section + '.' + key, value);
        }
        if (field->kind == FieldKind::Path || key.ends_with("_columns"))
            return reload(workspace().sections(), section + '.' + key, value);
        target->set(key, value);
        afterEdit(!passesOver(section, key, value));
    } catch (const std::exception&) {
        const Failure failure = Failure::from(std::current_exception());
        showError(tr("%1: %2").arg(toQString(field->label), failure.text));
        form().refresh();
        emit failed(failure);
    }
}

void WorkspacePage::reload(const Sections& kept, const std::string& name, const Value& value) {
    Opening opening{.title = document_.title, .job = document_.job, .file = file_, .cause = Opening::Cause::Edit};
    const auto* text = std::get_if<std::string>(&value);
    if (text && name.starts_with(inputSection) && fs::path(*text).has_extension())
        opening.title = fromPath(fs::path(*text).filename());
    opening.dropsWork = workspace().editDropsWork(name);
    opening.settings.add(name, value);
    tables().forgetChoicesFor(opening.settings);
    addValues(opening.settings, kept);
    addValues(opening.settings, {outputSchema().bind(output_)});
    error_.clear();
    load(std::move(opening));
}

void WorkspacePage::restore(const PageState& state) {
    Opening opening{.title = state.title, .job = state.job, .file = state.file, .cause = Opening::Cause::Undo};
    for (const auto& [name, value] : state.values) opening.settings.add(name, value);
    error_.clear();
    interruptLongJob();
    jobs_.stop();
    load(std::move(opening));
}

void WorkspacePage::afterEdit(bool refreshes) {
    history_.excuseThisStep(false);
    history_.changed();
    error_.clear();
    longJobWarnings_.clear();
    refreshes ? refresh() : livePanel_.start(0);
    tables().refresh();
    updateNotice();
    form().refresh();
}

void WorkspacePage::showError(const QString& text, const std::vector<Notice::Remedy>& remedies) {
    remedies_ = remedies;
    error_ = text;
    noticed_ = {QString()}; // Nothing equals it, so the banner is shown anew.
    updateNotice();
}

void WorkspacePage::showNote(const QString& text, const std::vector<Notice::Remedy>& remedies) {
    noteRemedies_.insert(noteRemedies_.end(), remedies.begin(), remedies.end());
    if (!notes_.contains(text)) notes_ << text;
    updateNotice();
}

void WorkspacePage::showOffer(const QString& text, const std::vector<Notice::Remedy>& remedies) {
    const QString before = std::exchange(offer_, text);
    offeredRemedies_ = remedies;
    if (notice().isHidden()) noticed_.removeAll(before); // What was dismissed with it stays away.
    updateNotice();
}

void WorkspacePage::updateNotice() {
    const QString error = error_.isEmpty() ? jobError_ : error_;
    const QStringList warnings = notes_ + loadWarnings_ + longJobWarnings_ + jobWarnings_;
    const QStringList news = error.isEmpty() ? warnings : warnings + QStringList{error};
    for (const QString& text : news)
        if (!logged_.contains(text)) shelf_->log(text == error ? LogEntry::Kind::Error : LogEntry::Kind::Warning, text);
    logged_ = news;
    QStringList texts = error.isEmpty() ? warnings : QStringList{error};
    if (error.isEmpty() && !offer_.isEmpty()) texts.prepend(offer_);
    texts.removeDuplicates();
    if (std::exchange(noticed_, texts) == texts) return; // What was dismissed stays away.
    if (error_.isEmpty()) remedies_.clear();
    std::vector<Notice::Remedy> offered = offeredRemedies_;
    offered.insert(offered.end(), noteRemedies_.begin(), noteRemedies_.end());
    const Sections sections = isLoaded_ && !texts.empty() ? workspace().sections() : Sections();
    for (QString& text : texts) text = withLabels(text, sections);
    error.isEmpty() ? notice().showWarnings(texts, offered) : notice().showError(texts.front(), remedies_);
}

Sections WorkspacePage::storedSections() {
    Sections sections = workspace().sections();
    if (!output_.path.empty()) sections.push_back(outputSchema().bind(output_));
    return sections;
}

PageState WorkspacePage::state() {
    return stateOf(storedSections());
}

PageState WorkspacePage::stateOf(const Sections& sections) const {
    PageState state{{}, document_.title, document_.job, file_};
    for (const auto& section : sections)
        for (const FieldInfo* field : section.fields())
            if (isWorthStoring(section, *field))
                state.values.emplace_back(section.name + '.' + field->key, section.get(field->key));
    return state;
}

std::vector<fs::path> WorkspacePage::inputs() {
    std::vector<fs::path> paths;
    for (const auto& section : isLoaded_ ? workspace().sections() : Sections())
        for (const FieldInfo* field : section.fields())
            if (field->kind == FieldKind::Path) paths.emplace_back(toString(section.get(field->key)));
    return paths;
}

} // namespace skybeam
