#pragma once

#include "app/gui/asteroid/frame_views.h"
#include "app/gui/asteroid/parameter_table.h"
#include "app/gui/asteroid/result_tables.h"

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
    /// Shows the map of poles, the curve over periods and the ranking.
    void setScan(const SpinScan& scan);
    /// Shows them in the parameter table, until the next result.
    void setErrors(const Uncertainties& uncertainties);

    [[nodiscard]] FrameViews* frames() const { return frames_; }
    [[nodiscard]] ParameterTable* parameters() const { return parameters_; }

signals:
    void poleChosen(const skybeam::asteroid::PoleTrial& trial);

private:
    void buildLayout();
    QWidget* buildParameterTree();
    void adoptDocument();
    void pickPeriod(QPointF point);
    void pickPole(QPointF pixel);
    void showAll();
    void showModel();
    void showSky();
    void showTabsInFront();
    void showCurves();
    void showHistory();
    void pick(QPoint cell);
    void paintSkyMarks(QPainter& painter, const QTransform& pixelToScreen) const;
    /// Images of either kind share one place.
    [[nodiscard]] std::optional<Place>& chosen(SetKind kind) {
        return chosen_[static_cast<int>(kind == SetKind::OpticalImage ? SetKind::DelayDoppler : kind)];
    }

    std::shared_ptr<const Result> result_;
    Place onSky_;
    std::array<std::optional<Place>, 3> chosen_; ///< By SetKind.
    bool allFrames_ = false;
    std::optional<QPoint> pickedCell_;
    std::vector<EchoSource> picked_;
    SpinScan scan_;
    double cameraRadiusKm_ = 0;
    double turnRad_ = 0;
    QElapsedTimer sinceTurn_;

    SceneView* model_;
    ImageView* sky_;
    ImageView* view_;
    FrameViews* frames_;
    PlotView* spectrum_;
    PlotView* lightcurve_;
    PlotView* history_;
    ImageView* poleMap_;
    PlotView* periods_;
    MomentsTable* moments_;
    RankingTable* ranking_;
    ParameterTable* parameters_;
    QTabWidget* models_;
    QTabWidget* maps_;
    QTabWidget* plots_;
};

} // namespace skybeam::asteroid
