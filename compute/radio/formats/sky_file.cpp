// Model skies from lists of sources.
#include "compute/radio/formats/sky_file.h"

#include "compute/core/constants.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"
#include "compute/radio/formats/difmap_model.h"
#include "compute/radio/formats/fits_rows.h"
#include "compute/radio/formats/source_db.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

/// From the first source of a list that began with its count: "l m flux", with l and m in the HEC programs' usual cell.
/// Those programs divide each flux by n.
Sky readHecSources(io::RowReader& table, double count) {
    constexpr double cellRad = 6.39708380288950e-6;
    Sky sky;
    do {
        const double l = table.number(0, TEXT("east")) * cellRad;
        const double m = table.number(1, TEXT("north")) * cellRad;
        if (table.cells().size() != 3 || l * l + m * m >= 1)
            throw InputError(table.where(),
                             TEXT("this is no source on the sky; write l m flux, with l and m in cells"));
        sky.components.push_back({l, m, table.number(2, TEXT("the flux")) / std::sqrt(1 - l * l - m * m)});
    } while (table.next());
    if (static_cast<double>(sky.components.size()) != count)
        throw InputError(table.where().file, TEXT("the first line promises %1 sources, and there are %2; correct it"),
                         count, sky.components.size());
    return sky;
}

io::TableSpec makeSkySpec() {
    using enum io::Kind;
    const io::Form offsets{
        {"east", TEXT("East"), "east eastoffset dra deltara raoffset dracosdec", Angle, "arcsec"},
        {"north", TEXT("North"), "north northoffset ddec deltadec decoffset", Angle, "arcsec"},
        {"flux", TEXT("Flux"), "flux fluxdensity totalflux intflux fluxint integratedflux stokesi i s", FluxDensity,
         "Jy"},
        {"major", TEXT("Major axis"),
         "=dcmaj =majaxisdeconv major majoraxis maj bmaj =fwhm =emajs:arcsec =emajm:arcmin =emajd:deg =emajrad:rad",
         Angle, "arcsec", false, "", "maj* emaj* bmaj* fwhm*"},
        {"minor", TEXT("Minor axis"),
         "=dcmin =minaxisdeconv minor minoraxis =min bmin =emins:arcsec =eminm:arcmin =emind:deg =eminrad:rad", Angle,
         "arcsec", false, "", "minor* emin* bmin*"},
        {"angle", TEXT("Position angle"), "=dcpa =posangdeconv =angle pa positionangle posang bpa orientation", Angle,
         "deg", false, "", "theta orient*"},
        {"index", TEXT("Spectral index"), "=spectralindex =spi =spix =spindex =specindx =specindex =alpha", Number, "",
         false, "", "spi* specind* spectralind* alpha slope"},
        {"frequency", TEXT("Reference frequency"), "=referencefrequency =reffreq =freq0 =refnu =nu0 =frequency =freq",
         Frequency, "Hz", false},
        {"curvature", TEXT("Spectral curvature"), "=spi2 =spectralcurvature =curvature", Number, "", false}};
    io::Form places = offsets;
    places[0] = {"ra", TEXT("Right ascension"), "=ra rah:h raj2000 raicrs ra2000 =rightascension =radegcont:deg", Angle,
                 "deg"};
    places[1] = {"dec", TEXT("Declination"),
                 "=dec =de dej2000 decj2000 deicrs decicrs dec2000 =declination =decl =decdegcont:deg", Angle, "deg"};
    return {.role = "sky",
            .title = TEXT("Source list"),
            .forms = {offsets, places},
            .example = "east=1 [arcsec], north=2 [arcsec], flux=3 [mJy]",
            .rowsMayEndEarly = true,
            .joinsAngles = true};
}

LonLat placeOfRow(io::Table& table) {
    const auto raDeg = sexagesimalRaDeg(table.text(table["ra"]));
    const auto decDeg = sexagesimalDecDeg(table.text(table["dec"]));
    return {raDeg ? *raDeg : table.number(table["ra"]), decDeg ? *decDeg : table.number(table["dec"])};
}

