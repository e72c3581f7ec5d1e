#include "viewers/figure_export.h"

#include "compute/core/files.h"
#include "compute/core/plain_text.h"
#include "compute/core/provenance.h"
#include "compute/core/resources.h"
#include "compute/core/text.h"
#include "viewers/figures/drawing.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QXmlStreamWriter>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

constexpr double pngResolution = 5;    // 480 dots an inch.
constexpr double vectorResolution = 4; // Of the bitmaps within SVG and PDF.

QString software() {
    return "Skybeam " + QString::fromUtf8(version());
}

/// XML has no way to write most control characters.
QString forXml(QString text) {
    static const QRegularExpression illegal(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return text.replace(illegal, QStringLiteral(u"\uFFFD"));
}

QString descriptionOf(const Drawing& drawing) {
    return drawing.caption.isEmpty() ? drawing.title : drawing.title + ": " + drawing.caption;
}

QByteArray pngBytes(QImage image, const QString& record) {
    image.setText("Software", software());
    if (!record.isEmpty()) image.setText("Comment", record);
    QBuffer buffer;
    require(image.save(&buffer, "PNG"), "an image could not be encoded");
    return buffer.data();
}

QImage bitmapOf(const Drawing& drawing, double resolution) {
    QImage image((drawing.pageSize() * resolution).toSize(), QImage::Format_RGB32);
    require(!image.isNull(), "there is no memory for a figure");
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(resolution, resolution);
        drawing.paint(painter, drawing.range, resolution);
    }
    const int dotsPerMetre = qRound(resolution * figureUnitsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.setText("Title", descriptionOf(drawing));
    return image;
}

QByteArray asPng(const Drawing& drawing, const QString& record) {
    return pngBytes(bitmapOf(drawing, pngResolution), record);
}

QByteArray asSvg(const Drawing& drawing, const QString& record) {
    QBuffer buffer;
    QSvgGenerator svg(QSvgGenerator::SvgVersion::Svg11);
    svg.setOutputDevice(&buffer);
    svg.setResolution(qRound(figureUnitsPerInch));
    svg.setSize(drawing.pageSize().toSize());
    svg.setViewBox(QRect({}, svg.size()));
    svg.setTitle(descriptionOf(drawing));
    svg.setDescription(record.isEmpty() ? software() : record);
    {
        QPainter painter(&svg);
        drawing.paint(painter, drawing.range, vectorResolution);
    }
    // Where the font is missing, browsers would take one with serifs.
    const QString family = "font-family=\"" + figureFont().family();
    return forXml(QString::fromUtf8(buffer.data())).replace(family + '"', family + ", sans-serif\"").toUtf8();
}

/// The record as the document's description, in the Dublin Core terms that PDF readers show.
QByteArray xmpOf(const QString& title, const QString& record) {
    const QString rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    const QString dublinCore = "http://purl.org/dc/elements/1.1/";
    const QString xmp = "http://ns.adobe.com/xap/1.0/";
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeNamespace("adobe:ns:meta/", "x");
    xml.writeNamespace(rdf, "rdf");
    xml.writeNamespace(dublinCore, "dc");
    xml.writeNamespace(xmp, "xmp");
    xml.writeStartElement("adobe:ns:meta/", "xmpmeta");
    xml.writeStartElement(rdf, "RDF");
    xml.writeStartElement(rdf, "Description");
    xml.writeAttribute(rdf, "about", "");
    xml.writeTextElement(xmp, "CreatorTool", software());
    for (const auto& [name, text] : {std::pair{"title", title}, {"description", record}}) {
        xml.writeStartElement(dublinCore, name);
        xml.writeStartElement(rdf, "Alt");
        xml.writeStartElement(rdf, "li");
        xml.writeAttribute("xml:lang", "x-default");
        xml.writeCharacters(forXml(text));
        for (int depth = 0; depth < 3; ++depth) xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray asPdf(const Drawing& drawing, const QString& record) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(qRound(figureUnitsPerInch));
    pdf.setPageSize(QPageSize(drawing.pageSize() / figureUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    describePdf(pdf, descriptionOf(drawing), record);
    {
        QPainter painter(&pdf);
        drawing.paint(painter, drawing.range, vectorResolution);
    }
    return buffer.data();
}

} // namespace

std::string endingOf(const fs::path& path) {
    return toLower(path.extension().string());
}

bool isFigure(const fs::path& path) {
    const std::string ending = endingOf(path);
    return ending == ".png" || ending == ".svg" || ending == ".pdf";
}

QStringList figureFilters() {
    return {toQString(TEXT("PNG figure (*.png)")), toQString(TEXT("SVG figure (*.svg)")),
            toQString(TEXT("PDF figure (*.pdf)"))};
}

FileWriter pngWriter(const fs::path& path, const QImage& image) {
    return [path, image] { writeFile(path, pngBytes(image, QString::fromStdString(recordFor(path))).toStdString()); };
}

FileWriter figureWriter(const fs::path& path, const Drawing& drawing) {
    require(isFigure(path), "not the name of a figure");
    return [path, drawing] {
        const std::string ending = endingOf(path);
        const auto encode = ending == ".png" ? asPng : ending == ".svg" ? asSvg : asPdf;
        writeFile(path, encode(drawing, QString::fromStdString(recordFor(path))).toStdString());
    };
}

void copyToClipboard(const Drawing& drawing) {
    // Each form takes a while to make, and most are never asked for.
    class Offer : public QMimeData {
    public:
        explicit Offer(Drawing figure) : drawing_(std::move(figure)) {}
        [[nodiscard]] QStringList formats() const override {
            return {"application/x-qt-image", "image/png", "image/svg+xml"};
        }

    protected:
        [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType) const override try {
            constexpr double resolution = 300 / figureUnitsPerInch;
            if (format == "image/svg+xml") return asSvg(drawing_, {});
            if (format == "image/png") return pngOf(drawing_, resolution);
            return format == "application/x-qt-image" ? bitmapOf(drawing_, resolution) : QVariant();
        } catch (const std::exception&) {
            return {};
        }

    private:
        Drawing drawing_;
    };
    QGuiApplication::clipboard()->setMimeData(new Offer(drawing));
}

QByteArray pngOf(const Drawing& drawing, double resolution) {
    return pngBytes(bitmapOf(drawing, resolution), {});
}

void describePdf(QPdfWriter& pdf, const QString& title, const QString& record) {
    pdf.setTitle(title);
    pdf.setCreator(software());
    pdf.setDocumentXmpMetadata(xmpOf(title, record));
}

std::string csvText(const QString& text) {
    return text.isEmpty() ? "\"\"" : csvCell(text.toStdString());
}

} // namespace skybeam
