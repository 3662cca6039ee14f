// Keeps an index from meeting terms other than those that it was built from.
//
// FTS5 does not tell a tokenizer its table. But a table that is being created can be recognised, so
// then a row goes into the database's table arner_fingerprints: the index's definition, which
// outlasts a renaming, the tokenizer's arguments and its fingerprint. A tokenizer reads the rows
// with its arguments on each use, since another process may have rebuilt an index.
#pragma once

#include <string>

#include "connection.hpp"
#include "engine.hpp"

namespace arner::sqlite {

/// The rows of one tokenizer.
class Pins {
 public:
  Pins(sqlite3* database, const Arguments& arguments);

  /// Whether the tokenizer is being made for a new table.
  [[nodiscard]] bool has_new_index() const { return !new_schema_.empty(); }
  void record_new_index(const std::string& fingerprint);
  /// Refuses if a database in use holds other terms. An empty index takes those that are `indexed`.
  void check(const std::string& fingerprint, bool indexed);

 private:
  Connection connection_;
  std::string arguments_;
  std::string new_schema_;
};

/// Refuses if any attached database has an index whose arguments now give other terms, or none.
void check_indexes(sqlite3* database);

/// Rebuilds all such indexes, or else none, and returns their count.
int rebuild_indexes(sqlite3* database);

}  // namespace arner::sqlite
