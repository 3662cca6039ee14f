use std::path::Path;
use std::ptr::{null, null_mut};

use arner_sys as sys;

use crate::error::call;
use crate::{Gazetteer, Result, Session, ffi};

/// An immutable model, to be shared between threads. Opening one checks all of it.
#[derive(Debug)]
pub struct Model {
    raw: *mut sys::arner_model,
    info: sys::arner_model_info,
}

// SAFETY: A model is immutable, and belongs to no thread.
unsafe impl Send for Model {}
// SAFETY: As above.
unsafe impl Sync for Model {}

impl Model {
    /// The model that is linked into the library. Its types are PER, LOC, ORG and MISC.
    pub fn builtin() -> Result<Self> {
        // SAFETY: `load` gives valid pointers.
        Self::load(|raw, error| unsafe { sys::arner_model_open_default(raw, error) })
    }

    /// Reads a model file into private memory.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::load_file(path.as_ref(), sys::ARNER_OPEN_COPY)
    }

    /// Maps a model file, whose pages processes then share.
    ///
    /// # Safety
    /// Nothing may write to the file or truncate it while the model or one of its sessions lives.
    /// Renaming another file over it is safe.
    pub unsafe fn map(path: impl AsRef<Path>) -> Result<Self> {
        Self::load_file(path.as_ref(), 0)
    }

    /// Opens a copy of a model file's contents.
    pub fn from_bytes(file: &[u8]) -> Result<Self> {
        Self::load_memory(file, sys::ARNER_OPEN_COPY)
    }

    /// Opens a model file's contents in place, provided that they are aligned to 8.
    pub fn from_static(file: &'static [u8]) -> Result<Self> {
        Self::load_memory(file, 0)
    }

    /// Starts a session, which keeps the model's data alive for as long as it needs it.
    pub fn session(&self) -> Result<Session> {
        self.start_session(null())
    }

    /// Starts a session that also finds the gazetteer's names, and keeps those alive too.
    pub fn session_with(&self, gazetteer: &Gazetteer) -> Result<Session> {
        self.start_session(gazetteer.0)
    }

    /// The name that the model's recipe gave it.
    pub fn name(&self) -> &str {
        // SAFETY: `info` points to data that lives until the model is closed.
        unsafe { ffi::terminated(self.info.name) }
    }

    /// The description that the model's recipe gave it.
    pub fn description(&self) -> &str {
        // SAFETY: As in `name`.
        unsafe { ffi::terminated(self.info.description) }
    }

    /// The types of entity that the model finds.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = &str> {
        // SAFETY: As in `name`.
        unsafe {
            let kinds = ffi::array(self.info.types, self.info.type_count);
            kinds.iter().map(|&kind| ffi::terminated(kind))
        }
    }

    /// The version of the model's file format.
    pub fn format_version(&self) -> u32 {
        self.info.format_version
    }

    /// Changes with the model's bytes, and with ICU's version of Unicode.
    pub fn fingerprint(&self) -> u64 {
        self.info.fingerprint
    }

    /// The model's file.
    pub fn as_bytes(&self) -> &[u8] {
        // SAFETY: As in `name`.
        unsafe { ffi::array(self.info.bytes.cast(), self.info.byte_count) }
    }

    fn load_file(path: &Path, flags: u32) -> Result<Self> {
        let path = ffi::c_path(path)?;
        // SAFETY: The path outlives the call, and only the unsafe `map` leaves out the copy.
        Self::load(|raw, error| unsafe { sys::arner_model_open(path.as_ptr(), flags, raw, error) })
    }

    fn load_memory(file: &[u8], flags: u32) -> Result<Self> {
        // SAFETY: Only `from_static`, whose bytes outlive every session, leaves out the copy.
        Self::load(|raw, error| unsafe {
            sys::arner_model_open_memory(file.as_ptr().cast(), file.len(), flags, raw, error)
        })
    }

    fn load(
        open: impl FnOnce(*mut *mut sys::arner_model, *mut sys::arner_error) -> sys::arner_status,
    ) -> Result<Self> {
        let mut model = Self { raw: null_mut(), info: sys::ARNER_MODEL_INFO_INIT };
        call(|error| open(&mut model.raw, error))?;
        // SAFETY: The model is open.
        call(|error| unsafe { sys::arner_model_describe(model.raw, &mut model.info, error) })?;
        Ok(model)
    }

    fn start_session(&self, gazetteer: *const sys::arner_gazetteer) -> Result<Session> {
        let options = sys::arner_session_options { gazetteer, ..sys::ARNER_SESSION_OPTIONS_INIT };
        let mut raw = null_mut();
        // SAFETY: The model is open, and the gazetteer is null or borrowed by our caller.
        call(|error| unsafe { sys::arner_session_create(self.raw, &options, &mut raw, error) })?;
        Ok(Session::own(raw))
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        // SAFETY: The handle is null or ours alone, and sessions keep their own reference to the data.
        unsafe { sys::arner_model_close(self.raw) }
    }
}
