#include "app/gui/reports/report.h"

#include "viewers/figure_export.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <numeric>
#include <span>

namespace skybeam {
namespace {

QFont reportFont(int pixels, bool isBold) {
    QFont font = figureFont();
    font.setPixelSize(pixels);
    font.setBold(isBold);
    return font;
}

/// Sets blocks one below the other on pages of A4. Text is only ever drawn, and never read as markup.
class PdfPages {
public:
    explicit PdfPages(QPdfWriter& pdf)
        : pdf_(pdf),
          painter_(&pdf),
          room_(QRectF(0, 0, pdf.width(), pdf.height()).adjusted(70, 60, -70, -64)),
          y_(room_.top()) {}

    /// Sets the first of the blocks, and returns how many it has taken: two figures go side by side.
    std::size_t add(std::span<const ReportBlock> blocks) {
        using enum ReportBlock::Kind;
        const ReportBlock& block = blocks.front();
        const bool figureFollows = blocks.size() > 1 && blocks[1].kind == Figure;
        if (block.kind == Figure) {
            addFigures(blocks.first(figureFollows ? 2 : 1));
            return figureFollows ? 2 : 1;
        }
        if (block.kind == Table) {
            constexpr std::size_t longTable = 40;
            const bool isList = block.rows.size() > longTable && block.rows.front().cells.size() <= 3;
            isList ? addTableInTwoColumns(block.rows) : addTable(block.rows);
            return 1;
        }
        if (block.kind == Heading) {
            y_ += 14;
            makeRoom(figureFollows ? 30 + blocks[1].drawing.pageSize().height() : 70);
        }
        const int pixels = block.kind == Title ? 22 : block.kind == Heading ? 15 : 12;
        addRow({block.text}, room_.left(), {room_.width()}, reportFont(pixels, block.kind != Paragraph));
        y_ += 5;
        return 1;
    }

    void numberPage() {
        painter_.setFont(reportFont(10, false));
        painter_.setPen(Qt::darkGray);
        painter_.drawText(QRectF(room_.left(), room_.bottom() + 20, room_.width(), 16), Qt::AlignCenter,
                          QString::number(++pages_));
    }

private:
    using Rows = std::span<const ReportBlock::Row>;
    static constexpr double gutter = 12;

    void makeRoom(double height) {
        if (y_ + height <= room_.bottom() || y_ <= room_.top() + 14) return;
        numberPage();
        pdf_.newPage();
        y_ = room_.top();
    }

    [[nodiscard]] QStringList linesOf(const QString& text, double width, const QFont& font) const {
        QTextLayout layout(text, font, &pdf_);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << text.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
        return lines;
    }

    void addRow(const QStringList& cells, double left, const std::vector<double>& widths, const QFont& font) {
        const QFontMetricsF metrics(font, &pdf_);
        QList<QStringList> columns;
        qsizetype count = 1;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            columns << linesOf(cells[i], widths.at(i) - gutter + 2, font);
            count = std::max(count, columns.last().size());
        }
        makeRoom(static_cast<double>(std::min<qsizetype>(count, 4)) * metrics.lineSpacing());
        for (qsizetype line = 0; line < count; ++line) {
            makeRoom(metrics.lineSpacing());
            painter_.setFont(font);
            painter_.setPen(Qt::black);
            double x = left;
            for (qsizetype i = 0; i < columns.size(); x += widths[i++])
                painter_.drawText(QPointF(x, y_ + metrics.ascent()), columns[i].value(line));
            y_ += metrics.lineSpacing();
        }
    }

    /// Columns get what they need, and the widest of the first `yielding` give way alike.
    [[nodiscard]] std::vector<double> widthsOf(Rows rows, int pixels, double room, std::size_t yielding) const {
        std::vector<double> widths;
        for (const auto& [cells, isHeading] : rows) {
            const QFontMetricsF metrics(reportFont(pixels, isHeading), &pdf_);
            widths.resize(std::max<std::size_t>(widths.size(), cells.size()));
            for (qsizetype i = 0; i < cells.size(); ++i)
                widths[i] = std::max(widths[i], metrics.horizontalAdvance(cells[i]) + gutter);
        }
        for (double most = room; std::reduce(widths.begin(), widths.end()) > room; most -= 2)
            for (std::size_t i = 0; i < widths.size(); ++i)
                widths[i] = std::min(widths[i], i < yielding ? most : std::max(most, room / 2));
        return widths;
    }

