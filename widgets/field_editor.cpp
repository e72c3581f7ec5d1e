#include "widgets/field_editor.h"

#include "widgets/file_dialogs.h"
#include "widgets/number_edit.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QWheelEvent>

namespace skybeam {
namespace {

using Edited = std::function<void(const Value&)>;

/// Scrolling the form past a list must not change it.
class ChoiceBox : public QComboBox {
public:
    explicit ChoiceBox(QWidget* parent) : QComboBox(parent) { setFocusPolicy(Qt::StrongFocus); }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QComboBox::wheelEvent(event) : event->ignore(); }
};

FieldEditor switchEditor(QWidget* parent, const Edited& edited) {
    auto* box = new QCheckBox(parent);
    QObject::connect(box, &QCheckBox::clicked, box, [edited](bool on) { edited(on); });
    return {.widget = box, .show = [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

FieldEditor choiceEditor(const FieldInfo& field, QWidget* parent, const Edited& edited) {
    auto* box = new ChoiceBox(parent);
    for (const auto& choice : field.choices) {
        const QString key = QString::fromStdString(choice.key);
        box->addItem(choice.label.empty() ? key : toQString(choice.label), key);
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [box, edited] { edited(box->currentData().toString().toStdString()); });
    return {.widget = box, .show = [box](const Value& value) {
                box->setCurrentIndex(box->findData(QString::fromStdString(toString(value))));
            }};
}

FieldEditor numberEditor(const FieldInfo& field, QWidget* parent, QWidget* label, const Edited& edited) {
    auto* edit = new NumberEdit(field, parent);
    edit->addDragHandle(label);
    QObject::connect(edit, &NumberEdit::edited, edit, edited);
    return {.widget = edit, .show = [edit](const Value& value) { edit->setValue(value); }};
}

FieldEditor textEditor(const FieldInfo& field, QWidget* parent, const Edited& edited) {
    auto* edit = new QLineEdit(parent);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, edited] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        edited(edit->text().toStdString());
    });
    if (field.kind == FieldKind::Path) {
        edit->setPlaceholderText(toQString(TEXT("none")));
        QAction* browse = edit->addAction(QIcon(":/icons/folder.svg"), QLineEdit::TrailingPosition);
        browse->setText(toQString(TEXT("Choose a file")));
        QObject::connect(browse, &QAction::triggered, edit, [edit, edited, title = toQString(field.label)] {
            askForFile(edit, title, {}, [edited](const std::filesystem::path& path) { edited(path.string()); });
        });
    }
    return {.widget = edit, .show = [edit](const Value& value) {
                const QString text = QString::fromStdString(toString(value));
                if (!edit->isModified() && text != edit->text()) edit->setText(text);
            }};
}

QString helpFor(const FieldInfo& field) {
    QString help = toQString(field.help);
    if (field.kind != FieldKind::Number && field.kind != FieldKind::Integer) return help;
    FieldInfo shown = field;
    shown.minimum *= field.shownPerStored;
    shown.maximum *= field.shownPerStored;
    const Message legal = shown.legalValues();
    const QString range = legal.empty() ? "" : toQString({TEXT("Range: %1 %2"), legal, field.shownUnit}) + '\n';
    return help + "\n\n" + range + toQString(TEXT("Drag sideways or use the arrow keys; Shift makes the steps finer."));
}

} // namespace

FieldEditor makeFieldEditor(const FieldInfo& field, QWidget* parent, const Edited& edited) {
    QLabel* label = plainLabel(toQString(field.label), parent);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // So that the columns line up from section to section.
    FieldEditor editor;
    switch (field.kind) {
    case FieldKind::Switch: editor = switchEditor(parent, edited); break;
    case FieldKind::Choice: editor = choiceEditor(field, parent, edited); break;
    case FieldKind::Integer:
    case FieldKind::Number: editor = numberEditor(field, parent, label, edited); break;
    case FieldKind::String:
    case FieldKind::Path: editor = textEditor(field, parent, edited); break;
    }
    editor.label = label;
    editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor.widget->setAccessibleName(label->text());
    editor.widget->setAccessibleDescription(toQString(field.help));
    label->setToolTip(plainToolTip(helpFor(field)));
    editor.widget->setToolTip(label->toolTip());
    return editor;
}

} // namespace skybeam
