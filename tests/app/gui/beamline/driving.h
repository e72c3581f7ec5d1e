#pragma once

#include "app/gui/beamline/workspace.h"
#include "compute/beamline/methods/diffraction/diffraction.h"
#include "compute/beamline/methods/loading.h"
#include "compute/beamline/methods/trace/trace.h"
#include "compute/beamline/methods/waves/wave_optics.h"
#include "compute/core/files.h"
#include "compute/core/fits.h"
#include "compute/core/project.h"
#include "tests/support/gestures.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

// What the tests of the beamline page share.
namespace skybeam::testing {

using beamline::Setup;

inline std::filesystem::path casePath(const std::string& name) {
    return referencePath("beamline/cases") / name;
}

inline Setup openSetup(const std::filesystem::path& system) {
    Settings settings;
    settings.add("input.system", system.string());
    JobContext job;
    return beamline::loadSetup(settings, job);
}

/// Both images on the screen, against jobs of the test's own.
inline std::string imageFaults(WindowDriver& driver, const Setup& setup) {
    JobContext job;
    auto& beam = driver.find<ImageView>("beam");
    beam.setOverlay({});
    return pixelFaults(beam, traceBeam(setup, {}, job).image->pixels) +
           pixelFaults(driver.find<ImageView>("diffraction"),
                       (showsDetector(setup) ? diffract(setup, {}, job).picture : propagateWaves(setup, job).intensity)
                           ->pixels);
}

inline void selectRow(WindowDriver& driver, int row) {
    auto& list = driver.find<QListWidget>("elements");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

inline void press(WindowDriver& driver, const char* button) {
    QTest::mouseClick(&driver.find<QToolButton>(button), Qt::LeftButton);
    driver.waitUntilIdle();
}

/// Opens a button's menu, and clicks an entry.
inline void pick(WindowDriver& driver, const char* name, const QString& entry) {
    auto& button = driver.find<QToolButton>(name);
    QMenu* menu = button.menu();
    emit menu->aboutToShow(); // Some menus are filled only then.
    const QList<QAction*> actions = menu->actions();
    const auto index = std::ranges::find(actions, entry, &QAction::text) - actions.begin();
    require(index < actions.size(), "no entry " + entry.toStdString());
    QTimer clicker;
    QObject::connect(&clicker, &QTimer::timeout, menu, [&] {
        if (menu->isVisible())
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[index]).center());
    });
    clicker.start(10);
    QTest::mouseClick(&button, Qt::LeftButton);
    waitUntil([&] { return !menu->isVisible(); }, "the menu");
    driver.waitUntilIdle();
}

inline void chooseIn(WindowDriver& driver, const char* name, const QString& entry) {
    auto& box = driver.find<QComboBox>(name);
    require(box.isVisible() && box.findText(entry) >= 0, "no choice " + entry.toStdString());
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    driver.waitUntilIdle();
}

inline PlotView& openTab(WindowDriver& driver, const char* name) {
    auto& plot = driver.find<PlotView>(name);
    auto* tabs = qobject_cast<QTabWidget*>(plot.parentWidget()->parentWidget());
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tabs->indexOf(&plot)).center());
    return plot;
}

inline void openPanel(WindowDriver& driver, const QString& label) {
    QTabBar* bar = driver.find<QTabWidget>("jobTabs").tabBar();
    for (int i = 0; i < bar->count(); ++i)
        if (bar->tabText(i) == label) QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(i).center());
    driver.waitUntilIdle();
}

/// So that the image stays that of the source's own count of rays.
inline void stopAccumulating(WindowDriver& driver) {
    driver.type("plot.accumulate_to", "0");
    driver.waitUntilIdle();
}

} // namespace skybeam::testing
