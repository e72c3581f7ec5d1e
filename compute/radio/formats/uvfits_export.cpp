#include "compute/core/constants.h"
#include "compute/core/provenance.h"
#include "compute/core/text.h"
#include "compute/radio/formats/fits_table.h"
#include "compute/radio/formats/uvfits_output.h"
#include "compute/radio/formats/uvfits_writer.h"

#include <algorithm>
#include <numeric>

// Recorded data, saved again after flagging or calibration.
namespace skybeam::radio {
namespace {

/// How the bands of a file lie on the regular axes of UVFITS.
class ExportAxes {
public:
    struct Window {
        double firstHz = 0;
        double stepHz = 0;
        bool operator==(const Window&) const = default;
    };

    int channels = 0;
    std::vector<int> codes;
    std::vector<Window> windows;
    std::map<int, std::vector<int>> windowsOfBands; ///< For each IF of each band that has rows.

    ExportAxes(const std::filesystem::path& path, const Correlations& all) {
        for (const Correlations::Entry& entry : all.entries) windowsOfBands[entry.band];
        const Band& first = all.bands[windowsOfBands.begin()->first];
        channels = first.ifLength();
        const auto [lowest, highest] = std::ranges::minmax(first.correlations);
        for (int i = 0; i <= highest - lowest; ++i) codes.push_back(lowest > 0 ? lowest + i : highest - i);
        for (auto& [index, own] : windowsOfBands) {
            const Band& band = all.bands[index];
            bool fits =
                band.ifLength() == channels && std::ranges::is_permutation(band.correlations, first.correlations);
            for (int start = 0; fits && start < std::ssize(band.frequenciesHz); start += channels) {
                const double* const hz = &band.frequenciesHz[start];
                const Window window{hz[0], channels > 1            ? (hz[channels - 1] - hz[0]) / (channels - 1)
                                           : band.widthsHz.empty() ? 1
                                                                   : std::abs(band.widthsHz[start])};
                for (int i = 0; i < channels; ++i)
                    fits = fits && std::abs(hz[0] + i * window.stepHz - hz[i]) <= 1e-3 * std::abs(window.stepHz);
                // Two IFs of one band stay apart, even at the same frequency.
                int found = static_cast<int>(std::ranges::find(windows, window) - windows.begin());
                if (std::ranges::count(own, found) > 0) found = static_cast<int>(windows.size());
                if (found == std::ssize(windows)) windows.push_back(window);
                own.push_back(found);
            }
            if (!fits)
                throw InputError(path,
                                 TEXT("UVFITS needs spectral windows with the same correlations and the same number of "
                                      "evenly spaced channels; split the data into such windows"));
        }
    }

