#include "viewers/measuring/region_gestures.h"

#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/measuring_panel.h"

#include <QMouseEvent>

namespace skybeam {
namespace {

constexpr double gripReach = 6;
constexpr double leastDrag = 3;

bool isNearOutline(const measure::Placed& placed, const QTransform& toScreen, QPointF at) {
    for (const auto& line : placed.outlines()) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const QPointF from = toScreen.map(toQt(line[i]));
            const QPointF along = toScreen.map(toQt(line[std::min(i + 1, line.size() - 1)])) - from;
            const double share =
                QPointF::dotProduct(at - from, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
            if (QLineF(from + std::clamp(share, 0.0, 1.0) * along, at).length() < gripReach) return true;
        }
    }
    return false;
}

} // namespace

RegionGestures::RegionGestures(MeasuringLayer& layer) : layer_(layer) {
    layer.view().installEventFilter(this);
}

measure::Point RegionGestures::pixelAt(QPointF onSurface) const {
    return fromQt(layer_.view().ownPixelToSurface().inverted().map(onSurface));
}

double RegionGestures::distanceOnScreen(measure::Point pixel, QPointF at) const {
    return QLineF(layer_.view().ownPixelToSurface().map(toQt(pixel)), at).length();
}

std::optional<RegionGestures::Grip> RegionGestures::gripAt(QPointF at) const {
    const auto& all = layer_.placed();
    const QTransform toScreen = layer_.view().ownPixelToSurface();
    const int selected = layer_.regionSet().selected();
    const bool hasSelection = selected >= 0 && all[selected];
    if (hasSelection) {
        const measure::Placed& placed = *all[selected];
        // The middle of a small region moves it, although its handles are near.
        double nearest =
            placed.region.isCentred() ? std::min(gripReach, distanceOnScreen(placed.points[0], at)) : gripReach;
        std::optional<Handle> held;
        for (const Handle& handle : handlesOf(placed, layer_.grid(), toScreen))
            if (const double distance = QLineF(handle.onScreen, at).length(); distance < nearest)
                std::tie(nearest, held) = std::pair(distance, handle);
        if (held) return Grip{placed, selected, held};
    }
    for (auto i = static_cast<int>(all.size()) - 1; i >= 0; --i)
        if (all[i] && isNearOutline(*all[i], toScreen, at)) return Grip{*all[i], i};
    if (hasSelection && all[selected]->contains(pixelAt(at))) return Grip{*all[selected], selected};
    return std::nullopt;
}

void RegionGestures::selectAt(QPointF onSurface) {
    const auto& all = layer_.placed();
    auto index = static_cast<int>(all.size()) - 1;
    while (index >= 0 && !(all[index] && all[index]->contains(pixelAt(onSurface)))) --index;
    layer_.regionSet().select(index);
}

bool RegionGestures::takeMouse(const QMouseEvent& event) {
    const QPointF at = event.position();
    if (event.type() == QEvent::MouseMove) {
        if (draft_ || grip_) move(at);
        if (event.buttons() == Qt::NoButton) {
            constexpr std::size_t mostToHover = 500;
            const bool mayGrip = !draft_ && !MeasuringPanel::chosenTool() && layer_.placed().size() <= mostToHover;
            const auto grip = mayGrip ? gripAt(at) : std::nullopt;
            layer_.view().surface()->setCursor(!grip          ? Qt::CrossCursor
                                               : grip->handle ? Qt::PointingHandCursor
                                                              : Qt::SizeAllCursor);
        }
        return ownsButton_;
    }
    if (event.button() != Qt::LeftButton) return false;
    if (event.type() == QEvent::MouseButtonRelease) {
        if (ownsButton_) release(at);
        return std::exchange(ownsButton_, false);
    }
    MeasuringPanel::offer(layer_.view());
    if (event.type() == QEvent::MouseButtonDblClick && !draft_) {
        ownsButton_ = gripAt(at).has_value();
        if (ownsButton_) MeasuringPanel::open(layer_.view(), MeasuringPanel::Page::Regions);
        return ownsButton_;
    }
    return ownsButton_ = !event.modifiers().testFlag(Qt::ControlModifier) && press(at);
}

bool RegionGestures::press(QPointF at) {
    if (draft_ && draft_->region.shape == measure::Shape::Polygon) {
        addCorner(at);
        return true;
    }
    start_ = pixelAt(at);
    hasMoved_ = false;
    std::optional<measure::Shape> tool = MeasuringPanel::chosenTool();
    grip_ = tool ? std::nullopt : gripAt(at);
    if (grip_) {
        layer_.regionSet().select(grip_->index);
        return true;
    }
    if (!tool && layer_.regionSet().drawsBound()) tool = measure::Shape::Box;
    if (!tool) return false;
    if (tool == measure::Shape::Circle && !metricAt(layer_.grid(), start_)) tool = measure::Shape::Ellipse;
    draft_ = {{.shape = *tool}, {start_}};
    if (draft_->region.isLine() || tool == measure::Shape::Polygon) draft_->points.push_back(start_);
    return true;
}

