#include "app/gui/radio/radio_workspace.h"

#include "app/gui/editing.h"
#include "app/gui/radio/kept_data.h"
#include "compute/radio/methods/imaging/mask.h"
#include "compute/radio/methods/loading.h"
#include "compute/radio/methods/simulation/simulator.h"
#include "compute/radio/model/observatories.h"
#include "widgets/tabs.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

/// A bad list is reported by the job. Until it is mended there is nothing to draw.
template <class Action>
void ignoringInputErrors(const Action& action) {
    try {
        action();
    } catch (const InputError&) {
        return;
    }
}

/// The image whose peak is quoted: the restored one, once there is one.
const SkyPixels& finalImageOf(const ImagingResult& result) {
    return result.restored.pixels ? result.restored.pixels : result.dirty.pixels;
}

} // namespace

RadioWorkspace::RadioWorkspace() {
    setViews(views_, {"restored", "dirty"});
    connectViews();
    connectControls();
}

void RadioWorkspace::connectViews() {
    connect(&views_->regions(), &RegionSet::boundEdited, this, [this](const measure::Regions& boxes) {
        makeEdit(*this, {}, [&] {
            CleanParams& clean = setup_.clean;
            // Without CLEAN its boxes are out of sight, and a new one joins them.
            measure::Regions all = clean.method == CleanMethod::None ? cleanRegions(setup_) : measure::Regions();
            all.insert(all.end(), boxes.begin(), boxes.end());
            clean.boxes = boxesText(all, setup_.imaging, views_->result().description);
            if (clean.method == CleanMethod::None) clean.method = CleanMethod::CottonSchwab;
        });
    });
    connect(views_, &ResultViews::amplitudesPicked, this, [this](QRectF box) {
        makeEdit(*this, {}, [&] {
            setup_.flags.amplitudes =
                withGroup(setup_.flags.amplitudes, {box.left(), box.right(), box.top(), box.bottom()});
        });
    });
    connect(views_->arrayView(), &ArrayView::moved, this, [this](int antenna, double eastM, double northM) {
        makeEdit(*this, "antenna " + std::to_string(antenna),
                 [&] { setup_.array.moves = withMove(setup_.array.moves, antenna, eastM, northM); });
    });
}

void RadioWorkspace::connectControls() {
    connect(controls_, &Controls::replayRequested, this, [this] {
        emit aboutToEdit({});
        setup_.flags.elapsedPercent = 100;
        emit formOutdated();
        startImaging(true);
    });
    connect(controls_, &Controls::elapsedChanged, this,
            [this](double percent) { makeEdit(*this, "elapsed", [&] { setup_.flags.elapsedPercent = percent; }); });
    connect(controls_, &Controls::robustChanged, this, [this](double robust) {
        makeEdit(*this, "robustness", [&] {
            setup_.imaging.weighting = Weighting::Briggs;
            setup_.imaging.robust = robust;
        });
    });
    connect(controls_, &Controls::boxesCleared, this,
            [this] { makeEdit(*this, {}, [&] { setup_.clean.boxes.clear(); }); });
    connect(controls_, &Controls::drawingBoxes, &views_->regions(), &RegionSet::setDrawingBound);
    connect(controls_, &Controls::proposalRequested, this, &RadioWorkspace::propose);
}

Workspace::Commit RadioWorkspace::load(Settings& settings, JobContext& job) {
    return [this, opened = loadsProject() ? Opened{loadSetup(settings, job), Opened::Part::Everything}
                                          : loadForWindow(settings, job, continuesDocument())] {
        const Setup before = std::exchange(setup_, opened.after(setup_));
        design_ = setup_.array.design;
        // Undo, or another source of the same file, changes the pictures in place.
        isNewlyOpened_ = !continuesDocument() || setup_.input.file != before.input.file;
        if (isNewlyOpened_) views_->clear();
        if (isNewlyOpened_) trials_.clear();
    };
}

void RadioWorkspace::refresh() {
    const ArrayDesign before = std::exchange(design_, setup_.array.design);
    if (design_ != before && isObservatory(design_) && setup_.isSimulated()) {
        ignoringInputErrors([this] { setup_ = suitedToObservatory(setup_); });
        emit formOutdated();
    }
    startImaging(std::exchange(isNewlyOpened_, false) && isQuickToReplay(setup_));
}

