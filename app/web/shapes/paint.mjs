// Colours, mixed in OKLCh.

import { clamped, dot, mixed } from './outline.mjs';

/** @typedef {{lightness: number, chroma: number, hue: number}} Paint */

/** @type {(channels: number[]) => string} */
export const colourOfChannels = (channels) =>
    `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;

/** @type {(colour: string) => Paint} */
export const paintOf = (colour) => {
    const light = [1, 3, 5].map((start) => {
        const share = parseInt(colour.slice(start, start + 2), 16) / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
    });
    const roots = [
        Math.cbrt(dot(light, [0.4122214708, 0.5363325363, 0.0514459929])),
        Math.cbrt(dot(light, [0.2119034982, 0.6806995451, 0.1073969566])),
        Math.cbrt(dot(light, [0.0883024619, 0.2817188376, 0.6299787005])),
    ];
    const a = dot(roots, [1.9779984951, -2.428592205, 0.4505937099]);
    const b = dot(roots, [0.0259040371, 0.7827717662, -0.808675766]);
    const lightness = dot(roots, [0.2104542553, 0.793617785, -0.0040720468]);
    return { lightness, chroma: Math.sqrt(a * a + b * b), hue: Math.atan2(b, a) };
};

/** @type {(lightness: number, a: number, b: number) => number[]} */
const lightOf = (lightness, a, b) => {
    const cones = [
        lightness + 0.3963377774 * a + 0.2158037573 * b,
        lightness - 0.1055613458 * a - 0.0638541728 * b,
        lightness - 0.0894841775 * a - 1.291485548 * b,
    ].map((root) => root * root * root);
    return [
        dot(cones, [4.0767416621, -3.3077115913, 0.2309699292]),
        dot(cones, [-1.2684380046, 2.6097574011, -0.3413193965]),
        dot(cones, [-0.0041960863, -0.7034186147, 1.707614701]),
    ];
};

/**
 * One that a screen cannot show loses chroma until it can.
 * @type {(lightness: number, chroma: number, hue: number) => string}
 */
export const colourOf = (lightness, chroma, hue) => {
    const [a, b] = [chroma * Math.cos(hue), chroma * Math.sin(hue)];
    /** @type {(share: number) => number[]} */
    const lightAt = (share) => lightOf(clamped(lightness, 0, 1), share * a, share * b);
    /** @type {(share: number) => boolean} */
    const canBeShown = (share) => lightAt(share).every((part) => part > -1e-4 && part < 1 + 1e-4);
    let share = 1;
    if (!canBeShown(1)) {
        share = 0;
        for (let halving = 1; halving <= 10; ++halving) {
            share += canBeShown(share + 2 ** -halving) ? 2 ** -halving : 0;
        }
    }
    const encoded = lightAt(share).map((light) =>
        light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
    return colourOfChannels(encoded.map((part) => Math.round(255 * clamped(part, 0, 1))));
};

/** @type {(angle: number) => number} */
const shortestTurn = (angle) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

/** @type {(hue: number) => number} */
export const liftOf = (hue) => 0.2 * Math.exp(-((shortestTurn(hue - 1.75) / 0.65) ** 2));

/** @type {(first: string, second: string, mix: number) => string} */
export const mixedPaint = (first, second, mix) => {
    if (mix <= 0 || mix >= 1 || first === second) {
        return mix <= 0 ? first : second;
    }
    if (second < first) {
        return mixedPaint(second, first, 1 - mix);
    }
    const [from, to] = [paintOf(first), paintOf(second)];
    const chroma = mixed(from.chroma, to.chroma, mix);
    const pull = (mix * to.chroma) / Math.max(chroma, 1e-9);
    const hue = from.hue + pull * shortestTurn(to.hue - from.hue);
    const lift = liftOf(hue) - mixed(liftOf(from.hue), liftOf(to.hue), pull);
    const lightness = mixed(from.lightness, to.lightness, mix);
    const lifted = Math.min(lightness + lift, 0.73 + 0.75 * liftOf(hue));
    return colourOf(Math.max(lightness, lifted), chroma, hue);
};
