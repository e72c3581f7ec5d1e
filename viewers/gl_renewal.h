#pragma once

#include <QCoreApplication>
#include <QResizeEvent>
#include <QWidget>

namespace skybeam {

/// An OpenGL widget that moves to another window stays black until its next resize, when Qt makes its textures anew.
/// A dock that is dragged in or out keeps its size, so this child of the widget sends it such an event.
class GlRenewal : public QObject {
public:
    explicit GlRenewal(QWidget* canvas) : QObject(canvas), canvas_(canvas) { canvas->installEventFilter(this); }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        const bool moves = event->type() == QEvent::WindowAboutToChangeInternal;
        isDue_ = isDue_ || moves;
        if (isDue_ && (moves || event->type() == QEvent::Show))
            QMetaObject::invokeMethod(this, [this] { renew(); }, Qt::QueuedConnection);
        return false;
    }

private:
    void renew() {
        if (!isDue_ || !canvas_->isVisible()) return;
        isDue_ = false;
        QResizeEvent resize(canvas_->size(), canvas_->size());
        QCoreApplication::sendEvent(canvas_, &resize);
        canvas_->parentWidget()->update();
    }

    QWidget* canvas_;
    bool isDue_ = false;
};

} // namespace skybeam
