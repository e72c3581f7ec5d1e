#pragma once

#include "viewers/image/colour_scale.h"
#include "viewers/measuring/measuring_panel.h"

#include <QTimer>

class QLineEdit;
class QPushButton;

namespace skybeam {

/// The number of pixels at each value, on a logarithmic scale, over their colours. A drag moves the nearer limit.
class LimitsHistogram : public QWidget {
    Q_OBJECT
public:
    LimitsHistogram();

    /// It spans the limits and a margin. During a drag only the scale changes.
    void showPixels(const Image<float>* pixels, const ColourScale& scale);
    [[nodiscard]] double placeOf(double value) const;

signals:
    void limitDragged(bool isHigh, double value);
    void dragFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF chartRect() const;

    std::vector<double> counts_;
    Limits span_;
    ColourScale scale_;
    std::optional<bool> dragsHigh_;
};

/// The colour limits, typed or dragged.
class LimitsPage : public MeasuringPage {
    Q_OBJECT
public:
    LimitsPage();

protected:
    void connectTo(ImageView& shown, QObject* link) override;
    void showEvent(QShowEvent* event) override;

private:
    void setLimit(bool isHigh, double value);
    void refresh();

    LimitsHistogram* histogram_;
    QLineEdit* low_;
    QLineEdit* high_;
    QPushButton* automatic_;
    QLabel* remark_;
    QTimer due_;
};

} // namespace skybeam
