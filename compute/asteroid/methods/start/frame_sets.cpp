#include "compute/asteroid/methods/start/frame_sets.h"

#include "compute/asteroid/formats/frame_files.h"
#include "compute/asteroid/formats/sources/curve_sets.h"
#include "compute/asteroid/formats/sources/frame_header.h"
#include "compute/asteroid/methods/tools/first_guess.h"
#include "compute/asteroid/model/weights.h"
#include "compute/core/calendar.h"
#include "compute/core/constants.h"

#include <algorithm>
#include <utility>

namespace skybeam::asteroid {
namespace {

void reverseColumns(Image<float>& image) {
    for (int y = 0; y < image.height(); ++y) std::reverse(&image.at(0, y), &image.at(0, y) + image.width());
}

void reverseRows(Image<float>& image) {
    std::ranges::reverse(image);
    reverseColumns(image);
}

Image<float> transposedFrame(const Image<float>& image) {
    Image<float> turned(image.height(), image.width());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) turned.at(y, x) = image.at(x, y);
    return turned;
}

/// Makes a set, without ephemerides, of one frame as its header and the user describe it.
class SetMaker {
public:
    SetMaker(const Source& source, const HeadedFrame& header, const StartParams& params, const JobContext& job)
        : source_(source), header_(header), params_(params), job_(job), pixels_(header.values) {
        if (!source.date) {
            header.requireUtc();
            throw InputError(source.path,
                             TEXT("neither the header nor the name gives this frame's time; give it in a list of "
                                  "files, with rows like 'frame.dat 2002-02-06T02:03:25'"));
        }
        if (source.sdevKm2 && !(*source.sdevKm2 > 0))
            throw InputError(source.path, TEXT("%1 is %2; it must be above 0"), TEXT("a frame's sdev"),
                             *source.sdevKm2);
        const std::int64_t given = std::int64_t{params.rows} * params.columns;
        if (pixels_.height() == 1 && pixels_.width() == given) {
            pixels_ = Image<float>(params.columns, params.rows);
            std::ranges::copy(header.values, pixels_.begin());
        }
        constexpr int mostBins = 8192;
        if (pixels_.height() == 1 && !header.hasRadarKeys() &&
            (pixels_.width() > mostBins || (params.rows > 1 && pixels_.width() > given)))
            throw InputError(source.path,
                             TEXT("the file holds %1 values and no size; give the rows and columns that make so "
                                  "many (--rows, --columns)"),
                             pixels_.width());
        requireFinite(pixels_, source.path);
    }

    DataSet make() {
        set_ = {.smearing = {.intervalS = header_.exposureS()}, .location = source_.path};
        frame_ = {.name = source_.path.filename(), .date = *source_.date, .calfact = {1, State::Free}};
        const double deviation = normalise();
        const auto sky = header_.sky();
        if (sky || (params_.pixelArcsec > 0 && pixels_.height() > 1 && !header_.hasRadarKeys())) {
            describeImage(sky.value_or(SkyFacts()));
        } else {
            frame_.sdevKm2 = source_.sdevKm2 ? *source_.sdevKm2 * deviation : 1;
            describeEcho(header_.radar());
        }
        frame_.pixels = std::make_shared<const FramePixels>(FramePixels{.sigmas = std::move(pixels_)});
        if (frame_.psf) cropAroundBody();
        if (set_.isRadar() && !source_.psf.empty())
            throw InputError(
                source_.path,
                TEXT("this frame has a point-spread function, but no scale on the sky; give one (--pixel-arcsec)"));
        set_.frames = {frame_};
        return set_;
    }

