#include "compute/beamline/formats/workspace_graph.h"

#include "compute/beamline/formats/systems.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace skybeam::beamline {
namespace {

constexpr std::size_t mostMarks = 1'000'000;
constexpr std::size_t mostLevels = 64;
constexpr std::size_t mostNodes = 2000;
constexpr std::size_t mostPreprocessors = 200;
constexpr std::size_t mostLoops = 8; // Of one node. Further ones are listed as not run.
constexpr std::size_t mostBranches = 500;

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

/// The ESRF's add-on has ShadowOui's conic mirror again, with an input for its Wolter calculators.
bool isOfShadowOui(const std::string& qualifiedName) {
    return qualifiedName.starts_with("orangecontrib.shadow.") ||
           (qualifiedName.starts_with("orangecontrib.esrf.shadow.") &&
            qualifiedName.ends_with(".ConicCoefficientsMirror"));
}

NodeRole roleOf(const std::string& qualifiedName, const std::string& kind) {
    const auto mentions = [&](std::string_view word) { return qualifiedName.find(word) != std::string::npos; };
    if (isXoppySource(kind)) return NodeRole::Source;
    if (isXoppyElement(kind)) return NodeRole::Element;
    if (mentions("HybridScreen")) return NodeRole::Diffracts;
    if (kind == "HybridUndulator") return NodeRole::Unsupported;
    if (kind.starts_with("OWWolter")) return NodeRole::Bystander; // Its results are among the mirrors' settings.
    if (mentions("Hybrid") || mentions("Script")) return NodeRole::ChangesBeam;
    if (isOfShadowOui(qualifiedName) || mentions("orangecontrib.shadow4.")) {
        if (isOasysSource(kind)) return NodeRole::Source;
        if (isOasysElement(kind)) return NodeRole::Element;
        if (isOasysRecipe(kind)) return NodeRole::Preprocessor;
        if (kind == "OWOasysDataConverter") return NodeRole::Converter;
        // A branch has one source, and shadow4's ray files are not read.
        if (kind.ends_with("MergeBeams") || kind.ends_with("BeamFileReader")) return NodeRole::Unsupported;
        // The calculator's results are among the settings of the nodes that it feeds.
        for (const char* ending : {"BeamFileWriter", "BeamCleaner", "OWVlsPgmCoefficientsCalculator", "OWxsh_waviness"})
            if (kind.ends_with(ending)) return NodeRole::Bystander;
        if (mentions(".compatibility.")) return NodeRole::Bystander;
    }
    if ((mentions(".syned.") || qualifiedName.starts_with("oasys")) && isOasysRecipe(kind))
        return NodeRole::Preprocessor;
    if (mentions(".sources.") || mentions("_elements.") || mentions(".optics.")) return NodeRole::Unsupported;
    return mentions(".plots.") || mentions(".tools.") || kind == "Info" ? NodeRole::Bystander : NodeRole::ChangesBeam;
}

bool carriesBeam(std::string_view from, std::string_view to) {
    return from != "Footprint" &&
           (from == "Beam" || from == "Shadow Data" || from == "Beam4" || to == "Input Beam" || to == "Shadow Data");
}

} // namespace

WorkspaceGraph::WorkspaceGraph(std::filesystem::path path) : path_(std::move(path)) {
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
    isOnTrail_.resize(nodes_.size());
    for (const bool ofXoppy : {false, true}) {
        for (std::size_t i = 0; i < nodes_.size(); ++i)
            if (std::vector<std::size_t> trail; nodes_[i].emits && isXoppySource(nodes_[i].kind) == ofXoppy)
                findBranches(i, trail);
        for (const WorkspaceTrail& trail : std::exchange(raysBeforeGaps_, {})) addBranch(trail.nodes);
    }
    if (branches_.empty())
        throw InputError(path_, TEXT("the workspace has no source of ShadowOui, shadow4 or XOPPY that can be read"));
}

