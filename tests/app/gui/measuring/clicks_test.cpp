#include "app/gui/images/images_workspace.h"
#include "app/gui/radio/opening.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "tests/support/gestures.h"
#include "viewers/figure_export.h"
#include "viewers/figures/drawing.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/limits_page.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/plot_view.h"
#include "widgets/tabs.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QTreeWidget>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

/// The window, with the measuring panel worked by clicks.
class Bench : public WindowDriver {
public:
    Bench() : WindowDriver({radio::workspaceInfo(), images::workspaceInfo()}) {}

    template <class T>
    T& part(const QString& name) {
        T* found = window().findChild<T*>(name);
        require(found != nullptr, "no widget " + name.toStdString());
        return *found;
    }
    void press(const QString& name) {
        auto& button = part<QAbstractButton>(name);
        require(button.isVisible(), name.toStdString() + " is hidden");
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
        QTest::qWait(20);
    }
    void enter(const QString& name, const QString& text) {
        auto& edit = part<QLineEdit>(name);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
        QTest::keyClick(&edit, Qt::Key_Return);
        waitUntilIdle();
    }
    ImageView& measure(const QString& name) {
        view_ = &find<ImageView>(name);
        bringToFront(view_);
        QTest::mouseClick(view_->findChild<QAbstractButton*>("measure"), Qt::LeftButton);
        QTest::qWait(100);
        return *view_;
    }
    [[nodiscard]] QPoint at(QPointF pixel) const { return view_->pixelToSurface().map(pixel).toPoint(); }
    void pull(QPointF from, QPointF to) {
        drag(view_->surface(), at(from), at(to));
        waitUntilIdle();
    }
    void draw(const QString& tool, QPointF from, QPointF to) {
        press("tool." + tool);
        pull(from, to);
    }
    void step(const char* entry) {
        part<QAction>(entry).trigger();
        waitUntilIdle();
    }
    /// The first of that name, once it is there and `isNew`.
    double reading(const QString& label, double old = NAN) {
        double number = NAN;
        waitUntil(
            [&] {
                const auto rows = part<QTreeWidget>("readings").findItems(label, Qt::MatchExactly);
                if (!rows.empty())
                    number = QLocale().toDouble(rows[0]->text(1).section(QRegularExpression("[ ″°]"), 0, 0));
                return !rows.empty() && number != old;
            },
            qPrintable(label));
        return number;
    }
    /// A source of 2 Jy at the pixel 30, 20, in a beam of 4 pixels of 1 arcsec.
    void openMap() {
        Image<float> map(64, 48);
        for (int y = 0; y < 48; ++y)
            for (int x = 0; x < 64; ++x)
                map.at(x, y) = static_cast<float>(2 * std::exp2(-(std::pow(x - 30, 2) + std::pow(y - 20, 2)) / 4));
        writeFitsImage(scratch / "map.fits", map,
                       {{"CTYPE1", "RA---SIN"},
                        {"CTYPE2", "DEC--SIN"},
                        {"CRVAL1", 150.0},
                        {"CRVAL2", -30.0},
                        {"CRPIX1", 31.0},
                        {"CRPIX2", 21.0},
                        {"CDELT1", -1.0 / 3600},
                        {"CDELT2", 1.0 / 3600},
                        {"BUNIT", "Jy/beam"},
                        {"BMAJ", 4.0 / 3600},
                        {"BMIN", 4.0 / 3600}});
        openExample("images");
        openFile(scratch / "map.fits");
    }
    void openRadio() {
        window().openExample(
            "radio", {"imaging.size_px=64", "imaging.cell_arcsec=3", "observing.times=12", "clean.iterations=100"});
        waitUntilIdle();
    }
    void shoot(const char* name) {
        if (const QString folder = qEnvironmentVariable("SKYBEAM_SHOTS"); !folder.isEmpty())
            onScreen(&window()).save(folder + '/' + name + ".png");
    }

    Scratch scratch;

private:
    ImageView* view_ = nullptr;
};

} // namespace

