#include "fingerprints.hpp"

#include <algorithm>

#include "definition.hpp"

namespace arner::sqlite {
namespace {

using Names = std::vector<std::string>;

constexpr const char* kRepair =
    "load the extension with the entry point arner_repair, as in `.load libarner_fts5 "
    "arner_repair`";

struct Index {
  std::string name;
  Definition definition;
};

[[noreturn]] void refuse(const std::string& reason) {
  throw Failure(SQLITE_MISMATCH,
                reason + ". To rebuild it, " + kRepair + ", and run SELECT arner_rebuild();");
}

std::string joined(const Arguments& arguments) {
  std::string text;
  for (const std::string& argument : arguments) text.append(argument).push_back('\t');
  return text;
}

/// The attached databases, temp among them.
Names schemas(sqlite3* database) {
  Names names;
  while (const char* name = sqlite3_db_name(database, static_cast<int>(names.size()))) {
    names.emplace_back(name);
  }
  return names;
}

/// What one database holds of arner's.
struct Schema {
  Connection& connection;
  const std::string& name;

  [[nodiscard]] std::string table(std::string_view table_name) const {
    return quoted(name) + '.' + quoted(table_name);
  }
  [[nodiscard]] std::string pins() const { return table("arner_fingerprints"); }

  [[nodiscard]] bool has(const std::string& table_name) const {
    const int code =
        sqlite3_table_column_metadata(connection.get(), name.c_str(), table_name.c_str(), nullptr,
                                      nullptr, nullptr, nullptr, nullptr, nullptr);
    if (code != SQLITE_ERROR) connection.check(code);
    return code == SQLITE_OK;
  }
  [[nodiscard]] bool has_pins() const { return has("arner_fingerprints"); }

  /// Its tables that have arner's tokenizer, from the oldest to the newest.
  [[nodiscard]] std::vector<Index> indexes() const {
    const std::string rows =
        " FROM " + table("sqlite_master") + " WHERE type = 'table' AND rootpage = 0 ORDER BY rowid";
    const Names names = connection.run("SELECT name" + rows);
    const Names statements = connection.run("SELECT sql" + rows);
    std::vector<Index> found;
    for (std::size_t i = 0; i < std::min(names.size(), statements.size()); ++i) {
      if (auto definition = read_definition(statements[i]))
        found.push_back({.name = names[i], .definition = std::move(*definition)});
    }
    return found;
  }

  /// FTS5 makes an index's own tables after its tokenizer.
  [[nodiscard]] bool is_being_created(const Index& index) const {
    return !has(index.name + "_data");
  }

  [[nodiscard]] bool holds_terms(const Index& index) const {
    if (is_being_created(index)) return false;
    // FTS5's rows up to 10 are its own bookkeeping.
    const std::string terms = table(index.name + "_data") + " WHERE id > 10";
    return !connection.run("SELECT 1 FROM " + terms + " LIMIT 1").empty();
  }

  [[nodiscard]] Names fingerprints(const Index& index) const {
    if (!has_pins()) return {};
    return connection.run("SELECT fingerprint FROM " + pins() + " WHERE definition = ?",
                          {index.definition.text});
  }

  /// Whether this fingerprint, and no other, is recorded for it.
  [[nodiscard]] bool is_pinned_to(const Index& index, const std::string& fingerprint) const {
    Names recorded = fingerprints(index);
    return std::erase(recorded, fingerprint) > 0 && recorded.empty();
  }

  void record(const Index& index, const std::string& fingerprint) const {
    // With a constraint, pin() would open a savepoint, and in the middle of a document that makes
    // FTS5 lose count of its words.
    connection.run("CREATE TABLE IF NOT EXISTS " + pins() +
                   "(definition TEXT, arguments TEXT, fingerprint TEXT)");
    connection.run("INSERT INTO " + pins() + " SELECT ?, ?, ? EXCEPT SELECT * FROM " + pins(),
                   {index.definition.text, joined(index.definition.arguments), fingerprint});
  }

  /// Gives a row to each index that has lost its own, so that it cannot pass under another's.
  void record_lost() const {
    for (const Index& index : indexes()) {
      if (!is_being_created(index) && fingerprints(index).empty()) record(index, "unknown");
    }
  }

  void pin(const std::string& arguments, const std::string& fingerprint) const {
    connection.run("UPDATE " + pins() + " SET fingerprint = ? WHERE arguments = ?",
                   {fingerprint, arguments});
  }

