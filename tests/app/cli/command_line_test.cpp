#include "app/cli/command_line.h"
#include "app/cli/terminal.h"
#include "compute/core/files.h"
#include "compute/core/project.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "compute/device/work.h"
#include "compute/jobs/run.h"
#include "tests/harness/harness.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

#include <sstream>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

struct Box {
    std::filesystem::path file;
    double from = 0;
    double to = 1;
    int count = 4;
    bool closed = true;
};

const Schema<Box> schema{
    "box",
    TEXT("Box"),
    {field("file", &Box::file).help(TEXT("What to copy.")),
     field("from_cm", &Box::from).unit("cm").help(TEXT("The left edge.")), field("to_cm", &Box::to),
     field("cell_count", &Box::count).range(1, 9).help(TEXT("How many cells.")), field("closed", &Box::closed)}};

jobs::Loaded loadBox(Settings& settings, JobContext& /*job*/) {
    const auto box = std::make_shared<Box>();
    settings.apply(schema.bind(*box));
    return {box, {schema.bind(*box)}};
}

Report copyBox(jobs::Run& context) {
    const auto& box = context.setup<Box>();
    const Device device = deviceFor(context.device(), {.cost = {.coreSeconds = 1e6}});
    if (device.isCuda() && box.count == 8) throw DeviceError("the watchdog barked");
    if (box.count == 7) throw InternalError("seven");
    context.job.throwIfStopped();
    const std::string text = readText(box.file);
    if (context.hasOutput()) writeFile(context.outputFile(), text);
    return {{"width", box.to - box.from}, {"count", box.count}, {"closed", box.closed}, {"threads", threadCount()}};
}

std::vector<jobs::Engine> boxGroups() {
    static Box defaults;
    const jobs::Job copy{"copy",
                         TEXT("Copies."),
                         {schema.bind(defaults)},
                         {{"FILE", {"box.file"}, true}, {"--x", {"box.from_cm", "box.to_cm"}}},
                         jobs::Output::OptionalFile,
                         TEXT("The copy."),
                         copyBox};
    return {{"toy", TEXT("A toy."), {copy}, {}, {}, loadBox}};
}