void RegionGestures::addCorner(QPointF at) {
    std::vector<measure::Point>& corners = draft_->points; // The last follows the pointer.
    if (distanceOnScreen(corners[corners.size() - 2], at) >= gripReach &&
        distanceOnScreen(corners[0], at) >= gripReach) {
        corners.back() = pixelAt(at);
        corners.push_back(corners.back());
    } else if (corners.size() > 3) {
        corners.pop_back();
        finishDraft();
    }
}

void RegionGestures::shapeDraft(measure::Point to) {
    measure::Region& region = draft_->region;
    if (region.shape == measure::Shape::Circle) {
        const measure::Mat2 steps = metricAt(layer_.grid(), start_).value_or(measure::Metric()).perPixel;
        draft_->axes = steps.scale() * steps.inverse();
        region.outer.x = region.outer.y = lengthOf(steps * (to - start_)) / steps.scale();
    } else if (region.isCentred()) {
        draft_->points[0] = 0.5 * (start_ + to);
        region.outer = {std::max(std::abs(to.x - start_.x) / 2, 0.25), std::max(std::abs(to.y - start_.y) / 2, 0.25)};
    } else {
        draft_->points.back() = to;
    }
    layer_.view().surface()->update();
}

void RegionGestures::move(QPointF at) {
    hasMoved_ = hasMoved_ || distanceOnScreen(start_, at) >= leastDrag;
    if (!hasMoved_) return;
    if (draft_) return shapeDraft(pixelAt(at));
    RegionSet& set = layer_.regionSet();
    if (set.selected() != grip_->index) return cancel(); // Undo has taken the region away.
    const auto region = grip_->handle ? pulled(grip_->placed, layer_.grid(), *grip_->handle, pixelAt(at))
                                      : shifted(grip_->placed, layer_.grid(), pixelAt(at) - start_);
    if (region) set.replace(grip_->index, *region);
}

void RegionGestures::release(QPointF at) {
    if (draft_ || grip_) move(at);
    if (std::exchange(grip_, std::nullopt)) layer_.commit();
    if (!draft_ || draft_->region.shape == measure::Shape::Polygon) return;
    hasMoved_ || draft_->region.shape == measure::Shape::Spot ? finishDraft() : cancel();
}

void RegionGestures::finishDraft() {
    const measure::Placed drawn = std::exchange(draft_, std::nullopt).value();
    measure::Region region = drawn.region;
    for (const measure::Point& pixel : drawn.points) region.points.push_back(pixel + measure::Point{1, 1});
    RegionSet& set = layer_.regionSet();
    const measure::Grid& grid = layer_.grid();
    // What a workspace uses stays with its axes, which on the sky follow the middle of the field.
    const bool hasRole = set.drawsBound() && region.hasArea();
    layer_.view().surface()->update();
    if (const auto inWorld = converted(region, grid, hasRole ? regionOnAxes(grid) : regionInWorld(grid)))
        region = *inWorld;
    region.angleDeg = std::fmod(std::round(100 * region.angleDeg) / 100, 180);
    set.add({region}, hasRole);
    layer_.commit();
    MeasuringPanel::putToolAway();
}

void RegionGestures::cancel() {
    draft_.reset();
    if (std::exchange(grip_, std::nullopt)) layer_.regionSet().revert();
    layer_.view().surface()->update();
}

bool RegionGestures::takeKey(const QKeyEvent& key) {
    RegionSet& set = layer_.regionSet();
    if (key.key() == Qt::Key_Escape && (draft_ || grip_)) {
        cancel();
    } else if ((key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) && set.selected() >= 0 && !grip_) {
        set.remove(set.selected());
        layer_.commit();
    } else if (key.key() == Qt::Key_R && key.modifiers() == Qt::NoModifier) {
        MeasuringPanel::open(layer_.view(), MeasuringPanel::Page::Regions);
    } else {
        return false;
    }
    return true;
}

bool RegionGestures::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show) MeasuringPanel::offerInPlaceOfHidden(layer_.view());
    if (event->type() == QEvent::KeyPress) return takeKey(*static_cast<QKeyEvent*>(event));
    // Escape would otherwise stop the job.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (draft_ || grip_))
        event->accept();
    return false;
}

} // namespace skybeam
