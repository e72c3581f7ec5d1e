#include "compute/stars/formats/wcs.h"

#include "compute/core/constants.h"

#include <Eigen/Cholesky>

// SIP is Shupe et al. 2005, ASP Conference Series 347, 491. Its A and B take pixel offsets to the pinhole's, and AP
// and BP take them back.
namespace skybeam::stars {
namespace {

constexpr int fittedOrder = 9;

struct Term {
    int powerX;
    int powerY;
    double x = 0; ///< The coefficients of the shifts in x and y.
    double y = 0;
};

/// The coefficients are for offsets in units of `unitPx`.
void addPolynomials(FitsHeader& cards, const std::string& suffix, const std::vector<Term>& terms, int order,
                    double unitPx) {
    for (const auto& [letter, coefficient] : {std::pair{"A", &Term::x}, std::pair{"B", &Term::y}}) {
        const std::string prefix = letter + suffix + '_';
        cards.push_back({prefix + "ORDER", std::int64_t{order}});
        for (const Term& term : terms)
            if (term.*coefficient != 0)
                cards.push_back({prefix + std::to_string(term.powerX) + '_' + std::to_string(term.powerY),
                                 term.*coefficient * std::pow(unitPx, 1 - term.powerX - term.powerY)});
    }
}

/// The Brown-Conrady model, multiplied out.
std::vector<Term> distortionTerms(const Distortion& distortion) {
    const double k1 = distortion.k1, k2 = distortion.k2, p1 = distortion.p1, p2 = distortion.p2;
    return {{2, 0, 3 * p2, p1}, {1, 1, 2 * p1, 2 * p2}, {0, 2, p2, 3 * p1}, {3, 0, k1, 0},     {1, 2, k1, 0},
            {2, 1, 0, k1},      {0, 3, 0, k1},          {5, 0, k2, 0},      {3, 2, 2 * k2, 0}, {1, 4, k2, 0},
            {4, 1, 0, k2},      {2, 3, 0, 2 * k2},      {0, 5, 0, k2}};
}

/// The least-squares shifts to the pinhole's offsets in pixels, or from them. Chebyshev's points keep the error even up
/// to the edges.
std::vector<Term> fittedTerms(const Camera& camera, const RayOfPixel& rayOf, bool startsFromPinhole) {
    constexpr int points = 24;
    std::vector<Term> terms;
    for (int order = rayOf ? 0 : 2; order <= fittedOrder; ++order)
        for (int powerX = order; powerX >= 0; --powerX) terms.push_back({powerX, order - powerX});
    const double halfWidthPx = camera.width() / 2.0;
    const double halfHeightPx = camera.height() / 2.0;
    Eigen::MatrixXd powers(points * points, std::ssize(terms));
    Eigen::MatrixXd shiftsPx(points * points, 2);
    const bool missesCorners = camera.missesCorners();
    for (int i = 0; i < points * points; ++i) {
        const auto [row, column] = std::div(i, points);
        const double u = std::cos(pi * column / (points - 1));
        const double v = std::cos(pi * row / (points - 1));
        const Pixel pixel{camera.centre().x + u * halfWidthPx, camera.centre().y + v * halfHeightPx};
        if (missesCorners && !camera.isFarFromFold(pixel)) { // No polynomial follows a fold.
            powers.row(i).setZero();
            shiftsPx.row(i).setZero();
            continue;
        }
        const Vec3 ray = rayOf ? rayOf(pixel) : camera.unproject(pixel);
        Pixel from{pixel.x - camera.principalPoint().x, pixel.y - camera.principalPoint().y};
        Pixel to{camera.focalLengthPx() * ray.x / ray.z, camera.focalLengthPx() * camera.aspect() * ray.y / ray.z};
        if (startsFromPinhole) std::swap(from, to);
        shiftsPx(i, 0) = to.x - from.x;
        shiftsPx(i, 1) = to.y - from.y;
        for (int k = 0; k < std::ssize(terms); ++k)
            powers(i, k) =
                std::pow(from.x / halfWidthPx, terms[k].powerX) * std::pow(from.y / halfHeightPx, terms[k].powerY);
    }
    const Eigen::MatrixXd normal = powers.transpose().lazyProduct(powers);
    const Eigen::MatrixXd solution = normal.ldlt().solve(Eigen::MatrixXd(powers.transpose().lazyProduct(shiftsPx)));
    for (int k = 0; k < std::ssize(terms); ++k) {
        const double scale = std::pow(halfWidthPx, -terms[k].powerX) * std::pow(halfHeightPx, -terms[k].powerY);
        terms[k].x = solution(k, 0) * scale;
        terms[k].y = solution(k, 1) * scale;
    }
    return terms;
}

} // namespace

FitsHeader wcsCards(const Camera& camera, const Pointing& pointing, const RayOfPixel& rayOf) {
    const Distortion& terms = camera.distortion();
    const bool isFisheye = camera.lens() == Lens::Fisheye;
    const bool isDistorted = !isFisheye && (rayOf || terms != Distortion{});
    const std::string projection = isFisheye ? "ZPN" : isDistorted ? "TAN-SIP" : "TAN";
    const double degPerPx = 1 / (radPerDeg * camera.focalLengthPx());
    const double cosine = degPerPx * std::cos(pointing.rollDeg * radPerDeg);
    const double sine = degPerPx * std::sin(pointing.rollDeg * radPerDeg);
    FitsHeader cards{{"WCSAXES", std::int64_t{2}},
                     {"CTYPE1", "RA---" + projection},
                     {"CTYPE2", "DEC--" + projection},
                     {"CUNIT1", std::string("deg")},
                     {"CUNIT2", std::string("deg")},
                     {"RADESYS", std::string("ICRS")},
                     {"CRVAL1", pointing.raDeg, "boresight"},
                     {"CRVAL2", pointing.decDeg, "boresight"},
                     {"CRPIX1", camera.principalPoint().x + 1},
                     {"CRPIX2", camera.principalPoint().y + 1},
                     {"CD1_1", -cosine},
                     {"CD1_2", -sine / camera.aspect()},
                     {"CD2_1", sine},
                     {"CD2_2", -cosine / camera.aspect()},
                     {"LONPOLE", 180.0, "the default differs at Dec +90"}};
    if (isDistorted) {
        addPolynomials(cards, "", fittedTerms(camera, rayOf, false), fittedOrder, 1);
        if (!rayOf && camera.aspect() == 1 && terms == Distortion{terms.k1, terms.k2, terms.p1, terms.p2})
            addPolynomials(cards, "P", distortionTerms(terms), 5, camera.focalLengthPx());
        else
            addPolynomials(cards, "P", fittedTerms(camera, rayOf, true), fittedOrder, 1);
    }
    // The zenithal polynomial projection is OpenCV's fisheye exactly.
    if (isFisheye)
        cards.insert(
            cards.end(),
            {{"PV2_1", 1.0}, {"PV2_3", terms.k1}, {"PV2_5", terms.k2}, {"PV2_7", terms.k3}, {"PV2_9", terms.k4}});
    return cards;
}

} // namespace skybeam::stars
