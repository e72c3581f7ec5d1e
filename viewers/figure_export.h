#pragma once

#include "viewers/view.h"

class QPainter;

namespace skybeam {

/// The file's ending in lower case, such as ".png".
std::string endingOf(const std::filesystem::path& path);

/// The filters of the formats that `figureWriter` knows.
QStringList figureFilters();

/// Calls `paint` now, on a white page of `size`, and returns what writes it as PNG, SVG or PDF. For any other ending
/// it throws an InputError that also lists `otherEndings`.
FileWriter figureWriter(const std::filesystem::path& path, QSize size, const std::function<void(QPainter&)>& paint,
                        std::string_view otherEndings = {});

FileWriter pngWriter(const std::filesystem::path& path, const QImage& image);

/// A cell of a CSV file that a spreadsheet will take as text.
std::string csvText(const QString& text);

} // namespace skybeam
