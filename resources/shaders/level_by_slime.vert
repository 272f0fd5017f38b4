out vec3 slimeShadowPlace;

// Keeps only what lies within the slime's shadow map.
void main()
{
    placeLevelVertex();
    slimeShadowPlace = textureSpace(slimeShadowMatrix, position);
    gl_ClipDistance[0] = slimeShadowPlace.x;
    gl_ClipDistance[1] = slimeShadowPlace.y;
    gl_ClipDistance[2] = 1.0 - slimeShadowPlace.x;
    gl_ClipDistance[3] = 1.0 - slimeShadowPlace.y;
}
