//! Raw bindings to libarner. `arner/arner.h` documents every item; the `arner` crate is the safe way
//! to use them.
#![no_std]
#![allow(non_camel_case_types)]

use core::ffi::{c_char, c_uint, c_void};
use core::marker::{PhantomData, PhantomPinned};
use core::ptr::null;

// ---- Errors ----

/// An integer rather than an enum, since a newer library may know more values.
pub type arner_status = c_uint;

pub const ARNER_OK: arner_status = 0;
pub const ARNER_ERROR_ARGUMENT: arner_status = 1;
pub const ARNER_ERROR_IO: arner_status = 2;
pub const ARNER_ERROR_MODEL: arner_status = 3;
pub const ARNER_ERROR_ENCODING: arner_status = 4;
pub const ARNER_ERROR_LIMIT: arner_status = 5;
pub const ARNER_ERROR_UNSUPPORTED: arner_status = 6;
pub const ARNER_ERROR_MEMORY: arner_status = 7;
pub const ARNER_ERROR_INTERNAL: arner_status = 8;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_error {
    pub status: arner_status,
    pub offset: usize,
    pub message: [c_char; 512],
}

unsafe extern "C" {
    pub safe fn arner_version() -> *const c_char;
}

// ---- Models ----

type Opaque = PhantomData<(*mut u8, PhantomPinned)>;

#[repr(C)]
pub struct arner_model([u8; 0], Opaque);

pub const ARNER_OPEN_COPY: u32 = 1;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_model_info {
    pub size: usize,
    pub name: *const c_char,
    pub description: *const c_char,
    pub types: *const *const c_char,
    pub type_count: usize,
    pub format_version: u32,
    pub fingerprint: u64,
    pub bytes: *const c_void,
    pub byte_count: usize,
}

pub const ARNER_MODEL_INFO_INIT: arner_model_info = arner_model_info {
    size: size_of::<arner_model_info>(),
    name: null(),
    description: null(),
    types: null(),
    type_count: 0,
    format_version: 0,
    fingerprint: 0,
    bytes: null(),
    byte_count: 0,
};

