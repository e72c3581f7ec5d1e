#include "app/gui/radio/kept_data.h"

#include "app/gui/packed_numbers.h"
#include "compute/radio/methods/imaging/products.h"

#include <algorithm>

namespace skybeam::radio {
namespace {

constexpr std::array cleanImages{std::pair{"model", &ImagingResult::model},
                                 std::pair{"residual", &ImagingResult::residual},
                                 std::pair{"restored", &ImagingResult::restored}};

constexpr std::array cleanFluxes{
    std::pair{"flux_jy", &CleanProgress::modelFluxJy}, std::pair{"peak_jy", &CleanProgress::peakJy},
    std::pair{"noise_jy", &CleanProgress::noiseJy}, std::pair{"threshold_jy", &CleanProgress::thresholdJy}};

} // namespace

QVariantMap storedClean(const ImagingResult& result) {
    QVariantMap stored{{"iterations", result.clean->iterations}, {"major_cycles", result.clean->majorCycles}};
    for (const auto& [name, flux] : cleanFluxes) stored[name] = *result.clean.*flux;
    for (const auto& [name, member] : cleanImages)
        if (const SkyImage& image = result.*member; image.pixels && image.picture)
            stored[name] = QVariantList{packed(*image.pixels), QString::fromStdString(image.picture->valueUnit)};
    return stored;
}

bool restoreClean(const QVariantMap& stored, ImagingResult& result) {
    ImagingResult cleaned = result;
    for (const auto& [name, member] : cleanImages) {
        const QVariantList parts = stored[name].toList();
        const auto numbers = unpacked(parts.value(0));
        Image<double> pixels(result.imaging.sizePx, result.imaging.sizePx);
        if (numbers.size() != pixels.size()) return false;
        std::ranges::copy(numbers, pixels.begin());
        cleaned.*member = {SkyPixels(pixels),
                           skyPicture(pixels, result.imaging.cellArcsec, parts.value(1).toString().toStdString())};
    }
    cleaned.clean = {.outcome = CleanOutcome::Stopped,
                     .iterations = stored["iterations"].toInt(),
                     .majorCycles = stored["major_cycles"].toInt()};
    for (const auto& [name, flux] : cleanFluxes) *cleaned.clean.*flux = stored[name].toDouble();
    result = std::move(cleaned);
    return true;
}

QVariantList storedStudy(const std::vector<Trial>& trials) {
    QVariantList stored;
    for (Trial trial : trials) {
        const Section section = gridderSchema().bind(trial.params);
        QVariantMap gridder;
        for (const FieldInfo* field : section.fields())
            gridder[QString::fromStdString(field->key)] = QString::fromStdString(toString(section.get(field->key)));
        stored << QVariantMap{{"gridder", gridder},
                              {"preparation_s", trial.preparationSeconds},
                              {"imaging_s", trial.imagingSeconds},
                              {"kernel_bytes", static_cast<qlonglong>(trial.kernelBytes)},
                              {"error", trial.error}};
    }
    return stored;
}

std::vector<Trial> studyIn(const QVariantList& stored) try {
    std::vector<Trial> trials;
    for (const QVariant& each : stored) {
        const QVariantMap map = each.toMap();
        Trial trial{.preparationSeconds = map["preparation_s"].toDouble(),
                    .imagingSeconds = map["imaging_s"].toDouble(),
                    .kernelBytes = map["kernel_bytes"].toLongLong(),
                    .error = map["error"].toDouble()};
        Settings settings;
        const QVariantMap gridder = map["gridder"].toMap();
        for (const auto& [key, value] : gridder.asKeyValueRange())
            settings.add("gridder." + key.toStdString(), value.toString().toStdString());
        settings.apply(gridderSchema().bind(trial.params));
        trials.push_back(trial);
    }
    return trials;
} catch (const InputError&) {
    return {};
}

} // namespace skybeam::radio
