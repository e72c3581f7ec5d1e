#pragma once

#include "compute/radio/gridders/study.h"
#include "viewers/image/image_view.h"
#include "viewers/plot_view.h"

#include <QThreadPool>

class QSlider;

namespace skybeam::radio {

/// The W-projection kernel, with a slider for w.
class KernelView : public ImageView {
    Q_OBJECT
public:
    KernelView();

    void showKernels(const ImagingParams& imaging, const GridderParams& gridder, double largestW);

private:
    void compute();

    QSlider* share_;
    ImagingParams imaging_;
    GridderParams gridder_;
    double largestW_ = 0;
    QThreadPool worker_; ///< Of one thread, so that pictures arrive in order.
};

/// Each trial's time against its error.
class StudyView : public PlotView {
    Q_OBJECT
public:
    StudyView();

    void showStudy(const Study& study);
    [[nodiscard]] const Study& study() const { return study_; }

private:
    Study study_;
};

} // namespace skybeam::radio
