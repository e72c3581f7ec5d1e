#pragma once

#include "compute/asteroid/fit/uncertainties.h"

#include <QAbstractTableModel>

namespace skybeam::asteroid {

/// Every parameter of a problem, with its value, its free switch and, once estimated, its standard error.
class ParameterTable : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Forgets the errors.
    void setProblem(Problem problem);
    /// They must be those of the problem that is shown.
    void setErrors(const Uncertainties& uncertainties);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user wants this in place of the parameter of that number, among all in SHAPE's order.
    void editRequested(int number, skybeam::asteroid::Param param);

private:
    enum Column { Name, Value, Error, ColumnCount };
    struct Row {
        Message name;
        Param param;
        std::optional<double> error;
    };
    std::vector<Row> rows_;
};

} // namespace skybeam::asteroid
