in vec3 position;
in vec3 normal;

out vec3 worldPosition;
out vec3 worldNormal;
out vec3 levelShadowPlace;

invariant gl_Position;

void main()
{
    worldPosition = position;
    worldNormal = normal;
    levelShadowPlace = textureSpace(levelShadowMatrix, position + 0.03 * normal);
    gl_Position = cameraMatrix * vec4(position, 1.0);
}
