#pragma once

#include "compute/measure/readings.h"
#include "viewers/measuring/measuring_panel.h"
#include "viewers/measuring/region_editor.h"

#include <QThreadPool>
#include <QTimer>

class QCheckBox;
class QLayout;
class QToolButton;
class QTreeWidget;

namespace skybeam {

class NameBox;
class PlotView;

/// The drawing tools, and the selected region with its numbers. Those are worked out on a worker.
class RegionsPage : public MeasuringPage {
    Q_OBJECT
public:
    RegionsPage();
    ~RegionsPage() override;

    [[nodiscard]] std::optional<measure::Shape> tool() const { return tool_; }
    void putToolAway() { chooseTool(std::nullopt); }

protected:
    void connectTo(ImageView& shown, QObject* link) override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildTools();
    QLayout* buildChooser();
    QWidget* buildDetails();
    void chooseTool(std::optional<measure::Shape> tool);
    void change(const RegionEditor::Change& how);
    void giveRole(bool hasRole);
    void openRegions();
    void saveTable();
    void copyReadings() const;

    void schedule();
    void refresh();
    void startMeasuring();
    void showMeasurement(const measure::Measurement& measurement, const measure::Grid& grid);

    std::optional<measure::Shape> tool_;
    QList<std::pair<QToolButton*, measure::Shape>> toolButtons_;
    QLabel* hint_;
    NameBox* chooser_;
    QToolButton* remover_;
    QWidget* details_ = nullptr;
    RegionEditor* editor_;
    QCheckBox* excluded_;
    QCheckBox* background_;
    QCheckBox* role_;
    QCheckBox* fits_;
    QLabel* refusal_;
    QLabel* remark_;
    QTreeWidget* readings_;
    PlotView* cut_;

    int shownIndex_ = -1;
    QTimer due_;
    bool isMeasuring_ = false;
    bool isOutdated_ = false;
    std::stop_source stop_;
    QThreadPool worker_;
};

} // namespace skybeam
