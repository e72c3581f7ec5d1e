#include "app/gui/panels/job_panels.h"

#include "compute/jobs/document.h"
#include "widgets/controls.h"
#include "widgets/tabs.h"
#include "widgets/text.h"

#include <QLayout>
#include <QTabWidget>

#include <algorithm>

namespace skybeam {
namespace {

bool listsSection(const jobs::Job& job, const Section& section) {
    return std::ranges::count(job.sections, section.name, &Section::name) > 0;
}

QString saveEntryOf(const JobPanel& panel) {
    return "save_" + panel.name();
}

} // namespace

JobPanels::JobPanels(Workspace& workspace, std::shared_ptr<const jobs::Engine> engine)
    : workspace_(workspace), engine_(std::move(engine)) {
    connect(&workspace, &Workspace::figuresChanged, this, [this](const std::vector<Figure>& figures) {
        ownFigures_ = figures;
        showFigures();
    });
    if (!engine_) return;
    for (const jobs::Job& job : engine_->jobs)
        if (!job.panel.label.empty()) panels_.push_back(new JobPanel(job));
    if (panels_.empty()) return;

    tabs_ = new Tabs("jobTabs", tr("Jobs"));
    tabs_->addTab(workspace.layout()->itemAt(0)->widget(), tr("Overview"));
    for (JobPanel* panel : panels_) {
        tabs_->addTab(panel, panel->label());
        connect(panel, &JobPanel::figuresChanged, this, &JobPanels::showFigures);
    }
    workspace.layout()->addWidget(tabs_);
    // A tab of many views that is not in front must not claim their room.
    const auto fitFront = [this] {
        for (int index = 0; index < tabs_->count(); ++index) {
            const auto policy = index == tabs_->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            tabs_->widget(index)->setSizePolicy(policy, policy);
        }
    };
    fitFront();
    connect(tabs_, &QTabWidget::currentChanged, this, [this, fitFront] {
        fitFront();
        showFigures();
        emit frontChanged();
    });
    workspace.connectPanels();
}

void JobPanels::showFigures() {
    const JobPanel* panel = inFront();
    emit figuresChanged(panel && !panel->figures().empty() ? panel->figures() : ownFigures_);
}

JobPanel* JobPanels::find(const QString& job) const {
    const auto found = std::ranges::find(panels_, job, &JobPanel::name);
    return found == panels_.end() ? nullptr : *found;
}

JobPanel* JobPanels::inFront() const {
    return tabs_ ? qobject_cast<JobPanel*>(tabs_->currentWidget()) : nullptr;
}

const JobPanel* JobPanels::holderOf(const QString& view) const {
    const auto found = std::ranges::find_if(panels_, [&](const JobPanel* panel) {
        return std::ranges::count(panel->views(), view, &View::objectName) > 0;
    });
    return found == panels_.end() ? nullptr : *found;
}

void JobPanels::start(JobPanel& panel, const std::shared_ptr<InputCache>& cache) {
    bringToFront(&panel);
    const auto run = [engine = engine_, name = panel.job().name, values = valuesOf(workspace_.sections()),
                      cache](const Device& device, JobContext& job, const Publish<jobs::Result>& publish) {
        Settings settings = settingsOf(values);
        settings.cache = cache;
        return jobs::Document(*engine, name, settings).watch(device, job, publish);
    };
    workspace_.startJob(panel.label(), run, [this, &panel](const jobs::Result& result) {
        panel.showResult(result);
        if (panel.job().panel.adoptsChanges && !result.changes.empty()) {
            takeOver(result.changes);
            emit workspace_.formOutdated();
            emit adopted();
        }
        workspace_.showProducts(panel.name(), result.products);
    });
}

void JobPanels::takeOver(Settings changes) {
    changes.apply(workspace_.sections());
    changes.requireAllApplied();
}

Sections JobPanels::forForm(Sections sections) const {
    if (panels_.empty()) return sections;
    const auto isOfPanelsAlone = [this](const Section& section) {
        bool isListed = false;
        for (const jobs::Job& job : engine_->jobs) {
            if (!listsSection(job, section)) continue;
            if (job.panel.label.empty()) return false;
            isListed = true;
        }
        return isListed;
    };
    const JobPanel* front = inFront();
    std::erase_if(sections, [&](const Section& section) {
        if (front && std::ranges::count(front->job().ignoredSections, section.name) > 0) return true;
        return isOfPanelsAlone(section) && !(front && listsSection(front->job(), section));
    });
    std::ranges::stable_partition(sections, isOfPanelsAlone);
    return sections;
}

std::vector<Workspace::SaveAction> JobPanels::saveActions() const {
    std::vector<Workspace::SaveAction> actions = workspace_.saveActions();
    for (const JobPanel* panel : panels_) {
        const jobs::Panel& declared = panel->job().panel;
        if (declared.saveLabel.empty()) continue;
        actions.push_back(
            {.name = saveEntryOf(*panel),
             .label = toQString(declared.saveLabel),
             .filters = declared.saveFilter.empty() ? QStringList() : QStringList{toQString(declared.saveFilter)},
             .command = panel->job().name});
    }
    return actions;
}

std::vector<std::string> JobPanels::unreadBy(const QString& longJob) const {
    const JobPanel* panel = find(longJob);
    if (!panel) return workspace_.unreadBy(longJob);
    std::vector<std::string> starts = panel->job().ignoredSections;
    for (std::string& start : starts) start += '.';
    return starts;
}

std::string JobPanels::commandFor(const QString& name) const {
    if (const JobPanel* holder = holderOf(name)) return holder->job().name;
    for (const JobPanel* panel : panels_)
        if (name == saveEntryOf(*panel)) return panel->job().name;
    return workspace_.commandFor(name);
}

} // namespace skybeam
