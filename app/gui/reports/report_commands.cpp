#include "app/gui/reports/report_commands.h"

#include "app/gui/main_window.h"
#include "app/gui/reports/compose_dialog.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QCommandLineParser>
#include <QMenu>

namespace skybeam {

void addReportEntries(QMenu& menu, MainWindow& window) {
    const auto compose = [&window] {
        if (!window.currentPage().isLoaded()) return;
        auto* dialog = new ComposeDialog(window.currentPage());
        QObject::connect(dialog, &ComposeDialog::writingRequested, &window, &MainWindow::writeOutput);
        dialog->open();
    };
    const auto report = [&window] {
        askWhereToSave(&window, toQString(TEXT("Save Report")),
                       {toQString(TEXT("PDF report (*.pdf)")), toQString(TEXT("HTML report (*.html)"))},
                       [&window](const std::filesystem::path& path) {
                           window.writeOutput(path, [&] { return reportWriter(window.currentPage(), path, {}); });
                       });
    };
    menu.addSeparator();
    menu.addAction(toQString(TEXT("Compose a Figure…")), &window, compose)->setObjectName("composeFigure");
    menu.addAction(toQString(TEXT("Save Report…")), Qt::CTRL | Qt::SHIFT | Qt::Key_R, &window, report)
        ->setObjectName("saveReport");
}

QList<QCommandLineOption> reportOptions() {
    const auto option = [](const QString& name, const char* value, Text help) {
        return QCommandLineOption(name, help.source, value);
    };
    return {option("compose", "VIEW,VIEW=FILE", TEXT("Run the job, save views as one lettered figure, and exit.")),
            option("columns", "1|2|3|4", TEXT("The panels in each row of that figure.")),
            option("report", "FILE", TEXT("Run the job, save its report as PDF or HTML, and exit.")),
            option("title", "TEXT", TEXT("The report's title.")),
            option("note", "TEXT", TEXT("A remark under the report's title."))};
}

ReportRequests parseReportRequests(const QCommandLineParser& parser) {
    const auto refuseValue = [](const char* flag, const QString& value, const char* form) {
        throw InputError(FilePosition(flag), TEXT("'%1' is not supported; write %2"), value.toStdString(), form);
    };
    for (const auto& [name, company] : {std::pair("columns", "compose"), {"title", "report"}, {"note", "report"}})
        if (parser.isSet(name) && !parser.isSet(company))
            throw InputError(FilePosition(std::string("--") + name), TEXT("this option needs %1 too"),
                             std::string("--") + company);
    ReportRequests requests{.words = {parser.value("title"), parser.values("note").join('\n')}};
    for (const QString& request : parser.values("compose")) {
        if (request.section('=', 1).isEmpty()) refuseValue("--compose", request, "VIEW,VIEW=FILE");
        requests.compositions.emplace_back(request.section('=', 0, 0).split(','), toPath(request.section('=', 1)));
    }
    if (parser.isSet("columns")) requests.columns = parser.value("columns").toInt();
    if (requests.columns < 1 || requests.columns > 4) refuseValue("--columns", parser.value("columns"), "1|2|3|4");
    for (const QString& name : parser.values("report")) requests.reports.push_back(toPath(name));
    return requests;
}

} // namespace skybeam
