#include "app/gui/asteroid/asteroid_workspace.h"

#include "app/gui/asteroid/observation_panel.h"
#include "app/gui/asteroid/result_views.h"
#include "compute/asteroid/checks.h"
#include "compute/asteroid/files/companions.h"
#include "compute/asteroid/files/mesh_files.h"
#include "compute/asteroid/files/outputs.h"
#include "compute/asteroid/fit/reconstruct.h"
#include "compute/asteroid/model/moments.h"
#include "compute/asteroid/setup.h"
#include "compute/core/output_guard.h"
#include "widgets/text.h"

#include <QLocale>
#include <QStandardPaths>

namespace skybeam::asteroid {
namespace fs = std::filesystem;

class AsteroidWorkspace : public Workspace {
    Q_OBJECT
public:
    AsteroidWorkspace() {
        setViews(views_);
        connect(panel_, &ObservationPanel::toolChosen, this, &AsteroidWorkspace::startTool);
        connect(views_, &ResultViews::parameterEdited, this, &AsteroidWorkspace::editParameter);
        connect(views_, &ResultViews::poleChosen, this, [this](const PoleTrial& trial) {
            for (int i = 0; i < 3; ++i)
                setup_.problem.model.spin.anglesDeg[i].value = trial.problem.model.spin.anglesDeg[i].value;
            emit edited();
        });
        connect(panel_, &ObservationPanel::changed, this,
                [this] { views_->choose(panel_->place(), panel_->showsAllFrames()); });
    }

    Commit load(Settings& settings, JobContext& job) override {
        return [this, setup = loadSetup(settings, job)] {
            setup_ = setup;
            result_.reset();
            views_->reset();
            panel_->setObservations(setup_.problem.observations);
            emit panel_->changed();
        };
    }

    void refresh() override {
        ++refreshes_;
        startJob(
            tr("Evaluation"),
            [problem = setup_.problem](const Device& device, JobContext& job, const Publish<Result>&) {
                return evaluate(problem, device, job);
            },
            [this](const Result& result) { display(result); });
    }

    Sections sections() override { return asteroid::sections(setup_); }
    Sections formSections() override { return asteroid::formSections(setup_); }
    QWidget* sidePanel() override { return panel_; }

    std::vector<LongJob> longJobs() override {
        return {{"fit", tr("Fit"), tr("Move the free parameters to match the data. Stop keeps the best model so far."),
                 [this] { startFit(); }},
                {"reconstruct", tr("Reconstruct"),
                 tr("Build a model unattended: a pole search, harmonics, and then vertices."),
                 [this] { startReconstruction(); }},
                {"poles", tr("Scan Poles"), tr("Fit an ellipsoid for poles all over the sky, and map the result."),
                 [this] { startPoleScan(); }},
                {"covar", tr("Uncertainties"), tr("Estimate the formal errors of the free parameters."),
                 [this] { startUncertainties(); }}};
    }

    std::vector<SaveAction> saveActions() override {
        return {{"save_model",
                 tr("Save Model and Observations…"),
                 {},
                 [this](const fs::path& folder) {
                     return writerOf(reconstructionFiles(shown()->problem, setup_.isSimulated()), folder);
                 }},
                {"save_frames",
                 tr("Save Frames and Residuals…"),
                 {},
                 [this](const fs::path& folder) { return writerOf(frameFiles(shown()), folder); }},
                {"save_mesh",
                 tr("Save Mesh…"),
                 {tr("Wavefront OBJ (*.obj)"), tr("STL (*.stl)"), tr("PLY (*.ply)")},
                 [this](const fs::path& path) -> FileWriter {
                     requireNotAnInput(path, setup_.filesRead);
                     return [path, scene = shown()->evaluation.scene] { writeMesh(path, scene->surface.mesh); };
                 }}};
    }

private:
    void startReconstruction() {
        startJob(
            tr("Reconstruction"),
            [problem = setup_.problem](const Device& device, JobContext& job, const Publish<Result>& publish) {
                return reconstruct(problem, device, job, publish);
            },
            [this](const Result& result) { adopt(result); });
    }

