import { putPoints } from './collider.js';
import * as c from './generated/c_interface.js';
import type { Library } from './library.js';
import type { Vector3 } from './values.js';

/** An attach point if it has one point, and otherwise a smooth spline. */
export interface HoldSetup {
    points: readonly Vector3[];
    /** m within which it catches the slime. The default is 0.6. */
    radius?: number;
    /** m/s along a spline. The default is 3. */
    speed?: number;
    isClosed?: boolean;
}

export function putHold(library: Library, setup: HoldSetup): number {
    const { radius = 0.6, speed = 3, isClosed } = setup;
    return library.put(c.holdDef, { ...putPoints(library, setup.points), radius, speed, isClosed });
}

/** One of your own attach points or splines. `Game.addHold` makes one. */
export class Hold {
    constructor(
        private readonly library: Library,
        readonly handle: ReturnType<typeof c.hold.read>,
    ) {}

    /** Puts its first point there, with any slime that is on it. */
    move(position: Vector3): void {
        const { library } = this;
        library.call(() =>
            library.functions._sw_hold_move(
                library.put(c.hold, this.handle),
                library.put(c.vec3, position),
            ),
        );
    }

    remove(): void {
        const { library } = this;
        library.call(() => library.functions._sw_hold_remove(library.put(c.hold, this.handle)));
    }
}
