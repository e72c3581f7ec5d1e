#pragma once

#include "compute/core/message.h"

#include <QString>

class QLabel;
class QWidget;

namespace skybeam {

/// In the user's language.
QString toQString(const Message& message);
QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& name);

/// "Delay (µs)", or the label alone if there is no unit.
QString labelWithUnit(const QString& label, const QString& unit);
/// A number for reading, in the user's locale.
QString shortNumber(double number, int significantDigits = 4);

/// A label that shows any text as it is, never as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// A tool tip that shows any text as it is, wrapped.
QString plainToolTip(const QString& text);

} // namespace skybeam
