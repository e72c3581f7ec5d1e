#include "compute/beamline/jobs/bench_jobs.h"
#include "compute/beamline/jobs/light_jobs.h"
#include "compute/beamline/jobs/recognise.h"
#include "compute/beamline/methods/checks.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/export/ray_output.h"
#include "compute/beamline/methods/export/table_files.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/beam_files.h"
#include "compute/beamline/methods/trace/scan.h"
#include "compute/beamline/methods/trace/survey.h"
#include "compute/beamline/model/fields.h"
#include "compute/core/files.h"
#include "compute/jobs/run.h"

#include <nlohmann/json.hpp>

namespace skybeam::beamline {
namespace {

using jobs::Flag, jobs::Loaded, jobs::Output, jobs::Run;
/// The detector as FFresnel2D takes it, with all lengths in one unit.
struct Lengths {
    LengthUnit unit = LengthUnit::Centimetre;
    double distance = 0, xFrom = 0, xTo = 0, zFrom = 0, zTo = 0;
};

const Schema<Lengths>& lengthsSchema() {
    static const Schema<Lengths> schema(
        "lengths", TEXT("Detector"),
        Fields<Lengths>{
            row("unit", &Lengths::unit, "", TEXT("Unit"),
                TEXT("Of the ray file, --distance, --x, --z and the output's axes."))
                .choices(unitChoices()),
            row("distance", &Lengths::distance, "", TEXT("Distance"), TEXT("To the detector; 0 proposes one."))
                .atLeast(0),
            row("x_from", &Lengths::xFrom, "", TEXT("x from"), TEXT("The first pixel.")),
            row("x_to", &Lengths::xTo, "", TEXT("x to"), TEXT("One step after the last pixel.")),
            row("z_from", &Lengths::zFrom, "", TEXT("z from"), TEXT("The first pixel.")),
            row("z_to", &Lengths::zTo, "", TEXT("z to"), TEXT("One step after the last pixel."))});
    return schema;
}

/// One of SHADOW's material files.
struct Tabulation {
    std::string formula, reflection;
    double densityGCm3 = 0, temperatureFactor = 1;
    double minEv = 5'000, maxEv = 30'000;
    double stepEv = 0;
};

const Schema<Tabulation>& tabulationSchema() {
    static const Schema<Tabulation> schema(
        "material", TEXT("Material"),
        Fields<Tabulation>{
            row("formula", &Tabulation::formula, "", TEXT("Material"),
                TEXT("For a prerefl file: a formula or a NIST compound, such as Rh.")),
            row("density_g_cm3", &Tabulation::densityGCm3, "g/cm³", TEXT("Density"),
                TEXT("0 takes the usual density of an element or a NIST compound."))
                .range(0, 100),
            row("reflection", &Tabulation::reflection, "", TEXT("Reflection"),
                TEXT("For a bragg file: a crystal and its Miller indices, such as Si 111.")),
            row("temperature_factor", &Tabulation::temperatureFactor, "", TEXT("Temperature factor"),
                TEXT("The Debye-Waller factor of a named reflection."))
                .range(0.001, 1),
            row("from_ev", &Tabulation::minEv, "eV", TEXT("Energy from"), TEXT("The lowest photon energy.")).positive(),
            row("to_ev", &Tabulation::maxEv, "eV", TEXT("Energy to"), TEXT("The highest photon energy.")).positive(),
            row("step_ev", &Tabulation::stepEv, "eV", TEXT("Energy step"),
                TEXT("Between the rows of a prerefl file, from the lowest energy on. 0 takes a thousand rows or "
                     "fewer, which reach a little beyond the band."))
                .atLeast(0)});
    return schema;
}

/// Turns the flags' lengths into the setup's own parameters.
LengthUnit applyLengths(Settings& settings) {
    Lengths lengths;
    const Section section = lengthsSchema().bind(lengths);
    settings.apply(section);
    if (settings.has("lengths.unit")) settings.add("tracing.unit", section.get("unit"));
    const double unitM = metresPer(lengths.unit);
    if (settings.has("lengths.distance"))
        settings.add("diffraction.distance_m", lengths.distance * unitM, {"--distance"});
    for (const std::string key : {"x_from", "x_to", "z_from", "z_to"})
        if (settings.has("lengths." + key))
            settings.add("diffraction." + key + "_um", std::get<double>(section.get(key)) * unitM / micro);
    return lengths.unit;
}

void check(Loaded& loaded, const Setup& setup, const JobContext& job) {
    checkSetup(setup, job);
    loaded.inputs = inputsOf(setup);
}

Loaded load(Settings& settings, JobContext& job) {
    Loaded loaded = jobs::loadedFrom(readSetup(settings, job));
    loaded.check = [](Loaded& own, const JobContext& context) {
        check(own, *static_cast<Setup*>(own.setup.get()), context);
    };
    return loaded;
}

struct Detection {
    Lengths lengths; ///< Only its unit is kept; the rest has become the setup's own parameters.
    Setup setup;
};

Loaded loadDetection(Settings& settings, JobContext& job) {
    static const Schema<Lengths> unitSchema("lengths", {}, {field("unit", &Lengths::unit).choices(unitChoices())});
    const LengthUnit unit = applyLengths(settings);
    const auto detection = std::make_shared<Detection>(Lengths{unit}, readSetup(settings, job));
    Loaded loaded{detection, sections(detection->setup)};
    if (settings.has("lengths.unit")) loaded.sections.push_back(unitSchema.bind(detection->lengths));
    loaded.check = [detection](Loaded& own, const JobContext& context) { check(own, detection->setup, context); };
    return loaded;
}

Loaded loadTabulation(Settings& settings, JobContext& /*job*/) {
    const auto tabulation = std::make_shared<Tabulation>();
    Loaded loaded{tabulation, {tabulationSchema().bind(*tabulation)}};
    settings.apply(loaded.sections);
    return loaded;
}

/// Lengths are in the system's own unit, as SHADOW reports them.
Report beamReport(const BeamStatistics& beam, LengthUnit unit) {
    const double unitM = metresPer(unit);
    const auto columns = [&](double Moments::* which) {
        return Report{{"x", beam.xM.*which / unitM},
                      {"z", beam.zM.*which / unitM},
                      {"vx", beam.xRad.*which},
                      {"vz", beam.zRad.*which},
                      {"energy_ev", beam.energyEv.*which}};
    };
    Report report{{"rays", beam.rays},
                  {"good_fraction", beam.goodFraction},
                  {"intensity_per_ray", beam.intensityPerRay},
                  {"s_fraction", beam.sFraction},
                  {"effective_rays", beam.effectiveRays},
                  {"unit", symbolOf(unit)},
                  {"sigma", columns(&Moments::sigma)},
                  {"mean", columns(&Moments::mean)},
                  {"focus_offset",
                   {{"x", beam.focusXM / unitM}, {"z", beam.focusZM / unitM}, {"both", commonFocusM(beam) / unitM}}},
                  {"waist", {{"x", beam.waistXM / unitM}, {"z", beam.waistZM / unitM}}}};
    if (beam.raysTried > beam.rays) report["rays_tried"] = beam.raysTried;
    if (beam.photonsPerS > 0) report.update({{"photons_per_s", beam.photonsPerS}, {"power_w", beam.powerW}});
    return report;
}

Report elementsReport(const Setup& setup, const JobContext& job) {
    Report rows = Report::array();
    const Survey survey = surveyBeamline(setup, 50'000, job);
    for (std::size_t i = 0; i < survey.elements.size(); ++i) {
        const ElementSurvey& e = survey.elements[i];
        rows.push_back({{"name", nameOf(setup.elements[i]).english()},
                        {"at_m", e.pathM},
                        {"grazing_mrad", e.grazingRad / milli},
                        {"good_fraction", e.goodFraction},
                        {"intensity_per_ray", e.intensityPerRay}});
        for (const Footprint& footprint : e.footprints)
            rows.back()["footprints"].push_back({{"sigma_x_mm", footprint.xM.sigma / milli},
                                                 {"sigma_y_mm", footprint.yM.sigma / milli},
                                                 {"mean_grazing_mrad", footprint.grazingRad.mean / milli},
                                                 {"sigma_grazing_mrad", footprint.grazingRad.sigma / milli}});
    }
    return rows;
}

Report traceReport(const TraceResult& result, const Setup& setup, Run& context) {
    context.products.keep("image", result.image);
    context.products.keep("horizontal", result.horizontal.intensity);
    context.products.keep("vertical", result.vertical.intensity);
    Report report = beamReport(result.beam, setup.tracing.unit);
    report["fwhm"] = {{"horizontal", result.horizontal.fwhm},        {"horizontal_error", result.horizontal.fwhmError},
                      {"horizontal_unit", result.image->x.unit},     {"vertical", result.vertical.fwhm},
                      {"vertical_error", result.vertical.fwhmError}, {"vertical_unit", result.image->y.unit}};
    report["precision"] = result.isSingle ? "single" : "double";
    // SHADOW's files and most of ShadowOui's sources state no current, so a flux is of no use without it.
    if (result.beam.photonsPerS > 0 && hasRingCurrent(setup.source)) report["current_ma"] = setup.source.currentMa;
    if (!setup.branches.empty()) report.update({{"branch", setup.branch}, {"branches", setup.branches}});
    return report;
}

Report runTrace(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    const bool asHistogram = setup.tracing.rayOutput == RayOutput::Histogram;
    const bool writesRays = context.hasOutput() && !asHistogram;
    const std::filesystem::path output =
        context.hasOutput() ? context.outputIn(asHistogram ? "histogram.fits" : "star.01") : "";
    JobContext tracing = context.job.stage(0, writesRays ? 0.1 : 1);
    const TraceResult result = traceBeam(setup, device, tracing);
    Report report = traceReport(result, setup, context);
    if (writesRays) report["files"] = writeRayFiles(setup, output.parent_path(), context.job.stage(0.1, 1)).size();
    if (!context.hasOutput() || writesRays) return report;
    if (context.writes()) writeBeamImage(output, result, setup.plot);
    report["files"] = 1;
    return report;
}

Report runPlot(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    const std::filesystem::path output = context.hasOutput() ? context.outputFile() : "";
    const TraceResult result = traceBeam(setup, device, context.job);
    if (context.hasOutput() && context.writes()) writeBeamImage(output, result, setup.plot);
    return traceReport(result, setup, context);
}

Report runCaustic(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    const std::filesystem::path output = context.hasOutput() ? context.outputFile() : "";
    const BeamStatistics beam = traceBeam(setup, device, context.job).beam;
    if (context.hasOutput() && context.writes()) writeFile(output, causticCsv(causticOf(beam)));
    return beamReport(beam, setup.tracing.unit);
}

Report runMaterial(Run& context) {
    const auto& t = context.setup<Tabulation>();
    if (t.formula.empty() == t.reflection.empty())
        throw InputError(
            TEXT("give either a material, as in --formula Rh, or a reflection, as in --reflection 'Si 111'"));
    if (t.minEv > t.maxEv)
        throw InputError(TEXT("the band runs from %1 to %2 eV; it must start above 0, and rise"), t.minEv, t.maxEv);
    const EnergyRange band{t.minEv, t.maxEv};
    const bool isCrystal = t.formula.empty();
    const std::string text =
        isCrystal ? crystalText(tabulateCrystal({t.reflection, {}, t.temperatureFactor}, band), t.reflection)
                  : prereflText({t.formula, t.densityGCm3}, band, SoftTables::Xraylib, t.stepEv);
    if (context.hasOutput()) writeFile(context.outputFile(), text);
    return {{"kind", isCrystal ? "bragg" : "prerefl"}, {"from_ev", t.minEv}, {"to_ev", t.maxEv}};
}

Report runSurvey(Run& context) {
    const auto& setup = context.setup<Setup>();
    Report report{{"elements", elementsReport(setup, context.job)}};
    addHeatLoads(setup, report, context.job);
    return report;
}

Report runDiffract(Run& context) {
    const LengthUnit unit = context.setup<Detection>().lengths.unit;
    const Setup& setup = context.setup<Detection>().setup;
    const Device& device = context.device();
    const std::filesystem::path output = context.hasOutput() ? context.outputFile() : "";
    const auto kept = std::make_shared<const DiffractionResult>(diffract(setup, device, context.job));
    const DiffractionResult& result = *kept;
    if (result.isSpeckle)
        context.job.warn(TEXT("the rays have random phases, so this sum of their waves is speckle; leave the method on "
                              "auto for the partially coherent intensity"));
    context.products.keep("intensity", std::shared_ptr<const Image<double>>(kept, &result.intensity));
    if (context.hasOutput() && context.writes()) writeDiffraction(output, result, unit);
    const Diffraction& d = result.used;
    const double perUm = micro / metresPer(unit);
    return {{"method", result.method()},
            {"transforms", result.transforms},
            {"direct_share", result.directShare},
            {"rays", result.rays},
            {"good_rays", result.emitters},
            {"point_source", d.pointSource},
            {"unit", symbolOf(unit)},
            {"distance", d.distanceM / metresPer(unit)},
            {"x", {{"from", d.xFromUm * perUm}, {"to", d.xToUm * perUm}, {"pixels", result.intensity.width()}}},
            {"z", {{"from", d.zFromUm * perUm}, {"to", d.zToUm * perUm}, {"pixels", result.intensity.height()}}},
            {"peak", std::ranges::max(result.intensity)}};
}

Report runScan(Run& context) {
    const auto& setup = context.setup<Setup>();
    const Device& device = context.device();
    const std::filesystem::path output = context.hasOutput() ? context.outputFile() : "";
    const ScanResult result = scanParameter(setup, device, context.job, {}, context.ledger());
    if (context.hasOutput() && context.writes()) writeFile(output, scanCsv(result, setup.scan));
    Report points = Report::array();
    for (const ScanPoint& point : result.points) {
        points.push_back({{"value", point.value}});
        points.back().update(beamReport(point.beam, setup.tracing.unit));
    }
    return {{"parameter", setup.scan.parameter}, {"skipped", result.skipped}, {"points", points}};
}

/// N and M stand for the numbers, which count from 1.
Sections lineSections() {
    static Element element;
    static Stack stack;
    static Screen screen;
    static Branch branch;
    return {elementSchema().bind(element, "elementN", {TEXT("Element %1"), "N"}),
            stackSchema().bind(stack, "elementN_stackM", {TEXT("Stack %1 of element %2"), "M", "N"}),
            screenSchema().bind(screen, "elementN_screenM", {TEXT("Screen %1 of element %2"), "M", "N"}),
            openBranchSchema().bind(branch.name), branchSchema().bind(branch, "branchN", {TEXT("Branch %1"), "N"})};
}

} // namespace

jobs::Engine engine() {
    static Setup defaults;
    static Lengths lengths;
    static Tabulation tabulation;
    const Section input = inputSchema().bind(defaults.input);
    const Section tracing = tracingSchema().bind(defaults.tracing);
    const Section plot = plotSchema().bind(defaults.plot);
    const Flag system{"SYSTEM", {"input.system"}, true};
    jobs::Engine made{
        "beamline",
        TEXT("Trace X-rays through a beamline, and diffract them."),
        {{"trace",
          TEXT("Trace a beamline, and report the beam. Set an element's parameters with --set element2.pitch_urad=1."),
          {input, tracing, sourceSchema().bind(defaults.source), plot},
          {system},
          Output::OptionalFolder,
          TEXT("A folder for begin.dat and star.NN."),
          runTrace,
          true,
          {},
          {"diffraction", "scan"}},
         {"diffract",
          TEXT("Add the spherical waves of rays, or of a system's, on a detector."),
          {input, lengthsSchema().bind(lengths), diffractionSchema().bind(defaults.diffraction)},
          {{"RAYS", {"input.system"}, true},
           {"--x", {"lengths.x_from", "lengths.x_to", "diffraction.x_pixels"}},
           {"--z", {"lengths.z_from", "lengths.z_to", "diffraction.z_pixels"}}},
          Output::File,
          TEXT("The intensity: a FITS image, or by its ending EDF or text."),
          runDiffract,
          true,
          loadDetection,
          {"plot", "scan"}},
         {"plot",
          TEXT("Trace a beamline into an image of any quantity against any other."),
          {input, tracing, sourceSchema().bind(defaults.source), plot},
          {system},
          Output::File,
          TEXT("A FITS image."),
          runPlot,
          true,
          {},
          {"diffraction", "scan"}},
         {"caustic",
          TEXT("Find a beam's foci, and its rms sizes about them."),
          {input, sourceSchema().bind(defaults.source), plot},
          {system},
          Output::OptionalFile,
          TEXT("A CSV table."),
          runCaustic,
          true,
          {},
          {"diffraction", "scan"}},
         {"survey",
          TEXT("List each element's place, angle, losses, footprint and absorbed power."),
          {input},
          {system},
          Output::None,
          {},
          runSurvey,
          false,
          {},
          {"diffraction", "plot", "scan"}},
         {"scan",
          TEXT("Trace a beamline for many values of one parameter."),
          {input, scanSchema().bind(defaults.scan), plot},
          {system},
          Output::OptionalFile,
          TEXT("A CSV table."),
          runScan,
          true,
          {},
          {"diffraction"}},
         wavesJob({input, wavesSchema().bind(defaults.waves), sourceSchema().bind(defaults.source), plot}),
         spectrumJob({input, spectrumSchema().bind(defaults.spectrum), sourceSchema().bind(defaults.source), plot}),
         powerJob({input, powerSchema().bind(defaults.power)}),
         tuningJob({input, sourceSchema().bind(defaults.source)}),
         vlsJob({input, vlsSchema().bind(defaults.vls)}),
         {"material",
          TEXT("Write SHADOW's prerefl or bragg file of a material, from xraylib."),
          {tabulationSchema().bind(tabulation)},
          {},
          Output::File,
          TEXT("The material file."),
          runMaterial,
          false,
          loadTabulation}},
        deviceChecks(),
        lineSections(),
        load,
        {},
        true,
        settingsFor,
        {},
        {"rays", "heightsN"}};
    std::ranges::copy(benchJobs(input), std::back_inserter(made.jobs));
    for (jobs::Job& job : made.jobs) job.ignoredSections.emplace_back("aims");
    std::ranges::copy(designJobs({input, aimsSchema().bind(defaults.aims), plot}), std::back_inserter(made.jobs));
    for (jobs::Job& job : made.jobs)
        for (const std::string name : {"waves", "spectrum", "power", "vls"})
            if (std::ranges::count(job.sections, name, &Section::name) == 0 &&
                !(job.name == "survey" && name == "power") && !(job.name == "diffract" && name == "waves"))
                job.ignoredSections.emplace_back(name);
    return made;
}

} // namespace skybeam::beamline
