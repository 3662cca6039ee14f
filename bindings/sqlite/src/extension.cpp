// The entry points of libarner_fts5.so.
#include <mutex>

#include "entity_table.hpp"
#include "fingerprints.hpp"
#include "tokenizer.hpp"

SQLITE_EXTENSION_INIT1

namespace arner::sqlite {
namespace {

constexpr int kOldestSqlite = 3'039'000;

void rebuild(sqlite3_context* result, int /*unused*/, sqlite3_value** /*unused*/) {
  char* message = nullptr;
  const int code = guarded(&message, [&] {
    sqlite3_result_int(result, rebuild_indexes(sqlite3_context_db_handle(result)));
  });
  if (message != nullptr) sqlite3_result_error(result, message, -1);
  if (code != SQLITE_OK) sqlite3_result_error_code(result, code);
  sqlite3_free(message);
}

/// Loading is the one moment at which FTS5 lets a tokenizer's message reach the user.
void check_on_loading(sqlite3* database) {
  try {
    check_indexes(database);
  } catch (const Failure& failure) {
    // A locked or encrypted database may still load the extension; the tokenizer checks again.
    if (failure.code == SQLITE_MISMATCH) throw;
  }
}

int load(sqlite3* database, char** message, const sqlite3_api_routines* api, bool checking) {
  static std::once_flag once;
  std::call_once(once, [&] { SQLITE_EXTENSION_INIT2(api) });
  return guarded(message, [&] {
    if (sqlite3_libversion_number() < kOldestSqlite) {
      throw Failure(SQLITE_ERROR, "the extension needs SQLite 3.39 or later");
    }
    if (checking) check_on_loading(database);
    register_tokenizer(database);
    register_entity_table(database);
    // This fails only to replace the same function while a statement runs, or for lack of memory.
    if (sqlite3_create_function(database, "arner_rebuild", 0, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                                nullptr, rebuild, nullptr, nullptr) == SQLITE_NOMEM) {
      throw std::bad_alloc();
    }
  });
}

}  // namespace
}  // namespace arner::sqlite

extern "C" ARNER_API int sqlite3_extension_init(sqlite3* database, char** message,
                                                const sqlite3_api_routines* api) {
  return arner::sqlite::load(database, message, api, true);
}

/// Loads although an index is stale, so that it can be rebuilt or dropped.
extern "C" ARNER_API int arner_repair(sqlite3* database, char** message,
                                      const sqlite3_api_routines* api) {
  return arner::sqlite::load(database, message, api, false);
}
