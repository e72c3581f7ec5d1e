#pragma once

#include "app/gui/stars/snapshot.h"
#include "viewers/image/image_view.h"

class QAction;
class QStringListModel;

namespace skybeam::stars {

inline const ImageStyle starFieldStyle{
    .map = ColourMap::Grey, .stretch = Stretch::Asinh, .lowPercentile = 50, .highPercentile = 99.98, .keepPeaks = true};

class BenchDisplay;

/// The star field with its overlays, and the controls in its header.
class FieldView : public ImageView {
    Q_OBJECT
public:
    FieldView();

    void setSnapshot(const Snapshot& snapshot);
    void markStar(std::optional<Pixel> pixel);
    /// The names that "Go to" offers.
    void offerNames(const QStringList& names);

signals:
    void starRequested(const QString& name);

protected:
    bool event(QEvent* event) override;

private:
    /// The arrows, + and - do what the mouse does. False for any other key.
    bool steer(const QKeyEvent& key);
    void addGoTo();
    void addShowMenu();
    void addFullScreenMenu();
    void paintOverlays(QPainter& painter, const QTransform& toScreen) const;
    void updateBlinking();
    [[nodiscard]] QString positionText(QPointF pixel) const;

    Snapshot snapshot_;
    std::optional<Pixel> marked_;
    QStringListModel* names_;
    QAction* showsGrid_ = nullptr;
    QAction* showsNames_ = nullptr;
    QAction* showsTruth_ = nullptr;
    QAction* blinks_ = nullptr;
    BenchDisplay* benchDisplay_;
};

} // namespace skybeam::stars
