#pragma once

#include "compute/core/settings.h"
#include "compute/jobs/shown.h"
#include "viewers/view.h"
#include "widgets/figure_strip.h"

class QPushButton;

namespace skybeam::jobs {
struct Job;
struct Result;
} // namespace skybeam::jobs

namespace skybeam {

/// One job's tab, built from its declaration: its button, its views, and a table of its key figures.
class JobPanel : public QWidget {
    Q_OBJECT
public:
    /// The job must outlive the panel.
    explicit JobPanel(const jobs::Job& job);

    [[nodiscard]] const jobs::Job& job() const { return job_; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] QString label() const;
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }
    /// The table of key figures, which every result fills.
    [[nodiscard]] const View& summary() const { return *summary_; }

    /// The declared ones, and then the summary.
    [[nodiscard]] QList<View*> views() const;
    /// What the last result offers to set.
    [[nodiscard]] const Settings& proposal() const { return changes_; }

    void showResult(const jobs::Result& result);
    /// Empties the views for those of an earlier run, and takes the rest of that run's result.
    void restore(const std::vector<Figure>& figures, const Settings& proposal);
    void clear();
    /// Hides the views for which the result has nothing, such as those of data that were not given.
    void fitToResult();
    [[nodiscard]] bool fitsResult() const { return hidden_ == unfilled(); }

signals:
    void startRequested();
    void adoptionRequested(const skybeam::Settings& changes);
    void figuresChanged();

private:
    QWidget* buildHeader();
    void offer(const Settings& changes);
    [[nodiscard]] QList<View*> unfilled() const;

    const jobs::Job& job_;
    std::vector<View*> views_; ///< In the declaration's order.
    std::vector<std::shared_ptr<const jobs::Shown>> shown_;
    QList<View*> hidden_;
    View* summary_;
    QPushButton* adopt_;
    std::vector<Figure> figures_;
    Settings changes_;
};

} // namespace skybeam
