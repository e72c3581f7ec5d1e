#include "compute/radio/formats/random_groups.h"

#include "compute/core/byte_order.h"
#include "compute/core/files.h"
#include "compute/core/fits_units.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::radio {
namespace {

constexpr int mostParameters = 99;

/// "UU---SIN" and "UU--" are both "uu". Astropy tells a second parameter of one name apart as "_DATE".
std::string baseName(std::string_view type) {
    while (type.starts_with('_')) type.remove_prefix(1);
    return toLower(trim(type.substr(0, type.find('-'))));
}

/// What follows the last dash.
std::string suffixOf(const std::string& type) {
    const auto dash = type.rfind('-');
    return dash == std::string::npos ? "" : type.substr(dash + 1);
}

template <class T>
double bigEndian(const char* numbers, std::int64_t index) {
    return static_cast<double>(fromBytes<T>({numbers + index * sizeof(T), sizeof(T)}, std::endian::big));
}

/// A count from the header, which cannot be larger than the file.
std::int64_t countOf(const FitsReader& file, const std::string& key, double most = INFINITY) {
    const double count = file.number(key).value_or(0);
    if (!(count >= 0 && count <= std::min(most, static_cast<double>(requireInputFile(file.path())))))
        throw InputError(file.path(), TEXT("the file is cut short, or its card %1 is wrong; copy it again"), key);
    return static_cast<std::int64_t>(count);
}

} // namespace

RandomGroups::RandomGroups(const FitsReader& file) : path_(file.path()), stream_(path_, std::ios::binary) {
    if (file.text("GROUPS") != "T" || file.number("NAXIS1") != 0.0) {
        constexpr double markOfUvTable = 777'777'701;
        if (file.number("NAXIS").value_or(0) >= 2 && file.number("NAXIS1") != 0.0 &&
            file.number("NAXIS1") != markOfUvTable)
            throw InputError(path_, TEXT("this is a FITS image, not visibilities; choose a UVFITS file"));
        throw InputError(path_, TEXT("this FITS file has no random groups, so it is not UVFITS; export FITS-IDI and "
                                     "FITAB tables with FITTP or exportuvfits"));
    }
    file.requireCompleteData();
    bitsPerNumber_ = static_cast<int>(file.number("BITPIX").value_or(0));
    count_ = countOf(file, "GCOUNT");
    scale_ = file.number("BSCALE").value_or(1);
    zero_ = file.number("BZERO").value_or(0);
    if (bitsPerNumber_ > 0) blank_ = file.number("BLANK").value_or(NAN);
    dataStart_ = dataRange(file).first;
    readAxes(file);
    for (std::int64_t i = 1, count = countOf(file, "PCOUNT", mostParameters); i <= count; ++i) {
        const std::string suffix = std::to_string(i);
        const std::string type = file.text("PTYPE" + suffix).value_or("");
        const std::string name = baseName(type);
        // AIPS marks with L the baselines that it holds in wavelengths, which PSCAL turns into seconds.
        if (const std::string projection = suffixOf(type);
            (name == "uu" || name == "vv" || name == "ww") && projection.size() > 1 && projection != "SIN")
            throw InputError(path_, TEXT("the baselines have the projection %1; convert them to SIN, as UVFIX does"),
                             excerpt(projection));
        parameters_.push_back(
            {name, file.number("PSCAL" + suffix).value_or(1), file.number("PZERO" + suffix).value_or(0)});
    }
    bytes_.resize((parameters_.size() + arrayLength_) * std::abs(bitsPerNumber_) / 8);
}

void RandomGroups::readAxes(const FitsReader& file) {
    for (std::int64_t i = 2, count = countOf(file, "NAXIS"); i <= count; ++i) {
        const std::string suffix = std::to_string(i);
        const std::string type = file.text("CTYPE" + suffix).value_or("");
        const GroupAxis found{countOf(file, "NAXIS" + suffix),
                              arrayLength_,
                              file.number("CRVAL" + suffix).value_or(0),
                              file.number("CRPIX" + suffix).value_or(1),
                              file.number("CDELT" + suffix).value_or(1),
                              file.number("CROTA" + suffix).value_or(0),
                              suffixOf(type),
                              file.text("CUNIT" + suffix).value_or("")};
        std::string name = baseName(type);
        if (name == "band" || (name.empty() && !axes_.contains("if"))) name = "if";
        const bool mayBeLong = name == "complex" || name == "stokes" || name == "freq" || name == "if";
        if (found.length < 1 || (found.length > 1 && !mayBeLong) ||
            found.length > static_cast<std::int64_t>(requireInputFile(path_)) / arrayLength_)
            throw InputError(path_, TEXT("axis %1 ('%2') has %3 elements, which cannot be read; export the file again"),
                             i, excerpt(name), found.length);
        axes_[name] = found;
        arrayLength_ *= found.length;
    }
}

GroupAxis RandomGroups::axis(const std::string& name) const {
    const auto found = axes_.find(toLower(name));
    return found == axes_.end() ? GroupAxis() : found->second;
}

std::vector<int> RandomGroups::parameters(const std::string& name) const {
    std::vector<int> indices;
    for (int i = 0; i < std::ssize(parameters_); ++i)
        if (equalsIgnoringCase(parameters_[i].name, name)) indices.push_back(i);
    return indices;
}

std::vector<std::string> RandomGroups::parameterNames() const {
    std::vector<std::string> names(parameters_.size());
    std::ranges::transform(parameters_, names.begin(), &Parameter::name);
    return names;
}

void RandomGroups::read(std::int64_t group) {
    if (group != next_) stream_.seekg(dataStart_ + group * std::ssize(bytes_));
    if (!stream_.read(bytes_.data(), std::ssize(bytes_)))
        throw InputError(path_, TEXT("the file is cut short at row %1; copy it again"), group + 1);
    next_ = group + 1;
}

double RandomGroups::stored(std::int64_t index) const {
    return bitsPerNumber_ == -32 ? bigEndian<float>(bytes_.data(), index) : storedOtherwise(index);
}

double RandomGroups::storedOtherwise(std::int64_t index) const {
    switch (bitsPerNumber_) {
    case -64: return bigEndian<double>(bytes_.data(), index);
    case 8: return bigEndian<std::uint8_t>(bytes_.data(), index);
    case 16: return bigEndian<std::int16_t>(bytes_.data(), index);
    case 32: return bigEndian<std::int32_t>(bytes_.data(), index);
    case 64: return bigEndian<std::int64_t>(bytes_.data(), index);
    default: throw InputError(path_, TEXT("BITPIX is %1, which FITS does not allow; copy it again"), bitsPerNumber_);
    }
}

double RandomGroups::sumOf(const std::vector<int>& parameters) const {
    double sum = 0;
    for (const int i : parameters) sum += stored(i) * parameters_[i].scale + parameters_[i].zero;
    return sum;
}

double RandomGroups::element(std::int64_t index) const {
    const double number = stored(std::ssize(parameters_) + index);
    return number == blank_ ? NAN : number * scale_ + zero_;
}

} // namespace skybeam::radio
