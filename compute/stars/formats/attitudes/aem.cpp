// CCSDS 504.0-B, Attitude Data Messages, section 4.
#include "compute/core/constants.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/stars/formats/attitudes/samples.h"

#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string_view>;

bool isAmong(std::string_view word, std::string_view list) {
    return std::ranges::any_of(splitWords(list), [&](std::string_view each) { return equalsIgnoringCase(word, each); });
}

/// The keywords of the header and of one segment.
class AemKeywords {
public:
    struct Keyword {
        std::string value;
        FilePosition where;
    };

    void add(std::string_view key, std::string_view value, const FilePosition& where) {
        constexpr std::string_view withoutEffect = "COMMENT CLASSIFICATION CREATION_DATE ORIGINATOR MESSAGE_ID "
                                                   "OBJECT_NAME CENTER_NAME START_TIME STOP_TIME RATE_FRAME";
        constexpr std::string_view honoured =
            "OBJECT_ID REF_FRAME_A REF_FRAME_B ATTITUDE_DIR TIME_SYSTEM USEABLE_START_TIME USEABLE_STOP_TIME "
            "ATTITUDE_TYPE QUATERNION_TYPE EULER_ROT_SEQ ANGVEL_FRAME INTERPOLATION_METHOD INTERPOLATION_DEGREE";
        if (equalsIgnoringCase(key, "CCSDS_AEM_VERS")) {
            if (const double version = toDecimal(value).value_or(0); version < 1 || version >= 3)
                throw InputError(where, TEXT("%1 is '%2'; it must be %3 or %4"), key, excerpt(value), "1.0", "2.0");
        } else if (isAmong(key, honoured)) {
            if (!value.empty()) byKey_[toLower(key)] = {std::string(value), where};
        } else if (!isAmong(key, withoutEffect)) {
            throw InputError(where, TEXT("'%1' is no keyword of an AEM; correct it, or make the line a COMMENT"),
                             excerpt(key));
        }
    }

    [[nodiscard]] bool empty() const { return byKey_.empty(); }
    [[nodiscard]] bool has(const std::string& key) const { return byKey_.contains(toLower(key)); }
    /// Without a `usual` value, a keyword that is missing is an InputError at the start of the data.
    [[nodiscard]] Keyword get(const std::string& key, const char* usual = nullptr) const {
        if (const auto found = byKey_.find(toLower(key)); found != byKey_.end()) return found->second;
        if (!usual) throw InputError(dataStart, TEXT("the metadata before this line lack %1; add it"), key);
        return {usual, dataStart};
    }
    [[nodiscard]] bool isFirstOf(const std::string& key, const char* first, const char* second) const {
        const Keyword given = get(key, first);
        if (!equalsIgnoringCase(given.value, first) && !equalsIgnoringCase(given.value, second))
            throw InputError(given.where, TEXT("%1 is '%2'; it must be %3 or %4"), key, excerpt(given.value), first,
                             second);
        return equalsIgnoringCase(given.value, first);
    }

    FilePosition dataStart;

private:
    std::map<std::string, Keyword> byKey_; ///< In lower case.
};

enum class AemForm { Quaternion, Euler, Spin };
enum class AemRates { None, Derivatives, AngularVelocity, Uncertain, Spin };

struct AemType {
    std::string_view name;
    AemForm form;
    AemRates rates;
    std::size_t count;        ///< Of the numbers after the time.
    std::string_view xmlTags; ///< Of the numbers that are used, each with its other spelling after a slash.
};