    [[nodiscard]] std::size_t size() const { return 3 * codes.size() * channels * windows.size(); }
};

/// The entries of each row of the file, by time and baseline. A Measurement Set has one for each window.
std::vector<std::vector<std::size_t>> exportedRows(const Correlations& all) {
    const auto keyOf = [&](std::size_t entry) {
        const Row& row = all.entries[entry].row;
        return std::tuple(row.timeJd, row.antenna1, row.antenna2);
    };
    std::vector<std::size_t> order(all.entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, keyOf);
    std::vector<std::vector<std::size_t>> rows;
    for (const std::size_t entry : order) {
        const auto sharesBand = [&](std::size_t other) {
            return all.bands[all.entries[other].band].frequenciesHz == all.bands[all.entries[entry].band].frequenciesHz;
        };
        if (rows.empty() || keyOf(rows.back()[0]) != keyOf(entry) || std::ranges::any_of(rows.back(), sharesBand))
            rows.emplace_back();
        rows.back().push_back(entry);
    }
    return rows;
}

void writeFrameCards(UvfitsOutput& out, const Description& facts, const ExportAxes::Window& first) {
    constexpr std::array systems{"icrs", "fk5", "fk4", "fk4-no-e", "galactic", "fk5"};
    const bool isGalactic = facts.frame.system == SkySystem::Galactic;
    out.card("EPOCH", facts.frame.equinoxYr);
    out.card("RADESYS", systems.at(static_cast<std::size_t>(facts.frame.system)));
    out.axis(6, isEquatorial(facts.frame) ? "RA" : isGalactic ? "GLON" : "ELON", facts.raDeg, 1);
    out.axis(7, isEquatorial(facts.frame) ? "DEC" : isGalactic ? "GLAT" : "ELAT", facts.decDeg, 1);
    out.card("OBSRA", facts.raDeg);
    out.card("OBSDEC", facts.decDeg);
    if (facts.restHz > 0) out.card("RESTFREQ", facts.restHz);
    if (facts.dopplerFactor == 1) {
        if (!facts.spectralFrame.empty()) out.card("SPECSYS", facts.spectralFrame);
        return;
    }
    // The frequencies are the observed ones, and a radio velocity ties the first channel to the frame, as in AIPS.
    constexpr std::array<std::string_view, 8> frames{"",     "LSRK",     "BARYCENT", "",
                                                     "LSRD", "GEOCENTR", "SOURCE",   "GALACTOC"};
    out.card("VELREF", std::int64_t{256} + (std::ranges::find(frames, facts.spectralFrame) - frames.begin()));
    out.card("ALTRPIX", 1.0);
    out.card("ALTRVAL", speedOfLightMPerS * (1 - facts.dopplerFactor * first.firstHz / facts.restHz));
}

void writeExportHeader(UvfitsOutput& out, const Description& facts, const Conventions& conventions,
                       const ExportAxes& axes, const std::vector<const char*>& parameters, std::int64_t rows) {
    std::array<long, 7> lengths{0, 3, std::ssize(axes.codes), axes.channels, std::ssize(axes.windows), 1, 1};
    fits_write_grphdr(out.file, 1, FLOAT_IMG, lengths.size(), lengths.data(), std::ssize(parameters), rows, 1,
                      &out.status);
    out.card("OBJECT", facts.object);
    out.card("TELESCOP", facts.telescope);
    out.card("INSTRUME", facts.telescope);
    out.card("DATE-OBS", referenceDate(facts));
    out.card("BUNIT", conventions.unit.empty() || equalsIgnoringCase(conventions.unit, "jy") ? "Jy" : conventions.unit);
    if (conventions.handsAddUp) out.card("POLCONV", "sum");
    if (conventions.xIsEast) out.card("XORIENT", "east");
    out.axis(2, "COMPLEX", 1, 1);
    out.axis(3, "STOKES", axes.codes[0], axes.codes[0] > 0 ? 1 : -1);
    out.axis(4, "FREQ", axes.windows[0].firstHz, axes.windows[0].stepHz);
    out.axis(5, "IF", 1, 1);
    writeFrameCards(out, facts, axes.windows[0]);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        out.card("PTYPE" + std::to_string(i + 1), parameters[i]);
        out.card("PSCAL" + std::to_string(i + 1), 1.0);
        out.card("PZERO" + std::to_string(i + 1), i == 3 ? referenceJd(facts) : 0.0);
    }
    out.fits.card({"HISTORY", "AIPS   SORT ORDER = 'TB'"});
}

void writeFrequencies(UvfitsOutput& out, const ExportAxes& axes) {
    std::array names{"FRQSEL", "IF FREQ", "CH WIDTH", "TOTAL BANDWIDTH", "SIDEBAND"};
    const std::string count = std::to_string(axes.windows.size());
    const std::array texts{count + 'D', count + 'E', count + 'J'};
    std::array forms{"1J", texts[0].c_str(), texts[1].c_str(), texts[1].c_str(), texts[2].c_str()};
    fits_create_tbl(out.file, BINARY_TBL, 1, names.size(), const_cast<char**>(names.data()),
                    const_cast<char**>(forms.data()), nullptr, "AIPS FQ", &out.status);
    out.card("EXTVER", 1);
    out.card("NO_IF", std::ssize(axes.windows));
    std::array<std::vector<double>, 5> columns{{{1}}};
    for (const auto& [firstHz, stepHz] : axes.windows) {
        columns[1].push_back(firstHz - axes.windows[0].firstHz);
        columns[2].push_back(stepHz);
        columns[3].push_back(std::abs(stepHz) * axes.channels);
        columns[4].push_back(stepHz < 0 ? -1 : 1);
    }
    for (int i = 0; i < std::ssize(columns); ++i) out.numbers(i + 1, 0, columns[i]);
}

void copyAntennaTables(UvfitsOutput& out, const std::filesystem::path& origin) {
    const FitsReader file(origin);
    while (moveToNextUnit(file))
        if (file.text("EXTNAME") == "AIPS AN")
            fits_copy_hdu(static_cast<fitsfile*>(file.handle()), out.file, 0, &out.status);
}

/// As real part, imaginary part and weight, by correlation, channel and IF.
void placeEntry(const Correlations& all, const Correlations::Entry& entry, const ExportAxes& axes,
                std::vector<double>& array) {
    const Correlation* next = &all.data[entry.first];
    for (const int window : axes.windowsOfBands.at(entry.band)) {
        for (int channel = 0; channel < axes.channels; ++channel) {
            for (const int code : all.bands[entry.band].correlations) {
                double* const cell = &array[3 * ((window * axes.channels + channel) * axes.codes.size() +
                                                 std::abs(code - axes.codes[0]))];
                cell[0] = next->value.real();
                cell[1] = next->value.imag();
                cell[2] = std::clamp(next->weight, -1e38, 1e38);
                ++next;
            }
        }
    }
}

} // namespace

