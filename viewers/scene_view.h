#pragma once

#include "viewers/scene.h"
#include "viewers/view.h"

#include <QTimer>

namespace skybeam {

class SceneCanvas;

/// Meshes, lines and labels in 3D, on VTK. A drag turns the scene, the wheel zooms, and Shift with a drag pans.
/// Without OpenGL it says why it shows nothing.
class SceneView : public View {
    Q_OBJECT
public:
    SceneView(const QString& name, const QString& title, QWidget* parent = nullptr);

    /// Cheap: the scene is drawn when the event loop next runs, and only if the view is on the screen. The camera
    /// stays.
    void setScene(Scene scene);
    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// Looks from here, now and whenever the user resets the view.
    void setCamera(const SceneCamera& camera);

    /// The widget that VTK draws in, or null without OpenGL.
    [[nodiscard]] QWidget* surface() const;

    [[nodiscard]] FileWriter prepareExport(const std::filesystem::path& path) override;

protected:
    bool event(QEvent* event) override;
    void fillMenu(QMenu& menu) override;
    [[nodiscard]] QStringList exportFilters() const override;

private:
    void followDisplay();
    void draw();

    SceneCanvas* canvas_ = nullptr;
    QLabel* excuse_;
    QTimer drawTimer_;
    Scene scene_;
    SceneCamera camera_;
    bool sceneIsNew_ = false;
    bool cameraIsNew_ = true;
};

} // namespace skybeam
