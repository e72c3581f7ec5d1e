#pragma once

#include "app/gui/panels/job_panels.h"
#include "app/gui/view_choice.h"

class QComboBox;
class QHBoxLayout;
class QSplitter;
class QToolButton;
class QVBoxLayout;

namespace skybeam {

class JobBar;
class Notice;
class ParameterForm;
class TableStrip;

/// Where a page's parts are, and which of them are shown: the sidebar with the form, the key figures, the banner, the
/// workspace's views and the job bar.
class PageLayout : public QWidget {
    Q_OBJECT
public:
    /// The little that a step of a lesson shows.
    struct Focus {
        std::vector<std::string> fields; ///< As "section.key".
        QStringList views;               ///< All of them, if none is named.
        bool sidePanel = false;
    };

    /// It takes the workspace over. The engine may be null.
    PageLayout(Workspace* workspace, std::shared_ptr<const jobs::Engine> engine);

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }
    [[nodiscard]] JobPanels& panels() const { return *panels_; }
    [[nodiscard]] ParameterForm& form() const { return *form_; }
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_->figures(); }

    /// Puts a widget at the top of the sidebar. Null hides the last one, which stays a child of this page.
    void setGuide(QWidget* guide);
    [[nodiscard]] bool hasGuide() const { return !guide_.isNull(); }
    /// Puts a widget to the left or the right of the views, with that share of their width, until it is deleted.
    void setBeside(QWidget* widget, Qt::Edge edge, double share);
    void focusOn(std::optional<Focus> focus);

    /// While it presents, the page shows one view, and the sidebar only on request or with a guide.
    void setPresenting(bool presenting);
    void choosePresented(const View& view);
    /// Goes so many views on, and round again.
    void stepPresented(int steps);
    void setSidebarShown(bool shown);
    [[nodiscard]] bool isSidebarShown() const { return !sidebar_->isHidden(); }
    /// Moves the keyboard's focus to the next of the sidebar, each view and the job bar.
    void focusNextPart(int steps);

    /// The places of the dividers.
    [[nodiscard]] QVariantList dividers() const;
    void setDividers(const QVariantList& dividers);
    void resetDividers();

signals:
    void presentationEnded();

protected:
    [[nodiscard]] Notice& notice() const { return *notice_; }
    [[nodiscard]] JobBar& jobBar() const { return *jobBar_; }
    [[nodiscard]] TableStrip& tables() const { return *tables_; }
    /// Call it after each load. Until the first, the workspace is not asked for anything.
    void showLoaded();

private:
    QWidget* buildPresentationBar();
    void arrange();
    void fitSidebar();

    Workspace* workspace_;
    JobPanels* panels_;
    QWidget* sidePanel_;
    ParameterForm* form_;
    FigureStrip* figures_;
    Notice* notice_;
    TableStrip* tables_;
    JobBar* jobBar_;
    QWidget* sidebar_;
    QVBoxLayout* side_;
    QHBoxLayout* viewRow_;
    QSplitter* splitter_;
    QComboBox* presented_;
    QToolButton* sidebarButton_;
    QWidget* presentationBar_;

    QPointer<QWidget> guide_;
    std::optional<Focus> focus_;
    ViewChoice viewChoice_;
    QString chosenView_;
    QList<int> usualSizes_;
    bool isPresenting_ = false;
};

} // namespace skybeam
