#pragma once

namespace skybeam::testing {

/// A flat mirror that deflects in z, 10 m before the image plane. A pitch of 1 µrad moves the beam by 2 × 1 µrad × 10
/// m, which is 0.002 cm. So few rays go to one thread, which makes their sums repeat to the last bit.
inline constexpr const char* flatMirror = R"(format = 1
workspace = "beamline"
[source]
kind = "gaussian_undulator"
rays = 1000
[element1]
kind = "mirror"
distance_m = 20.0
image_distance_m = 10.0
grazing_mrad = 3.0
[plot]
accumulate_to = 0
[scan]
parameter = "element1.image_distance_m"
from = 2.0
to = 8.0
points = 3
rays_per_point = 1000
[diffraction]
point_source = true
emit_from = "element"
rays = 500
)";
inline constexpr double cmPerUrad = 0.002;

} // namespace skybeam::testing
