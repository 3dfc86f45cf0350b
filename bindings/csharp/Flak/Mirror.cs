using System;
using System.Collections.Generic;

namespace Flak;

/// <summary>
/// Keeps a world in step with an engine: it sends the poses of the bodies that have moved, steps, and has the engine
/// carry out the requests. A step makes no garbage, unless a log or a ragdoll appears in it.
/// </summary>
/// <param name="world">The world.</param>
/// <param name="engine">The glue.</param>
/// <param name="axes">The engine's axes and unit.</param>
public sealed partial class Mirror<T>(World world, Engine<T> engine, Axes axes) where T : class
{
    private readonly Dictionary<BodyId, Link> _byId = [];
    private readonly Dictionary<T, Link> _byBody = [];
    private readonly List<Link> _moving = [];
    private readonly Batch _bodies = new();
    private readonly Batch _limbs = new();

    /// <summary>
    /// Adds one of the engine's bodies, and sets the definition's pose to its own. Its parts are in flak's axes, as
    /// <see cref="Colliders"/> makes them. One that never <paramref name="moves"/> costs a step nothing.
    /// </summary>
    public BodyId Add(T body, bool moves, Body definition, params Part[] parts)
    {
        var move = new Move();
        if (_byBody.ContainsKey(body) || !engine.Read(body, ref move))
        {
            throw new ArgumentException("The body is mirrored already, or has been destroyed.", nameof(body));
        }
        definition.Pose = axes.PoseIn(move.Pose);
        var id = world.AddBody(definition, parts);
        Adopt(body, id, moves);
        _byId[id].Last = move;
        return id;
    }

    /// <summary>Ties one of the engine's bodies to one that the world has already, such as a unit or a missile.</summary>
    public void Adopt(T body, BodyId id, bool moves)
    {
        var link = new Link(body, id);
        _byId.Add(id, link);
        _byBody[body] = link;
        SetMoving(link, moves);
    }

    /// <summary>Takes a body out of the world, and says whether it was mirrored.</summary>
    public bool Remove(T body)
    {
        if (!_byBody.TryGetValue(body, out var link))
        {
            return false;
        }
        Forget(link);
        try
        {
            world.RemoveBody(link.Id);
        }
        catch (FlakException refusal) when (refusal.Status == Status.Stale)
        {
            // flak removes a spent missile itself.
        }
        return true;
    }

    /// <summary>Says that the game has put a body elsewhere, so that it does not sweep what lies between.</summary>
    public void Teleported(T body)
    {
        var move = new Move();
        if (_byBody.TryGetValue(body, out var link) && engine.Read(body, ref move))
        {
            world.Teleport(link.Id, axes.PoseIn(move.Pose));
            link.Last = default;
        }
    }

    /// <summary>
    /// Says that the world and the engine have both been rolled back, so that the next step sends every pose. Which
    /// bodies are mirrored, and which have limbs, is not rolled back.
    /// </summary>
    public void Restored() => _moving.ForEach(link => link.Last = default);

    /// <summary>The engine's body for a handle, such as an event's target.</summary>
    public T? Find(BodyId id) => _byId.TryGetValue(id, out var link) ? link.Body : null;

    /// <summary>The handle of one of the engine's bodies, or none.</summary>
    public BodyId Find(T body) => _byBody.TryGetValue(body, out var link) ? link.Id : default;

    /// <summary>
    /// Call it after each step of the engine's physics, and then read the world's events. If a pose is refused, the
    /// step is still made, and then this throws.
    /// </summary>
    public void Step(double dt)
    {
        Gather();
        axes.MovesIn(_bodies.Items);
        axes.MovesIn(_limbs.Items);
        var refusal = Send(_bodies, limbs: false);
        refusal = Send(_limbs, limbs: true) ?? refusal;
        world.Step(dt);
        foreach (ref readonly var request in world.Requests())
        {
            CarryOut(request);
        }
        if (refusal is not null)
        {
            throw refusal;
        }
    }

    private void Gather()
    {
        _bodies.Count = _limbs.Count = 0;
        for (var index = _moving.Count - 1; index >= 0; index--)
        {
            var link = _moving[index];
            var move = new Move { Body = link.Id };
            if (!engine.Read(link.Body, ref move))
            {
                Remove(link.Body);
                continue;
            }
            if (!link.IsAbsent && !IsStill(link.Last, move))
            {
                _bodies.Add(link.Last = move);
            }
            for (var limb = 0; limb < link.Limbs.Length; limb++)
            {
                move = new Move { Body = link.Id, Limb = limb };
                if (engine.Read(link.Limbs[limb], ref move))
                {
                    _limbs.Add(move);
                }
            }
        }
    }

    private FlakException? Send(Batch batch, bool limbs)
    {
        try
        {
            if (limbs)
            {
                world.MoveLimbs(batch.Items);
            }
            else
            {
                world.MoveBodies(batch.Items);
            }
            return null;
        }
        catch (FlakException refusal)
        {
            // Bodies that have left the world some other way are forgotten, so that this happens once.
            var live = new HashSet<BodyId>(Array.ConvertAll(world.Bodies().ToArray(), body => body.Id));
            _moving.FindAll(link => !live.Contains(link.Id)).ForEach(Forget);
            return refusal.Status == Status.Stale ? null : refusal;
        }
    }

    private static bool IsStill(in Move last, in Move move)
    {
        static (double, double, double) Of(Vec3 vector) => (vector.X, vector.Y, vector.Z);
        var (was, now) = (last.Pose.Rotation, move.Pose.Rotation);
        return Of(last.Pose.Position) == Of(move.Pose.Position)
            && (was.X, was.Y, was.Z, was.W) == (now.X, now.Y, now.Z, now.W)
            && (last.Grounded, last.Resting) == (move.Grounded, move.Resting)
            && Of(move.Velocity ?? default) == (0, 0, 0)
            && Of(move.Spin ?? default) == (0, 0, 0);
    }

    private void SetMoving(Link link, bool moves)
    {
        if (moves && link.Place < 0)
        {
            link.Place = _moving.Count;
            _moving.Add(link);
        }
        else if (!moves && link.Place >= 0)
        {
            (_moving[link.Place] = _moving[^1]).Place = link.Place;
            _moving.RemoveAt(_moving.Count - 1);
            link.Place = -1;
        }
    }

    private void Forget(Link link)
    {
        EndRagdoll(link);
        SetMoving(link, false);
        _byId.Remove(link.Id);
        _byBody.Remove(link.Body);
    }

    private sealed class Link(T body, BodyId id)
    {
        public readonly T Body = body;
        public readonly BodyId Id = id;
        public T[] Limbs = [];
        public Move Last;
        public bool IsAbsent;

        /// <summary>Among those that move, or -1.</summary>
        public int Place = -1;
    }

    private sealed class Batch
    {
        private Move[] _moves = new Move[16];

        public int Count { get; set; }

        public Span<Move> Items => _moves.AsSpan(0, Count);

        public void Add(in Move move)
        {
            if (Count == _moves.Length)
            {
                Array.Resize(ref _moves, 2 * Count);
            }
            _moves[Count++] = move;
        }
    }
}
