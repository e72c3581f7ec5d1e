#pragma once

#include "viewers/measuring/measuring_panel.h"

class QCheckBox;
class QLineEdit;

namespace skybeam {

class NameBox;

/// Which contours lie over the picture.
class ContoursPage : public MeasuringPage {
    Q_OBJECT
public:
    ContoursPage();

protected:
    void connectTo(ImageView& shown, QObject* link) override;
    void showEvent(QShowEvent* event) override;

private:
    void apply(bool isOn);
    void refresh();

    QCheckBox* switch_;
    NameBox* source_;
    QLineEdit* levels_;
    QLabel* remark_;
    QLabel* summary_;
    QStringList sourceNames_;
};

} // namespace skybeam
