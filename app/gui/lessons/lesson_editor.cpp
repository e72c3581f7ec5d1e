#include "app/gui/lessons/lesson_editor.h"

#include "app/gui/docks/view_copies.h"
#include "app/gui/lessons/lesson_words.h"
#include "app/gui/lessons/lessons.h"
#include "app/gui/lessons/question_form.h"
#include "app/gui/lessons/scene_form.h"
#include "app/gui/main_window.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabWidget>

#include <algorithm>

namespace skybeam {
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

} // namespace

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

} // namespace skybeam
