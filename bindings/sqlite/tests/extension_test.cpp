#include <filesystem>

#include "base/strings.hpp"
#include "support/allocations.hpp"
#include "support/database.hpp"
#include "support/program.hpp"

namespace arner::testing {
namespace {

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

TEST_F(Fts5, FindsAJoinedNameAsItIsTyped) {
  sql("INSERT INTO docs VALUES ('قال عبدالرحمن')");
  for (const char* query :
       {"عبد*", "عبدال*", "عبدالر*", "عبدالرحم*", "عبدالرحمن", "\"عبد الرحمن\""}) {
    EXPECT_THAT(matches(query), ElementsAre("6")) << query;
  }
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

TEST(Fts5Extension, ReportsEachFailedAllocationAndKeepsTheIndexSound) {
  const std::string arguments =
      concat("model '" ARNER_SOURCE_DIR "/tests/fixtures/format-1.arner' gazetteer 'X=",
             write_file("names.txt", "مصر"), "'");
  const Strings statements = {
      concat("CREATE VIRTUAL TABLE docs USING fts5(body, tokenize=\"arner ", arguments, "\")"),
      concat("CREATE VIRTUAL TABLE names USING arner_entities(", arguments, ")"),
      "INSERT INTO docs VALUES ('زار سمير حلب ثم مصر')",
      "SELECT highlight(docs, 0, '[', ']'), text FROM docs('_PER مص*'), names(body)",
      "SELECT arner_rebuild()"};
  const auto attempt = [&](Shortage& shortage) {
    Database sql;
    for (const std::string& statement : statements) {
      if (shortage.during([&] { return sql.status(statement); }) == SQLITE_OK) continue;
      EXPECT_TRUE(shortage.struck()) << statement;
      EXPECT_EQ(sql.status(statement), SQLITE_OK) << statement;
    }
    EXPECT_THAT(sql("INSERT INTO docs(docs) VALUES ('integrity-check');"
                    "SELECT highlight(docs, 0, '[', ']') FROM docs('_X')"),
                ElementsAre("زار سمير حلب ثم [مصر]"));
  };
  EXPECT_GT(fail_each_allocation(attempt), 100);
}

/// Two indexes in a file, whose model is then replaced.
class StaleIndex : public ::testing::Test {
 protected:
  StaleIndex() {
    std::filesystem::remove(path);
    use("/tests/fixtures/format-1.arner");
    old = std::make_unique<Database>(path);
    for (const char* name : {"docs", R"("more ""docs")"}) {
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
  sql(concat(R"sql(DROP TABLE docs; DROP TABLE "more ""docs";)sql",
             "CREATE VIRTUAL TABLE docs USING fts5(body, tokenize=\"arner model '", model, "'\");",
             "INSERT INTO docs VALUES ('في تونس')"));
  sql("INSERT INTO docs(docs) VALUES ('integrity-check')");
  EXPECT_THAT(Database(path)("SELECT rowid FROM docs('تونس')"), ElementsAre("1"));
}

TEST_F(StaleIndex, IsRefusedUnderAnotherName) {
  (*old)("DROP TABLE \"more \"\"docs\"; ALTER TABLE docs RENAME TO \"a (b)\"");
  EXPECT_THAT(failure_of([&] { Database{path}; }), HasSubstr("main.a (b)"));
}

TEST_F(StaleIndex, IsNotBlamedOnOthersOnceDropped) {
  (*old)(
      "DROP TABLE docs; DROP TABLE \"more \"\"docs\";"
      "CREATE VIRTUAL TABLE plain USING fts5(body, tokenize=arner); INSERT INTO plain VALUES "
      "('مصر');"
      "CREATE VIRTUAL TABLE other USING fts5(arner, tokenize=porter); INSERT INTO other VALUES "
      "('x')");
  EXPECT_THAT(Database(path)("SELECT rowid FROM plain('مصر')"), ElementsAre("1"));
}

TEST_F(StaleIndex, TakesTheNewModelIfItIsEmpty) {
  (*old)(
      R"sql(DROP TABLE "more ""docs"; DELETE FROM docs; INSERT INTO docs(docs) VALUES ('rebuild'))sql");
  Database{path}("BEGIN; INSERT INTO docs VALUES ('زار سمير حلب'), ('في مصر'); COMMIT");
  EXPECT_THAT(
      Database(path)(
          "INSERT INTO docs(docs) VALUES ('integrity-check'); SELECT count(*) FROM docs('_LOC')"),
      ElementsAre("2"));
}

TEST_F(StaleIndex, IsNamedIfItCannotBeRebuilt) {
  (*old)(concat("CREATE VIRTUAL TABLE bare USING fts5(body, content='', token=\"arner model '",
                model, "'\")"));
  Database sql(path, "arner_repair");
  EXPECT_THAT(sql("SELECT arner_rebuild(); INSERT INTO bare(rowid, body) VALUES (1, 'مصر')"),
              ElementsAre("2"));
  use("/tests/fixtures/format-1.arner");
  Database again(path, "arner_repair");
  EXPECT_THAT(again.failure("SELECT arner_rebuild()"), HasSubstr("cannot rebuild main.bare"));
  EXPECT_THAT(again("DROP TABLE bare; SELECT arner_rebuild()"), ElementsAre("2"));
}

TEST_F(StaleIndex, CanBeReadAndDroppedWithoutItsModel) {
  std::filesystem::remove(model);
  EXPECT_THAT(failure_of([&] { Database{path}; }),
              AllOf(HasSubstr("main.docs"), HasSubstr("index.arner"), HasSubstr("arner_repair")));
  Database sql(path, "arner_repair");
  EXPECT_NE(sql.failure("SELECT * FROM docs('لبنان')"), "no failure");
  EXPECT_THAT(sql("SELECT body FROM docs; DROP TABLE docs"), ElementsAre("أقام في لبنان"));
}

TEST_F(StaleIndex, WithoutItsRowDoesNotPassUnderANewTables) {
  (*old)("DROP TABLE arner_fingerprints");
  EXPECT_THAT(failure_of([&] { Database{path}; }), HasSubstr("arner_rebuild()"));
  Database sql(path, "arner_repair");
  sql(concat("CREATE VIRTUAL TABLE fresh USING fts5(text, tokenize=\"arner model '", model,
             "'\")"));
  EXPECT_THAT(sql.failure("SELECT * FROM docs('لبنان')"), HasSubstr("mismatch"));
  EXPECT_THAT(sql("SELECT arner_rebuild(); INSERT INTO docs(docs) VALUES ('integrity-check');"
                  "SELECT rowid FROM docs('بلبنان _LOC')"),
              ElementsAre("2", "1"));
}

TEST(DefaultIndex, IsKnownHoweverItsStatementIsWritten) {
  for (const std::string statement :
       {"t -- articles (Arabic)\n USING fts5(b, tokenize=arner)",
        R"sql("t" /* (v2) */ USING /* fts5( */ FTS5 (b /* t=x */, t='ARNER'))sql",
        R"sql([t] USING "fts5"("tokenize=x", tokenize = 'porter ''arner'''))sql"}) {
    const std::string path = scratch_path("written.db");
    std::filesystem::remove(path);
    Database sql(path);
    EXPECT_THAT(sql("CREATE VIRTUAL TABLE " + statement +
                    "; INSERT INTO t VALUES ('بمصر');"
                    "SELECT rowid FROM t('مصر'); UPDATE arner_fingerprints SET fingerprint = 1"),
                ElementsAre("1"));
    EXPECT_THAT(failure_of([&] { Database{path}; }), HasSubstr("main.t")) << statement;
  }
}

TEST(DefaultIndex, IsRefusedIfAnyFingerprintDiffersOrAllAreLost) {
  const std::string path = scratch_path("default.db");
  Database sql(path);
  sql("CREATE VIRTUAL TABLE docs USING FTS5(body, TOKENIZE = arner); INSERT INTO docs VALUES "
      "('مصر')");
  EXPECT_EQ(failure_of([&] { Database{path}; }), "no failure");
  // As after restoring an old dump beside a new index
  sql("INSERT INTO arner_fingerprints SELECT definition, arguments, 1 FROM arner_fingerprints");
  EXPECT_THAT(failure_of([&] { Database{path}; }), HasSubstr("rebuild"));
  EXPECT_THAT(sql.failure("SELECT * FROM docs('مصر')"), HasSubstr("mismatch"));
  EXPECT_THAT(sql("SELECT arner_rebuild(); SELECT * FROM docs('مصر')"), ElementsAre("1", "مصر"));
  sql("DROP TABLE arner_fingerprints");
  EXPECT_THAT(sql.failure("INSERT INTO docs VALUES ('تونس')"), HasSubstr("mismatch"));
  EXPECT_THAT(sql("SELECT arner_rebuild(); SELECT * FROM docs('مصر')"), ElementsAre("1", "مصر"));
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
