#pragma once

#include <arner/arner.h>

#include <memory>
#include <string>
#include <vector>

#include "connection.hpp"

namespace arner::sqlite {

/// Pairs of `model PATH` and `gazetteer TYPE=PATH`; none for the default model.
using Arguments = std::vector<std::string>;

/// The words between spaces, without their single quotes, as FTS5 reads a tokenizer's arguments.
Arguments split_arguments(const std::string& text);

[[noreturn]] void fail(const arner_error& error);

/// Calls a function of arner's C API, and throws its error.
template <class Function, class... Parameters>
void call(Function function, Parameters... parameters) {
  arner_error error;
  if (function(parameters..., &error) != ARNER_OK) fail(error);
}

/// A model and a gazetteer, with sessions to lend. SQLite may start on a second text, as in a join,
/// while it still reads the results of the first.
class Engine {
  using Session = std::unique_ptr<arner_session, decltype(&arner_session_destroy)>;
  struct Return {
    Engine* engine;
    void operator()(arner_session* session) const {
      engine->idle_.emplace_back(session, arner_session_destroy);
    }
  };

 public:
  using Loan = std::unique_ptr<arner_session, Return>;

  explicit Engine(const Arguments& arguments);

  Loan borrow();
  std::string fingerprint();

 private:
  std::unique_ptr<arner_model, decltype(&arner_model_close)> model_{nullptr, arner_model_close};
  std::unique_ptr<arner_gazetteer, decltype(&arner_gazetteer_destroy)> gazetteer_{
      nullptr, arner_gazetteer_destroy};
  std::vector<Session> idle_;  ///< With room for every session, so that a return cannot fail
  std::size_t sessions_ = 0;
};

}  // namespace arner::sqlite
