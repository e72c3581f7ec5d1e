#pragma once

#include "compute/measure/readings.h"

#include <QString>

// Measured numbers for the user to read, and typed ones to use.
namespace skybeam {

/// With an error, the value keeps the digits down to the error's second. Arcseconds and janskys get the unit that suits
/// their size.
QString quantityText(double value, const std::string& unit, double error = NAN, int digits = 5);
/// The two coordinates of a position, and its error, have `separator` between them.
QString readingText(const measure::Reading& reading, const measure::Grid& grid, QChar separator = ' ');

/// A number in `unit`, from text with or without a unit of its own, or in sexagesimal parts. Bad text is an InputError.
double typedNumber(const QString& text, const std::string& unit, bool isRightAscension = false);

} // namespace skybeam
