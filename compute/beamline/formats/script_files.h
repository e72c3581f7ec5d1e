#pragma once

#include "compute/beamline/formats/oasys_nodes.h"

namespace skybeam::beamline {

/// The files that a workspace's Python scripts spell out as plain text or as an array of numbers. A script is read as
/// data, up to its first statement that would have to be run.
class ScriptFiles {
public:
    void add(std::string_view script);

    /// The numbers of a file that is missing, unless no script holds it or two differ.
    [[nodiscard]] const std::vector<double>* numbersOf(const std::filesystem::path& file) const;

    /// These put such numbers in the place of an acceptance's, a field table's or a polygon's file.
    void fill(Source& source, const OasysNode& node, const JobContext& job) const;
    void fill(Element& element, double metresPerUnit, const JobContext& job) const;

private:
    std::map<std::string, std::vector<double>> files_; ///< By their bare names. One in doubt has no numbers.
};

} // namespace skybeam::beamline
