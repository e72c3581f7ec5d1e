#pragma once

#include "support.h"

namespace skybeam::beamline {

struct Node {
    std::string kind, title, settings;
};

/// A workspace in mm unless told, with beam links between the nodes of these numbers.
inline std::string workspaceOf(const std::vector<Node>& nodes, const std::vector<std::pair<int, int>>& links,
                               int unit = 2) {
    std::string listed;
    std::string properties;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const bool namesItsAddOn =
            std::ranges::any_of(std::array{"shadow4.", "xoppy.", "esrf.", "shadow_advanced_tools."},
                                [&](const char* name) { return nodes[i].kind.starts_with(name); });
        listed += "<node id='" + std::to_string(i) + "' title='" + nodes[i].title + "' qualified_name='orangecontrib." +
                  (namesItsAddOn ? "" : "shadow.widgets.") + nodes[i].kind + "'/>";
        properties +=
            "<properties node_id='" + std::to_string(i) + "' format='literal'>{" + nodes[i].settings + "}</properties>";
    }
    std::string linked;
    for (const auto& [from, to] : links)
        linked += "<link source_node_id='" + std::to_string(from) + "' sink_node_id='" + std::to_string(to) +
                  "' source_channel='Beam' enabled='true'/>";
    return "<scheme version='2.0' workspace_units='" + std::to_string(unit) + "'><nodes>" + listed + "</nodes><links>" +
           linked + "</links><node_properties>" + properties + "</node_properties></scheme>";
}

/// The nodes in one line. Preprocessors, at the end, are linked to the node before them.
inline Setup openLine(const std::vector<Node>& nodes, int unit = 2) {
    std::vector<std::pair<int, int>> links;
    for (int i = 1, last = 0; i < std::ssize(nodes); ++i) {
        const bool isRecipe = nodes[i].kind.starts_with("preprocessor");
        links.emplace_back(isRecipe ? i : last, isRecipe ? last : i);
        if (!isRecipe) last = i;
    }
    const testing::Scratch scratch;
    return openSetup(scratch.write("w.ows", workspaceOf(nodes, links, unit)));
}

inline Node pencil() {
    return {"sources.GeometricalSource", "S", "'number_of_rays': 1, 'single_line_value': 10000"};
}

} // namespace skybeam::beamline
