#include "compute/beamline/methods/workshop/workshop.h"

#include "compute/core/files.h"

#include <algorithm>
#include <cmath>

namespace skybeam::beamline {

std::shared_ptr<const CurveFile> curveFileOf(const Setup& setup, const CurveRequest& request,
                                             const std::string& setting, const JobContext& job) {
    return setup.files->get(
        request.file, [&](const std::filesystem::path&) { return readCurve(request, setting, job); },
        request.metresPerUnit, std::to_string(static_cast<int>(request.kind)) + request.columns);
}

int Workshop::add(std::span<const double> values) {
    std::vector<double>& pool = program_.pool;
    if (pool.size() + values.size() > 1'000'000'000)
        throw InputError(TEXT("the tables and maps are too large; use coarser ones"));
    if (pool.size() + values.size() > pool.capacity())
        requireMemory(24.0 * static_cast<double>(pool.size() + values.size()), TEXT("the set of all tables and maps"));
    pool.insert(pool.end(), values.begin(), values.end());
    return static_cast<int>(pool.size() - values.size());
}

Grid Workshop::addGrid(std::span<const double> nodes) {
    require(nodes.size() >= 2, "a grid has two nodes or more");
    const int count = static_cast<int>(nodes.size());
    const double step = (nodes.back() - nodes.front()) / (count - 1);
    bool even = step > 0;
    for (int i = 0; i < count; ++i) even = even && std::abs(nodes[i] - nodes[0] - i * step) < 1e-9 * step;
    return {add(nodes), count, nodes[0], even ? 1 / step : 0};
}

Table Workshop::addTable(std::span<const double> nodes, std::span<const double> rows) {
    return {addGrid(nodes), add(rows)};
}

void Workshop::checkCoverage(const EnergyTable& table, const std::filesystem::path& file) const {
    const EnergyRange& band = program_.band;
    if (!shadow3Compatible()) return table.requireCovers(band, file);
    if (table.covers(band)) return;
    const Message warning = FilePosition(file).annotate(
        {TEXT("the table covers %1 to %2 eV, and %3 to %4 eV are needed; as in SHADOW3, its ends are continued as "
              "straight lines, which are not the material's constants"),
         table.range().minEv, table.range().maxEv, band.minEv, band.maxEv});
    if (std::ranges::count(program_.warnings, warning.english(), &Message::english) == 0)
        program_.warnings.push_back(warning);
}

Table Workshop::materialTable(const Material& material) {
    if (const auto known = materials_.find(material); known != materials_.end()) return known->second;
    if (material.formula.empty()) {
        const auto table =
            read(material.file, readPrerefl, TEXT("no material is given; name one, such as Rh, or a prerefl file"));
        checkCoverage(*table, material.file);
        return materials_[material] = addTable(*table);
    }
    if (!material.file.empty())
        throw InputError(TEXT("both the material %1 and a material file are given; clear one"), material.formula);
    return materials_[material] = addTable(tabulateMaterial(material, program_.band, softTables()));
}

Medium Workshop::medium(const Filling& filling) {
    return {filling.index, filling.attenuationPerCm / centi,
            filling.material.isGiven() ? materialTable(filling.material) : Table{}};
}

CrystalData Workshop::crystalData(const Crystal& crystal) const {
    EnergyRange band = program_.band;
    if (crystal.tuned) band = {std::min(band.minEv, crystal.energyEv), std::max(band.maxEv, crystal.energyEv)};
    if (crystal.reflection.empty()) {
        const auto data = read(crystal.file, readCrystal,
                               TEXT("no crystal is given; name a reflection, such as Si 111, or a crystal file"));
        data->table().requireCovers(band, crystal.file);
        return *data;
    }
    if (!crystal.file.empty())
        throw InputError(TEXT("both the reflection %1 and a crystal file are given; clear one"), crystal.reflection);
    return tabulateCrystal(crystal, band);
}

Curve Workshop::curve(const CurveRequest& request, Text missing) const {
    if (request.file.empty()) throw InputError(missing);
    return curveFileOf(setup_, request)->curve;
}

} // namespace skybeam::beamline
