//! Makes the heap grow in large steps.

use std::cell::Cell;

const STEP: usize = 2 << 20;

/// Says that this thread is about to keep so many bytes.
///
/// glibc grows a thread's heap by one page at a time, each with a system call that also holds up the other threads'
/// page faults. Asking for a large block and freeing it untouched grows the heap at once.
pub(super) fn expect(bytes: usize) {
    thread_local!(static EXPECTED: Cell<usize> = const { Cell::new(STEP) });
    if EXPECTED.replace(EXPECTED.get() + bytes) >= STEP / 2 {
        EXPECTED.set(0);
        drop(std::hint::black_box(Vec::<u8>::with_capacity(STEP)));
    }
}
