#include "support/program.hpp"

#include "base/strings.hpp"

namespace arner::testing {
namespace {

using namespace std::string_literals;

void expect_refusal(const Outcome& outcome, const char* message) {
  EXPECT_GT(outcome.status, 0) << message;
  EXPECT_THAT(outcome.err, HasSubstr(message));
}

std::string toy_model() {
  const std::string path = scratch_path("toy.arner");
  const Outcome training = run({"train", "--algorithm", "crf", "--features", "basic", "-o", path,
                                write_file("toy.conll", toy_corpus(120))});
  EXPECT_THAT(training.err, HasSubstr("iteration 10: loss"));
  return path;
}

TEST(Tag, WritesAnObjectForEachLine) {
  EXPECT_EQ(
      run({"tag"}, "\uFEFFسافر وبالقاهرة أقام\r\n\nلا شيء").out,
      R"({"line":1,"entities":[{"type":"LOC","start":13,"end":27,"text":"القاهرة","key":"القاهره"}]}
{"line":2,"entities":[]}
{"line":3,"entities":[]}
)");
  EXPECT_GT(run({"tag", "--confidence"}, "في مصر").json()["entities"][0]["confidence"], 0.5);
}

TEST(Tag, TextStaysText) {
  const std::string gazetteer = "<b>\"=" + write_file("odd.txt", "أ\"ب\\ج<script>");
  const std::string text = "وصل 3/4/2021 إلى قناة أ+ب أ\"ب\\\0ج<script> \033[2J <img>"s;
  const auto json = run({"tag", "--gazetteer", gazetteer}, text).json();
  const auto& last = json["entities"].back();
  EXPECT_EQ(last["text"], "أ\"ب\\\0ج<script>"s);
  EXPECT_THAT(run({"tag", "--output", "html", "--gazetteer", gazetteer}, text).out,
              AllOf(HasSubstr(R"(dir="rtl")"), HasSubstr("&lt;script&gt;</mark>"),
                    Not(HasSubstr("<script")), Not(HasSubstr("<img")), Not(HasSubstr("<b>"))));
  EXPECT_THAT(run({"tag", "--output", "color"}, text).out, Not(HasSubstr("\033[2J")));
}

TEST(Tag, ColoursEntitiesOnATerminal) {
  const int terminal = ::posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(terminal >= 0 && ::grantpt(terminal) == 0 && ::unlockpt(terminal) == 0);
  ASSERT_EQ(run({"tag"}, "في مصر\n", ::ptsname(terminal)).status, 0);
  std::array<char, 200> shown{};
  ASSERT_GT(::read(terminal, shown.data(), shown.size() - 1), 0);
  EXPECT_THAT(shown.data(), HasSubstr("في \033[1;32mمصر\033[0;2m[LOC]"));
  ::close(terminal);
}

TEST(Tag, ReadsAndWritesColumns) {
  EXPECT_EQ(run({"tag", "--output", "conll"}, "في مصر. نعم").out,
            "في\tO\nمصر\tB-LOC\n.\tO\n\nنعم\tO\n\n");
  EXPECT_EQ(run({"tag", "--input", "conll", "--output", "conll"},
                "-DOCSTART- O\n\nفي O\r\nمصر B-LOC\n\n\nنعم O")
                .out,
            "في\tO\tO\nمصر\tB-LOC\tB-LOC\n\nنعم\tO\tO\n\n");
  const auto json = run({"tag", "--input", "conll"}, "\nفي\nمصر\n").json();
  EXPECT_EQ(json["line"], 2);
  EXPECT_EQ(json["entities"][0]["start"], 5);
}

TEST(Tag, KeepsOrderOnSeveralThreads) {
  for (const char* input : {"text", "conll"}) {
    const std::string path = write_file("long.txt", toy_corpus(6000));
    const Outcome serial = run({"tag", "--input", input, path, path});
    EXPECT_EQ(std::ranges::count(serial.out, '\n'),
              input == "conll"s ? 12000 : 2 * std::ranges::count(read_file(path), '\n'));
    EXPECT_TRUE(run({"tag", "--input", input, "--threads", "4", path, path}).out == serial.out);
  }
}

TEST(Tag, ConvertsOrNamesTheLineAndTheOption) {
  const std::string legacy = "ok\n\xDD\xED \xE3\xD5\xD1\n";
  EXPECT_EQ(run({"tag", "--encoding", "windows-1256"}, legacy).out,
            run({"tag"}, "ok\nفي مصر\n").out);
  const Outcome refused = run({"tag", "--threads", "2"}, legacy);
  expect_refusal(
      refused,
      "standard input:2: invalid UTF-8 at byte 0; name the file's encoding with --encoding");
  EXPECT_EQ(refused.out, "{\"line\":1,\"entities\":[]}\n");
  EXPECT_EQ(run({"tag", "--skip-invalid"}, "في\xFFمصر").json()["entities"][0]["start"], 5);
}

TEST(Tag, FailsLoudly) {
  expect_refusal(run({"tag", "missing.txt"}), "cannot open missing.txt");
  expect_refusal(run({"tag", "--model", "missing.arner"}), "cannot open missing.arner");
  expect_refusal(run({"tag", "--gazetteer", "list.txt"}), "TYPE=FILE");
  expect_refusal(run({"tag", "--output", "xml"}), "xml");
  expect_refusal(run({"tag", "--input", "conll"}, "في\tO\n\tO\n"), "input:2: found 1 columns");
  expect_refusal(run({"tag", "--gazetteer", "X=" + write_file("legacy.txt", "\xE3\xD5\xD1")}),
                 "--gazetteer-encoding");
  expect_refusal(run({"tag"}, "نص", "/dev/full"), "No space left");
}

TEST(Analyze, WritesConlluThatTheTrainerReads) {
  const Outcome analysis = run({"analyze"}, "سافر للعراق.\n");
  EXPECT_THAT(analysis.out, AllOf(HasSubstr("# text = سافر للعراق.\n"),
                                  HasSubstr("2-3\tللعراق\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n"),
                                  HasSubstr("2\tل\tل\tADP\t_\t_\t_\t_\t_\tBytes=9:11|Chunk=B-PP\n"),
                                  HasSubstr("3\tالعراق\t")));
  EXPECT_EQ(run({"eval", "--json", "--column", "pos", write_file("own.conllu", analysis.out)})
                .json()["accuracy"],
            100);
  EXPECT_EQ(run({"analyze", "--segments-only"}, "سافر للعراق. ثم عاد\n\nمدينتها\n").out,
            "سافر ل العراق . ثم عاد\n\nمدينة ها\n");
  EXPECT_EQ(run({"analyze", "--buckwalter", "to"}, "القاهرة\n").out, "AlqAhrp\n");
  EXPECT_EQ(run({"analyze", "--buckwalter", "from"}, "AlqAhrp\n").out, "القاهرة\n");
}

TEST(Train, MakesAModelThatTagsAndScores) {
  const std::string model = toy_model();
  const std::string gold = write_file("gold.conll", toy_corpus(20, 4));
  EXPECT_EQ(run({"eval", "--json", "--model", model, gold}).json()["f1"], 100);
  const std::string predicted =
      write_file("predicted.conll",
                 run({"tag", "-m", model, "--input", "conll", "--output", "conll", gold}).out);
  EXPECT_EQ(run({"eval", "--json", "--predicted", predicted, gold}).json()["f1"], 100);
  EXPECT_THAT(run({"info", model}).out,
              AllOf(HasSubstr("types: PER LOC ORG\n"), HasSubstr("format version: 1")));
  EXPECT_THAT(run({"train", "-q", "--folds", "3", scratch_path("toy.conll")}).out,
              HasSubstr("overall     100.00"));
}

TEST(Train, NeverOverwritesACorpus) {
  const std::string corpus = write_file("precious.conll", toy_corpus(5));
  expect_refusal(run({"train", "-o", corpus, corpus}), "is not a model");
  EXPECT_EQ(read_file(corpus), toy_corpus(5));
  expect_refusal(run({"train", "-o", scratch_path("x"), "--recipe", "r.toml", "--l2", "1"}),
                 "excludes");
}

TEST(Eval, SaysHowItCountsAndShowsErrors) {
  const std::string gold = write_file("gold.conll", "a B-PER\nb I-PER\nc O\nd B-LOC\n");
  const std::string predicted = write_file("predicted.conll", "a I-PER\nb I-PER\nc O\nd B-ORG\n");
  const auto lenient = run({"eval", "--json", "--predicted", predicted, gold}).json();
  EXPECT_EQ(lenient["f1"], 50);
  EXPECT_EQ(lenient["types"]["PER"]["recall"], 100);
  EXPECT_THAT(
      run({"eval", "--strict", "--errors", "--confusion", "--predicted", predicted, gold}).out,
      AllOf(HasSubstr("overall       0.00"), HasSubstr("counting: strict"),
            HasSubstr("missed LOC\tpredicted B-ORG\ta b c [d]"),
            HasSubstr("LOC            .       .       1       .")));
  EXPECT_EQ(run({"eval", "--labels", "--baseline", predicted, gold}).out,
            "a\tI-PER\nb\tI-PER\nc\tO\nd\tB-ORG\n\n");
}

TEST(Eval, RenamesAndCutsBothSides) {
  const std::string gold = write_file("gold.conll", "في O\nمصر B-LOC\n\nنعم O\n");
  EXPECT_EQ(run({"eval", "--json", "--rename", "LOC=GPE", gold}).json()["f1"], 100);
  EXPECT_EQ(run({"eval", "--json", "--sentences", "0:1", "--predicted", gold, gold}).json()["f1"],
            100);
  EXPECT_EQ(run({"eval", "--json", "--column", "pos", "--predicted",
                 write_file("tags.conll", "a CCONJ\n")},
                "a PRON\n")
                .json()["accuracy"],
            0);
}

TEST(Eval, RefusesFilesThatDoNotMatch) {
  const std::string gold = write_file("gold.conll", "في O\nمحمد B-PERS\n");
  expect_refusal(run({"eval", "--predicted", write_file("short.conll", "في O\n"), gold}),
                 "ends before");
  expect_refusal(run({"eval", "--predicted", write_file("other.conll", "في O\nحلب O\n"), gold}),
                 "other.conll:2: found the token 'حلب'");
  expect_refusal(run({"eval", "--predicted", write_file("per.conll", "في O\nمحمد B-PER\n"), gold}),
                 "--rename PERS=PER");
}

TEST(Compare, TestsTwoSystems) {
  const std::string gold = write_file("gold.conll", toy_corpus(60, 4));
  const auto json = run({"compare", "--json", "default", toy_model(), gold}).json();
  EXPECT_EQ(json["second_f1"], 100);
  EXPECT_LT(json["p_value"], 0.01);
  EXPECT_THAT(run({"compare", gold, gold, gold}).out,
              HasSubstr("difference 0.00, 95% interval 0.00 to 0.00, p = 1.0000"));
}

TEST(Select, WritesARecipeThatRebuildsItsModel) {
  const std::string folder = scratch_path("selection");
  const Outcome outcome = run({"select", "--features", "lex3,shape", "--base", "none", "-o", folder,
                               write_file("toy.conll", toy_corpus(60))});
  EXPECT_THAT(outcome.out, HasSubstr("PER")) << outcome.err;
  EXPECT_THAT(read_file(folder + "/report.html"),
              AllOf(HasSubstr("<h2>LOC</h2>"), HasSubstr("<polyline"), HasSubstr("lex3")));
  ASSERT_EQ(run({"train", "--recipe", folder + "/recipe.toml", "-o", scratch_path("rebuilt.arner")})
                .status,
            0);
  EXPECT_TRUE(read_file(scratch_path("rebuilt.arner")) == read_file(folder + "/model.arner"));
}

TEST(Stats, CountsBeforeAndAfterSegmentation) {
  const auto json = run({"stats", "--json", "--text"}, "سافر إلى العراق وعاد للعراق").json();
  EXPECT_EQ(json["words"]["tokens"], 5);
  EXPECT_EQ(json["segments"]["tokens"], 7);
  EXPECT_EQ(json["segments"]["distinct_tokens"], 6);
  EXPECT_THAT(run({"stats"}, "في O\nمصر B-LOC\n").out,
              HasSubstr("entities: LOC                    1"));
}

TEST(Program, GivesItsVersion) {
  EXPECT_THAT(run({"--version"}).out, ::testing::MatchesRegex("arner [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

}  // namespace
}  // namespace arner::testing
