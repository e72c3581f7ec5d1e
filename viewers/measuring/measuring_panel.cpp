#include "viewers/measuring/measuring_panel.h"

#include "viewers/image/image_view.h"
#include "viewers/measuring/contours_page.h"
#include "viewers/measuring/limits_page.h"
#include "viewers/measuring/regions_page.h"
#include "widgets/controls.h"
#include "widgets/elided_label.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QToolButton>

namespace skybeam {
namespace {

QPointer<MeasuringPanel> thePanel;

MeasuringPanel* shownPanel() {
    return thePanel && !thePanel->isHidden() ? thePanel.data() : nullptr;
}

/// The outermost, since a page has one for its docks too.
QMainWindow* mainWindowOf(const QWidget& widget) {
    QMainWindow* outermost = nullptr;
    for (QWidget* part = widget.parentWidget(); part; part = part->parentWidget())
        if (auto* window = qobject_cast<QMainWindow*>(part)) outermost = window;
    return outermost;
}

} // namespace

void MeasuringPage::follow(ImageView* view) {
    view_ = view;
    link_ = std::make_unique<QObject>();
    setEnabled(view != nullptr);
    if (view) connectTo(*view, link_.get());
}

void MeasuringPage::attempt(QLabel& remark, const std::function<void()>& action) const {
    try {
        showRemark(remark, {});
        if (view_) action();
    } catch (const Error& error) {
        showRemark(remark, toQString(error.message()));
    }
}

QLabel* makeRemarkLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setProperty("warning", true);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->hide();
    return label;
}

void showRemark(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

MeasuringPanel::MeasuringPanel(QWidget* parent)
    : QDockWidget(tr("Measure"), parent),
      title_(new ElidedLabel),
      tabs_(new Tabs("measuringTabs", tr("Measure"))),
      regions_(new RegionsPage),
      pages_{regions_, new ContoursPage, new LimitsPage} {
    setObjectName("measuringPanel");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    title_->setProperty("strong", true);
    QToolButton* closer = makeToolButton("closeMeasuring", tr("Close"), {});
    closer->setIcon(QIcon(":/icons/close.svg"));
    connect(closer, &QToolButton::clicked, this, &QWidget::hide);
    const QStringList labels{tr("Regions"), tr("Contours"), tr("Limits")};
    for (int i = 0; i < pages_.size(); ++i) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidget(pages_[i]);
        tabs_->add(scroller, labels[i]);
    }

    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 6, 4, 0);
    header->addWidget(title_, 1);
    header->addWidget(closer);
    auto* body = new QFrame;
    body->setObjectName("measuring");
    body->setMinimumWidth(220);
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(1, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(tabs_, 1);
    setWidget(body);
}

void MeasuringPanel::follow(ImageView* view) {
    if (view && view == view_) return;
    if (view_) view_->disconnect(this);
    view_ = view;
    title_->setText(view ? tr("Measure: %1").arg(view->title()) : tr("Measure"));
    for (MeasuringPage* page : std::as_const(pages_)) page->follow(view);
    if (view) connect(view, &QObject::destroyed, this, &QWidget::hide, Qt::QueuedConnection);
}

void MeasuringPanel::open(ImageView& view, Page page) {
    QMainWindow* const window = mainWindowOf(view);
    QWidget* const parent = window ? window : view.window();
    if (thePanel && thePanel->parentWidget() != parent) delete thePanel;
    if (!thePanel) {
        thePanel = new MeasuringPanel(parent);
        if (window) {
            window->addDockWidget(Qt::RightDockWidgetArea, thePanel);
            window->resizeDocks({thePanel}, {std::max(330, 20 * window->fontMetrics().height())}, Qt::Horizontal);
        } else {
            thePanel->setFloating(true);
        }
    }
    thePanel->follow(&view);
    thePanel->tabs_->setCurrentIndex(static_cast<int>(page));
    thePanel->show();
}

void MeasuringPanel::toggle(ImageView& view) {
    shownPanel() && thePanel->view_ == &view ? thePanel->hide() : open(view, Page::Regions);
}

void MeasuringPanel::offer(ImageView& view) {
    if (shownPanel() && mainWindowOf(view) == thePanel->parentWidget()) thePanel->follow(&view);
}

void MeasuringPanel::offerInPlaceOfHidden(ImageView& view) {
    if (!shownPanel()) return;
    // Later, because a tab is shown before the last one is hidden. The largest picture wins.
    QTimer::singleShot(std::max(0, 20 - view.height() / 50), &view, [&view] {
        if (shownPanel() && view.isVisible() && !(thePanel->view_ && thePanel->view_->isVisible())) offer(view);
    });
}

std::optional<measure::Shape> MeasuringPanel::chosenTool() {
    return shownPanel() && thePanel->regions_->isVisible() ? thePanel->regions_->tool() : std::nullopt;
}

void MeasuringPanel::putToolAway() {
    if (thePanel) thePanel->regions_->putToolAway();
}

} // namespace skybeam
