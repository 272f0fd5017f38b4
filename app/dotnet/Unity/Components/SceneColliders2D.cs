using System.Collections.Generic;
using Slimewright.Portable;
using UnityEngine;

namespace Slimewright
{
    /// <summary>
    /// Reads the colliders of Unity's 2D physics, by the plain shapes that it makes of every kind.
    /// Those are in the space of the collider's body, or of the world if it has none.
    /// </summary>
    internal sealed class SceneColliders2D : ColliderMirror<Collider2D>
    {
        private readonly Slime2D m_slime;
        private readonly PhysicsShapeGroup2D m_group = new PhysicsShapeGroup2D();

        public SceneColliders2D(Slime2D slime)
        {
            m_slime = slime;
        }

        protected override void FindNear(Vector3d centre, double radius, List<Collider2D> found)
        {
            var filter =
                new ContactFilter2D { useLayerMask = true, layerMask = m_slime.solidLayers };
            Physics2D.OverlapCircle(centre.ToUnity(), (float)radius, filter, found);
        }

        protected override Solid? Read(Collider2D collider)
        {
            if (collider == null || !collider.enabled || collider.isTrigger ||
                !m_slime.IsSolid(collider))
            {
                return null;
            }
            Rigidbody2D body = collider.attachedRigidbody;
            if (body != null && !body.simulated)
            {
                return null;
            }
            int shapes = unchecked((int)collider.GetShapeHash());
            Solid solid = body == null
                ? Solid.Flat(0, 0, 0, shapes)
                : Solid.Flat(body.position.x, body.position.y, body.rotation, shapes);
            solid.IsClimbable = m_slime.IsClimbable(collider);
            return solid;
        }

        protected override IEnumerable<ColliderShape> ShapesOf(Collider2D collider, Solid solid)
        {
            var shapes = new List<ColliderShape>();
            int count = collider.GetShapes(m_group);
            for (int index = 0; index < count; ++index)
            {
                PhysicsShape2D shape = m_group.GetShape(index);
                var points = new Vector2d[shape.vertexCount];
                for (int vertex = 0; vertex < points.Length; ++vertex)
                {
                    Vector2 at = m_group.GetShapeVertex(index, vertex);
                    points[vertex] = new Vector2d(at.x, at.y);
                }
                shapes.AddRange(shape.shapeType == PhysicsShapeType2D.Edges
                    ? FlatShapes.OfEdges(points, shape.radius)
                    : new[] { FlatShapes.OfConvex(points, shape.radius) });
            }
            return shapes;
        }

        protected override void WarnOfIgnored(Collider2D collider, string reason) =>
            m_slime.WarnOfIgnored(collider, reason);
    }
}
