// The whole application, with every workspace.
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/resources.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/text.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMenu>
#include <QProcess>
#include <QTabBar>
#include <QTranslator>
#include <QXmlStreamReader>

#include <set>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

/// Puts brackets around each text that lupdate has found, and knows no other.
class PseudoTranslator : public QTranslator {
public:
    explicit PseudoTranslator(const fs::path& catalogue) {
        QXmlStreamReader xml(QByteArray::fromStdString(readBytes(catalogue)));
        for (QString context; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name") context = xml.readElementText();
            if (xml.isStartElement() && xml.name() == u"source") known_.emplace(context, xml.readElementText());
        }
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        return known_.contains({context, source}) ? u'⟦' + QString(source) + u'⟧' : QString();
    }

private:
    std::set<std::pair<QString, QString>> known_;
};

/// What the window has to read, apart from values and units.
QStringList textsOf(MainWindow& window) {
    QStringList texts;
    for (View* view : window.findChildren<View*>())
        emit view->findChild<QMenu*>(Qt::FindDirectChildrenOnly)->aboutToShow();
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->accessibleName();
        if (!widget->toolTip().isEmpty() && !qobject_cast<const FigureStrip*>(widget)) texts << widget->toolTip();
        for (const QAction* action : widget->actions()) texts << action->text();
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->property("quiet").toBool())
            texts << label->text();
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) texts << button->text();
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
            for (int i = 0; i < tabs->count(); ++i) texts << tabs->tabText(i);
        if (const auto* strip = qobject_cast<const FigureStrip*>(widget))
            for (const auto& figure : strip->figures()) texts << figure.label;
        if (const auto* plot = qobject_cast<const PlotView*>(widget))
            for (const auto& series : plot->series()) texts << series.name;
        if (const auto* image = qobject_cast<const ImageView*>(widget); image && image->picture())
            texts << toQString(image->picture()->x.label) << toQString(image->picture()->y.label)
                  << toQString(image->picture()->valueLabel);
    }
    return texts;
}

/// Runs what a menu entry has put on the clipboard, followed by `ending`, and returns the JSON that this prints.
nlohmann::json runCopied(WindowDriver& driver, const QString& entry, const QString& program, const QString& ending) {
    driver.window().findChild<QAction*>(entry)->trigger();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", fromPath(programFolder()) + ':' + environment.value("PATH"));
    environment.insert("PYTHONPATH", fromPath(programFolder().parent_path() / "python"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, {"-c", QGuiApplication::clipboard()->text() + ending});
    process.waitForFinished(-1);
    require(process.exitCode() == 0, process.readAllStandardError().toStdString());
    return nlohmann::json::parse(process.readAllStandardOutput().toStdString());
}

} // namespace

class ApplicationTest : public QObject {
    Q_OBJECT
private slots:
    void everyExampleIsListedOpensAndSurvivesAProject() {
        const Scratch scratch;
        WindowDriver driver(allWorkspaces());
        std::vector<std::string> listed;
        for (const auto& info : allWorkspaces()) {
            QCOMPARE(info.examples.at(0).name, info.name);
            for (const auto& example : info.examples) {
                listed.push_back(example.name);
                driver.openExample(example.name);
                QCOMPARE(driver.error(), "");
                QCOMPARE(driver.page().info().name, info.name);
                QCOMPARE(driver.page().jobs().state(), JobState::Finished);

                const std::string saved = driver.page().projectText(scratch.path());
                driver.window().openFiles({scratch.write("p.skybeam", saved)});
                driver.waitUntilIdle();
                QCOMPARE(driver.error(), "");
                QCOMPARE(driver.page().projectText(scratch.path()), saved);
            }
        }
        std::ranges::sort(listed);
        QCOMPARE(listed, exampleNames());
    }

