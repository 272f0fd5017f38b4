// Draws Slimewright's slimes on a canvas, and breeds them exactly as the editor does.
//
//     import { breed, draw, lookOf } from './slime.mjs';
//     const child = breed(library.shapes.drop.genes, library.shapes.cube.genes, 7);
//     draw(canvas.getContext('2d'), lookOf(child), { x: 150, y: 220, scale: 120 });
//
// It needs nothing else, and only `draw` needs a browser. Lengths have Y up, and the usual slime is
// 1 high. Its interface is `lookOf`, `breed`, `blend`, `combine` and `draw`.

import './outline.mjs';
import './paint.mjs';
import './gene_code.mjs';
import './growth.mjs';
import './breeding.mjs';
import './curves.mjs';
import './face_layout.mjs';
import './coats.mjs';
import './drawing.mjs';
