#include "compute/jobs/document.h"

#include "compute/core/files.h"
#include "compute/core/input_cache.h"
#include "compute/core/numbers.h"
#include "compute/core/output_guard.h"
#include "compute/core/plain_text.h"
#include "compute/core/resources.h"
#include "compute/core/stamps.h"
#include "compute/core/text.h"
#include "compute/device/cpu.h"
#include "compute/device/ranks.h"
#include "compute/io/table_notes.h"
#include "compute/jobs/fewest_values.h"
#include "compute/jobs/run.h"

namespace skybeam::jobs {
namespace fs = std::filesystem;
namespace {

/// The section in which a record notes the arrays that it cannot hold.
constexpr std::string_view suppliedSection = "supplied";

/// A project may have come from anybody. The working folder is the user's own choice, unless it holds all their files.
bool mayWrite(const fs::path& project, const fs::path& output) {
    const char* const home = std::getenv("HOME");
    return liesWithin(output, project.parent_path()) ||
           (liesWithin(output, ".") && !liesWithin(home ? home : "/", "."));
}

bool isProjectOrRecord(const fs::path& path) {
    if (equalsIgnoringCase(path.extension().string(), projectExtension)) return true;
    const auto maker = makerOf(path);
    return maker && readBytes(path, 2880).find("GROUPS  =") == std::string::npos; // Visibilities open as data.
}

Report reportOf(const TableUse& table) {
    Report columns = Report::object();
    std::vector<std::string> unread = table.headings;
    for (const TableUse::Quantity& quantity : table.quantities) {
        if (quantity.column == 0) continue;
        columns[quantity.key] = {{"column", quantity.column},
                                 {"heading", std::exchange(unread[quantity.column - 1], {})}};
        if (!quantity.unit.empty()) columns[quantity.key]["unit"] = quantity.unit;
    }
    for (const int column : table.joinedColumns) unread[column - 1].clear();
    std::erase(unread, std::string());
    return {{"role", table.role},
            {"file", table.file.string()},
            {"setting", table.setting},
            {"columns", columns},
            {"unread", join(unread, ", ")}};
}

} // namespace

void RunOptions::setDevice(std::string_view name) {
    constexpr std::array<std::string_view, 3> names{"auto", "cpu", "cuda"};
    const auto found = std::ranges::find(names, toLower(name));
    if (found == names.end())
        throw InputError(TEXT("there is no device '%1'; choose auto, cpu or cuda"), excerpt(name));
    device = static_cast<DevicePreference>(found - names.begin());
}

std::pair<const Section*, const FieldInfo*> Parameters::find(const std::string& name) const {
    const std::size_t dot = std::min(name.find('.'), name.size());
    const auto section = std::ranges::find(loaded.sections, name.substr(0, dot), &Section::name);
    if (section != loaded.sections.end() && dot < name.size())
        if (const FieldInfo* field = section->find(name.substr(dot + 1))) return {&*section, field};
    std::vector<std::string> names;
    for (const Section& each : loaded.sections)
        for (const FieldInfo* field : each.fields()) names.push_back(each.name + '.' + field->key);
    if (const std::string match = nearestMatch(name, names); !match.empty())
        throw InputError(TEXT("there is no parameter '%1'; did you mean '%2'?"), excerpt(name), match);
    throw InputError(TEXT("there is no parameter '%1' here; remove it, or see the command's --help"), excerpt(name));
}

std::optional<std::pair<std::string, Message>> Parameters::whyUnused(const std::string& name) const {
    const std::size_t dot = name.find('.');
    const auto section = std::ranges::find(loaded.sections, name.substr(0, dot), &Section::name);
    const FieldInfo* field = section == loaded.sections.end() ? nullptr : section->find(name.substr(dot + 1));
    if (!field || section->isEnabled(field->key)) return {};
    while (!section->isEnabled(field->dependsOn)) field = section->find(field->dependsOn);
    const std::string choice = section->name + '.' + field->dependsOn;
    return std::pair(choice, Message(TEXT("%1 is not in use while %2 is %3; set that to one of %4"), name, choice,
                                     toString(section->get(field->dependsOn)), join(field->enablingValues, ", ")));
}

std::vector<fs::path> Parameters::inputs() const {
    std::vector<fs::path> all = loaded.inputs;
    for (const StoredValue& each : valuesOf(applied))
        if (each.isPath) all.emplace_back(toString(each.value));
    std::erase(all, fs::path());
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

Document::Document(const Engine& engine, const std::string& job, const Settings& settings)
    : engine_(&engine), job_(&engine.job(job)), settings_(settings) {
    if (!settings_.cache) settings_.cache = std::make_shared<InputCache>();
}

Document Document::openProject(const std::vector<Engine>& engines, const fs::path& path) {
    Project project = readProject(path);
    const FilePosition where(path);
    const Engine& engine = findEngine(engines, project.workspace, where);
    Document document(engine, engine.job(project.job, where).name, project.settings);
    document.project_ = path;
    document.checksums_ = std::move(project.checksums);
    document.study_ = std::move(project.study);
    if (const fs::path output = document.output(); !output.empty() && !mayWrite(path, output)) {
        document.strayOutput_ = output;
        document.settings_.remove("output.path");
    }
    return document;
}

Document Document::open(const std::vector<Engine>& engines, const std::vector<fs::path>& paths) {
    if (paths.empty()) throw InputError(TEXT("name a project, or the data to open"));
    for (const fs::path& path : paths)
        if (std::error_code unreadable; !fs::is_directory(path, unreadable)) requireInputFile(path);
    if (isProjectOrRecord(paths.front())) {
        if (paths.size() > 1) throw InputError(paths[1], TEXT("a project names its own files; open it alone"));
        return openProject(engines, paths.front());
    }
    // One engine's trouble with a file must not keep it from the engine that it belongs to.
    std::exception_ptr firstTrouble;
    for (const Engine& engine : engines) {
        try {
            if (const auto settings = engine.recognise ? engine.recognise(paths) : std::nullopt)
                return Document(engine, {}, *settings);
        } catch (const InputError&) {
            if (!firstTrouble) firstTrouble = std::current_exception();
        }
    }
    if (firstTrouble) std::rethrow_exception(firstTrouble);
    throw InputError(paths.front(), TEXT("no workspace recognises this; give it to a job by that job's own keyword"));
}

fs::path Document::output() const {
    const Settings::Entry* entry = settings_.find("output.path");
    if (entry && !toString(entry->value).empty()) return entry->folder / toString(entry->value);
    if (strayOutput_.empty()) return {};
    throw InputError(project_,
                     TEXT("the project would write to %1, outside its own folder; if that is meant, name the place "
                          "yourself with --out or output.path"),
                     strayOutput_);
}

void Document::set(const std::string& name, const Value& value, const FilePosition& where) {
    Settings one;
    one.add(name, value, where);
    set(one);
}

void Document::set(const Settings& values) {
    if (values.has("output.path")) strayOutput_.clear();
    for (const Settings::Entry* entry : values.entries()) {
        if (engine_->makeWayFor) engine_->makeWayFor(settings_, entry->name);
        asked_.insert(entry->name);
    }
    settings_.add(values);
}

void Document::unset(const std::string& name) {
    settings_.remove(name);
    asked_.erase(name);
}

void Document::supply(const std::string& name, std::shared_ptr<const Image<double>> array) {
    // An engine's array whose name ends in N stands for one with any number there.
    const std::string numbered = name.substr(0, name.find_last_not_of("0123456789") + 1) + 'N';
    if (array && std::ranges::count(engine_->arrays, name) + std::ranges::count(engine_->arrays, numbered) == 0)
        throw InputError(TEXT("the workspace '%1' takes no array '%2'; it takes: %3"), engine_->name, excerpt(name),
                         join(engine_->arrays, ", "));
    const auto isFinite = [](double number) { return std::isfinite(number); };
    if (array && !std::ranges::all_of(*array, isFinite))
        throw InputError(TEXT("the array '%1' holds a number that is not finite; remove it"), name);
    settings_.supplied.erase(name);
    if (!array) return;
    if (engine_->makeWayFor) engine_->makeWayFor(settings_, name);
    settings_.remove(std::string(suppliedSection) + '.' + name);
    settings_.supplied[name] = std::move(array);
}

void Document::adopt(const Result& result) {
    set(result.changes);
    for (const Settings::Entry* entry : result.changes.entries()) asked_.erase(entry->name);
}

void Document::advance() {
    if (engine_->stepKey.empty()) return;
    const Settings::Entry* step = settings_.find(engine_->stepKey);
    settings_.add(engine_->stepKey,
                  static_cast<std::int64_t>(step ? toNumber(toString(step->value)).value_or(0) : 0) + 1);
}

Parameters Document::load(const JobContext& context) const {
    if (settings_.hasSection(suppliedSection))
        throw InputError(project_, TEXT("this was made from arrays that a program gave, which no record holds; give "
                                        "those under [supplied] again"));
    Parameters parameters{.applied = settings_};
    OutputParams output;
    parameters.applied.apply(outputSchema().bind(output));
    JobContext loading = context;
    parameters.loaded = (job_->load ? job_->load : engine_->load)(parameters.applied, loading);
    parameters.applied.requireAllApplied();
    return parameters;
}

StoredValues Document::valuesToStore(const Parameters& parameters, const JobContext& context) const {
    StoredValues values =
        engine_->recordsWhatWasRead
            ? fewestValues(*engine_, *job_, valuesOf(parameters.loaded.sections), settings_.cache, context)
            : valuesOf(parameters.applied);
    for (const auto& [name, array] : settings_.supplied)
        values.push_back(
            {std::string(suppliedSection) + '.' + name,
             checksumOfBytes({reinterpret_cast<const char*>(array->data()), array->size() * sizeof(double)})});
    return values;
}

Provenance Document::provenance(const Parameters& parameters, const JobContext& context) const {
    Provenance provenance(engine_->name, job_->name);
    provenance.add(parameters.loaded.sections);
    const StoredValues values = valuesToStore(parameters, context);
    std::vector<InputChecksum> checksums = checksumsOf(parameters.inputs(), context);
    std::string request = std::string(version()) + formatProject({engine_->name, job_->name, values}, {});
    for (const InputChecksum& input : checksums) request += input.checksum;
    provenance.facts().request = checksumOfBytes(request);
    if (engine_->recordsWhatWasRead) {
        std::erase_if(checksums, [&](const InputChecksum& input) {
            const auto names = [&](const StoredValue& each) {
                return each.isPath && input.path == toString(each.value);
            };
            return std::ranges::none_of(values, names);
        });
    }
    provenance.storeOnly(values);
    provenance.setInputs(std::move(checksums));
    return provenance;
}

void Document::save(const fs::path& path, const JobContext& context) const {
    if (!settings_.supplied.empty())
        throw InputError(path, TEXT("a project cannot hold the array '%1'; write that to a file, and name the file"),
                         settings_.supplied.begin()->first);
    if (!equalsIgnoringCase(path.extension().string(), projectExtension))
        throw InputError(path, TEXT("a project's name ends in %1; choose such a name"), projectExtension);
    const Parameters parameters = load(context);
    requireNotAnInput(path, parameters.inputs());
    writeFile(path, formatProject({.workspace = engine_->name,
                                   .job = job_->name,
                                   .values = valuesToStore(parameters, context),
                                   .study = study_,
                                   .checksums = checksumsOf(parameters.inputs(), context)},
                                  path.parent_path()));
}

Result Document::runHere(const RunOptions& options, const JobContext& caller) const {
    std::vector<TableUsePtr> tables;
    const JobContext context = keepingTables(caller, tables);
    const fs::path place = output();
    Parameters parameters = load(context);
    if (parameters.loaded.check) parameters.loaded.check(parameters.loaded, context);
    warnOfChangedInputs(checksums_, context);
    for (const std::string& name : asked_)
        if (const auto reason = parameters.whyUnused(name)) context.warn(reason->second);

    Result result{.inputs = parameters.inputs()};
    std::optional<Destination> destination;
    if (!place.empty()) {
        std::vector<fs::path> kept = result.inputs;
        kept.push_back(project_);
        destination.emplace(place, engine_->name, *job_, options.force, std::move(kept));
    }
    const Provenance record = destination ? provenance(parameters, context) : Provenance(engine_->name, job_->name);
    options.chooser->runWithFallBack(options.device, engine_->deviceChecks, context, [&](const DeviceChoice& choice) {
        if (!choice.fellBack && !choice.reason.empty())
            throw InputError(FilePosition("--device"), TEXT("CUDA is not available: %1; or choose cpu or auto"),
                             choice.reason);
        Run run(parameters.loaded, parameters.applied, context, choice.device, destination, record);
        result.numbers = job_->run(run);
        result.numbers["device"] = choiceSoFar(choice).device.isCuda() ? "cuda" : "cpu";
        for (const TableUsePtr& table : tables) result.numbers["tables"].push_back(reportOf(*table));
        result.outputs = run.finish();
        result.products = std::move(run.products);
        result.changes = std::move(run.changes);
        result.isFinished = run.isFinished();
    });
    return result;
}

Result Document::watch(const Device& device, const JobContext& context, const Publish<Result>& watcher) const {
    Parameters parameters = load(context);
    if (parameters.loaded.check) parameters.loaded.check(parameters.loaded, context);
    Run run(parameters.loaded, parameters.applied, context, device, {}, Provenance(engine_->name, job_->name));
    run.publish = [&](Report numbers) {
        watcher({.numbers = std::move(numbers), .products = run.products, .isFinished = false});
    };
    Report numbers = job_->run(run);
    return {std::move(numbers), std::move(run.products), std::move(run.changes), parameters.inputs(), {},
            run.isFinished()};
}

Result Document::run(const RunOptions& options, const JobContext& context) const {
    if (job_->output == Output::None && !output().empty())
        throw InputError(TEXT("the job '%1' writes nothing; leave out the output"), job_->name);
    const ThreadLimit limit(options.threads);
    if (ranks().count() == 1 || job_->usesRanks) return runHere(options, context);
    if (!ranks().isFirst()) return {};
    context.warn({TEXT("the job '%1' runs on the first rank alone; only a sweep of it uses them all"), job_->name});
    const WorkingAlone alone;
    return runHere(options, context);
}

} // namespace skybeam::jobs
