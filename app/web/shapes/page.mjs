// The sample page: every base shape wobbles in a row, and two that are picked make a child.
import { combine } from './breeding.mjs';
import { draw } from './drawing.mjs';

/** @typedef {import('./breeding.mjs').Shape} Shape */
/** @typedef {import('./breeding.mjs').Library} Library */

/** @type {(id: string) => HTMLElement} */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Library} */
const library = JSON.parse(element('library').textContent || '');

/** @type {Map<HTMLCanvasElement, Shape>} */
const onShow = new Map();

/** @type {{slime: Shape, button: HTMLElement} | undefined} */
let picked;

/** @type {(row: HTMLElement, name: string, slime: Shape) => void} */
const addSlime = (row, name, slime) => {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 280;
    onShow.set(canvas, slime);

    const button = document.createElement('button');
    button.append(canvas, name);
    button.addEventListener('click', () => {
        if (!picked) {
            picked = { slime, button };
            button.setAttribute('aria-pressed', 'true');
            return;
        }
        if (picked.slime !== slime) {
            const child = combine(library, picked.slime, slime, onShow.size);
            const label = child.parents ? child.parents.join(' + ') : 'child';
            addSlime(element('children'), label, child);
            element('code').textContent = child.genes || '';
        }
        picked.button.removeAttribute('aria-pressed');
        picked = undefined;
    });
    row.append(button);
};

/** @type {(milliseconds: number) => void} */
const drawAll = (milliseconds) => {
    let phase = milliseconds / 1600;
    for (const [canvas, slime] of onShow) {
        const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
        const scale = Math.min(150, 125 / Math.max(...slime.radii));
        phase += 0.37;
        context.clearRect(0, 0, canvas.width, canvas.height);
        draw(context, slime, { x: 140, y: 262, scale, phase, isBlinking: phase % 3 < 0.08 });
    }
    requestAnimationFrame(drawAll);
};

for (const [name, slime] of Object.entries(library.shapes)) {
    if (!slime.parents) {
        addSlime(element('shapes'), name, slime);
    }
}
drawAll(0);
