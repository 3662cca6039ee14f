// SQLite as the rest of the extension sees it, with exceptions in place of result codes.
#pragma once

#include <sqlite3ext.h>

#include <initializer_list>
#include <map>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

SQLITE_EXTENSION_INIT3

namespace arner::sqlite {

struct Failure : std::runtime_error {
  Failure(int result_code, const std::string& message)
      : std::runtime_error(message), code(result_code) {}

  int code;
};

/// Runs the body of a callback. Some callbacks have no place for a message but SQLite's log.
template <class Work>
int guarded(char** message, Work work) noexcept {
  const auto report = [&](int code, const char* text) {
    sqlite3_log(code, "arner: %s", text);
    if (message != nullptr) {
      sqlite3_free(*message);
      *message = sqlite3_mprintf("arner: %s", text);
    }
    return code;
  };
  try {
    work();
    return SQLITE_OK;
  } catch (const Failure& failure) {
    return report(failure.code, failure.what());
  } catch (const std::bad_alloc&) {
    return SQLITE_NOMEM;
  } catch (const std::exception& failure) {
    return report(SQLITE_ERROR, failure.what());
  }
}

/// A name as SQL reads it, whatever it holds.
std::string quoted(std::string_view name);

/// Runs statements on a database that it does not own, and keeps them prepared.
class Connection {
 public:
  explicit Connection(sqlite3* database) : database_(database) {}

  [[nodiscard]] sqlite3* get() const { return database_; }
  void check(int code) const;
  /// Returns the first column of each row.
  std::vector<std::string> run(const std::string& sql,
                               std::initializer_list<std::string_view> parameters = {});

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3* database_;
  std::map<std::string, Statement> statements_;
};

}  // namespace arner::sqlite
