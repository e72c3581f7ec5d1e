#include "compute/core/files.h"
#include "compute/core/project.h"
#include "compute/core/resources.h"
#include "tests/support/schema_checks.h"
#include "tests/support/testing.h"

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

enum class Lens { Narrow, Wide };

struct Camera {
    int sizePx = 1024;
    double rollDeg = 0;
    Lens lens = Lens::Narrow;
    bool cooled = false;
    double temperatureC = 0;
    std::string name;
    fs::path flat;
    bool operator==(const Camera&) const = default;
};

const Schema<Camera> schema{
    "camera",
    TEXT("Camera"),
    {field("size_px", &Camera::sizePx).label(TEXT("Size")).range(16, 4096).help(TEXT("Pixels.")),
     field("roll_deg", &Camera::rollDeg).label(TEXT("Roll")).help(TEXT("Degrees.")),
     field("lens", &Camera::lens).label(TEXT("Lens")).choices({{"narrow"}, {"wide"}}).help(TEXT("Which.")),
     field("cooled", &Camera::cooled).label(TEXT("Cooled")).enabledWhen("lens", {"wide"}).help(TEXT("Whether.")),
     field("temperature_c", &Camera::temperatureC)
         .label(TEXT("To"))
         .range(-99, -1)
         .enabledWhen("cooled", {"true"})
         .help(TEXT("Cold.")),
     field("name", &Camera::name).label(TEXT("Name")).help(TEXT("Any.")),
     field("flat", &Camera::flat).label(TEXT("Flat")).help(TEXT("A file."))}};

Camera load(const fs::path& path) {
    Camera camera;
    Project project = readProject(path);
    project.settings.apply(schema.bind(camera));
    project.settings.requireAllApplied();
    camera.flat = camera.flat.lexically_normal();
    return camera;
}

const std::string head = "format = 1\nworkspace = \"sample\"\n";

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT
private slots:
    void assignmentsReachTheirFields() {
        Settings settings;
        for (const char* text :
             {"camera.size_px=16", "Camera.Size_px =2e3", "camera.lens=WIDE", "camera.cooled=yes", "camera.name=a=b"})
            settings.addAssignment(text, {"--set"});
        Camera camera;
        settings.apply(schema.bind(camera));
        settings.requireAllApplied();
        QVERIFY(camera == (Camera{.sizePx = 2000, .lens = Lens::Wide, .cooled = true, .name = "a=b"}));
        CHECK_CONTAINS(refusalOf([&] { schema.validate(camera); }), "temperature_c is 0; it must be from -99 to -1");
        camera.lens = Lens::Narrow;
        QVERIFY(!schema.bind(camera).isEnabled("temperature_c"));
    }

    void theFirstFormatStillOpens() {
        const fs::path folder = fs::canonical(resourcePath("")).parent_path() / "tests/compute/core";
        QVERIFY(load(folder / "samples/format_1.skybeam") ==
                (Camera{512, -12.5, Lens::Wide, true, -20, "a \"quoted\" näme", folder / "flats/one.fits"}));
        QCOMPARE(readProject(folder / "samples/format_1.skybeam").job, "render");
    }

    void aMovedProjectKeepsItsValuesAndFindsItsFiles() {
        const Scratch scratch;
        Camera camera{.rollDeg = 0.1 + 0.2, .name = "line\nbreak", .flat = scratch / "before/data/flat.fits"};
        scratch.write("before/p.skybeam", formatProject("sample", "", {schema.bind(camera)}, scratch / "before"));
        fs::rename(scratch / "before", scratch / "after");
        camera.flat = scratch / "after/data/flat.fits";
        QVERIFY(load(scratch / "after/p.skybeam") == camera);
    }

    void faultsNameTheLineAndTheRemedy_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* name, const std::string& text, const std::string& message) {
            QTest::newRow(name) << text << message;
        };
        row("range", head + "[camera]\nsize_px = 5", "p.skybeam:4: size_px is 5; it must be from 16 to 4096");
        row("fraction", head + "[camera]\nsize_px = 20.5", ":4: size_px '20.5' is not a whole number");
        row("NaN", head + "[camera]\nroll_deg = nan", ":4: roll_deg 'nan' is not a finite number");
        row("choice", head + "[camera]\nlens = \"zoom\"",
            ":4: lens 'zoom' is not supported; it must be one of narrow, wide");
        row("switch", head + "[camera]\ncooled = 2", ":4: cooled '2' is neither on nor off");
        row("no unit", head + "[camera]\n\nroll = 3",
            ":5: there is no parameter 'camera.roll'; did you mean 'camera.roll_deg'?");
        row("section", head + "[camra]\nlens = \"wide\"", "did you mean 'camera.lens'?");
        row("list", head + "[camera]\nsize_px = [1, 2]", ":4: 'camera.size_px' must be one number");
        row("stray", head + "size_px = 20", ":3: 'size_px' stands outside any section");
        row("cut", head + "[camera]\nname = \"unfin", ":4: this is not a valid project");
        row("other TOML", "[package]\nname = \"x\"", "not a Skybeam project");
        row("newer", "format = 2\nworkspace = \"sample\"", "update Skybeam");
    }
    void faultsNameTheLineAndTheRemedy() {
        QFETCH(std::string, text);
        QFETCH(std::string, message);
        CHECK_CONTAINS(refusalOf([&] { load(Scratch().write("p.skybeam", text)); }), message);
    }

    void theSchemaCheckFindsFaults() {
        Camera camera{.temperatureC = -5};
        QCOMPARE(schemaFaults({schema.bind(camera)}), "");
        const Schema<Camera> careless{"c", TEXT("C"), {field("Roll", &Camera::rollDeg).label(TEXT("Roll"))}};
        CHECK_CONTAINS(schemaFaults({careless.bind(camera)}),
                       "c.Roll: not snake_case\nc.Roll: no label, help or title");
    }
};

SKYBEAM_TEST_MAIN(SettingsTest)
#include "settings_test.moc"
