// What genes grow into.

import {
    clamped, directions, leastRadius, leftRay, lengthOf, plus, rayCount, reachAlong, times,
} from './outline.mjs';
import { colourOfChannels, mixedPaint } from './paint.mjs';
import { genesOf } from './gene_code.mjs';

/** @typedef {import('./outline.mjs').Point} Point */
/** @typedef {import('./outline.mjs').FacePart} FacePart */
/** @typedef {import('./outline.mjs').Face} Face */
/** @typedef {import('./outline.mjs').Look} Look */
/** @typedef {import('./gene_code.mjs').Genes} Genes */

/**
 * Each part of a face, with the value of a count of 0 and of each step from there.
 * @type {[FacePart, number, number][]}
 */
const faceScales = [
    ['eyesX', -1, 0.008], ['eyesY', -1, 0.008], ['eyeSpacing', 0, 0.008], ['eyeSize', 0.02, 0.0015],
    ['lids', 0, 0.004], ['mouthX', -1, 0.008], ['mouthY', -1, 0.008], ['mouthWidth', 0, 0.004],
    ['smile', -1, 0.008], ['gape', 0, 0.004], ['blush', 0, 0.004],
];

/** @type {(valueOf: (scale: [FacePart, number, number], index: number) => number) => Face} */
export const faceWith = (valueOf) => /** @type {Face} */ (
    Object.fromEntries(faceScales.map((scale, index) => [scale[0], valueOf(scale, index)])));

/** @type {(count: number) => number} */
const detailOf = (count) => {
    const share = (count - 128) / 128;
    return Math.exp(share * (0.3 + 1.7 * share * share));
};

/** @typedef {{halfWidth: number, rise: number, depth: number}} Build */

/** @type {(gene: number[]) => Build} */
const buildOf = (gene) => {
    const size = Math.exp(-3.2 + 0.02 * gene[0]);
    const stretch = Math.exp(0.5 * (-2.56 + 0.02 * gene[1]));
    const height = (2 * size) / stretch;
    const share = 0.1 + 0.003125 * gene[2];
    return { halfWidth: size * stretch, rise: height * (1 - share), depth: height * share };
};

/** @type {(genes: Genes, build: Build) => number[]} */
const upperRadiiOf = (genes, { halfWidth, rise }) => {
    const exponent = Math.exp(0.008 * genes.dome[0]);
    const lean = -0.512 + 0.004 * genes.dome[1];
    return genes.crest.map((count, ray) => {
        const [x, y] = directions[ray];
        const sum = (Math.abs(x) / halfWidth) ** exponent + (Math.abs(y) / rise) ** exponent;
        const dome = Math.exp(2 * lean * x * y - Math.log(sum) / exponent);
        return Math.max(leastRadius, dome * detailOf(count));
    });
};

/**
 * The ray nearest to the middle of each stretch that is on the ground.
 * @type {(line: Point[], depth: number) => number[]}
 */
const raysOfSoles = (line, depth) => {
    const rays = [];
    for (let start = 0; start < line.length; ++start) {
        let end = start;
        while (end < line.length && line[end][1] <= -depth) {
            ++end;
        }
        if (end > start) {
            const [x, y] = plus(line[start], line[end - 1]);
            const ray = Math.round(Math.atan2(y, x) / ((2 * Math.PI) / rayCount) + rayCount);
            rays.push(clamped(ray % rayCount, leftRay + 1, rayCount - 1));
            start = end;
        }
    }
    return rays;
};

/** @type {(genes: Genes, build: Build, upper: number[]) => number[]} */
const lowerRadiiOf = (genes, { halfWidth, depth }, upper) => {
    const ownDepth = Math.exp(-2.56 + 0.02 * genes.baseDepth[0]);
    const own = genes.base.map((count, index) => {
        const way = directions[(leftRay + index) % rayCount];
        return times(way, (1 / lengthOf([way[0], way[1] / ownDepth])) * detailOf(count));
    });
    const lowest = Math.min(...own.map((point) => point[1]));
    const leftWidth = upper[leftRay] / -own[0][0];
    const rightWidth = upper[0] / own[leftRay][0];
    /** @type {Point[]} */
    const line = own.map(([x, y]) => {
        const down = y / lowest > 1 - 0.012 ? 1 : y / lowest;
        const atEnd = x < 0 ? leftWidth : rightWidth;
        return [x * (atEnd + (halfWidth - atEnd) * down), -depth * down];
    });
    const radii = Array.from({ length: leftRay - 1 }, (_, index) =>
        Math.max(leastRadius, reachAlong(leftRay + 1 + index, line)));
    for (const ray of raysOfSoles(line, depth)) {
        radii[ray - leftRay - 1] = Math.max(leastRadius, depth / -directions[ray][1]);
    }
    return radii;
};

/**
 * What a gene code grows into. It throws if the code is damaged.
 * @param {string} code
 * @returns {Look}
 */
export function lookOf(code) {
    const genes = genesOf(code);
    const build = buildOf(genes.build);
    const upper = upperRadiiOf(genes, build);
    const [first, second] = [genes.firstPigment, genes.secondPigment].map(colourOfChannels);
    const counts = [...genes.eyes, ...genes.mouth];
    return {
        radii: [...upper, ...lowerRadiiOf(genes, build, upper)],
        colour: mixedPaint(first, second, 0.5),
        face: faceWith(([, low, step], index) => low + step * counts[index]),
    };
}
