#include "app/gui/asteroid/asteroid_workspace.h"

#include "app/gui/asteroid/file_requests.h"
#include "app/gui/asteroid/observation_panel.h"
#include "app/gui/asteroid/result_views.h"
#include "app/gui/asteroid/start_dialog.h"
#include "app/gui/editing.h"
#include "app/gui/main_window.h"
#include "app/gui/packed_numbers.h"
#include "compute/asteroid/formats/data_files.h"
#include "compute/asteroid/formats/mesh_files.h"
#include "compute/asteroid/formats/shape_files.h"
#include "compute/asteroid/methods/checks.h"
#include "compute/asteroid/methods/fit/reconstruct.h"
#include "compute/asteroid/methods/outputs/outputs.h"
#include "compute/asteroid/methods/setup.h"
#include "compute/asteroid/methods/tools/coarsen.h"
#include "compute/asteroid/methods/tools/reshape.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/output_guard.h"
#include "compute/core/project.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QLocale>
#include <QStandardPaths>

#include <utility>

namespace skybeam::asteroid {
namespace fs = std::filesystem;

class AsteroidWorkspace : public Workspace {
    Q_OBJECT
public:
    AsteroidWorkspace() {
        setViews(views_, {"model"});
        connect(panel_, &ObservationPanel::toolChosen, this, &AsteroidWorkspace::startTool);
        connect(panel_, &ObservationPanel::failed, this, &Workspace::failed);
        connect(panel_, &ObservationPanel::startRequested, this, [this] { askForData({}); });
        connect(panel_, &ObservationPanel::importRequested, this, [this] {
            askForFile(this, tr("Import Mesh"),
                       {tr("Meshes (*.obj *.wf *.tab *.txt *.stl *.ply)"), tr("All files (*)")},
                       [this](const fs::path& path) { importMesh(path); });
        });
        connect(panel_, &ObservationPanel::changed, this, [this] {
            const Place place = panel_->place();
            views_->choose(place, setup_.problem.observations.sets[place.set].kind, panel_->showsAllFrames());
            showWeight();
        });
        connect(views_->parameters(), &ParameterTable::editRequested, this, [this](int number, Param param) {
            edit([&](Problem& problem) { *parametersOf(problem, false).at(number).param = param; });
        });
        connect(views_->parameters(), &ParameterTable::groupSwitched, this,
                [this](Group group, bool free) { edit([&](Problem& problem) { setFree(problem, group, free); }); });
        connect(views_->scan(), &ScanViews::chosen, this,
                [this](const PoleTrial& trial) { edit([&](Problem& problem) { adoptSpin(trial, problem.model); }); });
        connectWeights();
    }

    Commit load(Settings& settings, JobContext& job) override {
        if (const auto paths = takeBareData(settings); !paths.empty() || (settings.empty() && !loadsProject())) {
            QMetaObject::invokeMethod(this, [this, paths] { askForData(paths); }, Qt::QueuedConnection);
            throw Cancelled(); // The dialog opens what it makes.
        }
        if (const auto path = takeLoneMesh(settings)) {
            Settings example = readProject(examplePath("asteroid")).settings;
            return [this, path, mesh = componentOf(readMesh(*path)), fallBack = loadSetup(example, job)] {
                Setup setup = setup_.asRead ? setup_ : fallBack;
                setup.problem.model.components = {mesh};
                setup.filesRead.push_back(*path);
                setup.remeasure();
                take(setup);
            };
        }
        try {
            return [this, setup = loadSetup(settings, job)] { take(setup); };
        } catch (const MissingData& error) {
            QMetaObject::invokeMethod(
                this, [this, settings, name = error.name] { askForDataFolder(this, settings, name); },
                Qt::QueuedConnection);
            throw;
        }
    }

