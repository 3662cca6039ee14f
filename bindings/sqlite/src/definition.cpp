// SQLite has no call that gives a virtual table's module or arguments.
#include "definition.hpp"

#include <algorithm>

namespace arner::sqlite {
namespace {

constexpr std::string_view kQuotes = "'\"`[";
constexpr std::string_view kSpaces = " \t\r\n\f";
constexpr std::string_view kWordEnds = " \t\r\n\f'\"`[(),=-/";

struct Token {
  std::string text;  ///< Without its quotes
  std::size_t start;
  bool is_quoted;

  [[nodiscard]] bool is_sign(std::string_view sign) const { return !is_quoted && text == sign; }
};

bool is_word(const std::string& text, const char* word) {
  return sqlite3_stricmp(text.c_str(), word) == 0;
}

/// Reads from an opening quote to the closing one, which inside stands twice for itself.
std::string take_quoted(std::string_view sql, std::size_t& position) {
  const char closing = sql[position] == '[' ? ']' : sql[position];
  std::string text;
  for (++position; position < sql.size(); text += sql[position++]) {
    if (sql[position] != closing) continue;
    if (!sql.substr(++position).starts_with(closing)) break;
  }
  return text;
}

std::vector<Token> tokens_of(std::string_view sql) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; (at = sql.find_first_not_of(kSpaces, at)) < sql.size();) {
    const std::size_t start = at;
    if (sql.substr(at).starts_with("--")) {
      at = sql.find('\n', at);
    } else if (sql.substr(at).starts_with("/*")) {
      at = std::min(sql.find("*/", at + 2), sql.size()) + 2;
    } else if (kQuotes.find(sql[at]) != std::string_view::npos) {
      tokens.push_back({.text = take_quoted(sql, at), .start = start, .is_quoted = true});
    } else {
      at = std::max(sql.find_first_of(kWordEnds, at), at + 1);
      tokens.push_back({.text = std::string(sql.substr(start, at - start)), .start = start});
    }
  }
  return tokens;
}

/// From the value of the option `tokenize`. The stemmer `porter` may wrap a tokenizer.
std::optional<Arguments> arner_arguments(const std::string& value) {
  const Arguments words = split_arguments(value);
  const auto name =
      std::ranges::find_if(words, [](auto& word) { return !is_word(word, "porter"); });
  if (name == words.end() || !is_word(*name, "arner")) return std::nullopt;
  return Arguments(name + 1, words.end());
}

/// FTS5 takes any abbreviation of an option.
bool abbreviates(const std::string& word, const char* option) {
  return sqlite3_strnicmp(option, word.c_str(), static_cast<int>(word.size())) == 0;
}

}  // namespace

std::optional<Definition> read_definition(std::string_view statement) {
  const std::vector<Token> tokens = tokens_of(statement);
  auto token = std::ranges::find_if(tokens, [](const Token& one) { return one.is_sign("("); });
  if (token == tokens.begin() || token == tokens.end() || !is_word(token[-1].text, "fts5"))
    return std::nullopt;
  const std::string_view text = statement.substr(token->start);
  for (; token + 1 != tokens.end(); ++token) {
    if (!token->is_sign("=") || !abbreviates(token[-1].text, "tokenize")) continue;
    if (auto arguments = arner_arguments(token[1].text))
      return Definition{.text = std::string(text), .arguments = std::move(*arguments)};
  }
  return std::nullopt;
}

}  // namespace arner::sqlite
