#pragma once

#include "compute/radio/formats/averaging.h"
#include "compute/radio/model/chunks.h"
#include "compute/radio/model/correlations.h"
#include "compute/radio/model/params.h"

namespace skybeam::radio {

/// The name of a code on a FITS STOKES axis, such as "RR" for -1.
std::string correlationName(int code);

struct SourceEntry {
    int id = 0;
    std::string name;
    PhaseCentre centre;
    std::optional<Complex> bodyOffsetRad; ///< East and north of the moving body that it follows, if it follows one.
};

/// Of a linear feed at this position angle.
inline bool pointsEast(double angleDeg) {
    return std::abs(std::remainder(angleDeg - 90, 180)) < 0.1;
}

/// Turns the rows of any file format into an Observation: it selects, forms the product, flags and counts.
class Collector {
public:
    Collector(InputParams input, const JobContext& job) : input_(std::move(input)), job_(job) {}

    [[nodiscard]] Description& description() { return observation_.description; }
    void reserve(std::int64_t samples, std::int64_t rows = 0) {
        observation_.samples.reserve(std::min(samples, samplesInMemory_));
        observation_.rows.reserve(std::min(rows, samplesInMemory_));
    }
    void nameAntenna(int number, const std::string& name) { antennaNames_[number] = name; }

    void setConventions(Conventions conventions);

    /// Returns the ids of the source that the user asked for, among those that have rows. A target that was observed
    /// in several sessions has several, and the rows of all are turned to the phase centre of the first.
    std::vector<int> chooseSource(const std::vector<SourceEntry>& sources);
    /// Returns the index that `addRow` takes.
    int addBand(const Band& band);
    /// `uvwSeconds` is the baseline in light-seconds. In `data` the correlation varies fastest, then the channel.
    void addRow(const Row& row, const Uvw& uvwSeconds, int band, Span<const Correlation> data, double integrationS = 0);
    /// Null unless the input asks for all correlations to be kept.
    [[nodiscard]] Correlations* correlations() { return correlations_.get(); }

    /// Throws an InputError if nothing is usable, unless the automatic product could take a single hand instead.
    Observation finish();

private:
    /// The product is firstFactor * first + secondFactor * second. `second` is -1 for a product that is stored.
    struct Recipe {
        int first = -1;
        int second = -1;
        Complex firstFactor = 1;
        Complex secondFactor = 0;
    };
    struct SelectedBand {
        Band band;
        Recipe recipe;
        int begin = 0;
        int end = 0;
        bool isPrepared = false;
        std::uint32_t firstIndex = 0; ///< In `Observation::channels`, of the channel `begin`.
        std::vector<double> scales;   ///< For each channel's values; empty if all are 1.
        std::optional<Mat3> turn;     ///< Of uvw, to the image's phase centre.
    };

    [[nodiscard]] LonLat shiftedCentre(const LonLat& own) const;
    void takeRow(const TimedRow& timed);
    void keepCorrelations(const TimedRow& timed, const Vec3& turnedSeconds);
    [[nodiscard]] const SourceEntry& findSource(const std::vector<SourceEntry>& sources) const;
    void prepare(SelectedBand& selected);
    void countLoneHand(const Recipe& recipe, const Correlation* correlations);
    Recipe chooseRecipe(const std::vector<int>& correlations);
    static Recipe recipeFor(int code, const std::vector<int>& correlations);
    [[nodiscard]] Correlation combine(const Recipe& recipe, const Correlation* correlations) const;

    InputParams input_;
    const JobContext& job_;
    std::int64_t samplesInMemory_ = samplesWithin(input_.memoryGb);
    Observation observation_;
    std::vector<SelectedBand> bands_;
    std::map<int, std::string> antennaNames_;
    std::map<int, Mat3> turns_; ///< By source.
    Conventions conventions_;
    RowAverager averager_{input_.averageS, [this](const TimedRow& mean) { takeRow(mean); }};
    std::shared_ptr<Correlations> correlations_ = input_.keepsCorrelations ? std::make_shared<Correlations>() : nullptr;
    bool mixesFrames_ = false;
};

} // namespace skybeam::radio