    void theCopiedCommandAndPythonRepeatWhatIsShown_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("array");
        QTest::addColumn<QString>("number");
        QTest::newRow("asteroid") << "asteroid" << "shape.diameter_km" << "0.9" << "" << "vertices" << "/objective";
        QTest::newRow("trace") << "beamline" << "source.rays" << "300000" << "beam" << "image" << "/sigma/x";
        QTest::newRow("diffract") << "beamline-pinhole" << "source.energy_ev" << "9000" << "diffraction" << "intensity"
                                  << "/peak";
        QTest::newRow("radio") << "radio" << "array.antennas" << "12" << "dirty" << "dirty" << "/peak/value";
        QTest::newRow("stars") << "stars" << "attitude.dec_deg" << "-40" << "star_field" << "frame" << "/stars";
    }
    void theCopiedCommandAndPythonRepeatWhatIsShown() {
        QFETCH(QString, example);
        QFETCH(QString, field);
        QFETCH(QString, value);
        QFETCH(QString, view);
        QFETCH(QString, array);
        QFETCH(QString, number);
        WindowDriver driver(allWorkspaces());
        driver.openExample(example.toStdString());
        driver.type(field.toStdString(), value);
        driver.waitUntilIdle();
        const auto command = runCopied(driver, "copyCommand", "sh", " --device cpu --json");
        const auto python =
            runCopied(driver, "copyPython", "python",
                      "import json\nprint(json.dumps({**result, 'pixels': result." + array + ".ravel().tolist()}))");
        const nlohmann::json::json_pointer place(number.toStdString());
        const double expected = python.at(place);
        CHECK_NEAR(command.at(place).get<double>(), expected, 1e-5 * expected);
        if (view.isEmpty()) {
            CHECK_NEAR(QLocale().toDouble(driver.figure("Objective")), expected, 1e-6 * expected);
            return;
        }
        const Image<float>& shown = driver.find<ImageView>(view).picture()->pixels;
        const auto pixels = python["pixels"].get<std::vector<double>>();
        QCOMPARE(pixels.size(), shown.size());
        const double peak = std::ranges::max(pixels);
        for (std::size_t i = 0; i < pixels.size(); ++i) CHECK_NEAR(pixels[i], shown.data()[i], 1e-5 * peak);
    }

    void undoBringsBackEachWorkspacesState_data() { theCopiedCommandAndPythonRepeatWhatIsShown_data(); }
    void undoBringsBackEachWorkspacesState() {
        QFETCH(QString, example);
        QFETCH(QString, field);
        QFETCH(QString, value);
        WindowDriver driver(allWorkspaces());
        driver.openExample(example.toStdString());
        QVERIFY(!driver.page().history().hasUnsavedWork());
        // Without the asteroid's measures, which are taken anew from its stored model and may round otherwise.
        const auto stored = [&] {
            return QString::fromStdString(driver.page().projectText("/"))
                .split('\n')
                .filter(QRegularExpression("^(?!diameter_km|._over_)"));
        };
        const QStringList before = stored();
        driver.type(field.toStdString(), value);
        const QStringList after = stored();
        QVERIFY(after != before && driver.page().history().hasUnsavedWork());
        for (const auto& [entry, expected] : {std::pair{"undo", before}, {"redo", after}, {"undo", before}}) {
            driver.window().findChild<QAction*>(entry)->trigger();
            waitUntil([&] { return !driver.page().isLoading(); }, "the state to load");
            QCOMPARE(stored(), expected);
        }
        QVERIFY(!driver.page().history().hasUnsavedWork());
    }

    void aCopiedFileNameStaysText() {
        const Scratch scratch;
        WindowDriver driver(allWorkspaces());
        driver.openExample("stars");
        driver.window().openFiles({scratch.write("it's \"$(exit 1)\" \\n 星\n.csv", "ra_deg,dec_deg,mag\n1,2,3\n")},
                                  {"attitude.ra_deg=1", "attitude.dec_deg=2"});
        driver.waitUntilIdle();
        QCOMPARE(runCopied(driver, "copyCommand", "sh", " --json")["stars"].get<int>(), 1);
        QCOMPARE(runCopied(driver, "copyPython", "python", "print(result.stars)").get<int>(), 1);
    }

    void aFileOpensInItsOwnWorkspaceFromAnyOther() {
        NEEDS_REFERENCE_FILES();
        const std::vector<std::pair<std::string, fs::path>> files{
            {"asteroid", "asteroid/cases/zelinda/start.mod"}, {"beamline", "beamline/cases/kb_pair"},
            {"beamline", "beamline/cases/fresnel/start.00"},  {"radio", "radio/data/uvfits/vlba_m87_8ghz.uvfits"},
            {"stars", "stars/data/tycho2_v8.csv.gz"},         {"stars", "stars/data/gaia_cone.fits"}};
        const auto workspaces = allWorkspaces();
        for (const auto& [name, file] : files)
            for (std::size_t first = 0; first < workspaces.size(); ++first)
                QCOMPARE(workspaces[identifyFiles({referencePath(file)}, workspaces, first).workspace].name, name);
        CHECK_CONTAINS(refusalOf([&] { identifyFiles({referencePath("README.md")}, workspaces, 0); }), "README.md");
    }

    void allTextCanBeTranslated() {
        const Scratch scratch;
        const fs::path update = fs::canonical(resourcePath("")).parent_path() / "translations/update";
        QCOMPARE(QProcess::execute(fromPath(update), {fromPath(scratch / "skybeam_de.ts")}), 0);
        PseudoTranslator translator(scratch / "skybeam_de.ts");
        QVERIFY(QCoreApplication::installTranslator(&translator));
        WindowDriver driver(allWorkspaces());
        auto* tabs = driver.window().findChild<QTabBar*>("workspaces");
        for (int i = tabs->count() - 1; i >= 0; --i) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(i).center());
            driver.waitUntilIdle();
            QVERIFY(driver.page().isLoaded());
        }
        QStringList texts = textsOf(driver.window());
        QCOMPARE_GT(texts.filter("⟦").size(), 200);
        const QRegularExpression word("[a-z]{3}");
        const QStringList notOurs{"Skybeam", "Scroll Left", "Scroll Right"};
        texts.removeIf(
            [&](const QString& text) { return text.contains(u'⟦') || !text.contains(word) || notOurs.contains(text); });
        texts.removeDuplicates();
        QCOMPARE(texts.join(" | "), "");
    }

    void theCommandSavesPicturesWithAndWithoutADisplay() {
        const Scratch scratch;
        const std::vector<std::string> words{"gui",
                                             "--example",
                                             "stars",
                                             "--screenshot",
                                             scratch / "w.png",
                                             "--export",
                                             "star_field=" + (scratch / "f.fits").string(),
                                             "--size",
                                             "1200x700",
                                             "--json"};
        QVERIFY(runSkybeam(words).json()["display"] == "host upload");
        QCOMPARE(QImage(fromPath(scratch / "w.png")).size(), QSize(1200, 700));
        const Image<double> withDisplay = FitsReader(scratch / "f.fits").image();

        const QByteArray display = qgetenv("DISPLAY");
        qunsetenv("DISPLAY");
        qunsetenv("QT_QPA_PLATFORM");
        const auto headless = runSkybeam(words);
        const auto interactive = runSkybeam({"gui"});
        qputenv("DISPLAY", display);
        QVERIFY(headless.json()["display"] == "no GL");
        QVERIFY(FitsReader(scratch / "f.fits").image() == withDisplay);
        CHECK_CONTAINS(interactive.err, "there is no display");
    }

    void theCommandRefusesBadInputWithStatusTwo() {
        const Scratch scratch;
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{scratch / "gone"}, "no such file"},
            {{scratch.write("empty", "")}, "is empty"},
            {{"--example", "nonesuch"}, "no example"},
            {{"--example", "stars", "--export", "nonesuch=a.png"}, "choose one of"},
            {{"--example", "stars", "--set", "camera.nonesuch=1"}, "no parameter"},
            {{"--theme", "pink"}, "dark|light"},
            {{"--nonesuch"}, "nonesuch"}};
        for (auto [words, message] : cases) {
            words.insert(words.begin(), {"gui", "--screenshot", scratch / "w.png"});
            const auto result = runSkybeam(words);
            CHECK_CONTAINS(result.err, message);
            QCOMPARE(result.status, 2);
        }
        QVERIFY(!fs::exists(scratch / "w.png"));
    }
};

SKYBEAM_WINDOW_TEST_MAIN(ApplicationTest)
#include "application_test.moc"
