// The sky beyond the catalogue: faint stars, dates, orbits, the Sun, the Moon and the Earth.
#include "compute/core/numbers.h"
#include "compute/stars/formats/camera_file.h"
#include "compute/stars/formats/catalogs/read.h"
#include "compute/stars/formats/orbit_file.h"
#include "compute/stars/methods/imaging/motion.h"
#include "compute/stars/methods/imaging/population.h"
#include "compute/stars/methods/imaging/truth.h"
#include "compute/stars/methods/loading.h"
#include "compute/stars/methods/qualifying/qualification.h"
#include "star_helpers.h"
#include "tests/support/harness_checks.h"

#include <set>

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

const std::string elements = "ISS\n1 25544U 98067A   26001.50000000  .00016717  00000-0  30571-3 0  9995\n"
                             "2 25544  51.6416 247.4627 0006703 130.5360 325.0288 15.49815353563535\n";
const std::string noonPlus90Min = "2026-01-01T13:30:00";

Setup loaded(const std::vector<std::string>& assignments) {
    Settings settings;
    settings.addAssignment("camera.width_px=128", {});
    for (const std::string& each : assignments) settings.addAssignment(each, {});
    JobContext job;
    Setup setup = loadSetup(settings, job);
    settings.requireAllApplied();
    return setup;
}

double meanOf(const Frame& frame) {
    return sumOf(frame.picture->pixels.host()) / static_cast<double>(frame.picture->pixels.host().size());
}

} // namespace

class SkyTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", scratch_.path().c_str()); }

    void statisticalStarsAreAsDenseAsTychosAndStayInPlace() {
        // Tycho-2 has 4.98 stars of V 10 to 11 in a square degree within 20 degrees of the north galactic pole.
        const Vec3 pole = direction({192.85948, 27.12825});
        const auto within = [](const std::vector<Star>& stars, const Vec3& axis, double radiusRad) {
            std::multiset<float> mags;
            for (const Star& star : stars)
                if (angleBetweenRad(star.position, axis) < radiusRad) mags.insert(star.mag);
            return mags;
        };
        const std::vector<Star> wide = statisticalStars(pole, 20 * radPerDeg, 10, 11, 1e6);
        CHECK_NEAR(1.0 * std::ssize(within(wide, pole, 20 * radPerDeg)) / 1243.9, 4.98, 0.5);
        const Vec3 aside = direction({200, 30});
        QVERIFY(within(statisticalStars(aside, 0.03, 10, 11, 1e6), aside, 0.03) == within(wide, aside, 0.03));
    }

    void anotherOpticalBandServesWhereATableHasNoV() {
        const CatalogPtr tess =
            readCatalog({scratch_.write("tic.csv", "RA,DEC,TESSMAG,TEFF,TICID\n84.3,-80.4,5.1,6000,261136679\n")});
        QCOMPARE(tess->summary().band, "TESSMAG");
        QCOMPARE(tess->named("261136679").mag, 5.1F);
        QCOMPARE(readCatalog({scratch_.write("both.csv", "ra,dec,Tmag,Vmag\n84.3,-80.4,5.1,5.65\n")})->stars()[0].mag,
                 5.65F);
    }

    void theDefaultFrameHasTheStarsThatItsCameraSees() {
        const Frame frame = frameOf({.catalog = builtInCatalog()});
        const StarInspector inspector(frame);
        int toTen = 0, statistical = 0;
        for (const Spot& star : *frame.stars) {
            if (!frame.view.camera.contains({star.xPx, star.yPx})) continue;
            toTen += inspector.truthOf(star).mag <= 10;
            statistical += inspector.truthOf(star).isStatistical && *inspector.truthOf(star).snr > 5;
        }
        CHECK_NEAR(toTen / 2100.0, 1, 0.25); // Gaia DR3 has about so many to G 10, which is a little deeper than V 10.
        QCOMPARE_GT(statistical, 100);
        CHECK_CONTAINS(formatTruthTable(frame), "\"statistical\"");
    }

    void twoLineElementsMatchSgp4AndErfa() {
        // From the packages sgp4, astropy and pyerfa.
        const Setup setup =
            loaded({"input.orbit_file=" + scratch_.write("iss.tle", elements).string(), "sequence.start_s=5399.9"});
        const View view = viewOf(setup, 0);
        const Surroundings& around = view.surroundings.value();
        QCOMPARE(view.date->iso(), "2026-01-01T13:29:59.900000");
        CHECK_NEAR(view.epochYr, 2026.0015, 1e-4);
        CHECK_NEAR(norm(around.positionKm() - Vec3{3608.92940655, -2254.57951716, 5285.00212136}), 0, 0.003);
        CHECK_NEAR(
            norm(view.velocityKmPerS - around.orbit->velocityKmPerS - Vec3{-29.72153013, -5.21851978, -2.26211793}), 0,
            1e-6);
        CHECK_NEAR(arcsecBetween(around.system.sunKm, {2.75206174e+07, -1.32584217e+08, -5.74726265e+07}), 0, 0.01);
        CHECK_NEAR(arcsecBetween(around.system.moonKm, {94128.14389916, 305293.15003318, 166912.18931802}), 0, 4);
        const Vec3 aberration = (1000 / speedOfLightMPerS) * around.system.earthVelocityKmPerS;
        CHECK_NEAR(arcsecBetween(unit(around.system.planets[3].fromEarthKm) + aberration,
                                 direction({112.65204728, 22.04704122})),
                   0, 2);
        CHECK_NEAR(
            arcsecBetween(fromIcrsToEarth(view.date->after(0.1)).x, {5.50222983e+08, -8.35016643e+08, -1369121.9}), 0,
            3);

        Setup late = setup;
        late.orbit.date = "2026-01-11";
        CHECK_CONTAINS(viewOf(late, 0).orbitDoubt.english(), "iss.tle:2: the date 2026-01-11T01:30:00 lies 10 days");
        late.orbit.date = "2027-01-11";
        CHECK_CONTAINS(refusalOf([&] { viewOf(late, 0); }), "lies 375 days");
        std::string spoilt = elements;
        spoilt[90] = '9';
        CHECK_CONTAINS(refusalOf([&] { readOrbitFile(scratch_.write("bad", spoilt)); }), "bad:3: this line's checksum");
    }

    void aSatelliteIsChosenFromAListAndReadFromAnyOmm() {
        const auto missKm = [](const OrbitFile& file) { // From the sgp4 package's place.
            return norm(file.at({toInstant(noonPlus90Min).value()}).positionKm -
                        Vec3{3608.92940655, -2254.57951716, 5285.00212136});
        };
        for (const std::string form : {"csv", "json", "txt", "xml"})
            CHECK_NEAR(missKm(readOrbitFile(SEED_FOLDER "/stars_orbits/omm." + form)), 0, 0.003);
        std::string other = elements.substr(4); // Its checksums are wrong.
        other[2] = other[72] = '4';
        const auto list =
            scratch_.write("list", "0 ISS DEB\n" + other.replace(9, 2, "20") + "ISS (ZARYA)" + elements.substr(3));
        for (const char* choice : {"25544", "iss (zarya)", "Zarya", "1998-067A"})
            CHECK_NEAR(missKm(readOrbitFile(list, choice)), 0, 0.003);
        for (const char* choice : {"", "ISS"})
            CHECK_CONTAINS(refusalOf([&] { readOrbitFile(list, choice); }), "such as 45544 ISS DEB, 25544 ISS (ZARYA)");
        CHECK_CONTAINS(refusalOf([&] { readOrbitFile(list, "Hubble"); }), "no satellite here is 'Hubble'");
        const auto dsst = scratch_.write("dsst", "CCSDS_OMM_VERS = 2.0\nMEAN_ELEMENT_THEORY = DSST\n");
        CHECK_CONTAINS(refusalOf([&] { readOrbitFile(dsst); }), "'DSST' is not read");
    }

    void kalibrsCameraAndSeparateEntriesAreRead() {
        const auto separate =
            scratch_.write("a.json", R"({"fx": 410, "fy": 412, "up": 421.5, "vp": 237.5, "ncols": 848, )"
                                     R"("nrows": 480, "k1": -0.04, "k2": 0.03, "p1": 0.001, "p2": 0.002})");
        for (const auto& path : {std::filesystem::path(SEED_FOLDER "/stars_cameras/kalibr.yaml"), separate}) {
            CameraParams params;
            readCameraFile(path, {}, params);
            const Pixel pixel = Camera(params).project({0.5, 0, 1}).value(); // Against Brown and Conrady's formula.
            CHECK_NEAR(pixel.x, 421.5 + 410 * (0.5 * (1 - 0.04 / 4 + 0.03 / 16) + 0.002 * 0.75), 1e-9);
            CHECK_NEAR(pixel.y, 237.5 + 412 * 0.001 / 4, 1e-9);
        }
        // With this k1 the radius turns back at 2/3 of 1/sqrt(3) focal lengths, which is 385 pixels.
        const auto misses = [](int widthPx) {
            return Camera({widthPx, 400, ScaleFrom::Pixels, 0, 0, 0, {-1}, 0, Lens::Pinhole, 1000}).missesCorners();
        };
        QVERIFY(!misses(640) && misses(700));
        CHECK_CONTAINS(refusalOf([&] { misses(800); }), "folds the picture");
    }

    void anEphemerisFollowsItsCircle() {
        constexpr double radiusKm = 7000, rate = 1.078e-3;
        std::string text = "CCSDS_OEM_VERS = 2.0\nMETA_START\nOBJECT_ID = 1\nCENTER_NAME = EARTH\nREF_FRAME = "
                           "EME2000\nTIME_SYSTEM = TAI\nMETA_STOP\n";
        for (int minute = 0; minute < 10; minute += 2) {
            const double c = radiusKm * std::cos(60 * minute * rate), s = radiusKm * std::sin(60 * minute * rate);
            text += "2026-01-01T00:0" + std::to_string(minute) + ":00";
            for (const double number : {c, s, 0.0, -rate * s, rate * c, 0.0}) text += ' ' + formatNumber(number);
            text += '\n';
        }
        const OrbitFile file = readOrbitFile(scratch_.write("a.oem", text));
        const OrbitState state = file.at({toInstant("2026-01-01T00:03:00").value()}); // TAI is 37 s ahead of UTC.
        CHECK_NEAR(norm(state.positionKm - radiusKm * Vec3{std::cos(217 * rate), std::sin(217 * rate), 0}), 0, 1e-5);
        CHECK_NEAR(norm(state.velocityKmPerS), radiusKm * rate, 1e-7);
        CHECK_CONTAINS(refusalOf([&] { static_cast<void>(file.at({toInstant("2026-01-01T00:09:00").value()})); }),
                       "outside this ephemeris");
    }

    void aCoarseEphemerisIsBridgedOrRefused() {
        // Over the equator, J2 adds to the pull of a circle.
        const double radiusKm = 6800, pull = 398600.4418 * (1 + 1.5 * 1.08262668e-3 * std::pow(6378.137 / radiusKm, 2));
        const double rate = std::sqrt(pull / std::pow(radiusKm, 3));
        const auto at = [&](double timeS) {
            const Vec3 up{std::cos(rate * timeS), std::sin(rate * timeS), 0};
            return OrbitFile::Sample{timeS, {radiusKm * up, radiusKm * rate * cross({0, 0, 1}, up)}};
        };
        const Date noon{toInstant("2000-01-01T12:00:00").value(), "TT"};
        OrbitFile file{.segments = {{noon, noon.after(10800), {at(0), at(3600), at(7200), at(10800)}}}};
        for (const double timeS : {0, 1800, 5000})
            CHECK_NEAR(norm(file.at(noon.after(timeS)).positionKm - at(timeS).state.positionKm), 0, 0.01);
        file.segments[0].samples[2].state = at(7260).state;
        CHECK_CONTAINS(refusalOf([&] { static_cast<void>(file.at(noon.after(5000))); }), "do not join into an orbit");
    }

    void aSunSynchronousOrbitKeepsPaceWithTheSun() {
        const auto node = [](double seconds) {
            const OrbitState state = stateAfter({.altitudeKm = 600, .inclinationDeg = 97.79}, seconds);
            return skyPosition(cross({0, 0, 1}, cross(state.positionKm, state.velocityKmPerS))).raDeg;
        };
        CHECK_NEAR(node(10.0 * secondsPerDay), 9.856, 0.02);
    }

    void attitudeLawsAndOrbitalFramesPointWhereTheySay() {
        const std::vector<std::string> orbit{"orbit.date=" + noonPlus90Min, "orbit.altitude_km=600"};
        Setup setup = loaded(orbit);
        setup.attitude.source = AttitudeSource::Nadir;
        const View nadir = viewOf(setup, 7);
        CHECK_NEAR(arcsecBetween(nadir.attitude().z, -1 * nadir.surroundings->positionKm()), 0, 0.01);
        CHECK_NEAR(nadir.rateRadPerS.y, -std::sqrt(398600.4418 / std::pow(6978.137, 3)), 3e-6);
        setup.attitude.source = AttitudeSource::Sun;
        setup.orbit.observer = ObserverPlace::Earth;
        CHECK_NEAR(arcsecBetween(viewOf(setup, 0).attitude().z, direction({281.72014639, -22.99844151})), 0,
                   0.1); // By astropy.

        const auto viewAgainst = [&](const std::string& frame, std::vector<std::string> settings) {
            settings.push_back(
                "input.attitude_file=" +
                scratch_
                    .write(frame + ".aem",
                           "CCSDS_AEM_VERS = 2.0\nMETA_START\nREF_FRAME_A = " + frame +
                               "\nREF_FRAME_B = SC_BODY_1\nATTITUDE_TYPE = QUATERNION\nMETA_STOP\nDATA_START\n" +
                               noonPlus90Min + " 0 0 0 1\n2026-01-01T14:30:00 0 0 0 1\nDATA_STOP\n")
                    .string());
            return viewOf(loaded(settings), 7);
        };
        CHECK_NEAR(turnArcsec(viewAgainst("LVLH", orbit).attitude(), nadir.attitude()), 0, 1e-3);
        CHECK_NEAR(arcsecBetween(viewAgainst("RSW_ROTATING", orbit).attitude().x, nadir.surroundings->positionKm()), 0,
                   0.01);
        CHECK_NEAR(viewAgainst("ITRF-97", {}).rateRadPerS.z, 7.292115e-5, 1e-10);
        CHECK_CONTAINS(refusalOf([&] { viewAgainst("LVLH", {}); }), "this attitude follows an orbit");
    }

    void theSunBlindsAndTheMoonGivesItsLight() {
        Setup setup = loaded({"orbit.date=" + noonPlus90Min, "attitude.ra_deg=281.72", "attitude.dec_deg=-13"});
        QCOMPARE_GT(meanOf(frameOf(setup)), 4000);
        // At the exclusion angle the baffle passes 1e-9 of a star of magnitude -26.78, at 0.983 au.
        setup.attitude.pointing.decDeg = 35 - 22.99844;
        CHECK_NEAR(viewOf(setup, 0).bodiesStrayE * 128 * 128 / (1e-9 * electronsFrom(-26.777, setup.exposure)), 1,
                   0.01);

        // The Moon is 26 degrees from full, and 360,400 km away.
        setup.attitude.pointing = {72.864, 27.585, 0};
        setup.camera.fovDeg = 1;
        setup.sensor.noise = false;
        CHECK_NEAR(-2.5 * std::log10(meanOf(frameOf(setup)) * 128 * 128 / electronsFrom(0, setup.exposure)),
                   -12.73 + 0.026 * 26 - 0.14, 0.05);
        setup.attitude.pointing = {112.652, 22.047, 0};
        const Frame jupiter = frameOf(setup);
        const StarTruth star = StarInspector(jupiter).truthOf(std::ranges::max(*jupiter.stars, {}, &Spot::electrons));
        QCOMPARE(star.name, "Jupiter");
        CHECK_NEAR(star.mag, -2.7, 0.1);
    }

    void thePlanetsAndTheMoonMatchOtherPrograms() {
        // The magnitudes are from Skyfield 1.55, and the Moon's places from moon98 of pyerfa.
        struct Case {
            const char* date;
            std::array<double, planetCount> mags;
            Vec3 moonKm;
        };
        for (const auto& [date, mags, moonKm] :
             {Case{
                  "1975-06-01", {2.963, -4.248, 0.73, -2.169, 0.189, 5.428, 7.851}, {346321.71, -201331.76, -46893.72}},
              {"2017-06-15", {-1.565, -4.293, 1.655, -2.142, -0.058, 5.91, 7.766}, {320192.83, -210694.84, -90418.66}},
              {"2025-03-23", {5.156, -4.22, 0.249, -2.154, 1.142, 5.809, 7.827}, {56252.69, -339615.11, -185786.38}},
              {"2026-05-14", {-2.382, -3.924, 1.246, -1.949, 0.913, 5.832, 7.8}, {358221.67, 71549.51, 52882.69}},
              {"2032-02-01", {-1.427, -3.939, 1.163, -1.885, -0.192, 5.55, 7.782}, {-399350.73, 9371.08, -22337.87}}}) {
            const SolarSystem system = solarSystemAt({toInstant(std::string(date) + "T00:00:00").value()});
            for (int i = 0; i < planetCount; ++i) CHECK_NEAR(system.planets[i].mag, mags[i], 0.02);
            CHECK_NEAR(arcsecBetween(system.moonKm, moonKm), 0, 4);
            CHECK_NEAR(norm(system.moonKm), norm(moonKm), 11);
        }
        // From Astronomy Engine 2.1, at phase angles of 4 to 143 degrees. PyEphem 4.2 is within 0.11 of these.
        for (const auto& [date, pointing, mag] : {std::tuple{"2026-01-03T10:00:00", Pointing{104.188, 27.1}, -12.77},
                                                  {"2026-01-06", {142.924, 16.491}, -11.91},
                                                  {"2026-01-10", {189.974, -7.26}, -10.36},
                                                  {"2026-01-14", {236.48, -25.045}, -8.35},
                                                  {"2026-01-22", {340.559, -8.212}, -7.4}}) {
            Setup setup = loaded({std::string("orbit.date=") + date, "camera.fov_deg=0.7", "sensor.noise=false"});
            setup.attitude.pointing = pointing;
            CHECK_NEAR(-2.5 * std::log10(meanOf(frameOf(setup)) * 128 * 128 / electronsFrom(0, setup.exposure)), mag,
                       0.06);
        }
    }

    void theEarthHidesTheStarsAndBlindsForItsShareOfAnOrbit() {
        Setup setup = loaded({"orbit.date=" + noonPlus90Min, "orbit.altitude_km=600", "orbit.inclination_deg=0",
                              "attitude.ra_deg=180", "attitude.dec_deg=0", "qualification.attitudes=4",
                              "qualification.points=0"});
        QCOMPARE(frameOf(setup).stars->size(), 0U);
        JobContext job;
        const Timeline timeline = qualify(setup, job).timeline.value();
        CHECK_NEAR(timeline.blindedShare(1), (std::asin(6378.137 / 6978.137) / radPerDeg + 25) / 180, 0.005);
        QCOMPARE(timeline.blindedShare(0), 0);
    }

    void jitterHasItsVariance() {
        const std::string table = "frequency_hz,psd_arcsec2_hz\n10,0\n20,4000\n30,0\n"; // Its area is 200 squared.
        for (const std::string& given : {std::string("motion.jitter_arcsec=200"),
                                         "input.jitter_file=" + scratch_.write("psd.csv", table).string()}) {
            Setup setup = setupWith({rowAt({83.8, -1.2})});
            const Setup shaken = loaded({given});
            setup.motion = shaken.motion;
            setup.jitter = shaken.jitter;
            setup.camera = {.widthPx = 64, .fovDeg = 64 * 100 / 3600.0};
            setup.exposure.timeS = 20;
            const Vec3 moments = secondMoments(frameOf(setup).picture->pixels.host(), {31.5, 31.5});
            CHECK_NEAR((moments.x + moments.y) / 2, 4 + 1 + 1 / 12.0, 0.25);
        }
    }

    void aRedStarGainsInARedBand() {
        Setup setup = setupWith({{.ra = 83.8, .decDeg = -1.2, .mag = 5, .facts = {1.6F}}});
        const double inV = starsOf(setup).at(0).electrons;
        setup.exposure.response = Response::Band;
        setup.exposure.bandFromNm = 799;
        // Planck's law at 3648 K and at 10125 K, from 545 to 799.5 nm.
        const auto ratio = [](double kelvin) {
            return std::expm1(1.438777e7 / 545 / kelvin) / std::expm1(1.438777e7 / 799.5 / kelvin);
        };
        CHECK_NEAR(starsOf(setup).at(0).electrons / inV, ratio(3648) / ratio(10125), 0.01);
    }

    void aMoffatStarHasItsWidthAndItsWings() {
        Setup setup = setupWith({rowAt({83.8, -1.2}, 0)});
        setup.camera = {.widthPx = 65};
        setup.psf = loaded({"psf.moffat_beta=2", "psf.sigma_px=1.698644", "psf.pixel_model=sampled"}).psf; // 4 wide.
        const Image<float> image = frameOf(setup).picture->pixels.host();
        const double corePx2 = 4 / (std::sqrt(2) - 1), peak = electronsFrom(0, setup.exposure) / (pi * corePx2);
        CHECK_NEAR(image.at(32, 32) / peak, 1, 2e-4);
        CHECK_NEAR(image.at(34, 32) / peak, 0.5, 2e-4);
        CHECK_NEAR(image.at(32, 62) / peak * std::pow(1 + 900 / corePx2, 2), 1, 1e-3);
    }

    void theFieldsBlurIsAnEllipseThatPointsToTheMiddle() {
        for (const double blurPx : {0.05, 0.4, 3.0}) {
            // Halfway to a corner in the square of the radius, and 45 degrees from a row.
            const Pixel at{63.5 + 64 * std::sqrt(0.5), 63.5 + 64 * std::sqrt(0.5)};
            const CameraParams camera{.widthPx = 128};
            Setup setup =
                setupWith({rowAt(skyPosition(transposed(attitudeOf(Pointing{})) * Camera(camera).unproject(at)))});
            setup.attitude.pointing = {};
            setup.camera = camera;
            setup.psf = {.cornerRadialPx = 2 * blurPx, .cornerTangentialPx = blurPx};
            const Image<float> image = frameOf(setup).picture->pixels.host();
            const double sigmaPx = std::hypot(1, blurPx / 2);
            setup.psf = {PsfShape::Elliptical, sigmaPx, std::hypot(1, blurPx) / sigmaPx, 45};
            setup.simulator.method = Simulator::Sequential;
            const Image<float> ellipse = frameOf(setup).picture->pixels.host();
            CHECK_NEAR(largestDifference(image, ellipse) / std::ranges::max(ellipse), 0, 2e-4);
        }
    }

    void aColourSensorSharesTheLightAmongItsFilters() {
        Setup setup = setupWith({{.ra = 83.8, .decDeg = -1.2, .mag = 2, .facts = {1.6F}}});
        setup.camera = {.widthPx = 64};
        setup.psf.sigmaPx = 3;
        setup.exposure = loaded({"exposure.bayer=grbg"}).exposure;
        const auto sums = [&](const Device& device = {}) {
            const Image<float> image = frameOf(setup, device).picture->pixels.host();
            std::array<double, 4> each{};
            for (int y = 0; y < 64; ++y)
                for (int x = 0; x < 64; ++x) each[y % 2 * 2 + x % 2] += image.at(x, y);
            return each;
        };
        // Planck's photons between the middles of the filters' edges, at 3648 K, and in sunlight at 5778 K.
        const auto photons = [](double kelvin, int fromNm, int toNm) {
            double sum = 0;
            for (int nm = fromNm; nm < toNm; ++nm)
                sum += std::pow(nm + 0.5, -4) / std::expm1(1.438777e7 / (nm + 0.5) / kelvin);
            return sum;
        };
        for (const Device& device : {Device{}, harnessDevice()}) {
            const auto [green, red, blue, otherGreen] = sums(device);
            CHECK_NEAR(blue / red * photons(3648, 590, 800) / photons(3648, 400, 495), 1, 0.03);
            CHECK_NEAR(green / red * photons(3648, 590, 800) / photons(3648, 495, 590), 1, 0.01);
            CHECK_NEAR((green + red + blue + otherGreen) / starsOf(setup).at(0).electrons, 1, 1e-3);
        }
        setup.sky = {.faintestMag = 0, .backgroundMagPerArcsec2 = 50, .strayEPerS = 5000};
        setup.sensor = {.darkEPerS = 0, .gainDnPerE = 1, .offsetDn = 0};
        const auto [green, red, blue, otherGreen] = sums();
        CHECK_NEAR((green + red + blue + otherGreen) / (64 * 64), 1000, 3);
        CHECK_NEAR(blue / red * photons(5778, 590, 800) / photons(5778, 400, 495), 1, 0.02);
    }

    void bloomingKeepsTheChargeInItsColumns() {
        Setup setup = setupWith({rowAt({83.8, -1.2}, 1)});
        setup.camera = {.widthPx = 65};
        setup.psf.sigmaPx = 0.1;
        setup.sky.backgroundMagPerArcsec2 = 50;
        setup.sensor = {.readNoiseE = 0, .darkEPerS = 0, .offsetDn = 0, .prnu = 0, .dsnuE = 0, .blooms = true};
        const Frame frame = frameOf(setup);
        double column = 0;
        for (int y = 0; y < 65; ++y) column += frame.picture->pixels.at(32, y);
        CHECK_NEAR(column / 0.2 / electronsFrom(1, setup.exposure), 1, 1e-3);
    }

private:
    Scratch scratch_;
};

SKYBEAM_TEST_MAIN(SkyTest)
#include "sky_test.moc"
