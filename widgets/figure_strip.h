#pragma once

#include <QWidget>

#include <vector>

namespace skybeam {

struct Figure {
    QString label;
    QString value; ///< With its unit.
};

/// A result's key figures in one line. Those that do not fit are left to the tool tip.
class FigureStrip : public QWidget {
    Q_OBJECT
public:
    explicit FigureStrip(QWidget* parent = nullptr);

    void setFigures(std::vector<Figure> figures);
    [[nodiscard]] const std::vector<Figure>& figures() const { return figures_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Figure> figures_;
};

} // namespace skybeam
