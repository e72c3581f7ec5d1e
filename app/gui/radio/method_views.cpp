#include "app/gui/radio/method_views.h"

#include "compute/core/files.h"
#include "compute/radio/kernels/projection.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QHeaderView>
#include <QSlider>
#include <QTableWidget>

namespace skybeam::radio {
namespace {

FieldInfo wField() {
    KernelParams params;
    return *kernelSchema().bind(params).find("w");
}

/// It sorts by its value, and not by its rounded text.
class NumberItem : public QTableWidgetItem {
public:
    explicit NumberItem(double value, int digits = 3) : QTableWidgetItem(shortNumber(value, digits)) {
        setData(Qt::UserRole, value);
        setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    bool operator<(const QTableWidgetItem& other) const override {
        return data(Qt::UserRole).toDouble() < other.data(Qt::UserRole).toDouble();
    }
};

/// The three shaders, and then the other gridders.
QStringList familyNames() {
    return {StudyView::tr("Full"), StudyView::tr("Reflective"), StudyView::tr("Isotropic"), StudyView::tr("Tiled"),
            StudyView::tr("W-stacking")};
}

int familyOf(const GridderParams& params) {
    if (params.kind == GridderKind::Hec) return static_cast<int>(params.shader);
    return params.kind == GridderKind::WProjection ? 3 : 4;
}

} // namespace

KernelView::KernelView()
    : ImageView("kernel", tr("Kernel"), {.map = ColourMap::Diverging, .symmetric = true}),
      share_(makeSlider("kernel_w", tr("Share of the largest w"),
                        tr("The w of the W-projection kernel, from 0 to the largest in the data."), 0, 100)),
      w_(new NumberEdit(wField())) {
    worker_.setMaxThreadCount(1);
    share_->setValue(100);
    share_->setFixedWidth(4 * fontMetrics().height());
    addHeaderWidget(share_);
    nameControl(*w_, "kernel_any_w", tr("The kernel's w"), tr("Type any w."));
    w_->setFixedWidth(7 * fontMetrics().height());
    addHeaderWidget(w_);
    connect(share_, &QSlider::valueChanged, this, &KernelView::followSlider);
    connect(w_, &NumberEdit::edited, this, [this](const Value& typed) {
        try {
            compute(std::get<double>(wField().accept(typed)));
        } catch (const InputError& error) {
            setPlaceholder(toQString(error.message()));
            setPicture(nullptr);
        }
    });
}

void KernelView::showKernels(const ImagingParams& imaging, const GridderParams& gridder, double largestW) {
    imaging_ = imaging;
    gridder_ = gridder;
    largestW_ = largestW;
    followSlider();
}

void KernelView::followSlider() {
    compute(largestW_ * share_->value() / 100);
}

void KernelView::compute(double wWavelengths) {
    w_->setValue(std::abs(wWavelengths) < 100 ? wWavelengths : std::round(wWavelengths));
    worker_.clear();
    worker_.start([this, imaging = imaging_, gridder = gridder_, w = wWavelengths] {
        PicturePtr kernel;
        Message refusal;
        try {
            kernel = kernelPicture(imaging, gridder, w);
        } catch (const std::exception& error) {
            refusal = describe(error);
        }
        QMetaObject::invokeMethod(this, [this, kernel, refusal] {
            setPlaceholder(toQString(refusal));
            setPicture(kernel);
        });
    });
}

StudyView::StudyView() : PlotView("study", tr("Study")) {
    setAxes({.label = tr("Error"), .logarithmic = true, .reversed = true}, {tr("Imaging time"), "s", true});
    setPlaceholder(tr("Choose Job > Benchmarks > Compare the Gridders."));
}

void StudyView::showStudy(const Study& study) {
    std::vector<Series> series;
    for (const QString& name : familyNames())
        series.push_back({.name = name, .look = Series::Look::Markers, .colour = static_cast<int>(series.size())});
    for (const Trial& trial : study) {
        Series& family = series.at(familyOf(trial.params));
        family.x.push_back(trial.error);
        family.y.push_back(trial.imagingSeconds);
    }
    std::erase_if(series, [](const Series& family) { return family.x.empty(); });
    setSeries(std::move(series));
}

TrialsView::TrialsView() : View("trials", tr("Trials"), nullptr), table_(new QTableWidget(0, 8)) {
    table_->setHorizontalHeaderLabels({tr("Gridder"), tr("Filter"), tr("Texture"), tr("Planes"), tr("Setup, s"),
                                       tr("Image, s"), tr("MB"), tr("Error")});
    nameControl(*table_, "trial_table", title());
    table_->setTabKeyNavigation(false);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setSortIndicatorShown(false);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setFrameShape(QFrame::NoFrame);
    makeAction(*table_, "sort", tr("Sort by this column"), {Qt::Key_S}, [this] {
        const QHeaderView& header = *table_->horizontalHeader();
        const int column = std::max(table_->currentColumn(), 0);
        const bool rises = header.sortIndicatorSection() == column && header.sortIndicatorOrder() == Qt::AscendingOrder;
        table_->sortByColumn(column, rises ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    setContent(table_);
    showStudy({});
}

void TrialsView::showStudy(const Study& study) {
    study_ = study;
    setCaption(study.empty() ? tr("Choose Job > Benchmarks > Compare the Gridders.") : tr("MB is the kernels' memory"));
    table_->setSortingEnabled(false);
    table_->clearContents();
    table_->setRowCount(static_cast<int>(study.size()));
    for (int row = 0; row < std::ssize(study); ++row) {
        const Trial& trial = study[row];
        table_->setItem(row, 0, new QTableWidgetItem(familyNames().at(familyOf(trial.params))));
        if (trial.params.kind == GridderKind::Hec) {
            const bool isLinear = trial.params.sampling == Sampling::Linear;
            table_->setItem(row, 1, new QTableWidgetItem(isLinear ? tr("Linear") : tr("Nearest")));
            table_->setItem(row, 2, new NumberItem(trial.params.textureSize, 4));
        }
        if (trial.params.kind != GridderKind::WStacking)
            table_->setItem(row, 3, new NumberItem(trial.params.planes, 4));
        table_->setItem(row, 4, new NumberItem(trial.preparationSeconds, 2));
        table_->setItem(row, 5, new NumberItem(trial.imagingSeconds, 2));
        table_->setItem(row, 6, new NumberItem(1e-6 * static_cast<double>(trial.kernelBytes)));
        table_->setItem(row, 7, new NumberItem(trial.error, 2));
    }
    table_->resizeColumnsToContents();
    table_->setSortingEnabled(true);
}

FileWriter TrialsView::prepareExport(const std::filesystem::path& path) {
    if (study_.empty())
        throw InputError(path, TEXT("there is no study to save; choose Job > Benchmarks > Compare the Gridders"));
    if (path.extension() != ".csv") throw InputError(path, TEXT("the trials are a table; end the name in .csv"));
    return [path, text = formatStudy(study_)] { writeFile(path, text); };
}

} // namespace skybeam::radio
