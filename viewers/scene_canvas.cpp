#include "viewers/scene_canvas.h"

#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>
#include <vtkActor.h>
#include <vtkAutoInit.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkLight.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTriangleMeshPointNormals.h>
#include <vtkUnsignedCharArray.h>

VTK_MODULE_INIT(vtkRenderingOpenGL2) // NOLINT(readability-identifier-naming): VTK's names.
VTK_MODULE_INIT(vtkInteractionStyle) // NOLINT(readability-identifier-naming)

namespace skybeam {
namespace {

vtkSmartPointer<vtkPolyData> toPolyData(const SceneMesh& mesh) {
    vtkNew<vtkPoints> points;
    for (const auto& point : mesh.points) points->InsertNextPoint(point.data());
    vtkNew<vtkCellArray> triangles;
    for (const auto& [a, b, c] : mesh.triangles) triangles->InsertNextCell({a, b, c});
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetPolys(triangles);
    if (!mesh.triangleColours.empty() && mesh.triangleColours.size() == mesh.triangles.size()) {
        vtkNew<vtkUnsignedCharArray> colours;
        colours->SetNumberOfComponents(3);
        for (const QRgb colour : mesh.triangleColours)
            colours->InsertNextTuple3(qRed(colour), qGreen(colour), qBlue(colour));
        data->GetCellData()->SetScalars(colours);
    }
    if (!mesh.smooth || mesh.triangles.empty()) return data;
    vtkNew<vtkTriangleMeshPointNormals> normals;
    normals->SetInputData(data);
    normals->Update();
    return normals->GetOutput();
}

vtkSmartPointer<vtkPolyData> toPolyData(const SceneLines& lines) {
    vtkNew<vtkPoints> points;
    vtkNew<vtkCellArray> cells;
    for (const auto& path : lines.paths) {
        if (path.size() < 2) continue;
        cells->InsertNextCell(static_cast<int>(path.size()));
        for (const auto& point : path) cells->InsertCellPoint(points->InsertNextPoint(point.data()));
    }
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetLines(cells);
    return data;
}

} // namespace

SceneCanvas::SceneCanvas(QWidget* parent) : QVTKOpenGLNativeWidget(parent), labelLayer_(new QWidget(this)) {
    renderWindow()->SetMultiSamples(0);
    renderWindow()->AddRenderer(renderer_);
    renderer_->GetActiveCamera()->ParallelProjectionOn();
    // A key light from the upper left shows relief; a weak one from the other side keeps the shadows readable.
    for (const auto& [x, y, intensity] : {std::array{-0.7, 0.7, 0.95}, std::array{0.9, -0.3, 0.25}}) {
        vtkNew<vtkLight> light;
        light->SetLightTypeToCameraLight();
        light->SetPosition(x, y, 1);
        light->SetIntensity(intensity);
        renderer_->AddLight(light);
    }
    labelLayer_->setAttribute(Qt::WA_TransparentForMouseEvents);
    labelLayer_->installEventFilter(this);
    setContextMenuPolicy(Qt::PreventContextMenu); // The right button zooms.
    setFocusPolicy(Qt::NoFocus);                  // VTK's own keys would switch on stereo and wireframes.
}

SceneCanvas::~SceneCanvas() = default;

vtkActor& SceneCanvas::actorFor(std::size_t index, vtkPolyData& shape, const QColor& colour) {
    // Actors are kept from scene to scene, and with them their compiled shaders.
    if (index == actors_.size()) {
        actors_.push_back(vtkSmartPointer<vtkActor>::New());
        actors_.back()->SetMapper(vtkNew<vtkPolyDataMapper>());
        renderer_->AddActor(actors_.back());
    }
    vtkActor& actor = *actors_[index];
    actor.GetMapper()->SetInputDataObject(&shape);
    actor.GetProperty()->SetColor(colour.redF(), colour.greenF(), colour.blueF());
    actor.GetProperty()->SetOpacity(colour.alphaF());
    return actor;
}

void SceneCanvas::setScene(const Scene& scene) {
    std::size_t used = 0;
    for (const auto& mesh : scene.meshes) {
        vtkProperty& look = *actorFor(used++, *toPolyData(mesh), mesh.colour).GetProperty();
        look.LightingOn();
        look.SetAmbient(0.12);
    }
    for (const auto& lines : scene.lines) {
        vtkProperty& look = *actorFor(used++, *toPolyData(lines), lines.colour).GetProperty();
        look.LightingOff();
        look.SetAmbient(0);
        look.SetLineWidth(lines.widthPx * static_cast<float>(devicePixelRatio()));
    }
    for (; actors_.size() > used; actors_.pop_back()) renderer_->RemoveActor(actors_.back());
    labels_ = scene.labels;
}

void SceneCanvas::setCamera(const SceneCamera& camera) {
    vtkCamera& eye = *renderer_->GetActiveCamera();
    eye.SetFocalPoint(0, 0, 0);
    eye.SetPosition(camera.towardsViewer[0], camera.towardsViewer[1], camera.towardsViewer[2]);
    eye.SetViewUp(camera.up[0], camera.up[1], camera.up[2]);
    eye.OrthogonalizeViewUp();
    if (camera.radius <= 0) {
        renderer_->ResetCamera();
        if (isValid()) renderer_->ResetCameraScreenSpace(0.9);
        return;
    }
    const auto [x, y, z] = camera.centre;
    const double r = camera.radius;
    renderer_->ResetCamera(x - r, x + r, y - r, y + r, z - r, z + r);
    eye.SetParallelScale(r * std::max(1.0, static_cast<double>(height()) / std::max(1, width())));
}

void SceneCanvas::draw() {
    const QColor background = theme().panel;
    renderer_->SetBackground(background.redF(), background.greenF(), background.blueF());
    renderer_->SetBackgroundAlpha(1);
    renderer_->ResetCameraClippingRange();
    if (isValid()) renderWindow()->Render();
}

QImage SceneCanvas::capture() {
    draw();
    QImage image = grabFramebuffer().convertToFormat(QImage::Format_RGB32);
    QPainter painter(&image);
    paintLabels(painter);
    return image;
}

void SceneCanvas::paintLabels(QPainter& painter) const {
    painter.setFont(font());
    painter.setPen(theme().text);
    QRegion taken;
    for (const auto& label : labels_) {
        renderer_->SetWorldPoint(label.position[0], label.position[1], label.position[2], 1);
        renderer_->WorldToDisplay();
        const double* display = renderer_->GetDisplayPoint();
        const QPointF at(display[0] / devicePixelRatio(), height() - display[1] / devicePixelRatio());
        if (!QRectF(rect()).contains(at)) continue;
        QRect box({}, fontMetrics().size(Qt::TextSingleLine, label.text) + QSize(4, 0));
        box.moveCenter(at.toPoint() - QPoint(0, box.height() / 2 + 2));
        box.moveTo(std::max(0, std::min(box.left(), width() - box.width())), std::max(0, box.top()));
        if (taken.intersects(box)) continue;
        taken += box;
        painter.drawText(box, Qt::AlignCenter, label.text);
    }
}

bool SceneCanvas::eventFilter(QObject* watched, QEvent* event) {
    if (watched != labelLayer_ || event->type() != QEvent::Paint || !isValid()) return false;
    QPainter painter(labelLayer_);
    paintLabels(painter);
    return true;
}

void SceneCanvas::resizeEvent(QResizeEvent* event) {
    labelLayer_->resize(size());
    QVTKOpenGLNativeWidget::resizeEvent(event);
}

} // namespace skybeam
