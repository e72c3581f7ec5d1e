#include "compute/core/fits_units.h"
#include "compute/core/text.h"
#include "compute/radio/formats/aips_tables.h"
#include "compute/radio/formats/collector.h"
#include "compute/radio/formats/fits_table.h"
#include "compute/radio/formats/flag_table.h"
#include "compute/radio/formats/random_groups.h"
#include "compute/radio/formats/readers.h"
#include "compute/radio/formats/uvfits_header.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace skybeam::radio {
namespace {

class UvfitsReader {
public:
    UvfitsReader(const InputParams& input, const JobContext& job)
        : job_(job), appliesFlags_(input.flagTable), file_(input.file), groups_(file_), collector_(input, job) {
        for (const char* name : {"UU", "VV", "WW"}) requirePresent(!groups_.parameters(name).empty(), name);
        requirePresent(!baseline_.empty() || (!antenna1_.empty() && !antenna2_.empty()), "BASELINE");
        requirePresent(complex_.length == 2 || complex_.length == 3, "COMPLEX");
        requirePresent(stokes_.stride > 0, "STOKES");
        requirePresent(frequency_.stride > 0, "FREQ");
    }

    Observation read() {
        Description& facts = collector_.description();
        facts.telescope = file_.text("TELESCOP").value_or("");
        facts.rowCount = groups_.count();
        while (moveToNextUnit(file_)) readTable(file_.text("EXTNAME").value_or(""));
        collector_.setConventions(conventions_);
        facts.unappliedTables = calibration_.unapplied();
        const std::map<int, std::int64_t> rowCounts = countRows();
        const std::vector<int> ids = collector_.chooseSource(sourcesOf(rowCounts));
        facts.dopplerFactor = header_.dopplerFactor;
        facts.restHz = header_.restHz > 0 ? header_.restHz : sourceRestHz_[ids.front()];
        std::int64_t rows = 0;
        for (const int id : ids) rows += rowCounts.at(id);
        collector_.reserve(rows * ifs_.length * frequency_.length, rows * ifs_.length);
        std::vector<Correlation> data(ifs_.length * frequency_.length * stokes_.length);
        for (std::int64_t group = 0; group < groups_.count(); ++group) {
            job_.throwIfStopped();
            if (group % 4096 == 0) job_.setProgress(static_cast<double>(group), static_cast<double>(groups_.count()));
            groups_.read(group);
            if (std::ranges::find(ids, sourceOfRow()) == ids.end()) continue;
            readData(data);
            Row row = readRow();
            if (flags_) applyFlags(row, data);
            if (!laterSubarrays_.empty() && laterSubarrays_.contains(subarrayOfRow()))
                for (int* antenna : {&row.antenna1, &row.antenna2}) *antenna = inSubarray(*antenna, subarrayOfRow());
            collector_.addRow(row, {groups_.sumOf(u_), groups_.sumOf(v_), groups_.sumOf(w_)}, bandOfRow(), data,
                              groups_.sumOf(integration_));
        }
        if (flags_)
            job_.warn(
                {TEXT("the table AIPS FG (version %1) has been applied; switch input.flag_table off to ignore it"),
                 flagVersion_});
        if (Correlations* const kept = collector_.correlations()) kept->uvfitsFile = file_.path();
        return collector_.finish();
    }

private:
    void requirePresent(bool isPresent, const char* name) const {
        if (!isPresent)
            throw InputError(file_.path(), TEXT("the file lacks %1, which UVFITS needs; export it again"), name);
    }

    static int inSubarray(int antenna, int subarray) {
        return antenna % antennasPerSubarray + antennasPerSubarray * (subarray - 1);
    }

    void readTable(const std::string& name) {
        if (name == "AIPS FQ") {
            setupIds_ = numberColumn(file_, "FRQSEL");
            ifOffsetsHz_ = numberColumn(file_, "IF FREQ");
            widthsHz_ = numberColumn(file_, "CH WIDTH");
            sidebands_ = numberColumn(file_, "SIDEBAND");
        } else if (name == "AIPS SU") {
            readSources();
        } else if (name == "AIPS AN") {
            readAntennas();
        } else if (name == "AIPS FG") {
            readFlags();
        } else if (!calibration_.note(file_, name) && !isHarmlessTable(name)) {
            job_.warn({TEXT("the table '%1' is not one that UVFITS defines, and is not read"), excerpt(name)});
        }
    }

