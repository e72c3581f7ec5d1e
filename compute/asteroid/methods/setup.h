#pragma once

#include "compute/asteroid/methods/fit/fit.h"
#include "compute/asteroid/methods/fit/pole_scan.h"
#include "compute/asteroid/methods/score/kept_evaluator.h"
#include "compute/asteroid/model/light_runs.h"
#include "compute/core/settings.h"

namespace skybeam::asteroid {

struct InputParams {
    std::filesystem::path par;
    std::filesystem::path mod;
    std::filesystem::path obs;
    std::filesystem::path dataFolder;
    std::filesystem::path mesh;
    std::filesystem::path spin;
    int spinBody = 0;
    std::filesystem::path occultations;
    std::filesystem::path truth;
    int seed = 1;
    std::string weights; ///< As tools/weights.h reads them.
    std::string masks;
};

/// The text of a mod and an obs file where they have come to differ from the input's, by edits or by a fit.
struct ChangedFiles {
    std::string mod;
    std::string obs;
    std::string masks; ///< Those that have been painted.
};

/// The measures of a model that the form shows, kept because they take a while to work out.
struct Measures {
    double diameterKm = 1;
    double xOverY = 1;
    double yOverZ = 1;
    int degree = 8;
    int vertices = 1002;
};

struct PaperParams {
    int members = 12;
    int naifId = 2000000;
};

struct GravityParams {
    double densityKgPerM3 = 2000;
};

/// Everything that a job needs. Its sections edit the problem in place.
struct Setup {
    InputParams input;
    Problem problem;
    FitParams fit;
    ScanParams scan;
    SearchParams search;

    PaperParams paper;
    GravityParams gravity;
    std::array<std::filesystem::path, 2> satellites; ///< Their mod files, for `orbit`.
    Measures measures;
    ChangedFiles changed;
    std::shared_ptr<const Problem> asRead;
    std::vector<std::filesystem::path> filesRead;
    std::shared_ptr<KeptEvaluator> evaluator; ///< All setups of one document share it.

    /// These continue from another problem.
    void adopt(Problem next);
    void adopt(const Result& result);
    void remeasure();
    /// Makes an edit, or throws an InputError and changes nothing.
    void edit(const std::function<void(Problem&)>& change);
    [[nodiscard]] bool isSimulated() const { return !input.truth.empty(); }
    /// Whether the data or their masks are in no file yet, and so must be written with an obs file.
    [[nodiscard]] bool hasOwnData() const;
};

/// Some of SHAPE's actions work on a model alone.
enum class ObsFile { Required, Optional };

Setup loadSetup(Settings& settings, JobContext& job, ObsFile obsFile = ObsFile::Required);

/// What users edit.
Sections formSections(Setup& setup);
/// All that a project stores.
Sections sections(Setup& setup);
/// What still holds when a key of the input gets a new value: all that does not come from the file that it names.
Sections sectionsOutlasting(Setup& setup, const std::string& key, const std::string& value);

} // namespace skybeam::asteroid
