using static Flak.Tests.Check;

namespace Flak.Tests;

/// <summary>In Unreal's axes, which differ from flak's in every way.</summary>
internal static class Mirroring
{
    public static void AShotMeetsAMovingCrateAndPushesIt()
    {
        var game = new Game();
        var crate = game.AddBox(new Thing { Pose = Pose.At((5000, -300, 0)), Velocity = (0, 3000, 0), Mass = 10 }, (100, 100, 100));
        game.World.Fire(new Shot(game.Ball, default, (1, 0, 0)));
        game.Run(8);
        // It takes the bullet's momentum as it sees it: 10 g at 500 m/s ahead and 30 m/s from the side.
        Near(crate.Velocity, new Vec3(0, 3000, 0) + (new Vec3(500, -30, 0) * (0.01 / 10 * 100)));
    }

    public static void ABodyThatTheGameDestroysOrFlakRemovesIsForgotten()
    {
        var game = new Game();
        var (first, second) = (game.AddBox(new Thing(), (1, 1, 1)), game.AddBox(new Thing { Velocity = (1, 0, 0) }, (1, 1, 1)));
        first.Destroyed = true;
        game.World.RemoveBody(game.Mirror.Find(second));
        game.Run(1);
        That(game.World.Bodies().IsEmpty && game.Mirror.Find(first).IsNone && game.Mirror.Find(second).IsNone);
    }

    public static void ABodyThatStandsWhereItDidBeforeARollbackIsSentAgain()
    {
        var game = new Game();
        var door = game.AddBox(new Thing(), (100, 100, 100));
        using var saved = game.World.Snapshot();
        door.Pose = Pose.At((300, 0, 0));
        game.Run(1);
        game.World.Restore(saved);
        game.Mirror.Restored();
        game.Run(1);
        Near(game.World.Body(game.Mirror.Find(door)).Pose.Position, (3, 0, 0));
    }

    public static void AFelledTreeBecomesLogsThatFreeze()
    {
        var game = new Game();
        game.World.SetEnvironment(new Surroundings());
        game.World.AddSolid(Shape.Plane((0, 1, 0)), game.Stone, new Pose(), 0);
        var tree = game.AddBox(new Thing { Pose = Pose.At((0, 0, 300)), Presence = Presence.Fixed }, (40, 40, 600));
        game.World.Fell(game.Mirror.Find(tree), new Felling { Toward = (1, 0, 0), Push = 2, Pop = 0 }, new Item { Awake = 1, Limit = 2 });
        game.Run(300);
        That(tree.Destroyed);
        Same(game.Engine.Things.Count, 4);
        That(game.Engine.Things.TrueForAll(log => log.Presence == Presence.WalkedThrough));
        game.Engine.Things.ForEach(log => Near(log.Mass, 0.4 * 0.4 * log.Length * 600, 1e-6));
    }

    public static void AUnitThatIsKnockedDownGetsJoinedLimbsAndStandsAgain()
    {
        var game = new Game();
        game.World.AddSolid(Shape.Plane((0, 1, 0)), game.Stone, new Pose(), 0);
        using var skeleton = Skeleton.Humanoid(1.8, 80);
        var id = game.World.SpawnUnit(new Body { Pose = Pose.At((0, 0.9, 0)) }, skeleton, skeleton.Unit(), game.Stone);
        var capsule = game.Engine.Add(new Thing { Pose = Pose.At((0, 0, 90)) });
        game.Mirror.Adopt(capsule, id, moves: true);
        game.World.KnockBack(new PartId(id, 1), (0, 1.3, 0), (160, 0, 0));
        game.Run(2);
        var limbs = game.Engine.Things[1..];
        Same((capsule.Presence, limbs.Count, limbs.Count(limb => limb.Parent is not null)), (Presence.Absent, 11, 10));
        Near(limbs.Sum(limb => limb.Mass * limb.Velocity.X), 160 * 100, 1e-3);
        Near(game.World.Limbs(id)[2].Pose.Position, Axes.Unreal().VectorIn(limbs[2].Pose.Position), 1e-6);
        limbs.ForEach(limb => limb.Velocity = limb.Spin = default);
        game.Run(120);
        Same((capsule.Presence, game.Engine.Things.Count, game.World.Unit(id).Status), (Presence.Dynamic, 1, UnitStatus.Standing));
    }

    public static void AFrameMakesNoGarbage()
    {
        var game = new Game();
        for (var index = 0; index < 50; index++)
        {
            game.AddBox(new Thing { Pose = Pose.At((2000, 100 * index, 0)), Velocity = (0, 0, 1), Mass = 1e6 }, (100, 100, 100));
        }
        using var feel = new Feel(new FeelSettings());
        var shooter = game.World.AddShooter(new Shooter { Weapon = game.World.AddWeapon(new Weapon(game.Ball, GunAction.Semi, 60)) });
        var (seen, before) = (0, 0L);
        for (var frame = 0; frame < 200; frame++)
        {
            before = frame == 100 ? GC.GetAllocatedBytesForCurrentThread() : before;
            game.World.FireAll([new Shot(game.Ball, default, (1, 0, 0)), Shot.Toward(game.Ball, default, (20, 0, 3))], []);
            game.World.Aim(shooter, new Aim(default, (1, 0, 0)), 0);
            game.World.Operate(shooter, new Input(frame % 2 == 0 ? InputKind.Pull : InputKind.Release), 0);
            game.Run(1);
            feel.Notice(game.World);
            feel.Update(new View(), Tick, game.World.Time());
            seen += game.World.Events().Length + game.World.GunEvents().Length + game.World.Projectiles().Length + feel.Glows().Length;
            seen += game.World.CastRay(Ray.Between(default, (30, 0, 0))).HasValue ? 1 : 0;
        }
        Same(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        That(seen > 2000);
    }

    private sealed class Game
    {
        public readonly ToyEngine Engine = new();
        public readonly World World;
        public readonly MaterialId Stone;
        public readonly AmmoId Ball;
        public readonly Mirror<Thing> Mirror;

        public Game()
        {
            (World, Stone, Ball) = Space();
            Mirror = new Mirror<Thing>(World, Engine, Axes.Unreal());
        }

        public Thing AddBox(Thing thing, Vec3 size)
        {
            var part = new Colliders(Axes.Unreal(), false).Box(size, new Pose(), (1, 1, 1), Stone);
            Mirror.Add(Engine.Add(thing), thing.Presence == Presence.Dynamic, new Body(), part);
            return thing;
        }

        public void Run(int ticks)
        {
            for (var tick = 0; tick < ticks; tick++)
            {
                Engine.Step(Tick);
                Mirror.Step(Tick);
            }
        }
    }
}
