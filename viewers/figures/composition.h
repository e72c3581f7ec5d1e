#pragma once

#include "viewers/figures/drawing.h"

#include <QList>

namespace skybeam {

class View;

/// The views' figures as one, lettered row by row. Two columns are 180 mm wide, and each further one adds 90 mm; a
/// single column has its first view's own width. It throws an InputError for a view that shows nothing.
Drawing composedFigure(const QList<View*>& views, int columns);

} // namespace skybeam
