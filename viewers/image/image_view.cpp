#include "viewers/image/image_view.h"

#include "compute/core/files.h"
#include "compute/measure/ds9.h"
#include "viewers/display.h"
#include "viewers/figure_export.h"
#include "viewers/figures/picture_figure.h"
#include "viewers/image/canvas.h"
#include "viewers/image/picture_comparison.h"
#include "viewers/image/picture_export.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/measuring_panel.h"
#include "viewers/view_content.h"
#include "widgets/controls.h"

#include <QEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace skybeam {

ImageView::ImageView(const QString& name, const QString& title, const ImageStyle& style, QWidget* parent)
    : View(name, title, parent), style_(style), background_(new QWidget), surface_(new QWidget(background_)) {
    setContent(background_);
    background_->installEventFilter(this);
    surface_->installEventFilter(this);
    surface_->setMouseTracking(true);
    surface_->setCursor(Qt::CrossCursor);
    offerKeyboardPointer(surface_);
    layer_ = std::make_unique<MeasuringLayer>(*this);
    QToolButton* ruler = makeToolButton("measure", tr("Measure"), tr("Regions, cuts, contours and colour limits (R)"));
    ruler->setIcon(QIcon(":/icons/ruler.svg"));
    ruler->setIconSize({14, 14});
    ruler->setFocusPolicy(Qt::TabFocus);
    connect(ruler, &QToolButton::clicked, this, [this] { MeasuringPanel::toggle(*this); });
    addHeaderWidget(ruler);
    offerPinning(tr("Blink"));
    comparer_.setMaxThreadCount(1);
    blinkTimer_.setInterval(500);
    connect(&blinkTimer_, &QTimer::timeout, this, [this] {
        blinkPhase_ = !blinkPhase_;
        redraw();
    });
    connect(&DisplayChoice::instance(), &DisplayChoice::changed, this, &ImageView::redraw);
    updateScale();
}

ImageView::~ImageView() {
    comparer_.clear();
    comparer_.waitForDone();
    background_->removeEventFilter(this);
    surface_->removeEventFilter(this);
}

void ImageView::setPicture(PicturePtr picture) {
    if (picture && picture->pixels.empty()) picture = nullptr;
    if (picture == picture_) return;
    picture_ = std::move(picture);
    unpainted_ = true;
    if (pinned_) compare(true);
    updateScale();
    emit contentChanged();
}

void ImageView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    background_->update();
}

void ImageView::setImageStyle(const ImageStyle& style) {
    const auto stored = [](const ImageStyle& s) {
        return std::tie(s.map, s.stretch, s.lowPercentile, s.highPercentile);
    };
    const bool differs = stored(style) != stored(style_);
    style_ = style;
    updateScale();
    if (differs) emit viewSettingsChanged();
}

void ImageView::setLimits(std::optional<Limits> limits) {
    const bool isUsable = limits && limits->low < limits->high && std::isfinite(limits->high - limits->low);
    holdLimits(isUsable ? HeldLimits{true, limits->low, limits->high} : HeldLimits());
}

void ImageView::holdLimits(const HeldLimits& limits) {
    if (std::exchange(heldLimits_, limits) == limits) return;
    updateScale();
    emit viewSettingsChanged();
}

void ImageView::updateScale() {
    if (leader_ && leader_->picture_) {
        ownScale_ = leader_->ownScale_;
    } else {
        const auto [low, high] = std::minmax(heldLimits_.low, heldLimits_.high);
        const bool isHeld = heldLimits_.isOn && std::isnormal(high - low);
        const Limits limits = isHeld ? Limits{low, high}
                              : picture_
                                  ? percentileLimits(picture_->pixels, style_.lowPercentile, style_.highPercentile)
                                  : Limits();
        const double reach = std::max(-limits.low, limits.high);
        ownScale_ = {style_.map, style_.stretch, style_.symmetric ? Limits{-reach, reach} : limits, style_.symmetric};
    }
    rendering_.scale = difference() ? differenceScale(*compared_, ownScale_) : ownScale_;
    redraw();
    emit scaleChanged();
}

void ImageView::setRegion(QRectF region) {
    region.setSize(region.size().boundedTo({1, 1}));
    region.moveTo(std::clamp(region.left(), 0.0, 1 - region.width()),
                  std::clamp(region.top(), 0.0, 1 - region.height()));
    if (region == rendering_.region || region.isEmpty()) return;
    rendering_.region = region;
    redraw();
    for (const auto& other : linked_)
        if (other) other->setRegion(region);
    emit viewSettingsChanged();
}

ImageZoom ImageView::imageZoom() const {
    const QRectF& region = rendering_.region;
    return {1 / region.width(), region.center().x(), region.center().y()};
}

