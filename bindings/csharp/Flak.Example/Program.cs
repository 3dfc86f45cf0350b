// A rifle fires through a pine fence at a guard who walks behind it. crates/flak-capi/examples/guard.c does the same in C.
using Flak;

using var world = new World(seed: 7);
using var definitions = Definitions.Parse("""
    [material.flesh]
    response = "newton"
    density = 1000
    [material.fence]
    response = "newton"
    density = 500
    [ammo.ball]
    mass = "9.5 g"
    diameter = "7.8 mm"
    speed = "830 m/s"
    """);
using var names = definitions.AddTo(world);
var flesh = names.Material("flesh");

using var boards = Shape.Cuboid((0.03, 2, 8));
using var torso = Shape.Capsule(0.25, 1.5);
using var head = Shape.Sphere(0.12);
world.AddSolid(boards, names.Material("fence"), Pose.At((20, 1, 0)), user: 1);
var guard = world.AddBody(
    new Body { Pose = Pose.At((25, 0, -1)), Health = 10, User = 2 },
    new Part(torso, flesh) { Pose = Pose.At((0, 0.75, 0)) },
    new Part(head, flesh) { Pose = Pose.At((0, 1.62, 0)), Damage = 4 });

var rifle = world.AddWeapon(new Weapon(names.Ammo("ball"), GunAction.Automatic, rate: 8) { Recoil = 0 });
var shooter = world.AddShooter(new Shooter { Weapon = rifle, Aim = new Aim((0, 1.62, 0), (1, 0, 0)) });
world.Operate(shooter, new Input(InputKind.Pull), delay: 0);

for (var tick = 1; tick <= 60; tick++)
{
    world.MoveBodies([new Move(guard, Pose.At((25, 0, -1 + (tick / 40.0))))]);
    world.Step(1.0 / 60);
    foreach (var happened in world.Events())
    {
        if (happened.Target.BodyUser == 2 && happened.Kind == EventKind.Damage)
        {
            Console.WriteLine($"{happened.Time:F3} s: part {happened.Target.Part.Index} takes {happened.Amount:F1}");
        }
        else if (happened.Kind == EventKind.OutOfAction)
        {
            Console.WriteLine($"{happened.Time:F3} s: the guard is down");
        }
    }
}
Console.WriteLine($"hash {world.StateHash():x16}");
