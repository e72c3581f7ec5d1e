#include "compute/asteroid/model/law_types.h"

#include <algorithm>

namespace skybeam::asteroid {

std::string LawType::token(Variation variation) const {
    if (variation == Variation::Uniform) return std::string(name);
    return (variation == Variation::Harmonic ? "harm" : "inho") + std::string(varyingName);
}

const std::vector<LawType>& lawTypes() {
    static const std::vector<LawType> types = [] {
        constexpr Limits positive{.low = 0, .includesEnds = false};
        const LawValueType r{"R", "rad_R", positive};
        const LawValueType c{"C", "rad_C", positive};
        const LawValueType albedo{"R", "opt_R", positive};
        return std::vector<LawType>{
            {LawKind::None, false, "none", "", {}},
            {LawKind::Cosine, false, "cosine", "cosine", {r, c}},
            {LawKind::CosineQs, false, "cosine_qs", "", {r, c}, true},
            {LawKind::Gaussian, false, "gaussian", "", {r, c}, true},
            {LawKind::Hagfors, false, "hagfors", "", {r, c}, true},
            {LawKind::GaussCosine, false, "gauss+cosine", "", {r, c, r, c}, true},
            {LawKind::HagforsCosine, false, "hagfors+cosine", "", {r, c, r, c}, true},
            {LawKind::CosineCosine, false, "cosine+cosine", "", {r, c, r, c}, true},
            {LawKind::Tabular, false, "tabular", "", {{"rho", "rad_rho", positive}}},
            {LawKind::Geometrical, true, "geometrical", "", {albedo}},
            {LawKind::Lambertian, true, "lambertian", "lambert", {albedo}},
            {LawKind::Lommel, true, "lommel", "lommel", {albedo}},
            {LawKind::Kaasalainen,
             true,
             "kaasalainen",
             "kaas",
             {albedo,
              {"wt", "opt_wt", {0, 1}},
              {"A0", "opt_A0", {.low = 0}},
              {"D", "opt_D", positive},
              {"k", "opt_k", {.high = 0}}}},
            {LawKind::Hapke,
             true,
             "hapke",
             "hapke",
             {{"w", "opt_w", {0, 1, false}},
              {"h", "opt_h", positive},
              {"B0", "opt_B0", {.low = 0}},
              {"g", "opt_g", {-1, 1, false}},
              {"theta", "opt_theta", {0, std::nextafter(90.0, 0.0)}}}},
        };
    }();
    return types;
}

const LawType& typeOf(LawKind kind) {
    return *std::ranges::find(lawTypes(), kind, &LawType::kind);
}

Limits narrowed(Limits limits, std::string_view limitKey, const LimitOverrides& overrides) {
    if (overrides.empty()) return limits;
    if (const auto low = overrides.find(std::string(limitKey) + "_min"); low != overrides.end())
        limits.low = std::max(limits.low, low->second);
    if (const auto high = overrides.find(std::string(limitKey) + "_max"); high != overrides.end())
        limits.high = std::min(limits.high, high->second);
    return limits;
}

} // namespace skybeam::asteroid
