#pragma once

#include <QRadioButton>

class QLabel;

namespace skybeam {

/// One answer to choose from: a radio button whose text wraps, with its number or its verdict in front.
class ChoiceCard : public QRadioButton {
    Q_OBJECT
public:
    enum class Verdict { Open, Closed, Right, Wrong };

    ChoiceCard(int number, QWidget* parent);

    /// Only an open card can be chosen. A closed one gives nothing away.
    void setChoice(const std::string& words, Verdict verdict);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }

private:
    void makeRoomForBadge();
    void paintBadge(QPainter& painter, const QColor& colour, bool filled) const;

    int number_;
    Verdict verdict_ = Verdict::Open;
    QLabel* label_;
};

} // namespace skybeam
