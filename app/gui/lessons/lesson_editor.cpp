#include "app/gui/lessons/lesson_editor.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/kept_results.h"
#include "app/gui/lessons/lesson_catalogue.h"
#include "app/gui/lessons/lesson_words.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/lessons/question_form.h"
#include "app/gui/lessons/scene_form.h"
#include "app/gui/main_window.h"
#include "app/gui/page_document.h"
#include "compute/lessons/archive.h"
#include "compute/lessons/packing.h"
#include "widgets/file_dialogs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabWidget>
#include <QUuid>

#include <algorithm>

namespace skybeam {
namespace fs = std::filesystem;
namespace {

QPushButton* addEditorButton(QBoxLayout* row, const char* name, const QString& label, const QString& help,
                             const std::function<void()>& action) {
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setProperty("narrow", true);
    QObject::connect(button, &QPushButton::clicked, button, action);
    row->addWidget(button);
    return button;
}

/// The controls for what differs between two recorded scenes, unless that is too much to be what the step is about.
std::vector<LessonName> controlsForChanges(const LessonScene& start, const LessonScene& result, const Sections& shown) {
    constexpr std::size_t mostControls = 5;
    std::vector<LessonName> controls;
    for (const Section& section : start.usesDefaults ? shown : Sections()) {
        for (const FieldInfo* field : section.fields()) {
            const std::string name = section.name + '.' + field->key;
            const Settings::Entry* before = start.values.find(name);
            const Settings::Entry* after = result.values.find(name);
            if (field->kind != FieldKind::Path && (before && after ? before->value != after->value : before != after))
                controls.push_back({name});
        }
    }
    return controls.size() > mostControls ? std::vector<LessonName>() : controls;
}

QString lockOfDraft(const fs::path& draft) {
    return fromPath(draft) + ".lock";
}

} // namespace

void LessonEditor::open(MainWindow& window, const fs::path& path) {
    const auto editors = window.findChildren<LessonEditor*>();
    const auto living = std::ranges::find(editors, false, &LessonEditor::isSettled_);
    LessonEditor* editor = living == editors.end() ? nullptr : *living;
    if (!editor) editor = new LessonEditor(window);
    editor->leave([editor, path] {
        if (!isLessonPack(path)) return editor->load(path, {});
        // Its lesson and its data need a place where they stay.
        askForFolder(editor, tr("Choose Where to Unpack the Lesson"),
                     [=](const fs::path& folder) { editor->load(path, folder / path.stem()); });
    });
}

std::vector<fs::path> LessonEditor::leftovers(const MainWindow& window) {
    const fs::path folder = window.lessons().draftFolder();
    std::vector<fs::path> drafts = folder.empty() ? std::vector<fs::path>() : lessonsIn(folder);
    std::erase_if(drafts, [](const fs::path& draft) {
        QLockFile lock(lockOfDraft(draft));
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return drafts;
}

LessonEditor::LessonEditor(MainWindow& window)
    : QDockWidget(&window),
      window_(window),
      title_(new QLineEdit),
      heading_(new QLineEdit),
      steps_(new QListWidget),
      hint_(wrappingLabel("editorHint")),
      status_(wrappingLabel("editorStatus", "quiet")),
      tabs_(new QTabWidget),
      text_(wordsField("stepText", tr("What the students see, and what is about to change"))),
      explanation_(wordsField("stepExplanation", tr("What has happened, and why"))),
      start_(new SceneForm(false, std::bind_front(&LessonEditor::lessonsPage, this))),
      result_(new SceneForm(true, std::bind_front(&LessonEditor::lessonsPage, this))),
      question_(new QuestionForm),
      kept_(new QComboBox),
      notice_(new Notice) {
    setObjectName("lessonEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    hint_->setText(tr("Set the page up as the students should first see it, and press Add Step. Then write the step's "
                      "text and question, make the change on the page, and record that as its result."));
    hint_->setAlignment(Qt::AlignTop);
    auto* body = new QFrame;
    body->setObjectName("editorBody");
    auto* column = new QVBoxLayout(body);
    column->addWidget(buildSteps());
    column->addWidget(hint_, 1);
    column->addWidget(buildTabs(), 1);
    column->addWidget(notice_);
    column->addWidget(status_);
    column->addWidget(buildCommands());
    setWidget(body);
    connectFields();

    window.addDockWidget(Qt::RightDockWidgetArea, this);
    window.resizeDocks({this}, {std::max(23 * fontMetrics().height(), window.width() / 5)}, Qt::Horizontal);
    window.installEventFilter(this);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (!copy_.empty() && !draft_.lesson().steps.empty()) attempt([this] { draft_.saveCopy(copy_); });
    });
    connect(&worker_, &JobController::changed, this, [this] { widget()->setEnabled(!worker_.isRunning()); });
    connect(&worker_, &JobController::failed, this, [this](const Failure& failure) {
        showPlainText(status_, {});
        notice_->showError(failure.text);
    });
    connect(&worker_, &JobController::ended, this, [this] {
        widget()->setEnabled(true);
        if (!worker_.warnings().empty()) notice_->showWarnings(worker_.warnings());
    });
    showSteps(0);
    show();
}

