// Turns one visibility into a point sprite over the cells that its kernel reaches. A kernel wider than the driver's
// largest point is drawn in pieces, one for each instance.
layout(location = 0) in vec3 place;    // x and y in cells, and w as a share of the largest
layout(location = 1) in vec3 strength; // real, imaginary, weight

uniform ivec4 window; // The first cell and the size of the part of the grid that is being drawn.
uniform vec2 halfSupports;
uniform float planes;
uniform bool nearestPlane;
uniform float pieceCells;
uniform int piecesPerSide;

flat out vec4 kernel; // The centre in the window, 1 / half support, and the texture coordinate of the plane.
flat out vec4 bounds;
flat out vec3 weighted;

void main() {
    // A plane's kernel fills its texture, so the sprite must have that plane's size: stretching would change its w.
    float plane = sqrt(place.z) * (planes - 1.0);
    if (nearestPlane) plane = floor(plane + 0.5);
    float root = plane / (planes - 1.0);
    float halfSupport = mix(halfSupports.x, halfSupports.y, root * root);

    vec2 centre = place.xy - vec2(window.xy);
    vec2 piece = vec2(gl_InstanceID % piecesPerSide, gl_InstanceID / piecesPerSide);
    vec2 first = ceil(centre - halfSupport) + piece * pieceCells;
    vec2 end = min(first + pieceCells, floor(centre + halfSupport) + 1.0);
    vec2 size = vec2(window.zw);
    first = max(first, 0.0);
    end = min(end, size);

    // OpenGL drops a point whose centre is outside the window, so the piece has been cut to the window first.
    vec2 extent = end - first;
    bool isEmpty = min(extent.x, extent.y) <= 0.0;
    gl_Position = isEmpty ? vec4(0.0, 0.0, 2.0, 1.0) : vec4((first + end) / size - 1.0, 0.0, 1.0);
    gl_PointSize = max(1.0, max(extent.x, extent.y));
    kernel = vec4(centre + 0.5, 1.0 / halfSupport, (plane + 0.5) / planes);
    bounds = vec4(first, end);
    weighted = vec3(strength.xy, 1.0) * strength.z;
}
