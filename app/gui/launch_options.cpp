#include "app/gui/launch_options.h"

#include "app/gui/languages.h"
#include "compute/core/error.h"
#include "compute/lessons/lesson.h"
#include "widgets/text.h"

#include <QCommandLineParser>

namespace skybeam {
namespace {

QList<QCommandLineOption> optionList() {
    const auto option = [](const QString& name, const char* value, Text help) {
        return QCommandLineOption(name, help.source, value);
    };
    QList<QCommandLineOption> list{
        option("example", "NAME", TEXT("Open a built-in example. Each workspace's name is one.")),
        option("lesson", "NAME", TEXT("Start a built-in lesson, or one from your own folder of lessons.")),
        option("step", "N", TEXT("Start the lesson at this step.")),
        option("reveal", "", TEXT("Start with that step's result and explanation.")),
        option("check", "", TEXT("Play the lesson through, test what it expects, and exit.")),
        option("set", "SECTION.KEY=VALUE", TEXT("Set any parameter by its name in a project file.")),
        option("view", "VIEW.KEY=VALUE", TEXT("Set a view's colours, zoom or camera, by its name in a project file.")),
        option("run", "JOB", TEXT("Start a long job, such as fit, once the file is open.")),
        option("screenshot", "FILE.png", TEXT("Run the job, save a picture of the window, and exit.")),
        option("export", "VIEW=FILE", TEXT("Run the job, save a view as PNG, SVG, PDF, FITS or CSV, and exit.")),
        option("present", "VIEW", TEXT("Start in the presentation mode, on this view.")),
        option("language", "en|de|zh_CN", TEXT("The language of the window.")),
        option("size", "WIDTHxHEIGHT", TEXT("The window's size.")),
        option("theme", "dark|light", TEXT("The colours of the window.")),
        option("display-path", "auto|upload|none", TEXT("upload forbids CUDA-GL interop, and none forbids OpenGL.")),
        option("device", "auto|cpu|cuda", TEXT("Where to compute. auto takes a GPU that passes its check.")),
        option("threads", "N", TEXT("Use at most so many CPU threads.")),
        option("json", "", TEXT("Print one JSON object.")),
        QCommandLineOption({"h", "help"}, TEXT("Print this help.").source)};
    return list.first(list.size() - 1) + viewRequestOptions() + reportOptions() + list.last(1);
}

QString helpText() {
    QString text = QString("skybeam gui [FILE...] [OPTIONS]\n\n%1\n\n")
                       .arg(TEXT("Open the window, on these files or on an example.").source);
    for (const auto& option : optionList())
        text += QString("  --%1 %2").arg(option.names().back(), option.valueName()).leftJustified(34) + "  " +
                option.description() + '\n';
    return text;
}

[[noreturn]] void refuse(const QString& name, const QString& value) {
    const auto options = optionList();
    const auto option = std::ranges::find_if(options, [&](const auto& each) { return each.names().contains(name); });
    throw InputError(FilePosition(toPath("--" + name)), TEXT("'%1' is not supported; write %2"), value.toStdString(),
                     option->valueName().toStdString());
}

/// The place of an option's value among `choices`; 0 if the option is not given.
int choiceOf(const QCommandLineParser& parser, const QString& name, const QStringList& choices) {
    const auto index = parser.isSet(name) ? choices.indexOf(parser.value(name), 0, Qt::CaseInsensitive) : 0;
    if (index < 0) refuse(name, parser.value(name));
    return static_cast<int>(index);
}

void readLessonOptions(const QCommandLineParser& parser, LaunchOptions& options) {
    const auto exclude = [&](const char* option, std::initializer_list<const char*> others) {
        for (const char* other : others)
            if (parser.isSet(other)) throw InputError(TEXT("--%1 does not go with --%2; leave one out"), other, option);
    };
    if (!parser.isSet("lesson") && !(options.files.size() == 1 && isLessonFile(options.files.front()))) {
        for (const char* name : {"step", "reveal", "check"})
            if (parser.isSet(name)) throw InputError(TEXT("--%1 needs a lesson; name its file, or use --lesson"), name);
        return;
    }
    if (parser.isSet("lesson") && !options.files.empty()) throw InputError(TEXT("name a file or a lesson, not both"));
    exclude("lesson", {"example", "set", "run"});
    options.lesson = parser.value("lesson").toStdString();
    if (options.lesson.empty() && options.files.empty()) refuse("lesson", "");
    options.revealsStep = parser.isSet("reveal");
    options.checksLesson = parser.isSet("check");
    if (options.checksLesson) exclude("check", {"step", "reveal", "export", "compose", "report"});
    if (parser.isSet("step")) options.step = parser.value("step").toShort();
    if (options.step < 1) refuse("step", parser.value("step"));
}

} // namespace

LaunchOptions parseLaunchOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(optionList());
    if (!parser.parse(arguments))
        throw InputError(TEXT("%1 See skybeam gui --help."), parser.errorText().toStdString());
    if (parser.isSet("help")) return {.help = helpText()};

    LaunchOptions options{.example = parser.value("example").toStdString(),
                          .job = parser.value("run"),
                          .screenshot = toPath(parser.value("screenshot")),
                          .theme = parser.value("theme").toLower(),
                          .display =
                              static_cast<DisplayPath>(choiceOf(parser, "display-path", {"auto", "upload", "none"})),
                          .device = static_cast<DevicePreference>(choiceOf(parser, "device", {"auto", "cpu", "cuda"})),
                          .threads = parser.value("threads").toInt(),
                          .json = parser.isSet("json")};
    choiceOf(parser, "theme", {"dark", "light"});
    if (const QStringList codes = languageCodes(); parser.isSet("language"))
        options.language = codes[choiceOf(parser, "language", codes)];
    options.presentedView = parser.value("present");
    for (const auto& name : parser.positionalArguments()) options.files.push_back(toPath(name));
    if (!options.files.empty() && parser.isSet("example"))
        throw InputError(TEXT("name a file or an example, not both"));
    readLessonOptions(parser, options);
    for (const auto& assignment : parser.values("set")) options.assignments.push_back(assignment.toStdString());
    for (const auto& assignment : parser.values("view"))
        options.viewSettings.addAssignment(assignment.toStdString(), {"--view"});
    for (const auto& request : parser.values("export")) {
        if (request.section('=', 1).isEmpty()) refuse("export", request);
        options.exports.emplace_back(request.section('=', 0, 0), toPath(request.section('=', 1)));
    }
    options.views = parseViewRequests(parser, options.exports);
    options.reports = parseReportRequests(parser);
    if (parser.isSet("threads") && options.threads < 1) refuse("threads", parser.value("threads"));
    if (const QString size = parser.value("size"); parser.isSet("size")) {
        options.size = {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()};
        if (options.size.isEmpty() || options.size != options.size.boundedTo({16384, 16384})) refuse("size", size);
    }
    return options;
}

} // namespace skybeam
