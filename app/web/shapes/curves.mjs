// The curves that a slime is drawn with.

import { clamped, cross, lengthOf, minus, plus, rayCount, times, unit } from './outline.mjs';

/** @typedef {import('./outline.mjs').Point} Point */

/**
 * A start, and then two control points and an end for each cubic curve.
 * @typedef {Point[]} Path
 */

/** @type {(point: Point, neighbour: Point, heading: Point, floor: number) => Point} */
const controlToward = (point, neighbour, heading, floor) => {
    const outward = unit(point);
    const halfway = plus(outward, unit(neighbour));
    const side = cross(outward, halfway) > 0 ? 1 : -1;
    const handle = times(heading, lengthOf(minus(neighbour, point)) / 3);
    handle[1] = Math.max(handle[1], floor - point[1]);
    if (side * cross(outward, handle) <= 0) {
        return point;
    }
    const room = side * cross(point, halfway);
    const used = side * cross(halfway, handle);
    return plus(point, times(handle, used > room ? room / used : 1));
};

/** @type {(points: Point[], floor: number) => Path} */
export const splineThrough = (points, floor) => {
    const headings = points.map((point, ray) => {
        const before = points[(ray + rayCount - 1) % rayCount];
        const after = points[(ray + 1) % rayCount];
        const [x, y] = unit(plus(unit(minus(point, before)), unit(minus(after, point))));
        const steepest = (3 * (point[1] - floor)) / lengthOf(minus(y > 0 ? before : after, point));
        return /** @type {Point} */ ([x, clamped(y, -steepest, steepest)]);
    });
    const cubics = points.flatMap((point, ray) => {
        const next = (ray + 1) % rayCount;
        return [
            controlToward(point, points[next], headings[ray], floor),
            controlToward(points[next], point, times(headings[next], -1), floor),
            points[next],
        ];
    });
    return [points[0], ...cubics];
};

/** @type {(centre: Point, width: number, height: number, tilt?: number) => Path} */
export const ellipseAt = (centre, width, height, tilt = 0) => {
    const handle = (4 * (Math.SQRT2 - 1)) / 3;
    let from = times([Math.cos(tilt), Math.sin(tilt)], width);
    let to = times([-Math.sin(tilt), Math.cos(tilt)], height);
    const path = [from];
    for (let quarter = 0; quarter < 4; ++quarter) {
        path.push(plus(from, times(to, handle)), plus(to, times(from, handle)), to);
        [from, to] = [to, times(from, -1)];
    }
    return path.map((point) => plus(centre, point));
};

/** @type {(middle: Point, halfWidth: number, sag: number, roundness: number) => Point[]} */
export const arcAcross = (middle, halfWidth, sag, roundness) => [
    plus(middle, [-roundness * halfWidth, (-4 * sag) / 3]),
    plus(middle, [roundness * halfWidth, (-4 * sag) / 3]),
    plus(middle, [halfWidth, 0]),
];