LessonEditor::~LessonEditor() {
    if (isSettled_ || !draft_.isUnsaved()) removeCopy();
}

void LessonEditor::removeCopy() {
    std::error_code ignored;
    fs::remove(copy_, ignored);
}

QWidget* LessonEditor::buildSteps() {
    title_->setObjectName("draftTitle");
    title_->setPlaceholderText(tr("The lesson's title"));
    title_->setAccessibleName(title_->placeholderText());
    steps_->setObjectName("draftSteps");
    steps_->setAccessibleName(tr("Steps"));
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    steps_->setFixedHeight(std::max(6 * fontMetrics().height(), window_.height() / 7));
    const auto row = [this] { return steps_->currentRow(); };
    auto* buttons = new QHBoxLayout;
    addEditorButton(buttons, "addStep", tr("Add Step"), tr("Record the page as the start of a new step."), [=, this] {
        capture([=, this](const LessonScene& scene) {
            restructure(row() + 1, [&] { draft_.insertStep(row() + 1, scene); });
            tabs_->setCurrentIndex(0);
            widget()->setEnabled(true);
            heading_->setFocus();
        });
    })->setProperty("role", "run");
    remove_ = addEditorButton(buttons, "removeStep", tr("Remove"), tr("Remove this step."),
                              [=, this] { restructure(row(), [&] { draft_.removeStep(row()); }); });
    up_ = addEditorButton(buttons, "stepUp", QString(u'↑'), tr("Move this step up."),
                          [=, this] { restructure(row() - 1, [&] { draft_.swapWithNext(row() - 1); }); });
    down_ = addEditorButton(buttons, "stepDown", QString(u'↓'), tr("Move this step down."),
                            [=, this] { restructure(row() + 1, [&] { draft_.swapWithNext(row()); }); });
    for (QPushButton* arrow : {up_, down_}) arrow->setAccessibleName(arrow->toolTip());
    undo_ = addEditorButton(buttons, "undoStep", tr("Undo"),
                            tr("Go back to before a step was last added, removed, moved or recorded."),
                            [=, this] { restructure(row(), [&] { draft_.undo(); }); });
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->addWidget(title_);
    column->addWidget(steps_);
    column->addLayout(buttons);
    return part;
}

QWidget* LessonEditor::buildTabs() {
    heading_->setObjectName("stepHeading");
    heading_->setPlaceholderText(tr("The step's heading"));
    heading_->setAccessibleName(heading_->placeholderText());
    kept_->setObjectName("keptView");
    kept_->setToolTip(tr("The view from before the change that stays beside the result."));
    result_->addRow(tr("Keep beside it"), kept_);
    const auto addTab = [this](const QString& label, const QList<QWidget*>& parts) {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(0, parts.size() > 1 ? 8 : 0, 0, 0);
        for (QWidget* part : parts) column->addWidget(part, qobject_cast<QPlainTextEdit*>(part) ? 1 : 0);
        auto* scroll = new QScrollArea;
        scroll->setWidget(page);
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        tabs_->addTab(scroll, label);
    };
    addTab(tr("Beginning"), {heading_, text_, start_});
    addTab(tr("Question"), {question_});
    addTab(tr("Result"), {result_, explanation_});
    tabs_->setObjectName("stepTabs");
    return tabs_;
}