    [[nodiscard]] double heightOf(const ReportBlock::Row& row, const std::vector<double>& widths, int pixels) const {
        const QFont font = reportFont(pixels, row.isHeading);
        qsizetype lines = 1;
        for (qsizetype i = 0; i < row.cells.size(); ++i)
            lines = std::max(lines, linesOf(row.cells[i], widths[i] - gutter + 2, font).size());
        return static_cast<double>(lines) * QFontMetricsF(font, &pdf_).lineSpacing() + (row.isHeading ? 7 : 2);
    }

    void addRuledRow(const ReportBlock::Row& row, double left, const std::vector<double>& widths, int pixels) {
        y_ += row.isHeading ? 6 : 1;
        addRow(row.cells, left, widths, reportFont(pixels, row.isHeading));
        y_ += 1;
        painter_.setPen(QPen(QColor(205, 205, 205), 0.5));
        painter_.drawLine(QLineF(left, y_, left + std::reduce(widths.begin(), widths.end()), y_));
    }

    void addTable(Rows rows) {
        constexpr int pixels = 11;
        const std::vector<double> widths = widthsOf(rows, pixels, room_.width(), SIZE_MAX);
        for (const ReportBlock::Row& row : rows) {
            const int page = pages_;
            makeRoom(row.isHeading ? 50 : std::min(heightOf(row, widths, pixels), 60.0));
            if (page != pages_ && !row.isHeading && rows[0].isHeading)
                addRuledRow(rows[0], room_.left(), widths, pixels);
            addRuledRow(row, room_.left(), widths, pixels);
        }
        y_ += 10;
    }

    /// In smaller type, like an index. On its last page the two columns are about equally long.
    void addTableInTwoColumns(Rows rows) {
        constexpr int pixels = 9;
        const double half = (room_.width() - gutter) / 2;
        const std::vector<double> widths = widthsOf(rows, pixels, half, 2);
        std::vector<double> heights;
        for (const ReportBlock::Row& row : rows) heights.push_back(heightOf(row, widths, pixels));
        // A heading stays with the row below it.
        const auto needed = [&](std::size_t i) {
            return heights[i] + (rows[i].isHeading && i + 1 < rows.size() ? heights[i + 1] : 0);
        };
        for (std::size_t next = 0; next < rows.size();) {
            makeRoom(next == 0 ? needed(0) : room_.height());
            const double top = y_;
            const double rest = std::reduce(heights.begin() + static_cast<std::ptrdiff_t>(next), heights.end());
            const auto fill = [&](double left, double bottom) {
                for (y_ = top; next < rows.size() && (y_ + needed(next) <= bottom || y_ <= room_.top() + 14); ++next)
                    addRuledRow(rows[next], left, widths, pixels);
                return y_;
            };
            const double firstEnd = fill(room_.left(), std::min(room_.bottom(), top + rest / 2 + 20));
            y_ = std::max(firstEnd, fill(room_.right() - half, room_.bottom()));
        }
        y_ += 10;
    }

    void addFigures(std::span<const ReportBlock> figures) {
        double height = 0;
        for (const ReportBlock& figure : figures) height = std::max(height, figure.drawing.pageSize().height());
        const double scale = std::min(1.0, (room_.height() - 40) / height);
        makeRoom(scale * height);
        for (const ReportBlock& figure : figures) {
            painter_.save();
            painter_.translate(&figure == figures.data() ? room_.left() : room_.center().x(), y_);
            painter_.scale(scale, scale);
            figure.drawing.paint(painter_, figure.drawing.range, 4);
            painter_.restore();
        }
        y_ += scale * height + 8;
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    QRectF room_;
    double y_;
    int pages_ = 0;
};

} // namespace

QByteArray reportAsPdf(const ReportBlocks& blocks, const QString& record) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(qRound(figureUnitsPerInch));
    pdf.setPageSize(QPageSize::A4);
    pdf.setPageMargins({});
    describePdf(pdf, blocks.at(0).text, record);
    {
        PdfPages pages(pdf);
        for (std::span<const ReportBlock> rest = blocks; !rest.empty();) rest = rest.subspan(pages.add(rest));
        pages.numberPage();
    }
    return buffer.data();
}

} // namespace skybeam
