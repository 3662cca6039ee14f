// The commands that stream text use libarner.so as any other program does.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "arner/arner.h"
#include "text/text_reader.hpp"
#include "train/open_model.hpp"

namespace arner::cli {

using ModelHandle = std::unique_ptr<arner_model, decltype(&arner_model_close)>;
using GazetteerHandle = std::unique_ptr<arner_gazetteer, decltype(&arner_gazetteer_destroy)>;
using SessionHandle = std::unique_ptr<arner_session, decltype(&arner_session_destroy)>;

inline void check(arner_status status, const arner_error& error) {
  if (status != ARNER_OK) throw std::runtime_error(error.message);
}

inline void check_line(arner_status status, const arner_error& error, const std::string& path,
                       std::size_t line) {
  if (status == ARNER_ERROR_ENCODING) fail_not_utf8(path, line, error.offset);
  check(status, error);
}

inline ModelHandle open_handle(const std::string& path) {
  arner_model* model = nullptr;
  arner_error error;
  check(path == kDefaultModel ? arner_model_open_default(&model, &error)
                              : arner_model_open(path.c_str(), 0, &model, &error),
        error);
  return {model, arner_model_close};
}

inline SessionHandle create_session(const arner_model* model,
                                    const arner_gazetteer* gazetteer = nullptr) {
  arner_session_options options = ARNER_SESSION_OPTIONS_INIT;
  options.gazetteer = gazetteer;
  arner_session* session = nullptr;
  arner_error error;
  check(arner_session_create(model, &options, &session, &error), error);
  return {session, arner_session_destroy};
}

}  // namespace arner::cli
