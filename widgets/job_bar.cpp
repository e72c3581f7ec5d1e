#include "widgets/job_bar.h"

#include "widgets/elided_label.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace skybeam {

JobBar::JobBar(QWidget* parent)
    : QFrame(parent),
      buttonRow_(new QHBoxLayout),
      status_(new ElidedLabel),
      progress_(new QProgressBar),
      device_(plainLabel()),
      display_(plainLabel()) {
    setObjectName("jobBar");
    status_->setObjectName("jobStatus");
    device_->setObjectName("deviceInUse");
    display_->setObjectName("displayInUse");
    for (QLabel* label : {device_, display_}) {
        label->setProperty("quiet", true);
        label->setMinimumWidth(1);
    }
    progress_->setRange(0, 200);
    progress_->setTextVisible(false);
    progress_->setMaximumWidth(160);
    progress_->setAccessibleName(tr("Progress"));
    progress_->hide();
    buttonRow_->setSpacing(6);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 5, 12, 5);
    layout->setSpacing(18);
    layout->addLayout(buttonRow_);
    layout->addWidget(status_, 2);
    layout->addWidget(progress_, 1);
    layout->addWidget(device_);
    layout->addWidget(display_);
}

void JobBar::addButton(const QString& name, const QString& label, const QString& help,
                       const std::function<void()>& start) {
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    button->setToolTip(plainToolTip(help));
    const bool isMain = buttons_.empty();
    if (isMain) {
        mainLabel_ = label;
        button->setProperty("role", "run");
        button->setMinimumWidth(std::max(96, button->sizeHint().width() + 12));
    }
    connect(button, &QPushButton::clicked, this,
            [this, start, isMain] { isMain&& stoppable_ ? emit stopRequested() : start(); });
    buttons_ << button;
    buttonRow_->addWidget(button);
}

void JobBar::addWidget(QWidget* widget) {
    layout()->addWidget(widget);
}

void JobBar::setBrief(bool brief) {
    device_->setVisible(!brief);
    display_->setVisible(!brief);
    for (QPushButton* button : buttons_.mid(1)) button->setVisible(!brief);
}

void JobBar::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    fitLabels();
}

void JobBar::fitLabels() {
    const QString device = tr("Compute: %1").arg(deviceName_);
    const QString display = tr("Display: %1").arg(displayName_);
    const int statusWidth = 24 * fontMetrics().height(); // With the progress bar.
    const bool fits =
        buttonRow_->sizeHint().width() + statusWidth + fontMetrics().horizontalAdvance(device + display) < width();
    device_->setText(fits && !deviceName_.isEmpty() ? device : deviceName_.section(',', 0, 0));
    display_->setText(fits ? display : displayName_);
}

void JobBar::showJob(const QString& status, bool stoppable, double progress) {
    stoppable_ = stoppable;
    status_->setText(status);
    progress_->setVisible(stoppable && progress >= 0);
    if (const auto value = static_cast<int>(std::max(0.0, progress) * progress_->maximum());
        value != progress_->value()) {
        progress_->setUpdatesEnabled(false); // Or it would paint the whole window at once, without letting input in.
        progress_->setValue(value);
        progress_->setUpdatesEnabled(true);
    }
    if (buttons_.empty()) return;
    buttons_.front()->setText(stoppable ? tr("Stop") : mainLabel_);
    setStyleProperty(buttons_.front(), "role", stoppable ? "stop" : "run");
}

void JobBar::showDevice(const QString& name, const QString& reason) {
    if (std::exchange(deviceName_, name) != name) fitLabels();
    device_->setToolTip(plainToolTip(reason));
}

void JobBar::showDisplay(const QString& name, const QString& reason) {
    displayName_ = name;
    fitLabels();
    display_->setToolTip(plainToolTip(reason));
}

} // namespace skybeam
