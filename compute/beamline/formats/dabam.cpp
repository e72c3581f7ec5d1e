// The DABAM database of mirror metrology (Sanchez del Rio and others 2016, J. Synchrotron Rad. 23, 665).
#include "compute/beamline/formats/curves.h"
#include "compute/core/files.h"
#include "compute/core/input_limits.h"
#include "compute/core/lines.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"
#include "compute/numerics/linear_algebra.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam::beamline {
namespace {

/// The coefficients of the terms whose sum comes nearest to the values. `term(k, i)` is term k at point i.
std::vector<double> bestCoefficients(int count, const std::function<double(int, int)>& term,
                                     const std::vector<double>& values) {
    const int points = static_cast<int>(values.size());
    Image<double> rows(points, count);
    std::vector<double> sizes(count, 1e-300);
    std::vector<double> right(count);
    for (int k = 0; k < count; ++k) {
        for (int i = 0; i < points; ++i) sizes[k] = std::max(sizes[k], std::abs(term(k, i)));
        for (int i = 0; i < points; ++i) right[k] += values[i] * (rows.at(i, k) = term(k, i) / sizes[k]);
    }
    std::vector<double> found = numerics::solveSymmetric(numerics::productsOfRows(rows), right);
    for (int k = 0; k < count; ++k) found[k] /= sizes[k];
    return found;
}

std::vector<double> integralOf(const std::vector<double>& x, const std::vector<double>& slopes) {
    std::vector<double> heights{0};
    for (std::size_t i = 1; i < x.size(); ++i)
        heights.push_back(heights.back() + (x[i] - x[i - 1]) * (slopes[i] + slopes[i - 1]) / 2);
    return heights;
}

/// The slopes of the polynomial of this degree in slope that fits best.
std::vector<double> polynomialTrend(const std::vector<double>& x, const std::vector<double>& slopes, int degree) {
    const double middle = std::midpoint(x.front(), x.back());
    const auto term = [&](int k, int i) { return std::pow(x[i] - middle, k); };
    const std::vector<double> c = bestCoefficients(degree + 1, term, slopes);
    std::vector<double> trend(x.size());
    for (int i = 0; i < std::ssize(x); ++i)
        for (int k = 0; k <= degree; ++k) trend[i] += c[k] * term(k, i);
    return trend;
}

/// The slopes of the ellipse z = b y + c y² + d y z + e z² that fits best. Each round of the linear fit takes z and its
/// slope on the right from the round before, so that the measurement's noise stays out of the terms. Where a hyperbola
/// would fit better, and so hide errors of the figure, the best ellipse is at the limit of a parabola: d² = 4 c e.
std::vector<double> ellipseTrend(const std::vector<double>& x, const std::vector<double>& slopes) {
    const std::size_t pole = x.size() / 2;
    std::vector<double> trend = polynomialTrend(x, slopes, 3);
    std::optional<double> ratio; // d / 2c of the parabola, about which its e is taken as linear in c and d.
    for (int round = 0; round < 16; ++round) {
        const std::vector<double> heights = integralOf(x, trend);
        const auto term = [&](int k, int i) {
            const double y = x[i] - x[pole];
            const double z = heights[i] - heights[pole];
            const double r = ratio.value_or(0);
            const double last = z * trend[i];
            return std::array{1.0, y - r * r * last, z + y * trend[i] + 2 * r * last, last}[k];
        };
        std::vector<double> c = bestCoefficients(ratio ? 3 : 4, term, slopes);
        c.resize(4);
        for (int i = 0; i < std::ssize(x); ++i)
            trend[i] = c[0] + c[1] * term(1, i) + c[2] * term(2, i) + c[3] * term(3, i);
        if (ratio || (round == 7 && c[2] * c[2] > c[1] * c[3])) ratio = c[1] == 0 ? 0 : c[2] / c[1];
    }
    return trend;
}

class DabamMetadata {
public:
    explicit DabamMetadata(std::filesystem::path path)
        : path_(std::move(path)), json_(nlohmann::json::parse(readTextUpTo(path_, 1), nullptr, false)) {
        if (!json_.is_object())
            throw InputError(path_, TEXT("this is not a whole metadata file of DABAM; fetch it again"));
    }

