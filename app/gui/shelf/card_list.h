#pragma once

#include "app/gui/shelf/run_card.h"

#include <QListWidget>

namespace skybeam {

class RunShelf;

/// The cards of a shelf, with the newest on top. It draws only those that are in sight.
class CardList : public QListWidget {
    Q_OBJECT
public:
    explicit CardList(const RunShelf& shelf);

    /// By their numbers.
    [[nodiscard]] std::vector<CardPtr> selectedCards() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refill();
    void follow(int number);

    const RunShelf& shelf_;
};

} // namespace skybeam
