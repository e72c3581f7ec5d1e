// OASYS workspaces (.ows): a graph of nodes, whose beam links form trees that start at sources.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/beamline/formats/script_files.h"
#include "compute/beamline/formats/systems.h"
#include "compute/beamline/model/branches.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <pugixml.hpp>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace skybeam::beamline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostMarks = 1'000'000;
constexpr std::size_t mostLevels = 64;
constexpr std::size_t mostNodes = 2000;
constexpr std::size_t mostPreprocessors = 200;
constexpr std::size_t mostLoops = 8; // Of one node. Further ones are listed as not run.
constexpr std::size_t mostBranches = 500;
constexpr std::size_t mostElementsInAll = 50'000; // Each counts in every branch that passes it.

std::size_t depthOf(pugi::xml_node root) {
    struct Walker : pugi::xml_tree_walker {
        int deepest = 0;
        bool for_each(pugi::xml_node&) override {
            deepest = std::max(deepest, depth());
            return true;
        }
    } walker;
    root.traverse(walker);
    return walker.deepest + 2;
}

enum class Role { Source, Element, Unsupported, ChangesBeam, Diffracts, Preprocessor, Converter, Bystander };

struct Node {
    std::string title, kind;
    Role role = Role::Bystander;
    bool emits = false;
    bool isInMetres = false; ///< Only ShadowOui's nodes follow the workspace's unit.
    bool isOfXoppy = false;  ///< Or of one of its extensions.
    pugi::xml_node properties;
    std::vector<std::size_t> beamSinks;
    std::vector<std::size_t> loops;                                 ///< The scanning loops that trigger it.
    std::vector<std::pair<std::size_t, std::string>> preprocessors; ///< With the name of the input that each feeds.

    [[nodiscard]] bool isGap() const { return role == Role::ChangesBeam || role == Role::Diffracts; }
    [[nodiscard]] bool isOptical() const {
        return role == Role::Source || role == Role::Element || role == Role::Unsupported;
    }
};

Role roleOf(const std::string& qualifiedName, const std::string& kind) {
    const auto mentions = [&](std::string_view word) { return qualifiedName.find(word) != std::string::npos; };
    if (isXoppySource(kind)) return Role::Source;
    if (isXoppyElement(kind)) return Role::Element;
    if (mentions("HybridScreen")) return Role::Diffracts;
    if (mentions("Hybrid") || mentions("Script")) return Role::ChangesBeam;
    if (mentions("orangecontrib.shadow.") || mentions("orangecontrib.shadow4.")) {
        if (isOasysSource(kind)) return Role::Source;
        if (isOasysElement(kind)) return Role::Element;
        if (isOasysRecipe(kind)) return Role::Preprocessor;
        if (kind == "OWOasysDataConverter") return Role::Converter;
        // A branch has one source, and shadow4's ray files are not read.
        if (kind.ends_with("MergeBeams") || kind.ends_with("BeamFileReader")) return Role::Unsupported;
        // The calculator's results are among the settings of the nodes that it feeds.
        for (const char* ending : {"BeamFileWriter", "BeamCleaner", "OWVlsPgmCoefficientsCalculator", "OWxsh_waviness"})
            if (kind.ends_with(ending)) return Role::Bystander;
        if (mentions(".compatibility.")) return Role::Bystander;
    }
    if ((mentions(".syned.") || qualifiedName.starts_with("oasys")) && isOasysRecipe(kind)) return Role::Preprocessor;
    if (mentions(".sources.") || mentions("_elements.") || mentions(".optics.")) return Role::Unsupported;
    return mentions(".plots.") || mentions(".tools.") || kind == "Info" ? Role::Bystander : Role::ChangesBeam;
}

bool carriesBeam(std::string_view from, std::string_view to) {
    return from != "Footprint" &&
           (from == "Beam" || from == "Shadow Data" || from == "Beam4" || to == "Input Beam" || to == "Shadow Data");
}

/// What a node stands for, worked out once however many branches pass it.
struct Conversion {
    BranchLine part;
    std::vector<Message> warnings;
    Message refusal;
};

/// The nodes from a source to the end of a branch.
struct Trail {
    std::string name;
    std::vector<std::size_t> nodes;
};

