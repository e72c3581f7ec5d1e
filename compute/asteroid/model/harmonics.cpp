#include "compute/asteroid/model/harmonics.h"

#include <complex>

namespace skybeam::asteroid {

std::vector<double> harmonicTerms(int degree, const Vec3& direction) {
    std::vector<double> terms(harmonicCount(degree));
    // The recurrence runs on normalised functions, and sin^m(theta) goes with the azimuth as (x + iy)^m.
    std::complex<double> azimuth = 1;
    double diagonal = 1;
    for (int m = 0; m <= degree; ++m) {
        double before = 0;
        double current = diagonal;
        for (int l = m; l <= degree; ++l) {
            if (m > 0) terms[l * l + 2 * m - 1] = current * azimuth.real();
            terms[l * l + 2 * m] = current * (m > 0 ? azimuth.imag() : 1);
            const double fall = l > m ? std::sqrt((l * l - m * m) / (4.0 * l * l - 1)) : 0;
            const double rise = std::sqrt((4.0 * (l + 1) * (l + 1) - 1) / ((l + 1) * (l + 1) - m * m));
            const double next = rise * (direction.z * current - fall * before);
            before = current;
            current = next;
        }
        diagonal *= -std::sqrt((2 * m + 3.0) / (2 * m + 2));
        azimuth *= std::complex<double>(direction.x, direction.y);
    }
    return terms;
}

} // namespace skybeam::asteroid
