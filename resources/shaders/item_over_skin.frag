// The skin tints a held item, so the item is drawn again, faintly, over it. It is moved toward the
// camera for that by about the slime's radius. Walls that are nearer still hide it.

uniform vec4 slimeBall; // centre and radius
uniform float slimeOpacity;

void main()
{
    fragment = itemColour(0.0) * 0.6 * (1.0 - smoothstep(0.85, 1.0, slimeOpacity));
    vec4 clip = cameraMatrix * vec4(ballPlace.xyz + ballAxes[2] * 1.35 * slimeBall.w, 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;
}
