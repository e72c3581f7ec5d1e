#include "compute/beamline/methods/export/shadow_export.h"

#include "compute/beamline/formats/link.h"
#include "compute/beamline/methods/export/table_files.h"
#include "compute/beamline/methods/optics/optics.h"
#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "compute/core/plain_text.h"
#include "compute/core/text.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {
namespace {

/// The shadow3 package aborts as it loads a start file with two names in neighbouring variables. It leaves this one
/// empty itself, so it is given only where it stands alone.
void nameRayFile(Variables& variables) {
    if (std::ranges::all_of(variables.names(), [&](const std::string& name) {
            return !name.starts_with("FILE_") || variables.text(name).empty();
        }))
        variables.set("FILE_SOURCE", "begin.dat");
}

class Exporter {
public:
    explicit Exporter(const Setup& setup) : setup_(setup), program_(compile(setup)), workshop_(setup, program_) {}

    std::map<std::string, std::string> run(std::int64_t raysTried) {
        addSource(raysTried);
        std::size_t number = 0;
        for (std::size_t i = 0; i < setup_.elements.size(); ++i) {
            const Element& element = setup_.elements[i];
            const std::vector<Element> parts = partsOf(element);
            if (parts[0].kind() == ElementKind::IdealLens || (parts.size() > 1 && element.movement != Movement{}))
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

    void copy(std::filesystem::path& path) { path = addData(safeFileName(path.stem().string()), readBytes(path)); }

    void store(Material& material) {
        if (!material.formula.empty())
            material = {.file = addData("material", prereflText(material, program_.band, workshop_.softTables()))};
        else if (!material.file.empty())
            copy(material.file);
    }

    void storeCoating(Coating& coating) {
        if (coating.kind == CoatingKind::Single) store(coating.material);
        if (coating.kind == CoatingKind::MultilayerFile) copy(coating.multilayerFile);
        if (coating.kind != CoatingKind::Multilayer) return;
        coating.multilayerFile = addData(
            "multilayer", multilayerText(coating, program_.band, workshop_.softTables(), workshop_.metresPerUnit()));
        coating.kind = CoatingKind::MultilayerFile;
    }

    void storeCrystal(Crystal& crystal) {
        if (crystal.reflection.empty()) return copy(crystal.file);
        const EnergyRange band{0.99 * std::min(program_.band.minEv, crystal.tuned ? crystal.energyEv : 1e99),
                               1.01 * std::max(program_.band.maxEv, crystal.tuned ? crystal.energyEv : 0)};
        crystal.file = addData("crystal", crystalText(tabulateCrystal(crystal, band), crystal.reflection));
    }

    void storePolygons(Screen& screen) {
        if (!screen.polygonFile.empty()) return copy(screen.polygonFile);
        const auto polygons = split(screen.polygonsUm, ';');
        const double perUm = micro / workshop_.metresPerUnit();
        std::string text = std::to_string(polygons.size()) + '\n';
        for (const std::string_view polygon : polygons) {
            const Curve corners = typedPoints(polygon);
            text += std::to_string(corners.x.size()) + '\n';
            for (std::size_t i = 0; i < corners.x.size(); ++i)
                text += formatNumber(corners.x[i] * perUm) + ' ' + formatNumber(corners.y[i] * perUm) + '\n';
        }
        screen.polygonFile = addData("polygons", text);
    }

    void storeData(Element& e) {
        for (Screen& screen : e.screens) {
            if (screen.absorbs) store(screen.material);
            if (screen.opening == Opening::Polygons) storePolygons(screen);
        }
        if (auto* crystal = e.find<Crystal>()) storeCrystal(*crystal);
        if (auto* coating = e.find<Coating>()) storeCoating(*coating);
        if (auto* refractor = e.find<Refractor>())
            for (Filling* filling : {&refractor->before, &refractor->after}) store(filling->material);
        if (e.get<Figure>().shape == Shape::Polynomial) copy(e.edit<Figure>().polynomialFile);
        if (e.get<HeightErrors>().kind != HeightKind::None && e.get<HeightErrors>().kind != HeightKind::Ripple)
            e.edit<HeightErrors>() = {
                .kind = HeightKind::Map,
                .file = addData("heights", heightText(workshop_.heightMap(e).scaled(1 / workshop_.metresPerUnit())))};
    }

    /// A computed wiggler or undulator becomes the table that SHADOW3 draws its rays from.
    void storeLight(Source& source) {
        if (source.kind == SourceKind::UndulatorFile ||
            (source.kind == SourceKind::Wiggler && source.wigglerField == WigglerField::Trajectory))
            return copy(source.file);
        if (source.kind != SourceKind::Wiggler && source.kind != SourceKind::Undulator) return;
        if (source.kind == SourceKind::Undulator && source.hasPhotonSize && source.isBackPropagated)
            throw InputError(TEXT("start.00 cannot hold a back-propagated size; set source.back_propagate=false, or "
                                  "write the rays alone"));
        // SHADOW3 divides by the band.
        source.bandwidthEv = std::max(source.bandwidthEv, 1e-7 * source.energyEv);
        source.energyMaxEv = std::max(source.energyMaxEv, source.energyMinEv * (1 + 1e-6));
        source.apertureUrad = program_.apertureRad / micro;
        const Program light = compile({.source = source, .tracing = setup_.tracing, .files = setup_.files});
        const bool isWiggler = source.kind == SourceKind::Wiggler;
        source.file =
            isWiggler ? addData("wiggler", trajectoryText(light)) : addData("undulator", undulatorText(light));
        if (!isWiggler) source.kind = SourceKind::UndulatorFile;
        source.electronSigmaXUm = light.emission.electrons.sizeM[0] / micro;
        source.electronSigmaZUm = light.emission.electrons.sizeM[1] / micro;
    }

    void addSource(std::int64_t raysTried) {
        Source source =
            setup_.source.kind == SourceKind::GaussianUndulator ? asGeometric(setup_.source) : setup_.source;
        if (source.kind == SourceKind::RayFile) return;
        storeLight(source);
        if (source.acceptance != Acceptance::All)
            files_[std::string(acceptanceFileName)] =
                acceptanceText(program_.emission.window, workshop_.metresPerUnit());
        Variables variables(Variables::Kind::Source, {});
        exchange(Link(variables, Link::Direction::Write, setup_.tracing.unit), source);
        nameRayFile(variables);
        if (source.acceptance != Acceptance::All) variables.set("NTOTALPOINT", 2e9); // The tries that SHADOW3 may make.
        files_["start.00"] = variables.format();
        variables.set("NTOTALPOINT", static_cast<double>(std::max(raysTried, program_.rays)));
        files_["end.00"] = variables.format();
    }

    void addElement(Element part, std::size_t number) {
        if (part.kind() == ElementKind::Slit) {
            part.screens.insert(part.screens.begin(), part.get<Screen>());
            part.optic = Empty{};
        }
        if (part.get<Ruling>().mount == Mount::FixedDeviation) { // SHADOW3's tuning would drop a pitch error.
            part.movement = program_.stages[number - 1].part.movement;
            part.edit<Ruling>().mount = Mount::Untuned;
        }
        if (auto* figure = part.find<Figure>(); figure && figure->designGrazingMrad == 0)
            figure->designGrazingMrad = (pi / 2 - program_.stages[number - 1].incidenceRad) / milli;
        storeData(part);
        Variables variables(Variables::Kind::Element, {});
        const Link link(variables, Link::Direction::Write, setup_.tracing.unit);
        exchange(link, part);
        variables.set("DUMMY", link.unitM() / centi);
        nameRayFile(variables);
        files_["start." + twoDigits(number)] = variables.format();
        files_["systemfile.dat"] += "start." + twoDigits(number) + '\n';
        files_["end." + twoDigits(number)] =
            variablesAfterTracing(variables, program_.stages[number - 1], program_, link.unitM()).format();
    }

    const Setup& setup_;
    Program program_;
    Workshop workshop_;
    std::map<std::string, std::string> files_;
    std::size_t dataFiles_ = 0;
};

} // namespace

Variables variablesAfterTracing(Variables variables, const Stage& stage, const Program& program, double unitM) {
    for (const char* angle : {"ALPHA", "ALPHA_S", "THETA", "RTHETA", "CIL_ANG", "ELL_THE", "X_ROT", "Y_ROT", "Z_ROT",
                              "X_SOUR_ROT", "Y_SOUR_ROT", "Z_SOUR_ROT", "SLTILT", "A_BRAGG"})
        variables.set(angle, variables.number(angle) * radPerDeg);
    variables.set("IDUMMY", 1);
    variables.set("T_INCIDENCE", stage.incidenceRad);
    variables.set("T_REFLECTION", stage.exitRad);
    variables.set("T_IMAGE", stage.part.imageDistanceM / unitM);
    if (stage.surfaceStep < 0) return variables;
    const SurfaceShape& shape = program.steps[stage.surfaceStep].surface.shape;
    if (shape.kind == SurfaceShape::Kind::Toroid) {
        variables.set("R_MAJ", (std::abs(shape.axisZM) - shape.tubeM) / unitM);
        variables.set("R_MIN", std::abs(shape.tubeM) / unitM);
        return variables;
    }
    if (stage.part.get<Figure>().shape == Shape::Sphere) variables.set("RMIRR", std::abs(shape.conic[8]) / 2 / unitM);
    for (std::size_t i = 0; i < 10; ++i)
        variables.set(Variables::entryName("CCC", i), shape.conic[i] * std::pow(unitM, i < 6 ? 1 : i < 9 ? 0 : -1));
    return variables;
}

std::string twoDigits(std::size_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::map<std::string, std::string> shadowFiles(const Setup& setup, std::int64_t raysTried) {
    return Exporter(setup).run(raysTried);
}

} // namespace skybeam::beamline
