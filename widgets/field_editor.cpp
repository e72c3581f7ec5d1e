#include "widgets/field_editor.h"

#include "widgets/file_dialogs.h"
#include "widgets/number_edit.h"
#include "widgets/text.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QStylePainter>
#include <QTimer>
#include <QWheelEvent>

namespace skybeam {
namespace {

using Edited = std::function<void(const Value&)>;

/// Scrolling the form past a list must not change it.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox(QWidget* parent, const QLabel& label) : QComboBox(parent), label_(label) {
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &QComboBox::currentIndexChanged, this, &ChoiceBox::widenLater);
    }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QComboBox::resizeEvent(event);
        widenLater();
    }
    void wheelEvent(QWheelEvent* event) override { hasFocus() ? QComboBox::wheelEvent(event) : event->ignore(); }

    /// A choice that is still too long is set a little smaller, and then elided; Qt would cut it off.
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const QRect room = style()
                               ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
                               .adjusted(1, 0, 4, 0);
        QFont fitting = font();
        const double share =
            static_cast<double>(room.width()) / std::max(1, fontMetrics().horizontalAdvance(currentText()));
        if (share < 1) fitting.setPointSizeF(fitting.pointSizeF() * std::max(0.84, share - 0.04));
        painter.setFont(fitting);
        painter.drawText(room, Qt::AlignVCenter,
                         QFontMetrics(fitting).elidedText(currentText(), Qt::ElideRight, room.width()));
    }

private:
    /// A long choice takes the room that its label does not need. The layout has had its say by then.
    void widenLater() {
        QTimer::singleShot(0, this, [this] {
            const int usual = label_.geometry().right() + 7;
            const int labelEnd = label_.x() + label_.fontMetrics().horizontalAdvance(label_.text()) + 8;
            const int wanted = geometry().right() - fontMetrics().horizontalAdvance(currentText()) - 30;
            QRect place = geometry();
            place.setLeft(std::min(usual, std::max(labelEnd, wanted)));
            if (isVisible()) setGeometry(place);
        });
    }

    const QLabel& label_;
};

/// Takes a dropped file, and shows only the file's name until it is edited.
class PathEdit : public QLineEdit {
public:
    PathEdit(QWidget* parent, Edited edited) : QLineEdit(parent), edited_(std::move(edited)) {}

protected:
    void paintEvent(QPaintEvent* event) override {
        if (hasFocus() || text().isEmpty()) return QLineEdit::paintEvent(event);
        QStylePainter painter(this);
        QStyleOptionFrame option;
        initStyleOption(&option);
        painter.drawPrimitive(QStyle::PE_PanelLineEdit, option);
        const QRect room = rect().adjusted(8, 0, -28, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(text().section('/', -1, -1, QString::SectionSkipEmpty),
                                                  Qt::ElideMiddle, room.width()));
    }
    void dropEvent(QDropEvent* event) override {
        const QUrl dropped = event->mimeData()->urls().value(0);
        dropped.isLocalFile() ? edited_(toPath(dropped.toLocalFile()).string()) : QLineEdit::dropEvent(event);
    }

private:
    Edited edited_;
};

FieldEditor switchEditor(QWidget* parent, const Edited& edited) {
    auto* box = new QCheckBox(parent);
    QObject::connect(box, &QCheckBox::clicked, box, [edited](bool on) { edited(on); });
    return {.widget = box, .show = [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
}

FieldEditor choiceEditor(const FieldInfo& field, QWidget* parent, const QLabel& label, const Edited& edited) {
    auto* box = new ChoiceBox(parent, label);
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
    QLineEdit* edit = field.kind == FieldKind::Path ? new PathEdit(parent, edited) : new QLineEdit(parent);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, edited] {
        if (!edit->isModified()) return;
        edit->setModified(false);
        edited(edit->text().toStdString());
    });
    if (field.kind == FieldKind::Path) {
        edit->setPlaceholderText(toQString(TEXT("none")));
        QAction* browse = edit->addAction(QIcon(":/icons/folder.svg"), QLineEdit::TrailingPosition);
        browse->setText(toQString(TEXT("Choose a file")));
        browse->setShortcut(Qt::ALT | Qt::Key_Down);
        browse->setShortcutContext(Qt::WidgetShortcut);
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

QString shownValue(const FieldInfo& field, const Value& value) {
    if (const auto* on = std::get_if<bool>(&value)) return toQString(*on ? TEXT("on") : TEXT("off"));
    const std::string text = toString(value);
    if (const auto choice = std::ranges::find(field.choices, text, &Choice::key);
        choice != field.choices.end() && !choice->label.empty())
        return toQString(choice->label);
    const auto* number = std::get_if<double>(&value);
    if (text.empty()) return toQString(TEXT("none"));
    const QString shown = number ? shortNumber(*number * field.shownPerStored, 7) : QString::fromStdString(text);
    const QString unit = QString::fromStdString(field.shownUnit);
    return unit.isEmpty() || QStringView(u"°′″").contains(unit.front()) ? shown + unit : shown + ' ' + unit;
}

FieldEditor makeFieldEditor(const FieldInfo& field, QWidget* parent, const Edited& edited) {
    QLabel* label = plainLabel(toQString(field.label), parent);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // So that the columns line up from section to section.
    FieldEditor editor;
    switch (field.kind) {
    case FieldKind::Switch: editor = switchEditor(parent, edited); break;
    case FieldKind::Choice: editor = choiceEditor(field, parent, *label, edited); break;
    case FieldKind::Integer:
    case FieldKind::Number: editor = numberEditor(field, parent, label, edited); break;
    case FieldKind::String:
    case FieldKind::Path: editor = textEditor(field, parent, edited); break;
    }
    editor.label = label;
    editor.widget->setAcceptDrops(field.kind == FieldKind::Path); // Other drops are the window's.
    editor.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor.widget->setAccessibleName(label->text());
    editor.widget->setAccessibleDescription(toQString(field.help));
    label->setToolTip(plainToolTip(helpFor(field)));
    editor.widget->setToolTip(label->toolTip());
    return editor;
}

} // namespace skybeam
