#include "app/gui/reports/report.h"

#include "viewers/figure_export.h"
#include "widgets/text.h"

namespace skybeam {
namespace {

/// The page may load nothing and run nothing, whatever a text should hold.
constexpr const char* htmlHead = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 980px; margin: 2em auto; padding: 0 1em; }
h1, p, td { overflow-wrap: anywhere; }
h2 { font-size: 1.2em; margin-top: 1.6em; }
table { border-collapse: collapse; margin: 0.6em 0; }
td, th { text-align: left; vertical-align: top; padding: 2px 18px 2px 0; border-bottom: 1px solid #ddd; }
td:first-child { min-width: 7em; }
th { padding-top: 0.7em; }
img { max-width: 100%; vertical-align: top; }
details { margin-top: 2em; }
pre { white-space: pre-wrap; font-size: 12px; }
</style>
)";

QString element(const QString& tag, const QString& text) {
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString htmlOf(const ReportBlock& block) {
    using enum ReportBlock::Kind;
    if (block.kind == Figure)
        return "<img width=\"" + QString::number(qRound(1.45 * block.drawing.size.width())) + "\" alt=\"" +
               block.text.toHtmlEscaped() + "\" src=\"data:image/png;base64," +
               QString::fromLatin1(pngOf(block.drawing, 3).toBase64()) + "\">";
    if (block.kind != Table)
        return element(block.kind == Title ? "h1" : block.kind == Heading ? "h2" : "p", block.text);
    QString html = "<table>\n";
    for (const ReportBlock::Row& row : block.rows) {
        html += "<tr>";
        for (const QString& cell : row.cells) html += element(row.isHeading ? "th" : "td", cell);
        html += "</tr>\n";
    }
    return html + "</table>";
}

} // namespace

QByteArray reportAsHtml(const ReportBlocks& blocks, const QString& record) {
    QString html = htmlHead + element("title", blocks.at(0).text) + "</head><body>\n";
    for (const ReportBlock& block : blocks) html += htmlOf(block) + '\n';
    html += "<details>" + element("summary", toQString(TEXT("The project that repeats this run"))) +
            element("pre", record) + "</details>\n";
    return (html + "</body></html>\n").toUtf8();
}

} // namespace skybeam
