// An item is its icon in a bubble. A tint is the bubble's colour, and then the icon's place in the
// atlas.

uniform sampler2D itemAtlas;
uniform float itemAtlasCells; // along each side

vec4 iconAt(vec2 place)
{
    float index = floor(ballTint.a + 0.5);
    float row = floor((index + 0.5) / itemAtlasCells);
    vec2 cell = vec2(index - row * itemAtlasCells, row);
    vec2 inCell = 0.5 + 0.5 * vec2(place.x, -place.y);
    vec4 icon = texture(itemAtlas, (cell + clamp(inCell, 0.01, 0.99)) / itemAtlasCells);
    return vec4(icon.rgb * icon.a, icon.a) * step(max(abs(place.x), abs(place.y)), 1.0);
}

vec4 itemColour(float bubbleShare)
{
    vec4 surface = roundTheBall();
    float rim = dot(corner, corner);
    float glint = 1.0 - smoothstep(0.1, 0.16, distance(corner, vec2(-0.52, 0.6)));
    vec4 bubble = vec4(mix(ballTint.rgb, vec3(1.0), 0.55 - 0.45 * rim), 1.0);
    bubble *= (0.5 + 0.45 * rim * rim) * bubbleShare;

    vec4 icon = iconAt(corner / mix(0.95, 0.78, bubbleShare));
    vec4 colour = icon + bubble * (1.0 - icon.a);
    return mix(colour, vec4(1.0), 0.85 * glint * bubbleShare) * surface.w;
}
