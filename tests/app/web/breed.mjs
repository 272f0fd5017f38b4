// Breeds with an exported slime.mjs: node breed.mjs FOLDER < jobs.json
// A job is two gene codes and a seed. Prints each child, each blend, and every pair's result.
import { readFileSync } from 'fs';
import { pathToFileURL } from 'url';

const folder = process.argv[2];
const library = JSON.parse(readFileSync(`${folder}/shapes.json`, 'utf8'));
const jobs = JSON.parse(readFileSync(0, 'utf8'));

import(pathToFileURL(`${folder}/slime.mjs`)).then((slime) => {
    const children = jobs.map(([first, second, seed]) => {
        const genes = slime.breed(first, second, BigInt(seed));
        const blend = slime.blend(slime.lookOf(first), slime.lookOf(second));
        return { genes, ...slime.lookOf(genes), blend };
    });

    const names = Object.keys(library.shapes).filter((name) => !library.shapes[name].parents);
    const pairs = names.flatMap((first) =>
        names.map((second) => {
            const restored = JSON.parse(JSON.stringify(library.shapes[second]));
            return [first, second, slime.combine(library, first, restored, 7).genes];
        }));

    // A canvas that only notes the end of each curve.
    const ends = [];
    const context = new Proxy({ bezierCurveTo: (...numbers) => ends.push(...numbers.slice(4)) }, {
        get: (own, name) => own[name] || (() => ({ addColorStop: () => {} })),
    });
    children.slice(0, 50).forEach(({ genes }) => slime.draw(context, genes, { phase: 0.3 }));

    process.stdout.write(JSON.stringify({ children, pairs, ends, offered: Object.keys(slime) }));
});
