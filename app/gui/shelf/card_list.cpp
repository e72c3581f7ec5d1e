#include "app/gui/shelf/card_list.h"

#include "app/gui/shelf/run_shelf.h"
#include "widgets/controls.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QStyledItemDelegate>

#include <algorithm>

namespace skybeam {
namespace {

constexpr int cardNumberRole = Qt::UserRole;
constexpr int cardLines = 5;
constexpr int cardMargin = 7;

QStringList figureLines(const RunCard& card) {
    QStringList lines;
    for (const Figure& figure : card.figures) lines << CardList::tr("%1: %2").arg(figure.label, figure.value);
    return lines;
}

/// All that a card says, of which it has room for only a part.
QString wholeTextOf(const RunCard& card) {
    QStringList lines{card.name.isEmpty() ? card.title() : card.title() + " (" + card.label + ')',
                      QLocale().toString(card.time, QLocale::ShortFormat) + ", " + card.outcome(), card.note,
                      card.failure};
    lines << card.warnings << figureLines(card) << card.lineage();
    lines.removeAll(QString());
    return lines.join('\n');
}

class CardItem : public QListWidgetItem {
public:
    CardItem(const RunShelf& shelf, int number) : shelf_(shelf), number_(number) {}

    [[nodiscard]] QVariant data(int role) const override {
        if (role == cardNumberRole) return number_;
        const CardPtr card = shelf_.current()->find(number_);
        if (card && role == Qt::DisplayRole) return card->title();
        if (card && role == Qt::ToolTipRole) return plainToolTip(wholeTextOf(*card));
        return card && role == Qt::AccessibleDescriptionRole ? wholeTextOf(*card) : QVariant();
    }

private:
    const RunShelf& shelf_;
    int number_;
};

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const RunShelf& shelf, QObject* parent) : QStyledItemDelegate(parent), shelf_(shelf) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {0, cardLines * option.fontMetrics.height() + 2 * cardMargin + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CardPtr card = shelf_.current()->find(index.data(cardNumberRole).toInt());
        if (!card) return;
        const Theme& colours = theme();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect frame = option.rect.adjusted(1, 2, -1, -2);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        // Two fills take a tenth of the time of a smooth outline.
        painter->setPen(Qt::NoPen);
        painter->setBrush(isSelected ? colours.accent : colours.line);
        painter->drawRoundedRect(frame, 6, 6);
        painter->setBrush(isSelected ? colours.raised : colours.panel);
        painter->drawRoundedRect(frame - QMargins(1, 1, 1, 1) * (isSelected ? 2 : 1), 5, 5);

        const int line = option.fontMetrics.height();
        QRect room = frame.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        paintHeading(*painter, *card, {room.topLeft(), QSize(room.width(), line)}, option.font);
        room.setTop(room.top() + line);
        const QRect picture(room.left(), room.top() + 3, room.height() - 3, room.height() - 3);
        if (paintThumbnail(*painter, *card, picture)) room.setLeft(picture.right() + cardMargin);
        painter->setFont(option.font);
        for (const auto& [text, colour] : linesOf(*card)) {
            painter->setPen(colour);
            painter->drawText(room, Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text.simplified(), Qt::ElideRight, room.width()));
            room.setTop(room.top() + line);
        }
        painter->restore();
    }

private:
    static void paintHeading(QPainter& painter, const RunCard& card, QRect row, QFont font) {
        using enum RunCard::State;
        const Theme& colours = theme();
        painter.setFont(font);
        painter.setPen(card.state == Failed     ? colours.danger
                       : card.state == Stopped  ? colours.warning
                       : card.state == Finished ? colours.quiet
                                                : colours.link);
        painter.drawText(row, Qt::AlignRight, card.outcome());
        row.setRight(row.right() - painter.fontMetrics().horizontalAdvance(card.outcome()) - cardMargin);
        font.setWeight(QFont::DemiBold);
        painter.setFont(font);
        painter.setPen(colours.text);
        painter.drawText(row, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(card.title(), Qt::ElideRight, row.width()));
    }

    static bool paintThumbnail(QPainter& painter, const RunCard& card, const QRect& place) {
        const RunContents* contents = card.packedContents();
        if (!contents || contents->thumbnail.isEmpty()) return false;
        const QString key = "card" + QString::number(qHash(contents->thumbnail));
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture) && picture.loadFromData(contents->thumbnail, "PNG"))
            QPixmapCache::insert(key, picture);
        QPainterPath outline;
        outline.addRoundedRect(place, 3, 3);
        painter.save();
        painter.setClipPath(outline, Qt::IntersectClip);
        painter.drawPixmap(place, picture);
        painter.restore();
        return true;
    }

    /// Key figures take the lines that the rest leaves.
    static std::vector<std::pair<QString, QColor>> linesOf(const RunCard& card) {
        const Theme& colours = theme();
        std::vector<std::pair<QString, QColor>> rest;
        if (!card.failure.isEmpty())
            rest.emplace_back(card.failure, colours.danger);
        else if (!card.warnings.empty())
            rest.emplace_back(card.warnings.front(), colours.warning);
        if (const QStringList lineage = card.lineage(); !lineage.empty())
            rest.emplace_back(lineage.size() == 1 ? lineage.front() : lineage.mid(1).join("; "), colours.link);
        if (!card.note.isEmpty()) rest.emplace_back(card.note, colours.quiet);
        std::vector<std::pair<QString, QColor>> lines;
        for (const QString& figure : figureLines(card).mid(0, cardLines - 1 - std::ssize(rest)))
            lines.emplace_back(figure, colours.text);
        lines.insert(lines.end(), rest.begin(), rest.end());
        return lines;
    }

    const RunShelf& shelf_;
};

} // namespace

CardList::CardList(const RunShelf& shelf) : shelf_(shelf) {
    nameControl(*this, "cards", tr("Runs"));
    setItemDelegate(new CardPainter(shelf, this));
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&shelf, &RunShelf::replaced, this, &CardList::refill);
    connect(&shelf, &RunShelf::cardChanged, this, &CardList::follow);
}

void CardList::refill() {
    clear();
    const std::vector<CardPtr>& cards = shelf_.current()->cards;
    for (const CardPtr& card : std::views::reverse(cards)) addItem(new CardItem(shelf_, card->number));
}

void CardList::follow(int number) {
    int row = 0;
    while (row < count() && item(row)->data(cardNumberRole).toInt() > number) ++row;
    const bool isListed = row < count() && item(row)->data(cardNumberRole).toInt() == number;
    const bool exists = shelf_.current()->find(number) != nullptr;
    if (isListed && !exists) delete item(row);
    if (exists && !isListed) {
        insertItem(row, new CardItem(shelf_, number));
        if (isVisible()) scrollToTop();
    }
    viewport()->update();
}

std::vector<CardPtr> CardList::selectedCards() const {
    std::vector<CardPtr> cards;
    for (const QListWidgetItem* each : selectedItems())
        if (CardPtr card = shelf_.current()->find(each->data(cardNumberRole).toInt())) cards.push_back(std::move(card));
    std::ranges::sort(cards, {}, &RunCard::number);
    return cards;
}

void CardList::paintEvent(QPaintEvent* event) {
    if (count() > 0) return QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(theme().quiet);
    painter.drawText(
        viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
        tr("Each fit, scan, map and study leaves a card here. Keep adds one for what the views show now."));
}

} // namespace skybeam
