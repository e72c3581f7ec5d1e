#include "app/gui/stars/field_view.h"

#include "app/gui/stars/bench_display.h"
#include "app/gui/stars/overlays.h"
#include "viewers/measuring/measuring_layer.h"
#include "widgets/controls.h"
#include "widgets/menus.h"

#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QStringListModel>
#include <QToolButton>

namespace skybeam::stars {
namespace {

std::shared_ptr<const measure::Sky> skySeenFrom(const Camera& camera, const Mat3& attitude) {
    const auto directionAt = [=](measure::Point pixel) {
        return transposed(attitude) * camera.unproject({pixel.x, pixel.y});
    };
    const auto pixelOf = [=](const Vec3& direction) {
        const auto pixel = camera.project(attitude * direction);
        return pixel ? std::optional(measure::Point{pixel->x, pixel->y}) : std::nullopt;
    };
    return std::make_shared<const measure::Sky>(measure::Sky{{}, directionAt, pixelOf});
}

} // namespace

FieldView::FieldView()
    : ImageView("star_field", tr("Star field"), starFieldStyle),
      names_(new QStringListModel(this)),
      benchDisplay_(new BenchDisplay(this)) {
    takeDrags();
    takeWheel();
    setCaption(tr("drag to slew, wheel to zoom"));
    setOverlay([this](QPainter& painter, const QTransform& toScreen) { paintOverlays(painter, toScreen); });
    setCoordinateText([this](QPointF pixel) { return positionText(pixel); });
    layer().describeWith([this](measure::Grid& grid) {
        if (snapshot_.frame.picture)
            grid.sky = skySeenFrom(snapshot_.frame.view.camera, snapshot_.frame.view.attitude());
    });
    addGoTo();
    addShowMenu();
    addFullScreenMenu();
}

bool FieldView::event(QEvent* event) {
    return (event->type() == QEvent::KeyPress && steer(*static_cast<QKeyEvent*>(event))) || ImageView::event(event);
}

bool FieldView::steer(const QKeyEvent& key) {
    if (!picture() || !hasFocus() || key.modifiers().testFlag(Qt::ControlModifier)) return false;
    const bool isForPointer = key.modifiers().testFlag(Qt::ShiftModifier);
    const auto sign = [&](Qt::Key more, Qt::Key less) { return (key.key() == more) - (key.key() == less); };
    const QPointF centre = pixelToSurface().inverted().map(QRectF(surface()->rect()).center());
    const QPointF way =
        isForPointer ? QPointF() : QPointF(sign(Qt::Key_Right, Qt::Key_Left), sign(Qt::Key_Down, Qt::Key_Up));
    const int notches = sign(Qt::Key_Plus, Qt::Key_Minus) + (key.key() == Qt::Key_Equal);
    const double stepPx = picture()->pixels.width() / 20.0;
    if (notches != 0) emit wheeled(notches, centre);
    if (!way.isNull()) emit dragged(centre + stepPx * way, centre);
    return notches != 0 || !way.isNull();
}

void FieldView::addGoTo() {
    auto* edit = new QLineEdit;
    nameControl(*edit, "goToStar", tr("Go to star"), tr("Type a star's name or identifier."));
    edit->setPlaceholderText(tr("Go to star…"));
    edit->setFixedWidth(fontMetrics().horizontalAdvance(edit->placeholderText()) + 2 * fontMetrics().height());
    auto* completer = new QCompleter(names_, edit);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    edit->setCompleter(completer);
    const auto request = [this](const QString& name) {
        if (!name.trimmed().isEmpty()) emit starRequested(name);
    };
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, request);
    connect(edit, &QLineEdit::returnPressed, this, [=] { request(edit->text()); });
    connect(this, &ImageView::dragStarted, edit, &QLineEdit::clear);
    addHeaderWidget(edit);
}

void FieldView::addShowMenu() {
    QToolButton* button = makeMenuButton("show", tr("Show"), tr("What is drawn over the frame."));
    const auto add = [&](const char* name, const QString& label, bool on) {
        QAction* action = addSwitch(*button->menu(), label, on, [this](bool) { surface()->update(); });
        action->setObjectName(name);
        return action;
    };
    showsGrid_ = add("showGrid", tr("Grid of RA and Dec"), true);
    showsNames_ = add("showNames", tr("Names"), true);
    showsTruth_ = add("showTruth", tr("True positions"), false);
    blinks_ = add("blink", tr("Blink against the photograph"), true);
    connect(blinks_, &QAction::toggled, this, &FieldView::updateBlinking);
    addHeaderWidget(button);
}

void FieldView::addFullScreenMenu() {
    QToolButton* button =
        makeMenuButton("fullScreen", tr("Full screen"),
                       tr("Pixel for pixel on a monitor, for a tracker on the bench. Escape ends it."));
    connect(button->menu(), &QMenu::aboutToShow, this, [this, menu = button->menu()] {
        menu->clear();
        for (QScreen* monitor : QGuiApplication::screens()) {
            const QSize size = monitor->size() * monitor->devicePixelRatio();
            const Camera& camera = snapshot_.frame.view.camera;
            const bool fits = camera.width() <= size.width() && camera.height() <= size.height();
            const QString label = fits ? tr("%1 (%2 × %3)") : tr("%1 (%2 × %3, shows only the frame's middle)");
            menu->addAction(label.arg(monitor->name().replace('&', "&&"), QString::number(size.width()),
                                      QString::number(size.height())),
                            monitor, [this, monitor] { benchDisplay_->openOn(monitor); });
        }
    });
    addHeaderWidget(button);
}

void FieldView::setSnapshot(const Snapshot& snapshot) {
    if (snapshot.frame.picture == snapshot_.frame.picture) return;
    snapshot_ = snapshot;
    setPicture(snapshot.frame.picture);
    updateBlinking();
    if (!snapshot.frame.isPreview) benchDisplay_->setFrame(snapshot.frame);
}

void FieldView::updateBlinking() {
    const bool hadPhotograph = blinks_->isEnabled();
    blinks_->setEnabled(snapshot_.photograph != nullptr);
    setCaption(snapshot_.photograph ? tr("the photograph against its simulation; the Solve tab has the match")
                                    : tr("drag to slew, wheel to zoom"));
    if (hadPhotograph || snapshot_.photograph) blinkWith(blinks_->isChecked() ? snapshot_.photograph : nullptr);
}

void FieldView::markStar(std::optional<Pixel> pixel) {
    marked_ = pixel;
    surface()->update();
}

void FieldView::offerNames(const QStringList& names) {
    names_->setStringList(names);
}

void FieldView::paintOverlays(QPainter& painter, const QTransform& toScreen) const {
    if (showsGrid_->isChecked()) paintGrid(painter, toScreen, snapshot_.frame.view);
    if (showsTruth_->isChecked()) paintTruth(painter, toScreen, snapshot_.brightest);
    if (showsNames_->isChecked()) paintNames(painter, toScreen, snapshot_.brightest);
    if (marked_) paintReticle(painter, toScreen.map(QPointF(marked_->x, marked_->y)), darkTheme().link);
}

QString FieldView::positionText(QPointF pixel) const {
    const stars::View& view = snapshot_.frame.view;
    const SkyPosition position =
        skyPosition(transposed(view.attitude()) * view.camera.unproject({pixel.x(), pixel.y()}));
    return tr("%L1, %L2; RA %L3°, Dec %L4°")
        .arg(qRound(pixel.x()))
        .arg(qRound(pixel.y()))
        .arg(position.raDeg, 0, 'f', 4)
        .arg(position.decDeg, 0, 'f', 4);
}

} // namespace skybeam::stars
