#pragma once

#include "compute/core/error.h"
#include "tests/support/reference_files.h"

#include <QTest>

#include <cmath>

namespace skybeam::testing {

/// A folder that is deleted with its contents.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    /// Writes a file here, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

/// The text of the InputError that `action` throws, or a remark that it threw none.
std::string refusalOf(const std::function<void()>& action);

std::string describeDifference(double actual, double expected, double tolerance);

/// Whether a test has skipped for want of the reference files.
bool& skippedReferenceTests();
int exitStatus(int failures);

} // namespace skybeam::testing

/// Starts a test that reads the reference files. It skips without them, or fails where they are required, as in CI.
#define NEEDS_REFERENCE_FILES()                                                                                        \
    do {                                                                                                               \
        if (::skybeam::testing::hasReferenceFiles()) break;                                                            \
        QVERIFY2(!qEnvironmentVariableIsSet("SKYBEAM_REQUIRE_REFERENCE"), "the reference files are missing");          \
        ::skybeam::testing::skippedReferenceTests() = true;                                                            \
        QSKIP("the reference files are missing; set SKYBEAM_REFERENCE_DIR");                                           \
    } while (false)

/// Fails unless |actual - expected| <= tolerance, and so on NaN.
#define CHECK_NEAR(actual, expected, tolerance)                                                                        \
    do {                                                                                                               \
        const double checked[] = {static_cast<double>(actual), static_cast<double>(expected),                          \
                                  static_cast<double>(tolerance)};                                                     \
        if (!(std::abs(checked[0] - checked[1]) <= checked[2]))                                                        \
            QFAIL((#actual + ::skybeam::testing::describeDifference(checked[0], checked[1], checked[2])).c_str());     \
    } while (false)

#define CHECK_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string& checked = text;                                                                             \
        if (checked.find(part) == std::string::npos) QFAIL(("'" + checked + "' lacks '" + (part) + "'").c_str());      \
    } while (false)

/// The main function of a test without a window. CTest shows a run that lacked the reference files as skipped.
#define SKYBEAM_TEST_MAIN(Class)                                                                                       \
    int main(int argc, char** argv) {                                                                                  \
        const QCoreApplication application(argc, argv);                                                                \
        Class test;                                                                                                    \
        return ::skybeam::testing::exitStatus(QTest::qExec(&test, argc, argv));                                        \
    }