    /// Each subarray has a table, with numbers of its own.
    void readAntennas() {
        constexpr int mostSubarrays = 10'000;
        const int subarray = std::clamp(wholePart(file_.number("EXTVER").value_or(1)), 1, mostSubarrays);
        const Numbers numbers = numberColumn(file_, "NOSTA");
        const auto names = textColumn(file_, "ANNAME");
        for (std::size_t row = 0; row < names.size(); ++row)
            collector_.nameAntenna(inSubarray(wholePart(cellOf(numbers, row, 0, 0)), subarray), names[row]);
        for (const std::vector<double>& dishM : numberColumn(file_, "DIAMETER"))
            collector_.description().dishesM.insert(collector_.description().dishesM.end(), dishM.begin(), dishM.end());
        if (subarray > 1) {
            laterSubarrays_.insert(subarray);
            return;
        }
        // pyuvdata gives the direction of the feed X by its angle, and vouches for that with HASFEED.
        if (file_.text("HASFEED") == "T" && !names.empty()) {
            const auto kinds = textColumn(file_, "POLTYA");
            const bool isFirst = kinds.empty() || !equalsIgnoringCase(kinds[0], "Y");
            conventions_.xIsEast |= pointsEast(cellOf(numberColumn(file_, isFirst ? "POLAA" : "POLAB"), 0, 0, 0));
        }
        if (const auto day = julianDay(file_.text("RDATE").value_or(""))) referenceJd_ = day;
        const std::string system = file_.text("TIMSYS").value_or(file_.text("TIMESYS").value_or(""));
        if (system == "IAT" || system == "TAI") collector_.description().timeSystem = "TAI";
    }

    /// As in AIPS, only the highest version counts.
    void readFlags() {
        const double version = file_.number("EXTVER").value_or(1);
        if (!appliesFlags_ || version < flagVersion_) return;
        flagVersion_ = version;
        flags_ = FlagTable::read(file_);
        if (!flags_ && file_.number("NAXIS2") != 0.0)
            throw InputError(file_.path(), TEXT("the table AIPS FG lacks ANTS, TIME RANGE or PFLAGS; apply it with "
                                                "SPLIT, or switch input.flag_table off"));
    }

    [[nodiscard]] int subarrayOfRow() const {
        const double code = groups_.sumOf(baseline_);
        return wholePart(subarray_.empty() ? 1.5 + 100 * (code - wholePart(code)) : groups_.sumOf(subarray_));
    }

    void applyFlags(const Row& row, std::vector<Correlation>& data) {
        if (!referenceJd_) referenceJd_ = std::floor(row.timeJd - 0.5) + 0.5;
        flags_->apply({row.timeJd - *referenceJd_, row.antenna1, row.antenna2, source_.empty() ? 0 : sourceOfRow(),
                       subarrayOfRow(), setupOfRow()},
                      {ifs_.length, frequency_.length, stokes_.length}, data);
    }

    void readSources() {
        const Numbers ids = numberColumn(file_, "ID. NO.");
        const Numbers rightAscensions = numberColumn(file_, "RAEPO");
        const Numbers declinations = numberColumn(file_, "DECEPO");
        const Numbers offsetsHz = numberColumn(file_, "FREQOFF");
        const Numbers equinoxes = numberColumn(file_, "EPOCH");
        const Numbers apparentRa = numberColumn(file_, "RAAPP");
        const Numbers apparentDec = numberColumn(file_, "DECAPP");
        const Numbers restHz = numberColumn(file_, "RESTFREQ");
        const auto names = textColumn(file_, "SOURCE");
        for (std::size_t row = 0; row < std::min(ids.size(), names.size()); ++row) {
            const int id = wholePart(ids[row][0]);
            const double equinox = cellOf(equinoxes, row, 0, 0);
            const bool isApparent = equinox == apparentEquinox && !apparentRa.empty();
            const LonLat place{cellOf(isApparent ? apparentRa : rightAscensions, row, 0, header_.centre.lonDeg),
                               cellOf(isApparent ? apparentDec : declinations, row, 0, header_.centre.latDeg)};
            sources_[id] = {id, names[row], header_.centreAt(place, equinox)};
            if (row < offsetsHz.size()) sourceOffsetsHz_[id] = {offsetsHz[row]};
            if (const double hz = cellOf(restHz, row, 0, 0); hz > 0 && hz < 1e18) sourceRestHz_[id] = hz;
        }
    }

