#pragma once

#include "compute/asteroid/pictures.h"

#include <QImage>
#include <QWidget>

namespace skybeam {
class ImageView;
}

namespace skybeam::asteroid {

inline constexpr QRgb pickedColour = 0xFF35C8F0;

/// What the mouse does on a frame.
enum class MaskTool { None, PaintOut, PaintBack, KeepBox };
/// Changes the mask of a whole frame.
using MaskEdit = std::function<void(Image<double>&)>;

/// "reduced χ² 1.02", of a frame or a lightcurve.
QString scoreCaption(const Result& result, Place place);

/// The observed, modelled and residual frame side by side, on which a mask can be painted.
class FrameViews : public QWidget {
    Q_OBJECT
public:
    FrameViews();

    /// `picked` is a cell of the cropped frame to mark.
    void setFrame(std::shared_ptr<const Result> result, Place place, bool allFrames, std::optional<QPoint> picked);
    void setTool(MaskTool tool);

signals:
    void cellClicked(QPoint cell);
    void maskEdited(skybeam::asteroid::Place place, const skybeam::asteroid::MaskEdit& edit);

private:
    void connectView(ImageView* view);
    void showPictures();
    [[nodiscard]] bool isPainting() const { return result_ && tool_ != MaskTool::None && !allFrames_; }
    void beginStroke(QPointF pixel);
    void extendStroke(const ImageView& view, QPointF from, QPointF to);
    void finishStroke();
    void paintMarks(QPainter& painter, const QTransform& pixelToScreen, bool withMask) const;

    std::array<ImageView*, 3> views_; ///< By Layer.
    std::shared_ptr<const Result> result_;
    Place place_;
    bool allFrames_ = false;
    std::optional<QPoint> picked_;
    MaskTool tool_ = MaskTool::None;
    QImage veil_;   ///< Over what the mask hides.
    QImage stroke_; ///< Not transparent where the present drag has been.
    QPointF strokeStart_;
};

} // namespace skybeam::asteroid
