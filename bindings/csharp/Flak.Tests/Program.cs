// Runs every public static method of the test classes. There is no framework, so that nothing has to be downloaded.
using System.Reflection;
using Flak.Tests;

if (args.Length != 1)
{
    Console.Error.WriteLine("usage: Flak.Tests GOLDEN-HASHES-FILE");
    return 2;
}
Determinism.GoldenFile = args[0];
Type[] classes = [typeof(Determinism), typeof(Layouts), typeof(Refusals), typeof(Features), typeof(OtherAxes), typeof(Mirroring)];
var tests = classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
var failed = 0;
foreach (var test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException failure)
    {
        failed++;
        Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
    }
}
Console.WriteLine($"C#: {tests.Length - failed} passed, {failed} failed");
return failed == 0 ? 0 : 1;
