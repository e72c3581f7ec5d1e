#pragma once

#include "compute/measure/region.h"

#include <QObject>

#include <memory>
#include <utility>

namespace skybeam {

/// The regions of a view and of those linked to it.
///
/// The first of them may be bound: they stand for a parameter of the workspace, which stores and undoes them. The
/// others are the view's own, and a project keeps them with its settings.
class RegionSet : public QObject {
    Q_OBJECT
public:
    struct Binding {
        QString role; ///< What a switch calls a bound region. Without it, all regions are bound.
        QString help;
    };
    /// What a commit has done to the view's own regions.
    struct Edit {
        std::string before;
        std::string after;
        bool movesBoundToo = false;
    };

    [[nodiscard]] const measure::Regions& regions() const { return regions_; }
    /// The same for a gauge: those with a role are the workspace's, and bear on no measurement but their own.
    [[nodiscard]] measure::Regions measured() const;
    /// -1 for none.
    [[nodiscard]] int selected() const { return selected_; }
    void select(int index);

    /// In the words of DS9. Bad text is an InputError.
    [[nodiscard]] const std::string& ownText() const { return ownText_; }
    void setOwnText(const std::string& text);

    void bind(Binding binding) { binding_ = std::move(binding); }
    [[nodiscard]] const std::optional<Binding>& binding() const { return binding_; }
    [[nodiscard]] bool bindsAll() const { return binding_ && binding_->role.isEmpty(); }
    /// Whether the region has the binding's role, which sets it apart from the others.
    [[nodiscard]] bool hasRole(int index) const { return index < boundCount_ && !bindsAll(); }
    void setBound(const measure::Regions& regions);
    /// While it is on, a plain drag draws a box, and new regions with an area get the role.
    void setDrawingBound(bool drawing) { drawsBound_ = drawing; }
    [[nodiscard]] bool drawsBound() const { return drawsBound_; }

    /// Whether each region with an area gets a Gaussian fit when it is measured.
    [[nodiscard]] bool fitsGaussians() const { return fitsGaussians_; }
    void setFitsGaussians(bool fits) {
        if (std::exchange(fitsGaussians_, fits) != fits) emit changed();
    }

    /// These four show at once, and count from the next `commit`. The last region that is added becomes selected.
    void add(const measure::Regions& added, bool withRole);
    void replace(int index, const measure::Region& region);
    void remove(int index);
    void clear();
    std::optional<Edit> commit();
    /// Goes back to the last commit.
    void revert();

signals:
    void changed();
    /// The user has switched the fits on or off.
    void fitsChosen(bool fits);
    void boundEdited(const skybeam::measure::Regions& regions);

private:
    void show(const measure::Regions& bound, const measure::Regions& own);

    measure::Regions regions_;
    int boundCount_ = 0;
    int selected_ = -1;
    measure::Regions committedBound_;
    measure::Regions committedOwn_;
    std::string ownText_;
    std::optional<Binding> binding_;
    bool drawsBound_ = false;
    bool fitsGaussians_ = false;
};

} // namespace skybeam
