#pragma once

#include "app/gui/shelf/run_output.h"
#include "app/gui/studies/study_plan.h"
#include "compute/core/provenance.h"
#include "compute/jobs/document.h"
#include "viewers/plot/series.h"

#include <QCoreApplication>

namespace skybeam {

/// What a study has found, with the plan and the parameters that it ran on.
class StudyOutcome {
    Q_DECLARE_TR_FUNCTIONS(skybeam::StudyOutcome)
public:
    /// Runs the study, so it belongs on a worker. A study that was stopped goes on from the points that it has left in
    /// `folder`.
    StudyOutcome(StudyPlan plan, const jobs::Document& document, const jobs::RunOptions& options,
                 const std::filesystem::path& folder, const JobContext& job);

    /// The numbers that the job has reported.
    [[nodiscard]] QStringList names() const;
    /// The one to show first: an optimisation's objective, or else the first that the study has moved.
    [[nodiscard]] QString mostTelling() const;
    /// A sweep gives curves, an optimisation its evaluations in their order, and tolerances a histogram.
    [[nodiscard]] PlotContent plot(const std::string& name) const;
    /// The best point, or the number's spread with each parameter's share of it.
    [[nodiscard]] QString summary(const std::string& name) const;
    /// The values at the best point of an optimisation.
    [[nodiscard]] std::vector<std::pair<std::string, Value>> best() const;

    /// For its card: a plot of each number, the table, and the best values.
    [[nodiscard]] RunOutput output() const;

    [[nodiscard]] const std::string& csv() const { return csv_; }
    [[nodiscard]] const Provenance& provenance() const { return provenance_; }

private:
    [[nodiscard]] std::optional<double> numberAt(const std::string& path) const;
    [[nodiscard]] std::vector<Figure> figures() const;
    [[nodiscard]] std::vector<double> column(const std::string& name) const;
    [[nodiscard]] std::vector<Series> sweptCurves(const std::vector<double>& values) const;

    StudyPlan plan_;
    jobs::Result result_;
    Array table_;
    std::string csv_;
    Provenance provenance_;
};

} // namespace skybeam
