#pragma once

#include "compute/fourier/cpu/loose_points.h"
#include "compute/fourier/cpu/slabs.h"

#include <algorithm>
#include <functional>

namespace skybeam::fourier {

/// The image's columns in strips. Columns at equal distances from the centre share a phase screen, and so lie in
/// neighbouring strips: 2k runs to the right from the distance k * linesPerStrip, and 2k + 1 to the left.
struct ImageStrips {
    int width = 0;

    [[nodiscard]] int count() const { return 2 * (width / 2 / linesPerStrip + 1); }
    /// Or -1 if the image lacks it.
    [[nodiscard]] int columnOf(int strip, int line) const {
        const int distance = strip / 2 * linesPerStrip + line;
        const int x = width / 2 + (strip % 2 == 0 ? distance : -distance);
        return x < 0 || x >= width || (strip % 2 == 1 && distance == 0) ? -1 : x;
    }
};

/// The FFT between one plane's slabs and loose points and the image's strips, pruned at both ends. The pass along x
/// takes only the strips of the grid that hold anything, and the pass along y only the columns that the image keeps.
/// Between the passes the data lie in square blocks, which the second pass transposes.
template <class T>
class PlaneTransform {
public:
    using Cell = LineCell<T>;
    /// Takes a strip of the image, and its cells along y: row y has the cell (y - height / 2) modulo their number.
    using StripVisitor = std::function<void(int strip, Cell* cells)>;

    PlaneTransform(const Plan& plan, const VectorOps<T>& ops, const TapTable<T>& taps, const TapTable<T>& wTaps)
        : plan_(plan), ops_(ops), taps_(taps), wTaps_(wTaps), contents_(plan.cellsY / linesPerStrip) {
        for (int x = 0; x < plan.cellsX + tileCells + maxSupport; ++x) {
            for (const bool mirrored : {false, true}) {
                const int cell = (mirrored ? 2 * plan.cellsX - x : x) % plan.cellsX;
                rowsBefore_[mirrored].push_back(cell);
                rowsAfter_[mirrored].push_back(alongX_.places[cell]);
            }
        }
        for (int i = 0; i < image_.count() * linesPerStrip; ++i) {
            const int x = image_.columnOf(i / linesPerStrip, i % linesPerStrip);
            const int cell = (x - image_.width / 2 + plan.cellsX) % plan.cellsX;
            columnsBefore_.push_back(x < 0 ? plan.cellsX : cell);
            columnsAfter_.push_back(x < 0 ? plan.cellsX : alongX_.places[cell]);
        }
    }

    /// Where `toImage` leaves each cell along y.
    [[nodiscard]] const int* placesAlongY() const { return alongY_.places.data(); }

    /// Takes up a plane and its mirror image. False if both are empty.
    bool select(Slabs<T>& slabs, const LoosePoints<T>& loose, int plane) {
        for (Content& content : contents_) {
            content.slabs.clear();
            content.groups.clear();
        }
        visits_ = 0;
        add(slabs, loose, plane, false);
        if (plan_.hasMirror(plane)) add(slabs, loose, plan_.mirrorOf(plane), true);
        strips_.clear();
        for (int strip = 0; strip < std::ssize(contents_); ++strip)
            if (!contents_[strip].slabs.empty() || !contents_[strip].groups.empty()) strips_.push_back(strip);
        const std::int64_t perStrip = std::ssize(columnsBefore_);
        if (between_.size() < std::ssize(strips_) * perStrip) {
            requireMemory(1.0 * sizeof(Cell) * std::ssize(strips_) * perStrip, TEXT("the uv grid"));
            // With room for later planes that have more strips. Pages that no plane needs are never touched.
            const std::int64_t inGigabyte = (std::int64_t{1} << 30) / (perStrip * sizeof(Cell));
            between_ = {};
            between_ = Buffer<Cell>(std::min(std::ssize(contents_), std::ssize(strips_) + inGigabyte) * perStrip);
        }
        return !strips_.empty();
    }

