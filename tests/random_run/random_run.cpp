// random_run [STEPS] [SEED]: works the real window at random, without waiting for its jobs. It fails on a crash, on any
// failure other than refused input, if the window outgrows a small screen, if the heap keeps growing, if what was saved
// or autosaved does not reopen to what was shown, and if any other file changes.
#include "app/gui/docks/panes.h"
#include "app/gui/shelf/card_list.h"
#include "app/gui/shelf/run_queue.h"
#include "saved_files.h"
#include "tests/support/heap.h"
#include "tests/support/window_driver.h"
#include "widgets/job_bar.h"
#include "widgets/number_edit.h"
#include "widgets/parameter_form.h"
#include "widgets/tabs.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QTabBar>

#include <iostream>
#include <random>

#ifdef __SANITIZE_ADDRESS__
/// Keeps every library loaded. What the statics of an unloaded OpenGL driver held would count as leaked.
extern "C" int dlclose(void*) noexcept {
    return 0;
}
#endif

namespace skybeam::testing {
namespace {

class RandomUser {
public:
    explicit RandomUser(unsigned seed) : random_(seed) { startProgram(); }

    void step() {
        const std::vector<std::pair<int, std::function<void()>>> deeds{
            {3, [this] { saveAs(); }},
            {3, [this] { save(); }},
            {3, [this] { open(pick(files_.projects())); }},
            {2, [this] { pin(); }},
            {1, [this] { killAndRecover(); }},
            {14, [this] { editNumber(); }},
            {6, [this] { choose(); }},
            {2, [this] { trigger("keep"); }},
            {4, [this] { useShelf(); }},
            {4, [this] { arrangeView(); }},
            {2, [this] { changeDocument(); }},
            {4, [this] { click(any<QCheckBox>(driver_->page())); }},
            {3, [this] { click(any<QToolButton>(driver_->page().form())); }},
            {8, [this] { click(any<QPushButton>(driver_->find<JobBar>())); }},
            {6, [this] { trigger("stop"); }},
            {8, [this] { trigger("undo"); }},
            {5, [this] { trigger("redo"); }},
            {6, [this] { chooseTab(driver_->window().findChild<QTabBar*>("workspaces")); }},
            {4, [this] { chooseTab(any<QTabBar>(driver_->page())); }},
            {3, [this] { selectRow(); }},
            {5, [this] { dragInView(); }},
            {4, [this] { driver_->window().openExample(pick(exampleNames())); }}};
        int lot = below(100);
        for (const auto& [percent, deed] : deeds) {
            if (lot >= 0 && lot < percent) deed();
            lot -= percent;
        }
        // Mostly the next step comes in the middle of a job.
        if (below(8) == 0)
            static_cast<void>(QTest::qWaitFor([this] { return !driver_->window().isBusy(); }, 400));
        else
            QTest::qWait(below(20));
        // As for a person, the way back to the window is to close the dialog that a click has opened.
        for (QDialog* dialog : driver_->window().findChildren<QDialog*>())
            if (dialog->isVisible()) dialog->reject();
        files_.checkUnchanged();
        // No label or figure may push the window beyond a small screen.
        const QSize least = driver_->window().minimumSizeHint();
        if (!QRect(0, 0, 1366, 768).contains(QRect({}, least)) && std::exchange(tooLarge_, least) != least)
            faults_ << QString("the window needs %1 by %2 pixels").arg(least.width()).arg(least.height());
    }

    /// The heap with each workspace at rest on its own example, and every view drawn.
    ///
    /// OpenGL is switched off meanwhile. Each of Mesa's contexts holds on to a few earlier frame buffers, which moves
    /// the heap by 15 MB either way. A lost texture still counts, because the group of contexts lives on.
    double restingHeap() {
        // Chance may have given a page a job that takes many minutes under the sanitizers.
        stopAll();
        closeOtherDocuments();
        DisplayChoice::instance().limitTo(DisplayPath::NoGl);
        for (const auto& info : allWorkspaces()) {
            driver_->openExample(info.name);
            require(driver_->error().empty(), driver_->error());
            trigger("resetLayout");
            for (View* view : driver_->page().findChildren<View*>()) {
                bringToFront(view);
                QTest::qWait(20);
                static_cast<void>(QTest::qWaitFor([this] { return !driver_->window().isBusy(); }, 3000));
            }
        }
        QTest::qWait(700);
        const double heap = heapMegabytes();
        DisplayChoice::instance().limitTo(DisplayPath::Interop);
        return heap;
    }

    /// Whatever chance has done, the run ends with a crash, and a fresh window opens each file.
    void finish() {
        driver_->openExample("stars");
        pin();
        trigger("keep");
        saveAs();
        driver_->type("exposure.time_s", "0.37");
        killAndRecover();
        for (const auto& path : files_.projects()) open(path, false);
        files_.checkUnchanged();
        std::cout << saves_ << " saves, " << openings_ << " openings, " << recoveries_ << " pages recovered, "
                  << shelfUses_ << " uses of cards\n";
    }

