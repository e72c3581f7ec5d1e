#pragma once

#include "viewers/measuring/handles.h"

#include <QColor>

class QPainter;

namespace skybeam {

/// Draws regions so that they show on any colour.
struct RegionPainter {
    QPainter& painter;
    const QTransform& pixelToScreen;
    const QRectF& target;
    const measure::Grid& grid;

    /// A region without a name is marked with `number`, unless that is 0 or it has a role.
    void paint(const measure::Placed& placed, bool hasRole, int number) const;
    void paintFit(const measure::Placed& halfMaximum) const;
    void paintHandles(const std::vector<Handle>& handles) const;
};

/// One line of text on a dark ground, with its bottom left corner at `corner`, but within `room`.
void paintTag(QPainter& painter, QPointF corner, const QRectF& room, const QString& text, const QColor& colour);

} // namespace skybeam
