#pragma once

#include "compute/measure/contours.h"

#include <QLineF>
#include <QPointer>
#include <QThreadPool>

class QPainter;
class QTransform;

namespace skybeam {

class ImageView;

struct ContourStyle {
    bool isOn = false;
    std::string levels; ///< As `measure::parseLevels` takes them.
    std::string source; ///< The name of another view; empty for the view's own picture.
    bool operator==(const ContourStyle&) const = default;
};

/// The contours over a view. They are traced when they are first painted, and for a large picture on a worker.
class ContourLayer : public QObject {
    Q_OBJECT
public:
    explicit ContourLayer(ImageView& view);
    ~ContourLayer() override;

    [[nodiscard]] const ContourStyle& style() const { return style_; }
    /// Bad levels, or the name of no neighbour, are an InputError.
    void setStyle(const ContourStyle& style);
    /// The other views whose contours this one may show.
    void setNeighbours(const QList<ImageView*>& views);
    [[nodiscard]] QList<ImageView*> neighbours() const;
    /// Puts a switch into the view's header.
    void offerButton();

    [[nodiscard]] bool isBusy() const { return isTracing_; }
    /// The levels that are drawn, or why none is.
    [[nodiscard]] QString summary() const { return traced_.summary; }
    void paint(QPainter& painter, const QTransform& pixelToScreen, const QRectF& target, bool mustWait);

signals:
    void styleChanged();
    void traced();

private:
    struct Request {
        std::weak_ptr<const Picture> from;
        std::weak_ptr<const Picture> onto;
    };
    struct Traced {
        QSize size; ///< Of the picture in whose pixels the lines are.
        QList<QLineF> positive;
        QList<QLineF> negative;
        QString tag;
        QString summary;
    };

    [[nodiscard]] ImageView* neighbour(const std::string& name) const;
    void bringUpToDate(bool mustWait);

    ImageView& view_;
    ContourStyle style_;
    QList<QPointer<ImageView>> neighbours_;
    QMetaObject::Connection sourceChanges_;
    std::optional<Request> request_;
    Traced traced_;
    bool isTracing_ = false;
    std::stop_source stop_;
    QThreadPool worker_;
};

} // namespace skybeam
