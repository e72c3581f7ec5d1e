#include "compute/asteroid/kernels/blur.h"

#include <algorithm>
#include <numeric>

namespace skybeam::asteroid {
namespace {

/// Calls `visit(cells, shares, count)` for each row of the frame that the light of one cell reaches.
template <class Visit>
void forEachSpreadRow(const FrameLayout& frame, const Scene& scene, Canvas& canvas, int column, int row, Visit visit) {
    const int left = std::max(0, column - frame.spreadReach);
    const int count = std::min(frame.columns, column + frame.spreadReach + 1) - left;
    for (int y = std::max(0, row - frame.spreadReach); y < std::min(frame.rows, row + frame.spreadReach + 1); ++y)
        visit(canvas.at(y, left), &scene.spreads[frame.spreadIndex(left - column, y - row)], count);
}

} // namespace

void blur(const FrameLayout& frame, const Scene& scene, Canvas& canvas) {
    const Window& lit = frame.lit;
    Image<double> sharp(lit.columns, lit.rows);
    for (int y = 0; y < lit.rows; ++y)
        for (int x = 0; x < lit.columns; ++x)
            std::swap(sharp.at(x, y), *canvas.at(lit.firstRow + y, lit.firstColumn + x));
    for (int y = 0; y < lit.rows; ++y) {
        for (int x = 0; x < lit.columns; ++x) {
            const double km2 = sharp.at(x, y);
            if (km2 == 0) continue;
            forEachSpreadRow(frame, scene, canvas, lit.firstColumn + x, lit.firstRow + y,
                             [km2](double* cells, const float* shares, int count) {
                                 for (int k = 0; k < count; ++k) cells[k] += km2 * shares[k];
                             });
        }
    }
}

void blurSlopesBack(const FrameLayout& frame, const Scene& scene, Canvas& canvas) {
    const Window& lit = frame.lit;
    Image<double> slopes(lit.columns, lit.rows);
    for (int y = 0; y < lit.rows; ++y)
        for (int x = 0; x < lit.columns; ++x)
            forEachSpreadRow(frame, scene, canvas, lit.firstColumn + x, lit.firstRow + y,
                             [&](const double* cells, const float* shares, int count) {
                                 slopes.at(x, y) += std::transform_reduce(cells, cells + count, shares, 0.0);
                             });
    for (int y = 0; y < lit.rows && lit.columns > 0; ++y)
        std::copy_n(&slopes.at(0, y), lit.columns, canvas.at(lit.firstRow + y, lit.firstColumn));
}

} // namespace skybeam::asteroid
