#include "compute/measure/ds9.h"

#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"
#include "compute/core/units.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace skybeam::measure {
namespace {

constexpr std::size_t mostRegions = 100'000;
constexpr std::size_t mostProperties = 100;
constexpr std::size_t mostBytesOfProperties = 50'000'000;
constexpr std::string_view blanks = " \t\r\f\v";

constexpr std::string_view shapeWords =
    "circle ellipse box rotbox polygon annulus panda epanda bpanda point line segment "
    "ruler projection vector text compass composite diamond cross x arrow boxcircle";
/// DS9 writes these behind the sign of a comment, to hide them from older programs.
constexpr std::string_view hiddenShapeWords = "text vector ruler projection segment compass composite";
constexpr std::string_view systemWords = "image physical linear wcs fk4 b1950 fk5 j2000 icrs galactic ecliptic";
constexpr std::string_view keptKeys =
    "width font dash dashlist select highlite fixed edit move rotate delete fill line "
    "point ruler vector format textangle textrotate tag";

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(splitWords(words), word) > 0;
}

void skipBlanks(std::string_view& text, std::string_view which = blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(which), text.size()));
}

std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    const std::string_view taken = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(taken.size());
    return taken;
}

bool takeSign(std::string_view& text, std::string_view sign) {
    skipBlanks(text);
    if (!text.starts_with(sign)) return false;
    text.remove_prefix(sign.size());
    return true;
}

std::string takeKeyword(std::string_view& text) {
    skipBlanks(text);
    return toLower(takeUntil(text, " \t\r\f\v(;#=,"));
}

bool startsWithQuote(std::string_view text) {
    return text.starts_with('{') || text.starts_with('"') || text.starts_with('\'');
}

std::string unquoted(std::string_view text) {
    return withoutControls(startsWithQuote(text) ? text.substr(1, text.size() - 2) : text);
}

/// Whether the text after a semicolon is more than the rest of a comment.
bool startsStatement(std::string_view text) {
    skipBlanks(text, " \t+-!");
    const std::string word = takeKeyword(text);
    skipBlanks(text);
    if (isAmong(word, systemWords)) return text.empty() || text[0] == ';';
    return word.empty() || word == "global" ||
           (isAmong(word, shapeWords) && (text.find_first_of("(+-.0123456789") == 0 || text.starts_with("point")));
}

struct Number {
    double value = 0;
    System system = System::Image;
};

class RegionParser {
public:
    RegionParser(const std::filesystem::path& origin, const JobContext& job) : where_(origin), job_(job) {}

    Regions parse(std::string_view text) {
        for (const Line& line : nonBlankLines(text)) {
            where_.line = line.number;
            for (std::string_view rest = trim(line.text); !rest.empty(); skipBlanks(rest, " \t\r\f\v;"))
                readStatement(rest);
        }
        return std::move(regions_);
    }

private:
    void warnOnce(const std::string& subject, const Message& message) {
        if (warned_.size() < 20 && warned_.insert(subject).second) job_.warn(where_.annotate(message));
    }

    void readStatement(std::string_view& text) {
        if (takeSign(text, ";")) return;
        const bool isHidden = takeSign(text, "#");
        if (isHidden && text.starts_with("CRTF"))
            throw InputError(where_, TEXT("these are CASA's regions; export them in the format of DS9"));
        const bool isExcluded = takeSign(text, "-") || takeSign(text, "!");
        takeSign(text, "+");
        const std::string_view start = text;
        word_ = takeKeyword(text);
        if (isHidden && !(isAmong(word_, hiddenShapeWords) && text.starts_with('('))) {
            text = {};
        } else if (isAmong(word_, shapeWords)) {
            readRegion(text, isExcluded, isHidden);
        } else if (word_ == "global") {
            readProperties(text, defaults_);
            std::erase_if(defaults_.properties, isDefault);
            if (!std::exchange(defaults_.comment, {}).empty())
                warnOnce("global", TEXT("this line holds words that are no properties; they are left out"));
        } else if (isAmong(word_, systemWords)) {
            chooseSystem();
        } else if (word_ == "amplifier" || word_ == "detector" || word_ == "tile" || word_.starts_with("wcs")) {
            throw InputError(where_, TEXT("the coordinates '%1' are not supported; save the regions in icrs or image"),
                             excerpt(word_));
        } else {
            throw InputError(where_,
                             TEXT("'%1' is neither a shape nor a coordinate system of DS9; correct it, or start the "
                                  "line with #"),
                             excerpt(start));
        }
    }

