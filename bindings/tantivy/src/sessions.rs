use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use arner::{Error, Gazetteer, Model, Result, Session};

/// Lends sessions to threads. Tantivy clones a tokenizer for each word of a query, which is far too
/// often for a clone to own one.
#[derive(Debug)]
pub struct Sessions {
    model: Model,
    gazetteer: Option<Gazetteer>,
    idle: Mutex<Vec<Session>>, // A stack, so that the warmest goes out next
    /// The first failure of a tokenizer, which has no way to return it.
    pub failure: OnceLock<Error>,
}

impl Sessions {
    pub fn new(model: Model, gazetteer: Option<Gazetteer>) -> Self {
        Self { model, gazetteer, idle: Mutex::default(), failure: OnceLock::new() }
    }

    pub fn lend<T>(&self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let idle = self.idle().pop();
        let mut session = match (idle, &self.gazetteer) {
            (Some(session), _) => session,
            (None, Some(gazetteer)) => self.model.session_with(gazetteer)?,
            (None, None) => self.model.session()?,
        };
        let result = work(&mut session);
        self.idle().push(session);
        result
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Session>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
