#include "compute/asteroid/formats/shape_files.h"

#include "compute/asteroid/formats/layout.h"
#include "compute/core/resources.h"

namespace skybeam::asteroid {
namespace fs = std::filesystem;
namespace {

void writeOffsets(Layout& out, const Params3& offsets, std::string_view note) {
    for (const Param& offset : offsets) out.state(offset).scientific(offset.value, 14);
    out.note(note);
}

void writeEphemeris(Layout& out, const Ephemeris& table, std::string_view note) {
    out.integer(std::ssize(*table), countWidth).note(note).note(" yr mo dd hh mm ss        ra       dec      dist");
    for (const EphemerisPoint& point : *table)
        out.date(point.date)
            .fixed(point.raDeg, 5, 9)
            .fixed(point.decDeg, 5, 9)
            .fixed(point.distanceAu, 8, 10)
            .raw("\n");
    out.raw("\n");
}

void writeSmearing(Layout& out, const Smearing& smearing, const std::string& item) {
    out.integer(smearing.views).fixed(smearing.intervalS, 3, 8).word(smearing.centred ? "center" : "first");
    out.note("smearing: # views per " + item + ", view interval (s), mode").raw("\n");
}

void writeAxes(Layout& out, const RadarSetup& radar, bool isImage) {
    constexpr std::array codes{"short", "long_orig", "long_mod"};
    out.fixed(radar.transmitterMhz, 6, countWidth).note("transmitter frequency (MHz)").raw("\n");
    if (isImage) {
        out.integer(radar.rows).fixed(radar.rowUs, 6).integer(radar.samplesPerBaud).integer(radar.stride);
        out.word(codes[static_cast<int>(radar.code)])
            .note("delay: # rows, pixel height (usec), spb, stride, code method")
            .raw("\n");
    }
    out.integer(radar.columns).fixed(radar.columnHz, 6).fixed(radar.comColumn, 6);
    if (isImage)
        out.fixed(radar.dcColumn, 6)
            .integer(radar.fftLength)
            .note("dop: # cols, pixel width (Hz), COM col, DC col, fftlen");
    else
        out.note("dop: # bins, bin width (Hz), COM bin");
    out.raw("\n");
}

void writeFrameCount(Layout& out, const DataSet& set, const std::string& location) {
    writeSmearing(out, set.smearing, "frame");
    out.word(location, countWidth).note("data directory").raw("\n");
    out.integer(std::ssize(set.frames), countWidth).note("number of frames");
}

void writeRadarSet(Layout& out, const DataSet& set, const std::string& location) {
    const bool isImage = set.kind == SetKind::DelayDoppler;
    const RadarSetup& radar = set.radar;
    out.integer(set.law, countWidth).note("radar scattering law for this set").raw("\n");
    writeEphemeris(out, set.ephemeris, "number of ephemeris points");
    writeAxes(out, radar, isImage);
    out.date(radar.delayEpoch).note("t0 of delcor poly");
    out.integer(std::ssize(radar.delayCoefficients) - 1, countWidth).note("order of polynomial");
    for (int n = 0; const Param& coefficient : radar.delayCoefficients)
        out.state(coefficient).scientific(coefficient.value, 13).note("coefficient " + std::to_string(n++));
    out.raw("\n")
        .state(radar.dopplerScale)
        .scientific(radar.dopplerScale.value, 13)
        .note("Doppler scaling factor")
        .raw("\n");
    writeFrameCount(out, set, location);
    out.raw("{                    name year mo dd hh mm ss         sdev        calfact   looks");
    out.raw(isImage ? "   COM del row" : "").raw("       weight mask}\n");
    for (const Frame& frame : set.frames) {
        out.word(spelledName(frame.name), 25).date(frame.date).scientific(frame.sdevKm2);
        out.state(frame.calfact).scientific(frame.calfact.value).fixed(frame.looks, 1, 7);
        if (isImage) out.fixed(frame.comRow, 6, 13);
        out.scientific(frame.weight).integer(frame.masked, 4).raw("\n");
    }
}

void writeOpticalHead(Layout& out, const DataSet& set) {
    out.integer(set.law, countWidth).note("optical scattering law for this set").raw("\n");
    writeEphemeris(out, set.ephemeris, "number of asteroid ephemeris points");
    writeEphemeris(out, set.sun, "number of solar ephemeris points");
}

void writeImageSet(Layout& out, const DataSet& set, const std::string& location) {
    writeOpticalHead(out, set);
    out.fixed(set.pixelArcsec, 6, countWidth).note("angular pixel size (arcsec)").raw("\n");
    writeFrameCount(out, set, location);
    out.raw("{                    name year mo dd hh mm ss    northangle         xoffset         yoffset       weight "
            "mask}\n");
    for (const Frame& frame : set.frames) {
        out.word(spelledName(frame.name), 25).date(frame.date).scientific(frame.northDeg, 13);
        for (const Param& offset : frame.offsetPx) out.state(offset).scientific(offset.value, 13);
        out.scientific(frame.weight).integer(frame.masked, 4).raw("\n");
    }
}

void writeLightcurveSet(Layout& out, const DataSet& set, const std::string& location) {
    const Lightcurve& curve = set.curve;
    writeOpticalHead(out, set);
    out.integer(curve.epochCount, countWidth).note("number of calculated points");
    for (int i = 0; i < std::ssize(curve.epochs); ++i) {
        out.fixed(curve.epochs[i], 6);
        if (curve.epochCount > 0) out.note("JD[" + std::to_string(i) + ']');
    }
    if (curve.epochCount == 0) out.note("JD start, stop, interval for calculated points");
    writeSmearing(out.raw("\n"), set.smearing, "point");
    out.integer(curve.pointCount, countWidth).note("number of samples in lightcurve");
    out.word(location)
        .state(curve.calfact)
        .scientific(curve.calfact.value)
        .scientific(curve.weight)
        .note("name, calfact, weight");
}

} // namespace

fs::path seenFrom(const fs::path& location, const fs::path& folder) {
    // The system follows a link before it follows "..", so both ends are resolved first.
    const auto resolved = [](const fs::path& path) {
        std::error_code problem;
        const fs::path real = fs::weakly_canonical(fs::absolute(path / "."), problem);
        return problem ? fs::absolute(path / ".").lexically_normal() : real;
    };
    const fs::path from = resolved(folder);
    fs::path to = resolved(location.parent_path()) / location.filename();
    if (location.filename() == "." || location.filename() == ".." || !location.has_filename()) to = resolved(location);
    const auto topOf = [](const fs::path& path) {
        const fs::path below = path.relative_path();
        return below.empty() ? below : *below.begin();
    };
    return topOf(from) == topOf(to) ? to.lexically_relative(from) : to;
}

std::string formatObs(const Observations& observations, const fs::path& folder) {
    constexpr std::array writers{writeRadarSet, writeRadarSet, writeLightcurveSet, writeImageSet}; // By SetKind.
    const auto nameOf = [&](const fs::path& location) {
        return spelledName((folder.empty() ? location : seenFrom(location, folder)).string());
    };
    Layout out;
    out.note("DATA FILE FOR SHAPE.C VERSION 2.10 BUILD Skybeam " + std::string(version())).raw("\n");
    out.integer(std::ssize(observations.sets), countWidth).note("number of sets");
    for (int s = 0; const DataSet& set : observations.sets) {
        out.raw("\n\n").note("SET " + std::to_string(s++)).raw("\n");
        out.integer(set.node).note("is mpi node responsible for this set").raw("\n");
        writeOffsets(out, set.angleOffsetsDeg, "Euler angle offsets");
        writeOffsets(out, set.spinOffsetsDegPerDay, "spin vector offsets");
        out.raw("\n").word(setKindNames[static_cast<int>(set.kind)], countWidth).note("set type").raw("\n");
        writers[static_cast<int>(set.kind)](out, set, nameOf(set.location));
    }
    for (const auto [s, f] : placesOf(observations, SetKind::OpticalImage)) {
        const Frame& frame = observations.sets[s].frames[f];
        if (frame.psfFile.empty()) continue;
        out.word("point-spread").integer(s).integer(f).word(nameOf(frame.psfFile));
        out.state(frame.blurPx2).scientific(frame.blurPx2.value).note("set, frame, name, further blur (pixels^2)");
    }
    if (!observations.occultationFile.empty())
        out.word("occultations").word(nameOf(observations.occultationFile)).note("chords in ADAM's format");
    return out.text();
}

} // namespace skybeam::asteroid
