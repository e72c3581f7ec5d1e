// The menu of an ImageView.
#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/measuring_panel.h"
#include "widgets/menus.h"
#include "widgets/text.h"

namespace skybeam {

void ImageView::fillMenu(QMenu& menu) {
    ImageView* const owner = leader_ && leader_->picture_ ? leader_.data() : this;
    const ImageStyle style = owner->style_;
    const auto restyle = [owner, style](auto ImageStyle::* member) {
        return [=](int index) {
            ImageStyle changed = style;
            changed.*member = static_cast<std::remove_reference_t<decltype(changed.*member)>>(index);
            owner->setImageStyle(changed);
        };
    };
    addChoiceMenu(menu, tr("Colours"),
                  {tr("Grey"), tr("Viridis"), tr("Inferno"), tr("Magma"), tr("Cividis"), tr("Diverging"),
                   tr("Negative grey"), tr("Blue, white and red")},
                  static_cast<int>(style.map), restyle(&ImageStyle::map));
    addChoiceMenu(menu, tr("Stretch"), {tr("Linear"), tr("Square root"), tr("Logarithmic"), tr("Asinh")},
                  static_cast<int>(style.stretch), restyle(&ImageStyle::stretch));

    static constexpr std::array shares{100.0, 99.99, 99.9, 99.5, 99.0, 95.0, 90.0};
    QStringList names;
    int current = -1;
    for (const double share : shares) {
        if (!owner->heldLimits_.isOn && std::abs(style.highPercentile - style.lowPercentile - share) < 1e-9)
            current = static_cast<int>(names.size());
        names << (share == 100 ? tr("Least to greatest") : tr("Middle %1% of the pixels").arg(shortNumber(share)));
    }
    QMenu* limits = addChoiceMenu(menu, tr("Limits"), names, current, [owner](int index) {
        ImageStyle changed = owner->style_;
        changed.lowPercentile = (100 - shares.at(index)) / 2;
        changed.highPercentile = 100 - changed.lowPercentile;
        owner->setImageStyle(changed);
        owner->setLimits(std::nullopt);
    });
    limits->addSeparator();
    addSwitch(*limits, tr("Keep the present limits"), owner->heldLimits_.isOn,
              [owner](bool on) { owner->setLimits(on ? std::optional(owner->ownScale_.limits) : std::nullopt); });
    limits->addAction(tr("Type limits over a histogram…"), this,
                      [this] { MeasuringPanel::open(*this, MeasuringPanel::Page::Limits); });

    menu.addSeparator();
    menu.addAction(tr("Measure…") + "\tR", this,
                   [this] { MeasuringPanel::open(*this, MeasuringPanel::Page::Regions); });
    addSwitch(menu, tr("Contours"), layer_->contours().style().isOn, [this](bool on) {
        ContourStyle changed = layer_->contours().style();
        changed.isOn = on;
        layer_->contours().setStyle(changed);
    });
    addSwitch(menu, tr("Profiles through the pointer"), profilesShown_, [this](bool on) { setProfilesShown(on); });
    if (!linked_.empty()) {
        QMenu* blink = menu.addMenu(tr("Blink with another view"));
        for (const auto& other : linked_)
            if (other)
                blink
                    ->addAction(other->title().replace('&', "&&"), other,
                                [this, other] {
                                    setComparison(Comparison::None);
                                    blinkWith(other->picture_);
                                })
                    ->setEnabled(other->hasContent());
        blink->addAction(tr("Stop blinking"), this, [this] { blinkWith(nullptr); })
            ->setEnabled(blinkPicture_ != nullptr);
    }
    menu.addAction(tr("Show the whole picture"), this, &ImageView::showEverything);
}

} // namespace skybeam
