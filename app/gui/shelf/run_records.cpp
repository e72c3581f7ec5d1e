#include "app/gui/shelf/run_records.h"

#include "app/gui/job_controller.h"
#include "app/gui/output_records.h"
#include "app/gui/scripts.h"
#include "app/gui/shelf/run_shelf.h"
#include "compute/core/files.h"
#include "widgets/file_dialogs.h"

#include <QCborMap>
#include <QClipboard>
#include <QGuiApplication>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

Origin startOfRun(const RunCard& card) {
    const RunContents& contents = card.contents.get();
    return contents.unpack(contents.start);
}

void copyText(WorkspacePage& page, const std::string& text) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    page.showStatus(RunCard::tr("Copied"));
}

void askToSaveAndCopy(WorkspacePage& page, const CardPtr& card) {
    const auto save = [&page, card](const fs::path& path) {
        const auto prepare = [&]() -> FileWriter {
            return [path, card, workspace = page.info().name] {
                const ProjectContents project{.workspace = workspace,
                                              .job = card->job,
                                              .values = valuesOf(sectionsOf(startOfRun(*card))),
                                              .study = card->study};
                writeFile(path, formatProject(project, path.parent_path()));
            };
        };
        emit page.writingRequested(path, prepare, [&page, path] {
            page.showError({});
            copyText(page, formatProjectCommand(fs::absolute(path), {}));
        });
    };
    askWhereToSave(&page, RunCard::tr("Save Project"), {RunCard::tr("Skybeam projects (*.skybeam)")}, save);
}

} // namespace

std::string commandOfRun(const std::string& workspace, const RunCard& card) {
    std::string text = formatCommand(workspace, card.job, sectionsOf(startOfRun(card))) + formatStudyFlags(card.study);
    return text.size() > longestCommand ? std::string() : text;
}

Provenance provenanceOfRun(const std::string& workspace, const RunCard& card) {
    Provenance provenance(workspace, card.job);
    provenance.add(sectionsOf(startOfRun(card)));
    provenance.setStudy(card.study);
    provenance.facts().isFinished = card.state == RunCard::State::Finished;
    return provenance;
}

std::string formatLog(const std::string& workspace, const std::vector<LogEntry>& log) {
    const auto comment = [](QString text) {
        for (QChar& each : text)
            if (!each.isPrint() && !each.isSurrogate()) each = u' ';
        return "# " + text.toStdString() + '\n';
    };
    std::string text;
    for (const LogEntry& entry : log) {
        const bool isRun = entry.kind == LogEntry::Kind::Run && entry.run;
        if (isRun && !text.empty()) text += '\n';
        text += comment(entry.time.toString("yyyy-MM-dd HH:mm:ss  ") + entry.text);
        if (!isRun) continue;
        const std::string command = commandOfRun(workspace, *entry.run);
        text += command.empty() ? comment(RunCard::tr("These parameters are too long for a command line."))
                                : command + '\n';
    }
    return text;
}

void copyCommandOfRun(WorkspacePage& page, const CardPtr& card) {
    page.shelf().whenPacked(&page, [&page, card] {
        try {
            if (const std::string command = commandOfRun(page.info().name, *card); !command.empty())
                return copyText(page, command);
            page.showError(
                RunCard::tr("These parameters are too long for a command line. Save them as a project, and "
                            "the command will name it."),
                {{"saveAndCopy", RunCard::tr("Save and Copy"), [&page, card] { askToSaveAndCopy(page, card); }}});
        } catch (const Error&) {
            page.showError(Failure::from(std::current_exception()).text);
        }
    });
}

void askToSaveTableOfStudy(WorkspacePage& page, const CardPtr& card) {
    askWhereToSave(
        &page, RunCard::tr("Save Table"), {RunCard::tr("CSV table (*.csv)")}, [&page, card](const fs::path& path) {
            const auto write = [path, card] {
                const QCborValue kept = QCborValue::fromCbor(card->contents.get().data.bytes());
                writeFile(path, kept.toMap().value(QStringLiteral("csv")).toByteArray().toStdString());
            };
            emit page.writingRequested(
                path, [&] { return recorded(write, path, page, provenanceOfRun(page.info().name, *card)); }, {});
        });
}

} // namespace skybeam
