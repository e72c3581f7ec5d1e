#include "viewers/scene_view.h"

#include "compute/core/error.h"
#include "viewers/display.h"
#include "viewers/figure_export.h"
#include "viewers/scene_canvas.h"
#include "widgets/text.h"

#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace skybeam {

SceneView::SceneView(const QString& name, const QString& title, QWidget* parent)
    : View(name, title, parent), excuse_(plainLabel()) {
    excuse_->setProperty("quiet", true);
    excuse_->setAlignment(Qt::AlignCenter);
    excuse_->setWordWrap(true);
    setContent(excuse_);
    drawTimer_.setSingleShot(true);
    connect(&drawTimer_, &QTimer::timeout, this, &SceneView::draw);
    connect(&DisplayChoice::instance(), &DisplayChoice::changed, this, &SceneView::followDisplay);
    followDisplay();
}

void SceneView::followDisplay() {
    const DisplayChoice& display = DisplayChoice::instance();
    excuse_->setText(tr("The 3D view needs OpenGL. %1").arg(display.reason()));
    excuse_->setVisible(!display.usesGl());
    if (!display.usesGl()) {
        delete std::exchange(canvas_, nullptr);
    } else if (!canvas_) {
        canvas_ = new SceneCanvas;
        setContent(canvas_);
        sceneIsNew_ = cameraIsNew_ = true;
        drawTimer_.start(0);
    }
}

void SceneView::setScene(Scene scene) {
    scene_ = std::move(scene);
    sceneIsNew_ = true;
    drawTimer_.start(0);
}

void SceneView::setCamera(const SceneCamera& camera) {
    camera_ = camera;
    cameraIsNew_ = true;
    drawTimer_.start(0);
}

QWidget* SceneView::surface() const {
    return canvas_;
}

void SceneView::draw() {
    if (!canvas_ || !isVisible()) return;
    if (std::exchange(sceneIsNew_, false)) canvas_->setScene(scene_);
    if (!(scene_.meshes.empty() && scene_.lines.empty()) && std::exchange(cameraIsNew_, false))
        canvas_->setCamera(camera_);
    canvas_->draw();
}

bool SceneView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::PaletteChange || type == QEvent::StyleChange) drawTimer_.start(0);
    return View::event(event);
}

void SceneView::fillMenu(QMenu& menu) {
    menu.addAction(tr("Reset the view"), this, [this] { setCamera(camera_); });
}

QStringList SceneView::exportFilters() const {
    return figureFilters();
}

FileWriter SceneView::prepareExport(const std::filesystem::path& path) {
    if (!canvas_) throw InputError(path, TEXT("the 3D view needs OpenGL, so it cannot be exported here"));
    draw();
    const QImage frame = canvas_->capture();
    return figureWriter(path, canvas_->size(), [&](QPainter& painter) { painter.drawImage(canvas_->rect(), frame); });
}

} // namespace skybeam
