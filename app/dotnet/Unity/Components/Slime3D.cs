using Slimewright.Portable;
using UnityEngine;

namespace Slimewright
{
    /// <summary>
    /// Plays a swarm among the scene's colliders. It steps after ordinary scripts, so it sees where
    /// they have moved their platforms. Its own members have Unity's axes.
    /// </summary>
    [AddComponentMenu("Slimewright/Slime 3D")]
    [DefaultExecutionOrder(100)]
    [DisallowMultipleComponent]
    public sealed class Slime3D : SlimeBehaviour
    {
        private readonly SwarmMeshes m_meshes = new SwarmMeshes();
        private SceneColliders3D m_colliders;

        /// <summary>
        /// Along the world's X and Z. A length of 1 is full speed, and Y is ignored.
        /// </summary>
        public Vector3 Move { get; set; }

        /// <summary>In m/s, with that of whatever it rides.</summary>
        public Vector3 Velocity
        {
            get { return Axes.Mirror(Slime.Status.Velocity).ToUnity(); }
            set { Slime.SetVelocity(Axes.Mirror(value.ToDoubles())); }
        }

        internal override GameMode Mode => GameMode.Level;

        internal override Vector3d Foot
        {
            get { return Axes.Mirror(transform.position.ToDoubles()); }
            set { transform.position = Axes.Mirror(value).ToUnity(); }
        }

        /// <summary>Knocks it, in N s.</summary>
        public void ApplyImpulse(Vector3 impulse) =>
            Slime.ApplyImpulse(Axes.Mirror(impulse.ToDoubles()));

        /// <summary>Puts its foot there, at rest.</summary>
        public void Teleport(Vector3 position)
        {
            Player.Teleport(Axes.Mirror(position.ToDoubles()));
            transform.position = position;
        }

        /// <summary>
        /// The scene's collider that one of the slime's contacts is with, or null.
        /// </summary>
        public Collider ColliderOf(SlimeContact contact) => m_colliders?.ColliderOf(contact);

        /// <summary>
        /// Call it after you have changed the vertices of a mesh or the heights of a terrain.
        /// </summary>
        public void Refresh(Collider changed) => m_colliders?.Refresh(changed);

        internal override IColliderMirror MakeMirror() => m_colliders = new SceneColliders3D(this);

        internal override GameInput Steering()
        {
            Vector3d move = Axes.Mirror(Move.ToDoubles());
            return new GameInput { MoveX = move.X, MoveZ = move.Z };
        }

        internal override SlimeMeshes Animate(double blend)
        {
            Camera viewer = Camera.main;
            if (viewer != null)
            {
                Player.ShowFaceTo(Axes.Mirror(viewer.transform.position.ToDoubles()));
            }
            Game.Animate(Time.deltaTime, blend);
            m_meshes.Update(Slime, blend);
            return m_meshes;
        }
    }
}
