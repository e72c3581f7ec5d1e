#include "app/gui/radio/result_views.h"

#include "app/gui/workspace.h"
#include "compute/radio/formats/collector.h"
#include "compute/radio/methods/imaging/products.h"
#include "viewers/measuring/contour_layer.h"
#include "widgets/controls.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace skybeam::radio {
namespace {

QWidget* tabsOf(const char* name, const QString& title, const std::vector<std::pair<View*, QString>>& views) {
    auto* tabs = new Tabs(name, title);
    for (const auto& [view, label] : views) tabs->add(view, label);
    return tabs;
}

/// Draws a disc on each filled cell of a uv plane that has so few that they would be overlooked. A plane on a GPU
/// goes without, since finding them would fetch it.
void paintLoneCells(QPainter& painter, const QTransform& pixelToScreen, const ImageView& view) {
    constexpr int mostCells = 30;
    const auto& pixels = view.picture()->pixels;
    QList<std::pair<QPointF, QRgb>> cells;
    for (int y = 0; y < pixels.height() && cells.size() <= mostCells; ++y)
        for (int x = 0; x < pixels.width(); ++x)
            if (const float value = pixels.at(x, y); value > 0)
                cells.emplace_back(pixelToScreen.map(QPointF(x, y)), view.rendering().scale.colour(value));
    if (cells.size() > mostCells) return;
    painter.setPen(Qt::white);
    for (const auto& [centre, colour] : cells) {
        painter.setBrush(QColor(colour));
        painter.drawEllipse(centre, 6, 6);
    }
}

} // namespace

ResultViews::ResultViews()
    : uv_(new ImageView("uv_grid", tr("UV grid"),
                        {.stretch = Stretch::Sqrt, .highPercentile = 99.5, .keepPeaks = true})),
      weights_(new ImageView(
          "uv_weights", tr("UV weights"),
          {.map = ColourMap::Cividis, .stretch = Stretch::Sqrt, .highPercentile = 99.5, .keepPeaks = true})),
      dirty_(new ImageView("dirty", tr("Dirty image"),
                           {.map = ColourMap::Inferno, .stretch = Stretch::Sqrt, .lowPercentile = 1})),
      beam_(new ImageView("beam", tr("Dirty beam"), {.map = ColourMap::Magma, .stretch = Stretch::Sqrt})),
      restored_(new ImageView("restored", tr("Restored image"),
                              {.map = ColourMap::Inferno, .stretch = Stretch::Asinh, .lowPercentile = 25})),
      residual_(new ImageView("residual", tr("Residual"), {.map = ColourMap::Diverging, .symmetric = true})),
      model_(new ImageView("model", tr("CLEAN components"),
                           {.map = ColourMap::Inferno, .stretch = Stretch::Log, .keepPeaks = true})),
      index_(new ImageView("index", tr("Spectral index"), {.lowPercentile = 2, .highPercentile = 98})),
      corrected_(new ImageView("corrected", tr("Image over the primary beam"), restored_->imageStyle())) {
    arrange();
    uv_->link(weights_);
    uv_->setOverlay([this](QPainter& painter, const QTransform& toScreen) {
        constexpr int fewSamples = 2000; // Larger planes are not searched at every painting.
        if (uv_->picture() && result_.usableVisibilities <= fewSamples && !uv_->picture()->pixels.isOnDevice())
            paintLoneCells(painter, toScreen, *uv_);
    });
    beam_->setRegion({0.375, 0.375, 0.25, 0.25}); // In the whole field, the main lobe would be a dot.
    std::vector<ImageView*> linked;
    for (ImageView* view : skyViews()) {
        for (ImageView* other : linked) view->link(other);
        linked.push_back(view);
        view->layer().describeWith([this, view](measure::Grid& grid) {
            mapPlaceOf(result_).describe(grid, result_.clean && (view == restored_ || view == corrected_));
        });
    }
    regions().bind({tr("CLEAN box"), tr("CLEAN looks only within such regions, and never within an excluded one.")});
    restored_->layer().contours().offerButton();
    restored_->setOverlay([this](QPainter& painter, const QTransform& toScreen) {
        if (result_.beam && restored_->picture()->pixels.width() == result_.imaging.sizePx)
            paintBeam(painter, toScreen, *result_.beam, result_.imaging);
    });
    for (ImageView* view : {restored_, residual_, model_}) view->setPlaceholder(tr("Press CLEAN to see this image."));
    index_->setPlaceholder(tr("Multi-frequency CLEAN makes this image."));
    corrected_->setPlaceholder(tr("Switch on Correct the primary beam to see this image."));
    connect(new BoxPicker(amplitudes_), &BoxPicker::picked, this, [this](QRectF box) {
        if (result_.amplitudes)
            emit amplitudesPicked(QTransform::fromScale(result_.amplitudes->unitWavelengths, 1).mapRect(box));
    });
}

