#include "compute/radio/jobs/common.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace skybeam::radio {
namespace {

Report cleanReport(const ImagingResult& result) {
    constexpr std::array outcomes{"running", "threshold", "iteration_limit", "diverged", "stopped"};
    const CleanProgress& progress = result.clean.value();
    Report report{{"outcome", outcomes.at(static_cast<std::size_t>(progress.outcome))},
                  {"iterations", progress.iterations},
                  {"major_cycles", progress.majorCycles},
                  {"model_flux_jy", progress.modelFluxJy},
                  {"threshold_jy", progress.thresholdJy},
                  {"residual_peak_jy", progress.peakJy},
                  {"residual_noise_jy", progress.noiseJy},
                  {"residual_spread_jy", progress.spreadJy},
                  {"noise_floor_jy", progress.noiseFloorJy}};
    if (result.restored.pixels) report["restored_peak"] = peakOf(result, *result.restored.pixels);
    if (const auto& index = result.spectralIndex.pixels)
        report["restored_peak"]["spectral_index"] =
            index->at(report["restored_peak"]["x"], report["restored_peak"]["y"]);
    return report;
}

constexpr std::array cleanProducts{Product::DirtyBeam, Product::Model,         Product::Residual,
                                   Product::Restored,  Product::SpectralIndex, Product::Corrected};

} // namespace

Sections named(std::initializer_list<std::string_view> names) {
    static Setup defaults;
    static KernelParams kernel;
    Sections all = sections(defaults);
    all.push_back(kernelSchema().bind(kernel));
    std::erase_if(all, [&](const Section& section) { return std::ranges::count(names, section.name) == 0; });
    return all;
}

std::vector<std::string> ignoringAllBut(std::initializer_list<std::string_view> read) {
    std::vector<std::string> ignored{"clean", "gridder", "study", "model", "fit", "map", "plot", "cube"};
    std::erase_if(ignored, [&](const std::string& name) { return std::ranges::count(read, name) > 0; });
    return ignored;
}

std::vector<jobs::Flag> fileFlags(std::vector<jobs::Flag> others) {
    others.insert(others.begin(), {{"FILE", {"input.file"}, true},
                                   {"FILE_2", {"input.file_2"}},
                                   {"FILE_3", {"input.file_3"}},
                                   {"FILE_4", {"input.file_4"}}});
    return others;
}

Report placeOf(const LonLat& position, const SkyFrame& frame) {
    if (isEquatorial(frame)) return {{"ra_deg", position.lonDeg}, {"dec_deg", position.latDeg}};
    const LonLat j2000 = lonLatOf(frame.toIcrs(unitVectorOf(position)));
    return {{"ra_deg", j2000.lonDeg},
            {"dec_deg", j2000.latDeg},
            {"longitude_deg", position.lonDeg},
            {"latitude_deg", position.latDeg}};
}

Report peakOf(const ImagingResult& result, const Image<double>& image) {
    const auto index =
        std::ranges::max_element(image, {}, [](double value) { return std::isnan(value) ? -HUGE_VAL : value; }) -
        image.begin();
    const int x = static_cast<int>(index % image.width());
    const int y = static_cast<int>(index / image.width());
    Report report{{"x", x}, {"y", y}, {"value", image.at(x, y)}};
    report.update(placeOf(skyPositionOf(result, x, y), result.description.frame));
    return report;
}

Report imagingReport(const ImagingResult& result) {
    Report report{{"object", result.description.object},
                  {"product", result.description.product},
                  {"frame", result.description.frame.name()},
                  {"frequency_hz", result.description.dopplerFactor * result.band.centreHz},
                  {"spectral_frame", result.description.spectralFrame},
                  {"usable_visibilities", result.usableVisibilities},
                  {"sum_of_weights", result.sumOfWeights},
                  {"non_finite_samples", result.description.nonFinite},
                  {"chunks", result.chunks},
                  {"size", result.imaging.sizePx},
                  {"cell_arcsec", result.imaging.cellArcsec},
                  {"peak", peakOf(result, *result.dirty.pixels)}};
    if (!result.description.column.empty()) report["column"] = result.description.column;
    if (const auto& beam = result.beam)
        report["beam"] = {
            {"major_arcsec", beam->majorArcsec}, {"minor_arcsec", beam->minorArcsec}, {"angle_deg", beam->angleDeg}};
    if (const auto& method = result.method)
        report["method"] = {{"support", method->support},
                            {"w_support", method->wSupport},
                            {"grid", method->gridWidth},
                            {"w_planes", method->planes},
                            {"precision", method->singlePrecision ? "single" : "double"}};
    if (result.clean) report["clean"] = cleanReport(result);
    if (result.corrected.pixels) report["corrected_peak"] = peakOf(result, *result.corrected.pixels);
    return report;
}

std::filesystem::path beside(const std::filesystem::path& output, const std::string& ending) {
    return output.parent_path() / (output.stem().string() + ending);
}

std::vector<jobs::Companion> cleanImagesBeside(const std::filesystem::path& output) {
    std::vector<jobs::Companion> images;
    images.reserve(cleanProducts.size());
    for (const Product product : cleanProducts) images.push_back({productPath(output, product)});
    return images;
}

void requireImagesReplaceable(jobs::Run& context, bool cleans) {
    const auto& setup = context.setup<Setup>();
    for (const Product product : cleanProducts) {
        const bool isWritten = product == Product::Corrected       ? setup.imaging.correctsPrimaryBeam
                               : product == Product::SpectralIndex ? setup.clean.method == CleanMethod::Multifrequency
                                                                   : cleans;
        if (isWritten && context.hasOutput()) context.requireReplaceable(productPath(context.outputFile(), product));
    }
}

Report handOverImages(jobs::Run& context, const ImagingResult& result) {
    Report report = imagingReport(result);
    const bool writes = context.writes();
    for (const auto& [name, product] : {std::pair("dirty", Product::Dirty),
                                        {"beam", Product::DirtyBeam},
                                        {"model", Product::Model},
                                        {"residual", Product::Residual},
                                        {"restored", Product::Restored},
                                        {"index", Product::SpectralIndex},
                                        {"corrected", Product::Corrected}}) {
        const auto& pixels = imageOf(result, product).pixels;
        context.products.keep(name, pixels.shared());
        if (!writes || !pixels || (product == Product::DirtyBeam && !result.clean)) continue;
        const std::filesystem::path path = productPath(context.outputFile(), product);
        writeProduct(path, result, product, context.setup<Setup>());
        report["files"].push_back(path.string());
    }
    return report;
}

} // namespace skybeam::radio
