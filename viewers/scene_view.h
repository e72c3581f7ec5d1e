#pragma once

#include "viewers/scene.h"
#include "viewers/view.h"

#include <QTimer>

namespace skybeam {

class SceneCanvas;

/// A place of a scene that a click can pick.
struct SceneAnchor {
    ScenePoint position;
    int item = 0;
};

/// Meshes, lines and labels in 3D, on VTK. A drag or the arrow keys turn the scene, and with Shift they pan; the wheel
/// zooms. Without OpenGL it says why it shows nothing, and still exports.
class SceneView : public View {
    Q_OBJECT
public:
    SceneView(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// Cheap: the scene is drawn when the event loop next runs, and only if the view is on the screen. The camera
    /// stays.
    void setScene(Scene scene);
    [[nodiscard]] const Scene& scene() const { return *scene_; }
    /// The user's pose goes on top of this, and stays.
    void setCamera(const SceneCamera& camera);
    [[nodiscard]] const SceneCamera& camera() const { return camera_; }
    [[nodiscard]] const ScenePose& pose() const { return pose_; }
    void setPose(ScenePose pose);

    void setAnchors(std::vector<SceneAnchor> anchors) { anchors_ = std::move(anchors); }
    /// Where a point lies on the surface, in its pixels.
    [[nodiscard]] QPointF toSurface(const ScenePoint& point) const;

    /// The widget that VTK draws in, or null without OpenGL.
    [[nodiscard]] QWidget* surface() const;

    [[nodiscard]] Section viewSettings() override;
    [[nodiscard]] bool hasContent() const override { return !scene_->meshes.empty() || !scene_->lines.empty(); }

signals:
    /// After a click without a drag, for the nearest anchor if it is near.
    void anchorClicked(int item);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] Drawing draw(double width) override;
    [[nodiscard]] FileWriter numbersWriter(const std::filesystem::path& path) override;
    void fillContent(ViewContent& content) const override;
    void takeContent(const ViewContent& content) override;
    void zoomBy(double factor) override;
    void stepBy(QPoint step, bool withShift) override;
    void showEverything() override;

private:
    void followDisplay();
    void redraw();
    void pickAt(QPointF place);
    /// `way` is in shares of the view's shorter side.
    void dragBy(QPointF way, bool pans);

    SceneCanvas* canvas_ = nullptr;
    QLabel* excuse_;
    QTimer drawTimer_;
    std::shared_ptr<const Scene> scene_ = std::make_shared<Scene>();
    SceneCamera camera_;
    ScenePose pose_;
    bool sceneIsNew_ = false;
    QPointF dragPosition_, pressPosition_;
    std::vector<SceneAnchor> anchors_;
};

} // namespace skybeam
