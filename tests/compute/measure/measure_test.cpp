#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/measure/contours.h"
#include "compute/measure/ds9.h"
#include "compute/measure/fits_cube.h"
#include "compute/measure/flux.h"
#include "compute/measure/levels.h"
#include "compute/measure/readings.h"
#include "tests/support/testing.h"

#include <random>

using namespace skybeam;
using namespace skybeam::measure;
using namespace skybeam::testing;

namespace {

template <class Formula>
Image<float> imageOf(int width, int height, const Formula& formula) {
    Image<float> image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) image.at(x, y) = static_cast<float>(formula(x, y));
    return image;
}

/// Of the first region.
Measurement measured(const Image<float>& pixels, Grid grid, const std::string& text, bool fits = false) {
    grid.width = pixels.width();
    grid.height = pixels.height();
    const Regions regions = parseRegions(text, "a.reg");
    const JobContext job;
    return Gauge(pixels, grid, regions, job).measure(0, fits);
}

double valueOf(const Measurement& measurement, std::string_view key) {
    return measurement.find(key) ? measurement.find(key)->value : NAN;
}

/// Its pixels are 1 arcsec wide, and its beam is 5 by 3.5 arcsec at 40°.
Grid radioGrid() {
    return {.valueUnit = "Jy/beam",
            .sky = orthographicSky({}, {30, 60}, {20, 20}, radPerArcsec),
            .beam = beamCovariance(5.0 / 3600, 3.5 / 3600, 40, Mat2::scaling(1.0 / 3600, 1.0 / 3600))};
}

