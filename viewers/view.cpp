#include "viewers/view.h"

#include "viewers/caption_label.h"
#include "viewers/figure_export.h"
#include "viewers/figures/drawing.h"
#include "viewers/keyboard_pointer.h"
#include "viewers/pin_bar.h"
#include "viewers/view_content.h"
#include "widgets/elided_label.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace skybeam {

View::View(const QString& name, const QString& title, QWidget* parent)
    : QFrame(parent),
      header_(new QHBoxLayout),
      title_(new ElidedLabel),
      text_(new CaptionLabel(this)),
      menu_(new QMenu(this)) {
    setObjectName(name);
    setTitle(title);
    setProperty("card", true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 84);
    // A view takes its share of the room, whatever it shows.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    title_->setProperty("strong", true);
    title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    title_->setIndent(4); // Only room: the text starts at the left.

    connect(menu_, &QMenu::aboutToShow, this, &View::buildMenu);
    auto* button = new QToolButton;
    button->setObjectName("viewMenu");
    button->setIcon(QIcon(":/icons/more.svg"));
    button->setText(tr("Options"));
    button->setToolTip(tr("Options (M)"));
    button->setMenu(menu_);
    button->setPopupMode(QToolButton::InstantPopup);

    header_->setContentsMargins(7, 0, 0, 0);
    header_->setSpacing(4);
    header_->addWidget(title_);
    header_->addWidget(text_, 1);
    header_->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
    layout->addLayout(header_);
    layout->addWidget(static_cast<CaptionLabel*>(text_)->ownLine());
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
    static_cast<CaptionLabel*>(text_)->showTexts(caption_, readout_);
    // In a narrow card the read-out needs the title's room too.
    const int room =
        text_->geometry().right() - header_->contentsRect().left() - title_->sizeHint().width() - header_->spacing();
    title_->setVisible(readout_.isEmpty() || fontMetrics().horizontalAdvance(readout_) <= room);
}

QString View::shownText() const {
    return text_->text();
}

void View::setRemark(const QString& remark) {
    if (remark == this->remark()) return;
    if (!remark_) {
        remark_ = new ElidedLabel;
        remark_->setObjectName("remark");
        remark_->setContentsMargins(7, 0, 4, 2);
        static_cast<QVBoxLayout*>(layout())->insertWidget(2, remark_);
    }
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    emit remarkChanged(remark);
}

QString View::remark() const {
    return remark_ ? remark_->text() : QString();
}

ViewContent View::content() const {
    ViewContent content{.caption = caption_};
    fillContent(content);
    return content;
}

void View::restoreContent(const ViewContent& content) {
    takeContent(content);
    setCaption(content.caption);
}

ViewContent View::pinnedContent() const {
    return {};
}

void View::restorePin(const ViewContent& pinned, Comparison comparison) {
    if (!pinBar_) return;
    isPinned_ = true;
    takePinned(pinned);
    setComparison(comparison);
}

void View::addHeaderWidget(QWidget* widget) {
    // The view's own buttons, which have icons, stay together at the end.
    const auto hasIcon = [](const QWidget* each) {
        const auto* button = qobject_cast<const QToolButton*>(each);
        return button && !button->icon().isNull();
    };
    int place = header_->count() - 1;
    while (pinBar_ && hasIcon(header_->itemAt(place - 1)->widget())) --place;
    header_->insertWidget(place, widget);
}

void View::setContent(QWidget* content) {
    static_cast<QVBoxLayout*>(layout())->addWidget(content, 1);
}

void View::offerKeyboardPointer(QWidget* surface) {
    keyboardPointer_ = new KeyboardPointer(surface);
    setAccessibleDescription(tr("Plus and minus zoom, the arrow keys pan, and Home shows everything. Shift with the "
                                "arrow keys moves a pointer, Enter clicks, and Space begins and ends a drag. P pins "
                                "the result, and M opens the menu."));
}

void View::offerPinning(const QString& together) {
    auto* bar = new PinBar(*this, together);
    addHeaderWidget(bar->button());
    static_cast<QVBoxLayout*>(layout())->insertWidget(2, bar);
    pinBar_ = bar;
}

void View::pin() {
    if (!canPin()) return;
    isPinned_ = true;
    keepPinned(true);
    setComparison(comparison_ == Comparison::None ? Comparison::Together : comparison_);
    emit resultPinned();
}

void View::unpin() {
    if (!std::exchange(isPinned_, false)) return;
    keepPinned(false);
    setComparison(Comparison::None);
}

void View::setComparison(Comparison comparison) {
    if (comparison != Comparison::None && !isPinned_) pin();
    if (!pinBar_) return;
    comparison_ = isPinned_ ? comparison : Comparison::None;
    pinBar_->followView();
    showComparison();
    emit comparisonChanged();
}

QString View::comparisonNote() const {
    return isPinned_ ? pinBar_->note() : QString();
}

void View::setComparisonNote(const QString& note) {
    pinBar_->setNote(note);
}

void View::setFigureStyle(const FigureStyle& style) {
    figureStyle_ = style;
    emit viewSettingsChanged();
}

Drawing View::draw(double) {
    throw InputError(TEXT("the view '%1' shows nothing to export"), objectName().toStdString());
}

void View::copyFigure() {
    try {
        if (hasContent()) copyToClipboard(drawing());
    } catch (const Error& error) {
        setReadout(toQString(error.message()));
    }
}

Drawing View::drawing() {
    return drawing(figureStyle_.widthMm);
}

Drawing View::drawing(double widthMm) {
    Drawing figure = draw(std::round(widthMm / 25.4 * figureUnitsPerInch));
    figure.title = title();
    figure.showsTitle = figureStyle_.titled;
    figure.caption = caption_;
    return figure;
}

QStringList View::exportFilters() const {
    return figureFilters() << tr("CSV table (*.csv)");
}

FileWriter View::prepareExport(const std::filesystem::path& path) {
    if (!hasContent())
        throw InputError(path, TEXT("the view '%1' shows nothing to export"), objectName().toStdString());
    if (isFigure(path)) return figureWriter(path, drawing());
    if (FileWriter writer = numbersWriter(path)) return writer;
    QStringList endings;
    for (const QString& filter : exportFilters()) endings << QRegularExpression(R"(\.\w+)").match(filter).captured();
    throw InputError(path, TEXT("this view cannot be exported in that format; end the name with one of %1"),
                     endings.join(' ').toStdString());
}

void View::focusOutEvent(QFocusEvent* event) {
    if (keyboardPointer_) keyboardPointer_->leave();
    QFrame::focusOutEvent(event);
}

void View::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange)) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
}

} // namespace skybeam
