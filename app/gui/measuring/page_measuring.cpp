#include "app/gui/measuring/page_measuring.h"

#include "app/gui/page_results.h"
#include "app/gui/workspace.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"

namespace skybeam {

void connectMeasuring(Workspace& workspace, History& history, PageResults& results) {
    const auto noting = [&results](const std::function<void()>& action) {
        return [&results, action] {
            action();
            results.noteChange();
        };
    };
    const QList<ImageView*> views = workspace.findChildren<ImageView*>();
    for (ImageView* view : views) {
        view->layer().contours().setNeighbours(views);
        QObject::connect(&view->layer(), &MeasuringLayer::edited, &history,
                         [&history, &results, noting](const std::function<void()>& undo,
                                                      const std::function<void()>& redo, bool joinsLastEdit) {
                             history.addStep(noting(undo), noting(redo), joinsLastEdit);
                             results.noteChange();
                         });
    }
}

} // namespace skybeam
