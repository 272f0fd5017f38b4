using Slimewright.Portable;
using UnityEngine;

namespace Slimewright
{
    /// <summary>Plays a ring or a contour slime among the scene's 2D colliders.</summary>
    [AddComponentMenu("Slimewright/Slime 2D")]
    [DefaultExecutionOrder(100)]
    [DisallowMultipleComponent]
    public sealed class Slime2D : SlimeBehaviour
    {
        private readonly OutlineMeshes m_meshes = new OutlineMeshes();
        private SceneColliders2D m_colliders;

        /// <summary>
        /// Unity calls it, before it sets the fields that the Inspector has saved.
        /// </summary>
        public Slime2D()
        {
            slimeName = "contour";
        }

        /// <summary>
        /// X is from -1, full speed to the left, to 1. Y steers it while it climbs or clings.
        /// </summary>
        public Vector2 Move { get; set; }

        /// <summary>In m/s, with that of whatever it rides.</summary>
        public Vector2 Velocity
        {
            get { return Slime.Status.Velocity.ToUnity(); }
            set { Slime.SetVelocity(new Vector3d(value.x, value.y, 0)); }
        }

        internal override GameMode Mode => GameMode.Stage;

        internal override Vector3d Foot
        {
            get { return new Vector3d(transform.position.x, transform.position.y, 0); }
            set
            {
                transform.position = new Vector3d(value.X, value.Y, transform.position.z).ToUnity();
            }
        }

        /// <summary>Knocks it, in N s.</summary>
        public void ApplyImpulse(Vector2 impulse) =>
            Slime.ApplyImpulse(new Vector3d(impulse.x, impulse.y, 0));

        /// <summary>Puts its foot there, at rest.</summary>
        public void Teleport(Vector2 position)
        {
            var foot = new Vector3d(position.x, position.y, 0);
            Player.Teleport(foot);
            Foot = foot;
        }

        /// <summary>
        /// The scene's collider that one of the slime's contacts is with, or null.
        /// </summary>
        public Collider2D ColliderOf(SlimeContact contact) => m_colliders?.ColliderOf(contact);

        internal override IColliderMirror MakeMirror() => m_colliders = new SceneColliders2D(this);

        internal override GameInput Steering() =>
            new GameInput { MoveX = Move.x, MoveZ = -Move.y };

        internal override SlimeMeshes Animate(double blend)
        {
            m_meshes.Depth = transform.position.z;
            m_meshes.Update(Slime, blend);
            return m_meshes;
        }
    }
}
