#pragma once

#include "app/gui/shelf/run_card.h"

// What several runs show side by side. The functions that take cards read the disk, and so belong on a worker.
namespace skybeam {

/// A column for each run: its outcome, its key figures, and the parameters in which the runs differ. The sections only
/// give the labels.
std::vector<TableRow> tableOfRuns(const std::vector<CardPtr>& cards, const Sections& sections);

/// Each view that any of the runs has filled, once.
std::vector<CardView> viewsOfRuns(const std::vector<CardPtr>& cards);

struct RunInView {
    CardPtr card;
    ViewContent content;
    /// A picture on the grid of the first run's, as far as their axes agree. Otherwise it is the content's own.
    PicturePtr aligned;
};

/// Leaves out the runs that have not filled this view.
std::vector<RunInView> contentsOfRuns(const std::vector<CardPtr>& cards, const CardView& view);

/// The names of the runs' curves, once each. Those that differ between the first two runs come first.
QStringList curveNamesOf(const std::vector<RunInView>& runs);

/// The curves of this name, in a colour for each run and in the first run's units. Runs with other axes are added to
/// `leftOut`.
PlotContent overlayOf(const std::vector<RunInView>& runs, const QString& curve, QStringList& leftOut);

} // namespace skybeam
