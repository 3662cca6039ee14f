#include <sqlite3.h>

#include <filesystem>

#include "base/strings.hpp"
#include "support/program.hpp"

namespace arner::testing {
namespace {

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

class Fts5 : public ::testing::Test {
 protected:
  Fts5() {
    sql(R"(CREATE VIRTUAL TABLE docs USING fts5(body, tokenize='arner');
           INSERT INTO docs VALUES ('زار نجيب محفوظ لُبْنَان ثم أقام بالقاهرة'), ('يشرب الأطفال اللبن في المدرسة'),
                                   ('عاد الوفد إلى القاهرة'), (NULL), (''))");
  }
  Strings matches(std::string_view query) {
    return sql(concat("SELECT rowid FROM docs('", query, "')"));
  }

  Database sql;
};

TEST_F(Fts5, FindsWordsPhrasesAndPrefixes) {
  EXPECT_THAT(matches("لبنان"), ElementsAre("1"));
  EXPECT_THAT(matches("لبن"), ElementsAre("2"));
  EXPECT_THAT(matches("للقاهره"), ElementsAre("1", "3"));
  EXPECT_THAT(matches("\"نجيب محفوظ\""), ElementsAre("1"));
  EXPECT_THAT(matches("\"محفوظ نجيب\""), IsEmpty());
  EXPECT_THAT(matches("القاه*"), ElementsAre("1", "3"));
  EXPECT_THAT(matches("المدر*"), ElementsAre("2"));
  EXPECT_THAT(matches("\"نجيب مح\"*"), ElementsAre("1"));
}

TEST_F(Fts5, FiltersByTypeAndFacetsByEntity) {
  EXPECT_THAT(matches("القاهرة NOT _PER"), ElementsAre("3"));
  EXPECT_THAT(matches("\"زار _PER\""), ElementsAre("1"));
  EXPECT_THAT(sql(R"(SELECT key, count(*) FROM docs('_LOC'), arner_entities(docs.body)
                     WHERE type = 'LOC' GROUP BY key ORDER BY 2 DESC)"),
              ElementsAre("القاهره|2", "لبنان|1"));
}

TEST_F(Fts5, Highlights) {
  EXPECT_THAT(sql("SELECT highlight(docs, 0, '[', ']') FROM docs('_PER لبنان')"),
              ElementsAre("زار [نجيب] [محفوظ] [لُبْنَان] ثم أقام بالقاهرة"));
  EXPECT_THAT(sql("SELECT snippet(docs, 0, '[', ']', '…', 2) FROM docs('القاهرة') LIMIT 1"),
              ElementsAre("…أقام [بالقاهرة]"));
}

TEST_F(Fts5, StaysSoundThroughBadBytesAndChanges) {
  sql(R"(INSERT INTO docs VALUES (CAST(x'ff00d8' AS TEXT) || ' تونس');
         UPDATE docs SET body = 'بغداد' WHERE rowid = 1; DELETE FROM docs WHERE rowid = 3;
         INSERT INTO docs(docs) VALUES ('integrity-check'))");
  EXPECT_THAT(matches("تونس OR بغداد OR القاهرة"), ElementsAre("1", "6"));
}

TEST_F(Fts5, ListsEntities) {
  EXPECT_THAT(sql("SELECT *, confidence > 0.5 FROM arner_entities('سافر وبالقاهرة أقام')"),
              ElementsAre("LOC|القاهرة|القاهره|13|27||1"));
  EXPECT_THAT(sql("SELECT a.text, b.text FROM arner_entities('في تونس وفي مصر') a, "
                  "arner_entities('في دمشق') b"),
              ElementsAre("تونس|دمشق", "مصر|دمشق"));
  EXPECT_THAT(sql.failure("SELECT * FROM arner_entities"), HasSubstr("give the text"));
}

TEST_F(Fts5, TakesAGazetteer) {
  const std::string arguments = concat("gazetteer 'DRINK=", write_file("it's.txt", "اللبن\n"), "'");
  const std::string escaped = std::string(arguments).insert(arguments.rfind("'s"), "'");
  sql(concat("CREATE VIRTUAL TABLE menu USING fts5(body, tokenize=\"arner ", escaped, "\");",
             "INSERT INTO menu SELECT body FROM docs;",
             "CREATE VIRTUAL TABLE drinks USING arner_entities(", escaped, ")"));
  EXPECT_THAT(sql("SELECT text FROM menu('_DRINK'), drinks(body)"), ElementsAre("اللبن"));
  EXPECT_THAT(sql.failure("CREATE VIRTUAL TABLE e USING arner_entities(modle 'x')"),
              HasSubstr("at modle"));
  EXPECT_THAT(sql.failure("CREATE VIRTUAL TABLE e USING arner_entities(model 'absent')"),
              HasSubstr("absent"));
}

/// Two indexes in a file, whose model is then replaced.
class StaleIndex : public ::testing::Test {
 protected:
  StaleIndex() {
    std::filesystem::remove(path);
    use("/tests/fixtures/format-1.arner");
    old = std::make_unique<Database>(path);
    for (const char* name : {"docs", "\"more \"\"docs\""}) {
      (*old)(concat("CREATE VIRTUAL TABLE ", name, " USING fts5(body, tokenize=\"arner model '",
                    model, "'\");", "BEGIN; INSERT INTO ", name, " VALUES ('x'); ROLLBACK;",
                    "INSERT INTO ", name, " VALUES ('أقام في لبنان')"));
    }
    use("/models/ar-default.arner");
  }
  void use(const char* file) const {
    std::filesystem::copy_file(concat(ARNER_SOURCE_DIR, file), model,
                               std::filesystem::copy_options::overwrite_existing);
  }

