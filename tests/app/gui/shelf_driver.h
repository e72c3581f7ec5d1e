#pragma once

#include "app/gui/shelf/card_list.h"
#include "app/gui/shelf/run_comparison.h"
#include "app/gui/shelf/run_queue.h"
#include "tests/support/window_driver.h"

namespace skybeam::testing {

/// Runs jobs and works the shelf.
struct ShelfDriver : WindowDriver {
    Scratch scratch;

    using WindowDriver::WindowDriver;
    void waitForRuns() {
        waitUntil([&] { return !page().queue().isBusy() && !page().shelf().isPacking() && !window().isBusy(); },
                  "the runs");
    }
    void run(const QString& job) {
        trigger("job." + job);
        waitForRuns();
    }
    void set(const std::string& field, const QString& text) {
        type(field, text);
        waitUntilIdle();
    }
    [[nodiscard]] CardPtr card(int number) {
        CardPtr found = page().shelf().current()->find(number);
        require(found != nullptr, "no card " + std::to_string(number));
        return found;
    }
    void select(const std::vector<int>& numbers) {
        if (!page().isShelfShown()) click("showShelf");
        auto& list = find<CardList>();
        QCoreApplication::processEvents();
        list.clearSelection();
        for (const int number : numbers) {
            const QListWidgetItem* item = list.findItems(card(number)->title(), Qt::MatchExactly).at(0);
            list.scrollToItem(item);
            QTest::mouseClick(list.viewport(), Qt::LeftButton, Qt::ControlModifier, list.visualItemRect(item).center());
        }
    }
    void restore(int number) {
        select({number});
        click("restoreRun");
        waitUntilIdle();
    }
    RunComparison& compare(const std::vector<int>& numbers) {
        select(numbers);
        click("compareRuns");
        RunComparison* dialog = window().findChildren<RunComparison*>().back();
        waitUntil([&] { return !dialog->isBusy(); }, "the comparison");
        return *dialog;
    }
    [[nodiscard]] std::string banner() { return find<Notice>().text().toStdString(); }
};

} // namespace skybeam::testing
