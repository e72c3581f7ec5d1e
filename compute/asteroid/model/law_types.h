#pragma once

#include "compute/asteroid/model/model.h"

#include <limits>
#include <map>

namespace skybeam::asteroid {

/// The legal range of a value.
struct Limits {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool includesEnds = true;

    [[nodiscard]] bool allows(double value) const {
        return includesEnds ? value >= low && value <= high : value > low && value < high;
    }
};

struct LawValueType {
    std::string_view name;     ///< In a mod file's comment.
    std::string_view limitKey; ///< With _min or _max, the par file's key that narrows its limits.
    Limits limits;
};

struct LawType {
    LawKind kind;
    bool optical;
    std::string_view name;
    std::string_view varyingName; ///< What follows "harm" or "inho"; empty if the law cannot vary.
    std::vector<LawValueType> values;
    bool hasCutoff = false; ///< After the second value.

    /// A table has any number of values of one type.
    [[nodiscard]] const LawValueType& value(std::size_t index) const { return values[index % values.size()]; }
    [[nodiscard]] std::string token(Variation variation) const;
};

const std::vector<LawType>& lawTypes();
const LawType& typeOf(LawKind kind);

/// The par file's keys such as rad_C_max, with their values.
using LimitOverrides = std::map<std::string, double, std::less<>>;
Limits narrowed(Limits limits, std::string_view limitKey, const LimitOverrides& overrides);

} // namespace skybeam::asteroid
