#include "compute/beamline/formats/curves.h"

#include "compute/core/numbers.h"
#include "compute/core/text.h"
#include "compute/io/table.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skybeam::beamline {
namespace {

using io::Kind;

io::TableSpec spectrumSpec() {
    const io::ColumnSpec energy{"energy", TEXT("Photon energy"), "energy photonenergy e eph ephoton hv hnu =position",
                                Kind::Energy, "eV"};
    const io::ColumnSpec wavelength{"wavelength", TEXT("Wavelength"), "wavelength lambda wl =wave", Kind::Length, "nm"};
    io::ColumnSpec flux{
        "flux", TEXT("Flux"),
        "flux photonflux fluxdensity spectralflux photons intensity counts spectrum weight i f n "
        "brilliance:1/0.1%bw brightness:1/0.1%bw spectralpower:W/eV powerdensity:W/eV =power:W/eV =value y",
        Kind::Spectrum, "1/eV"};
    io::ColumnSpec x = energy;
    x.names = "x";
    return {.role = "spectrum",
            .title = TEXT("Spectrum"),
            .forms = {{energy, flux}, {wavelength, flux}, {x, flux}},
            .example = "energy=1 [keV], flux=2"};
}

io::ColumnSpec positionColumn(const std::string& unit) {
    return {"position", TEXT("Position"), "position =pos x y s l z coordinate distance =length", Kind::Length, unit};
}

/// Where a file has both, the errors come before the whole figure, and heights before slopes.
io::TableSpec profileSpec(const std::string& unit) {
    const auto heights = [&](const char* names) {
        return io::Form{positionColumn(unit), {"height", TEXT("Height"), names, Kind::Length, unit}};
    };
    const auto slopes = [&](const char* names) {
        return io::Form{positionColumn(unit), {"slope", TEXT("Slope"), names, Kind::Angle, "rad"}};
    };
    return {
        .role = "profile",
        .title = TEXT("Height profile"),
        .forms =
            {heights(
                 "heighterror heighterr hgterror residualheight residualheigth heightresidual shapeerror figureerror"),
             slopes("slopeerror slopeerr slperror residualslope sloperesidual"),
             heights("height heights heigth h z dz profile =residual =deviation =error =value"), slopes("slope slopes"),
             heights("y")},
        .example = "position=1 [mm], height=2 [nm]"};
}

io::TableSpec curveSpec(const CurveRequest& request) {
    const io::ColumnSpec field{"field", TEXT("Magnetic field"), "field b bz by magneticfield =amplitude =value",
                               Kind::Field, "T"};
    switch (request.kind) {
    case CurveKind::Spectrum: return spectrumSpec();
    case CurveKind::Profile:
        return profileSpec(request.metresPerUnit > 0.5 ? "m" : request.metresPerUnit > 0.005 ? "cm" : "mm");
    case CurveKind::Ruling:
        return {.role = "ruling",
                .title = TEXT("Ruling"),
                .forms = {{positionColumn("mm"),
                           {"density", TEXT("Line density"),
                            "linedensity groovedensity density lines grooves ruling n =value y", Kind::LineDensity,
                            "1/mm"}}},
                .example = "position=1 [mm], density=2 [1/mm]"};
    case CurveKind::Field:
        return {.role = "field",
                .title = TEXT("Magnetic field"),
                .forms = {{positionColumn("m"), field}},
                .example = "position=1 [mm], field=2 [T]"};
    case CurveKind::OverAngle:
    case CurveKind::OverEnergy:
        return {.role = "reflectivity",
                .title = TEXT("Reflectivity"),
                .forms = {{request.kind == CurveKind::OverAngle
                               ? io::ColumnSpec{"angle", TEXT("Grazing angle"), "angle grazingangle grazing theta x",
                                                Kind::Angle, "mrad"}
                               : io::ColumnSpec{"energy", TEXT("Photon energy"), "energy photonenergy e x",
                                                Kind::Energy, "eV"},
                           {"reflectivity", TEXT("Reflectivity"), "reflectivity reflectance r rs =value y"}}},
                .example = request.kind == CurveKind::OverAngle ? "angle=1 [deg], reflectivity=2"
                                                                : "energy=1 [keV], reflectivity=2"};
    case CurveKind::Harmonics: break;
    }
    return {.role = "harmonics",
            .title = TEXT("Harmonics"),
            .forms = {{{"harmonic", TEXT("Harmonic"), "harmonic n k number order"}, field}},
            .example = "harmonic=1, field=2 [T]"};
}

/// The two columns in rising order. A row that only repeats the one before it adds nothing.
Curve pointsOf(io::Table& table, bool mayBeUnordered) {
    const io::Column& x = table.columns().all()[0];
    const io::Column& y = table.columns().all()[1];
    Curve curve;
    while (table.next()) {
        const double at = table.number(x);
        const double value = table.number(y);
        const std::size_t count = curve.x.size();
        if (count > 0 && at == curve.x.back() && value == curve.y.back()) continue;
        if (count > 0 && !mayBeUnordered &&
            (at == curve.x.back() || (count > 1 && (at > curve.x.back()) != (curve.x[1] > curve.x[0]))))
            throw InputError(table.where(),
                             TEXT("%1 follows %2; these values must rise throughout, or fall throughout"), at / x.scale,
                             curve.x.back() / x.scale);
        if (!std::isfinite(at) || !std::isfinite(value))
            throw InputError(table.where(), TEXT("a number of this row is too large; mend it"));
        curve.x.push_back(at);
        curve.y.push_back(value);
    }
    if (curve.x.size() > 1 && curve.x[0] > curve.x[1]) {
        std::ranges::reverse(curve.x);
        std::ranges::reverse(curve.y);
    }
    return curve;
}

/// Of a spectrum that is weighted with a power of the energy.
double meanEnergyEv(const Curve& spectrum, double power) {
    double sum = 0;
    double moment = 0;
    for (std::size_t i = 1; i < spectrum.x.size(); ++i) {
        const double ev = std::midpoint(spectrum.x[i - 1], spectrum.x[i]);
        const double photons =
            (spectrum.y[i - 1] + spectrum.y[i]) * (spectrum.x[i] - spectrum.x[i - 1]) * std::pow(ev, power);
        sum += photons;
        moment += photons * ev;
    }
    return moment / sum;
}

void toPhotonsPerEv(Curve& spectrum, const io::Table& table) {
    constexpr double evTimesNm = 1239.84198433;
    if (spectrum.x.front() < 0 || (table["wavelength"] && spectrum.x.front() == 0))
        table.refuse(TEXT("a spectrum's energies or wavelengths must be above 0"));
    const io::Column& flux = table["flux"];
    if (const io::Column& wavelength = table["wavelength"]) {
        if (!wavelength.unit) table.refuse({TEXT("the column '%1' states no unit"), excerpt(wavelength.heading)});
        for (double& x : spectrum.x) x = evTimesNm / x;
        std::ranges::reverse(spectrum.x);
        std::ranges::reverse(spectrum.y);
        // In a narrow band it hardly matters whether the flux is per eV or per nm.
        if (!flux.unit && std::abs(meanEnergyEv(spectrum, -2) / meanEnergyEv(spectrum, 0) - 1) > 0.02)
            table.refuse({TEXT("the column '%1' may be per nm or per eV, and must say which, like [1/nm]"),
                          excerpt(flux.heading)});
    }
    // A relative bandwidth grows as E, an interval of wavelength as E², and a photon's share of the power as E.
    const std::string unit = flux.unit ? flux.unit->symbol : "";
    const int power = (unit.starts_with('W') ? 1 : 0) + (unit.ends_with("bw") ? 1 : unit.ends_with("nm") ? 2 : 0);
    for (std::size_t i = 0; power > 0 && i < spectrum.x.size(); ++i)
        spectrum.y[i] = spectrum.x[i] > 0 ? spectrum.y[i] / std::pow(spectrum.x[i], power) : 0;
}

/// Slopes are integrated by trapezoids, to heights whose mean is 0.
void toHeightsInMetres(Curve& profile, const io::Table& table, double metresPerUnit) {
    for (double& x : profile.x) x *= metresPerUnit;
    const io::Column& slope = table["slope"];
    if (!slope) {
        for (double& height : profile.y) height *= metresPerUnit;
        // Metrology comes in mm with nm or µrad, which in the system's own unit makes a surface that no mirror has.
        double squares = 0;
        for (std::size_t i = 1; i < profile.x.size(); ++i)
            squares += std::pow(profile.y[i] - profile.y[i - 1], 2) / (profile.x[i] - profile.x[i - 1]);
        const double lengthM = profile.x.back() - profile.x.front();
        const double rmsSlope = std::sqrt(squares / lengthM);
        if ((!table["position"].unit && lengthM > 10) || (!table["height"].unit && rmsSlope > 0.03))
            table.refuse({TEXT("the columns state no units, and in the system's own the profile is %1 m long with an "
                               "rms slope of %2 rad"),
                          lengthM, rmsSlope});
        return;
    }
    if (!slope.unit) table.refuse({TEXT("the column '%1' states no unit"), excerpt(slope.heading)});
    std::vector<double> heightsM{0};
    double sum = 0;
    for (std::size_t i = 1; i < profile.x.size(); ++i) {
        heightsM.push_back(heightsM.back() + (profile.x[i] - profile.x[i - 1]) * (profile.y[i] + profile.y[i - 1]) / 2);
        sum += heightsM.back();
    }
    for (double& heightM : heightsM) heightM -= sum / static_cast<double>(heightsM.size());
    profile.y = std::move(heightsM);
}

/// SRW writes nine comments with the first value, the last and the count of the energies, the x and the y, and then one
/// number a line, in photons per 0.1% of bandwidth.
std::optional<Curve> srwSpectrum(const std::filesystem::path& path) {
    const std::string start = readStart(path, 4096);
    const std::vector<Line> lines = nonBlankLines(start);
    if (lines.size() < 10 || toLower(lines[1].text).find("initial photon energy") == std::string::npos)
        return std::nullopt;
    const auto stated = [&](int i) {
        const std::string_view text = trim(lines[i].text).substr(1);
        return parseNumber(text.substr(0, text.find('#')), {path, lines[i].number}, TEXT("the value"));
    };
    Curve spectrum;
    for (io::RowReader rows(path); rows.next();) spectrum.y.push_back(rows.number(0, TEXT("the flux")));
    const auto count = static_cast<double>(spectrum.y.size());
    if (stated(6) != 1 || stated(9) != 1 || stated(3) != count || count < 4 ||
        !(stated(1) > 0 && stated(2) > stated(1)))
        throw InputError(path, TEXT("this file of SRW is not one whole spectrum; save one component at one point, with "
                                    "at least 4 energies"));
    const double firstEv = stated(1);
    const double lastEv = stated(2);
    for (double& flux : spectrum.y) {
        spectrum.x.push_back(std::lerp(firstEv, lastEv, static_cast<double>(spectrum.x.size()) / (count - 1)));
        flux /= spectrum.x.back();
    }
    return spectrum;
}

Curve curveIn(const CurveRequest& request, const std::string& setting, const JobContext& job) {
    if (auto spectrum = request.kind == CurveKind::Spectrum ? srwSpectrum(request.file) : std::nullopt)
        return std::move(*spectrum);
    if (auto profile =
            request.kind == CurveKind::Profile && request.columns.empty() ? dabamProfile(request.file) : std::nullopt)
        return std::move(*profile);
    io::TableSpec spec = curveSpec(request);
    spec.usualOrder = [&](io::Cells) { return spec.forms[0][0].key + "=1, " + spec.forms[0][1].key + "=2"; };
    io::Table table(request.file, spec, {request.columns, setting}, job);
    const bool isHarmonics = request.kind == CurveKind::Harmonics;
    Curve curve = pointsOf(table, isHarmonics);
    if (const std::size_t least = isHarmonics ? 1 : 4; curve.x.size() < least)
        throw InputError(request.file, TEXT("the file has %1 lines of numbers; at least %2 are needed"), curve.x.size(),
                         least);
    if (const std::size_t count = table.columns().headings().size();
        count > 2 && !table.hasHeadings() && !table.columns().areChosen())
        job.warn(table.whereHeadings().annotate(
            {TEXT("the first two of %1 columns without headings are read; %2 chooses others"), count, setting}));
    if (request.kind == CurveKind::Spectrum) toPhotonsPerEv(curve, table);
    if (request.kind == CurveKind::Profile) toHeightsInMetres(curve, table, request.metresPerUnit);
    for (const double number : isHarmonics ? curve.x : std::vector<double>())
        if (number < 1 || number > 31 || number != std::round(number))
            throw InputError(request.file, TEXT("there is no harmonic %1; give 1 to 31"), number);
    return curve;
}

} // namespace

CurveFile readCurve(const CurveRequest& request, const std::string& setting, const JobContext& job) {
    CurveFile file;
    try {
        file.curve = curveIn(request, setting,
                             job.reportingTo({.warning = [&](const Message& text) { file.warnings.push_back(text); },
                                              .table = [&](const TableUsePtr& use) { file.use = use; }}));
    } catch (const InputError&) {
        if (file.use) job.noteTable(file.use);
        throw;
    }
    return file;
}

Curve typedPoints(std::string_view text) {
    Curve points;
    for (const std::string_view point : split(text, ',')) {
        const auto words = splitWords(point);
        const auto x = words.size() == 2 ? toNumber(words[0]) : std::nullopt;
        const auto y = words.size() == 2 ? toNumber(words[1]) : std::nullopt;
        if (!x || !y)
            throw InputError(TEXT("'%1' is not a point; type two numbers for each, with commas between the points"),
                             excerpt(point));
        points.x.push_back(*x);
        points.y.push_back(*y);
    }
    if (points.x.size() < 3) throw InputError(TEXT("'%1' has fewer than three points; add more"), excerpt(text));
    return points;
}

} // namespace skybeam::beamline
