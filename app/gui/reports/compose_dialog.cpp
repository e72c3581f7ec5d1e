#include "app/gui/reports/compose_dialog.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/output_records.h"
#include "app/gui/reports/report.h"
#include "viewers/figure_export.h"
#include "viewers/figures/composition.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

#include <set>

namespace skybeam {

FileWriter compositionWriter(WorkspacePage& page, const QList<View*>& views, int columns,
                             const std::filesystem::path& path) {
    if (!isFigure(path)) throw InputError(path, TEXT("a figure's name ends in .png, .svg or .pdf; choose such a name"));
    const FileWriter writer = figureWriter(path, composedFigure(views, columns));
    Provenance provenance = provenanceOf(page, views[0]->objectName(), views[0]);
    const std::vector<std::string> first = provenance.assignments();
    std::set described{originalName(views[0]->objectName())};
    for (qsizetype i = 1; i < views.size(); ++i) {
        const std::string name = views[i]->objectName().toStdString();
        const Provenance own = provenanceOf(page, views[i]->objectName());
        provenance.note("View: " + name + (own.job() == provenance.job() ? "" : ", from the job " + own.job()));
        if (!isCopy(*views[i]) && described.insert(views[i]->objectName()).second)
            provenance.addView(views[i]->viewSettings());
        for (const std::string& line : own.assignments())
            if (std::ranges::count(first, line) == 0)
                provenance.note(std::string("In ").append(name).append(": ").append(line));
    }
    return recorded(writer, path, page, provenance);
}

ComposeDialog::ComposeDialog(WorkspacePage& page)
    : QDialog(&page),
      page_(page),
      list_(new QListWidget),
      columns_(new QComboBox),
      preview_(plainLabel()),
      copy_(makeButton("copyComposition", tr("Copy"))),
      save_(makeButton("saveComposition", tr("Save…"))) {
    setObjectName("composeDialog");
    setWindowTitle(tr("Compose a Figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    nameControl(*list_, "panels", tr("Panels"), tr("Tick the views to show. They are lettered in this order."));
    list_->setDragDropMode(QAbstractItemView::InternalMove);
    for (View* view : viewsInOrder(page)) {
        auto* item = new QListWidgetItem(view->title(), list_);
        item->setData(Qt::UserRole, views_.size());
        const bool isTicked = view->isVisible() && views_.size() < 4 && !view->inherits("skybeam::TableView");
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        views_ << view;
    }
    nameControl(*columns_, "columns", tr("Columns"));
    columns_->addItems({tr("One column"), tr("Two columns"), tr("Three columns"), tr("Four columns")});
    columns_->setCurrentIndex(1);
    preview_->setObjectName("preview");
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    save_->setProperty("role", "run");
    QPushButton* up = makeButton("panelUp", tr("Earlier"));
    QPushButton* down = makeButton("panelDown", tr("Later"));
    QPushButton* closer = makeButton("closeComposition", tr("Close"));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {closer, copy_, save_}) buttons->addWidget(button);
    auto* grid = new QGridLayout(this);
    grid->addWidget(list_, 0, 0, 1, 2);
    grid->addWidget(up, 1, 0);
    grid->addWidget(down, 1, 1);
    grid->addWidget(columns_, 2, 0, 1, 2);
    grid->addWidget(preview_, 0, 2, 2, 1);
    grid->addLayout(buttons, 2, 2);
    grid->setColumnStretch(2, 1);
    resize((page.window()->size() * 0.85).boundedTo({1200, 900}));

    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &ComposeDialog::showPreview);
    const auto renew = [this] { due_.start(0); };
    connect(list_, &QListWidget::itemChanged, this, renew);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, renew);
    connect(columns_, &QComboBox::currentIndexChanged, this, renew);
    connect(up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(closer, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy_, &QPushButton::clicked, this, [this] {
        if (chosen().empty()) return;
        copyToClipboard(composedFigure(chosen(), columns()));
        page_.showStatus(tr("The figure is on the clipboard."));
        accept();
    });
    connect(save_, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, windowTitle(), figureFilters(), [this](const std::filesystem::path& path) {
            if (!chosen().empty())
                emit writingRequested(path, [&] { return compositionWriter(page_, chosen(), columns(), path); });
            accept();
        });
    });
}

void ComposeDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    due_.start(30);
}

QList<View*> ComposeDialog::chosen() const {
    QList<View*> views;
    for (int row = 0; row < list_->count(); ++row)
        if (View* view = views_[list_->item(row)->data(Qt::UserRole).toInt()];
            view && view->hasContent() && list_->item(row)->checkState() == Qt::Checked)
            views << view;
    return views;
}

int ComposeDialog::columns() const {
    return columns_->currentIndex() + 1;
}

void ComposeDialog::moveCurrent(int steps) {
    const int from = list_->currentRow();
    if (from < 0 || from + steps < 0 || from + steps >= list_->count()) return;
    list_->insertItem(from + steps, list_->takeItem(from));
    list_->setCurrentRow(from + steps);
    due_.start(0);
}

void ComposeDialog::showPreview() {
    for (QPushButton* button : {copy_, save_}) button->setEnabled(false);
    if (chosen().empty()) return preview_->setText(list_->accessibleDescription());
    try {
        const Drawing figure = composedFigure(chosen(), columns());
        const QSizeF size = figure.pageSize().scaled(preview_->size() * devicePixelRatio(), Qt::KeepAspectRatio);
        const double scale = size.width() / figure.pageSize().width();
        QImage image(size.toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(scale, scale);
        figure.paint(painter, figure.range, std::max(scale, 1.0));
        painter.end();
        image.setDevicePixelRatio(devicePixelRatio());
        preview_->setPixmap(QPixmap::fromImage(image));
        for (QPushButton* button : {copy_, save_}) button->setEnabled(true);
    } catch (const Error& error) {
        preview_->setText(toQString(error.message()));
    }
}

} // namespace skybeam
