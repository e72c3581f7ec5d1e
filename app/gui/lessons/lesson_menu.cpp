#include "app/gui/lessons/lesson_menu.h"

#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_editor.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/lessons/summary_dialog.h"
#include "app/gui/main_window.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QActionGroup>
#include <QDesktopServices>
#include <QDir>
#include <QMenuBar>
#include <QUrl>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

struct Listed {
    fs::path path;
    QString label;
    std::ptrdiff_t workspace = 0;
};

/// By workspace. Packs come last under their files' names. So does a lesson that cannot be read, and choosing that
/// tells what is wrong.
std::vector<Listed> listLessons(const fs::path& folder, const std::vector<WorkspaceInfo>& workspaces) {
    std::vector<Listed> list;
    for (const fs::path& path : lessonsIn(folder)) {
        const Listed byName{path, fromPath(path.filename()), std::ssize(workspaces)};
        if (isLessonPack(path)) {
            list.push_back(byName);
            continue;
        }
        try {
            const Lesson lesson = loadLesson(path);
            const auto info = std::ranges::find(workspaces, lesson.workspace.name, &WorkspaceInfo::name);
            const Message title = Message::plain(lesson.title);
            list.push_back({path,
                            toQString(info == workspaces.end() ? title : Message(TEXT("%1: %2"), info->title, title)),
                            info - workspaces.begin()});
        } catch (const Error&) {
            list.push_back(byName);
        }
    }
    std::ranges::stable_sort(list, {}, &Listed::workspace);
    return list;
}

/// Replaces the group's entries, which stand in the menu before `end`.
void fill(QMenu& menu, QActionGroup& group, QAction* end, MainWindow& window,
          const std::vector<WorkspaceInfo>& workspaces) {
    constexpr int widestLabel = 600;
    qDeleteAll(group.actions());
    for (const fs::path& folder : {builtInLessonFolder(), ownLessonFolder()}) {
        for (const Listed& each : listLessons(folder, workspaces)) {
            QAction* entry = group.addAction(
                menu.fontMetrics().elidedText(each.label.simplified(), Qt::ElideRight, widestLabel).replace('&', "&&"));
            entry->setObjectName("lesson." + fromPath(each.path.stem()));
            QObject::connect(entry, &QAction::triggered, &window,
                             [&window, path = each.path] { window.openLesson(path); });
        }
        group.addAction(QString())->setSeparator(true);
    }
    menu.insertActions(end, group.actions());
}

QString lessonFilter() {
    return Lessons::tr("Lessons (*.lesson *.lessonpack)");
}

void addTeachersEntries(QMenu& menu, MainWindow& window) {
    const auto add = [&](const char* name, const QString& label, const std::function<void()>& command) {
        QAction* entry = menu.addAction(label, &window, command);
        entry->setObjectName(name);
        return entry;
    };
    add("recordLesson", Lessons::tr("&Record a Lesson"), [&window] { LessonEditor::open(window); });
    add("editLesson", Lessons::tr("E&dit a Lesson…"), [&window] {
        askForFile(&window, Lessons::tr("Edit a Lesson"), {lessonFilter()},
                   [&window](const fs::path& path) { LessonEditor::open(window, path); });
    });
    QAction* recover = add("recoverLesson", Lessons::tr("Recover an &Unsaved Lesson"), [&window] {
        if (const auto drafts = LessonEditor::leftovers(window); !drafts.empty())
            LessonEditor::open(window, drafts.front());
    });
    QObject::connect(&menu, &QMenu::aboutToShow, recover,
                     [recover, &window] { recover->setVisible(!LessonEditor::leftovers(window).empty()); });
    add("summariseAnswers", Lessons::tr("&Summarise a Folder of Answers…"), [&window] {
        askForFolder(&window, Lessons::tr("Choose the Folder of Answers"),
                     [&window](const fs::path& folder) { (new SummaryDialog(folder, &window))->show(); });
    });
}

} // namespace

void addLessonMenu(QMenuBar& bar, MainWindow& window, const std::vector<WorkspaceInfo>& workspaces) {
    QMenu& menu = *bar.addMenu(Lessons::tr("&Lessons"));
    menu.setObjectName("lessons");
    QAction* open = menu.addAction(Lessons::tr("&Open Lesson…"), &window, [&window] {
        askForFile(&window, Lessons::tr("Open Lesson"), {lessonFilter()},
                   [&window](const fs::path& path) { window.openLesson(path); });
    });
    open->setObjectName("openLesson");
    menu.addAction(Lessons::tr("Show the &Folder of Your Lessons"), &window, [&window] {
        const QString folder = fromPath(ownLessonFolder());
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            window.currentPage().showNote(Lessons::tr("Put your lessons in the folder %1.").arg(folder));
    });
    menu.addSeparator();
    addTeachersEntries(menu, window);
    menu.addSeparator();

    Lessons* const lessons = &window.lessons();
    const auto addCommand = [&](const char* name, const QString& label, const QKeySequence& keys,
                                void (Lessons::*command)()) {
        QAction* entry = menu.addAction(label, keys, lessons, command);
        entry->setObjectName(name);
        entry->setEnabled(false);
        QObject::connect(lessons, &Lessons::runningChanged, entry, &QAction::setEnabled);
    };
    addCommand("continueLesson", Lessons::tr("&Continue"), Qt::ALT | Qt::Key_Right, &Lessons::goOn);
    addCommand("backInLesson", Lessons::tr("Go &Back"), Qt::ALT | Qt::Key_Left, &Lessons::goBack);
    addCommand("handInAnswers", Lessons::tr("&Hand In Answers"), {}, &Lessons::handIn);
    addCommand("leaveLesson", Lessons::tr("&End the Lesson"), {}, &Lessons::end);

    auto* listed = new QActionGroup(&menu);
    QObject::connect(&menu, &QMenu::aboutToShow, &menu,
                     [&menu, listed, open, &window, &workspaces] { fill(menu, *listed, open, window, workspaces); });
}

} // namespace skybeam