/// Writers disagree on whether the rates of version 1 are an angular velocity or the derivatives of Euler angles. The
/// numbers of a nutation add nothing to the attitude at a sample.
constexpr std::string_view spinTags = "SPIN_ALPHA SPIN_DELTA SPIN_ANGLE SPIN_ANGLE_VEL";
constexpr std::array<AemType, 11> aemTypes{
    {{"QUATERNION", AemForm::Quaternion, AemRates::None, 4, "Q1 Q2 Q3 QC"},
     {"QUATERNION/DERIVATIVE", AemForm::Quaternion, AemRates::Derivatives, 8,
      "Q1 Q2 Q3 QC Q1_DOT Q2_DOT Q3_DOT QC_DOT"},
     {"QUATERNION/ANGVEL", AemForm::Quaternion, AemRates::AngularVelocity, 7, "Q1 Q2 Q3 QC ANGVEL_X ANGVEL_Y ANGVEL_Z"},
     {"QUATERNION/RATE", AemForm::Quaternion, AemRates::Uncertain, 7, "Q1 Q2 Q3 QC rotation1 rotation2 rotation3"},
     {"EULER_ANGLE", AemForm::Euler, AemRates::None, 3, "ANGLE_1/rotation1 ANGLE_2/rotation2 ANGLE_3/rotation3"},
     {"EULER_ANGLE/DERIVATIVE", AemForm::Euler, AemRates::Derivatives, 6,
      "ANGLE_1 ANGLE_2 ANGLE_3 ANGLE_1_DOT ANGLE_2_DOT ANGLE_3_DOT"},
     {"EULER_ANGLE/ANGVEL", AemForm::Euler, AemRates::AngularVelocity, 6,
      "ANGLE_1 ANGLE_2 ANGLE_3 ANGVEL_X ANGVEL_Y ANGVEL_Z"},
     {"EULER_ANGLE/RATE", AemForm::Euler, AemRates::Uncertain, 6,
      "rotation1 rotation2 rotation3 rotation1 rotation2 rotation3"},
     {"SPIN", AemForm::Spin, AemRates::Spin, 4, spinTags},
     {"SPIN/NUTATION", AemForm::Spin, AemRates::Spin, 7, spinTags},
     {"SPIN/NUTATION_MOM", AemForm::Spin, AemRates::Spin, 7, spinTags}}};

const AemType& aemTypeOf(const AemKeywords::Keyword& given) {
    for (const AemType& type : aemTypes)
        if (equalsIgnoringCase(given.value, type.name)) return type;
    throw InputError(given.where, TEXT("ATTITUDE_TYPE %1 is not read; export quaternions or Euler angles"),
                     excerpt(given.value));
}

/// Turns the numbers of one segment into attitudes against ICRS.
class AemSegment {
public:
    AemSegment(AemKeywords keywords, bool isXml)
        : keywords_(std::move(keywords)), type_(aemTypeOf(keywords_.get("ATTITUDE_TYPE"))) {
        const auto a = ccsdsAxes(keywords_.get("REF_FRAME_A").value);
        const auto b = ccsdsAxes(keywords_.get("REF_FRAME_B").value);
        if (a.has_value() == b.has_value())
            throw InputError(
                keywords_.get("REF_FRAME_A").where,
                TEXT("one of REF_FRAME_A and REF_FRAME_B, which are %1 and %2, must be that of the sky, the Earth or "
                     "the orbit, such as ICRF, ITRF or LVLH, and the other the body's; export the attitude against "
                     "such a frame"),
                excerpt(keywords_.get("REF_FRAME_A").value), excerpt(keywords_.get("REF_FRAME_B").value));
        axes_ = a ? *a : *b;
        bodyKey_ = a ? "REF_FRAME_B" : "REF_FRAME_A";
        startsFromSky_ = a.has_value() == keywords_.isFirstOf("ATTITUDE_DIR", "A2B", "B2A");
        if (type_.form == AemForm::Quaternion && !keywords_.isFirstOf("QUATERNION_TYPE", "LAST", "FIRST") && !isXml)
            scalar_ = ScalarPlace::First; // In XML the components have names.
        if (type_.form == AemForm::Euler) {
            const auto [sequence, where] = keywords_.get("EULER_ROT_SEQ");
            eulerAxes_ = parseEulerAxes(sequence, "EULER_ROT_SEQ", where);
        }
        if (type_.rates == AemRates::AngularVelocity) findRateFrame(a ? "REF_FRAME_A" : "REF_FRAME_B");
        const auto [scale, where] = keywords_.get("TIME_SYSTEM", "UTC");
        for (const std::string_view each : splitWords("UTC TAI TT GPS TDB TCB TCG UT1"))
            if (equalsIgnoringCase(scale, each)) scale_ = each;
        if (scale_.empty() && !isAmong(scale, "MET MRT SCLK"))
            throw InputError(where, TEXT("%1 '%2' is not read; export the attitude with %3"), "TIME_SYSTEM",
                             excerpt(scale), "UTC");
    }