  std::string path = scratch_path("stale.db");
  std::string model = scratch_path("index.arner");
  std::unique_ptr<Database> old;
};

TEST_F(StaleIndex, IsRefusedOnLoadingWithTheRemedy) {
  EXPECT_THAT(
      failure_of([&] { Database{path}; }),
      AllOf(HasSubstr("main.docs"), HasSubstr("arner_repair"), HasSubstr("arner_rebuild()")));
  EXPECT_THAT(Database(path, "arner_repair")("SELECT arner_rebuild()"), ElementsAre("2"));
  EXPECT_THAT(Database(path)("INSERT INTO docs(docs) VALUES ('integrity-check'); SELECT rowid FROM "
                             "docs('بلبنان _LOC')"),
              ElementsAre("1"));
  // A connection that still has the old model must not write to the new index.
  EXPECT_THAT(old->failure("INSERT INTO docs VALUES ('مصر')"), HasSubstr("mismatch"));
}

TEST_F(StaleIndex, IsRefusedWhenAttachedLater) {
  Database sql;
  sql("ATTACH '" + path + "' AS later");
  for (const char* use : {"SELECT * FROM docs('لبنان')", "INSERT INTO docs VALUES ('مصر')",
                          "DELETE FROM docs WHERE rowid = 1"}) {
    EXPECT_THAT(sql.failure(use), HasSubstr("mismatch")) << use;
  }
  EXPECT_THAT(sql("SELECT body FROM docs"), ElementsAre("أقام في لبنان"));
}

TEST_F(StaleIndex, MayBeDroppedAndMadeAnew) {
  Database sql(path, "arner_repair");
  sql(concat("DROP TABLE docs; DROP TABLE \"more \"\"docs\";",
             "CREATE VIRTUAL TABLE docs USING fts5(body, tokenize=\"arner model '", model, "'\");",
             "INSERT INTO docs VALUES ('في تونس')"));
  sql("INSERT INTO docs(docs) VALUES ('integrity-check')");
  EXPECT_THAT(Database(path)("SELECT rowid FROM docs('تونس')"), ElementsAre("1"));
}

TEST(DefaultIndex, IsRefusedIfItsFingerprintDiffersOrIsLost) {
  const std::string path = scratch_path("default.db");
  Database sql(path);
  sql("CREATE VIRTUAL TABLE docs USING FTS5(body, TOKENIZE = arner); INSERT INTO docs VALUES "
      "('مصر')");
  EXPECT_EQ(failure_of([&] { Database{path}; }), "no failure");
  for (const char* change :
       {"UPDATE arner_fingerprints SET fingerprint = 1", "DROP TABLE arner_fingerprints"}) {
    sql(change);
    EXPECT_THAT(failure_of([&] { Database{path}; }), HasSubstr("rebuild"));
    EXPECT_THAT(sql.failure("SELECT * FROM docs('مصر')"), HasSubstr("mismatch"));
  }
}

TEST(AnswerExample, AnswersWithTheExpectedType) {
  const std::string path = scratch_path("answers.db");
  Database{path}(R"(CREATE VIRTUAL TABLE passages USING fts5(text, tokenize=arner);
      INSERT INTO passages VALUES ('كتب نجيب محفوظ رواية الحرافيش في القاهرة'), ('قرأ سمير حداد رواية أخرى في تونس'),
                                  ('أنتجت شركة سامسونغ هذا الهاتف في كوريا'))");
  const Outcome outcome = run_program({ARNER_ANSWER, path},
                                      "من كتب رواية الحرافيش؟\nأين كتبت رواية \"الحرافيش؟\nأي شركة "
                                      "أنتجت الهاتف؟\nمتى كتبت الرواية؟\n");
  EXPECT_THAT(split(outcome.out, "\n"),
              ElementsAre("PER\tنجيب محفوظ\tسمير حداد", "LOC\tالقاهرة\tتونس",
                          ::testing::MatchesRegex("ORG\t.*سامسونغ"), "-", ""));
}

}  // namespace
}  // namespace arner::testing
