#include "connection.hpp"

namespace arner::sqlite {

std::string quoted(std::string_view name) {
  std::string text = "\"";
  for (const char c : name) text.append(c == '"' ? 2 : 1, c);
  return text + '"';
}

void Connection::check(int code) const {
  if (code != SQLITE_OK && code != SQLITE_DONE) throw Failure(code, sqlite3_errmsg(database_));
}

std::vector<std::string> Connection::run(const std::string& sql,
                                         std::initializer_list<std::string_view> parameters) {
  auto known = statements_.find(sql);
  if (known == statements_.end()) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(database_, sql.c_str(), -1, &prepared, nullptr));
    Statement owned(prepared, sqlite3_finalize);
    known = statements_.emplace(sql, std::move(owned)).first;
  }
  const Statement running(known->second.get(), sqlite3_reset);
  int index = 0;
  for (const std::string_view parameter : parameters) {
    check(sqlite3_bind_text64(running.get(), ++index, parameter.data(), parameter.size(),
                              SQLITE_STATIC, SQLITE_UTF8));
  }
  std::vector<std::string> values;
  int code = SQLITE_OK;
  while ((code = sqlite3_step(running.get())) == SQLITE_ROW) {
    const auto* value = reinterpret_cast<const char*>(sqlite3_column_text(running.get(), 0));
    if (value == nullptr) throw std::bad_alloc();  // No statement here selects NULL.
    values.emplace_back(value);
  }
  check(code);
  return values;
}

}  // namespace arner::sqlite