    [[nodiscard]] const AemType& type() const { return type_; }
    [[nodiscard]] const std::vector<Vec3>& eulerAxes() const { return eulerAxes_; }

    /// The segments of a file make up one history, so they must be of one body and one clock.
    void start(SampleList& samples, const std::optional<AemSegment>& previous) const {
        for (const std::string key : {"OBJECT_ID", "TIME_SYSTEM", bodyKey_}) {
            if (!previous) break;
            const auto given = keywords_.get(key, "");
            const std::string before = previous->keywords_.get(key == bodyKey_ ? previous->bodyKey_ : key, "").value;
            if (!equalsIgnoringCase(given.value, before))
                throw InputError(given.where, TEXT("%1 changes from '%2' to '%3'; give each its own file"), key,
                                 excerpt(before), excerpt(given.value));
        }
        samples.setTimeScale(scale_);
        constexpr std::array uses{Ephemeris::Rates::None, Ephemeris::Rates::Full, Ephemeris::Rates::Full,
                                  Ephemeris::Rates::Speed, Ephemeris::Rates::Spin};
        Ephemeris::Segment segment{.scalar = ScalarPlace::Last,
                                   .sense = RotationSense::SkyToBody,
                                   .rates = uses[static_cast<int>(type_.rates)]};
        segment.axes = axes_.moving;
        chooseInterpolation(segment);
        samples.startSegment(segment);
    }

    /// The words are a time and the numbers.
    void add(const Words& words, const FilePosition& where, SampleList& samples) const {
        const SampleTime time = timeOf(words[0], where);
        if ((needsDate(axes_.sky) || axes_.moving != MovingAxes::None) && !time.isDate)
            throw InputError(where, TEXT("these axes move with the date, which the file does not give; export the "
                                         "attitude against ICRF"));
        std::vector<double> numbers;
        for (const std::string_view word : std::span(words).subspan(1))
            numbers.push_back(parseDecimal(word, where, TEXT("the sample's number")));
        if (type_.form == AemForm::Quaternion)
            requireUnitLength({numbers[0], numbers[1], numbers[2], numbers[3]}, where);
        const Mat3 attitude = bodyFromAxes(numbers);
        samples.addAttitude(time, attitude * fromIcrsTo(axes_.sky, Date{time.instant}.epochYr()),
                            rateOf(numbers, attitude), where);
    }

    void finish(SampleList& samples) const {
        const auto limit = [&](const std::string& key) {
            return keywords_.has(key) ? std::optional(timeOf(keywords_.get(key).value, keywords_.get(key).where))
                                      : std::nullopt;
        };
        samples.limitSegment(limit("USEABLE_START_TIME"), limit("USEABLE_STOP_TIME"), keywords_.dataStart);
    }

private:
    [[nodiscard]] SampleTime timeOf(std::string_view text, const FilePosition& where) const {
        SampleTime time = parseSampleTime(text, where);
        time.isDate = time.isDate && !scale_.empty(); // A mission's own clock names no day of the calendar.
        return time;
    }

    void findRateFrame(const std::string& skyKey) {
        const auto [frame, where] = keywords_.get("ANGVEL_FRAME");
        const auto names = [&](const std::string& key) {
            return equalsIgnoringCase(frame, key) || equalsIgnoringCase(frame, keywords_.get(key).value);
        };
        hasRatesOnSky_ = names(skyKey);
        if (!hasRatesOnSky_ && !names(bodyKey_))
            throw InputError(where, TEXT("%1 is '%2'; it must be %3 or %4"), "ANGVEL_FRAME", excerpt(frame),
                             "REF_FRAME_A", "REF_FRAME_B");
    }

