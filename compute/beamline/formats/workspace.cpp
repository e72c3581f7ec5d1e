// Turns the branches of an OASYS workspace into sources and elements.
#include "compute/beamline/formats/script_files.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/formats/workspace_graph.h"
#include "compute/beamline/model/branches.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace skybeam::beamline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostMissingFiles = 8;       // Further ones are not looked for among the nodes.
constexpr std::size_t mostElementsInAll = 50'000; // Each counts in every branch that passes it.

/// What a node stands for, worked out once however many branches pass it.
struct Conversion {
    BranchLine part;
    std::vector<Message> warnings;
    Message refusal;
};

class WorkspaceReader {
public:
    explicit WorkspaceReader(const WorkspaceGraph& graph)
        : graph_(graph), nodes_(graph.nodes()), conversions_(nodes_.size()) {
        readScripts();
    }

    [[nodiscard]] System read(const std::string& wanted, const JobContext& job) {
        const WorkspaceTrail& branch = wanted.empty() ? firstReadable() : graph_.find(wanted);
        std::vector<BranchLine> lines{convert(branch, job)};
        System system{lines[0].source, lines[0].elements, graph_.unit(), graph_.names(), branch.name, {graph_.path()}};
        std::size_t elementCount = 0;
        for (const WorkspaceTrail& other : graph_.branches()) {
            job.throwIfStopped();
            try {
                if (&other != &branch) lines.push_back(convert(other, {}));
            } catch (const InputError& error) {
                system.refusedBranches[other.name] = error.message();
            }
            graph_.requireAtMost(elementCount += lines.back().elements.size(), mostElementsInAll,
                                 TEXT("elements in all its branches"));
        }
        system.otherBranches = branchesOf(lines);
        if (const WorkspaceNode& source = nodes_[branch.nodes[0]]; isXoppySource(source.kind))
            system.forJobs = xoppyRange(graph_.decode(source));
        readLoops(branch, system, job);
        listWhatIsLeftOut(branch, system, job);
        nameMakersOfMissingFiles(system, job);
        return system;
    }

private:
    /// The first loop that can be the scan becomes it, and each other one is named with its study.
    void readLoops(const WorkspaceTrail& open, System& system, const JobContext& job) {
        std::size_t elementsBefore = 0;
        for (const std::size_t index : open.nodes) {
            for (const std::size_t loop : nodes_[index].loops) {
                job.throwIfStopped();
                if (loopsRead_.contains(loop) || !nodes_[index].isOptical() || nodes_[index].isOfXoppy) continue;
                LoopStudy study;
                try {
                    study = studyOf(graph_.decode(nodes_[loop]), graph_.decode(nodes_[index]), elementsBefore);
                } catch (const InputError&) {
                    continue; // It is listed as not run.
                }
                if (study.flags.empty()) continue;
                loopsRead_.insert(loop);
                if (!study.scan || system.forJobs.has("scan.parameter")) {
                    job.warn({TEXT("to run the loop '%1', add %2"), excerpt(nodes_[loop].title), study.flags});
                    continue;
                }
                system.forJobs.add("scan.parameter", study.scan->parameter);
                system.forJobs.add("scan.from", study.scan->from);
                system.forJobs.add("scan.to", study.scan->to);
                system.forJobs.add("scan.points", std::int64_t{study.scan->points});
            }
            elementsBefore += conversionOf(index).part.elements.size();
        }
    }

    void listWhatIsLeftOut(const WorkspaceTrail& open, const System& system, const JobContext& job) const {
        const auto list = [&](NodeRole role, Text text) {
            std::vector<std::string> titles;
            for (std::size_t i = 0; i < nodes_.size(); ++i)
                if (nodes_[i].role == role && !loopsRead_.contains(i) && std::ranges::count(open.nodes, i) == 0)
                    titles.push_back(excerpt(nodes_[i].title));
            if (!titles.empty()) job.warn({text, join(titles, ", ")});
        };
        list(NodeRole::Unsupported, TEXT("these nodes, in other branches, are not supported: %1"));
        list(NodeRole::ChangesBeam, TEXT("these nodes, outside this branch, are not run: %1"));
        std::vector<std::string> refused;
        refused.reserve(system.refusedBranches.size());
        for (const auto& entry : system.refusedBranches) refused.push_back(excerpt(entry.first));
        if (!refused.empty())
            job.warn({TEXT("these branches cannot be read; choose one to see why: %1"), join(refused, ", ")});
    }

