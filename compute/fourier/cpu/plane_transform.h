#pragma once

#include "compute/device/cpu.h"
#include "compute/fourier/cpu/slabs.h"
#include "compute/fourier/cpu/vector_ops.h"
#include "compute/fourier/fft.h"

#include <algorithm>
#include <cstring>

namespace skybeam::fourier {

/// The FFT between the slabs of one plane and the image's rows, pruned at both ends. The pass along y takes only the
/// strips of the grid that hold anything, and the pass along x only the rows that the image keeps.
///
/// Between the passes the data lie in blocks of 8 lines by 8 rows. Rows at equal distances from the centre share a
/// phase screen, and so are neighbours: slot 2a holds the row at +a, and slot 2a + 1 that at -a.
template <class T>
class PlaneTransform {
public:
    using Value = std::complex<T>;
    /// Takes the distance from the centre, and the transforms of the rows at plus and minus that: pixel x lies at
    /// (x - width / 2) modulo the number of cells. A row that the image lacks is null.
    using RowPair = std::function<void(int distance, Value* above, Value* below)>;

    PlaneTransform(const Plan& plan, const VectorOps<T>& ops)
        : plan_(plan),
          ops_(ops),
          pitch_(std::max(plan.cellsX, plan.cellsY) + 2 * margin + block),
          slotBlocks_(plan.field.height / block + 1),
          pieces_(plan.cellsX / block) {}

    /// Takes up a plane and its mirror image. False if both are empty.
    bool select(Slabs<T>& slabs, int plane) {
        for (auto& pieces : pieces_) pieces.clear();
        addPieces(slabs.open(plane, true), false);
        if (plan_.hasMirror(plane)) addPieces(slabs.open(plan_.mirrorOf(plane), true), true);
        strips_.clear();
        for (int strip = 0; strip < std::ssize(pieces_); ++strip)
            if (!pieces_[strip].empty()) strips_.push_back(strip);
        if (between_.size() < blockIndex(slotBlocks_, 0)) {
            requireMemory(1.0 * sizeof(Value) * blockIndex(slotBlocks_, 0), TEXT("the uv grid"));
            // With room for later planes that have more strips. Pages that no plane needs are never touched.
            const std::int64_t inGigabyte = (std::int64_t{1} << 30) / (slotBlocks_ * block * block * sizeof(Value));
            const std::int64_t strips = std::min(std::ssize(pieces_), std::ssize(strips_) + inGigabyte);
            between_ = {};
            between_ = Buffer<Value>(strips * slotBlocks_ * block * block);
        }
        return !strips_.empty();
    }

    void toRows(const RowPair& consume, const JobContext& job) {
        forEachWithLines(std::ssize(strips_), job, [&](int index, Value* lines, Value* transforms) {
            gather(strips_[index], lines);
            for (int i = 0; i < block; ++i) forwardY_.run(lines + i * pitch_, transforms + i * pitch_);
            forEachSlot(index, [&](Value* stored, int cell) {
                for (int i = 0; i < block; ++i) stored[i] = transforms[i * pitch_ + cell];
            });
        });
        forEachWithLines(slotBlocks_, job, [&](int slotBlock, Value* lines, Value* transforms) {
            clearEmptyStrips(lines);
            forEachPiece(slotBlock, lines, [](Value* stored, Value* line) { copyBlockRow(stored, line); });
            for (int i = 0; i < block; ++i)
                if (hasRow(slotBlock * block + i)) forwardX_.run(lines + i * pitch_, transforms + i * pitch_);
            forEachPair(slotBlock, transforms, consume);
        });
    }

