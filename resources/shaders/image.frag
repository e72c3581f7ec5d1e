#version 330 core

// The same steps as rasterise() in viewers/image/rendering.cpp, which explains them.
uniform sampler2D pixels;
uniform sampler2D colours;
uniform vec2 origin; // The picture's coordinate at the target's lower left corner.
uniform vec2 scale;  // Picture pixels for each pixel of the target.
uniform ivec2 taps;
uniform bool keepPeaks;
uniform float low;
uniform float inverseRange;
uniform int stretch;
uniform float softening;
uniform bool symmetric;
uniform vec3 blank;
out vec4 colour;

float stretched(float t) {
    if (stretch == 1) return sqrt(t);
    if (stretch == 2) return log(1.0 + softening * t) / log(1.0 + softening);
    if (stretch == 3) return asinh(softening * t) / asinh(softening);
    return t;
}

void main() {
    vec2 centre = origin + gl_FragCoord.xy * scale;
    ivec2 last = textureSize(pixels, 0) - 1;
    float sum = 0.0;
    float peak = -3.0e38;
    float count = 0.0;
    for (int j = 0; j < taps.y; ++j) {
        for (int i = 0; i < taps.x; ++i) {
            vec2 at = centre + ((vec2(i, j) + 0.5) / vec2(taps) - 0.5) * scale;
            float value = texelFetch(pixels, clamp(ivec2(floor(at)), ivec2(0), last), 0).r;
            if (isnan(value)) continue;
            sum += value;
            peak = max(peak, value);
            count += 1.0;
        }
    }
    float t = clamp(((keepPeaks ? peak : sum / max(count, 1.0)) - low) * inverseRange, 0.0, 1.0);
    float share = symmetric ? 0.5 + 0.5 * sign(t - 0.5) * stretched(abs(2.0 * t - 1.0)) : stretched(t);
    colour = vec4(count > 0.0 ? texelFetch(colours, ivec2(int(share * 255.0 + 0.5), 0), 0).rgb : blank, 1.0);
}
