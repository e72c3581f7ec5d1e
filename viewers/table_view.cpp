#include "viewers/table_view.h"

#include "compute/core/files.h"
#include "compute/core/numbers.h"
#include "viewers/figure_export.h"
#include "viewers/figures/drawing.h"
#include "viewers/view_content.h"

#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QTreeWidget>

namespace skybeam {
namespace {

using Cell = TableCell;
using Row = TableRow;

void collectRows(const QAbstractItemModel& model, const QModelIndex& parent, std::vector<Row>& rows) {
    for (int i = 0; i < model.rowCount(parent); ++i) {
        Row row{.isHeading = model.hasChildren(model.index(i, 0, parent))};
        for (int column = 0; column < model.columnCount(); ++column) {
            const QModelIndex index = model.index(i, column, parent);
            Cell& cell = row.cells.emplace_back(index.data().toString());
            bool isNumber = false;
            const double shown = QLocale().toDouble(cell.text, &isNumber);
            const QVariant exact = index.data(Qt::UserRole);
            if (isNumber && std::isfinite(shown))
                cell.number = exact.typeId() == QMetaType::Double ? exact.toDouble() : shown;
        }
        rows.push_back(row);
        if (row.isHeading) collectRows(model, model.index(i, 0, parent), rows);
    }
}

std::vector<Row> rowsOf(const QAbstractItemView& table) {
    const QAbstractItemModel& model = *table.model();
    std::vector<Row> rows;
    if (const auto* tree = qobject_cast<const QTreeView*>(&table); !tree || !tree->isHeaderHidden()) {
        Row& header = rows.emplace_back(Row{.isHeading = true});
        for (int column = 0; column < model.columnCount(); ++column)
            header.cells.push_back({model.headerData(column, Qt::Horizontal).toString()});
    }
    collectRows(model, {}, rows);
    return rows;
}

std::string csvOf(const std::vector<Row>& rows) {
    static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
    const bool hasDecimalComma = QLocale().decimalPoint() == ",";
    std::string text;
    for (const Row& row : rows) {
        for (const Cell& cell : row.cells) {
            const QString words = hasDecimalComma ? QString(cell.text).replace(decimalComma, ".") : cell.text;
            text += cell.number ? formatNumber(*cell.number) : words.isEmpty() ? "" : csvText(words);
            text += &cell == &row.cells.back() ? '\n' : ',';
        }
    }
    return text;
}

QTreeWidget* treeOf(std::span<const Row> rows) {
    auto* tree = new QTreeWidget;
    tree->setColumnCount(static_cast<int>(rows.front().cells.size()));
    tree->setHeaderHidden(!rows.front().isHeading);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->setIndentation(8);
    QTreeWidgetItem* branch = tree->invisibleRootItem();
    for (const Row& row : rows) {
        QTreeWidgetItem* item = !row.isHeading        ? new QTreeWidgetItem(branch)
                                : &row == rows.data() ? tree->headerItem()
                                                      : branch = new QTreeWidgetItem(tree);
        for (int column = 0; column < std::min<int>(tree->columnCount(), std::ssize(row.cells)); ++column) {
            item->setText(column, row.cells[column].text);
            if (const auto number = row.cells[column].number) item->setData(column, Qt::UserRole, *number);
        }
    }
    tree->expandAll();
    return tree;
}

QFont fontOf(const Row& row) {
    QFont font = figureFont();
    font.setBold(row.isHeading);
    return font;
}

} // namespace

TableView::TableView(const QString& name, const QString& title, QAbstractItemView* table, QWidget* parent)
    : View(name, title, parent), table_(table) {
    setContent(table);
    setFocusPolicy(Qt::NoFocus);
    table->setTabKeyNavigation(false);
    if (table->accessibleName().isEmpty()) table->setAccessibleName(title);
    connect(table->model(), &QAbstractItemModel::modelReset, this, &TableView::followModel);
    connect(table->model(), &QAbstractItemModel::rowsInserted, this, &TableView::followModel);
    connect(table->model(), &QAbstractItemModel::dataChanged, this, &TableView::followModel);
}

TableView::~TableView() {
    // A table's own model resets as it goes, which is after this view has gone. Another's model may have gone already.
    if (const QAbstractItemModel* model = table_->model()) model->disconnect(this);
}

void TableView::followModel() {
    if (standIn_) {
        delete std::exchange(standIn_, nullptr);
        table_->show();
    }
    emit contentChanged();
}

bool TableView::hasContent() const {
    return shownTable().model()->rowCount() > 0;
}

void TableView::fillContent(ViewContent& content) const {
    content.rows = rowsOf(shownTable());
}

void TableView::takeContent(const ViewContent& content) {
    if (content.rows.empty()) return;
    delete std::exchange(standIn_, treeOf(content.rows));
    standIn_->setAccessibleName(title());
    setContent(standIn_);
    table_->hide();
    emit contentChanged();
}

Drawing TableView::draw(double width) {
    constexpr double rowHeight = 17;
    constexpr double gap = 14;
    constexpr double margin = 6;
    constexpr std::size_t mostRows = 300;
    std::vector<Row> rows = rowsOf(shownTable());
    const std::size_t allRows = rows.size();
    rows.resize(std::min(allRows, mostRows));

    std::vector<double> widths(shownTable().model()->columnCount());
    std::vector<bool> isNumeric(widths.size(), true);
    const std::array metrics{QFontMetricsF(fontOf({})), QFontMetricsF(fontOf({.isHeading = true}))};
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const Cell& cell = row.cells[i];
            widths[i] = std::max(widths[i], std::min(400.0, metrics[row.isHeading].horizontalAdvance(cell.text) + 2));
            if (!row.isHeading && !cell.number && !cell.text.isEmpty()) isNumeric[i] = false;
        }
    }
    // A table that is wider than the page widens it.
    const double count = static_cast<double>(widths.size());
    const double needed = std::accumulate(widths.begin(), widths.end(), 2 * margin + gap * (count - 1));
    width = std::ceil(std::max(width, needed));
    const double spacing = gap + (width - needed) / std::max(1.0, count - 1);
    const double bottom = margin + rowHeight * static_cast<double>(rows.size()) + 2;

    const auto paint = [=](QPainter& painter, const DrawingRange&, double) {
        const auto rule = [&](double y, double weight) {
            painter.setPen(QPen(Qt::black, weight));
            painter.drawLine(QLineF(margin, y, width - margin, y));
        };
        rule(margin, 1.1);
        rule(bottom, 1.1);
        if (rows.front().isHeading) rule(margin + rowHeight + 1, 0.6);
        QPointF corner(margin, margin + 1);
        for (const Row& row : rows) {
            painter.setFont(fontOf(row));
            for (std::size_t i = 0; i < widths.size(); ++i) {
                const Qt::Alignment side = isNumeric[i] ? Qt::AlignRight : Qt::AlignLeft;
                painter.drawText(QRectF(corner, QSizeF(widths[i], rowHeight)),
                                 static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                                 painter.fontMetrics().elidedText(row.cells[i].text, Qt::ElideRight, 400));
                corner.rx() += widths[i] + spacing;
            }
            corner = {margin, corner.y() + rowHeight};
        }
    };
    Drawing figure{.size = {width, bottom + margin}, .paintBody = paint};
    if (allRows > mostRows) figure.remark = tr("The first %1 of %2 rows").arg(mostRows).arg(allRows);
    return figure;
}

FileWriter TableView::numbersWriter(const std::filesystem::path& path) {
    if (endingOf(path) != ".csv") return {};
    return [path, rows = rowsOf(shownTable())] { writeFile(path, csvOf(rows)); };
}

} // namespace skybeam