    [[nodiscard]] bool hasGuessedFrequency() const { return hasGuessedFrequency_; }

private:
    void describeImage(const SkyFacts& sky) {
        set_.kind = SetKind::OpticalImage;
        set_.pixelArcsec = params_.pixelArcsec > 0 ? params_.pixelArcsec : sky.pixelArcsec;
        if (sky.isMirrored) reverseColumns(pixels_);
        frame_.northDeg = sky.northDeg;
        frame_.psfFile = source_.psf.empty() ? params_.psf : source_.psf;
        if (!frame_.psfFile.empty()) {
            Image<float> psf = readPointSpread(frame_.psfFile);
            if (sky.isMirrored) reverseColumns(psf);
            frame_.psf = std::make_shared<const Image<float>>(std::move(psf));
            frame_.blurPx2.state = State::Free;
        }
        const auto disc = findDisc(pixels_);
        if (!disc) return;
        const Vec3 inImage{disc->column - 0.5 * (pixels_.width() - 1), disc->row - 0.5 * (pixels_.height() - 1), 0};
        const Vec3 onSky = eulerMatrix({-sky.northDeg * radPerDeg, 0, 0}) * inImage;
        frame_.offsetPx = {{{onSky.x, State::Free}, {onSky.y, State::Free}}};
    }

    /// The far halo says nothing of the shape, but would take most of the time.
    void cropAroundBody() {
        const Image<float>& sigmas = frame_.pixels->sigmas;
        const auto disc = findDisc(sigmas);
        if (!disc) return;
        const double reach = std::max(32.0, 1.5 * disc->diameter);
        Image<double> mask(sigmas.width(), sigmas.height());
        for (int y = 0; y < mask.height(); ++y)
            for (int x = 0; x < mask.width(); ++x)
                mask.at(x, y) = std::max(std::abs(x - disc->column), std::abs(y - disc->row)) <= reach ? 1 : 0;
        setMask(frame_, mask);
    }

    void describeEcho(const RadarFacts& facts) {
        if (facts.isTransposed) pixels_ = transposedFrame(pixels_);
        const bool isImage = pixels_.height() > 1;
        set_.kind = isImage ? SetKind::DelayDoppler : SetKind::Doppler;
        frame_.looks = facts.looks.value_or(0);
        RadarSetup& radar = set_.radar;
        radar = {.rows = pixels_.height(),
                 .columns = pixels_.width(),
                 .delayCoefficients = {{0, isImage ? State::Free : State::Constant}}};
        constexpr int mostCells = 65536;
        if (std::max(radar.rows, radar.columns) > mostCells)
            throw InputError(source_.path, TEXT("the frame is over %1 cells long; cut it down to the echo"), mostCells);
        hasGuessedFrequency_ = params_.transmitterMhz == 0 && !facts.transmitterMhz;
        radar.transmitterMhz = params_.transmitterMhz > 0
                                   ? params_.transmitterMhz
                                   : facts.transmitterMhz.value_or(facts.isFromGoldstone ? 8560 : 2380);
        radar.columnHz = width(isImage ? params_.columnHz : params_.binHz, facts.doppler,
                               TEXT("the width of a Doppler bin"), isImage ? "--column-hz" : "--bin-hz");
        radar.comColumn = isImage && params_.comColumn != 0
                              ? params_.comColumn
                              : facts.doppler.centre.value_or(facts.doppler.zero.value_or((radar.columns + 1) / 2.0));
        if (std::abs(radar.comColumn) > mostCells)
            throw InputError(source_.path,
                             TEXT("0 Hz lies in column %1, far outside the frame; give the offset from the ephemeris"),
                             radar.comColumn);
        if (isImage) describeDelay(facts);
        if (facts.doppler.step.value_or(1) > 0) return;
        reverseColumns(pixels_);
        for (double* column : {&radar.comColumn, &radar.dcColumn}) *column = radar.columns + 1 - *column;
    }

