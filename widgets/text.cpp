#include "widgets/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLabel>
#include <QLocale>

namespace skybeam {

QString toQString(const Message& message) {
    // translations/update files all such text under this context.
    return QString::fromStdString(message.translated(
        [](const char* source) { return QCoreApplication::translate("Skybeam", source).toStdString(); }));
}

QString fromPath(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

QString labelWithUnit(const QString& label, const QString& unit) {
    return unit.isEmpty() ? label : toQString(TEXT("%1 (%2)")).arg(label, unit);
}

QString shortNumber(double number, int significantDigits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    // 100 to two digits is not 1e2.
    if (significantDigits < 3) return shortNumber(QString::number(number, 'g', significantDigits).toDouble(), 3);
    return locale.toString(number + 0.0, 'g', significantDigits).remove('+').replace('E', 'e');
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace skybeam
