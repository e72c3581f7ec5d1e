#pragma once

#include <QFrame>

#include <filesystem>
#include <functional>

class QHBoxLayout;
class QLabel;
class QMenu;

namespace skybeam {

/// Writes files from what it has captured. Any thread may call it; it throws an InputError if it cannot.
using FileWriter = std::function<void()>;

/// A card with a title, a line of text and a menu, around one view of a result.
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
    /// Puts a small control, such as a combo box, before the menu's button.
    void addHeaderWidget(QWidget* widget);

    /// Captures what is shown, in the format that the file's ending names, or throws an InputError.
    [[nodiscard]] virtual FileWriter prepareExport(const std::filesystem::path& path) = 0;

signals:
    void exportRequested(const std::filesystem::path& path);

protected:
    void setContent(QWidget* content);
    void setReadout(const QString& readout);
    [[nodiscard]] QString caption() const { return caption_; }
    virtual void fillMenu(QMenu& menu) = 0;
    [[nodiscard]] virtual QStringList exportFilters() const = 0;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QHBoxLayout* header_;
    QLabel* title_;
    QLabel* text_;
    QMenu* menu_;
    QString caption_;
    QString readout_;
};

} // namespace skybeam
