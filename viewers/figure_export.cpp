#include "viewers/figure_export.h"

#include "compute/core/files.h"
#include "compute/core/text.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

constexpr int screenDotsPerInch = 96;
constexpr int pngScale = 2;

void paintPage(QPaintDevice& device, QSize size, const std::function<void(QPainter&)>& paint) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, size), Qt::white);
    paint(painter);
}

} // namespace

std::string endingOf(const fs::path& path) {
    return toLower(path.extension().string());
}

QStringList figureFilters() {
    return {toQString(TEXT("PNG figure (*.png)")), toQString(TEXT("SVG figure (*.svg)")),
            toQString(TEXT("PDF figure (*.pdf)"))};
}

FileWriter pngWriter(const fs::path& path, const QImage& image) {
    return [path, image] {
        QBuffer buffer;
        require(image.save(&buffer, "PNG"), "an image could not be encoded");
        writeFile(path, buffer.data().toStdString());
    };
}

FileWriter figureWriter(const fs::path& path, QSize size, const std::function<void(QPainter&)>& paint,
                        std::string_view otherEndings) {
    const std::string ending = endingOf(path);
    if (ending == ".png") {
        QImage image(size * pngScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(pngScale);
        paintPage(image, size, paint);
        return pngWriter(path, image);
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (ending == ".svg") {
        QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintPage(svg, size, paint);
    } else if (ending == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenDotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / screenDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPage(pdf, size, paint);
    } else {
        throw InputError(path, TEXT("this view cannot be exported in that format; end the name with one of %1"),
                         ".png .svg .pdf " + std::string(otherEndings));
    }
    return [path, bytes = buffer.data().toStdString()] { writeFile(path, bytes); };
}

std::string csvText(const QString& text) {
    const bool looksLikeFormula = !text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front());
    return ((looksLikeFormula ? "\"'" : "\"") + QString(text).replace('"', "\"\"") + '"').toStdString();
}

} // namespace skybeam
