#pragma once

#include "widgets/elided_label.h"

namespace skybeam {

/// The text beside a view's title. A caption that has no room there moves to a line of its own, if the view is tall
/// enough to spare one.
class CaptionLabel : public ElidedLabel {
public:
    explicit CaptionLabel(QWidget* view) : ElidedLabel(view), ownLine_(new ElidedLabel(view)) {
        setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setProperty("quiet", true);
        ownLine_->setObjectName("captionLine");
        ownLine_->setProperty("quiet", true);
        ownLine_->setContentsMargins(7, 0, 4, 2);
        ownLine_->hide();
    }

    /// The view puts it under the title.
    [[nodiscard]] QWidget* ownLine() const { return ownLine_; }
    /// A read-out takes the caption's place beside the title.
    void showTexts(const QString& caption, const QString& readout) {
        ownLine_->setText(caption);
        setText(readout.isEmpty() ? caption : readout);
        choosePlace();
    }

protected:
    void resizeEvent(QResizeEvent*) override { choosePlace(); }
    void showEvent(QShowEvent*) override { choosePlace(); }
    void paintEvent(QPaintEvent* event) override {
        if (ownLine_->isHidden() || text() != ownLine_->text()) ElidedLabel::paintEvent(event);
    }

private:
    void choosePlace() {
        if (!isVisible() || text() != ownLine_->text()) return;
        // It comes back only with room to spare, so that changing digits do not shake the picture.
        const int room = ownLine_->isHidden() ? width() : width() * 4 / 5;
        const bool moves =
            fontMetrics().horizontalAdvance(text()) > room && parentWidget()->height() >= 10 * fontMetrics().height();
        if (moves == ownLine_->isHidden()) ownLine_->setVisible(moves);
    }

    ElidedLabel* ownLine_;
};

} // namespace skybeam
