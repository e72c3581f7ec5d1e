#include "app/gui/beamline/workspace.h"

#include "app/gui/beamline/beam_views.h"
#include "app/gui/beamline/element_list.h"
#include "compute/beamline/checks.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/trace/ray_output.h"
#include "compute/core/files.h"
#include "compute/core/output_guard.h"
#include "widgets/text.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

namespace fs = std::filesystem;

/// SHADOW's systems ask for the few thousand rays that it can afford, which make a poor picture.
Setup loadForViewing(Settings& settings, JobContext& job) {
    Setup setup = loadSetup(settings, job);
    if (!settings.has("source.rays") && !setup.origin.empty())
        setup.source.rays = std::max<std::int64_t>(setup.source.rays, 2'000'000);
    return setup;
}

/// The newest of each result. A view may skip snapshots, so each carries them all.
struct Results {
    std::shared_ptr<const TraceResult> beam;
    std::shared_ptr<const DiffractionResult> diffraction;
    std::shared_ptr<const Survey> survey;
    Message beamFailure, diffractionFailure;
};

/// Brings every view up to date: first from a few rays, and then from all.
class Refresher {
public:
    Refresher(const Setup& setup, const Device& device, JobContext& job, const Publish<Results>& publish)
        : setup_(setup), device_(device), job_(job), publish_(publish) {}

    Results run() {
        try {
            const Program program = compile(setup_);
            // A few milliseconds' worth, however long the beamline.
            const std::int64_t few = std::max<std::int64_t>(1'500'000 / (std::ssize(program.steps) + 4), 2000);
            sketchBeam(few, program.rays);
            sketchDiffraction(few / 4);
            // Whichever is likely to end sooner goes first. The layout is slow to draw, and would hold up the images.
            const bool traceFirst = results_.beam && program.rays < 100 * few;
            if (traceFirst) refineBeam(job_.stage(0, 0.5));
            results_.survey =
                std::make_shared<Survey>(surveyBeamline(setup_, std::max<std::int64_t>(few / 10, 2000), job_));
            publish_(results_);
            addDiffraction(setup_, job_.stage(traceFirst ? 0.5 : 0, traceFirst ? 1 : 0.1));
            if (!traceFirst) refineBeam(job_.stage(0.1, 1));
        } catch (const InputError& error) {
            results_.beamFailure = error.message();
        }
        return results_;
    }

private:
    void addBeam(TraceResult result) {
        results_.beam = std::make_shared<TraceResult>(std::move(result));
        publish_(results_);
    }

    void sketchBeam(std::int64_t rays, std::int64_t allRays) {
        Setup coarse = setup_;
        coarse.source.rays = std::min(rays, allRays);
        if (allRays > 2 * rays) coarse.source.sampling = Sampling::Random;
        coarse.plot.bins = std::min(setup_.plot.bins, 100);
        JobContext quiet = job_.stage(0, 0);
        try {
            addBeam(traceBeam(coarse, device_, quiet));
        } catch (const BeamLost&) {
            results_.beam = nullptr; // More rays may yet get through.
        }
    }

    void refineBeam(JobContext stage) {
        const std::int64_t shown = results_.beam ? results_.beam->beam.rays : 0;
        addBeam(traceBeam(setup_, device_, stage, [&](TraceResult partial) {
            if (partial.beam.rays > 4 * shown) addBeam(std::move(partial));
        }));
    }

    void sketchDiffraction(std::int64_t rays) {
        Setup coarse = setup_;
        Diffraction& d = coarse.diffraction;
        d.rays = std::min(d.rays, rays);
        d.xPixels = std::min(d.xPixels, 96);
        d.zPixels = std::min(d.zPixels, 96);
        d.method = DiffractionMethod::Auto;
        addDiffraction(coarse, job_.stage(0, 0));
        results_.diffractionFailure = {};
    }

    void addDiffraction(const Setup& setup, const JobContext& stage) {
        try {
            results_.diffraction = std::make_shared<DiffractionResult>(diffract(setup, device_, stage));
            publish_(results_);
        } catch (const InputError& error) {
            results_.diffractionFailure = error.message();
        }
    }

    const Setup& setup_;
    const Device& device_;
    JobContext& job_;
    const Publish<Results>& publish_;
    Results results_;
};

class BeamlineWorkspace : public Workspace {
    Q_OBJECT
public:
    BeamlineWorkspace() {
        setViews(views_->widget());
        connect(list_, &ElementList::edited, this, &Workspace::edited);
        connect(list_, &ElementList::branchChosen, this, &BeamlineWorkspace::openBranch);
        connect(list_, &ElementList::selectionChanged, this, [this] {
            emit formOutdated();
            if (shown_.survey) views_->showSurvey(*shown_.survey, *shownSetup_, list_->selected());
        });
    }

    Commit load(Settings& settings, JobContext& job) override {
        return [this, setup = loadForViewing(settings, job)] { take(setup); };
    }

    void refresh() override {
        list_->showSetup();
        const auto setup = std::make_shared<const Setup>(setup_);
        startJob(
            tr("Trace"),
            [setup](const Device& device, JobContext& job, const Publish<Results>& publish) {
                return Refresher(*setup, device, job, publish).run();
            },
            [this, setup](const Results& results) { display(results, setup); });
    }

