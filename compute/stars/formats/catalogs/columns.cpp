#include "compute/stars/formats/catalogs/columns.h"

#include "compute/core/constants.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/rows.h"
#include "compute/io/table.h"
#include "compute/stars/formats/catalogs/readers.h"

#include <algorithm>

namespace skybeam::stars {
namespace {

/// Those of Kepler, TESS, UCAC and the like, which serve where a table has none closer to V.
constexpr const char* otherOpticalBands =
    "kepmag kpmag tessmag tmag fmag rmag photrpmeanmag rpmag photbpmeanmag bpmag bmag imag";

/// Catalogues have dozens of columns like `ra_error` and `phot_bp_mean_mag`, so only whole names count.
io::TableSpec makeCatalogSpec() {
    using enum io::Kind;
    using io::Form;
    // Tycho-2's mean position comes first, since its observed one does not belong to its epoch.
    const Form equatorial{
        {"ra", TEXT("Right ascension"), "ramdeg:deg ra rah:h raj2000 raicrs ra2000 rightascension alpha alphaj2000",
         Angle, "deg", true, "pos.eq.ra"},
        {"dec", TEXT("Declination"),
         "demdeg:deg dec de dej2000 decj2000 deicrs decicrs de2000 dec2000 declination decl delta deltaj2000", Angle,
         "deg", true, "pos.eq.dec"}};
    const Form galactic{{"glon", TEXT("Galactic longitude"), "glon l", Angle, "deg", true, "pos.galactic.lon"},
                        {"glat", TEXT("Galactic latitude"), "glat b", Angle, "deg", true, "pos.galactic.lat"}};
    const std::array magnitudes{Form{{"mag", TEXT("Magnitude"),
                                      "vmag magv vmagnitude visualmagnitude v mag magnitude appmag apparentmagnitude "
                                      "photgmeanmag gmag gmagnitude",
                                      Magnitude, "mag"}},
                                Form{{"vt", TEXT("Tycho's VT"), "vtmag vt", Magnitude, "mag"},
                                     {"bt", TEXT("Tycho's BT"), "btmag bt", Magnitude, "mag", false}},
                                Form{{"mag", TEXT("Magnitude"), "hpmag", Magnitude, "mag", true, "phot.mag;em.opt.v"}},
                                Form{{"mag", TEXT("Magnitude"), otherOpticalBands, Magnitude, "mag"}}};
    const Form others{{"pmra", TEXT("Motion in RA"),
                       "pmra pmracosdec rapm pmalpha xrpm propermotionra rapropermotion ascensionpropermotion "
                       "rightascensionpropermotion mura mualpha mualphacosdelta ramasperyear",
                       Motion, "mas/yr", false, "pos.pm;pos.eq.ra", "pm* mu motion"},
                      {"pmdec", TEXT("Motion in Dec"),
                       "pmdec pmde decpm pmdelta xdpm propermotiondec decpropermotion declinationpropermotion "
                       "mudec mudelta decmasperyear",
                       Motion, "mas/yr", false, "pos.pm;pos.eq.dec"},
                      {"b_v", TEXT("Colour B−V"), "bv bminusv ci", Number, "", false},
                      {"epoch", TEXT("Epoch"), "refepoch epoch epochyr epochyear", Number, "", false},
                      {"equinox", TEXT("Equinox"), "equinox", Text, "", false},
                      {"name", TEXT("Name"), "proper name starname star", Text, "", false},
                      {"id", TEXT("Identifier"), "sourceid source id designation mainid ticid tic kepid kic", Text, "",
                       false, "meta.id;meta.main"},
                      {"tyc", TEXT("Tycho number"), "tyc", Text, "", false},
                      {"hip", TEXT("Hipparcos number"), "hip", Text, "", false},
                      {"hr", TEXT("Bright Star number"), "hr", Text, "", false}};
    io::TableSpec spec{.role = "catalogue",
                       .title = TEXT("Catalogue"),
                       .example = "ra=1, dec=2, mag=3",
                       .matchesPartly = false,
                       .dropsRows = false};
    for (const Form& position : {equatorial, galactic}) {
        for (const Form& magnitude : magnitudes) {
            Form& form = spec.forms.emplace_back(position);
            form.insert(form.end(), magnitude.begin(), magnitude.end());
            form.insert(form.end(), others.begin(), others.end());
        }
    }
    return spec;
}

const io::TableSpec& catalogSpec() {
    static const io::TableSpec spec = makeCatalogSpec();
    return spec;
}

io::ColumnChoice choiceOf(const CatalogParams& params) {
    std::string text;
    for (const auto& [key, column] :
         {std::pair("ra", params.raColumn), {"dec", params.decColumn}, {"mag", params.magColumn}})
        if (!trim(column).empty()) text += io::choiceOf(key, column) + ',';
    return {text + params.columns, "input.catalog_columns"};
}

io::Columns matchedColumns(std::span<const Column> columns, const CatalogParams& params) {
    return {{columns.begin(), columns.end()}, catalogSpec(), choiceOf(params)};
}

bool hasPositions(const io::Columns& columns) {
    return (columns["ra"] && columns["dec"]) || (columns["glon"] && columns["glat"]);
}

bool hasHeading(const io::Columns& columns, std::string_view names) {
    return std::ranges::any_of(
        columns.headings(), [&](const Column& each) { return io::isAmong(join(io::wordsOf(each.name), ""), names); });
}

bool resemblesHyg(const io::Columns& columns) {
    return hasHeading(columns, "proper absmag") && hasHeading(columns, "mag");
}

std::string bandOf(const io::Columns& columns) {
    const io::Column& mag = columns["mag"];
    if (mag.isChosen || io::isAmong(mag.name, otherOpticalBands)) return mag.heading;
    if (io::isAmong(mag.name, "mag magnitude appmag apparentmagnitude")) return resemblesHyg(columns) ? "V" : "";
    return io::isAmong(mag.name, "photgmeanmag gmag gmagnitude") ? "G" : mag.name == "hpmag" ? "Hp" : "V";
}

/// From a description such as "Right ascension (ICRS) at Ep=2016.0".
std::optional<double> epochIn(const std::string& description) {
    const std::string text = toLower(description);
    for (const std::string_view mark : {"epoch=j", "epoch=b", "epoch=", "ep=j", "ep=", "epoch j", "epoch "}) {
        if (const auto at = text.find(mark); at != std::string::npos) {
            const std::string rest = text.substr(at + mark.size());
            if (const auto year = toNumber(rest.substr(0, rest.find_first_not_of("0123456789.")))) return year;
        }
    }
    return std::nullopt;
}

Cell cellAt(std::span<const Cell> cells, int column) {
    return column >= 0 && column < std::ssize(cells) ? cells[column] : Cell{};
}

std::optional<double> numberOf(const Cell& cell, Row& row) {
    if (const auto* text = std::get_if<std::string_view>(&cell))
        return text->empty() ? std::nullopt : row.number(*text);
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return static_cast<double>(*whole);
    return std::isfinite(std::get<double>(cell)) ? std::optional(std::get<double>(cell)) : std::nullopt;
}

std::optional<double> angleDegOf(const Cell& cell, Row& row, double degPerUnit, double degPerSexagesimalUnit) {
    bool isSexagesimal = false;
    const auto* text = std::get_if<std::string_view>(&cell);
    const auto value = text ? row.angle(*text, isSexagesimal) : numberOf(cell, row);
    if (!value) return value;
    const auto has = [&](std::string_view mark) { return text->find(mark) != std::string_view::npos; };
    if (isSexagesimal && (has("d") || has("D") || has("\u00B0"))) return value;
    return *value * (isSexagesimal ? degPerSexagesimalUnit : degPerUnit);
}

std::string textOf(const Cell& cell) {
    if (const auto* text = std::get_if<std::string_view>(&cell)) return std::string(trim(*text));
    if (const auto* whole = std::get_if<std::int64_t>(&cell)) return std::to_string(*whole);
    return std::isfinite(std::get<double>(cell)) ? formatNumber(std::get<double>(cell)) : "";
}

struct FactColumns {
    int colour, bt, vt, hip, hr;
};

StarFacts factsOf(std::span<const Cell> cells, const FactColumns& columns) {
    Row spare; // A colour or a number that cannot be read is unknown, and costs no star.
    const auto fact = [&](int column) { return numberOf(cellAt(cells, column), spare); };
    const auto serial = [&](int column) {
        return static_cast<std::int32_t>(std::clamp(fact(column).value_or(0), 0.0, 1e9));
    };
    std::optional<double> colour = fact(columns.colour);
    if (const auto bt = fact(columns.bt); bt && !colour)
        if (const auto vt = fact(columns.vt)) colour = 0.85 * (*bt - *vt);
    return {colour && std::abs(*colour) < 9 ? static_cast<float>(*colour) : NAN, serial(columns.hip),
            serial(columns.hr)};
}

} // namespace

bool holdPositions(std::span<const Column> columns, const CatalogParams& params) {
    return hasPositions(matchedColumns(columns, params));
}

InputError noPositionsError(std::span<const Column> columns, const CatalogParams& params, const FilePosition& where) {
    return {where, TEXT("%1"), matchedColumns(columns, params).problem()};
}

ColumnReader::ColumnReader(std::span<const Column> columns, CatalogBuilder& builder, const FilePosition& where,
                           const ReferenceOf& referenceOf)
    : builder_(builder) {
    const io::Columns matched = matchedColumns(columns, builder.params());
    matched.accept(where, builder.job());
    take(matched, matched.use(where.file), where, referenceOf);
}

ColumnReader::ColumnReader(const io::Columns& columns, const TableUse& use, CatalogBuilder& builder,
                           const FilePosition& where)
    : builder_(builder) {
    take(columns, use, where);
}

void ColumnReader::take(const io::Columns& columns, const TableUse& use, const FilePosition& where,
                        const ReferenceOf& referenceOf) {
    takePositions(columns, use, where);
    const Column& longitude = columns.headings()[longitude_];
    const CatalogReference reference = referenceOf ? referenceOf(longitude_) : CatalogReference{};
    epochYr_ = reference.epochYr;
    // A column that names its own frame may stand beside others in the table's.
    if (!isGalactic_)
        builder_.setFrame(
            frameOfColumn(longitude.name, longitude.description).value_or(reference.frame.value_or(SkyFrame{})));
    const io::Column& mag = columns["mag"] ? columns["mag"] : columns["vt"];
    mag_ = mag.index;
    magPerUnit_ = mag.scale;
    btMag_ = columns["bt"].index;
    builder_.setBand(bandOf(columns));
    pmRa_ = columns["pmra"].index;
    pmDec_ = columns["pmdec"].index;
    masPerPmRa_ = columns["pmra"].scale;
    masPerPmDec_ = columns["pmdec"].scale;
    name_ = columns["name"].index;
    colour_ = columns["b_v"].index;
    hip_ = columns["hip"].index;
    hr_ = columns["hr"].index;
    equinox_ = isGalactic_ ? -1 : columns["equinox"].index;

    // A bare `id` is often only the row's number, and so comes after the numbers of the catalogues.
    const io::Column& id = columns["id"];
    identifiers_ = {{columns["tyc"].index, "TYC "}, {columns["hip"].index, "HIP "}, {columns["hr"].index, "HR "}};
    identifiers_.insert(id.isChosen || id.name.starts_with("source") ? identifiers_.begin() : identifiers_.end(),
                        {id.index, ""});
    std::erase_if(identifiers_, [](const Identifier& each) { return each.column < 0; });

    // A column that states its own epoch has been moved there from the table's.
    if (const auto stated = epochIn(longitude.description); stated && !columns["epoch"].isChosen) {
        epochYr_ = stated;
        return;
    }
    epoch_ = columns["epoch"].index;
    if (!epochYr_ && (resemblesHyg(columns) || columns["ra"].name == "ramdeg")) epochYr_ = standardEpochYr;
}

void ColumnReader::takePositions(const io::Columns& columns, const TableUse& use, const FilePosition& where) {
    isGalactic_ = !columns["ra"];
    const io::Column& longitude = columns[isGalactic_ ? "glon" : "ra"];
    const io::Column& latitude = columns[isGalactic_ ? "glat" : "dec"];
    longitude_ = longitude.index;
    latitude_ = latitude.index;
    degPerLongitude_ = longitude.scale;
    degPerLatitude_ = latitude.scale;
    if (isGalactic_) degPerSexagesimalLongitude_ = 1;
    const RaUnit chosen = builder_.params().raUnit;
    if (chosen == RaUnit::Auto) {
        if (!longitude.unit && !isGalactic_ && !hasHeading(columns, "sourceid photgmeanmag"))
            builder_.unknownRaUnit = {longitude.heading, latitude.unit != nullptr, resemblesHyg(columns), use};
        return;
    }
    const io::Unit* unit = io::findUnit(chosen == RaUnit::Hours     ? "h"
                                        : chosen == RaUnit::Radians ? "rad"
                                                                    : "deg",
                                        io::Kind::Angle);
    if (longitude.unit && longitude.unit != unit)
        throw InputError(where, TEXT("the column '%1' states another unit than input.ra_unit; set that to auto"),
                         excerpt(longitude.heading));
    degPerLongitude_ = unit->size;
    const bool holdsForBoth = chosen == RaUnit::Radians && !latitude.unit;
    if (holdsForBoth) degPerLatitude_ = unit->size;
    io::noteUnit(builder_.job(), use, holdsForBoth ? "ra dec glon glat" : "ra glon", unit->symbol);
}

std::vector<int> ColumnReader::usedColumns() const {
    std::vector<int> used{longitude_, latitude_, mag_, btMag_, pmRa_, pmDec_, epoch_, equinox_, name_, colour_};
    for (const Identifier& each : identifiers_) used.push_back(each.column);
    std::erase(used, -1);
    return used;
}

void ColumnReader::readPosition(std::span<const Cell> cells, Row& row) const {
    const Cell longitude = cellAt(cells, longitude_);
    row.ra = angleDegOf(longitude, row, degPerLongitude_, degPerSexagesimalLongitude_);
    row.decDeg = angleDegOf(cellAt(cells, latitude_), row, degPerLatitude_, 1);
    if (!row.ra || !row.decDeg) return;
    if (isGalactic_ && std::abs(*row.ra) <= 360 && std::abs(*row.decDeg) <= 90) {
        static const Mat3 toIcrs = SkyFrame{SkySystem::Galactic}.rotationToIcrs();
        const SkyPosition position = skyPosition(toIcrs * direction({*row.ra, *row.decDeg}));
        row.ra = position.raDeg;
        row.decDeg = position.decDeg;
    }
    // Sexagesimal RA settles the unit.
    if (const auto* text = std::get_if<std::string_view>(&longitude); text && *row.ra <= 24 && !toDecimal(*text))
        builder_.unknownRaUnit.reset();
}

void ColumnReader::add(std::span<const Cell> cells, std::int64_t line) const {
    Row row{.line = line};
    const auto number = [&](int column, double scale = 1) -> std::optional<double> {
        if (column < 0) return std::nullopt;
        const auto value = numberOf(cellAt(cells, column), row);
        if (!value) return std::nullopt;
        return *value * scale;
    };
    readPosition(cells, row);
    row.mag = visualFromTycho(number(btMag_), number(mag_, magPerUnit_));
    row.pmRaMasPerYr = number(pmRa_, masPerPmRa_);
    row.pmDecMasPerYr = number(pmDec_, masPerPmDec_);
    if (const std::string epoch = epoch_ < 0 ? "" : textOf(cellAt(cells, epoch_)); !epoch.empty()) {
        row.epochYr = toEpochYr(epoch);
        if (!row.epochYr) row.epochYr = row.number(epoch); // It is missing, or is reported as unreadable.
    }
    if (!row.epochYr) row.epochYr = epochYr_;
    if (const std::string equinox = equinox_ < 0 ? "" : textOf(cellAt(cells, equinox_));
        !equinox.empty() && !io::marksMissing(equinox)) {
        const FilePosition where(builder_.path(), line);
        const bool isYear = toEpochYr(equinox).has_value();
        builder_.setFrameOfRow(frameNamed(isYear ? "" : equinox, isYear ? equinox : "", where).value_or(SkyFrame{}),
                               where);
    }
    if (colour_ >= 0 || btMag_ >= 0 || hip_ >= 0 || hr_ >= 0)
        row.facts = factsOf(cells, {colour_, btMag_, mag_, hip_, hr_});
    if (name_ >= 0) row.name = textOf(cellAt(cells, name_));
    for (const auto& [column, prefix] : identifiers_) {
        row.identifier = textOf(cellAt(cells, column));
        if (row.identifier.empty()) continue;
        // A table of pandas has whole numbers so, if their column has blanks.
        if (row.identifier.ends_with(".0") && toNumber(row.identifier))
            row.identifier.resize(row.identifier.size() - 2);
        if (!row.identifier.starts_with(prefix)) row.identifier.insert(0, prefix);
        break;
    }
    builder_.add(std::move(row));
}

bool resemblesDelimitedText(std::string_view head) {
    if (toLower(head).find("\n#column") != std::string::npos) return true;
    const auto columns = io::headedColumns(head, catalogSpec());
    return columns && (hasPositions(*columns) || (*columns)["mag"] || (*columns)["vt"]);
}

void readDelimitedText(LineReader lines, CatalogBuilder& builder) {
    io::Table table(std::move(lines), catalogSpec(), choiceOf(builder.params()), builder.job());
    builder.setFormat(table.annotations().format());
    const ColumnReader reader(table.columns(), table.use(), builder, table.whereHeadings());
    std::vector<Cell> cells;
    while (table.next()) {
        cells.assign(table.cells().begin(), table.cells().end());
        reader.add(cells, table.line());
    }
}

} // namespace skybeam::stars
