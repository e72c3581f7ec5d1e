#include "app/gui/reports/report.h"

#include "viewers/figure_export.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <numeric>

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

    void add(const ReportBlock& block, const ReportBlock* next) {
        using enum ReportBlock::Kind;
        if (block.kind == Figure) return addFigure(block.drawing);
        if (block.kind == Table) return addTable(block.rows);
        if (block.kind == Heading) {
            y_ += 14;
            makeRoom(next && next->kind == Figure ? 30 + next->drawing.pageSize().height() : 70);
        }
        addRow({block.text}, {room_.width()},
               reportFont(block.kind == Title     ? 22
                          : block.kind == Heading ? 15
                                                  : 12,
                          block.kind != Paragraph));
        y_ += 5;
    }

    void numberPage() {
        painter_.setFont(reportFont(10, false));
        painter_.setPen(Qt::darkGray);
        painter_.drawText(QRectF(room_.left(), room_.bottom() + 20, room_.width(), 16), Qt::AlignCenter,
                          QString::number(++pages_));
    }

private:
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

    void addRow(const QStringList& cells, const std::vector<double>& widths, const QFont& font) {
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
            double x = room_.left();
            for (qsizetype i = 0; i < columns.size(); x += widths[i++])
                painter_.drawText(QPointF(x, y_ + metrics.ascent()), columns[i].value(line));
            y_ += metrics.lineSpacing();
        }
    }

    /// Columns get what they need, and the widest give way alike.
    [[nodiscard]] std::vector<double> widthsOf(const std::vector<ReportBlock::Row>& rows) const {
        std::vector<double> widths;
        for (const auto& [cells, isHeading] : rows) {
            const QFontMetricsF metrics(reportFont(11, isHeading), &pdf_);
            widths.resize(std::max<std::size_t>(widths.size(), cells.size()));
            for (qsizetype i = 0; i < cells.size(); ++i)
                widths[i] = std::max(widths[i], metrics.horizontalAdvance(cells[i]) + gutter);
        }
        for (double most = room_.width(); std::reduce(widths.begin(), widths.end()) > room_.width(); most -= 2)
            for (double& width : widths) width = std::min(width, most);
        return widths;
    }

    void addTable(const std::vector<ReportBlock::Row>& rows) {
        const std::vector<double> widths = widthsOf(rows);
        for (const auto& [cells, isHeading] : rows) {
            y_ += isHeading ? 6 : 1;
            if (isHeading) makeRoom(45);
            addRow(cells, widths, reportFont(11, isHeading));
            y_ += 1;
            painter_.setPen(QPen(QColor(205, 205, 205), 0.5));
            painter_.drawLine(QLineF(room_.left(), y_, room_.left() + std::reduce(widths.begin(), widths.end()), y_));
        }
        y_ += 10;
    }

    void addFigure(const Drawing& drawing) {
        const double scale = std::min(1.0, (room_.height() - 40) / drawing.pageSize().height());
        makeRoom(scale * drawing.pageSize().height());
        painter_.save();
        painter_.translate(room_.center().x() - scale * drawing.size.width() / 2, y_);
        painter_.scale(scale, scale);
        drawing.paint(painter_, drawing.range, 3);
        painter_.restore();
        y_ += scale * drawing.pageSize().height() + 8;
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
        for (const ReportBlock& block : blocks) pages.add(block, &block == &blocks.back() ? nullptr : &block + 1);
        pages.numberPage();
    }
    return buffer.data();
}

} // namespace skybeam
