#include "cases.h"

#include "compute/asteroid/formats/frame_files.h"
#include "compute/asteroid/methods/start/frame_sets.h"
#include "compute/asteroid/model/moments.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/numbers.h"
#include "tests/support/testing.h"

#include <random>

namespace skybeam::asteroid {
namespace fs = std::filesystem;
using testing::refusalOf;
using testing::Scratch;
namespace {

const EphemerisTable september{.points = {{{2017, 9, 3}, 10, 20, 0.05}, {{2017, 9, 5}, 10.5, 20, 0.05}}};

std::vector<DataSet> setsOf(const fs::path& path, const StartParams& params = {}, const JobContext& job = {}) {
    return readFrameSets(findSources({path}, job), params, september, job);
}

/// Noise of 0 ± 1, with one bright cell in column 11 of row 8, counted from 1.
Image<float> markedFrame() {
    Image<float> frame(30, 20);
    for (int y = 0; y < frame.height(); ++y)
        for (int x = 0; x < frame.width(); ++x) frame.at(x, y) = (x + y) % 2 == 0 ? 1 : -1;
    frame.at(10, 7) = 100;
    return frame;
}

/// All that a header can decide, as words. The mark is the brightest cell, in Hz and microseconds from the centre.
std::string summaryOf(const fs::path& path) {
    try {
        const DataSet set = setsOf(path).at(0);
        const RadarSetup& radar = set.radar;
        const Frame& frame = set.frames.at(0);
        const Image<float>& sigmas = frame.pixels->sigmas;
        const auto place = static_cast<int>(std::ranges::max_element(sigmas) - sigmas.begin());
        const int row = place / sigmas.width();
        std::string text = "time=" + frame.date.text().substr(11);
        for (const auto& [name, value] : std::initializer_list<std::pair<const char*, double>>{
                 {"mhz", radar.transmitterMhz},
                 {"hz", radar.columnHz},
                 {"us", radar.rowUs},
                 {"mark_hz", (place % sigmas.width() + 1 - radar.comColumn) * radar.columnHz},
                 {"mark_us", (row + 1 - frame.comRow) * radar.rowUs},
                 {"spb", radar.samplesPerBaud},
                 {"stride", radar.stride},
                 {"code", static_cast<int>(radar.code)},
                 {"dc", radar.dcColumn - radar.comColumn},
                 {"fft", radar.fftLength},
                 {"looks", frame.looks},
                 {"sdev", frame.sdevKm2},
                 {"exposure", set.smearing.intervalS}})
            text += ' ' + std::string(name) + '=' + formatNumber(value, 4);
        return text + ' ';
    } catch (const InputError& error) {
        return error.what();
    }
}

/// "KEY=VALUE" sets a key, and "KEY=" removes it.
std::map<std::string, std::string> keysOf(const std::string& words) {
    std::map<std::string, std::string> keys;
    for (const auto word : splitWords(words)) keys[std::string(split(word, '=')[0])] = split(word, '=').at(1);
    std::erase_if(keys, [](const auto& entry) { return entry.second.empty(); });
    return keys;
}

template <class T>
std::string bytesOf(const Image<float>& values, std::endian order = std::endian::big) {
    std::string bytes;
    for (const float value : values) {
        auto stored = std::bit_cast<std::array<char, sizeof(T)>>(static_cast<T>(value));
        if (order != std::endian::native) std::ranges::reverse(stored);
        bytes.append(stored.begin(), stored.end());
    }
    return bytes;
}

std::string rdfLines(const std::string& words) {
    std::string text;
    for (const auto& [key, value] : keysOf(words))
        text.append("s ").append(key).append("   ").append(value) += "  # A comment.\n";
    return text + ".\n";
}

/// A row of a file of spectra, whose bin 10 from 0 is bright.
std::string taggedSpectrum(const std::map<int, float>& changes) {
    Image<float> row(30 + 43, 1);
    const Image<float> frame = markedFrame();
    std::copy_n(&frame.at(0, 7), 30, row.begin());
    std::map<int, float> tags = changes;
    tags.insert(
        {{2, 2}, {3, 40}, {8, 4}, {9, 9}, {10, 2017}, {11, 24}, {22, 0.1F}, {26, 14}, {30, 1}, {31, 1}, {35, 0.002F}});
    for (const auto& [index, value] : tags) row.at(30 + index, 0) = value;
    return bytesOf<float>(row);
}

std::string spectrumFile(const std::string& rows, int channels, const std::string& footer = "") {
    const auto height = rows.size() / 4 / 73;
    return "s type float\n" +
           rdfLines("ndata=30 ntags=43 width=73 size=4 machine=SPARC format=RDF_spectrum_1 height=" +
                    std::to_string(height) + " nchan=" + std::to_string(channels)) +
           rows + rdfLines(footer);
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT
    Scratch scratch_;

private slots:
    /// The keys are those that Arecibo's reduction software writes, and the FITS standard's for time and axes.
    void eachFitsKeyIsHonouredHarmlessOrRefused_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* keys, const char* expected) { QTest::newRow(keys) << expected; };
        const char* plain = "time=02:24:00 mhz=2380 hz=0.5 us=0.25 mark_hz=-2.5 mark_us=-1 spb=1 stride=1 code=2 dc=0 "
                            "fft=1e+06 looks=0 sdev=1 exposure=0 ";
        row("OBJECT=Sample BUNIT=sigmas WCSAXES=2 WCSNAME=Radar DOY=247 SFM=8600 DATE=2020-01-01 EPHEMERI=s12", plain);
        row("TXOFFSET=200 CODELEN=65535 LOOPTIME=1 COHAVG=1 CODEBW=61 BANDWIDT=61 FREQSAMP=1 RANGERES=37.5", plain);
        row("TXPOWER=800 TSYSSIGS=0.1 SIGCNTS=3 DATATYPE=x ELEV=80 GAINRXTX=1e14 POL=OC TIMESYS=UTC", plain);
        row("LAMBDA=0.035022", "mhz=8560 ");
        row("LAMBDA=12600", "lambda is '12600");
        row("XMIT_STA=Goldstone", "mhz=8560 ");
        row("LOOKS=12 SDEV=0.002", "looks=12 sdev=0.002 ");
        row("LOOKS=many", "looks is 'many'");
        row("SPB=4 RPB=2", "spb=4 stride=2 ");
        row("SAMPPBD=2 ROWSPBD=2", "spb=2 stride=1 ");
        row("BAUDLEN=1", "spb=4 stride=1 ");
        row("SPB=4 RPB=3", "the stride must divide");
        row("SPB=4 RPB=4 ROWS_DEC=2 FFTLEN=512 COLS_DEC=4", "spb=2 stride=1 code=2 dc=0 fft=128 ");
        row("CODEPROC=short DC_COL=-85 FFTLEN=1024", "code=0 dc=-100 fft=1024 ");
        row("CODEPROC=long_orig", "code=1 ");
        row("CODEPROC=chirp", "codeproc is 'chirp'");
        row("EPH_COL=12 EPH_ROW=5", "mark_hz=-1 mark_us=0.5 ");
        row("CRVAL1=1 CRVAL2=-0.5", "mark_hz=-1.5 mark_us=-1.5 ");
        row("CDELT1=-0.5 DC_COL=5", "hz=0.5 us=0.25 mark_hz=2.5 mark_us=-1 spb=1 stride=1 code=2 dc=10 ");
        row("CDELT2=-0.25", "mark_hz=-2.5 mark_us=1 ");
        row("PC1_1=2 PC2_2=1 PC1_2=0", "hz=1 us=0.25 mark_hz=-5 ");
        row("CDELT1= CDELT2= CD1_1=2 CD2_2=4", "hz=2 us=4 ");
        row("PC1_2=0.3", "mixes delay and Doppler");
        row("CUNIT1=kHz CUNIT2=ns", "hz=500 us=0.00025 ");
        row("CUNIT1=mHz CUNIT2=km", "hz=0.0005 us=1.668 ");
        row("CUNIT1= CUNIT2=", "hz=0.5 us=0.25 ");
        row("CUNIT1=m/s", "CUNIT1 is 'm/s'");
        row("CTYPE1=DELAY CUNIT1=us CTYPE2=DOPPLER CUNIT2=Hz", "hz=0.25 us=0.5 mark_hz=-1 mark_us=-2.5 ");
        row("CRVAL1=2380e6", "far outside the frame");
        row("EXPOSURE=120", "time=02:24:00 ");
        row("JDMEAN= JDSTART=2458000.6 JDEND=2458000.61", "time=02:31:12 ");
        row("JDMEAN= DATE-OBS=2017-09-04T03:00:00 EXPOSURE=120", "time=03:01:00 ");
        row("JDMEAN= DATE-OBS=2017-09-04T03:00:00 EXPOSURE=120 SDEV=0.1", "time=03:00:00 ");
        row("JDMEAN= DATE-OBS=2017-09-04 UTC=03:00:00", "time=03:00:00 ");
        row("JDMEAN= DATE-OBS=2017-09-04 MJD-OBS=58000.25 EXPTIME=20", "time=06:00:10 ");
        row("JDMEAN= DATE-OBS=2017-09-04", "gives this frame's time");
        row("JDMEAN= MJD-OBS=58000.1 MJD-AVG=58000.25", "time=06:00:00 ");
        row("JDMEAN= YEAR=2017 MONTH=9 DAY=4 HOUR=5 MINUTE=6 SECOND=7", "time=05:06:07 ");
        row("JDMEAN= DATE-OBS=2017-09-04T03:00:00 TIMEZONE=AST", "timezone is 'AST'");
        row("TIMESYS=TT", "timesys is 'TT'");
    }
    void eachFitsKeyIsHonouredHarmlessOrRefused() {
        QFETCH(QString, expected);
        FitsHeader header;
        for (const auto& [key, value] :
             keysOf("JDMEAN=2458000.6 CTYPE1=DOPPLER CUNIT1=Hz CDELT1=0.5 CRPIX1=16 CRVAL1=0 CTYPE2=DELAY CUNIT2=us "
                    "CDELT2=0.25 CRPIX2=12 CRVAL2=0 " +
                    std::string(QTest::currentDataTag())))
            header.push_back({key, key == "WCSAXES"  ? Value(std::int64_t{2})
                                   : toNumber(value) ? Value(*toNumber(value))
                                                     : Value(value)});
        writeFitsImage(scratch_ / "frame.fits", markedFrame(), header);
        CHECK_CONTAINS(summaryOf(scratch_ / "frame.fits"), expected.toStdString());
    }

