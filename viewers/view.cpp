#include "viewers/view.h"

#include "widgets/elided_label.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QMenu>
#include <QToolButton>

namespace skybeam {

View::View(const QString& name, const QString& title, QWidget* parent)
    : QFrame(parent), header_(new QHBoxLayout), title_(plainLabel()), text_(new ElidedLabel), menu_(new QMenu(this)) {
    setObjectName(name);
    setTitle(title);
    setProperty("card", true);
    setMinimumSize(160, 120);
    // A view takes its share of the room, whatever it shows.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    title_->setProperty("strong", true);
    text_->setProperty("quiet", true);
    text_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(menu_, &QMenu::aboutToShow, this, [this] {
        menu_->clear();
        qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        fillMenu(*menu_);
        menu_->addSeparator();
        menu_->addAction(tr("Export…"), this, [this] {
            askWhereToSave(this, tr("Export"), exportFilters(),
                           [this](const auto& path) { emit exportRequested(path); });
        });
    });
    auto* button = new QToolButton;
    button->setObjectName("viewMenu");
    button->setIcon(QIcon(":/icons/more.svg"));
    button->setText(tr("Options"));
    button->setToolTip(tr("Options"));
    button->setMenu(menu_);
    button->setPopupMode(QToolButton::InstantPopup);

    header_->setContentsMargins(7, 0, 0, 0);
    header_->setSpacing(8);
    header_->addWidget(title_);
    header_->addWidget(text_, 1);
    header_->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
    layout->addLayout(header_);
}

QString View::title() const {
    return title_->text();
}

void View::setTitle(const QString& title) {
    title_->setText(title);
    setAccessibleName(title);
}

void View::setCaption(const QString& caption) {
    caption_ = caption;
    setReadout(readout_);
}

void View::setReadout(const QString& readout) {
    readout_ = readout;
    text_->setText(readout_.isEmpty() ? caption_ : readout_);
    // In a narrow card the read-out needs the title's room too.
    const int room =
        text_->geometry().right() - header_->contentsRect().left() - title_->sizeHint().width() - header_->spacing();
    title_->setVisible(readout_.isEmpty() || fontMetrics().horizontalAdvance(readout_) <= room);
}

QString View::shownText() const {
    return text_->text();
}

void View::addHeaderWidget(QWidget* widget) {
    header_->insertWidget(header_->count() - 1, widget);
}

void View::setContent(QWidget* content) {
    static_cast<QVBoxLayout*>(layout())->addWidget(content, 1);
}

void View::contextMenuEvent(QContextMenuEvent* event) {
    menu_->popup(event->globalPos());
}

} // namespace skybeam
