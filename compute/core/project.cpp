#include "compute/core/project.h"

#include "compute/core/embedded_record.h"
#include "compute/core/input_limits.h"
#include "compute/core/resources.h"
#include "compute/core/stamps.h"
#include "compute/core/text.h"
#include "compute/core/toml.h"

#include <algorithm>
#include <deque>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

/// A file's name that is not UTF-8 has its bytes from 0x80 stored as the private characters from U+10FF80.
std::string asBytes(std::string_view text) {
    constexpr std::string_view privateLead = "\xF4\x8F";
    std::string bytes;
    while (!text.empty()) {
        const bool isByte = text.size() >= 4 && text.starts_with(privateLead) && (text[2] & 0xFE) == 0xBE;
        bytes += isByte ? static_cast<char>((text[2] & 3) << 6 | (text[3] & 0x3F)) : text[0];
        text.remove_prefix(isByte ? 4 : 1);
    }
    return bytes;
}

Value toValue(const toml::node& node, const std::string& name, const FilePosition& where) {
    if (const auto* on = node.as_boolean()) return on->get();
    if (const auto* whole = node.as_integer()) return whole->get();
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const auto* text = node.as_string()) return asBytes(text->get());
    throw InputError(where, TEXT("'%1' must be one number, true, false or a text in quotes"), excerpt(name));
}

toml::table parse(std::string_view text, const fs::path& path) {
    requireModestToml(text, path);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw InputError({path, error.source().begin.line},
                         TEXT("this is not a valid project (%1); mend the line, or check that it is the right file"),
                         error.description());
    }
}

toml::node_view<const toml::node> valueOf(const toml::table& table, std::string_view keyInAnyCase) {
    for (const auto& [key, node] : table)
        if (equalsIgnoringCase(key.str(), keyInAnyCase)) return toml::node_view(node);
    return {};
}

void addTable(Settings& settings, const std::string& section, const toml::table& table, const fs::path& path) {
    for (const auto& [key, node] : table) {
        const std::string name = section + '.' + toLower(key.str());
        const FilePosition line{path, node.source().begin.line};
        settings.add(name, toValue(node, name, line), line, path.parent_path());
    }
}

void addViews(Settings& views, const toml::table& table, const fs::path& path) {
    for (const auto& [key, node] : table) {
        if (!node.is_table())
            throw InputError({path, node.source().begin.line},
                             TEXT("'%1' belongs to no view; put it under a line like [views.star_field]"),
                             excerpt(key.str()));
        addTable(views, toLower(key.str()), *node.as_table(), path);
    }
}

std::string textOf(const toml::node& node, std::string_view name, const fs::path& path) {
    return toString(toValue(node, std::string(name), {path, node.source().begin.line}));
}

StudyTerm termOf(const toml::node& node, const fs::path& path) {
    StudyTerm term;
    const toml::table* table = node.as_table();
    if (!table || table->size() != (table->contains("values") ? 2 : 1))
        throw InputError({path, node.source().begin.line},
                         TEXT("each [[study]] takes one line like sweep = \"section.key\", and one of values"));
    for (const auto& [key, value] : *table) {
        if (key != "values") {
            term.kind = toLower(key.str());
            term.name = textOf(value, key, path);
        } else if (const auto* list = value.as_array()) {
            for (const toml::node& each : *list) term.values.push_back(textOf(each, key, path));
        } else {
            term.text = textOf(value, key, path);
        }
    }
    return term;
}

RecordFacts factsOf(const toml::table& table, const fs::path& path) {
    RecordFacts facts;
    for (const auto& [key, node] : table) {
        const std::string text = textOf(node, key, path);
        if (key == "version") {
            facts.version = text;
        } else if (key == "outcome") {
            facts.isFinished = text == "finished";
        } else if (key == "request") {
            facts.request = text;
        } else if (key == "output_checksums") {
            for (const std::string_view word : splitWords(text)) facts.outputChecksums.emplace_back(word);
        } else if (key == "outputs") {
            facts.outputs.emplace();
            for (const Line& line : nonBlankLines(text)) facts.outputs->emplace_back(line.text);
        } else {
            throw InputError({path, node.source().begin.line}, TEXT("'%1' does not belong under [record]; remove it"),
                             excerpt(key.str()));
        }
    }
    return facts;
}

/// The nearest file of this name and checksum below the folder. The search gives up in a large tree.
std::optional<fs::path> searchBelow(const fs::path& top, const InputChecksum& input) {
    int looks = 20'000;
    std::error_code problem;
    for (std::deque<fs::path> folders{top}; !folders.empty() && looks > 0; folders.pop_front()) {
        if (const fs::path file = folders.front() / input.path.filename(); checksumOf(file) == input.checksum)
            return file.lexically_normal();
        for (fs::directory_iterator each(folders.front(), problem), end; !problem && each != end && --looks > 0;
             each.increment(problem))
            if (std::error_code ignored; each->is_directory(ignored) && !each->is_symlink(ignored) &&
                                         !each->path().filename().native().starts_with('.'))
                folders.push_back(each->path());
    }
    return {};
}

