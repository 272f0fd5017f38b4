// Genes as a short text.

/**
 * @typedef {'build' | 'stock' | 'dome' | 'crest' | 'baseDepth' | 'base' | 'eyes' | 'mouth' |
 *     'firstPigment' | 'secondPigment'} GeneName
 * @typedef {Record<GeneName, number[]>} Genes
 */

const prefix = 'slime2-';
const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/**
 * Each gene in a code's order, with its length and the flag that says it is mirrored.
 * @type {[GeneName, number, number][]}
 */
const geneLayout = [
    ['build', 3, 0], ['stock', 3, 0], ['dome', 2, 0], ['crest', 17, 1], ['baseDepth', 1, 0],
    ['base', 17, 2], ['eyes', 5, 0], ['mouth', 6, 0],
    ['firstPigment', 3, 0], ['secondPigment', 3, 0],
];

/** @type {(genes: Genes) => string} */
export const codeOf = (genes) => {
    const bytes = [0];
    for (const [name, length, flag] of geneLayout) {
        const gene = genes[name];
        const isMirrored = flag > 0 && gene.every((count, at) => count === gene[length - 1 - at]);
        bytes[0] |= isMirrored ? flag : 0;
        bytes.push(...gene.slice(0, isMirrored ? (length + 1) / 2 : length));
    }
    const check = bytes.reduce((sum, byte) => (sum * 257 + byte) % 65521, 1);
    bytes.push(check >> 8, check & 255);
    const bits = bytes.map((byte) => byte.toString(2).padStart(8, '0'));
    const sixes = bits.join('').match(/.{1,6}/g) || [];
    return prefix + sixes.map((six) => digits[parseInt(six.padEnd(6, '0'), 2)]).join('');
};

/** @type {(text: string) => Genes} */
export const genesOf = (text) => {
    const code = String(text).replace(/\s/g, '');
    const bits = [...code.slice(prefix.length)].map((digit) =>
        Math.max(0, digits.indexOf(digit)).toString(2).padStart(6, '0'));
    const bytes = (bits.join('').match(/.{8}/g) || []).map((eight) => parseInt(eight, 2));
    const flags = bytes.shift() || 0;
    const genes = /** @type {Genes} */ ({});
    for (const [name, length, flag] of geneLayout) {
        const stored = flags & flag ? (length + 1) / 2 : length;
        const gene = Array.from({ length: stored }, () => bytes.shift() || 0);
        genes[name] = [...gene, ...gene.slice(0, length - stored).reverse()];
    }
    if (codeOf(genes) !== code) {
        throw new Error(`"${text}" is not a gene code, or has a slip in it.`);
    }
    return genes;
};
