#pragma once

#include "compute/measure/region.h"

#include <QDockWidget>
#include <QPointer>

class QLabel;

namespace skybeam {

class ImageView;
class Tabs;

/// One of the panel's tabs.
class MeasuringPage : public QWidget {
public:
    /// The view may be null.
    void follow(ImageView* view);

protected:
    /// Connections to a view end when another is followed, if their context is `link`.
    virtual void connectTo(ImageView& view, QObject* link) = 0;
    [[nodiscard]] ImageView* view() const { return view_; }
    /// Does it if there is a view, and shows an InputError in `remark`.
    void attempt(QLabel& remark, const std::function<void()>& action) const;

private:
    QPointer<ImageView> view_;
    std::unique_ptr<QObject> link_;
};

/// A label that wraps, in the colour of warnings, and takes no room while it is empty.
QLabel* makeRemarkLabel(const char* name);
void showRemark(QLabel& label, const QString& text);

class RegionsPage;

/// The tools and the numbers of the measuring layer, at the side of the window. There is one, which follows the picture
/// that was last clicked.
class MeasuringPanel : public QDockWidget {
    Q_OBJECT
public:
    enum class Page { Regions, Contours, Limits };

    static void open(ImageView& view, Page page);
    /// Closes it if it is open on this view.
    static void toggle(ImageView& view);
    /// An open panel turns to this view; the second does so only if its own view is out of sight.
    static void offer(ImageView& view);
    static void offerInPlaceOfHidden(ImageView& view);

    /// What the next drag on any picture draws.
    [[nodiscard]] static std::optional<measure::Shape> chosenTool();
    static void putToolAway();

private:
    explicit MeasuringPanel(QWidget* parent);
    void follow(ImageView* view);

    QPointer<ImageView> view_;
    QLabel* title_;
    Tabs* tabs_;
    RegionsPage* regions_;
    QList<MeasuringPage*> pages_;
};

} // namespace skybeam
