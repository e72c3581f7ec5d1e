#pragma once

#include "app/gui/panels/job_panel.h"
#include "app/gui/workspace.h"

class QTabWidget;

namespace skybeam {

/// Gives a workspace a tab for each job that declares a panel, beside one for its own views.
class JobPanels : public QObject {
    Q_OBJECT
public:
    /// The engine may be null.
    JobPanels(Workspace& workspace, std::shared_ptr<const jobs::Engine> engine);

    [[nodiscard]] const std::shared_ptr<const jobs::Engine>& engine() const { return engine_; }
    [[nodiscard]] const std::vector<JobPanel*>& all() const { return panels_; }
    /// Null if no job of this name has a panel.
    [[nodiscard]] JobPanel* find(const QString& job) const;
    /// Null while the workspace's own views are in front.
    [[nodiscard]] JobPanel* inFront() const;

    /// The panel that has the view of this name, wherever that is shown; or null.
    [[nodiscard]] const JobPanel* holderOf(const QString& view) const;

    /// Has the workspace start the panel's job on a copy of its parameters.
    void start(JobPanel& panel, const std::shared_ptr<InputCache>& cache);
    /// Puts what a job has found into the workspace's parameters.
    void takeOver(Settings changes);

    /// Sections that only jobs with panels have come first while such a panel is in front, and are otherwise left out.
    [[nodiscard]] Sections forForm(Sections sections) const;

    // These three answer for the panels, and otherwise as the workspace's functions of the same names do.
    [[nodiscard]] std::vector<Workspace::SaveAction> saveActions() const;
    [[nodiscard]] std::vector<std::string> unreadBy(const QString& longJob) const;
    [[nodiscard]] std::string commandFor(const QString& name) const;

signals:
    void frontChanged();
    /// A job has changed parameters, so the workspace's own views are behind.
    void adopted();
    /// Those of the tab in front.
    void figuresChanged(const std::vector<skybeam::Figure>& figures);

private:
    void showFigures();

    Workspace& workspace_;
    std::shared_ptr<const jobs::Engine> engine_;
    std::vector<JobPanel*> panels_;
    QTabWidget* tabs_ = nullptr;
    std::vector<Figure> ownFigures_;
};

} // namespace skybeam
