#include "compute/asteroid/formats/sources/alcdef.h"

#include "compute/asteroid/formats/sources/times.h"
#include "compute/asteroid/model/sightline.h"
#include "compute/core/calendar.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <algorithm>
#include <map>
#include <set>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

/// The keys of the standard, versions 1 to 2.3. Those of comparison stars start with COMP and end in a number.
constexpr std::string_view alcdefKeysHeeded =
    "cicorrection delimiter differmags expjd exposure filter ltcapp ltcdays ltctype magband mpcdesig objectname "
    "objectnumber reducedmags standard";
constexpr std::string_view alcdefKeysHarmless =
    "alcdef_id allowsharing bibcode ciband citarget comment contactinfo contactname detector diffzeromag epoch equinox "
    "extendedblocks facility facilitycode lastupdate lcblockid magadjust mpccode objectdec objectra observers "
    "obslatitude obslongitude pabb pabl "
    "phase publication reviseddata sessiondate sessiontime submitpds telescope ucormag updated";

bool isAlcdefKey(const std::string& key) {
    static const std::array lists{splitWords(alcdefKeysHeeded), splitWords(alcdefKeysHarmless)};
    return key.starts_with("comp") || std::ranges::count(lists[0], key) + std::ranges::count(lists[1], key) > 0;
}

/// One block of an ALCDEF file.
class Session {
public:
    FilePosition start;
    std::map<std::string, std::string> keys; ///< By name in lower case.
    std::vector<Photometry> points;

    [[nodiscard]] std::vector<std::string> cellsIn(std::string_view data) {
        constexpr std::string_view marks = "||\t,; ";
        const char mark = marks[choice("delimiter", {"", "pipe", "tab", "comma", "semicolon", "space"})];
        if (mark == ' ' || data.find(mark) == std::string_view::npos) return io::cellsOf(data);
        std::vector<std::string> cells;
        for (const std::string_view cell : split(data, mark)) cells.emplace_back(trim(cell));
        return cells;
    }

    /// An asteroid without a number has the number 0.
    [[nodiscard]] std::int64_t number() { return toInteger(keys["objectnumber"]).value_or(0); }
    [[nodiscard]] bool isOfTheSameBodyAs(Session& other) {
        const auto agree = [&](const char* key) { return !word(key).empty() && word(key) == other.word(key); };
        const bool isNamed = !(word("objectname") + word("mpcdesig")).empty();
        return number() == other.number() && (number() > 0 || !isNamed || agree("objectname") || agree("mpcdesig"));
    }

    [[nodiscard]] DataSet toSet(const EphemerisTable& table) {
        if (number() > 0 && table.targetNumber > 0 && number() != table.targetNumber)
            throw InputError(start,
                             TEXT("OBJECTNUMBER is %1, but the ephemeris is that of asteroid %2; choose its own"),
                             number(), table.targetNumber);
        moveToMidExposure();
        undoLightTime(table);
        const auto reduction = appliedAs("reducedmags");
        const bool isCalibrated = choice("differmags", {"", "false", "true"}) == 1 && word("standard") != "none";
        if (reduction == Applied::Average && !table.isWaived()) undoMeanReduction(table);
        DataSet set = observedSet(start.file, points, table, reduction == Applied::Point, isCalibrated);
        set.curve.band = band();
        return set;
    }

private:
    enum class Applied { Unstated, None, Average, Point };

    std::string word(const std::string& key) { return toLower(keys[key]); }

    std::size_t choice(const std::string& key, const std::vector<std::string>& values) {
        const auto found = std::ranges::find(values, word(key));
        if (found == values.end())
            throw InputError(start, TEXT("this block's %1 is '%2'; write one of %3"), key, excerpt(keys[key]),
                             join(std::span(values).subspan(1), ", "));
        return found - values.begin();
    }

    Applied appliedAs(const std::string& key) {
        return word(key) == "avg" ? Applied::Average
                                  : static_cast<Applied>(choice(key, {"", "none", "average", "point"}));
    }

    /// Magnitudes that were taken through another filter differ from the band's by a colour term, until corrected.
    std::string band() {
        if (keys["magband"].empty()) return keys["filter"];
        const bool isTrue =
            keys["filter"].empty() || word("filter") == word("magband") || word("cicorrection") == "true";
        return isTrue ? keys["magband"] : keys["magband"] + '/' + keys["filter"];
    }

