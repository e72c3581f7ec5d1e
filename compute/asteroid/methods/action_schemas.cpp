#include "compute/asteroid/methods/action_schemas.h"

#include "compute/asteroid/formats/action_keys.h"
#include "compute/core/calendar.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

namespace skybeam::asteroid {
namespace {

/// The first number of a key. With a `rival` key, 0 removes this one and any other value removes that.
Field<Setup> elementField(const std::string& name, const char* key, double usual = 0, const char* rival = nullptr) {
    const auto get = [=](Setup& setup) {
        const std::string words = setup.problem.options.otherKey(key);
        return toNumber(words.substr(0, words.find(' '))).value_or(usual);
    };
    const auto set = [=](Setup& setup, double value) {
        if (value == get(setup)) return;
        Options& options = setup.problem.options;
        const std::string words = options.otherKey(key);
        const std::string others = words.substr(std::min(words.find(' '), words.size()));
        setOtherKey(options, key, rival && value == 0 ? "" : formatNumber(value) + others);
        if (rival && value != 0) setOtherKey(options, rival, "");
    };
    return field<Setup>(name, get, set).advanced();
}

/// Whole numbers as the par file has them.
Field<Options> listField(const char* key) {
    const auto set = [key](Options& options, const std::string& text) {
        const std::vector<std::string_view> words = splitWords(text);
        for (const std::string_view word : words) parseNumber(word, {}, Message::plain(key));
        setOtherKey(options, key, join(std::vector<std::string>(words.begin(), words.end()), " "));
    };
    return field<Options>(key, [key](Options& options) { return options.otherKey(key); }, set).advanced();
}

} // namespace

const Schema<Setup>& orbitSchema() {
    const auto satellite = [](const char* key, int number) {
        return field<Setup>(key, [number](Setup& setup) -> std::filesystem::path& { return setup.satellites[number]; })
            .advanced();
    };
    const auto angleField = [](const char* key) {
        return elementField(std::string(key) + "_deg", key).unit("°").range(-720, 720).step(1);
    };
    static const Schema<Setup> schema{
        "orbit",
        TEXT("Orbit"),
        {satellite("satellite", 0)
             .label(TEXT("Satellite"))
             .help(TEXT("A mod file with the satellite's shape, scattering laws and spin.")),
         satellite("second_satellite", 1)
             .label(TEXT("Second satellite"))
             .help(TEXT("The same for a triple. Its elements are the second values of the par file's keys.")),
         elementField("semimajor_axis_km", "semimajor_axis", 0, "r_pericenter")
             .label(TEXT("Semimajor axis"))
             .unit("km")
             .range(0, 1e7)
             .help(TEXT("Give either this or the pericentre's distance.")),
         elementField("r_pericenter_km", "r_pericenter", 0, "semimajor_axis")
             .label(TEXT("Pericentre"))
             .unit("km")
             .range(0, 1e7)
             .help(TEXT("The least distance between the two bodies' origins.")),
         elementField("orbit_period_days", "orbit_period", 0, "binary_totmass")
             .label(TEXT("Orbital period"))
             .unit("d")
             .range(0, 1e6)
             .help(TEXT("Give either this or the total mass.")),
         elementField("binary_totmass_kg", "binary_totmass", 0, "orbit_period")
             .label(TEXT("Total mass"))
             .unit("kg")
             .range(0, 1e25)
             .help(TEXT("Of the primary and the satellite together.")),
         elementField("eccentricity", "eccentricity")
             .label(TEXT("Eccentricity"))
             .range(0, 1e3)
             .step(0.01)
             .help(TEXT("From 1 on, the orbit is open.")),
         elementField("t_pericenter_jd", "t_pericenter", j2000Jd)
             .label(TEXT("Time of pericentre"))
             .step(0.001)
             .help(TEXT("A Julian date at the asteroid.")),
         angleField("long_asc_node").label(TEXT("Ascending node")).help(TEXT("Its right ascension, for J2000.")),
         angleField("inclination")
             .label(TEXT("Inclination"))
             .help(TEXT("Of the orbit to the Earth's equator of J2000.")),
         angleField("arg_pericenter")
             .label(TEXT("Argument of pericentre"))
             .help(TEXT("The angle from the ascending node to the pericentre.")),
         field<Setup>(
             "orbit_reflex", [](Setup& setup) { return hasReflexMotion(setup.problem.options); },
             [](Setup& setup, bool on) {
                 if (on != hasReflexMotion(setup.problem.options))
                     setOtherKey(setup.problem.options, "orbit_reflex", on ? "yes" : "");
             })
             .label(TEXT("Reflex motion"))
             .advanced()
             .help(TEXT("The primary moves about the common centre of bodies of equal density. Otherwise it stays on "
                        "the ephemeris."))},
        Defaults::None};
    return schema;
}

const Schema<Options>& mapSchema() {
    static const Schema<Options> schema{
        "map",
        TEXT("Map of an echo"),
        {field<Options>("map_mode", mapModeOf,
                        [](Options& options, MapMode mode) {
                            if (mode != mapModeOf(options))
                                setOtherKey(options, "map_mode", std::string(mapModeNames[static_cast<int>(mode)]));
                        })
             .label(TEXT("Start from"))
             .advanced()
             .choices({{"deldop", TEXT("Cells of the echo")},
                       {"pos", TEXT("Pixels of the sky")},
                       {"facets", TEXT("Facets")}})
             .help(TEXT("The map shows where the echo in some cells comes from, or where that of some pixels or facets "
                        "goes.")),
         listField("map_set")
             .label(TEXT("Set"))
             .help(TEXT("Counted from 0. Without one, it is the first set of echoes.")),
         listField("map_frame").label(TEXT("Frame")).help(TEXT("Counted from 0 within that set.")),
         listField("map_dellim")
             .label(TEXT("Rows"))
             .enabledWhen("map_mode", {"deldop"})
             .help(TEXT("The first and the last, counted from 0 within what the mask keeps.")),
         listField("map_doplim")
             .label(TEXT("Columns"))
             .enabledWhen("map_mode", {"deldop"})
             .help(TEXT("The first and the last, counted from 0 within what the mask keeps.")),
         listField("map_xposlim")
             .label(TEXT("Sky columns"))
             .enabledWhen("map_mode", {"pos"})
             .help(TEXT("The first and the last, counted from 0 toward the west.")),
         listField("map_yposlim")
             .label(TEXT("Sky rows"))
             .enabledWhen("map_mode", {"pos"})
             .help(TEXT("The first and the last, counted from 0 toward the north.")),
         listField("map_facet")
             .label(TEXT("Facets"))
             .enabledWhen("map_mode", {"facets"})
             .help(TEXT("Their numbers, counted from 0 within their components.")),
         listField("map_comp")
             .label(TEXT("Their components"))
             .enabledWhen("map_mode", {"facets"})
             .help(TEXT("One for each of those facets. Any that is left out is 0."))}};
    return schema;
}

} // namespace skybeam::asteroid
