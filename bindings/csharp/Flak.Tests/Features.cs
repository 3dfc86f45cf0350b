using System.Text;
using static Flak.Tests.Check;

namespace Flak.Tests;

internal static class Features
{
    public static void AHitHasItsPlaceTimeMomentumAndOwners()
    {
        var (world, stone, ball) = Space();
        var wall = world.AddBody(new Body { Pose = Pose.At((6, 0, 0)), User = 7 }, new Part(Shape.Cuboid((2, 2, 2)), stone) { User = 8 });
        var shot = world.Fire(new Shot(ball, default, (1, 0, 0)) { User = 9 });
        var events = world.Run(1);
        var (enter, damage) = (events.Single(it => it.Kind == EventKind.Enter), events.Single(it => it.Kind == EventKind.Damage));
        Near(enter.Time, 5.0 / 500);
        Near(enter.Position, (5, 0, 0));
        Near(enter.Normal, (-1, 0, 0));
        Same((enter.Target.Part, enter.Target.BodyUser, enter.Target.PartUser), (new PartId(wall, 0), 7ul, 8ul));
        Same((enter.Projectile.Id, enter.Projectile.Ammo, enter.Projectile.User), (shot, ball, 9ul));
        Near(damage.Momentum, (0.01 * 500, 0, 0));
        Near(damage.Energy, 0.5 * 0.01 * 500 * 500);
        Near(world.Requests()[0].Impulse, (5, 0, 0));
        Same(world.EventsOf([EventKind.Fire, EventKind.Stop]).Length, 2);
        Near(world.CastRay(new Ray(default, (1, 0, 0), 100))!.Value.Distance, 5);
        Same(world.CastRay(new Ray(default, (-1, 0, 0), 100)).HasValue, false);
    }

    public static void ABodyChangesInPlaceAndKeepsItsHolesAndCraters()
    {
        var (world, stone, ball) = Space();
        var board = world.AddMaterial(Material.Newton(10) with { Hole = 2 });
        var wall = world.AddBody(new Body { Pose = Pose.At((6, 0, 0)) }, new Part(Shape.Cuboid((0.1, 2, 2)), board));
        world.Fire(new Shot(ball, default, (1, 0, 0)));
        var hole = world.Run(1).Single(it => it.Kind == EventKind.Hole);
        Near(world.Holes(new PartId(wall, 0))[0].From, hole.From);
        var rays = world.CastRays([new Ray(default, (1, 0, 0), 100), new Ray((0, 0.5, 0), (1, 0, 0), 100)]);
        Same(rays[0].Distance, double.PositiveInfinity);
        Near(rays[1].Distance, 5.95);

        var sign = world.AddPart(wall, new Part(Shape.Sphere(0.5), stone) { Pose = Pose.At((0, 3, 0)), Parent = 0 });
        Same(world.OverlapSphere((6, 4, 0), 0.6, 1)[0].Part, sign);
        var piece = world.DetachPart(sign);
        Same(world.Run(1).Single(it => it.Kind == EventKind.Detach).Other, piece);
        var blow = new Melee { Source = wall, HiltFrom = (5, 5, 0), TipFrom = (7, 5, 0), Hilt = (5, 3, 0), Tip = (7, 3, 0) };
        var hits = new RayHit[4];
        Same((world.Melee(blow, hits), hits[0].Target.Part.Body), (1, piece));
    }

    public static void ADefinitionComesBackAsItWentIn()
    {
        var (world, _, ball) = Space();
        var shell = world.Ammo(world.AddAmmo(new Ammo(5, 0.1, 700)
        {
            Drag = new Drag { Kind = DragKind.Table, Table = [new(0, 0.2), new(2, 0.4)] },
            Fuze = new Fuze { Trigger = new Trigger { Kind = TriggerKind.Timed, After = 2 }, SelfDestruct = 3 },
            Fragments = new Fragments { Count = 30, Drag = new Drag { Kind = DragKind.Constant, Coefficient = 0.9 } },
        }));
        Same((shell.Drag.Table[1].Y, shell.Fuze?.Trigger.After, shell.Fuze?.SelfDestruct), (0.4, 2, 3));
        Same((shell.Fragments?.Count, shell.Fragments?.Drag.Coefficient, shell.Blast.HasValue), (30u, 0.9, false));
        var gun = world.Weapon(world.AddWeapon(new Weapon(ball, GunAction.Manual, 1) { Sound = "Knall™", Mounts = [new Mount { Kind = "rail" }] }));
        Same((gun.Sound, gun.Flash, gun.Mounts[0].Kind, gun.Magazine), ("Knall™", null, "rail", 30u));
    }

    public static void AGunTakesAnAttachmentFiresAndReloads()
    {
        var (world, _, ball) = Space();
        var gun = world.AddWeapon(new Weapon(ball, GunAction.Automatic, 10) { Magazine = 2, ReloadTime = 0.5, Mounts = [new Mount { Kind = "thread" }] });
        var shooter = world.AddShooter(new Shooter { Weapon = gun, User = 4 });
        var can = world.AddAttachment(new Attachment { Name = "can", Fits = "thread", Sound = "puff" });
        world.Refit(shooter, new Refit { Kind = RefitKind.Attach, Attachment = can });
        Same(world.Mounts(shooter).Single().Attachment, can);
        world.Operate(shooter, new Input(InputKind.SetReserve) { Reserve = 1 }, 0);
        world.Operate(shooter, new Input(InputKind.Pull), 0);
        world.Operate(shooter, new Input(InputKind.Release), 0.5);
        world.Operate(shooter, new Input(InputKind.Reload), 0.6);
        world.Step(1);
        var events = world.GunEvents().ToArray();
        var shots = Array.FindAll(events, it => it.Kind == EventKind.Fire);
        Same(shots.Length, 3);
        Same((world.Cue(shots[0].Sound), shots[0].Shooter, shots[0].User), ("puff", shooter, 4ul));
        Near(shots[2].Time, 0.2);
        Same(events.Single(it => it.Kind == EventKind.Begin).Input, InputKind.Reload);
        Same(world.Shooter(shooter).Busy, InputKind.Reload);
        Near(world.Shooter(shooter).BusyUntil, 1.1);
        world.Step(0.2);
        Same(world.GunEvents().ToArray().Single(it => it.Kind == EventKind.Reload).Rounds, 1u);
    }