    /// A node that is not run may write a height map, or a slit's polygons.
    void nameMakersOfMissingFiles(const System& system, const JobContext& job) const {
        std::set<std::string> missing;
        for (const Element& element : system.elements) {
            const auto& heights = element.get<HeightErrors>();
            const auto& slit = element.get<Screen>();
            const fs::path file = heights.kind == HeightKind::Map     ? heights.file
                                  : slit.opening == Opening::Polygons ? slit.polygonFile
                                                                      : fs::path();
            if (std::error_code ignored; !file.empty() && missing.size() < mostMissingFiles && !exists(file, ignored))
                missing.insert(file.filename().string());
        }
        for (const WorkspaceNode& node : nodes_) {
            if (missing.empty()) return;
            if (node.role != NodeRole::ChangesBeam && node.role != NodeRole::Bystander) continue;
            const std::string texts = textsOf(node);
            std::erase_if(missing, [&](const std::string& name) {
                if (texts.find(name) == std::string::npos) return false;
                job.warn({TEXT("the missing file %1 comes from the node '%2', which is not run; run it in OASYS, and "
                               "put the file beside the workspace"),
                          excerpt(name), excerpt(node.title)});
                return true;
            });
        }
    }

    /// Those of its scripts and its settings, a line each. A node whose settings are damaged has none.
    [[nodiscard]] std::string textsOf(const WorkspaceNode& node) const {
        try {
            std::vector<std::string> texts;
            if (node.isPickled()) texts = pickledScripts(node.properties.child_value());
            for (const auto& [key, values] : graph_.decode(node).settings)
                for (const auto& value : values)
                    if (const auto* text = std::get_if<std::string>(&value)) texts.push_back(*text);
            return join(texts, "\n");
        } catch (const InputError&) {
            return {};
        }
    }

    void readScripts() {
        for (const WorkspaceNode& node : nodes_) {
            if (node.kind != "OWPythonScript" || !node.isPickled()) continue;
            try {
                for (const std::string& script : pickledScripts(node.properties.child_value()))
                    scriptFiles_.add(script);
            } catch (const InputError&) {
                continue; // It is listed as not run, and whatever needs its files says so.
            }
        }
    }

    [[nodiscard]] const WorkspaceTrail& firstReadable() {
        for (const WorkspaceTrail& branch : graph_.branches()) {
            if (nodes_[branch.nodes[0]].isOfXoppy != nodes_[graph_.branches()[0].nodes[0]].isOfXoppy) break;
            try {
                static_cast<void>(convert(branch, {}));
                return branch;
            } catch (const InputError&) {
                continue;
            }
        }
        return graph_.branches().front();
    }

    const OasysNode& recipeOf(std::size_t index) {
        if (const auto refusal = damagedRecipes_.find(index); refusal != damagedRecipes_.end())
            throw InputError(Text{"%1"}, refusal->second);
        try {
            if (!recipes_.contains(index)) recipes_[index] = graph_.decode(nodes_[index]);
        } catch (const InputError& error) {
            damagedRecipes_[index] = error.message();
            throw;
        }
        return recipes_[index];
    }

    /// Settings that nobody has sorted might change the beam, so an element stands for them.
    static void refuseUnknownSettings(const WorkspaceNode& node, const OasysNode& settings,
                                      std::vector<Element>& elements, const JobContext& job) {
        std::vector<std::string> keys = unknownSettings(settings);
        if (keys.empty()) return;
        keys.resize(std::min<std::size_t>(keys.size(), 20));
        for (std::string& key : keys) key = excerpt(key);
        job.warn({TEXT("the node '%1' has settings that Skybeam does not know, so an element stands for them: %2"),
                  excerpt(node.title), join(keys, ", ")});
        elements.push_back({.name = node.title, .optic = Empty{.standsFor = "the setting " + keys[0]}, .distanceM = 0});
    }

    /// A recipe that writes the element's file comes first. A KB pair and a refracting surface have inputs for each
    /// of their mirrors or sides. `half` is 1 or 2 for a mirror of a pair, and otherwise 0.
    void applyLinkedRecipes(const WorkspaceNode& node, std::size_t half, Element& element) {
        for (const bool anyName : {false, true}) {
            for (const auto& [linked, input] : node.preprocessors) {
                if (half > 0 && input.starts_with(half == 1 ? "Horizontal" : "Vertical")) continue;
                applyRecipe(recipeOf(linked),
                            !anyName                      ? RecipeTarget::SameName
                            : input.starts_with("OBJECT") ? RecipeTarget::ObjectSide
                            : input.starts_with("IMAGE")  ? RecipeTarget::ImageSide
                                                          : RecipeTarget::Any,
                            element);
            }
        }
    }

    /// In OASYS a file holds what the last node to run has written. If the order matters, only the file can tell.
    void applyOtherRecipes(Element& element, const JobContext& job) {
        const auto applied = [&](const auto& order) {
            Element result = element;
            for (const std::size_t other : order)
                if (nodes_[other].properties) applyRecipe(recipeOf(other), RecipeTarget::SameName, result);
            return result;
        };
        if (applied(graph_.preprocessors()) == applied(std::views::reverse(graph_.preprocessors())))
            element = applied(graph_.preprocessors());
        else
            job.warn(
                {TEXT("several preprocessors write a file of the node '%1' in different ways, so the file itself is "
                      "needed; or link one of them to the node"),
                 excerpt(element.name)});
    }

