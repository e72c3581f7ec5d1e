#pragma once

#include "app/gui/shelf/run_card.h"

namespace skybeam {

class JobPanel;
class PageResults;

/// What a run has made, before it is packed. It shares its numbers with the views, and any thread may read it.
struct RunOutput {
    struct Shown {
        CardView view;
        ViewContent content;
        std::optional<Origin> origin; ///< For the role OfEarlierRun.
    };

    std::vector<Figure> figures;
    std::vector<Shown> views; ///< The first stands for the run.
    Workspace::KeptData data;
    std::optional<Origin> end;
    Settings proposal;
};

/// For a job without key figures: the best row of its table, or else the extremes of its first curves.
std::vector<Figure> figuresAmong(const std::vector<RunOutput::Shown>& views);

/// Notes which views a run fills and which key figures it gives, so that no job needs code of its own for its card.
class RunWatch : public QObject {
public:
    /// The panel is the job's, or null.
    RunWatch(Workspace& workspace, const JobPanel* panel);

    /// Calls `show`, and takes what that does for the run's work.
    void during(const std::function<void()>& show);
    /// Takes these views and figures for the run's work.
    void take(const QList<View*>& views, const std::vector<Figure>& figures);

    /// `results` tells which views follow the parameters. With `isOnPage`, the workspace is its page's.
    [[nodiscard]] RunOutput output(const std::string& job, const PageResults& results, bool isOnPage) const;

private:
    Workspace& workspace_;
    const JobPanel* panel_;
    QList<View*> views_;
    QList<View*> filled_;
    std::vector<Figure> figures_;
    bool isWatching_ = false;
};

/// A small PNG picture of a view's content, or nothing for a table.
QByteArray thumbnailOf(const CardView& view, const ViewContent& content);

} // namespace skybeam
