#include "viewers/figures/scene_figure.h"

#include "viewers/figures/scene_raster.h"
#include "viewers/ticks.h"
#include "widgets/text.h"

#include <QPainter>

namespace skybeam {
namespace {

constexpr double sceneMargin = 18;
constexpr double footHeight = 56;

DrawingRange outlineOf(const Scene& scene, const SceneEye& eye) {
    DrawingRange range{{INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    const auto include = [&](const ScenePoint& point) {
        const QVector3D seen = eye.seen(point);
        if (std::isfinite(seen.x() + seen.y())) range = range.united({{seen.x(), seen.x()}, {seen.y(), seen.y()}});
    };
    for (const SceneMesh& mesh : scene.meshes) std::ranges::for_each(mesh.points, include);
    for (const SceneLines& lines : scene.lines)
        for (const auto& path : lines.paths) std::ranges::for_each(path, include);
    for (const SceneLabel& label : scene.labels) include(label.position);
    const bool hasArea = range.x.low < range.x.high && range.y.low < range.y.high;
    return hasArea ? range : DrawingRange{{-eye.radius, eye.radius}, {-eye.radius, eye.radius}};
}

void paintAxes(QPainter& painter, const SceneEye& eye, QPointF origin) {
    for (int axis = 0; axis < 3; ++axis) {
        QVector3D way;
        way[axis] = 1;
        way = eye.turned(way);
        const QPointF step(way.x(), -way.y());
        painter.drawLine(origin, origin + 17 * step);
        const QPointF tip = origin + (17 + 7 / std::max(0.2, std::hypot(step.x(), step.y()))) * step;
        painter.drawText(QRectF(tip - QPointF(10, 11), QSizeF(20, 20)), Qt::AlignCenter, QChar('x' + axis));
    }
}

void paintScaleBar(QPainter& painter, QPointF end, double scale, double longest, const QString& unit) {
    const std::vector<double> lengths = roundTicks(0, longest / scale, 2);
    if (lengths.size() < 2) return;
    const QPointF start = end - QPointF(lengths[1] * scale, 0);
    painter.drawLine(start, end);
    for (const QPointF tip : {start, end}) painter.drawLine(tip - QPointF(0, 3), tip + QPointF(0, 3));
    painter.drawText(QRectF((start + end) / 2 - QPointF(60, 20), QSizeF(120, 18)), Qt::AlignCenter,
                     shortNumber(lengths[1]) + ' ' + unit);
}

} // namespace

Drawing sceneFigure(const std::shared_ptr<const Scene>& scene, const SceneEye& eye,
                    const std::optional<DrawingRange>& part, double width) {
    const DrawingRange own = part ? *part : outlineOf(*scene, eye);
    const double shape = std::clamp((own.y.high - own.y.low) / (own.x.high - own.x.low), 0.25, 0.8);
    const QRect room(qRound(sceneMargin), qRound(sceneMargin), qRound(width - 2 * sceneMargin),
                     qRound(shape * (width - 2 * sceneMargin)));
    const auto paint = [scene, eye, room](QPainter& painter, const DrawingRange& range, double resolution) {
        const double scale =
            std::min(room.width() / (range.x.high - range.x.low), room.height() / (range.y.high - range.y.low));
        const QPointF origin =
            QRectF(room).center() - scale * QPointF(range.x.low + range.x.high, -range.y.low - range.y.high) / 2;
        const double fine = resolution < 4 ? 2 * resolution : resolution; // Coarser edges would need smoothing.
        const QRect sheet = room.adjusted(-2, -2, 2, 2);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(sheet, rasteriseScene(*scene, eye, sheet.size() * fine, (origin - sheet.topLeft()) * fine,
                                                scale * fine, fine));
        painter.setPen(QPen(Qt::black, 0.9));
        paintSceneLabels(painter, scene->labels, room.adjusted(-14, -18, 14, 4), [&](const ScenePoint& point) {
            const QVector3D seen = eye.seen(point);
            return origin + scale * QPointF(seen.x(), -seen.y());
        });
        const double foot = room.bottom() + footHeight / 2 + 5;
        paintAxes(painter, eye, {room.left() + 16.0, foot});
        if (!scene->unit.isEmpty())
            paintScaleBar(painter, {room.right() - 4.0, foot + 6}, scale, room.width() / 2.5, scene->unit);
    };
    return {.size = {width, room.bottom() + footHeight + 8}, .range = own, .paintBody = paint};
}

} // namespace skybeam
