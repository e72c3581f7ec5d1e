#include "compute/stars/methods/imaging/colour.h"

namespace skybeam::stars {
namespace {

double colourAtStep(int step) {
    return bluestColour + 1.0 * step * colourStep;
}

/// Ideal filters, which add up to 1 at each wavelength.
double passedBy(Filter filter, double nm) {
    const double blue = std::clamp((520 - nm) / 50, 0.0, 1.0), red = std::clamp((nm - 570) / 40, 0.0, 1.0);
    const double green = 1 - blue - red;
    return std::array{(red + 2 * green + blue) / 4, red, green, blue}[static_cast<int>(filter)];
}

Curve responseOf(const Setup& setup) {
    if (setup.exposure.response == Response::File) {
        if (setup.response) return *setup.response;
        throw InputError(
            TEXT("the response is to come from a file; name one as input.response_file (--response-file)"));
    }
    // A colour sensor sees more than the V band.
    const ExposureParams band = setup.exposure.response == Response::Band ? setup.exposure : ExposureParams{};
    if (!(band.bandFromNm < band.bandToNm))
        throw InputError(TEXT("the band is empty; make exposure.band_to_nm larger than band_from_nm"));
    return {{band.bandFromNm, band.bandToNm}, {1, 1}};
}

/// The photons within the response over those at the middle of the V band, for a black body whose temperature follows
/// from B-V as in Ballesteros 2012, Europhysics Letters 97, 34008.
double photonsOverVisual(const Setup& setup, Filter filter, double bMinusV) {
    const Curve response = responseOf(setup);
    const double kelvin = 4600 * (1 / (0.92 * bMinusV + 1.7) + 1 / (0.92 * bMinusV + 0.62));
    const auto photons = [&](double nm) { return std::pow(nm, -4) / std::expm1(1.438777e7 / (nm * kelvin)); };
    constexpr int steps = 200;
    double sum = 0;
    for (int i = 0; i < steps; ++i) {
        const double nm = std::lerp(response.x.front(), response.x.back(), (i + 0.5) / steps);
        sum += response.at(nm) * photons(nm) * (setup.exposure.bayer == Bayer::None ? 1 : passedBy(filter, nm));
    }
    return sum / photons(545);
}

} // namespace

std::optional<ColourGains> colourGainsOf(const Setup& setup, Filter filter) {
    if (setup.exposure.response == Response::Visual && setup.exposure.bayer == Bayer::None) return std::nullopt;
    const double white = photonsOverVisual(setup, Filter::All, 0);
    if (!(white > 0)) return std::nullopt; // A line so narrow that the sum misses it has no colours to tell apart.
    ColourGains gains;
    for (int i = 0; i < colourSteps; ++i)
        gains[i] = static_cast<float>(photonsOverVisual(setup, filter, colourAtStep(i)) / white);
    return gains;
}

void applyColours(const Setup& setup, Filter filter, Scene& scene) {
    const auto gains = colourGainsOf(setup, filter);
    if (!gains) return;
    Curve gain{{}, {gains->begin(), gains->end()}};
    for (int i = 0; i < colourSteps; ++i) gain.x.push_back(colourAtStep(i));
    const double falseGain = sunlightGain(setup, filter);
    for (std::vector<Spot>* spots : {&scene.stars, &scene.trails}) {
        for (Spot& spot : *spots) {
            const float colour =
                spot.source < 0 ? NAN : setup.catalog->facts(setup.catalog->stars()[spot.source]).bMinusV;
            spot.electrons *= static_cast<float>(
                spot.source == falseStar ? falseGain : gain.at(std::isnan(colour) ? sunsColour : colour));
        }
    }
}

double sunlightGain(const Setup& setup, Filter filter) {
    const double mean = photonsOverVisual(setup, Filter::All, sunsColour);
    return mean > 0 ? photonsOverVisual(setup, filter, sunsColour) / mean : 1;
}

std::string_view lettersOf(Bayer pattern) {
    return std::array{"", "RGGB", "BGGR", "GRBG", "GBRG"}[static_cast<int>(pattern)];
}

} // namespace skybeam::stars
