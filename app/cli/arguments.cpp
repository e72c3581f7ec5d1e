#include "app/cli/arguments.h"

#include "compute/core/project.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"
#include "compute/jobs/description.h"
#include "compute/jobs/flags.h"
#include "compute/lessons/commands.h"

#include <CLI/CLI.hpp>

#include <algorithm>

namespace skybeam {
namespace {

using Words = std::vector<std::string>;

/// What the options have collected. Flags are applied after a project's values, and --set after both.
struct Collected {
    Invocation invocation;
    std::vector<std::tuple<std::string, std::string, std::string>> keyValueFlag;
    Words assignments;
    std::string device = "auto";
    std::string project;
    std::string example;
    std::string workspace;
    std::string job;
};

void addFlag(CLI::App& app, const jobs::Job& command, const jobs::Flag& flag, Collected& collected) {
    Words help;
    for (const auto& key : flag.keys) {
        const auto [section, field] = findField(command, key);
        help.push_back(jobs::helpFor(*section, *field));
    }
    const auto store = [flag, &collected](const Words& values) {
        for (std::size_t i = 0; i < values.size(); ++i)
            collected.keyValueFlag.emplace_back(flag.keys[i % flag.keys.size()], values[i], flag.name);
        return true;
    };
    const auto [section, field] = findField(command, flag.keys.front());
    const bool positional = !flag.name.starts_with('-');
    CLI::Option* option = app.add_option(flag.name, store, join(help, "\n"));
    if (field->kind == FieldKind::Switch && flag.keys.size() == 1) {
        app.remove_option(option);
        option = app.add_flag_function(
            flag.name + ",!--no-" + flag.name.substr(2),
            [store](std::int64_t on) { store({on > 0 ? "true" : "false"}); }, help.front());
    } else if (positional && field->kind == FieldKind::String) {
        // Text by position takes all further files, as lines that lead to them from the first argument's folder.
        app.remove_option(option);
        const auto storeLines = [store, &app, first = command.flags.front().name](Words files) {
            namespace fs = std::filesystem;
            const fs::path folder = fs::absolute(app.get_option(first)->results().front()).parent_path();
            for (std::string& file : files)
                file = fs::absolute(file).lexically_normal().lexically_proximate(folder.lexically_normal());
            return store({join(files, "\n")});
        };
        option =
            app.add_option(flag.name, storeLines, help.front())->expected(1, -1)->allow_extra_args()->type_name("");
    } else {
        option->expected(static_cast<int>(flag.keys.size()))->allow_extra_args(false);
        option->type_name(positional ? "" : field->kind == FieldKind::Path ? "PATH" : "VALUE");
    }
    option->required(flag.required);
    if (!positional) option->group(section->title.english());
}

void addCommonOptions(CLI::App& app, Collected& collected) {
    app.add_flag("--json", collected.invocation.json, TEXT("Print one JSON object.").source);
    app.add_option("--threads", collected.invocation.options.threads, TEXT("Use at most so many CPU threads.").source)
        ->type_name("N")
        ->check(CLI::Range(1, 65536).description(""));
    app.add_option("--device", collected.device,
                   TEXT("Where to compute. auto takes a GPU that passes its check.").source)
        ->type_name("auto|cpu|cuda")
        ->transform(CLI::IsMember({"auto", "cpu", "cuda"}, CLI::ignore_case).description(""));
}

void addParameterOptions(CLI::App& app, Collected& collected) {
    app.add_option("--set", collected.assignments, TEXT("Set any parameter by its name in a project file.").source)
        ->type_name("SECTION.KEY=VALUE")
        ->allow_extra_args(false);
    app.add_flag("--force", collected.invocation.options.force,
                 TEXT("Let the output replace files that this job has not made.").source);

    // --with belongs to the --sweep before it, so each is taken as it comes.
    jobs::Study& study = collected.invocation.study;
    const auto addTerm = [&](const std::string& kind, const std::string& form, Text help) {
        const bool hasValues = form.find('=') != std::string::npos;
        const auto take = [&study, kind, hasValues](const std::string& text) {
            study.terms.push_back(hasValues ? jobs::parseStudyTerm(kind, text) : StudyTerm{kind, text});
        };
        app.add_option_function<std::string>("--" + kind, take, help.source)
            ->type_name(form)
            ->trigger_on_parse()
            ->group(TEXT("Studies").source);
    };
    addTerm("sweep", "SECTION.KEY=VALUES",
            TEXT("Run once for each value of a parameter: FROM:TO:POINTS, or A,B,C. Several make a grid."));
    addTerm("with", "SECTION.KEY=VALUES", TEXT("Move this parameter along with the sweep before it."));
    addTerm("vary", "SECTION.KEY=FROM:TO", TEXT("Search between these bounds for the best value of a parameter."));
    addTerm("minimise", "REPORT.KEY", TEXT("The reported number that the search makes small."));
    addTerm("maximise", "REPORT.KEY", TEXT("The reported number that the search makes large."));
    addTerm("scatter", "SECTION.KEY=SIGMA",
            TEXT("Draw a parameter at random about its value, and report the spread of the results."));
    addTerm("trials", "N", TEXT("How many draws to make; the default is 100."));
    app.add_option_function<std::string>(
           "--sweep-table", [&study](const std::string& path) { study.table = path; },
           TEXT("A CSV file with a row for each point of the study.").source)
        ->type_name("PATH")
        ->group(TEXT("Studies").source);
}

CLI::Option* addOutputOption(CLI::App& app, Text help, Collected& collected) {
    const auto store = [&collected](const std::string& path) {
        if (path.empty()) throw InputError(TEXT("--out is empty; name what to write"));
        collected.keyValueFlag.emplace_back("output.path", path, "--out");
    };
    return app.add_option_function<std::string>("--out", store, help.source)->type_name("PATH");
}

void addCommand(CLI::App& parent, const jobs::Engine& engine, const jobs::Job& command, const Words& words,
                Collected& collected) {
    CLI::App& app = *parent.add_subcommand(command.name, command.help.source);
    // Declaring the flags of all commands takes longer than a small job.
    const auto isGiven = [&](const std::string& word) { return std::ranges::count(words, word) > 0; };
    if (!(isGiven(engine.name) && isGiven(command.name)) && !isGiven("--describe")) return;
    const CLI::Option* out =
        command.output == jobs::Output::None ? nullptr : addOutputOption(app, command.outputHelp, collected);
    addCommonOptions(app, collected);
    addParameterOptions(app, collected);
    for (const auto& flag : allFlags(command)) addFlag(app, command, flag, collected);
    app.callback([&, out] {
        const bool needsOutput = command.output == jobs::Output::File || command.output == jobs::Output::Folder;
        if (needsOutput && out->count() == 0 && collected.invocation.study.terms.empty())
            throw CLI::RequiredError("--out");
        collected.invocation.action = Invocation::Action::RunCommand;
        collected.invocation.document.emplace(engine, command.name);
    });
}

void chooseProject(Collected& collected, const std::vector<jobs::Engine>& engines) {
    Invocation& invocation = collected.invocation;
    invocation.action = Invocation::Action::RunCommand;
    if (!collected.workspace.empty()) {
        invocation.document.emplace(jobs::findEngine(engines, collected.workspace), collected.job);
        return;
    }
    if (collected.project.empty() && collected.example.empty())
        throw InputError(TEXT("name a project file, or an example with --example"));
    jobs::Document& document = invocation.document.emplace(
        jobs::Document::openProject(engines, collected.example.empty() ? std::filesystem::path(collected.project)
                                                                       : examplePath(collected.example)));
    if (!collected.job.empty()) document.choose(collected.job);
    if (invocation.study.terms.empty()) invocation.study.terms = document.study();
}

void addLessonCommands(CLI::App& app, const std::vector<jobs::Engine>& engines, Collected& collected) {
    CLI::App& parent = *app.add_subcommand("lesson", TEXT("Pack a lesson for a class, and count the answers.").source)
                            ->require_subcommand(0, 1);
    struct Given {
        std::string input, output;
        bool force = false;
    };
    const auto given = std::make_shared<Given>(); // The task outlives the parser.
    const auto add = [&](const std::string& name, Text help, const std::string& inputName, Text inputHelp,
                         Text outputHelp, const std::function<Report(const JobContext&)>& task) {
        CLI::App& command = *parent.add_subcommand(name, help.source);
        command.add_option(inputName, given->input, inputHelp.source)->type_name("")->required();
        command.add_option("--out", given->output, outputHelp.source)
            ->type_name("PATH")
            ->check([](const std::string& path) { return std::string(path.empty() ? "it is empty" : ""); })
            ->required(name != "summary");
        if (name != "unpack")
            command.add_flag("--force", given->force, TEXT("Replace the output if it exists.").source);
        command.add_flag("--json", collected.invocation.json, TEXT("Print one JSON object.").source);
        command.callback([&collected, task] {
            collected.invocation.action = Invocation::Action::RunTask;
            collected.invocation.task = task;
        });
    };
    add("pack", TEXT("Make one file of a lesson and its data."), "LESSON", TEXT("A .lesson file."),
        TEXT("A .lessonpack file."), [given, &engines](const JobContext& job) {
            return lessons::pack(given->input, given->output, given->force, engines, job);
        });
    add("unpack", TEXT("Take a lesson and its data out of a pack."), "PACK", TEXT("A .lessonpack file."),
        TEXT("A new or empty folder."),
        [given](const JobContext& job) { return lessons::unpack(given->input, given->output, job); });
    add("summary", TEXT("Count a class's answers by question."), "FOLDER", TEXT("The folder of .answers files."),
        TEXT("A CSV file with a row for each student."),
        [given](const JobContext& job) { return lessons::summary(given->input, given->output, given->force, job); });
}

void addGeneralCommands(CLI::App& app, const std::vector<jobs::Engine>& engines, Collected& collected) {
    CLI::App& run =
        *app.add_subcommand("run", TEXT("Carry out the job of a project file or a built-in example.").source);
    auto* project = run.add_option("PROJECT", collected.project,
                                   TEXT("A .skybeam file, or an output that holds its record.").source)
                        ->type_name("");
    auto* example =
        run.add_option("--example", collected.example, TEXT("A built-in example, in place of a file.").source)
            ->type_name("NAME")
            ->excludes(project);
    run.add_option("--workspace", collected.workspace,
                   TEXT("Start from this workspace's defaults, in place of a file.").source)
        ->type_name("NAME")
        ->excludes(project)
        ->excludes(example);
    run.add_option("--job", collected.job, TEXT("The command to carry out, whatever the project says.").source)
        ->type_name("NAME");
    addOutputOption(run, TEXT("Write here, whatever the project says."), collected);
    addCommonOptions(run, collected);
    addParameterOptions(run, collected);
    run.callback([&] { chooseProject(collected, engines); });

    CLI::App& devices = *app.add_subcommand("devices", TEXT("List the CPU and the GPUs.").source);
    const auto* check =
        devices.add_flag("--check", TEXT("Run every CUDA kernel on each GPU, and compare it with the CPU.").source);
    addCommonOptions(devices, collected);
    devices.callback([&collected, check] {
        collected.invocation.action =
            check->count() > 0 ? Invocation::Action::CheckDevices : Invocation::Action::ListDevices;
    });

    // Only listed here: main hands this command to the window's own program.
    app.add_subcommand("gui", TEXT("Open the window. See skybeam gui --help.").source);
}

/// What --help says of a command and of those below it.
Report describeUsage(const CLI::App& app) {
    Report usage{{"name", app.get_name()},
                 {"help", app.get_description()},
                 {"options", Report::array()},
                 {"commands", Report::array()}};
    for (const CLI::Option* option : app.get_options()) {
        Words names;
        for (const std::string& name : option->get_lnames()) names.push_back("--" + name);
        if (names.empty()) names.push_back(option->get_name(true));
        usage["options"].push_back({{"names", names},
                                    {"values", option->get_items_expected_min()},
                                    {"value_name", option->get_type_name()},
                                    {"required", option->get_required()},
                                    {"help", option->get_description()}});
    }
    for (const CLI::App* command : app.get_subcommands({})) usage["commands"].push_back(describeUsage(*command));
    return usage;
}

std::string describeAll(const CLI::App& app, const std::vector<jobs::Engine>& engines) {
    Report all{{"version", version()}, {"examples", exampleNames()}, {"usage", describeUsage(app)}};
    for (const jobs::Engine& engine : engines)
        all["workspaces"].emplace_back(describeEngine(engine))["sections"] = describeSections(engine);
    return all.dump(1) + '\n';
}

} // namespace

Invocation parseArguments(Words words, const std::vector<jobs::Engine>& engines) {
    Collected collected;
    CLI::App app(TEXT("Asteroid shapes, X-ray beamlines, radio images and star fields.").source, "skybeam");
    app.set_version_flag("--version", "skybeam " + std::string(version()));
    const auto* describe = app.add_flag("--describe", TEXT("Print every command and parameter as JSON.").source);
    app.require_subcommand(0, 1);
    for (const auto& engine : engines) {
        CLI::App& parent = *app.add_subcommand(engine.name, engine.help.source)->require_subcommand(0, 1);
        for (const auto& command : engine.jobs) addCommand(parent, engine, command, words, collected);
    }
    addLessonCommands(app, engines, collected);
    addGeneralCommands(app, engines, collected);

    std::string asked = "skybeam";
    try {
        std::ranges::reverse(words);
        app.parse(words);
        if (describe->count() > 0) return {.text = describeAll(app, engines)};
        if (collected.invocation.action == Invocation::Action::PrintText) throw CLI::RequiredError("A command");
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        return {.text = text.str()};
    } catch (const CLI::ParseError& error) {
        for (const CLI::App* level = &app; !level->get_subcommands().empty();) {
            level = level->get_subcommands().front();
            asked += ' ' + level->get_name();
        }
        throw InputError(TEXT("%1; see %2 --help"), error.what(), asked);
    }

    collected.invocation.options.setDevice(collected.device);
    if (auto& document = collected.invocation.document) {
        Settings given;
        for (const auto& [key, value, flag] : collected.keyValueFlag) given.add(key, value, {flag});
        for (const auto& assignment : collected.assignments) given.addAssignment(assignment, {"--set"});
        document->set(given);
    }
    return std::move(collected.invocation);
}

} // namespace skybeam
