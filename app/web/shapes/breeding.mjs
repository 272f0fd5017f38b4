// Both versions of inheritance, and the authored combos.

import { clamped, dot, mixed } from './outline.mjs';
import { mixedPaint } from './paint.mjs';
import { codeOf, genesOf } from './gene_code.mjs';
import { faceWith, lookOf } from './growth.mjs';

/** @typedef {import('./outline.mjs').Look} Look */
/** @typedef {import('./gene_code.mjs').GeneName} GeneName */
/** @typedef {import('./gene_code.mjs').Genes} Genes */

/**
 * @typedef {Look & {name?: string, genes?: string, parents?: string[]}} Shape
 * @typedef {{inheritance: number, shapes: Record<string, Shape>}} Library
 */

/** @type {(number: bigint) => bigint} */
const wrapped = (number) => BigInt.asUintN(64, number);

/**
 * SplitMix64.
 * @type {(seed: bigint) => () => bigint}
 */
const randomFrom = (seed) => {
    let state = seed;
    return () => {
        state = wrapped(state + 0x9e3779b97f4a7c15n);
        const once = wrapped((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
        const twice = wrapped((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
        return twice ^ (twice >> 31n);
    };
};

/** @typedef {(count: number) => number} Pick */

/** @type {(codes: string, seed: number | bigint) => Pick} */
const pickerFor = (codes, seed) => {
    const digest = [...codes].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
    const next = randomFrom(randomFrom(BigInt(seed))() ^ BigInt(digest));
    return (count) => Number(next() % BigInt(count));
};

const buildLimits = [[108, 142], [90, 196], [80, 170]];

/** @type {(model: Genes, other: Genes, pick: Pick) => number[]} */
const driftedBuild = (model, other, pick) => {
    const distance = 12 + pick(14);
    const share = pick(100) < 56 ? distance : -distance;
    return model.build.map((own, index) => {
        const others = other.build[index];
        const move = (others - own) * share + (model.stock[index] - own) * 5;
        const moved = own + Math.trunc((move + (move < 0 ? -50 : 50)) / 100);
        const [low, high] = buildLimits[index];
        return clamped(moved, Math.min(low, own, others), Math.max(high, own, others));
    });
};

/**
 * A child by version 2 of inheritance. The same parents and seed give the same child, in either
 * order.
 * @param {string} first A gene code.
 * @param {string} second
 * @param {number | bigint} [seed] A whole number from 0.
 * @returns {string} The child's code.
 */
export function breed(first, second, seed = 1) {
    const codes = [first, second].map((code) => codeOf(genesOf(code))).sort();
    const pick = pickerFor(codes.join(''), seed);
    const [model, other] = (pick(2) === 0 ? codes : codes.reverse()).map(genesOf);
    /** @type {GeneName[][]} */
    const choices = [['dome'], ['crest'], ['baseDepth', 'base']];
    const shared = pick(3);

    const child = { ...other, build: driftedBuild(model, other, pick), stock: model.stock };
    for (const name of choices[shared]) {
        child[name] = model[name];
    }

    const feature = pick(2) === 0 ? 'eyes' : 'mouth';
    child[feature] = model[feature];
    [child.firstPigment, child.secondPigment] = [model, other]
        .map((parent) => (pick(2) === 0 ? parent.firstPigment : parent.secondPigment))
        .sort((one, another) => dot(one, [65536, 256, 1]) - dot(another, [65536, 256, 1]));
    return codeOf(child);
}

/**
 * The point blend, for a morph. At a half it is version 1 of inheritance.
 * @param {Look} first
 * @param {Look} second
 * @param {number} [mix] From 0, the first, to 1.
 * @returns {Look}
 */
export function blend(first, second, mix = 0.5) {
    return {
        radii: first.radii.map((radius, ray) => mixed(radius, second.radii[ray], mix)),
        colour: mixedPaint(first.colour, second.colour, mix),
        face: faceWith(([part]) => mixed(first.face[part], second.face[part], mix)),
    };
}

/**
 * What two slimes make in a game: their authored combo if they have one, and otherwise a child by
 * the project's version of inheritance.
 * @param {Library} library All of shapes.json.
 * @param {string | Shape} first A shape's name, or an earlier result.
 * @param {string | Shape} second
 * @param {number | bigint} [seed]
 * @returns {Shape}
 */
export function combine(library, first, second, seed = 1) {
    const shapes = new Map(Object.entries(library.shapes));
    const [one, other] = [first, second].map((parent) => {
        const shape = typeof parent === 'string' ? shapes.get(parent) : parent;
        if (!shape) {
            throw new Error(`There is no shape "${parent}".`);
        }
        return shape;
    });
    const authored = [...shapes.values()].find(({ parents = [] }) =>
        one.name !== other.name && [one, other].every(({ name = '' }) => parents.includes(name)));
    if (authored) {
        return authored;
    }
    if (library.inheritance === 1 || !one.genes || !other.genes) {
        return blend(one, other);
    }
    const genes = breed(one.genes, other.genes, seed);
    return { ...lookOf(genes), genes };
}
