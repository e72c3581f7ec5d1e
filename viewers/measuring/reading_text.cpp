#include "viewers/measuring/reading_text.h"

#include "compute/core/text.h"
#include "compute/core/units.h"
#include "widgets/text.h"

#include <QLocale>

namespace skybeam {
namespace {

/// The unit to show, and its number in one of the given unit.
std::pair<QString, double> suitedUnit(double size, const std::string& unit) {
    if (unit == "arcsec") {
        if (size >= 7200) return {"°", 1.0 / 3600};
        if (size >= 300) return {"′", 1.0 / 60};
        if (size >= 0.1 || size == 0) return {"″", 1};
        return size >= 1e-4 ? std::pair<QString, double>(" mas", 1e3) : std::pair<QString, double>(" µas", 1e6);
    }
    const QString name = QString::fromStdString(unit);
    if (name.startsWith("Jy") && size > 0 && size < 0.1)
        return {(size >= 1e-4 ? " m" : " µ") + name, size >= 1e-4 ? 1e3 : 1e6};
    return {name.isEmpty() || name == "°" ? name : ' ' + name, 1};
}

} // namespace

QString quantityText(double value, const std::string& unit, double error, int digits) {
    const auto [name, factor] = suitedUnit(std::abs(value), unit);
    if (!std::isnormal(value / error)) {
        const bool isCount = value == std::round(value) && std::abs(value) < 1e9 && factor == 1;
        return shortNumber(factor * value, isCount ? 9 : digits) + name;
    }
    const double needed = std::floor(std::log10(std::abs(factor * value))) - std::floor(std::log10(factor * error)) + 2;
    const QString both = shortNumber(factor * value, static_cast<int>(std::clamp(needed, 2.0, 7.0))) + " ± " +
                         shortNumber(factor * error, 2);
    return both + name;
}

QString readingText(const measure::Reading& reading, const measure::Grid& grid, QChar separator) {
    if (!reading.pixel) return quantityText(reading.value, reading.unit, reading.error);
    QString place = QString::fromStdString(positionText(grid, *reading.pixel));
    place[place.indexOf(' ', place.indexOf(',') + 1)] = separator;
    return std::isfinite(reading.error) ? place + separator + "± " + quantityText(reading.error, reading.unit, NAN, 2)
                                        : place;
}

double typedNumber(const QString& text, const std::string& unit, bool isRightAscension) {
    const std::string plain =
        QString(text).replace(QLocale().decimalPoint(), ".").replace(u'\u2212', '-').toStdString();
    if (const auto angle = fromSexagesimal(plain, unit, isRightAscension)) return *angle;
    auto quantity = toQuantity(plain);
    std::string_view wanted = unit;
    // "mJy/beam" is converted as "mJy" is.
    if (const auto slash = wanted.find('/');
        quantity && slash != std::string_view::npos && quantity->unit.ends_with(wanted.substr(slash))) {
        quantity->unit.remove_suffix(wanted.size() - slash);
        wanted = wanted.substr(0, slash);
    }
    const auto number = !quantity                ? std::nullopt
                        : quantity->unit.empty() ? quantity->number
                                                 : inUnit(*quantity, wanted);
    if (!number || !(std::abs(*number) < 1e30))
        throw InputError(TEXT("'%1' is not a number in a unit that fits; correct it"), excerpt(plain));
    return *number;
}

} // namespace skybeam
