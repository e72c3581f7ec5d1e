#pragma once

#include "app/gui/asteroid/parameter_table.h"
#include "compute/asteroid/fit/pole_scan.h"
#include "compute/asteroid/pictures.h"

#include <QElapsedTimer>
#include <QWidget>

class QTabWidget;

namespace skybeam {
class ImageView;
class PlotView;
class SceneView;
} // namespace skybeam

namespace skybeam::asteroid {

/// The model in 3D and on the sky, beside the data.
class ResultViews : public QWidget {
    Q_OBJECT
public:
    ResultViews();

    /// Forgets the result and all choices, for another document.
    void reset();
    void setResult(std::shared_ptr<const Result> result);
    /// The views of other kinds of data stay with the last that was chosen of theirs.
    void choose(Place place, bool allFrames);
    /// Shows the map, and the best pole beside its title.
    void setPoles(const std::vector<PoleTrial>& trials);
    /// Shows them in the parameter table, until the next result.
    void setErrors(const Uncertainties& uncertainties);

signals:
    void poleChosen(const skybeam::asteroid::PoleTrial& trial);
    void parameterEdited(int number, skybeam::asteroid::Param param);

private:
    void buildLayout();
    void adoptDocument();
    void pickPole(QPointF pixel);
    void showAll();
    void showModel();
    void showSky();
    void showFrames();
    void showCurves();
    void showHistory();
    void pick(QPointF pixel);
    void paintSkyMarks(QPainter& painter, const QTransform& pixelToScreen) const;
    [[nodiscard]] const std::optional<Place>& chosen(SetKind kind) const { return chosen_[static_cast<int>(kind)]; }
    [[nodiscard]] QString captionOf(Place place) const;

    std::shared_ptr<const Result> result_;
    Place onSky_;
    std::array<std::optional<Place>, 3> chosen_; ///< By SetKind.
    bool allFrames_ = false;
    std::optional<QPoint> pickedCell_;
    std::vector<EchoSource> picked_;
    std::vector<PoleTrial> poles_;
    double cameraRadiusKm_ = 0;
    double turnRad_ = 0;
    QElapsedTimer sinceTurn_;

    SceneView* model_;
    ImageView* sky_;
    std::array<ImageView*, 3> frames_; ///< By Layer.
    QWidget* frameRow_;
    PlotView* spectrum_;
    PlotView* lightcurve_;
    PlotView* history_;
    ImageView* poleMap_;
    ParameterTable* parameters_;
    QTabWidget* models_;
    QTabWidget* maps_;
    QTabWidget* plots_;
};

} // namespace skybeam::asteroid