    void chooseInterpolation(Ephemeris::Segment& segment) const {
        const auto [method, where] = keywords_.get("INTERPOLATION_METHOD", "");
        if (!method.empty() && !isAmong(method, "LINEAR SLERP LAGRANGE HERMITE"))
            throw InputError(where, TEXT("%1 '%2' is not read; export the attitude with %3"), "INTERPOLATION_METHOD",
                             excerpt(method), "LINEAR, LAGRANGE, HERMITE");
        if (isAmong(method, "LINEAR SLERP")) segment.points = 2;
        if (segment.points > 0 || (method.empty() && !keywords_.has("INTERPOLATION_DEGREE"))) return;
        const auto given = keywords_.get("INTERPOLATION_DEGREE");
        const std::int64_t degree = toInteger(given.value).value_or(0);
        if (degree < 1 || degree >= mostInterpolationPoints)
            throw InputError(given.where, TEXT("%1 is '%2'; it must be a whole number from 1 to %3"),
                             "INTERPOLATION_DEGREE", excerpt(given.value), mostInterpolationPoints - 1);
        segment.isHermite = isAmong(method, "HERMITE") && segment.rates == Ephemeris::Rates::Full;
        segment.points = static_cast<int>(segment.isHermite ? std::max<std::int64_t>(2, degree / 2 + 1) : degree + 1);
    }

    [[nodiscard]] Mat3 bodyFromAxes(std::span<const double> n) const {
        const Mat3 stated = type_.form == AemForm::Quaternion ? bodyAttitude({n[0], n[1], n[2], n[3]}, scalar_, {})
                            : type_.form == AemForm::Euler ? eulerAttitude(eulerAxes_, n)
                                                           : eulerMatrix(radPerDeg * Vec3{90 + n[0], 90 - n[1], n[2]});
        return startsFromSky_ ? stated : transposed(stated);
    }

    [[nodiscard]] Vec3 rateOf(std::span<const double> numbers, const Mat3& attitude) const {
        const std::size_t first = type_.form == AemForm::Quaternion ? 4 : 3;
        const auto rest = numbers.subspan(first);
        const auto turned = [&](std::span<const double> moved) { return bodyFromAxes(moved); };
        if (type_.rates == AemRates::None) return {};
        if (type_.rates == AemRates::Derivatives) return rateFromDerivatives(turned, numbers.first(first), rest);
        if (type_.rates == AemRates::Spin)
            return rateFromDerivatives(turned, numbers.first(first), std::array{0.0, 0.0, rest[0]});
        // It is the rate of the frame that the rotation leads to, against the one that it starts from.
        const Vec3 rate = (startsFromSky_ ? radPerDeg : -radPerDeg) * Vec3{rest[0], rest[1], rest[2]};
        return hasRatesOnSky_ ? attitude * rate : rate;
    }

    AemKeywords keywords_;
    AemType type_;
    CcsdsAxes axes_;
    const char* bodyKey_ = "";
    bool startsFromSky_ = true;
    bool hasRatesOnSky_ = false;
    ScalarPlace scalar_ = ScalarPlace::Last;
    std::vector<Vec3> eulerAxes_;
    std::string scale_; ///< Empty for a mission's own clock.
};

void startAemSegment(std::optional<AemSegment>& segment, AemKeywords keywords, bool isXml, SampleList& samples) {
    AemSegment next(std::move(keywords), isXml);
    next.start(samples, segment);
    segment = std::move(next);
}

