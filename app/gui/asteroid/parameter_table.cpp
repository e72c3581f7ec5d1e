#include "app/gui/asteroid/parameter_table.h"

#include "compute/asteroid/fit/parameters.h"
#include "compute/core/numbers.h"
#include "widgets/text.h"

#include <QLocale>

namespace skybeam::asteroid {

void ParameterTable::setProblem(Problem problem) {
    std::vector<Row> rows;
    for (Parameter& parameter : parametersOf(problem, false))
        rows.push_back({std::move(parameter.name), *parameter.param});
    const bool keepsRows = rows.size() == rows_.size();
    if (!keepsRows) beginResetModel();
    rows_ = std::move(rows);
    if (keepsRows)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    else
        endResetModel();
}

void ParameterTable::setErrors(const Uncertainties& uncertainties) {
    std::size_t next = 0;
    for (Row& row : rows_)
        if (row.param.isFree() && next < uncertainties.errors.size()) row.error = uncertainties.errors[next++];
    emit dataChanged(index(0, Error), index(rowCount() - 1, Error));
}

int ParameterTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}
int ParameterTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ParameterTable::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[index.row()];
    if (index.column() == Name) {
        if (role == Qt::CheckStateRole)
            return row.param.isTied() ? Qt::PartiallyChecked : row.param.isFree() ? Qt::Checked : Qt::Unchecked;
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? toQString(row.name) : QVariant();
    }
    if (role == Qt::TextAlignmentRole) return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::EditRole) return QString::fromStdString(formatNumber(row.param.value));
    if (role != Qt::DisplayRole) return {};
    if (index.column() == Value) return shortNumber(row.param.value, 6);
    return !row.error ? QString() : std::isfinite(*row.error) ? shortNumber(*row.error, 2) : QString("∞");
}

QVariant ParameterTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return section == Name ? tr("Free") : section == Value ? tr("Value") : tr("Error");
}

Qt::ItemFlags ParameterTable::flags(const QModelIndex& index) const {
    if (!index.isValid() || rows_[index.row()].param.isTied()) return {};
    const Qt::ItemFlags shown = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return index.column() == Name    ? shown | Qt::ItemIsUserCheckable
           : index.column() == Value ? shown | Qt::ItemIsEditable
                                     : shown;
}

bool ParameterTable::setData(const QModelIndex& index, const QVariant& value, int role) {
    Param param = rows_[index.row()].param;
    if (role == Qt::CheckStateRole) {
        param.state = value.toInt() == Qt::Checked ? State::Free : State::Constant;
    } else {
        const auto number = toNumber(value.toString().replace(QLocale().decimalPoint(), ".").toStdString());
        if (!number) return false;
        param.value = *number;
    }
    if (param != rows_[index.row()].param) emit editRequested(index.row(), param);
    return true;
}

} // namespace skybeam::asteroid
