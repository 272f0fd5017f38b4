using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using StandIn;
using UnityEngine;

namespace Slimewright.Tests.Unity
{
    public class Slime2DTest : SceneTest
    {
        /// <summary>Each has its top at (4, 2).</summary>
        private static readonly Dictionary<string, Action<PhysicsShapeGroup2D>> Shapes =
            new Dictionary<string, Action<PhysicsShapeGroup2D>>
            {
                ["box"] = group => group.AddBox(new Vector2(4, 1), new Vector2(4, 2)),
                ["rounded"] = group => group.AddBox(new Vector2(4, 1), new Vector2(4, 1), 0, 0.5f),
                ["circle"] = group => group.AddCircle(new Vector2(4, -1), 3),
                ["capsule"] = group => group.AddCapsule(new Vector2(2, 1), new Vector2(6, 1), 1),
                ["edges"] = group => group.AddEdges(
                    new List<Vector2> { new Vector2(0, 0), new Vector2(2, 2), new Vector2(6, 2) }),
            };

        [Test]
        public void ItLandsOnEachShapeAndKeepsItsDepth(
            [Values("box", "rounded", "circle", "capsule", "edges")] string shape,
            [Values("contour", "ring")] string body)
        {
            Collider2D ground = AddShapes(Shapes[shape]);
            Slime2D slime = Scene.Add<Slime2D>(4, 2.5f, -3, own => own.slimeName = body);
            Scene.Play(1);
            AssertNear(slime.transform.position, 4, 2, -3, 0.1f);
            var contacts = new List<SlimeContact>();
            slime.Slime.GetContacts(contacts);
            Assert.That(slime.ColliderOf(contacts[0]), Is.SameAs(ground));
        }

        [Test]
        public void ItWalksToTheRightAcrossTilesAndFallsWhenTheyChange(
            [Values("contour", "ring")] string body)
        {
            CustomCollider2D tiles = AddShapes(group =>
            {
                for (int tile = -2; tile < 40; ++tile)
                {
                    group.AddBox(new Vector2(tile, -0.5f), new Vector2(1, 1));
                }
            });
            Slime2D slime = Scene.Add<Slime2D>(0, 0, 0, own => own.slimeName = body);
            slime.Move = new Vector2(1, 0);
            Scene.Play(3);
            Assert.That(slime.transform.position.x, Is.GreaterThan(6));
            Assert.That(slime.transform.position.y, Is.EqualTo(0).Within(0.1));
            tiles.SetCustomShapes(new PhysicsShapeGroup2D());
            Scene.Play(1);
            Assert.That(slime.transform.position.y, Is.LessThan(-2));
        }

        [Test]
        public void ItClimbsOnlyTheClimbableLayers([Values] bool isClimbable)
        {
            AddShapes(group =>
            {
                group.AddBox(new Vector2(0, -0.5f), new Vector2(20, 1));
                group.AddBox(new Vector2(2, 10), new Vector2(1, 20));
            });
            Slime2D slime =
                Scene.Add<Slime2D>(0, 0, 0, own => own.climbableLayers = isClimbable ? ~0 : 0);
            slime.Move = new Vector2(1, 0);
            Scene.Play(2);
            Assert.That(slime.transform.position.y > 1, Is.EqualTo(isClimbable));
            slime.Move = new Vector2(0, -1);
            Scene.Play(3);
            Assert.That(slime.transform.position.y, Is.EqualTo(0).Within(0.1));
        }

        [Test]
        public void ItRidesABodyThatMovesAndTilts()
        {
            Collider2D plank =
                AddShapes(group => group.AddBox(new Vector2(0, -0.5f), new Vector2(8, 1)));
            Rigidbody2D body = Scene.AddTo<Rigidbody2D>(plank.gameObject);
            Slime2D slime = Scene.Add<Slime2D>(2, 0, 0);
            Scene.Play(0.5);
            int steps = 0;
            EachStep(() =>
            {
                steps = Math.Min(steps + 1, 100);
                body.position = new Vector2(0.03f * steps, 0);
                body.rotation = 0.1f * steps;
            });
            Scene.Play(2.2);
            // Unity's 2D angles are anticlockwise, and 2 m at 10 degrees is 0.35 m up.
            AssertNear(slime.transform.position, 4.97f, 0.35f, 0, 0.15f);
            body.simulated = false;
            Scene.Play(1);
            Assert.That(slime.transform.position.y, Is.LessThan(-2));
        }

        [Test]
        public void AScriptKnocksItAndTeleportsIt()
        {
            Slime2D slime = Scene.Add<Slime2D>(0, 0, 1);
            slime.Teleport(new Vector2(3, 4));
            AssertNear(slime.transform.position, 3, 4, 1, 1e-6f);
            slime.Velocity = new Vector2(1, 2);
            slime.ApplyImpulse(new Vector2(2 * (float)slime.Slime.Status.Mass, 0));
            Assert.That(slime.Velocity.x, Is.EqualTo(3).Within(1e-3));
            Assert.That(slime.Velocity.y, Is.EqualTo(2).Within(1e-3));
        }

        [Test]
        public void ASlimeThatDrapesOverABumpIsFilledExactlyAndFacesTheCamera()
        {
            AddShapes(group =>
            {
                group.AddBox(new Vector2(0, -0.5f), new Vector2(8, 1));
                group.AddCircle(new Vector2(0, 0), 0.15f);
            });
            Slime2D slime = Scene.Add<Slime2D>(0, 0.3f, 2, own => own.slimeName = "ring");
            Scene.Play(0.6);
            Mesh mesh = Scene.Drawn[0].Mesh;
            // The outline's points and their triangles come first, and then those of the rim.
            Vector3[] outline = mesh.vertices.Take(mesh.vertices.Length / 3).ToArray();
            Func<int, Vector3> at = index => outline[index % outline.Length];
            IEnumerable<int> all = Enumerable.Range(0, outline.Length);
            Assert.That(
                all.Any(own => Vector3.Cross(at(own + 1) - at(own), at(own + 2) - at(own)).z < 0));
            Assert.That(FrontsOf(mesh).Select(front => front.z), Is.All.LessThanOrEqualTo(0));
            Assert.That(
                FrontsOf(mesh).Take(outline.Length - 2).Sum(front => -front.z),
                Is.EqualTo(all.Sum(own => Vector3.Cross(at(own), at(own + 1)).z)).Within(1e-4));
            AssertNear(
                MeanOf(Scene.Drawn[1].Mesh.vertices) - slime.transform.position, 0, 0.5f, 0, 0.4f);
        }

        [Test]
        public void ASteadyFrameMakesNoGarbage()
        {
            Collider2D ground = AddShapes(Shapes["box"]);
            Rigidbody2D body = Scene.AddTo<Rigidbody2D>(ground.gameObject);
            EachStep(() => body.position = new Vector2(body.position.x + 0.01f, 0));
            Slime2D slime = Scene.Add<Slime2D>(4, 3, 0);
            Scene.Play(2);
            Assert.That(Garbage.Of(() => Scene.Play(4)), Is.EqualTo(0));
            Assert.That(slime.Velocity.x, Is.EqualTo(0.5).Within(0.01));
        }

        private static CustomCollider2D AddShapes(Action<PhysicsShapeGroup2D> add)
        {
            var group = new PhysicsShapeGroup2D();
            add(group);
            return Scene.Add<CustomCollider2D>(0, 0, 0, own => own.SetCustomShapes(group));
        }
    }
}
