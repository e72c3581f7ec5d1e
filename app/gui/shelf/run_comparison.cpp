#include "app/gui/shelf/run_comparison.h"

#include "app/gui/output_records.h"
#include "app/gui/shelf/run_records.h"
#include "viewers/scene/scene_geometry.h"
#include "viewers/scene_view.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace skybeam {
namespace {

/// One scale of colours, or one camera, so that what changes between the runs is their results.
void shareScale(View& view, const std::vector<RunInView>& runs, const ImageStyle& style) {
    std::optional<Limits> all;
    float radius = 0;
    for (const RunInView& run : runs) {
        if (run.content.scene) {
            const SceneEye eye(*run.content.scene, {}, {});
            radius = std::max(radius, eye.radius);
        }
        if (!run.aligned) continue;
        const Limits own = percentileLimits(run.aligned->pixels, style.lowPercentile, style.highPercentile);
        all = all ? Limits{std::min(all->low, own.low), std::max(all->high, own.high)} : own;
    }
    if (auto* image = qobject_cast<ImageView*>(&view)) image->setLimits(all);
    if (auto* scene = qobject_cast<SceneView*>(&view); scene && runs.front().content.scene) {
        const QVector3D centre = SceneEye(*runs.front().content.scene, {}, {}).centre;
        scene->setCamera({.centre = {centre.x(), centre.y(), centre.z()}, .radius = radius});
    }
}

/// The dialog has its own lists, so a view's bar for pins is only wanted where it tells of trouble.
void tidyPinBar(const View& view) {
    QWidget* const choice = view.findChild<QWidget*>("comparison");
    if (!choice) return;
    choice->hide();
    const QString note = view.comparisonNote();
    choice->parentWidget()->setVisible(!note.isEmpty() && note != toQString(TEXT("Present minus pinned")));
}

/// The table gets the width that it needs, as long as a third is left for the view beside it.
void fitToTable(const View& table) {
    auto* splitter = static_cast<QSplitter*>(table.parentWidget());
    int needed = 2 * table.fontMetrics().height();
    for (QTreeView* tree : table.findChildren<QTreeView*>()) {
        tree->header()->setStretchLastSection(false);
        tree->header()->resizeSections(QHeaderView::ResizeToContents);
        if (tree->model()->rowCount() > 0) needed += tree->header()->length();
    }
    const int width = std::clamp(needed, splitter->width() / 4, splitter->width() * 2 / 3);
    splitter->setSizes({width, splitter->width() - width});
}

} // namespace

RunComparison::RunComparison(WorkspacePage& page, std::vector<CardPtr> cards)
    : QDialog(page.window()),
      page_(page),
      cards_(std::move(cards)),
      notice_(new Notice),
      table_(makeEmptyView(ViewKind::Table, "runs", tr("Figures and parameters"))),
      column_(new QVBoxLayout),
      viewBox_(new NameBox("comparedView", tr("View"), tr("The view in which the runs are shown"))),
      modeBox_(new NameBox("comparedHow", tr("Comparison"), {})),
      curveBox_(new NameBox("comparedCurve", tr("Curve"), {})),
      runBox_(new NameBox("comparedRun", tr("The run that is shown"), {})),
      minus_(plainLabel(tr("minus"))),
      referenceBox_(new NameBox("subtractedRun", tr("The run that is subtracted"), {})) {
    setObjectName("comparison");
    setWindowTitle(cards_.size() == 1 ? tr("Run %1").arg(cards_[0]->title())
                                      : tr("%1 Runs Compared").arg(cards_.size()));
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();
    connectExport(*table_);
    connect(&page, &QObject::destroyed, this, &QObject::deleteLater);
    connect(viewBox_, &QComboBox::activated, this, &RunComparison::readView);
    for (const NameBox* box : {modeBox_, curveBox_, runBox_, referenceBox_})
        connect(box, &QComboBox::activated, this, &RunComparison::showRuns);
    blink_.setInterval(600);
    connect(&blink_, &QTimer::timeout, this, [this] {
        runBox_->setCurrentIndex((runBox_->currentIndex() + 1) % runBox_->count());
        showRun(runs_.at(runBox_->currentIndex()), true);
    });
    connect(&reading_, &JobController::failed, this,
            [this](const Failure& failure) { notice_->showError(failure.text); });

    reading_.startNow([this, all = cards_, sections = page.workspace().sections()](
                          JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        deliver([this, rows = tableOfRuns(all, sections), views = viewsOfRuns(all)] {
            table_->restoreContent({.rows = rows});
            fitToTable(*table_);
            views_ = views;
            for (const CardView& view : views_) viewBox_->addItem(view.title, view.name);
            viewBox_->parentWidget()->setVisible(!views_.empty());
            if (!views_.empty()) readView();
        });
    });
}

void RunComparison::arrange() {
    auto* controls = new QHBoxLayout;
    for (NameBox* box : {viewBox_, modeBox_, curveBox_, runBox_, referenceBox_}) {
        if (box == referenceBox_) controls->addWidget(minus_);
        box->setMaximumWidth(14 * fontMetrics().height());
        controls->addWidget(box, 1);
        if (box != viewBox_) box->hide();
    }
    minus_->hide();
    controls->addStretch();
    auto* side = new QWidget;
    side->setLayout(column_);
    column_->setContentsMargins({});
    column_->addLayout(controls);
    column_->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(notice_);
    layout->addWidget(splitViews(Qt::Horizontal, {{table_, 1}, {side, 1}}), 1);
    resize((parentWidget()->size() * 0.94).boundedTo({1700, 900}));
}

