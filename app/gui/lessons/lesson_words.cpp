#include "app/gui/lessons/lesson_words.h"

#include "compute/core/numbers.h"
#include "compute/lessons/answers.h"
#include "compute/lessons/rich_text.h"
#include "widgets/text.h"

#include <QLabel>
#include <QLocale>

#include <cmath>

namespace skybeam {

QLabel* wrappingLabel(const char* name, const char* look) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (look) label->setProperty(look, true);
    return label;
}

void showPlainText(QLabel* label, const QString& text) {
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (text.isEmpty() || label->parentWidget()) label->setHidden(text.isEmpty());
}

void showWords(QLabel* label, const std::string& words) {
    if (words.find('$') == std::string::npos) return showPlainText(label, QString::fromStdString(words));
    label->clear(); // The last text must never be taken for markup.
    label->setTextFormat(Qt::RichText);
    label->setText(QString::fromStdString(htmlOf(words)));
    if (label->parentWidget()) label->show();
}

QString spokenWords(const std::string& words) {
    return QString::fromStdString(plainTextOf(words));
}

QString numberWithUnit(double number, const std::string& unit) {
    const bool standsApart = !unit.empty() && unit != "°" && unit != "′" && unit != "″";
    return shortNumber(number) + (standsApart ? QString(QChar::Nbsp) : QString()) + QString::fromStdString(unit);
}

QString rangeInWords(const Expectation::Range& range, const std::string& unit) {
    const QString low = numberWithUnit(range.low, unit);
    const QString high = numberWithUnit(range.high, unit);
    if (std::isinf(range.low)) return toQString(TEXT("at most %1")).arg(high);
    if (std::isinf(range.high)) return toQString(TEXT("at least %1")).arg(low);
    return low == high ? low : toQString(TEXT("%1 to %2")).arg(low, high);
}

std::optional<double> numberTyped(QString text, const std::string& unit) {
    return typedAnswer(text.replace(QLocale().decimalPoint(), ".").replace(u'−', u'-').toStdString(), unit);
}

QString numberToType(double number) {
    if (!std::isfinite(number)) return {};
    return QString::fromStdString(formatNumber(number)).replace('.', QLocale().decimalPoint());
}

} // namespace skybeam
