#pragma once

#include "compute/fourier/kernel.h"
#include "compute/fourier/nufft.h"

namespace skybeam::fourier {

/// Points are sorted into square tiles of so many cells.
inline constexpr int tileCells = 32;
/// Within a tile they are sorted into squares of so many cells, whose kernels fit in the first cache together.
inline constexpr int squareCells = 8;
inline constexpr int squaresPerTile = (tileCells / squareCells) * (tileCells / squareCells);

enum class Hardware { Cpu, Gpu };

/// How one transform is done: w-stacking with a gridding kernel along w too.
///
/// Only the real part of a curved field is wanted, so a point may be negated and conjugated at will. That is used
/// twice. Points are turned to w >= 0. And the planes at w < 0, which their kernels still reach, are mirrored onto
/// those at -w, which saves half a kernel's worth of FFTs.
struct Plan {
    Field field;
    KernelShape kernel;
    KernelShape wKernel;
    int cellsX = 0; ///< Of the padded grid; whole tiles.
    int cellsY = 0;
    double planesPerUnit = 0;          ///< Of w. It is 0 when w plays no part.
    double depthCentre = 0;            ///< The middle of the range of n - 1. Its phase goes into the strengths.
    int lastLayer = 0;                 ///< A layer is the points whose kernels start at the same plane.
    bool single = false;               ///< Grids hold floats.
    Hardware hardware = Hardware::Cpu; ///< Whose costs it was chosen by.

    /// Plane p lies at w = (p + planeOffset) / planesPerUnit.
    [[nodiscard]] HOST_DEVICE double planeOffset() const { return wKernel.support % 2 == 0 ? 0.5 : 0.0; }
    [[nodiscard]] HOST_DEVICE int firstLayer() const { return -(wKernel.support / 2); }
    [[nodiscard]] int layerCount() const { return lastLayer - firstLayer() + 1; }
    /// Of those at w >= 0, which count from 0.
    [[nodiscard]] int planeCount() const { return lastLayer + wKernel.support; }
    /// The plane at the opposite w.
    [[nodiscard]] int mirrorOf(int plane) const { return wKernel.support % 2 == 0 ? -1 - plane : -plane; }
    [[nodiscard]] bool hasMirror(int plane) const { return mirrorOf(plane) < 0 && mirrorOf(plane) >= firstLayer(); }

    [[nodiscard]] int tilesY() const { return cellsY / tileCells; }
    [[nodiscard]] int tileCount() const { return cellsX / tileCells * tilesY(); }

    /// A GPU gets positions in fixed point, in words as wide as its numbers. So many bits are the fraction of a cell.
    [[nodiscard]] int fractionBits() const;
};

/// The quickest plan that reaches the accuracy.
Plan choosePlan(const Extent& points, const Field& field, double accuracy, Hardware hardware = Hardware::Cpu);

/// So many points take as long as the FFTs of one unit of w.
double pointsPerUnitOfW(const Plan& plan, const Point& extent);

/// The kernel's correction for each pixel along one axis.
std::vector<double> axisCorrection(const KernelShape& kernel, int pixels, int cells);

} // namespace skybeam::fourier
