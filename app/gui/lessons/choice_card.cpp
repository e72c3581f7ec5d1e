#include "app/gui/lessons/choice_card.h"

#include "app/gui/lessons/lesson_words.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace skybeam {
namespace {

constexpr int padding = 7;

} // namespace

ChoiceCard::ChoiceCard(int number, QWidget* parent) : QRadioButton(parent), number_(number), label_(plainLabel()) {
    setObjectName(QString("choice%1").arg(number));
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    label_->setWordWrap(true);
    label_->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QHBoxLayout(this))->addWidget(label_);
    makeRoomForBadge();
}

void ChoiceCard::setChoice(const std::string& words, Verdict verdict) {
    verdict_ = verdict;
    showWords(label_, words);
    setAccessibleName(spokenWords(words));
    setAccessibleDescription(verdict == Verdict::Right   ? tr("The right answer")
                             : verdict == Verdict::Wrong ? tr("Your prediction")
                                                         : QString());
    // Disabling it would grey out what the student is to read.
    setFocusPolicy(verdict == Verdict::Open ? Qt::StrongFocus : Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents, verdict != Verdict::Open);
    update();
}

QSize ChoiceCard::sizeHint() const {
    return layout()->sizeHint();
}

QSize ChoiceCard::minimumSizeHint() const {
    return layout()->minimumSize();
}

void ChoiceCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange && layout()) makeRoomForBadge();
    QRadioButton::changeEvent(event);
}

void ChoiceCard::keyPressEvent(QKeyEvent* event) {
    QRadioButton::keyPressEvent(event);
    // An arrow has moved the focus, which Qt does not count as a click.
    if (auto* next = dynamic_cast<ChoiceCard*>(window()->focusWidget());
        next && next != this && verdict_ == Verdict::Open &&
        (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        next->click();
}

void ChoiceCard::makeRoomForBadge() {
    layout()->setContentsMargins(fontMetrics().height() + 2 * padding + 4, padding, padding, padding);
}

void ChoiceCard::paintEvent(QPaintEvent*) {
    const Theme& colours = theme();
    const bool isMarked = verdict_ == Verdict::Right || isChecked();
    const QColor colour = verdict_ == Verdict::Wrong ? colours.warning : isMarked ? colours.accent : colours.quiet;
    QColor tint = colour;
    tint.setAlphaF(0.16F);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(showsFocus ? colours.text : isMarked || underMouse() ? colour : colours.line);
    painter.setBrush(isMarked ? tint : colours.field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    paintBadge(painter, colour, isMarked);
}

void ChoiceCard::paintBadge(QPainter& painter, const QColor& colour, bool filled) const {
    const double side = fontMetrics().height() + 2;
    const QRectF badge(padding, (height() - side) / 2, side, side);
    const auto at = [&](double x, double y) { return badge.topLeft() + side * QPointF(x, y); };
    painter.setPen(colour);
    painter.setBrush(filled ? QBrush(colour) : Qt::NoBrush);
    painter.drawEllipse(badge);
    painter.setPen(QPen(filled ? QColor(Qt::white) : colour, side / 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (verdict_) {
    case Verdict::Open:
    case Verdict::Closed: painter.drawText(badge, Qt::AlignCenter, QString::number(number_)); break;
    case Verdict::Right: painter.drawPolyline(QPolygonF{at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.35)}); break;
    case Verdict::Wrong:
        painter.drawLines(QList<QPointF>{at(0.33, 0.33), at(0.67, 0.67), at(0.33, 0.67), at(0.67, 0.33)});
        break;
    }
}

} // namespace skybeam
