// Any bytes as a document of an FTS5 index, and as a query: the index stays sound.
#include "fuzz/targets.hpp"
#include "support/database.hpp"
#include "support/random_text.hpp"

namespace arner::testing {
namespace {

std::string literal(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : text) hex += {kDigits[byte / 16], kDigits[byte % 16]};
  return concat("CAST(x'", hex, "' AS TEXT)");
}

bool run(std::string_view input) {
  static Database sql = [] {
    Database database;
    database("CREATE VIRTUAL TABLE docs USING fts5(body, tokenize=arner, prefix=2)");
    return database;
  }();
  const std::string text = literal(input);
  sql(concat("INSERT INTO docs VALUES (", text, ");", "SELECT * FROM arner_entities(", text, ")"));
  // FTS5 parses the query, and may refuse its syntax, quoting it after words of its own.
  const std::string marked = "SELECT highlight(docs, 0, '[', ']') FROM docs(";
  for (const std::string& query : {text, concat("'\"' || ", text, " || '\"*'")}) {
    const std::string failure = sql.failure(concat(marked, query, ")"));
    expect(!failure.starts_with("arner") && !failure.starts_with("database disk image"),
           "a sound query, not ", failure);
  }
  sql(marked + "'_PER OR _LOC'); INSERT INTO docs(docs) VALUES ('integrity-check');" +
      "DELETE FROM docs; INSERT INTO docs(docs) VALUES ('integrity-check')");
  return true;
}

Strings seeds() {
  Strings texts = {"_PER OR \"دير الز\"* NOT NEAR(في حلب)", "في مصر\xD8 ثم"};
  Random random(1);
  for (int i = 0; i < 10; ++i) texts.push_back(random_text(random, 8));
  return texts;
}

}  // namespace

const FuzzTarget kIndexTarget = {
    .name = "index", .run = run, .seeds = seeds, .mutate = insert_random_text};

}  // namespace arner::testing