    [[nodiscard]] double number(const std::string& key, std::optional<double> fallBack = {}) const {
        const auto found = json_.find(key);
        if (found != json_.end() && found->is_number()) return found->get<double>();
        if (!fallBack || (found != json_.end() && !found->is_null())) refuse(key);
        return *fallBack;
    }
    [[nodiscard]] int whole(const std::string& key, int least, int most, std::optional<double> fallBack = {}) const {
        const double value = number(key, fallBack);
        if (value < least || value > most || value != std::round(value)) refuse(key);
        return static_cast<int>(value);
    }
    [[nodiscard]] bool isElliptical() const {
        const auto found = json_.find("SURFACE_SHAPE");
        return found != json_.end() && found->is_string() &&
               equalsIgnoringCase(found->get<std::string>(), "elliptical");
    }
    [[noreturn]] void refuse(const std::string& key) const {
        throw InputError(
            path_,
            TEXT("%1 is missing, or has a value that is not supported; mend it, or choose the profile's columns"), key);
    }

private:
    std::filesystem::path path_;
    nlohmann::json json_;
};

/// Formats 1 and 2 have one column of positions. Formats 3 and 4 have pairs of columns.
Curve dabamPoints(const std::filesystem::path& path, const DabamMetadata& metadata, bool hasPairs) {
    const int xColumn = metadata.whole("COLUMN_INDEX_ABSCISSAS", 0, 1000, 0);
    const int yColumn = metadata.whole("COLUMN_INDEX_ORDINATES", 0, 1000, 1);
    const double xFactor = metadata.number('X' + std::to_string(hasPairs ? xColumn / 2 + 1 : 1) + "_FACTOR");
    const double yFactor = metadata.number('Y' + std::to_string(hasPairs ? yColumn / 2 + 1 : yColumn) + "_FACTOR");
    const int headerLines = metadata.whole("FILE_HEADER_LINES", 0, 100'000, 0);
    Curve curve;
    io::NumberReader numbers(path);
    for (LineReader lines(path); const auto line = lines.next();) {
        const std::vector<std::string> cells =
            lines.lineNumber() > headerLines ? io::cellsOf(*line) : std::vector<std::string>();
        if (cells.empty() || cells[0].starts_with('#')) continue;
        const auto read = [&](int column, Text quantity) {
            return numbers.read(column < std::ssize(cells) ? cells[column] : "", ' ', lines.lineNumber(), quantity);
        };
        const double x = read(xColumn, TEXT("Position")) * xFactor;
        if (const std::size_t count = curve.x.size();
            count > 0 && (x == curve.x.back() || (count > 1 && (x > curve.x.back()) != (curve.x[1] > curve.x[0]))))
            throw InputError(lines.where(),
                             TEXT("%1 follows %2; these values must rise throughout, or fall throughout"), x / xFactor,
                             curve.x.back() / xFactor);
        curve.x.push_back(x);
        curve.y.push_back(read(yColumn, TEXT("the value")) * yFactor);
    }
    if (curve.x.size() < 8)
        throw InputError(path, TEXT("the file has %1 lines of numbers; at least %2 are needed"), curve.x.size(), 8);
    if (curve.x[0] > curve.x[1]) {
        std::ranges::reverse(curve.x);
        std::ranges::reverse(curve.y);
    }
    return curve;
}

} // namespace

std::optional<Curve> dabamProfile(const std::filesystem::path& path) {
    const std::string name = toLower(path.filename().string());
    const bool isEntry = name.starts_with("dabam-") && name.ends_with(".dat");
    const auto beside = std::filesystem::path(path).replace_extension(".txt");
    std::error_code ignored;
    if (isEntry && !exists(path, ignored))
        throw InputError(
            path,
            TEXT("this profile of the DABAM database is missing, and Skybeam downloads nothing; put it there, with %1"),
            beside.filename().string());
    requireInputFile(path);
    if (beside == path || !exists(beside, ignored) ||
        readStart(beside, 16384).find("\"FILE_FORMAT\"") == std::string::npos) {
        if (!isEntry) return std::nullopt;
        throw InputError(
            path,
            TEXT(
                "a DABAM profile has its units in %1; put that file beside it, or choose the columns with their units"),
            beside.filename().string());
    }
    const DabamMetadata metadata(beside);
    const int format = metadata.whole("FILE_FORMAT", 1, 4);
    Curve profile = dabamPoints(path, metadata, format > 2);
    const std::vector<double>& x = profile.x;
    std::vector<double> slopes = profile.y;
    for (std::size_t i = 0; format % 2 == 0 && i < x.size(); ++i) {
        const std::size_t before = std::max<std::size_t>(i, 1) - 1;
        const std::size_t after = std::min(i + 1, x.size() - 1);
        slopes[i] = (profile.y[after] - profile.y[before]) / (x[after] - x[before]);
    }

    // The file holds the mirror's figure too. DETRENDING is the degree of its slope, -1 for none, or -3 for an ellipse.
    const int degree = metadata.whole("DETRENDING", -3, 6, metadata.isElliptical() ? -3 : 1);
    if (degree == -2) metadata.refuse("DETRENDING");
    if (degree != -1) {
        const std::vector<double> figure = degree == -3 ? ellipseTrend(x, slopes) : polynomialTrend(x, slopes, degree);
        for (std::size_t i = 0; i < x.size(); ++i) slopes[i] -= figure[i];
    }
    profile.y = integralOf(x, slopes); // As in DABAM, this smooths a file of heights over two steps.
    const double meanM = std::reduce(profile.y.begin(), profile.y.end()) / static_cast<double>(x.size());
    if (!std::isfinite(meanM)) metadata.refuse("Y1_FACTOR");
    for (double& heightM : profile.y) heightM -= meanM;
    return profile;
}

} // namespace skybeam::beamline
