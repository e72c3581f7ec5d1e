// Reading and writing lessons, their equations and their answers.
#include "compute/core/files.h"
#include "compute/core/resources.h"
#include "compute/lessons/answers.h"
#include "compute/lessons/lesson_writer.h"
#include "compute/lessons/rich_text.h"
#include "small_lesson.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace skybeam;
using namespace skybeam::testing;

class LessonTest : public QObject {
    Q_OBJECT
private slots:
    void aLessonReadsAlikeHoweverItWasSaved_data() {
        const QString clean = QString::fromStdString(smallLesson());
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << "\xFF\xFE" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(clean));
        QTest::newRow("tabs, no last newline") << QString(clean).replace(" = ", "\t=\t").trimmed().toUtf8();
        QString capitals = clean;
        for (const QString word : {"format", "workspace", "stars", "exposure", "answer", "reveal", "views", "step"})
            capitals.replace(word, word.toUpper());
        QTest::newRow("capitals") << capitals.toUtf8();
    }
    void aLessonReadsAlikeHoweverItWasSaved() {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const Lesson lesson = readLesson(scratch.write("第 1 课.lesson", bytes.toStdString()));
        QCOMPARE(lesson.workspace.name, "stars");
        QCOMPARE(lesson.title, "<b>Light</b> & time");
        QCOMPARE(lesson.sceneCount(), 4);
        const LessonStep& first = lesson.steps[0];
        QCOMPARE(first.text, "One line and another.\n\nA <i>paragraph</i>.");
        QCOMPARE(first.choices.at(first.answer), "Twice as much");
        QCOMPARE(first.start.example.name, "stars");
        QVERIFY(first.start.values.has("camera.width_px") && first.reveal.values.has("exposure.time_s"));
        QCOMPARE(first.reveal.controls.at(0).name, "exposure.time_s");
        QCOMPARE(first.reveal.controls.at(0).where.line, 9);
        QCOMPARE(first.expectations.at(0).ratio.value_or(Expectation::Range()).high, 2.01);
        const LessonStep& second = lesson.steps[1];
        QVERIFY(second.start.controls.empty() && !second.start.standsAlone());
        QVERIFY(second.reveal.looks.has("star.stretch") && !second.reveal.values.hasSection("views"));
    }

    void aProjectIsFoundBesideTheLesson() {
        const Scratch scratch;
        const auto path =
            scratch.write("a.lesson", smallLessonWith("example = \"stars\"", "project = 'Data\\p.skybeam'"));
        QCOMPARE(readLesson(path).steps[0].start.project, scratch / "Data/p.skybeam");
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* part, const QString& replacement, const char* message) {
            QTest::newRow(message) << part << replacement << message;
        };
        row("format = 1", "", ":1: this is not a Skybeam lesson");
        row("format = 1", "format = 3\nnews = 1", ":1: the lesson has format 3, and this version reads up to 2");
        row("answer = 2", "answer = 2\nunit = 'm'", ":19: 'unit' is newer than format 1");
        row("title", "titel", ":3: there is no key 'titel' here; did you mean 'title'?");
        row("answer = 2", "answer = 2\nshell = 'ls'", ":19: there is no key 'shell' here; choose one of");
        row("answer = 2", "answer = 2\nANSWER = 1", "'answer' is given twice");
        row("answer = 2", "answer = 0", ":18: 'answer' must be the number of the right choice, from 1 to 2");
        row("answer = 1", "answer = 4", ":27: 'answer' must be the number of the right choice, from 1 to 3");
        row("answer = 2", "answer = two", ":18: this is not a valid lesson");
        row("question = \"And now?\"", "", ":23: 'question' is missing");
        row("\"And now?\"", "' '", ":25: 'question' must be a text in quotes");
        row("And now?", QString(10'001, 'a'), ":25: 'question' is longer than 10000 bytes");
        row("\"The same\", ", "", ":17: 'choices' must be a list of 2 to 9 entries");
        row("[\"star\"]", "'star'", ":33: 'views' must be a list");
        row("example = \"stars\"", "", ":5: the first step has nothing to show");
        row("example = \"stars\"", "project = 'run.py'", ":6: 'run.py' is no project");
        row("controls", "project = 'a.skybeam'\ncontrols", ":9: name a project or an example, not both");
        row("= 0.001", "= [1]", ":8: 'time_s' must be one number");
        row("= 0.001", "= 1\nset.'exposure.time_s' = 2", ":9: 'exposure.time_s' is given twice");
        row("[1.99, 2.01]", "[2, 1]", ":21: 'ratio' must be two numbers, the lower first");
        row("ratio = [1.99, 2.01]", "after = [nan, 1]", ":21: 'after' must be two numbers");
        row(", ratio = [1.99, 2.01]", "", ":21: this expects nothing");
        row("ratio = [1.99, 2.01]", "trend = 'raises'", ":21: there is no trend 'raises'; did you mean 'rises'?");
        row("set.exposure.aperture_mm", "set" + QString(".a").repeated(100'000), ":31: the file has over");
    }
    void aFaultIsNamedWithItsLine() {
        QFETCH(QString, part);
        QFETCH(QString, replacement);
        QFETCH(QString, message);
        const Scratch scratch;
        const auto path = scratch.write("a.lesson", smallLessonWith(part.toStdString(), replacement.toStdString()));
        const std::string refusal = refusalOf([&] { readLesson(path); });
        CHECK_CONTAINS(refusal, "a.lesson:");
        CHECK_CONTAINS(refusal, message.toStdString());
    }

    void aFaultOfTheNewFormsIsNamedWithItsLine() {
        const std::vector<std::array<std::string, 3>> cases{
            {"\"10%\"", "-1", ":15: the tolerance must not be negative"},
            {"\"10%\"", "'ten'", ":15: the tolerance"},
            {"tolerance = \"10%\"", "", ":13: this question cannot be answered"},
            {"answer = 2", "answer = '2'", ":14: 'answer' must be a number"},
            {"answer = 2", "answer = 2\nchoices = ['a', 'b']", ":16: 'tolerance' does not go with 'choices'"},
            {", at_most = 1", "", ":23: a goal needs a lower limit"},
            {"at_most = 1", "at_most = 1, at_least = 2", ":23: a goal needs"},
            {"controls = [\"camera.fov_deg\"]", "", ":23: a goal is reached with controls"},
            {"question = \"Show a single star at most.\"", "", ":20: 'question' is missing"},
            {"unit = \"ms\"", "caption = 'A'", ":11: 'picture' is missing"},
            {"F t$", "F t", ":9: the equation"},
            {"F t", "\\lamda", ":9: equations have no command \\lamda; did you mean \\lambda?"},
            {"F t", "\\input{a}", ":9: equations have no command \\input"},
            {"F t", "e^{x^2}", "a script within a script"},
            {"F t", "\\frac{1}", "lacks its argument"},
            {"F t", "{x", "do not match"},
            {"F t", std::string(5000, '{'), "nested too deeply"}};
        for (const auto& [part, replacement, message] : cases)
            CHECK_CONTAINS(
                refusalOf([&] { parseLesson(smallLessonWith(part, replacement, classLesson()), "a.lesson"); }),
                message);
    }

    void aStepOfTextAloneHasOnePlace() {
        const Lesson lesson = parseLesson(classLesson(), "a.lesson");
        QCOMPARE(lesson.steps[0].start.example.name, "stars");
        QCOMPARE(lesson.neighbour({0}, 1)->index, 2);
        QCOMPARE(lesson.neighbour({2}, -1)->index, 0);
        QCOMPARE(lesson.neighbour({4}, 1)->index, 5);
        QVERIFY(!lesson.neighbour({5}, 1) && !lesson.neighbour({0}, -1));
    }

    void aNumberIsRightUpToItsTolerance() {
        const LessonStep step{.kind = QuestionKind::Number, .number = 0.7, .tolerance = 0.1};
        QVERIFY(step.rightAnswers().holds(0.8) && step.rightAnswers().holds(0.6)); // In doubles, 0.7 + 0.1 < 0.8.
        QVERIFY(!step.rightAnswers().holds(0.8001) && !step.rightAnswers().holds(0.5999));
        const LessonStep share{
            .kind = QuestionKind::Number, .number = -50, .tolerance = 10, .isTolerancePercent = true};
        QCOMPARE(share.rightAnswers().low, -55);
        QCOMPARE(share.rightAnswers().high, -45);
        QCOMPARE(typedAnswer(" 0.002 s ", "ms"), 2.0);
        QCOMPARE(typedAnswer("3 widgets", "widgets"), 3.0);
        for (const char* text : {"", "two", "2 m", "1,5", "2 3", "nan"}) QVERIFY2(!typedAnswer(text, "ms"), text);
    }

    void anEquationReadsAsItIsMeant() {
        const auto shown = [](const char* words) {
            return QString::fromStdString(htmlOf(words))
                .remove(QRegularExpression("</?(i|span)[^>]*>|&nbsp;|&#8239;"))
                .toStdString();
        };
        QCOMPARE(shown(R"($\frac{a+b}{2c}$)"), "(a+b)/(2c)");
        QCOMPARE(shown(R"($\frac{1}{2} x$)"), "(1/2)x");
        QCOMPARE(shown(R"($a/\frac{b}{c}$)"), "a/(b/c)");
        QCOMPARE(shown(R"($\frac{\lambda}{D}^2$)"), "(λ/D)<sup>2</sup>");
        QCOMPARE(shown(R"($x_i^23 - 10^{-12}$)"), "x<sub>i</sub><sup>2</sup>3−10<sup>−12</sup>");
        QCOMPARE(shown(R"($\sqrt{a+b} \le 90^\circ$)"), "√(a+b)≤90°");
        QCOMPARE(shown(R"(<b>5 \$</b> $a<b \text{<img src=x>}$)"), "&lt;b&gt;5 $&lt;/b&gt; a&lt;b&lt;img src=x&gt;");
        CHECK_CONTAINS(shown(R"($$\frac{a+b}{c}$$)"), ">a+b</td></tr><tr><td align=\"center\">c</td>");
    }

    void formatOneHasNoEquations() {
        const std::string text = R"(5 $, \$ and $x^$)";
        const Lesson lesson = parseLesson(smallLessonWith("\"Now the lens.\"", "'" + text + "'"), "a.lesson");
        QCOMPARE(htmlOf(lesson.steps[1].text), text);
        QCOMPARE(plainTextOf(parseLesson(formatLesson(lesson, namingFrom(".")), "a.lesson").steps[1].text), text);
    }

    void whatIsWrittenIsReadTheSame() {
        const auto valuesIn = [](const Settings& settings) {
            std::map<std::string, Value> values;
            for (const Settings::Entry* entry : settings.entries()) values[entry->name] = entry->value;
            return values;
        };
        for (const auto& entry : std::filesystem::directory_iterator(resourcePath("lessons"))) {
            if (!isLessonFile(entry.path())) continue;
            const Lesson read = readLesson(entry.path());
            const std::string text = formatLesson(read, namingFrom(entry.path().parent_path()));
            const Lesson again = parseLesson(text, entry.path());
            QCOMPARE(formatLesson(again, namingFrom(entry.path().parent_path())), text);
            QCOMPARE(blankSheet(again).lessonKey(), blankSheet(read).lessonKey());
            for (int index = 0; index < read.sceneCount(); ++index) {
                const LessonScene& a = read.scene({index});
                const LessonScene& b = again.scene({index});
                QVERIFY(valuesIn(a.values) == valuesIn(b.values) && valuesIn(a.looks) == valuesIn(b.looks));
                QVERIFY(a.project == b.project && a.picture == b.picture && a.caption == b.caption);
                QVERIFY(a.job.name == b.job.name && a.example.name == b.example.name);
                QVERIFY(a.views.size() == b.views.size() && a.controls.size() == b.controls.size());
                QCOMPARE(again.steps[index / 2].expectations.size(), read.steps[index / 2].expectations.size());
                QCOMPARE(again.steps[index / 2].explanation, read.steps[index / 2].explanation);
            }
        }
    }

    void handingInReplacesOnlyOnesOwnEarlierCopy() {
        const Scratch folder;
        AnswerSheet sheet = blankSheet(parseLesson(classLesson(), "a.lesson"));
        sheet.student = "../A \"B\"\u00A0学";
        sheet.sitting = sheet.saved = "1";
        const auto first = handIn(sheet, folder.path());
        QCOMPARE(first.parent_path(), folder.path());
        sheet.answers[0].given = 2.2;
        QCOMPARE(handIn(sheet, folder.path()), first);
        sheet.sitting = "a namesake's";
        sheet.answers[0].given = 2.21;
        const auto second = handIn(sheet, folder.path());
        QCOMPARE(readAnswers(first).student, sheet.student);
        QCOMPARE(readAnswers(first).rightCount(), 1);
        QCOMPARE(readAnswers(second).rightCount(), 0);
        QCOMPARE_LT(readBytes(first).size(), 1000U);
    }
};

SKYBEAM_TEST_MAIN(LessonTest)
#include "lesson_test.moc"
