#include "app/gui/beamline/workspace.h"

#include "app/gui/beamline/beam_views.h"
#include "app/gui/beamline/element_list.h"
#include "app/gui/beamline/refresher.h"
#include "app/gui/editing.h"
#include "app/gui/job_controller.h"
#include "app/gui/shelf/run_card.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/jobs/recognise.h"
#include "compute/beamline/methods/checks.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/optics/tuning.h"
#include "compute/beamline/model/places.h"
#include "compute/core/files.h"
#include "widgets/text.h"

#include <algorithm>

namespace skybeam::beamline {
namespace {

namespace fs = std::filesystem;

/// A beamline that cannot be traced opens where the form is the place to mend it: the trace then names the fault.
Setup loadForViewing(Settings& settings, JobContext& job, bool continuesDocument, bool isProject) {
    Setup setup = readSetup(settings, job);
    try {
        checkSetup(setup, job);
    } catch (const InputError&) {
        // An OASYS workspace often comes without its files, but for those of a project the window offers to look.
        const auto isThere = [](const fs::path& path) { return path.empty() || fs::exists(path); };
        const bool opens = setup.origin.empty() ? continuesDocument || std::ranges::all_of(settings.paths(), isThere)
                                                : systemKindOf(setup.origin) == SystemKind::Workspace;
        if (!opens) throw;
    }
    if (isProject || settings.has("source.rays") || setup.origin.empty()) return setup;
    // SHADOW's systems ask for the few thousand rays that it can afford, which make a poor picture.
    const auto raise = [](Source& source) { source.rays = std::max<std::int64_t>(source.rays, 2'000'000); };
    raise(setup.source);
    for (Branch& branch : setup.otherBranches) raise(branch.source);
    return setup;
}

class BeamlineWorkspace : public Workspace {
    Q_OBJECT
public:
    BeamlineWorkspace() {
        setViews(views_->widget(), {"beam"});
        connect(list_, &ElementList::aboutToEdit, this, [this] { emit aboutToEdit({}); });
        connect(list_, &ElementList::edited, this, &Workspace::edited);
        connect(list_, &ElementList::failed, this, &Workspace::failed);
        connect(list_, &ElementList::branchOpened, this, [this] {
            forgetResults();
            emit edited();
        });
        connect(views_, &BeamViews::placeChosen, this,
                [this](int afterElement) { makeEdit(*this, {}, [&] { setup_.plot.afterElement = afterElement; }); });
        connect(views_, &BeamViews::elementPicked, list_, &ElementList::select);
        connect(views_, &BeamViews::elementDragged, this, [this](double positionM) {
            if (list_->selected() < 0) return;
            makeEdit(*this, "drag",
                     [&] { list_->select(static_cast<int>(moveElement(setup_, list_->selected(), positionM))); });
        });
        connect(&views_->plots(), &BeamPlots::offsetChosen, this,
                [this](double offsetMm) { makeEdit(*this, {}, [&] { setup_.plot.offsetMm = offsetMm; }); });
        connect(&views_->plots(), &BeamPlots::scanParameterChosen, this, [this](const std::string& name) {
            emit aboutToEdit({});
            proposeScan(setup_, name);
            emit formOutdated();
        });
        rest_.setSingleShot(true);
        rest_.setInterval(300);
        connect(&rest_, &QTimer::timeout, this, &BeamlineWorkspace::accumulate);
        connect(list_, &ElementList::selectionChanged, this, [this] {
            emit formOutdated();
            offerScanParameters();
            if (shown_.survey) views_->showSurvey(*shown_.survey, *shownSetup_, list_->selected());
        });
    }

    Commit load(Settings& settings, JobContext& job) override {
        return [this, setup = loadForViewing(settings, job, continuesDocument(), loadsProject())] { take(setup); };
    }

    void refresh() override {
        stopAccumulating();
        shown_.moreRaysOn.reset();
        if (settleIfPossible(setup_)) emit formOutdated();
        list_->showSetup();
        views_->showSetup(setup_);
        offerScanParameters();
        const auto setup = newestSetup_ = std::make_shared<const Setup>(setup_);
        startJob(
            tr("Trace"),
            [setup](const Device& device, JobContext& job, const Publish<Results>& publish) {
                return refreshViews(*setup, device, job, publish);
            },
            [this, setup](const Results& results) { display(results, setup); });
    }

    Sections sections() override { return beamline::sections(setup_); }

