#include "app/gui/studies/study_dialog.h"

#include "app/gui/output_records.h"
#include "app/gui/page_document.h"
#include "app/gui/shelf/run_queue.h"
#include "app/gui/studies/study_outcome.h"
#include "compute/core/files.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/parameter_form.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace skybeam {
namespace {

constexpr std::size_t mostStudiedParameters = 8;

} // namespace

StudyDialog::StudyDialog(WorkspacePage& page, StudyPlan::Kind kind)
    : QDialog(page.window()),
      page_(page),
      parameters_(movableParameters(page.workspace().editableSections())),
      plan_{.kind = kind},
      job_(new NameBox("studiedJob", tr("Job"), tr("The command that is run at each point"))),
      choices_(new QVBoxLayout),
      add_(makeButton("addParameter", tr("Add a Parameter"))),
      remove_(makeButton("removeParameter", tr("Remove the Last"))),
      form_(new ParameterForm([this] { return plan_.sections(); })),
      progress_(new QProgressBar),
      run_(makeButton("runSweep", tr("Run"))),
      adopt_(makeButton("adoptBest", tr("Use the Best Values"))),
      save_(makeButton("saveSweep", tr("Save Table…"))),
      notice_(new Notice),
      result_(new QComboBox),
      plot_(new PlotView("sweep",
                         std::array{tr("Sweep"), tr("Optimisation"), tr("Tolerances")}.at(static_cast<int>(kind)))),
      summary_(plainLabel()) {
    setObjectName("sweep");
    setWindowTitle(plot_->title());
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();
    listJobs();
    addParameter();

    connect(add_, &QPushButton::clicked, this, &StudyDialog::addParameter);
    connect(remove_, &QPushButton::clicked, this, &StudyDialog::removeParameter);
    connect(form_, &ParameterForm::edited, this, &StudyDialog::edit);
    connect(result_, &QComboBox::activated, this, &StudyDialog::showOutcome);
    connect(run_, &QPushButton::clicked, this, [this] {
        if (!isRunning()) return start();
        runner_.stop();
        page_.queue().stop(card_);
    });
    connect(&page.shelf(), &RunShelf::cardChanged, this, &StudyDialog::followCard);
    connect(&page.shelf(), &RunShelf::replaced, this, &QDialog::reject); // Its parameters are another document's.
    connect(&page, &QObject::destroyed, this, &QObject::deleteLater);
    connect(adopt_, &QPushButton::clicked, this, &StudyDialog::adoptBest);
    connect(save_, &QPushButton::clicked, this, [this] { askToSaveTable(); });
    connect(plot_, &View::exportRequested, this, [this](const std::filesystem::path& path) {
        const auto prepare = [&] {
            const FileWriter writer = plot_->prepareExport(path); // It refuses an empty plot.
            return recordedAsItIs(writer, path, page_, outcome_->provenance());
        };
        emit page_.writingRequested(path, prepare, {});
    });
    connect(&runner_, &JobController::changed, this, &StudyDialog::showProgress);
    connect(&runner_, &JobController::failed, this,
            [this](const Failure& failure) { notice_->showError(failure.text); });
    connect(&runner_, &JobController::ended, this, [this] {
        if (runner_.state() != JobState::Failed) notice_->showWarnings(runner_.warnings());
    });
    if (kind != StudyPlan::Kind::Optimisation) return;
    connect(job_, &QComboBox::activated, this, &StudyDialog::listObjectives);
    listObjectives();
}

void StudyDialog::arrange() {
    nameControl(*result_, "sweepResult", tr("Result"));
    result_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    result_->setEnabled(false);
    run_->setProperty("role", "run");
    save_->setEnabled(false);
    adopt_->setEnabled(false);
    progress_->setTextVisible(false);
    form_->setFixedWidth(20 * fontMetrics().height());
    job_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    summary_->setObjectName("studySummary");
    summary_->setWordWrap(true);
    summary_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    plot_->addHeaderWidget(result_);
    plot_->setPlaceholder(plan_.kind == StudyPlan::Kind::Optimisation
                              ? tr("Choose the parameters, their bounds and the number above, and press Run.")
                              : tr("Choose a parameter and its range, and press Run."));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add_);
    buttons->addWidget(remove_);
    auto* side = new QVBoxLayout;
    side->addWidget(job_);
    side->addLayout(choices_);
    side->addLayout(buttons);
    for (QWidget* part : std::array<QWidget*, 5>{form_, progress_, run_, adopt_, save_}) side->addWidget(part);
    auto* results = new QVBoxLayout;
    results->addWidget(notice_);
    results->addWidget(plot_, 1);
    results->addWidget(summary_);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addLayout(results, 1);
    adopt_->setVisible(plan_.kind == StudyPlan::Kind::Optimisation);
    progress_->hide();
    summary_->hide();
    resize(960, 560);
}

void StudyDialog::listJobs() {
    for (const jobs::Job& job : page_.engine()->jobs) {
        const QString name = QString::fromStdString(job.name);
        job_->addItem(tr("Job: %1").arg(name), name);
        job_->setItemData(job_->count() - 1, plainToolTip(toQString(job.help)), Qt::ToolTipRole);
    }
    job_->setCurrentIndex(std::max(0, job_->findData(QString::fromStdString(page_.viewsJob()))));
}