/// Points the settings at the inputs that a record names without their folders.
void findInputs(Project& project, const fs::path& output) {
    for (InputChecksum& input : project.checksums) {
        std::vector<const Settings::Entry*> naming = project.settings.entries();
        std::erase_if(naming, [&](const auto* entry) { return entry->folder / toString(entry->value) != input.path; });
        std::optional<fs::path> found;
        for (const fs::path& top : {output.parent_path() / ".", fs::path("."), resourcePath("")})
            if (!found && !naming.empty()) found = searchBelow(top, input);
        if (!found) continue;
        input.path = *found;
        for (const Settings::Entry* entry : naming) project.settings.add(entry->name, found->string(), entry->where);
    }
}

/// An earlier format leaves out what was then the only choice, and must go on meaning that.
void keepEarlierDefaults(Project& project, std::int64_t format, const fs::path& path) {
    if (format < 3 && project.workspace == "beamline" && !project.settings.has("tracing.soft_constants"))
        project.settings.add("tracing.soft_constants", std::string("xraylib"), path);
}

} // namespace

const Schema<OutputParams>& outputSchema() {
    static const Schema<OutputParams> schema{"output",
                                             TEXT("Output"),
                                             {field("path", &OutputParams::path)
                                                  .label(TEXT("Output"))
                                                  .help(TEXT("The file or folder that the job writes."))}};
    return schema;
}

Project readProject(const fs::path& path) {
    const std::optional<std::string> record = embeddedRecord(path);
    if (!record) return parseProject(readTextUpTo(path, mostTomlMegabytes), path);
    if (record->find("\nformat = ") == std::string::npos) {
        const fs::path beside = fs::path(path) += projectExtension;
        if (std::error_code missing; !record->empty() && fs::exists(beside, missing)) return readProject(beside);
        throw InputError(path,
                         TEXT("the file holds no whole record of a job; open a project, such as the .skybeam file "
                              "that was written with it"));
    }
    Project project = parseProject(*record, path);
    findInputs(project, path);
    return project;
}

Project parseProject(std::string_view text, const fs::path& path) {
    const toml::table root = parse(text, path);
    const auto format = valueOf(root, "format").value<std::int64_t>();
    const auto workspace = valueOf(root, "workspace").value<std::string>();
    if (const auto last = valueOf(root, "last_section").value<std::string>(); last && !valueOf(root, *last))
        throw InputError(path,
                         TEXT("the project is cut short, as it lacks its last line [%1]; copy it again, or remove the "
                              "line last_section if you have shortened it yourself"),
                         excerpt(*last));
    if (!format || *format < 1 || !workspace)
        throw InputError(
            path, TEXT("this is not a Skybeam project; one starts with the lines format = 1 and workspace = \"name\""));
    if (*format > projectFormat)
        throw InputError(path, TEXT("the project has format %1, and this version reads up to %2; update Skybeam"),
                         *format, projectFormat);

    Project project{.workspace = toLower(*workspace)};
    for (const auto& [key, node] : root) {
        const std::string name = toLower(key.str());
        const FilePosition where{path, node.source().begin.line};
        if (const auto* table = node.as_table()) {
            if (name == "views")
                addViews(project.views, *table, path);
            else if (name == "record")
                project.record = factsOf(*table, path);
            else if (name == "checksums")
                for (const auto& [file, sum] : *table)
                    project.checksums.push_back({path.parent_path() / asBytes(file.str()), textOf(sum, name, path)});
            else
                addTable(project.settings, name, *table, path);
        } else if (const auto* terms = node.as_array(); terms && name == "study") {
            for (const toml::node& term : *terms) project.study.push_back(termOf(term, path));
        } else if (name == "job") {
            project.job = toLower(toString(toValue(node, name, where)));
        } else if (name != "format" && name != "workspace" && name != "last_section") {
            throw InputError(where, TEXT("'%1' stands outside any section; put it under a line like [camera]"),
                             excerpt(name));
        }
    }
    keepEarlierDefaults(project, *format, path);
    return project;
}

void warnOfChangedInputs(const std::vector<InputChecksum>& checksums, const JobContext& job) {
    for (const auto& [path, checksum] : checksums)
        if (const std::string now = checksumOf(path, job); !now.empty() && now != checksum)
            job.warn(FilePosition(path).annotate(
                TEXT("this input has changed since the project was written, and is used as it is now")));
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(resourcePath("examples")))
        if (entry.path().extension() == projectExtension) names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

fs::path examplePath(std::string_view name) {
    const auto names = exampleNames();
    if (std::ranges::find(names, name) == names.end())
        throw InputError(TEXT("there is no example '%1'; choose one of %2"), excerpt(name), join(names, ", "));
    return resourcePath("examples") / std::string(name).append(projectExtension);
}

} // namespace skybeam
