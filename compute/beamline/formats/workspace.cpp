// OASYS workspaces (.ows): a graph of nodes, whose beam links form trees that start at sources.
#include "compute/beamline/formats/oasys_nodes.h"
#include "compute/beamline/formats/systems.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <pugixml.hpp>

#include <algorithm>

namespace skybeam::beamline {
namespace {

namespace fs = std::filesystem;

enum class Role { Source, Element, Unsupported, ChangesBeam, Preprocessor, Bystander };

struct Node {
    std::string title, kind;
    Role role = Role::Bystander;
    bool emits = false;
    pugi::xml_node properties;
    std::vector<std::size_t> beamSinks, preprocessors;

    [[nodiscard]] bool isOptical() const {
        return role == Role::Source || role == Role::Element || role == Role::Unsupported;
    }
};

Role roleOf(const std::string& qualifiedName, const std::string& kind) {
    const auto mentions = [&](std::string_view word) { return qualifiedName.find(word) != std::string::npos; };
    if (mentions("Hybrid") || mentions("Script")) return Role::ChangesBeam;
    if (mentions("orangecontrib.shadow.")) {
        if (isOasysSource(kind)) return Role::Source;
        if (isOasysElement(kind)) return Role::Element;
        if (kind == "OWxsh_prerefl" || kind == "OWxsh_bragg") return Role::Preprocessor;
    }
    if (mentions(".sources.") || mentions("_elements.") || mentions(".optics.")) return Role::Unsupported;
    return mentions(".plots.") || mentions(".tools.") || kind == "Info" ? Role::Bystander : Role::ChangesBeam;
}

struct Branch {
    std::string name;
    std::vector<std::size_t> nodes;
};

/// Tables from xraylib take the place of the files that a preprocessor would write.
void applyRecipe(const OasysNode& recipe, bool isLinked, Element& element) {
    const auto writes = [&](const fs::path& file) {
        return !file.empty() && (isLinked || file.filename() == recipe.path("SHADOW_FILE").filename());
    };
    if (recipe.kind == "OWxsh_prerefl") {
        for (Material* material : {&element.coating.material, &element.slit.material, &element.lens.filling.material,
                                   &element.before.material, &element.after.material})
            if (writes(material->file)) *material = {recipe.text("SYMBOL"), recipe.number("DENSITY")};
        return;
    }
    if (!writes(element.crystal.file)) return;
    static const std::map<int, std::string> crystals{{0, "Si"}, {3, "Ge"}, {4, "Diamond"}, {5, "GaAs"}, {10, "InSb"}};
    const auto crystal = crystals.find(recipe.count("DESCRIPTOR"));
    if (crystal == crystals.end()) return;
    element.crystal.file.clear();
    element.crystal.reflection = crystal->second;
    for (const char* index : {"H_MILLER_INDEX", "K_MILLER_INDEX", "L_MILLER_INDEX"})
        element.crystal.reflection += ' ' + std::to_string(recipe.count(index));
    element.crystal.temperatureFactor = recipe.number("TEMPERATURE_FACTOR", 0, 1);
}

class WorkspaceReader {
public:
    explicit WorkspaceReader(fs::path path) : path_(std::move(path)) {
        const std::string text = readText(path_);
        const pugi::xml_parse_result parsed =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        const pugi::xml_node scheme = document_.child("scheme");
        if (!parsed || !scheme)
            throw InputError(
                {path_, parsed ? 0 : 1 + std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n')},
                TEXT("this is not a whole OASYS workspace; it is cut short, or of another kind"));
        unit_ = static_cast<LengthUnit>(std::min(scheme.attribute("workspace_units").as_uint(1), 2U));
        readGraph(scheme);
        for (std::size_t i = 0; i < nodes_.size(); ++i)
            if (std::vector<std::size_t> trail; nodes_[i].emits) findBranches(i, trail);
        if (branches_.empty())
            throw InputError(path_, TEXT("the workspace has no SHADOW3 source; only ShadowOui's nodes can be read"));
    }

    [[nodiscard]] System read(const std::string& wanted, const JobContext& job) const {
        const Branch& branch = wanted.empty() ? firstReadable() : find(wanted);
        System system = convert(branch, job);
        system.branch = branch.name;
        system.branches = names();
        std::vector<std::string> unsupported;
        for (const Node& node : nodes_)
            if (node.role == Role::Unsupported) unsupported.push_back(excerpt(node.title));
        if (!unsupported.empty())
            job.warn({TEXT("these nodes, in other branches, are not supported: %1"), join(unsupported, ", ")});
        if (wanted.empty() && &branch != &branches_.front())
            job.warn({TEXT("the branches before '%1' are not supported; choose one to see why"), branch.name});
        return system;
    }

private:
    void readGraph(const pugi::xml_node& scheme) {
        std::map<std::string, std::size_t> byId;
        for (const pugi::xml_node& node : scheme.child("nodes").children("node")) {
            const std::string name = node.attribute("qualified_name").value();
            const std::string kind = name.substr(name.rfind('.') + 1);
            const Role role = roleOf(name, kind);
            byId[node.attribute("id").value()] = nodes_.size();
            nodes_.push_back(
                {node.attribute("title").as_string(kind.c_str()), kind, role,
                 role == Role::Source || (role == Role::Unsupported && name.find(".sources.") != std::string::npos)});
        }
        for (const pugi::xml_node& properties : scheme.child("node_properties").children("properties"))
            if (const auto node = byId.find(properties.attribute("node_id").value()); node != byId.end())
                nodes_[node->second].properties = properties;
        for (const pugi::xml_node& link : scheme.child("links").children("link")) {
            const auto from = byId.find(link.attribute("source_node_id").value());
            const auto to = byId.find(link.attribute("sink_node_id").value());
            if (from == byId.end() || to == byId.end() || !link.attribute("enabled").as_bool(true)) continue;
            if (nodes_[from->second].role == Role::Preprocessor)
                nodes_[to->second].preprocessors.push_back(from->second);
            else if (std::string_view(link.attribute("source_channel").value()) == "Beam" ||
                     std::string_view(link.attribute("sink_channel").value()) == "Input Beam")
                nodes_[from->second].beamSinks.push_back(to->second);
        }
    }

    /// A branch ends at an optical node that feeds no other.
    void findBranches(std::size_t index, std::vector<std::size_t>& trail) {
        if (std::ranges::count(trail, index) > 0) return;
        if (++visits_ > 100'000 || trail.size() > 1000)
            throw InputError(path_, TEXT("the workspace has too many branches; split it"));
        trail.push_back(index);
        const std::size_t before = branches_.size();
        for (const std::size_t sink : nodes_[index].beamSinks) findBranches(sink, trail);
        if (branches_.size() == before && nodes_[index].isOptical()) {
            const std::string& title = nodes_[index].title;
            branches_.push_back({std::ranges::count(branches_, title, &Branch::name) > 0
                                     ? title + " #" + std::to_string(before + 1)
                                     : title,
                                 trail});
        }
        trail.pop_back();
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> result(branches_.size());
        std::ranges::transform(branches_, result.begin(), &Branch::name);
        return result;
    }

    /// By its name, its number, or the title of any of its nodes.
    [[nodiscard]] const Branch& find(const std::string& wanted) const {
        if (const auto number = toInteger(wanted); number && *number >= 1 && *number <= std::ssize(branches_))
            return branches_[*number - 1];
        for (const Branch& branch : branches_)
            if (equalsIgnoringCase(branch.name, trim(wanted))) return branch;
        for (const Branch& branch : branches_)
            if (std::ranges::any_of(branch.nodes, [&](std::size_t node) {
                    return equalsIgnoringCase(nodes_[node].title, trim(wanted));
                }))
                return branch;
        throw InputError(path_, TEXT("there is no branch '%1'; choose one of %2"), excerpt(wanted),
                         join(names(), ", "));
    }

    [[nodiscard]] const Branch& firstReadable() const {
        for (const Branch& branch : branches_) {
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
        return {node.kind, path_, unit_, (isPickle ? decodePickle : decodeLiteral)(node.properties.child_value())};
    }

    void addElements(const Node& node, System& system) const {
        for (Element& element : oasysElements(decode(node))) {
            element.name = node.title;
            for (const Node& other : nodes_)
                if (other.role == Role::Preprocessor && node.preprocessors.size() != 1)
                    applyRecipe(decode(other), false, element);
            for (const std::size_t linked : node.preprocessors) applyRecipe(decode(nodes_[linked]), true, element);
            system.elements.push_back(std::move(element));
        }
    }

    void addNode(const Node& node, System& system, const JobContext& job) const {
        if (node.role == Role::Unsupported)
            throw InputError(TEXT("nodes of the kind %1 are not supported; replace it, or choose another branch"),
                             excerpt(node.kind));
        if (node.role == Role::Element) addElements(node, system);
        if (node.role == Role::ChangesBeam)
            job.warn(
                {TEXT("the node '%1' is not run; the beam passes it unchanged, so the result may differ from OASYS's"),
                 excerpt(node.title)});
        if (node.role != Role::Source) return;
        const OasysNode settings = decode(node);
        system.source = oasysSource(settings);
        if (settings.number("optimize_source") != 0 || settings.number("optimize_source_combo") != 0)
            job.warn({TEXT("optimize_source of the node '%1' is not applied; the whole source is traced, and more rays "
                           "are lost"),
                      excerpt(node.title)});
    }

    [[nodiscard]] System convert(const Branch& branch, const JobContext& job) const {
        System system{.unit = unit_, .files = {path_}};
        for (const std::size_t index : branch.nodes) {
            try {
                addNode(nodes_[index], system, job);
            } catch (const InputError& error) {
                throw InputError(path_, TEXT("the node '%1': %2"), excerpt(nodes_[index].title), error.message());
            }
        }
        return system;
    }

    fs::path path_;
    pugi::xml_document document_;
    LengthUnit unit_ = LengthUnit::Centimetre;
    std::vector<Node> nodes_;
    std::vector<Branch> branches_;
    int visits_ = 0;
};

} // namespace

System readWorkspace(const fs::path& path, const std::string& branch, const JobContext& job) {
    return WorkspaceReader(path).read(branch, job);
}

} // namespace skybeam::beamline
