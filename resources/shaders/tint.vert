// A colour laid over the level's surfaces.

in vec3 position;
in vec3 colour; // sRGB
in float pattern;

out vec3 tintColour;
flat out float tintPattern;

void main()
{
    tintColour = colour;
    tintPattern = pattern;
    // Toward the eye by a share of the way, so that it wins against its surface at any distance.
    vec3 lifted = mix(position + vec3(0.0, 0.004, 0.0), cameraPosition, 0.002);
    gl_Position = cameraMatrix * vec4(lifted, 1.0);
}
