#pragma once

#include "compute/beamline/formats/oasys_nodes.h"

#include <pugixml.hpp>

// An OASYS workspace (.ows) is a graph of nodes, whose beam links form trees that start at sources.
namespace skybeam::beamline {

enum class NodeRole { Source, Element, Unsupported, ChangesBeam, Diffracts, Preprocessor, Converter, Bystander };

struct WorkspaceNode {
    std::string title, kind;
    NodeRole role = NodeRole::Bystander;
    bool emits = false;
    bool isInMetres = false; ///< Only ShadowOui's nodes follow the workspace's unit.
    bool isOfXoppy = false;  ///< Or of one of its extensions.
    pugi::xml_node properties;
    std::vector<std::size_t> beamSinks;
    std::vector<std::size_t> loops;                                 ///< The scanning loops that trigger it.
    std::vector<std::pair<std::size_t, std::string>> preprocessors; ///< With the name of the input that each feeds.

    [[nodiscard]] bool isGap() const { return role == NodeRole::ChangesBeam || role == NodeRole::Diffracts; }
    [[nodiscard]] bool isOptical() const {
        return role == NodeRole::Source || role == NodeRole::Element || role == NodeRole::Unsupported;
    }
    [[nodiscard]] bool isPickled() const {
        return std::string_view(properties.attribute("format").value()) == "pickle";
    }
};

/// The nodes from a source to the end of a branch.
struct WorkspaceTrail {
    std::string name;
    std::vector<std::size_t> nodes;
};

class WorkspaceGraph {
public:
    /// Throws an InputError unless the file has at least one branch.
    explicit WorkspaceGraph(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] LengthUnit unit() const { return unit_; }
    [[nodiscard]] const std::vector<WorkspaceNode>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<std::size_t>& preprocessors() const { return preprocessors_; }
    [[nodiscard]] const std::vector<WorkspaceTrail>& branches() const { return branches_; }
    [[nodiscard]] std::vector<std::string> names() const;
    /// By its name, its number, or the title of any of its nodes.
    [[nodiscard]] const WorkspaceTrail& find(const std::string& wanted) const;

    [[nodiscard]] OasysNode decode(const WorkspaceNode& node) const;
    void requireAtMost(std::size_t count, std::size_t most, Text things) const;

private:
    void readGraph(const pugi::xml_node& scheme);
    void addBranch(const std::vector<std::size_t>& trail);
    void findBranches(std::size_t index, std::vector<std::size_t>& trail);

    std::filesystem::path path_;
    pugi::xml_document document_;
    LengthUnit unit_ = LengthUnit::Centimetre;
    std::vector<WorkspaceNode> nodes_;
    std::vector<std::size_t> preprocessors_;
    std::vector<WorkspaceTrail> branches_;
    /// They end before a node that is not run. They come last among the branches.
    std::vector<WorkspaceTrail> raysBeforeGaps_;
    std::vector<bool> isOnTrail_;
    int visits_ = 0;
    std::size_t unbroken_ = 0; ///< The ends found so far that the present node reaches without a gap.
};

} // namespace skybeam::beamline
