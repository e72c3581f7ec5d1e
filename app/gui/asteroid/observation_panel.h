#pragma once

#include "compute/asteroid/pictures.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace skybeam::asteroid {

/// Chooses which frame, spectrum or lightcurve the views show.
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

private:
    std::vector<Place> places_;
    QComboBox* list_;
    QSlider* slider_;
    QCheckBox* allFrames_;
};

} // namespace skybeam::asteroid