  [[noreturn]] void refuse_stale(const Index& index) const {
    refuse("the index " + name + '.' + index.name +
           " was built with another model, gazetteer or version of arner");
  }

  void rebuild(const std::string& index) const try {
    connection.run("INSERT INTO " + table(index) + '(' + quoted(index) + ") VALUES ('rebuild')");
  } catch (const Failure& failure) {
    throw Failure(failure.code, "cannot rebuild " + name + '.' + index + ": " + failure.what());
  }
};

/// The fingerprint that an index's arguments now give.
std::string current_fingerprint(const Schema& schema, const Index& index) try {
  return Engine(index.definition.arguments).fingerprint();
} catch (const Failure& failure) {
  throw Failure(SQLITE_MISMATCH, "the index " + schema.name + '.' + index.name +
                                     " cannot be used: " + failure.what() +
                                     ". To read or drop it all the same, " + kRepair);
}

/// Calls `visit(index, fingerprint)` for each stale index, once all have been judged.
template <class Visit>
void for_each_stale(const Schema& schema, Visit visit) {
  std::map<Arguments, std::string> current;
  std::vector<Index> indexes = schema.indexes();
  std::erase_if(indexes, [&](const Index& index) {
    if (!schema.holds_terms(index)) return true;
    std::string& fingerprint = current[index.definition.arguments];
    if (fingerprint.empty()) fingerprint = current_fingerprint(schema, index);
    return schema.is_pinned_to(index, fingerprint);
  });
  for (const Index& index : indexes) visit(index, current.at(index.definition.arguments));
}

}  // namespace

Pins::Pins(sqlite3* database, const Arguments& arguments)
    : connection_(database), arguments_(joined(arguments)) {
  for (const std::string& name : schemas(database)) {
    if (has_new_index() || sqlite3_txn_state(database, name.c_str()) != SQLITE_TXN_WRITE) continue;
    const Schema schema{.connection = connection_, .name = name};
    const std::vector<Index> indexes = schema.indexes();
    if (!indexes.empty() && schema.is_being_created(indexes.back())) new_schema_ = name;
  }
}

void Pins::record_new_index(const std::string& fingerprint) {
  const Schema schema{.connection = connection_, .name = new_schema_};
  schema.record_lost();
  schema.record(schema.indexes().back(), fingerprint);
}

void Pins::check(const std::string& fingerprint, bool indexed) {
  bool in_use = false;
  bool recorded = false;
  for (const std::string& name : schemas(connection_.get())) {
    const int state = sqlite3_txn_state(connection_.get(), name.c_str());
    in_use = in_use || state != SQLITE_TXN_NONE;
    const Schema schema{.connection = connection_, .name = name};
    if (state == SQLITE_TXN_NONE || !schema.has_pins()) continue;
    Names others = connection_.run(
        "SELECT fingerprint FROM " + schema.pins() + " WHERE arguments = ?", {arguments_});
    recorded = recorded || !others.empty();
    std::erase(others, fingerprint);
    if (others.empty()) continue;
    for (const Index& index : schema.indexes()) {
      if (joined(index.definition.arguments) != arguments_) continue;
      if (!schema.is_pinned_to(index, fingerprint) && schema.holds_terms(index))
        schema.refuse_stale(index);
    }
    if (indexed && state == SQLITE_TXN_WRITE) schema.pin(arguments_, fingerprint);
  }
  if (in_use && !recorded) refuse("arner_fingerprints does not say what this index was built with");
}

void check_indexes(sqlite3* database) {
  Connection connection(database);
  for (const std::string& name : schemas(database)) {
    const Schema schema{.connection = connection, .name = name};
    for_each_stale(schema, [&](const Index& index, auto&) { schema.refuse_stale(index); });
  }
}

int rebuild_indexes(sqlite3* database) {
  Connection connection(database);
  std::size_t count = 0;
  connection.run("SAVEPOINT arner_rebuild");
  try {
    for (const std::string& name : schemas(database)) {
      const Schema schema{.connection = connection, .name = name};
      schema.record_lost();
      for_each_stale(schema, [&](const Index& index, const std::string& fingerprint) {
        schema.pin(joined(index.definition.arguments), fingerprint);
        schema.rebuild(index.name);
        ++count;
      });
    }
    connection.run("RELEASE arner_rebuild");
  } catch (...) {
    sqlite3_exec(database, "ROLLBACK TO arner_rebuild; RELEASE arner_rebuild", nullptr, nullptr,
                 nullptr);
    throw;
  }
  return static_cast<int>(count);
}

}  // namespace arner::sqlite