void WorkspaceGraph::requireAtMost(std::size_t count, std::size_t most, Text things) const {
    if (count > most)
        throw InputError(path_, TEXT("the workspace has over %1 %2, which is the limit; split it"), most, things);
}

void WorkspaceGraph::readGraph(const pugi::xml_node& scheme) {
    std::map<std::string, std::size_t> byId;
    for (const pugi::xml_node& node : scheme.child("nodes").children("node")) {
        const std::string name = node.attribute("qualified_name").value();
        const std::string kind = std::string(name.starts_with("orangecontrib.shadow4.") ? shadow4Prefix
                                             : name.starts_with("orangecontrib.xoppy.") ? "xoppy."
                                                                                        : "") +
                                 name.substr(name.rfind('.') + 1);
        const NodeRole role = roleOf(name, kind);
        byId[node.attribute("id").value()] = nodes_.size();
        nodes_.push_back(
            {withoutControls(std::string_view(node.attribute("title").as_string(kind.c_str())).substr(0, 1000)), kind,
             role,
             role == NodeRole::Source || (role == NodeRole::Unsupported && name.find(".sources.") != std::string::npos),
             !isOfShadowOui(name), name.find(".xoppy.") != std::string::npos});
        if (role == NodeRole::Preprocessor) preprocessors_.push_back(nodes_.size() - 1);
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
            nodes_[from->second].role == NodeRole::Preprocessor || nodes_[from->second].role == NodeRole::Converter;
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
    for (WorkspaceNode& node : nodes_) { // A converter hands on what its own input makes.
        for (auto& [linked, input] : node.preprocessors)
            if (const WorkspaceNode& converter = nodes_[linked];
                converter.role == NodeRole::Converter && !converter.preprocessors.empty())
                linked = converter.preprocessors[0].first;
        std::erase_if(node.preprocessors,
                      [&](const auto& link) { return nodes_[link.first].role != NodeRole::Preprocessor; });
    }
}

void WorkspaceGraph::addBranch(const std::vector<std::size_t>& trail) {
    const std::string title =
        std::string(nodes_[trail[0]].isOfXoppy ? xoppyBranchPrefix : "") + nodes_[trail.back()].title;
    branches_.push_back({std::ranges::count(branches_, title, &WorkspaceTrail::name) > 0
                             ? title + " #" + std::to_string(branches_.size() + 1)
                             : title,
                         trail});
    requireAtMost(branches_.size(), mostBranches, TEXT("branches"));
}

/// A branch ends at an optical node that feeds no other, or does so only through a node that is not run.
void WorkspaceGraph::findBranches(std::size_t index, std::vector<std::size_t>& trail) {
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

std::vector<std::string> WorkspaceGraph::names() const {
    std::vector<std::string> result(branches_.size());
    std::ranges::transform(branches_, result.begin(), &WorkspaceTrail::name);
    return result;
}

const WorkspaceTrail& WorkspaceGraph::find(const std::string& wanted) const {
    if (const auto number = toInteger(wanted); number && *number >= 1 && *number <= std::ssize(branches_))
        return branches_[*number - 1];
    for (const WorkspaceTrail& branch : branches_)
        if (equalsIgnoringCase(branch.name, trim(wanted))) return branch;
    for (const WorkspaceTrail& branch : branches_)
        if (std::ranges::any_of(branch.nodes,
                                [&](std::size_t node) { return equalsIgnoringCase(nodes_[node].title, trim(wanted)); }))
            return branch;
    throw InputError(path_, TEXT("there is no branch '%1'; choose one of %2"), excerpt(wanted), join(names(), ", "));
}

OasysNode WorkspaceGraph::decode(const WorkspaceNode& node) const {
    if (!node.properties) throw InputError(TEXT("it has no settings; save the workspace again in OASYS"));
    return {node.kind, path_, node.isInMetres ? LengthUnit::Metre : unit_,
            (node.isPickled() ? decodePickle : decodeLiteral)(node.properties.child_value())};
}

} // namespace skybeam::beamline
