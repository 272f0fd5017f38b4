using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Slimewright;
using StandIn;
using UnityEngine;

/// <summary>
/// Prints the microseconds of CPU time in a frame, and the hash. frame_cost.c does the same work.
/// </summary>
internal static class Benchmark
{
    private const int Frames = 3000, Rounds = 5;

    /// <summary>The arguments are "binding" or "component", and the name of a slime.</summary>
    private static void Main(string[] arguments)
    {
        Game game;
        Action<int> frame = arguments[0] == "binding"
            ? BindingFrame(arguments[1], out game)
            : ComponentFrame(arguments[1], out game);
        var times = new double[Rounds];
        for (int round = 0; round < Rounds; ++round)
        {
            long start = clock();
            for (int tick = 0; tick < Frames; ++tick)
            {
                frame(tick);
            }
            times[round] = (double)(clock() - start) / Frames;
        }
        double median = times.OrderBy(time => time).ElementAt(Rounds / 2);
        Console.WriteLine(FormattableString.Invariant($"{median:F1} {game.Summary.Hash}"));
    }

    /// <summary>In microseconds, of all of the process's threads.</summary>
    [DllImport("libc")]
    private static extern long clock();

    private static double PlatformX(int tick) => Math.Abs(tick % 200 - 100) / 64.0;

    private static GameInput InputAt(int tick) => new GameInput
    {
        MoveX = tick % 120 < 60 ? 1 : -1,
        Buttons = tick % 120 < 10 ? Buttons.Jump : Buttons.None,
    };

    private static Action<int> BindingFrame(string name, out Game started)
    {
        Game game = started =
            GameData.BuiltIn().Start(new GameSetup { IsOwnWorld = true, Slime = name });
        bool isFlat = game.Summary.Mode == GameMode.Stage;
        Vector2d[] slab =
        {
            new Vector2d(-500, -0.5), new Vector2d(500, -0.5),
            new Vector2d(500, 0.5), new Vector2d(-500, 0.5),
        };
        GameCollider platform = game.AddCollider(
            isFlat ? ColliderShape.Polygon(slab) : ColliderShape.Box(1000, 1, 1000),
            RigidPose.At(PlatformX(0), -0.5, 0));
        var events = new List<GameEvent>();
        var skin = new Skin();
        var outline = new SlimeOutline();
        return tick =>
        {
            platform.Move(RigidPose.At(PlatformX(tick), -0.5, 0));
            game.Step(InputAt(tick));
            game.GetEvents(events);
            if (game.FirstSlime.Status.Position.Y < -1)
            {
                throw new InvalidOperationException("The slime has fallen off.");
            }
            game.Animate(1 / 60.0, 0.5);
            if (isFlat)
            {
                game.FirstSlime.GetOutline(outline, 0.5);
                return;
            }
            game.FirstSlime.GetSkin(skin, 0.5);
            game.FirstSlime.GetLook(0.5);
        };
    }

    /// <summary>It includes the stand-in's own work, such as copying the meshes.</summary>
    private static Action<int> ComponentFrame(string name, out Game started)
    {
        Scene.Reset();
        Scene.ChecksMeshes = false;
        Time.fixedDeltaTime = 1 / 60f;
        Action<SlimeBehaviour> choose = own => own.slimeName = name;
        if (name != "swarm")
        {
            var slab = new PhysicsShapeGroup2D();
            slab.AddBox(new Vector2(0, -0.5f), new Vector2(1000, 1));
            Collider2D ground =
                Scene.Add<CustomCollider2D>(0, 0, 0, own => own.SetCustomShapes(slab));
            Rigidbody2D body = Scene.AddTo<Rigidbody2D>(ground.gameObject);
            Slime2D flat = Scene.Add<Slime2D>(0, 0, 0, choose);
            started = flat.Game;
            return tick =>
            {
                body.position = new Vector2((float)PlatformX(tick), 0);
                flat.Move = new Vector2((float)InputAt(tick).MoveX, 0);
                flat.Buttons = InputAt(tick).Buttons;
                Scene.PlayFrame(Time.fixedDeltaTime);
            };
        }
        Scene.MainCamera = Scene.Add<Camera>(0, 3, -6);
        BoxCollider platform = Scene.Add<BoxCollider>(0, -0.5f, 0);
        platform.size = new Vector3(1000, 1, 1000);
        Slime3D slime = Scene.Add<Slime3D>(0, 0, 0, choose);
        started = slime.Game;
        return tick =>
        {
            platform.transform.position = new Vector3(-(float)PlatformX(tick), -0.5f, 0);
            slime.Move = Vector3.right * -(float)InputAt(tick).MoveX;
            slime.Buttons = InputAt(tick).Buttons;
            Scene.PlayFrame(Time.fixedDeltaTime);
        };
    }
}
