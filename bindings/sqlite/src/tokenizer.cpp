#include "tokenizer.hpp"

#include <optional>
#include <span>

#include "engine.hpp"
#include "fingerprints.hpp"

using arner::sqlite::Arguments;

struct Fts5Tokenizer {
  Fts5Tokenizer(sqlite3* database, Arguments given)
      : arguments(std::move(given)), pins(database, arguments) {
    if (!pins.has_new_index()) return;
    open();
    pins.record_new_index(fingerprint);
  }

  /// Not before it is needed, so that a table whose files are gone can still be read and dropped.
  arner::sqlite::Engine& open() {
    if (!engine) engine.emplace(arguments);
    if (fingerprint.empty()) fingerprint = engine->fingerprint();
    return *engine;
  }

  Arguments arguments;
  arner::sqlite::Pins pins;
  std::optional<arner::sqlite::Engine> engine;
  std::string fingerprint;
};

namespace arner::sqlite {
namespace {

using Emit = int (*)(void* context, int flags, const char* term, int size, int start, int end);

int create(void* database, const char** arguments, int count, Fts5Tokenizer** tokenizer) {
  return guarded(nullptr, [&] {
    *tokenizer =
        new Fts5Tokenizer(static_cast<sqlite3*>(database), Arguments(arguments, arguments + count));
  });
}

void destroy(Fts5Tokenizer* tokenizer) { delete tokenizer; }

int emit_all(std::span<const arner_term> terms, Emit emit, void* context) {
  std::size_t next_position = 0;
  for (const arner_term& term : terms) {
    const int code = emit(context, term.position < next_position ? FTS5_TOKEN_COLOCATED : 0,
                          term.text, static_cast<int>(term.length), static_cast<int>(term.start),
                          static_cast<int>(term.end));
    if (code != SQLITE_OK) return code;
    next_position = term.position + 1;
  }
  return SQLITE_OK;
}

int tokenize(Fts5Tokenizer* tokenizer, void* context, int reason, const char* text, int size,
             Emit emit) {
  int emitted = SQLITE_OK;
  const int code = guarded(nullptr, [&] {
    Engine& engine = tokenizer->open();
    tokenizer->pins.check(tokenizer->fingerprint, reason == FTS5_TOKENIZE_DOCUMENT);
    std::uint32_t flags = ARNER_SKIP_INVALID_UTF8;
    if ((reason & FTS5_TOKENIZE_PREFIX) != 0) flags |= ARNER_AS_PREFIX;
    const Engine::Loan session = engine.borrow();
    arner_terms found = ARNER_TERMS_INIT;
    call((reason & FTS5_TOKENIZE_QUERY) != 0 ? arner_query_terms : arner_document_terms,
         session.get(), text, static_cast<std::size_t>(size), flags, &found);
    emitted = emit_all({found.terms, found.term_count}, emit, context);
  });
  return code != SQLITE_OK ? code : emitted;
}

fts5_api& find_fts5(sqlite3* database) {
  fts5_api* api = nullptr;
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(database, "SELECT fts5(?)", -1, &statement, nullptr) == SQLITE_OK) {
    sqlite3_bind_pointer(statement, 1, static_cast<void*>(&api), "fts5_api_ptr", nullptr);
    sqlite3_step(statement);
    sqlite3_finalize(statement);
  }
  if (api == nullptr) {
    throw Failure(SQLITE_ERROR, std::string("cannot reach FTS5: ") + sqlite3_errmsg(database));
  }
  return *api;
}

}  // namespace

void register_tokenizer(sqlite3* database) {
  fts5_api& api = find_fts5(database);
  fts5_tokenizer methods = {.xCreate = create, .xDelete = destroy, .xTokenize = tokenize};
  Connection(database).check(api.xCreateTokenizer(&api, "arner", database, &methods, nullptr));
}

}  // namespace arner::sqlite
