#include "viewers/measuring/regions_page.h"

#include "compute/core/files.h"
#include "compute/measure/ds9.h"
#include "compute/measure/table.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/measuring_layer.h"
#include "viewers/measuring/reading_text.h"
#include "viewers/plot_view.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace skybeam {
namespace {

QCheckBox* makeSwitch(const char* name, const QString& label, const QString& help) {
    auto* box = new QCheckBox(label);
    nameControl(*box, name, label, help);
    return box;
}

} // namespace

RegionsPage::RegionsPage()
    : hint_(plainLabel()),
      chooser_(new NameBox("regionList", tr("Region"), {})),
      remover_(makeToolButton("removeRegion", tr("Delete"), {})),
      editor_(new RegionEditor),
      excluded_(makeSwitch("regionExcluded", tr("Excluded"), tr("Its pixels count in no other region."))),
      background_(makeSwitch("regionBackground", tr("Background"),
                             tr("Its mean is taken off the other regions, for their net flux."))),
      role_(makeSwitch("regionRole", {}, {})),
      fits_(makeSwitch(
          "fitGaussian", tr("Fit Gaussians"),
          tr("Fits a Gaussian on a flat background in each region, and draws the half maximum of the selected one."))),
      refusal_(makeRemarkLabel("regionRefusal")),
      remark_(makeRemarkLabel("regionRemark")),
      readings_(new QTreeWidget),
      cut_(new PlotView("cut", tr("Cut"))) {
    hint_->setProperty("quiet", true);
    hint_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(5);
    column->addLayout(buildTools());
    column->addWidget(hint_);
    column->addLayout(buildChooser());
    column->addWidget(refusal_);
    column->addWidget(details_ = buildDetails(), 1);
    column->addStretch();

    worker_.setMaxThreadCount(1);
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &RegionsPage::refresh);
    chooseTool(std::nullopt);
}

RegionsPage::~RegionsPage() {
    stop_.request_stop();
    worker_.waitForDone();
}

QLayout* RegionsPage::buildTools() {
    using enum measure::Shape;
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    for (const auto& [shape, name, label] : {std::tuple(Box, "box", tr("Box")),
                                             {Circle, "circle", tr("Circle")},
                                             {Ellipse, "ellipse", tr("Ellipse")},
                                             {Polygon, "polygon", tr("Polygon")},
                                             {Spot, "point", tr("Point")},
                                             {Line, "cut", tr("Cut")},
                                             {Ruler, "ruler", tr("Ruler")}}) {
        QToolButton* button = makeToolButton("", label, label);
        button->setObjectName(QString("tool.") + name);
        button->setProperty("tool", true);
        button->setIcon(QIcon(QString(":/icons/%1.svg").arg(name)));
        button->setIconSize({20, 20});
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this,
                [this, own = shape](bool on) { chooseTool(on ? std::optional(own) : std::nullopt); });
        toolButtons_.emplace_back(button, shape);
        row->addWidget(button);
    }
    QToolButton* files = makeMenuButton("regionFiles", tr("File"), tr("Open and save regions in the format of DS9."));
    QMenu& menu = *files->menu();
    menu.addAction(tr("Open Regions…"), this, &RegionsPage::openRegions)->setObjectName("openRegions");
    QAction* save = menu.addAction(tr("Save Regions…"), this, [this] {
        askWhereToSave(this, tr("Save Regions"), {tr("Regions of DS9 (*.reg)")}, [this](const auto& path) {
            attempt(*refusal_, [&] { view()->exportInstead(path, [&] { return view()->regionWriter(path); }); });
        });
    });
    save->setObjectName("saveRegions");
    QAction* table = menu.addAction(tr("Save Measurements…"), this, &RegionsPage::saveTable);
    table->setObjectName("saveMeasurements");
    QAction* copy = menu.addAction(tr("Copy the Numbers"), this, &RegionsPage::copyReadings);
    copy->setObjectName("copyReadings");
    menu.addSeparator();
    QAction* clear = menu.addAction(tr("Delete All Regions"), this, [this] {
        attempt(*refusal_, [this] {
            view()->layer().regionSet().clear();
            view()->layer().commit();
        });
    });
    clear->setObjectName("clearRegions");
    connect(&menu, &QMenu::aboutToShow, this, [=, this] {
        for (QAction* action : {save, table, clear}) action->setEnabled(chooser_->count() > 0);
        copy->setEnabled(details_->isVisible());
    });
    row->addStretch();
    row->addWidget(files);
    return row;
}