    void eachRdfKeyIsHonouredHarmlessOrRefused_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* keys, const char* expected) { QTest::newRow(keys) << expected; };
        const char* plain = "time=02:24:00 mhz=2380 hz=0.5 us=0.25 mark_hz=-2.5 mark_us=-1 spb=1 stride=1 code=2 dc=0 "
                            "fft=1e+06 looks=0 sdev=1 exposure=0 ";
        row("target=Sample iday=247 dtime=8600 code_len=65535 bw=61 rangeunit=37.5 ephemeris=s12 tx_power=800", plain);
        row("tsyspersig=1 sigma=3 coherent_avg=1 codebw=61 txoffset=200 freqsamp=1 looptime=1 flipped=true rtt=9",
            plain);
        row("type=short size=2", plain);
        row("delayunit= baudlen=0.5 rows_per_baud=2", "us=0.25 mark_hz=-2.5 mark_us=-1 ");
        row("type=int", plain);
        row("type=double size=8", plain);
        row("machine=Intel", plain);
        row("type=complex", "type is 'complex'");
        row("size=8", "size is '8'");
        row("machine=VAX", "machine is 'VAX'");
        row("format=RDF_voltage", "format is 'RDF_voltage'");
        row("height=19", "more values follow");
        row("height=22", "its header gives 22 rows of 30");
        row("lambda=0.035022", "mhz=8560 ");
        row("samples_per_baud=4 rows_per_baud=2 codemethod=short dc_col=5 freqs=512 nlooks=7 sdev=0.5 int_time=90",
            "spb=4 stride=2 code=0 dc=-10 fft=512 looks=7 sdev=0.5 exposure=90 ");
        row("fres=-0.5", "hz=0.5 us=0.25 mark_hz=2.5 ");
    }
    void eachRdfKeyIsHonouredHarmlessOrRefused() {
        QFETCH(QString, expected);
        const std::string changes = QTest::currentDataTag();
        auto keys = keysOf("type=float size=4 machine=SPARC format=RDF_range_1 width=30 height=20 " + changes);
        std::string header = "s type " + keys["type"] + '\n';
        for (const char* key : {"size", "machine", "format", "width", "height"})
            header += "s " + (key + (' ' + keys[key])) + '\n';
        const std::string values =
            keys["type"] == "short" ? bytesOf<std::int16_t>(markedFrame())
            : keys["type"] == "int" ? bytesOf<std::int32_t>(markedFrame())
            : keys["type"] == "double"
                ? bytesOf<double>(markedFrame())
                : bytesOf<float>(markedFrame(), keys["machine"] == "Intel" ? std::endian::little : std::endian::big);
        const std::string footer =
            rdfLines("jdmean=2458000.6 fres=0.5 delayunit=0.25 eph_col=15 eph_row=11 " + changes + " type=");
        CHECK_CONTAINS(summaryOf(scratch_.write("frame.rdf", header + ".\n" + values + footer)),
                       expected.toStdString());
    }

    void theTagsOfASpectrumAreItsHeader() {
        const auto summary = [&](const std::string& rows, int channels = 1, const std::string& footer = "") {
            return summaryOf(scratch_.write("a.rdf", spectrumFile(rows, channels, footer)));
        };
        const std::string plain = summary(taggedSpectrum({}));
        CHECK_CONTAINS(plain, "time=02:24:00 mhz=2380 hz=0.1 us=1 mark_hz=-0.4 ");
        CHECK_CONTAINS(plain, "looks=40 sdev=0.002 ");
        for (const int harmless : {0,  1,  4,  5,  6,  7,  13, 14, 15, 17, 18, 19, 20, 21, 24,
                                   25, 27, 28, 29, 32, 33, 34, 36, 37, 38, 39, 40, 41, 42})
            QCOMPARE(summary(taggedSpectrum({{harmless, 7}})), plain);
        CHECK_CONTAINS(summary(taggedSpectrum({{31, -1}})), "mark_hz=0.4 ");
        CHECK_CONTAINS(refusalOf([&] { readRadarFrame(scratch_ / "a.rdf", 30, 1, true); }), "posfr is -1");
        CHECK_CONTAINS(summary(taggedSpectrum({{16, 2}})), "mhz=8560 ");
        CHECK_CONTAINS(summary(taggedSpectrum({{23, 50}})), "exposure=50 ");
        QCOMPARE(summary(taggedSpectrum({{30, 2}, {35, 9}}) + taggedSpectrum({}), 2), plain); // SC first.
        // tkplay counts channels from 0 and bins from 1.
        QCOMPARE(summary(taggedSpectrum({{30, 0}, {26, 15}}) + taggedSpectrum({{35, 9}, {26, 15}}), 2), plain);
        QCOMPARE(readRadarFrame(scratch_ / "a.rdf", 30, 1, true).at(10, 0), 100.0F);

        const std::string runs = spectrumFile(taggedSpectrum({}) + taggedSpectrum({{2, 3}}), 1, "jdmean=2458000.62") +
                                 spectrumFile(taggedSpectrum({{2, 4}, {35, 0.5}}), 1);
        const std::vector<Frame> frames = setsOf(scratch_.write("runs.rdf", runs)).at(0).frames;
        QCOMPARE(frames.size(), 3U);
        QVERIFY(frames[0].date.hour == 2 && frames[1].date.hour == 3 && frames[2].date.hour == 4 &&
                frames[2].sdevKm2 == 0.5);
    }

    void spectraAreReadAsObservatoriesKeepThem_data() {
        QTest::addColumn<int>("bins");
        QTest::addColumn<double>("binHz");
        QTest::addColumn<double>("sdevKm2");
        QTest::newRow("one.rdf") << 101 << 0.5 << 0.002;
        QTest::newRow("pair.rdf") << 151 << 0.25 << 0.002;
        QTest::newRow("archive.csv") << 101 << 0.5 << 0.002;
        QTest::newRow("cw_20170904T022400.txt") << 101 << 0.5 << 1.0;
    }
    void spectraAreReadAsObservatoriesKeepThem() {
        QFETCH(int, bins);
        QFETCH(double, binHz);
        QFETCH(double, sdevKm2);
        ListeningJob listening;
        const std::vector<DataSet> sets = setsOf(samplePath("spectra") / QTest::currentDataTag(), {}, listening.job);
        QVERIFY(sets.size() == 1 && sets[0].kind == SetKind::Doppler && sets[0].frames.size() == 1);
        const RadarSetup& radar = sets[0].radar;
        QVERIFY(radar.columns == bins && radar.columnHz == binHz && radar.comColumn == (bins + 1) / 2.0);
        QCOMPARE(sets[0].frames[0].date.text(), "2017-09-04 02:24:00");
        QCOMPARE(sets[0].frames[0].sdevKm2, sdevKm2);
        QCOMPARE(sets[0].frames[0].looks, sdevKm2 == 1 ? 0 : 40);
        CHECK_CONTAINS(listening.warnings, "2380 MHz is assumed");
    }

    void aSpectrumsFooterSaysHowItsTagsCount() {
        const auto setWith = [&](const std::string& lines) {
            std::string bytes = readBytes(samplePath("spectra") / "one.rdf");
            bytes.insert(bytes.rfind("\n.") + 1, lines);
            return setsOf(scratch_.write("a.rdf", bytes)).at(0);
        };
        QCOMPARE(setWith("# Conv to   tkplay format Mon Sep  4 2017 UT\n").radar.comColumn, 50.0);
        // In the usual order, tag 22 is the width of a bin and tag 35 the sdev.
        const DataSet swapped = setWith("t dfreq 35\nt xjcen 26\nt sdev 22\n");
        QVERIFY(swapped.radar.columnHz == 0.002 && swapped.frames[0].sdevKm2 == 0.5 && swapped.radar.comColumn == 51);
    }

    void anArchivesSpectrumMayComeFromASpreadsheet() {
        for (const char separator : {';', '\t'}) {
            std::string text = readText(samplePath("spectra") / "archive.csv");
            std::ranges::replace(text, ',', separator);
            const std::string summary = summaryOf(scratch_.write("a.csv", text));
            CHECK_CONTAINS(summary, "time=02:24:00 mhz=2380 hz=0.5 ");
            CHECK_CONTAINS(summary, "looks=40 sdev=0.002 ");
        }
    }

    void aColumnOfFrequenciesIsTheAxis() {
        const auto summary = [&](const std::string& heading, double first, double step, int skipped = -1) {
            std::string text = heading;
            for (int k = 0; k < 30; ++k)
                if (k != skipped)
                    text += formatNumber(first + k * step, 6) + ", " + formatNumber(markedFrame().at(k, 7)) + ", 0\n";
            return summaryOf(scratch_.write("cw_20170904T022400.csv", text));
        };
        CHECK_CONTAINS(summary("", -7, 0.5), "hz=0.5 us=1 mark_hz=-2 ");
        CHECK_CONTAINS(summary("", 7, -0.5), "hz=0.5 us=1 mark_hz=2 ");
        CHECK_CONTAINS(summary("Frequency (kHz),OC,SC\n", -0.7, 0.05), "hz=50 us=1 mark_hz=-200 ");
        CHECK_CONTAINS(summary("doppler_hz,SC,OC\n", -7, 0.5), "mark_hz=-7 "); // The blank column.
        CHECK_CONTAINS(summary("Frequency,residual,OC\n", -7, 0.5), "mark_hz=-7 ");
        CHECK_CONTAINS(summary("Frequency,alpha,beta\n", -7, 0.5), "alpha");
        CHECK_CONTAINS(summary("Doppler (m/s),OC,SC\n", -7, 0.5), "is in 'm/s'");
        CHECK_CONTAINS(summary("", -7, 0.5, 5), "not evenly spaced");
        CHECK_CONTAINS(summary("", 100, 0.5), "misses 0");
        CHECK_CONTAINS(summary("", 1, 1), "--bin-hz");
    }

    void theHeadersOfEchoesGiveTheirSize() {
        // They show an ellipsoid 1.03 km across that turns in 4 hours.
        const std::vector<Source> sources = findSources({samplePath("echoes")}, {});
        const Problem problem = startProblem(sources, {.periodH = 4}, {});
        const RadarSetup& radar = problem.observations.sets.at(0).radar;
        CHECK_NEAR(radar.transmitterMhz, 299.792458 / 0.035022, 1e-3);
        QVERIFY(radar.code == CodeMethod::Short && radar.fftLength == 1024 && radar.dcColumn == -75);
        CHECK_NEAR(2 * Moments(surfaceOf(problem.model)).radiusKm(), 1.03, 0.2);
        QVERIFY(!problem.model.spin.degPerDay[2].isFree());
        CHECK_NEAR(std::log(startProblem(sources, {}, {}).model.spin.periodH() / 4), 0, std::log(1.5));
    }

    void onePolarisationIsTakenAndLongExposuresAreSmeared() {
        const Scratch folder;
        for (const char* polarisation : {"OC", "SC"})
            writeFitsImage(folder / polarisation, markedFrame(),
                           {{"JDMEAN", 2458000.6},
                            {"FRES", 1.0},
                            {"CDELT2", 1.0},
                            {"EPH_ROW", 9.0},
                            {"EXPOSURE", 600.0},
                            {"POL", std::string(polarisation)}});
        fs::copy(samplePath("spectra/horizons.txt"), folder.path());
        ListeningJob listening;
        const Problem problem =
            startProblem(findSources({folder.path()}, {}), {.diameterKm = 1, .periodH = 2}, listening.job);
        const DataSet& set = problem.observations.sets.at(0);
        QVERIFY(set.frames.size() == 1 && set.frames[0].name == "OC");
        CHECK_CONTAINS(listening.warnings, "polarisation is not OC");
        QCOMPARE(set.smearing.views, 7); // 30 degrees, in steps of at most 5.
        CHECK_NEAR(set.smearing.views * set.smearing.intervalS, 600, 1e-9);
    }

    void aGuessedCentreIsFittedInEachFrame() {
        const Scratch folder;
        for (const double jd : {2458000.6, 2458000.7})
            writeFitsImage(folder / formatNumber(jd), markedFrame(), {{"JDMEAN", jd}, {"FRES", 1.0}, {"CDELT2", 1.0}});
        fs::copy(samplePath("spectra/horizons.txt"), folder.path());
        const auto sets =
            startProblem(findSources({folder.path()}, {}), {.diameterKm = 1, .periodH = 2}, {}).observations.sets;
        QCOMPARE(sets.size(), 2U);
        for (const DataSet& set : sets) QVERIFY(set.frames.size() == 1 && set.radar.delayCoefficients[0].isFree());
    }

    void aBaselineIsTakenOff() {
        Image<float> frame = markedFrame();
        for (float& value : frame) value = 1 + 2 * value;
        writeFitsImage(scratch_ / "frame.fits", frame,
                       {{"JDMEAN", 2458000.6}, {"FRES", 1.0}, {"CDELT2", 1.0}, {"SDEV", 0.1}});
        const Frame read = setsOf(scratch_ / "frame.fits").at(0).frames.at(0);
        CHECK_NEAR(read.pixels->sigmas.at(10, 7), 100, 1e-3);
        CHECK_NEAR(read.sdevKm2, 0.2, 1e-6);
    }

    void aHaloIsNotTakenForTheBody() {
        // A disc of 9 pixels, with 65% of its light spread over a halo that is 10 pixels wide.
        constexpr double kmPerPixel = 0.2 * radPerArcsec * 0.05 * kmPerAu;
        Image<float> image(121, 121);
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
        std::normal_distribution<float> noise;
        for (int y = 0; y < 121; ++y) {
            for (int x = 0; x < 121; ++x) {
                const double r = std::hypot(x - 65, y - 58);
                const double core = 0.35 / (pi * 4.5 * 4.5) * std::erfc((r - 4.5) / 1.2) / 2;
                const double halo = 0.65 / (pi * 100) / std::pow(1 + r * r / 100, 2);
                image.at(x, y) = static_cast<float>(1e6 * (core + halo)) + noise(random);
            }
        }
        writeFitsImage(scratch_ / "disc.fits", image, {{"MJD-OBS", 58000.1}});
        ListeningJob listening;
        const fs::path table = scratch_.write("eph", "2017 9 3 0 0 0 340 -5 0.05\n2017 9 5 0 0 0 340.5 -5 0.05\n");
        const Problem problem = startProblem(findSources({scratch_ / "disc.fits", table}, {}),
                                             {.periodH = 8, .pixelArcsec = 0.2}, listening.job);
        CHECK_NEAR(2 * Moments(surfaceOf(problem.model)).radiusKm() / kmPerPixel, 9, 0.4);
        CHECK_NEAR(problem.observations.sets[0].frames[0].offsetPx[0].value, 5, 0.2);
        CHECK_CONTAINS(listening.warnings, "lies in a halo");
        QVERIFY(!problem.model.components[0].values[0].isFree());
    }

    void celestialCoordinatesPlaceAnImage() {
        // North is 30 degrees clockwise from up, and a spot lies 10 pixels north and 4 west of the centre.
        const double cosine = std::sqrt(0.75);
        for (const int parity : {1, -1}) {
            Image<float> image(61, 61);
            for (int y = 0; y < 61; ++y)
                for (int x = 0; x < 61; ++x)
                    image.at(x, y) =
                        static_cast<float>((x + y) % 2 * 2 - 1) +
                        (std::hypot(parity * (x - 30) - 5 - 4 * cosine, y - 30 - 10 * cosine + 2) < 5 ? 50.0F : 0);
            const double deg = 0.01 / 3600;
            writeFitsImage(scratch_ / "sky.fits", image,
                           {{"MJD-OBS", 58000.1},
                            {"CTYPE1", "RA---TAN"},
                            {"CTYPE2", "DEC--TAN"},
                            {"CRVAL1", 10.0},
                            {"CRVAL2", 20.0},
                            {"CRPIX1", 31.0},
                            {"CRPIX2", 31.0},
                            {"CD1_1", -parity * deg * cosine},
                            {"CD1_2", deg / 2},
                            {"CD2_1", parity * deg / 2},
                            {"CD2_2", deg * cosine}});
            const DataSet set = setsOf(scratch_ / "sky.fits").at(0);
            QVERIFY(set.kind == SetKind::OpticalImage);
            CHECK_NEAR(set.pixelArcsec, 0.01, 1e-7);
            CHECK_NEAR(set.frames[0].northDeg, 30, 1e-3);
            CHECK_NEAR(set.frames[0].offsetPx[0].value, 4, 0.2);
            CHECK_NEAR(set.frames[0].offsetPx[1].value, 10, 0.2);
        }
    }

    void aFrameMustHoldJustWhatItsObsFileSays() {
        const auto refusal = [&](const std::string& bytes, int columns, int rows) {
            return refusalOf([&] { readRadarFrame(scratch_.write("frame", bytes), columns, rows, true); });
        };
        CHECK_CONTAINS(refusal("1\n2\n3\n4\n5\n6\n", 2, 2), "holds 6 values, but the obs file asks for 2 rows of 2");
        CHECK_CONTAINS(refusal("1 2 3\n4 5 6\n", 2, 3), "has 2 rows of 3");
        CHECK_CONTAINS(refusal(bytesOf<float>(markedFrame()), 29, 20), "holds 600 values");
        CHECK_CONTAINS(refusal("type float\nwidth 30\nheight 20\n.\n" + bytesOf<float>(markedFrame()), 20, 30),
                       "has 20 rows of 30");
        CHECK_CONTAINS(refusalOf([&] { readMask(scratch_.write("mask", "1 1 1 1 1"), 2, 2); }), "holds 5 values");
        QCOMPARE(readRadarFrame(scratch_.write("frame", "1 2 3 4\n5 6\n"), 2, 3, true).at(1, 2), 6.0F);
    }
};

} // namespace skybeam::asteroid

SKYBEAM_TEST_MAIN(skybeam::asteroid::FramesTest)
#include "frames_test.moc"
