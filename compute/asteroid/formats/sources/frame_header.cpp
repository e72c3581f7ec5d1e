#include "compute/asteroid/formats/sources/frame_header.h"

#include "compute/asteroid/formats/sources/spectrum_tables.h"
#include "compute/core/calendar.h"
#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/core/wcs/world_coordinates.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view fitsKeysRead =
    "jdmean jdstart jdend mjd-avg date-avg date-obs time-obs utc ut jd mjd-obs year month day hour minute second "
    "timesys timezone exposure exptime sdev eph_row eph_col dc_col fres delayunit lambda looks spb samppbd rpb rowspbd "
    "baudlen codeproc fftlen rows_dec cols_dec pol xmit_sta ctype1 ctype2 cunit1 cunit2 cdelt1 cdelt2  cd1_1 cd1_2 "
    "cd2_1 cd2_2";

std::optional<double> recentJd(double jd) {
    return jd > 2.3e6 && jd < 2.6e6 ? std::optional(jd) : std::nullopt;
}

/// A day alone is no time.
std::optional<double> jdOfText(const std::string& text) {
    const bool hasTime = text.find(':') != std::string::npos || splitWords(text).size() == 6;
    const auto instant = hasTime ? toInstant(text) : std::nullopt;
    return recentJd(instant ? instant->jd() : toNumber(text).value_or(0));
}

struct AxisUnit {
    bool isDelay = false;
    double factor = 1; ///< To Hz or microseconds.
};

std::optional<AxisUnit> axisUnitNamed(const std::string& unit) {
    const std::string name = toLower(unit);
    if (name == "hz") return AxisUnit{false, 1};
    if (name == "khz") return AxisUnit{false, 1e3};
    if (name == "mhz") return AxisUnit{false, unit == "mHz" ? 1e-3 : 1e6};
    if (name.starts_with("us") || name.starts_with("micros")) return AxisUnit{true, 1};
    if (name == "ns" || name == "nsec") return AxisUnit{true, 1e-3};
    if (name == "ms" || name == "msec") return AxisUnit{true, 1e3};
    if (name == "s" || name.starts_with("sec")) return AxisUnit{true, 1e6};
    if (name == "m" || name == "km") return AxisUnit{true, (name == "m" ? 2e6 : 2e9) / speedOfLightMPerS}; // Of range.
    return std::nullopt;
}

/// From the steps of one pixel on the sky, in radians.
SkyFacts skyFactsOf(const Vec3& right, const Vec3& up, const Vec3& west, const Vec3& north, const fs::path& path) {
    if (!(std::abs(norm(right) / norm(up) - 1) < 0.01 && std::abs(dot(unit(right), unit(up))) < 0.01))
        throw InputError(path, TEXT("the header's CD matrix makes the pixels oblong or skew; resample the image"));
    const bool isMirrored = dot(right, west) * dot(up, north) < dot(right, north) * dot(up, west);
    const double northDeg = std::atan2((isMirrored ? -1 : 1) * dot(right, north), dot(up, north)) / radPerDeg;
    return SkyFacts{toNumber(formatNumber(std::sqrt(norm(right) * norm(up)) / radPerArcsec, 6)).value_or(0), isMirrored,
                    std::round(1e3 * northDeg) / 1e3};
}

} // namespace

std::vector<HeadedFrame> HeadedFrame::read(const fs::path& path, bool bigEndian, const std::string& spectrumColumns,
                                           const JobContext& job) {
    std::vector<HeadedFrame> frames;
    for (StoredFrame& stored : readFramesOrSpectra(path, bigEndian, splitWords(fitsKeysRead), spectrumColumns, job)) {
        HeadedFrame& frame = frames.emplace_back();
        frame.values = std::move(stored.values);
        frame.path_ = path;
        frame.keys_ = std::move(stored.keys);
    }
    return frames;
}

