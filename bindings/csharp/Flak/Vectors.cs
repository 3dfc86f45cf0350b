using System;
using System.Numerics;

namespace Flak;

public partial struct Vec3
{
    /// <summary>From three numbers: <c>(0, 1.6, 0)</c>.</summary>
    public static implicit operator Vec3((double X, double Y, double Z) value) => new(value.X, value.Y, value.Z);

    /// <summary>From .NET's own.</summary>
    public static implicit operator Vec3(Vector3 value) => new(value.X, value.Y, value.Z);

    /// <summary>To .NET's own, which has fewer digits.</summary>
    public static explicit operator Vector3(Vec3 value) => new((float)value.X, (float)value.Y, (float)value.Z);

    /// <summary>The sum.</summary>
    public static Vec3 operator +(Vec3 left, Vec3 right) => new(left.X + right.X, left.Y + right.Y, left.Z + right.Z);

    /// <summary>The difference.</summary>
    public static Vec3 operator -(Vec3 left, Vec3 right) => new(left.X - right.X, left.Y - right.Y, left.Z - right.Z);

    /// <summary>It, scaled.</summary>
    public static Vec3 operator *(Vec3 vector, double by) => new(vector.X * by, vector.Y * by, vector.Z * by);

    /// <summary>Its length.</summary>
    public readonly double Length => Math.Sqrt((X * X) + (Y * Y) + (Z * Z));

    /// <inheritdoc/>
    public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
}

public partial struct Rotation
{
    /// <summary>From .NET's own.</summary>
    public static implicit operator Rotation(Quaternion value) => new(value.X, value.Y, value.Z, value.W);

    /// <summary>To .NET's own, which has fewer digits.</summary>
    public static explicit operator Quaternion(Rotation value) =>
        new((float)value.X, (float)value.Y, (float)value.Z, (float)value.W);
}
