#include "engine.hpp"

#include <cctype>
#include <utility>

namespace arner::sqlite {

Arguments split_arguments(const std::string& text) {
  Arguments arguments;
  bool inside = false;
  bool between = true;
  for (const char* c = text.c_str(); *c != '\0'; ++c) {
    if (!inside && std::isspace(static_cast<unsigned char>(*c)) != 0) {
      between = true;
      continue;
    }
    if (std::exchange(between, false)) arguments.emplace_back();
    if (*c != '\'') {
      arguments.back() += *c;
    } else if (inside && c[1] == '\'') {
      arguments.back() += *++c;
    } else {
      inside = !inside;
    }
  }
  return arguments;
}

void fail(const arner_error& error) {
  if (error.status == ARNER_ERROR_MEMORY) throw std::bad_alloc();
  throw Failure(error.status == ARNER_ERROR_LIMIT ? SQLITE_TOOBIG : SQLITE_ERROR, error.message);
}

Engine::Engine(const Arguments& arguments) {
  const char* model_path = nullptr;
  std::vector<std::string> types(arguments.size());
  std::vector<arner_name_list> lists;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const auto is = [&](const char* option) {
      return i + 1 < arguments.size() && sqlite3_stricmp(arguments[i].c_str(), option) == 0;
    };
    if (is("model")) {
      model_path = arguments[i + 1].c_str();
    } else if (is("gazetteer") && arguments[i + 1].find('=') != std::string::npos) {
      types[i] = arguments[i + 1].substr(0, arguments[i + 1].find('='));
      arner_name_list& list = lists.emplace_back(arner_name_list ARNER_NAME_LIST_INIT);
      list.type = types[i].c_str();
      list.path = &arguments[i + 1][types[i].size() + 1];
    } else {
      throw Failure(SQLITE_ERROR,
                    "expected model 'FILE' or gazetteer 'TYPE=FILE' at " + arguments[i]);
    }
  }

  arner_model* model = nullptr;
  if (model_path == nullptr) {
    call(arner_model_open_default, &model);
  } else {
    // A copy, since an index must not follow a file that is overwritten under it.
    call(arner_model_open, model_path, ARNER_OPEN_COPY, &model);
  }
  model_.reset(model);
  if (lists.empty()) return;
  arner_gazetteer* gazetteer = nullptr;
  call(arner_gazetteer_create, lists.data(), lists.size(), &gazetteer);
  gazetteer_.reset(gazetteer);
}

Engine::Loan Engine::borrow() {
  arner_session* session = nullptr;
  if (idle_.empty()) {
    idle_.reserve(++sessions_);
    arner_session_options options = ARNER_SESSION_OPTIONS_INIT;
    options.gazetteer = gazetteer_.get();
    call(arner_session_create, model_.get(), &options, &session);
  } else {
    session = idle_.back().release();
    idle_.pop_back();
  }
  return {session, {this}};
}

std::string Engine::fingerprint() {
  return std::to_string(arner_terms_fingerprint(borrow().get()));
}

}  // namespace arner::sqlite