    void chooseSystem() {
        static const std::map<std::string, SkyFrame> frames{{"fk4", {SkySystem::Fk4, 1950}},
                                                            {"b1950", {SkySystem::Fk4, 1950}},
                                                            {"fk5", {SkySystem::Fk5}},
                                                            {"j2000", {SkySystem::Fk5}},
                                                            {"icrs", {}},
                                                            {"galactic", {SkySystem::Galactic}},
                                                            {"ecliptic", {SkySystem::Ecliptic}}};
        system_ = word_ == "image"      ? System::Image
                  : word_ == "physical" ? System::Physical
                  : word_ == "linear"   ? System::Linear
                                        : System::Sky;
        frame_ = frames.contains(word_) ? std::optional(frames.at(word_)) : std::nullopt;
    }

    std::string_view takeQuoted(std::string_view& text) const {
        const std::size_t end = text.find(text[0] == '{' ? '}' : text[0], 1);
        if (end == std::string_view::npos)
            throw InputError(where_, TEXT("the text %1 is not closed; add its closing sign"), excerpt(text));
        const std::string_view quoted = text.substr(0, end + 1);
        text.remove_prefix(quoted.size());
        return quoted;
    }

    static bool isDefault(const std::pair<std::string, std::string>& property) {
        return isAmong(property.first + '=' + property.second,
                       "width=1 select=1 highlite=1 dash=0 fixed=0 edit=1 move=1 rotate=1 delete=1 fill=0") ||
               property.second == "\"helvetica 10 normal roman\"" ||
               (property.first == "dashlist" && property.second == "8 3");
    }

    std::string takeValue(std::string_view& text, const std::string& key) const {
        skipBlanks(text);
        if (startsWithQuote(text)) return withoutControls(takeQuoted(text));
        while (takeSign(text, "(")) { // A panda's lists repeat its sectors, which follow one by one.
            takeUntil(text, ")");
            takeSign(text, ")");
            if (!text.starts_with('(')) return {};
        }
        std::string value(takeUntil(text, " \t;"));
        std::string_view rest = text;
        skipBlanks(rest);
        const std::string_view second = takeUntil(rest, " \t;");
        if ((isAmong(key, "dashlist line point") && toInteger(second)) ||
            (key == "ruler" && isAmong(second, "image physical pixels degrees arcmin arcsec"))) {
            value.append(" ").append(second);
            text = rest;
        }
        return withoutControls(value);
    }

    void setProperty(Region& region, const std::string& key, const std::string& value) {
        const std::string plain = unquoted(value);
        const auto isOn = [&] {
            if (!isAmong(plain, "0 1"))
                throw InputError(where_, TEXT("%1 is '%2'; it must be 0 or 1"), key, excerpt(plain));
            return plain == "1";
        };
        if (key == "text") {
            region.name = plain;
        } else if (key == "color") {
            region.colour = plain == "green" ? "" : plain;
        } else if (key == "include") {
            region.isExcluded = !isOn();
        } else if (key == "source" || key == "background") {
            region.isBackground = isOn() == (key == "background");
        } else if (key == "tag" && plain.starts_with(unitsTag) && plain.find('|') != std::string::npos) {
            const auto units = split(std::string_view(plain).substr(unitsTag.size()), '|');
            region.units = {std::string(units[0]), std::string(units[1])};
        } else if (key == "coordsys" || (key == "wcs" && plain != "wcs")) {
            throw InputError(where_, TEXT("the coordinates '%1' are not supported; save the regions in icrs or image"),
                             excerpt(key + '=' + plain));
        } else if (isAmong(key, keptKeys)) {
            if (key != "tag") std::erase_if(region.properties, [&](const auto& each) { return each.first == key; });
            region.properties.emplace_back(key, value.empty() ? "{}" : value);
            if (region.properties.size() > mostProperties) refuseNumber();
        } else if (!isAmong(key, "panda epanda bpanda composite compass wcs")) {
            warnOnce(key, {TEXT("the property '%1' is not known, and is left out"), excerpt(key)});
        }
    }

