#pragma once

#include "compute/measure/placement.h"
#include "viewers/measuring/region_set.h"

#include <QPointF>

class QPainter;
class QTransform;

namespace skybeam {

class ContourLayer;
class ImageView;
class RegionGestures;

inline QPointF toQt(measure::Point point) {
    return {point.x, point.y};
}
inline measure::Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

/// What lies over a picture in order to measure it: its regions and its contours.
class MeasuringLayer : public QObject {
    Q_OBJECT
public:
    explicit MeasuringLayer(ImageView& view);
    ~MeasuringLayer() override;

    [[nodiscard]] ImageView& view() const { return view_; }
    [[nodiscard]] ContourLayer& contours() const { return *contours_; }
    [[nodiscard]] RegionGestures& gestures() const { return *gestures_; }

    /// Lets the view's owner add what a picture does not say of itself: its sky and its beam. It is asked anew for each
    /// picture.
    void describeWith(std::function<void(measure::Grid&)> describe);
    /// Of what is measured, which in a comparison may be the difference. The view must have a picture.
    [[nodiscard]] const measure::Grid& grid() const;

    [[nodiscard]] RegionSet& regionSet() const { return *set_; }
    void shareRegionsOf(const MeasuringLayer& other);
    /// For a view that shows the other's pictures: it takes their sky and their regions, and hands its edits on.
    void follow(MeasuringLayer& original);
    /// Each of the set's regions on the present picture, where it has a place.
    [[nodiscard]] const std::vector<std::optional<measure::Placed>>& placed() const;
    /// Makes what has been done to the set one step of Undo.
    void commit();
    /// Shows the half maximum of a fit, until the regions or the picture change.
    void showFit(std::optional<measure::Placed> outline);

    /// A figure has no handles, and waits for the contours.
    void paint(QPainter& painter, const QTransform& pixelToScreen, const QRectF& target, bool isFigure);

signals:
    /// The regions, the selection or the picture.
    void changed();
    /// The view's own regions have been edited. If that has changed a parameter too, the two make one step.
    void edited(const std::function<void()>& undo, const std::function<void()>& redo, bool joinsLastEdit);

private:
    void followSet();
    void noteChange();

    ImageView& view_;
    std::shared_ptr<RegionSet> set_ = std::make_shared<RegionSet>();
    std::unique_ptr<ContourLayer> contours_;
    std::unique_ptr<RegionGestures> gestures_;
    std::function<void(measure::Grid&)> describe_;
    std::weak_ptr<const Picture> picture_;
    mutable std::optional<measure::Grid> grid_;
    mutable std::vector<std::optional<measure::Placed>> placed_;
    std::optional<measure::Placed> fit_;
};

} // namespace skybeam
