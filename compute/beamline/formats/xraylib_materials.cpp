#include "compute/beamline/formats/henke.h"
#include "compute/beamline/formats/materials.h"
#include "compute/core/numbers.h"
#include "compute/core/text.h"

#include <xraylib.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <numeric>

namespace skybeam::beamline {
namespace {

constexpr double electronRadiusM = 2.8179403262e-15;
constexpr double kevPerEv = 1e-3;
constexpr double lowestInXraylibEv = 100.001;
/// Henke's tables have the measured edges of soft X-rays, and xraylib has the scatter of hard ones.
constexpr EnergyRange changeOfTables{4000, 5000};

/// xraylib's formula parser sets the process's locale and puts it back, which two threads must not do at once.
std::mutex parserMutex;

/// Steps of 0.05 % or finer, up to a limit. A modest band gets even steps, which the tracer finds without a search.
std::vector<double> energiesFor(const EnergyRange& band) {
    const double firstEv = band.minEv * (1 - 1e-5);
    const double lastEv = band.maxEv * (1 + 1e-5);
    const double ratio = lastEv / firstEv;
    const int steps = static_cast<int>(std::clamp(std::ceil(std::log(ratio) / 5e-4), 1.0, 2000.0));
    std::vector<double> energiesEv;
    for (int i = 0; i <= steps; ++i) {
        const double part = static_cast<double>(i) / steps;
        energiesEv.push_back(ratio < 10 ? std::lerp(firstEv, lastEv, part) : firstEv * std::pow(ratio, part));
    }
    return energiesEv;
}

/// Calls an xraylib function of an element and an energy.
double constantOf(double (*function)(int, double, xrl_error**), int element, double energyEv) {
    xrl_error* error = nullptr;
    const double value = function(element, energyEv * kevPerEv, &error);
    if (!error) return value;
    xrl_error_free(error);
    throw InputError(TEXT("xraylib has no optical constants for atomic number %1 at %2 eV; use a material file there"),
                     element, energyEv);
}

struct Composition {
    std::vector<int> elements;
    std::vector<double> massShares;
    double densityGCm3 = 0;
};

Composition compositionOf(const Material& material) {
    const std::string name(trim(material.formula));
    const std::scoped_lock lock(parserMutex);
    Composition result;
    const auto copy = [&](const auto& data, double densityGCm3) {
        result = {{data.Elements, data.Elements + data.nElements},
                  {data.massFractions, data.massFractions + data.nElements},
                  densityGCm3};
    };
    if (compoundData* formula = CompoundParser(name.c_str(), nullptr)) {
        copy(*formula, formula->nElements == 1 ? ElementDensity(formula->Elements[0], nullptr) : 0);
        FreeCompoundData(formula);
    } else if (compoundDataNIST* listed = GetCompoundDataNISTByName(name.c_str(), nullptr)) {
        copy(*listed, listed->density);
        FreeCompoundDataNIST(listed);
    } else {
        throw InputError(TEXT("'%1' is not a material; write a formula with its capitals, such as Rh or B4C"),
                         excerpt(name));
    }
    if (material.densityGCm3 > 0) result.densityGCm3 = material.densityGCm3;
    if (result.densityGCm3 <= 0) throw InputError(TEXT("the density of %1 is not known; give it"), excerpt(name));
    return result;
}

double shareOfHenke(int element, double energyEv, SoftTables tables) {
    if (energyEv < lowestInXraylibEv) return 1;
    if (tables == SoftTables::Xraylib || element > lastHenkeElement) return 0;
    return std::clamp((changeOfTables.maxEv - energyEv) / (changeOfTables.maxEv - changeOfTables.minEv), 0.0, 1.0);
}

/// delta + i beta. From xraylib, beta holds the total cross-section, as SHADOW's prerefl has it.
std::complex<double> decrementOf(const Composition& composition, double energyEv, SoftTables tables) {
    constexpr double atomsPerMole = 6.02214076e23;
    const double wavelengthM = hcEvM / energyEv;
    double electronsPerG = 0;
    double attenuationCm2PerG = 0;
    for (std::size_t i = 0; i < composition.elements.size(); ++i) {
        const int element = composition.elements[i];
        const double share = composition.massShares[i];
        const double atomsPerG = share * atomsPerMole / AtomicWeight(element, nullptr);
        const double ofHenke = shareOfHenke(element, energyEv, tables);
        if (ofHenke > 0) {
            const auto perG = ofHenke * atomsPerG * henkeFactor(element, energyEv);
            electronsPerG += perG.real();
            attenuationCm2PerG += 2 * electronRadiusM * wavelengthM * perG.imag() / (centi * centi);
        }
        if (ofHenke == 1) continue;
        attenuationCm2PerG += (1 - ofHenke) * share * constantOf(CS_Total, element, energyEv);
        electronsPerG += (1 - ofHenke) * atomsPerG * (element + constantOf(Fi, element, energyEv));
    }
    const double electronsPerM3 = electronsPerG * composition.densityGCm3 / (centi * centi * centi);
    return {electronRadiusM * wavelengthM * wavelengthM * electronsPerM3 / twoPi,
            attenuationCm2PerG * composition.densityGCm3 / centi * wavelengthM / (2 * twoPi)};
}

EnergyTable tabulate(const std::vector<Material>& materials, const std::vector<double>& energiesEv, double scale,
                     SoftTables tables) {
    std::vector<Composition> compositions(materials.size());
    std::ranges::transform(materials, compositions.begin(), compositionOf);
    EnergyTable table;
    for (const double energyEv : energiesEv) {
        table.wavenumbersPerM.push_back(energyEv / evPerWavenumber);
        for (const Composition& composition : compositions) {
            const auto decrement = scale * decrementOf(composition, energyEv, tables);
            table.rows.insert(table.rows.end(), {decrement.real(), decrement.imag()});
        }
    }
    return table;
}

using CrystalPtr = std::unique_ptr<Crystal_Struct, void (*)(Crystal_Struct*)>;

CrystalPtr findCrystal(std::string_view name) {
    const std::vector<std::string> names = crystalNames();
    for (const std::string& known : names)
        if (equalsIgnoringCase(known, name)) return {Crystal_GetCrystal(known.c_str(), nullptr, nullptr), Crystal_Free};
    throw InputError(TEXT("there is no crystal '%1'; choose one of %2"), excerpt(name), join(names, ", "));
}

/// Reads "Si 111", "Si(111)", "Si111" or "Si 10 0 0".
std::pair<std::string, std::array<int, 3>> parseReflection(const std::string& reflection) {
    std::string text = reflection;
    std::ranges::replace_if(text, [](char c) { return c == '(' || c == ')' || c == ','; }, ' ');
    auto words = splitWords(text);
    if (words.size() == 1 && words[0].size() > 3)
        words = {words[0].substr(0, words[0].size() - 3), words[0].substr(words[0].size() - 3)};
    if (words.size() == 2 && words[1].size() == 3)
        words = {words[0], words[1].substr(0, 1), words[1].substr(1, 1), words[1].substr(2)};
    std::array<int, 3> indices{};
    bool valid = words.size() == 4;
    for (std::size_t i = 0; valid && i < 3; ++i) {
        const auto index = toInteger(words[i + 1]);
        valid = index && *index > -100 && *index < 100;
        if (valid) indices[i] = static_cast<int>(*index);
    }
    if (!valid || indices == std::array{0, 0, 0})
        throw InputError(TEXT("'%1' is not a reflection; write it like Si 111 or Si 10 0 0"), excerpt(reflection));
    return {std::string(words[0]), indices};
}

} // namespace

std::vector<std::string> crystalNames() {
    int count = 0;
    char** list = Crystal_GetCrystalsList(nullptr, &count, nullptr);
    std::vector<std::string> names(list, list + count);
    std::for_each(list, list + count, xrlFree);
    xrlFree(static_cast<void*>(list));
    return names;
}

double densityGCm3Of(const Material& material) {
    return compositionOf(material).densityGCm3;
}

std::pair<std::string, std::array<int, 3>> partsOfReflection(const std::string& reflection) {
    const auto [name, miller] = parseReflection(reflection);
    return {findCrystal(name)->name, miller};
}

EnergyTable materialAt(const Material& material, const std::vector<double>& energiesEv, SoftTables tables) {
    return tabulate({material}, energiesEv, 2, tables);
}

EnergyTable tabulateMaterial(const Material& material, const EnergyRange& band, SoftTables tables) {
    return materialAt(material, energiesFor(band), tables);
}

MultilayerData tabulateMultilayer(const Coating& coating, const EnergyRange& band, SoftTables tables) {
    MultilayerData data{tabulate({coating.substrate, coating.lower, coating.upper}, energiesFor(band), 1, tables)};
    const double periodM = coating.periodNm * nano;
    const double roughnessM = coating.roughnessNm * nano;
    for (int i = 0; i < coating.pairs; ++i)
        data.layersM.insert(data.layersM.end(),
                            {coating.lowerShare * periodM, (1 - coating.lowerShare) * periodM, roughnessM,
                             coating.ownUpperRoughness ? coating.upperRoughnessNm * nano : roughnessM});
    std::ranges::copy(coating.grading, data.grading.begin() + 1);
    return data;
}

CrystalData tabulateCrystal(const Crystal& crystal, const EnergyRange& band) {
    const auto [name, miller] = parseReflection(crystal.reflection);
    const CrystalPtr cell = findCrystal(name);
    CrystalData data{.spacingM = Crystal_dSpacing(cell.get(), miller[0], miller[1], miller[2], nullptr) * mPerAngstrom,
                     .electronRadiusPerVolume = electronRadiusM / (cell->volume * std::pow(mPerAngstrom, 3)),
                     .energiesEv = energiesFor(band)};
    std::map<int, CrystalSite> sites;
    for (const Crystal_Atom& atom : Span(cell->atom, cell->n_atom)) {
        CrystalSite& site = sites[atom.Zatom];
        const auto term = std::polar(atom.fraction * crystal.temperatureFactor,
                                     twoPi * (miller[0] * atom.x + miller[1] * atom.y + miller[2] * atom.z));
        site.atoms += atom.fraction;
        site.sum = {site.sum[0] + term, site.sum[1] + std::conj(term)};
    }
    if (std::ranges::all_of(sites, [](const auto& entry) { return std::abs(entry.second.sum[0]) < 1e-6; }))
        throw InputError(TEXT("the reflection %1 is forbidden; choose other indices"), excerpt(crystal.reflection));
    for (auto& [element, site] : sites) {
        site.electrons = element;
        site.form = quadraticAt([z = element](double s) { return FF_Rayl(z, s, nullptr); }, data.braggPerAngstrom(),
                                0.01 * data.braggPerAngstrom());
        for (const double energyEv : data.energiesEv)
            site.dispersion.emplace_back(constantOf(Fi, element, energyEv),
                                         std::abs(constantOf(Fii, element, energyEv)));
        data.sites.push_back(site);
    }
    return data;
}

CrystalOrders ordersOf(const Crystal& crystal, const CrystalData& named) {
    const auto [name, miller] = parseReflection(crystal.reflection);
    const CrystalPtr cell = findCrystal(name);
    CrystalOrders orders{.named = std::gcd(std::gcd(miller[0], miller[1]), miller[2])};
    const double reachable = 2 * named.spacingM * orders.named * named.energiesEv.back() / hcEvM;
    orders.count = static_cast<int>(std::clamp<double>(reachable, orders.named, std::max(16, 4 * orders.named)));
    for (int order = 1; order <= orders.count; ++order) {
        const double ratio = 1.0 * order / orders.named;
        const double damping = std::pow(crystal.temperatureFactor, ratio * ratio);
        const std::size_t first = orders.rows.size();
        orders.rows.resize(first + 4 * named.energiesEv.size());
        for (const CrystalSite& site : named.sites) {
            const int element = static_cast<int>(site.electrons);
            std::complex<double> sum;
            for (const Crystal_Atom& atom : Span(cell->atom, cell->n_atom))
                if (atom.Zatom == element)
                    sum += std::polar(atom.fraction * damping,
                                      twoPi * ratio * (miller[0] * atom.x + miller[1] * atom.y + miller[2] * atom.z));
            const double form = FF_Rayl(element, ratio * named.braggPerAngstrom(), nullptr);
            double* value = &orders.rows[first];
            for (const std::complex<double>& dispersion : site.dispersion) {
                for (const std::complex<double>& own : {sum, std::conj(sum)}) {
                    *value++ += (own * (form + dispersion)).real();
                    *value++ += (own * (form + dispersion)).imag();
                }
            }
        }
    }
    return orders;
}

} // namespace skybeam::beamline
