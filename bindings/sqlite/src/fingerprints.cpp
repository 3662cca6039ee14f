#include "fingerprints.hpp"

#include <sstream>

namespace arner::sqlite {
namespace {

using Names = std::vector<std::string>;

constexpr char kSeparator = '\t';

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

  /// SQL for its FTS5 tables: their place, their name, and their definition, in parentheses.
  [[nodiscard]] std::string indexes() const {
    return "(SELECT place, name, substr(rest, instr(rest, '(')) AS definition FROM"
           " (SELECT rowid AS place, name, substr(sql, length('CREATE VIRTUAL TABLE ' || name) + "
           "2) AS rest FROM " +
           table("sqlite_master") +
           " WHERE type = 'table' AND rootpage = 0)"
           " WHERE lower(substr(rest, 1, instr(rest, '('))) GLOB '*fts5[^a-z0-9_]*')";
  }

  /// The definition of an index that is the newest table, and still lacks tables of its own.
  [[nodiscard]] std::string new_definition() const {
    const std::string newest = " FROM " + indexes() + " WHERE place = (SELECT max(rowid) FROM " +
                               table("sqlite_master") + ')';
    const Names found = connection.run("SELECT name" + newest);
    return found.empty() || has(found[0] + "_data")
               ? ""
               : connection.run("SELECT definition" + newest)[0];
  }

  /// The indexes with these arguments that hold terms of another fingerprint.
  [[nodiscard]] Names stale_indexes(const std::string& arguments,
                                    const std::string& fingerprint) const {
    Names names = connection.run("SELECT DISTINCT name FROM " + indexes() + " JOIN " + pins() +
                                     " USING (definition) WHERE arguments = ? AND fingerprint != ?",
                                 {arguments, fingerprint});
    // FTS5's rows up to 10 are its own bookkeeping.
    std::erase_if(names, [&](const std::string& index) {
      return connection.run("SELECT 1 FROM " + table(index + "_data") + " WHERE id > 10 LIMIT 1")
          .empty();
    });
    return names;
  }

  void pin(const std::string& arguments, const std::string& fingerprint) const {
    connection.run("UPDATE " + pins() + " SET fingerprint = ? WHERE arguments = ?",
                   {fingerprint, arguments});
  }

  void refuse(const Names& stale) const {
    if (stale.empty()) return;
    throw Failure(SQLITE_MISMATCH,
                  "the index " + name + '.' + stale[0] +
                      " was built with another model, gazetteer or version of arner. To rebuild "
                      "it, load the extension with the entry point arner_repair, as in `.load "
                      "libarner_fts5 arner_repair`, and run SELECT arner_rebuild();");
  }

  void rebuild(const std::string& index) const try {
    connection.run("INSERT INTO " + table(index) + '(' + quoted(index) + ") VALUES ('rebuild')");
  } catch (const Failure& failure) {
    throw Failure(failure.code, "cannot rebuild " + name + '.' + index + ": " + failure.what());
  }
};

/// The fingerprint that the arguments now give. It is empty if their files are gone: then either so
/// is their table, or its tokenizer will refuse to work.
std::string current_fingerprint(const std::string& joined) {
  Arguments arguments;
  std::istringstream stream(joined);
  stream.exceptions(std::ios::badbit);
  for (std::string argument; std::getline(stream, argument, kSeparator);) {
    arguments.push_back(argument);
  }
  try {
    return Engine(arguments).fingerprint();
  } catch (const Failure&) {
    return "";
  }
}

/// Calls `visit(schema, arguments, fingerprint, stale)` for each list of arguments with stale
/// indexes.
template <class Visit>
void for_each_stale(Connection& connection, Visit visit) {
  for (const std::string& name : schemas(connection.get())) {
    const Schema schema{.connection = connection, .name = name};
    if (!schema.has_pins()) continue;
    for (const std::string& arguments :
         connection.run("SELECT DISTINCT arguments FROM " + schema.pins())) {
      const std::string fingerprint = current_fingerprint(arguments);
      const Names stale =
          fingerprint.empty() ? Names() : schema.stale_indexes(arguments, fingerprint);
      if (!stale.empty()) visit(schema, arguments, fingerprint, stale);
    }
  }
}

}  // namespace

Pins::Pins(sqlite3* database, const Arguments& arguments) : connection_(database) {
  for (const std::string& argument : arguments) arguments_.append(argument).push_back(kSeparator);
  for (const std::string& name : schemas(database)) {
    if (has_new_index() || sqlite3_txn_state(database, name.c_str()) != SQLITE_TXN_WRITE) continue;
    new_schema_ = name;
    new_definition_ = Schema{.connection = connection_, .name = name}.new_definition();
  }
}

void Pins::record_new_index(const std::string& fingerprint) {
  const std::string pins = Schema{.connection = connection_, .name = new_schema_}.pins();
  // With a constraint, check()'s UPDATE would open a savepoint, and in the middle of a document
  // that makes FTS5 lose count of its words.
  connection_.run("CREATE TABLE IF NOT EXISTS " + pins +
                  "(definition TEXT, arguments TEXT, fingerprint TEXT)");
  connection_.run("INSERT INTO " + pins + " SELECT ?, ?, ? EXCEPT SELECT * FROM " + pins,
                  {new_definition_, arguments_, fingerprint});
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
    schema.refuse(schema.stale_indexes(arguments_, fingerprint));
    if (indexed && state == SQLITE_TXN_WRITE) schema.pin(arguments_, fingerprint);
  }
  if (in_use && !recorded) {
    throw Failure(SQLITE_MISMATCH,
                  "arner_fingerprints does not say what this index was built with. To rebuild it, "
                  "create the table anew and copy its rows over");
  }
}

void check_indexes(sqlite3* database) {
  Connection connection(database);
  for_each_stale(connection, [](const Schema& schema, auto&, auto&, const Names& stale) {
    schema.refuse(stale);
  });
}

int rebuild_indexes(sqlite3* database) {
  Connection connection(database);
  std::size_t count = 0;
  connection.run("SAVEPOINT arner_rebuild");
  try {
    for_each_stale(connection, [&](const Schema& schema, auto& arguments, auto& fingerprint,
                                   const Names& stale) {
      schema.pin(arguments, fingerprint);
      for (const std::string& index : stale) schema.rebuild(index);
      count += stale.size();
    });
    connection.run("RELEASE arner_rebuild");
  } catch (...) {
    sqlite3_exec(database, "ROLLBACK TO arner_rebuild; RELEASE arner_rebuild", nullptr, nullptr,
                 nullptr);
    throw;
  }
  return static_cast<int>(count);
}

}  // namespace arner::sqlite
