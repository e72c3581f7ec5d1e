#include "compute/asteroid/formats/sources/lightcurve_table.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/core/calendar.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace skybeam::asteroid {
namespace {

constexpr const char* columnsSetting = "lightcurves.lightcurve_columns";

/// Heliocentric and barycentric dates are not among the names: they are up to eight minutes from the observer's.
io::TableSpec makeLightcurveSpec() {
    using enum io::Kind;
    const auto form = [](const io::ColumnSpec& value, const io::ColumnSpec& error) {
        return io::Form{
            {"time", TEXT("Time"),
             "jd:jd juliandate:jd julianday:jd obsjd:jd mjd:mjd modifiedjuliandate:mjd obsmjd:mjd time "
             "obstime datetime utc epoch t date dateobs",
             Time, "JD"},
            value,
            error.optional(),
            {"filter", TEXT("Filter"), "filter band passband bandpass filt filtercode filtername filterid fid f", Text,
             "", false},
            {"object", TEXT("Object"), "=object =objectname =target =targetname =designation =ssnamenr", Text, "",
             false},
            {"date", TEXT("Day"), "=date =dateobs =day", Text, "", false},
            {"session", TEXT("Session"), "=session =sessionid", Text, "", false},
            {"sun_distance", TEXT("Distance from the Sun"), "=rau =rh =rhau =heliodist =sundist", Number, "", false},
            {"distance", TEXT("Distance from the observer"), "=deltaau =delta =obsdist =topodist", Number, "", false}};
    };
    const std::string anyError = " =err =error =errors =sigma =sig =unc =uncertainty =std =sdev";
    return {
        .role = "lightcurve",
        .title = TEXT("Lightcurve"),
        .forms = {form({"mag", TEXT("Magnitude"),
                        "mag magnitude mags magnitudes m reducedmag magpsf vmag rmag gmag imag diffmag dmagnitude v r",
                        Magnitude, "mag"},
                       {"error", TEXT("Magnitude's error"),
                        "magerr magerror magnitudeerror magunc magsigma magsig errmag errormag emag evmag sigmamag "
                        "sigmag sigmapsf rmsmag dmag =dm merr verr rerr" +
                            anyError,
                        Magnitude, "mag"}),
                  form({"flux", TEXT("Flux"), "flux relflux relativeflux normflux intensity counts ujy"},
                       {"flux_error", TEXT("Flux's error"),
                        "fluxerr fluxerror fluxunc fluxsigma errflux eflux dflux sigmaflux intensityerr intensityerror "
                        "countserr dujy" +
                            anyError})},
        .example = "time=1 [MJD], mag=2, error=3, filter=4",
        .usualOrder =
            [](io::Cells row) {
                const bool endsInFilter = row.size() == 4 && !toDecimal(row[3]);
                return endsInFilter      ? "time=1, mag=2, error=3, filter=4"
                       : row.size() <= 3 ? "time=1, mag=2, error=3"
                                         : "";
            },
        .rowsMayEndEarly = true};
}

const io::TableSpec& lightcurveSpec() {
    static const io::TableSpec spec = makeLightcurveSpec();
    return spec;
}

/// A short date that does not say what it counts from may be an MJD or JD − 2400000, which are half a day apart.
double julianDateIn(io::Table& table, const io::Column& time, const io::Column& date) {
    const auto instant = toDecimal(table.text(time)) ? std::nullopt : toInstant(table.timeText(time, date));
    const bool isModified = time.unit && time.unit->symbol == "MJD";
    const double jd = instant ? instant->jd() : table.number(time) + time.offsetJd + (isModified ? modifiedEpochJd : 0);
    if (!isRecent(jd))
        table.refuse({TEXT("the time '%1' is no Julian date of recent centuries, and its column does not say what it "
                           "counts from"),
                      excerpt(table.text(time))},
                     table.line());
    return jd;
}

/// The points of each filter and session.
using PointGroups = std::map<std::pair<std::string, std::string>, std::vector<Photometry>>;

/// Without an ephemeris, the table's own distances in AU take the times to the asteroid and the magnitudes to 1 AU.
void applyDistances(io::Table& table, bool isReduced, Photometry& point) {
    const double sunAu = table.optionalNumber(table["sun_distance"]).value_or(0);
    const double au = table.optionalNumber(table["distance"]).value_or(0);
    if (au < 0 || au > 1000 || sunAu < 0 || sunAu > 1000)
        table.refuse(TEXT("the distances must be in AU"), table.line());
    point.jd -= lightDaysPerAu * au;
    if (!isReduced && au * sunAu > 0) point.magnitude -= 5 * std::log10(au * sunAu);
}

/// A column without a heading holds magnitudes by convention, but relative fluxes and counts look alike.
void doubtMagnitudes(const io::Table& table, const std::vector<double>& values, const JobContext& job) {
    constexpr double normalisedReach = 0.15;
    constexpr double brightestMag = 3; // No asteroid is brighter, even at 1 AU.
    if (values.empty() || std::ranges::min(values) <= 0) return;
    const double mean = std::reduce(values.begin(), values.end()) / std::ssize(values);
    if (std::abs(mean - 1) < normalisedReach)
        table.refuse({TEXT("the second column has no heading and its values average %1, so it may hold fluxes "
                           "(flux=2, flux_error=3) or magnitudes (mag=2)"),
                      formatNumber(mean, 3)});
    if (mean < brightestMag)
        job.warn(table.whereHeadings().annotate(
            {TEXT("the second column has no heading, and is read as magnitudes; if it holds fluxes, set %1 to "
                  "\"flux=2, flux_error=3\""),
             columnsSetting}));
}

PointGroups photometryIn(io::Table& table, double errorMag, bool usesDistances, const JobContext& job) {
    const bool isFlux = table["flux"].index >= 0;
    const auto& columns = table.columns().all();
    const auto& [time, brightness, error, filter, object, date] =
        std::tie(columns[0], columns[1], columns[2], columns[3], columns[4], columns[5]);
    if (isFlux && !brightness.isChosen &&
        io::findUnit(io::HeadingWords(table.columns().headings()[brightness.index]).unit, io::Kind::Magnitude))
        table.refuse({TEXT("the column '%1' may hold fluxes or magnitudes"), excerpt(brightness.heading)});
    PointGroups points;
    std::string firstObject;
    const bool isAssumed = !isFlux && !table.hasHeadings() && !brightness.isChosen;
    std::vector<double> assumed;
    constexpr int mostTooFaint = 10; // A few rows may say "not seen".
    int tooFaint = 0;
    while (table.next()) {
        const double jd = julianDateIn(table, time, date);
        const double value = table.number(brightness);
        if (isAssumed && value > 50 && assumed.empty() && ++tooFaint == mostTooFaint)
            table.refuse({TEXT("the second column has no heading and holds %1, which is no magnitude, so it may hold "
                               "fluxes (flux=2, flux_error=3)"),
                          value},
                         table.line());
        if (isFlux ? value <= 0 : std::abs(value) > 50) { // 99.99 and its like stand for "not seen".
            table.drop(brightness);
            continue;
        }
        if (isAssumed) assumed.push_back(value);
        const std::string_view name = table.text(object);
        if (firstObject.empty()) firstObject = name;
        if (!name.empty() && !equalsIgnoringCase(name, firstObject))
            table.refuse({TEXT("the rows are of both '%1' and '%2', and a lightcurve is of one object"),
                          excerpt(firstObject), excerpt(name)},
                         table.line());
        const double sigmaMag =
            table.optionalNumber(error).value_or(0) * (isFlux ? 2.5 / std::numbers::ln10 / value : 1);
        Photometry point{jd, isFlux ? -2.5 * std::log10(value) : value, sigmaMag > 0 ? sigmaMag : errorMag};
        if (usesDistances) applyDistances(table, brightness.name == "reducedmag", point);
        points[{std::string(table.text(filter)), std::string(table.text(table["session"]))}].push_back(point);
    }
    doubtMagnitudes(table, assumed, job);
    return points;
}

constexpr double nightGapDays = 0.3;

/// Takes out the nights of a few points each, if there are so many that they must be a survey's.
std::vector<Photometry> takeSurvey(std::vector<Photometry>& points) {
    constexpr int fewestInNight = 10;
    constexpr int fewestNights = 10;
    std::vector<Photometry> survey;
    std::vector<Photometry> dense;
    int nights = 0;
    for (auto first = points.begin(); first != points.end();) {
        auto end = first + 1;
        while (end != points.end() && end->jd - (end - 1)->jd < nightGapDays) ++end;
        auto& kind = end - first < fewestInNight ? survey : dense;
        nights += end - first < fewestInNight;
        kind.insert(kind.end(), first, end);
        first = end;
    }
    if (nights < fewestNights) return {};
    points = std::move(dense);
    return survey;
}

/// The scatter of the magnitudes about a straight line against the phase angle.
double phaseScatter(const DataSet& set) {
    double x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    const double count = set.curve.pointCount;
    for (const Photometry& point : *set.curve.points) {
        const double rad = sightlineAt(set, point.jd, false, set.location).phaseRad;
        x += rad;
        y += point.magnitude;
        xx += rad * rad;
        xy += rad * point.magnitude;
        yy += point.magnitude * point.magnitude;
    }
    // Asteroids fade by about 0.02 to 0.05 magnitudes a degree.
    const double slope = std::clamp((xy - x * y / count) / (xx - x * x / count + 1e-9), 0.0, 3.0);
    return yy - y * y / count - 2 * slope * (xy - x * y / count) + slope * slope * (xx - x * x / count);
}

/// Surveys publish apparent magnitudes. Over many nights the data show plainly whether these have been reduced.
DataSet surveySet(const std::filesystem::path& path, const std::vector<Photometry>& points,
                  const EphemerisTable& ephemeris, bool isCalibrated, const JobContext& job) {
    DataSet asGiven = observedSet(path, points, ephemeris, true, isCalibrated);
    if (ephemeris.isWaived()) return asGiven;
    DataSet reduced = observedSet(path, points, ephemeris, false, isCalibrated);
    if (!(phaseScatter(reduced) < 0.8 * phaseScatter(asGiven))) return asGiven;
    job.warn(FilePosition(path).annotate(
        TEXT("the survey's magnitudes follow the distances, so they have been reduced to 1 AU")));
    return reduced;
}

} // namespace