void ImageView::setImageZoom(const ImageZoom& zoom) {
    const double side = 1 / zoom.factor;
    setRegion({zoom.centreX - side / 2, zoom.centreY - side / 2, side, side});
}

void ImageView::link(ImageView* other) {
    linked_ << other;
    other->linked_ << this;
    for (const auto& each : std::as_const(linked_))
        if (each) each->layer_->shareRegionsOf(*other->layer_);
    layer_->shareRegionsOf(*other->layer_);
}

void ImageView::followScaleOf(ImageView* leader) {
    leader_ = leader;
    connect(leader, &ImageView::scaleChanged, this, &ImageView::updateScale);
    updateScale();
}

void ImageView::blinkWith(PicturePtr other) {
    blinkPicture_ = std::move(other);
    blinkPhase_ = blinkPartner() != nullptr;
    blinkTimer_.stop();
    redraw();
}

void ImageView::fillContent(ViewContent& content) const {
    content.picture = picture_;
    content.pixelAspect = style_.frame.pixelAspect;
}

void ImageView::takeContent(const ViewContent& content) {
    style_.frame.pixelAspect = content.pixelAspect;
    setPicture(content.picture);
}

ViewContent ImageView::pinnedContent() const {
    return {.picture = pinned_};
}

void ImageView::takePinned(const ViewContent& pinned) {
    pinned_ = pinned.picture;
    compared_.reset();
}

void ImageView::keepPinned(bool keep) {
    pinned_ = keep && picture_ && isReadable(*picture_) ? picture_ : nullptr; // A pin outlasts its GPU.
    compared_.reset();
}

void ImageView::showComparison() {
    blinkTimer_.stop();
    compare(true);
    blinkPhase_ = blinkPartner() != nullptr;
    updateScale();
}

void ImageView::compare(bool mayWait) {
    constexpr std::size_t mostAtOnce = 300'000; // Pixels; more would stall the window.
    const unsigned number = ++comparisonsAsked_;
    comparer_.clear();
    if (!pinned_ || !picture_ || comparison() == Comparison::None || !isReadable(*picture_))
        return takeComparison(number, nullptr);
    const auto work = [present = picture_, pinned = pinned_, how = comparison()] {
        return std::make_shared<const PictureComparison>(comparePictures(present, pinned, how));
    };
    if (!mayWait || picture_->pixels.size() <= mostAtOnce) return takeComparison(number, work());
    comparer_.start([this, number, work] {
        QMetaObject::invokeMethod(this, [this, number, result = work()] {
            takeComparison(number, result);
            updateScale();
        });
    });
}

void ImageView::takeComparison(unsigned number, std::shared_ptr<const PictureComparison> result) {
    if (number < comparisonsShown_) return;
    comparisonsShown_ = number;
    compared_ = std::move(result);
}

PicturePtr ImageView::difference() const {
    return compared_ && comparison() == Comparison::Difference ? compared_->difference : nullptr;
}

PicturePtr ImageView::blinkPartner() const {
    if (comparison() == Comparison::None) return blinkPicture_;
    return compared_ && comparison() == Comparison::Together ? compared_->pinned : nullptr;
}

void ImageView::setOverlay(Overlay overlay) {
    overlay_ = std::move(overlay);
    surface_->update();
}

void ImageView::setProfilesShown(bool shown) {
    if (std::exchange(profilesShown_, shown) == shown) return;
    surface_->update();
    emit viewSettingsChanged();
}

void ImageView::redraw() {
    const PicturePtr partner = blinkPartner();
    if (!partner) {
        blinkTimer_.stop();
        blinkPhase_ = false;
    } else if (!blinkTimer_.isActive()) {
        blinkTimer_.start();
    }
    rendering_.picture = !picture_ ? nullptr : difference() ? difference() : blinkPhase_ ? partner : picture_;
    if (pinned_) setComparisonNote(comparisonText(compared_.get(), comparison(), blinkPhase_));
    rendering_.keepPeaks = style_.keepPeaks && !difference(); // Peaks would hide the negative side.
    rendering_.blank = theme().field.rgb();

    const DisplayChoice& display = DisplayChoice::instance();
    const int longestSide =
        picture_ ? std::max(rendering_.picture->pixels.width(), rendering_.picture->pixels.height()) : 0;
    const bool useGl = display.usesGl() && longestSide <= display.maxTextureSize() &&
                       (!picture_ || rendering_.picture->pixels.size() < tooLargeForGl_);
    if (!canvas_ || useGl != canvasIsGl_) {
        canvasIsGl_ = useGl;
        canvas_ = useGl ? makeGlCanvas(background_) : makeRasterCanvas(background_);
        canvas_->painted = [this] {
            if (std::exchange(unpainted_, false)) emit picturePainted();
        };
        canvas_->overwhelmed = [this] {
            tooLargeForGl_ = rendering_.picture->pixels.size();
            QMetaObject::invokeMethod(this, &ImageView::redraw, Qt::QueuedConnection);
        };
        canvas_->widget()->stackUnder(surface_);
    }
    canvas_->setRendering(rendering_);
    arrange();
    showReadout();
    background_->update();
}

