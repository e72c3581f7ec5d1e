#include "compute/beamline/methods/export/table_files.h"

#include "compute/beamline/methods/optics/optics.h"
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

} // namespace

/// SHADOW3 expects even steps, and at most a thousand.
std::string prereflText(const Material& material, const EnergyRange& band, SoftTables tables, double stepEv) {
    const double firstEv = stepEv > 0 ? band.minEv : 0.98 * band.minEv;
    const double steps = stepEv > 0 ? std::max(1.0, std::ceil((band.maxEv - firstEv) / stepEv - 1e-9))
                         : band.maxEv > 1.1 * band.minEv ? 999
                                                         : 99;
    if (steps > 1e6) throw InputError(TEXT("the table would have over a million rows; take a longer step"));
    if (stepEv == 0) stepEv = (1.02 * band.maxEv - firstEv) / steps;
    std::vector<double> energiesEv;
    for (int i = 0; i <= steps; ++i) energiesEv.push_back(firstEv + i * stepEv);
    const std::vector<double> rows = materialAt(material, energiesEv, tables).rows;
    std::string alpha;
    std::string gamma;
    for (std::size_t i = 0; i < rows.size(); i += 2) {
        alpha += line({rows[i]});
        gamma += line({rows[i + 1]});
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

std::string multilayerText(const Coating& coating, const EnergyRange& band, SoftTables tables, double unitM) {
    const double ratio = multilayerEnergyRatio;
    const int count = 4 + static_cast<int>(std::log(band.maxEv / band.minEv) / std::log(ratio));
    std::vector<double> energiesEv;
    std::array<std::string, 3> constants;
    MultilayerData data;
    for (int i = 0; i < count; ++i) {
        energiesEv.push_back(band.minEv * std::pow(ratio, i - 1));
        data = tabulateMultilayer(coating, {energiesEv.back(), energiesEv.back()}, tables);
        const auto& rows = data.table.rows;
        for (std::size_t j = 0; j < 3; ++j)
            constants[j] += line({(rows[2 * j] + rows[2 * j + 6]) / 2, (rows[2 * j + 1] + rows[2 * j + 7]) / 2});
    }
    std::string text = line({1.0 * count}) + line(energiesEv) + constants[0] + constants[1] + constants[2] +
                       line({-1.0 * coating.pairs});
    const double* layers = data.layersM.data();
    const double periodM = layers[0] + layers[1];
    for (int i = 0; i < coating.pairs; ++i)
        text += line({periodM / mPerAngstrom, coating.lowerShare, layers[2] / mPerAngstrom, layers[3] / mPerAngstrom});
    if (coating.grading == Coating().grading) return text + "0\n";
    const auto& g = coating.grading;
    return text + "2\n" + line({1, g[0] * unitM, g[1] * unitM * unitM, g[2] * unitM * unitM * unitM});
}

std::string heightText(const HeightMap& map) {
    std::string text = line({static_cast<double>(map.x.size()), static_cast<double>(map.y.size())}) + line(map.y);
    for (std::size_t i = 0; i < map.x.size(); ++i)
        text += formatNumber(map.x[i]) + line(std::span(map.heights).subspan(i * map.y.size(), map.y.size()));
    return text;
}

std::string acceptanceText(const AcceptanceWindow& window, double unitM) {
    const bool isSlit = window.kind == AcceptanceWindow::Kind::Slit;
    const double scale = isSlit ? 1 / unitM : 1;
    const double* limits = window.limits;
    return line({isSlit ? window.distanceM * scale : 0, limits[0] * scale, limits[1] * scale, limits[2] * scale,
                 limits[3] * scale});
}

std::string trajectoryText(const Program& wiggler) {
    const Table& table = wiggler.emission.trajectory;
    const double* cumulative = &wiggler.pool[table.grid.offset];
    const double* rows = &wiggler.pool[table.offset];
    const int count = table.grid.count;
    std::string text;
    double sharpest = 0;
    double gentlest = 1e30;
    for (int i = 0; i < count; ++i) {
        const double* row = rows + 4 * i;
        // SHADOW3 fits a spline against the probability, which must rise even where there is no light.
        text += line({row[0], row[1], (cumulative[i] + 1e-9 * i / (count - 1)) / (1 + 1e-9), row[2], row[3]});
        sharpest = std::max(sharpest, std::abs(row[3]));
        gentlest = std::min(gentlest, std::abs(row[3]));
    }
    return line({1.0 * count, (rows[4 * count - 3] - rows[1]) / (count - 1), wiggler.emission.gamma / gammaPerGev,
                 1 / sharpest, 1 / std::max(gentlest, 1e-17), wiggler.band.minEv, wiggler.band.maxEv}) +
           text;
}

std::string undulatorText(const Program& undulator) {
    const Emission& e = undulator.emission;
    std::string text = line({1.0 * e.nodes[0], 1.0 * e.nodes[1], 1.0 * e.nodes[2], 1});
    const std::array sizes{e.nodes[0], e.nodes[0] * e.nodes[1], e.nodes[0] * e.nodes[1] * e.nodes[2]};
    const auto add = [&](int offset, int size, double scale) {
        for (int i = 0; i < size; ++i) text += line({std::abs(undulator.pool[offset + i]) * scale});
    };
    for (int level = 0; level < 3; ++level) add(e.valueOffset[level], sizes[level], level == 0 ? evPerWavenumber : 1);
    for (int level = 0; level < 3; ++level) add(e.cumulativeOffset[level], sizes[level], 1);
    add(e.shareOffset, sizes[2], 1);
    return text;
}

} // namespace skybeam::beamline
