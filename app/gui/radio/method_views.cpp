#include "app/gui/radio/method_views.h"

#include "compute/radio/gridders/projection.h"
#include "widgets/text.h"

#include <QSlider>

namespace skybeam::radio {

KernelView::KernelView()
    : ImageView("kernel", tr("Kernel"), {.map = ColourMap::Diverging, .symmetric = true}),
      share_(new QSlider(Qt::Horizontal)) {
    worker_.setMaxThreadCount(1);
    share_->setObjectName("kernel_w");
    share_->setRange(0, 100);
    share_->setValue(100);
    share_->setFixedWidth(6 * fontMetrics().height());
    share_->setToolTip(plainToolTip(tr("The w of the W-projection kernel, from 0 to the largest in the data.")));
    addHeaderWidget(share_);
    connect(share_, &QSlider::valueChanged, this, &KernelView::compute);
}

void KernelView::showKernels(const ImagingParams& imaging, const GridderParams& gridder, double largestW) {
    imaging_ = imaging;
    gridder_ = gridder;
    largestW_ = largestW;
    compute();
}

void KernelView::compute() {
    worker_.clear();
    worker_.start([this, imaging = imaging_, gridder = gridder_, w = largestW_ * share_->value() / 100] {
        PicturePtr kernel;
        Message refusal;
        try {
            kernel = kernelPicture(imaging, gridder, w);
        } catch (const std::exception& error) {
            refusal = describe(error);
        }
        QMetaObject::invokeMethod(this, [this, kernel, refusal, w] {
            setPlaceholder(toQString(refusal));
            setPicture(kernel);
            setCaption(tr("w = %1 λ").arg(shortNumber(w, 3)));
        });
    });
}

StudyView::StudyView() : PlotView("study", tr("Study")) {
    setAxes({.label = tr("Error"), .logarithmic = true, .reversed = true}, {tr("Imaging time"), "s", true});
    setPlaceholder(tr("Press Study to compare the gridders."));
}

void StudyView::showStudy(const Study& study) {
    study_ = study;
    std::vector<Series> series;
    for (const QString& name : {tr("Full"), tr("Reflective"), tr("Isotropic"), tr("Tiled"), tr("W-stacking")})
        series.push_back({.name = name, .look = Series::Look::Markers, .colour = static_cast<int>(series.size())});
    for (const Trial& trial : study) {
        const GridderKind kind = trial.params.kind;
        Series& family = series.at(kind == GridderKind::Hec           ? static_cast<int>(trial.params.shader)
                                   : kind == GridderKind::WProjection ? 3
                                                                      : 4);
        family.x.push_back(trial.error);
        family.y.push_back(trial.imagingSeconds);
    }
    std::erase_if(series, [](const Series& family) { return family.x.empty(); });
    setSeries(std::move(series));
}

} // namespace skybeam::radio
