#include "viewers/measuring/measuring_layer.h"

#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/region_gestures.h"
#include "viewers/measuring/region_painting.h"

namespace skybeam {

MeasuringLayer::MeasuringLayer(ImageView& view)
    : view_(view), contours_(std::make_unique<ContourLayer>(view)), gestures_(std::make_unique<RegionGestures>(*this)) {
    followSet();
    connect(&view, &ImageView::scaleChanged, this, [this] {
        if (const PicturePtr picture = view_.shownPicture(); picture != picture_.lock() || !picture) {
            picture_ = picture;
            grid_.reset();
            placed_.clear();
            noteChange();
        }
    });
}

MeasuringLayer::~MeasuringLayer() = default;

void MeasuringLayer::followSet() {
    connect(set_.get(), &RegionSet::changed, this, &MeasuringLayer::noteChange);
}

void MeasuringLayer::noteChange() {
    fit_.reset();
    if (!placed_.empty() || !set_->regions().empty()) view_.surface()->update();
    emit changed();
}

void MeasuringLayer::describeWith(std::function<void(measure::Grid&)> describe) {
    describe_ = std::move(describe);
    grid_.reset();
    placed_.clear();
    noteChange();
}

const measure::Grid& MeasuringLayer::grid() const {
    if (!grid_) {
        grid_ = measure::gridOf(*view_.shownPicture());
        if (describe_) describe_(*grid_);
    }
    return *grid_;
}

void MeasuringLayer::shareRegionsOf(const MeasuringLayer& other) {
    if (set_ == other.set_) return;
    set_->disconnect(this);
    set_ = other.set_;
    followSet();
    noteChange();
}

void MeasuringLayer::follow(MeasuringLayer& original) {
    shareRegionsOf(original);
    describeWith([from = QPointer(&original)](measure::Grid& grid) {
        if (from && from->describe_) from->describe_(grid);
    });
    contours_->setNeighbours(original.contours_->neighbours());
    contours_->setStyle(original.contours_->style());
    connect(this, &MeasuringLayer::edited, &original, &MeasuringLayer::edited);
}

const std::vector<std::optional<measure::Placed>>& MeasuringLayer::placed() const {
    const measure::Regions& regions = set_->regions();
    placed_.resize(regions.size());
    for (std::size_t i = 0; i < regions.size() && view_.hasContent(); ++i)
        if (!placed_[i] || placed_[i]->region != regions[i]) placed_[i] = place(regions[i], grid());
    return placed_;
}

void MeasuringLayer::commit() {
    const auto edit = set_->commit();
    if (!edit) return;
    const auto setting = [set = std::weak_ptr(set_)](const std::string& text) {
        return [set, text] {
            if (const auto alive = set.lock()) alive->setOwnText(text);
        };
    };
    emit edited(setting(edit->before), setting(edit->after), edit->movesBoundToo);
    emit view_.viewSettingsChanged();
}

void MeasuringLayer::showFit(std::optional<measure::Placed> outline) {
    if (fit_ || outline) view_.surface()->update();
    fit_ = std::move(outline);
}

void MeasuringLayer::paint(QPainter& painter, const QTransform& pixelToScreen, const QRectF& target, bool isFigure) {
    contours_->paint(painter, pixelToScreen, target, isFigure);
    const auto& all = placed();
    if (all.empty() && !gestures_->draft()) return;
    const RegionPainter regions{painter, pixelToScreen, target, grid()};
    constexpr std::size_t mostNumbered = 50;
    for (int i = 0; i < std::ssize(all); ++i)
        if (all[i]) regions.paint(*all[i], set_->hasRole(i), all.size() <= mostNumbered ? i + 1 : 0);
    if (fit_) regions.paintFit(*fit_);
    if (isFigure) return;
    if (const auto& draft = gestures_->draft()) regions.paint(*draft, set_->drawsBound(), 0);
    if (const int selected = set_->selected(); selected >= 0 && all[selected])
        regions.paintHandles(handlesOf(*all[selected], grid(), pixelToScreen));
}

} // namespace skybeam
