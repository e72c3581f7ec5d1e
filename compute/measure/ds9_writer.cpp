#include "compute/measure/ds9.h"

#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <algorithm>
#include <utility>

namespace skybeam::measure {
namespace {

std::string systemWordOf(const Region& region) {
    if (region.system == System::Sky) return region.frame ? ds9Name(*region.frame) : "wcs";
    return region.system == System::Image ? "image" : region.system == System::Physical ? "physical" : "linear";
}

/// DS9 has no escapes, so a text with all three kinds of quote loses its closing braces.
std::string inQuotes(const std::string& words) {
    std::string text = withoutControls(words);
    for (const std::string_view quotes : {"{}", "\"\"", "''"})
        if (text.find(quotes[1]) == std::string::npos) return quotes[0] + text + quotes[1];
    std::ranges::replace(text, '}', ')');
    return '{' + text + '}';
}

std::string shapeWordOf(const Region& region) {
    if (region.shape == Shape::Line && region.points.size() > 2) return "segment";
    if (region.isCentred() && region.isSector())
        return region.shape == Shape::Circle ? "panda" : region.shape == Shape::Box ? "bpanda" : "epanda";
    if (region.shape == Shape::Circle && region.inner != Point()) return "annulus";
    constexpr std::array words{"circle", "ellipse",    "box",    "polygon", "line",
                               "ruler",  "projection", "vector", "point",   "text"};
    return words.at(static_cast<std::size_t>(region.shape));
}

std::string argumentsOf(const Region& region) {
    constexpr int digits = 10;
    std::vector<std::string> words;
    for (const Point& point : region.points)
        for (const double coordinate : {point.x, point.y})
            words.push_back(formatNumber(coordinate, region.system >= System::Linear ? 15 : digits));
    const bool isInArcsec = region.sizeSystem == System::Sky && (region.system != System::Sky || region.frame);
    const char* const suffix = isInArcsec                           ? "\""
                               : region.sizeSystem == region.system ? ""
                               : region.sizeSystem == System::Image ? "i"
                                                                    : "p";
    const auto addSizes = [&](Point half) {
        const double factor = (region.shape == Shape::Box ? 2 : 1) * (isInArcsec ? 3600 : 1);
        words.push_back(formatNumber(factor * half.x, digits) + suffix);
        if (region.shape == Shape::Box || region.shape == Shape::Ellipse)
            words.push_back(formatNumber(factor * half.y, digits) + suffix);
    };
    if (region.isSector())
        words.insert(words.end(), {formatNumber(region.fromDeg, digits), formatNumber(region.toDeg, digits), "1"});
    if (region.isSector() || region.inner != Point()) addSizes(region.inner);
    if (region.isCentred() || region.shape == Shape::Projection || region.shape == Shape::Vector)
        addSizes(region.outer);
    if (region.isSector()) words.emplace_back("1");
    if (region.shape == Shape::Box || region.shape == Shape::Ellipse || region.shape == Shape::Vector)
        words.push_back(formatNumber(region.angleDeg, digits));
    return join(words, ",");
}

std::string propertiesOf(const Region& region) {
    std::string text;
    if (!region.name.empty()) text += " text=" + inQuotes(region.name);
    if (!region.colour.empty())
        text += " color=" +
                (region.colour.find_first_of(" ;({\"'") == std::string::npos ? region.colour : inQuotes(region.colour));
    if (region.units) text += " tag=" + inQuotes(std::string(unitsTag) + (*region.units)[0] + '|' + (*region.units)[1]);
    if (region.isBackground) text += " background";
    for (const auto& [key, value] : region.properties) text.append(" ").append(key).append("=").append(value);
    return region.comment.empty() ? text : text + ' ' + region.comment;
}

std::vector<std::string> statementsOf(const Regions& regions, bool isForFile) {
    std::vector<std::string> statements;
    std::string system;
    for (const Region& region : regions) {
        if (const std::string own = systemWordOf(region); std::exchange(system, own) != own) statements.push_back(own);
        const std::string word = shapeWordOf(region);
        const std::string shape = word + '(' + argumentsOf(region) + ')';
        const std::string properties = propertiesOf(region);
        const bool isHidden = word == "segment" || (region.shape >= Shape::Ruler && region.shape != Shape::Spot);
        std::string& line = statements.emplace_back(region.isExcluded ? "-" : "");
        if (isForFile && isHidden && !region.isExcluded)
            line.append("# ").append(shape).append(properties);
        else
            line.append(shape).append(properties.empty() ? "" : " #").append(properties);
    }
    return statements;
}

} // namespace

std::string ds9Name(const SkyFrame& frame) {
    if (frame.system == SkySystem::Icrs) return "icrs";
    if (frame.system == SkySystem::Galactic) return "galactic";
    if (frame == SkyFrame{SkySystem::Fk4, 1950}) return "fk4";
    if (frame == SkyFrame{SkySystem::Ecliptic}) return "ecliptic";
    return frame.isIcrs() ? "fk5" : "";
}

std::string regionFileText(const Regions& regions) {
    return "# Region file format: DS9 version 4.1\n" + join(statementsOf(regions, true), "\n") + '\n';
}

std::string regionLine(const Regions& regions) {
    return join(statementsOf(regions, false), "; ");
}

} // namespace skybeam::measure
