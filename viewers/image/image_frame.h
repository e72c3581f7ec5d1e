#pragma once

#include "viewers/image/rendering.h"
#include "viewers/ticks.h"
#include "widgets/theme.h"

#include <QFontMetrics>

class QPainter;

namespace skybeam {

namespace measure {
struct Sky;
}

/// The axes and the colour bar around a picture.
struct ImageFrame {
    double pixelAspect = 1; ///< A pixel's height over its width; 0 fills the room.
    bool axes = true;
    bool colourBar = true;
    /// With it, the axes are marked on the sky. The picture's own must then count the sky's pixels from 1.
    std::shared_ptr<const measure::Sky> sky;

    /// Where the picture goes within `room`. A room too small to read them has no axes, or no colour bar.
    [[nodiscard]] QRect pictureRect(const Picture& picture, const QRect& room, const QFontMetrics& metrics) const;
    void paint(QPainter& painter, const Rendering& rendering, const QRect& room, const QRect& pictureRect,
               const Theme& colours) const;
    /// The same in black, for a figure.
    void print(QPainter& painter, const Rendering& rendering, const QRect& pictureRect) const;
};

/// The values along the row and the column through `pixel`, as curves at the bottom and left of `target`.
void paintProfiles(QPainter& painter, const Rendering& rendering, const QRectF& target, QPoint pixel);

} // namespace skybeam
