using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using static Flak.Tests.Check;

namespace Flak.Tests;

internal static class Layouts
{
    public static void EveryStructHasTheLibrarysSizeAndOffsets()
    {
        const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        var crossing = typeof(World).Assembly.GetTypes()
            .Where(type => type.IsValueType && !type.IsEnum && (type.IsPublic || type.Name == "Raw") && type.GetField("Bits") is null)
            .Where(type => type.GetNestedType("Raw", BindingFlags.NonPublic) is null)
            .ToArray();
        That(crossing.Length > 90);
        foreach (var type in crossing)
        {
            var name = (type.DeclaringType ?? type).Name;
            var size = typeof(Unsafe).GetMethod(nameof(Unsafe.SizeOf))!.MakeGenericMethod(type).Invoke(null, null);
            Same((name, (int)size!), (name, Library.Layout(name)));
            foreach (var field in type.GetFields(Own))
            {
                var path = $"{name}.{Regex.Replace(field.Name.TrimStart('_'), "(?<=.)[A-Z]", "_$0").ToLowerInvariant()}";
                Same((path, Offset(type, field)), (path, Library.Layout(path)));
            }
        }
    }

    /// <summary>In managed memory, which is what the library is given a pointer to.</summary>
    private static int Offset(Type type, FieldInfo field)
    {
        var method = new DynamicMethod("Offset", typeof(int), null, type.Module, skipVisibility: true);
        var code = method.GetILGenerator();
        var local = code.DeclareLocal(type);
        code.Emit(OpCodes.Ldloca, local);
        code.Emit(OpCodes.Ldflda, field);
        code.Emit(OpCodes.Ldloca, local);
        code.Emit(OpCodes.Sub);
        code.Emit(OpCodes.Conv_I4);
        code.Emit(OpCodes.Ret);
        return (int)method.Invoke(null, null)!;
    }
}