    Sections formSections() override {
        Sections form = selectedSections();
        form.insert(form.end(),
                    {plotSchema().bind(setup_.plot), wavesSchema().bind(setup_.waves),
                     diffractionSchema().bind(setup_.diffraction), spectrumSchema().bind(setup_.spectrum),
                     powerSchema().bind(setup_.power), vlsSchema().bind(setup_.vls), scanSchema().bind(setup_.scan),
                     aimsSchema().bind(setup_.aims), tracingSchema().bind(setup_.tracing)});
        return form;
    }

    Sections editableSections() override {
        Sections all = sections();
        std::erase_if(all, [](const Section& section) { return section.name.starts_with("branch"); });
        return all;
    }

    QWidget* sidePanel() override { return list_; }

    std::vector<LongJob> longJobs() override {
        return {{"scan", tr("Scan"), tr("Traces the beamline for each value of the parameter named under Scan."),
                 [this] { scan(); }}};
    }

    std::vector<SaveAction> saveActions() override {
        return {{"saveRays", tr("Save SHADOW Files…"), {}, {}, "trace"},
                {"saveDiffraction",
                 tr("Save Diffraction…"),
                 {tr("FITS image (*.fits)"), tr("EDF image (*.edf)"), tr("Table (*.txt)")},
                 {},
                 "diffract"},
                {"saveScript", tr("Save shadow4 Script…"), {tr("Python script (*.py)")}, {}, "export"},
                {"saveScan", tr("Save Scan…"), {tr("Table (*.csv)")}, [this](const fs::path& path) -> FileWriter {
                     if (scanCsv_.empty()) throw InputError(TEXT("there is no scan yet; press Scan first"));
                     return [text = scanCsv_, path] { writeFile(path, text); };
                 }}};
    }

    std::vector<std::string> unreadBy(const QString& longJob) const override {
        if (longJob == "scan")
            return {"diffraction.", "waves.", "spectrum.",   "power.",
                    "vls.",         "aims.",  "source.rays", "plot.accumulate_to"};
        return {};
    }

    std::string commandFor(const QString& name) const override {
        if (name == "diffraction" && !showsDetector(setup_)) return "waves";
        static const QHash<QString, std::string> commands{
            {"", "trace"},          {"beam", "trace"},        {"profiles", "trace"},
            {"caustic", "caustic"}, {"bench_side", "survey"}, {"bench_top", "survey"},
            {"layout", "survey"},   {"footprint", "survey"},  {"losses", "survey"},
            {"power", "survey"},    {"saveScan", "scan"},     {"diffraction", "diffract"},
        };
        return commands.value(name);
    }

    KeptData keptData() const override {
        if (scanCsv_.empty()) return {};
        return [kept = QVariantMap{{"scan", views_->plots().storedScan()},
                                   {"scan_csv", QByteArray::fromStdString(scanCsv_)}}] { return kept; };
    }

    void restoreData(const QVariantMap& kept, bool) override {
        scanCsv_ = kept["scan_csv"].toByteArray().toStdString();
        views_->plots().restoreScan(kept["scan"].toMap());
    }

protected:
    void hideEvent(QHideEvent*) override { stopAccumulating(); }
    void showEvent(QShowEvent*) override { rest_.start(); }

private:
    Sections selectedSections() {
        return list_->selected() < 0 ? Sections{sourceSchema().bind(setup_.source)}
                                     : elementSections(setup_, list_->selected());
    }

    void offerScanParameters() {
        const std::string& name = setup_.scan.parameter;
        views_->plots().offerParameters(selectedSections(), name, labelOfParameter(sections(), name));
    }

    /// A range that nobody has chosen gives way to one about the selected element's present distance.
    void proposeFirstScan() {
        const Scan untouched{.points = setup_.scan.points, .rays = setup_.scan.rays};
        if (setup_.scan != untouched || setup_.elements.empty()) return;
        const Section element = elementSections(setup_, std::max(0, list_->selected())).front();
        for (const char* key : {"distance_m", "position_m"})
            if (const FieldInfo* field = element.find(key); field && isScannable(element, *field))
                proposeScan(setup_, element.name + '.' + key);
        offerScanParameters();
        emit formOutdated();
    }

    void take(const Setup& setup) {
        const Setup before = std::exchange(setup_, setup);
        if (continuesDocument() && setup_.origin.empty()) setup_.systemFiles = before.systemFiles;
        if (!continuesDocument() || setup_.branch != before.branch) forgetResults();
        shown_ = {};
        list_->showSetup();
    }

    void forgetResults() {
        scanCsv_.clear();
        shown_ = {};
        views_->forgetBeamline();
    }

