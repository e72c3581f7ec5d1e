#include "app/gui/manual.h"

#include "compute/core/resources.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace skybeam {
namespace {

constexpr int textWidth = 860;

QUrl urlOf(const QString& name) {
    return QUrl::fromLocalFile(fromPath((programFolder() / "../share/doc/skybeam").lexically_normal()) + '/' + name);
}

/// Markdown pages in the window's theme.
class Pages : public QTextBrowser {
public:
    Pages() {
        setOpenLinks(false);
        connect(this, &QTextBrowser::sourceChanged, this, &Pages::restyle);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.isLocalFile() && target.path().endsWith(".md"))
                go(target.adjusted(QUrl::RemoveFragment), target.fragment());
            else
                QDesktopServices::openUrl(target);
        });
    }

    void go(const QUrl& page, const QString& place) {
        setSource(page, QTextDocument::MarkdownResource);
        if (document()->isEmpty())
            setPlainText(toQString({TEXT("The manual is not installed: %1 is missing."), toPath(page.toLocalFile())}));
        if (const QTextBlock block = blockAt(place); block.isValid())
            verticalScrollBar()->setValue(
                static_cast<int>(document()->documentLayout()->blockBoundingRect(block).top()) - 12);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QImage image(source().resolved(name).toLocalFile());
        const int width = source().fileName() == "README.md" ? textWidth / 2 - 20 : textWidth; // It has two abreast.
        if (image.width() <= width) return image;
        image = image.scaledToWidth(static_cast<int>(width * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    [[nodiscard]] QTextBlock blockAt(const QString& place) const {
        if (place.isEmpty()) return {};
        static const QRegularExpression punctuation("[^\\w\\- ]");
        static const QRegularExpression number("\\d+(?=[._])");
        // The reference describes each numbered section once.
        const QStringList names{place, QString(place).replace(number, "1"), QString(place).replace(number, "N"),
                                place.section('.', 1)};
        for (const QString& name : names)
            for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
                if (block.blockFormat().headingLevel() > 0
                        ? block.text().toLower().remove(punctuation).replace(' ', '-') == name
                        : place.contains('.') && block.text() == name)
                    return block;
        return {};
    }

    /// Qt's Markdown is cramped, and no style sheet reaches it.
    void restyle() {
        document()->setDocumentMargin(24);
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) format.setTopMargin(20);
            if (format.headingLevel() > 0) format.setBottomMargin(8);
            if (format.hasProperty(QTextFormat::BlockCodeLanguage)) format.setBackground(theme().raised);
            format.setNonBreakableLines(false);
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table) continue;
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme().line);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
        cursor.endEditBlock();
    }
};

QDialog* makeManual(QWidget* parent) {
    auto* pages = new Pages;
    pages->setAccessibleName(toQString(TEXT("Manual")));
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("manual");
    dialog->setWindowTitle(pages->accessibleName());

    auto* row = new QHBoxLayout;
    const auto addButton = [&](Text label, const std::function<void()>& act) {
        auto* button = new QPushButton(toQString(label));
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, pages, act);
        row->addWidget(button);
        return button;
    };
    QPushButton* back = addButton(TEXT("Back"), [pages] { pages->backward(); });
    back->setEnabled(false);
    QObject::connect(pages, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    addButton(TEXT("Contents"), [pages] { pages->go(urlOf("README.md"), "manual"); });
    auto* search = new QLineEdit;
    search->setPlaceholderText(toQString(TEXT("Find on this page")));
    search->setAccessibleName(search->placeholderText());
    QObject::connect(search, &QLineEdit::returnPressed, pages, [pages, search] {
        if (pages->find(search->text())) return;
        pages->moveCursor(QTextCursor::Start);
        pages->find(search->text());
    });
    dialog->addAction({}, QKeySequence::Find, search, [search] { search->setFocus(); });
    row->addStretch();
    row->addWidget(search);

    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(row);
    layout->addWidget(pages);
    pages->setFocus();
    dialog->resize(QSize(textWidth + 90, 900).boundedTo(parent->screen()->availableSize() * 0.92));
    return dialog;
}

} // namespace

void showManual(QWidget* parent, const QString& page, const QString& place) {
    auto* dialog = parent->findChild<QDialog*>("manual");
    if (!dialog) dialog = makeManual(parent);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
    static_cast<Pages*>(dialog->findChild<QTextBrowser*>())->go(urlOf("docs/" + page + ".md"), place);
}

} // namespace skybeam