    void readProperties(std::string_view& text, Region& region) {
        for (skipBlanks(text, " \t#"); !text.empty(); skipBlanks(text, " \t#")) {
            if (takeSign(text, ";")) {
                if (startsStatement(text)) return;
                if (!region.comment.empty()) region.comment += ',';
                continue;
            }
            const std::string_view word = takeUntil(text, " \t;=");
            const std::string key = toLower(word);
            if (takeSign(text, "="))
                setProperty(region, key, takeValue(text, key));
            else if (key == "background" || key == "source")
                region.isBackground = key == "background";
            else
                region.comment += (region.comment.empty() ? "" : " ") + withoutControls(word);
        }
    }

    void readArguments(std::string_view& text, Region& region) {
        arguments_.clear();
        rings_.reset();
        const bool isBracketed = takeSign(text, "(");
        for (skipBlanks(text, " \t,"); !text.empty() && text.find_first_of(");#|") != 0; skipBlanks(text, " \t,")) {
            if (startsWithQuote(text) && word_ == "text")
                region.name = unquoted(takeQuoted(text));
            else if (takeSign(text, "n="))
                rings_ = countOf(takeUntil(text, " \t,);#|"));
            else
                arguments_.push_back(takeUntil(text, " \t,);#|"));
        }
        if (isBracketed != takeSign(text, ")"))
            throw InputError(where_, TEXT("the brackets of '%1' do not match; close each that is opened"), word_);
    }

    void readRegion(std::string_view& text, bool isExcluded, bool isHidden) {
        Region region = defaults_;
        if (std::string_view rest = text; takeKeyword(rest) == "point") {
            region.properties.emplace_back("point", std::exchange(word_, "point"));
            text = rest;
        }
        readArguments(text, region);
        takeSign(text, "||");
        if (takeSign(text, "#") || isHidden)
            readProperties(text, region);
        else if (!text.empty() && text[0] != ';')
            throw InputError(where_, TEXT("'%1' follows a shape; put # before properties, and ; before another shape"),
                             excerpt(text));
        std::erase_if(region.properties, isDefault);
        region.isExcluded = region.isExcluded || isExcluded;
        if (word_ == "compass") return warnOnce(word_, TEXT("a compass is left out"));
        if (word_ == "composite") return warnOnce(word_, TEXT("the parts of a composite become regions of their own"));
        if (rings_ && !isAmong(word_, "annulus ellipse box")) refuseCount();
        isAmong(word_, "circle annulus panda ellipse epanda box rotbox bpanda") ? addCentred(region) : addOther(region);
    }

    [[noreturn]] void refuseCount() const {
        throw InputError(where_, TEXT("'%1' cannot have %2 numbers; write it as DS9 does, with points for decimals"),
                         word_, arguments_.size());
    }
    [[noreturn]] void refuseNumber() const {
        throw InputError(where_, TEXT("there are over %1 regions, or too many properties; divide the file"),
                         mostRegions);
    }
    [[noreturn]] void refuseMixture() const {
        throw InputError(where_, TEXT("'%1' mixes units; give all its positions in one system, and all its sizes"),
                         word_);
    }

    [[nodiscard]] int countOf(std::string_view text) const {
        const std::int64_t count = parseInteger(text, where_, TEXT("the count"));
        if (count < 1) refuseCount();
        if (count > std::int64_t{mostRegions}) refuseNumber();
        return static_cast<int>(count);
    }

    [[nodiscard]] Number numberOf(std::string_view text) const {
        static const std::map<char, Number> suffixes{
            {'"', {1.0 / 3600, System::Sky}},    {'\'', {1.0 / 60, System::Sky}}, {'d', {1, System::Sky}},
            {'r', {1 / radPerDeg, System::Sky}}, {'p', {1, System::Physical}},    {'i', {1, System::Image}}};
        const auto suffix = text.size() > 1 ? suffixes.find(text.back()) : suffixes.end();
        const Number unit = suffix == suffixes.end() ? Number{1, system_} : suffix->second;
        if (suffix != suffixes.end()) text.remove_suffix(1);
        const double value = parseNumber(text, where_, TEXT("the value")) * unit.value;
        if (!(std::abs(value) < 1e100)) throw InputError(where_, TEXT("'%1' is too large; correct it"), excerpt(text));
        return {value, unit.system};
    }

