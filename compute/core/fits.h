#pragma once

#include "compute/core/image.h"
#include "compute/core/schema.h"

#include <optional>

namespace skybeam {

struct FitsCard {
    std::string key;
    Value value; ///< A number must be finite. Text outside printable ASCII becomes '?'.
    std::string comment;
};
using FitsHeader = std::vector<FitsCard>;

/// Writes a primary image, whole or not at all; row 0 comes first. T is float, double or std::uint16_t.
/// `axisCount` above 2 adds axes of length one. The keys HISTORY and COMMENT may repeat.
template <class T>
void writeFitsImage(const std::filesystem::path& path, const Image<T>& image, const FitsHeader& header = {},
                    int axisCount = 2);

/// HISTORY cards that record the enabled parameters.
FitsHeader parameterCards(const Sections& sections);

/// A FITS file opened for reading. The name is taken literally: cfitsio's URLs and filters are off.
class FitsReader {
public:
    explicit FitsReader(std::filesystem::path path);
    FitsReader(const FitsReader&) = delete;
    FitsReader& operator=(const FitsReader&) = delete;
    ~FitsReader();

    /// Cards of the current unit; nothing if one is missing or malformed.
    [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
    [[nodiscard]] std::optional<double> number(const std::string& key) const;

    /// The current unit's image, scaled by BSCALE and BZERO. Any axis after the second must have length one.
    [[nodiscard]] Image<double> image() const;

    /// Throws an InputError if the file ends before the current unit's data do.
    void requireCompleteData() const;
    /// Throws an InputError for a cfitsio status other than 0.
    void check(int status) const;
    /// The `fitsfile*`, for other cfitsio calls.
    [[nodiscard]] void* handle() const { return file_; }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    void* file_ = nullptr;
};

} // namespace skybeam
