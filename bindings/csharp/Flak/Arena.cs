using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Flak;

/// <summary>Holds still the arrays, text and objects of a definition, for the length of one call.</summary>
internal sealed class Arena : IDisposable
{
    private readonly List<GCHandle> _held = [];

    public RawList List<T>(T[]? items) where T : unmanaged => items is null ? default : new(Pin(items), items.Length);

    public RawList List<T, TRaw>(T[]? items, Converter<T, TRaw> convert) where TRaw : unmanaged =>
        items is null ? default : List(Array.ConvertAll(items, convert));

    public IntPtr Text(string? text)
    {
        if (text is null)
        {
            return IntPtr.Zero;
        }
        return text.Contains('\0')
            ? throw new FlakException(Status.Invalid, "text must not have a null character in it")
            : Pin(Encoding.UTF8.GetBytes(text + '\0'));
    }

    public IntPtr Hold(NativeObject? thing)
    {
        _held.Add(GCHandle.Alloc(thing));
        return thing?.Handle ?? IntPtr.Zero;
    }

    public void Dispose() => _held.ForEach(handle => handle.Free());

    private IntPtr Pin(Array items)
    {
        _held.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
        return _held[^1].AddrOfPinnedObject();
    }
}
