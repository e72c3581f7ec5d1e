#pragma once

#include "app/gui/job_controller.h"
#include "app/gui/shelf/compared_runs.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace skybeam {

class NameBox;
class WorkspacePage;

/// A window that shows one card, or compares several: in a table, and in any of their views.
class RunComparison : public QDialog {
    Q_OBJECT
public:
    RunComparison(WorkspacePage& page, std::vector<CardPtr> cards);

    [[nodiscard]] bool isBusy() const { return reading_.isRunning() || (view_ && view_->isBusy()); }

private:
    /// Together, curves are overlaid and all else blinks.
    enum class Mode { Together, OneRun, Difference };

    void arrange();
    void readView();
    void takeView(const CardView& declared, std::vector<RunInView> runs);
    void showRuns();
    void showRun(const RunInView& run, bool isAligned);
    void connectExport(View& view);
    [[nodiscard]] Mode mode() const;

    WorkspacePage& page_;
    std::vector<CardPtr> cards_;
    std::vector<CardView> views_;
    std::vector<RunInView> runs_; ///< Those that have the chosen view.

    Notice* notice_;
    View* table_;
    QVBoxLayout* column_;
    NameBox* viewBox_;
    NameBox* modeBox_;
    NameBox* curveBox_;
    NameBox* runBox_;
    QLabel* minus_;
    NameBox* referenceBox_;
    View* view_ = nullptr;
    QTimer blink_;
    JobController reading_;
};

} // namespace skybeam