ProgramResult run(const std::vector<std::string>& words, const std::vector<jobs::Engine>& groups = boxGroups(),
                  const std::stop_token& interrupt = {}) {
    std::ostringstream out;
    std::ostringstream err;
    const int status = runCommandLine(words, groups, {out, err, false, interrupt});
    return {status, out.str(), err.str()};
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
    Scratch scratch_;
    std::string input_ = scratch_.write("in.txt", "words");

private slots:
    void init() { harness::options() = {}; }

    void flagsComeFromTheSchema() {
        const auto result = run({"toy", "copy", "--x", "-2.5e-1", "-.05", input_, "--cell-count=3", "--no-closed",
                                 "--threads", "1", "--json"});
        QCOMPARE(result.err, "");
        const auto report = result.json();
        CHECK_NEAR(report["width"].get<double>(), 0.2, 1e-15);
        QVERIFY(report["count"] == 3 && report["closed"] == false && report["threads"] == 1);
        CHECK_CONTAINS(run({"toy", "copy", input_, "--set", "box.to_cm=5"}).out, "width: 5\ncount: 4\n");
    }

    void helpComesFromTheSchema() {
        const auto result = run({"toy", "copy", "--help"});
        QCOMPARE(result.status, 0);
        std::string words;
        for (const auto word : splitWords(result.out)) words.append(word) += ' ';
        CHECK_CONTAINS(words, "--cell-count VALUE How many cells. (from 1 to 9; default 4; box.cell_count)");
    }

    void badUsageHasStatusTwo() {
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{}, "see skybeam --help"},
            {{"toy"}, "see skybeam toy --help"},
            {{"toy", "paste"}, "paste"},
            {{"toy", "copy"}, "FILE is required; see skybeam toy copy --help"},
            {{"toy", "copy", input_, "--colour", "red"}, "--colour"},
            {{"toy", "copy", input_, "--x", "1"}, "--x"},
            {{"toy", "copy", input_, "--cell-count", "10"}, "--cell-count: cell_count is 10; it must be from 1 to 9"},
            {{"toy", "copy", input_, "--set", "box.to=2"}, "did you mean 'box.to_cm'"},
            {{"toy", "copy", input_, "--threads", "0"}, "--threads"},
            {{"toy", "copy", input_, "--device", "tpu"}, "tpu"},
            {{"toy", "copy", input_, "--out", input_}, "never overwritten"},
            {{"toy", "copy", scratch_ / "gone"}, "gone: there is no such file"},
            {{"run"}, "name a project"},
            {{"run", input_}, "not a valid project"},
            {{"run", "--example", "nonesuch"}, "no example 'nonesuch'"}};
        for (const auto& [words, message] : cases) {
            const auto result = run(words);
            CHECK_CONTAINS(result.err, message);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.out, "");
        }
        QCOMPARE(readText(input_), "words");
    }

    void aNameCannotCommandTheTerminal() {
        const std::string name = "星\x1B]0;title\a\u009B2J\r.txt";
        const std::string shown = "星?]0;title??2J?.txt";
        CHECK_CONTAINS(run({"toy", "copy", scratch_ / name}).err, shown + ": there is no such file");
        std::ostringstream out;
        printReport(out, {{"branches", {{name, name}}}}, false);
        ProgressPrinter(out, false).listeners().warning({TEXT("%1"), name});
        QCOMPARE(out.str(), "branches:\n  " + shown + ": " + shown + "\nskybeam: warning: " + shown + '\n');
    }

    void otherEndsHaveTheirOwnStatus() {
        const auto broken = run({"toy", "copy", input_, "--cell-count", "7", "--json"});
        QCOMPARE(broken.status, 1);
        CHECK_CONTAINS(broken.json()["error"].get<std::string>(), "internal error at command_line_test.cpp");
        const std::stop_source interrupt;
        interrupt.request_stop();
        QCOMPARE(run({"toy", "copy", input_, "--out", scratch_ / "never"}, boxGroups(), interrupt.get_token()).status,
                 130);
        QVERIFY(!std::filesystem::exists(scratch_ / "never"));
    }

    void aProjectRunsWithOverrides() {
        const std::string project =
            scratch_.write("p.skybeam", "format = 1\nworkspace = 'toy'\n[box]\nfile = 'in.txt'\ncell_count = 2\nto_cm "
                                        "= 3\n[output]\npath = 'made/copy.txt'");
        const auto report = run({"run", project, "--set", "box.cell_count=5", "--json"}).json();
        QVERIFY(report["count"] == 5 && report["width"] == 3);
        QCOMPARE(readText(scratch_ / "made/copy.txt"), "words");
        CHECK_CONTAINS(run({"run", project, "--out", project}).err, "never overwritten");
    }

    void aProjectWritesOnlyNearItself() {
        namespace fs = std::filesystem;
        const auto runWith = [&](const std::string& output, std::vector<std::string> words = {}) {
            const std::string text =
                "format = 1\nworkspace = 'toy'\nbox.file = '../in.txt'\noutput.path = '" + output + "'\n";
            words.insert(words.begin(), {"run", scratch_.write("sent/a.skybeam", text)});
            return run(words);
        };
        QCOMPARE(runWith("results/a").status, 0);
        fs::create_directory_symlink("..", scratch_ / "sent/link");
        for (const std::string& output : std::vector<std::string>{"../stray", scratch_ / "stray", "link/stray"})
            CHECK_CONTAINS(runWith(output).err, "outside its own folder");
        QVERIFY(!fs::exists(scratch_ / "stray"));
        QCOMPARE(runWith("../stray", {"--out", scratch_ / "sent/../stray"}).status, 0);
        const auto restore = qScopeGuard([before = fs::current_path()] { fs::current_path(before); });
        fs::current_path(scratch_.path());
        QCOMPARE(runWith("../beside/a").status, 0);
        QCOMPARE(readBytes(scratch_ / "beside/a"), "words");
    }

    void reportsCannotSteerATerminal() {
        std::ostringstream out;
        printReport(out, {{"object", "M87\x1B[2J\nstatus: fine"}}, false);
        QCOMPARE(out.str(), "object: M87?[2J?status: fine\n");
    }

    void theDeviceIsChosenAndFallsBack() {
        QVERIFY(run({"toy", "copy", input_, "--json"}).json()["device"] == "cuda");
        QVERIFY(run({"toy", "copy", input_, "--json", "--device", "cpu"}).json()["device"] == "cpu");
        const auto rescued = run({"toy", "copy", input_, "--json", "--cell-count", "8"});
        QVERIFY(rescued.json()["device"] == "cpu");
        CHECK_CONTAINS(rescued.err, "the watchdog barked");

        harness::options().hasDevice = false;
        QCOMPARE(run({"toy", "copy", input_}).err, "");
        const auto refused = run({"toy", "copy", input_, "--device", "cuda"});
        QCOMPARE(refused.status, 2);
        CHECK_CONTAINS(refused.err, "no usable NVIDIA GPU");
    }

    void devicesChecksEveryWorkspace() {
        const auto result = run({"devices", "--check", "--json"}, makeEngines());
        QCOMPARE(result.status, 0);
        const std::string checks = result.json()["devices"][1]["checks"].dump();
        for (const auto& group : makeEngines()) {
            QCOMPARE(group.deviceChecks.empty(), group.name == "images");
            for (const auto& check : group.deviceChecks) CHECK_CONTAINS(checks, '"' + check.name + '"');
        }
        harness::options().launchesFail = true;
        QCOMPARE(run({"devices", "--check"}).status, 1);
        harness::options().hasDevice = false;
        CHECK_CONTAINS(run({"devices", "--check"}).err, "no kernel was checked");
    }

    void everyCommandsHelpNamesEachOfItsParameters() {
        for (const auto& group : makeEngines()) {
            for (const auto& command : group.jobs) {
                const std::string help = run({group.name, command.name, "--help"}, makeEngines()).out;
                for (const auto& section : command.sections)
                    for (const FieldInfo* field : section.fields())
                        CHECK_CONTAINS(help, section.name + '.' + field->key);
            }
        }
    }
};

SKYBEAM_TEST_MAIN(CommandLineTest)
#include "command_line_test.moc"
