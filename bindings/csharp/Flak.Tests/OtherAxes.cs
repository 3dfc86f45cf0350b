using System.Numerics;
using static Flak.Tests.Check;

namespace Flak.Tests;

internal static class OtherAxes
{
    private static readonly Axes[] All = [new(), Axes.Unity(), Axes.Unreal(), new(1, zUp: true, leftHanded: false)];
    private static readonly Vec3 One = (1, 1, 1);

    public static void UpStaysUpAndOnlyALeftHandedWorldIsMirrored()
    {
        foreach (var axes in All)
        {
            Near(axes.VectorIn((axes.ZUp ? new Vec3(0, 0, 1) : (0, 1, 0)) * axes.UnitsPerMetre), (0, 1, 0));
            Vector3 In(Vec3 way) => (Vector3)axes.DirectionIn(way);
            Near(Vector3.Dot(Vector3.Cross(In((1, 0, 0)), In((0, 1, 0))), In((0, 0, 1))), axes.LeftHanded ? -1 : 1);
            Near(axes.VectorOut(axes.VectorIn((1, 2, 3))), (1, 2, 3));
        }
    }

    public static void APoseMovesAPointAsTheEngineWould()
    {
        var (turn, point, place) = (Quaternion.CreateFromYawPitchRoll(0.3f, 1.1f, -0.7f), new Vector3(1, 2, 3), new Vector3(4, 5, 6));
        foreach (var axes in All)
        {
            var pose = axes.PoseIn(new Pose(place, turn));
            Near(axes.VectorOut(pose.Place(Pose.At(axes.VectorIn(point))).Position), Vector3.Transform(point, turn) + place, 1e-5);
            Near(axes.PoseOut(pose).Rotation.Y, turn.Y);
        }
    }

    public static void AMeshFacesOutwardInEveryEngineAndWhenMirrored()
    {
        // A tetrahedron, whose corners go round each face so that (b − a) × (c − a) points out.
        float[] corners = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
        uint[] faces = [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3];
        foreach (var axes in All)
        {
            foreach (var mirror in new[] { 1, -1 })
            {
                var (world, stone, _) = Space();
                var scale = new Vec3(4, 4, 4 * mirror) * axes.UnitsPerMetre;
                var part = new Colliders(axes, axes.LeftHanded).Mesh(corners, it => (it, faces), false, new Pose(), scale, stone);
                world.AddBody(new Body(), part);
                var crossing = world.RayCrossings(new Ray(axes.DirectionIn((-1, 1, mirror)), (1, 0, 0), 100))[0];
                Near(crossing.EntryDistance, 1);
                Near(crossing.ExitDistance, 3);
            }
        }
    }

    public static void TerrainRisesWhereTheEngineHasItRise()
    {
        foreach (var axes in All)
        {
            var (world, stone, _) = Space();
            var part = new Colliders(axes, false).Terrain(2, [0, 1, 4, 5], new Vec2(2, 2), new Pose(), One * axes.UnitsPerMetre, stone);
            world.AddBody(new Body(), part);
            var above = axes.DirectionIn(axes.ZUp ? (0.5, 0.5, 10) : (0.5, 10, 0.5));
            Near(world.CastRay(new Ray(above, (0, -1, 0), 100))!.Value.Position.Y, 0.75 + 3);
        }
    }

    public static void ACapsuleLiesAlongItsAxisAtItsScale()
    {
        foreach (var axes in All)
        {
            for (var axis = 0; axis < 3; axis++)
            {
                var (world, stone, _) = Space();
                world.AddBody(new Body(), new Colliders(axes, false).Capsule(0.5, 3, axis, new Pose(), One * 2 * axes.UnitsPerMetre, stone));
                var way = axes.DirectionIn((axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0));
                Near(world.CastRay(Ray.Between(way * 10, default))!.Value.Distance, 7);
            }
        }
    }
}