/// With east to the left, and the angle from north through east.
double gaussianAt(double x, double y, double major, double minor, double angleDeg) {
    const double along = (y * std::cos(angleDeg * radPerDeg) - x * std::sin(angleDeg * radPerDeg)) / major;
    const double across = (y * std::sin(angleDeg * radPerDeg) + x * std::cos(angleDeg * radPerDeg)) / minor;
    return std::exp2(-4 * (along * along + across * across));
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT
private slots:
    /// The sums are those of astropy's regions, in its mode "center", on a turned image and on its mirror image.
    void regionsHoldThePixelsThatAstropyFinds_data() {
        QTest::addColumn<QString>("region");
        QTest::addColumn<int>("pixels");
        QTest::addColumn<double>("sum");
        QTest::addColumn<double>("sigma");
        QTest::addColumn<double>("median");
        QTest::addColumn<double>("mirroredSum");
        const auto row = [](const char* region) -> QTestData& { return QTest::newRow(region) << region; };
        row("icrs; ellipse(13:29:55.8,+47:12:06.9,21.3\",9.1\",25)") << 611 << 12552.0 << 5.184581 << 20.5 << 15251.5;
        row("icrs; box(202.475,47.197,0.7',18.2\",110)") << 764 << 20409.5 << 5.486088 << 26.75 << 14353.5;
        row("galactic; box(104.8453,68.5531,40.3\",15.1\",20)") << 607 << 14347.5 << 5.079549 << 23.75 << 13278.0;
        row("fk4; ellipse(201.9533,47.4586,25\",11.2\",70)") << 882 << 19762.5 << 5.106197 << 22.375 << 20342.5;
        row("icrs; annulus(202.48,47.2,8.2\",19.7\")") << 1004 << 22846.0 << 5.589744 << 22.75 << 22846.0;
        row("icrs; polygon(202.47,47.195,202.49,47.196,202.481,47.2,202.487,47.208)")
            << 653 << 15298.5 << 5.569261 << 23.25 << 14505.0;
        row("image; ellipse(40.2,55.7,20.1,8.3,35)") << 523 << 9266.75 << 5.301581 << 17.75 << 9266.75;
        row("image; box(5.2,55.7,20.1,8.3,135)") << 129 << 1214.5 << 4.981753 << 9.5 << 1214.5;
    }
    void regionsHoldThePixelsThatAstropyFinds() {
        QFETCH(QString, region);
        const Scratch scratch;
        const auto on = [&](double flip) {
            writeFitsImage(scratch / "a.fits",
                           imageOf(120, 100, [](int x, int y) { return (7 * x + 13 * y) % 17 + 0.25 * x; }),
                           {{"CTYPE1", "RA---TAN"},
                            {"CTYPE2", "DEC--TAN"},
                            {"CRVAL1", 202.48},
                            {"CRVAL2", 47.2},
                            {"CRPIX1", 60.0},
                            {"CRPIX2", 50.0},
                            {"CDELT1", -flip / 3600},
                            {"CDELT2", 1.0 / 3600},
                            {"CROTA2", 30.0},
                            {"RADESYS", "ICRS"}});
            const FitsCube cube(scratch / "a.fits", {}, {});
            return measured(cube.pictureOf({})->pixels, cube.gridOf({}), region.toStdString());
        };
        const Measurement found = on(1);
        QTEST(static_cast<int>(valueOf(found, "pixels")), "pixels");
        QTEST(valueOf(found, "sum"), "sum");
        QTEST(valueOf(found, "median"), "median");
        QTEST(std::round(1e6 * valueOf(found, "sigma")) / 1e6, "sigma");
        CHECK_NEAR(valueOf(found, "area"), valueOf(found, "pixels"), 1e-3);
        QTEST(valueOf(on(-1), "sum"), "mirroredSum");
    }

    void eachSpellingOfARegionIsTheSame() {
        const Regions plain = parseRegions("fk5\ncircle(202.5,-0.5,0.01)", {});
        for (const char* text :
             {"J2000; circle 13:30:00 -00:30:00 36\"", "FK5;+Circle( 13h30m0s, -0d30m0s, 0.6' )",
              "fk5;circle(202.5d -0.5d 0.01d) # color=green width=1", "fk5; circle(13:29:60,-0:29:60,36\") ||"}) {
            const Region region = parseRegions(text, {}).at(0);
            CHECK_NEAR(lengthOf(region.points[0] - plain[0].points[0]) + lengthOf(region.outer - plain[0].outer), 0,
                       1e-12);
            QVERIFY(region.frame == plain[0].frame && region.properties.empty() && region.colour.empty());
        }
    }

    void whatIsWrittenReadsBack() {
        const Regions regions =
            parseRegions("global color=red\n"
                         "galactic; -ellipse(104.8,68.5,7\",3\",20) # text=\"a} b; circle(1,1,1) c\" tag={x y} "
                         "background faint; maybe a star\n"
                         "image; box(5,5,2,1,4,2,6,3,15); panda(8,8,300,60,2,0,5,1); circle(3,3,2') # dash=1\n"
                         "#projection(1, 1, 9, 9, 3) text = { < b> }\n"
                         "linear; polygon(1,1,2,1e-9,3,3) # tag={units µm|Hz}\n"
                         "#vector(1, 1, 4, 30) vector = 1\n"
                         "segment(1,1,2,2,3,1); cross point 2 2; text(1,2,{Here})",
                         {});
        QCOMPARE(regions.size(), 12U);
        QCOMPARE(regions[0].name, "a} b; circle(1,1,1) c");
        QVERIFY(regions[0].isExcluded && regions[0].isBackground && regions[11].colour == "red");
        QVERIFY((regions[2].inner == Point{2, 1} && regions[2].outer == Point{3, 1.5}));
        QVERIFY(regions[4].fromDeg == 360 && regions[4].toDeg == 420);
        for (const std::string& text : {regionLine(regions), regionFileText(regions)}) {
            Regions again = parseRegions(text, {});
            again.at(4).fromDeg += 360;
            again.at(4).toDeg += 360;
            QCOMPARE(regionLine(again), regionLine(regions));
            QVERIFY(again[7] == regions[7]);
        }
    }

    void nothingInAFileIsPassedOver() {
        for (const auto& [text, reason] : {std::pair("image\ncircel(1,1,1)", "a.reg:2: 'circel"),
                                           {"circle(1,1,1", "brackets"},
                                           {"circle(1,5,2,5,3)", "5 numbers"},
                                           {"polygon(1,1,2,2,3)", "5 numbers"},
                                           {"circle(1,1,-1)", "negative"},
                                           {"circle(1,nan,1)", "finite"},
                                           {"fk5; point(10,100)", "pole"},
                                           {"wcsa; point(1,1)", "wcsa"},
                                           {"tile 2", "tile"},
                                           {"box(1,1,2\",3i)", "mixes"},
                                           {"circle(1,1,1) & box(1,1,2,2)", "follows"},
                                           {"point(1,1) # text={a", "not closed"},
                                           {"#CRTFv0\n", "CASA"},
                                           {"annulus(1,1,1,2,n=999999)", "over"},
                                           {"fk5; epanda(1,1,0,90,1,1,1,2,2,1)", "sectors"}})
            CHECK_CONTAINS(refusalOf([own = text] { parseRegions(own, "a.reg"); }), reason);
        std::string warnings;
        parseRegions("# compass(1,1,5) compass=fk5 {N} {E} 1 1\ncircle(1,1,1) # exclude=1", "a.reg",
                     JobContext({}, {.warning = [&](const Message& warning) { warnings += warning.english(); }}));
        CHECK_CONTAINS(warnings, "a.reg:1: a compass");
        CHECK_CONTAINS(warnings, "a.reg:2: the property 'exclude'");
        QCOMPARE(measured({4, 4}, {}, "icrs; circle(1,1,1)").remarks.size(), 1U);
    }

    void exclusionsBackgroundsAndBlanksCount() {
        Image<float> pixels(20, 20, 2);
        pixels.at(4, 4) = 12;
        pixels.at(3, 3) = NAN;
        pixels.at(5, 5) = 1000;
        const Measurement found =
            measured(pixels, {.valueUnit = "mJy"}, "box(5,5,3,3); -point(6,6); annulus(5,5,3,9) # background");
        QCOMPARE(valueOf(found, "pixels"), 7);
        QCOMPARE(valueOf(found, "blank_pixels"), 1);
        QCOMPARE(valueOf(found, "flux"), 24);
        QCOMPARE(valueOf(found, "net_flux"), 10);
        CHECK_NEAR(valueOf(measured({200, 200}, {}, "panda(100.5,100.5,350,80,1,20,90,1)"), "pixels"),
                   pi * (8100 - 400) / 4, 10);
        const Grid binned{.physicalMatrix = Mat2::scaling(0.5, 0.5), .physicalOffset = {-10, 0}};
        QCOMPARE(valueOf(measured(pixels, binned, "physical; point(30,10)"), "value"), 12);
    }

    void densitiesAddUpInTheirOwnUnits() {
        Grid grid = radioGrid();
        const Image<float> point =
            imageOf(41, 41, [](int x, int y) { return 3 * gaussianAt(x - 20.3, y - 19.6, 5, 3.5, 40); });
        CHECK_NEAR(valueOf(measured(point, grid, "image; circle(21,21,15)"), "flux"), 3, 1e-5);
        for (const auto& [unit, total] : {std::pair("JY/BEAM", "Jy"),
                                          {"mJy beam-1", "mJy"},
                                          {"Jy/beam.km/s", "Jy km/s"},
                                          {"MJy/sr", "MJy"},
                                          {"Jy arcsec**-2", "Jy"}}) {
            grid.valueUnit = unit;
            QCOMPARE(fluxRuleOf(grid).value().unit, total);
        }
        grid.valueUnit = "K";
        QVERIFY(!fluxRuleOf(grid));
        // A cap of 30° in the orthographic projection, whose pixels grow outwards.
        const Grid wide{.valueUnit = "Jy/sr", .sky = orthographicSky({}, {0, 0}, {150, 150}, 0.5 / 140)};
        CHECK_NEAR(valueOf(measured({301, 301, 1}, wide, "image; circle(151,151,140)"), "flux"),
                   twoPi * (1 - std::sqrt(0.75)), 1e-3);
        const Grid plate{.x = {{}, "µm", 0, 100}, .y = {{}, "mm", 0, -0.2}, .valueUnit = "W/mm²"};
        CHECK_NEAR(valueOf(measured({10, 10, 5}, plate, "linear; box(0.45,-0.9,1,2) # tag={units mm|mm}"), "flux"), 10,
                   1e-9);
    }

    void rulersAndCutsFollowTheirFormulas() {
        const Grid sky = radioGrid();
        const Measurement ruler = measured({41, 41}, sky, "icrs; ruler(30,60,30.002,60.001)");
        CHECK_NEAR(valueOf(ruler, "length"), 3.6 * std::sqrt(2), 1e-4);
        CHECK_NEAR(valueOf(ruler, "angle"), 45, 2e-3);
        Image<float> ramp = imageOf(20, 20, [](int x, int y) { return 2 * x + 3 * y; });
        ramp.at(4, 10) = NAN;
        const Grid grid{.x = {{}, "mm", 0, 2}, .y = {{}, "mm", 0, 2}};
        const Cut cut = measured(ramp, grid, "line(1,1,7,9)").cut.value();
        QCOMPARE(cut.distances.back(), 20);
        for (int i = 0; i <= 10; ++i) CHECK_NEAR(cut.values.at(i), 3.6 * i, 1e-5);
        CHECK_NEAR(measured(ramp, grid, "projection(1,1,5,1,4)").cut->values[0], 6, 1e-6);
        QCOMPARE(std::ranges::count_if(measured(ramp, grid, "line(1,11,22,11)").cut->values,
                                       [](double value) { return std::isnan(value); }),
                 3);
    }

    void aGaussianIsFoundWithItsSizeOnTheSky() {
        // A round source of 6 arcsec and 2 Jy, seen through the beam.
        const double major = std::hypot(6, 5), minor = std::hypot(6, 3.5);
        for (const double sign : {1, -1}) {
            const Image<float> pixels = imageOf(41, 41, [&](int x, int y) {
                return 0.1 + sign * 2 * 5 * 3.5 / (major * minor) * gaussianAt(x - 22.3, y - 18.6, major, minor, 40);
            });
            const Measurement fit = measured(pixels, radioGrid(), "image; circle(21,21,12)", true);
            CHECK_NEAR(valueOf(fit, "fit_flux"), 2 * sign, 1e-5);
            CHECK_NEAR(valueOf(fit, "fit_major"), major, 1e-4);
            CHECK_NEAR(valueOf(fit, "fit_angle"), 40, 1e-2);
            CHECK_NEAR(valueOf(fit, "fit_source_minor"), 6, 1e-4);
            CHECK_NEAR(lengthOf(*fit.find("fit_centre")->pixel - Point{22.3, 18.6}), 0, 1e-5);
        }
        for (const Image<float>&nothing : {Image<float>(41, 41, 1), imageOf(41, 41, [](int x, int) { return x; }),
                                           imageOf(41, 41, [](int x, int y) { return x == 20 && y == 20; })}) {
            const Measurement fit = measured(nothing, {}, "circle(21,21,12)", true);
            QVERIFY(!fit.find("fit_height") && fit.remarks.size() == 1);
        }
    }

    void theErrorsOfAFitAreItsScatter() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        const Image<float> stamp = imageOf(
            13, 13, [](int x, int y) { return gaussianAt(x - 6, y - 6, 5 / std::sqrt(2), 3.5 / std::sqrt(2), 40); });
        for (const bool hasBeam : {true, false}) {
            std::map<std::string, std::array<double, 2>> squares; // Of the misses, and of the errors.
            for (int trial = 0; trial < 200; ++trial) {
                const Image<float> white =
                    imageOf(53, 53, [&](int, int) { return std::normal_distribution()(random); });
                const Image<float> pixels = imageOf(41, 41, [&](int x, int y) {
                    double value = 100 * gaussianAt(x - 20, y - 20, 8, 5, 70);
                    if (!hasBeam) return 1.0 * std::poisson_distribution(5 * value + 3)(random) / 5;
                    for (int j = 0; j < 13; ++j)
                        for (int i = 0; i < 13; ++i) value += stamp.at(i, j) * white.at(x + i, y + j);
                    return value;
                });
                Grid grid = radioGrid();
                if (!hasBeam) grid.beam.reset();
                const Measurement fit = measured(pixels, grid, "image; circle(21,21,13)", true);
                for (const auto& [key, truth] : {std::pair("fit_height", 100), {"fit_major", 8}, {"fit_angle", 70}}) {
                    QVERIFY(fit.find(key));
                    squares[key][0] += std::pow(fit.find(key)->value - truth, 2);
                    squares[key][1] += std::pow(fit.find(key)->error, 2);
                }
            }
            for (const auto& [key, sums] : squares) {
                CHECK_NEAR(std::sqrt(sums[0] / sums[1]), 1, 0.15);
            }
        }
    }

    void contoursLieAtTheirLevelsAlsoOnAnotherGrid() {
        const Image<float> cone = imageOf(21, 21, [](int x, int y) { return 10 - std::hypot(x - 10, y - 10); });
        const Grid coarse{.sky = orthographicSky({}, {10, 20}, {10, 10}, 2e-5)};
        const SkyFrame galactic{SkySystem::Galactic};
        const Grid fine{
            .sky = orthographicSky(galactic, lonLatOf(galactic.fromIcrs(unitVectorOf({10, 20}))), {50, 40}, 1e-5)};
        const std::vector<double> levels = valuesOf(parseLevels("27 %", {}), cone);
        double length = 0;
        for (const std::vector<Contour> contours = contoursOf(cone, levels, 1000, pixelMap(coarse, fine));
             const auto& [from, to] : contours.at(0).pieces) {
            length += lengthOf(to - from);
            CHECK_NEAR(lengthOf(from - Point{50, 40}), 14.6, 0.05);
        }
        CHECK_NEAR(length, twoPi * 14.6, 0.4);
        CHECK_CONTAINS(refusalOf([&] { contoursOf(cone, levels, 10); }), "over 10");
        CHECK_CONTAINS(refusalOf([] { parseLevels("1, high", {}); }), "high");
    }

    void aPeakThatLiesOnlyWithinTheRegionsBoundsIsNotFitted() {
        const Image<float> pixels = imageOf(61, 61, [](int x, int y) { return gaussianAt(x - 48, y - 48, 20, 20, 0); });
        const Measurement fit = measured(pixels, {}, "image; circle(31,31,22)", true);
        QVERIFY(!fit.find("fit_height") && !fit.remarks.empty());
        CHECK_NEAR(valueOf(measured(pixels, {}, "image; circle(31,31,28)", true), "fit_height"), 1, 1e-3);
    }
};

SKYBEAM_TEST_MAIN(MeasureTest)
#include "measure_test.moc"