    /// The adjoint. `produce` sets the cells of the image's pixels, and finds the others zero.
    void fromRows(const RowPair& produce, const JobContext& job) {
        forEachWithLines(slotBlocks_, job, [&](int slotBlock, Value* lines, Value* transforms) {
            clearPadding(lines, plan_.field.width, plan_.cellsX);
            forEachPair(slotBlock, lines, produce);
            for (int i = 0; i < block; ++i)
                if (hasRow(slotBlock * block + i)) backwardX_.run(lines + i * pitch_, transforms + i * pitch_);
            forEachPiece(slotBlock, transforms, [](Value* stored, Value* line) { copyBlockRow(line, stored); });
        });
        forEachWithLines(std::ssize(strips_), job, [&](int index, Value* lines, Value* transforms) {
            clearPadding(lines, plan_.field.height, plan_.cellsY);
            forEachSlot(index, [&](const Value* stored, int cell) {
                for (int i = 0; i < block; ++i) lines[i * pitch_ + cell] = stored[i];
            });
            for (int i = 0; i < block; ++i) backwardY_.run(lines + i * pitch_, transforms + i * pitch_);
            scatter(strips_[index], transforms);
        });
    }

private:
    static constexpr int block = 8;
    static constexpr int margin = 24; // Lines reach past both ends by more than a slab's margin.

    /// Consecutive rows of one slab that belong to one strip.
    struct Piece {
        T* cells;
        int firstLine;
        int rows;
        int firstCell; ///< Along the line, after any mirroring.
        bool mirrored;
    };

    [[nodiscard]] int rowCells() const { return tileCells + ops_.width; }
    [[nodiscard]] std::int64_t blockIndex(std::int64_t slotBlock, int index) const {
        return (slotBlock * std::ssize(strips_) + index) * block * block;
    }
    [[nodiscard]] bool hasRow(int slot) const {
        const int below = plan_.field.height / 2;
        return slot % 2 == 0 ? slot / 2 < plan_.field.height - below : slot > 1 && slot / 2 <= below;
    }
    static void copyBlockRow(const Value* from, Value* to) { std::memcpy(to, from, block * sizeof(Value)); }
    static void clear(Value* first, int count) { std::memset(static_cast<void*>(first), 0, count * sizeof(Value)); }

    void addPieces(const typename Slabs<T>::Plane& plane, bool mirrored) {
        const int slabRows = tileCells + plan_.kernel.support - 1;
        for (const int tile : plane.tiles) {
            const int firstX = tile / plan_.tilesY() * tileCells;
            const int firstY = tile % plan_.tilesY() * tileCells;
            const int firstCell = mirrored ? plan_.cellsY - (firstY + rowCells() - 1) : firstY;
            for (int row = 0; row < slabRows;) {
                const int x = (mirrored ? 2 * plan_.cellsX - firstX - row : firstX + row) % plan_.cellsX;
                const int rows = std::min(slabRows - row, mirrored ? x % block + 1 : block - x % block);
                pieces_[x / block].push_back(
                    {plane.byTile[tile].cells + 2 * row * rowCells(), x % block, rows, firstCell, mirrored});
                row += rows;
            }
        }
    }

    /// Calls `visit(slabRow, placeInLine, mirrored)`.
    template <class Visit>
    void forEachSlabRow(int strip, Value* lines, const Visit& visit) const {
        for (const Piece& piece : pieces_[strip]) {
            for (int row = 0; row < piece.rows; ++row) {
                Value* const line = lines + (piece.firstLine + (piece.mirrored ? -row : row)) * pitch_;
                visit(piece.cells + 2 * row * rowCells(), reinterpret_cast<T*>(line + piece.firstCell), piece.mirrored);
            }
        }
    }

    void gather(int strip, Value* lines) const {
        const int cells = plan_.cellsY;
        for (int i = 0; i < block; ++i) clear(lines + i * pitch_ - margin, cells + 2 * margin);
        forEachSlabRow(strip, lines, [&](const T* row, T* place, bool mirrored) {
            (mirrored ? ops_.addMirrored : ops_.add)(row, place, 2 * rowCells());
        });
        for (Value* line = lines; line != lines + block * pitch_; line += pitch_) {
            for (int i = 0; i < margin; ++i) {
                line[i] += line[cells + i];
                line[cells - 1 - i] += line[-1 - i];
            }
        }
    }

