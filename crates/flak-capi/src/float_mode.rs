//! Engines and audio libraries flush tiny numbers to zero, and some change the rounding. Either would change flak's bits.

/// Runs `work` with IEEE 754's default arithmetic, and then gives the thread its own mode back.
pub fn standard<T>(work: impl FnOnce() -> T) -> T {
    // The compiler takes the mode for constant, so only a call keeps arithmetic between the two changes.
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
    let host = register::get();
    let differs = host & register::CONTROL != register::STANDARD;
    if differs {
        register::set(host & !register::CONTROL | register::STANDARD);
    }
    let result = apart(work);
    if differs {
        register::set(host);
    }
    result
}

/// MXCSR: denormals as zero, the exception masks, rounding, and flush to zero.
#[cfg(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2")))]
mod register {
    use std::arch::asm;

    pub const CONTROL: u32 = 0xffc0;
    pub const STANDARD: u32 = 0x1f80;

    pub fn get() -> u32 {
        let mut value = 0;
        // SAFETY: It writes four bytes to `value`.
        unsafe { asm!("stmxcsr [{}]", in(reg) &mut value, options(nostack, preserves_flags)) };
        value
    }

    pub fn set(value: u32) {
        // SAFETY: The value is the mode that Rust assumes, or the host's own just before it is returned to.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &value, options(nostack)) };
    }
}

/// FPCR, in which the default is all zeros.
#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    pub const CONTROL: u64 = u64::MAX;
    pub const STANDARD: u64 = 0;

    pub fn get() -> u64 {
        let value;
        // SAFETY: It only reads a register.
        unsafe { asm!("mrs {}, fpcr", out(reg) value, options(nostack, preserves_flags)) };
        value
    }

    pub fn set(value: u64) {
        // SAFETY: The value is the mode that Rust assumes, or the host's own just before it is returned to.
        unsafe { asm!("msr fpcr, {}", in(reg) value, options(nostack)) };
    }
}

/// WebAssembly has no modes. On other processors the host must leave the default one.
#[cfg(not(any(target_arch = "x86_64", all(target_arch = "x86", target_feature = "sse2"), target_arch = "aarch64")))]
mod register {
    pub const CONTROL: u32 = u32::MAX;
    pub const STANDARD: u32 = 0;

    pub fn get() -> u32 {
        STANDARD
    }

    pub fn set(_: u32) {}
}