void RunComparison::readView() {
    reading_.startNow([this, all = cards_, declared = views_.at(viewBox_->currentIndex())](
                          JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        deliver([this, declared, runs = contentsOfRuns(all, declared)] { takeView(declared, runs); });
    });
}

void RunComparison::takeView(const CardView& declared, std::vector<RunInView> runs) {
    notice_->clear();
    runs_ = std::move(runs);
    if (view_)
        delete view_;
    else
        delete column_->takeAt(1); // The room that was kept for it.
    view_ = makeEmptyView(declared.kind, "compared", declared.title, declared.style);
    if (auto* pin = view_->findChild<QToolButton*>("pin")) pin->hide();
    column_->addWidget(view_, 1);
    connectExport(*view_);
    if (const auto* image = qobject_cast<ImageView*>(view_))
        connect(image, &ImageView::picturePainted, image, [image] { tidyPinBar(*image); }, Qt::QueuedConnection);
    shareScale(*view_, runs_, declared.style);

    const QVariant before = modeBox_->currentData();
    const bool isPlot = declared.kind == ViewKind::Plot;
    modeBox_->clear();
    if (runs_.size() > 1 && declared.kind != ViewKind::Table)
        modeBox_->addItem(isPlot ? tr("Overlaid") : tr("Blink"), static_cast<int>(Mode::Together));
    modeBox_->addItem(tr("One run"), static_cast<int>(Mode::OneRun));
    if (runs_.size() > 1 && (isPlot || declared.kind == ViewKind::Picture))
        modeBox_->addItem(tr("Difference"), static_cast<int>(Mode::Difference));
    modeBox_->setCurrentIndex(before == static_cast<int>(Mode::Difference) ? std::max(0, modeBox_->findData(before))
                                                                           : 0);
    QStringList titles;
    for (const RunInView& run : runs_) titles << run.card->title();
    runBox_->setItems(titles, static_cast<int>(titles.size()) - 1);
    referenceBox_->setItems(titles, 0);
    curveBox_->clear();
    for (const QString& name : curveNamesOf(runs_))
        curveBox_->addItem(name.isEmpty() ? tr("Unnamed curves") : name, name);
    showRuns();
}

RunComparison::Mode RunComparison::mode() const {
    return static_cast<Mode>(modeBox_->currentData().toInt());
}

void RunComparison::showRuns() {
    const bool overlays = mode() == Mode::Together && kindOfView(*view_) == ViewKind::Plot;
    const bool blinks = mode() == Mode::Together && !overlays;
    const bool subtracts = mode() == Mode::Difference;
    modeBox_->setVisible(modeBox_->count() > 1);
    curveBox_->setVisible(overlays && curveBox_->count() > 1);
    runBox_->setVisible(mode() != Mode::Together && cards_.size() > 1);
    minus_->setVisible(subtracts);
    referenceBox_->setVisible(subtracts);
    blinks ? blink_.start() : blink_.stop();
    view_->unpin();
    QStringList without;
    for (const CardPtr& card : cards_)
        if (std::ranges::count(runs_, card, &RunInView::card) == 0) without << card->title();
    view_->setRemark(without.empty() ? QString() : tr("These runs have no such view: %1").arg(without.join(", ")));
    if (overlays) {
        QStringList leftOut;
        view_->restoreContent({.plot = overlayOf(runs_, curveBox_->currentData().toString(), leftOut),
                               .mapArea = runs_.front().content.mapArea});
        if (!leftOut.empty())
            view_->setRemark(tr("These runs have other axes, and are left out: %1").arg(leftOut.join(", ")));
        return;
    }
    if (subtracts && runBox_->currentIndex() == referenceBox_->currentIndex() && sender() == modeBox_)
        runBox_->setCurrentIndex((runBox_->currentIndex() + 1) % runBox_->count());
    const RunInView& run = runs_.at(runBox_->currentIndex());
    showRun(run, blinks);
    if (!subtracts) return;
    const RunInView& reference = runs_.at(referenceBox_->currentIndex());
    view_->restorePin(reference.content, Comparison::Difference);
    tidyPinBar(*view_);
    view_->setCaption(tr("%1 minus %2").arg(run.card->title(), reference.card->title()));
}

void RunComparison::showRun(const RunInView& run, bool isAligned) {
    ViewContent content = run.content;
    if (isAligned) content.picture = run.aligned;
    if (isAligned) content.pixelAspect = runs_.front().content.pixelAspect;
    content.caption = run.card->title();
    view_->restoreContent(content);
}

void RunComparison::connectExport(View& view) {
    connect(&view, &View::exportRequested, this, [this, &view](const std::filesystem::path& path) {
        const auto prepare = [&] {
            const FileWriter writer = view.prepareExport(path);
            const CardPtr shown = &view == table_ ? cards_.back() : runs_.at(runBox_->currentIndex()).card;
            Provenance provenance = provenanceOfRun(page_.info().name, *shown);
            const std::vector<std::string> own = provenance.assignments();
            for (const CardPtr& other : cards_) {
                if (other == shown) continue;
                const std::string run = "Compared with run " + std::to_string(other->number);
                provenance.note(run + " of the job " + other->job + '.');
                for (const std::string& line : provenanceOfRun(page_.info().name, *other).assignments())
                    if (std::ranges::count(own, line) == 0) provenance.note(std::string(run).append(": ").append(line));
            }
            return recorded(writer, path, page_, provenance);
        };
        emit page_.writingRequested(path, prepare, {});
    });
}

} // namespace skybeam
