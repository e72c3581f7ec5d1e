#pragma once

#include "compute/core/schema.h"

#include <QFrame>
#include <QMenu>

#include <filesystem>
#include <functional>

class QHBoxLayout;
class QLabel;

namespace skybeam {

class KeyboardPointer;
class PinBar;
struct Drawing;
struct ViewContent;

/// Writes files from what it has captured. Any thread may call it; it throws an InputError if it cannot.
using FileWriter = std::function<void()>;

/// How a view shows its pinned result. Together, pictures blink and plots show both sets of curves.
enum class Comparison { None, Together, Difference };

/// What all of a view's exported figures have in common. Their type is 9 points at any width.
struct FigureStyle {
    double widthMm = 120;
    bool titled = true;
};

/// A card with a title, a line of text and a menu, around one view of a result. It takes the keyboard's focus itself.
class View : public QFrame {
    Q_OBJECT
public:
    /// `name` is the object's name, and the view's in `skybeam gui --export NAME=FILE`.
    View(const QString& name, const QString& title, QWidget* parent);

    [[nodiscard]] QString title() const;
    void setTitle(const QString& title);
    /// A few words beside the title. The read-out takes their place while the pointer is on the data.
    void setCaption(const QString& caption);
    [[nodiscard]] QString shownText() const;
    /// A line under the title, for what the user must know of the result, such as that it is an older one.
    void setRemark(const QString& remark);
    [[nodiscard]] QString remark() const;
    /// Puts a small control, such as a combo box, before the menu's button.
    void addHeaderWidget(QWidget* widget);

    /// It fills itself when it is about to show.
    [[nodiscard]] QMenu& menu() const { return *menu_; }

    /// What a project stores of the view, under the view's name. The values hold whether or not it shows anything yet.
    [[nodiscard]] virtual Section viewSettings();
    [[nodiscard]] const FigureStyle& figureStyle() const { return figureStyle_; }
    void setFigureStyle(const FigureStyle& style);

    [[nodiscard]] virtual bool hasContent() const { return false; }
    /// Whether a worker of the view's own is still making what it is to show.
    [[nodiscard]] virtual bool isBusy() const { return false; }

    /// What is shown, for a project to keep. It is cheap, since the numbers are shared. Of a 3D scene, the meshes are
    /// kept.
    [[nodiscard]] ViewContent content() const;
    /// Shows it again, until the view's owner gives it something else.
    void restoreContent(const ViewContent& content);
    [[nodiscard]] virtual ViewContent pinnedContent() const;
    void restorePin(const ViewContent& pinned, Comparison comparison);

    [[nodiscard]] bool canPin() const { return pinBar_ != nullptr && hasContent(); }
    /// Keeps what is shown, for later results to be compared with.
    void pin();
    void unpin();
    [[nodiscard]] bool isPinned() const { return isPinned_; }
    /// Anything but None pins first, if nothing is pinned.
    void setComparison(Comparison comparison);
    [[nodiscard]] Comparison comparison() const { return comparison_; }
    /// What the user should know of the comparison, such as that the two grids differ.
    [[nodiscard]] QString comparisonNote() const;

    /// Captures what is shown as a figure. The view must have content.
    [[nodiscard]] Drawing drawing();
    [[nodiscard]] Drawing drawing(double widthMm);
    /// Puts that figure on the clipboard, if the view has content.
    void copyFigure();
    /// Captures what is shown, in the format that the file's ending names, or throws an InputError.
    [[nodiscard]] virtual FileWriter prepareExport(const std::filesystem::path& path);

signals:
    void exportRequested(const std::filesystem::path& path);
    void movieRequested();
    /// One of the values in `viewSettings` has changed.
    void viewSettingsChanged();
    /// The view has been given another result.
    void contentChanged();
    void resultPinned();
    /// A result has been pinned or let go of, or is compared in another way.
    void comparisonChanged();
    void remarkChanged(const QString& remark);
    /// The menu is about to show, and may be given more entries.
    void menuBuilt(QMenu* menu);

protected:
    void setContent(QWidget* content);
    void setReadout(const QString& readout);
    [[nodiscard]] QString caption() const { return caption_; }

    /// Adds the pin to the header. `together` is what this kind of view calls Comparison::Together.
    void offerPinning(const QString& together);
    void setComparisonNote(const QString& note);
    virtual void fillContent(ViewContent& /*content*/) const {}
    virtual void takeContent(const ViewContent& /*content*/) {}
    virtual void takePinned(const ViewContent& /*pinned*/) {}
    /// Keeps what is shown, or lets go of it. `showComparison` follows.
    virtual void keepPinned(bool /*keep*/) {}
    virtual void showComparison() {}

    /// Lets the keys move a pointer on this widget, and click and drag with it.
    void offerKeyboardPointer(QWidget* surface);
    /// What + and -, the arrow keys and Home do. A step is one of the four ways on the screen.
    virtual void zoomBy(double /*factor*/) {}
    virtual void stepBy(QPoint /*step*/, bool /*withShift*/) {}
    virtual void showEverything() {}

    virtual void fillMenu(QMenu& menu) = 0;
    [[nodiscard]] virtual QStringList exportFilters() const;
    /// All but the title, for a page so wide.
    [[nodiscard]] virtual Drawing draw(double width);
    /// Empty unless the file's ending is one in which this view writes its numbers.
    [[nodiscard]] virtual FileWriter numbersWriter(const std::filesystem::path& /*path*/) { return {}; }

    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void buildMenu();
    void addComparingMenu();
    void addExportMenu();
    void askToExport();
    void toggle(Comparison comparison);

    QHBoxLayout* header_;
    QLabel* title_;
    QLabel* text_;
    QLabel* remark_ = nullptr;
    QMenu* menu_;
    PinBar* pinBar_ = nullptr;
    KeyboardPointer* keyboardPointer_ = nullptr;
    QString caption_;
    QString readout_;
    FigureStyle figureStyle_;
    bool isPinned_ = false;
    Comparison comparison_ = Comparison::None;
};

} // namespace skybeam
