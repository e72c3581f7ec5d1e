#pragma once

#include "compute/lessons/lesson.h"

#include <QString>

class QLabel;

// How a lesson's words and numbers go to the screen and come from the keyboard.
namespace skybeam {

/// A label for plain text that wraps, and that no long word makes wider. `look` is a property of the style sheet.
QLabel* wrappingLabel(const char* name, const char* look = nullptr);
/// These two hide the label if there is nothing to show. Words may hold equations.
void showPlainText(QLabel* label, const QString& text);
void showWords(QLabel* label, const std::string& words);
/// For a screen reader.
QString spokenWords(const std::string& words);

QString numberWithUnit(double number, const std::string& unit);
/// "11 µm to 13 µm", "at most 1 µm" or "at least 30".
QString rangeInWords(const Expectation::Range& range, const std::string& unit);
/// In `unit`. The locale's decimal sign counts as a point does.
std::optional<double> numberTyped(QString text, const std::string& unit = {});
/// What `numberTyped` reads as this number again.
QString numberToType(double number);

} // namespace skybeam
