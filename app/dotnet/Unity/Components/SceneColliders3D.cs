using System;
using System.Collections.Generic;
using Slimewright.Portable;
using UnityEngine;

namespace Slimewright
{
    /// <summary>Reads the colliders of Unity's 3D physics.</summary>
    internal sealed class SceneColliders3D : ColliderMirror<Collider>
    {
        private readonly Slime3D m_slime;
        private Collider[] m_found = new Collider[64];

        public SceneColliders3D(Slime3D slime)
        {
            m_slime = slime;
        }

        protected override void FindNear(Vector3d centre, double radius, List<Collider> found)
        {
            int count;
            while ((count = Physics.OverlapSphereNonAlloc(
                Axes.Mirror(centre).ToUnity(), (float)radius, m_found, m_slime.solidLayers.value,
                QueryTriggerInteraction.Ignore)) == m_found.Length)
            {
                m_found = new Collider[2 * count];
            }
            for (int index = 0; index < count; ++index)
            {
                found.Add(m_found[index]);
            }
        }

        protected override Solid? Read(Collider collider)
        {
            if (collider == null || !collider.enabled || collider.isTrigger ||
                !m_slime.IsSolid(collider))
            {
                return null;
            }
            Solid solid = SolidOf(collider, collider.transform);
            solid.IsClimbable = m_slime.IsClimbable(collider);
            return solid;
        }

        protected override IEnumerable<ColliderShape> ShapesOf(Collider collider, Solid solid)
        {
            switch (solid.Kind)
            {
                case SolidKind.Box:
                    return new[] { ColliderShape.Box(solid.Size.X, solid.Size.Y, solid.Size.Z) };
                case SolidKind.Sphere:
                    return new[] { ColliderShape.Sphere(solid.Size.X) };
                case SolidKind.Capsule:
                    return new[] { ColliderShape.Capsule(solid.Size.X, solid.Size.Y) };
                case SolidKind.Mesh:
                case SolidKind.ConvexMesh:
                    return new[] { ShapeOf(((MeshCollider)collider).sharedMesh, solid) };
                case SolidKind.Terrain:
                    TerrainData terrain = ((TerrainCollider)collider).terrainData;
                    int heights = terrain.heightmapResolution, holes = terrain.holesResolution;
                    return TerrainShapes.Of(
                        solid,
                        terrain.GetHeights(0, 0, heights, heights),
                        terrain.GetHoles(0, 0, holes, holes));
                default:
                    throw new NotSupportedException(
                        $"This {collider.GetType().Name} has no shape that Slimewright knows.");
            }
        }

        protected override void WarnOfIgnored(Collider collider, string reason) =>
            m_slime.WarnOfIgnored(collider, reason);

        private static ColliderShape ShapeOf(Mesh mesh, Solid solid)
        {
            if (!mesh.isReadable)
            {
                throw new NotSupportedException(
                    $"Turn on Read/Write in the import settings of the mesh \"{mesh.name}\".");
            }
            return MeshShapes.Of(
                solid, Array.ConvertAll(mesh.vertices, at => at.ToDoubles()), mesh.triangles);
        }

        private static RigidPose PoseOf(Transform place, Vector3 centre) =>
            new RigidPose(place.TransformPoint(centre).ToDoubles(), place.rotation.ToDoubles());

        private static Solid SolidOf(Collider collider, Transform place)
        {
            Vector3d scale = place.lossyScale.ToDoubles();
            if (collider is BoxCollider box)
            {
                return Solid.Box(PoseOf(place, box.center), box.size.ToDoubles(), scale);
            }
            if (collider is SphereCollider ball)
            {
                return Solid.Sphere(PoseOf(place, ball.center), ball.radius, scale);
            }
            if (collider is CapsuleCollider pill)
            {
                return Solid.Capsule(
                    PoseOf(place, pill.center), pill.radius, pill.height, pill.direction, scale);
            }
            if (collider is CharacterController walker)
            {
                // It stays upright, however its object turns.
                RigidPose pose = PoseOf(place, walker.center);
                pose.Rotation = Quaterniond.Identity;
                return Solid.Capsule(pose, walker.radius, walker.height, 1, scale);
            }
            if (collider is MeshCollider mesh && mesh.sharedMesh != null)
            {
                return Solid.Mesh(
                    PoseOf(place, Vector3.zero), mesh.sharedMesh.GetHashCode(), mesh.convex, scale);
            }
            if (collider is TerrainCollider ground && ground.terrainData != null)
            {
                TerrainData terrain = ground.terrainData;
                return Solid.Terrain(
                    place.position.ToDoubles(), terrain.GetHashCode(), terrain.size.ToDoubles());
            }
            return default(Solid);
        }
    }
}
