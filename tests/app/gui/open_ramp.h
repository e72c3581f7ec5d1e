#pragma once

#include "ramp_workspace.h"

#include "tests/support/window_driver.h"

#include <QLabel>

namespace skybeam::testing {

inline Image<float> ramp(double slope) {
    Image<float> image(rampWidth, rampHeight);
    for (int y = 0; y < rampHeight; ++y)
        for (int x = 0; x < rampWidth; ++x) image.at(x, y) = static_cast<float>(slope * x + y);
    return image;
}

/// The window with a ramp of slope 2 open.
struct OpenRamp : WindowDriver {
    Scratch scratch;

    explicit OpenRamp(DevicePreference device = DevicePreference::Cpu) : WindowDriver({rampWorkspace()}, device) {
        window().openFiles({scratch.write("two.txt", "ramp 2")});
        waitUntilIdle();
    }
    /// To the field that was last typed in.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        window().activateWindow();
        waitUntil([&] { return window().isActiveWindow(); }, "the window to be active");
        QTest::keyClick(window().windowHandle(), key, modifiers);
        waitUntilIdle();
    }
    std::string faults(double slope) { return pixelFaults(find<ImageView>(), ramp(slope)); }
    std::string label(const QString& name) { return find<QLabel>(name).text().toStdString(); }
};

} // namespace skybeam::testing
