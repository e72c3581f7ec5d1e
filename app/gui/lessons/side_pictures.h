#pragma once

#include "compute/lessons/lesson.h"

#include <QPointer>
#include <QWidget>

namespace skybeam {

class PageLayout;
class View;

/// What a view showed at one moment.
struct EarlierView {
    QString name;
    std::function<QWidget*()> makeCard;
};

/// Pictures and plots stay live in the copy, so that they can be zoomed and read out.
EarlierView copyOf(View& view);

/// The pane beside a page's views, for a step's picture and for a view from before the reveal. That view stands next
/// to its successor, and is as large.
class SidePictures : public QWidget {
    Q_OBJECT
public:
    explicit SidePictures(PageLayout& page);

    /// It hides if there is nothing to show. A picture that cannot be read is an InputError.
    void showScene(const LessonScene& scene, const EarlierView* earlier);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePlace();

    PageLayout& page_;
    QList<QWidget*> cards_;
    QPointer<QWidget> successor_;
    double share_ = 0; ///< Of the views' width, as the page was last told.
};

} // namespace skybeam
