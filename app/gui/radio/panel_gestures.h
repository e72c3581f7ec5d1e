#pragma once

#include "app/gui/radio/component_editor.h"
#include "app/gui/radio/map_marks.h"
#include "app/gui/workspace.h"
#include "compute/radio/jobs/details.h"

namespace skybeam {
class PlotView;
}

namespace skybeam::radio {

/// What the radio workspace adds to the views of its jobs' panels: marks on the maps, flagging on the plots, editing of
/// the source model, and a cube's spectrum under the pointer.
class PanelGestures : public QObject {
    Q_OBJECT
public:
    /// The workspace owns this and the setup, and its panels must exist.
    PanelGestures(Workspace& workspace, Setup& setup);

    void showProducts(const QString& job, const jobs::Products& products);
    /// Where the maps lie and which beams they have, for a project to keep with their pictures.
    [[nodiscard]] QVariantMap storedPlaces() const;
    void restorePlaces(const QVariantMap& stored);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    template <class T = ImageView>
    [[nodiscard]] T* view(const QString& name) const {
        return workspace_.findChild<T*>(name);
    }
    void connectModel();
    void connectMap(const QString& job, ImageView* map);
    void describeMaps();
    void flag(const ModelDetails& shown, const QRectF& box);

    Workspace& workspace_;
    Setup& setup_;
    ComponentEditor* editor_ = nullptr;
    QHash<QString, ModelDetails> plots_; ///< By job, as are the maps.
    QHash<QString, MapDetails> maps_;
    QHash<QString, MapPlace> places_;
    QList<ImageView*> skyMaps_;
    CubeDetails cube_;
    bool showsClosureMap_ = false;
};

} // namespace skybeam::radio
