#pragma once

#include "compute/measure/grid.h"
#include "compute/measure/region.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;

namespace skybeam {

/// A region's name, place and size as fields, in its own coordinates. They take units and sexagesimal angles.
class RegionEditor : public QWidget {
    Q_OBJECT
public:
    using Change = std::function<void(measure::Region&)>;

    RegionEditor();

    /// It leaves alone a field in which something is being typed.
    void showRegion(const measure::Region& region, const measure::Grid& grid);
    /// Drops what has been typed.
    void forget();

signals:
    /// The change throws an InputError if the text is bad.
    void edited(const skybeam::RegionEditor::Change& change);

private:
    enum Row { Name, First, Second, Outer, Inner, Angle, RowCount };
    struct Fields {
        QLabel* label = nullptr;
        std::array<QLineEdit*, 2> edits{};
    };

    void showRow(Row row, const QString& label, const QStringList& texts);
    void take(Row row, int column, const QString& text, measure::Region& region) const;

    QGridLayout* layout_;
    std::array<Fields, RowCount> rows_;
    std::array<std::string, 2> placeUnits_;
    std::array<std::string, 2> sizeUnits_;
    bool countsHours_ = false;
};

} // namespace skybeam
