#include "viewers/scene/scene_canvas.h"

#include "viewers/gl_renewal.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QPainter>
#include <vtkActor.h>
#include <vtkAutoInit.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkFloatArray.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkLight.h>
#include <vtkPointData.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTypeInt32Array.h>
#include <vtkUnsignedCharArray.h>

#include <cstring>

VTK_MODULE_INIT(vtkRenderingOpenGL2) // NOLINT(readability-identifier-naming): VTK's names.
VTK_MODULE_INIT(vtkInteractionStyle) // NOLINT(readability-identifier-naming)

namespace skybeam {
namespace {

template <class Array, class Triple>
vtkSmartPointer<Array> arrayOf(const std::vector<Triple>& triples, int components = 3) {
    auto array = vtkSmartPointer<Array>::New();
    array->SetNumberOfComponents(components);
    array->SetNumberOfValues(3 * std::ssize(triples));
    if (!triples.empty()) std::memcpy(array->GetPointer(0), triples.data(), triples.size() * sizeof(Triple));
    return array;
}

vtkSmartPointer<vtkPolyData> toPolyData(const SceneMesh& mesh) {
    vtkNew<vtkPoints> points;
    points->SetData(arrayOf<vtkFloatArray>(mesh.points));
    vtkNew<vtkCellArray> triangles;
    triangles->SetData(3, arrayOf<vtkTypeInt32Array>(mesh.triangles, 1));
    auto data = vtkSmartPointer<vtkPolyData>::New();
    data->SetPoints(points);
    data->SetPolys(triangles);
    if (!mesh.triangleColours.empty() && mesh.triangleColours.size() == mesh.triangles.size()) {
        std::vector<std::array<std::uint8_t, 3>> colours(mesh.triangles.size());
        std::ranges::transform(mesh.triangleColours, colours.begin(), [](QRgb colour) {
            return std::array{static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
                              static_cast<std::uint8_t>(colour)};
        });
        data->GetCellData()->SetScalars(arrayOf<vtkUnsignedCharArray>(colours));
    }
    if (mesh.smooth && !mesh.triangles.empty())
        data->GetPointData()->SetNormals(arrayOf<vtkFloatArray>(pointNormals(mesh)));
    return data;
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
    for (const auto& [x, y, intensity] : sceneLights) {
        vtkNew<vtkLight> light;
        light->SetLightTypeToCameraLight();
        light->SetPosition(x, y, 1);
        light->SetIntensity(intensity);
        renderer_->AddLight(light);
    }
    labelLayer_->setAttribute(Qt::WA_TransparentForMouseEvents);
    labelLayer_->installEventFilter(this);
    new GlRenewal(this);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::OpenHandCursor);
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
        look.SetAmbient(sceneAmbient);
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

void SceneCanvas::setEye(const SceneEye& eye) {
    vtkCamera& camera = *renderer_->GetActiveCamera();
    const QVector3D position = eye.centre + 4 * eye.radius * eye.towardsViewer;
    camera.SetFocalPoint(eye.centre.x(), eye.centre.y(), eye.centre.z());
    camera.SetPosition(position.x(), position.y(), position.z());
    camera.SetViewUp(eye.up.x(), eye.up.y(), eye.up.z());
    camera.SetParallelScale(eye.halfSide * std::max(1.0, static_cast<double>(height()) / std::max(1, width())));
}

void SceneCanvas::draw() {
    const QColor background = theme().panel;
    renderer_->SetBackground(background.redF(), background.greenF(), background.blueF());
    renderer_->SetBackgroundAlpha(1);
    renderer_->ResetCameraClippingRange();
    if (isValid()) renderWindow()->Render();
    labelLayer_->update(); // Qt repaints an OpenGL widget without the widgets on top of it.
}

void SceneCanvas::paintLabels(QPainter& painter) const {
    painter.setFont(font());
    painter.setPen(theme().text);
    paintSceneLabels(painter, labels_, rect(), [this](const ScenePoint& point) {
        renderer_->SetWorldPoint(point[0], point[1], point[2], 1);
        renderer_->WorldToDisplay();
        const double* display = renderer_->GetDisplayPoint();
        return QPointF(display[0] / devicePixelRatio(), height() - display[1] / devicePixelRatio());
    });
}

bool SceneCanvas::event(QEvent* event) {
    // Input goes on to the view, which owns the camera. VTK's own keys would switch on stereo and wireframes.
    if (!event->isInputEvent()) return QVTKOpenGLNativeWidget::event(event);
    event->ignore();
    return false;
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