QLayout* RegionsPage::buildChooser() {
    connect(chooser_, &QComboBox::activated, this,
            [this](int index) { attempt(*refusal_, [&] { view()->layer().regionSet().select(index); }); });
    connect(remover_, &QToolButton::clicked, this, [this] {
        attempt(*refusal_, [this] {
            RegionSet& set = view()->layer().regionSet();
            if (set.selected() >= 0) set.remove(set.selected());
            view()->layer().commit();
        });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(chooser_, 1);
    row->addWidget(remover_);
    return row;
}

QWidget* RegionsPage::buildDetails() {
    nameControl(*readings_, "readings", tr("Measurements"));
    readings_->setColumnCount(2);
    readings_->setHeaderHidden(true);
    readings_->setRootIsDecorated(false);
    readings_->setSelectionMode(QAbstractItemView::NoSelection);
    readings_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    readings_->setMinimumHeight(120);
    readings_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    cut_->setMinimumHeight(190);
    connect(cut_, &View::exportRequested, this, [this](const std::filesystem::path& path) {
        attempt(*refusal_, [&] { view()->exportInstead(path, [&] { return cut_->prepareExport(path); }); });
    });
    connect(editor_, &RegionEditor::edited, this, &RegionsPage::change);
    connect(excluded_, &QCheckBox::clicked, this,
            [this](bool on) { change([on](measure::Region& region) { region.isExcluded = on; }); });
    connect(background_, &QCheckBox::clicked, this,
            [this](bool on) { change([on](measure::Region& region) { region.isBackground = on; }); });
    connect(role_, &QCheckBox::clicked, this, &RegionsPage::giveRole);
    connect(fits_, &QCheckBox::clicked, this, [this](bool on) {
        if (!view()) return;
        view()->layer().regionSet().setFitsGaussians(on);
        emit view() -> layer().regionSet().fitsChosen(on);
    });

    auto* switches = new QGridLayout;
    switches->setSpacing(3);
    for (int place = 0; QCheckBox* box : {excluded_, background_, fits_, role_}) {
        switches->addWidget(box, place / 2, place % 2);
        ++place;
    }
    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addWidget(editor_);
    column->addLayout(switches);
    column->addWidget(remark_);
    column->addWidget(cut_, 3);
    column->addWidget(readings_, 2);
    return details;
}

void RegionsPage::chooseTool(std::optional<measure::Shape> tool) {
    tool_ = tool;
    for (const auto& [button, shape] : std::as_const(toolButtons_)) button->setChecked(shape == tool);
    hint_->setText(!tool                             ? tr("Choose a shape, and draw it on any picture.")
                   : tool == measure::Shape::Polygon ? tr("Click each corner, and the last one twice.")
                   : tool == measure::Shape::Spot    ? tr("Click on a picture.")
                   : tool == measure::Shape::Circle  ? tr("Drag on a picture, from the centre outwards.")
                                                     : tr("Drag on a picture."));
}

void RegionsPage::change(const RegionEditor::Change& how) {
    attempt(*refusal_, [&] {
        RegionSet& set = view()->layer().regionSet();
        if (set.selected() < 0 || set.selected() != shownIndex_) return;
        measure::Region region = set.regions()[set.selected()];
        how(region);
        set.replace(set.selected(), region);
        view()->layer().commit();
    });
}

void RegionsPage::giveRole(bool hasRole) {
    attempt(*refusal_, [&] {
        MeasuringLayer& layer = view()->layer();
        RegionSet& set = layer.regionSet();
        if (set.selected() < 0 || !view()->hasContent()) return;
        const measure::Region region = set.regions()[set.selected()];
        const measure::Grid& grid = layer.grid();
        const auto moved = converted(region, grid, hasRole ? regionOnAxes(grid) : regionInWorld(grid));
        set.remove(set.selected());
        set.add({moved.value_or(region)}, hasRole);
        layer.commit();
    });
}

void RegionsPage::openRegions() {
    askForFile(this, tr("Open Regions"), {tr("Regions of DS9 (*.reg)"), tr("All files (*)")}, [this](const auto& path) {
        attempt(*refusal_, [&] {
            QStringList warnings;
            const JobContext job({}, {.warning = [&](const Message& warning) { warnings << toQString(warning); }});
            const measure::Regions regions = measure::readRegions(path, job);
            MeasuringLayer& layer = view()->layer();
            layer.regionSet().add(regions, false);
            layer.commit();
            const auto isLost = [&](const measure::Region& region) {
                return view()->hasContent() && !place(region, layer.grid());
            };
            if (const auto lost = std::ranges::count_if(regions, isLost); lost > 0)
                warnings << tr("%1 of the regions have no place on this picture.").arg(lost);
            showRemark(*refusal_, warnings.join('\n'));
        });
    });
}

void RegionsPage::saveTable() {
    askWhereToSave(this, tr("Save Measurements"), {tr("CSV table (*.csv)")}, [this](const std::filesystem::path& path) {
        const auto prepare = [&]() -> FileWriter {
            return [path, picture = view()->shownPicture(), grid = view()->layer().grid(),
                    regions = view()->layer().regionSet().measured(), fits = fits_->isChecked()] {
                const JobContext job;
                const measure::Gauge gauge(picture->pixels, grid, regions, job);
                std::vector<measure::Measurement> all(regions.size());
                for (std::size_t i = 0; i < all.size(); ++i) all[i] = gauge.measure(i, fits);
                writeFile(path, tableOf(regions, all, grid));
            };
        };
        attempt(*refusal_, [&] { view()->exportInstead(path, prepare); });
    });
}

void RegionsPage::copyReadings() const {
    QString text;
    for (int row = 0; row < readings_->topLevelItemCount(); ++row)
        text += readings_->topLevelItem(row)->text(0) + '\t' + readings_->topLevelItem(row)->text(1) + '\n';
    QApplication::clipboard()->setText(text);
}

void RegionsPage::connectTo(ImageView& shown, QObject* link) {
    connect(&shown.layer(), &MeasuringLayer::changed, link, [this] { schedule(); });
    shownIndex_ = -1;
    showRemark(*refusal_, {});
    schedule();
}

void RegionsPage::showEvent(QShowEvent* event) {
    MeasuringPage::showEvent(event);
    refresh();
}

void RegionsPage::schedule() {
    isOutdated_ = true;
    if (isVisible() && !due_.isActive()) due_.start(0);
}

void RegionsPage::refresh() {
    if (!view()) return;
    const RegionSet& set = view()->layer().regionSet();
    const measure::Regions& regions = set.regions();
    QStringList titles;
    for (int i = 0; i < std::ssize(regions); ++i)
        titles << (set.hasRole(i) ? tr("%1: %2").arg(set.binding()->role, toQString(titleOf(regions[i], i)))
                                  : toQString(titleOf(regions[i], i)));
    const int index = set.selected();
    chooser_->setPlaceholderText(regions.empty() ? tr("No regions yet") : tr("Choose a region"));
    chooser_->setItems(titles, index);
    remover_->setEnabled(index >= 0);
    fits_->setChecked(set.fitsGaussians());
    details_->setVisible(index >= 0 && view()->hasContent());
    if (std::exchange(shownIndex_, index) != index) {
        stop_.request_stop();
        editor_->forget();
        showMeasurement({}, {});
    }
    if (details_->isHidden()) return;

    const measure::Region& region = regions[index];
    editor_->showRegion(region, view()->layer().grid());
    excluded_->setChecked(region.isExcluded);
    background_->setChecked(region.isBackground);
    for (QCheckBox* box : {excluded_, background_, fits_}) box->setVisible(region.hasArea());
    background_->setEnabled(!set.hasRole(index));
    role_->setVisible(region.hasArea() && set.binding() && !set.bindsAll());
    if (const auto& binding = set.binding()) nameControl(*role_, "regionRole", binding->role, binding->help);
    role_->setText(role_->accessibleName());
    role_->setChecked(set.hasRole(index));
    if (!isMeasuring_) startMeasuring();
}

void RegionsPage::startMeasuring() {
    isMeasuring_ = true;
    isOutdated_ = false;
    stop_ = {};
    worker_.start([this, picture = view()->shownPicture(), grid = view()->layer().grid(), index = shownIndex_,
                   regions = view()->layer().regionSet().measured(), fits = fits_->isChecked(),
                   token = stop_.get_token()] {
        measure::Measurement measurement;
        try {
            const JobContext job(token);
            measurement = measure::Gauge(picture->pixels, grid, regions, job).measure(index, fits);
        } catch (const std::exception& error) {
            measurement.remarks = {describe(error)};
        }
        QMetaObject::invokeMethod(this, [this, token, measurement, grid] {
            isMeasuring_ = false;
            if (!view()) return;
            if (!token.stop_requested()) showMeasurement(measurement, grid);
            if (isOutdated_ || token.stop_requested()) return schedule();
            view()->layer().showFit(measurement.halfMaximum);
        });
    });
}

void RegionsPage::showMeasurement(const measure::Measurement& measurement, const measure::Grid& grid) {
    QList<QStringList> rows;
    for (const bool isOfFit : {true, false}) {
        if (measurement.halfMaximum) rows << QStringList{isOfFit ? tr("Gaussian") : tr("Region")};
        for (const measure::Reading& reading : measurement.readings)
            if (reading.key.starts_with("fit_") == isOfFit)
                rows << QStringList{toQString(reading.label), readingText(reading, grid, '\n')};
    }
    // The items stay, and so does the place to which they are scrolled.
    while (readings_->topLevelItemCount() > rows.size()) delete readings_->topLevelItem(0);
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item =
            row < readings_->topLevelItemCount() ? readings_->topLevelItem(row) : new QTreeWidgetItem(readings_);
        QFont type = font();
        type.setBold(rows[row].size() == 1);
        item->setFont(0, type);
        item->setText(0, rows[row][0]);
        item->setText(1, rows[row].value(1));
        item->setToolTip(1, plainToolTip(rows[row].value(1)));
    }
    QStringList remarks;
    for (const Message& remark : measurement.remarks) remarks << toQString(remark);
    showRemark(*remark_, remarks.join('\n'));
    cut_->setVisible(measurement.cut.has_value());
    if (!measurement.cut || !view()->hasContent()) return;
    cut_->setAxes({tr("Distance"), QString::fromStdString(measurement.cut->unit)},
                  {toQString(view()->shownPicture()->valueLabel), QString::fromStdString(grid.valueUnit)});
    cut_->setSeries({{.x = measurement.cut->distances, .y = measurement.cut->values}});
}

} // namespace skybeam