LonLat placeOfRow(const FitsRows& table) {
    return {table.number(table["ra"]), table.number(table["dec"])};
}

LonLat checkedPlace(const LonLat& place, const FilePosition& where) {
    if (std::abs(place.lonDeg) > 360 || std::abs(place.latDeg) > 90)
        throw InputError(where, TEXT("the right ascension must be within ±360°, and the declination within "
                                     "±90°; check the columns and their units"));
    return place;
}

/// Source finders write -99 or -999 where they have fitted no spectrum.
double spectralTermOf(std::optional<double> cell) {
    return cell && *cell > -99 ? *cell : 0;
}

/// Gives sources with places of their own their offsets from the middle of them all.
Sky skyOf(PlacedSources sources, const std::filesystem::path& path) {
    if (sources.components.empty())
        throw InputError(path, TEXT("the file lists no sources; give a picture, or a table with the columns "
                                    "east_arcsec, north_arcsec and flux_jy"));
    Sky sky{std::move(sources.components)};
    const std::vector<LonLat>& places = sources.places;
    if (places.empty()) return sky;
    Vec3 sum;
    for (const LonLat& place : places) sum += unitVectorOf(place);
    sky.centre = places.size() == 1 ? LonLat{wrappedDeg(places[0].lonDeg), places[0].latDeg} : lonLatOf(unit(sum));
    sky.staysInPlace = true;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto placed = turnedBy(axesAt(*sky.centre) * transposed(axesAt(places[i])), sky.components[i]);
        if (!placed)
            throw InputError(path,
                             TEXT("source %1 lies over 90° from the phase centre; list the sources of one field, "
                                  "and point at it"),
                             i + 1);
        sky.components[i] = *placed;
    }
    return sky;
}

/// What a list says of all its sources, as PyBDSF's do.
struct Remarks {
    double frequencyHz = 0;
    std::string equinox;
};

Remarks remarksOf(const io::Table& table) {
    const std::string start = readStart(table.where().file, 4096);
    Remarks remarks;
    for (const Line& line : nonBlankLines(start)) {
        const auto words = splitWords(line.text);
        if (line.text.starts_with("# Reference frequency") && words.back() == "Hz")
            remarks.frequencyHz = toNumber(words.end()[-2]).value_or(0);
        if (line.text.starts_with("# Equinox :") && words.size() == 4) remarks.equinox = words.back();
    }
    return remarks;
}

Remarks remarksOf(const FitsRows& table) {
    const FitsReader& file = table.file();
    return {file.number("FREQ0").value_or(0),
            file.text("EQUINOX").value_or(file.text("RADESYS") == "FK4" ? "1950" : "")};
}

/// Catalogues give sizes in arcseconds or, like their places, in degrees. PyBDSF's own are degrees, while surveys that
/// keep its headings have turned them into arcseconds. No survey's largest source lies near 1 in either unit.
template <class Table>
void settleUnitOfSizes(std::vector<Component>& components, const Table& table, const JobContext& job) {
    const io::Column& major = table["major"];
    if (!major || major.unit || components.empty()) return;
    const double largest = std::ranges::max(components, {}, &Component::majorRad).majorRad / radPerArcsec;
    if (largest == 0 || largest >= 1) return;
    if (major.name != "dcmaj" || table["minor"].unit)
        table.refuse({TEXT("the sizes under '%1' may be in degrees or in arcseconds"), excerpt(major.heading)});
    for (Component& each : components) {
        each.majorRad *= 3600;
        each.minorRad *= 3600;
    }
    io::noteUnit(job, table.use(), "major minor", "deg");
}

