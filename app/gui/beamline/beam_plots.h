#pragma once

#include "compute/beamline/methods/power/heat_load.h"
#include "compute/beamline/methods/trace/scan.h"
#include "compute/beamline/methods/trace/survey.h"
#include "widgets/controls.h"

namespace skybeam {
class PlotView;
}

namespace skybeam::beamline {

/// In the unit that suits its size.
QString lengthText(double metres);

/// The workspace's curves, one on each tab.
class BeamPlots : public Tabs {
    Q_OBJECT
public:
    BeamPlots();

    void showBeam(const TraceResult& result, const Plot& plot);
    /// `names` holds one for each element.
    void showSurvey(const Survey& survey, const std::vector<QString>& names, int selected);
    void showLoads(const HeatLoads& loads, const std::vector<QString>& names);
    void showNoLoads(const QString& reason);
    void showScan(const ScanResult& result);
    /// The scan as a project keeps it, with the quantity that is plotted.
    [[nodiscard]] QVariantMap storedScan() const;
    void restoreScan(const QVariantMap& stored);
    /// Lists the numbers of these sections for a scan.
    void offerParameters(const Sections& sections, const std::string& current, const QString& currentLabel);
    void showNoBeam(const QString& reason);
    void forgetBeamline();

signals:
    void offsetChosen(double offsetMm);
    void scanParameterChosen(const std::string& name);

private:
    void addFocusFinder();
    void showProfiles(const TraceResult& result);
    void showCaustic(const BeamStatistics& beam);
    void drawFootprint();
    void drawScan();

    PlotView *caustic_, *profiles_, *footprint_, *losses_, *power_, *scan_;
    QComboBox *footprintQuantity_, *scanParameter_, *scanQuantity_;
    BeamStatistics beam_;
    double offsetMm_ = 0; ///< Of the plane of that beam.
    std::vector<Footprint> footprints_;
    int footprintIndex_ = 0;
    QString footprintName_;
    ScanResult scanned_;
};

} // namespace skybeam::beamline
