#pragma once

#include "compute/asteroid/pictures.h"
#include "compute/asteroid/tools/tools.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace skybeam::asteroid {

/// Chooses which frame, spectrum or lightcurve the views show, and offers the tools.
class ObservationPanel : public QWidget {
    Q_OBJECT
public:
    ObservationPanel();

    /// Lists them, and chooses the first without a signal.
    void setObservations(const Observations& observations);
    [[nodiscard]] Place place() const;
    [[nodiscard]] bool showsAllFrames() const;

signals:
    void changed();
    void toolChosen(const skybeam::asteroid::Tool& tool);

private:
    std::vector<Place> places_;
    QComboBox* list_;
    QSlider* slider_;
    QCheckBox* allFrames_;
};

} // namespace skybeam::asteroid