std::vector<DataSet> readLightcurveTable(const std::filesystem::path& path, const std::string& columns,
                                         const EphemerisTable& ephemeris, double errorMag, const JobContext& job) {
    io::Table table(path, lightcurveSpec(), {columns, columnsSetting}, job);
    std::vector<DataSet> sets;
    for (auto& [group, points] : photometryIn(table, errorMag, ephemeris.isWaived(), job)) {
        const std::string& band = group.first;
        std::ranges::stable_sort(points, {}, &Photometry::jd);
        if (const std::vector<Photometry> survey = takeSurvey(points); !survey.empty())
            sets.emplace_back(surveySet(path, survey, ephemeris, table["mag"].index >= 0, job)).curve.band = band;
        for (auto first = points.begin(); first != points.end();) {
            auto end = first + 1;
            // A few points alone would only fix their own calibration.
            while (end != points.end() && (end->jd - (end - 1)->jd < nightGapDays || end - first < 5)) ++end;
            sets.push_back(observedSet(path, {first, end}, ephemeris, true, table["mag"].index >= 0));
            sets.back().curve.band = band;
            first = end;
        }
    }
    return sets;
}

TableUsePtr lightcurveColumnsOf(const std::filesystem::path& path, const std::string& columns) {
    TableUsePtr use;
    try {
        const io::Table table(path, lightcurveSpec(), {columns, columnsSetting},
                              JobContext({}, {.table = [&](const TableUsePtr& note) { use = note; }}));
    } catch (const InputError&) {
        return use; // The note says so.
    }
    return use;
}

bool hasLightcurveHeadings(std::string_view start) {
    const auto columns = io::headedColumns(start, lightcurveSpec());
    return columns && columns->areFound();
}

} // namespace skybeam::asteroid
