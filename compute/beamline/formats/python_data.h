#pragma once

#include "compute/core/error.h"

#include <map>
#include <variant>

// The settings of an OASYS node: a Python dictionary, pickled or written as a literal. Both are decoded as data.
// Nothing that a pickle names is looked up or called.
namespace skybeam::beamline {

/// Each key's numbers and texts. A list, however nested, gives its items in order; True is 1; other objects give none.
using PythonDictionary = std::map<std::string, std::vector<std::variant<double, std::string>>>;

/// Both throw an InputError without a position.
PythonDictionary decodePickle(std::string_view base64);
PythonDictionary decodeLiteral(std::string_view text);

/// The texts in a pickled Python Script node.
std::vector<std::string> pickledScripts(std::string_view base64);

} // namespace skybeam::beamline
