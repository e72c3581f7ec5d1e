#include "viewers/measuring/limits_page.h"

#include "compute/measure/levels.h"
#include "viewers/image/image_view.h"
#include "viewers/measuring/reading_text.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace skybeam {

LimitsHistogram::LimitsHistogram() {
    nameControl(*this, "histogram", tr("Histogram"),
                tr("The number of pixels at each value, on a logarithmic scale. Drag the limits."));
    setFixedHeight(200);
    setCursor(Qt::SplitHCursor);
}

void LimitsHistogram::showPixels(const Image<float>* pixels, const ColourScale& scale) {
    scale_ = scale;
    if (!dragsHigh_) {
        const double margin = (scale.limits.high - scale.limits.low) / 4;
        span_ = {scale.limits.low - margin, scale.limits.high + margin};
        counts_ = pixels ? measure::histogramOf(*pixels, span_.low, span_.high, 120) : std::vector<double>();
    }
    update();
}

QRectF LimitsHistogram::chartRect() const {
    return QRectF(rect()).adjusted(1, 1, -1, -18 - fontMetrics().height());
}

double LimitsHistogram::placeOf(double value) const {
    return chartRect().left() + (value - span_.low) / (span_.high - span_.low) * chartRect().width();
}

void LimitsHistogram::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF chart = chartRect();
    painter.fillRect(chart, theme().field);
    if (counts_.empty()) return;
    const double tallest = std::log1p(std::max(1.0, std::ranges::max(counts_)));
    const double step = chart.width() / static_cast<double>(counts_.size());
    for (int bin = 0; bin < std::ssize(counts_); ++bin) {
        const double height = 0.95 * chart.height() * std::log1p(counts_[bin]) / tallest;
        painter.fillRect(QRectF(chart.left() + bin * step, chart.bottom() - height, step + 0.5, height), theme().quiet);
    }
    for (int x = 0; x < chart.width(); ++x)
        painter.fillRect(QRectF(chart.left() + x, chart.bottom() + 2, 1, 10),
                         QColor(scale_.colour(std::lerp(span_.low, span_.high, x / chart.width()))));
    painter.setPen(theme().quiet);
    double taken = 0;
    for (const double tick : roundTicks(span_.low, span_.high, 4)) {
        const QString label = shortNumber(tick, 6);
        const double half = fontMetrics().horizontalAdvance(label) / 2.0;
        const double x = placeOf(tick);
        if (x - half < taken || x + half > width()) continue;
        painter.drawLine(QLineF(x, chart.bottom() + 12, x, chart.bottom() + 15));
        painter.drawText(QPointF(x - half, height() - fontMetrics().descent()), label);
        taken = x + half + 6;
    }
    for (const double limit : {scale_.limits.low, scale_.limits.high}) {
        painter.fillRect(QRectF(placeOf(limit) - 1, chart.top(), 2, chart.height() + 12), theme().link);
        painter.fillRect(QRectF(placeOf(limit) - 4, chart.top(), 8, 12), theme().link);
    }
}

void LimitsHistogram::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || counts_.empty()) return;
    dragsHigh_ = event->position().x() > placeOf((scale_.limits.low + scale_.limits.high) / 2);
    mouseMoveEvent(event);
}

void LimitsHistogram::mouseMoveEvent(QMouseEvent* event) {
    const double share = (event->position().x() - chartRect().left()) / chartRect().width();
    if (dragsHigh_) emit limitDragged(*dragsHigh_, std::lerp(span_.low, span_.high, share));
}

void LimitsHistogram::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(dragsHigh_, std::nullopt)) emit dragFinished();
}

LimitsPage::LimitsPage()
    : histogram_(new LimitsHistogram),
      low_(new QLineEdit),
      high_(new QLineEdit),
      automatic_(makeButton("automaticLimits", tr("Automatic"), tr("Let the limits follow the picture again."))),
      remark_(makeRemarkLabel("limitsRemark")) {
    nameControl(*low_, "lowLimit", tr("Lower limit"));
    nameControl(*high_, "highLimit", tr("Upper limit"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(histogram_, 0, 0, 1, 2);
    for (int row = 1; QLineEdit* edit : {low_, high_}) {
        grid->addWidget(plainLabel(edit->accessibleName()), row, 0);
        grid->addWidget(edit, row++, 1);
        connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
            if (!edit->isModified()) return;
            edit->setModified(false);
            attempt(*remark_, [&] {
                if (view()->hasContent())
                    setLimit(edit == high_, typedNumber(edit->text(), view()->picture()->valueUnit));
            });
        });
    }
    grid->addWidget(automatic_, 3, 1);
    grid->addWidget(remark_, 4, 0, 1, 2);
    grid->setRowStretch(5, 1);

    due_.setSingleShot(true);
    due_.setInterval(40);
    connect(&due_, &QTimer::timeout, this, &LimitsPage::refresh);
    connect(histogram_, &LimitsHistogram::dragFinished, this, &LimitsPage::refresh);
    connect(histogram_, &LimitsHistogram::limitDragged, this,
            [this](bool isHigh, double value) { attempt(*remark_, [&] { setLimit(isHigh, value); }); });
    connect(automatic_, &QPushButton::clicked, this,
            [this] { attempt(*remark_, [this] { view()->scaleOwner().setLimits(std::nullopt); }); });
}

void LimitsPage::connectTo(ImageView& shown, QObject* link) {
    connect(&shown, &ImageView::scaleChanged, link, [this] {
        if (isVisible() && !due_.isActive()) due_.start();
    });
    showRemark(*remark_, {});
    if (isVisible()) refresh();
}

void LimitsPage::showEvent(QShowEvent* event) {
    MeasuringPage::showEvent(event);
    refresh();
}

void LimitsPage::setLimit(bool isHigh, double value) {
    const ColourScale& scale = view()->rendering().scale;
    Limits limits = scale.limits;
    (isHigh ? limits.high : limits.low) = value;
    if (scale.symmetric) limits = {-std::abs(value), std::abs(value)};
    if (!(limits.low < limits.high)) throw InputError(TEXT("the lower limit must lie below the upper one"));
    view()->scaleOwner().setLimits(limits);
}

void LimitsPage::refresh() {
    if (!view()) return;
    const PicturePtr picture = view()->shownPicture();
    const ColourScale& scale = view()->rendering().scale;
    histogram_->showPixels(picture && isReadable(*picture) ? &picture->pixels.host() : nullptr, scale);
    const bool isOwnScale = picture && picture == view()->picture(); // A difference sets its own limits.
    histogram_->setEnabled(isOwnScale);
    automatic_->setEnabled(isOwnScale && view()->scaleOwner().heldLimits().isOn);
    for (const auto& [edit, limit] : {std::pair(low_, scale.limits.low), {high_, scale.limits.high}}) {
        edit->setEnabled(isOwnScale);
        if (!edit->isModified())
            edit->setText(picture ? (shortNumber(limit, 6) + ' ' + QString::fromStdString(picture->valueUnit)).trimmed()
                                  : QString());
    }
}

} // namespace skybeam
