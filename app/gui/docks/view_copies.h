#pragma once

#include "viewers/image/image_view.h"

// Views that show what another view shows, or once showed.
namespace skybeam {

enum class ViewKind { Picture, Plot, Scene, Table };

ViewKind kindOfView(const View& view);

/// A view of no workspace, which `restoreContent` fills.
View* makeEmptyView(ViewKind kind, const QString& name, const QString& title, const ImageStyle& style = {});

/// A view that follows the original's result, remark and pin. Its colours, zoom and way of comparing are its own.
/// Its name is the original's with "#" and the number.
View* makeCopyOf(View& original, int number);

inline bool isCopy(const View& view) {
    return view.objectName().contains('#');
}

/// The name of the view that a copy follows. Any other name stays as it is.
inline QString originalName(const QString& name) {
    return name.section('#', 0, 0);
}

} // namespace skybeam
