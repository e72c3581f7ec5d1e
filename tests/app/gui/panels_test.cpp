// A job that declares a panel gets its button, views, Save entry and place in projects with no window code of its own.
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/jobs/document.h"
#include "compute/jobs/run.h"
#include "tests/support/window_driver.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"
#include "viewers/view_content.h"
#include "widgets/parameter_form.h"
#include "widgets/tabs.h"

#include <QPushButton>
#include <QTabBar>

#include <thread>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

struct Square {
    double sideM = 2;
    double wantedM2 = 49;
    double heightM = 5;
};

const Schema<Square> squareSchema{
    "square", TEXT("Square"), {field("side_m", &Square::sideM).label(TEXT("Side")).help(TEXT("Of the square."))}};
const Schema<Square> wantedSchema{
    "wanted", TEXT("Wanted"), {field("area_m2", &Square::wantedM2).label(TEXT("Area")).help(TEXT("To reach."))}};
const Schema<Square> prismSchema{
    "prism", TEXT("Prism"), {field("height_m", &Square::heightM).label(TEXT("Height")).help(TEXT("Of the prism."))}};

Sections sections(Square& square) {
    return {squareSchema.bind(square), wantedSchema.bind(square), prismSchema.bind(square)};
}

/// With a negative area it shows a first result, and goes on until it is stopped.
Report findSide(jobs::Run& run) {
    const auto& square = run.setup<Square>();
    run.products.show("areas",
                      jobs::Chart{.curves = {{.x = {0, square.sideM}, .y = {0, square.sideM * square.sideM}}}});
    if (run.publish) run.publish({{"side_m", square.sideM}});
    while (square.wantedM2 < 0) {
        run.job.throwIfStopped();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    const double side = std::sqrt(square.wantedM2);
    Picture picture{.pixels = Image<float>(4, 3)};
    picture.pixels.at(1, 2) = static_cast<float>(side);
    run.products.show("plan", std::make_shared<const Picture>(std::move(picture)));
    run.products.show("sides", jobs::Sheet{{{"name", TEXT("Name")}, {"side_m", TEXT("Side")}},
                                           {{Message::plain("<b>found</b>"), side}}});
    run.products.show("corner",
                      jobs::Solid{{{0, 0, 0}, {static_cast<float>(side), 0, 0}, {0, 1, 0}}, {{0, 1, 2}}, "m"});
    run.changes.add("square.side_m", side);
    if (run.writes()) writeFile(run.outputFile(), formatNumber(side));
    return {{"side_m", side}, {"error_m", 0.012}};
}

Report findVolume(jobs::Run& run) {
    const auto& square = run.setup<Square>();
    run.changes.add("prism.height_m", 1.0);
    return {{"volume_m3", square.sideM * square.sideM * square.heightM}};
}

jobs::Engine squareEngine() {
    using enum jobs::Panel::View::Kind;
    static Square defaults;
    const Sections all = sections(defaults);
    const auto load = [](Settings& settings, JobContext&) {
        const auto square = std::make_shared<Square>();
        settings.apply(sections(*square));
        return jobs::Loaded{square, sections(*square)};
    };
    return {.name = "square",
            .jobs = {{.name = "area", .sections = {all[0]}},
                     {.name = "side",
                      .help = TEXT("Find the side that gives the wanted area."),
                      .sections = {all[0], all[1]},
                      .output = jobs::Output::OptionalFile,
                      .run = findSide,
                      .ignoredSections = {"prism"},
                      .panel = {.label = TEXT("Find Side"),
                                .views = {{"plan", TEXT("Plan")},
                                          {"areas", TEXT("Areas"), Chart},
                                          {"sides", TEXT("Sides"), Sheet},
                                          {"corner", TEXT("Corner"), Solid}},
                                .figures = {{"side_m", TEXT("Side"), "m", "error_m"}},
                                .saveLabel = TEXT("Save Side…"),
                                .saveFilter = TEXT("Text (*.txt)"),
                                .adoptsChanges = true}},
                     {.name = "volume",
                      .sections = {all[0], all[2]},
                      .run = findVolume,
                      .panel = {.label = TEXT("Volume"),
                                .figures = {{"volume_m3", TEXT("Volume"), "m³"}},
                                .isLive = true}}},
            .load = load};
}

class SquareWorkspace : public Workspace {
public:
    SquareWorkspace() { setViews(plot_); }

    Commit load(Settings& settings, JobContext&) override {
        Square square;
        settings.apply(::sections(square));
        return [this, square] { square_ = square; };
    }
    void refresh() override {
        startJob(
            "Area", [side = square_.sideM](const Device&, JobContext&, const Publish<double>&) { return side * side; },
            [this](double area) {
                plot_->setSeries({{.x = {0}, .y = {area}}});
                emit figuresChanged({{"Area", QString::number(area)}});
            });
    }
    Sections sections() override { return ::sections(square_); }
    [[nodiscard]] std::vector<std::string> unreadBy(const QString&) const override { return {"wanted.", "prism."}; }

private:
    Square square_;
    PlotView* plot_ = new PlotView("area", "Area");
};

struct Squaring : WindowDriver {
    Scratch scratch;

    Squaring()
        : WindowDriver({{.name = "square",
                         .title = TEXT("Square"),
                         .create = [] { return new SquareWorkspace; },
                         .makeEngine = squareEngine}}) {
        openFile(scratch.write("square.skybeam", "format = 1\nworkspace = \"square\"\n"));
    }
    void showTab(int index) {
        auto* bar = find<QTabWidget>("jobTabs").tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        waitUntilIdle();
    }
    void findSide() {
        showTab(1);
        click("side");
        waitUntilIdle();
    }
    std::string formOrder() {
        std::string names;
        for (const Section& section : page().panels().forForm(page().workspace().sections()))
            names += section.name + ' ';
        return names;
    }
};

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT
private slots:
    void theButtonFillsTheViewsAndItsChangesAreOneStepOfUndo() {
        Squaring driver;
        driver.findSide();
        QCOMPARE(driver.find<ImageView>("side_plan").picture()->pixels.at(1, 2), 7.0F);
        QCOMPARE(driver.find<PlotView>("side_areas").series().front().y.back(), 4.0);
        QCOMPARE(driver.find<View>("side_sides").content().rows.back().cells[0].text, "<b>found</b>");
        QCOMPARE(driver.figure("Side"), "7 ± 0.012 m");
        QCOMPARE(driver.number("square.side_m"), 7.0);
        QCOMPARE(driver.find<View>("side_plan").remark(), "");
        driver.showTab(0);
        QCOMPARE(driver.figure("Area"), "49");

        driver.page().history().undo();
        driver.waitUntilIdle();
        QCOMPARE(driver.number("square.side_m"), 2.0);
        waitUntil([&] { return driver.find<View>("side_plan").remark().startsWith("Older"); }, "the remark");
    }

    void theFormShowsAPanelsOwnSectionsOnlyWithIt() {
        Squaring driver;
        QCOMPARE(driver.formOrder(), "square ");
        driver.showTab(1);
        QCOMPARE(driver.formOrder(), "wanted square ");
        driver.showTab(2);
        QCOMPARE(driver.formOrder(), "prism square ");
    }

    void aStoppedJobKeepsItsSnapshotAndChangesNothing() {
        Squaring driver;
        driver.showTab(1);
        driver.type("wanted.area_m2", "-1");
        driver.click("side");
        waitUntil([&] { return driver.find<View>("side_areas").hasContent(); }, "the snapshot");
        driver.page().stop();
        driver.waitUntilIdle();
        QVERIFY(driver.find<View>("side_areas").remark().startsWith("Unfinished"));
        QCOMPARE(driver.number("square.side_m"), 2.0);
        QVERIFY(driver.find<View>("side_plan").isHidden()); // It has nothing to show.
        driver.type("wanted.area_m2", "4");
        driver.findSide();
        QVERIFY(driver.find<View>("side_plan").isVisible());
    }

    void aLivePanelFollowsEditsAndOffersItsChanges() {
        Squaring driver;
        driver.showTab(2);
        QCOMPARE(driver.figure("Volume"), "20 m³");
        driver.type("square.side_m", "3");
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Volume"), "45 m³");
        driver.type("prism.height_m", "2");
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Volume"), "18 m³");
        driver.triggerWithFile("saveProject", driver.scratch / "kept.skybeam");
        driver.openFile(driver.scratch / "kept.skybeam");
        QCOMPARE(driver.figure("Volume"), "18 m³");
        QVERIFY(driver.find<QWidget>("volumeAdopt").isVisible());
        driver.click("volumeAdopt");
        driver.waitUntilIdle();
        QCOMPARE(driver.figure("Volume"), "9 m³");
    }

    void aProjectBringsEveryViewBackAndAnotherDocumentEmptiesThem() {
        Squaring driver;
        driver.findSide();
        const auto project = driver.scratch.path() / "kept.skybeam";
        driver.triggerWithFile("saveProject", project);
        waitUntil([&] { return !driver.page().hasUnsavedWork(); }, "the project");

        driver.openFile(driver.scratch.path() / "square.skybeam");
        for (const char* view : {"side_plan", "side_areas", "side_sides", "side_corner", "side_figures"})
            QVERIFY2(!driver.find<View>(view).hasContent(), view);

        driver.openFile(project);
        QCOMPARE(driver.find<ImageView>("side_plan").picture()->pixels.at(1, 2), 7.0F);
        QCOMPARE(driver.find<SceneView>("side_corner").scene().meshes.at(0).points.at(1)[0], 7.0F);
        QCOMPARE(driver.find<View>("side_figures").content().rows.back().cells[1].number, 7.0);
        QCOMPARE(driver.find<View>("side_plan").remark(), "");
    }

    void theSaveEntryWritesTheJobsOutput() {
        Squaring driver;
        const auto output = driver.scratch.path() / "side.txt";
        driver.triggerWithFile("save_side", output);
        waitUntil([&] { return std::filesystem::exists(output) && !driver.page().saves().isRunning(); }, "the output");
        QCOMPARE(toNumber(readText(output)), 7.0);
    }

    void aLibrarysCallerGetsTheViewsAsArrays() {
        const jobs::Engine engine = squareEngine();
        const auto arrays = jobs::Document(engine, "side").run({}, {}).products.arrays();
        QCOMPARE(arrays.at("plan").shape, (std::vector<std::int64_t>{3, 4}));
        QCOMPARE(arrays.at("areas").columns, (std::vector<std::string>{"curve", "x", "y"}));
        QCOMPARE(arrays.at("sides").columns, std::vector<std::string>{"side_m"});
        QCOMPARE(*static_cast<const double*>(arrays.at("sides").data.get()), 7.0);
        QCOMPARE(arrays.at("corner_triangles").shape, (std::vector<std::int64_t>{1, 3}));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(PanelsTest)
#include "panels_test.moc"