    /// It has a runner of its own, so that the job bar stays free for a scan.
    void accumulate() {
        if (!shown_.moreRaysOn || !isVisible() || shownSetup_->plot.mostRays <= shown_.beam->beam.rays) return;
        Setup setup = *shownSetup_;
        setup.source.rays = shown_.beam->beam.rays;
        accumulation_.startNow(
            [this, setup, device = *shown_.moreRaysOn](JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
                accumulateRays(setup, device, job, [&](TraceResult result) {
                    deliver([this, beam = std::make_shared<const TraceResult>(std::move(result))] {
                        shown_.beam = beam;
                        showBeam(*beam, *shownSetup_);
                    });
                });
            });
    }

    /// An empty job takes its place, so that nothing more of it is shown.
    void stopAccumulating() {
        rest_.stop();
        if (accumulation_.isRunning()) accumulation_.startNow([](JobContext&, const Publish<JobRunner::Delivery>&) {});
    }

    void showBeam(const TraceResult& beam, const Setup& setup) {
        views_->showBeam(beam, setup);
        emit figuresChanged(BeamViews::figuresOf(beam, setup.plot));
    }

    void display(const Results& results, const std::shared_ptr<const Setup>& setup) {
        if (results.survey && results.survey != shown_.survey)
            views_->showSurvey(*results.survey, *setup, list_->selected());
        if (!results.beamFailure.empty()) {
            views_->showNoBeam(toQString(results.beamFailure));
            views_->plots().showNoLoads(toQString(results.beamFailure));
            emit figuresChanged({});
            emit failed(results.beamFailure);
        } else {
            if (!results.whyNoRays.empty()) {
                views_->showNoRays(toQString(results.whyNoRays));
                emit figuresChanged({});
            }
            if (results.beam && results.beam != shown_.beam) showBeam(*results.beam, *setup);
            if (!results.loadsFailure.empty())
                views_->plots().showNoLoads(toQString(results.loadsFailure));
            else if (results.loads && results.loads != shown_.loads)
                views_->showLoads(*results.loads, *setup);
            if (setup->diffraction.view == DiffractionView::Off)
                views_->showNoDiffraction(tr("This view is switched off under Diffraction."));
            else if (!results.diffractionFailure.empty())
                views_->showNoDiffraction(toQString(results.diffractionFailure));
            else if (results.diffraction && results.diffraction != shown_.diffraction)
                views_->showDiffraction(*results.diffraction);
            else if (results.waves && results.waves != shown_.waves)
                views_->showWaves(*results.waves);
        }
        shown_ = results;
        shownSetup_ = setup;
        // The last snapshot of a job that an edit is about to replace may still arrive.
        if (results.moreRaysOn && setup == newestSetup_) rest_.start();
    }

    void scan() {
        stopAccumulating();
        proposeFirstScan();
        startJob(
            tr("Scan"),
            [setup = setup_](const Device& device, JobContext& job, const Publish<ScanResult>& publish) {
                return scanParameter(setup, device, job, publish);
            },
            [this, scan = setup_.scan](const ScanResult& result) {
                scanCsv_ = scanCsv(result, scan);
                views_->plots().showScan(result);
            });
    }

    Setup setup_;
    Results shown_;
    std::shared_ptr<const Setup> shownSetup_, newestSetup_;
    std::string scanCsv_;
    BeamViews* views_ = new BeamViews(this);
    ElementList* list_ = new ElementList(setup_);
    QTimer rest_;
    JobController accumulation_;
};

} // namespace

jobs::Engine engine(); // In compute/beamline/jobs.

WorkspaceInfo workspaceInfo() {
    return {.name = "beamline",
            .title = TEXT("Beamline"),
            .fileFilter = TEXT("SHADOW, OASYS and RAY-UI (start.* systemfile.dat *.ows *.py *.rml begin.dat star.*)"),
            .examples = {{"beamline", TEXT("KB nanofocus")},
                         {"beamline-monochromator", TEXT("Bending magnet, DCM and toroid")},
                         {"beamline-grating", TEXT("VLS monochromator")},
                         {"beamline-lenses", TEXT("Lens stack")},
                         {"beamline-coherence", TEXT("Coherence slit and lens")},
                         {"beamline-heat-load", TEXT("Heat load of an undulator")},
                         {"beamline-pinhole", TEXT("Pinhole diffraction")},
                         {"beamline-bench", TEXT("Undulator, bender and KB pair")},
                         {"beamline-new", TEXT("An empty bench")}},
            .deviceChecks = deviceChecks(),
            .settingsFor = settingsFor,
            .create = [] { return new BeamlineWorkspace; },
            .makeEngine = engine};
}

} // namespace skybeam::beamline

#include "workspace.moc"