void RadioWorkspace::startImaging(bool replays) {
    showSetup();
    showsStoppedClean_ = false;
    cleanBeingRestored_ = std::exchange(cleanToRestore_, {});
    const auto run = [setup = setup_, replays, stoppedClean = cleanBeingRestored_](
                         const Device& device, JobContext& job, const Publish<Snapshot>& publish) {
        Snapshot last;
        const auto snapshotOf = [&last](ImagingResult result, bool isLast) {
            if (const auto& pixels = finalImageOf(result); pixels != finalImageOf(last.result))
                last.peakJy = pixels ? std::optional(pixels.peak()) : std::nullopt;
            return last = {std::move(result), last.peakJy, isLast};
        };
        const Publish<ImagingResult> watch = [&](ImagingResult result) {
            publish(snapshotOf(std::move(result), false));
        };
        if (!stoppedClean.empty()) {
            Setup dirty = setup;
            dirty.clean.method = CleanMethod::None;
            ImagingResult result = makeImages(dirty, device, job, [](const ImagingResult&) {});
            if (restoreClean(stoppedClean, result)) return snapshotOf(std::move(result), true);
        }
        if (replays) replay(setup, device, job, watch);
        return snapshotOf(makeImages(setup, device, job, watch), true);
    };
    startJob(setup_.clean.method == CleanMethod::None ? tr("Imaging") : tr("Imaging and CLEAN"), run,
             [this, setup = setup_, serial = ++imagings_](const Snapshot& snapshot) {
                 shownSetup_ = setup;
                 if (serial == imagings_) cleanBeingRestored_.clear();
                 showsStoppedClean_ = serial == imagings_ && snapshot.result.clean &&
                                      snapshot.result.clean->outcome == CleanOutcome::Stopped;
                 views_->showResult(snapshot.result, snapshot.isLast);
                 if (snapshot.isLast)
                     views_->kernelView()->showKernels(setup.imaging, setup.gridder, snapshot.result.largestW);
                 emit figuresChanged(views_->figures(snapshot.peakJy));
             });
}

void RadioWorkspace::showSetup() {
    controls_->showSetup(setup_);
    measure::Regions boxes;
    if (setup_.clean.method != CleanMethod::None) ignoringInputErrors([&] { boxes = cleanRegions(setup_); });
    views_->regions().setBound(boxes);
    if (!setup_.isSimulated()) return views_->arrayView()->showLayout(nullptr);
    ignoringInputErrors([this] {
        const Layout layout = setup_.layout();
        views_->arrayView()->showLayout(&layout);
    });
}

Sections RadioWorkspace::formSections() {
    constexpr std::array simulated{"array",   "observing", "sky",   "imaging", "clean",
                                   "gridder", "flags",     "study", "input"};
    constexpr std::array recorded{"input", "imaging", "clean",     "flags", "gridder",
                                  "study", "array",   "observing", "sky"};
    const auto& order = setup_.isSimulated() ? simulated : recorded;
    Sections shown = sections();
    std::ranges::stable_sort(shown, {}, [&](const Section& section) { return std::ranges::find(order, section.name); });
    return shown;
}

std::vector<Workspace::LongJob> RadioWorkspace::longJobs() {
    return {{"image", tr("CLEAN"), tr("Make the image, and remove the dirty beam's sidelobes from it."),
             [this] { startClean(); }},
            {"study", tr("Compare the Gridders"),
             tr("Measure the time and the error of each HEC shader on these data."), [this] { startStudy(); },
             LongJob::Role::Benchmark}};
}

std::vector<std::string> RadioWorkspace::unreadBy(const QString& longJob) const {
    return {longJob == "study" ? "clean." : "study.", "model.", "fit.", "map.", "plot.", "cube."};
}

std::string RadioWorkspace::commandFor(const QString& name) const {
    static const QHash<QString, std::string> commands{
        {"", "image"}, {"kernel", "kernel"}, {"trials", "study"}, {"save_study", "study"}};
    return commands.value(name);
}

