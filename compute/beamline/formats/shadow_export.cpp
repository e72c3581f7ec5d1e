#include "compute/beamline/formats/shadow_export.h"

#include "compute/beamline/formats/link.h"
#include "compute/beamline/optics/workshop.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

std::string line(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers) text += ' ' + formatNumber(number, 17);
    return text + '\n';
}

std::string line(std::initializer_list<double> numbers) {
    return line(std::span(numbers));
}

/// SHADOW3 expects even steps, and at most a thousand.
std::string prereflText(const Material& material, const EnergyRange& band) {
    const int steps = band.maxEv > 1.1 * band.minEv ? 999 : 99;
    const double firstEv = 0.98 * band.minEv;
    const double stepEv = (1.02 * band.maxEv - firstEv) / steps;
    std::string alpha;
    std::string gamma;
    for (int i = 0; i <= steps; ++i) {
        const auto rows = tabulateMaterial(material, {firstEv + i * stepEv, firstEv + i * stepEv}).rows;
        alpha += line({(rows[0] + rows[2]) / 2});
        gamma += line({(rows[1] + rows[3]) / 2});
    }
    const double perCm = centi / evPerWavenumber;
    return line({firstEv * perCm, (firstEv + steps * stepEv) * perCm, stepEv * perCm, 0}) + line({steps + 1.0}) +
           alpha + gamma;
}

/// The first version, which has two sites and whose lattice type gives their counts.
std::string crystalText(CrystalData data, const std::string& name) {
    const bool alone = data.sites.size() == 1;
    if (alone) {
        data.sites[0].atoms /= 2;
        for (auto& sum : data.sites[0].sum) sum /= 2;
        data.sites.push_back(data.sites[0]);
    }
    if (data.sites.size() != 2 || data.sites[0].atoms != data.sites[1].atoms ||
        (data.sites[0].atoms != 4 && data.sites[0].atoms != 1))
        throw InputError(
            TEXT("only cubic crystals of one or two elements can be written, which %1 is not; give a crystal file"),
            name);
    std::string text = line({data.sites[0].atoms == 4 ? 0.0 : 3.0, data.electronRadiusPerVolume * centi * centi,
                             data.spacingM / centi}) +
                       line({data.sites[0].electrons, data.sites[1].electrons, 1});
    for (const CrystalSite& site : data.sites)
        for (const auto& sum : site.sum)
            text += '(' + formatNumber(sum.real()) + ", " + formatNumber(sum.imag()) + ")\n";
    const double at = data.braggPerAngstrom();
    for (const CrystalSite& site : data.sites) {
        const auto& c = site.form;
        text += line({c[0] - at * (c[1] - at * c[2]), c[1] - 2 * at * c[2], c[2]});
    }
    text += line({static_cast<double>(data.energiesEv.size())});
    for (std::size_t i = 0; i < data.energiesEv.size(); ++i) {
        const auto a = data.sites[0].dispersion[i];
        const auto b = data.sites[1].dispersion[i];
        text += line({data.energiesEv[i], a.real(), a.imag()}) + line({b.real(), b.imag()});
    }
    return text;
}

/// SHADOW3 expects energies in even ratios.
std::string multilayerText(const Coating& coating, const EnergyRange& band) {
    constexpr int count = 200;
    std::vector<double> energiesEv;
    std::array<std::string, 3> constants;
    MultilayerData data;
    for (int i = 0; i < count; ++i) {
        energiesEv.push_back(0.98 * band.minEv * std::pow(1.02 * band.maxEv / (0.98 * band.minEv), i / (count - 1.0)));
        data = tabulateMultilayer(coating, {energiesEv.back(), energiesEv.back()});
        const auto& rows = data.table.rows;
        for (std::size_t j = 0; j < 3; ++j)
            constants[j] += line({(rows[2 * j] + rows[2 * j + 6]) / 2, (rows[2 * j + 1] + rows[2 * j + 7]) / 2});
    }
    std::string text = line({1.0 * count}) + line(energiesEv) + constants[0] + constants[1] + constants[2] +
                       line({-1.0 * coating.pairs});
    const double perNm = nano / mPerAngstrom;
    for (int i = 0; i < coating.pairs; ++i)
        text += line(
            {coating.periodNm * perNm, coating.lowerShare, coating.roughnessNm * perNm, coating.roughnessNm * perNm});
    return text + "0\n";
}

