#pragma once

#include "compute/asteroid/model/model.h"
#include "compute/core/job.h"

namespace skybeam::asteroid {

inline constexpr std::string_view stateFlags = "cf="; ///< In the order of State.

/// SHAPE's text as a stream of words without its {comments}. Each failure is an InputError that gives the line and
/// says `what` was expected.
class Tokens {
public:
    Tokens(std::string text, std::filesystem::path origin) : text_(std::move(text)), origin_(std::move(origin)) {}

    /// Passes over a few lines of title that someone has put above a par, mod or obs file, outside braces.
    void skipTitle();
    [[nodiscard]] bool atEnd();
    [[nodiscard]] bool atLineEnd();
    /// SHAPE stops reading where its counts end, and so does this; but a count that is too small is easily missed.
    void warnOfRest(const JobContext& job);
    /// Of the last word.
    [[nodiscard]] FilePosition position() const { return {origin_, wordLine_}; }

    std::string_view word(const Message& what);
    /// Takes the next word only if it is this one, whatever its case.
    bool takes(std::string_view keyword);
    /// A word, or a "quoted name" in which two quotes stand for one.
    std::string name(const Message& what);
    /// The index of the word among `names`, whatever its case.
    int choice(const Message& what, const std::vector<std::string>& names);
    double number(const Message& what);
    double positiveNumber(const Message& what);
    double nonNegativeNumber(const Message& what);
    int integer(const Message& what, int minimum, int maximum);
    /// The length of a list, which the rest of the text must be able to hold.
    int count(const Message& what, int minimum, int maximum = 10'000'000);
    Param param(const Message& what, bool mayBeTied = false);
    Params3 params3(const Message& what, bool mayBeTied = false);
    Vec3 vector(const Message& what);
    Date date(const Message& what);

private:
    void skipBlanks();

    std::string text_;
    std::filesystem::path origin_;
    std::size_t at_ = 0;
    std::int64_t line_ = 1;
    std::int64_t wordLine_ = 1;
};

} // namespace skybeam::asteroid
