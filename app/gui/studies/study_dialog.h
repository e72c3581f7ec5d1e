#pragma once

#include "app/gui/job_controller.h"
#include "app/gui/studies/study_plan.h"
#include "compute/core/provenance.h"
#include "viewers/plot_view.h"

#include <QDialog>
#include <QTemporaryDir>

class QComboBox;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace skybeam {

class ParameterForm;
class StudyOutcome;
class WorkspacePage;

/// Runs any job of a page over copies of its parameters, as --sweep, --vary and --scatter do, and plots any number of
/// the job's report. The page's own values stay as they are, unless the user adopts the best point. A study is a
/// run of the page's queue, so it goes on when the dialog closes, and leaves a card.
class StudyDialog : public QDialog {
    Q_OBJECT
public:
    StudyDialog(WorkspacePage& page, StudyPlan::Kind kind);

    [[nodiscard]] PlotView& plot() const { return *plot_; }
    [[nodiscard]] bool isRunning() const { return runner_.isRunning() || card_ != 0; }

private:
    void arrange();
    void listJobs();
    void addParameter();
    void removeParameter();
    void followPlan();
    void edit(const std::string& section, const std::string& key, const Value& value);
    /// Runs the job once, to learn which numbers it reports.
    void listObjectives();
    void start();
    void followCard(int number);
    void showProgress();
    void offer(const QStringList& names, const QString& usual);
    void showOutcome();
    void adoptBest();
    void askToSaveTable();

    WorkspacePage& page_;
    std::vector<StudyPlan::Parameter> parameters_;
    StudyPlan plan_;
    std::shared_ptr<const StudyOutcome> outcome_;
    int card_ = 0; ///< Of the study that waits or runs.
    /// Its worker leaves the outcome here.
    std::shared_ptr<std::atomic<std::shared_ptr<const StudyOutcome>>> coming_;

    QComboBox* job_;
    QVBoxLayout* choices_; ///< A combo box for each of the plan's ranges.
    QPushButton* add_;
    QPushButton* remove_;
    ParameterForm* form_;
    QProgressBar* progress_;
    QPushButton* run_;
    QPushButton* adopt_;
    QPushButton* save_;
    Notice* notice_;
    QComboBox* result_;
    PlotView* plot_;
    QLabel* summary_;

    std::shared_ptr<QTemporaryDir> folder_ = std::make_shared<QTemporaryDir>();
    JobController runner_;
};

} // namespace skybeam