    void describeDelay(const RadarFacts& facts) {
        RadarSetup& radar = set_.radar;
        radar.rowUs = width(params_.rowUs, facts.delay, TEXT("the height of a row"), "--row-us");
        radar.samplesPerBaud = params_.samplesPerBaud > 0
                                   ? params_.samplesPerBaud
                                   : facts.samplesPerBaud.value_or(facts.rowsPerBaud.value_or(1));
        const int rowsPerBaud = facts.rowsPerBaud.value_or(radar.samplesPerBaud);
        radar.stride = params_.stride > 0 ? params_.stride : std::max(1, radar.samplesPerBaud / rowsPerBaud);
        const bool mistakesRows =
            params_.stride == 0 && params_.samplesPerBaud == 0 && radar.samplesPerBaud % rowsPerBaud != 0;
        if (mistakesRows || radar.samplesPerBaud > 256 || radar.samplesPerBaud % radar.stride != 0 ||
            radar.samplesPerBaud / radar.stride > maxRowsPerBaud)
            throw InputError(source_.path,
                             TEXT("the stride must divide the samples per baud, into at most %1 rows; mend them"),
                             maxRowsPerBaud);
        radar.code = params_.code == StartCode::FromHeader
                         ? facts.code.value_or(CodeMethod::LongModified)
                         : static_cast<CodeMethod>(static_cast<int>(params_.code) - 1);
        radar.dcColumn = params_.dcColumn != 0 ? params_.dcColumn : facts.dcColumn.value_or(radar.comColumn);
        radar.fftLength = params_.fftLength > 0 ? params_.fftLength : facts.fftLength.value_or(1'000'000);
        frame_.comRow = source_.comRow.value_or(
            facts.delay.centre.value_or(params_.comRow != 0 ? params_.comRow : facts.delay.zero.value_or(NAN)));
        if (facts.delay.step.value_or(1) > 0) return;
        reverseRows(pixels_);
        frame_.comRow = radar.rows + 1 - frame_.comRow;
    }

    double width(double given, const RadarAxis& axis, Text what, const char* flag) const {
        if (given == 0 && !axis.step)
            throw InputError(source_.path, TEXT("the header does not give %1; give it (%2)"), what, flag);
        const double own = std::abs(axis.step.value_or(given));
        if (given > 0 && std::abs(given / own - 1) > 0.01)
            job_.warn(
                FilePosition(source_.path)
                    .annotate({TEXT("the file gives %1 as %2, but %3 has been taken (%4)"), what, own, given, flag}));
        return given > 0 ? given : own;
    }

    /// SHAPE's frames count standard deviations of the noise. Returns what the values have been divided by.
    double normalise() {
        const Noise noise = noiseOf(pixels_);
        // A few samples show the noise only roughly, and real baselines are a little off.
        const double allowed = std::max(0.3, 4 / std::sqrt(noise.count));
        if (!(noise.deviation > 0) || (std::abs(std::log(noise.deviation)) < allowed && std::abs(noise.mean) < allowed))
            return 1;
        for (float& value : pixels_)
            value = static_cast<float>(std::clamp((value - noise.mean) / noise.deviation, -1e30, 1e30));
        job_.warn(FilePosition(source_.path)
                      .annotate({TEXT("the noise at the rim is %1 ± %2, so the frame has been scaled to 0 ± 1"),
                                 noise.mean, noise.deviation}));
        return noise.deviation;
    }

