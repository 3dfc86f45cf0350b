using static Flak.Tests.Check;

namespace Flak.Tests;

internal static class Determinism
{
    internal static string GoldenFile = "";

    public static void BuiltInScenariosGiveTheGoldenHashes() => PlayAll(_ => { });

    public static void TheGamesOwnThreadsGiveTheGoldenHashes()
    {
        var offers = 0;
        PlayAll(world => world.SetExecutor(3, jobs =>
        {
            offers++;
            Parallel.For(0, jobs.Count, jobs.Run);
        }));
        That(offers > 0);
    }

    public static void AnExecutorThatThrowsLosesNothing() =>
        PlayAll(world => world.SetExecutor(3, _ => throw new InvalidOperationException()));

    public static void ARollbackThroughBytesGivesTheSameEventsAndHash()
    {
        var world = Busy();
        var bytes = world.Snapshot().ToBytes();
        var ids = world.Run(30).ConvertAll(happened => happened.Id);
        using var other = new World(99);
        other.Restore(Snapshot.FromBytes(bytes));
        That(ids.Count > 0 && other.Run(30).Select(happened => happened.Id).SequenceEqual(ids));
        Same(other.StateHash(), world.StateHash());
        Same(other.Snapshot().Difference(world.Snapshot()), null);
        Refused(Status.Unreadable, "", () => Snapshot.FromBytes(bytes.AsSpan(0, bytes.Length / 2)));
    }

    public static void ARecordingPlaysAgainAndCannotBeChanged()
    {
        var world = Busy();
        world.StartRecording();
        var count = world.Run(30).Count;
        using var again = Replay.FromBytes(world.StopRecording()).Play();
        while (again.PlayTick())
        {
            count -= again.Events().Length;
        }
        That(count == 0 && again.Divergence() is null && again.StateHash() == world.StateHash());
        Refused(Status.Invalid, "can only be read", () => again.SetThreads(1));
    }

    private static World Busy()
    {
        var (world, stone, ball) = Space();
        world.AddSolid(Shape.Sphere(5), stone, Pose.At((50, 0, 0)), 0);
        world.FireAll(Enumerable.Repeat(new Shot(ball, default, (1, 0, 0)) { Spread = 0.1 }, 100).ToArray(), []);
        return world;
    }

    private static void PlayAll(Action<World> prepare)
    {
        var lines = File.ReadAllLines(GoldenFile);
        That(lines.Length > 0);
        foreach (var line in lines)
        {
            var (name, events) = (line.Split(' ')[0], 0);
            using var world = Scenario.BuiltIn(name).Play();
            prepare(world);
            while (world.PlayTick())
            {
                events += world.Events().Length;
            }
            Same($"{name} {world.StateHash():x16} {events}", line);
        }
    }
}
