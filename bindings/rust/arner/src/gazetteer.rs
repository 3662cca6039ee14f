use std::ffi::CString;
use std::path::Path;
use std::ptr::{null, null_mut};

use arner_sys as sys;

use crate::error::call;
use crate::{Result, ffi};

/// Names of one type.
#[derive(Clone, Copy, Debug, Default)]
pub struct NameList<'a> {
    /// One of the model's types, or a new one.
    pub kind: &'a str,
    /// The names themselves.
    pub names: &'a [&'a str],
    /// A text, TSV or CSV file with more names in its first column.
    pub path: Option<&'a Path>,
    /// Of a file without a BOM; UTF-8 if `None`.
    pub encoding: Option<&'a str>,
}

/// The caller's own names, found through clitics and spelling variants.
///
/// ```
/// use arner::{Flags, Gazetteer, Model, NameList};
///
/// let ships = NameList { kind: "SHIP", names: &["نجمة الصباح"], ..NameList::default() };
/// let mut session = Model::builtin()?.session_with(&Gazetteer::new(&[ships])?)?;
/// let ship = session.tag("عدنا بنجمه الصباح", Flags::NONE)?.entities().last().unwrap();
/// assert_eq!((ship.kind(), ship.text()), ("SHIP", "نجمه الصباح"));
/// # Ok::<(), arner::Error>(())
/// ```
#[derive(Debug)]
pub struct Gazetteer(pub(crate) *mut sys::arner_gazetteer);

// SAFETY: A gazetteer is immutable, and belongs to no thread.
unsafe impl Send for Gazetteer {}
// SAFETY: As above.
unsafe impl Sync for Gazetteer {}

impl Gazetteer {
    /// A name in several lists takes the type that comes first.
    pub fn new(lists: &[NameList<'_>]) -> Result<Self> {
        let buffers = lists.iter().map(Buffers::new).collect::<Result<Vec<_>>>()?;
        let lists: Vec<_> = buffers.iter().map(Buffers::view).collect();
        let mut raw = null_mut();
        // SAFETY: `lists` points into `buffers` and the caller's names, which outlive the call.
        call(|error| unsafe {
            sys::arner_gazetteer_create(lists.as_ptr(), lists.len(), &mut raw, error)
        })?;
        Ok(Self(raw))
    }
}

impl Drop for Gazetteer {
    fn drop(&mut self) {
        // SAFETY: The handle is ours alone, and sessions keep their own reference to the names.
        unsafe { sys::arner_gazetteer_destroy(self.0) }
    }
}

/// What the C form of a list points to.
struct Buffers {
    kind: CString,
    names: Vec<sys::arner_string>,
    path: Option<CString>,
    encoding: Option<CString>,
}

impl Buffers {
    fn new(list: &NameList<'_>) -> Result<Self> {
        Ok(Self {
            kind: ffi::c_string(list.kind)?,
            names: ffi::views(list.names),
            path: list.path.map(ffi::c_path).transpose()?,
            encoding: list.encoding.map(ffi::c_string).transpose()?,
        })
    }

    fn view(&self) -> sys::arner_name_list {
        let optional = |text: &Option<CString>| text.as_ref().map_or(null(), |text| text.as_ptr());
        sys::arner_name_list {
            r#type: self.kind.as_ptr(),
            path: optional(&self.path),
            encoding: optional(&self.encoding),
            names: self.names.as_ptr(),
            name_count: self.names.len(),
            ..sys::ARNER_NAME_LIST_INIT
        }
    }
}
