#include "widgets/file_dialogs.h"

#include "widgets/text.h"

#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>

namespace skybeam {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QStringList& filters, QFileDialog::FileMode mode) {
    static QString lastFolder;
    auto* dialog = new QFileDialog(parent->window(), title, lastFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    if (!filters.empty()) dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, [dialog] { lastFolder = dialog->directory().path(); });
    return dialog;
}

void open(QFileDialog* dialog, QWidget* parent, const PathCallback& chosen) {
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [chosen](const QString& name) { chosen(toPath(name)); });
    dialog->open();
}

/// The title of the nearest window's document, without a folder, an ending or a prefix such as "Example:".
QString proposedName(const QObject* part) {
    static const QRegularExpression gaps(R"([^\p{L}\p{N}_+]+)");
    while (part && !part->property("documentTitle").isValid()) part = part->parent();
    const QString title = part ? part->property("documentTitle").toString() : QString();
    const QString name = title.section(QRegularExpression("[/:：]"), -1).section('.', 0, 0);
    return name.split(gaps, Qt::SkipEmptyParts).join('-');
}

} // namespace

void askForFiles(QWidget* parent, const QString& title, const QStringList& filters,
                 const std::function<void(const std::vector<std::filesystem::path>&)>& chosen) {
    QFileDialog* dialog = makeDialog(parent, title, filters, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [chosen](const QStringList& names) {
        std::vector<std::filesystem::path> paths;
        for (const auto& name : names) paths.push_back(toPath(name));
        chosen(paths);
    });
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QStringList& filters, const PathCallback& chosen) {
    open(makeDialog(parent, title, filters, QFileDialog::ExistingFile), parent, chosen);
}

std::vector<std::filesystem::path> localFiles(const QMimeData& dropped) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile()) paths.push_back(toPath(url.toLocalFile()));
    return paths;
}

void askForFolder(QWidget* parent, const QString& title, const PathCallback& chosen) {
    open(makeDialog(parent, title, {}, QFileDialog::Directory), parent, chosen);
}

void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters, const PathCallback& chosen) {
    QFileDialog* dialog = makeDialog(parent, title, filters, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto useEndingOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    useEndingOf(filters.value(0));
    dialog->selectFile(proposedName(parent));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    open(dialog, parent, chosen);
}

} // namespace skybeam
