// Lends a session to each call, so that threads can share a model. The GIL is the pool's lock,
// which also keeps it sound across a fork.
#pragma once

#include <list>

#include "handles.hpp"
#include "records.hpp"

namespace arner::python {

struct Session {
  Handle<arner_session> handle;
  Records records;
};

class SessionPool {
 public:
  /// One session, which goes back when the loan ends.
  class Loan {
   public:
    explicit Loan(SessionPool& pool) : idle_(pool.idle_) {
      if (idle_.empty()) {
        lent_.push_back(pool.create_session());
      } else {
        lent_.splice(lent_.begin(), idle_, idle_.begin());
      }
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { idle_.splice(idle_.begin(), lent_); }  // The warmest goes out next.

    Session* operator->() { return &lent_.front(); }

   private:
    std::list<Session>& idle_;
    std::list<Session> lent_;  // A list of one, since splicing cannot fail in a destructor
  };

  SessionPool(const arner_model* model, Handle<arner_gazetteer> gazetteer)
      : model_(model), gazetteer_(std::move(gazetteer)) {}

 private:
  [[nodiscard]] Session create_session() const {
    const arner_session_options options = {sizeof options, gazetteer_.get()};
    return {create<arner_session>(arner_session_create, model_, &options), {}};
  }

  const arner_model* model_;
  Handle<arner_gazetteer> gazetteer_;
  std::list<Session> idle_;
};

}  // namespace arner::python
