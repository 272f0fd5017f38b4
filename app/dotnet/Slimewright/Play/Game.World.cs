using System.Collections.Generic;
using Slimewright.Interop;
using static Slimewright.Interop.Arguments;

namespace Slimewright
{
    // A game's slimes, colliders and holds.
    public sealed unsafe partial class Game
    {
        /// <summary>
        /// The one that the game began with. Items, requests, a stage's devices and the camera
        /// answer to it alone.
        /// </summary>
        public Slime FirstSlime => new Slime(this, 0);

        /// <summary>
        /// Adds a slime with its foot at that position. With no name, it is like the first.
        /// </summary>
        public Slime AddSlime(Vector3d position, string name = null, uint seed = 1)
        {
            using (Lease game = Use())
            using (var text = new Utf8Text(name))
            {
                var def = new NativeSlimeDef
                {
                    Size = (uint)sizeof(NativeSlimeDef),
                    Seed = seed,
                    Position = position,
                    Slime = text.Bytes,
                };
                NativePart made;
                Native.sw_slime_add(game.Id, &def, &made).Check();
                return new Slime(this, made.Id);
            }
        }

        /// <summary>Lists every slime.</summary>
        public void GetSlimes(List<Slime> slimes)
        {
            Empty(slimes, nameof(slimes));
            using (Lease game = Use())
            {
                ListBuffer list = BeginList(sizeof(NativePart));
                while (list.WasShort(Native.sw_game_slimes(game.Id, list.Header))) { }
                for (int index = 0; index < list.Count; ++index)
                {
                    slimes.Add(new Slime(this, ((NativePart*)list.Items)[index].Id));
                }
            }
        }

        /// <summary>
        /// Adds a solid of your own. Contacts give the user data back.
        /// </summary>
        public GameCollider AddCollider(
            ColliderShape shape, RigidPose pose, bool isClimbable = false, ulong userData = 0)
        {
            NativeColliderDef def = Given(shape, nameof(shape)).Def;
            def.Size = (uint)sizeof(NativeColliderDef);
            def.Pose = pose;
            def.IsClimbable = ByteOf(isClimbable);
            def.UserData = userData;
            using (Lease game = Use())
            {
                fixed (Vector3d* points = shape.Points)
                fixed (int* indices = shape.Indices)
                fixed (float* heights = shape.Heights)
                {
                    def.Points = points;
                    def.Indices = indices;
                    def.Heights = heights;
                    NativePart made;
                    Native.sw_collider_add(game.Id, &def, &made).Check();
                    return new GameCollider(this, made.Id);
                }
            }
        }

        /// <summary>
        /// Adds an attach point if there is one point, and otherwise a smooth spline through up to
        /// 1,000. It catches a swarm within the radius, in m, and carries it at the speed, in m/s.
        /// </summary>
        public Hold AddHold(
            Vector3d[] points, double radius = 0.6, double speed = 3.0, bool isClosed = false)
        {
            using (Lease game = Use())
            {
                fixed (Vector3d* first = Given(points, nameof(points)))
                {
                    var def = new NativeHoldDef
                    {
                        Size = (uint)sizeof(NativeHoldDef),
                        PointCount = (uint)points.Length,
                        Radius = radius,
                        Speed = speed,
                        Points = first,
                        IsClosed = ByteOf(isClosed),
                    };
                    NativePart made;
                    Native.sw_hold_add(game.Id, &def, &made).Check();
                    return new Hold(this, made.Id);
                }
            }
        }
    }
}