    void startPoleScan() {
        using Trials = std::vector<PoleTrial>;
        startJob(
            tr("Pole scan"),
            [problem = setup_.problem](const Device& device, JobContext& job, const Publish<Trials>&) {
                return scanPoles(problem, device, job);
            },
            [this](const Trials& trials) { views_->setPoles(trials); });
    }

    void startUncertainties() {
        using Both = std::pair<Result, Uncertainties>;
        startJob(
            tr("Uncertainties"),
            [problem = setup_.problem](const Device& device, JobContext& job, const Publish<Both>&) {
                return Both(evaluate(problem, device, job), estimateUncertainties(problem, device, job));
            },
            [this](const Both& both) {
                display(both.first);
                views_->setErrors(both.second);
            });
    }

    void startTool(const Tool& tool) {
        startJob(
            toQString(tool.label),
            [problem = setup_.problem, &tool](const Device& device, JobContext& job, const Publish<Result>&) {
                Problem changed = problem;
                tool.apply(changed, job);
                return evaluate(changed, device, job);
            },
            [this, started = refreshes_](const Result& result) {
                if (started == refreshes_) adopt(result); // A later edit wins.
            });
    }

    void editParameter(int number, Param param) {
        try {
            setup_.setParameter(number, param);
            emit edited();
        } catch (const std::exception& error) {
            emit failed(describe(error));
        }
    }

    void startFit() {
        FitParams fitParams = setup_.fit;
        fitParams.checkpointFolder = toPath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
        startJob(
            tr("Fit"),
            [problem = setup_.problem, params = fitParams](const Device& device, JobContext& job,
                                                           const Publish<Result>& publish) {
                return fit(problem, params, device, job, publish);
            },
            [this](const Result& result) { adopt(result); });
    }

    void adopt(const Result& result) {
        setup_.adopt(result);
        display(result);
        emit formOutdated();
    }

    void display(const Result& result) {
        result_ = std::make_shared<const Result>(result);
        views_->setResult(result_);
        const Evaluation& evaluation = result.evaluation;
        const Vec3 extents = extentsKm(evaluation.scene->surface);
        emit figuresChanged(
            {{tr("Objective"), QLocale().toString(evaluation.objective, 'f', 6)},
             {tr("Reduced χ²"), shortNumber(evaluation.chi2 / evaluation.dof, 5)},
             {tr("Extents"), tr("%1 × %2 × %3 km")
                                 .arg(shortNumber(extents.x, 3), shortNumber(extents.y, 3), shortNumber(extents.z, 3))},
             {tr("Volume"), tr("%1 km³").arg(shortNumber(Moments(evaluation.scene->surface).volumeKm3))},
             {tr("Area"), tr("%1 km²").arg(shortNumber(areaKm2(evaluation.scene->surface)))}});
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
    std::uint64_t refreshes_ = 0;
    std::shared_ptr<const Result> result_;
    ResultViews* views_ = new ResultViews;
    ObservationPanel* panel_ = new ObservationPanel;
};

namespace {

std::optional<Settings> settingsFor(const std::vector<fs::path>& paths) {
    const auto trio = findCompanions(paths);
    if (!trio) return std::nullopt;
    Settings settings;
    settings.add("input.par", trio->par.string());
    settings.add("input.mod", trio->mod.string());
    settings.add("input.obs", trio->obs.string());
    return settings;
}

} // namespace

WorkspaceInfo workspaceInfo() {
    return {.name = "asteroid",
            .title = TEXT("Asteroid"),
            .fileFilter = TEXT("SHAPE files (*.par *.fpar *.wpar *.mod *.obs)"),
            .examples = {{"asteroid", TEXT("Contact binary")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = settingsFor,
            .create = [] { return new AsteroidWorkspace; }};
}

} // namespace skybeam::asteroid

#include "asteroid_workspace.moc"