    public static void ABodyFromFilesInMemoryHasItsMeshAndFights()
    {
        static MemoryFile File(string path, string text) => new(path, Encoding.UTF8.GetBytes(text));
        var scenario = Scenario.FromFiles(
            File("./ships/fort.toml", """
                [[body]]
                name = "fort"
                [[body.part]]
                shape = { mesh = "../wall.obj" }
                [[body.part]]
                name = "gun"
                shape = { sphere = 0.2 }
                at = [0, 3, 0]
                [[body.turret]]
                parts = ["gun"]
                ammo = "9mm"
                rate = 10
                """),
            File("wall.obj", "v 0 -1 -1\nv 0 1 -1\nv 0 0 1\nf 1 2 3\n"));
        var (world, stone, _) = Space();
        var fort = scenario.AddBody("fort", scenario.Definitions().AddTo(world), world, new Body { Pose = Pose.At((10, 0, 0)), Team = 1 });
        Near(world.CastRay(new Ray((20, 0, 0), (-1, 0, 0), 100))!.Value.Distance, 10, 0.03);
        var enemy = world.AddBody(new Body { Pose = Pose.At((40, 3, 0)), Team = 2, Health = 1 }, new Part(Shape.Sphere(1), stone));
        var death = world.Run(120).Single(it => it.Kind == EventKind.OutOfAction);
        Same((death.Target.Part.Body, death.Projectile.Source), (enemy, fort));
        world.OrderTurret(new PartId(fort, 1), new Orders { Mask = 6 });
        Same(world.TurretOrders(new PartId(fort, 1)).Mask, 6u);
    }

    public static void ARewoundShotHitsWhereTheTargetWas()
    {
        var (world, stone, ball) = Space();
        world.KeepHistory(0.5);
        world.AddBody(new Body { Pose = Pose.At((5, 0, -10)), Velocity = (0, 0, 20) }, new Part(Shape.Sphere(0.5), stone));
        world.Run(45);
        world.FireAll([new Shot(ball, default, (1, 0, 0)) { Rewind = 0.25, User = 1 }, new Shot(ball, default, (1, 0, 0)) { Rewind = 0.9 }], []);
        var events = world.Run(3);
        Same(events.Single(it => it.Kind == EventKind.Enter).Projectile.User, 1ul);
        var clamped = events.Single(it => it.Kind == EventKind.Clamped);
        Near(clamped.Amount, 0.9);
        Near(clamped.Seconds, 0.5);
    }

    public static void ADeathIsFeltAsACueALightAndAKick()
    {
        var (world, stone, _) = Space();
        using var feel = new Feel(new FeelSettings());
        world.Defeat(world.AddSolid(Shape.Sphere(1), stone, Pose.At((10, 0, -40)), 0));
        var (cues, glows, kick) = (0, 0, 0.0);
        for (var tick = 0; tick < 6; tick++)
        {
            world.Step(Tick);
            feel.Notice(world);
            kick = Math.Max(kick, Math.Abs(feel.Update(new View(), Tick, world.Time()).Kick.Yaw));
            (cues, glows) = (cues + feel.Cues().Length, glows + feel.Glows().Length);
        }
        That(cues == 1 && glows > 0 && kick > 0);
    }

    public static void TheAuditFailsFiveFlashesASecondAndPassesTwo()
    {
        foreach (var (flashes, fails) in new[] { (5, true), (2, false) })
        {
            using var audit = new Audit(96, 54, new AuditOptions());
            var pixels = new byte[96 * 54 * 4];
            for (var frame = 0; frame < 120; frame++)
            {
                Array.Fill(pixels, (byte)(frame * flashes / 30 % 2 * 255));
                audit.Push(frame / 60.0, new Picture { Size = new(96, 54), Channels = Channels.Rgba }, pixels);
            }
            Same(audit.Verdict().Failures.Length > 0, fails);
            Same(audit.Offends(FlashKind.Luminance, 10, 10), fails);
        }
    }

    // In PQ, code 127 is 90 nits, 130 is 102 and 138 is 139.
    public static void TheAuditJudgesHdrInNits()
    {
        foreach (var (bright, fails) in new[] { (138, true), (130, false) })
        {
            using var audit = new Audit(96, 54, new AuditOptions());
            var pixels = new byte[96 * 54 * 3];
            for (var frame = 0; frame < 60; frame++)
            {
                Array.Fill(pixels, (byte)(frame / 6 % 2 == 0 ? 127 : bright));
                audit.Push(frame / 60.0, new Picture { Size = new(96, 54), Transfer = Transfer.Pq }, pixels);
            }
            Same(audit.Verdict().Failures.Length > 0, fails);
        }
    }
}