const FrameKeys::value_type* HeadedFrame::entry(Names names) const {
    for (const char* name : names)
        if (const auto found = keys_.find(name); found != keys_.end() && !found->second.empty()) return &*found;
    return nullptr;
}

std::string HeadedFrame::text(Names names) const {
    return entry(names) ? entry(names)->second : "";
}

void HeadedFrame::refuse(Names names) const {
    refuseHeaderKey(path_, entry(names) ? entry(names)->first : *names.begin(), text(names));
}

std::optional<double> HeadedFrame::number(Names names) const {
    const auto value = toNumber(text(names));
    if (entry(names) && !value) refuse(names);
    return value;
}

std::optional<double> HeadedFrame::positive(Names names) const {
    const double value = number(names).value_or(0);
    if (value < 0) refuse(names);
    return value > 0 ? std::optional(value) : std::nullopt;
}

std::optional<int> HeadedFrame::count(Names names) const {
    const auto value = positive(names);
    if (value && (*value > 1e9 || *value != std::round(*value))) refuse(names);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

const FrameKeys::value_type* HeadedFrame::foreignScale() const {
    const auto isUniversal = [](const std::string& name) { return name.starts_with("ut") || name == "gmt"; };
    if (entry({"timesys"}) && !isUniversal(toLower(text({"timesys"})))) return entry({"timesys"});
    // A zone applies to calendar times, never to Julian dates.
    const bool hasZone = entry({"timezone"}) && !isUniversal(toLower(text({"timezone"})));
    return hasZone && !entry({"jdmean", "jdstart"}) ? entry({"timezone"}) : nullptr;
}

void HeadedFrame::requireUtc() const {
    if (const auto* scale = foreignScale())
        throw InputError(path_, TEXT("the header's %1 is '%2'; give this frame's time in UTC in a list of files"),
                         scale->first, excerpt(scale->second));
}

std::optional<double> HeadedFrame::middleJd() const {
    if (const auto jd = jdOfText(text({"jdmean"}))) return jd;
    if (const auto jd = jdOfText(text({"date-avg"}))) return jd;
    if (const auto mjd = number({"mjd-avg"})) return recentJd(*mjd + modifiedEpochJd);
    const auto start = jdOfText(text({"jdstart", "start_time"}));
    if (const auto end = jdOfText(text({"jdend", "stop_time"})); start && end) return (*start + *end) / 2;
    std::string tags;
    for (const char* name : {"iyy", "imm", "idd", "rchour", "rcmin", "rcsec"}) tags += text({name}) + ' ';
    return jdOfText(std::string(trim(tags)));
}

std::optional<double> HeadedFrame::startJd() const {
    std::string parts;
    for (const char* name : {"year", "month", "day", "hour", "minute", "second"}) parts += text({name}) + ' ';
    const std::string day = text({"date-obs"});
    for (const std::string& time :
         {text({"jdstart"}), day, day + ' ' + text({"time-obs", "utc", "ut"}), text({"jd"}), std::string(trim(parts))})
        if (const auto jd = jdOfText(time)) return jd;
    const auto mjd = number({"mjd-obs"});
    return mjd ? recentJd(*mjd + modifiedEpochJd) : std::nullopt;
}

std::optional<Date> HeadedFrame::date() const {
    if (foreignScale()) return std::nullopt;
    if (const auto jd = middleJd()) return Date::fromJd(*jd);
    const auto jd = startJd();
    // Arecibo's software gives a frame an sdev when it sums runs, and from then on its calendar time is their mean.
    const bool isMean = entry({"sdev"}) && entry({"year", "date-obs"}) && !entry({"jdstart"});
    return jd ? std::optional(Date::fromJd(*jd + (isMean ? 0 : exposureS() / 2 / secondsPerDay))) : std::nullopt;
}

double HeadedFrame::exposureS() const {
    // A sum of several runs spans more than its integration time.
    const auto start = jdOfText(text({"jdstart", "start_time"}));
    const auto end = jdOfText(text({"jdend", "stop_time"}));
    if (start && end && *end > *start) return (*end - *start) * secondsPerDay;
    return positive({"exposure", "exptime", "int_time", "tau"}).value_or(0);
}

std::optional<double> HeadedFrame::comRow() const {
    const auto row = number({"eph_row"});
    return row ? std::optional(*row + 1) : std::nullopt;
}

std::string HeadedFrame::polarisation() const {
    const std::string name = toLower(text({"polarization", "pol"}));
    return name.empty() || name == "oc" ? "OC" : name == "sc" ? "SC" : excerpt(text({"polarization", "pol"}));
}

bool HeadedFrame::hasRadarKeys() const {
    return entry({"jdmean", "eph_row", "eph_col", "fres", "delayunit", "dfreq"}) != nullptr;
}

void HeadedFrame::addWorldAxes(RadarFacts& facts) const {
    const FitsReader fits(path_);
    const WorldCoordinates world(fits);
    const auto origin = world.worldAt({0, 0});
    const int axisCount = std::min(2, static_cast<int>(world.axes().size()));
    for (int k = 0; k < axisCount; ++k) {
        const std::string number = std::to_string(k + 1);
        const std::string type = toLower(world.axes()[k].type);
        std::string unit = world.axes()[k].unit;
        // Arecibo's reader takes these units for granted.
        if (unit.empty() && keys_.contains("cdelt" + number) &&
            (hasRadarKeys() || type == "doppler" || type == "delay"))
            unit = type == "delay" || (type != "doppler" && k == 1) ? "us" : "Hz";
        if (unit.empty() || toLower(unit).starts_with("pix") || world.axes()[k].length == 1) continue;
        const auto meaning = axisUnitNamed(unit);
        if (!meaning || !origin) refuseHeaderKey(path_, "CUNIT" + number, unit);
        std::vector<double> pixel(axisCount);
        pixel[k] = 1;
        const std::vector<double> next = world.worldAt(pixel).value_or(*origin);
        const double step = next[k] - (*origin)[k];
        if (!(std::abs(step) > 0)) refuseHeaderKey(path_, "CDELT" + number, "0");
        if (axisCount == 2 && next[1 - k] != (*origin)[1 - k])
            throw InputError(path_, TEXT("the header's PC or CD matrix mixes delay and Doppler; resample the frame"));
        RadarAxis& axis = meaning->isDelay ? facts.delay : facts.doppler;
        if (axis.step) refuseHeaderKey(path_, "CUNIT" + number, unit);
        axis = {toNumber(formatNumber(step * meaning->factor, 12)), 1 - (*origin)[k] / step};
        // Without CRPIX the standard puts the zero before the first pixel, which no writer means.
        if (!fits.number("CRPIX" + number)) axis.zero.reset();
        facts.isTransposed = meaning->isDelay == (k == 0);
    }
    if (facts.isTransposed && entry({"eph_row", "eph_col", "dc_col"})) refuse({"eph_row", "eph_col", "dc_col"});
}

void HeadedFrame::addDelayResponse(RadarFacts& facts) const {
    facts.samplesPerBaud = count({"samples_per_baud", "spb", "samppbd", "smpb"});
    facts.rowsPerBaud = count({"rows_per_baud", "rpb", "rowspbd"});
    // Summing cells leaves the keys of the response as they were.
    if (const int rows = count({"rows_decimated", "rows_dec"}).value_or(1); rows > 1)
        facts.samplesPerBaud = facts.rowsPerBaud =
            std::max(1, facts.rowsPerBaud.value_or(facts.samplesPerBaud.value_or(1)) / rows);
    if (const auto baudUs = positive({"baudlen"}); baudUs && facts.delay.step && !facts.rowsPerBaud)
        facts.rowsPerBaud = static_cast<int>(std::clamp(std::round(*baudUs / std::abs(*facts.delay.step)), 1.0, 1e3));
    if (const auto length = count({"freqs", "fftlen"}))
        facts.fftLength = std::max(1, *length / count({"cols_decimated", "cols_dec"}).value_or(1));
    if (const auto column = number({"dc_col"})) facts.dcColumn = *column + 1;
    const std::string code = toLower(text({"codemethod", "codeproc"}));
    if (code == "short") facts.code = CodeMethod::Short;
    if (code == "long_orig" || code == "long1") facts.code = CodeMethod::LongOriginal;
    if (code == "long_mod" || code == "long2") facts.code = CodeMethod::LongModified;
    if (!code.empty() && !facts.code) refuse({"codemethod", "codeproc"});
}

RadarFacts HeadedFrame::radar() const {
    RadarFacts facts;
    if (isFits(path_)) addWorldAxes(facts);
    if (const double hz = number({"fres", "dfreq"}).value_or(0); hz != 0)
        facts.doppler.step =
            facts.doppler.step.value_or(1) < 0 || number({"posfr"}).value_or(1) < 0 ? -std::abs(hz) : hz;
    if (const double us = number({"delayunit"}).value_or(0); us != 0) facts.delay.step = us;
    if (const auto baudUs = positive({"baudlen"}); baudUs && !facts.delay.step && values.height() > 1)
        facts.delay.step = *baudUs * count({"rows_decimated", "rows_dec"}).value_or(1) /
                           count({"rows_per_baud", "rpb", "rowspbd", "samples_per_baud", "spb", "samppbd"}).value_or(1);
    if (const auto column = number({"eph_col", "xjcen"})) facts.doppler.centre = *column + 1;
    facts.delay.centre = comRow();
    if (const auto metres = positive({"lambda"})) {
        if (*metres < 0.003 || *metres > 10) refuse({"lambda"});
        facts.transmitterMhz = toNumber(formatFixed(speedOfLightMPerS / *metres / 1e6, 3));
    }
    const std::string station = toLower(text({"xmit_sta"}));
    facts.isFromGoldstone =
        station.empty() ? text({"obs"}) == "2" : station.starts_with("gold") || station.ends_with("14");
    facts.looks = positive({"nlooks", "looks", "nffts"});
    if (values.height() > 1) addDelayResponse(facts);
    return facts;
}

std::optional<SkyFacts> HeadedFrame::sky() const {
    if (!entry({"ctype1"}) || values.height() == 1 || !isFits(path_)) return std::nullopt;
    // Keck misspells the second axis and quotes its numbers, so the standard knows no such coordinates.
    if (text({"ctype1"}) == "RA---TAN" && text({"ctype2"}) == "DEC---TAN" && entry({"cd1_1"}) && entry({"cd2_2"})) {
        const auto step = [&](const char* east, const char* north) {
            const auto degOf = [&](const char* key) {
                return entry({key}) ? parseNumber(trim(text({key})), path_, Message::plain(key)) : 0;
            };
            return radPerDeg * Vec3{-degOf(east), degOf(north), 0};
        };
        return skyFactsOf(step("cd1_1", "cd2_1"), step("cd1_2", "cd2_2"), {1, 0, 0}, {0, 1, 0}, path_);
    }
    const WorldCoordinates world{FitsReader(path_)};
    if (!world.showsSky()) return std::nullopt;
    const auto at = [&](double right, double up) {
        const auto direction = world.directionAt(0.5 * (values.width() - 1) + right, 0.5 * (values.height() - 1) + up);
        if (!direction) refuse({"ctype1"});
        return *direction;
    };
    const Vec3 west = unit(cross(at(0, 0), {0, 0, 1}));
    const Vec3 north = cross(west, at(0, 0));
    const Vec3 right = at(0.5, 0) - at(-0.5, 0);
    const Vec3 up = at(0, 0.5) - at(0, -0.5);
    return skyFactsOf(right, up, west, north, path_);
}

} // namespace skybeam::asteroid