    const Source& source_;
    const HeadedFrame& header_;
    const StartParams& params_;
    const JobContext& job_;
    Image<float> pixels_;
    DataSet set_;
    Frame frame_;
    bool hasGuessedFrequency_ = false;
};

/// The two polarisations scatter by different laws, so they never share a model: OC is taken if there is any.
std::vector<std::pair<Source, HeadedFrame>> framesOfOnePolarisation(const std::vector<Source>& sources,
                                                                    const StartParams& params, const JobContext& job) {
    std::vector<std::pair<const Source*, std::vector<HeadedFrame>>> files;
    bool hasOc = false;
    for (const Source& source : sources) {
        job.throwIfStopped();
        if (source.kind != SourceKind::Frame) continue;
        for (const HeadedFrame& frame :
             files.emplace_back(&source, HeadedFrame::read(source.path, params.bigEndian, params.spectrumColumns, job))
                 .second)
            hasOc = hasOc || (frame.hasRadarKeys() && frame.polarisation() == "OC");
    }
    const std::string taken = hasOc ? "OC" : "SC";
    std::vector<std::pair<Source, HeadedFrame>> frames;
    std::size_t leftOut = 0;
    for (auto& [source, inFile] : files) {
        const Source own = frameSource(source->path);
        leftOut += std::erase_if(inFile, [&, count = inFile.size()](const HeadedFrame& frame) {
            return frame.hasRadarKeys() ? frame.polarisation() != taken : count > 1 && frame.polarisation() != "OC";
        });
        if (inFile.size() > 1 &&
            (source->date != own.date || source->sdevKm2 != own.sdevKm2 || source->comRow != own.comRow))
            throw InputError(source->path,
                             TEXT("this file holds %1 frames, each with its own time and sdev; list it by name alone"),
                             inFile.size());
        for (HeadedFrame& frame : inFile) {
            // What a list or the user has not overruled is each frame's own.
            Source described = *source;
            if (described.date == own.date && frame.date()) described.date = frame.date();
            if (!described.sdevKm2 || described.sdevKm2 == own.sdevKm2) described.sdevKm2 = frame.sdevKm2();
            if (described.comRow == own.comRow) described.comRow = frame.comRow();
            frames.emplace_back(std::move(described), std::move(frame));
        }
    }
    if (leftOut > 0)
        job.warn({TEXT("%1 frames or spectra are left out, since their polarisation is not %2"), leftOut,
                  hasOc || frames.empty() || !frames[0].second.hasRadarKeys() ? "OC" : "SC"});
    return frames;
}

bool continues(const DataSet& set, const DataSet& next) {
    constexpr double longestGapDays = 30;
    const auto layout = [](const DataSet& each) {
        const RadarSetup& radar = each.radar;
        const bool isFiltered = radar.code == CodeMethod::Short;
        return std::tuple(each.kind, each.pixelArcsec, radar.transmitterMhz, radar.rows, radar.rowUs, radar.columns,
                          radar.columnHz, radar.comColumn, radar.samplesPerBaud, radar.stride, radar.code,
                          isFiltered ? radar.dcColumn : 0, isFiltered ? radar.fftLength : 0);
    };
    // A set has one smearing, which suits exposures that are short or alike.
    constexpr double shortS = 60;
    const double ratio = std::max(set.smearing.intervalS, shortS) / std::max(next.smearing.intervalS, shortS);
    return layout(set) == layout(next) && ratio > 0.5 && ratio < 2 &&
           next.frames[0].date.jd() - set.frames.back().date.jd() < longestGapDays;
}

} // namespace

std::vector<DataSet> readFrameSets(const std::vector<Source>& sources, const StartParams& params,
                                   const EphemerisTable& table, const JobContext& job) {
    std::vector<DataSet> singles;
    bool hasWarned = false;
    for (const auto& [source, header] : framesOfOnePolarisation(sources, params, job)) {
        job.throwIfStopped();
        SetMaker maker(source, header, params, job);
        singles.push_back(maker.make());
        if (maker.hasGuessedFrequency() && !std::exchange(hasWarned, true))
            job.warn(FilePosition(source.path)
                         .annotate({TEXT("nothing gives the transmitter's frequency, so %1 MHz is assumed; it scales "
                                         "the whole Doppler axis (--transmitter-mhz)"),
                                    singles.back().radar.transmitterMhz}));
    }
    std::ranges::stable_sort(singles, {},
                             [](const DataSet& set) { return std::pair(set.kind, set.frames[0].date.jd()); });
    std::vector<DataSet> sets;
    for (const DataSet& single : singles) {
        const double jd = single.frames[0].date.jd();
        static_cast<void>(table.covering(jd, jd, single.location)); // So that an error names the very frame.
        const auto set = std::ranges::find_if(sets, [&](const DataSet& each) { return continues(each, single); });
        if (set == sets.end())
            sets.push_back(single);
        else
            set->frames.push_back(single.frames[0]);
    }
    for (DataSet& set : sets) {
        set.radar.delayEpoch = set.frames.front().date;
        const double halfExposureDays = set.smearing.intervalS / 2 / secondsPerDay;
        const double firstJd = set.frames.front().date.jd() - halfExposureDays;
        const double lastJd = set.frames.back().date.jd() + halfExposureDays;
        if (set.isRadar())
            set.ephemeris = table.covering(firstJd, lastJd, set.location);
        else
            placeInSunlight(set, table, firstJd, lastJd);
    }
    return sets;
}

} // namespace skybeam::asteroid
