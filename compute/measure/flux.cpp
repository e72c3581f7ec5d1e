#include "compute/measure/flux.h"

#include "compute/core/text.h"
#include "compute/core/units.h"

#include <algorithm>

namespace skybeam::measure {
namespace {

struct UnitFactor {
    std::string name;
    bool divides = false;
};

/// "Jy/beam.km/s" and "Jy beam-1 km s-1" have the same factors.
std::vector<UnitFactor> factorsOf(std::string unit) {
    for (auto at = unit.find("**"); at != std::string::npos; at = unit.find("**")) unit.erase(at, 2);
    std::erase_if(unit, [](char c) { return c == '^' || c == '(' || c == ')'; });
    std::vector<UnitFactor> factors(1);
    for (const char c : unit) {
        if (std::string_view("/ .*").find(c) == std::string_view::npos)
            factors.back().name += c;
        else if (!factors.back().name.empty())
            factors.emplace_back();
        if (c == '/') factors.back().divides = true;
    }
    for (UnitFactor& factor : factors) {
        if (!factor.name.ends_with("-1") && !factor.name.ends_with("-2")) continue;
        factor.name.erase(factor.name.size() - 2, factor.name.back() == '1' ? 2 : 1);
        factor.divides = true;
    }
    std::erase_if(factors, [](const UnitFactor& factor) { return factor.name.empty(); });
    return factors;
}

std::string unitOf(const std::vector<UnitFactor>& factors) {
    std::string unit;
    for (const auto& [name, divides] : factors)
        unit.append(divides ? "/" : unit.empty() ? "" : " ").append(name == "JY" ? "Jy" : name);
    return unit == "1" ? "" : unit;
}

} // namespace

std::optional<FluxRule> fluxRuleOf(const Grid& grid) {
    std::vector<UnitFactor> factors = factorsOf(grid.valueUnit);
    if (factors.size() == 1 && toLower(factors[0].name).ends_with("jy")) return FluxRule{unitOf(factors), 1};
    const auto flat = grid.sky ? std::nullopt : metricAt(grid, {});
    const std::string areaUnit = grid.sky ? "arcsec²" : flat ? flat->unit + "²" : "";
    for (auto factor = factors.begin(); factor != factors.end(); ++factor) {
        if (!factor->divides) continue;
        const std::string name = toLower(factor->name);
        FluxRule rule;
        if (name == "beam" || name == "bm")
            rule.perPixel = grid.beam && grid.isRestored ? 1 / (twoPi * grid.beam->scale()) : NAN;
        else if (name == "pixel" || name == "pix" || name == "px")
            rule.perPixel = 1;
        else if (const auto area = inUnit({1, areaUnit}, name == "sr" ? "rad²" : grid.sky ? name : factor->name))
            rule.perArea = *area;
        else
            continue;
        factors.erase(factor);
        rule.unit = unitOf(factors);
        return rule;
    }
    return std::nullopt;
}

} // namespace skybeam::measure