class ClicksTest : public QObject {
    Q_OBJECT
private slots:
    void aFitsImageIsMeasured() {
        Bench bench;
        bench.openMap();
        ImageView& view = bench.measure("image");
        const RegionSet& set = view.layer().regionSet();
        QVERIFY(set.regions().empty());
        bench.draw("box", {20.5, 10.5}, {40.5, 29.5});
        QCOMPARE(bench.reading("Pixels"), 380);
        CHECK_NEAR(bench.reading("Flux"), 2, 1e-4);
        bench.press("fitGaussian");
        CHECK_NEAR(bench.reading("Major FWHM"), 4, 1e-3);
        bench.shoot("fit");

        bench.pull({40.5, 29.5}, {42.5, 30.5}); // A corner, about the centre.
        QCOMPARE(bench.reading("Pixels", 380), 24 * 21);
        bench.pull({25, 20}, {50, 20});
        QVERIFY(bench.reading("Maximum", 2) != 2);
        bench.enter("regionFirst0", "10h00m00s");
        bench.enter("regionFirst1", "-30:00:00");
        CHECK_NEAR(lengthOf(view.layer().placed()[0]->points[0] - measure::Point{30, 20}), 0, 1e-6);
        bench.enter("regionOuter0", "wide");
        QVERIFY(bench.part<QLabel>("regionRefusal").text().contains("wide"));

        bench.draw("ruler", {10, 5}, {10, 35});
        CHECK_NEAR(bench.reading("Length"), 30, 0.2);
        CHECK_NEAR(std::remainder(bench.reading("Position angle"), 360), 0, 0.01);
        bench.press("tool.polygon");
        for (const QPointF corner : {QPointF(50, 35), {60, 35}, {55, 45}, {55, 45}})
            QTest::mouseClick(view.surface(), Qt::LeftButton, {}, bench.at(corner));
        bench.waitUntilIdle();
        CHECK_NEAR(bench.reading("Pixels"), 50, 7);
        QTest::keyClick(&view, Qt::Key_Delete);
        bench.waitUntilIdle();
        QCOMPARE(set.regions().size(), 2U);
        bench.step("undo");
        QCOMPARE(set.regions().at(2).points.size(), 3U);

        bench.draw("cut", {20, 20}, {40, 20});
        waitUntil([&] { return bench.part<PlotView>("cut").hasContent(); }, "the cut");
        for (const char* plot : {"cut", "cuts"})
            CHECK_NEAR(std::ranges::max(bench.part<PlotView>(plot).series().at(0).y), 2, 0.2);
        bench.enter("regionName0", markedUpName);
        QCOMPARE(markupFaults(bench.window()), "");
        bench.shoot("cut");
        bench.triggerWithFile("saveRegions", bench.scratch / "saved.reg");
        CHECK_CONTAINS(readText(bench.scratch / "saved.reg"), "icrs\nbox(150,-30,");
        bench.triggerWithFile("saveMeasurements", bench.scratch / "saved.csv");
        CHECK_CONTAINS(readText(bench.scratch / "saved.csv"), "flux (Jy)");
        bench.step("clearRegions");
        bench.triggerWithFile("openRegions", bench.scratch / "saved.reg");
        QCOMPARE(set.regions().size(), 4U);
    }

    void limitsAreTypedAndDragged() {
        Bench bench;
        bench.openMap();
        const ImageView& view = bench.measure("image");
        bench.part<QTabWidget>("measuringTabs").setCurrentIndex(2);
        bench.enter("highLimit", "500 mJy/beam");
        QCOMPARE(view.rendering().scale.limits.high, 0.5);
        bench.enter("lowLimit", "0.7");
        QVERIFY(bench.part<QLabel>("limitsRemark").isVisible());
        QTest::qWait(80);
        auto& histogram = bench.part<LimitsHistogram>("histogram");
        drag(&histogram, {qRound(histogram.placeOf(0)), 50}, {qRound(histogram.placeOf(0.2)), 50});
        CHECK_NEAR(view.rendering().scale.limits.low, 0.2, 0.005);
        bench.shoot("limits");
        bench.press("automaticLimits");
        QVERIFY(!view.heldLimits().isOn);
    }

