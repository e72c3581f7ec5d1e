#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/stars/catalog/byte_order.h"
#include "compute/stars/catalog/columns.h"
#include "compute/stars/catalog/readers.h"

#include <pugixml.hpp>

#include <map>

// IVOA VOTable 1.4, with its data as TABLEDATA, BINARY or BINARY2.
namespace skybeam::stars {
namespace {

namespace fs = std::filesystem;

std::vector<Column> columnsOf(const pugi::xml_node& table) {
    std::vector<Column> columns;
    for (const pugi::xml_node& field : table.children("FIELD"))
        columns.push_back({field.attribute("name").value(), field.attribute("unit").value(),
                           field.attribute("ucd").value(), field.child_value("DESCRIPTION")});
    return columns;
}

/// The epoch of the coordinate system that the table's right ascension refers to.
std::optional<double> epochOf(const pugi::xml_node& table) {
    for (const pugi::xml_node& field : table.children("FIELD")) {
        if (!std::string_view(field.attribute("ucd").value()).starts_with("pos.eq.ra")) continue;
        const pugi::xml_node system = table.root().find_node([&](const pugi::xml_node& node) {
            return std::string_view(node.name()) == "COOSYS" &&
                   std::string_view(node.attribute("ID").value()) == field.attribute("ref").value();
        });
        const std::string_view epoch = system.attribute("epoch").value();
        return toNumber(epoch.substr(epoch.starts_with('J') ? 1 : 0));
    }
    return std::nullopt;
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<int, 256> digitOf{};
    digitOf.fill(-1);
    for (int digit = 0; digit < 64; ++digit) digitOf[alphabet[digit]] = digit;
    std::string bytes;
    unsigned pending = 0;
    int bits = 0;
    for (const unsigned char c : text) {
        if (digitOf[c] < 0) continue;
        pending = (pending << 6 | digitOf[c]) & 0xFFFF;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
}

/// How a field is stored in a binary stream.
struct BinaryField {
    std::string type;
    double bitsPerItem = 0;
    double items = 1;        ///< The product of the fixed dimensions.
    bool isVariable = false; ///< The count of items then comes first.
    std::optional<std::int64_t> null;
};

BinaryField binaryField(const pugi::xml_node& field, const fs::path& path) {
    static const std::map<std::string, int> bitsOf{
        {"bit", 1},  {"boolean", 8}, {"unsignedByte", 8}, {"char", 8},    {"unicodeChar", 16},  {"short", 16},
        {"int", 32}, {"long", 64},   {"float", 32},       {"double", 64}, {"floatComplex", 64}, {"doubleComplex", 128}};
    BinaryField result{.type = field.attribute("datatype").value(),
                       .null = toInteger(field.child("VALUES").attribute("null").value())};
    const auto bits = bitsOf.find(result.type);
    if (bits == bitsOf.end())
        throw InputError(path, TEXT("the column '%1' has the unknown type '%2'; export the table again"),
                         excerpt(field.attribute("name").value()), excerpt(result.type));
    result.bitsPerItem = bits->second;
    for (const auto dimension : split(field.attribute("arraysize").value(), 'x')) {
        result.isVariable = dimension.ends_with('*');
        result.items *= static_cast<double>(std::max<std::int64_t>(1, toInteger(dimension).value_or(1)));
    }
    return result;
}

Cell binaryCell(const BinaryField& field, std::string_view bytes) {
    constexpr auto order = std::endian::big;
    if (field.type == "char") return bytes.substr(0, bytes.find('\0'));
    if (8.0 * static_cast<double>(bytes.size()) != field.bitsPerItem) return {};
    if (field.type == "double") return fromBytes<double>(bytes, order);
    if (field.type == "float") return static_cast<double>(fromBytes<float>(bytes, order));
    std::optional<std::int64_t> whole;
    if (field.type == "long") whole = fromBytes<std::int64_t>(bytes, order);
    if (field.type == "int") whole = fromBytes<std::int32_t>(bytes, order);
    if (field.type == "short") whole = fromBytes<std::int16_t>(bytes, order);
    if (field.type == "unsignedByte") whole = fromBytes<std::uint8_t>(bytes, order);
    return whole && whole != field.null ? Cell(*whole) : Cell{};
}

void readStream(const pugi::xml_node& table, const pugi::xml_node& binary, const ColumnReader& rows,
                const fs::path& path) {
    const pugi::xml_node stream = binary.child("STREAM");
    if (std::string_view(stream.attribute("encoding").value()) != "base64" || !stream.attribute("href").empty())
        throw InputError(path, TEXT("the table's STREAM is not base64 within the file; export it as TABLEDATA"));
    std::vector<BinaryField> fields;
    for (const pugi::xml_node& field : table.children("FIELD")) fields.push_back(binaryField(field, path));
    const std::string bytes = fromBase64(stream.text().get());
    std::string_view rest = bytes;
    const auto takeBits = [&](double bits) {
        if (!(bits >= 0 && bits <= 8.0 * static_cast<double>(rest.size())))
            throw InputError(path, TEXT("the table's data end in the middle of a row; copy the file again"));
        const std::string_view taken = rest.substr(0, static_cast<std::size_t>(std::ceil(bits / 8)));
        rest.remove_prefix(taken.size());
        return taken;
    };
    const bool hasNullFlags = std::string_view(binary.name()) == "BINARY2";
    std::vector<Cell> cells(fields.size());
    while (!rest.empty()) {
        const std::string_view flags = takeBits(hasNullFlags ? static_cast<double>(fields.size()) : 0);
        for (std::size_t i = 0; i < fields.size(); ++i) {
            const double count = fields[i].isVariable ? fromBytes<std::int32_t>(takeBits(32), std::endian::big) : 1;
            const std::string_view value = takeBits(count * fields[i].items * fields[i].bitsPerItem);
            const bool isNull = hasNullFlags && (flags[i / 8] & 0x80 >> i % 8) != 0;
            cells[i] = isNull ? Cell{} : binaryCell(fields[i], value);
        }
        rows.add(cells, 0);
    }
}

void readCells(const pugi::xml_node& tableData, const ColumnReader& rows) {
    std::vector<Cell> cells;
    for (const pugi::xml_node& row : tableData.children("TR")) {
        cells.clear();
        for (const pugi::xml_node& cell : row.children("TD")) cells.emplace_back(std::string_view(cell.text().get()));
        rows.add(cells, 0);
    }
}

pugi::xml_node findTable(const pugi::xml_document& document, const CatalogParams& params) {
    const auto isTable = [](const pugi::xml_node& node) { return std::string_view(node.name()) == "TABLE"; };
    const pugi::xml_node table = document.find_node(
        [&](const pugi::xml_node& node) { return isTable(node) && holdPositions(columnsOf(node), params); });
    if (!table.empty()) return table;
    if (const pugi::xml_node other = document.find_node(isTable); !other.empty())
        throw noPositionsError(columnsOf(other), params, params.path);
    throw InputError(params.path, TEXT("this XML file holds no VOTable; choose a catalogue"));
}

} // namespace

void readVoTable(CatalogBuilder& builder) {
    const std::string text = readText(builder.path());
    pugi::xml_document document;
    if (const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        !parsed) {
        const auto line = std::ranges::count(std::string_view(text).substr(0, parsed.offset), '\n') + 1;
        throw InputError({builder.path(), line}, TEXT("the XML is damaged or cut short (%1); copy the file again"),
                         parsed.description());
    }
    const pugi::xml_node table = findTable(document, builder.params());
    builder.setFormat("VOTable");
    const ColumnReader rows(columnsOf(table), builder, builder.path(), epochOf(table));
    const pugi::xml_node data = table.child("DATA").first_child();
    const std::string_view kind = data.name();
    if (kind == "BINARY" || kind == "BINARY2") return readStream(table, data, rows, builder.path());
    if (kind == "TABLEDATA" || kind.empty()) return readCells(data, rows);
    throw InputError(builder.path(), TEXT("a VOTable with %1 data is not read; export it as TABLEDATA or BINARY2"),
                     excerpt(kind));
}

} // namespace skybeam::stars
