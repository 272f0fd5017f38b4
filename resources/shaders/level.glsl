uniform sampler2DShadow levelShadow;
uniform vec4 slimeBall; // centre and radius

in vec3 worldPosition;
in vec3 inShade;
in vec3 addedBySun;
in vec4 facePlace;
in vec3 levelShadowPlace;
flat in float upward;
flat in float studded;

out vec4 fragment;

// A line each metre, a lighter rim to each face, a darker foot to each wall, and studs on what
// can be climbed.
float surfaceDetail()
{
    vec2 pixel = fwidth(facePlace.xy) + 1e-6;
    vec2 halfWidth = 0.008 + pixel;
    vec2 toLine = abs(fract(facePlace.xy + 0.5) - 0.5);
    vec2 line = clamp(1.0 - toLine / halfWidth, 0.0, 1.0) * clamp(1.0 - 5.0 * pixel, 0.0, 1.0);

    vec2 toEdge = min(facePlace.xy, facePlace.zw - facePlace.xy);
    vec2 rim = clamp((0.022 - toEdge) / pixel, 0.0, 1.0);
    float foot = (1.0 - abs(upward)) * clamp(1.0 - 2.0 * facePlace.y, 0.0, 1.0);

    float grid = mix(1.0 - 0.26 * max(line.x, line.y), 1.22, max(rim.x, rim.y));
    vec2 toStud = fract(3.0 * facePlace.xy) - 0.5;
    float stud = studded * clamp((0.04 - dot(toStud, toStud)) / (pixel.x + pixel.y), 0.0, 1.0);
    return (facePlace.z > 0.0 ? grid * (1.0 - 0.3 * foot * foot) : 1.0) * (1.0 - 0.5 * stud);
}

// A soft spot straight below the slime, which also shows where a jump will land.
float skyHiddenBySlime()
{
    vec3 offset = (worldPosition - slimeBall.xyz) / slimeBall.w;
    float spot = max(0.0, 1.0 - 0.5 * dot(offset.xz, offset.xz));
    float isBelow = step(offset.y, 0.0) * max(upward, 0.0);
    return 0.6 * spot * spot * isBelow / (1.0 - 0.08 * min(offset.y, 0.0));
}

// `sunFilter` is the share of each colour of the sun that gets past the slime.
void shadeLevel(vec3 sunFilter)
{
    vec3 sun = addedBySun * sunlitShare(levelShadow, levelShadowPlace) * sunFilter;
    vec3 lit = (inShade + sun) * surfaceDetail() * (1.0 - skyHiddenBySlime());

    vec3 toCamera = cameraPosition - worldPosition;
    float squaredDistance = dot(toCamera, toCamera);
    float haze = squaredDistance / (squaredDistance + 4000.0);
    fragment = vec4(mix(sqrt(max(lit, 0.0)), hazeColour, haze), 1.0);
}
