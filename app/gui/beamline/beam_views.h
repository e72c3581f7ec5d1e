#pragma once

#include "compute/beamline/diffraction/diffraction.h"
#include "compute/beamline/trace/scan.h"
#include "compute/beamline/trace/survey.h"
#include "widgets/figure_strip.h"

class QComboBox;
class QTabWidget;

namespace skybeam {
class ImageView;
class PlotView;
class SceneView;
} // namespace skybeam

namespace skybeam::beamline {

/// The workspace's views, and how each result appears in them.
class BeamViews : public QObject {
    Q_OBJECT
public:
    explicit BeamViews(QObject* parent);

    /// Holds all the views. Its caller gives it a parent.
    [[nodiscard]] QWidget* widget() const { return widget_; }

    void showBeam(const TraceResult& result, const Setup& setup);
    void showDiffraction(const DiffractionResult& result);
    void showSurvey(const Survey& survey, const Setup& setup, int selected);
    void showScan(const ScanResult& result);
    /// Empties what a failed job would leave out of date.
    void showNoBeam(const QString& reason);
    void showNoDiffraction(const QString& reason);
    /// The next layout is of another beamline, and is framed afresh.
    void forgetBeamline();

    [[nodiscard]] static std::vector<skybeam::Figure> figuresOf(const TraceResult& result);

private:
    void showProfiles(const TraceResult& result);
    void showCaustic(const BeamStatistics& beam);
    void drawScan();

    ImageView *beam_, *diffraction_;
    SceneView* layout_;
    PlotView *profiles_, *caustic_, *losses_, *power_, *scan_;
    QComboBox* scanQuantity_;
    QTabWidget* tabs_;
    QWidget* widget_;
    ScanResult scanned_;
    std::size_t framedStages_ = std::string::npos;
};

} // namespace skybeam::beamline