QWidget* LessonEditor::buildCommands() {
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins({});
    addEditorButton(row, "tryLesson", tr("Try"), tr("Take the lesson from this step on, as a student would."), [this] {
        if (isComplete())
            attempt([this] {
                window_.lessons().start(draft_.finished(), LessonPlace::of(steps_->currentRow(), false), true);
            });
    });
    addEditorButton(row, "saveLesson", tr("Save"), {}, [this] { save(false); });
    addEditorButton(row, "saveLessonAs", tr("Save As…"), {}, [this] { save(true); });
    addEditorButton(row, "packLesson", tr("Pack…"),
                    tr("Make one file of the lesson and its data, to give to the class."), [this] { pack(); });
    return part;
}

void LessonEditor::connectFields() {
    const auto edit = [this](std::string LessonStep::* member, const QString& text) {
        if (isFilling_ || !step()) return;
        step()->*member = text.toStdString();
        noteEdit();
    };
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        draft_.lesson().title = text.toStdString();
        noteEdit();
    });
    connect(heading_, &QLineEdit::textEdited, this, [edit](const QString& text) { edit(&LessonStep::title, text); });
    connect(text_, &QPlainTextEdit::textChanged, this, [=, this] { edit(&LessonStep::text, text_->toPlainText()); });
    connect(explanation_, &QPlainTextEdit::textChanged, this,
            [=, this] { edit(&LessonStep::explanation, explanation_->toPlainText()); });
    connect(kept_, &QComboBox::activated, this, [this](int index) {
        step()->keepsView = index != kept_->count() - 1;
        step()->keptView.name = kept_->currentData().toString().toStdString();
        noteEdit();
    });
    connect(steps_, &QListWidget::currentRowChanged, this, &LessonEditor::showStep);
    connect(tabs_, &QTabWidget::currentChanged, this, &LessonEditor::showStep); // The page may have other figures now.
    connect(question_, &QuestionForm::changed, this, &LessonEditor::noteEdit);
    for (SceneForm* form : {start_, result_}) {
        const auto place = [this, form] { return LessonPlace::of(steps_->currentRow(), form == result_); };
        connect(form, &SceneForm::changed, this, &LessonEditor::noteEdit);
        connect(form, &SceneForm::recordRequested, this, [this, form] { record(form == result_); });
        connect(form, &SceneForm::showRequested, this,
                [=, this] { attempt([&] { window_.lessons().openScene(draft_.lesson(), place()); }); });
        connect(form, &SceneForm::clearRequested, this,
                [=, this] { restructure(place().step(), [&] { draft_.record(place(), {}); }); });
    }
}

void LessonEditor::load(const fs::path& path, const fs::path& packFolder) {
    const auto adopt = [this](Lesson lesson, const fs::path& copy) {
        removeCopy();
        draft_ = LessonDraft(std::move(lesson));
        copy_ = copy;
        lock_ = copy.empty() ? nullptr : std::make_unique<QLockFile>(lockOfDraft(copy));
        if (lock_ && QDir().mkpath(fromPath(copy.parent_path()))) lock_->tryLock();
        notice_->clear();
        showSteps(0);
    };
    const fs::path drafts = window_.lessons().draftFolder();
    const fs::path fresh =
        drafts.empty() ? drafts
                       : drafts / QUuid::createUuid().toString(QUuid::Id128).toStdString().append(lessonExtension);
    if (path.empty()) {
        adopt({}, fresh);
        return title_->setFocus();
    }
    const bool isRecovered = !drafts.empty() && path.parent_path() == drafts;
    worker_.startNow(
        [=, this, engines = window_.lessons().engines()](JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
            Lesson lesson = readLesson(isLessonPack(path) ? unpackArchive(path, packFolder, job) : path);
            if (isRecovered) lesson.path.clear();
            for (const auto& engine : engines)
                if (engine->name == lesson.workspace.name) markFiles(lesson, *engine, job);
            deliver([=, this] {
                if (!attempt([&] { static_cast<void>(window_.lessons().pageFor(lesson)); })) return;
                adopt(lesson, isRecovered ? path : fresh);
                attempt([&] { window_.lessons().openScene(lesson, {}); });
            });
        });
}

WorkspacePage& LessonEditor::lessonsPage() const {
    return window_.lessons().pageFor(draft_.lesson());
}

LessonStep* LessonEditor::step() {
    const int row = steps_->currentRow();
    return row >= 0 && row < std::ssize(draft_.lesson().steps) ? &draft_.lesson().steps[row] : nullptr;
}

