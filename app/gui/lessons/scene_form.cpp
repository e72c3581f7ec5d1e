#include "app/gui/lessons/scene_form.h"

#include "app/gui/lessons/lesson_words.h"
#include "app/gui/workspace_page.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace skybeam {
namespace {

void showNames(QPushButton* button, const QStringList& names, const QString& ifNone) {
    button->setText(QString(names.empty() ? ifNone : names.join(", ")).replace('&', "&&"));
    button->setToolTip(plainToolTip(names.join('\n')));
}

} // namespace

SceneForm::SceneForm(bool isResult, std::function<WorkspacePage&()> page)
    : page_(std::move(page)),
      status_(wrappingLabel("sceneStatus", "quiet")),
      record_(new QPushButton),
      show_(new QPushButton(tr("Show"))),
      clear_(new QPushButton(tr("Clear"))),
      views_(new QPushButton),
      controls_(new QPushButton),
      picture_(new QPushButton),
      job_(new QComboBox),
      caption_(new QLineEdit),
      details_(new QWidget),
      rows_(new QFormLayout(details_)) {
    const std::vector<std::pair<QWidget*, const char*>> named{
        {record_, "Record"},     {show_, "Show"},       {clear_, "Clear"}, {views_, "Views"},
        {controls_, "Controls"}, {picture_, "Picture"}, {job_, "Job"},     {caption_, "Caption"}};
    for (const auto& [widget, name] : named) widget->setObjectName(QString(isResult ? "result" : "start") + name);
    record_->setToolTip(tr("Take the page's parameters and the look of its views, as they are now."));
    show_->setToolTip(tr("Open this scene on the page, to change it and record it again."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(record_, 1);
    buttons->addWidget(show_);
    buttons->addWidget(clear_);
    rows_->setContentsMargins({});
    addRow(tr("Views"), views_);
    addRow(tr("Controls"), controls_);
    addRow(tr("Job to run"), job_);
    addRow(tr("Picture"), picture_);
    addRow(tr("Caption"), caption_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(status_);
    column->addLayout(buttons);
    column->addWidget(details_);
    clear_->setVisible(isResult);

    for (QPushButton* button : {views_, controls_, picture_}) {
        button->setMenu(new QMenu(button));
        button->setProperty("field", true);
    }
    connect(views_->menu(), &QMenu::aboutToShow, this, [this] { fillViews(*views_->menu()); });
    connect(controls_->menu(), &QMenu::aboutToShow, this, [this] { fillControls(*controls_->menu()); });
    const auto setPicture = [this](const std::filesystem::path& path) {
        if (scene_) scene_->picture = path;
        showScene();
        emit changed();
    };
    picture_->menu()->addAction(tr("Choose a Picture…"), this, [this, setPicture] {
        askForFile(this, tr("Picture"), {tr("Pictures (*.png *.jpg *.jpeg *.svg)")}, setPicture);
    });
    picture_->menu()->addAction(tr("None"), this, [setPicture] { setPicture({}); });
    connect(record_, &QPushButton::clicked, this, &SceneForm::recordRequested);
    connect(show_, &QPushButton::clicked, this, &SceneForm::showRequested);
    connect(clear_, &QPushButton::clicked, this, &SceneForm::clearRequested);
    connect(job_, &QComboBox::activated, this, [this] {
        scene_->job.name = job_->currentData().toString().toStdString();
        emit changed();
    });
    connect(caption_, &QLineEdit::textEdited, this, [this](const QString& text) {
        scene_->caption = text.toStdString();
        emit changed();
    });
}

void SceneForm::addRow(const QString& label, QWidget* field) {
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setAccessibleName(label);
    rows_->addRow(label, field);
}

void SceneForm::edit(LessonScene* scene, bool buildsOnJob) {
    scene_ = scene;
    record_->setText(scene ? tr("Record Again") : tr("Record"));
    show_->setEnabled(scene && !buildsOnJob);
    clear_->setEnabled(scene != nullptr);
    showPlainText(status_, !scene ? tr("Make the change on the page, and record it as the result. Without one, the "
                                       "page stays as it is.")
                           : buildsOnJob ? tr("This scene builds on the job before it. Try shows it.")
                                         : QString());
    showScene();
}

void SceneForm::showScene() {
    details_->setVisible(scene_ != nullptr);
    if (!scene_) return;
    QStringList titles;
    for (const LessonName& view : scene_->views) {
        const View* found = page_().findChild<View*>(QString::fromStdString(view.name));
        titles << (found ? found->title() : QString::fromStdString(view.name));
    }
    showNames(views_, titles, tr("All"));
    const Sections sections = page_().isLoaded() ? page_().workspace().editableSections() : Sections();
    QStringList labels;
    for (const LessonName& control : scene_->controls) {
        const std::size_t dot = control.name.find('.');
        const auto section = std::ranges::find(sections, control.name.substr(0, dot), &Section::name);
        const FieldInfo* field = section == sections.end() ? nullptr : section->find(control.name.substr(dot + 1));
        labels << (field ? toQString(field->label) : QString::fromStdString(control.name));
    }
    showNames(controls_, labels, tr("None"));
    showNames(picture_, scene_->picture.empty() ? QStringList() : QStringList{fromPath(scene_->picture.filename())},
              tr("None"));
    caption_->setText(QString::fromStdString(scene_->caption));
    rows_->setRowVisible(caption_, !scene_->picture.empty());
    job_->clear();
    job_->addItem(tr("None"), QString());
    for (const auto& job : page_().longJobs()) job_->addItem(job.label.isEmpty() ? job.name : job.label, job.name);
    job_->setCurrentIndex(std::max(0, job_->findData(QString::fromStdString(scene_->job.name))));
}

void SceneForm::addSwitch(QMenu& menu, const QString& label, const std::string& name,
                          std::vector<LessonName> LessonScene::* list) {
    QAction* entry = menu.addAction(QString(label).replace('&', "&&"));
    entry->setObjectName("offer." + QString::fromStdString(name));
    entry->setCheckable(true);
    entry->setChecked(std::ranges::count(scene_->*list, name, &LessonName::name) > 0);
    connect(entry, &QAction::triggered, this, [this, name, list](bool isOn) {
        std::erase_if(scene_->*list, [&](const LessonName& each) { return each.name == name; });
        if (isOn) (scene_->*list).push_back({name});
        showScene();
        emit changed();
    });
}

void SceneForm::fillViews(QMenu& menu) {
    menu.clear();
    for (const View* view : page_().workspace().findChildren<View*>())
        addSwitch(menu, view->title(), view->objectName().toStdString(), &LessonScene::views);
}

void SceneForm::fillControls(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (const Section& section : page_().isLoaded() ? page_().workspace().editableSections() : Sections()) {
        QMenu* const part = menu.addMenu(toQString(section.title).replace('&', "&&"));
        for (const FieldInfo* field : section.fields())
            if (const std::string name = section.name + '.' + field->key;
                section.isEnabled(field->key) || std::ranges::count(scene_->controls, name, &LessonName::name) > 0)
                addSwitch(*part, toQString(field->label), name, &LessonScene::controls);
    }
    menu.addSeparator();
    menu.addAction(tr("None"), this, [this] {
        scene_->controls.clear();
        showScene();
        emit changed();
    });
}

} // namespace skybeam
