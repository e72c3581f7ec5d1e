#include "app/gui/asteroid/observation_panel.h"

#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace skybeam::asteroid {

ObservationPanel::ObservationPanel()
    : list_(new QComboBox), slider_(new QSlider(Qt::Horizontal)), allFrames_(new QCheckBox(tr("All frames"))) {
    list_->setObjectName("observation");
    list_->setAccessibleName(tr("Observation"));
    list_->setToolTip(tr("The observation that the views show."));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    slider_->setAccessibleName(tr("Observation"));
    slider_->setPageStep(1);
    allFrames_->setObjectName("all_frames");
    allFrames_->setToolTip(tr("Shows all delay-Doppler frames side by side."));

    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Tool& tool : tools()) {
        QAction* entry = menu->addAction(toQString(tool.label), this, [this, &tool] { emit toolChosen(tool); });
        entry->setObjectName(tool.action);
        entry->setToolTip(toQString(tool.help));
    }
    auto* toolButton = new QPushButton(tr("Tools"));
    toolButton->setMenu(menu);

    auto* row = new QHBoxLayout;
    row->addWidget(slider_, 1);
    row->addWidget(allFrames_);
    row->addWidget(toolButton);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addLayout(row);

    connect(slider_, &QSlider::valueChanged, list_, &QComboBox::setCurrentIndex);
    connect(list_, &QComboBox::currentIndexChanged, slider_, &QSlider::setValue);
    connect(list_, &QComboBox::currentIndexChanged, this, &ObservationPanel::changed);
    connect(allFrames_, &QCheckBox::toggled, this, &ObservationPanel::changed);
}

void ObservationPanel::setObservations(const Observations& observations) {
    const QSignalBlocker quiet(this);
    places_.clear();
    list_->clear();
    for (const SetKind kind : {SetKind::DelayDoppler, SetKind::Doppler, SetKind::Lightcurve}) {
        for (const Place place : placesOf(observations, kind)) {
            const DataSet& set = observations.sets[place.set];
            const Date date = set.isRadar() ? set.frames[place.frame].date : Date::fromJd(set.curve.points->front().jd);
            const QString pattern = kind == SetKind::DelayDoppler ? tr("Image, %1")
                                    : kind == SetKind::Doppler    ? tr("Spectrum, %1")
                                                                  : tr("Lightcurve, %1");
            places_.push_back(place);
            list_->addItem(pattern.arg(QString::fromStdString(date.text()).chopped(3)));
        }
    }
    slider_->setRange(0, list_->count() - 1);
    allFrames_->setEnabled(placesOf(observations, SetKind::DelayDoppler).size() > 1);
}

Place ObservationPanel::place() const {
    return places_.at(list_->currentIndex());
}

bool ObservationPanel::showsAllFrames() const {
    return allFrames_->isEnabled() && allFrames_->isChecked();
}

} // namespace skybeam::asteroid