void LessonEditor::showSteps(int current) {
    const auto count = static_cast<int>(draft_.lesson().steps.size());
    {
        const QSignalBlocker quiet(steps_);
        steps_->clear();
        steps_->addItems(QStringList(count, QString()));
        steps_->setCurrentRow(std::min(std::max(current, 0), count - 1));
    }
    title_->setText(QString::fromStdString(draft_.lesson().title));
    showStep();
    noteChange();
    rest_.stop();
}

void LessonEditor::showStep() {
    const QScopedValueRollback filling(isFilling_, true);
    const int row = steps_->currentRow();
    LessonStep* const shown = step();
    hint_->setVisible(!shown);
    tabs_->setVisible(shown != nullptr);
    remove_->setEnabled(shown != nullptr);
    up_->setEnabled(row > 0);
    down_->setEnabled(shown && row + 1 < steps_->count());
    undo_->setEnabled(draft_.canUndo());
    if (!shown) return;
    const Lesson& lesson = draft_.lesson();
    const WorkspacePage& page = lessonsPage();
    heading_->setText(QString::fromStdString(shown->title));
    text_->setPlainText(QString::fromStdString(shown->text));
    explanation_->setPlainText(QString::fromStdString(shown->explanation));
    start_->edit(&shown->start, lesson.buildsOnJob(2 * row));
    result_->edit(shown->hasReveal ? &shown->reveal : nullptr, lesson.buildsOnJob(2 * row + 1));
    question_->edit(*shown, page.figures());

    kept_->clear();
    kept_->addItem(tr("The first view"), QString());
    for (const View* view : page.workspace().findChildren<View*>())
        if (const std::string name = view->objectName().toStdString();
            !isCopy(*view) && (shown->start.views.empty() || name == shown->keptView.name ||
                               std::ranges::count(shown->start.views, name, &LessonName::name) > 0))
            kept_->addItem(view->title(), view->objectName());
    kept_->addItem(tr("No view"), QString());
    kept_->setCurrentIndex(!shown->keepsView
                               ? kept_->count() - 1
                               : std::max(0, kept_->findData(QString::fromStdString(shown->keptView.name))));
}

void LessonEditor::noteEdit() {
    draft_.forgetEarlier(); // Going back would take away what has just been typed.
    undo_->setEnabled(false);
    notice_->clear();
    noteChange();
}

void LessonEditor::noteChange() {
    const Lesson& lesson = draft_.lesson();
    for (int row = 0; row < steps_->count(); ++row) {
        const LessonStep& each = lesson.steps[row];
        const QString words =
            QString::fromStdString(each.title.empty() ? each.text : each.title).left(100).simplified();
        steps_->item(row)->setText(QString("%1. %2").arg(row + 1).arg(words));
    }
    const QString name = lesson.path.empty() ? tr("New lesson") : fromPath(lesson.path.filename());
    setWindowTitle(name + (draft_.isUnsaved() ? "*" : ""));
    showPlainText(status_, {});
    if (!rest_.isActive()) rest_.start(2000);
}

bool LessonEditor::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        notice_->showError(toQString(error.message()));
        return false;
    }
}

void LessonEditor::restructure(int current, const std::function<void()>& action) {
    notice_->clear();
    if (!attempt(action)) return;
    showSteps(current);
    noteChange();
}

void LessonEditor::capture(const std::function<void(LessonScene)>& then) {
    WorkspacePage& page = window_.currentPage();
    Lesson& lesson = draft_.lesson();
    if (lesson.steps.empty()) lesson.workspace.name = page.info().name;
    if (lesson.workspace.name != page.info().name)
        return notice_->showError(
            tr("A lesson stays in one workspace. Go back to %1.").arg(toQString(lessonsPage().info().title)));
    if (!page.isLoaded() || page.isLoading()) return notice_->showError(tr("Wait until the page has opened."));

    LessonScene scene{.usesDefaults = true, .looks = page.storedViews().values()};
    const auto longJobs = page.longJobs();
    QList<View*> views = page.workspace().findChildren<View*>();
    views.removeIf([](const View* view) { return isCopy(*view); }); // A student's page has no duplicates.
    // The first view is the one that is presented, and kept beside the result.
    std::ranges::stable_sort(views, std::greater{}, [](const View* view) { return view->width() * view->height(); });
    for (const View* view : std::as_const(views)) {
        if (!view->isVisible()) continue;
        scene.views.push_back({view->objectName().toStdString()});
        // What a long job has put into a view is not in the parameters, so the scene runs that job.
        if (const auto origin = page.results().originOf(view->objectName());
            origin && !origin->isOld && view->hasContent() &&
            std::ranges::count(longJobs, QString::fromStdString(origin->job), &Workspace::LongJob::name) > 0)
            scene.job.name = origin->job;
    }
    worker_.startNow([=, thin = valueThinner(page), all = valuesOf(page.workspace().sections())](
                         JobContext&, const Publish<JobRunner::Delivery>& deliver) {
        LessonScene recorded = scene;
        for (const StoredValue& each : thin(all)) {
            recorded.values.add(each.name, each.value);
            if (each.isPath) recorded.files.insert(each.name);
        }
        deliver([then, recorded] { then(recorded); });
    });
}

