// The patterns are in pixels, so that they tell the tints apart at any distance, and without colour.

in vec3 tintColour;
flat in float tintPattern; // 0 is plain, 1 dotted and 2 hatched

out vec4 fragment;

void main()
{
    float dots = step(length(mod(gl_FragCoord.xy, 7.0) - 3.5), 1.9);
    float stripes = step(mod(gl_FragCoord.x + gl_FragCoord.y, 9.0), 3.0);
    float mark = tintPattern > 1.5 ? stripes : tintPattern * dots;
    fragment = vec4(tintColour * (1.0 - 0.25 * mark), 1.0) * mix(0.42, 0.9, mark);
}
