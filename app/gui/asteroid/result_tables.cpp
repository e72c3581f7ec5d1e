#include "app/gui/asteroid/result_tables.h"

#include "compute/asteroid/model/moments.h"
#include "widgets/text.h"

#include <QHeaderView>

namespace skybeam::asteroid {
namespace {

/// To three digits of the largest.
QString triple(const Vec3& v, const QString& separator = "   ") {
    const double largest = std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z), 1e-9});
    const double step = std::pow(10, std::floor(std::log10(largest)) - 2);
    const auto part = [&](double value) { return shortNumber(std::round(value / step) * step + 0.0, 4); };
    return part(v.x) + separator + part(v.y) + separator + part(v.z);
}

} // namespace

MomentsTable::MomentsTable() {
    setObjectName("moments");
    setAccessibleName(tr("Moments"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setStyleSheet("QTreeView::item { padding: 2px 4px; }");
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void MomentsTable::setResult(const Result& result) {
    const Surface& surface = result.evaluation.scene->surface;
    const Moments moments(surface);
    const auto withUnit = [](const QString& value, const char* unit) { return value + ' ' + unit; };
    const Vec3& p = moments.principalKm5;
    QList<QStringList> rows{{tr("Volume"), withUnit(shortNumber(moments.volumeKm3, 5), "km³")},
                            {tr("Area"), withUnit(shortNumber(areaKm2(surface), 5), "km²")},
                            {tr("Mean diameter"), withUnit(shortNumber(2 * moments.radiusKm(), 5), "km")},
                            {tr("Extents"), withUnit(triple(extentsKm(surface), " × "), "km")},
                            {tr("Equal ellipsoid"), withUnit(triple(2 * moments.semiAxesKm(), " × "), "km")},
                            {tr("Centre of mass"), withUnit(triple(moments.centreKm), "km")},
                            {tr("Principal moments"), withUnit(triple(p), "km⁵")},
                            {tr("Their ratios"), triple((1 / std::max({p.x, p.y, p.z})) * p)}};
    for (int axis = 0; axis < 3; ++axis)
        rows.append({tr("Principal axis %1").arg(axis), triple(moments.principalAxes[axis])});
    rows.append({tr("Degrees of freedom"), shortNumber(result.evaluation.dof, 9)});
    for (const PenaltyValue& penalty : result.evaluation.penalties)
        rows.append({tr("Penalty %1").arg(penaltyNames[static_cast<int>(penalty.penalty)].data()),
                     tr("%1 × %2").arg(shortNumber(penalty.weight), shortNumber(penalty.base, 3))});

    while (topLevelItemCount() > rows.size()) delete takeTopLevelItem(0);
    while (topLevelItemCount() < rows.size()) addTopLevelItem(new QTreeWidgetItem);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < 2; ++column) topLevelItem(row)->setText(column, rows[row][column]);
        topLevelItem(row)->setToolTip(1, rows[row][1]);
    }
}

RankingTable::RankingTable() {
    setObjectName("ranking");
    setAccessibleName(tr("Ranking"));
    setToolTip(tr("A click takes that pole and period."));
    setHeaderLabels({tr("λ (°)"), tr("β (°)"), tr("Period (h)"), tr("Objective")});
    setIndentation(8);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (item->parent()) emit chosen(trials_[item->data(0, Qt::UserRole).toInt()]);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void RankingTable::setScan(const SpinScan& scan) {
    clear();
    trials_.clear();
    for (const auto& [title, trials] : {std::pair{tr("Periods"), &scan.periods}, {tr("Poles"), &scan.poles}}) {
        if (trials->empty()) continue;
        auto* group = new QTreeWidgetItem(this, {title});
        group->setFirstColumnSpanned(true);
        for (const PoleTrial& trial : *trials) {
            const Spin& spin = trial.problem.model.spin;
            auto* item = new QTreeWidgetItem(group, {locale().toString(spin.poleLambdaDeg(), 'f', 1),
                                                     locale().toString(spin.poleBetaDeg(), 'f', 1),
                                                     shortNumber(spin.periodH(), 8), shortNumber(trial.objective, 5)});
            item->setData(0, Qt::UserRole, static_cast<int>(trials_.size()));
            trials_.push_back(trial);
        }
    }
    expandAll();
}

} // namespace skybeam::asteroid
