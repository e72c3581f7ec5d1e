#pragma once

#include <QLabel>
#include <QPainter>

namespace skybeam {

/// One line of plain text that gives way when there is no room, and never changes the layout.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace skybeam