    [[nodiscard]] const QStringList& faults() const { return faults_; }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <class List>
    typename List::value_type pick(const List& list) {
        if constexpr (!std::is_enum_v<typename List::value_type>)
            if (list.empty()) return {};
        return list[below(std::ssize(list))];
    }
    template <class T>
    T* any(const QWidget& within) {
        auto found = within.findChildren<T*>();
        found.removeIf([](const T* each) { return !each->isVisible() || !each->isEnabled(); });
        return pick(found);
    }
    QPoint pointIn(const QWidget& widget) {
        return {below(std::max(1, widget.width())), below(std::max(1, widget.height()))};
    }

    static void click(QAbstractButton* button) {
        if (button) button->click();
    }
    void trigger(const char* action) { driver_->window().findChild<QAction*>(action)->trigger(); }
    void chooseTab(QTabBar* tabs) {
        if (tabs) QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(below(tabs->count())).center());
    }
    void selectRow() {
        if (auto* list = any<QAbstractItemView>(driver_->page()))
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, pointIn(*list->viewport()));
    }

    void startProgram() {
        driver_.emplace(allWorkspaces());
        driver_->window().startAutosaving(state_.path());
        QObject::connect(&driver_->window(), &MainWindow::failed, [this](const Failure& failure) {
            if (!failure.badInput) faults_ << failure.text;
        });
    }

    [[nodiscard]] QList<WorkspacePage*> pages() { return driver_->window().findChildren<WorkspacePage*>(); }

    /// The page's job goes on meanwhile.
    void waitForFiles() {
        waitUntil([this] { return !driver_->window().isOpeningOrWriting(); }, "a file");
    }

    /// `start` is to save the current page under `path`.
    void expectSaving(const std::filesystem::path& path, const std::function<void()>& start) {
        WorkspacePage& page = driver_->page();
        const std::filesystem::path before = page.projectPath();
        const Shown shown(page);
        start();
        waitForFiles();
        // Another page has saved under this name since. The question is cancelled, so the file must stay.
        if (const auto* box = driver_->window().findChild<QMessageBox*>("changedFile"); box && box->isVisible()) return;
        files_.noteSaved(before, path, shown);
        ++saves_;
    }

    void saveAs() {
        waitForFiles();
        const std::filesystem::path path = files_.pathNumber(below(8));
        if (driver_->page().isLoaded()) expectSaving(path, [&] { driver_->window().saveProject(path); });
    }

    void save() {
        waitForFiles();
        const std::filesystem::path path = driver_->page().projectPath();
        path.empty() ? saveAs() : expectSaving(path, [this] { trigger("save"); });
    }

    void open(const std::filesystem::path& path, bool mayCancel = true) {
        if (path.empty()) return;
        waitForFiles();
        bool isOpened = false;
        bool isCancelled = false;
        const QObject listener;
        for (WorkspacePage* page : pages())
            QObject::connect(page, &WorkspacePage::opened, &listener, [&, page] {
                isOpened = true;
                files_.checkOpened(path, *page);
                ++openings_;
            });
        driver_->leaveQuestionsOpen();
        driver_->window().openFiles({path});
        waitUntil([this] { return driver_->question() || !driver_->window().isOpeningOrWriting(); }, "a project");
        if (driver_->question()) {
            isCancelled = mayCancel && below(4) == 0;
            driver_->answer(isCancelled ? QMessageBox::Cancel : QMessageBox::Discard);
        }
        driver_->leaveQuestionsOpen(false);
        if (isOpened == isCancelled)
            faults_ << QString::fromStdString(isOpened ? "Cancel has opened a project"
                                                       : "not reopened: " + driver_->error());
    }

    void pin() {
        if (View* view = any<View>(driver_->page()))
            QTest::keyClick(view, pick(std::array{Qt::Key_P, Qt::Key_D, Qt::Key_U}));
    }

    void stopAll() {
        for (WorkspacePage* page : pages()) {
            page->queue().abandon();
            page->stop();
        }
    }

    void useShelf() {
        driver_->page().setShelfShown(true);
        auto& list = driver_->find<CardList>();
        if (list.count() == 0 && QTest::qWaitFor([this] { return !driver_->window().isBusy(); }, 2000)) trigger("keep");
        if (list.count() == 0) return;
        ++shelfUses_;
        list.clearSelection();
        for (int picks = 1 + below(2); picks > 0; --picks) list.item(below(list.count()))->setSelected(true);
        switch (below(5)) {
        case 0: return QTest::keyClicks(&driver_->find<QLineEdit>("runNote"), "<b>");
        case 1:
            driver_->trigger("deleteRuns");
            return click(driver_->window().findChildren<QAbstractButton*>("delete").back());
        case 2: click(&driver_->find<QAbstractButton>("compareRuns")); return QTest::qWait(100);
        default: click(&driver_->find<QAbstractButton>("restoreRun"));
        }
    }

    void arrangeView() {
        View* view = any<View>(driver_->page());
        if (!view || below(6) == 0) return trigger("resetLayout");
        QMenu menu;
        driver_->page().panes().addEntries(menu, *view);
        pick(menu.actions())->trigger();
        QCoreApplication::processEvents();
    }

