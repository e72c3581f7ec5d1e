#include "widgets/parameter_form.h"

#include "widgets/text.h"

#include <QGridLayout>
#include <QToolButton>

#include <algorithm>

namespace skybeam {
namespace {

std::string signatureOf(const Section& section) {
    std::string signature = section.name;
    for (const FieldInfo* field : section.fields()) {
        signature.append(" ").append(field->key).append(field->shownUnit).append(field->label.source);
        signature.append(std::to_string(field->maximum));
        for (const auto& choice : field->choices) signature += choice.key;
    }
    return signature;
}

} // namespace

ParameterForm::ParameterForm(std::function<Sections()> sections, QWidget* parent)
    : QScrollArea(parent), sections_(std::move(sections)) {
    auto* content = new QWidget;
    layout_ = new QVBoxLayout(content);
    layout_->setContentsMargins(12, 8, 10, 8);
    layout_->setSpacing(10);
    layout_->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ParameterForm::refresh() {
    std::vector<Group> groups;
    for (const auto& section : sections_()) {
        const auto kept = std::ranges::find(groups_, signatureOf(section), &Group::signature);
        if (kept == groups_.end()) {
            groups.push_back(buildGroup(section));
        } else {
            groups.push_back(std::move(*kept));
            groups_.erase(kept);
        }
        const int place = static_cast<int>(groups.size()) - 1;
        if (layout_->indexOf(groups.back().box) != place) layout_->insertWidget(place, groups.back().box);
        showValues(groups.back(), section);
    }
    // Later, because one of their editors may be the caller.
    for (const auto& gone : std::exchange(groups_, std::move(groups))) {
        for (const auto& row : gone.rows) {
            row.editor.widget->blockSignals(true);
            row.editor.widget->setObjectName("");
        }
        layout_->removeWidget(gone.box);
        gone.box->hide();
        gone.box->deleteLater();
    }
}

ParameterForm::Group ParameterForm::buildGroup(const Section& section) {
    Group group{.section = section.name, .signature = signatureOf(section), .box = new QWidget(widget())};
    auto* grid = new QGridLayout(group.box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    group.heading = new QToolButton(group.box);
    group.heading->setProperty("strong", true);
    group.heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    group.heading->setIconSize({11, 11});
    group.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    group.heading->setFocusPolicy(Qt::TabFocus);
    connect(group.heading, &QToolButton::clicked, this, [this, name = section.name] { toggle(folded_, name); });
    grid->addWidget(group.heading, 0, 0, 1, 2);

    auto fields = section.fields();
    std::ranges::stable_partition(fields, [](const FieldInfo* field) { return !field->advanced; });
    for (const FieldInfo* field : fields) {
        const auto report = [this, name = section.name, key = field->key](const Value& value) {
            emit edited(name, key, value);
        };
        const FieldEditor editor = makeFieldEditor(*field, group.box, report);
        editor.widget->setObjectName(section.name + '.' + field->key);

        const int row = grid->rowCount();
        grid->addWidget(editor.label, row, 0);
        grid->addWidget(editor.widget, row, 1);
        group.rows.push_back({field->key, field->advanced, editor});
    }

    group.more = new QToolButton(group.box);
    group.more->setProperty("link", true);
    group.more->setFocusPolicy(Qt::TabFocus);
    connect(group.more, &QToolButton::clicked, this, [this, name = section.name] { toggle(extended_, name); });
    grid->addWidget(group.more, grid->rowCount(), 0, 1, 2);
    return group;
}

void ParameterForm::showValues(const Group& group, const Section& section) {
    static const QIcon foldedIcon(":/icons/right.svg");
    static const QIcon openIcon(":/icons/down.svg");
    const bool open = !folded_.contains(section.name);
    const bool extended = extended_.contains(section.name);
    group.heading->setText(toQString(section.title).replace('&', "&&"));
    if (const QIcon& icon = open ? openIcon : foldedIcon; icon.cacheKey() != group.heading->icon().cacheKey())
        group.heading->setIcon(icon);
    bool hasAny = false;
    bool hasAdvanced = false;
    for (const auto& row : group.rows) {
        const bool enabled = section.isEnabled(row.key);
        hasAny = hasAny || enabled;
        hasAdvanced = hasAdvanced || (enabled && row.advanced);
        const bool visible = open && enabled && (extended || !row.advanced);
        row.editor.label->setVisible(visible);
        row.editor.widget->setVisible(visible);
        row.editor.show(section.get(row.key));
    }
    group.more->setText(extended ? tr("Fewer") : tr("More…"));
    group.more->setVisible(open && hasAdvanced);
    group.box->setVisible(hasAny);
}

void ParameterForm::toggle(std::set<std::string>& set, const std::string& section) {
    if (set.erase(section) == 0) set.insert(section);
    refresh();
}

QWidget* ParameterForm::reveal(const std::string& name) {
    for (const auto& group : groups_) {
        for (const auto& row : group.rows) {
            if (group.section + '.' + row.key != name) continue;
            QWidget* const editor = row.editor.widget;
            folded_.erase(group.section);
            if (row.advanced) extended_.insert(group.section);
            refresh();
            ensureWidgetVisible(editor);
            return editor->isHidden() ? nullptr : editor;
        }
    }
    return nullptr;
}

} // namespace skybeam
