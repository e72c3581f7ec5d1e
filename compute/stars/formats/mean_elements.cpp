#include "compute/stars/formats/mean_elements.h"

#include "compute/core/constants.h"
#include "compute/core/input_limits.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace skybeam::stars {
namespace {

/// One message, by its keywords in lower case.
struct OmmRecord {
    FilePosition where;
    std::map<std::string, std::string> values;

    void add(std::string_view key, std::string_view value) {
        if (!trim(value).empty()) values[toLower(trim(key))] = trim(value);
    }
    [[nodiscard]] std::string operator[](std::string_view key) const {
        const auto found = values.find(toLower(key));
        return found == values.end() ? "" : found->second;
    }
};

std::vector<OmmRecord> ommRecordsOfJson(const std::string& text, const std::filesystem::path& path) {
    const auto root = nlohmann::json::parse(text, nullptr, false);
    if (root.is_discarded()) throw InputError(path, TEXT("the JSON is damaged or cut short; copy the file again"));
    std::vector<OmmRecord> records;
    const auto add = [&](const nlohmann::json& object) {
        if (!object.is_object()) return;
        OmmRecord& record = records.emplace_back(FilePosition(path));
        for (const auto& [key, value] : object.items())
            if (value.is_string() || value.is_number())
                record.add(key, value.is_string() ? value.get<std::string>() : value.dump());
    };
    add(root);
    if (root.is_array()) std::for_each(root.begin(), root.end(), add);
    return records;
}

std::vector<OmmRecord> ommRecordsOfXml(const std::string& text, const std::filesystem::path& path) {
    refuseXmlEntities(text, path);
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed)
        throw InputError(path, TEXT("the XML is damaged or cut short (%1); copy the file again"), parsed.description());
    std::vector<OmmRecord> records;
    document.find_node([&](const pugi::xml_node& node) {
        if (std::string_view(node.name()) == "segment") records.emplace_back(FilePosition(path));
        if (node.type() == pugi::node_element && !records.empty()) records.back().add(node.name(), node.child_value());
        return false;
    });
    return records;
}

std::vector<OmmRecord> ommRecordsOfLines(const std::string& text, const std::filesystem::path& path) {
    std::vector<OmmRecord> records;
    std::vector<std::string> headings;
    char separator = 0;
    const io::TableSpec plain{};
    io::RowSplitter splitter(plain);
    for (const Line& line : nonBlankLines(text)) {
        const FilePosition where(path, line.number);
        const std::string lower = toLower(trim(line.text));
        const std::size_t equals = line.text.find('=');
        if (lower.starts_with('#') || lower.starts_with("comment ")) continue;
        if (separator == 0 && equals != std::string_view::npos) {
            if (records.empty() || lower.starts_with("ccsds_omm_vers")) records.emplace_back(where);
            const std::string_view value = line.text.substr(equals + 1);
            records.back().add(line.text.substr(0, equals),
                               lower.starts_with("object_") ? value : value.substr(0, value.find('[')));
        } else if (separator == 0 && lower.find("mean_motion") != std::string::npos) {
            separator = io::separatorOf(line.text);
            splitter.split(line.text, separator);
            headings.assign(splitter.cells().begin(), splitter.cells().end());
        } else if (separator != 0) {
            if (!splitter.split(line.text, separator) || splitter.cells().size() > headings.size())
                throw InputError(where, TEXT("this row does not fit the headings; copy the file again"));
            OmmRecord record{where};
            for (std::size_t i = 0; i < splitter.cells().size(); ++i) record.add(headings[i], splitter.cells()[i]);
            records.push_back(std::move(record));
        }
    }
    // A line like a spreadsheet's "sep=;" is no satellite.
    std::erase_if(records, [](const OmmRecord& record) { return record.values.size() < 2; });
    return records;
}

OrbitFile::ElementSet elementSetOfOmm(const OmmRecord& record) {
    for (const auto& [key, allowed] : {std::pair{"MEAN_ELEMENT_THEORY", "SGP4 SGP/SGP4 SDP4"},
                                       {"EPHEMERIS_TYPE", "0 2"},
                                       {"CENTER_NAME", "EARTH"},
                                       {"REF_FRAME", "TEME"},
                                       {"TIME_SYSTEM", "UTC"}}) {
        const std::string value = record[key];
        const auto words = splitWords(allowed);
        if (!value.empty() && std::ranges::none_of(words, [&](auto word) { return equalsIgnoringCase(word, value); }))
            throw InputError(record.where, TEXT("%1 '%2' is not read; export the orbit with %3"), key, excerpt(value),
                             std::string(words[0]));
    }
    const auto needed = [&](std::string_view key) {
        if (record[key].empty())
            throw InputError(record.where, TEXT("these elements lack %1; copy them again"), std::string(key));
        return record[key];
    };
    const auto epoch = toInstant(needed("EPOCH"));
    if (!epoch || !(std::abs(Date{*epoch}.epochYr() - 2000) < 1000))
        throw InputError(record.where, TEXT("the epoch of these elements is no date; copy them again"));
    std::array<double, 9> numbers{};
    const auto keys = splitWords("MEAN_MOTION_DOT MEAN_MOTION_DDOT BSTAR INCLINATION RA_OF_ASC_NODE ECCENTRICITY "
                                 "ARG_OF_PERICENTER MEAN_ANOMALY MEAN_MOTION");
    for (std::size_t i = 0; i < numbers.size(); ++i)
        if (i >= 2 || !record[keys[i]].empty()) // SGP4 has no use for the first two.
            numbers[i] = parseNumber(needed(keys[i]), record.where, Message::plain(std::string(keys[i])));
    return elementSetOf({*epoch}, numbers, record.where.line);
}