    [[nodiscard]] Number coordinateOf(std::string_view text, bool isLongitude) const {
        if (text.find_first_of(":hm") == std::string_view::npos) return numberOf(text);
        const bool isInHours =
            isLongitude &&
            (!frame_ || (frame_->system != SkySystem::Galactic && frame_->system != SkySystem::Ecliptic));
        // DS9 rounds seconds up to 60 without carrying.
        const std::size_t colon = text.rfind(':');
        const bool hasSixty = std::ranges::count(text, ':') == 2 && toNumber(text.substr(colon + 1)) == 60.0;
        const auto degrees = fromSexagesimal(hasSixty ? text.substr(0, colon) : text, "°",
                                             isInHours || text.find('h') != std::string_view::npos);
        if (!degrees || std::abs(*degrees) > 360)
            throw InputError(where_, TEXT("'%1' is no angle; write it like 13:29:52.7 or 202.47"), excerpt(text));
        return {*degrees + (hasSixty ? (text[0] == '-' ? -1 : 1) * (isInHours ? 0.25 : 1.0 / 60) : 0), System::Sky};
    }

    void readPoints(Region& region, std::size_t count) const {
        if (arguments_.size() < 2 * count) refuseCount();
        for (std::size_t i = 0; i < count; ++i) {
            const Number x = coordinateOf(arguments_[2 * i], true);
            const Number y = coordinateOf(arguments_[2 * i + 1], false);
            if (x.system != y.system || (i > 0 && x.system != region.system)) refuseMixture();
            region.system = region.sizeSystem = x.system;
            region.points.push_back({x.value, y.value});
            if (x.system == System::Sky && frame_ && std::abs(y.value) > 90)
                throw InputError(where_, TEXT("the latitude %1° is beyond the pole; check the coordinate system"),
                                 y.value);
        }
        if (region.system == System::Sky) region.frame = frame_;
        if (region.system != System::Linear) region.units.reset();
    }

    std::vector<double> readSizes(Region& region, std::size_t first, std::size_t count) const {
        std::vector<double> sizes;
        std::optional<System> system;
        for (std::size_t i = first; i < first + count; ++i) {
            const Number size = numberOf(arguments_.at(i));
            if (size.value < 0)
                throw InputError(where_, TEXT("the size '%1' is negative; correct it"), excerpt(arguments_[i]));
            if (size.value > 0 && std::exchange(system, size.system).value_or(size.system) != size.system)
                refuseMixture();
            sizes.push_back(size.value);
        }
        region.sizeSystem = system.value_or(region.system);
        if (region.sizeSystem == System::Linear && region.system != System::Linear) refuseMixture();
        return sizes;
    }

    [[nodiscard]] double angleOf(std::size_t index) const { return numberOf(arguments_.at(index)).value; }

    void add(const Region& region) {
        bytes_ += region.name.size() + region.comment.size() + region.colour.size();
        for (const auto& [key, value] : region.properties) bytes_ += 64 + value.size();
        if (region.units) bytes_ += (*region.units)[0].size() + (*region.units)[1].size();
        if (regions_.size() == mostRegions || bytes_ > mostBytesOfProperties) refuseNumber();
        regions_.push_back(region);
    }

    void addOther(Region& region) {
        static const std::map<std::string, Shape> shapes{{"polygon", Shape::Polygon},
                                                         {"line", Shape::Line},
                                                         {"segment", Shape::Line},
                                                         {"ruler", Shape::Ruler},
                                                         {"projection", Shape::Projection},
                                                         {"vector", Shape::Vector},
                                                         {"point", Shape::Spot},
                                                         {"text", Shape::Label}};
        if (!shapes.contains(word_))
            throw InputError(where_, TEXT("the shape '%1' is not supported; draw it as a polygon"), word_);
        region.shape = shapes.at(word_);
        const std::size_t given = arguments_.size();
        const std::size_t points = word_ == "polygon"              ? std::max<std::size_t>(given / 2, 3)
                                   : word_ == "segment"            ? std::max<std::size_t>(given / 2, 2)
                                   : region.shape >= Shape::Vector ? 1
                                                                   : 2;
        const std::size_t others = region.shape == Shape::Vector ? 2 : region.shape == Shape::Projection ? 1 : 0;
        if (given != 2 * points + others) refuseCount();
        readPoints(region, points);
        if (others > 0) region.outer.x = readSizes(region, 2 * points, 1)[0];
        if (others > 1) region.angleDeg = angleOf(3);
        add(region);
    }

