#include "viewers/measuring/region_editor.h"

#include "viewers/measuring/reading_text.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace skybeam {
namespace {

/// What is shown for each unit of a region's half sizes.
double shownPerSize(const measure::Region& region, const std::string& unit) {
    return (region.shape == measure::Shape::Box ? 2 : 1) *
           (unit == "arcsec" && region.sizeSystem == measure::System::Sky ? 3600 : 1);
}

std::array<std::string, 2> unitsOf(measure::System system, const measure::Region& region, const measure::Grid& grid,
                                   const std::string& onSky) {
    if (system == measure::System::Sky && (region.frame || grid.sky)) return {onSky, onSky};
    if (system < measure::System::Linear) return {"px", "px"};
    return region.units.value_or(std::array{grid.x.unit, grid.y.unit});
}

} // namespace

RegionEditor::RegionEditor() : layout_(new QGridLayout(this)) {
    constexpr std::array names{"regionName",  "regionFirst", "regionSecond",
                               "regionOuter", "regionInner", "regionAngle"};
    layout_->setContentsMargins({});
    layout_->setSpacing(3);
    for (int row = 0; row < RowCount; ++row) {
        layout_->addWidget(rows_.at(row).label = plainLabel(), row, 0);
        for (int column = 0; column < (row == Name ? 1 : 2); ++column) {
            auto* edit = rows_.at(row).edits.at(column) = new QLineEdit;
            edit->setObjectName(names.at(row) + QString::number(column));
            layout_->addWidget(edit, row, column + 1, 1, row == Name ? 2 : 1);
            layout_->setColumnStretch(column + 1, 1);
            connect(edit, &QLineEdit::editingFinished, this, [this, edit, row, column] {
                if (!edit->isModified()) return;
                edit->setModified(false);
                emit edited([this, row, column, text = edit->text()](measure::Region& region) {
                    take(static_cast<Row>(row), column, text, region);
                });
            });
        }
    }
}

void RegionEditor::forget() {
    for (QLineEdit* edit : findChildren<QLineEdit*>()) edit->setModified(false);
}

void RegionEditor::showRow(Row row, const QString& label, const QStringList& texts) {
    const Fields& fields = rows_.at(row);
    fields.label->setText(label);
    fields.label->setVisible(!texts.empty());
    for (int column = 0; column < 2; ++column) {
        QLineEdit* const edit = fields.edits.at(column);
        if (!edit) continue;
        edit->setVisible(column < texts.size());
        edit->setAccessibleName(label);
        if (edit->isModified() || edit->text() == texts.value(column)) continue;
        edit->setText(texts.value(column));
        edit->setCursorPosition(0);
    }
}

void RegionEditor::showRegion(const measure::Region& region, const measure::Grid& grid) {
    using enum measure::Shape;
    placeUnits_ = unitsOf(region.system, region, grid, "°");
    sizeUnits_ = unitsOf(region.sizeSystem, region, grid, "arcsec");
    const bool isOnSky = region.system == measure::System::Sky && grid.sky;
    const SkyFrame frame = region.frame.value_or(grid.sky ? grid.sky->frame : SkyFrame());
    countsHours_ = isOnSky && measure::countsHours(frame);
    const auto placeTexts = [&](std::size_t index) -> QStringList {
        if (region.shape == Polygon || index >= region.points.size() || region.points.size() > 2) return {};
        const measure::Point point = region.points[index];
        if (!isOnSky)
            return {quantityText(point.x, placeUnits_[0], NAN, 6), quantityText(point.y, placeUnits_[1], NAN, 6)};
        const auto metric = metricAt(grid, {grid.width / 2.0, grid.height / 2.0});
        const auto [lon, lat] =
            measure::skyTexts({point.x, point.y}, frame, metric ? metric->perPixel.scale() / 3600 : 1);
        return {QString::fromStdString(lon), QString::fromStdString(lat)};
    };
    const auto sizeTexts = [&](measure::Point half, qsizetype count) {
        const double factor = shownPerSize(region, sizeUnits_[0]);
        return QStringList{quantityText(factor * half.x, sizeUnits_[0]), quantityText(factor * half.y, sizeUnits_[1])}
            .first(count);
    };
    const bool hasAngle = region.shape == Box || region.shape == Ellipse || region.shape == Vector;
    const bool isCut = (region.shape == Line || region.shape == Projection) && region.points.size() == 2;
    const int sizes = region.shape == Box || region.shape == Ellipse ? 2
                      : region.shape == Circle || hasAngle || isCut  ? 1
                                                                     : 0;
    showRow(Name, tr("Name"), {QString::fromStdString(region.name)});
    showRow(First, region.isLine() ? tr("Start at") : tr("Centre"), placeTexts(0));
    showRow(Second, tr("End at"), placeTexts(1));
    showRow(Outer,
            region.shape == Box      ? tr("Sides")
            : isCut                  ? tr("Width")
            : region.shape == Vector ? tr("Length")
                                     : tr("Radius"),
            sizeTexts(region.outer, sizes));
    showRow(Inner, tr("Hole"),
            sizeTexts(region.inner, region.shape == Circle || region.inner != measure::Point() ? sizes : 0));
    showRow(Angle, tr("Angle"), hasAngle ? QStringList{quantityText(region.angleDeg, "°")} : QStringList());
    rows_[First].label->setToolTip(isOnSky ? plainToolTip(QString::fromStdString(frame.name())) : QString());
}

void RegionEditor::take(Row row, int column, const QString& text, measure::Region& region) const {
    const auto part = [column](measure::Point& point) -> double& { return column == 0 ? point.x : point.y; };
    if (row == Name) {
        region.name = text.toStdString();
    } else if (row == Angle) {
        region.angleDeg = typedNumber(text, "°");
    } else if (row == First || row == Second) {
        measure::Point& point = region.points.at(row - First);
        part(point) = typedNumber(text, placeUnits_.at(column), countsHours_ && column == 0);
        if (region.frame && std::abs(point.y) > 90)
            throw InputError(TEXT("the latitude %1° is beyond the pole; check the coordinate system"), point.y);
    } else {
        measure::Point& half = row == Outer ? region.outer : region.inner;
        part(half) = typedNumber(text, sizeUnits_.at(column)) / shownPerSize(region, sizeUnits_[0]);
        if (region.shape == measure::Shape::Circle) half.y = half.x;
        if (part(half) < 0 ||
            (region.isCentred() && !(region.inner.x < region.outer.x && region.inner.y < region.outer.y)))
            throw InputError(TEXT("a size must be positive, and larger than any hole"));
        if (region.shape == measure::Shape::Line || region.shape == measure::Shape::Projection)
            region.shape = half.x > 0 ? measure::Shape::Projection : measure::Shape::Line;
    }
}

} // namespace skybeam
