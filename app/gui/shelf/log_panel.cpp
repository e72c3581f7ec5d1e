#include "app/gui/shelf/log_panel.h"

#include "app/gui/shelf/run_records.h"
#include "app/gui/shelf/run_shelf.h"
#include "app/gui/workspace_page.h"
#include "compute/core/files.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace skybeam {
namespace {

/// Its colour follows the theme.
class LogItem : public QListWidgetItem {
public:
    explicit LogItem(const LogEntry& entry)
        : QListWidgetItem(entry.time.toString(entry.time.date() == QDate::currentDate() ? "HH:mm" : "yyyy-MM-dd") +
                          "  " + entry.text),
          kind_(entry.kind) {}

    [[nodiscard]] QVariant data(int role) const override {
        using enum LogEntry::Kind;
        if (role != Qt::ForegroundRole) return QListWidgetItem::data(role);
        return kind_ == Error     ? theme().danger
               : kind_ == Warning ? theme().warning
               : kind_ == Run     ? theme().text
                                  : theme().quiet;
    }

private:
    LogEntry::Kind kind_;
};

} // namespace

LogPanel::LogPanel(WorkspacePage& page)
    : page_(page),
      list_(new QListWidget),
      command_(new QPlainTextEdit),
      copy_(makeButton("copyLogged", tr("Copy"), tr("Copy the command that repeats this run."))) {
    nameControl(*list_, "log", tr("Log"));
    list_->setWordWrap(true);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    nameControl(*command_, "loggedCommand", tr("Command"));
    command_->setReadOnly(true);
    command_->setTabChangesFocus(true);
    command_->setPlaceholderText(tr("Select a run to see the command that repeats it."));
    copy_->setEnabled(false);
    QPushButton* save = makeButton("saveLog", tr("Save…"), tr("Save the log, with each run's command."));

    connect(&page.shelf(), &RunShelf::logged, this, &LogPanel::catchUp);
    connect(&page.shelf(), &RunShelf::replaced, this, [this] {
        list_->clear();
        catchUp();
    });
    connect(list_, &QListWidget::currentRowChanged, this,
            [this] { page_.shelf().whenPacked(this, [this] { showCommand(); }); });
    connect(copy_, &QPushButton::clicked, this, [this] {
        if (const CardPtr run = selectedRun()) copyCommandOfRun(page_, run);
    });
    connect(save, &QPushButton::clicked, this, &LogPanel::askToSave);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy_);
    buttons->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addWidget(list_, 3);
    column->addWidget(command_, 1);
    column->addLayout(buttons);
}

void LogPanel::showEvent(QShowEvent*) {
    catchUp();
}

void LogPanel::catchUp() {
    const std::vector<LogEntry>& log = page_.shelf().current()->log;
    if (!isVisible() || list_->count() == std::ssize(log)) return;
    while (list_->count() < std::ssize(log)) list_->addItem(new LogItem(log[list_->count()]));
    list_->scrollToBottom();
}

CardPtr LogPanel::selectedRun() const {
    const std::vector<LogEntry>& log = page_.shelf().current()->log;
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(log) ? log[row].run : nullptr;
}

void LogPanel::showCommand() {
    const CardPtr run = selectedRun();
    copy_->setEnabled(run != nullptr);
    if (!run) return command_->clear();
    try {
        const std::string command = commandOfRun(page_.info().name, *run);
        command_->setPlainText(command.empty() ? tr("These parameters are too long for a command line.")
                                               : QString::fromStdString(command).replace(" \\\n   ", ""));
    } catch (const Error&) {
        command_->setPlainText(Failure::from(std::current_exception()).text);
    }
}

void LogPanel::askToSave() {
    askWhereToSave(this, tr("Save Log"), {tr("Text (*.txt)")}, [this](const std::filesystem::path& path) {
        const FileWriter write = [path, workspace = page_.info().name, log = page_.shelf().current()->log] {
            writeFile(path, formatLog(workspace, log));
        };
        emit page_.writingRequested(path, [&] { return FileWriter(write); }, {});
    });
}

} // namespace skybeam
