#include "app/gui/page_results.h"

#include "app/gui/kept_results.h"
#include "app/gui/panels/job_panels.h"
#include "app/gui/shelf/run_card.h"
#include "widgets/tabs.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cmath>

namespace skybeam {
namespace {

bool startsWithAny(std::string_view name, const std::vector<std::string>& starts) {
    return std::ranges::any_of(starts, [&](const std::string& start) { return name.starts_with(start); });
}

std::vector<Origin::Parameter> parametersInUse(const Sections& sections) {
    std::vector<Origin::Parameter> parameters;
    for (const Section& section : sections) {
        for (const FieldInfo* field : section.fields()) {
            if (!section.isEnabled(field->key)) continue;
            Value value = section.get(field->key);
            const bool isPath = field->kind == FieldKind::Path && !toString(value).empty();
            if (isPath) value = std::filesystem::absolute(toString(value)).string();
            parameters.push_back({section.name, field->key, std::move(value), isPath});
        }
    }
    return parameters;
}

} // namespace

PageResults::PageResults(Workspace& workspace, const JobPanels& panels)
    : workspace_(workspace), panels_(panels), views_(workspace.findChildren<View*>()) {
    for (const View* view : views_) {
        connect(view, &View::contentChanged, this, [this, view] { noteContent(*view); });
        connect(view, &View::comparisonChanged, this, [this] {
            if (!isRestoring_) noteChange();
        });
    }
    connect(&workspace, &Workspace::formOutdated, this, [this] {
        if (delivering_ && *delivering_) movesParameters_ = true;
    });
}

bool PageResults::reads(const QString& longJob, std::string_view parameter) const {
    return !startsWithAny(parameter, panels_.unreadBy(longJob));
}

std::size_t PageResults::digestFor(const Origin& origin, const PageState& state) const {
    const auto unread = panels_.unreadBy(QString::fromStdString(origin.job));
    std::size_t digest = 0;
    for (const auto& [name, value] : state.values) {
        if (startsWithAny(name, unread)) continue;
        // Numbers count to about ten digits, since those that a workspace derives may be a rounding away after Undo.
        const auto* number = std::get_if<double>(&value);
        int exponent = 0;
        const Value rounded = number ? Value(std::round(std::frexp(*number, &exponent) * 0x1p36)) : value;
        digest = qHashMulti(digest, std::hash<std::string>()(name), std::hash<Value>()(rounded), exponent);
    }
    return digest;
}

PageResults::OriginPtr PageResults::beginLongJob(const QString& name, const Sections& sections,
                                                 const PageState& state) {
    running_ = std::make_shared<Origin>(name.toStdString(), parametersInUse(sections));
    running_->currentFor = digestFor(*running_, state);
    movesParameters_ = isExcused_ = false;
    return running_;
}

void PageResults::deliver(const OriginPtr& origin, const std::function<void()>& show) {
    if (!origin) isBehind_ = false;
    {
        const QScopedValueRollback<std::optional<OriginPtr>> delivering(delivering_, origin);
        show();
    }
    if (!isBehind_ && std::exchange(showsBehind_, false)) showRemarks();
}

void PageResults::noteContent(const View& view) {
    if (isRestoring_) return;
    const OriginPtr before = origins_.value(&view);
    if (following_.contains(&view)) {
        if (delivering_ && *delivering_) isBehind_ = false;
        return;
    }
    if (!view.hasContent()) {
        origins_.remove(&view);
    } else if (delivering_ && *delivering_) {
        origins_[&view] = *delivering_;
        if (following_.isEmpty()) isBehind_ = false; // It has started before the page's first result.
        if (!isExcused_) noteChange();
    } else if (delivering_ || !before) { // Otherwise the user has chosen another aspect of the same result.
        following_ << &view;
        origins_.remove(&view);
    }
    if (origins_.value(&view) != before) showRemarks();
}

void PageResults::endLongJob(bool isFinished, double progress, bool goesOn) {
    const OriginPtr origin = std::exchange(running_, nullptr);
    if (!origin) return;
    origin->isFinished = isFinished;
    origin->wentOn = goesOn;
    origin->percentDone = progress < 0 ? -1 : static_cast<int>(100 * progress);
    if (!std::exchange(isExcused_, false) && workspace_.keptData()) noteChange();
    showRemarks();
}

void PageResults::comeToRest(bool wasStopped) {
    if (wasStopped && !isBehind_ && workspace_.keptData()) noteChange();
    if (std::exchange(showsBehind_, isBehind_) != isBehind_) showRemarks();
}

void PageResults::noteState(const PageState& state) {
    // What a fit has done to the parameters does not make its own history an older result.
    if (running_ && movesParameters_) running_->currentFor = digestFor(*running_, state);
    for (const OriginPtr& origin : std::as_const(origins_)) {
        const std::size_t digest = digestFor(*origin, state);
        if (!origin->currentFor && !origin->isOld) origin->currentFor = digest;
        origin->isOld = origin->currentFor != digest;
    }
    if (!origins_.isEmpty()) showRemarks();
}

void PageResults::noteAdopted(const std::string& job) {
    for (const OriginPtr& origin : std::as_const(origins_))
        if (origin->job == job && !origin->isOld) origin->currentFor.reset();
}

std::shared_ptr<const Origin> PageResults::originOf(const QString& name) const {
    const std::string command = panels_.commandFor(name);
    OriginPtr ofCommand;
    for (const auto& [view, origin] : origins_.asKeyValueRange()) {
        if (view->objectName() == name) return origin;
        if (origin->job == command) ofCommand = origin;
    }
    return ofCommand;
}

std::shared_ptr<const Origin> PageResults::originInOverview(const View& view) const {
    return panels_.holderOf(view.objectName()) ? nullptr : origins_.value(&view);
}

bool PageResults::follows(const QString& name) const {
    return std::ranges::count(following_, name, &View::objectName) > 0;
}

void PageResults::showRemarks() const {
    for (View* view : views_) {
        const auto origin = following_.contains(view) ? nullptr : originOf(view->objectName());
        QStringList remarks;
        if (origin && !origin->isFinished && origin != running_)
            remarks << (origin->wentOn            ? tr("Unfinished: the rest goes to the run's card.")
                        : origin->percentDone < 0 ? tr("Unfinished: the job was stopped.")
                                                  : tr("Unfinished: stopped at %1%.").arg(origin->percentDone));
        if (origin ? origin->isOld : showsBehind_ && view->hasContent())
            remarks << tr("Older result: the parameters have changed.");
        view->setRemark(remarks.join(' '));
    }
}

std::shared_ptr<const KeptResults> PageResults::capture() const {
    KeptResults results{.data = workspace_.keptData()};
    bool isNeeded = static_cast<bool>(results.data);
    for (const View* view : views_) {
        KeptView& kept = results.views.emplace_back(view->objectName(), view->isVisibleTo(&workspace_));
        if (const OriginPtr origin = origins_.value(view)) {
            kept.origin = std::make_shared<Origin>(*origin); // A worker will read it while the page goes on.
            kept.content = view->content();
        }
        if (const JobPanel* panel = kept.origin ? panels_.holderOf(kept.name) : nullptr;
            panel && view == &panel->summary()) {
            kept.figures = panel->figures();
            kept.proposal = parametersIn(panel->proposal());
        }
        if (view->isPinned()) {
            kept.pinned = view->pinnedContent();
            kept.pinnedParameters = pins_.value(view->objectName());
            kept.comparison = view->comparison();
        }
        isNeeded = isNeeded || kept.origin || kept.pinned;
    }
    return isNeeded ? std::make_shared<const KeptResults>(std::move(results)) : nullptr;
}

void PageResults::restore(const KeptResults& results) {
    const QScopedValueRollback restoring(isRestoring_, true);
    for (const KeptView& kept : results.views)
        if (const JobPanel* holder = kept.figures ? panels_.holderOf(kept.name) : nullptr)
            panels_.find(holder->name())->restore(*kept.figures, settingsOf(kept.proposal));
    QList<View*> inFront;
    for (View* view : views_) {
        const auto kept = std::ranges::find(results.views, view->objectName(), &KeptView::name);
        if (kept == results.views.end()) continue;
        if (kept->isInFront) inFront << view;
        if (!results.leavesPins) {
            kept->pinned ? view->restorePin(*kept->pinned, kept->comparison) : view->unpin();
            pins_[kept->name] = kept->pinnedParameters;
        }
        if (!kept->origin) continue;
        view->restoreContent(kept->content);
        following_.remove(view);
        origins_[view] = std::make_shared<Origin>(*kept->origin);
        origins_[view]->isOld = kept->origin->isOld || !results.isCurrent;
    }
    if (results.data) workspace_.restoreData(results.data(), results.isCurrent);
    for (View* view : inFront) bringToFront(view);
    showRemarks();
}

void PageResults::carryOver(const QVariantMap& data) {
    const QScopedValueRollback restoring(isRestoring_, true);
    QList<View*> inFront = views_;
    inFront.removeIf([this](const View* view) { return !view->isVisibleTo(&workspace_); });
    workspace_.restoreData(data, true);
    for (View* view : inFront) bringToFront(view);
}

void PageResults::noteChange() {
    if (revision_++ == savedRevision_) emit changed();
}

void PageResults::saved(unsigned revision) {
    savedRevision_ = std::max(savedRevision_, revision);
    emit changed();
}

} // namespace skybeam
