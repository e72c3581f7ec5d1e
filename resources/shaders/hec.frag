// Multiplies a visibility by its kernel in one cell; blending adds that to the grid. One of FULL, REFLECTIVE and
// ISOTROPIC is defined.
#ifdef ISOTROPIC
uniform sampler2D kernels;
#else
uniform sampler3D kernels;
#endif

flat in vec4 kernel;
flat in vec4 bounds;
flat in vec3 weighted;

out vec4 cell; // The visibility, then the weight. A grid of two channels keeps only the first.

// The first and last texels' centres lie at 0 and 1.
vec2 onTexels(vec2 share) {
    float size = float(textureSize(kernels, 0).x);
    return (share * (size - 1.0) + 0.5) / size;
}

void main() {
    // The offset comes from the cell, not from gl_PointCoord, which the rasteriser rounds.
    vec2 offset = (gl_FragCoord.xy - kernel.xy) * kernel.z;
    bool isInside = all(greaterThan(gl_FragCoord.xy, bounds.xy)) && all(lessThan(gl_FragCoord.xy, bounds.zw));
#if defined(FULL)
    vec2 tap = texture(kernels, vec3(onTexels(0.5 * offset + 0.5), kernel.w)).rg;
#elif defined(REFLECTIVE)
    vec2 tap = texture(kernels, vec3(onTexels(abs(offset)), kernel.w)).rg;
#else
    float radius = length(offset);
    vec2 tap = texture(kernels, vec2(onTexels(vec2(radius)).x, kernel.w)).rg;
    isInside = isInside && radius <= 1.0;
#endif
    vec2 product = vec2(tap.x * weighted.x - tap.y * weighted.y, tap.y * weighted.x + tap.x * weighted.y);
    cell = isInside ? vec4(product, tap * weighted.z) : vec4(0.0);
}
