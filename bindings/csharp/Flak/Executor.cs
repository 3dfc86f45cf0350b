using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Flak;

/// <summary>The jobs of one part of a step. They can be run only until the executor that was given them returns.</summary>
public sealed unsafe class Jobs
{
    private static readonly Callback OnJobs = Offer;
    private GCHandle _self;
    private Action<Jobs>? _executor;
    private IntPtr _job;
    private IntPtr _work;
    private int _count;
    private int _running;

    internal Jobs() => _self = GCHandle.Alloc(this, GCHandleType.Weak);

    /// <summary>It goes with its world.</summary>
    ~Jobs() => _self.Free();

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void Callback(IntPtr context, int count, IntPtr job, IntPtr work);

    /// <summary>How many there are.</summary>
    public int Count => Volatile.Read(ref _count);

    /// <summary>Does one, on any thread.</summary>
    public void Run(int index)
    {
        Interlocked.Increment(ref _running);
        if ((uint)index < (uint)Count)
        {
            ((delegate* unmanaged[Cdecl]<IntPtr, int, void>)_job)(_work, index);
        }
        Interlocked.Decrement(ref _running);
    }

    internal void Serve(IntPtr world, int threads, Action<Jobs> executor)
    {
        var callback = Marshal.GetFunctionPointerForDelegate(OnJobs);
        Native.Check(Native.flak_world_set_executor(world, threads, callback, GCHandle.ToIntPtr(_self)));
        _executor = executor;
    }

    [MonoPInvokeCallback(typeof(Callback))]
    private static void Offer(IntPtr context, int count, IntPtr job, IntPtr work)
    {
        var jobs = (Jobs)GCHandle.FromIntPtr(context).Target;
        (jobs._job, jobs._work) = (job, work);
        Volatile.Write(ref jobs._count, count);
        try
        {
            jobs._executor?.Invoke(jobs);
        }
        catch (Exception)
        {
            // It must not unwind through the library, which does the jobs that are left.
        }
        Interlocked.Exchange(ref jobs._count, 0);
        while (Volatile.Read(ref jobs._running) > 0)
        {
            Thread.Yield();
        }
    }
}

public sealed partial class World
{
    private Jobs? _jobs;

    /// <summary>
    /// Steps on the game's own thread pool: <c>SetExecutor(4, jobs => Parallel.For(0, jobs.Count, jobs.Run))</c>.
    /// Results are the same with any. If it throws or leaves jobs undone, the stepping thread does them.
    /// </summary>
    public void SetExecutor(int threads, Action<Jobs> executor) =>
        LazyInitializer.EnsureInitialized(ref _jobs, () => new Jobs())!.Serve(Handle, threads, executor);
}

/// <summary>Unity's ahead-of-time compiler looks for an attribute of this name on callbacks.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type type) : Attribute
{
    public Type Type { get; } = type;
}
