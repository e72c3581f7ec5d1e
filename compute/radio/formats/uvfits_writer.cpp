#include "compute/radio/formats/uvfits_writer.h"

#include "compute/core/constants.h"
#include "compute/core/fits_writer.h"
#include "compute/core/provenance.h"
#include "compute/radio/formats/uvfits_output.h"
#include "compute/radio/model/chunks.h"

#include <fitsio.h>

#include <algorithm>
#include <array>
#include <bit>

// The layout is that of AIPS Memo 117.
namespace skybeam::radio {
namespace {

bool hasManyAntennas(const Description& facts) {
    return facts.antennas.rbegin()->first > 255;
}

void writeHeader(UvfitsOutput& out, const Description& facts) {
    std::vector parameterNames{"UU", "VV", "WW", "DATE", "DATE"};
    std::ranges::copy(antennaParameters(hasManyAntennas(facts)), std::back_inserter(parameterNames));
    parameterNames.push_back("INTTIM");
    std::array<long, 7> axes{0, 3, 2, facts.channels, 1, 1, 1};
    fits_write_grphdr(out.file, 1, FLOAT_IMG, axes.size(), axes.data(), parameterNames.size(), facts.rowCount, 1,
                      &out.status);
    out.card("OBJECT", facts.object);
    out.card("TELESCOP", facts.telescope);
    out.card("INSTRUME", facts.telescope);
    out.card("DATE-OBS", referenceDate(facts));
    out.card("EPOCH", 2000.0);
    out.card("RADESYS", "fk5");
    out.card("BUNIT", "Jy");
    out.axis(2, "COMPLEX", 1, 1);
    out.axis(3, "STOKES", -1, -1);
    out.axis(4, "FREQ", facts.lowestHz, facts.channelWidthHz);
    out.axis(5, "IF", 1, 1);
    out.axis(6, "RA", facts.raDeg, 1);
    out.axis(7, "DEC", facts.decDeg, 1);
    for (std::size_t i = 0; i < parameterNames.size(); ++i) {
        out.card("PTYPE" + std::to_string(i + 1), parameterNames[i]);
        out.card("PSCAL" + std::to_string(i + 1), 1.0);
        out.card("PZERO" + std::to_string(i + 1), i == 3 ? referenceJd(facts) : 0.0);
    }
}

double timeStepS(const Observation& observation) {
    const double firstJd = observation.description.firstJd;
    std::optional<double> stepS;
    forEachChunk(observation, {}, [&](const Observation& chunk, const JobContext&) {
        const auto later = std::ranges::upper_bound(chunk.rows, firstJd, {}, &Row::timeJd);
        if (!stepS && later != chunk.rows.end()) stepS = 86400 * (later->timeJd - firstJd);
    });
    return stepS.value_or(1);
}

/// The groups go out as bytes, many at once, because CFITSIO's calls for a single group take longer than its numbers.
void writeRows(UvfitsOutput& out, const Observation& observation, double stepS) {
    const Description& facts = observation.description;
    const bool areMany = hasManyAntennas(facts);
    const double midnightJd = referenceJd(facts);
    constexpr std::size_t numbersAtOnce = 1 << 16;
    std::vector<std::array<char, sizeof(float)>> numbers;
    const auto add = [&](double value) {
        numbers.push_back(std::bit_cast<std::array<char, sizeof(float)>>(static_cast<float>(value)));
        if (std::endian::native != std::endian::big) std::ranges::reverse(numbers.back());
    };
    for (long index = 0, first = 0; index < std::ssize(observation.rows); ++index) {
        const Row& row = observation.rows[index];
        const Uvw& uvw = observation.samples.uvw[index * facts.channels];
        const double days = row.timeJd - midnightJd;
        const double coarseDays = static_cast<float>(days);
        for (const double wavelengths : {uvw.u, uvw.v, uvw.w}) add(wavelengths / facts.lowestHz);
        for (const double part : {coarseDays, days - coarseDays}) add(part);
        for (const double number : antennaValues(areMany, row.antenna1, row.antenna2, 1)) add(number);
        add(stepS);
        for (long i = index * facts.channels; i < (index + 1) * facts.channels; ++i) {
            const Complex value = observation.samples.values[i];
            const double weight = observation.samples.weights[i] / 2; // The two hands together have the sample's.
            for (const double number : {value.real(), value.imag(), weight, value.real(), value.imag(), weight})
                add(number);
        }
        if (numbers.size() < numbersAtOnce && index + 1 < std::ssize(observation.rows)) continue;
        const LONGLONG bytes = std::ssize(numbers) * LONGLONG{sizeof(float)};
        fits_write_ext(out.file, (observation.rowsBefore + first) * (bytes / (index + 1 - first)), bytes,
                       numbers.data(), &out.status);
        first = index + 1;
        numbers.clear();
    }
}

} // namespace

void writeUvfits(const std::filesystem::path& path, const Observation& observation, const Layout& layout) {
    const double stepS = timeStepS(observation);
    UvfitsOutput out{FitsWriter(path)};
    writeHeader(out, observation.description);
    for (const FitsCard& card : withRecord(path, {})) out.fits.card(card);
    forEachChunk(observation, {}, [&](const Observation& chunk, const JobContext&) {
        writeRows(out, chunk, stepS);
        out.fits.check();
    });
    writeAntennas(out, observation.description, layout, 1);
    out.fits.commit();
}

} // namespace skybeam::radio
