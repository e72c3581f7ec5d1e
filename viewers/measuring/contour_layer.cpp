#include "viewers/measuring/contour_layer.h"

#include "compute/core/text.h"
#include "compute/measure/levels.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/reading_text.h"
#include "viewers/measuring/region_painting.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QPainter>
#include <QToolButton>

namespace skybeam {

ContourLayer::ContourLayer(ImageView& view) : view_(view) {
    worker_.setMaxThreadCount(1);
}

ContourLayer::~ContourLayer() {
    stop_.request_stop();
    worker_.waitForDone();
}

void ContourLayer::setNeighbours(const QList<ImageView*>& views) {
    neighbours_.assign(views.begin(), views.end());
    neighbours_.removeAll(&view_);
}

QList<ImageView*> ContourLayer::neighbours() const {
    QList<ImageView*> alive(neighbours_.begin(), neighbours_.end());
    alive.removeAll(nullptr);
    return alive;
}

ImageView* ContourLayer::neighbour(const std::string& name) const {
    for (ImageView* each : neighbours())
        if (each->objectName().toStdString() == name) return each;
    return nullptr;
}

void ContourLayer::setStyle(const ContourStyle& style) {
    measure::parseLevels(style.levels, {});
    const ImageView* const source = neighbour(style.source);
    if (!source && !style.source.empty()) {
        QStringList names;
        for (const ImageView* each : neighbours()) names << each->objectName();
        throw InputError(TEXT("there is no view '%1'; choose one of %2"), excerpt(style.source),
                         names.join(", ").toStdString());
    }
    if (std::exchange(style_, style) == style) return;
    disconnect(sourceChanges_);
    if (source) sourceChanges_ = connect(source, &View::contentChanged, view_.surface(), qOverload<>(&QWidget::update));
    request_.reset();
    view_.surface()->update();
    emit styleChanged();
    emit view_.viewSettingsChanged();
}

void ContourLayer::offerButton() {
    QToolButton* button =
        makeToolButton("", tr("Contours"), tr("Lines of equal brightness. Measure has their levels."));
    button->setObjectName(view_.objectName() + "_contours");
    button->setCheckable(true);
    button->setChecked(style_.isOn);
    view_.addHeaderWidget(button);
    connect(button, &QToolButton::clicked, this, [this](bool on) { setStyle({on, style_.levels, style_.source}); });
    connect(this, &ContourLayer::styleChanged, button, [this, button] { button->setChecked(style_.isOn); });
}

void ContourLayer::bringUpToDate(bool mustWait) {
    constexpr std::size_t mostAtOnce = 300'000; // Pixels; more would stall the window.
    constexpr std::size_t mostPieces = 200'000;
    const ImageView* const source = style_.source.empty() ? &view_ : neighbour(style_.source);
    const PicturePtr from = source ? source->picture() : nullptr;
    const bool isAsked = request_ && request_->from.lock() == from && request_->onto.lock() == view_.picture();
    if (isTracing_ ? !mustWait : isAsked) return;
    request_ = {from, view_.picture()};
    stop_.request_stop();
    stop_ = {};

    const measure::Grid& onto = view_.layer().grid();
    const bool isOwn = source == &view_;
    const measure::PixelMap map = isOwn || !from ? nullptr : pixelMap(source->layer().grid(), onto);
    const auto trace = [from, map, isOwn, levels = style_.levels, size = QSize(onto.width, onto.height),
                        title = source ? source->title() : QString(), job = JobContext(stop_.get_token())] {
        Traced result{size};
        try {
            if (!from) throw InputError(TEXT("that view shows no picture yet"));
            if (!isOwn && !map) throw InputError(TEXT("the two pictures have no coordinates in common"));
            const std::vector<double> values = valuesOf(measure::parseLevels(levels, {}), from->pixels);
            QStringList texts;
            for (const auto& [level, pieces] : measure::contoursOf(from->pixels, values, mostPieces, map, job)) {
                for (const auto& [a, b] : pieces)
                    (level < 0 ? result.negative : result.positive) << QLineF(toQt(a), toQt(b));
                texts << quantityText(level, from->valueUnit, NAN, 3);
            }
            result.summary = texts.join('\n');
            const auto first = std::ranges::upper_bound(values, 0.0) - values.begin();
            if (const QString lowest = texts.value(first, texts.value(0)); !lowest.isEmpty())
                result.tag =
                    isOwn ? tr("Contours from %1").arg(lowest) : tr("Contours of %1, from %2").arg(title, lowest);
        } catch (const std::exception& error) {
            result.summary = result.tag = tr("No contours: %1").arg(toQString(describe(error)));
        }
        return result;
    };
    isTracing_ = from && !mustWait && (map || from->pixels.size() > mostAtOnce);
    if (!isTracing_) {
        traced_ = trace();
        emit traced();
        return;
    }
    worker_.start([this, trace, token = stop_.get_token()] {
        QMetaObject::invokeMethod(this, [this, token, result = trace()] {
            if (token.stop_requested()) return;
            isTracing_ = false;
            traced_ = result;
            view_.surface()->update();
            emit traced();
        });
    });
}

void ContourLayer::paint(QPainter& painter, const QTransform& pixelToScreen, const QRectF& target, bool mustWait) {
    if (!style_.isOn) return;
    bringUpToDate(mustWait);
    if (traced_.size != QSize(view_.picture()->pixels.width(), view_.picture()->pixels.height())) return;
    const ColourMap map = view_.rendering().scale.map;
    const bool isOnLight = map == ColourMap::Negative || map == ColourMap::BlueRed;
    const QRectF near = target.adjusted(-target.width(), -target.height(), target.width(), target.height());
    for (const auto& [lines, colour] :
         {std::pair(&traced_.negative, QColor(110, 170, 255, 220)),
          {&traced_.positive, isOnLight ? QColor(0, 0, 0, 200) : QColor(255, 255, 255, 200)}}) {
        QList<QLineF> onScreen;
        for (const QLineF& line : *lines)
            if (const QLineF mapped = pixelToScreen.map(line); near.contains(mapped.p1())) onScreen << mapped;
        painter.setPen(QPen(colour, 0.9, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(onScreen);
    }
    if (!traced_.tag.isEmpty()) paintTag(painter, target.topLeft(), target, traced_.tag, Qt::white);
}

} // namespace skybeam
