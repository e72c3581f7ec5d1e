#include "app/gui/reports/report.h"

#include <algorithm>

namespace skybeam {
namespace {

/// Columns become rows. A column of errors joins the values before it.
std::vector<ReportBlock::Row> transposed(const std::vector<ReportBlock::Row>& rows) {
    std::vector<ReportBlock::Row> turned;
    for (qsizetype column = 0; column < rows[0].cells.size(); ++column) {
        const bool isError = column > 0 && rows[0].cells[column] == u"±";
        if (!isError) turned.push_back({.isHeading = column == 0});
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QString cell = rows[i].cells.value(column);
            if (!isError) turned.back().cells << cell;
            if (isError && i > 0 && !cell.isEmpty()) turned.back().cells[static_cast<qsizetype>(i)] += " ± " + cell;
        }
    }
    return turned;
}

} // namespace

std::vector<std::vector<ReportBlock::Row>> partsForPage(std::vector<ReportBlock::Row> rows) {
    if (rows.empty()) return {};
    const bool turns = rows[0].isHeading && rows[0].cells.size() > std::max<qsizetype>(7, std::ssize(rows));
    if (turns) rows = transposed(rows);
    const qsizetype step = turns ? 4 : 6;
    std::vector<std::vector<ReportBlock::Row>> parts;
    for (qsizetype first = 1; first == 1 || first < rows[0].cells.size(); first += step) {
        parts.emplace_back();
        for (const auto& [cells, isHeading] : rows) {
            const QStringList part = cells.mid(first, step);
            if (isHeading || !part.join("").isEmpty() || cells.mid(1).join("").isEmpty())
                parts.back().push_back({cells.mid(0, 1) + part, isHeading});
        }
    }
    return parts;
}

} // namespace skybeam