QFont ImageView::smallFont() const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return small;
}

void ImageView::arrange() {
    if (picture_) {
        const QRect place = style_.frame.pictureRect(*picture_, background_->rect(), QFontMetrics(smallFont()));
        canvas_->widget()->setGeometry(place);
        surface_->setGeometry(place);
    }
    canvas_->widget()->setVisible(picture_ != nullptr);
    surface_->setVisible(picture_ != nullptr);
}

QTransform ImageView::pixelToSurface() const {
    return picture_ ? rendering_.pixelToScreen(surface_->rect()) : QTransform();
}

QTransform ImageView::ownPixelToSurface() const {
    Rendering own = rendering_;
    own.picture = picture_;
    return picture_ ? own.pixelToScreen(surface_->rect()) : QTransform();
}

bool ImageView::isBusy() const {
    return comparisonsShown_ != comparisonsAsked_ || layer_->contours().isBusy();
}

bool ImageView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == background_) {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) arrange();
        if (event->type() == QEvent::Paint) paintBackground();
        if (event->type() == QEvent::PaletteChange && canvas_) redraw();
        return false;
    }
    if (!picture_) return false;
    if (event->type() != QEvent::Paint) return takeInput(event);
    QPainter painter(surface_);
    paintSurface(painter, rendering_, surface_->rect(), false);
    if (const auto pixel = pixelUnderPointer(); pixel && profilesShown_ && isReadable(*rendering_.picture))
        paintProfiles(painter, rendering_, surface_->rect(), *pixel);
    return true;
}

void ImageView::paintBackground() {
    QPainter painter(background_);
    if (picture_) {
        painter.setFont(smallFont());
        style_.frame.paint(painter, rendering_, background_->rect(), surface_->geometry(), theme());
    } else {
        painter.setPen(theme().quiet);
        painter.drawText(background_->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
}

void ImageView::paintSurface(QPainter& painter, const Rendering& shown, const QRectF& target, bool isFigure) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(target);
    if (!isFigure) painter.setFont(smallFont());
    Rendering own = shown; // An overlay belongs to the view's own picture, also while another blinks.
    own.picture = picture_;
    painter.save();
    if (overlay_) overlay_(painter, own.pixelToScreen(target));
    painter.restore();
    painter.save();
    layer_->paint(painter, own.pixelToScreen(target), target, isFigure);
    painter.restore();
}

QStringList ImageView::exportFilters() const {
    return figureFilters() << tr("FITS image (*.fits)") << tr("CSV table (*.csv)") << tr("Regions of DS9 (*.reg)");
}

Rendering ImageView::exported() {
    if (comparisonsShown_ != comparisonsAsked_) {
        compare(false);
        updateScale();
    }
    Rendering shown = rendering_;
    shown.picture = shownPicture();
    return shown;
}

FileWriter ImageView::regionWriter(const std::filesystem::path& path) const {
    const measure::Regions& regions = layer_->regionSet().regions();
    if (regions.empty()) throw InputError(path, TEXT("this view has no regions; draw some first"));
    return [path, text = regionFileText(forOtherPrograms(regions, layer_->grid()))] { writeFile(path, text); };
}

void ImageView::exportInstead(const std::filesystem::path& path, const std::function<FileWriter()>& prepare) {
    const QScopedValueRollback instead(exportInstead_, prepare);
    emit exportRequested(path);
}

FileWriter ImageView::prepareExport(const std::filesystem::path& path) {
    return exportInstead_ && hasContent() ? exportInstead_() : View::prepareExport(path);
}

FileWriter ImageView::numbersWriter(const std::filesystem::path& path) {
    if (endingOf(path) == ".reg") return regionWriter(path);
    const auto write = endingOf(path) == ".fits"  ? writePictureFits
                       : endingOf(path) == ".csv" ? writePictureCsv
                                                  : nullptr;
    if (!write) return {};
    return [write, path, picture = exported().picture] { write(path, *picture); };
}

Drawing ImageView::draw(double width) {
    const Rendering shown = exported();
    Drawing figure = pictureFigure(shown, style_.frame, width, [&](QPainter& painter, const QRectF& place) {
        paintSurface(painter, shown, place, true);
    });
    if (comparison() == Comparison::Difference) figure.remark = comparisonNote();
    return figure;
}

} // namespace skybeam
