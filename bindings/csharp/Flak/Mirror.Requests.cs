using System;

namespace Flak;

// From flak to the engine.
public sealed partial class Mirror<T>
{
    private void CarryOut(in Request request)
    {
        var mirrored = request.Kind == RequestKind.Spawn ? request.Other : request.Target.Part.Body;
        if (request.Kind is RequestKind.Launch or >= RequestKind.TaskDue || !_byId.TryGetValue(mirrored, out var link))
        {
            engine.Other(request);
            return;
        }
        switch (request.Kind)
        {
            case RequestKind.Impulse when !link.IsAbsent:
                engine.Push(link.Body, axes.VectorOut(request.Position), axes.VectorOut(request.Impulse));
                break;
            case RequestKind.Steer:
                engine.Steer(link.Body, axes.VectorOut(request.Force), axes.TorqueOut(request.Torque));
                break;
            case RequestKind.Spawn:
                AddLog(link.Body, request);
                break;
            case RequestKind.Wake or RequestKind.Stand:
                Put(link, Presence.Dynamic, request);
                break;
            case RequestKind.Freeze:
                Put(link, request.Blocks ? Presence.Fixed : Presence.WalkedThrough, request);
                break;
            case RequestKind.Follow:
                Put(link, Presence.Absent, request);
                break;
            case RequestKind.Ragdoll:
                SetRagdoll(link, request.Damping);
                break;
            case RequestKind.EndRagdoll:
                EndRagdoll(link);
                break;
            case RequestKind.Remove:
                Forget(link);
                engine.Destroy(link.Body);
                break;
        }
    }

    private void Put(Link link, Presence presence, in Request request)
    {
        (link.IsAbsent, link.Last) = (presence == Presence.Absent, default);
        SetMoving(link, presence is Presence.Dynamic or Presence.Absent);
        Put(link.Body, presence, request.Pose, request.Velocity, request.Spin);
    }

    private void Put(T body, Presence presence, Pose pose, Vec3 velocity, Vec3 spin) =>
        engine.Put(body, presence, axes.PoseOut(pose), axes.VectorOut(velocity), axes.SpinOut(spin));

    private void AddLog(T tree, in Request request)
    {
        var part = request.Target.Part;
        using var shape = world.PartShape(part);
        var pose = world.Body(part.Body).Pose.Inverse().Place(world.Part(part).Pose);
        Adopt(engine.AddLog(tree, shape.Geometry(), axes.PoseOut(pose), request.Mass, request.Damping), part.Body, moves: true);
    }

    private void SetRagdoll(Link link, double damping)
    {
        var limbs = Array.Empty<Limb>();
        if (link.Limbs.Length == 0)
        {
            using var skeleton = world.UnitSkeleton(link.Id);
            limbs = Array.ConvertAll(skeleton.Limbs(), InEngineUnits);
            link.Limbs = Array.ConvertAll(limbs, limb => engine.AddLimb(link.Body, limb, damping));
            SetMoving(link, true);
        }
        foreach (ref readonly var limb in world.Limbs(link.Id))
        {
            Put(link.Limbs[limb.Part.Index], Presence.Dynamic, limb.Pose, limb.Velocity, limb.Spin);
        }
        for (var index = 0; index < limbs.Length; index++)
        {
            if (limbs[index].Joint is { } joint)
            {
                engine.Join(link.Limbs[joint.Parent], link.Limbs[index], joint);
            }
        }
    }

    private Limb InEngineUnits(Limb limb)
    {
        var metre = axes.UnitsPerMetre;
        (limb.Radius, limb.Height, limb.Inertia) = (limb.Radius * metre, limb.Height * metre, limb.Inertia * metre * metre);
        (limb.Pose, limb.Bone) = (axes.PoseOut(limb.Pose), axes.PoseOut(limb.Bone));
        if (limb.Joint is { } joint)
        {
            limb.Joint = joint with { InParent = axes.PoseOut(joint.InParent), InLimb = axes.PoseOut(joint.InLimb) };
        }
        return limb;
    }

    private void EndRagdoll(Link link)
    {
        Array.ForEach(link.Limbs, engine.Destroy);
        link.Limbs = [];
    }
}