void ResultViews::arrange() {
    QWidget* const plane =
        tabsOf("uv_tabs", tr("The uv plane"),
               {{uv_, tr("UV grid")}, {weights_, tr("Weights")}, {study_, tr("Study")}, {trials_, tr("Trials")}});
    QWidget* const sky = tabsOf(
        "sky_tabs", tr("Images of the sky"),
        {{dirty_, tr("Dirty")}, {restored_, tr("Restored")}, {index_, tr("Index")}, {corrected_, tr("Corrected")}});
    QWidget* const observed =
        tabsOf("data_tabs", tr("The observation"), {{amplitudes_, tr("Amplitudes")}, {array_, tr("Antennas")}});
    QWidget* const method =
        tabsOf("method_tabs", tr("Beam and kernel"), {{beam_, tr("Beam")}, {kernel_, tr("Kernel")}});
    QWidget* const left = tabsOf("clean_tabs", tr("CLEAN"), {{residual_, tr("Residual")}, {model_, tr("Components")}});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(
        splitViews(Qt::Vertical, {{splitViews(Qt::Horizontal, {{plane, 1}, {sky, 1}}), 5},
                                  {splitViews(Qt::Horizontal, {{observed, 1}, {method, 1}, {left, 1}}), 3}}));
}

void ResultViews::showResult(const ImagingResult& result, bool isLast) {
    const auto update = [isLast](ImageView* view, const PicturePtr& picture) {
        if ((picture || isLast) && picture != view->picture()) view->setPicture(picture);
    };
    if (result.amplitudes && result.amplitudes != result_.amplitudes &&
        (isLast || result.beam || amplitudes_->series().empty()))
        showAmplitudes(*result.amplitudes);
    const auto plotted = isLast || result.beam ? result.amplitudes : result_.amplitudes;
    result_ = result;
    result_.amplitudes = plotted;
    update(uv_, result.uv.amplitude);
    update(weights_, result.uv.weight);
    update(dirty_, result.dirty.picture);
    update(beam_, result.dirtyBeam.picture);
    const bool wasRestored = restored_->picture() != nullptr;
    // Before its first iteration CLEAN's images are the dirty one, so they too follow a drag.
    const auto orDirty = [&](const ImageView* view, const PicturePtr& picture) {
        return picture || isLast || !view->picture() ? picture : result.dirty.picture;
    };
    update(restored_, orDirty(restored_, result.restored.picture));
    if (const bool isRestored = restored_->picture() != nullptr; isRestored != wasRestored)
        bringToFront(isRestored ? restored_ : dirty_);
    update(residual_, orDirty(residual_, result.residual.picture));
    update(model_, result.model.picture);
    update(index_, result.spectralIndex.picture);
    update(corrected_, result.corrected.picture);
    showCaptions();
}

void ResultViews::showStudy(const Study& study) {
    study_->showStudy(study);
    trials_->showStudy(study);
}

void ResultViews::clear() {
    amplitudes_->setSeries({});
    showStudy({});
    showResult({}, true);
}

void ResultViews::showAmplitudes(const AmplitudePlot& plot) {
    amplitudes_->setAxes({tr("Baseline"), QString::fromStdString(plot.unit)}, {tr("Amplitude"), "Jy"});
    amplitudes_->setSeries({{.x = plot.baselines, .y = plot.amplitudesJy, .look = Series::Look::Dots}});
}

void ResultViews::showCaptions() {
    const Description& facts = result_.description;
    const double hours = result_.elapsedH;
    uv_->setCaption(hours >= 1  ? tr("after %1 h").arg(QLocale().toString(hours, 'f', 1))
                    : hours > 0 ? tr("after %1 min").arg(shortNumber(60 * hours, 2))
                                : QString());
    dirty_->setCaption(result_.usableVisibilities > 0
                           ? tr("%1, %2").arg(QString::fromStdString(facts.object),
                                              QString::fromStdString(correlationName(facts.productCode)))
                           : QString());
    const bool isStopped = result_.clean && result_.clean->outcome == CleanOutcome::Stopped;
    restored_->setCaption(isStopped ? tr("stopped at iteration %1").arg(result_.clean->iterations) : QString());
    residual_->setCaption(result_.clean ? tr("iteration %1").arg(result_.clean->iterations) : QString());
}

std::vector<Figure> ResultViews::figures(std::optional<double> peakJy) const {
    std::vector<Figure> figures{{tr("Visibilities"),
                                 QLocale().toString(static_cast<qlonglong>(result_.usableVisibilities)),
                                 {{"visibilities", result_.usableVisibilities}}}};
    if (peakJy) figures.push_back({tr("Peak"), tr("%1/beam").arg(fluxText(*peakJy, 4))});
    if (const auto& beam = result_.beam) {
        const auto [unit, arcsec] = angleUnit(beam->majorArcsec);
        figures.push_back(
            {tr("Beam"),
             tr("%1 × %2 %3 at %4°")
                 .arg(shortNumber(beam->majorArcsec / arcsec, 3), shortNumber(beam->minorArcsec / arcsec, 3),
                      QString::fromStdString(unit), QString::number(std::lround(beam->angleDeg))),
             {{"beam_major_arcsec", beam->majorArcsec},
              {"beam_minor_arcsec", beam->minorArcsec},
              {"beam_angle_deg", beam->angleDeg}}});
    }
    if (const auto& clean = result_.clean) {
        figures.push_back({tr("CLEAN flux"), fluxText(clean->modelFluxJy, 4), {{"clean_flux_jy", clean->modelFluxJy}}});
        figures.push_back(
            {tr("Noise"), tr("%1/beam").arg(fluxText(clean->noiseJy, 3)), {{"noise_jy", clean->noiseJy}}});
    }
    return figures;
}

} // namespace skybeam::radio