std::string heightText(const HeightMap& map) {
    std::string text = line({static_cast<double>(map.x.size()), static_cast<double>(map.y.size())}) + line(map.y);
    for (std::size_t i = 0; i < map.x.size(); ++i)
        text += formatNumber(map.x[i]) + line(std::span(map.heights).subspan(i * map.y.size(), map.y.size()));
    return text;
}

class Exporter {
public:
    explicit Exporter(const Setup& setup) : setup_(setup), program_(compile(setup)), workshop_(setup, program_) {}

    std::map<std::string, std::string> run() {
        addSource();
        std::size_t number = 0;
        for (std::size_t i = 0; i < setup_.elements.size(); ++i) {
            const Element& element = setup_.elements[i];
            const std::vector<Element> parts = partsOf(element);
            if (parts[0].kind == ElementKind::IdealLens || (parts.size() > 1 && element.movement != Movement{}))
                throw InputError(TEXT("%1: start.NN files cannot hold an ideal lens, or several surfaces that move as "
                                      "one; write the rays alone"),
                                 describe(element, i));
            for (const Element& part : parts) addElement(part, ++number);
        }
        return files_;
    }

private:
    /// Equal contents share a file.
    std::string addData(const std::string& stem, const std::string& bytes) {
        for (const auto& [name, known] : files_)
            if (known == bytes) return name;
        std::string name = stem + '_' + twoDigits(++dataFiles_) + ".dat";
        files_[name] = bytes;
        return name;
    }

    void copy(std::filesystem::path& path) { path = addData(path.stem().string(), readBytes(path)); }

    void store(Material& material) {
        if (!material.formula.empty())
            material = {.file = addData("material", prereflText(material, program_.band))};
        else if (!material.file.empty())
            copy(material.file);
    }

    void storeCoating(Coating& coating) {
        if (coating.kind == CoatingKind::Single) store(coating.material);
        if (coating.kind == CoatingKind::MultilayerFile) copy(coating.multilayerFile);
        if (coating.kind != CoatingKind::Multilayer) return;
        coating.multilayerFile = addData("multilayer", multilayerText(coating, program_.band));
        coating.kind = CoatingKind::MultilayerFile;
    }

    void storeCrystal(Crystal& crystal) {
        if (crystal.reflection.empty()) return copy(crystal.file);
        const EnergyRange band{0.99 * std::min(program_.band.minEv, crystal.tuned ? crystal.energyEv : 1e99),
                               1.01 * std::max(program_.band.maxEv, crystal.tuned ? crystal.energyEv : 0)};
        crystal.file = addData("crystal", crystalText(tabulateCrystal(crystal, band), crystal.reflection));
    }

    void storeData(Element& e) {
        for (Screen& screen : e.screens) {
            if (screen.absorbs) store(screen.material);
            if (screen.opening == Opening::Polygons) copy(screen.polygonFile);
        }
        if (e.kind == ElementKind::Empty) return;
        if (e.kind == ElementKind::Crystal)
            storeCrystal(e.crystal);
        else if (e.kind != ElementKind::Refractor)
            storeCoating(e.coating);
        else
            for (Filling* filling : {&e.before, &e.after}) store(filling->material);
        if (e.figure.shape == Shape::Polynomial) copy(e.figure.polynomialFile);
        if (e.heights.kind != HeightKind::None && e.heights.kind != HeightKind::Ripple)
            e.heights = {
                .kind = HeightKind::Map,
                .file = addData("heights", heightText(workshop_.heightMap(e).scaled(1 / workshop_.metresPerUnit())))};
    }

