#include "compute/stars/formats/small_tables.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"
#include "compute/stars/formats/attitudes/samples.h"

#include <set>

namespace skybeam::stars {
namespace {

/// Its two headings count only whole, since a further word such as kHz or dB may be a unit that is not known here.
io::TableSpec curveSpec(std::string role, Text title, const io::ColumnSpec& x, const io::ColumnSpec& y) {
    const std::string order = x.key + "=1, " + y.key + "=2";
    return {.role = std::move(role),
            .title = title,
            .forms = {{x, y}},
            .example = order,
            .usualOrder = [order](io::Cells row) { return row.size() == 2 ? order : ""; },
            .matchesPartly = false};
}

/// No number of these curves is negative. `units` are those that a plain number's heading may state.
Curve readCurve(const std::filesystem::path& path, const io::TableSpec& spec, const io::ColumnChoice& choice,
                std::string_view units, double largestY, const JobContext& job) {
    io::Table table(path, spec, choice, job);
    const io::Column &x = table[spec.forms[0][0].key], &y = table[spec.forms[0][1].key];
    for (const io::Column* column : {&x, &y}) {
        const io::Heading& heading = table.columns().headings()[column->index];
        const auto words = io::wordsOf(
            heading.unit + ' ' + heading.name.substr(std::min(heading.name.find_first_of("[("), heading.name.size())));
        if (column->spec->kind == io::Kind::Number && !words.empty() && !io::isAmong(join(words, ""), units))
            table.refuse({TEXT("the column '%1' has a unit that is not read here"), excerpt(column->heading)});
    }
    std::map<double, double> points;
    while (table.next()) {
        const double where = table.number(x), value = table.number(y);
        if (!(where >= 0 && where < 1e9 && value >= 0 && value <= largestY))
            throw InputError(table.where(), TEXT("this row's numbers must not be negative, nor the second above %1"),
                             largestY);
        if (points.emplace(where, value).first->second != value)
            throw InputError(table.where(), TEXT("%1 stands twice, with different values; remove one row"), where);
    }
    Curve curve;
    for (const auto& [where, value] : points) {
        curve.x.push_back(where);
        curve.y.push_back(value);
    }
    if (points.size() < 2 || std::ranges::max(curve.y) == 0)
        throw InputError(path,
                         TEXT("a curve needs two rows or more, and a value above 0; check that it is the right file"));
    return curve;
}

io::TableSpec makeAnswerSpec() {
    using io::Form;
    const io::ColumnSpec frame{"frame", TEXT("Frame"), "frame file filename image name index", io::Kind::Text};
    const auto angle = [](const char* key, Text label, const char* names) {
        return io::ColumnSpec{key, label, names, io::Kind::Angle, "deg"};
    };
    const auto named = [&](const char* x, const char* y, const char* z, const char* w) {
        return Form{frame,
                    {"qx", TEXT("Quaternion's x"), x},
                    {"qy", TEXT("Quaternion's y"), y},
                    {"qz", TEXT("Quaternion's z"), z},
                    {"qw", TEXT("Quaternion's scalar"), w}};
    };
    return {
        .role = "answers",
        .title = TEXT("Answers"),
        .forms = {named("qx qi", "qy qj", "qz qk", "qw qs qc qr"), named("q1", "q2", "q3", "q0"),
                  Form{frame,
                       {"q1", TEXT("First number"), "q1"},
                       {"q2", TEXT("Second number"), "q2"},
                       {"q3", TEXT("Third number"), "q3"},
                       {"q4", TEXT("Fourth number"), "q4"}},
                  Form{frame, angle("ra", TEXT("Right ascension"), "ra rightascension"),
                       angle("dec", TEXT("Declination"), "dec de declination"), angle("roll", TEXT("Roll"), "roll")}},
        .example = "frame=1, ra=2, dec=3, roll=4",
        .leastNumbers = 3,
        .dropsRows = false};
}

/// A number, or the last one in a file's name such as frame_000012.png.
int frameNumberIn(std::string_view cell, const FilePosition& where) {
    const std::string stem = toNumber(cell) ? std::string(cell) : std::filesystem::path(cell).stem().string();
    const std::size_t end = stem.find_last_of("0123456789") + 1;
    const std::size_t start = end == 0 ? 0 : stem.find_last_not_of("0123456789", end - 1) + 1;
    const double number = toNumber(cell).value_or(toNumber(stem.substr(start, end - start)).value_or(-1));
    if (!(number >= 0 && number < 1e6) || number != std::floor(number))
        throw InputError(where, TEXT("'%1' names no frame; give its number, or a name like frame_000012.png"),
                         excerpt(cell));
    return static_cast<int>(number);
}

} // namespace

Curve readBaffle(const InputParams& input, const JobContext& job) {
    static const io::TableSpec spec = curveSpec(
        "baffle", TEXT("Baffle"), {"angle", TEXT("Angle"), "angle offaxisangle theta", io::Kind::Angle, "deg"},
        {"attenuation", TEXT("Attenuation"), "attenuation transmission"});
    Curve curve = readCurve(input.baffleFile, spec, {input.baffleColumns, "input.baffle_columns"}, "1", 1, job);
    for (double& value : curve.y) value = std::log(std::max(value, 1e-30));
    return curve;
}

Curve readJitterSpectrum(const InputParams& input, const JobContext& job) {
    static const io::TableSpec spec =
        curveSpec("jitter", TEXT("Jitter"), {"frequency", TEXT("Frequency"), "frequencyhz frequency freqhz freq fhz f"},
                  {"psd", TEXT("Power density"), "psdarcsec2hz psd"});
    return readCurve(input.jitterFile, spec, {input.jitterColumns, "input.jitter_columns"}, "hz arcsec2hz", 1e12, job);
}

Curve readResponse(const InputParams& input, const JobContext& job) {
    static const io::TableSpec spec =
        curveSpec("response", TEXT("Response"),
                  {"wavelength", TEXT("Wavelength"), "wavelength lambda wave", io::Kind::Length, "nm"},
                  {"response", TEXT("Response"), "response qe quantumefficiency efficiency throughput transmission"});
    Curve curve =
        readCurve(input.responseFile, spec, {input.responseColumns, "input.response_columns"}, "1 percent", 1e9, job);
    if (curve.x.front() < 100 || curve.x.back() > 3000)
        throw InputError(
            input.responseFile,
            TEXT("the wavelengths run from %1 to %2 nm, which is no starlight; state their unit in the heading"),
            curve.x.front(), curve.x.back());
    return curve;
}

std::vector<Detection> readCentroids(const InputParams& input, const JobContext& job) {
    using enum io::Kind;
    static const io::TableSpec spec{
        .role = "centroids",
        .title = TEXT("Centroids"),
        .forms = {{{"x", TEXT("Column"), "centroidx xcentroid x column col xwinimage ximage", Pixels, "px"},
                   {"y", TEXT("Row"), "centroidy ycentroid y row ywinimage yimage", Pixels, "px"},
                   {"flux", TEXT("Flux"), "flux electrons counts sum brightness intensity fluxauto", Number, "", false},
                   {"mag", TEXT("Magnitude"), "mag magnitude magauto", Magnitude, "mag", false}}},
        .example = "x=1, y=2, flux=3",
        .usualOrder =
            [](io::Cells row) { return row.size() == 2   ? "x=1, y=2"
                                       : row.size() == 3 ? "x=1, y=2, flux=3"
                                                         : ""; },
        .matchesPartly = false,
        .dropsRows = false};
    io::Table table(input.centroidFile, spec, {input.centroidColumns, "input.centroid_columns"}, job);
    std::vector<Detection> stars;
    std::int64_t blanks = 0;
    const double origin = table["x"].name.ends_with("image") ? 1 : 0; // Source Extractor counts from 1.
    while (table.next()) {
        const auto x = table.optionalNumber(table["x"]), y = table.optionalNumber(table["y"]);
        blanks += !x || !y;
        if (!x || !y) continue;
        const auto flux = table["flux"] ? table.optionalNumber(table["flux"]) : std::nullopt;
        const auto mag = table["mag"] && !table["flux"] ? table.optionalNumber(table["mag"]) : std::nullopt;
        stars.push_back(
            {{*x - origin, *y - origin}, flux.value_or(mag ? std::pow(10, -0.4 * std::clamp(*mag, -99.0, 99.0)) : 0)});
    }
    if (blanks > 0)
        job.warn(FilePosition(input.centroidFile).annotate({TEXT("rows without a centroid are left out: %1"), blanks}));
    std::ranges::stable_sort(stars, std::greater{}, &Detection::flux);
    return stars;
}

std::vector<Answer> readAnswers(const InputParams& input, const JobContext& job) {
    static const io::TableSpec spec = makeAnswerSpec();
    io::Table table(input.answerFile, spec, {input.answerColumns, "input.answer_columns"}, job);
    const auto& columns = table.columns().all();
    std::vector<Answer> answers;
    std::set<int> frames;
    while (table.next()) {
        Answer answer{frameNumberIn(table.text(columns[0]), table.where())};
        if (!frames.insert(answer.frame).second)
            throw InputError(table.where(), TEXT("frame %1 has been answered before; remove one row"), answer.frame);
        std::array<double, 4> numbers{};
        bool isSolved = true;
        for (std::size_t i = 1; i < columns.size(); ++i) {
            const auto number =
                equalsIgnoringCase(table.text(columns[i]), "none") ? std::nullopt : table.optionalNumber(columns[i]);
            isSolved = isSolved && number;
            numbers[i - 1] = number.value_or(0);
        }
        if (!isSolved || (!table["ra"] && numbers == std::array<double, 4>{})) continue;
        if (table["ra"]) {
            answer.pointing = {numbers[0], numbers[1], numbers[2]};
        } else {
            requireUnitLength(numbers, table.where());
            answer.quaternion = numbers;
            if (table["qw"]) answer.scalar = ScalarPlace::Last;
        }
        answers.push_back(answer);
    }
    return answers;
}

} // namespace skybeam::stars
