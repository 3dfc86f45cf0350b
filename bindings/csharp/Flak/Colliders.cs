using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Flak;

/// <summary>
/// Makes parts from an engine's colliders, in the engine's own axes and unit. Scale is that of the collider in the
/// world, and is baked into the shape. Colliders that have one mesh and one scale share one shape.
/// </summary>
public sealed class Colliders(Axes axes, bool clockwise)
{
    private readonly ConditionalWeakTable<object, Dictionary<(double, double, double, bool), Shape>> _shapes = [];

    /// <summary>A box with these full sizes.</summary>
    public Part Box(Vec3 size, Pose pose, Vec3 scale, MaterialId material) =>
        Place(Shape.Cuboid(axes.SizeIn((size.X * scale.X, size.Y * scale.Y, size.Z * scale.Z))), pose, material);

    /// <summary>A ball, which takes the greatest of the scales.</summary>
    public Part Sphere(double radius, Pose pose, Vec3 scale, MaterialId material)
    {
        var by = axes.SizeIn(scale);
        return Place(Shape.Sphere(radius * Math.Max(by.X, Math.Max(by.Y, by.Z))), pose, material);
    }

    /// <summary>A capsule along the engine's axis 0, 1 or 2, with its height from tip to tip.</summary>
    public Part Capsule(double radius, double height, int axis, Pose pose, Vec3 scale, MaterialId material) =>
        Round(Shape.Capsule, (radius, height), axis, pose, scale, material);

    /// <summary>A cylinder along the engine's axis 0, 1 or 2.</summary>
    public Part Cylinder(double radius, double height, int axis, Pose pose, Vec3 scale, MaterialId material) =>
        Round(Shape.Cylinder, (radius, height), axis, pose, scale, material);

    /// <summary>
    /// A mesh, or its convex hull. <paramref name="read"/> gives three numbers for each vertex and for
    /// each triangle, and is called only if this <paramref name="mesh"/> has not been seen at this scale.
    /// </summary>
    public Part Mesh<TMesh>(
        TMesh mesh, Func<TMesh, (float[] Vertices, uint[] Indices)> read, bool convex, Pose pose, Vec3 scale, MaterialId material)
        where TMesh : class
    {
        var known = _shapes.GetOrCreateValue(mesh);
        if (!known.TryGetValue((scale.X, scale.Y, scale.Z, convex), out var shape))
        {
            var (vertices, indices) = read(mesh);
            var options = Options(scale);
            shape = convex ? Shape.Hull(vertices, options) : Shape.Mesh(vertices, indices, options);
            known[(scale.X, scale.Y, scale.Z, convex)] = shape;
        }
        return Place(shape, pose, material);
    }

    /// <summary>Terrain, centred on <paramref name="pose"/>. See <see cref="Shape.Heightfield"/>.</summary>
    public Part Terrain(int columns, ReadOnlySpan<float> heights, Vec2 size, Pose pose, Vec3 scale, MaterialId material) =>
        Place(Shape.Heightfield(columns, heights, size, Options(scale)), pose, material);

    private MeshOptions Options(Vec3 scale) => new() { Axes = axes, Scale = scale, Clockwise = clockwise };

    private Part Place(Shape shape, Pose pose, MaterialId material) => new(shape, material) { Pose = axes.PoseIn(pose) };

    private Part Round(
        Func<double, double, Shape> make, (double Radius, double Height) size, int axis, Pose pose, Vec3 scale, MaterialId material)
    {
        if (axis is < 0 or > 2)
        {
            throw new ArgumentOutOfRangeException(nameof(axis), axis, "An axis is 0, 1 or 2.");
        }
        Span<double> by = [Math.Abs(scale.X), Math.Abs(scale.Y), Math.Abs(scale.Z)];
        var radius = size.Radius * Math.Max(by[(axis + 1) % 3], by[(axis + 2) % 3]);
        var part = Place(make(radius / axes.UnitsPerMetre, size.Height * by[axis] / axes.UnitsPerMetre), pose, material);
        // flak's own lie along its Y. A turn about Y × the axis lays one along that.
        var along = axes.DirectionIn((axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0));
        part.Pose = part.Pose.Place(new Pose(default, Rotation.About(new Vec3(along.Z, 0, -along.X) * (Math.PI / 2))));
        return part;
    }
}
