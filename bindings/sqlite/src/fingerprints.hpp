// Keeps an index from meeting terms other than those that it was built from.
//
// FTS5 does not tell a tokenizer its table. So each database has a table, arner_fingerprints, with
// a row for each list of the tokenizer's arguments. A row is written in the transaction that writes
// the first terms, and read in every one that tokenizes, since another process may have rebuilt.
#pragma once

#include <string>

#include "connection.hpp"
#include "engine.hpp"

namespace arner::sqlite {

/// One tokenizer's row.
class Pin {
 public:
  Pin(sqlite3* database, const Arguments& arguments, std::string fingerprint);

  /// Refuses if a database in use holds other terms. Before `indexing`, writes the row if need be.
  void check(bool indexing);

 private:
  Connection connection_;
  std::string arguments_;
  std::string fingerprint_;
};

/// Refuses if any row of any attached database differs from what its arguments now give.
void check_indexes(sqlite3* database);

/// Rebuilds every index that has terms, or else none, and returns their count.
int rebuild_indexes(sqlite3* database);

}  // namespace arner::sqlite
