using System;

namespace Flak;

/// <summary>What a body is to the engine's physics.</summary>
public enum Presence
{
    /// <summary>It is simulated, and collides.</summary>
    Dynamic,
    /// <summary>It is fixed, and everything collides with it.</summary>
    Fixed,
    /// <summary>It is fixed. Items and limbs collide with it, but units walk through it.</summary>
    WalkedThrough,
    /// <summary>It is not simulated, and collides with nothing.</summary>
    Absent,
}

/// <summary>
/// The glue between a <see cref="Mirror{T}"/> and an engine whose bodies are of type <typeparamref name="T"/>. All is in
/// the engine's own axes and unit. Two methods are needed, and the others only for the features that they name.
/// </summary>
public abstract class Engine<T> where T : class
{
    /// <summary>
    /// Sets a body's pose in <paramref name="move"/>, with any of its velocity, spin, ground contact and rest that the
    /// engine knows. Returns false if the game has destroyed the body, which then leaves flak too.
    /// </summary>
    public abstract bool Read(T body, ref Move move);

    /// <summary>Applies an impulse at a point in the world, if the body is dynamic.</summary>
    public abstract void Push(T body, Vec3 position, Vec3 impulse);

    /// <summary>For hosted pilots and missiles: applies a force and a torque all through the next step.</summary>
    public virtual void Steer(T body, Vec3 force, Vec3 torque) => throw Missing(nameof(Steer));

    /// <summary>For items and units: puts a body somewhere, with this velocity of its origin and this spin.</summary>
    public virtual void Put(T body, Presence presence, Pose pose, Vec3 velocity, Vec3 spin) => throw Missing(nameof(Put));

    /// <summary>For felling and ragdolls: destroys a body, with its joints.</summary>
    public virtual void Destroy(T body) => throw Missing(nameof(Destroy));

    /// <summary>For felling: makes a body for a log. Its shape is in flak's axes and metres. It is then put in place.</summary>
    public virtual T AddLog(T tree, Geometry shape, Pose shapePose, double mass, double damping) => throw Missing(nameof(AddLog));

    /// <summary>For ragdolls: makes an upright capsule that collides with all but limbs. It is then put in place.</summary>
    public virtual T AddLimb(T unit, Limb limb, double damping) => throw Missing(nameof(AddLimb));

    /// <summary>For ragdolls: joins a limb to its parent.</summary>
    public virtual void Join(T parent, T limb, Joint joint) => throw Missing(nameof(Join));

    /// <summary>A request that is the game's own, such as a task or a missile to launch, in flak's axes.</summary>
    public virtual void Other(in Request request) { }

    private NotSupportedException Missing(string method) => new($"{GetType().Name} must override {method} for this.");
}
