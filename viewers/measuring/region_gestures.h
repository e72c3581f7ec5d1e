#pragma once

#include "viewers/measuring/handles.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;

namespace skybeam {

class MeasuringLayer;

/// Draws, selects, moves and reshapes a view's regions with the mouse and the keys.
class RegionGestures : public QObject {
public:
    explicit RegionGestures(MeasuringLayer& layer);

    /// An event of the view's surface. False leaves it to the view.
    bool takeMouse(const QMouseEvent& event);
    /// A click that the view has taken for no drag.
    void selectAt(QPointF onSurface);
    /// The region that is being drawn, in pixels.
    [[nodiscard]] const std::optional<measure::Placed>& draft() const { return draft_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grip {
        measure::Placed placed; ///< As it was when the drag began.
        int index = 0;
        std::optional<Handle> handle;
    };

    bool press(QPointF at);
    void move(QPointF at);
    void release(QPointF at);
    void addCorner(QPointF at);
    void shapeDraft(measure::Point to);
    void finishDraft();
    void cancel();
    bool takeKey(const QKeyEvent& key);
    [[nodiscard]] std::optional<Grip> gripAt(QPointF at) const;
    [[nodiscard]] measure::Point pixelAt(QPointF onSurface) const;
    [[nodiscard]] double distanceOnScreen(measure::Point pixel, QPointF at) const;

    MeasuringLayer& layer_;
    std::optional<measure::Placed> draft_;
    std::optional<Grip> grip_;
    measure::Point start_;
    bool hasMoved_ = false;
    bool ownsButton_ = false;
};

} // namespace skybeam
