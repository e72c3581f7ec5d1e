#pragma once

#include "compute/asteroid/kernels/fragments.h"
#include "compute/core/image.h"

// The CPU's mapping from the sky to delay and Doppler, and back.
namespace skybeam::asteroid {

/// A window of cells that are 0 outside the box that has been drawn in. It has margins, so that a footprint can be
/// added in whole vectors.
class Canvas {
public:
    /// It must be blank.
    void cover(const Window& area);
    void markDrawn(int firstRow, int lastRow, int firstColumn, int lastColumn);
    void erase();
    [[nodiscard]] Image<float> image();

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const Window& drawn() const { return drawn_; }
    [[nodiscard]] int stride() const { return stride_; }
    [[nodiscard]] double* at(int row, int column) {
        return &cells_[static_cast<std::size_t>(row - window_.firstRow) * stride_ + (column - window_.firstColumn)];
    }

    /// Cells in single precision, for sums of few terms. Each row has a slot of `slotSize` neighbours for every
    /// `slotStep` columns, so that each narrow footprint lies within one. They must be left at 0.
    [[nodiscard]] float* slots() { return reinterpret_cast<float*>(&slots_[spareSlots]); }
    [[nodiscard]] int slotStride() const { return slotSize * (window_.columns / slotStep + spareSlots); }
    void provideSlots();
    static constexpr int slotSize = 8;
    static constexpr int slotStep = 3;

    /// Calls `visit(row, first cell)` for each row of the drawn box.
    template <class Visit>
    void forEachDrawnRow(Visit visit) {
        for (int row = drawn_.firstRow; row < drawn_.firstRow + drawn_.rows; ++row)
            visit(row, at(row, drawn_.firstColumn));
    }

private:
    struct alignas(slotSize * sizeof(float)) Slot {
        float cells[slotSize];
    };
    static constexpr int spareSlots = 2; ///< Before and after each row.

    Window window_;
    Window drawn_;
    int stride_ = 0;
    std::vector<double> cells_;
    std::vector<Slot> slots_;
};

/// One view of one frame.
struct EchoView {
    const Body& body;
    const FrameLayout& frame;
    const RadarView& view;
    const Fragments& fragments;
};

/// Adds the view's share of the frame to `canvas`, and the whole echo of pixels that do not fit to `overflow`.
void depositEcho(const EchoView& echo, Canvas& canvas, Canvas& overflow);

/// Adds one view's share to the sums of the overflow.
void addOverflow(const FrameLayout& frame, const RadarView& view, Canvas& overflow, EchoSums& sums);

/// Raises the cells to the frame's exponent.
void compress(const FrameLayout& frame, Canvas& canvas);

/// Sets om and mm.
void compareWithData(const FrameLayout& frame, const Measurements& data, Canvas& canvas, EchoSums& sums);

/// Replaces each drawn cell by the derivative of chi-square with respect to it.
void turnIntoSlopes(const FrameLayout& frame, const Measurements& data, double calfact, Canvas& canvas);

/// From those derivatives, the ones with respect to each fragment's depth and mu.
void gatherSlopes(const EchoView& echo, Canvas& slopes, std::vector<double>& perKm, std::vector<double>& perMu);

} // namespace skybeam::asteroid
