in vec3 position;
in vec3 normal;
in vec3 colour;
in vec4 onFace; // metres from a corner of the face, then the face's size
in float climbable;

out vec3 worldPosition;
out vec3 inShade;
out vec3 addedBySun;
out vec4 facePlace;
out vec3 levelShadowPlace;
flat out float upward;
flat out float studded;

void placeLevelVertex()
{
    vec3 albedo = colour * colour;
    inShade = albedo * ambientLight(normal);
    addedBySun = albedo * sunLight * max(dot(normal, toSun), 0.0);
    worldPosition = position;
    facePlace = onFace;
    upward = normal.y;
    studded = climbable;
    levelShadowPlace = textureSpace(levelShadowMatrix, position + 0.012 * normal);
    gl_Position = cameraMatrix * vec4(position, 1.0);
}