    void refresh() override {
        takeProposal();
        ++refreshes_;
        if (!std::exchange(keepsErrors_, false)) errors_.clear();
        showWeight();
        startDepicting(
            tr("Evaluation"),
            [problem = setup_.problem, guesses = std::exchange(guesses_, {})](const Device& device, JobContext& job,
                                                                              const Publish<Result>&) {
                for (const QString& guess : guesses) job.warn(Message::plain(guess.toStdString()));
                return evaluate(problem, device, job);
            },
            [this](const Depiction& depiction) { display(depiction); });
    }

    Sections sections() override {
        takeProposal();
        Sections all = asteroid::sections(setup_);
        listed_ = setup_.changed;
        return all;
    }
    Sections formSections() override { return asteroid::formSections(setup_); }
    Sections sectionsKeptOnEditing(const std::string& key, const Value& value) override {
        beforeEdit_ = setup_;
        return sectionsOutlasting(beforeEdit_, key, toString(value));
    }
    bool editDropsWork(const std::string& name) override {
        static_cast<void>(sections()); // This brings `changed` up to date.
        return name == "input.obs" ? !setup_.changed.obs.empty() || !setup_.changed.masks.empty()
                                   : (name == "input.mod" || name == "input.mesh") && !setup_.changed.mod.empty();
    }
    QWidget* sidePanel() override { return panel_; }

    std::vector<LongJob> longJobs() override {
        return {{"fit", tr("Fit"), tr("Move the free parameters to match the data. Stop keeps the best model so far."),
                 [this] { startFit(); }},
                {"reconstruct", tr("Reconstruct"),
                 tr("Build a model unattended: a pole search, harmonics, and then vertices."),
                 [this] { startReconstruction(); }},
                {"poles", tr("Scan Poles"),
                 tr("Fit an ellipsoid for poles all over the sky, and for any range of periods in the form, and rank "
                    "them."),
                 [this] { startPoleScan(); }},
                {"covar", tr("Uncertainties"), tr("Estimate the formal errors of the free parameters."),
                 [this] { startUncertainties(); }}};
    }

    std::vector<SaveAction> saveActions() override {
        return {{"save_model",
                 tr("Save Model and Observations…"),
                 {},
                 [this](const fs::path& folder) {
                     return writerOf(reconstructionFiles(shown()->problem, setup_.hasOwnData(), shown()->outcome),
                                     folder);
                 }},
                {"save_frames",
                 tr("Save Frames and Residuals…"),
                 {},
                 [this](const fs::path& folder) { return writerOf(frameFiles(shown()), folder); }},
                {"save_view",
                 tr("Save View…"),
                 {},
                 [this](const fs::path& folder) { return writerOf({viewFile(shown()->problem)}, folder); }},
                {"save_mesh",
                 tr("Save Mesh…"),
                 {tr("Wavefront OBJ (*.obj)"), tr("STL (*.stl)"), tr("PLY (*.ply)")},
                 [this](const fs::path& path) -> FileWriter {
                     requireNotAnInput(path, setup_.filesRead);
                     return [path, scene = shown()->evaluation.scene] { writeMesh(path, scene->surface.mesh); };
                 }}};
    }

    std::vector<std::string> unreadBy(const QString& longJob) const override {
        if (longJob == "period" || longJob == "invert")
            return {"view.",      "fit.", "scan.",  "shape.",   "spin.",  "free.",
                    "penalties.", "sky.", "table.", "gravity.", "orbit.", "map."};
        std::vector<std::string> unread{"search."};
        for (const char* own : {"table", "gravity", "orbit", "map"})
            if (longJob != own) unread.push_back(std::string(own) + '.');
        if (!longJob.isEmpty()) unread.emplace_back("view.");
        if (longJob != "reconstruct" && longJob != "poles") unread.emplace_back("scan.");
        if (longJob != "fit") unread.emplace_back("fit.");
        return unread;
    }

