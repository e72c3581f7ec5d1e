#pragma once

#include "compute/beamline/model/data_files.h"
#include "compute/beamline/model/diffraction.h"
#include "compute/beamline/model/element.h"
#include "compute/beamline/model/ray.h"
#include "compute/beamline/model/source.h"
#include "compute/beamline/model/tally.h"
#include "compute/beamline/model/units.h"
#include "compute/core/job.h"
#include "compute/core/settings.h"

#include <array>

namespace skybeam::beamline {

struct Input {
    std::filesystem::path system;
    std::string branch;
    std::filesystem::path beam;
};

enum class RayOutput { Merged, PerRank, Histogram };
enum class Precision { Automatic, Double };
/// The tables of named materials for soft X-rays. Hard ones always have xraylib's, and those below 100 eV Henke's.
enum class SoftTables { Henke, Xraylib };

struct Tracing {
    bool shadow3Compatible = false;
    LengthUnit unit = LengthUnit::Centimetre;
    bool writesFootprints = false;
    bool writesScreens = false;
    bool writesSystem = false;
    int columns = 18;
    RayOutput rayOutput = RayOutput::Merged;
    Precision precision = Precision::Automatic;
    SoftTables softTables = SoftTables::Henke;

    [[nodiscard]] SoftTables usedTables() const { return shadow3Compatible ? SoftTables::Xraylib : softTables; }
    bool operator==(const Tracing&) const = default;
};

struct Plot {
    int afterElement = -1;
    Column horizontal = Column::X;
    Column vertical = Column::Z;
    bool colourByEnergy = false;
    Selection selection = Selection::Good;
    bool weighted = true;
    double offsetMm = 0;
    std::int64_t mostRays = 100'000'000;
    int bins = 200;
    bool fixedLimits = false;
    double horizontalFrom = -1, horizontalTo = 1, verticalFrom = -1, verticalTo = 1; ///< In the columns' own units.

    bool operator==(const Plot&) const = default;
};

struct WaveOptics {
    double energyEv = 0;
    double tolerance = 0.01;

    bool operator==(const WaveOptics&) const = default;
};

/// Equal limits stand for the energies that the source and the crystals suggest.
struct SpectrumRange {
    double fromEv = 0, toEv = 0;
    int points = 2001;

    bool operator==(const SpectrumRange&) const = default;
};

struct HeatLoad {
    int element = 0;
    std::int64_t rays = 300'000;

    bool operator==(const HeatLoad&) const = default;
};

/// A distance of 0 is taken from the beamline.
struct VlsAim {
    int element = 0;
    double objectM = 0, imageM = 0;

    bool operator==(const VlsAim&) const = default;
};

struct Scan {
    std::string parameter = "element1.distance_m";
    double from = 1, to = 2;
    int points = 41;
    std::int64_t rays = 200'000;

    bool operator==(const Scan&) const = default;
};

/// What an optimisation seeks, and what a tolerance may cost.
struct Aims {
    enum class Goal { Density, Area, Horizontal, Vertical, Divergence, Bandwidth, Flux } goal = Goal::Density;
    double growthPercent = 10, shiftPercent = 10, lossPercent = 10;

    bool operator==(const Aims&) const = default;
};

/// A line of elements beside the open one. It starts as another does, or at a source of its own.
struct Branch {
    std::string name;
    int parent = 1;  ///< 1 is the open line, and the others count on from 2. It comes before this one.
    int shared = -1; ///< How many of the parent's elements it has in common, with the source; -1 for not even that.
    Source source;
    std::vector<Element> elements; ///< Its own.
};

/// Another program's beamline, in our terms.
struct System {
    Source source;
    std::vector<Element> elements;
    LengthUnit unit = LengthUnit::Centimetre;
    std::vector<std::string> branches; ///< Of a workspace.
    std::string branch;
    std::vector<std::filesystem::path> files; ///< Those that were read.
    std::vector<Branch> otherBranches;
    std::map<std::string, Message> refusedBranches;
    Settings forJobs; ///< What the file says of the jobs' own sections, such as a scan.
};

/// A whole beamline. Once loaded it stands alone: `input` is empty again, and its sections describe everything.
struct Setup {
    Input input;
    Source source;
    std::vector<Element> elements;
    Tracing tracing;
    Plot plot;
    Diffraction diffraction;
    WaveOptics waves;
    SpectrumRange spectrum;
    HeatLoad power;
    VlsAim vls;
    Scan scan;
    Aims aims;

    std::shared_ptr<const Beam> givenRays; ///< A program has supplied them in place of the source's ray file.
    std::filesystem::path origin;
    std::vector<std::string> branches; ///< The names of all, or none if there is only one line.
    std::string branch;                ///< The name of the line that `source` and `elements` hold.
    std::vector<Branch> otherBranches;
    std::map<std::string, Message> refusedBranches; ///< Those of a workspace that cannot be read, and why.
    std::vector<std::filesystem::path> systemFiles;
    std::shared_ptr<DataFiles> files = std::make_shared<DataFiles>();
};

std::vector<Choice> unitChoices();
std::string symbolOf(LengthUnit unit);

const Schema<Input>& inputSchema();
const Schema<Tracing>& tracingSchema();
const Schema<Plot>& plotSchema();
const Schema<Diffraction>& diffractionSchema();
const Schema<WaveOptics>& wavesSchema();
const Schema<SpectrumRange>& spectrumSchema();
const Schema<HeatLoad>& powerSchema();
const Schema<VlsAim>& vlsSchema();
const Schema<Scan>& scanSchema();
const Schema<std::string>& openBranchSchema();
const Schema<Branch>& branchSchema();
const Schema<Aims>& aimsSchema();

/// input, source, element1, element1_screen1, element1_stack1, ..., tracing, plot and those of the other jobs; and if
/// there are branches, branch, branch2, branch2_source, branch2_element1, ...
Sections sections(Setup& setup);
/// The section of the element at `index`, and those of its stacks and screens.
Sections elementSections(Setup& setup, std::size_t index);

/// Applies every section but [input].
void applySections(Settings& settings, Setup& setup);

} // namespace skybeam::beamline