    void scatter(int strip, Value* lines) const {
        for (Value* line = lines; line != lines + block * pitch_; line += pitch_) {
            std::copy_n(line, margin, line + plan_.cellsY);
            std::copy_n(line + plan_.cellsY - margin, margin, line - margin);
        }
        forEachSlabRow(strip, lines, [&](T* row, const T* place, bool mirrored) {
            if (mirrored)
                ops_.copyMirrored(place, row, 2 * rowCells());
            else
                std::copy_n(place, 2 * rowCells(), row);
        });
    }

    void clearPadding(Value* lines, int pixels, int cells) const {
        for (int i = 0; i < block; ++i) clear(lines + i * pitch_ + pixels - pixels / 2, cells - pixels);
    }

    void clearEmptyStrips(Value* lines) const {
        for (int index = 0, first = 0; index <= std::ssize(strips_); ++index) {
            const int end = index < std::ssize(strips_) ? strips_[index] * block : plan_.cellsX;
            for (int i = 0; i < block && end > first; ++i) clear(lines + i * pitch_ + first, end - first);
            first = end + block;
        }
    }

    /// Calls `visit(stored, cell)` with one strip's values for each row of the image, and that row's cell along y.
    template <class Visit>
    void forEachSlot(int index, const Visit& visit) const {
        constexpr int ahead = 4;
        for (int slotBlock = 0; slotBlock < slotBlocks_; ++slotBlock) {
            Value* const stored = &between_[blockIndex(slotBlock, index)];
            const Value* const later = &between_[blockIndex(std::min(slotBlock + ahead, slotBlocks_ - 1), index)];
            for (int i = 0; i < block; ++i) {
                __builtin_prefetch(later + i * block);
                const int slot = slotBlock * block + i;
                if (hasRow(slot)) visit(stored + i * block, slot % 2 == 0 ? slot / 2 : plan_.cellsY - slot / 2);
            }
        }
    }

    /// Calls `visit(stored, placeInLine)` for each strip of each of a block's rows.
    template <class Visit>
    void forEachPiece(int slotBlock, Value* lines, const Visit& visit) const {
        for (int index = 0; index < std::ssize(strips_); ++index) {
            Value* const stored = &between_[blockIndex(slotBlock, index)];
            for (int i = 0; i < block; ++i) visit(stored + i * block, lines + i * pitch_ + strips_[index] * block);
        }
    }

    void forEachPair(int slotBlock, Value* lines, const RowPair& visit) const {
        const auto line = [&](int i) { return hasRow(slotBlock * block + i) ? lines + i * pitch_ : nullptr; };
        for (int i = 0; i < block; i += 2)
            if (line(i) || line(i + 1)) visit((slotBlock * block + i) / 2, line(i), line(i + 1));
    }

    /// Calls `body(index, lines, transforms)` on all threads, with room for a block of lines in each of the two.
    template <class Body>
    void forEachWithLines(std::int64_t count, const JobContext& job, const Body& body) {
        parallelFor(count, 2, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            Value* const lines = scratch_.local(2 * block * pitch_).data() + margin;
            for (auto index = first; index < end; ++index) body(static_cast<int>(index), lines, lines + block * pitch_);
        });
    }

    const Plan& plan_;
    const VectorOps<T>& ops_;
    std::int64_t pitch_;
    int slotBlocks_;
    Fft<T> forwardX_{plan_.cellsX, Sign::Negative};
    Fft<T> forwardY_{plan_.cellsY, Sign::Negative};
    Fft<T> backwardX_{plan_.cellsX, Sign::Positive};
    Fft<T> backwardY_{plan_.cellsY, Sign::Positive};
    std::vector<std::vector<Piece>> pieces_; ///< For each strip.
    std::vector<int> strips_;                ///< Those that have pieces.
    Buffer<Value> between_;
    PerThread<Buffer<Value>> scratch_;
};

} // namespace skybeam::fourier
