// The strokes and patches of colour that make up a slime.

import { directions, minus, plus, pointsOf, sizeOf, times } from './outline.mjs';
import { colourOf, liftOf, mixedPaint, paintOf } from './paint.mjs';
import { arcAcross, ellipseAt, splineThrough } from './curves.mjs';
import { layOutFace } from './face_layout.mjs';

/** @typedef {import('./outline.mjs').Point} Point */
/** @typedef {import('./outline.mjs').Look} Look */
/** @typedef {import('./curves.mjs').Path} Path */
/** @typedef {import('./face_layout.mjs').FaceLayout} FaceLayout */

/**
 * @typedef {object} Coat
 * @property {Path} path
 * @property {string} colour
 * @property {number} [opacity]
 * @property {number} [lineWidth] With none, the path is filled.
 * @property {{from: Point, to: Point, isRound?: boolean}} [fade]
 */

const white = '#ffffff';
const rose = '#ff5f8a';

/** @type {(radii: number[]) => Coat[]} */
const glossOf = (radii) => {
    const reach = Math.min(...radii.slice(10, 15));
    const place = times(directions[12], 0.76 * reach);
    const tilt = Math.min(0.9, Math.atan2(radii[8], radii[16]));
    const speck = plus(place, times([Math.cos(tilt - 0.3), Math.sin(tilt - 0.3)], 0.26 * reach));
    return [
        { path: ellipseAt(place, 0.17 * reach, 0.075 * reach, tilt), colour: white, opacity: 0.75 },
        { path: ellipseAt(speck, 0.04 * reach, 0.04 * reach), colour: white, opacity: 0.75 },
    ];
};

/** @type {(look: Look, floor: number, top: number) => Coat[]} */
export const bodyOf = ({ radii, colour }, floor, top) => {
    const { lightness, chroma, hue } = paintOf(colour);
    const light = colourOf(lightness + 0.16, 0.8 * chroma, hue);
    const lift = liftOf(hue);
    const dark = colourOf(lightness - 0.15 + 0.3 * lift, 1.1 * chroma, hue - 1.5 * lift);
    const line = colourOf(0.52 * lightness, 0.8 * chroma, hue);
    const size = sizeOf(radii);
    const path = splineThrough(pointsOf(radii), floor);
    const core = path.map((point) => times(point, 0.88));
    /** @type {Point} */
    const bottom = [0, floor];
    return [
        { path, colour },
        { path, colour: dark, opacity: 0.9, fade: { from: bottom, to: [0, 0.25 * top] } },
        {
            path: core,
            colour: light,
            opacity: 0.85,
            fade: { from: [0, top], to: [0, 0.3 * floor] },
        },
        {
            path: core,
            colour: light,
            opacity: 0.5,
            fade: { from: bottom, to: [0.85 * size, floor], isRound: true },
        },
        { path, colour: line, lineWidth: 0.045 * size },
        ...glossOf(radii),
    ];
};

/** @type {(centre: Point, layout: FaceLayout, lids: number, colour: string) => Coat[]} */
const eyeOf = (centre, { eyeRadius: radius, lineWidth }, lids, colour) => {
    const halfWidth = 0.82 * radius;
    if (lids > 0.9) {
        const arch = arcAcross(centre, halfWidth, -0.6 * radius, 0.6);
        return [{ path: [minus(centre, [halfWidth, 0]), ...arch], colour, lineWidth }];
    }
    const lid = centre[1] + radius * (1 - 1.5 * lids);
    const glint = 0.33 * radius * (1 - 0.7 * lids);
    /** @type {Point} */
    const high = [centre[0] - 0.24 * radius, lid - 1.9 * glint];
    const whole = ellipseAt(centre, halfWidth, radius);
    const low = plus(centre, times([0.3, -0.5], radius));
    return [
        { path: whole.map(([x, y]) => [x, Math.min(y, lid)]), colour },
        { path: ellipseAt(high, glint, glint), colour: white },
        { path: ellipseAt(low, 0.42 * glint, 0.42 * glint), colour: white, opacity: 0.7 },
    ];
};

/** @type {(layout: FaceLayout, gape: number, colour: string) => Coat[]} */
const mouthOf = ({ mouth, halfWidth, upperLip, lowerLip, lineWidth }, gape, colour) => {
    const path = [
        minus(mouth, [halfWidth, 0]),
        ...arcAcross(mouth, halfWidth, lowerLip, 0.5 + 0.5 * gape),
        ...arcAcross(mouth, -halfWidth, upperLip, 0.5 + 0.5 * gape),
    ];
    const opening = lowerLip - upperLip;
    const lowDown = minus(mouth, [0, lowerLip - 0.3 * opening]);
    const tongue = ellipseAt(lowDown, 0.5 * halfWidth, 0.26 * opening);
    return [
        { path, colour },
        ...(gape > 0.3 ? [{ path: tongue, colour: rose }] : []),
        { path, colour, lineWidth },
    ];
};

/** @type {(look: Look, isBlinking: boolean) => Coat[]} */
export const faceOf = (look, isBlinking) => {
    const { lightness, chroma, hue } = paintOf(look.colour);
    const colour = colourOf(lightness < 0.42 ? 0.95 : 0.22, 0.25 * chroma, hue);
    const layout = layOutFace(look);
    const { blush, lids, gape } = look.face;
    const cheeks = layout.cheeks.map((cheek) => ({
        path: ellipseAt(cheek, layout.cheekRadius, 0.6 * layout.cheekRadius),
        colour: mixedPaint(look.colour, rose, 0.55 + 0.45 * blush),
        opacity: Math.min(0.9, 2 * blush),
    }));
    return [
        ...(blush > 0 ? cheeks : []),
        ...layout.eyes.flatMap((eye) => eyeOf(eye, layout, isBlinking ? 1 : lids, colour)),
        ...(layout.halfWidth > 0 ? mouthOf(layout, gape, colour) : []),
    ];
};
