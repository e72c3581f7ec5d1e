#pragma once

#include "app/gui/reports/report.h"

#include <QCommandLineOption>

class QCommandLineParser;
class QMenu;

// Composed figures and reports, as the File menu and `skybeam gui` offer them.
namespace skybeam {

class MainWindow;

void addReportEntries(QMenu& menu, MainWindow& window);

struct ReportRequests {
    std::vector<std::pair<QStringList, std::filesystem::path>> compositions; ///< The views' names, and the file.
    int columns = 2;
    std::vector<std::filesystem::path> reports;
    ReportWords words;

    [[nodiscard]] bool empty() const { return compositions.empty() && reports.empty(); }
};

QList<QCommandLineOption> reportOptions();
/// Bad usage is an InputError.
ReportRequests parseReportRequests(const QCommandLineParser& parser);

} // namespace skybeam