    /// The outlines of its rings, from the inside. One alone has no hole.
    std::vector<Point> readOutlines(Region& region, bool isPanda) {
        const std::size_t each = region.shape == Shape::Circle ? 1 : 2;
        const std::size_t first = isPanda ? 5 : 2;
        if (arguments_.size() < first + (isPanda ? 2 * each + 1 : each)) refuseCount();
        const std::size_t count = isPanda ? 2 : (arguments_.size() - first) / each;
        const std::size_t end = first + count * each + (isPanda ? 1 : 0);
        if (arguments_.size() > end + each - 1 || (rings_ && count != 2) || (word_ == "circle" && count != 1) ||
            (word_ == "annulus" && count < 2))
            refuseCount();
        if (arguments_.size() > end) region.angleDeg = angleOf(end);
        if (isPanda) rings_ = countOf(arguments_[end - 1]);

        const std::vector<double> sizes = readSizes(region, first, count * each);
        std::vector<Point> outlines;
        for (std::size_t i = 0; i < sizes.size(); i += each)
            outlines.push_back((region.shape == Shape::Box ? 0.5 : 1) * Point{sizes[i], sizes[i + each - 1]});
        std::ranges::stable_sort(outlines, {}, &Point::x);
        if (!rings_) return outlines;
        const Point inner = outlines[0];
        const Point outer = outlines[1];
        outlines.clear();
        for (int ring = 0; ring <= *rings_; ++ring) outlines.push_back(inner + 1.0 * ring / *rings_ * (outer - inner));
        return outlines;
    }

    void addCentred(Region& region) {
        region.shape = isAmong(word_, "circle annulus panda") ? Shape::Circle
                       : word_.starts_with('e')               ? Shape::Ellipse
                                                              : Shape::Box;
        const bool isPanda = word_.ends_with("panda");
        readPoints(region, 1);
        std::vector<Point> outlines = readOutlines(region, isPanda);
        if (outlines.size() == 1) outlines.insert(outlines.begin(), Point());
        const int sectors = isPanda ? countOf(arguments_[4]) : 1;
        const double startDeg = isPanda ? wrappedDeg(angleOf(2)) : 0;
        const double turnDeg = isPanda ? wrappedDeg(angleOf(3) - angleOf(2)) : 0;
        const double sectorDeg = (turnDeg < 1e-3 || turnDeg > 360 - 1e-3 ? 360 : turnDeg) / sectors;
        if (sectorDeg < 360 && region.shape != Shape::Circle && region.system == System::Sky)
            throw InputError(where_,
                             TEXT("on the sky, the sectors of '%1' depend on the image that they were drawn on; save "
                                  "them in image coordinates"),
                             word_);
        for (int sector = 0; sector < sectors; ++sector) {
            region.fromDeg = sectorDeg < 360 ? startDeg + sector * sectorDeg : 0;
            region.toDeg = region.fromDeg + sectorDeg;
            for (std::size_t ring = 1; ring < outlines.size(); ++ring) {
                region.inner = outlines[ring - 1];
                region.outer = outlines[ring];
                add(region);
            }
        }
    }

    FilePosition where_;
    const JobContext& job_;
    System system_ = System::Physical;
    std::optional<SkyFrame> frame_;
    Region defaults_;
    std::string word_;
    std::vector<std::string_view> arguments_;
    std::optional<int> rings_;
    Regions regions_;
    std::size_t bytes_ = 0;
    std::set<std::string> warned_;
};

} // namespace

Regions parseRegions(std::string_view text, const std::filesystem::path& origin, const JobContext& job) {
    return RegionParser(origin, job).parse(text);
}

Regions readRegions(const std::filesystem::path& path, const JobContext& job) {
    Regions regions = parseRegions(readTextUpTo(path, 20), path, job);
    if (regions.empty()) throw InputError(path, TEXT("this file holds no region; check that it is the right file"));
    return regions;
}

} // namespace skybeam::measure
