#pragma once

class QWidget;

// Takes a view out of the splitters and tabs in which its workspace has put it, and brings it back.
namespace skybeam {

/// Returns the hidden widget that keeps the view's place. The view must be given another parent at once.
QWidget* leaveHome(QWidget& view);

/// Deletes the stand-in.
void returnHome(QWidget& view, QWidget* standIn);

/// Hides the panes around a stand-in that hold no view any longer. `returnHome` shows them again.
void hideEmptiedPanes(const QWidget& standIn);

} // namespace skybeam
