namespace Flak.Tests;

internal sealed class Thing
{
    public Pose Pose = new();
    public Vec3 Velocity;
    public Vec3 Spin;
    public double Mass = 1;
    public double Length;
    public Presence Presence;
    public bool Destroyed;
    public Thing? Parent;
}

/// <summary>Bodies that coast, with no gravity and no contacts.</summary>
internal sealed class ToyEngine : Engine<Thing>
{
    public readonly List<Thing> Things = [];

    public Thing Add(Thing thing)
    {
        Things.Add(thing);
        return thing;
    }

    public void Step(double dt)
    {
        foreach (var thing in Things)
        {
            if (thing.Presence == Presence.Dynamic)
            {
                var turned = new Pose(default, Rotation.About(thing.Spin * dt)).Place(thing.Pose);
                thing.Pose = new Pose(thing.Pose.Position + (thing.Velocity * dt), turned.Rotation);
            }
        }
    }

    public override bool Read(Thing body, ref Move move)
    {
        (move.Pose, move.Velocity, move.Spin) = (body.Pose, body.Velocity, body.Spin);
        return !body.Destroyed;
    }

    public override void Push(Thing body, Vec3 position, Vec3 impulse) => body.Velocity += impulse * (1 / body.Mass);

    public override void Put(Thing body, Presence presence, Pose pose, Vec3 velocity, Vec3 spin) =>
        (body.Presence, body.Pose, body.Velocity, body.Spin) = (presence, pose, velocity, spin);

    public override void Destroy(Thing body) => body.Destroyed = Things.Remove(body);

    public override Thing AddLog(Thing tree, Geometry shape, Pose shapePose, double mass, double damping) =>
        Add(new Thing { Mass = mass, Length = shape.Size.Y });

    public override Thing AddLimb(Thing unit, Limb limb, double damping) => Add(new Thing { Mass = limb.Mass });

    public override void Join(Thing parent, Thing limb, Joint joint) => limb.Parent = parent;
}
