#pragma once

#include "compute/core/error.h"

#include <complex>

namespace skybeam::beamline {

/// The numbers of a file in Fortran's free format: line breaks fall anywhere, and commas and brackets separate.
/// From '#' to the end of a line is a comment.
class NumberStream {
public:
    /// `kind` names what the file should be, such as "a prerefl file".
    NumberStream(std::filesystem::path path, Text kind);

    double number();
    std::vector<double> numbers(std::size_t count);
    std::complex<double> complex();
    int integer();
    /// A count of at least `minimum` things, which the rest of the file could hold.
    int count(int minimum);
    /// Strictly rising numbers.
    std::vector<double> rising(std::size_t count);

    [[nodiscard]] std::size_t left() const { return words_.size() - next_; }
    /// How many numbers are left on the line of the next one.
    [[nodiscard]] std::size_t leftOnLine() const;
    [[nodiscard]] bool startsWithComment() const { return startsWithComment_; }
    /// The place of the last number that was read.
    [[nodiscard]] FilePosition where() const;
    void requireEnd();

private:
    struct Word {
        std::string text;
        std::int64_t line = 0;
    };

    void requireLeft(std::size_t count) const;

    std::filesystem::path path_;
    Text kind_;
    std::vector<Word> words_;
    std::size_t next_ = 0;
    bool startsWithComment_ = false;
};

/// Two columns of numbers, the first rising. Lines of text before the first numbers are a heading.
struct Curve {
    std::vector<double> x, y;
};
Curve readCurve(const std::filesystem::path& path);

/// Whether the file starts with a little-endian Fortran record of so many bytes.
bool startsWithRecord(const std::filesystem::path& path, std::int32_t bytes);
/// The records of a Fortran unformatted file, as doubles; but the one at `integerRecord` goes to `integers`.
std::vector<std::vector<double>> readRecords(const std::filesystem::path& path, std::vector<std::int32_t>& integers,
                                             std::size_t integerRecord);

} // namespace skybeam::beamline
