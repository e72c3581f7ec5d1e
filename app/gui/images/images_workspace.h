#pragma once

#include "app/gui/workspace.h"
#include "compute/images/methods/survey.h"

class QSlider;

namespace skybeam {
class ImageView;
class PlotView;
} // namespace skybeam

namespace skybeam::images {

/// Shows a FITS image or cube. Its regions are parameters, so a project repeats their measurements.
class ImagesWorkspace : public Workspace {
    Q_OBJECT
public:
    ImagesWorkspace();

    [[nodiscard]] Commit load(Settings& settings, JobContext& job) override;
    void refresh() override;
    [[nodiscard]] Sections sections() override { return images::sections(setup_); }
    [[nodiscard]] Sections formSections() override;
    [[nodiscard]] Sections editableSections() override { return sections(); }
    [[nodiscard]] Sections sectionsKeptOnOpening() override;
    [[nodiscard]] Sections sectionsKeptOnEditing(const std::string& key, const Value& value) override;
    [[nodiscard]] QWidget* sidePanel() override { return side_; }
    [[nodiscard]] std::string commandFor(const QString& name) const override;

private:
    /// What is on show. A job takes over the parts that an edit has left alone.
    struct Survey {
        Setup setup;
        Slice first;
        Slice second;
        measure::Regions regions;
        std::optional<std::vector<measure::Measurement>> measurements;
        std::shared_ptr<const Spectra> spectra;
    };

    static Survey survey(const Setup& setup, const Survey& before, JobContext& job, const Publish<Survey>& publish);
    QWidget* buildSidePanel();
    void connectViews();
    void showSurvey(const Survey& next);
    void showFigures();
    void showPlane(int plane);

    Setup setup_;
    Survey shown_;
    std::optional<std::string> contoursToShow_; ///< Their levels, after a load that has asked for them.
    ImageView* image_;
    ImageView* second_;
    PlotView* spectra_;
    PlotView* cuts_;
    View* table_;
    QSlider* slider_;
    QWidget* side_;
};

WorkspaceInfo workspaceInfo();

} // namespace skybeam::images