Ephemeris readKeyValues(const std::vector<Line>& lines, const fs::path& path) {
    SampleList samples;
    AemKeywords keywords;
    std::optional<AemSegment> segment;
    bool hasBegun = false, isInData = false;
    for (const Line& line : lines) {
        const FilePosition where{path, line.number};
        const Words words = splitWords(line.text);
        const std::string first = toLower(words[0]);
        hasBegun = hasBegun || first.starts_with("ccsds_aem_vers"); // What stands before it is a title.
        if (!hasBegun || first == "comment" || first.starts_with('#')) continue;
        if (isInData && first == "data_stop") {
            segment->finish(samples);
            isInData = false;
        } else if (isInData) {
            if (words.size() != 1 + segment->type().count)
                throw InputError(where,
                                 TEXT("a sample needs a time and %1 numbers; mend the line, or copy the file again"),
                                 segment->type().count);
            segment->add(words, where, samples);
        } else if (first == "data_start") {
            keywords.dataStart = where;
            startAemSegment(segment, std::exchange(keywords, {}), false, samples);
            isInData = true;
        } else if (first != "meta_start" && first != "meta_stop") {
            const std::size_t equals = std::min(line.text.find('='), line.text.size());
            keywords.add(trim(line.text.substr(0, equals)),
                         trim(line.text.substr(std::min(equals + 1, line.text.size()))), where);
        }
    }
    if (isInData || !keywords.empty())
        throw InputError({path, lines.back().number}, TEXT("the file ends without DATA_STOP; copy it again"));
    return samples.finish(path);
}

/// Without the prefix of a namespace.
std::string_view tagOf(const pugi::xml_node& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

std::vector<pugi::xml_node> childrenCalled(const pugi::xml_node& parent, std::string_view tag) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node& child : parent.children())
        if (tagOf(child) == tag) found.push_back(child);
    return found;
}

pugi::xml_node childCalled(const pugi::xml_node& parent, std::string_view tag) {
    return parent.find_child([&](const pugi::xml_node& child) { return tagOf(child) == tag; });
}

/// The time and the numbers of an attitudeState, in the order of the text form with the scalar last.
/// The spellings of each tag that a segment's states must have.
std::vector<Words> tagsOfStates(const AemSegment& segment) {
    std::vector<Words> tags{{"EPOCH"}};
    for (const std::string_view spellings : splitWords(segment.type().xmlTags)) tags.push_back(split(spellings, '/'));
    return tags;
}

Words wordsOfState(const pugi::xml_node& state, std::span<const Words> wanted, const AemSegment& segment,
                   const FilePosition& where) {
    std::vector<std::pair<std::string_view, pugi::xml_node>> untaken;
    untaken.reserve(2 * wanted.size());
    state.find_node([&](const pugi::xml_node& each) {
        if (each.type() == pugi::node_element) untaken.emplace_back(tagOf(each), each);
        return false;
    });
    Words words;
    words.reserve(wanted.size());
    for (const Words& tags : wanted) {
        const auto found =
            std::ranges::find_if(untaken, [&](const auto& each) { return std::ranges::count(tags, each.first) > 0; });
        if (found == untaken.end()) throw InputError(where, TEXT("this attitudeState lacks %1; add it"), tags[0]);
        const pugi::xml_node node = found->second;
        untaken.erase(found);
        if (const std::string_view unit = node.attribute("units").value();
            !unit.empty() && !isAmong(unit, "deg deg/s 1/s"))
            throw InputError(where, TEXT("%1 '%2' is not read; export the attitude with %3"), "units", excerpt(unit),
                             "deg");
        if (const std::string_view angle = node.attribute("angle").value(); !angle.empty()) {
            const std::size_t place = words.size() - 1;
            if (place >= segment.eulerAxes().size() || angle[0] < 'X' || angle[0] > 'Z' ||
                segment.eulerAxes()[place][angle[0] - 'X'] != 1)
                throw InputError(where, TEXT("%1 is called %2, which contradicts EULER_ROT_SEQ; correct one of them"),
                                 tagOf(node), excerpt(angle));
        }
        words.push_back(trim(node.text().get()));
    }
    return words;
}

