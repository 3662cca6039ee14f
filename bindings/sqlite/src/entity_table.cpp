#include "entity_table.hpp"

#include <span>

#include "engine.hpp"

namespace arner::sqlite {
namespace {

// Confidences take time, and an SVM has none, so `SELECT *` leaves them out.
constexpr const char* kSchema =
    R"(CREATE TABLE x(document HIDDEN, type TEXT, text TEXT, "key" TEXT, start INTEGER,
                      "end" INTEGER, level TEXT, confidence REAL HIDDEN))";
enum Field : std::uint8_t { kDocument, kType, kText, kKey, kStart, kEnd, kLevel, kConfidence };

struct Table : sqlite3_vtab {
  explicit Table(const Arguments& arguments) : sqlite3_vtab(), engine(arguments) {}

  Engine engine;
};

struct Cursor : sqlite3_vtab_cursor {
  explicit Cursor(Engine& engine) : sqlite3_vtab_cursor(), session(engine.borrow()) {}

  Engine::Loan session;
  std::string document;
  std::span<const arner_entity> entities;
  std::size_t row = 0;
};

// NOLINTBEGIN(*-static-cast-downcast): SQLite hands back what this file gave it.
Table& own(sqlite3_vtab* table) { return static_cast<Table&>(*table); }
Cursor& own(sqlite3_vtab_cursor* cursor) { return static_cast<Cursor&>(*cursor); }
// NOLINTEND(*-static-cast-downcast)

int connect(sqlite3* database, void* /*unused*/, int count, const char* const* typed,
            sqlite3_vtab** table, char** message) {
  return guarded(message, [&] {
    Connection(database).check(sqlite3_declare_vtab(database, kSchema));
    // The names of the module, the database and the table come first.
    // SQLite passes a module's arguments as they were typed, quotes and all.
    Arguments arguments;
    for (const char* text : std::span(typed, count).subspan(3)) {
      const Arguments words = split_arguments(text);
      arguments.insert(arguments.end(), words.begin(), words.end());
    }
    // One that reads no file may stand in the triggers and views of a schema that is not trusted.
    if (arguments.empty()) sqlite3_vtab_config(database, SQLITE_VTAB_INNOCUOUS);
    *table = new Table(arguments);
  });
}

int disconnect(sqlite3_vtab* table) {
  delete &own(table);
  return SQLITE_OK;
}

/// The plan's number is the flags to tag with.
int plan(sqlite3_vtab* table, sqlite3_index_info* info) {
  bool given = false;
  for (int i = 0; i < info->nConstraint; ++i) {
    const auto& constraint = info->aConstraint[i];
    if (constraint.iColumn != kDocument || constraint.op != SQLITE_INDEX_CONSTRAINT_EQ) continue;
    given = true;
    if (constraint.usable == 0) continue;
    info->aConstraintUsage[i] = {.argvIndex = 1, .omit = 1};
    info->idxNum = ARNER_SKIP_INVALID_UTF8 | ARNER_WITH_KEYS |
                   ((info->colUsed >> kConfidence) % 2 != 0 ? ARNER_WITH_CONFIDENCE : 0);
    info->estimatedCost = 100;
    info->estimatedRows = 10;
    return SQLITE_OK;
  }
  if (given) return SQLITE_CONSTRAINT;  // Another order of the join will know the text.
  return guarded(&table->zErrMsg, [] {
    throw Failure(SQLITE_ERROR, "give the text to look in, as in arner_entities(body)");
  });
}

int open(sqlite3_vtab* table, sqlite3_vtab_cursor** cursor) {
  return guarded(&table->zErrMsg, [&] { *cursor = new Cursor(own(table).engine); });
}

int close(sqlite3_vtab_cursor* cursor) {
  delete &own(cursor);
  return SQLITE_OK;
}

int filter(sqlite3_vtab_cursor* base, int flags, const char* /*unused*/, int /*unused*/,
           sqlite3_value** values) {
  return guarded(&base->pVtab->zErrMsg, [&] {
    Cursor& cursor = own(base);
    cursor.entities = {};
    cursor.row = 0;
    if (sqlite3_value_type(values[0]) == SQLITE_NULL) return;
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
    if (text == nullptr) throw std::bad_alloc();
    cursor.document.assign(text, sqlite3_value_bytes(values[0]));
    arner_result result = ARNER_RESULT_INIT;
    call(arner_tag, cursor.session.get(), cursor.document.data(), cursor.document.size(),
         static_cast<std::uint32_t>(flags), &result);
    cursor.entities = {result.entities, result.entity_count};
  });
}

int next(sqlite3_vtab_cursor* cursor) {
  ++own(cursor).row;
  return SQLITE_OK;
}

int at_end(sqlite3_vtab_cursor* cursor) {
  return own(cursor).row >= own(cursor).entities.size() ? 1 : 0;
}

int column(sqlite3_vtab_cursor* cursor, sqlite3_context* result, int field) {
  const std::string_view document = own(cursor).document;
  const arner_entity& entity = own(cursor).entities[own(cursor).row];
  const auto text = [&](std::string_view value) {
    sqlite3_result_text64(result, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  };
  if (field == kDocument) text(document);
  if (field == kType) text(entity.type);
  if (field == kText) text(document.substr(entity.start, entity.end - entity.start));
  if (field == kKey) text({entity.key, entity.key_length});
  if (field == kStart) sqlite3_result_int64(result, static_cast<sqlite3_int64>(entity.start));
  if (field == kEnd) sqlite3_result_int64(result, static_cast<sqlite3_int64>(entity.end));
  if (field == kLevel) text(entity.level);
  if (field == kConfidence) sqlite3_result_double(result, entity.confidence);
  return SQLITE_OK;
}

int row_id(sqlite3_vtab_cursor* cursor, sqlite3_int64* id) {
  *id = static_cast<sqlite3_int64>(own(cursor).row) + 1;
  return SQLITE_OK;
}

constexpr sqlite3_module kModule = {.xCreate = connect,
                                    .xConnect = connect,
                                    .xBestIndex = plan,
                                    .xDisconnect = disconnect,
                                    .xDestroy = disconnect,
                                    .xOpen = open,
                                    .xClose = close,
                                    .xFilter = filter,
                                    .xNext = next,
                                    .xEof = at_end,
                                    .xColumn = column,
                                    .xRowid = row_id};

}  // namespace

void register_entity_table(sqlite3* database) {
  Connection(database).check(sqlite3_create_module(database, "arner_entities", &kModule, nullptr));
}

}  // namespace arner::sqlite
