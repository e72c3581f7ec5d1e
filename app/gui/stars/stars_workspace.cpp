#include "app/gui/stars/stars_workspace.h"

#include "app/gui/editing.h"
#include "app/gui/stars/detail_views.h"
#include "app/gui/stars/field_view.h"
#include "app/gui/stars/opening.h"
#include "app/gui/stars/overlays.h"
#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/device/cpu.h"
#include "compute/jobs/products.h"
#include "compute/stars/methods/imaging/frame_files.h"
#include "widgets/text.h"

#include <QElapsedTimer>
#include <QLocale>

#include <algorithm>
#include <thread>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr double zoomPerNotch = 1.2;
constexpr double pickRadiusOnScreen = 10;
constexpr std::chrono::milliseconds timeForCentroids(20);
constexpr std::chrono::milliseconds timeToPaint(45);

QStringList starNames(const Catalog& catalog) {
    QStringList names;
    for (const std::string& name : catalog.names()) names << QString::fromStdString(name);
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    return names;
}

template <class Time>
void waitUntil(Time time, const JobContext& job) {
    while (Clock::now() < time) {
        job.throwIfStopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

Snapshot withCentroids(Snapshot snapshot, const JobContext& job) {
    snapshot.centroidErrors = measureCentroids(snapshot.frame, job);
    return snapshot;
}

/// Shows each frame when its time has come, or as soon after as it is ready. Spare time goes to the centroids.
Snapshot playSequence(const Setup& setup, const Device& device, JobContext& job, const Publish<Snapshot>& publish) {
    const SequenceParams& sequence = setup.sequence;
    const int first = sequence.frame + 1 < sequence.frames ? sequence.frame : 0;
    Renderer renderer(setup, device);
    Snapshot snapshot;
    const auto start = Clock::now();
    auto nextCentroids = start;
    for (int frame = first; frame < sequence.frames; ++frame) {
        snapshot = snapshotOf(renderer.render(frame, job), job);
        const auto due = start + std::chrono::duration<double>((frame - first) * sequence.intervalS);
        if (Clock::now() >= nextCentroids && Clock::now() + timeForCentroids < due) {
            snapshot = withCentroids(std::move(snapshot), job);
            nextCentroids = Clock::now() + std::chrono::milliseconds(500);
        }
        waitUntil(due, job);
        publish(snapshot);
        job.setProgress(frame + 1, sequence.frames);
    }
    return withCentroids(std::move(snapshot), job);
}

} // namespace

StarsWorkspace::StarsWorkspace() : field_(new FieldView), closeUp_(new CloseUpView), plots_(new PlotTabs) {
    setViews(splitViews(Qt::Horizontal, {{field_, 7}, {splitViews(Qt::Vertical, {{closeUp_, 4}, {plots_, 5}}), 3}}),
             {"star_field"});
    connect(field_, &ImageView::dragStarted, this, [this] { emit aboutToEdit({}); });
    connect(field_, &ImageView::dragged, this, [this](QPointF from, QPointF to) { moveCamera(from, to, 1); });
    connect(field_, &ImageView::wheeled, this,
            [this](double notches, QPointF at) { moveCamera(at, at, std::pow(zoomPerNotch, notches)); });
    connect(field_, &ImageView::clicked, this, &StarsWorkspace::pick);
    connect(field_, &FieldView::starRequested, this, &StarsWorkspace::goTo);
}

Workspace::Commit StarsWorkspace::load(Settings& settings, JobContext& job) {
    const Setup setup = loadForWindow(settings, job);
    return [this, setup, names = starNames(*setup.catalog)] {
        if (!continuesDocument() || setup.input.catalog != setup_.input.catalog) picked_.reset();
        setup_ = setup;
        field_->offerNames(names);
    };
}

Sections StarsWorkspace::sections() {
    return stars::sections(setup_);
}

Sections StarsWorkspace::formSections() {
    // The attitude and the camera are what changes most, so the files go after them.
    Sections all = sections();
    std::rotate(all.begin(), all.begin() + 1, all.end() - 2);
    return all;
}

void StarsWorkspace::refresh() {
    framesPerS_ = 0;
    const auto job = [setup = setup_](const Device& device, JobContext& context, const Publish<Snapshot>& publish) {
        const auto showPreview = [&](Frame preview) {
            publish(snapshotOf(std::move(preview), context));
            // With few cores, the real frame would take them from the painting of its preview.
            if (threadCount() <= 4) waitUntil(Clock::now() + timeToPaint, context);
        };
        const Snapshot snapshot = snapshotOf(renderFrame(setup, device, context, showPreview), context);
        publish(snapshot);
        return withCentroids(snapshot, context);
    };
    startJob(tr("Frame"), job, [this](const Snapshot& snapshot) { display(snapshot); });
}

std::vector<Workspace::LongJob> StarsWorkspace::longJobs() {
    return {{"sequence", tr("Play"), tr("Play the sequence in real time, from the frame that is shown."),
             [this] { play(); }, LongJob::Role::Playback},
            {"benchmark", tr("Time the Simulators"), tr("Repeat the paper's two benchmarks on this machine."),
             [this] { timeSimulators(); }, LongJob::Role::Benchmark}};
}

std::vector<std::string> StarsWorkspace::unreadBy(const QString& longJob) const {
    if (longJob == "benchmark") return {""};
    if (longJob == "solve") return {"calibration.", "qualification."};
    if (longJob == "calibrate") return {"qualification."};
    if (longJob == "qualify") return {"calibration."};
    return {"solver.", "calibration.", "qualification."};
}

void StarsWorkspace::connectPanels() {
    solved_ = findChild<ImageView*>("solve_picture");
    solved_->setImageStyle(starFieldStyle);
    solved_->setOverlay(
        [this](QPainter& painter, const QTransform& toScreen) { paintSolvedStars(painter, toScreen, solvedStars_); });
}

void StarsWorkspace::showProducts(const QString& job, const jobs::Products& products) {
    if (job != "solve") return;
    const auto* stars = std::any_cast<std::vector<SolvedStar>>(&products.details);
    solvedStars_ = stars ? *stars : std::vector<SolvedStar>();
    solved_->surface()->update();
}

void StarsWorkspace::play() {
    struct Meter {
        QElapsedTimer sinceFirst;
        int intervals = 0;
    };
    const auto show = [this, meter = std::make_shared<Meter>()](const Snapshot& snapshot) {
        if (!meter->sinceFirst.isValid()) {
            meter->sinceFirst.start();
        } else if (snapshot.frame.picture != shown_.frame.picture) {
            framesPerS_ = 1e9 * ++meter->intervals / static_cast<double>(meter->sinceFirst.nsecsElapsed());
        }
        displayInSequence(snapshot);
    };
    startJob(
        tr("Sequence"),
        [setup = setup_](const Device& device, JobContext& job, const Publish<Snapshot>& publish) {
            return playSequence(setup, device, job, publish);
        },
        show);
}

void StarsWorkspace::displayInSequence(const Snapshot& snapshot) {
    setup_.sequence.frame = snapshot.frame.view.frame;
    display(snapshot);
    emit formOutdated();
}

void StarsWorkspace::timeSimulators() {
    const auto job = [](const Device& device, JobContext& context, const Publish<SimulatorTimings>& publish) {
        return stars::timeSimulators(device, context, publish);
    };
    startJob(tr("Timing"), job, [this](const SimulatorTimings& timings) { plots_->setTimings(timings); });
}

void StarsWorkspace::moveCamera(QPointF from, QPointF to, double magnification) {
    makeEdit(*this, "camera", [&] {
        Setup moved = setup_;
        const stars::View before = viewOf(moved, moved.sequence.frame);
        if (magnification != 1) magnify(moved.camera, magnification);
        const Mat3 middle = slewed(before.attitude(), before.camera.unproject({from.x(), from.y()}),
                                   Camera(moved.camera).unproject({to.x(), to.y()}));
        pointAt(moved, turnMatrix(-before.middleS() * before.rateRadPerS) * middle);
        setup_ = moved;
    });
}

void StarsWorkspace::goTo(const QString& name) {
    makeEdit(*this, {}, [&] {
        const Star& star = setup_.catalog->named(name.toStdString());
        picked_ = Spot{.source = static_cast<std::int32_t>(&star - setup_.catalog->stars().data())};
        setup_.attitude.source = AttitudeSource::Star;
        setup_.attitude.star = name.trimmed().toStdString();
        setup_.sequence.frame = 0;
    });
}

void StarsWorkspace::pick(QPointF pixel) {
    const double radiusPx = std::max(2.0, pickRadiusOnScreen / std::abs(field_->pixelToSurface().m11()));
    if (const Spot* star = StarInspector(shown_.frame).starNear({pixel.x(), pixel.y()}, radiusPx)) picked_ = *star;
    showChosenStar();
}

void StarsWorkspace::display(const Snapshot& snapshot) {
    const bool isNewPicture = snapshot.frame.picture != shown_.frame.picture;
    shown_ = snapshot;
    plots_->hideEmptyTimings();
    if (snapshot.centroidErrors) plots_->setCentroidErrors(*snapshot.centroidErrors);
    if (!isNewPicture) return;
    field_->setSnapshot(snapshot);
    showChosenStar();
}

std::optional<Spot> StarsWorkspace::chosenStar() const {
    const auto found = picked_ ? shown_.frame.stars.find(*picked_) : std::nullopt;
    return found ? found : shown_.showpiece;
}

void StarsWorkspace::showChosenStar() {
    const Frame& frame = shown_.frame;
    const auto spot = chosenStar();
    const auto star = spot ? std::optional(StarInspector(frame).truthOf(*spot)) : std::nullopt;
    field_->markStar(star ? std::optional(star->pixel) : std::nullopt);
    closeUp_->setStar(frame, star);

    std::vector<Figure> figures{
        {tr("Stars in view"),
         QLocale().toString(static_cast<qlonglong>(shown_.starCount)),
         {{"stars", shown_.starCount}}},
        {tr("Scale"), tr("%1″/px").arg(shortNumber(1 / (frame.view.camera.focalLengthPx() * radPerArcsec), 3))}};
    if (framesPerS_ > 0) figures.push_back({tr("Frame rate"), tr("%1/s").arg(shortNumber(framesPerS_, 3))});
    if (star) {
        const std::string& name = star->name.empty() ? star->identifier : star->name;
        figures.push_back({tr("Star"), name.empty() ? tr("false") : QString::fromStdString(name)});
        figures.push_back({tr("Magnitude"), QLocale().toString(star->mag, 'f', 2), {{"magnitude", star->mag}}});
        figures.push_back({tr("Signal"),
                           tr("%1 e").arg(shortNumber(std::round(star->electrons), 8)),
                           {{"signal_e", star->electrons}}});
        if (star->snr) figures.push_back({tr("SNR"), shortNumber(*star->snr, 4), {{"snr", *star->snr}}});
    }
    const std::array simulators{tr("Preview"), tr("Sequential"), tr("Star-centric"), tr("Adaptive")};
    if (framesPerS_ == 0) // A small window has room for only one of the two.
        figures.push_back({tr("Simulator"), simulators.at(frame.isPreview ? 0 : static_cast<int>(frame.simulator))});
    emit figuresChanged(figures);
}

const Frame& StarsWorkspace::frameToSave() const {
    if (!shown_.frame.picture) throw InputError(TEXT("there is no frame yet"));
    if (shown_.frame.isPreview) throw InputError(TEXT("the frame is still a preview; save it when it is done"));
    return shown_.frame;
}

std::vector<Workspace::SaveAction> StarsWorkspace::saveActions() {
    const auto saveFrame = [this](const fs::path& path) -> FileWriter {
        return [path, frame = frameToSave()] { writeFrame(path, frame); };
    };
    const auto saveTruth = [this](const fs::path& path) -> FileWriter {
        return [path, frame = frameToSave()] { writeFile(path, formatTruthTable(frame)); };
    };
    return {{"saveFrame",
             tr("Save Frame…"),
             {tr("FITS with WCS (*.fits)"), tr("PNG (*.png)"), tr("TIFF (*.tiff)")},
             saveFrame},
            {"saveTruth", tr("Save Truth Table…"), {tr("CSV table (*.csv)")}, saveTruth},
            {"saveSequence", tr("Save Sequence…"), {}, {}, "sequence"}};
}

} // namespace skybeam::stars