unsafe extern "C" {
    pub fn arner_model_open(
        path: *const c_char,
        flags: u32,
        model: *mut *mut arner_model,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_model_open_memory(
        bytes: *const c_void,
        size: usize,
        flags: u32,
        model: *mut *mut arner_model,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_model_open_default(
        model: *mut *mut arner_model,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_model_close(model: *mut arner_model);
    pub fn arner_model_describe(
        model: *const arner_model,
        info: *mut arner_model_info,
        error: *mut arner_error,
    ) -> arner_status;
}

// ---- Gazetteers ----

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_string {
    pub data: *const c_char,
    pub length: usize,
}

#[repr(C)]
pub struct arner_gazetteer([u8; 0], Opaque);

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_name_list {
    pub size: usize,
    pub r#type: *const c_char,
    pub path: *const c_char,
    pub encoding: *const c_char,
    pub names: *const arner_string,
    pub name_count: usize,
}

pub const ARNER_NAME_LIST_INIT: arner_name_list = arner_name_list {
    size: size_of::<arner_name_list>(),
    r#type: null(),
    path: null(),
    encoding: null(),
    names: null(),
    name_count: 0,
};

unsafe extern "C" {
    pub fn arner_gazetteer_create(
        lists: *const arner_name_list,
        list_count: usize,
        gazetteer: *mut *mut arner_gazetteer,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_gazetteer_destroy(gazetteer: *mut arner_gazetteer);
}

// ---- Sessions ----

#[repr(C)]
pub struct arner_session([u8; 0], Opaque);

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_session_options {
    pub size: usize,
    pub gazetteer: *const arner_gazetteer,
}

pub const ARNER_SESSION_OPTIONS_INIT: arner_session_options =
    arner_session_options { size: size_of::<arner_session_options>(), gazetteer: null() };

unsafe extern "C" {
    pub fn arner_session_create(
        model: *const arner_model,
        options: *const arner_session_options,
        session: *mut *mut arner_session,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_session_destroy(session: *mut arner_session);
    pub fn arner_session_simd(session: *const arner_session) -> *const c_char;
}

// ---- Tagging ----

pub const ARNER_WITH_KEYS: u32 = 1;
pub const ARNER_WITH_CONFIDENCE: u32 = 2;
pub const ARNER_WITH_TOKENS: u32 = 4;
pub const ARNER_SKIP_INVALID_UTF8: u32 = 8;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_entity {
    pub r#type: *const c_char,
    pub start: usize,
    pub end: usize,
    pub word_start: usize,
    pub word_end: usize,
    pub key: *const c_char,
    pub key_length: usize,
    pub confidence: f64,
    pub level: *const c_char,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_token {
    pub label: *const c_char,
    pub start: usize,
    pub end: usize,
    pub sentence: usize,
    pub confidence: f64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_result {
    pub size: usize,
    pub entity_size: usize,
    pub token_size: usize,
    pub entities: *const arner_entity,
    pub entity_count: usize,
    pub tokens: *const arner_token,
    pub token_count: usize,
}

pub const ARNER_RESULT_INIT: arner_result = arner_result {
    size: size_of::<arner_result>(),
    entity_size: size_of::<arner_entity>(),
    token_size: size_of::<arner_token>(),
    entities: null(),
    entity_count: 0,
    tokens: null(),
    token_count: 0,
};

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_column {
    pub name: *const c_char,
    pub values: *const arner_string,
}

unsafe extern "C" {
    pub fn arner_tag(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        flags: u32,
        result: *mut arner_result,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_tag_tokens(
        session: *mut arner_session,
        tokens: *const arner_string,
        count: usize,
        columns: *const arner_column,
        column_count: usize,
        flags: u32,
        result: *mut arner_result,
        error: *mut arner_error,
    ) -> arner_status;
}

// ---- Analysis ----

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_segment {
    pub start: usize,
    pub end: usize,
    pub word: usize,
    pub sentence: usize,
    pub form: *const c_char,
    pub stem: *const c_char,
    pub part_of_speech: *const c_char,
    pub chunk: *const c_char,
    pub features: *const c_char,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_analysis {
    pub size: usize,
    pub segment_size: usize,
    pub segments: *const arner_segment,
    pub segment_count: usize,
}

pub const ARNER_ANALYSIS_INIT: arner_analysis = arner_analysis {
    size: size_of::<arner_analysis>(),
    segment_size: size_of::<arner_segment>(),
    segments: null(),
    segment_count: 0,
};

unsafe extern "C" {
    pub fn arner_analyze(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        flags: u32,
        analysis: *mut arner_analysis,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_to_buckwalter(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        result: *mut arner_string,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_from_buckwalter(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        result: *mut arner_string,
        error: *mut arner_error,
    ) -> arner_status;
}

// ---- Search terms ----

pub type arner_term_kind = c_uint;

pub const ARNER_TERM_STEM: arner_term_kind = 0;
pub const ARNER_TERM_NAME: arner_term_kind = 1;
pub const ARNER_TERM_FUNCTION_WORD: arner_term_kind = 2;
pub const ARNER_TERM_TYPE: arner_term_kind = 3;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_term {
    pub text: *const c_char,
    pub length: usize,
    pub start: usize,
    pub end: usize,
    pub position: usize,
    pub kind: arner_term_kind,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct arner_terms {
    pub size: usize,
    pub term_size: usize,
    pub terms: *const arner_term,
    pub term_count: usize,
}

pub const ARNER_TERMS_INIT: arner_terms = arner_terms {
    size: size_of::<arner_terms>(),
    term_size: size_of::<arner_term>(),
    terms: null(),
    term_count: 0,
};

pub const ARNER_AS_PREFIX: u32 = 16;

unsafe extern "C" {
    pub fn arner_document_terms(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        flags: u32,
        terms: *mut arner_terms,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_query_terms(
        session: *mut arner_session,
        text: *const c_char,
        length: usize,
        flags: u32,
        terms: *mut arner_terms,
        error: *mut arner_error,
    ) -> arner_status;
    pub fn arner_terms_fingerprint(session: *const arner_session) -> u64;
}