Workspace::KeptData RadioWorkspace::keptData() const {
    const bool keepsClean = showsStoppedClean_ && shownSetup_.clean == setup_.clean;
    const QVariantMap places = gestures_->storedPlaces();
    if (!keepsClean && cleanBeingRestored_.empty() && trials_.empty() && places.empty()) return {};
    return [places, trials = trials_, clean = cleanBeingRestored_,
            result = keepsClean ? views_->result() : ImagingResult()] {
        return QVariantMap{
            {"places", places}, {"study", storedStudy(trials)}, {"clean", result.clean ? storedClean(result) : clean}};
    };
}

void RadioWorkspace::restoreData(const QVariantMap& kept, bool isCurrent) {
    views_->showStudy(trials_ = studyIn(kept["study"].toList()));
    gestures_->restorePlaces(kept["places"].toMap());
    if (isCurrent) cleanToRestore_ = kept["clean"].toMap();
}

void RadioWorkspace::startClean() {
    if (setup_.clean.method == CleanMethod::None) setup_.clean.method = CleanMethod::CottonSchwab;
    emit formOutdated();
    startImaging(false);
}

void RadioWorkspace::startStudy() {
    if (!views_->trialsView()->isVisible()) bringToFront(views_->studyView());
    startJob(
        tr("Study"),
        [setup = setup_](const Device& device, JobContext& job, const Publish<Study>& publish) {
            return studyGridders(setup, device, job, publish);
        },
        [this](const Study& study) { views_->showStudy(trials_ = study); });
}

void RadioWorkspace::propose() {
    startJob(
        tr("Proposing"),
        [setup = setup_](const Device&, JobContext& job, const Publish<ImagingParams>&) {
            return proposeImaging(setup, job);
        },
        [this](const ImagingParams& proposal) {
            ImagingParams imaging = setup_.imaging;
            imaging.sizePx = proposal.sizePx;
            imaging.cellArcsec = proposal.cellArcsec;
            makeEdit(*this, {}, [&] { setup_.setImaging(imaging); });
        });
}

Workspace::SaveAction RadioWorkspace::saveImage(const QString& name, const QString& label, Product product) {
    const auto prepare = [this, product](const std::filesystem::path& path) -> FileWriter {
        if (!imageOf(views_->result(), product).pixels)
            throw InputError(path, TEXT("this image has not been made; let the job finish, or press CLEAN"));
        return [path, product, result = views_->result(), setup = shownSetup_] {
            writeProduct(path, result, product, setup);
        };
    };
    return {name, label, {tr("FITS images (*.fits)")}, prepare};
}

std::vector<Workspace::SaveAction> RadioWorkspace::saveActions() {
    const auto saveSimulation = [this](const std::filesystem::path& path) -> FileWriter {
        if (!setup_.isSimulated()) throw InputError(path, TEXT("only a simulated observation can be saved"));
        return {};
    };
    const auto saveStudy = [this](const std::filesystem::path& path) {
        return views_->trialsView()->prepareExport(path);
    };
    return {
        saveImage("save_dirty", tr("Save Dirty Image…"), Product::Dirty),
        saveImage("save_beam", tr("Save Dirty Beam…"), Product::DirtyBeam),
        saveImage("save_restored", tr("Save Restored Image…"), Product::Restored),
        saveImage("save_residual", tr("Save Residual…"), Product::Residual),
        saveImage("save_model", tr("Save CLEAN Components…"), Product::Model),
        saveImage("save_index", tr("Save Spectral Index…"), Product::SpectralIndex),
        saveImage("save_corrected", tr("Save Corrected Image…"), Product::Corrected),
        {"save_flagged", tr("Save Flagged Visibilities…"), {tr("UVFITS (*.uvfits)")}, {}, "export"},
        {"save_simulation", tr("Save Simulated Visibilities…"), {tr("UVFITS (*.uvfits)")}, saveSimulation, "simulate"},
        {"save_study", tr("Save Study…"), {tr("CSV tables (*.csv)")}, saveStudy}};
}

} // namespace skybeam::radio
