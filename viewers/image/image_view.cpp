#include "viewers/image/image_view.h"

#include "compute/core/error.h"
#include "viewers/display.h"
#include "viewers/figure_export.h"
#include "viewers/image/canvas.h"
#include "viewers/image/picture_export.h"

#include <QEvent>
#include <QPainter>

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
    surface_->setFocusPolicy(Qt::StrongFocus);
    blinkTimer_.setInterval(500);
    connect(&blinkTimer_, &QTimer::timeout, this, [this] {
        blinkPhase_ = !blinkPhase_;
        redraw();
    });
    connect(&DisplayChoice::instance(), &DisplayChoice::changed, this, &ImageView::redraw);
    updateScale();
}

ImageView::~ImageView() {
    background_->removeEventFilter(this);
    surface_->removeEventFilter(this);
}

void ImageView::setPicture(PicturePtr picture) {
    if (picture && picture->pixels.empty()) picture = nullptr;
    if (picture == picture_) return;
    picture_ = std::move(picture);
    unpainted_ = true;
    updateScale();
}

void ImageView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    background_->update();
}

void ImageView::setImageStyle(const ImageStyle& style) {
    style_ = style;
    updateScale();
}

void ImageView::setLimits(std::optional<Limits> limits) {
    fixedLimits_ =
        limits && limits->low < limits->high && std::isfinite(limits->high - limits->low) ? limits : std::nullopt;
    updateScale();
}

void ImageView::updateScale() {
    ColourScale& scale = rendering_.scale;
    if (leader_ && leader_->picture_) {
        scale = leader_->rendering_.scale;
    } else {
        scale = {style_.map, style_.stretch, fixedLimits_.value_or(Limits()), style_.symmetric};
        if (picture_ && !fixedLimits_)
            scale.limits = percentileLimits(picture_->pixels, style_.lowPercentile, style_.highPercentile);
        if (const double reach = std::max(-scale.limits.low, scale.limits.high); style_.symmetric)
            scale.limits = {-reach, reach};
    }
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
}

void ImageView::link(ImageView* other) {
    linked_ << other;
    other->linked_ << this;
}

void ImageView::followScaleOf(ImageView* leader) {
    leader_ = leader;
    connect(leader, &ImageView::scaleChanged, this, &ImageView::updateScale);
    updateScale();
}

void ImageView::blinkWith(PicturePtr other) {
    blinkPicture_ = std::move(other);
    blinkPhase_ = blinkPicture_ != nullptr;
    blinkPicture_ ? blinkTimer_.start() : blinkTimer_.stop();
    redraw();
}

void ImageView::setOverlay(Overlay overlay) {
    overlay_ = std::move(overlay);
    surface_->update();
}

void ImageView::setProfilesShown(bool shown) {
    profilesShown_ = shown;
    surface_->update();
}

void ImageView::redraw() {
    rendering_.picture = picture_ && blinkPhase_ ? blinkPicture_ : picture_;
    rendering_.keepPeaks = style_.keepPeaks;
    rendering_.blank = theme().field.rgb();

    const DisplayChoice& display = DisplayChoice::instance();
    const int longestSide =
        picture_ ? std::max(rendering_.picture->pixels.width(), rendering_.picture->pixels.height()) : 0;
    const bool useGl = display.usesGl() && longestSide <= display.maxTextureSize();
    if (!canvas_ || useGl != canvasIsGl_) {
        canvasIsGl_ = useGl;
        canvas_ = useGl ? makeGlCanvas(background_) : makeRasterCanvas(background_);
        canvas_->painted = [this] {
            if (std::exchange(unpainted_, false)) emit picturePainted();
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

bool ImageView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == background_) {
        if (event->type() == QEvent::Resize) arrange();
        if (event->type() == QEvent::Paint) paintBackground();
        if (event->type() == QEvent::PaletteChange && canvas_) redraw();
        return false;
    }
    if (!picture_) return false;
    if (event->type() != QEvent::Paint) return takeInput(event);
    QPainter painter(surface_);
    paintSurface(painter, rendering_, surface_->rect());
    if (const auto pixel = pixelUnderPointer(); pixel && profilesShown_)
        paintProfiles(painter, rendering_, surface_->rect(), *pixel);
    return true;
}

void ImageView::paintBackground() {
    QPainter painter(background_);
    if (picture_) {
        painter.setFont(smallFont());
        style_.frame.paint(painter, rendering_, surface_->geometry(), theme());
    } else {
        painter.setPen(theme().quiet);
        painter.drawText(background_->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
    }
}

void ImageView::paintSurface(QPainter& painter, const Rendering& shown, const QRectF& target) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(target);
    if (!overlay_) return;
    painter.save();
    painter.setFont(smallFont());
    Rendering own = shown; // An overlay belongs to the view's own picture, also while another blinks.
    own.picture = picture_;
    overlay_(painter, own.pixelToScreen(target));
    painter.restore();
}

QStringList ImageView::exportFilters() const {
    return figureFilters() << tr("FITS image (*.fits)") << tr("CSV table (*.csv)");
}

FileWriter ImageView::prepareExport(const std::filesystem::path& path) {
    if (!picture_) throw InputError(path, TEXT("the view '%1' shows nothing to export"), objectName().toStdString());
    if (endingOf(path) == ".fits") return [path, picture = picture_] { writePictureFits(path, *picture); };
    if (endingOf(path) == ".csv") return [path, picture = picture_] { writePictureCsv(path, *picture); };

    const ImageFrame frame{.pixelAspect = style_.frame.pixelAspect};
    const QMargins margins(84, 44, 100, 56);
    const QSize size = frame.pictureRect(*picture_, {0, 0, 860, 640}, fontMetrics()).size();
    const QRect place({margins.left(), margins.top()}, size);
    const auto paint = [&](QPainter& painter) {
        Rendering shown = rendering_;
        shown.picture = picture_;
        shown.blank = qRgb(255, 255, 255);
        Theme ink = lightTheme();
        ink.quiet = ink.text;
        painter.setFont(font());
        painter.setPen(ink.text);
        const QRect heading(place.left(), 0, place.width(), place.top());
        painter.drawText(heading, Qt::AlignVCenter, title());
        painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight, caption());
        painter.drawImage(place, rasterise(shown, size * 2));
        frame.paint(painter, shown, place, ink);
        paintSurface(painter, shown, place);
    };
    return figureWriter(path, size.grownBy(margins), paint, ".fits .csv");
}

} // namespace skybeam
