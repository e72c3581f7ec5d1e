#pragma once

#include "app/gui/history.h"

#include <QHash>
#include <QSet>

namespace skybeam {

class JobPanels;
class View;
class Workspace;
struct KeptResults;
struct Origin;

/// Knows which job, with which parameters, has made what each of a page's views shows, and has the views say when that
/// is an older or an unfinished result.
///
/// A view that the page's own job has ever filled follows the parameters, and needs no keeping. Any other belongs to
/// the long job that filled it last. So a new job needs no code for its results to be marked, recorded and saved.
class PageResults : public QObject {
    Q_OBJECT
public:
    using OriginPtr = std::shared_ptr<Origin>;

    PageResults(Workspace& workspace, const JobPanels& panels);

    /// Whether a long job reads the parameter "section.key". Without a job's name, whether the page's own job does.
    [[nodiscard]] bool reads(const QString& longJob, std::string_view parameter) const;

    /// A long job starts from these values.
    OriginPtr beginLongJob(const QString& name, const Sections& sections, const PageState& state);
    /// Calls `show`, and takes what it puts into views for the work of that long job, or with null of the page's own.
    void deliver(const OriginPtr& origin, const std::function<void()>& show);
    /// One that `goesOn` has only left the views.
    void endLongJob(bool isFinished, double progress, bool goesOn = false);
    /// The page's own job has been asked for, so the views that follow the parameters are behind until it delivers.
    void expectRefresh() { isBehind_ = true; }
    /// No job runs any longer.
    void comeToRest(bool wasStopped);
    void noteState(const PageState& state);
    /// The parameters have taken over what this job has found, which does not make its result an older one.
    void noteAdopted(const std::string& job);

    [[nodiscard]] bool isBehind() const { return isBehind_; }
    [[nodiscard]] bool hasOrigins() const { return !origins_.isEmpty(); }
    /// What made the contents of the view or the Save entry of this name; null if they follow the parameters.
    [[nodiscard]] std::shared_ptr<const Origin> originOf(const QString& name) const;
    /// The same for a view outside the jobs' panels that a long job has filled itself.
    [[nodiscard]] std::shared_ptr<const Origin> originInOverview(const View& view) const;
    /// Whether the page's own job fills the view of this name.
    [[nodiscard]] bool follows(const QString& name) const;
    /// "section.key = value" for each parameter of a view's pinned result.
    [[nodiscard]] std::vector<std::string> pinnedParameters(const QString& view) const { return pins_.value(view); }
    void setPinnedParameters(const QString& view, const std::vector<std::string>& lines) { pins_[view] = lines; }

    /// Null if the parameters alone bring everything back.
    [[nodiscard]] std::shared_ptr<const KeptResults> capture() const;
    /// A refresh of the workspace must follow.
    void restore(const KeptResults& results);

    /// Hands the workspace its own kept data back, so that they outlast the refresh that must follow.
    void carryOver(const QVariantMap& data);

    /// Rises with each change of what `capture` would give.
    [[nodiscard]] unsigned revision() const { return revision_; }
    [[nodiscard]] bool isUnsaved() const { return revision_ != savedRevision_; }
    void saved(unsigned revision);
    /// The results of the running job are a demonstration, and not the user's work.
    void excuseThisJob() { isExcused_ = true; }
    void noteChange();

signals:
    void changed();

private:
    void noteContent(const View& view);
    void showRemarks() const;
    [[nodiscard]] std::size_t digestFor(const Origin& origin, const PageState& state) const;

    Workspace& workspace_;
    const JobPanels& panels_;
    QList<View*> views_;
    QSet<const View*> following_;
    QHash<const View*, OriginPtr> origins_;
    QHash<QString, std::vector<std::string>> pins_;
    OriginPtr running_;
    std::optional<OriginPtr> delivering_;
    bool movesParameters_ = false; ///< Of the running job.
    bool isRestoring_ = false;
    bool isBehind_ = false;
    bool showsBehind_ = false;
    bool isExcused_ = false;
    unsigned revision_ = 0;
    unsigned savedRevision_ = 0;
};

} // namespace skybeam