    std::string commandFor(const QString& name) const override {
        static const QHash<QString, std::string> commands{
            {"", "evaluate"},       {"view", "view"},      {"save_view", "view"},      {"moments", "moments"},
            {"save_model", "save"}, {"save_mesh", "mesh"}, {"save_frames", "evaluate"}};
        return name == "parameters" && !errors_.empty() ? "covar" : commands.value(name);
    }

    KeptData keptData() const override {
        const QVariantMap scan = views_->scan()->stored();
        if (scan.empty() && errors_.empty()) return {};
        return [kept = QVariantMap{{"scan", scan}, {"errors", packed(errors_)}}] { return kept; };
    }

    void restoreData(const QVariantMap& kept, bool isCurrent) override {
        if (const SpinScan scan = ScanViews::scanIn(kept["scan"].toMap()); !scan.poles.empty()) views_->setScan(scan);
        errors_ = unpacked(kept["errors"]);
        keepsErrors_ = isCurrent;
    }

private:
    using ResultJob = std::function<Result(const Device&, JobContext&, const Publish<Result>&)>;

    void take(const Setup& setup) {
        const auto sameLayout = [](const DataSet& a, const DataSet& b) {
            return a.kind == b.kind && a.frames.size() == b.frames.size() && a.radar.rows == b.radar.rows &&
                   a.radar.columns == b.radar.columns;
        };
        const bool keepsData =
            continuesDocument() && setup.input.obs == setup_.input.obs &&
            std::ranges::equal(setup.problem.observations.sets, setup_.problem.observations.sets, sameLayout);
        setup_ = setup;
        listed_ = setup_.changed;
        result_.reset();
        if (keepsData) return; // Undo leaves the user at the same frame, with the same brush and scan.
        views_->reset(setup_.problem.observations);
        panel_->setObservations(setup_.problem.observations);
        emit panel_->changed();
    }

    /// The job's worker also makes the pictures of each result.
    void startDepicting(const QString& title, const ResultJob& run, const std::function<void(const Depiction&)>& show) {
        views_->depictor()->setView(setup_.problem.options.view);
        startJob(
            title,
            [run, depictor = views_->depictor()](const Device& device, JobContext& job,
                                                 const Publish<Depiction>& publish) {
                return depictor->depict(
                    run(device, job, [&](Result result) { publish(depictor->depict(std::move(result))); }));
            },
            show);
    }

    void connectWeights() {
        const auto editChosen = [this](const std::function<void(Observations&, Place)>& change,
                                       const std::string& cause = {}) {
            edit([&](Problem& problem) { change(problem.observations, panel_->place()); }, cause);
        };
        connect(panel_, &ObservationPanel::weightEdited, this, [editChosen](double weight) {
            editChosen([&](Observations& observations, Place place) { weightAt(observations, place) = weight; },
                       "weight");
        });
        connect(panel_, &ObservationPanel::weightCopied, this, [editChosen] { editChosen(copyWeightToSet); });
        connect(panel_, &ObservationPanel::maskCopied, this, [editChosen] { editChosen(copyMaskToSet); });
        connect(panel_, &ObservationPanel::maskCleared, this, [editChosen] {
            editChosen([](Observations& observations, Place place) {
                asteroid::setMask(observations.sets[place.set].frames[place.frame], {});
            });
        });
        connect(panel_, &ObservationPanel::maskToolChosen, views_->frames(), &FrameViews::setTool);
        connect(views_->frames(), &FrameViews::maskEdited, this, [this](Place place, const MaskEdit& change) {
            edit([&](Problem& problem) {
                Frame& frame = problem.observations.sets[place.set].frames[place.frame];
                Image<double> mask = frame.pixels->wholeMask();
                change(mask);
                asteroid::setMask(frame, mask);
            });
        });
    }

    void showWeight() { panel_->showWeight(weightAt(setup_.problem.observations, panel_->place())); }

