#include "compute/asteroid/formats/shape_files.h"

#include "compute/asteroid/formats/tokens.h"
#include "compute/asteroid/model/point_spread.h"
#include "compute/asteroid/model/sightline.h"

#include <algorithm>

namespace skybeam::asteroid {
namespace {

constexpr int maxFrameSide = 65536;

Ephemeris readEphemeris(Tokens& tokens) {
    const int count = tokens.count(TEXT("the number of ephemeris points"), 2);
    std::vector<EphemerisPoint> table;

    for (int i = 0; i < count; ++i) {
        table.push_back({tokens.date(TEXT("an ephemeris point")), tokens.number(TEXT("a right ascension")),
                         tokens.number(TEXT("a declination")), tokens.positiveNumber(TEXT("a distance"))});
        if (std::abs(table[i].decDeg) > 90)
            throw InputError(tokens.position(), TEXT("the declination is %1; it must lie between -90 and 90"),
                             table[i].decDeg);
        const double stepDays = i == 0 ? 1 : table[i].date.jd() - table[i - 1].date.jd();
        if (stepDays < 0)
            throw InputError(tokens.position(),
                             TEXT("this ephemeris point is earlier than the one before; sort them by time"));
        if (stepDays == 0 && !isSamePlace(table[i], table[i - 1]))
            throw InputError(tokens.position(),
                             TEXT("the epoch %1 is repeated with another place, as when times have been rounded; "
                                  "restore the original times"),
                             table[i].date.text());
    }
    if (table.front().date == table.back().date)
        throw InputError(tokens.position(),
                         TEXT("all points of this ephemeris have one epoch; give at least two times"));
    return std::make_shared<const std::vector<EphemerisPoint>>(std::move(table));
}

Smearing readSmearing(Tokens& tokens) {
    return {tokens.integer(TEXT("the number of views"), 1, 1000),
            tokens.nonNegativeNumber(TEXT("the interval between views")),
            tokens.choice(TEXT("the smearing mode"), {"center", "first"}) == 0};
}

std::filesystem::path readPathName(Tokens& tokens, Text what) {
    std::string name = tokens.name(what);
    std::ranges::replace(name, '\\', '/');
    return name;
}

void readLocation(Tokens& tokens, DataSet& set, Text what) {
    set.location = readPathName(tokens, what);
    set.line = tokens.position().line;
}

Param readCalfact(Tokens& tokens) {
    const Param calfact = tokens.param(TEXT("the calibration factor"));
    if (!calfact.isFree() && calfact.value <= 0)
        throw InputError(tokens.position(),
                         TEXT("a constant calibration factor must be above 0; change it, or mark it f"));
    return calfact;
}

void readDelayAxis(Tokens& tokens, RadarSetup& radar) {
    radar.rows = tokens.integer(TEXT("the number of rows"), 1, maxFrameSide);
    radar.rowUs = tokens.positiveNumber(TEXT("the height of a row"));
    radar.samplesPerBaud = tokens.integer(TEXT("the number of samples per baud"), 1, 256);
    radar.stride = tokens.integer(TEXT("the stride"), 1, radar.samplesPerBaud);
    if (radar.samplesPerBaud % radar.stride != 0 || radar.samplesPerBaud / radar.stride > maxRowsPerBaud)
        throw InputError(tokens.position(),
                         TEXT("the stride must divide the samples per baud, into at most %1 rows; mend them"),
                         maxRowsPerBaud);
    using enum CodeMethod;
    constexpr std::array codes{Short, LongOriginal, LongModified, LongOriginal, LongModified};
    radar.code = codes[tokens.choice(TEXT("the code method"), {"short", "long_orig", "long_mod", "long1", "long2"})];
}

Frame readFrame(Tokens& tokens, SetKind kind) {
    Frame frame;
    frame.name = tokens.name(TEXT("a frame's file name"));
    frame.line = tokens.position().line;
    frame.date = tokens.date(TEXT("a frame"));
    if (kind == SetKind::OpticalImage) {
        frame.calfact.state = State::Free;
        frame.northDeg = tokens.number(TEXT("an image's north angle"));
        for (Param& offset : frame.offsetPx) offset = tokens.param(TEXT("an image's offset"), true);
    } else {
        frame.sdevKm2 = tokens.positiveNumber(TEXT("a frame's sdev"));
        frame.calfact = readCalfact(tokens);
        frame.looks = tokens.number(TEXT("a frame's number of looks"));
    }
    if (kind == SetKind::DelayDoppler) frame.comRow = tokens.number(TEXT("a frame's COM row"));
    frame.weight = tokens.nonNegativeNumber(TEXT("a frame's weight"));
    frame.masked = tokens.integer(TEXT("a frame's mask flag"), -1000, 1000) != 0;
    return frame;
}

void readFrames(Tokens& tokens, DataSet& set) {
    set.smearing = readSmearing(tokens);
    readLocation(tokens, set, TEXT("the data directory"));
    for (int left = tokens.count(TEXT("the number of frames"), 0); left > 0; --left)
        set.frames.push_back(readFrame(tokens, set.kind));
}

void readRadarSetup(Tokens& tokens, DataSet& set) {
    const bool isImage = set.kind == SetKind::DelayDoppler;
    RadarSetup& radar = set.radar;
    radar.transmitterMhz = tokens.positiveNumber(TEXT("the transmitter frequency"));
    if (isImage) readDelayAxis(tokens, radar);
    radar.columns = tokens.integer(TEXT("the number of Doppler bins"), 1, maxFrameSide);
    radar.columnHz = tokens.positiveNumber(TEXT("the width of a Doppler bin"));
    radar.comColumn = tokens.number(TEXT("the COM column"));
    if (isImage) {
        radar.dcColumn = tokens.number(TEXT("the DC column"));
        radar.fftLength = tokens.integer(TEXT("the FFT length"), 1, std::numeric_limits<int>::max());
    }
    radar.delayEpoch = tokens.date(TEXT("the delay polynomial's t0"));
    radar.delayCoefficients.resize(tokens.integer(TEXT("the order of the delay polynomial"), 0, 20) + 1);
    for (Param& coefficient : radar.delayCoefficients) coefficient = tokens.param(TEXT("a delay coefficient"), true);
    if (!isImage && radar.delayCoefficients[0].isFree())
        throw InputError(tokens.position(), TEXT("spectra cannot fit delay coefficient 0; mark it c or ="));
    radar.dopplerScale = tokens.param(TEXT("the Doppler scaling factor"), true);
}

void readCalculationEpochs(Tokens& tokens, Lightcurve& curve) {
    constexpr int mostEpochs = 100'000;
    auto& epochs = curve.epochs;
    curve.epochCount = tokens.integer(TEXT("the number of calculated points"), -mostEpochs, mostEpochs);
    for (int i = 0; i < curve.epochCount; ++i) {
        epochs.push_back(tokens.number(TEXT("the date of a calculated point")));
        if (i > 0 && epochs[i] <= epochs[i - 1])
            throw InputError(tokens.position(),
                             TEXT("this calculated point is not later than the one before; sort them"));
    }
    if (curve.epochCount != 0) return;
    epochs = {tokens.number(TEXT("the first calculated date")), tokens.number(TEXT("the last calculated date")),
              tokens.positiveNumber(TEXT("the interval between calculated points"))};
    if (epochs[1] < epochs[0] || (epochs[1] - epochs[0]) / epochs[2] > mostEpochs)
        throw InputError(tokens.position(),
                         TEXT("start, stop and interval must give from 1 to %1 calculated points; mend them"),
                         mostEpochs);
}

void readLightcurveSet(Tokens& tokens, DataSet& set) {
    Lightcurve& curve = set.curve;
    readCalculationEpochs(tokens, curve);
    set.smearing = readSmearing(tokens);
    curve.pointCount = tokens.integer(TEXT("the number of samples in the lightcurve"), 1, 10'000'000);
    readLocation(tokens, set, TEXT("the lightcurve's file name"));
    curve.calfact = readCalfact(tokens);
    curve.weight = tokens.nonNegativeNumber(TEXT("the lightcurve's weight"));
}

/// A heliocurve's tables give the asteroid and the observer as seen from the Sun.
void moveToObserver(DataSet& set, const FilePosition& where) {
    const auto& asteroid = *set.ephemeris;
    const auto& observer = *set.sun;
    if (!std::ranges::equal(asteroid, observer, {}, &EphemerisPoint::date, &EphemerisPoint::date))
        throw InputError(where, TEXT("the two ephemerides of a heliocurve have different epochs; make them agree"));
    std::vector<EphemerisPoint> toAsteroid;
    std::vector<EphemerisPoint> toSun;
    for (std::size_t i = 0; i < asteroid.size(); ++i) {
        toAsteroid.push_back(ephemerisPointOf(asteroid[i].date, eclipticOf(asteroid[i]) - eclipticOf(observer[i])));
        toSun.push_back(ephemerisPointOf(asteroid[i].date, -1 * eclipticOf(observer[i])));
        if (!(toAsteroid.back().distanceAu > 0))
            throw InputError(where, TEXT("the observer is at the asteroid on %1; mend the ephemerides"),
                             asteroid[i].date.text());
    }
    set.ephemeris = std::make_shared<const std::vector<EphemerisPoint>>(std::move(toAsteroid));
    set.sun = std::make_shared<const std::vector<EphemerisPoint>>(std::move(toSun));
}

DataSet readSet(Tokens& tokens) {
    DataSet set;
    set.node = tokens.integer(TEXT("the set's node number"), -1, 1'000'000);
    set.angleOffsetsDeg = tokens.params3(TEXT("an Euler angle offset"), true);
    set.spinOffsetsDegPerDay = tokens.params3(TEXT("a spin offset"), true);
    std::vector<std::string> types(setKindNames.begin(), setKindNames.end());
    types.emplace_back("heliocurve");
    const int type = tokens.choice(TEXT("the set's type"), types);
    const bool isFromSun = type == std::ssize(setKindNames);
    set.kind = isFromSun ? SetKind::Lightcurve : static_cast<SetKind>(type);
    set.law = tokens.integer(TEXT("the set's scattering law"), 0, 1000);
    set.ephemeris = readEphemeris(tokens);
    if (!set.isRadar()) set.sun = readEphemeris(tokens);
    if (isFromSun) moveToObserver(set, tokens.position());
    if (set.isRadar()) readRadarSetup(tokens, set);
    if (set.kind == SetKind::OpticalImage) set.pixelArcsec = tokens.positiveNumber(TEXT("the angular pixel size"));
    (set.isLightcurve() ? readLightcurveSet : readFrames)(tokens, set);
    return set;
}

void readSpreadLine(Tokens& tokens, Observations& observations) {
    DataSet& set = observations.sets[tokens.integer(TEXT("the number of a set"), 0, std::ssize(observations.sets) - 1)];
    if (set.kind != SetKind::OpticalImage || set.frames.empty())
        throw InputError(tokens.position(),
                         TEXT("only optical images have a point-spread function; name a set of them"));
    Frame& frame = set.frames[tokens.integer(TEXT("the number of a frame"), 0, std::ssize(set.frames) - 1)];
    if (!frame.psfFile.empty())
        throw InputError(tokens.position(), TEXT("%1 is given twice; remove one"), "point-spread");
    frame.psfFile = readPathName(tokens, TEXT("the file of a point-spread function"));
    frame.blurPx2 = tokens.param(TEXT("an image's blur"));
    if (frame.blurPx2.value < leastBlurPx2 || frame.blurPx2.value > mostBlurPx2)
        throw InputError(tokens.position(), TEXT("%1 is %2; it must lie between %3 and %4"), TEXT("an image's blur"),
                         frame.blurPx2.value, leastBlurPx2, mostBlurPx2);
}

/// What SHAPE has no place for follows the last set, where SHAPE stops reading.
void readAdditions(Tokens& tokens, Observations& observations) {
    while (true) {
        if (tokens.takes("point-spread")) {
            readSpreadLine(tokens, observations);
            continue;
        }
        if (!tokens.takes("occultations")) return;
        if (!observations.occultationFile.empty())
            throw InputError(tokens.position(), TEXT("%1 is given twice; remove one"), "occultations");
        observations.occultationFile = readPathName(tokens, TEXT("the file of occultations"));
    }
}

} // namespace

Observations parseObs(std::string text, const std::filesystem::path& origin, const JobContext& job) {
    Tokens tokens(std::move(text), origin);
    tokens.skipTitle();
    Observations observations{.origin = origin};
    for (int left = tokens.count(TEXT("the obs file's number of sets"), 1); left > 0; --left)
        observations.sets.push_back(readSet(tokens));
    readAdditions(tokens, observations);
    tokens.warnOfRest(job);
    resolveTies(observations);
    return observations;
}

} // namespace skybeam::asteroid
