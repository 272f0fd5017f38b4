// Points, and the 32 rays of an outline.

/** @typedef {[number, number]} Point */

/**
 * @typedef {'eyesX' | 'eyesY' | 'eyeSpacing' | 'eyeSize' | 'lids' | 'mouthX' | 'mouthY' |
 *     'mouthWidth' | 'smile' | 'gape' | 'blush'} FacePart
 * @typedef {Record<FacePart, number>} Face
 */

/**
 * All that it takes to draw a slime. Every shape in shapes.json is one.
 * @typedef {object} Look
 * @property {number[]} radii On 32 even rays, anticlockwise from the right.
 * @property {string} colour As #rrggbb.
 * @property {Face} face
 */

export const rayCount = 32;
export const leftRay = 16;
export const leastRadius = 0.02;

/** @type {Point[]} */
export const directions = [];
for (let ray = 0; ray <= 8; ++ray) {
    const x = Math.sin((2 * Math.PI * (8 - ray)) / rayCount);
    const y = Math.sin((2 * Math.PI * ray) / rayCount);
    directions[leftRay + ray] = [-x, -y];
    directions[(rayCount - ray) % rayCount] = [x, -y];
    directions[leftRay - ray] = [-x, y];
    directions[ray] = [x, y];
}

/** @type {(first: Point, second: Point) => Point} */
export const plus = (first, second) => [first[0] + second[0], first[1] + second[1]];
/** @type {(first: Point, second: Point) => Point} */
export const minus = (first, second) => [first[0] - second[0], first[1] - second[1]];
/** @type {(point: Point, factor: number) => Point} */
export const times = (point, factor) => [point[0] * factor, point[1] * factor];
/** @type {(first: number[], second: number[]) => number} */
export const dot = (first, second) =>
    first.reduce((sum, part, index) => sum + part * second[index], 0);
/** @type {(first: Point, second: Point) => number} */
export const cross = (first, second) => first[0] * second[1] - first[1] * second[0];
/** @type {(point: Point) => number} */
export const lengthOf = (point) => Math.sqrt(dot(point, point));
/** @type {(point: Point) => Point} */
export const unit = (point) => times(point, 1 / lengthOf(point));
/** @type {(from: number, to: number, share: number) => number} */
export const mixed = (from, to, share) => from * (1 - share) + to * share;
/** @type {(number: number, low: number, high: number) => number} */
export const clamped = (number, low, high) => Math.min(Math.max(number, low), high);
/** @type {(radii: number[]) => Point[]} */
export const pointsOf = (radii) => radii.map((radius, ray) => times(directions[ray], radius));
/** @type {(radii: number[]) => number} */
export const sizeOf = (radii) => Math.sqrt(dot(radii, radii) / rayCount);

/**
 * How far from the centre the ray last meets a line through the points.
 * @type {(ray: number, line: Point[]) => number}
 */
export const reachAlong = (ray, line) => {
    let reach = 0;
    for (let index = 1; index < line.length; ++index) {
        const before = cross(directions[ray], line[index - 1]);
        const after = cross(directions[ray], line[index]);
        if (before * after <= 0 && before !== after) {
            const step = minus(line[index], line[index - 1]);
            const meeting = plus(line[index - 1], times(step, before / (before - after)));
            reach = Math.max(reach, dot(directions[ray], meeting));
        }
    }
    return reach;
};
