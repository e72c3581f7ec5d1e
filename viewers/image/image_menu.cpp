// The menu of an ImageView.
#include "viewers/image/image_view.h"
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
                  {tr("Grey"), tr("Viridis"), tr("Inferno"), tr("Magma"), tr("Cividis"), tr("Diverging")},
                  static_cast<int>(style.map), restyle(&ImageStyle::map));
    addChoiceMenu(menu, tr("Stretch"), {tr("Linear"), tr("Square root"), tr("Logarithmic"), tr("Asinh")},
                  static_cast<int>(style.stretch), restyle(&ImageStyle::stretch));

    static constexpr std::array shares{100.0, 99.99, 99.9, 99.5, 99.0, 95.0, 90.0};
    QStringList names;
    int current = -1;
    for (const double share : shares) {
        if (!owner->fixedLimits_ && std::abs(style.highPercentile - style.lowPercentile - share) < 1e-9)
            current = static_cast<int>(names.size());
        names << (share == 100 ? tr("Least to greatest") : tr("Middle %1% of the pixels").arg(shortNumber(share)));
    }
    QMenu* limits = addChoiceMenu(menu, tr("Limits"), names, current, [owner](int index) {
        owner->style_.lowPercentile = (100 - shares.at(index)) / 2;
        owner->style_.highPercentile = 100 - owner->style_.lowPercentile;
        owner->setLimits(std::nullopt);
    });
    limits->addSeparator();
    addSwitch(*limits, tr("Keep the present limits"), owner->fixedLimits_.has_value(), [owner](bool on) {
        owner->setLimits(on ? std::optional(owner->rendering_.scale.limits) : std::nullopt);
    });

    menu.addSeparator();
    addSwitch(menu, tr("Profiles through the pointer"), profilesShown_, [this](bool on) { setProfilesShown(on); });
    QMenu* blink = menu.addMenu(tr("Blink"));
    blink->addAction(tr("Hold this picture"), this, [this] { held_ = picture_; });
    blink->addAction(tr("With the held picture"), this, [this] { blinkWith(held_); })->setEnabled(held_ != nullptr);
    for (const auto& other : linked_)
        if (other)
            blink->addAction(tr("With “%1”").arg(other->title()), other, [this, other] { blinkWith(other->picture_); });
    blink->addAction(tr("Stop blinking"), this, [this] { blinkWith(nullptr); })->setEnabled(blinkPicture_ != nullptr);
    menu.addAction(tr("Show the whole picture"), this, [this] { setRegion({0, 0, 1, 1}); });
}

} // namespace skybeam
