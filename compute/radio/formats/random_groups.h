#pragma once

#include "compute/core/fits.h"

#include <cmath>
#include <fstream>
#include <map>

namespace skybeam::radio {

struct GroupAxis {
    std::int64_t length = 1;
    std::int64_t stride = 0; ///< In numbers.
    double referenceValue = 0;
    double referencePixel = 1;
    double step = 1;
    double rotationDeg = 0;
    std::string suffix; ///< What follows the dash in its CTYPE.
    std::string unit;

    /// `index` counts from 0.
    [[nodiscard]] double offset(std::int64_t index) const { return static_cast<double>(index) + 1 - referencePixel; }
    [[nodiscard]] double value(std::int64_t index) const { return referenceValue + offset(index) * step; }
};

/// The "random groups" that hold a UVFITS file's rows: parameters, then an array.
class RandomGroups {
public:
    /// The reader must be at the primary unit.
    explicit RandomGroups(const FitsReader& file);

    [[nodiscard]] std::int64_t count() const { return count_; }
    /// By CTYPE, without any projection after a dash. A missing axis has the length 1 and the stride 0.
    [[nodiscard]] GroupAxis axis(const std::string& name) const;
    /// The indices of all parameters of this PTYPE, without any projection. Their values add up.
    [[nodiscard]] std::vector<int> parameters(const std::string& name) const;
    /// In lower case.
    [[nodiscard]] std::vector<std::string> parameterNames() const;

    /// Makes a group the current one. It is quickest in order.
    void read(std::int64_t group);
    [[nodiscard]] double sumOf(const std::vector<int>& parameters) const;
    [[nodiscard]] double element(std::int64_t index) const;

private:
    struct Parameter {
        std::string name;
        double scale = 1;
        double zero = 0;
    };

    void readAxes(const FitsReader& file);
    [[nodiscard]] double stored(std::int64_t index) const;
    /// For the types other than single precision, which is by far the most usual.
    [[nodiscard]] double storedOtherwise(std::int64_t index) const;

    std::filesystem::path path_;
    std::ifstream stream_;
    int bitsPerNumber_ = 0;
    std::int64_t count_ = 0;
    std::int64_t arrayLength_ = 1;
    std::int64_t dataStart_ = 0;
    std::int64_t next_ = -1;
    double scale_ = 1;
    double zero_ = 0;
    double blank_ = NAN; ///< The stored integer that stands for no value.
    std::map<std::string, GroupAxis> axes_;
    std::vector<Parameter> parameters_;
    std::vector<char> bytes_;
};

} // namespace skybeam::radio