    void moveToMidExposure() {
        const std::size_t moment = choice("expjd", {"", "start", "end", "mid", "none", "unknown"});
        if (moment != 1 && moment != 2) return;
        const double seconds = toNumber(keys["exposure"]).value_or(-1);
        if (seconds < 0 || seconds > secondsPerDay)
            throw InputError(start, TEXT("EXPJD is %1, but EXPOSURE is not known; give it in seconds"), keys["expjd"]);
        for (Photometry& point : points) point.jd += (moment == 1 ? 0.5 : -0.5) * seconds / secondsPerDay;
    }

    void undoLightTime(const EphemerisTable& table) {
        const auto applied = appliedAs("ltcapp");
        if (applied < Applied::Average) return;
        if (const std::string type = word("ltctype");
            !type.empty() && type != "none" && type != "lighttime" && type != "ltc")
            throw InputError(start,
                             TEXT("LTCTYPE is '%1', and only LIGHTTIME can be undone; export the times uncorrected"),
                             excerpt(type));
        const auto lightDaysAt = [&](double jd) { return lightDaysPerAu * norm(positionIn(table, jd)); };
        // The archive writes -99.9 for a value that it does not know.
        double meanDays = std::abs(toNumber(keys["ltcdays"]).value_or(0));
        if (table.isWaived()) {
            for (Photometry& point : points) point.jd += meanDays > 1 ? 0 : meanDays;
            return;
        }
        if (meanDays == 0 || meanDays > 1) meanDays = applied == Applied::Average ? lightDaysAt(middleJd()) : 0;
        for (Photometry& point : points) point.jd += applied == Applied::Average ? meanDays : lightDaysAt(point.jd);
    }

    /// The distances of a near asteroid change within a night, so each point is then reduced anew.
    void undoMeanReduction(const EphemerisTable& table) {
        const Vec3 asteroid = positionIn(table, middleJd());
        const double reduction = 5 * std::log10(norm(asteroid) * norm(asteroid - sunFromEarthAu(middleJd())));
        for (Photometry& point : points) point.magnitude += reduction;
    }

    [[nodiscard]] Vec3 positionIn(const EphemerisTable& table, double jd) const {
        return positionAt(*table.covering(jd, jd, start.file), jd, start);
    }

    [[nodiscard]] double middleJd() const {
        const auto [first, last] = std::ranges::minmax(points, {}, &Photometry::jd);
        return (first.jd + last.jd) / 2;
    }
};

} // namespace

std::vector<DataSet> readAlcdef(const fs::path& path, const std::vector<Line>& lines, const EphemerisTable& table,
                                double errorMag, const JobContext& job) {
    std::vector<Session> sessions;
    std::set<std::string> unknown;
    bool isInBlock = false;
    for (const Line& line : lines) {
        const FilePosition where{path, line.number};
        const std::size_t equals = line.text.find('=');
        const std::vector<std::string> words = io::cellsOf(line.text.substr(0, equals));
        const std::string key = toLower(join(words, " "));
        if (key == "startmetadata") sessions.push_back({.start = where});
        if (key == "startmetadata" || key == "enddata") isInBlock = key != "enddata";
        if (key == "data" && !isInBlock)
            throw InputError(where,
                             TEXT("this DATA line belongs to no block; put STARTMETADATA and its keys above it"));
        if (!isInBlock || key.empty() || key == "startmetadata" || key == "endmetadata") continue;
        Session& session = sessions.back();
        if (equals == std::string_view::npos) {
            if (isJulianDate(words[0]))
                throw InputError(where, TEXT("this line of data lacks its key; start it with DATA="));
            if (key != "extendedblocks") unknown.insert(excerpt(key));
            continue;
        }
        const std::string_view value = trim(line.text.substr(equals + 1));
        if (key == "data")
            session.points.push_back(pointOf(session.cellsIn(value), errorMag, where));
        else if (isAlcdefKey(key))
            session.keys[key] = value;
        else
            unknown.insert(excerpt(key));
    }
    if (!unknown.empty())
        job.warn(FilePosition(path).annotate({TEXT("ALCDEF has no such keys as %1, so they are left out"),
                                              excerpt(join(std::vector(unknown.begin(), unknown.end()), ", "))}));
    std::vector<DataSet> sets;
    for (Session& session : sessions) {
        if (!session.isOfTheSameBodyAs(sessions.front()))
            throw InputError(session.start,
                             TEXT("this block is of another asteroid than the first; keep one asteroid's blocks"));
        if (!session.points.empty()) sets.push_back(session.toSet(table));
    }
    return sets;
}

} // namespace skybeam::asteroid