    void toImage(const StripVisitor& consume, const JobContext& job) {
        const std::vector<int> lines = linesOfStrips();
        forEachWithCells(std::ssize(strips_), job, [&](int index, Cell* cells) {
            clear(cells, plan_.cellsX + 1);
            const Content& content = contents_[strips_[index]];
            for (const SlabPiece& piece : content.slabs)
                ops_.addSlab(piece.cells, slabRows(), windowOf(piece, rowsBefore_), cells);
            for (const GroupPiece& piece : content.groups) ops_.addLoose(runOf(piece, rowsBefore_), cells);
            ops_.transformLines(alongX_, cells);
            ops_.putBlocks(cells, columnsAfter_, &between_[index * linesPerStrip], std::ssize(lines));
        });
        forEachWithCells(image_.count(), job, [&](int strip, Cell* cells) {
            clearEmptyStrips(cells);
            ops_.takeBlocks(&between_[strip * std::ssize(lines)], lines, cells);
            ops_.transformLines(alongY_, cells);
            consume(strip, cells);
        });
    }

    /// The adjoint, which sets the slabs and adds to the loose points. `produce` sets the cells of the image's rows to
    /// their conjugates, so that the same FFTs serve.
    void fromImage(const StripVisitor& produce, const JobContext& job) {
        std::vector<int> lines = linesOfStrips();
        for (int& line : lines) line = alongY_.places[line];
        const std::int64_t perStrip = std::ssize(columnsBefore_);
        forEachWithCells(image_.count(), job, [&](int strip, Cell* cells) {
            clearPadding(cells, plan_.field.height, plan_.cellsY);
            produce(strip, cells);
            ops_.transformLines(alongY_, cells);
            ops_.putBlocks(cells, lines, &between_[strip * linesPerStrip], perStrip);
        });
        // A point reaches several strips, so each of them has its own place for what it adds.
        if (std::ssize(shares_) < visits_) shares_.resize(visits_);
        forEachWithCells(std::ssize(strips_), job, [&](int index, Cell* cells) {
            clearPadding(cells, plan_.field.width, plan_.cellsX);
            ops_.takeBlocks(&between_[index * perStrip], columnsBefore_, cells);
            ops_.transformLines(alongX_, cells);
            const Content& content = contents_[strips_[index]];
            for (const SlabPiece& piece : content.slabs)
                ops_.setSlab(cells, slabRows(), windowOf(piece, rowsAfter_), piece.cells);
            for (const GroupPiece& piece : content.groups)
                ops_.readLoose(runOf(piece, rowsAfter_), cells, &shares_[piece.firstVisit]);
        });
        for (const Content& content : contents_)
            for (const GroupPiece& piece : content.groups)
                for (std::int64_t i = 0; i < piece.points.size; ++i)
                    piece.points[i].value += shares_[piece.firstVisit + i];
    }

private:
    /// For a plane and for its mirror image, the cell along x of each of its rows, also past the grid's end.
    using Rows = std::array<std::vector<int>, 2>;

    /// The parts of a slab and of a group that lie in one strip of the grid. `firstY` is as in a Window.
    struct SlabPiece {
        T* cells;
        int firstX;
        int firstY;
        bool mirrored;
    };
    struct GroupPiece {
        Span<LoosePoint<T>> points;
        std::int64_t firstVisit;
        int tap;
        int firstY;
        bool mirrored;
    };
    struct Content {
        std::vector<SlabPiece> slabs;
        std::vector<GroupPiece> groups;
    };

    [[nodiscard]] int slabRows() const { return tileCells + plan_.kernel.support - 1; }
    static void clear(Cell* first, int count) { std::fill_n(first, count, Cell{}); }
    static Window windowOf(const SlabPiece& piece, const Rows& rows) {
        return {&rows[piece.mirrored][piece.firstX], piece.firstY, piece.mirrored};
    }
    [[nodiscard]] LooseRun<T> runOf(const GroupPiece& piece, const Rows& rows) const {
        const Window window{rows[piece.mirrored].data(), piece.firstY, piece.mirrored};
        return {taps_, wTaps_, plan_.kernel.support, piece.tap, window, piece.points};
    }