    void closeDocument() {
        waitForFiles();
        trigger("closeDocument");
        if (driver_->question()) driver_->answer(QMessageBox::Discard);
        waitForFiles();
    }

    void changeDocument() {
        constexpr int mostPages = 7;
        if (below(2) == 0) return trigger("nextDocument");
        if (pages().size() >= mostPages || below(3) == 0) return closeDocument();
        waitForFiles();
        driver_->window().newDocument(1 + below(3)); // The asteroid's would only ask for files.
    }

    void closeOtherDocuments() {
        if (pages().size() == std::ssize(allWorkspaces())) return;
        const auto* tabs = driver_->window().findChild<QTabBar*>("documents");
        for (const auto& info : allWorkspaces())
            for (driver_->openExample(info.name); tabs->count() > 1;) closeDocument();
    }

    /// A kill leaves the state folder as it is at that moment, so a copy of it stands for the dead program's.
    void killAndRecover() {
        waitForFiles();
        waitUntil(
            [this] {
                stopAll();
                return std::ranges::none_of(pages(), &WorkspacePage::isWorking);
            },
            "the jobs to stop");
        QTest::qWait(1000); // Edits come to rest.
        waitUntil([this] { return driver_->window().isAutosaved(); }, "the autosave");
        std::vector<Shown> unsaved;
        for (WorkspacePage* page : pages())
            if (page->hasUnsavedWork()) unsaved.emplace_back(*page);
        const Scratch left;
        for (const QFileInfo& file : QDir(state_.path()).entryInfoList({"*.skybeam*"}))
            QFile::copy(file.filesystemFilePath(), left.path() / file.filesystemFilePath().filename());
        driver_.reset();
        std::filesystem::copy(left.path(), state_.path());

        startProgram();
        if (!unsaved.empty()) driver_->click("recoverWork");
        // Recovery makes the pages that it needs at once, and they load later.
        std::vector<Shown> recovered;
        const QObject listener;
        for (WorkspacePage* page : pages())
            QObject::connect(page, &WorkspacePage::opened, &listener, [&, page] { recovered.emplace_back(*page); });
        waitForFiles();
        recoveries_ += static_cast<int>(recovered.size());
        for (const Shown& work : unsaved) {
            std::string lost = "all " + driver_->error();
            for (const Shown& each : recovered)
                if (each.workspace == work.workspace && !lost.empty()) lost = work.missingFrom(each);
            if (!lost.empty())
                faults_ << QString::fromStdString("the recovery of " + work.workspace + " has lost " + lost);
        }
        if (!driver_->page().isLoaded()) driver_->openExample("stars");
    }

    void editNumber() {
        auto* field = any<NumberEdit>(driver_->page());
        if (!field) return;
        if (below(2) == 0)
            return QTest::keyClick(field, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}));
        const double scaled = field->text().toDouble() * pick(std::array{0.1, 0.5, 0.9, 1.1, 2.0, -1.0, 0.0});
        field->setText(below(10) == 0 ? pick(std::array{"", "1e400", "nan", "3 mrad", "x"})
                                      : QString::number(scaled, 'g', 10));
        field->setModified(true);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void choose() {
        auto* box = any<QComboBox>(driver_->page());
        if (box) QTest::keyClick(box, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End}));
    }

    void dragInView() {
        const auto* view = any<ImageView>(driver_->page());
        if (!view || !view->surface()->isVisible()) return;
        const QPoint from = pointIn(*view->surface());
        if (below(3) == 0) return turnWheel(view->surface(), from, below(5) - 2);
        drag(view->surface(), from, pointIn(*view->surface()));
    }

    std::mt19937 random_;
    QStringList faults_;
    SavedFiles files_{faults_};
    Scratch state_;
    std::optional<WindowDriver> driver_;
    int saves_ = 0;
    int openings_ = 0;
    int recoveries_ = 0;
    int shelfUses_ = 0;
    QSize tooLarge_;
};

bool run(int steps, unsigned seed) {
    constexpr int stepsPerRound = 500;
    RandomUser user(seed);
    std::vector<double> heaps{user.restingHeap()};
    for (int step = 1; step <= steps; ++step) {
        user.step();
        if (step % stepsPerRound != 0 && step != steps) continue;
        heaps.push_back(user.restingHeap());
        std::cout << "after " << step << " steps the heap holds " << heaps.back() << " MB\n" << std::flush;
    }
    user.finish();
    for (const QString& fault : user.faults()) std::cout << "fault: " << fault.toStdString() << '\n';
    // Caches and the undo histories fill during the first half.
    const double growth = heaps.back() - *std::max_element(heaps.begin(), heaps.begin() + std::ssize(heaps) / 2 + 1);
    std::cout << "growth in the second half: " << growth << " MB\n";
    return user.faults().empty() && growth < 10;
}

} // namespace
} // namespace skybeam::testing

int main(int argc, char** argv) {
    using namespace skybeam;
    DisplayChoice::prepare();
    const QApplication application(argc, argv);
    testing::prepareApplication();
    const QStringList arguments = QApplication::arguments();
    return testing::run(arguments.value(1, "5000").toInt(), arguments.value(2, "1").toUInt()) ? 0 : 1;
}
