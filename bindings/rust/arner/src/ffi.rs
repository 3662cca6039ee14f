//! Strings and arrays on their way into and out of the library.

use std::ffi::{CStr, CString, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use arner_sys as sys;

use crate::{Error, Result};

pub fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(Error::nul)
}

pub fn c_path(path: &Path) -> Result<CString> {
    CString::new(path.as_os_str().as_bytes()).map_err(Error::nul)
}

/// Points into `bytes`, which must outlive its use.
pub fn view(bytes: &[u8]) -> sys::arner_string {
    sys::arner_string { data: bytes.as_ptr().cast(), length: bytes.len() }
}

/// Points into `texts`, which must outlive its use.
pub fn views(texts: &[&str]) -> Vec<sys::arner_string> {
    texts.iter().map(|text| view(text.as_bytes())).collect()
}

/// # Safety
/// Unless `count` is 0, `first` must point to that many items, which stay unchanged for `'a`.
pub unsafe fn array<'a, T>(first: *const T, count: usize) -> &'a [T] {
    if count == 0 {
        return &[]; // The pointer may be null, which no slice's may.
    }
    // SAFETY: The caller's promise.
    unsafe { std::slice::from_raw_parts(first, count) }
}

/// # Safety
/// As for [`array`].
pub unsafe fn counted<'a>(data: *const c_char, length: usize) -> &'a str {
    // SAFETY: The caller's promise.
    utf8(unsafe { array(data.cast(), length) })
}

/// # Safety
/// `text` must end with a NUL, and stay unchanged for `'a`.
pub unsafe fn terminated<'a>(text: *const c_char) -> &'a str {
    // SAFETY: The caller's promise.
    utf8(unsafe { CStr::from_ptr(text) }.to_bytes())
}

/// The library writes UTF-8, but some of it comes from model files, on which safety must not rest.
fn utf8(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or("\u{FFFD}")
}
