#include "compute/stars/formats/attitudes/ephemeris_files.h"
#include "compute/stars/formats/catalogs/read.h"
#include "star_helpers.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/device/cpu.h"
#include "compute/stars/formats/wcs.h"

#include <map>

using namespace skybeam;
using namespace skybeam::stars;
using namespace skybeam::testing;

namespace {

std::map<std::string, Value> byKey(const FitsHeader& header) {
    std::map<std::string, Value> values;
    for (const FitsCard& card : header) values[card.key] = card.value;
    return values;
}

/// The SIP polynomial with this prefix, as Shupe et al. define it.
double sipShift(const std::map<std::string, Value>& cards, const std::string& prefix, double u, double v) {
    double sum = 0;
    for (int p = 0; p < 10; ++p)
        for (int q = 0; q < 10; ++q)
            if (const auto card = cards.find(prefix + std::to_string(p) + '_' + std::to_string(q)); card != cards.end())
                sum += std::get<double>(card->second) * std::pow(u, p) * std::pow(v, q);
    return sum;
}

Setup slewWith(const Json& motion, const Json& star) {
    Setup setup = setupWith({rowAt(positionOf(star))});
    setup.attitude.pointing = pointingIn(motion);
    setup.motion.rateDegPerS = {motion["rate_deg_s"][0], motion["rate_deg_s"][1], motion["rate_deg_s"][2]};
    setup.exposure.timeS = motion["exposure_s"];
    return setup;
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT
private slots:
    void starsFallWhereWcslibPutsThem() {
        const Json file = caseFile("attitudes.json");
        for (const Json& each : file["cases"]) {
            for (const Json& star : each["stars"]) {
                Setup setup =
                    setupWith({rowAt(positionOf(star)), rowAt(positionOf(each["behind_camera_must_not_appear"]))});
                setup.attitude.pointing = pointingIn(each);
                setup.camera = {.widthPx = each["width"], .heightPx = each["height"], .fovDeg = each["fov_x_deg"]};
                const auto stars = starsOf(setup);
                QCOMPARE(stars.size(), 1U);
                CHECK_NEAR(stars[0].xPx, star["xy"][0], file["tolerance_px_double"]);
                CHECK_NEAR(stars[0].yPx, star["xy"][1], file["tolerance_px_double"]);
            }
        }
    }

    void matricesQuaternionsCornersAndHeadersMatch() {
        const Json file = caseFile("attitudes.json");
        for (const Json& each : file["cases"]) {
            const auto row = [&](int i) {
                const Json& numbers = each["matrix_icrs_to_camera"][i];
                return Vec3{numbers[0], numbers[1], numbers[2]};
            };
            const Mat3 expected{row(0), row(1), row(2)};
            for (const Mat3& attitude :
                 {attitudeOf(pointingIn(each)), attitudeOf(pointingOf(expected)), attitudeOf(quaternionOf(expected)),
                  bodyAttitude(each["quaternion_xyzw"], ScalarPlace::Last, RotationSense::SkyToBody),
                  transposed(bodyAttitude(each["quaternion_wxyz"], ScalarPlace::First, RotationSense::BodyToSky))})
                CHECK_NEAR(norm(attitude.x - expected.x) + norm(attitude.y - expected.y) +
                               norm(attitude.z - expected.z),
                           0, 1e-13);
            const Camera camera({.widthPx = each["width"], .heightPx = each["height"], .fovDeg = each["fov_x_deg"]});
            for (const Json& corner : each["corners"])
                CHECK_NEAR(arcsecBetween(transposed(expected) * camera.unproject({corner["xy"][0], corner["xy"][1]}),
                                         direction({corner["ra_dec_deg"][0], corner["ra_dec_deg"][1]})),
                           0, 1e-5);
            const auto cards = byKey(wcsCards(camera, pointingIn(each)));
            for (const auto& [key, value] : each["fits"].items()) {
                if (value.is_string()) {
                    QCOMPARE(toString(cards.at(key)), value.get<std::string>());
                } else {
                    CHECK_NEAR(std::get<double>(cards.at(key)), value, 1e-15);
                }
            }
        }
    }

    void aMountingTurnsTheCameraOnTheBody() {
        // A right-handed quarter turn about y brings the boresight from the body's +z to its +x.
        Setup setup = setupWith({rowAt({0, 0})});
        setup.attitude = {.source = AttitudeSource::Quaternion, .mounting = {{0, 1, 0}, 1}};
        CHECK_NEAR(arcsecBetween(viewOf(setup, 0).attitude().z, {1, 0, 0}), 0, 1e-6);
        setup.attitude.quaternion = {0, 0, 1, 1}; // And a quarter turn of the body about z takes that to +y.
        CHECK_NEAR(arcsecBetween(viewOf(setup, 0).attitude().z, {0, 1, 0}), 0, 1e-6);
        setup.motion = {.rateDegPerS = {2, 0, 0}, .rateAxes = RateAxes::Body}; // About the boresight.
        CHECK_NEAR(norm(viewOf(setup, 0).rateRadPerS - Vec3{0, 0, 2 * radPerDeg}), 0, 1e-15);
        setup.attitude.quaternion = {};
        CHECK_CONTAINS(refusalOf([&] { viewOf(setup, 0); }), "attitude.q1 to q4 is zero");
    }

    void properMotionMatchesErfa() {
        const Json file = caseFile("proper_motion.json");
        for (const Json& star : file["cases"]) {
            Row row = rowAt(positionOf(star));
            row.epochYr = star["epoch"].get<double>();
            row.pmRaMasPerYr = star["pmra_cosdec_mas_yr"].get<double>();
            row.pmDecMasPerYr = star["pmdec_mas_yr"].get<double>();
            Setup setup = setupWith({row});
            setup.camera.fovDeg = 0.01; // The star starts outside.
            for (const Json& later : star["at"]) {
                setup.sky.epochYr = later["epoch"];
                setup.attitude.pointing = {later["ra_deg"], later["dec_deg"], 0};
                const Spot spot = starsOf(setup).at(0);
                CHECK_NEAR(std::hypot(spot.xPx - 511.5, spot.yPx - 511.5) * 36 / 1024, 0, file["tolerance_arcsec"]);
            }
        }
    }

    void aberrationMatchesErfa() {
        const Json file = caseFile("aberration.json");
        for (const Json& each : file["cases"]) {
            for (const Json& star : each["stars"]) {
                Setup setup = setupWith({rowAt(positionOf(star))});
                const Json& velocity = each["observer_velocity_km_s"];
                setup.motion.velocityKmPerS = {velocity[0], velocity[1], velocity[2]};
                setup.camera.fovDeg = 0.001;
                setup.attitude.pointing = {star["apparent_ra_dec_deg"][0], star["apparent_ra_dec_deg"][1], 0};
                const Spot spot = starsOf(setup).at(0);
                CHECK_NEAR(std::hypot(spot.xPx - 511.5, spot.yPx - 511.5) * 3.6 / 1024, 0, file["tolerance_arcsec"]);
            }
        }
    }

    void aTurningCameraAndARollingShutterMatchScipy() {
        const Json motion = caseFile("motion.json");
        for (const Json& star : motion["stars"]) {
            Setup setup = slewWith(motion, star);
            const auto missPx = [&](const char* key) {
                const Spot spot = starsOf(setup).at(0);
                return std::hypot(spot.xPx - star[key][0].get<double>(), spot.yPx - star[key][1].get<double>());
            };
            CHECK_NEAR(missPx("xy_at_half_exposure"), 0, motion["tolerance_px"]);
            setup.exposure.lineTimeS = motion["line_time_s"];
            CHECK_NEAR(missPx("rolling_xy"), 0, motion["tolerance_px"]);
            setup.exposure = {.timeS = 1e-9};
            setup.sequence = {.intervalS = 0.05, .frame = 2};
            CHECK_NEAR(missPx("xy_at_end"), 0, motion["tolerance_px"]);
        }
    }

    void attitudeFilesFollowTheSlew() {
        const Json motion = caseFile("motion.json");
        const Scratch scratch;
        std::string table = "A slew\r\n\r\nQ0;Q1;Q2;Q3;Time (s)\r\n";
        for (const Json& sample : motion["slerp"])
            for (const int i : {3, 0, 1, 2, -1})
                table += i < 0 ? formatNumber(100 + sample["t_s"].get<double>()) + "\r\n"
                               : formatNumber(sample["quaternion_xyzw"][i].get<double>()) + ';';
        std::ranges::replace(table, '.', ',');
        for (const auto& path :
             {referencePath("stars/cases/slew_v2.aem"), referencePath("stars/cases/slew_v1_first_b2a.aem"),
              scratch.write("slew.csv", table)}) {
            QVERIFY(resemblesEphemeris(path));
            Setup setup = slewWith(motion, motion["stars"][0]);
            const Vec3 rateDegPerS = std::exchange(setup.motion.rateDegPerS, {});
            setup.attitude.source = AttitudeSource::File;
            setup.ephemeris = std::make_shared<Ephemeris>(readEphemeris(path));
            for (const Json& sample : motion["slerp"]) {
                setup.sequence.startS = sample["t_s"];
                const Json& angles = sample["ra_dec_roll_deg"];
                const View view = viewOf(setup, 0);
                CHECK_NEAR(turnArcsec(view.startAttitude, attitudeOf(Pointing{angles[0], angles[1], angles[2]})), 0,
                           1e-4);
                CHECK_NEAR(norm(view.rateRadPerS - radPerDeg * rateDegPerS), 0, 1e-9);
            }
            CHECK_CONTAINS(refusalOf([&] { viewOf(setup, 1); }), "the time 30.2 s lies after this sample");
        }
    }

    void everyFormOfAttitudeFileGivesTheSameTurn() {
        // From no turn, in a minute, to a quarter turn about z and then one about the new x: y, z, x become x, y, z.
        const std::string keys = "CCSDS_AEM_VERS = 2.0\nMETA_START\nREF_FRAME_A = ICRF\nREF_FRAME_B = SC_BODY_1\n";
        const auto xml = [](const std::string& metadata, const std::string& first, const std::string& second) {
            return "<aem id='CCSDS_AEM_VERS'><body><segment><metadata><REF_FRAME_A>ICRF</REF_FRAME_A><REF_FRAME_B>B"
                   "</REF_FRAME_B>" +
                   metadata + "</metadata><data><attitudeState><s><EPOCH>2026-001T00:00:00</EPOCH>" + first +
                   "</s></attitudeState><attitudeState><s><EPOCH>2026-001T00:01:00</EPOCH>" + second +
                   "</s></attitudeState></data></segment></body></aem>";
        };
        const Scratch scratch;
        for (const std::string& text : std::vector<std::string>{
                 "time_ms,qw,qx,qy,qz\n500,1,0,0,0\n60500,.5,.5,.5,.5\n",
                 "t;qw;qx;qy;qz\n[min];-;-;-;-\n2;1;0;0;0\n3;0,5;0,5;0,5;0,5\n",
                 "Time (UTCG),qw,qx,qy,qz\n31 OCT 2026 23:59:30.0,1,0,0,0\n2026/11/01 00:00:30+00:00,.5,.5,.5,.5\n",
                 "MJD,q1,q2,q3,q4\n0,1,0,0,0\n0.000694444444444444,.5,.5,.5,.5\n",
                 keys + "ATTITUDE_TYPE = EULER_ANGLE\nEULER_ROT_SEQ = ZXY\nMETA_STOP\nDATA_START\n"
                        "2026-001T00:00:00 0 0 0\n2026-001T00:01:00 90 90 0\nDATA_STOP\n",
                 xml("<ATTITUDE_TYPE>QUATERNION</ATTITUDE_TYPE><QUATERNION_TYPE>FIRST</QUATERNION_TYPE>",
                     "<QC>1</QC><Q1>0</Q1><Q2>0</Q2><Q3>0</Q3>", "<QC>.5</QC><Q1>.5</Q1><Q2>.5</Q2><Q3>.5</Q3>"),
                 xml("<ATTITUDE_TYPE>EULER_ANGLE</ATTITUDE_TYPE><EULER_ROT_SEQ>312</EULER_ROT_SEQ>",
                     "<rotation1>0</rotation1><rotation2>0</rotation2><rotation3>0</rotation3>",
                     "<ANGLE_1>90</ANGLE_1><ANGLE_2>90</ANGLE_2><ANGLE_3>0</ANGLE_3>")}) {
            const auto path = scratch.write("a", text);
            QVERIFY(resemblesEphemeris(path));
            const Ephemeris ephemeris = readEphemeris(path);
            CHECK_NEAR(ephemeris.durationS(), 60, 1e-9);
            const auto at = [&](double timeS) {
                return ephemeris.at(timeS, ScalarPlace::First, RotationSense::SkyToBody);
            };
            CHECK_NEAR(turnArcsec(at(0), {}), 0, 1e-4);
            CHECK_NEAR(turnArcsec(at(60), {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}), 0, 1e-4);
        }
    }

    void daysAreNotTakenForSeconds() {
        const Scratch scratch;
        const auto durationS = [&](const std::string& heading, const std::string& from, const std::string& to) {
            const std::string rows = from + ",0,0,0,1\n" + to + ",0,0,0,1\n";
            return readEphemeris(scratch.write("a", heading + ",qx,qy,qz,qw\n" + rows)).durationS();
        };
        for (const std::string day : {"46042", "61060", "2461060"}) { // A spreadsheet's, an MJD and a JD.
            const std::string from = day + ".0855324074";
            const std::string to = day + ".5855324074";
            CHECK_CONTAINS(refusalOf([&] { durationS("time", from, to); }), "may count days or seconds");
            CHECK_NEAR(durationS("time_d", from, to), 43200, 1e-3);
            CHECK_NEAR(durationS("time_s", from, to), 0.5, 1e-8);
            CHECK_NEAR(durationS("time", day + ".125", day + ".625"), 0.5, 1e-8);
        }
    }

    void badAttitudeFilesAreRefusedByLine() {
        const Scratch scratch;
        const std::string start = "CCSDS_AEM_VERS = 2.0\nMETA_START\nREF_FRAME_A = ICRF\nREF_FRAME_B = SC_BODY_1\n";
        const std::string data = "ATTITUDE_TYPE = QUATERNION\nMETA_STOP\nDATA_START\n2026-001T00:00:00 0 0 0 1\n";
        const std::vector<std::pair<std::string, std::string>> cases{
            {start + data, ":8: the file ends without DATA_STOP"},
            {start + data + "2026-001T00:00:01 0 0 0 0\n", ":9: this quaternion has length 0"},
            {start + data + "2026-001T00:00:00 0 0 0 1\n", ":9: this time is no later"},
            {start + "ATTITUDE_TYPE = TUMBLE\nDATA_START\n", ":5: ATTITUDE_TYPE TUMBLE is not read"},
            {start + "ATTITUDE_TYPE = EULER_ANGLE\nEULER_ROT_SEQ = 331\nDATA_START\n", ":6: EULER_ROT_SEQ is '331'"},
            {"<aem id='CCSDS_AEM_VERS'>\n<body>", ":2: the XML is damaged"},
            {start + "REF_FRAME_A = IAU_MARS\n" + data, ":5: one of REF_FRAME_A"},
            {"t,qx,qy,qz,qw\n0,0,0,0,1\n1,0,0\n", ":3: the column 'qz' has ''"},
            {"ra,dec,mag\n1,2,3\n", ":1: the headings ra, dec, mag are not understood"}};
        for (const auto& [text, part] : cases)
            CHECK_CONTAINS(refusalOf([&] { readEphemeris(scratch.write("a", text)); }), part);

        std::string later = data;
        later.replace(later.find(":00 "), 3, ":10");
        const Ephemeris gap =
            readEphemeris(scratch.write("a", start + data + "DATA_STOP\n" + start + later + "DATA_STOP"));
        CHECK_CONTAINS(refusalOf([&] { static_cast<void>(gap.at(5, {}, {})); }), ":8: the time 5 s lies after");
    }

    void distortionFollowsOpenCvAndItsSipUndoesIt() {
        const Camera camera({.widthPx = 1280,
                             .heightPx = 720,
                             .scaleFrom = ScaleFrom::FocalLength,
                             .focalLengthMm = 10,
                             .pixelPitchUm = 5,
                             .distortion = {-0.2, 0.1, 0.002, -0.001}});
        // r^2 = 0.05, so the radial factor is 0.99025; the tangential terms add -5e-5 and 1e-4.
        const Pixel pixel = *camera.project({0.2, 0.1, 1});
        CHECK_NEAR(pixel.x, 639.5 + 2000 * 0.198, 1e-9);
        CHECK_NEAR(pixel.y, 359.5 + 2000 * 0.099125, 1e-9);
        const auto cards = byKey(wcsCards(camera, {}));
        QCOMPARE(toString(cards.at("CTYPE1")), "RA---TAN-SIP");
        for (const double x : {-630.0, -100.0, 400.0, 640.0}) {
            for (const double y : {-360.0, 55.0, 350.0}) {
                const Pixel seen = *camera.project({x, y, 2000});
                const double u = seen.x - 639.5;
                const double v = seen.y - 359.5;
                CHECK_NEAR(x + sipShift(cards, "AP_", x, y), u, 1e-9);
                CHECK_NEAR(y + sipShift(cards, "BP_", x, y), v, 1e-9);
                CHECK_NEAR(u + sipShift(cards, "A_", u, v), x, 1e-4);
                CHECK_NEAR(v + sipShift(cards, "B_", u, v), y, 1e-4);
            }
        }
    }

    void vectorsProjectAsThePlainCameraDoes() {
        Setup setup{.camera = {.widthPx = 700,
                               .heightPx = 400,
                               .fovDeg = 40,
                               .distortion = {-0.2, 0.1, 0.01, -0.02},
                               .vignetting = 0.4},
                    .sky = {.epochYr = 2500, .faintestMag = 7},
                    .motion = {.velocityKmPerS = {30, -10, 5}},
                    .catalog = builtInCatalog()};
        const View view = viewOf(setup, 0);
        const auto pixelOf = [&](const Star& star) {
            const Vec3 apparent = unit(star.at(2500)) + (1000 / speedOfLightMPerS) * setup.motion.velocityKmPerS;
            return view.camera.project(view.startAttitude * apparent);
        };
        const auto expectedCount = std::ranges::count_if(setup.catalog->stars(), [&](const Star& star) {
            const auto pixel = pixelOf(star);
            return star.mag <= 7 && pixel && view.camera.contains(*pixel, 5);
        });
        forEachInstructionSet([&] {
            const std::vector<Spot> spots = starsOf(setup);
            QCOMPARE(std::ssize(spots), expectedCount);
            for (const Spot& spot : spots) {
                const Star& star = setup.catalog->stars()[spot.source];
                const Pixel pixel = pixelOf(star).value();
                CHECK_NEAR(std::hypot(spot.xPx - pixel.x, spot.yPx - pixel.y), 0, 1e-9);
                CHECK_NEAR(spot.electrons / electronsFrom(star.mag, setup.exposure), view.camera.throughput(pixel),
                           1e-6);
            }
        });
    }

    void aBarrelPullsStarsInButNeverFoldsThemBack() {
        // 6.2 degrees lies outside the pinhole's field. With k1 = -4, tan = 0.5 would land on the boresight.
        Setup setup = setupWith({rowAt({6.2, 0}), rowAt({26.565, 0})});
        setup.attitude.pointing = {};
        setup.camera.distortion.k1 = -4;
        const double slope = std::tan(6.2 * radPerDeg);
        QCOMPARE(starsOf(setup).size(), 1U);
        CHECK_NEAR(starsOf(setup)[0].xPx, 511.5 - 4871.3546 * slope * (1 - 4 * slope * slope), 1e-4);
        setup.camera.distortion.k1 = -40;
        CHECK_CONTAINS(refusalOf([&] { viewOf(setup, 0); }), "folds the picture");
    }

    void theSkyFollowsADragAcrossThePole() {
        Setup setup = setupWith({rowAt({10, 86})});
        setup.attitude.pointing = {10, 87, 0};
        const Camera camera(setup.camera);
        const Spot before = starsOf(setup).at(0);
        const Pixel target{before.xPx, before.yPx + 400};
        pointAt(setup, slewed(viewOf(setup, 0).startAttitude, camera.unproject({before.xPx, before.yPx}),
                              camera.unproject(target)));
        const Spot after = starsOf(setup).at(0);
        CHECK_NEAR(std::hypot(after.xPx - target.x, after.yPx - target.y), 0, 1e-8);
        CHECK_NEAR(setup.attitude.pointing.raDeg, 190, 1e-8);
        CHECK_NEAR(setup.attitude.pointing.rollDeg, 180, 1e-8);
    }

    void brightStarsFallOnThoseOfThePhotographs() {
        NEEDS_REFERENCE_FILES();
        const Json expected = readJson(referencePath("stars/data/expected.json"));
        for (const Json& photograph : expected["photographs"]) {
            Setup setup{.catalog = builtInCatalog()};
            applyPreset(setup, Preset::Ground);
            setup.attitude.pointing = pointingIn(photograph);
            setup.sky.epochYr = photograph["epoch"];
            const auto stars = starsOf(setup);
            for (const Json& real : photograph["stars"])
                QVERIFY(std::ranges::any_of(stars, [&](const Spot& star) {
                    return std::hypot(star.xPx - real["measured_x"].get<double>(),
                                      star.yPx - real["measured_y"].get<double>()) < 1;
                }));
        }
    }
};

SKYBEAM_TEST_MAIN(GeometryTest)
#include "geometry_test.moc"