template <class Table>
Sky readSourceTable(const std::filesystem::path& path, const std::string& choice, const JobContext& job) {
    static const io::TableSpec spec = makeSkySpec();
    Table table(path, spec, {choice, "sky.sky_columns"}, job);
    const auto& columns = table.columns().all();
    const auto& [east, north, flux, major, minor, angle, index, frequency] =
        std::tie(columns[0], columns[1], columns[2], columns[3], columns[4], columns[5], columns[6], columns[7]);
    const bool hasPlaces = static_cast<bool>(table["ra"]);
    // The usual words of a position may stand beside any name, but an offset in right ascension is no place.
    if (hasPlaces && !east.isChosen && toLower(east.heading).find("offset") != std::string::npos)
        table.refuse(TEXT("the columns seem to hold offsets, and not places on the sky"));
    const Remarks remarks = remarksOf(table);
    if (const auto year = toNumber(remarks.equinox.substr(remarks.equinox.find_first_of("BJ") == 0 ? 1 : 0));
        hasPlaces && year && *year != 2000 && *year != 0)
        throw InputError(path, TEXT("the places are of the equinox %1; convert them to J2000"), remarks.equinox);
    const double usualHz = index && !frequency ? remarks.frequencyHz : 0;
    PlacedSources sources;
    while (table.next()) {
        const double majorArcsec = table.optionalNumber(major).value_or(0);
        if (hasPlaces) sources.places.push_back(checkedPlace(placeOfRow(table), table.where()));
        const Component& added = sources.components.emplace_back(
            Component{.eastRad = hasPlaces ? 0 : table.number(east) * radPerArcsec,
                      .northRad = hasPlaces ? 0 : table.number(north) * radPerArcsec,
                      .fluxJy = table.number(flux),
                      .majorRad = majorArcsec * radPerArcsec,
                      .minorRad = table.optionalNumber(minor).value_or(majorArcsec) * radPerArcsec,
                      .angleRad = table.optionalNumber(angle).value_or(0) * radPerDeg,
                      .referenceHz = table.optionalNumber(frequency).value_or(usualHz),
                      .spectralIndex = spectralTermOf(table.optionalNumber(index))});
        if (spectralTermOf(table.optionalNumber(columns[8])) != 0)
            table.refuse(TEXT("this spectrum is curved; give the flux at the frequency that is observed, or take it as "
                              "a power law with curvature=none"),
                         table.line());
        if (!(std::hypot(added.eastRad, added.northRad) < 1))
            throw InputError(table.where(), TEXT("the source is beyond the horizon; give offsets in arcseconds"));
        if (!major && (added.angleRad != 0 || added.minorRad != 0))
            table.refuse(TEXT("this source has a shape, but no heading gives its major axis"), table.line());
        if (added.spectralIndex != 0 && !(added.referenceHz >= 1e6))
            table.refuse(TEXT("this source has a spectral index, but nothing gives its reference frequency in Hz"),
                         table.line());
    }
    if (hasPlaces) settleUnitOfSizes(sources.components, table, job);
    return skyOf(std::move(sources), path);
}

/// HEC's lists have a count right above three numbers. In any other table a lone number is a title.
Sky readComponents(const std::filesystem::path& path, const std::string& columns, const JobContext& job) {
    io::RowReader rows(path, job);
    std::optional<double> count;
    for (int lines = 0; columns.empty() && lines < 50 && rows.next(); ++lines) {
        if (count && rows.isNumbers(3)) return readHecSources(rows, *count);
        if (rows.isNumbers(1))
            count = toDecimal(rows.cells()[0]);
        else if (count && toLower(rows.cells()[0]) != "l")
            count.reset();
    }
    return readSourceTable<io::Table>(path, columns, job);
}

} // namespace

Sky readSky(const std::filesystem::path& path, const std::string& columns, const JobContext& job) {
    if (startsWithFitsTable(path)) return readSourceTable<FitsRows>(path, columns, job);
    if (auto picture = readSkyPicture(path, job)) return std::move(*picture);
    if (holdsSourceDb(path)) return skyOf(readSourceDb(path), path);
    if (readStart(path, 4096).find("<VOTABLE") != std::string::npos)
        throw InputError(path, TEXT("a VOTable is not read as a source list; save it as FITS or CSV"));
    if (!columns.empty() || !holdsDifmapModel(path)) return readComponents(path, columns, job);
    const SourceModel model = readDifmapModel(path);
    return {{model.begin(), model.end()}};
}

} // namespace skybeam::radio
