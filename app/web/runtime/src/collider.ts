import { SlimewrightError } from './error.js';
import * as c from './generated/c_interface.js';
import type { Library } from './library.js';
import { type Pose, type Vector2, type Vector3, wholePose } from './values.js';

/** A circle and a polygon are for 2D worlds, and the others for 3D. */
export type Shape =
    | { kind: 'box'; size: Vector3 }
    | { kind: 'sphere' | 'circle'; radius: number }
    /** The height is along Y, and includes a capsule's caps. */
    | { kind: 'capsule' | 'cylinder'; radius: number; height: number }
    | { kind: 'hull'; points: readonly Vector3[] }
    | { kind: 'mesh'; points: readonly Vector3[]; indices: ArrayLike<number> }
    /** The heights go row by row from the pose: columns along X, and rows along Z. */
    | { kind: 'heightfield'; heights: ArrayLike<number>; columns: number; spacing: number }
    | { kind: 'polygon'; points: readonly Vector2[] };

export interface ColliderSetup extends Partial<Pose> {
    shape: Shape;
    isClimbable?: boolean;
    /** A whole number, which contacts give back. */
    userData?: number;
}

type Definition = Parameters<typeof c.colliderDef.write>[2];

export function putPoints(library: Library, points: readonly (Vector2 | Vector3)[]) {
    const whole = points.map((point) => ({
        x: point.x,
        y: point.y,
        z: 'z' in point ? point.z : 0,
    }));
    return { points: library.putAll(c.vec3, whole), pointCount: points.length };
}

function definitionOf(library: Library, shape: Shape): Definition {
    switch (shape.kind) {
        case 'box':
            return { shape: c.SW_SHAPE_BOX, boxSize: shape.size };
        case 'sphere':
            return { shape: c.SW_SHAPE_SPHERE, radius: shape.radius };
        case 'circle':
            return { shape: c.SW_SHAPE_CIRCLE, radius: shape.radius };
        case 'capsule':
            return { shape: c.SW_SHAPE_CAPSULE, radius: shape.radius, height: shape.height };
        case 'cylinder':
            return { shape: c.SW_SHAPE_CYLINDER, radius: shape.radius, height: shape.height };
        case 'hull':
            return { shape: c.SW_SHAPE_HULL, ...putPoints(library, shape.points) };
        case 'polygon':
            return { shape: c.SW_SHAPE_POLYGON, ...putPoints(library, shape.points) };
        case 'mesh':
            return {
                shape: c.SW_SHAPE_MESH,
                ...putPoints(library, shape.points),
                indices: library.copy(Uint32Array.from(shape.indices)),
                indexCount: shape.indices.length,
            };
        case 'heightfield':
            if (shape.heights.length % shape.columns !== 0) {
                throw new SlimewrightError(
                    'argument',
                    `${shape.heights.length} heights do not make whole rows of ${shape.columns}.`,
                );
            }
            return {
                shape: c.SW_SHAPE_HEIGHTFIELD,
                heights: library.copy(Float32Array.from(shape.heights)),
                columns: shape.columns,
                rows: shape.heights.length / shape.columns,
                spacing: shape.spacing,
            };
    }
}

export function putCollider(library: Library, setup: ColliderSetup): number {
    const { position = { x: 0, y: 0, z: 0 }, rotation } = setup;
    return library.put(c.colliderDef, {
        // An unknown kind of shape, from untyped code, is then refused.
        shape: -1,
        ...definitionOf(library, setup.shape),
        pose: wholePose({ position, rotation }),
        isClimbable: setup.isClimbable,
        userData: BigInt(setup.userData ?? 0),
    });
}

/** One of your own solids. `Game.addCollider` makes one. */
export class Collider {
    constructor(
        private readonly library: Library,
        readonly handle: ReturnType<typeof c.collider.read>,
    ) {}

    /**
     * It travels there during the next step, and carries or pushes the slimes that it meets. A move
     * of more than 5 m counts as placing it.
     */
    move(pose: Pose): void {
        const { library } = this;
        library.call(() =>
            library.functions._sw_collider_move(this.put(), library.put(c.pose, wholePose(pose))),
        );
    }

    /** It is there at once, and carries nothing. */
    place(pose: Pose): void {
        const { library } = this;
        library.call(() =>
            library.functions._sw_collider_place(this.put(), library.put(c.pose, wholePose(pose))),
        );
    }

    remove(): void {
        this.library.call(() => this.library.functions._sw_collider_remove(this.put()));
    }

    private put(): number {
        return this.library.put(c.collider, this.handle);
    }
}
