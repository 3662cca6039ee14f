#include "fingerprints.hpp"

#include <algorithm>
#include <sstream>

namespace arner::sqlite {
namespace {

constexpr char kSeparator = '\t';

/// The attached databases, temp among them.
std::vector<std::string> schemas(sqlite3* database) {
  std::vector<std::string> names;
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
    return sqlite3_table_column_metadata(connection.get(), name.c_str(), table_name.c_str(),
                                         nullptr, nullptr, nullptr, nullptr, nullptr,
                                         nullptr) == SQLITE_OK;
  }
  [[nodiscard]] bool has_pins() const { return has("arner_fingerprints"); }

  void create_pins() const {
    connection.run("CREATE TABLE IF NOT EXISTS " + pins() +
                   "(arguments TEXT PRIMARY KEY, fingerprint TEXT NOT NULL) WITHOUT ROWID");
  }

  /// Empty if there is no such row.
  [[nodiscard]] std::string pinned(std::string_view arguments) const {
    const auto rows =
        connection.run("SELECT fingerprint FROM " + pins() + " WHERE arguments = ?", {arguments});
    return rows.empty() ? "" : rows[0];
  }

  [[nodiscard]] std::vector<std::string> indexes() const {
    return connection.run("SELECT name FROM " + table("sqlite_master") +
                          " WHERE type = 'table' AND rootpage = 0 AND lower(sql) GLOB"
                          " '*using*fts5*tokenize*[^a-z0-9_]arner[^a-z0-9_]*'");
  }

  /// FTS5's rows up to 10 are its own bookkeeping.
  [[nodiscard]] std::vector<std::string> filled_indexes() const {
    std::vector<std::string> names = indexes();
    std::erase_if(names, [&](const std::string& index) {
      return connection.run("SELECT 1 FROM " + table(index + "_data") + " WHERE id > 10 LIMIT 1")
          .empty();
    });
    return names;
  }

  void refuse(const std::vector<std::string>& stale) const {
    if (stale.empty()) return;
    std::string names;
    for (const std::string& index : stale)
      names += (names.empty() ? "" : ", ") + name + '.' + index;
    throw Failure(SQLITE_MISMATCH,
                  "an index (" + names +
                      ") was built with another model, gazetteer or version of arner. To rebuild "
                      "it, load the extension with the entry point arner_repair, as in `.load "
                      "libarner_fts5 arner_repair`, and run SELECT arner_rebuild();");
  }
};

/// Whether the arguments still give the fingerprint. If their files are gone, either so is their
/// table, or its tokenizer will refuse to start.
bool still_gives(const std::string& joined, const std::string& fingerprint) {
  Arguments arguments;
  std::istringstream stream(joined);
  for (std::string argument; std::getline(stream, argument, kSeparator);) {
    arguments.push_back(argument);
  }
  try {
    return Engine(arguments).fingerprint() == fingerprint;
  } catch (const Failure&) {
    return true;
  }
}

}  // namespace

Pin::Pin(sqlite3* database, const Arguments& arguments, std::string fingerprint)
    : connection_(database), fingerprint_(std::move(fingerprint)) {
  for (const std::string& argument : arguments) arguments_.append(argument).push_back(kSeparator);
  // The table is made with the first index, which is listed by now but still lacks its own tables.
  // Any later, and the savepoint around CREATE would make FTS5 lose count of a document's words.
  for (const std::string& name : schemas(database)) {
    const Schema schema{.connection = connection_, .name = name};
    if (sqlite3_txn_state(database, name.c_str()) != SQLITE_TXN_WRITE) continue;
    const std::vector<std::string> indexes = schema.indexes();
    if (indexes.size() == 1 && !schema.has(indexes[0] + "_data")) schema.create_pins();
  }
}

void Pin::check(bool indexing) {
  for (const std::string& name : schemas(connection_.get())) {
    const int state = sqlite3_txn_state(connection_.get(), name.c_str());
    if (state == SQLITE_TXN_NONE) continue;
    const Schema schema{.connection = connection_, .name = name};
    if (!schema.has_pins()) {
      schema.refuse(schema.indexes());
      continue;
    }
    const std::string pinned = schema.pinned(arguments_);
    if (pinned == fingerprint_) continue;
    if (!pinned.empty()) schema.refuse(schema.filled_indexes());  // An empty one suits any model.
    if (indexing && state == SQLITE_TXN_WRITE) {
      connection_.run("REPLACE INTO " + schema.pins() + " VALUES (?, ?)",
                      {arguments_, fingerprint_});
    }
  }
}

void check_indexes(sqlite3* database) {
  Connection connection(database);
  for (const std::string& name : schemas(database)) {
    const Schema schema{.connection = connection, .name = name};
    const auto holds = [&](const std::string& arguments) {
      return still_gives(arguments, schema.pinned(arguments));
    };
    if (!schema.has_pins()) {
      schema.refuse(schema.indexes());
    } else if (!std::ranges::all_of(connection.run("SELECT arguments FROM " + schema.pins()),
                                    holds)) {
      schema.refuse(schema.filled_indexes());
    }
  }
}

int rebuild_indexes(sqlite3* database) {
  Connection connection(database);
  int count = 0;
  connection.run("SAVEPOINT arner_rebuild");
  try {
    for (const std::string& name : schemas(database)) {
      const Schema schema{.connection = connection, .name = name};
      if (schema.indexes().empty()) continue;
      schema.create_pins();
      connection.run("DELETE FROM " + schema.pins());
      for (const std::string& index : schema.filled_indexes()) {
        connection.run("INSERT INTO " + schema.table(index) + '(' + quoted(index) +
                       ") VALUES ('rebuild')");
        ++count;
      }
    }
    connection.run("RELEASE arner_rebuild");
  } catch (...) {
    sqlite3_exec(database, "ROLLBACK TO arner_rebuild; RELEASE arner_rebuild", nullptr, nullptr,
                 nullptr);
    throw;
  }
  return count;
}

}  // namespace arner::sqlite
