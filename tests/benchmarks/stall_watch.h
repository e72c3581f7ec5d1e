#pragma once

#include "viewers/display.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace skybeam::bench {

/// An application that measures for how long its event loop stands still, leaving out software OpenGL.
class StallWatch : public QApplication {
public:
    StallWatch(int& argc, char** argv) : QApplication(argc, argv) { clock_.start(); }

    /// The longest gap between two ticks of a millisecond timer while `work` runs the event loop, in seconds.
    double longestStall(const std::function<void()>& work) {
        qint64 longest = 0;
        qint64 last = ownNanoseconds();
        const auto tick = [&] {
            const qint64 now = ownNanoseconds();
            longest = std::max(longest, now - std::exchange(last, now));
        };
        QTimer timer;
        timer.setTimerType(Qt::PreciseTimer);
        connect(&timer, &QTimer::timeout, tick);
        timer.start(1);
        work();
        tick();
        return static_cast<double>(longest) * 1e-9;
    }

    /// OpenGL's time is that of the GL widgets' painting and of composing a window that has such widgets. The painting
    /// of other widgets, which happens within that, is not.
    bool notify(QObject* receiver, QEvent* event) override {
        if (receiver->thread() != thread()) return QApplication::notify(receiver, event);
        const QEvent::Type type = event->type();
        const bool draws = type == QEvent::Paint || type == QEvent::Resize || type == QEvent::Show;
        const bool composes =
            (type == QEvent::UpdateRequest || type == QEvent::Expose) && DisplayChoice::instance().usesGl();
        if (!draws && !composes) return QApplication::notify(receiver, event);
        const bool wasInGl = enter(composes || receiver->inherits("QOpenGLWidget"));
        const bool result = QApplication::notify(receiver, event);
        enter(wasInGl);
        return result;
    }

private:
    qint64 ownNanoseconds() {
        enter(isInGl_);
        return own_;
    }
    bool enter(bool gl) {
        const qint64 now = clock_.nsecsElapsed();
        if (!isInGl_) own_ += now - since_;
        since_ = now;
        return std::exchange(isInGl_, gl);
    }

    QElapsedTimer clock_;
    qint64 own_ = 0;
    qint64 since_ = 0;
    bool isInGl_ = false;
};

} // namespace skybeam::bench
