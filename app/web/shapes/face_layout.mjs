// Where a face goes.

import { cross, directions, dot, mixed, plus, sizeOf, times } from './outline.mjs';

/** @typedef {import('./outline.mjs').Point} Point */
/** @typedef {import('./outline.mjs').Face} Face */
/** @typedef {import('./outline.mjs').Look} Look */

/**
 * @typedef {object} FaceLayout
 * @property {Point[]} eyes
 * @property {number} eyeRadius
 * @property {Point[]} cheeks
 * @property {number} cheekRadius
 * @property {Point} mouth
 * @property {number} halfWidth Of the mouth.
 * @property {number} upperLip
 * @property {number} lowerLip
 * @property {number} lineWidth
 */

/** @type {(face: Face, size: number) => FaceLayout} */
const layoutAtSize = (face, size) => {
    const between = times([face.eyesX, face.eyesY], size);
    const apart = 0.5 * size * face.eyeSpacing;
    const eyeRadius = size * face.eyeSize;
    const halfWidth = 0.5 * size * face.mouthWidth;
    const opening = 1.3 * halfWidth * face.gape;
    const upperLip =
        0.5 * halfWidth * face.smile * (1 - face.gape) - opening * (0.5 - 0.5 * face.smile);
    return {
        eyes: [-1, 1].map((side) => plus(between, [side * apart, 0])),
        eyeRadius,
        cheeks: [-1, 1].map((side) =>
            plus(between, [side * (apart + 0.11 * size), -eyeRadius - 0.07 * size])),
        cheekRadius: 0.12 * size,
        mouth: plus(between, times([face.mouthX, face.mouthY], size)),
        halfWidth,
        upperLip,
        lowerLip: upperLip + opening,
        lineWidth: 0.045 * size,
    };
};

/** @type {(centre: Point, radius: number, radii: number[]) => number} */
const roomFor = (centre, radius, radii) =>
    Math.min(1, ...directions.map((way, ray) => {
        const along = dot(way, centre);
        const aside = Math.max(0, Math.abs(cross(way, centre)) - 0.2 * Math.max(0, along + radius));
        const reach = along + Math.sqrt(Math.max(0, radius * radius - aside * aside));
        return aside < radius && reach > 0 ? (0.9 * radii[ray]) / reach : 1;
    }));

/** @type {(face: Face, radii: number[]) => number} */
const roomForFace = (face, radii) => {
    const wanted = layoutAtSize(face, sizeOf(radii));
    const rooms = wanted.eyes.map((eye) => roomFor(eye, wanted.eyeRadius, radii));
    if (face.blush > 0) {
        const radius = 0.8 * wanted.cheekRadius;
        rooms.push(...wanted.cheeks.map((cheek) => roomFor(cheek, radius, radii)));
    }
    for (const across of [-1, -0.5, 0, 0.5, 1]) {
        for (const lip of [wanted.upperLip, wanted.lowerLip]) {
            const place = plus(wanted.mouth, [across * wanted.halfWidth, -lip * (1 - across ** 4)]);
            rooms.push(roomFor(place, wanted.lineWidth + 0.1 * wanted.halfWidth, radii));
        }
    }
    return Math.min(...rooms);
};

/**
 * The face is moved in and shrunk until it is all inside.
 * @type {(look: Look) => FaceLayout}
 */
export const layOutFace = ({ radii, face }) => {
    const room = roomForFace(face, radii);
    const inward = Math.min(1, 3 * (1 - room));
    const eyesX = mixed(face.eyesX, 0, inward);
    const moved = { ...face, eyesX, eyesY: mixed(face.eyesY, 0.1, inward) };
    const roomWhenMoved = roomForFace(moved, radii);
    const scale = Math.max(room, roomWhenMoved);
    return layoutAtSize(roomWhenMoved > room ? moved : face, scale * sizeOf(radii));
};
