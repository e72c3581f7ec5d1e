// The window in each language, and on small screens.
#include "app/gui/languages.h"
#include "app/gui/lessons/lesson_catalogue.h"
#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"
#include "tests/support/window_driver.h"
#include "widgets/elided_label.h"
#include "widgets/text.h"

#include <QMenuBar>
#include <QProcess>
#include <QTabBar>
#include <QTranslator>
#include <QXmlStreamReader>

#include <set>

using namespace skybeam;
using namespace skybeam::testing;
namespace fs = std::filesystem;

namespace {

/// Translations by their context and English text. An unfinished one is empty.
using Catalogue = std::map<std::pair<QString, QString>, QString>;

Catalogue readCatalogue(const fs::path& path) {
    Catalogue catalogue;
    QXmlStreamReader xml(QByteArray::fromStdString(readBytes(path)));
    for (QString context, source; !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement()) continue;
        if (xml.name() == u"name") context = xml.readElementText();
        if (xml.name() == u"source") source = xml.readElementText();
        if (xml.name() == u"translation")
            catalogue[{context, source}] = xml.attributes().hasAttribute("type")
                                               ? ""
                                               : xml.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return catalogue;
}

/// What a translation must keep: placeholders, flags and patterns of file names.
std::set<QString> fixedPartsOf(const QString& text) {
    static const QRegularExpression fixed(R"(%L?[\dn]|--[a-z]+|\*\.[a-z]+)");
    std::set<QString> parts;
    for (const auto& match : fixed.globalMatch(text)) parts.insert(match.captured());
    return parts;
}

fs::path translationsFolder() {
    return fs::canonical(resourcePath("")).parent_path() / "translations";
}

/// Puts brackets around each text that lupdate has found, and knows no other.
class PseudoTranslator : public QTranslator {
public:
    explicit PseudoTranslator(Catalogue known) : known_(std::move(known)) {}
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        return known_.contains({context, source}) ? u'⟦' + QString(source) + u'⟧' : QString();
    }

private:
    Catalogue known_;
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

/// The controls and labels that lack room for their text, or reach beyond the side of what holds them.
QStringList clippedIn(const MainWindow& window) {
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        const auto* list = tabs ? tabs->findChild<QComboBox*>() : nullptr;
        const bool isBar = qobject_cast<const QMenuBar*>(widget) || (tabs && !(list && list->isVisible()));
        if (!widget->isVisible() || !(label || button || isBar) || dynamic_cast<const ElidedLabel*>(widget) ||
            widget->parent()->inherits("QTabBar") || widget->parent()->inherits("QLineEdit"))
            continue;
        const QString text = label ? label->text() : button ? button->text() : widget->metaObject()->className();
        bool fits = widget->width() + 2 >= widget->sizeHint().width();
        if (label && label->wordWrap()) {
            const QRect needed = label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap, text);
            fits = needed.width() <= label->width() && needed.height() <= label->height() + 2;
        }
        for (const QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget())
            fits = fits && widget->mapTo(holder, QPoint(widget->width(), 0)).x() <= holder->width();
        if (!fits) clipped << text;
    }
    return clipped;
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        const Scratch scratch;
        QCOMPARE(QProcess::execute(fromPath(translationsFolder() / "update"), {fromPath(scratch / "skybeam_de.ts")}),
                 0);
        inTheSources_ = readCatalogue(scratch / "skybeam_de.ts");
    }
    void cleanup() { qDeleteAll(qApp->findChildren<QTranslator*>()); }

    void allTextCanBeTranslated() {
        PseudoTranslator translator(inTheSources_);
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
        // The last four are in the files of the example `images`.
        const QStringList notOurs{"English",      "Deutsch (von einem Modell übersetzt)",
                                  "Skybeam",      "Scroll Left",
                                  "Scroll Right", "Galaxy",
                                  "Quasar",       "Major axis",
                                  "Brightness"};
        texts.removeIf(
            [&](const QString& text) { return text.contains(u'⟦') || !text.contains(word) || notOurs.contains(text); });
        texts.removeDuplicates();
        QCOMPARE(texts.join(" | "), "");
    }

    void allTextIsTranslated_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : languageCodes().mid(1)) QTest::newRow(qPrintable(code)) << code;
    }
    void allTextIsTranslated() {
        QFETCH(QString, language);
        const fs::path path = translationsFolder() / ("skybeam_" + language.toStdString() + ".ts");
        Catalogue translated = readCatalogue(path);
        QStringList faults;
        for (const auto& key : inTheSources_ | std::views::keys)
            if (const QString text = translated[key]; text.isEmpty() || fixedPartsOf(text) != fixedPartsOf(key.second))
                faults << key.second;
        QVERIFY2(faults.empty(), qPrintable("run translations/update, and translate: " + faults.join(" | ")));
        CHECK_CONTAINS(toLower(readBytes(path)), "model-translated");

        installLanguage(language);
        QCOMPARE(toQString(TEXT("&Language")), (translated[{"Skybeam", "&Language"}]));
    }

    void builtInLessonsAreTranslatedAndOthersAreNot() {
        PseudoTranslator translator(inTheSources_);
        QVERIFY(QCoreApplication::installTranslator(&translator));
        const Scratch scratch;
        const auto paths = lessonsIn(builtInLessonFolder());
        QCOMPARE_GE(paths.size(), 8U);
        for (const fs::path& path : paths) {
            const Lesson lesson = loadLesson(path);
            std::vector texts{lesson.title};
            for (const LessonStep& step : lesson.steps) {
                texts.insert(texts.end(), {step.title, step.text, step.question, step.explanation, step.start.caption,
                                           step.reveal.caption});
                texts.insert(texts.end(), step.choices.begin(), step.choices.end());
            }
            std::erase(texts, "");
            for (const std::string& text : texts) CHECK_CONTAINS(text, "⟦");
            QCOMPARE(loadLesson(scratch.write(path.filename(), readBytes(path))).title, readLesson(path).title);
        }
    }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("language");
        for (const QString& code : languageCodes()) QTest::newRow(qPrintable(code)) << code;
    }
    void nothingIsClipped() {
        QFETCH(QString, language);
        installLanguage(language);
        WindowDriver driver(allWorkspaces());
        QStringList faults;
        for (const auto& info : allWorkspaces()) {
            driver.openExample(info.name);
            // The second is a screen of 1920 × 1080 at 200%, less a title bar and a panel.
            for (const QSize size : {QSize(1366, 768), QSize(960, 480)}) {
                driver.window().resize(size);
                QTest::qWait(150);
                if (driver.window().size() != size)
                    faults << QString("%1 needs %2 × %3")
                                  .arg(info.name.c_str())
                                  .arg(driver.window().width())
                                  .arg(driver.window().height());
                faults << clippedIn(driver.window());
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join(" | ")));
    }

private:
    Catalogue inTheSources_;
};

SKYBEAM_WINDOW_TEST_MAIN(LanguagesTest)
#include "languages_test.moc"
