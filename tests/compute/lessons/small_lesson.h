#pragma once

#include "compute/core/error.h"

namespace skybeam::testing {

/// Two quick steps in the stars workspace. Tests count on its line numbers.
inline std::string smallLesson() {
    return R"(format = 1
workspace = "stars"
title = "<b>Light</b> & time"

[[step]]
example = "stars"
set.camera = { width_px = 64, height_px = 64, fov_deg = 4 }
set.exposure.time_s = 0.001
controls = ["exposure.time_s"]
views = ["star_field"]
text = """
One line
  and another.

A <i>paragraph</i>."""
question = "How much light?"
choices = ["The same", "Twice as much"]
answer = 2
reveal.set."exposure.time_s" = "2 ms"
explanation = "It adds up."
expect = [{ figure = "signal_e", ratio = [1.99, 2.01] }]

[[step]]
text = "Now the lens."
question = "And now?"
choices = ["More", "Less", "The same"]
answer = 1
explanation = "It is wider."

[step.reveal]
set.exposure.aperture_mm = 40
set.views.star.stretch = "linear"
views = ["star"]
)";
}

/// Text alone, a number and a goal, in format 2. The signal goes with the time, and the second step's is 2 ms.
inline std::string classLesson() {
    return R"(format = 2
workspace = "stars"
title = "Light"

[[step]]
set.camera = { width_px = 64, height_px = 64, fov_deg = 4 }
set.exposure.time_s = 0.001
views = ["star_field"]
text = 'The signal is $S = F t$, for 5 \$ <img src="a.png">.'

[[step]]
text = "We want twice the signal."
question = "How long must we expose?"
answer = 2
tolerance = "10%"
unit = "ms"
views = ["star_field"]
reveal.set.exposure.time_s = 0.002

[[step]]
text = "Now choose the field."
question = "Show a single star at most."
goal = { figure = "stars", at_most = 1 }
controls = ["camera.fov_deg"]
views = ["star_field"]
)";
}

inline std::string smallLessonWith(const std::string& part, const std::string& replacement,
                                   std::string text = smallLesson()) {
    require(text.find(part) != std::string::npos, "the lesson lacks " + part);
    return text.replace(text.find(part), part.size(), replacement);
}

} // namespace skybeam::testing