void LessonEditor::record(bool isResult) {
    capture([this, isResult, row = steps_->currentRow()](LessonScene scene) {
        if (isResult)
            scene.controls = controlsForChanges(draft_.lesson().steps[row].start, scene,
                                                lessonsPage().workspace().editableSections());
        restructure(row, [&] { draft_.record(LessonPlace::of(row, isResult), scene); });
        if (!notice_->isError()) showPlainText(status_, tr("Recorded."));
    });
}

bool LessonEditor::isComplete() {
    const auto fault = draft_.fault();
    if (fault && fault->step) steps_->setCurrentRow(*fault->step);
    fault ? notice_->showError(fault->text) : notice_->clear();
    return !fault;
}

void LessonEditor::save(bool underNewName, const std::function<void()>& then) {
    if (!isComplete()) return;
    const auto write = [this, then](const fs::path& path) {
        if (!attempt([&] { draft_.saveAs(path); })) return;
        notice_->clear();
        noteChange();
        rest_.stop();
        removeCopy();
        showPlainText(status_, tr("Saved %1").arg(fromPath(path.filename())));
        if (then) then();
    };
    const fs::path path = draft_.lesson().path;
    if (!underNewName && draft_.ownsFile()) return write(path);
    if (!underNewName && !path.empty())
        notice_->showWarnings({tr("%1 was written by hand or has changed since. Saving over it loses its comments and "
                                  "those changes.")
                                   .arg(fromPath(path.filename()))});
    askWhereToSave(this, tr("Save Lesson"), {tr("Lessons (*.lesson)")}, write);
}

void LessonEditor::pack() {
    if (!isComplete()) return;
    askWhereToSave(this, tr("Pack Lesson"), {tr("Packed lessons (*.lessonpack)")}, [this](const fs::path& path) {
        attempt([&] {
            worker_.startNow([this, path, lesson = draft_.finished(), engine = lessonsPage().engine()](
                                 JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
                require(engine != nullptr, "the workspace has no engine");
                const std::size_t files = packLesson(lesson, *engine, path, job).size();
                deliver([this, path, files, bytes = static_cast<qint64>(fs::file_size(path))] {
                    showPlainText(status_, tr("Saved %1. Size: %2. Files within: %3.")
                                               .arg(fromPath(path.filename()), locale().formattedDataSize(bytes),
                                                    QString::number(files)));
                });
            });
            showPlainText(status_, tr("Packing…"));
        });
    });
}

void LessonEditor::leave(const std::function<void()>& then) {
    if (isBusy()) return notice_->showWarnings({tr("Wait until the editor has finished.")});
    if (!draft_.isUnsaved()) return then();
    if (findChild<QMessageBox*>("unsavedLesson")) return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Lesson"), tr("Save the changes to the lesson?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName("unsavedLesson");
    connect(box, &QDialog::finished, this, [this, box, then](int answer) {
        box->setObjectName("");
        box->deleteLater();
        if (answer == QMessageBox::Save) save(false, then);
        if (answer == QMessageBox::Discard) then();
    });
    box->open();
}

void LessonEditor::closeEvent(QCloseEvent* event) {
    isSettled_ = isSettled_ || (!isBusy() && !draft_.isUnsaved());
    if (isSettled_) return QDockWidget::closeEvent(event);
    event->ignore();
    leave([this] {
        isSettled_ = true;
        close();
    });
}

bool LessonEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &window_ || event->type() != QEvent::Close || isSettled_ || (!isBusy() && !draft_.isUnsaved()))
        return QDockWidget::eventFilter(watched, event);
    event->ignore();
    leave([this] {
        isSettled_ = true;
        close();
        QTimer::singleShot(0, &window_, &QWidget::close);
    });
    return true;
}

} // namespace skybeam