void StudyDialog::addParameter() {
    const std::size_t row = plan_.ranges.size();
    auto* box = new NameBox("sweptParameter", tr("Parameter"), {});
    if (row > 0) box->setObjectName(box->objectName() + QString::number(row + 1));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& each : parameters_) box->addItem(toQString(each.title), QString::fromStdString(each.name));
    // The first is the field that has the focus, and each other the one after the last.
    const int found = box->findData(
        QString::fromStdString(row == 0 ? page_.form().focusedField() : plan_.ranges.back().parameter.name));
    box->setCurrentIndex(row == 0 ? std::max(0, found) : (found + 1) % box->count());
    plan_.ranges.emplace_back(parameters_.at(box->currentIndex()));
    connect(box, &QComboBox::currentIndexChanged, this, [this, row](int index) {
        plan_.ranges.at(row) = StudyPlan::Range(parameters_.at(index));
        followPlan();
    });
    choices_->addWidget(box);
    setTabOrder(row == 0 ? job_ : choices_->itemAt(choices_->count() - 2)->widget(), box);
    followPlan();
}

void StudyDialog::removeParameter() {
    plan_.ranges.pop_back();
    delete choices_->itemAt(choices_->count() - 1)->widget();
    followPlan();
}

void StudyDialog::followPlan() {
    add_->setEnabled(plan_.ranges.size() < mostStudiedParameters);
    remove_->setEnabled(plan_.ranges.size() > 1);
    form_->refresh();
    if (outcome_) plot_->setRemark(tr("Older result: the parameters have changed."));
}

void StudyDialog::edit(const std::string& section, const std::string& key, const Value& value) {
    try {
        for (const Section& each : plan_.sections())
            if (each.name == section) each.set(key, value);
        notice_->clear();
    } catch (const InputError& error) {
        notice_->showError(toQString(error.message()));
    }
    followPlan();
}

void StudyDialog::listObjectives() {
    offer({}, {});
    runner_.startNow([this, page = PageDocument(page_, job_->currentData().toString().toStdString())](
                         JobContext& job, const Publish<JobRunner::Delivery>& deliver) {
        const Report numbers = numbersOf(page.document(job).run(page.options, job).numbers);
        QStringList names;
        for (const auto& item : numbers.items()) names << QString::fromStdString(item.key());
        deliver([this, names] { offer(names, {}); });
    });
}

void StudyDialog::start() {
    notice_->clear();
    plan_.objective = result_->currentText().toStdString();
    if (plan_.kind == StudyPlan::Kind::Optimisation && plan_.objective.empty()) return listObjectives();
    if (!folder_->isValid()) return notice_->showError(folder_->errorString());
    const std::string name = job_->currentData().toString().toStdString();
    coming_ = std::make_shared<decltype(coming_)::element_type>();
    const auto work = [plan = plan_, folder = folder_, coming = coming_,
                       page = PageDocument(page_, name)](JobContext& job) {
        jobs::RunOptions options = page.options;
        options.force = true; // The folder is this dialog's own, and may hold the table of another job.
        *coming = std::make_shared<const StudyOutcome>(plan, page.document(job), options, toPath(folder->path()), job);
        return coming->load()->output();
    };
    const QString label = tr("%1: %2").arg(plot_->title(), toQString(plan_.ranges.front().parameter.field.label));
    card_ = page_.queue().requestStudy({.job = name, .study = plan_.terms(), .label = label}, work);
    showProgress();
}

void StudyDialog::followCard(int number) {
    if (card_ == 0 || number != card_) return;
    const CardPtr card = page_.shelf().current()->find(number);
    if (!card || card->hasEnded()) card_ = 0;
    showProgress();
    if (!card || !card->hasEnded()) return;
    card->failure.isEmpty() ? notice_->showWarnings(card->warnings) : notice_->showError(card->failure);
    if (!coming_->load()) return;
    outcome_ = coming_->load();
    save_->setEnabled(true);
    adopt_->setEnabled(true);
    plot_->setRemark({});
    offer(outcome_->names(), outcome_->mostTelling());
    showOutcome();
}

void StudyDialog::showProgress() {
    const CardPtr card = page_.shelf().current()->find(card_);
    const int percent = card ? card->percentDone : -1;
    run_->setText(!isRunning()                                     ? tr("Run")
                  : card && card->state == RunCard::State::Waiting ? tr("Stop Waiting")
                                                                   : tr("Stop"));
    progress_->setVisible(isRunning());
    progress_->setRange(0, percent < 0 ? 0 : 100);
    progress_->setValue(percent);
}

void StudyDialog::offer(const QStringList& names, const QString& usual) {
    const QString before = result_->currentText();
    result_->clear();
    result_->addItems(names);
    result_->setCurrentText(names.contains(before) ? before : usual);
    result_->setEnabled(!names.empty());
}

void StudyDialog::showOutcome() {
    if (!outcome_) return;
    const std::string name = result_->currentText().toStdString();
    plot_->restoreContent({.plot = outcome_->plot(name)});
    summary_->setText(outcome_->summary(name));
    summary_->setVisible(!summary_->text().isEmpty());
}

void StudyDialog::adoptBest() {
    for (const auto& [name, value] : outcome_->best())
        page_.edit(name.substr(0, name.find('.')), name.substr(name.find('.') + 1), value);
    accept();
}

void StudyDialog::askToSaveTable() {
    askWhereToSave(this, tr("Save Table"), {tr("CSV table (*.csv)")}, [this](const std::filesystem::path& path) {
        const auto prepare = [&] {
            return recordedAsItIs([path, csv = outcome_->csv()] { writeFile(path, csv); }, path, page_,
                                  outcome_->provenance());
        };
        emit page_.writingRequested(path, prepare, {});
    });
}

} // namespace skybeam
