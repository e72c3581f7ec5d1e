#pragma once

#include "compute/lessons/lesson.h"

namespace skybeam {

class View;
class WorkspacePage;

/// An unknown name is an InputError.
View& viewNamed(const LessonName& name, const WorkspacePage& page);

/// The number that an expectation names, as the page shows it now: a key figure, or "view.measure" of a picture or a
/// plot. It is NaN if the view holds nothing there, and an unknown name is an InputError.
double measureFigure(const Expectation& expectation, const WorkspacePage& page);

/// Each way in which the two measurements miss the expectation, with its file and line.
std::vector<Message> faultsOf(const Expectation& expected, double before, double after);

/// What a check measures of a step: its expectations, and last its goal, which its reveal must reach.
std::vector<Expectation> figuresOf(const LessonStep& step);
/// Complains of a goal that leaves the student nothing to do. `before` has the numbers of `figuresOf`.
std::optional<Message> faultOfGoal(const LessonStep& step, const std::vector<double>& before);

} // namespace skybeam