Ephemeris readXml(const std::string& text, const fs::path& path) {
    std::int64_t line = 1;
    std::ptrdiff_t counted = 0;
    const auto positionOf = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted, std::ssize(text));
        line += std::count(text.begin() + counted, text.begin() + offset, '\n');
        counted = offset;
        return FilePosition(path, line);
    };
    refuseXmlEntities(text, path);
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw InputError(positionOf(parsed.offset), TEXT("the XML is damaged or cut short (%1); copy the file again"),
                         parsed.description());
    SampleList samples;
    std::optional<AemSegment> segment;
    const pugi::xml_node first = document.find_node([](const pugi::xml_node& node) { return tagOf(node) == "aem"; });
    for (const pugi::xml_node& aem : childrenCalled(first.parent(), "aem")) { // A combined message may hold several.
        if (const pugi::xml_attribute version = aem.attribute("version"); !version.empty())
            AemKeywords().add("CCSDS_AEM_VERS", version.value(), positionOf(aem.offset_debug()));
        for (const pugi::xml_node& part : childrenCalled(childCalled(aem, "body"), "segment")) {
            AemKeywords keywords;
            for (const pugi::xml_node& node : childCalled(part, "metadata").children())
                if (node.type() == pugi::node_element)
                    keywords.add(tagOf(node), trim(node.text().get()), positionOf(node.offset_debug()));
            keywords.dataStart = positionOf(childCalled(part, "data").offset_debug());
            startAemSegment(segment, keywords, true, samples);
            const std::vector<Words> tags = tagsOfStates(*segment);
            for (const pugi::xml_node& state : childrenCalled(childCalled(part, "data"), "attitudeState")) {
                const FilePosition where = positionOf(state.offset_debug());
                segment->add(wordsOfState(state, tags, *segment, where), where, samples);
            }
            segment->finish(samples);
        }
    }
    return samples.finish(path);
}

} // namespace

std::optional<CcsdsAxes> ccsdsAxes(const std::string& frame) {
    std::string name = toLower(frame);
    if (name.starts_with("icrf") || isAmong(name, "ICRS GCRF EME2000 J2000")) return {{SkyAxes::Icrs}};
    if (isAmong(name, "B1950")) return {{SkyAxes::B1950}};
    if (isAmong(name, "J2000_ECLIPTIC ECLIPJ2000")) return {{SkyAxes::EclipticJ2000}};
    if (isAmong(name, "MOD MOD_EARTH")) return {{SkyAxes::MeanOfDate}};
    if (isAmong(name, "TOD TOD_EARTH")) return {{SkyAxes::TrueOfDate}};
    if (isAmong(name, "TEME TEMEOFDATE")) return {{SkyAxes::Teme}};
    if (name.starts_with("itrf") || isAmong(name, "GTOD GRC TDR EFG ECEF WGS84"))
        return {{.moving = MovingAxes::Earth}};
    // An orbit's axes point the same way at each instant, whether they count as turning or not.
    if (name.ends_with("_rotating") || name.ends_with("_inertial")) name.erase(name.rfind('_'));
    if (isAmong(name, "LVLH VVLH")) return {{.moving = MovingAxes::Lvlh}};
    if (isAmong(name, "RSW QSW RTN RIC")) return {{.moving = MovingAxes::Rsw}};
    if (isAmong(name, "TNW")) return {{.moving = MovingAxes::Tnw}};
    if (isAmong(name, "NTW")) return {{.moving = MovingAxes::Ntw}};
    if (isAmong(name, "VNC VNB")) return {{.moving = MovingAxes::Vnc}};
    return std::nullopt;
}

bool isAem(std::string_view text) {
    return toLower(text.substr(0, 4096)).find("ccsds_aem_vers") != std::string::npos;
}

Ephemeris readAem(const std::string& text, const fs::path& path) {
    return trim(text).starts_with('<') ? readXml(text, path) : readKeyValues(nonBlankLines(text), path);
}

} // namespace skybeam::stars