    [[nodiscard]] int sourceOfRow() const { return source_.empty() ? 1 : wholePart(groups_.sumOf(source_)); }

    std::map<int, std::int64_t> countRows() {
        if (source_.empty() && groups_.count() > 0) return {{1, groups_.count()}};
        std::map<int, std::int64_t> counts;
        for (std::int64_t group = 0; group < groups_.count(); ++group) {
            job_.throwIfStopped();
            groups_.read(group);
            ++counts[sourceOfRow()];
        }
        return counts;
    }

    std::vector<SourceEntry> sourcesOf(const std::map<int, std::int64_t>& rowCounts) {
        std::vector<SourceEntry> found;
        for (const auto& [id, count] : rowCounts) {
            // Rows without a SOURCE parameter belong to the header's source, whatever table has been left attached.
            const SourceEntry named{1, header_.object, header_.centreAt(header_.centre, 0)};
            const bool headerHasPlace =
                named.name != "MULTI" && (header_.centre.lonDeg != 0 || header_.centre.latDeg != 0);
            const bool isListed =
                sources_.contains(id) && (!source_.empty() || (sources_.size() == 1 && !headerHasPlace));
            requirePresent(isListed || (rowCounts.size() == 1 && named.name != "MULTI"), "AIPS SU");
            found.push_back(isListed ? sources_.at(id) : named);
            found.back().id = id;
        }
        return found;
    }

    [[nodiscard]] Row readRow() const {
        const double timeJd = groups_.sumOf(date_);
        if (!antenna1_.empty() && !antenna2_.empty())
            return {timeJd, wholePart(groups_.sumOf(antenna1_)), wholePart(groups_.sumOf(antenna2_))};
        const int code = wholePart(groups_.sumOf(baseline_));
        if (code <= 65536) return {timeJd, code / 256, code % 256};
        return {timeJd, (code - 65536) / 2048, (code - 65536) % 2048};
    }

    void readData(std::vector<Correlation>& data) const {
        // The compressed data of AIPS have one weight and one scale for a whole row.
        const bool hasWeights = complex_.length == 3;
        const double rowWeight = hasWeights || weight_.empty() ? 1 : groups_.sumOf(weight_);
        const double scale = hasWeights || scale_.empty() ? 1 : groups_.sumOf(scale_);
        auto next = data.begin();
        for (std::int64_t band = 0; band < ifs_.length; ++band) {
            for (std::int64_t channel = 0; channel < frequency_.length; ++channel) {
                for (std::int64_t product = 0; product < stokes_.length; ++product) {
                    const auto at = band * ifs_.stride + channel * frequency_.stride + product * stokes_.stride;
                    *next++ = {scale * Complex(groups_.element(at), groups_.element(at + complex_.stride)),
                               hasWeights ? groups_.element(at + 2 * complex_.stride) : rowWeight};
                }
            }
        }
    }

    [[nodiscard]] int setupOfRow() const { return setup_.empty() ? 1 : wholePart(groups_.sumOf(setup_)); }

    int bandOfRow() {
        const auto [entry, isNew] = bands_.try_emplace({sourceOfRow(), setupOfRow()});
        if (isNew) entry->second = collector_.addBand(describeBand(sourceOfRow(), setupOfRow()));
        return entry->second;
    }