    Sections sections() override { return beamline::sections(setup_); }

    Sections formSections() override {
        Sections form = list_->selected() < 0 ? Sections{sourceSchema().bind(setup_.source)}
                                              : elementSections(setup_, list_->selected());
        form.insert(form.end(), {plotSchema().bind(setup_.plot), diffractionSchema().bind(setup_.diffraction),
                                 scanSchema().bind(setup_.scan), tracingSchema().bind(setup_.tracing)});
        return form;
    }

    QWidget* sidePanel() override { return list_; }

    std::vector<LongJob> longJobs() override {
        return {{"scan", tr("Scan"), tr("Traces the beamline for each value of the parameter named under Scan."),
                 [this] { scan(); }}};
    }

    std::vector<SaveAction> saveActions() override {
        return {{"saveRays",
                 tr("Save SHADOW Files…"),
                 {},
                 [this](const fs::path& folder) -> FileWriter {
                     return [setup = setup_, folder] { writeRayFiles(setup, folder, {}); };
                 }},
                {"saveDiffraction",
                 tr("Save Diffraction…"),
                 {tr("FITS image (*.fits)"), tr("EDF image (*.edf)"), tr("Table (*.txt)")},
                 [this](const fs::path& path) { return diffractionWriter(path); }},
                {"saveScan", tr("Save Scan…"), {tr("Table (*.csv)")}, [this](const fs::path& path) -> FileWriter {
                     if (scanCsv_.empty()) throw InputError(TEXT("there is no scan yet; press Scan first"));
                     return [text = scanCsv_, path] { writeFile(path, text); };
                 }}};
    }

private:
    void take(const Setup& setup) {
        setup_ = setup;
        scanCsv_.clear();
        views_->forgetBeamline();
        list_->showSetup();
    }

    void display(const Results& results, const std::shared_ptr<const Setup>& setup) {
        if (results.survey && results.survey != shown_.survey)
            views_->showSurvey(*results.survey, *setup, list_->selected());
        if (!results.beamFailure.empty()) {
            views_->showNoBeam(tr("No beam arrives here."));
            emit figuresChanged({});
            emit failed(results.beamFailure);
        } else {
            if (results.beam && results.beam != shown_.beam) {
                views_->showBeam(*results.beam, *setup);
                emit figuresChanged(BeamViews::figuresOf(*results.beam));
            }
            if (!results.diffractionFailure.empty())
                views_->showNoDiffraction(toQString(results.diffractionFailure));
            else if (results.diffraction && results.diffraction != shown_.diffraction)
                views_->showDiffraction(*results.diffraction);
        }
        shown_ = results;
        shownSetup_ = setup;
    }

    void scan() {
        startJob(
            tr("Scan"),
            [setup = setup_](const Device& device, JobContext& job, const Publish<ScanResult>& publish) {
                return scanParameter(setup, device, job, publish);
            },
            [this, scan = setup_.scan](const ScanResult& result) {
                scanCsv_ = scanCsv(result, scan);
                views_->showScan(result);
            });
    }

    void openBranch(int index) {
        const auto read = [origin = setup_.origin, index](const Device&, JobContext& job, const Publish<Setup>&) {
            Settings settings;
            settings.add("input.system", origin.string());
            settings.add("input.branch", std::to_string(index + 1));
            return loadForViewing(settings, job);
        };
        list_->showSetup(); // If the branch cannot be read, the list still names the one that is open.
        startJob(tr("Open the branch"), read, [this](const Setup& setup) {
            take(setup);
            emit edited();
        });
    }

    /// What is on the screen may be a coarse pass, so the file is worked out afresh.
    [[nodiscard]] FileWriter diffractionWriter(const fs::path& path) const {
        requireNotAnInput(path, inputsOf(setup_));
        return [setup = setup_, path] { writeDiffraction(path, diffract(setup, {}, {}), LengthUnit::Centimetre); };
    }

    Setup setup_;
    Results shown_;
    std::shared_ptr<const Setup> shownSetup_;
    std::string scanCsv_;
    BeamViews* views_ = new BeamViews(this);
    ElementList* list_ = new ElementList(setup_);
};

std::optional<Settings> settingsFor(const std::vector<fs::path>& paths) {
    if (std::ranges::any_of(paths, [](const fs::path& path) {
            return systemKindOf(path) == SystemKind::Unknown && path.extension() != ".ws";
        }))
        return std::nullopt;
    Settings settings;
    settings.add("input.system", paths.front().string());
    return settings;
}

} // namespace

WorkspaceInfo workspaceInfo() {
    return {.name = "beamline",
            .title = TEXT("Beamline"),
            .fileFilter = TEXT("SHADOW and OASYS (start.* systemfile.dat *.ows *.py begin.dat star.*)"),
            .examples = {{"beamline", TEXT("KB nanofocus")},
                         {"beamline-monochromator", TEXT("Bending magnet, DCM and toroid")},
                         {"beamline-grating", TEXT("VLS monochromator")},
                         {"beamline-lenses", TEXT("Lens stack")},
                         {"beamline-pinhole", TEXT("Pinhole diffraction")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = settingsFor,
            .create = [] { return new BeamlineWorkspace; }};
}

} // namespace skybeam::beamline

#include "workspace.moc"
