#pragma once

#include "widgets/field_editor.h"

#include <QScrollArea>

#include <set>

class QToolButton;
class QVBoxLayout;

namespace skybeam {

/// A form made from schemas. Each editor's object name is "section.key". Fields that another field has switched off
/// are hidden, and advanced ones until the user asks.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    /// The form asks for the sections whenever it needs them, and so keeps no pointer into parameters.
    explicit ParameterForm(std::function<Sections()> sections, QWidget* parent = nullptr);

    /// Shows the present values, and rebuilds the form if the sections have changed.
    void refresh();
    /// Unfolds and scrolls to a field. Returns its editor, or null if there is none or it is switched off.
    QWidget* reveal(const std::string& name);

signals:
    /// The form changes no parameter itself: the receiver checks and stores the value.
    void edited(const std::string& section, const std::string& key, const skybeam::Value& value);

private:
    struct Row {
        std::string key;
        bool advanced = false;
        FieldEditor editor;
    };
    struct Group {
        std::string section;
        std::string signature; ///< Changes when the group must be built again.
        QWidget* box = nullptr;
        QToolButton* heading = nullptr;
        QToolButton* more = nullptr;
        std::vector<Row> rows;
    };

    Group buildGroup(const Section& section);
    void showValues(const Group& group, const Section& section);
    void toggle(std::set<std::string>& set, const std::string& section);

    std::function<Sections()> sections_;
    QVBoxLayout* layout_;
    std::vector<Group> groups_;
    std::set<std::string> folded_;
    std::set<std::string> extended_;
};

} // namespace skybeam