/// Without leading zeros and case.
std::string plainName(std::string_view name) {
    name = trim(name);
    return toLower(name.substr(std::min(name.find_first_not_of('0'), name.size())));
}

/// Two-line elements write 1998-067A as 98067A.
std::string plainDesignator(std::string_view designator) {
    const std::string text = toLower(trim(designator));
    return text.size() > 5 && text[4] == '-' ? text.substr(2, 2) + text.substr(5) : text;
}

} // namespace

OrbitFile::ElementSet elementSetOf(const Date& epoch, std::array<double, 9> numbers, std::int64_t line) {
    constexpr double perMinute = 1.0 / 1440, radPerMinute = twoPi * perMinute;
    constexpr std::array units{radPerMinute * perMinute,
                               radPerMinute * perMinute * perMinute,
                               1.0,
                               radPerDeg,
                               radPerDeg,
                               1.0,
                               radPerDeg,
                               radPerDeg,
                               radPerMinute};
    for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] *= units[i];
    return {epoch, numbers, line};
}

bool resemblesOmm(std::string_view text) {
    const std::string start = toLower(text.substr(0, 4096));
    return start.find("ccsds_omm_vers") != std::string::npos || start.find("ra_of_asc_node") != std::string::npos;
}

std::vector<ListedElements> elementsOfOmm(const std::string& text, const std::filesystem::path& path) {
    const std::string_view body = trim(text);
    const auto recordsOf = body.starts_with('<')                            ? ommRecordsOfXml
                           : body.starts_with('[') || body.starts_with('{') ? ommRecordsOfJson
                                                                            : ommRecordsOfLines;
    std::vector<ListedElements> list;
    for (const OmmRecord& record : recordsOf(text, path))
        list.push_back({record["NORAD_CAT_ID"], record["OBJECT_NAME"], record["OBJECT_ID"],
                        [record] { return elementSetOfOmm(record); }});
    return list;
}

std::vector<OrbitFile::ElementSet> chosenElements(const std::vector<ListedElements>& list, std::string_view choice,
                                                  const std::filesystem::path& path) {
    const auto identityOf = [](const ListedElements& each) {
        return plainName(each.number.empty() ? each.designator + ' ' + each.name : each.number);
    };
    std::set<std::string> satellites;
    std::vector<std::string> examples;
    const auto gather = [&](const auto& suits) {
        for (const ListedElements& each : list)
            if (suits(each) && satellites.insert(identityOf(each)).second && examples.size() < 4)
                examples.push_back(excerpt(trim(each.number + ' ' + each.name)));
        return !satellites.empty();
    };
    const std::string wanted = plainName(choice);
    const auto isIt = [&](const ListedElements& each) {
        return trim(choice).empty() || plainName(each.number) == wanted || plainName(each.name) == wanted ||
               plainDesignator(each.designator) == plainDesignator(choice);
    };
    const auto hasTheWord = [&](const ListedElements& each) {
        std::string name = ' ' + toLower(each.name) + ' ';
        std::ranges::replace_if(name, [](char c) { return c == '(' || c == ')'; }, ' ');
        return name.find(' ' + wanted + ' ') != std::string::npos;
    };
    if (!gather(isIt) && !gather(hasTheWord))
        throw InputError(path,
                         TEXT("no satellite here is '%1'; give its name or its catalogue number as the file has it"),
                         excerpt(choice));
    if (satellites.size() > 1)
        throw InputError(path,
                         TEXT("%1 satellites could be meant, such as %2; choose one by its name or number as "
                              "input.satellite (--satellite)"),
                         satellites.size(), join(examples, ", "));
    std::vector<OrbitFile::ElementSet> sets;
    for (const ListedElements& each : list)
        if (satellites.contains(identityOf(each))) sets.push_back(each.read());
    return sets;
}

} // namespace skybeam::stars