    void regionsAreKeptUndoneAndServeClean() {
        Bench bench;
        bench.openRadio();
        ImageView& view = bench.measure("restored");
        const RegionSet& set = view.layer().regionSet();
        const PicturePtr before = view.picture();
        bench.draw("ellipse", {20, 24}, {44, 40});
        QVERIFY(bench.page().hasUnsavedWork());
        QCOMPARE(bench.find<ImageView>("residual").layer().placed().size(), 1U);
        const std::string drawn = set.ownText();
        bench.pull({32, 32}, {36, 32});
        bench.step("undo");
        QCOMPARE(set.ownText(), drawn);
        QCOMPARE(view.picture(), before); // Nothing was computed again.

        bench.press("regionRole");
        bench.waitUntilIdle();
        QVERIFY(set.ownText().empty() && set.hasRole(0));
        const Image<float>& model = bench.find<ImageView>("model").picture()->pixels;
        double inside = 0;
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x < 64; ++x) {
                QVERIFY(model.at(x, y) == 0 || std::hypot((x - 32) / 12.0, (y - 32) / 8.0) < 1.05);
                inside += model.at(x, y);
            }
        }
        QVERIFY(inside > 0);
        bench.draw("circle", {50, 20}, {56, 20});
        bench.part<QTabWidget>("measuringTabs").setCurrentIndex(1);
        bench.enter("contourLevels", "20%, 60%");
        bench.shoot("clean");
        bench.step("undo");
        bench.step("undo");
        QCOMPARE(set.ownText(), drawn);
        QCOMPARE(toString(bench.value("clean.boxes")), "");

        bench.triggerWithFile("saveProject", bench.scratch / "p.skybeam");
        bench.openRadio();
        QVERIFY(set.regions().empty() && !view.layer().contours().style().isOn);
        bench.openFile(bench.scratch / "p.skybeam");
        QCOMPARE(set.ownText(), drawn);
        QCOMPARE(view.layer().contours().style().levels, "20%, 60%");
    }

    void aCubeStepsAndTakesAnotherImagesContours() {
        Bench bench;
        bench.openExample("images");
        auto& spectra = bench.find<PlotView>("spectra");
        QTest::mouseClick(spectra.surface(), Qt::LeftButton, {}, spectra.toSurface({850, 0.01}).toPoint());
        bench.waitUntilIdle();
        ImageView& view = bench.find<ImageView>("image");
        QCOMPARE(view.shownText(), "852 km/s");
        const QImage plain = onScreen(view.surface());
        bench.page().edit("input", "second_file", toString(bench.value("input.file")));
        bench.waitUntilIdle();
        waitUntil([&] { return !view.layer().contours().summary().isEmpty(); }, "the contours");
        QCOMPARE(view.layer().contours().style().source, "second");
        QVERIFY(onScreen(view.surface()) != plain);
        QCOMPARE(view.layer().regionSet().regions().size(), 3U);
    }

    void figuresAreCopiedAndComposed() {
        Bench bench;
        bench.openRadio();
        pressKeys(bench.find<ImageView>("restored"), Qt::CTRL | Qt::Key_C);
        CHECK_NEAR(QApplication::clipboard()->image().width(), 120 / 25.4 * 300, 3);
        bench.step("composeFigure");
        auto& list = bench.part<QListWidget>("panels");
        list.item(3)->setCheckState(Qt::Unchecked);
        list.setCurrentRow(1);
        bench.press("panelUp");
        const QString first = list.item(0)->text();
        QTest::qWait(80);
        bench.shoot("compose");
        bench.press("saveComposition");
        bench.chooseFile(bench.scratch / "figure.png");
        const QImage figure(QString::fromStdString(bench.scratch / "figure.png"));
        CHECK_NEAR(figure.width(), 180 / 25.4 * 480, 5);
        QVERIFY(figure.text("Title").startsWith("(a) " + first) && figure.text("Title").contains("(c)") &&
                !figure.text("Title").contains("(d)"));
        bench.triggerWithFile("saveReport", bench.scratch / "report.pdf");
        QVERIFY(readBytes(bench.scratch / "report.pdf").starts_with("%PDF"));
    }

    void aLineBreaksWhereItHasNoData() {
        PlotView plot("plot", "Plot");
        plot.resize(500, 300);
        plot.setSeries({{.x = {0, 1, 2, 3, 4, 5, 6}, .y = {0, 1, NAN, 3, NAN, 5, 6}}});
        plot.show();
        QVERIFY(QTest::qWaitForWindowExposed(&plot));
        const QImage screen = onScreen(plot.surface());
        const auto isInked = [&](double along) {
            const QPoint middle = plot.toSurface({along, along}).toPoint();
            for (const int dy : {-1, 0, 1})
                if (screen.pixelColor(middle + QPoint(0, dy)).saturationF() > 0.4) return true;
            return false;
        };
        QVERIFY(isInked(0.5) && isInked(3) && isInked(5.5));
        QVERIFY(!isInked(1.5) && !isInked(2.5) && !isInked(4.5));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ClicksTest)
#include "clicks_test.moc"