    void addSource() {
        Source source =
            setup_.source.kind == SourceKind::GaussianUndulator ? asGeometric(setup_.source) : setup_.source;
        if (source.kind == SourceKind::RayFile) return;
        // SHADOW3 has no variables for these two; begin.dat holds their rays.
        if (source.kind == SourceKind::Undulator ||
            (source.kind == SourceKind::Wiggler && source.wigglerField != WigglerField::Trajectory))
            return;
        if (source.kind == SourceKind::Wiggler || source.kind == SourceKind::UndulatorFile) copy(source.file);
        Variables variables(Variables::Kind::Source, {});
        exchange(Link(variables, Link::Direction::Write, setup_.tracing.unit), source);
        variables.set("FILE_SOURCE", "begin.dat");
        files_["start.00"] = variables.format();
    }

    void addElement(Element part, std::size_t number) {
        if (part.kind == ElementKind::Slit) {
            part.screens.insert(part.screens.begin(), part.slit);
            part.kind = ElementKind::Empty;
            part.incidenceDeg = 0;
            part.exitDeg = 180;
        }
        if (part.kind == ElementKind::Grating &&
            part.ruling.mount == Mount::FixedDeviation) { // SHADOW3's tuning would drop a pitch error.
            part.movement = program_.stages[number - 1].part.movement;
            part.ruling.mount = Mount::Untuned;
        }
        storeData(part);
        Variables variables(Variables::Kind::Element, {});
        const Link link(variables, Link::Direction::Write, setup_.tracing.unit);
        exchange(link, part);
        variables.set("DUMMY", link.unitM() / centi);
        variables.set("FILE_SOURCE", "begin.dat");
        files_["start." + twoDigits(number)] = variables.format();
        files_["systemfile.dat"] += "start." + twoDigits(number) + '\n';
        files_["end." + twoDigits(number)] =
            afterTracing(variables, program_.stages[number - 1], link.unitM()).format();
    }

    [[nodiscard]] Variables afterTracing(Variables variables, const Stage& stage, double unitM) const {
        for (const char* angle : {"ALPHA", "ALPHA_S", "THETA", "RTHETA", "CIL_ANG", "ELL_THE", "X_ROT", "Y_ROT",
                                  "Z_ROT", "X_SOUR_ROT", "Y_SOUR_ROT", "Z_SOUR_ROT", "SLTILT", "A_BRAGG"})
            variables.set(angle, variables.number(angle) * radPerDeg);
        variables.set("IDUMMY", 1);
        variables.set("T_INCIDENCE", stage.incidenceRad);
        variables.set("T_REFLECTION", stage.exitRad);
        variables.set("T_IMAGE", stage.part.imageDistanceM / unitM);
        if (stage.surfaceStep < 0) return variables;
        const SurfaceShape& shape = program_.steps[stage.surfaceStep].surface.shape;
        if (shape.kind == SurfaceShape::Kind::Toroid) {
            variables.set("R_MAJ", (std::abs(shape.axisZM) - shape.tubeM) / unitM);
            variables.set("R_MIN", std::abs(shape.tubeM) / unitM);
            return variables;
        }
        if (stage.part.figure.shape == Shape::Sphere) variables.set("RMIRR", std::abs(shape.conic[8]) / 2 / unitM);
        for (std::size_t i = 0; i < 10; ++i)
            variables.set(Variables::entryName("CCC", i), shape.conic[i] * std::pow(unitM, i < 6 ? 1 : i < 9 ? 0 : -1));
        return variables;
    }

    const Setup& setup_;
    Program program_;
    Workshop workshop_;
    std::map<std::string, std::string> files_;
    std::size_t dataFiles_ = 0;
};

} // namespace

std::string twoDigits(std::size_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::map<std::string, std::string> shadowFiles(const Setup& setup) {
    return Exporter(setup).run();
}

} // namespace skybeam::beamline
