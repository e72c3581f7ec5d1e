#pragma once

#include "compute/beamline/formats/curves.h"
#include "compute/beamline/formats/height_map.h"
#include "compute/beamline/formats/materials.h"
#include "compute/beamline/kernels/program.h"

#include <span>

namespace skybeam::beamline {

/// Fills a program's pool, and finds the materials that its elements name.
class Workshop {
public:
    Workshop(const Setup& setup, Program& program) : setup_(setup), program_(program) {}

    [[nodiscard]] Program& program() const { return program_; }
    [[nodiscard]] bool shadow3Compatible() const { return setup_.tracing.shadow3Compatible; }
    [[nodiscard]] SoftTables softTables() const { return setup_.tracing.usedTables(); }
    [[nodiscard]] double metresPerUnit() const { return metresPer(setup_.tracing.unit); }

    [[nodiscard]] const std::vector<Element>& elements() const { return setup_.elements; }

    [[nodiscard]] const std::shared_ptr<const Beam>& givenRays() const { return setup_.givenRays; }

    /// `missing` says what to do if no file is named.
    template <class Read>
    auto read(const std::filesystem::path& path, const Read& reader, Text missing, double variant = 0) const {
        if (path.empty()) throw InputError(missing);
        return setup_.files->get(path, reader, variant);
    }

    [[nodiscard]] Curve curve(const CurveRequest& request, Text missing) const;

    int add(std::span<const double> values);
    Grid addGrid(std::span<const double> nodes);
    Table addTable(std::span<const double> nodes, std::span<const double> rows);
    Table addTable(const EnergyTable& table) { return addTable(table.wavenumbersPerM, table.rows); }

    /// Refuses a file's table that does not cover the source's band, or lets it be extrapolated as SHADOW3 does.
    void checkCoverage(const EnergyTable& table, const std::filesystem::path& file) const;
    /// 2 delta and 2 beta over the source's band.
    Table materialTable(const Material& material);
    Medium medium(const Filling& filling);
    /// Over the source's band, and the tuning energy.
    [[nodiscard]] CrystalData crystalData(const Crystal& crystal) const;
    /// In metres.
    [[nodiscard]] HeightMap heightMap(const Element& element) const;

private:
    const Setup& setup_;
    Program& program_;
    std::map<Material, Table> materials_;
};

/// Reads a table once, however often the beamline is compiled. `setting` is the "section.key" that chooses its columns.
std::shared_ptr<const CurveFile> curveFileOf(const Setup& setup, const CurveRequest& request,
                                             const std::string& setting = "SECTION.NAME_columns",
                                             const JobContext& job = {});

} // namespace skybeam::beamline
