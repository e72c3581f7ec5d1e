#include "app/gui/images/images_workspace.h"

#include "app/gui/editing.h"
#include "app/gui/images/survey_views.h"
#include "app/gui/panels/shown_views.h"
#include "compute/core/text.h"
#include "compute/jobs/job.h"
#include "compute/measure/ds9.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/measuring_panel.h"
#include "viewers/plot_view.h"
#include "widgets/controls.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>

namespace skybeam::images {
namespace {

const ImageStyle fitsStyle{.map = ColourMap::Inferno, .lowPercentile = 0.05, .highPercentile = 99.95};

void showSlice(ImageView& view, const Slice& slice) {
    if (slice.picture == view.picture()) return;
    view.layer().describeWith([grid = slice.grid](measure::Grid& own) {
        if (own.width == grid.width && own.height == grid.height) own = grid;
    });
    ImageStyle style = view.imageStyle();
    style.frame.sky = slice.grid.sky;
    view.setPicture(slice.picture);
    view.setImageStyle(style);
    view.setCaption(toQString(slice.place));
}

QWidget* tabsFor(const char* name, const QString& label, const QList<View*>& views) {
    auto* tabs = new Tabs(name, label);
    for (View* view : views) tabs->add(view, view->title());
    return tabs;
}

/// Another image brings its own planes, and no second one.
std::optional<Settings> settingsForWindow(const std::vector<std::filesystem::path>& paths) {
    std::optional<Settings> settings = settingsFor(paths);
    if (!settings || !settings->has("input.file")) return settings;
    for (const char* name : {"input.extension", "input.second_file", "input.second_extension"})
        if (!settings->has(name)) settings->add(name, std::string());
    for (const char* name : {"plane.plane", "plane.stokes"}) settings->add(name, std::int64_t{1});
    return settings;
}

} // namespace

ImagesWorkspace::ImagesWorkspace()
    : image_(new ImageView("image", tr("Image"), fitsStyle)),
      second_(new ImageView("second", tr("Second image"), fitsStyle)),
      spectra_(new PlotView("spectra", tr("Spectra"))),
      cuts_(new PlotView("cuts", tr("Cuts"))),
      table_(makeView({.title = TEXT("Measurements"), .kind = jobs::Panel::View::Kind::Sheet}, "measurements", {})),
      slider_(makeSlider("planeSlider", tr("Plane"), tr("Steps through the planes of a cube."), 1, 1)),
      side_(buildSidePanel()) {
    image_->setPlaceholder(tr("Open a FITS image or cube, or drop it here."));
    second_->setPlaceholder(tr("Choose a second image, and its contours are laid over the first."));
    spectra_->setPlaceholder(tr("Draw a region on a cube to see its spectrum."));
    cuts_->setPlaceholder(tr("Draw a cut to see the values along it."));
    QWidget* const pictures = tabsFor("image_tabs", tr("Images"), {image_, second_});
    QWidget* const plots = tabsFor("curve_tabs", tr("Curves"), {spectra_, cuts_});
    setViews(splitViews(Qt::Vertical, {{splitViews(Qt::Horizontal, {{pictures, 2}, {plots, 1}}), 4}, {table_, 1}}));
    connectViews();
}

QWidget* ImagesWorkspace::buildSidePanel() {
    QPushButton* measuring =
        makeButton("openMeasuring", tr("Measure…"), tr("Regions, cuts, contours and colour limits (R)"));
    connect(measuring, &QPushButton::clicked, this, [this] {
        MeasuringPanel::open(second_->isVisible() && !image_->isVisible() ? *second_ : *image_,
                             MeasuringPanel::Page::Regions);
    });
    auto* panel = new QWidget;
    auto* planes = new QWidget;
    auto* row = new QHBoxLayout(planes);
    row->setContentsMargins({});
    row->addWidget(plainLabel(slider_->accessibleName()), 1);
    row->addWidget(slider_, 1);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(12, 10, 12, 4);
    column->addWidget(measuring);
    column->addWidget(planes);
    return panel;
}

void ImagesWorkspace::connectViews() {
    RegionSet& set = image_->layer().regionSet();
    set.bind({});
    second_->layer().shareRegionsOf(image_->layer());
    connect(&set, &RegionSet::boundEdited, this, [this](const measure::Regions& regions) {
        if (regions.size() > shown_.regions.size() && regions.back().shape == measure::Shape::Line) bringToFront(cuts_);
        makeEdit(*this, {}, [&] {
            setup_.regions.shapes = regionLine(regions);
            setup_.regions.file.clear(); // Its regions are among the shapes now, and the file stays as it is.
            setup_.regionFile.reset();
        });
    });
    connect(&set, &RegionSet::fitsChosen, this,
            [this](bool fits) { makeEdit(*this, {}, [&] { setup_.regions.fitsGaussian = fits; }); });
    connect(slider_, &QSlider::valueChanged, this, &ImagesWorkspace::showPlane);
    connect(spectra_, &PlotView::clicked, this, [this](QPointF point) {
        if (!shown_.spectra || shown_.spectra->coordinates.empty()) return;
        const std::vector<double>& places = shown_.spectra->coordinates;
        const auto nearest =
            std::ranges::min_element(places, {}, [&](double each) { return std::abs(each - point.x()); });
        showPlane(static_cast<int>(nearest - places.begin()) + 1);
    });
}

void ImagesWorkspace::showPlane(int plane) {
    makeEdit(*this, "plane", [&] { setup_.plane.plane = plane; });
}

Workspace::Commit ImagesWorkspace::load(Settings& settings, JobContext& job) {
    return [this, setup = loadSetup(settings, job), namesLevels = settings.hasSection("contours"),
            isProject = loadsProject()] {
        const InputParams before = std::exchange(setup_, setup).input;
        if (namesLevels || (setup.second && !isProject && before.secondFile != setup.input.secondFile))
            contoursToShow_ = setup.contours.levels;
        if (continuesDocument() || isProject || before.file == setup.input.file) return;
        image_->setRegion({0, 0, 1, 1});
        image_->setLimits(std::nullopt);
    };
}

Sections ImagesWorkspace::formSections() {
    Sections shown = sections();
    const auto isDeep = [](const measure::FitsCube::Depth& depth) { return depth.length > 1; };
    const bool isCube = setup_.cube && std::ranges::any_of(setup_.cube->depths(), isDeep);
    if (!isCube && setup_.plane.plane == 1 && setup_.plane.stokes == 1) shown.erase(shown.begin() + 1);
    return shown;
}

Sections ImagesWorkspace::sectionsKeptOnOpening() {
    Sections kept = sections();
    kept.pop_back();
    return kept;
}

Sections ImagesWorkspace::sectionsKeptOnEditing(const std::string& key, const Value&) {
    return key.starts_with("second") ? sections() : Sections{sections().back()};
}

std::string ImagesWorkspace::commandFor(const QString& name) const {
    return name == "spectra" ? "spectra" : "measure";
}

ImagesWorkspace::Survey ImagesWorkspace::survey(const Setup& setup, const Survey& before, JobContext& job,
                                                const Publish<Survey>& publish) {
    Survey next{.setup = setup, .regions = setup.allRegions(job)};
    if (!setup.cube)
        return {.setup = setup,
                .measurements = std::vector<measure::Measurement>(),
                .spectra = std::make_shared<Spectra>()};
    const bool isSameCube = setup.cube == before.setup.cube && setup.plane.stokes == before.setup.plane.stokes;
    const bool isSamePlane = isSameCube && setup.plane.plane == before.setup.plane.plane;
    next.first = isSamePlane ? before.first : firstSlice(setup);
    next.second = isSamePlane && setup.second == before.setup.second ? before.second : secondSlice(setup);
    if (isSameCube && next.regions == before.regions) next.spectra = before.spectra;
    publish(next);
    next.measurements = measureAll(setup, next.first, next.regions, job.stage(0, 0.2));
    publish(next);
    if (!next.spectra)
        next.spectra = std::make_shared<Spectra>(spectraOf(setup, next.first, next.regions, job.stage(0.2, 1)));
    return next;
}

void ImagesWorkspace::refresh() {
    const measure::FitsCube::Depth* const depth = setup_.cube ? mainDepthOf(*setup_.cube) : nullptr;
    const QSignalBlocker quiet(slider_);
    slider_->parentWidget()->setVisible(depth != nullptr);
    slider_->setMaximum(depth ? static_cast<int>(depth->length) : 1);
    slider_->setValue(setup_.plane.plane);
    image_->layer().regionSet().setFitsGaussians(setup_.regions.fitsGaussian);
    ContourLayer& contours = image_->layer().contours();
    if (const auto levels = std::exchange(contoursToShow_, std::nullopt)) {
        try {
            contours.setStyle({true, *levels, setup_.second ? "second" : ""});
        } catch (const InputError& error) {
            emit failed(error.message());
        }
    }
    if (!setup_.second && !contours.style().source.empty()) contours.setStyle({});
    startJob(
        tr("Measuring"),
        [setup = setup_, before = shown_](const Device&, JobContext& job, const Publish<Survey>& publish) {
            return survey(setup, before, job, publish);
        },
        [this](const Survey& next) { showSurvey(next); });
}

void ImagesWorkspace::showSurvey(const Survey& next) {
    const Survey before = std::exchange(shown_, next);
    showSlice(*image_, next.first);
    showSlice(*second_, next.second);
    if (next.setup.regions.shapes == setup_.regions.shapes && next.setup.regionFile == setup_.regionFile)
        image_->layer().regionSet().setBound(next.regions);
    if (next.setup.cube != before.setup.cube) {
        bringToFront(next.setup.cube && mainDepthOf(*next.setup.cube) ? spectra_ : cuts_);
        showFigures();
    }
    const auto fill = [](View& view, const jobs::Shown& content) { fillView(view, &content); };
    if (next.measurements) {
        fill(*table_, sheetOf(next.regions, *next.measurements, next.first.grid));
        fill(*cuts_,
             next.first.picture ? chartOfCuts(next.regions, *next.measurements, *next.first.picture) : jobs::Chart());
    }
    if (next.spectra) fill(*spectra_, chartOfSpectra(next.regions, *next.spectra, next.setup.plane.plane - 1));
}

void ImagesWorkspace::showFigures() {
    std::vector<Figure> figures;
    if (const auto& cube = shown_.setup.cube) {
        const measure::Grid& grid = shown_.first.grid;
        QString size = QString::number(grid.width) + " × " + QString::number(grid.height);
        for (const auto& depth : cube->depths())
            if (depth.length > 1) size += " × " + QString::number(depth.length);
        if (!cube->object().empty()) figures.push_back({tr("Object"), QString::fromStdString(cube->object())});
        figures.push_back({tr("Size"), size, {{"width", grid.width}, {"height", grid.height}}});
        if (cube->images().size() > 1)
            figures.insert(figures.end(),
                           {{tr("Extension"), QString::fromStdString(cube->image())},
                            {tr("In the file"), QString::fromStdString(excerpt(join(cube->images(), ", ")))}});
    }
    emit figuresChanged(figures);
}

jobs::Engine engine(); // In compute/images/jobs.

WorkspaceInfo workspaceInfo() {
    return {.name = "images",
            .title = TEXT("Images"),
            .fileFilter = TEXT("FITS images, cubes and regions (*.fits *.fit *.fts *.fz *.gz *.reg)"),
            .examples = {{"images", TEXT("A spiral galaxy in the 21 cm line")}},
            .settingsFor =
                [](const auto& paths) {
                    return measure::startsAsFits(paths.front()) ? std::nullopt : settingsForWindow(paths);
                },
            .create = [] { return new ImagesWorkspace; },
            .guessFor = [](const auto& paths, bool) { return settingsForWindow(paths); },
            .makeEngine = engine};
}

} // namespace skybeam::images
