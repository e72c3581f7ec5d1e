#include "app/gui/history.h"

#include <QGuiApplication>

#include <algorithm>
#include <unordered_map>

namespace skybeam {

class History::State {
public:
    /// Values that `similar` has too are not stored again.
    State(PageState state, const StatePtr& similar) : withoutValues_(std::move(state)) {
        std::unordered_map<std::string_view, EntryPtr> known;
        if (similar)
            for (const EntryPtr& entry : similar->values_) known.emplace(entry->first, entry);
        values_.reserve(withoutValues_.values.size());
        for (Entry& entry : std::exchange(withoutValues_.values, std::vector<Entry>())) {
            const auto found = known.find(entry.first);
            const bool isKnown = found != known.end() && *found->second == entry;
            values_.push_back(isKnown ? found->second : std::make_shared<const Entry>(std::move(entry)));
        }
    }

    [[nodiscard]] PageState whole() const {
        PageState state = withoutValues_;
        for (const EntryPtr& entry : values_) state.values.push_back(*entry);
        return state;
    }

    [[nodiscard]] bool equals(const State& other) const {
        return withoutValues_.file == other.withoutValues_.file &&
               std::ranges::equal(values_, other.values_,
                                  [](const EntryPtr& a, const EntryPtr& b) { return a == b || *a == *b; });
    }

private:
    using Entry = std::pair<std::string, Value>;
    using EntryPtr = std::shared_ptr<const Entry>;

    PageState withoutValues_;
    std::vector<EntryPtr> values_;
};

class History::Step : public QUndoCommand {
public:
    Step(History& history, StatePtr before, StatePtr after)
        : history_(history), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { history_.goTo(before_); }
    /// The stack calls it at once, for a step that has been taken already.
    void redo() override {
        if (!std::exchange(isNew_, false)) history_.goTo(after_);
    }

private:
    History& history_;
    StatePtr before_, after_;
    bool isNew_ = true;
};

History::History(Page page) : page_(std::move(page)) {
    steps_.setUndoLimit(200);
    rest_.setInterval(500);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton && !page_.isChanging()) settle();
    });
}

void History::begin(const std::string& cause) {
    if (cause.empty() || cause != cause_) settle();
    cause_ = cause;
    isEditing_ = true;
    isExcused_ = false;
}

void History::changed() {
    if (!current_) return;
    ++revision_;
    rest_.start();
    if (!std::exchange(isUnsettled_, true)) emit updated();
}

History::StatePtr History::takeState(const StatePtr& similar) {
    PageState state = page_.capture();
    isEditing_ = false;
    emit settled(state);
    return std::make_shared<const State>(std::move(state), similar);
}

void History::settle() {
    rest_.stop();
    if (!std::exchange(isUnsettled_, false)) return;
    StatePtr state = takeState(current_);
    if (current_ && !state->equals(*current_)) steps_.push(new Step(*this, current_, state));
    if (std::exchange(isExcused_, false)) keepAsSafe(state);
    current_ = std::move(state);
    emit updated();
}

void History::addStep(std::function<void()> undo, std::function<void()> redo, bool joinsLastEdit) {
    struct OtherStep : QUndoCommand {
        std::function<void()> back, forward;
        void undo() override { back(); }
        void redo() override { forward(); }
    };
    auto* step = new OtherStep;
    step->back = std::move(undo);
    step->forward = std::move(redo);
    if (!joinsLastEdit && !page_.isChanging()) settle();
    steps_.beginMacro({});
    if (joinsLastEdit) settle();
    steps_.push(step);
    steps_.endMacro();
    emit updated();
}

void History::goTo(StatePtr state) {
    target_ = std::move(state);
    page_.restore(target_->whole());
}

bool History::isSafe(const State& state) const {
    return std::ranges::any_of(safe_, [&](const StatePtr& each) { return each->equals(state); });
}

void History::keepAsSafe(StatePtr state) {
    safe_.push_back(std::move(state));
    if (safe_.size() > 20) safe_.pop_front();
}

void History::opened(bool isOnDisk) {
    ++revision_;
    isUnsettled_ = true;
    isExcused_ = isOnDisk;
    settle();
}

void History::restored() {
    ++revision_;
    isUnsettled_ = isExcused_ = false;
    current_ = takeState(target_);
    // Values that a workspace derives may have come out a rounding away.
    if (isSafe(*target_) && !isSafe(*current_)) keepAsSafe(current_);
    emit updated();
}

void History::saved(const PageState& state) {
    ++revision_;
    if (!page_.isChanging()) settle();
    safe_ = {std::make_shared<const State>(state, current_)};
    emit updated();
}

void History::undo() {
    settle();
    steps_.undo();
    emit updated();
}

void History::redo() {
    settle();
    steps_.redo();
    emit updated();
}

bool History::hasUnsavedWork() const {
    return current_ && !isExcused_ && !isSafe(isUnsettled_ ? State(page_.capture(), current_) : *current_);
}

bool History::seemsUnsaved() const {
    return current_ && !isExcused_ && ((isUnsettled_ && isEditing_) || !isSafe(*current_));
}

} // namespace skybeam
