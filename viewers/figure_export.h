#pragma once

#include "viewers/view.h"

class QPdfWriter;

namespace skybeam {

/// The file's ending in lower case, such as ".png".
std::string endingOf(const std::filesystem::path& path);

/// Whether `figureWriter` knows the file's ending, and the filters of those that it knows.
bool isFigure(const std::filesystem::path& path);
QStringList figureFilters();

/// What these two return embeds the record of the thread's Recording.
FileWriter figureWriter(const std::filesystem::path& path, const Drawing& drawing);
FileWriter pngWriter(const std::filesystem::path& path, const QImage& image);

/// Offers the figure as a bitmap and as SVG. It carries no record, since it is pasted into other people's documents.
void copyToClipboard(const Drawing& drawing);

/// The figure with so many pixels for each of its units.
QByteArray pngOf(const Drawing& drawing, double resolution);
/// Sets a document's title, and its record as the description that PDF readers show.
void describePdf(QPdfWriter& pdf, const QString& title, const QString& record);

/// A cell of a CSV file that a spreadsheet will take as text.
std::string csvText(const QString& text);

} // namespace skybeam