    void askForData(const std::vector<fs::path>& paths) {
        auto* dialog = new StartDialog(window());
        auto* opener = qobject_cast<MainWindow*>(window());
        connect(dialog, &StartDialog::created, opener,
                [this, opener](const fs::path& folder, const QStringList& warnings) {
                    guesses_ = warnings;
                    opener->openFiles({folder / "start.obs", folder / "start.mod", folder / "start.par"});
                });
        connect(dialog, &QDialog::rejected, opener, [this, opener] {
            if (!setup_.asRead && isVisible()) opener->openExample("asteroid");
        });
        if (!paths.empty()) dialog->addFiles(paths);
        dialog->open();
    }

    void importMesh(const fs::path& path) {
        setup_.filesRead.push_back(path);
        startChange(tr("Import"), [path](Problem& problem, const JobContext&) {
            problem.model.components = {componentOf(readMesh(path))};
        });
    }

    /// A job that is stopped leaves its model in the window, which goes on from there.
    static Checkpoints checkpoints() {
        return {.folder = toPath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)),
                .onlyIfKilled = true};
    }

    void startReconstruction() {
        startDepicting(
            tr("Reconstruction"),
            [problem = setup_.problem, scan = setup_.scan](const Device& device, JobContext& job,
                                                           const Publish<Result>& publish) {
                return reconstruct(problem, device, job, publish, scan, checkpoints());
            },
            [this](const Depiction& depiction) {
                adopt(depiction);
                SpinScan rivals;
                for (const Rival& rival : depiction.result->rivals)
                    rivals.poles.push_back({{.model = rival.model}, rival.reducedChi2});
                if (!rivals.poles.empty()) views_->setScan(rivals);
            });
    }

    void startPoleScan() {
        startJob(
            tr("Pole scan"),
            [problem = setup_.problem, params = setup_.scan](const Device& device, JobContext& job,
                                                             const Publish<SpinScan>&) {
                return scanSpins(problem, params, device, job);
            },
            [this](const SpinScan& scan) { views_->setScan(scan); });
    }

    void startUncertainties() {
        using Both = std::pair<Depiction, Uncertainties>;
        startJob(
            tr("Uncertainties"),
            [problem = setup_.problem, depictor = views_->depictor()](const Device& device, JobContext& job,
                                                                      const Publish<Both>&) {
                return Both(depictor->depict(evaluate(problem, device, job)),
                            estimateUncertainties(problem, device, job));
            },
            [this](const Both& both) {
                errors_ = both.second.errors;
                display(both.first);
                views_->setErrors(both.second);
            });
    }

    void startTool(const Tool& tool) { startChange(toQString(tool.label), tool.apply); }

    void startChange(const QString& title, const std::function<void(Problem&, const JobContext&)>& change) {
        emit aboutToEdit({});
        startDepicting(
            title,
            [problem = setup_.problem, change](const Device& device, JobContext& job, const Publish<Result>&) {
                Problem changed = problem;
                change(changed, job);
                return evaluate(changed, device, job);
            },
            [this, started = refreshes_](const Depiction& depiction) {
                if (started == refreshes_) adopt(depiction); // A later edit wins.
            });
    }

    void edit(const std::function<void(Problem&)>& change, const std::string& cause = {}) {
        if (!makeEdit(*this, cause, [&] { setup_.edit(change); })) showWeight();
    }

    /// What a panel's job proposes arrives as new texts in the section `changed`.
    void takeProposal() {
        const ChangedFiles before = std::exchange(listed_, setup_.changed);
        const bool hasMod = !listed_.mod.empty() && listed_.mod != before.mod;
        const bool hasObs = !listed_.obs.empty() && listed_.obs != before.obs;
        if (!hasMod && !hasObs) return;
        Problem proposed = setup_.problem;
        if (hasMod) proposed.model = parseMod(listed_.mod, "changed.mod");
        if (hasObs) proposed.observations = parseObs(listed_.obs, "changed.obs", JobContext());
        adoptParameters(proposed, setup_.problem);
        setup_.remeasure();
    }

    void startFit() {
        FitParams fitParams = setup_.fit;
        fitParams.checkpoints = checkpoints();
        startDepicting(
            tr("Fit"),
            [problem = setup_.problem, params = fitParams](const Device& device, JobContext& job,
                                                           const Publish<Result>& publish) {
                return fit(problem, params, device, job, publish);
            },
            [this](const Depiction& depiction) { adopt(depiction); });
    }

    void adopt(const Depiction& depiction) {
        views_->depictor()->setView(setup_.problem.options.view); // The user may turn it while a job runs.
        errors_.clear();
        setup_.adopt(*depiction.result);
        display(depiction);
        emit formOutdated();
    }

    void display(const Depiction& depiction) {
        result_ = depiction.result;
        views_->setDepiction(depiction);
        if (!errors_.empty()) views_->parameters()->setErrors({.errors = errors_});
        const Evaluation& evaluation = result_->evaluation;
        const Vec3 extents = extentsKm(evaluation.scene->surface);
        const double reducedChi2 = evaluation.chi2 / evaluation.dof;
        const double volume = Moments(evaluation.scene->surface).volumeKm3;
        const double area = areaKm2(evaluation.scene->surface);
        emit figuresChanged(
            {{tr("Objective"), QLocale().toString(evaluation.objective, 'f', 6), {{"objective", evaluation.objective}}},
             {tr("Reduced χ²"), shortNumber(reducedChi2, 5), {{"reduced_chi2", reducedChi2}}},
             {tr("Extents"),
              tr("%1 × %2 × %3 km")
                  .arg(shortNumber(extents.x, 3), shortNumber(extents.y, 3), shortNumber(extents.z, 3)),
              {{"extent_x_km", extents.x}, {"extent_y_km", extents.y}, {"extent_z_km", extents.z}}},
             {tr("Volume"), tr("%1 km³").arg(shortNumber(volume)), {{"volume_km3", volume}}},
             {tr("Area"), tr("%1 km²").arg(shortNumber(area)), {{"area_km2", area}}}});
    }

    [[nodiscard]] std::shared_ptr<const Result> shown() const {
        if (!result_) throw InputError(TEXT("there is no result yet; wait for the views to fill"));
        return result_;
    }

    [[nodiscard]] FileWriter writerOf(OutputFiles files, const fs::path& folder) const {
        return [files = std::move(files), folder, inputs = setup_.filesRead] {
            requireNoInputAmong(files, folder, inputs);
            writeAll(files, folder);
        };
    }

    Setup setup_;
    ChangedFiles listed_; ///< As it last stood for the problem.
    Setup beforeEdit_;    ///< What an edit of the input keeps.
    std::uint64_t refreshes_ = 0;
    std::vector<double> errors_; ///< Of the present model's free parameters, if they have been estimated.
    bool keepsErrors_ = false;   ///< Through the next refresh.
    QStringList guesses_;        ///< What the start dialog has warned of, for the next evaluation to show.
    std::shared_ptr<const Result> result_;
    ResultViews* views_ = new ResultViews;
    ObservationPanel* panel_ = new ObservationPanel;
};

jobs::Engine engine(); // In compute/asteroid/jobs.

WorkspaceInfo workspaceInfo() {
    return {.name = "asteroid",
            .title = TEXT("Asteroid"),
            .fileFilter = TEXT("SHAPE files and meshes (*.par *.fpar *.wpar *.mod *.obs *.obj *.wf *.tab *.stl *.ply)"),
            .examples = {{"asteroid", TEXT("Contact binary")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = [](const auto& paths) { return settingsFor(paths, false); },
            .create = [] { return new AsteroidWorkspace; },
            .guessFor = [](const auto& paths, bool) { return settingsFor(paths, true); },
            .makeEngine = engine};
}

} // namespace skybeam::asteroid

#include "asteroid_workspace.moc"
