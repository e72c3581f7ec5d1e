#include "compute/asteroid/formats/spin_files.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/asteroid/model/spin.h"
#include "compute/core/calendar.h"
#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>
#include <map>

namespace skybeam::asteroid {
namespace {

Mat3 equatorialOfEcliptic() {
    return {eclipticOf({{}, 0, 0, 1}), eclipticOf({{}, 90, 0, 1}), eclipticOf({{}, 0, 90, 1})};
}

/// Of SPICE's time, TDB, which stays within 2 ms of TT. The months are those that followed a leap second.
double daysPastJ2000(const Date& date) {
    constexpr std::array leapMonths{197207, 197301, 197401, 197501, 197601, 197701, 197801, 197901, 198001,
                                    198107, 198207, 198307, 198507, 198801, 199001, 199101, 199207, 199307,
                                    199407, 199601, 199707, 199901, 200601, 200901, 201207, 201507, 201701};
    const auto leaps = std::ranges::upper_bound(leapMonths, 100 * date.year + date.month) - leapMonths.begin();
    const double seconds = 3600 * date.hour + 60 * date.minute + date.second + 42.184 + leaps;
    return Date{date.year, date.month, date.day}.jd() - j2000Jd + seconds / secondsPerDay;
}

/// The right ascension plus 90 degrees, 90 degrees less the declination, and the prime meridian.
Vec3 equatorialAnglesDeg(const Spin& spin) {
    return eulerAnglesDeg(eulerMatrix(radPerDeg * valuesOf(spin.anglesDeg)) * transposed(equatorialOfEcliptic()));
}

Spin withRotation(Spin spin, const Vec3& anglesDeg, double degPerDay, double degPerDay2) {
    for (int axis = 0; axis < 3; ++axis) {
        spin.anglesDeg[axis].value = anglesDeg[axis];
        spin.degPerDay[axis] = axis < 2 ? Param() : Param{degPerDay, spin.degPerDay[2].state};
        spin.degPerDay2[axis] = axis < 2 ? Param() : Param{degPerDay2, spin.degPerDay2[2].state};
    }
    spin.libration = {};
    spin.impulses.clear();
    return spin;
}

/// `meridian` is a polynomial in the days past J2000, in degrees.
Spin withIauRotation(const Spin& spin, double raDeg, double decDeg, const Vec3& meridian) {
    const double days = daysPastJ2000(spin.epoch);
    const Vec3 anglesDeg{raDeg + 90, 90 - decDeg, wrappedDeg(meridian.x + (meridian.y + meridian.z * days) * days)};
    return withRotation(spin, eulerAnglesDeg(eulerMatrix(radPerDeg * anglesDeg) * equatorialOfEcliptic()),
                        meridian.y + 2 * meridian.z * days, 2 * meridian.z);
}

/// DAMIT offers each spin also as IAUspin: the right ascension, the declination and degrees a day, and then J2000 and
/// the prime meridian. The two files look alike, but for their names.
bool isIauSpin(const std::vector<double>& numbers, const std::filesystem::path& origin) {
    constexpr double longestUsualPeriodH = 100;
    const std::string name = toLower(origin.filename().string());
    const bool isNamedSo = name.find("iau") != std::string::npos;
    const bool looksSo = numbers.size() == 5 && numbers[3] == j2000Jd;
    if (looksSo && !isNamedSo && numbers[2] > longestUsualPeriodH && name.find("spin") == std::string::npos)
        throw InputError(origin,
                         TEXT("%1 may be a period in hours, or degrees a day as in DAMIT's IAUspin file; name the file "
                              "spin.txt for the first, or IAUspin.txt for the second"),
                         numbers[2]);
    if (isNamedSo && !looksSo)
        throw InputError(origin, TEXT("by its name this is DAMIT's IAUspin file, which has five numbers and the epoch "
                                      "2451545; mend it, or name it spin.txt if it holds a period"));
    return isNamedSo;
}

Spin withDamitSpin(Spin spin, const std::string& text, const std::filesystem::path& origin) {
    constexpr double mostYorp = 1e-3; // The values of scattering laws are larger.
    std::vector<double> numbers;
    double radPerDay2 = 0;
    for (const Line& line : nonBlankLines(text)) {
        const std::vector<std::string> cells = io::cellsOf(line.text);
        const auto isNumber = [](const std::string& cell) { return toNumber(cell).has_value(); };
        if (cells.empty() || (numbers.empty() && !isNumber(cells[0]))) continue; // A title.
        if (numbers.size() < 5 && cells.size() != (numbers.empty() ? 3 : 2))
            throw InputError({origin, line.number}, TEXT("a spin file has the pole and the period in its first line, "
                                                         "and the epoch and the phase in its second; mend it"));
        for (const std::string& cell : cells)
            numbers.push_back(parseNumber(cell, {origin, line.number}, TEXT("a value of the spin")));
        if (cells.size() == 1 && numbers.back() != 0 && std::abs(numbers.back()) < mostYorp)
            radPerDay2 = numbers.back();
    }
    if (numbers.size() < 5 || std::abs(numbers[1]) > 90 || !(numbers[2] > 1e-4) || !isRecent(numbers[3]))
        throw InputError(origin, TEXT("a spin file has the pole and the period in its first line, and the epoch and "
                                      "the phase in its second; mend it"));
    if (isIauSpin(numbers, origin)) return withIauRotation(spin, numbers[0], numbers[1], {numbers[4], numbers[2]});
    spin.epoch = Date::fromJd(numbers[3]);
    const double degPerDay = hoursDegPerDay / numbers[2];
    const double roundingDeg = degPerDay * (spin.epoch.jd() - numbers[3]); // A mod file's epoch has whole seconds.
    return withRotation(spin, wrappedAnglesDeg({numbers[0] + 90, 90 - numbers[1], numbers[4] - 90 + roundingDeg}),
                        degPerDay, radPerDay2 / radPerDeg);
}

/// The values of each assignment in the kernel's blocks of data, by its name in lower case.
std::map<std::string, std::vector<std::string>> assignmentsIn(const std::string& text) {
    std::string data;
    bool isData = false;
    for (const Line& line : nonBlankLines(text)) {
        if (trim(line.text).starts_with('\\'))
            isData = trim(line.text).starts_with("\\begindata");
        else if (isData)
            for (const char c : toLower(line.text) + ' ')
                data += c == '=' ? " = " : std::string(1, c == '(' || c == ')' || c == ',' ? ' ' : c);
    }
    std::map<std::string, std::vector<std::string>> assignments;
    const auto words = splitWords(data);
    std::string name;
    for (std::size_t k = 0; k < words.size(); ++k) {
        if (k + 1 < words.size() && words[k + 1] == "=")
            assignments[name = words[k++]].clear();
        else
            assignments[name].emplace_back(words[k]);
    }
    return assignments;
}

Spin withPck(const Spin& spin, const std::string& text, const std::filesystem::path& origin, int naifId) {
    auto assignments = assignmentsIn(text);
    std::vector<std::string> bodies;
    for (const auto& [name, values] : assignments)
        if (name.starts_with("body") && name.ends_with("_pm") && !name.ends_with("_prec_pm"))
            bodies.push_back(name.substr(0, name.size() - 2));
    if (naifId != 0) {
        std::erase_if(bodies, [&](const std::string& body) { return body != "body" + std::to_string(naifId) + '_'; });
        if (bodies.empty())
            throw InputError(
                origin,
                TEXT("the kernel gives no spin for the body %1; an asteroid's NAIF number is 2000000 plus its own"),
                std::to_string(naifId));
    }
    if (bodies.size() != 1)
        throw InputError(origin,
                         TEXT("the kernel gives the spins of %1 bodies; choose one by its NAIF number (--spin-body)"),
                         bodies.size());
    const auto polynomial = [&](const std::string& key, int mostTerms) {
        Vec3 terms;
        const auto& values = assignments[bodies[0] + key];
        if (values.empty() && mostTerms > 0)
            throw InputError(origin, TEXT("the kernel lacks '%1'; add it"), excerpt(bodies[0] + key));
        for (int k = 0; k < std::ssize(values); ++k) {
            const double value = parseNumber(values[k], origin, TEXT("a value of the spin"));
            if (k < mostTerms)
                terms[k] = value;
            else if (value != 0)
                throw InputError(origin,
                                 TEXT("'%1' asks for a moving pole, a nutation or another frame, which a mod file "
                                      "cannot hold; remove that"),
                                 excerpt(bodies[0] + key));
        }
        return terms;
    };
    for (const char* key : {"nut_prec_ra", "nut_prec_dec", "nut_prec_pm", "constants_jed_epoch", "constants_ref_frame"})
        polynomial(key, 0);
    const Vec3 meridian = polynomial("pm", 3);
    const double raDeg = polynomial("pole_ra", 1).x;
    return withIauRotation(spin, raDeg, polynomial("pole_dec", 1).x, meridian);
}

} // namespace

bool isPlainSpin(const Spin& spin) {
    return spin.isPrincipalAxis() && spin.degPerDay[2].value > 0 && spin.libration[0].value == 0 &&
           spin.impulses.empty();
}

std::pair<double, double> equatorialPoleDeg(const Spin& spin) {
    const Vec3 deg = equatorialAnglesDeg(spin);
    return {wrappedDeg(deg.x - 90), 90 - deg.y};
}

std::string formatDamitSpin(const Spin& spin, std::string_view scattering) {
    const double radPerDay2 = radPerDeg * spin.degPerDay2[2].value;
    return formatFixed(spin.poleLambdaDeg(), 5) + ' ' + formatFixed(spin.poleBetaDeg(), 5) + ' ' +
           formatNumber(spin.periodH(), 14) + '\n' + formatNumber(spin.epoch.jd()) + ' ' +
           formatFixed(wrappedDeg(wrappedAnglesDeg(valuesOf(spin.anglesDeg)).z + 90), 5) + '\n' +
           std::string(scattering) + (radPerDay2 == 0 ? "" : formatScientific(radPerDay2, 9) + '\n');
}

std::string formatPck(const Spin& spin, std::int64_t naifId) {
    const auto [raDeg, decDeg] = equatorialPoleDeg(spin);
    const double days = daysPastJ2000(spin.epoch);
    const double rate = spin.degPerDay[2].value;
    const double half = spin.degPerDay2[2].value / 2;
    const auto line = [&](const char* key, double a, double b, double c) {
        return "BODY" + std::to_string(naifId) + key + " = ( " + formatNumber(a) + ' ' + formatNumber(b) + ' ' +
               formatNumber(c) + " )\n";
    };
    return "KPL/PCK\n\nThe pole is the model's z axis, and the prime meridian its x axis.\n\n\\begindata\n\n" +
           line("_POLE_RA", raDeg, 0, 0) + line("_POLE_DEC", decDeg, 0, 0) +
           line("_PM", wrappedDeg(equatorialAnglesDeg(spin).z - (rate - half * days) * days), rate - 2 * half * days,
                half) +
           "\n\\begintext\n";
}

Spin withSpinFile(Spin spin, const std::string& text, const std::filesystem::path& origin, int naifId) {
    return text.find("\\begindata") != std::string::npos ? withPck(spin, text, origin, naifId)
                                                         : withDamitSpin(std::move(spin), text, origin);
}

} // namespace skybeam::asteroid
