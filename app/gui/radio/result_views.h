#pragma once

#include "app/gui/radio/map_marks.h"
#include "app/gui/radio/method_views.h"
#include "app/gui/radio/plots.h"
#include "compute/radio/methods/imaging/imager.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "widgets/figure_strip.h"

namespace skybeam::radio {

/// The views of an imaging job: the uv plane, the dirty and the restored image, and tabs for the rest.
class ResultViews : public QWidget {
    Q_OBJECT
public:
    ResultViews();

    /// What a snapshot still lacks stays as it was, so that nothing flickers. The last one replaces everything.
    void showResult(const ImagingResult& result, bool isLast);
    void showStudy(const Study& study);
    void clear();
    /// Those of all images of the sky. CLEAN's boxes are bound to its parameter.
    [[nodiscard]] RegionSet& regions() const { return dirty_->layer().regionSet(); }

    [[nodiscard]] std::vector<Figure> figures(std::optional<double> peakJy) const;
    [[nodiscard]] const ImagingResult& result() const { return result_; }
    [[nodiscard]] ArrayView* arrayView() const { return array_; }
    [[nodiscard]] KernelView* kernelView() const { return kernel_; }
    [[nodiscard]] StudyView* studyView() const { return study_; }
    [[nodiscard]] TrialsView* trialsView() const { return trials_; }

signals:
    /// Baseline lengths in wavelengths along x, and amplitudes in Jy along y.
    void amplitudesPicked(QRectF box);

private:
    void arrange();
    void showAmplitudes(const AmplitudePlot& plot);
    void showCaptions();
    [[nodiscard]] std::vector<ImageView*> skyViews() const {
        return {dirty_, restored_, residual_, model_, index_, corrected_};
    }

    ImageView* uv_;
    ImageView* weights_;
    ImageView* dirty_;
    ImageView* beam_;
    ImageView* restored_;
    ImageView* residual_;
    ImageView* model_;
    ImageView* index_;
    ImageView* corrected_;
    PlotView* amplitudes_ = new PlotView("amplitudes", tr("Amplitudes"));
    ArrayView* array_ = new ArrayView;
    KernelView* kernel_ = new KernelView;
    StudyView* study_ = new StudyView;
    TrialsView* trials_ = new TrialsView;

    ImagingResult result_;
};

} // namespace skybeam::radio