    /// Calls `visit(content, firstY)` for the strips that hold so many cells along y, which start with a strip.
    template <class Visit>
    void forEachWindow(int first, int count, bool mirrored, const Visit& visit) {
        for (int y = mirrored ? first + 1 - linesPerStrip : first; y < first + count; y += linesPerStrip) {
            const int cell = mirrored ? 2 * plan_.cellsY - (y + linesPerStrip - 1) : y;
            visit(contents_[cell % plan_.cellsY / linesPerStrip], y);
        }
    }

    void add(Slabs<T>& slabs, const LoosePoints<T>& loose, int index, bool mirrored) {
        const typename Slabs<T>::Plane& plane = slabs.open(index);
        for (const int tile : plane.tiles) {
            const int firstX = tile / plan_.tilesY() * tileCells;
            const int firstY = tile % plan_.tilesY() * tileCells;
            forEachWindow(firstY, tileCells + ops_.width, mirrored, [&](Content& content, int y) {
                content.slabs.push_back({plane.byTile[tile].cells, firstX, y - firstY, mirrored});
            });
        }
        for (int tap = 0; tap < plan_.wKernel.support; ++tap) {
            for (const auto& group : loose.groupsOf(index - tap)) {
                const int reach = linesPerStrip + plan_.kernel.support - 1;
                forEachWindow(group.firstY, reach, mirrored, [&](Content& content, int y) {
                    content.groups.push_back({group.points, visits_, tap, y, mirrored});
                    visits_ += group.points.size;
                });
            }
        }
    }

    /// The cells along y of the strips that hold anything.
    [[nodiscard]] std::vector<int> linesOfStrips() const {
        std::vector<int> lines(strips_.size() * linesPerStrip);
        for (int i = 0; i < std::ssize(lines); ++i)
            lines[i] = strips_[i / linesPerStrip] * linesPerStrip + i % linesPerStrip;
        return lines;
    }

    static void clearPadding(Cell* cells, int pixels, int count) { clear(cells + pixels - pixels / 2, count - pixels); }

    void clearEmptyStrips(Cell* cells) const {
        for (int index = 0, first = 0; index <= std::ssize(strips_); ++index) {
            const int end = index < std::ssize(strips_) ? strips_[index] * linesPerStrip : plan_.cellsY;
            clear(cells + first, end - first);
            first = end + linesPerStrip;
        }
    }

    /// Calls `body(index, cells)` on all threads, with room for a strip.
    template <class Body>
    void forEachWithCells(std::int64_t count, const JobContext& job, const Body& body) {
        parallelFor(count, 2, [&](std::int64_t first, std::int64_t end) {
            job.throwIfStopped();
            Cell* const cells = scratch_.local(std::max(plan_.cellsX + 1, plan_.cellsY)).data();
            for (auto index = first; index < end; ++index) body(static_cast<int>(index), cells);
        });
    }

    const Plan& plan_;
    const VectorOps<T>& ops_;
    const TapTable<T>& taps_;
    const TapTable<T>& wTaps_;
    const ImageStrips image_{plan_.field.width};
    const LineFft<T> alongX_{plan_.cellsX};
    const LineFft<T> alongY_{plan_.cellsY};
    /// Before and after the FFT along x. The columns that the image lacks have a spare cell after the last.
    Rows rowsBefore_, rowsAfter_;
    std::vector<int> columnsBefore_, columnsAfter_;
    std::vector<Content> contents_; ///< For each strip of the grid.
    std::vector<int> strips_;       ///< Those that hold anything.
    std::int64_t visits_ = 0;       ///< The points of all their groups.
    std::vector<std::complex<T>> shares_;
    Buffer<Cell> between_;
    PerThread<Buffer<Cell>> scratch_;
};

} // namespace skybeam::fourier
