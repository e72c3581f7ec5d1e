#pragma once

#include "viewers/figures/drawing.h"
#include "viewers/view.h"

namespace skybeam {

class WorkspacePage;

/// One part of a report. All its text is plain, whoever wrote it.
struct ReportBlock {
    enum class Kind { Title, Heading, Paragraph, Table, Figure };
    struct Row {
        QStringList cells;
        bool isHeading = false;
    };

    Kind kind = Kind::Paragraph;
    QString text;
    std::vector<Row> rows;
    Drawing drawing;
};
using ReportBlocks = std::vector<ReportBlock>;

/// The views of a page that show something: first those in sight as one reads them, and then the others.
QList<View*> viewsInOrder(const WorkspacePage& page);

/// What the user adds to a report. Without a title, it has its card's name or else the document's, and
/// without a note its card's.
struct ReportWords {
    QString title;
    QString note;
};

/// Captures the run whose tab is in front, with its record. The file's ending chooses between PDF and HTML. It throws
/// an InputError if there is no such run, or if its parameters are no longer known.
FileWriter reportWriter(WorkspacePage& page, const std::filesystem::path& path, const ReportWords& words);

/// A table that is wider than long is turned. One that is still too wide comes in parts, each with the first column
/// and with the rows that have something to say there.
std::vector<std::vector<ReportBlock::Row>> partsForPage(std::vector<ReportBlock::Row> rows);

/// The first block is the title. The record is the project that repeats the run.
QByteArray reportAsHtml(const ReportBlocks& blocks, const QString& record);
QByteArray reportAsPdf(const ReportBlocks& blocks, const QString& record);

/// Skybeam itself, and the work on which a job or else its workspace stands. CITATION.cff has those of the workspaces.
QStringList citationsFor(const std::string& workspace, const std::string& job);

} // namespace skybeam
