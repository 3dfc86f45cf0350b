using System.Runtime.CompilerServices;

namespace Flak.Tests;

internal static class Check
{
    public const double Tick = 1.0 / 60;

    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string claim = "")
    {
        if (!holds)
        {
            throw new InvalidOperationException(claim);
        }
    }

    public static void Same<T>(T found, T expected) =>
        That(EqualityComparer<T>.Default.Equals(found, expected), $"{found} is not {expected}");

    public static void Near(double found, double expected, double within = 1e-9) =>
        That(Math.Abs(found - expected) <= within, $"{found} is not {expected}");

    public static void Near(Vec3 found, Vec3 expected, double within = 1e-9) =>
        That((found - expected).Length <= within, $"{found} is not {expected}");

    public static void Refused(Status status, string words, Action call)
    {
        try
        {
            call();
        }
        catch (FlakException refusal)
        {
            That(refusal.Status == status && refusal.Message.Contains(words), $"{refusal.Status}: {refusal.Message}");
            return;
        }
        That(false, "it was not refused");
    }

    /// <summary>A world with no gravity or air, a material that stops all, and a 10 g bullet of 500 m/s.</summary>
    public static (World World, MaterialId Stone, AmmoId Ball) Space()
    {
        var world = new World(1);
        world.SetEnvironment(Surroundings.Space());
        return (world, world.AddMaterial(new Material()), world.AddAmmo(new Ammo(0.01, 0.008, 500)));
    }

    public static List<Event> Run(this World world, int ticks)
    {
        var events = new List<Event>();
        for (var tick = 0; tick < ticks; tick++)
        {
            world.Step(Tick);
            events.AddRange(world.Events());
        }
        return events;
    }
}
