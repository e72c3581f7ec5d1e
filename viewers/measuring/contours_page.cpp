#include "viewers/measuring/contours_page.h"

#include "viewers/image/image_view.h"
#include "viewers/measuring/contour_layer.h"
#include "viewers/measuring/measuring_layer.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace skybeam {

ContoursPage::ContoursPage()
    : switch_(new QCheckBox(tr("Show contours"))),
      source_(new NameBox("contourSource", tr("Picture"),
                          tr("The picture whose contours are drawn, at equal coordinates."))),
      levels_(new QLineEdit),
      remark_(makeRemarkLabel("contourRemark")),
      summary_(plainLabel()) {
    const QString help =
        toQString(TEXT("A list like 0.5, 10%, 3sigma: values, shares of the peak, or multiples of the noise. "
                       "Empty starts at three times the noise, and doubles."));
    switch_->setObjectName("showContours");
    nameControl(*levels_, "contourLevels", tr("Levels"), help);
    levels_->setPlaceholderText(tr("Automatic"));
    QLabel* hint = plainLabel(help);
    hint->setProperty("quiet", true);
    for (QLabel* label : {hint, summary_}) label->setWordWrap(true);
    summary_->setObjectName("contourSummary");
    summary_->setAlignment(Qt::AlignTop | Qt::AlignLeft);

    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(1, 1);
    grid->addWidget(switch_, 0, 0, 1, 2);
    grid->addWidget(plainLabel(tr("Picture")), 1, 0);
    grid->addWidget(source_, 1, 1);
    grid->addWidget(plainLabel(tr("Levels")), 2, 0);
    grid->addWidget(levels_, 2, 1);
    grid->addWidget(hint, 3, 0, 1, 2);
    grid->addWidget(remark_, 4, 0, 1, 2);
    grid->addWidget(summary_, 5, 0, 1, 2);
    grid->setRowStretch(5, 1);

    connect(switch_, &QCheckBox::clicked, this, &ContoursPage::apply);
    connect(source_, &QComboBox::activated, this, [this] { apply(true); });
    connect(levels_, &QLineEdit::editingFinished, this, [this] {
        if (levels_->isModified()) apply(true);
    });
}

void ContoursPage::connectTo(ImageView& shown, QObject* link) {
    for (const auto signal : {&ContourLayer::styleChanged, &ContourLayer::traced})
        connect(&shown.layer().contours(), signal, link, [this] { refresh(); }, Qt::QueuedConnection);
    levels_->setModified(false);
    showRemark(*remark_, {});
    refresh();
}

void ContoursPage::showEvent(QShowEvent* event) {
    MeasuringPage::showEvent(event);
    refresh();
}

void ContoursPage::apply(bool isOn) {
    attempt(*remark_, [&] {
        view()->layer().contours().setStyle(
            {isOn, levels_->text().toStdString(), sourceNames_.value(source_->currentIndex()).toStdString()});
        levels_->setModified(false);
    });
}

void ContoursPage::refresh() {
    if (!view()) return;
    const ContourLayer& contours = view()->layer().contours();
    const QString chosen = QString::fromStdString(contours.style().source);
    QStringList titles{tr("This picture")};
    sourceNames_ = {QString()};
    for (const ImageView* other : contours.neighbours()) {
        const bool fits =
            other->hasContent() && view()->hasContent() && pixelMap(other->layer().grid(), view()->layer().grid());
        if (!fits && other->objectName() != chosen) continue;
        titles << other->title();
        sourceNames_ << other->objectName();
    }
    source_->setItems(titles, static_cast<int>(sourceNames_.indexOf(chosen)));
    switch_->setChecked(contours.style().isOn);
    if (!levels_->isModified()) levels_->setText(QString::fromStdString(contours.style().levels));
    summary_->setText(contours.style().isOn ? contours.summary() : QString());
}

} // namespace skybeam
