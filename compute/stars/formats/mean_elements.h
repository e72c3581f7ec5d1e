#pragma once

#include "compute/stars/model/space/orbit.h"

#include <functional>

// The elements that SGP4 takes, as files list them for one satellite or for many.
namespace skybeam::stars {

struct ListedElements {
    std::string number, name, designator;
    /// Only the chosen satellite's are read, so that a fault in another's does no harm. The file's text must still
    /// live.
    std::function<OrbitFile::ElementSet()> read;
};

/// From the units of two-line elements. The numbers are in the order of `ElementSet`.
OrbitFile::ElementSet elementSetOf(const Date& epoch, std::array<double, 9> numbers, std::int64_t line);

bool resemblesOmm(std::string_view text);
/// CCSDS's Orbit Mean-Elements Messages as text or XML, or with their keywords as CSV or JSON.
std::vector<ListedElements> elementsOfOmm(const std::string& text, const std::filesystem::path& path);

/// All the sets of the satellite that has this number, designator or name, or else of the only one with a name that
/// holds this word. A blank choice serves a list of one satellite.
std::vector<OrbitFile::ElementSet> chosenElements(const std::vector<ListedElements>& list, std::string_view choice,
                                                  const std::filesystem::path& path);

} // namespace skybeam::stars
