#include "app/gui/lessons/side_pictures.h"

#include "app/gui/lessons/lesson_words.h"
#include "app/gui/page_layout.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"
#include "viewers/view_content.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QImageReader>
#include <QLabel>
#include <QPainter>
#include <QScopeGuard>
#include <QToolButton>

namespace skybeam {
namespace {

/// As large as it can be with its shape, over an optional caption.
class PictureCard : public QFrame {
public:
    PictureCard(QImage image, const QString& title, const std::string& caption)
        : image_(std::move(image)), room_(new QWidget), caption_(wrappingLabel("lessonCaption")) {
        setProperty("card", true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAccessibleName(caption.empty() ? title : spokenWords(caption));
        QLabel* heading = wrappingLabel("cardHeading", "strong");
        auto* column = new QVBoxLayout(this);
        column->addWidget(heading);
        column->addStretch();
        column->addWidget(room_, 1000);
        column->addWidget(caption_);
        column->addStretch();
        showPlainText(heading, title);
        caption_->setAlignment(Qt::AlignHCenter);
        showWords(caption_, caption);
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        room_->setMaximumHeight(image_.size().scaled(width(), QWIDGETSIZE_MAX, Qt::KeepAspectRatio).height());
    }
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        QRect place({}, image_.size().scaled(room_->size(), Qt::KeepAspectRatio));
        place.moveCenter(room_->geometry().center());
        if (const QSize pixels = place.size() * devicePixelRatio(); scaled_.size() != pixels)
            scaled_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter painter(this);
        painter.fillRect(place, Qt::white); // Drawings with a clear ground are made for paper.
        painter.drawImage(place, scaled_);
    }

private:
    QImage image_, scaled_;
    QWidget* room_;
    QLabel* caption_;
};

QImage readLessonPicture(const std::filesystem::path& path) {
    constexpr QSize largest(2048, 2048);
    const std::string format = pictureFormatOf(path);
    QImageReader reader(fromPath(path), QByteArray::fromStdString(format));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); format == "svg" || size.boundedTo(largest) != size)
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull())
        throw InputError(path, TEXT("the picture cannot be read (%1); save it again"),
                         reader.errorString().toStdString());
    return image;
}

/// A copy has no parameters that an export could record, so it offers no menu.
QWidget* filledCopy(View* copy, const ViewContent& content) {
    copy->restoreContent(content);
    copy->setContextMenuPolicy(Qt::NoContextMenu);
    copy->setFocusPolicy(Qt::NoFocus);
    for (QToolButton* button : copy->findChildren<QToolButton*>()) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(button->objectName() == "viewMenu"); // The header stays as high as the others.
        button->setSizePolicy(policy);
        button->hide();
    }
    return copy;
}

/// The marks on a picture follow their owner's present state, so the copy has them as they were painted.
ImageView::Overlay frozenMarks(const ImageView& view) {
    QImage marks(view.surface()->size() * view.devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    if (marks.isNull()) return {};
    marks.setDevicePixelRatio(view.devicePixelRatio());
    marks.fill(Qt::transparent);
    view.surface()->render(&marks, {}, {}, {});
    return [marks, toPixels = view.pixelToSurface().inverted()](QPainter& painter, const QTransform& toScreen) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(toPixels * toScreen, true);
        painter.drawImage(QPointF(), marks);
    };
}

} // namespace

EarlierView copyOf(View& view) {
    const QString name = "earlier_" + view.objectName();
    const QString title = SidePictures::tr("Before: %1").arg(view.title());
    if (auto* image = qobject_cast<ImageView*>(&view)) {
        ImageStyle style = image->scaleOwner().imageStyle();
        style.frame = image->imageStyle().frame;
        return {view.objectName(), [=, content = view.content(), limits = image->rendering().scale.limits,
                                    zoom = image->imageZoom(), marks = frozenMarks(*image)] {
                    auto* copy = new ImageView(name, title, style);
                    copy->holdLimits({true, limits.low, limits.high});
                    copy->setImageZoom(zoom);
                    copy->setOverlay(marks);
                    return filledCopy(copy, content);
                }};
    }
    if (const auto* plot = qobject_cast<PlotView*>(&view))
        return {view.objectName(), [=, content = view.content(), framing = plot->framing()] {
                    auto* copy = new PlotView(name, title);
                    filledCopy(copy, content);
                    copy->setFraming(framing);
                    return copy;
                }};
    QWidget* const body = view.layout()->itemAt(view.layout()->count() - 1)->widget();
    return {view.objectName(), [=, image = (body ? body : &view)->grab().toImage()] {
                auto* card = new PictureCard(image, title, {});
                card->setObjectName(name);
                return card;
            }};
}

SidePictures::SidePictures(PageLayout& page) : QWidget(&page), page_(page) {
    setObjectName("sidePictures");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->setSpacing(4);
    hide();
}

void SidePictures::showScene(const LessonScene& scene, const EarlierView* earlier) {
    qDeleteAll(std::exchange(cards_, {}));
    if (successor_) successor_->removeEventFilter(this);
    successor_ = earlier ? page_.findChild<View*>(earlier->name) : nullptr;
    const QScopeGuard arrange([this] {
        for (QWidget* card : std::as_const(cards_)) static_cast<QVBoxLayout*>(layout())->addWidget(card, 1);
        setHidden(cards_.empty());
        share_ = 0;
        takePlace();
        QTimer::singleShot(0, this, &SidePictures::takePlace); // By then the scene's views have their places.
    });
    if (successor_) successor_->installEventFilter(this);
    if (earlier) cards_ << earlier->makeCard();
    if (scene.picture.empty()) return;
    cards_ << new PictureCard(readLessonPicture(scene.picture), {}, scene.caption);
    cards_.back()->setObjectName("lessonPicture");
}

void SidePictures::takePlace() {
    if (cards_.empty()) return;
    const QWidget& views = page_.workspace();
    const bool hasPartner = successor_ && successor_->isVisible() && successor_->window() == window();
    const double share = hasPartner ? std::clamp(1.0 * successor_->width() / views.width(), 0.3, 1.0)
                         : std::ranges::count_if(views.findChildren<View*>(), &View::isVisible) > 1 ? 0.45
                                                                                                    : 0.8;
    // Small changes come from the views' least sizes, and to follow them would never end.
    if (std::abs(share - share_) > 0.1) share_ = share;
    const int middle = hasPartner ? views.mapFromGlobal(successor_->mapToGlobal(successor_->rect().center())).x() : 0;
    page_.setBeside(this, middle > 0.6 * views.width() ? Qt::RightEdge : Qt::LeftEdge, share_);

    const bool isLevel = hasPartner && cards_.size() == 1;
    const int top = isLevel ? std::max(0, mapFromGlobal(successor_->mapToGlobal(QPoint())).y()) : 0;
    layout()->setContentsMargins(0, top, 0, isLevel ? std::max(0, height() - top - successor_->height()) : 0);
}

bool SidePictures::eventFilter(QObject* watched, QEvent* event) {
    if (const auto type = event->type(); type == QEvent::Resize || type == QEvent::Show || type == QEvent::Hide)
        QTimer::singleShot(0, this, &SidePictures::takePlace);
    return QWidget::eventFilter(watched, event);
}

} // namespace skybeam
