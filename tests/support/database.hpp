#pragma once

#include <sqlite3.h>

#include <memory>
#include <span>

#include "base/strings.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {

/// A connection with the extension. Any failure throws its message.
class Database {
 public:
  explicit Database(const std::string& path = ":memory:", const char* entry_point = nullptr) {
    sqlite3* opened = nullptr;
    sqlite3_open(path.c_str(), &opened);
    database_.reset(opened);
    sqlite3_enable_load_extension(opened, 1);
    char* message = nullptr;
    sqlite3_load_extension(opened, ARNER_FTS5, entry_point, &message);
    raise(message);
  }

  /// The rows, with bars between their values.
  Strings operator()(const std::string& sql) {
    const auto add = [](void* rows, int count, char** values, char** /*names*/) {
      static_cast<Strings*>(rows)->push_back(join(std::span(values, count), "|"));
      return 0;
    };
    Strings rows;
    char* message = nullptr;
    sqlite3_exec(database_.get(), sql.c_str(), add, &rows, &message);
    raise(message);
    return rows;
  }

  /// Allocates nothing but what the extension does.
  int status(const std::string& sql) {
    return sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr);
  }

  std::string failure(const std::string& sql) {
    return failure_of([&] { (*this)(sql); });
  }

 private:
  struct Close {
    void operator()(sqlite3* database) const { EXPECT_EQ(sqlite3_close(database), SQLITE_OK); }
  };

  static void raise(char* message) {
    const std::unique_ptr<char, void (*)(void*)> owner(message, sqlite3_free);
    if (message != nullptr) throw std::runtime_error(message);
  }

  std::unique_ptr<sqlite3, Close> database_;
};

}  // namespace arner::testing