    /// All IFs of one row of the FQ table, as one list of channels.
    Band describeBand(int source, int setup) {
        const auto isWanted = [setup](const std::vector<double>& id) { return id[0] == setup; };
        const std::size_t row =
            setupIds_.size() > 1 ? std::ranges::find_if(setupIds_, isWanted) - setupIds_.begin() : 0;
        const bool isDescribed = row < ifOffsetsHz_.size() && std::ssize(ifOffsetsHz_[row]) >= ifs_.length;
        requirePresent(isDescribed || (ifs_.length == 1 && setupIds_.size() <= 1), "AIPS FQ");
        Band band{.source = source,
                  .spectralFrame = header_.spectralFrame,
                  .channelsPerIf = static_cast<int>(frequency_.length)};
        for (std::int64_t index = 0; index < ifs_.length; ++index) {
            double widthHz = cellOf(widthsHz_, row, index, 0);
            if (widthHz == 0) widthHz = header_.hzPerUnit * frequency_.step;
            // Writers disagree on whether a lower sideband's width is already negative.
            if (header_.sidebandGivesOrder && cellOf(sidebands_, row, index, 1) < 0) widthHz = -std::abs(widthHz);
            const double referenceHz = header_.hzPerUnit * frequency_.referenceValue +
                                       cellOf(ifOffsetsHz_, row, index, 0) +
                                       cellOf(sourceOffsetsHz_[source], 0, index, 0);
            for (std::int64_t channel = 0; channel < frequency_.length; ++channel) {
                band.frequenciesHz.push_back(referenceHz + frequency_.offset(channel) * widthHz);
                band.widthsHz.push_back(widthHz);
            }
        }
        for (std::int64_t i = 0; i < stokes_.length; ++i) band.correlations.push_back(wholePart(stokes_.value(i)));
        return band;
    }

    const JobContext& job_;
    bool appliesFlags_;
    FitsReader file_;
    RandomGroups groups_;
    Collector collector_;
    const UvfitsHeader header_ = readUvfitsHeader(file_, groups_, job_);
    Conventions conventions_ = header_.conventions;
    const GroupAxis complex_ = groups_.axis("COMPLEX");
    const GroupAxis stokes_ = groups_.axis("STOKES");
    const GroupAxis frequency_ = groups_.axis("FREQ");
    const GroupAxis ifs_ = groups_.axis("IF");
    const std::vector<int> u_ = groups_.parameters("UU");
    const std::vector<int> v_ = groups_.parameters("VV");
    const std::vector<int> w_ = groups_.parameters("WW");
    const std::vector<int> date_ = groups_.parameters("DATE");
    const std::vector<int> baseline_ = groups_.parameters("BASELINE");
    const std::vector<int> antenna1_ = groups_.parameters("ANTENNA1");
    const std::vector<int> antenna2_ = groups_.parameters("ANTENNA2");
    const std::vector<int> source_ = groups_.parameters("SOURCE");
    const std::vector<int> setup_ = groups_.parameters("FREQSEL");
    const std::vector<int> subarray_ = groups_.parameters("SUBARRAY");
    const std::vector<int> weight_ = groups_.parameters("WEIGHT");
    const std::vector<int> integration_ = groups_.parameters("INTTIM");
    const std::vector<int> scale_ = groups_.parameters("SCALE");
    CalibrationTables calibration_;
    std::set<int> laterSubarrays_; ///< Those after the first that have a table of antennas.
    std::optional<FlagTable> flags_;
    double flagVersion_ = 0;
    std::optional<double> referenceJd_ = header_.midnightJd; ///< From which the tables count their days.
    Numbers setupIds_, ifOffsetsHz_, widthsHz_, sidebands_;
    std::map<int, SourceEntry> sources_;
    std::map<int, Numbers> sourceOffsetsHz_;
    std::map<int, double> sourceRestHz_;
    std::map<std::pair<int, int>, int> bands_; ///< By source and frequency setup.
};

} // namespace

Observation readUvfits(const InputParams& input, const JobContext& job) {
    return UvfitsReader(input, job).read();
}

} // namespace skybeam::radio
