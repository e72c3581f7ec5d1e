#include "compute/radio/methods/imaging/products.h"

#include "compute/core/constants.h"
#include "compute/core/fits.h"

#include <array>

namespace skybeam::radio {
namespace {

void addAxis(FitsHeader& header, int number, const char* type, double pixel, double value, double step,
             const char* unit) {
    const std::string suffix = std::to_string(number);
    header.insert(header.end(), {{"CTYPE" + suffix, type},
                                 {"CRPIX" + suffix, pixel},
                                 {"CRVAL" + suffix, value},
                                 {"CDELT" + suffix, step},
                                 {"CUNIT" + suffix, unit}});
}

/// RADESYS, which galactic coordinates do not have.
const char* fitsSystemOf(SkySystem system) {
    switch (system) {
    case SkySystem::Icrs: return "ICRS";
    case SkySystem::Fk4: return "FK4";
    case SkySystem::Fk4NoETerms: return "FK4-NO-E";
    case SkySystem::Galactic: return "";
    default: return "FK5";
    }
}

void addFrames(FitsHeader& header, const Description& facts) {
    const std::string system = fitsSystemOf(facts.frame.system);
    if (system.starts_with("FK")) header.push_back({"EQUINOX", facts.frame.equinoxYr});
    if (!system.empty()) header.push_back({"RADESYS", system});
    header.push_back({"LONPOLE", 180.0});
    if (!facts.spectralFrame.empty()) header.push_back({"SPECSYS", facts.spectralFrame});
    if (facts.restHz > 0) header.push_back({"RESTFRQ", facts.restHz, "[Hz]"});
    if (facts.firstJd > 2.4e6 && facts.firstJd < 2.6e6)
        header.insert(header.end(), {{"DATE-OBS", isoTime(facts.firstJd)}, {"TIMESYS", facts.timeSystem}});
}

} // namespace

FitsHeader headerOf(const ImagingResult& result, Product product) {
    const Description& facts = result.description;
    const int centre = result.imaging.sizePx / 2 + 1;
    const double cellDeg = result.imaging.cellArcsec / 3600;
    const double bandwidthHz = facts.dopplerFactor * result.band.widthHz;
    const auto [longitude, latitude] = isEquatorial(facts.frame)                   ? std::pair("RA---SIN", "DEC--SIN")
                                       : facts.frame.system == SkySystem::Galactic ? std::pair("GLON-SIN", "GLAT-SIN")
                                                                                   : std::pair("ELON-SIN", "ELAT-SIN");
    FitsHeader header{{"BUNIT", facts.unit + (product == Product::Model ? "/PIXEL" : "/BEAM")}, {"BTYPE", "Intensity"}};
    if (product == Product::SpectralIndex) header = {{"BTYPE", "Spectral Index"}};
    if (result.beam && product != Product::Model)
        header.insert(header.end(), {{"BMAJ", result.beam->majorArcsec / 3600, "[deg] full width at half maximum"},
                                     {"BMIN", result.beam->minorArcsec / 3600, "[deg]"},
                                     {"BPA", result.beam->angleDeg, "[deg] from north through east"}});
    addAxis(header, 1, longitude, centre, facts.raDeg, -cellDeg, "deg");
    addAxis(header, 2, latitude, centre, facts.decDeg, cellDeg, "deg");
    addAxis(header, 3, "FREQ", 1, facts.dopplerFactor * result.band.centreHz, bandwidthHz > 0 ? bandwidthHz : 1, "Hz");
    addAxis(header, 4, "STOKES", 1, facts.productCode, 1, "");
    addFrames(header, facts);
    header.insert(header.end(), {{"OBJECT", facts.object}, {"TELESCOP", facts.telescope}});
    header.push_back({"HISTORY", "product: " + facts.product});
    if (result.imaging.weighting != Weighting::Natural)
        header.push_back({"HISTORY", "weights binned on the unpadded grid, as by WSClean with -padding 1"});
    return header;
}

const SkyImage& imageOf(const ImagingResult& result, Product product) {
    const std::array images{&result.dirty,    &result.dirtyBeam,     &result.model,    &result.residual,
                            &result.restored, &result.spectralIndex, &result.corrected};
    return *images.at(static_cast<std::size_t>(product));
}

void writeProduct(const std::filesystem::path& path, const ImagingResult& result, Product product, Setup setup) {
    FitsHeader header = headerOf(result, product);
    for (FitsCard& card : parameterCards(sections(setup))) header.push_back(std::move(card));
    const auto& pixels = imageOf(result, product).pixels;
    require(static_cast<bool>(pixels), "an image was to be written before it was made");
    const GridderKind kind = setup.gridder.kind;
    if (kind == GridderKind::Exact || (kind == GridderKind::WStacking && setup.gridder.accuracy < 1e-6))
        writeFitsImage(path, *pixels, header, 4);
    else
        writeFitsImage(path, Image<float>(*pixels), header, 4);
}

std::filesystem::path productPath(const std::filesystem::path& path, Product product) {
    constexpr std::array suffixes{"", "-beam", "-model", "-residual", "-restored", "-index", "-corrected"};
    const std::string suffix = suffixes.at(static_cast<std::size_t>(product));
    return path.parent_path() / (path.stem().string() + suffix + path.extension().string());
}

std::pair<std::string, double> angleUnit(double arcsec) {
    if (arcsec >= 7200) return {"deg", 3600};
    if (arcsec >= 300) return {"arcmin", 60};
    if (arcsec >= 1) return {"arcsec", 1};
    if (arcsec >= 1e-3) return {"mas", 1e-3};
    return {"µas", 1e-6};
}

PicturePtr skyPicture(const Image<double>& pixels, double cellArcsec, const std::string& unit, Text label) {
    return skyPictureOf(Image<float>(pixels), cellArcsec, unit, label);
}

PicturePtr skyPictureOf(Pixels pixels, double cellArcsec, const std::string& unit, Text label) {
    if (label.empty()) label = unit.empty() ? TEXT("Response") : TEXT("Brightness");
    const int centre = pixels.width() / 2;
    const auto [name, unitArcsec] = angleUnit(centre * cellArcsec);
    const double step = cellArcsec / unitArcsec;
    return std::make_shared<Picture>(Picture{std::move(pixels),
                                             {TEXT("East"), name, centre * step, -step},
                                             {TEXT("North"), name, -centre * step, step},
                                             label,
                                             unit});
}

LonLat skyPositionOf(const ImagingResult& result, double x, double y) {
    const int centre = result.imaging.sizePx / 2;
    const double l = (centre - x) * result.imaging.cellArcsec * radPerArcsec;
    const double m = (y - centre) * result.imaging.cellArcsec * radPerArcsec;
    const double n = std::sqrt(std::max(0.0, 1 - l * l - m * m));
    const double sine = std::sin(result.description.decDeg * radPerDeg);
    const double cosine = std::cos(result.description.decDeg * radPerDeg);
    const double toward = n * cosine - m * sine;
    const double raDeg = result.description.raDeg + std::atan2(l, toward) / radPerDeg;
    return {raDeg - 360 * std::floor(raDeg / 360),
            std::atan2(m * cosine + n * sine, std::hypot(l, toward)) / radPerDeg};
}

} // namespace skybeam::radio