void writeUvfits(const std::filesystem::path& path, const Description& facts, const Correlations& correlations) {
    const auto& entries = correlations.entries;
    const ExportAxes axes(path, correlations);
    const auto rows = exportedRows(correlations);
    std::vector<const char*> names{"UU", "VV", "WW", "DATE", "DATE"};
    const auto numberOf = [&](int antenna) { return antenna % antennasPerSubarray + 1 - correlations.firstAntenna; };
    const bool isLarge =
        std::ranges::any_of(facts.antennas, [&](const auto& each) { return numberOf(each.first) > 255; });
    std::ranges::copy(antennaParameters(isLarge), std::back_inserter(names));
    if (std::ranges::any_of(entries, [](const auto& entry) { return entry.integrationS > 0; }))
        names.push_back("INTTIM");

    UvfitsOutput out{FitsWriter(path)};
    writeExportHeader(out, facts, correlations.conventions, axes, names, std::ssize(rows));
    for (const FitsCard& card : withRecord(path, {})) out.fits.card(card);
    std::vector<double> array;
    for (long group = 0; const std::vector<std::size_t>& members : rows) {
        const Correlations::Entry& entry = entries[members[0]];
        const double days = entry.row.timeJd - referenceJd(facts);
        const double coarseDays = static_cast<float>(days);
        std::vector parameters{entry.uvwSeconds.u, entry.uvwSeconds.v, entry.uvwSeconds.w, coarseDays,
                               days - coarseDays};
        std::ranges::copy(antennaValues(isLarge, numberOf(entry.row.antenna1), numberOf(entry.row.antenna2),
                                        1 + entry.row.antenna1 / antennasPerSubarray),
                          std::back_inserter(parameters));
        parameters.push_back(entry.integrationS);
        array.assign(axes.size(), 0);
        for (const std::size_t member : members) placeEntry(correlations, entries[member], axes, array);
        fits_write_grppar_dbl(out.file, ++group, 1, std::ssize(names), parameters.data(), &out.status);
        fits_write_img_dbl(out.file, group, 1, std::ssize(array), array.data(), &out.status);
    }
    writeFrequencies(out, axes);
    if (correlations.layout) {
        Description whole = facts;
        whole.lowestHz = axes.windows[0].firstHz;
        writeAntennas(out, whole, *correlations.layout, static_cast<int>(axes.windows.size()));
    } else if (!correlations.uvfitsFile.empty()) {
        copyAntennaTables(out, correlations.uvfitsFile);
    }
    out.fits.commit();
}

} // namespace skybeam::radio