    [[nodiscard]] std::vector<Element> elementsOf(const WorkspaceNode& node, const JobContext& job) {
        const OasysNode settings = graph_.decode(node);
        std::vector<Element> elements = oasysElements(settings);
        for (std::size_t i = 0; i < elements.size(); ++i) {
            Element& element = elements[i];
            element.name = node.title;
            scriptFiles_.fill(element, metresPer(settings.unit), job);
            if (graph_.preprocessors().empty()) continue;
            applyLinkedRecipes(node, elements.size() == 2 ? i + 1 : 0, element);
            applyOtherRecipes(element, job);
            elementSchema().validate(element);
        }
        refuseUnknownSettings(node, settings, elements, job);
        for (const auto& [linked, input] : node.preprocessors)
            refuseUnknownSettings(nodes_[linked], recipeOf(linked), elements, job);
        return elements;
    }

    void addNode(const WorkspaceNode& node, BranchLine& line, const JobContext& job) {
        if (node.role == NodeRole::Unsupported)
            throw InputError(TEXT("nodes of the kind %1 are not supported; replace it, or choose another branch"),
                             excerpt(node.kind));
        if (node.isOfXoppy && node.isOptical()) {
            const OasysNode settings = graph_.decode(node);
            line = xoppyPart(settings);
            refuseUnknownSettings(node, settings, line.elements, job);
            return;
        }
        if (node.role == NodeRole::Element) std::ranges::copy(elementsOf(node, job), std::back_inserter(line.elements));
        if (node.isGap())
            line.elements.push_back(
                {.name = node.title,
                 .optic = node.role == NodeRole::Diffracts ? Empty{.diffracts = true} : Empty{.standsFor = node.kind},
                 .distanceM = 0});
        if (node.role != NodeRole::Source) return;
        const OasysNode settings = graph_.decode(node);
        refuseUnknownSettings(node, settings, line.elements, job);
        line.source = oasysSource(settings);
        if (namesNoAcceptance(settings))
            job.warn({TEXT("the node '%1' asks for an acceptance but names no file for it, so none is applied"),
                      excerpt(node.title)});
        scriptFiles_.fill(line.source, settings, job);
        if (std::error_code ignored; line.source.wigglerField == WigglerField::FieldTable &&
                                     settings.text("file_with_b_vs_y").find("://") != std::string::npos &&
                                     !line.source.file.empty() && !exists(line.source.file, ignored))
            job.warn({TEXT("the node '%1' takes its field from the web, and Skybeam downloads nothing; put %2 beside "
                           "the workspace"),
                      excerpt(node.title), excerpt(line.source.file.filename().string())});
        if (const auto standIn = standInFor(settings); standIn && line.source.acceptance == Acceptance::All)
            line.elements.push_back(*standIn);
    }

    const Conversion& conversionOf(std::size_t index) {
        if (conversions_[index]) return *conversions_[index];
        Conversion& made = conversions_[index].emplace();
        try {
            addNode(nodes_[index], made.part,
                    JobContext({}, {.warning = [&](const Message& warning) { made.warnings.push_back(warning); }}));
        } catch (const InputError& error) {
            made.refusal = error.message();
        }
        return made;
    }

    [[nodiscard]] BranchLine convert(const WorkspaceTrail& branch, const JobContext& job) {
        BranchLine line{branch.name};
        for (const std::size_t index : branch.nodes) {
            const Conversion& made = conversionOf(index);
            if (!made.refusal.empty())
                throw InputError(graph_.path(), TEXT("the node '%1': %2"), excerpt(nodes_[index].title), made.refusal);
            for (const Message& warning : made.warnings) job.warn(warning);
            if (nodes_[index].role == NodeRole::Source) line.source = made.part.source;
            line.elements.insert(line.elements.end(), made.part.elements.begin(), made.part.elements.end());
            line.identities.resize(line.elements.size() + 1, index);
            requireFewElements(line.elements.size(), graph_.path());
        }
        return line;
    }

    const WorkspaceGraph& graph_;
    const std::vector<WorkspaceNode>& nodes_;
    ScriptFiles scriptFiles_;
    std::map<std::size_t, OasysNode> recipes_;
    std::map<std::size_t, Message> damagedRecipes_;
    std::vector<std::optional<Conversion>> conversions_;
    std::set<std::size_t> loopsRead_;
};

} // namespace

System readWorkspace(const fs::path& path, const std::string& branch, const JobContext& job) {
    const WorkspaceGraph graph(path);
    return WorkspaceReader(graph).read(branch, job);
}

} // namespace skybeam::beamline