class WorkspaceReader {
public:
    explicit WorkspaceReader(fs::path path) : path_(std::move(path)) {
        const std::string text = readSystemText(path_);
        refuseXmlEntities(text, path_);
        requireAtMost(std::ranges::count(text, '<') + std::ranges::count(text, '='), mostMarks,
                      TEXT("XML tags and attributes"));
        const pugi::xml_parse_result parsed =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        const pugi::xml_node scheme = document_.child("scheme");
        if (!parsed || !scheme)
            throw InputError(
                {path_, parsed ? 0 : 1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n')},
                TEXT("this is not a whole OASYS workspace; it is cut short, or of another kind"));
        requireAtMost(depthOf(scheme), mostLevels, TEXT("levels of nesting"));
        const std::string_view units = scheme.attribute("workspace_units").as_string("1");
        const std::int64_t unit = toInteger(units).value_or(-1);
        if (unit < 0 || unit > 2)
            throw InputError(path_, TEXT("workspace_units is '%1'; it must be 0 for m, 1 for cm or 2 for mm"),
                             excerpt(units));
        unit_ = static_cast<LengthUnit>(unit);
        readGraph(scheme);
        readScripts();
        conversions_.resize(nodes_.size());
        isOnTrail_.resize(nodes_.size());
        for (const bool ofXoppy : {false, true}) {
            for (std::size_t i = 0; i < nodes_.size(); ++i)
                if (std::vector<std::size_t> trail; nodes_[i].emits && isXoppySource(nodes_[i].kind) == ofXoppy)
                    findBranches(i, trail);
            for (const Trail& trail : std::exchange(raysBeforeGaps_, {})) addBranch(trail.nodes);
        }
        if (branches_.empty())
            throw InputError(path_,
                             TEXT("the workspace has no source of ShadowOui, shadow4 or XOPPY that can be read"));
    }

    [[nodiscard]] System read(const std::string& wanted, const JobContext& job) {
        const Trail& branch = wanted.empty() ? firstReadable() : find(wanted);
        std::vector<BranchLine> lines{convert(branch, job)};
        System system{lines[0].source, lines[0].elements, unit_, names(), branch.name, {path_}};
        std::size_t elementCount = 0;
        for (const Trail& other : branches_) {
            job.throwIfStopped();
            try {
                if (&other != &branch) lines.push_back(convert(other, {}));
            } catch (const InputError& error) {
                system.refusedBranches[other.name] = error.message();
            }
            requireAtMost(elementCount += lines.back().elements.size(), mostElementsInAll,
                          TEXT("elements in all its branches"));
        }
        system.otherBranches = branchesOf(lines);
        if (const Node& source = nodes_[branch.nodes[0]]; isXoppySource(source.kind))
            system.forJobs = xoppyRange(decode(source));
        readLoops(branch, system, job);
        listWhatIsLeftOut(branch, system, job);
        return system;
    }

private:
    void requireAtMost(std::size_t count, std::size_t most, Text things) const {
        if (count > most)
            throw InputError(path_, TEXT("the workspace has over %1 %2, which is the limit; split it"), most, things);
    }

    /// The first loop that can be the scan becomes it, and each other one is named with its study.
    void readLoops(const Trail& open, System& system, const JobContext& job) {
        std::size_t elementsBefore = 0;
        for (const std::size_t index : open.nodes) {
            for (const std::size_t loop : nodes_[index].loops) {
                job.throwIfStopped();
                if (nodes_[loop].role == Role::Bystander || !nodes_[index].isOptical() || nodes_[index].isOfXoppy)
                    continue;
                LoopStudy study;
                try {
                    study = studyOf(decode(nodes_[loop]), decode(nodes_[index]), elementsBefore);
                } catch (const InputError&) {
                    continue; // It is listed as not run.
                }
                if (study.flags.empty()) continue;
                nodes_[loop].role = Role::Bystander;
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

    void listWhatIsLeftOut(const Trail& open, const System& system, const JobContext& job) const {
        const auto list = [&](Role role, Text text) {
            std::vector<std::string> titles;
            for (std::size_t i = 0; i < nodes_.size(); ++i)
                if (nodes_[i].role == role && std::ranges::count(open.nodes, i) == 0)
                    titles.push_back(excerpt(nodes_[i].title));
            if (!titles.empty()) job.warn({text, join(titles, ", ")});
        };
        list(Role::Unsupported, TEXT("these nodes, in other branches, are not supported: %1"));
        list(Role::ChangesBeam, TEXT("these nodes, outside this branch, are not run: %1"));
        std::vector<std::string> refused;
        refused.reserve(system.refusedBranches.size());
        for (const auto& entry : system.refusedBranches) refused.push_back(excerpt(entry.first));
        if (!refused.empty())
            job.warn({TEXT("these branches cannot be read; choose one to see why: %1"), join(refused, ", ")});
    }

    void readGraph(const pugi::xml_node& scheme) {
        std::map<std::string, std::size_t> byId;
        for (const pugi::xml_node& node : scheme.child("nodes").children("node")) {
            const std::string name = node.attribute("qualified_name").value();
            const std::string kind = std::string(name.starts_with("orangecontrib.shadow4.") ? shadow4Prefix
                                                 : name.starts_with("orangecontrib.xoppy.") ? "xoppy."
                                                                                            : "") +
                                     name.substr(name.rfind('.') + 1);
            const Role role = roleOf(name, kind);
            byId[node.attribute("id").value()] = nodes_.size();
            nodes_.push_back(
                {withoutControls(std::string_view(node.attribute("title").as_string(kind.c_str())).substr(0, 1000)),
                 kind, role,
                 role == Role::Source || (role == Role::Unsupported && name.find(".sources.") != std::string::npos),
                 !name.starts_with("orangecontrib.shadow."), name.find(".xoppy.") != std::string::npos});
            if (role == Role::Preprocessor) preprocessors_.push_back(nodes_.size() - 1);
            requireAtMost(nodes_.size(), mostNodes, TEXT("nodes"));
            requireAtMost(preprocessors_.size(), mostPreprocessors, TEXT("preprocessors"));
        }
        for (const pugi::xml_node& properties : scheme.child("node_properties").children("properties"))
            if (const auto node = byId.find(properties.attribute("node_id").value()); node != byId.end())
                nodes_[node->second].properties = properties;
        std::set<std::tuple<std::size_t, std::size_t, std::string>> joined;
        for (const pugi::xml_node& link : scheme.child("links").children("link")) {
            const auto from = byId.find(link.attribute("source_node_id").value());
            const auto to = byId.find(link.attribute("sink_node_id").value());
            if (from == byId.end() || to == byId.end() || !link.attribute("enabled").as_bool(true)) continue;
            if (std::vector<std::size_t>& loops = nodes_[to->second].loops;
                nodes_[from->second].kind.ends_with("ScanVariableLoopPoint") && loops.size() < mostLoops)
                loops.push_back(from->second);
            const bool isRecipe =
                nodes_[from->second].role == Role::Preprocessor || nodes_[from->second].role == Role::Converter;
            const bool isBeam =
                carriesBeam(link.attribute("source_channel").value(), link.attribute("sink_channel").value()) ||
                (nodes_[to->second].isOfXoppy &&
                 std::string_view(link.attribute("source_channel").value()) == "xoppy_data");
            const std::string input = isRecipe ? link.attribute("sink_channel").value() : "";
            if (!(isRecipe || isBeam) || !joined.emplace(from->second, to->second, input).second) continue;
            requireAtMost(nodes_[to->second].preprocessors.size(), mostPreprocessors, TEXT("preprocessors"));
            if (isRecipe)
                nodes_[to->second].preprocessors.emplace_back(from->second, input);
            else
                nodes_[from->second].beamSinks.push_back(to->second);
        }
        for (Node& node : nodes_) { // A converter hands on what its own input makes.
            for (auto& [linked, input] : node.preprocessors)
                if (const Node& converter = nodes_[linked];
                    converter.role == Role::Converter && !converter.preprocessors.empty())
                    linked = converter.preprocessors[0].first;
            std::erase_if(node.preprocessors,
                          [&](const auto& link) { return nodes_[link.first].role != Role::Preprocessor; });
        }
    }

    void readScripts() {
        for (const Node& node : nodes_) {
            if (node.kind != "OWPythonScript" ||
                std::string_view(node.properties.attribute("format").value()) != "pickle")
                continue;
            try {
                for (const std::string& script : pickledScripts(node.properties.child_value()))
                    scriptFiles_.add(script);
            } catch (const InputError&) {
                continue; // It is listed as not run, and whatever needs its files says so.
            }
        }
    }

    void addBranch(const std::vector<std::size_t>& trail) {
        const std::string title =
            std::string(nodes_[trail[0]].isOfXoppy ? xoppyBranchPrefix : "") + nodes_[trail.back()].title;
        branches_.push_back({std::ranges::count(branches_, title, &Trail::name) > 0
                                 ? title + " #" + std::to_string(branches_.size() + 1)
                                 : title,
                             trail});
        requireAtMost(branches_.size(), mostBranches, TEXT("branches"));
    }

    /// A branch ends at an optical node that feeds no other, or does so only through a node that is not run.
    void findBranches(std::size_t index, std::vector<std::size_t>& trail) {
        if (++visits_ > 1'000'000) throw InputError(path_, TEXT("the workspace has too many branches; split it"));
        if (isOnTrail_[index]) return;
        requireAtMost(trail.size(), 1000, TEXT("nodes in one branch"));
        isOnTrail_[index] = true;
        trail.push_back(index);
        const std::size_t before = branches_.size();
        const std::size_t unbrokenBefore = unbroken_;
        for (const std::size_t sink : nodes_[index].beamSinks) findBranches(sink, trail);
        if (nodes_[index].isGap()) unbroken_ = unbrokenBefore;
        if (nodes_[index].isOptical() && unbroken_ == unbrokenBefore) {
            ++unbroken_;
            if (branches_.size() == before)
                addBranch(trail);
            else
                raysBeforeGaps_.push_back({{}, trail});
            requireAtMost(raysBeforeGaps_.size(), mostBranches, TEXT("branches"));
        }
        trail.pop_back();
        isOnTrail_[index] = false;
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> result(branches_.size());
        std::ranges::transform(branches_, result.begin(), &Trail::name);
        return result;
    }

    /// By its name, its number, or the title of any of its nodes.
    [[nodiscard]] const Trail& find(const std::string& wanted) const {
        if (const auto number = toInteger(wanted); number && *number >= 1 && *number <= std::ssize(branches_))
            return branches_[*number - 1];
        for (const Trail& branch : branches_)
            if (equalsIgnoringCase(branch.name, trim(wanted))) return branch;
        for (const Trail& branch : branches_)
            if (std::ranges::any_of(branch.nodes, [&](std::size_t node) {
                    return equalsIgnoringCase(nodes_[node].title, trim(wanted));
                }))
                return branch;
        throw InputError(path_, TEXT("there is no branch '%1'; choose one of %2"), excerpt(wanted),
                         join(names(), ", "));
    }

    [[nodiscard]] const Trail& firstReadable() {
        for (const Trail& branch : branches_) {
            if (nodes_[branch.nodes[0]].isOfXoppy != nodes_[branches_[0].nodes[0]].isOfXoppy) break;
            try {
                static_cast<void>(convert(branch, {}));
                return branch;
            } catch (const InputError&) {
                continue;
            }
        }
        return branches_.front();
    }

    [[nodiscard]] OasysNode decode(const Node& node) const {
        if (!node.properties) throw InputError(TEXT("it has no settings; save the workspace again in OASYS"));
        const bool isPickle = std::string_view(node.properties.attribute("format").value()) == "pickle";
        return {node.kind, path_, node.isInMetres ? LengthUnit::Metre : unit_,
                (isPickle ? decodePickle : decodeLiteral)(node.properties.child_value())};
    }

    const OasysNode& recipeOf(std::size_t index) {
        if (const auto refusal = damagedRecipes_.find(index); refusal != damagedRecipes_.end())
            throw InputError(Text{"%1"}, refusal->second);
        try {
            if (!recipes_.contains(index)) recipes_[index] = decode(nodes_[index]);
        } catch (const InputError& error) {
            damagedRecipes_[index] = error.message();
            throw;
        }
        return recipes_[index];
    }

    /// Settings that nobody has sorted might change the beam, so an element stands for them.
    static void refuseUnknownSettings(const Node& node, const OasysNode& settings, std::vector<Element>& elements) {
        std::vector<std::string> keys = unknownSettings(settings);
        keys.resize(std::min<std::size_t>(keys.size(), 20));
        for (std::string& key : keys) key = excerpt(key);
        if (!keys.empty())
            elements.push_back({.name = node.title, .optic = Empty{.standsFor = join(keys, ", ")}, .distanceM = 0});
    }

    /// A recipe that writes the element's file comes first. A KB pair and a refracting surface have inputs for each
    /// of their mirrors or sides. `half` is 1 or 2 for a mirror of a pair, and otherwise 0.
    void applyLinkedRecipes(const Node& node, std::size_t half, Element& element) {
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
        if (applied(preprocessors_) == applied(std::views::reverse(preprocessors_)))
            element = applied(preprocessors_);
        else
            job.warn(
                {TEXT("several preprocessors write a file of the node '%1' in different ways, so the file itself is "
                      "needed; or link one of them to the node"),
                 excerpt(element.name)});
    }

    [[nodiscard]] std::vector<Element> elementsOf(const Node& node, const JobContext& job) {
        const OasysNode settings = decode(node);
        std::vector<Element> elements = oasysElements(settings);
        for (std::size_t i = 0; i < elements.size(); ++i) {
            Element& element = elements[i];
            element.name = node.title;
            scriptFiles_.fill(element, metresPer(settings.unit), job);
            if (preprocessors_.empty()) continue;
            applyLinkedRecipes(node, elements.size() == 2 ? i + 1 : 0, element);
            applyOtherRecipes(element, job);
            elementSchema().validate(element);
        }
        refuseUnknownSettings(node, settings, elements);
        for (const auto& [linked, input] : node.preprocessors)
            refuseUnknownSettings(nodes_[linked], recipeOf(linked), elements);
        return elements;
    }

    void addNode(const Node& node, BranchLine& line, const JobContext& job) {
        if (node.role == Role::Unsupported)
            throw InputError(TEXT("nodes of the kind %1 are not supported; replace it, or choose another branch"),
                             excerpt(node.kind));
        if (node.isOfXoppy && node.isOptical()) {
            const OasysNode settings = decode(node);
            line = xoppyPart(settings);
            refuseUnknownSettings(node, settings, line.elements);
            return;
        }
        if (node.role == Role::Element) std::ranges::copy(elementsOf(node, job), std::back_inserter(line.elements));
        if (node.isGap())
            line.elements.push_back(
                {.name = node.title,
                 .optic = node.role == Role::Diffracts ? Empty{.diffracts = true} : Empty{.standsFor = node.kind},
                 .distanceM = 0});
        if (node.role != Role::Source) return;
        const OasysNode settings = decode(node);
        refuseUnknownSettings(node, settings, line.elements);
        line.source = oasysSource(settings);
        if (namesNoAcceptance(settings))
            job.warn({TEXT("the node '%1' asks for an acceptance but names no file for it, so none is applied"),
                      excerpt(node.title)});
        scriptFiles_.fill(line.source, settings, job);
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

    [[nodiscard]] BranchLine convert(const Trail& branch, const JobContext& job) {
        BranchLine line{branch.name};
        for (const std::size_t index : branch.nodes) {
            const Conversion& made = conversionOf(index);
            if (!made.refusal.empty())
                throw InputError(path_, TEXT("the node '%1': %2"), excerpt(nodes_[index].title), made.refusal);
            for (const Message& warning : made.warnings) job.warn(warning);
            if (nodes_[index].role == Role::Source) line.source = made.part.source;
            line.elements.insert(line.elements.end(), made.part.elements.begin(), made.part.elements.end());
            line.identities.resize(line.elements.size() + 1, index);
            requireFewElements(line.elements.size(), path_);
        }
        return line;
    }

    fs::path path_;
    pugi::xml_document document_;
    LengthUnit unit_ = LengthUnit::Centimetre;
    std::vector<Node> nodes_;
    ScriptFiles scriptFiles_;
    std::vector<std::size_t> preprocessors_;
    std::map<std::size_t, OasysNode> recipes_;
    std::map<std::size_t, Message> damagedRecipes_;
    std::vector<std::optional<Conversion>> conversions_;
    std::vector<Trail> branches_;
    std::vector<Trail> raysBeforeGaps_; ///< They end before a node that is not run. They come last among the branches.
    std::vector<bool> isOnTrail_;
    int visits_ = 0;
    std::size_t unbroken_ = 0; ///< The ends found so far that the present node reaches without a gap.
};

} // namespace

System readWorkspace(const fs::path& path, const std::string& branch, const JobContext& job) {
    return WorkspaceReader(path).read(branch, job);
}

} // namespace skybeam::beamline
