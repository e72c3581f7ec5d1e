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
class Panes;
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

    [[nodiscard]] Panes& panes() const { return *panes_; }
    /// The views that are shown or that a tab would show, and not only those of a presentation's or a lesson's choice.
    [[nodiscard]] QList<View*> availableViews();
    /// The one that last had the keys, or else the first in sight. It may be null.
    [[nodiscard]] View* chosenView() const;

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

    void setShelfShown(bool shown);
    [[nodiscard]] bool isShelfShown() const { return !shelfPane_->isHidden(); }

    /// The places of the dividers, the docks and the shelf.
    [[nodiscard]] QVariantMap storedLayout();
    /// An empty map gives the usual layout for the window's size. Before the first load, the layout waits for that.
    void setStoredLayout(const QVariantMap& layout);

signals:
    void presentationEnded();

protected:
    [[nodiscard]] Notice& notice() const { return *notice_; }
    [[nodiscard]] JobBar& jobBar() const { return *jobBar_; }
    [[nodiscard]] TableStrip& tables() const { return *tables_; }
    /// Call these around each load. Until the first, the workspace is not asked for anything.
    void prepareToLoad();
    void showLoaded();

    /// The shelf's widget lives from the first call to the second.
    void setShelf(QWidget* shelf);
    void dropShelf();
    void showRunCount(qsizetype count);
    /// Shows the shelf, unless the user has closed it or the window is small.
    void offerShelf();

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildPresentationBar();
    void arrange();
    void fitSidebar();
    void fitShelf();
    void fitToSize();
    [[nodiscard]] bool isSmall() const;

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
    Panes* panes_;
    QWidget* shelfPane_;
    QSplitter* besideShelf_;
    QToolButton* shelfButton_;
    std::optional<bool> wantsShelf_;         ///< Without the user's word, the window's size decides.
    std::optional<QVariantMap> layoutAside_; ///< Until the first load, and while a lesson chooses the views.
    QString chosenView_;
    QList<int> usualSizes_;
    bool isPresenting_ = false;
};

} // namespace skybeam
