// Painting on a canvas.

import { lengthOf, minus, pointsOf, sizeOf } from './outline.mjs';
import { lookOf } from './growth.mjs';
import { ellipseAt } from './curves.mjs';
import { bodyOf, faceOf } from './coats.mjs';

/** @typedef {import('./outline.mjs').Point} Point */
/** @typedef {import('./outline.mjs').Look} Look */
/** @typedef {import('./curves.mjs').Path} Path */
/** @typedef {import('./coats.mjs').Coat} Coat */

/** @type {(context: CanvasRenderingContext2D, coat: Coat) => string | CanvasGradient} */
const styleOf = (context, { colour, fade }) => {
    if (!fade) {
        return colour;
    }
    const { from, to, isRound } = fade;
    const gradient = isRound
        ? context.createRadialGradient(...from, 0, ...from, lengthOf(minus(to, from)))
        : context.createLinearGradient(...from, ...to);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour}00`);
    return gradient;
};

/** @type {(context: CanvasRenderingContext2D, coat: Coat, path: Path) => void} */
const paintCoat = (context, coat, path) => {
    context.save();
    context.globalAlpha *= coat.opacity === undefined ? 1 : coat.opacity;
    context.beginPath();
    context.moveTo(...path[0]);
    for (let index = 1; index < path.length; index += 3) {
        context.bezierCurveTo(...path[index], ...path[index + 1], ...path[index + 2]);
    }
    if (coat.lineWidth) {
        context.lineWidth = coat.lineWidth;
        context.strokeStyle = coat.colour;
        context.stroke();
    } else {
        context.fillStyle = styleOf(context, coat);
        context.fill();
    }
    context.restore();
};

/**
 * Draws a slime that stands at a place on a canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {Look | string} slime A look, or a gene code.
 * @param {object} [options]
 * @param {number} [options.x] Under its centre, in pixels.
 * @param {number} [options.y] Of the ground.
 * @param {number} [options.scale] Pixels to a length of 1.
 * @param {number} [options.phase] Of its wobble, in cycles of about 1.6 s. With none it is at rest.
 * @param {boolean} [options.isBlinking]
 * @returns {void}
 */
export function draw(context, slime, options = {}) {
    const { x = 0, y = 0, scale = 100, phase, isBlinking = false } = options;
    const look = typeof slime === 'string' ? lookOf(slime) : slime;
    const points = pointsOf(look.radii);
    const [across, up] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, right] = [Math.min(...across), Math.max(...across)];
    const [floor, top] = [Math.min(...up), Math.max(...up)];
    const size = sizeOf(look.radii);
    const shadow = ellipseAt([0.5 * (left + right), floor], 0.48 * (right - left), 0.1 * size);
    const coats = [
        { path: shadow, colour: '#000000', opacity: 0.2 },
        ...bodyOf(look, floor, top),
        ...faceOf(look, isBlinking),
    ];

    const [strength, turn] = phase === undefined ? [0, 0] : [1, 2 * Math.PI * phase];
    const stretch = 1 + 0.045 * strength * Math.sin(turn);
    const sway = (0.03 * strength * Math.cos(turn)) / (top - floor);
    /** @type {(point: Point) => Point} */
    const wobbled = (point) => {
        const height = point[1] - floor;
        return [point[0] / stretch + sway * height * height, floor + height * stretch];
    };

    context.save();
    context.transform(scale, 0, 0, -scale, x, y + scale * floor);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const coat of coats) {
        paintCoat(context, coat, coat.path.map(wobbled));
    }
    context.restore();
}
