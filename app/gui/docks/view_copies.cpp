#include "app/gui/docks/view_copies.h"

#include "viewers/measuring/measuring_layer.h"
#include "viewers/plot_view.h"
#include "viewers/scene_view.h"
#include "viewers/table_view.h"
#include "viewers/view_content.h"

#include <QTreeWidget>

namespace skybeam {
namespace {

void followResult(View& copy, const View& original) {
    copy.restoreContent(original.content());
    if (auto* image = qobject_cast<ImageView*>(&copy)) {
        ImageStyle style = image->imageStyle();
        style.frame.sky = static_cast<const ImageView&>(original).imageStyle().frame.sky;
        image->setImageStyle(style);
        image->setOverlay(static_cast<const ImageView&>(original).overlay());
    }
    if (auto* scene = qobject_cast<SceneView*>(&copy))
        scene->setCamera(static_cast<const SceneView&>(original).camera());
}

/// The two share one pin, which the project keeps as the original's.
void sharePin(View& copy, View& original) {
    const auto follow = [&copy, &original] {
        if (!original.isPinned()) return copy.unpin();
        copy.restorePin(original.pinnedContent(), copy.isPinned() ? copy.comparison() : original.comparison());
    };
    QObject::connect(&original, &View::comparisonChanged, &copy, follow);
    QObject::connect(&copy, &View::resultPinned, &original, &View::pin);
    QObject::connect(&copy, &View::comparisonChanged, &original, [&copy, &original] {
        if (!copy.isPinned()) original.unpin();
    });
    follow();
}

} // namespace

ViewKind kindOfView(const View& view) {
    return qobject_cast<const ImageView*>(&view)   ? ViewKind::Picture
           : qobject_cast<const PlotView*>(&view)  ? ViewKind::Plot
           : qobject_cast<const SceneView*>(&view) ? ViewKind::Scene
                                                   : ViewKind::Table;
}

View* makeEmptyView(ViewKind kind, const QString& name, const QString& title, const ImageStyle& style) {
    switch (kind) {
    case ViewKind::Picture: return new ImageView(name, title, style);
    case ViewKind::Plot: return new PlotView(name, title);
    case ViewKind::Scene: return new SceneView(name, title);
    case ViewKind::Table: break;
    }
    auto* table = new QTreeWidget;
    table->setHeaderHidden(true);
    return new TableView(name, title, table);
}

View* makeCopyOf(View& original, int number) {
    auto* image = qobject_cast<ImageView*>(&original);
    View* copy = makeEmptyView(kindOfView(original), original.objectName() + '#' + QString::number(number),
                               original.title() + ' ' + QString::number(number),
                               image ? image->scaleOwner().imageStyle() : ImageStyle());
    if (image) static_cast<ImageView*>(copy)->holdLimits(image->scaleOwner().heldLimits());
    if (image) static_cast<ImageView*>(copy)->layer().follow(image->layer());
    followResult(*copy, original);
    copy->setRemark(original.remark());
    sharePin(*copy, original);

    // A view's owner sets its caption and overlay after its result, and fills a table row by row.
    auto* soon = new QTimer(copy);
    soon->setSingleShot(true);
    QObject::connect(soon, &QTimer::timeout, &original, [copy, &original] { followResult(*copy, original); });
    QObject::connect(&original, &View::contentChanged, soon, [soon] { soon->start(0); });
    QObject::connect(&original, &View::remarkChanged, copy, &View::setRemark);
    return copy;
}

} // namespace skybeam
