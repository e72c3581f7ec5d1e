#include "light_bench.h"

#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/power/spectrum.h"
#include "compute/beamline/methods/waves/wave_optics.h"
#include "compute/core/numbers.h"
#include "compute/core/project.h"
#include "compute/device/cpu.h"
#include "tests/benchmarks/bench.h"
#include "tests/support/reference_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace skybeam::beamline {
namespace {

Setup openProject(const std::string& name) {
    Settings settings = readProject(testing::referencePath("beamline/waves") / name).settings;
    JobContext job;
    return loadSetup(settings, job);
}

/// Null unless the variable names a Python. The shell sees only the names of variables.
nlohmann::json peerFigures(const char* variable, const char* script, const char* work) {
    const char* python = std::getenv(variable);
    if (!python) return {};
    setenv("SKYBEAM_PYTHON", python, 1);
    setenv("SKYBEAM_PEER", script, 1);
    setenv("SKYBEAM_WORK", work, 1);
    std::FILE* output =
        popen(R"(OMP_NUM_THREADS=1 "$SKYBEAM_PYTHON" "$SKYBEAM_PEER")", "r"); // NOLINT(bugprone-command-processor)
    require(output != nullptr, "no shell");
    std::string text;
    for (std::array<char, 4096> part{}; std::fgets(part.data(), part.size(), output);) text += part.data();
    pclose(output);
    constexpr std::string_view mark = "\nfigures ";
    const std::size_t at = text.find(mark);
    require(at != std::string::npos, "the peer did not run");
    return nlohmann::json::parse(text.substr(at + mark.size()));
}

nlohmann::json srwFigures(const char* work) {
    return peerFigures("SKYBEAM_SRW_PYTHON", SRW_PEER, work);
}

nlohmann::json expectedOf(const char* part) {
    return testing::readJson(testing::referencePath("beamline/waves/expected.json"))[part];
}

} // namespace

void benchWaves(WavePeer peer) {
    const ThreadLimit limit(bench::threads(1));
    const Setup setup = openProject("coherence/undulator-kb.skybeam");
    const nlohmann::json expected = expectedOf("coherence")["undulator-kb"];
    const auto errorOf = [&](double xUm, double zUm) {
        return std::max(std::abs(xUm / expected["expect"]["fwhm_x_um"]["value"].get<double>() - 1),
                        std::abs(zUm / expected["expect"]["fwhm_z_um"]["value"].get<double>() - 1));
    };
    WaveResult waves;
    const double seconds = bench::bestSeconds(5, [&] { waves = propagateWaves(setup, {}); });
    bench::Result result{"waves",
                         "SRW to 2 %, recorded on another machine",
                         seconds,
                         expected["others"]["srw"]["cpu_s_for_2_percent"].get<double>(),
                         errorOf(waves.profiles[0].fwhmUm, waves.profiles[1].fwhmUm),
                         "undulator-kb with its picture, modes and error; error: FWHM against a direct propagation"};
    if (peer == WavePeer::Wofry) {
        const nlohmann::json runs = peerFigures("SKYBEAM_WOFRY_PYTHON", WOFRY_PEER, "waves");
        result.name = "waves_wofry";
        result.peer = "WOFRY, recorded on another machine";
        result.peerSeconds = expected["others"]["wofry"]["cpu_s"].get<double>();
        if (!runs.is_null()) {
            const auto errorOfRun = [&](const nlohmann::json& run) {
                return errorOf(run["fwhm_um"][0].get<double>(), run["fwhm_um"][1].get<double>());
            };
            const auto coarsest =
                std::find_if(runs.begin(), runs.end(), [&](const auto& run) { return errorOfRun(run) <= 0.02; });
            require(coarsest != runs.end(), "none of WOFRY's grids gives the widths to 2 %");
            result.peerSeconds = coarsest->at("seconds").get<double>();
            result.peer = "WOFRY's modes on " + coarsest->at("points").dump() +
                          " points, the fewest that give 2 %; off by " + formatNumber(errorOfRun(*coarsest), 2);
        }
    } else if (const nlohmann::json srw = srwFigures("waves"); !srw.is_null()) {
        result.peerSeconds = srw["seconds_each"].get<double>() * srw["electrons"].get<double>();
        result.peer = "SRW, scaled to the " + formatNumber(srw["electrons"].get<double>(), 3) +
                      " random electrons that give 2 %; its 192 were off by " +
                      formatNumber(errorOf(srw["fwhm_um"][0].get<double>(), srw["fwhm_um"][1].get<double>()), 2);
    }
    bench::report(result);
}

void benchSpectrum() {
    const ThreadLimit limit(bench::threads(1));
    Setup setup = openProject("undulator/white-beam.skybeam");
    setup.elements.resize(1);
    setup.source.energySpread = 1e-3;
    setup.spectrum = {.fromEv = 4000, .toEv = 60'000, .points = 3501};
    const nlohmann::json expected = expectedOf("undulator")["spectra"][1];
    const auto errorOf = [&](const std::vector<double>& flux) {
        double worst = 0;
        for (const nlohmann::json& harmonic : expected["harmonics"]) {
            const auto near = flux.begin() + std::lround((harmonic["energy_ev"].get<double>() - 4000) / 16);
            const double peak = *std::max_element(near - 50, near + 50);
            worst = std::max(worst, std::abs(peak / harmonic["photons_per_s_per_ev"]["value"].get<double>() - 1));
        }
        return worst;
    };
    Spectrum spectrum;
    const double seconds = bench::bestSeconds(10, [&] { spectrum = spectrumOf(setup, {}); });
    bench::Result result{
        "spectrum",
        "SRW, recorded on another machine",
        seconds,
        expected["srw_cpu_s_3501_energies"].get<double>(),
        errorOf(spectrum.flux),
        "harmonics 1 to 7 through a slit, at 3501 energies; error: the peaks against SRW's recorded ones"};
    if (const nlohmann::json srw = srwFigures("spectrum"); !srw.is_null()) {
        result.peerSeconds = srw["seconds"].get<double>();
        result.peer = "SRW's CalcStokesUR, off by " + formatNumber(errorOf(srw["flux"].get<std::vector<double>>()), 2);
    }
    bench::report(result);
}

} // namespace skybeam::beamline
