#include "support/program.hpp"

namespace arner::testing {
namespace {

constexpr std::string_view kSource = "Huda\tB-PER\nsings\tO\n\nin\tO\nAleppo\tB-LOC\n";
constexpr std::string_view kTarget = "تغني هدى\nفي حلب\n";
constexpr std::string_view kLinks = "0-1 1-0\n0-0 1-1\n";
constexpr std::string_view kFirst = "تغني\tO\nهدى\tB-PER\n\n";
constexpr std::string_view kBoth = "تغني\tO\nهدى\tB-PER\n\nفي\tO\nحلب\tB-LOC\n\n";

Outcome project(std::string_view source, std::string_view target, std::string_view links,
                Strings options = {}, std::string_view target_name = "target") {
  options.insert(options.begin(),
                 {"project", "--source", write_file("source", source), "--target",
                  write_file(target_name, target), "--alignments", write_file("links", links)});
  return run(options);
}

std::string refusal(const Outcome& outcome) {
  return outcome.status > 0 ? outcome.err : "accepted";
}

TEST(Project, WritesTheLabelledTarget) {
  const Outcome outcome = project(kSource, kTarget, kLinks);
  EXPECT_EQ(outcome.out, kBoth);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("sentences: kept 2 of 2"),
                                 HasSubstr("mentions: kept 2 of 2"), HasSubstr("no confidences")));
}

TEST(Project, ReadsFilesAsPeopleSaveThem) {
  std::string utf16 = "\xFF\xFE";
  for (const char c : kLinks) utf16 += {c, '\0'};
  EXPECT_EQ(project("\uFEFF-DOCSTART- O\r\n\r\n# text = x\r\nHuda NNP s-per\r\nsings VBZ "
                    "O\r\n\r\n\r\nin IN O\r\nAleppo NNP I-LOC",
                    "\uFEFF تغني  هدى\r\nفي\tحلب\r\n\r\n", utf16)
                .out,
            kBoth);
}

TEST(Project, ALoneCarriageReturnEndsALine) {
  EXPECT_EQ(project(kSource, "تغني هدى\rفي حلب\r", "0-1\r1-1").out, kBoth);
}

TEST(Project, KeepsOnlyConfidentSentences) {
  for (const char* source : {"Huda 0.94 B-PER\nsings _ O\n\nin _ O\nAleppo 0.93 B-LOC\n",
                             "Huda B-PER 1\nsings O 0.99\n\nin O 0,6\nAleppo B-LOC 1\n"}) {
    const Outcome outcome = project(source, kTarget, kLinks);
    EXPECT_EQ(outcome.out, kFirst);
    EXPECT_THAT(outcome.err, HasSubstr("dropped 1: a token's confidence is below 0.94"));
    EXPECT_EQ(project(source, kTarget, kLinks, {"--threshold", "0.5"}).out, kBoth);
  }
}

TEST(Project, RefusesAConfidenceThatItCannotRead) {
  for (const char* source : {"a O 0.99\nb B-LOC 12%\n", "a O 0.99\nb B-LOC nan\n", "a O +0.5\n",
                             "a B-PER/0.5\n", "a O nan\n"}) {
    EXPECT_THAT(refusal(project(source, "x\n", "0-0\n")), HasSubstr("the confidence")) << source;
  }
  EXPECT_EQ(project("1 in O\n2 2020 O\n3 0 O\n", "x\n", "0-0\n").out, "x\tO\n\n");
}

TEST(Project, APlaceholderDoesNotHideLaterConfidences) {
  for (const std::string none : {"_", "-", "None", "N/A"}) {
    const Outcome outcome = project("a O " + none + "\nb B-PER 0.1\n", "x\n", "1-0\n");
    EXPECT_THAT(outcome.err, HasSubstr("dropped 1: a token's confidence")) << none;
  }
}

TEST(Project, RefusesATargetThatAnAlignerWouldCutOtherwise) {
  for (const std::string space : {"\u00A0", "\u2009", "\u3000", "\v"}) {
    EXPECT_THAT(refusal(project(kSource, "تغني هدى\nفي" + space + "شمال حلب\n", kLinks)),
                HasSubstr("target:2: a no-break or other unusual space"));
  }
  EXPECT_THAT(refusal(project("a O\n", "1\tحلب\t_\t_\t_\t_\t0\troot\t_\t_\n", "0-0\n")),
              HasSubstr("target:1: this looks like CoNLL-U"));
}

TEST(Project, HoldsOurOwnTaggersUnlabelledTokensToTheThreshold) {
  const std::string tagged =
      run({"tag", "--input", "conll", "--output", "conll", "--confidence"}, "قال\nإن\n").out;
  ASSERT_THAT(tagged, Not(HasSubstr("B-")));
  EXPECT_EQ(project(tagged, "x\n", "0-0\n", {"--threshold", "0.5"}).out, "x\tO\n\n");
  EXPECT_EQ(project(tagged, "x\n", "0-0\n", {"--threshold", "1"}).out, "");
}

TEST(MentionCorpus, RenamingAClassRenamesItsLevels) {
  const std::string gold = write_file("levels.conll", "a B-PER-NAM\nb B-PER-NOM\nc B-GPE-NAM\n");
  const auto types = run({"eval", "--json", "--rename", "PER=O,GPE=LOC", "--predicted", gold, gold})
                         .json()["types"];
  EXPECT_EQ(types.size(), 1);
  EXPECT_TRUE(types.contains("LOC-NAM"));
}

TEST(MentionCorpus, TwoSpansInOneWordAreRefused) {
  const std::string path = write_file(
      "shared.jsonl", R"({"text":"قال رئيسها","spans":[[4,8,"PER-NOM"],[8,10,"LOC-PRO"]]})");
  EXPECT_THAT(refusal(run({"stats", path})), HasSubstr(":1: two spans share the word رئيسها"));
}

TEST(Project, TrustsOnlyTheLinksOfBothDirections) {
  const auto with_reverse = [](std::string_view links) {
    return project(kSource, kTarget, "0-0 0-1\n1-1\n", {"--reverse", write_file("reverse", links)});
  };
  EXPECT_EQ(with_reverse("1-0 0-1\n1-1 1-0\n").out, kBoth);
  EXPECT_THAT(refusal(with_reverse("0-1\n")), HasSubstr("reverse ends after 1"));
}

TEST(Project, ReportsWhatItDrops) {
  const Outcome unaligned = project(kSource, kTarget, "0-1\n\n");
  EXPECT_THAT(unaligned.out, HasSubstr("حلب\tO"));
  EXPECT_THAT(unaligned.err, HasSubstr("dropped 1: unaligned"));
  EXPECT_THAT(project("a B-ORG\nb I-ORG\n", "x y z\n", "0-0 1-2\n").err,
              HasSubstr("dropped 1: split"));
  const Outcome complete = project(kSource, kTarget, "0-1\n\n", {"--complete"});
  EXPECT_EQ(complete.out, kFirst);
  EXPECT_THAT(complete.err, HasSubstr("dropped 1: a name was lost"));
  EXPECT_THAT(project(kSource, "\nفي حلب\n", "\n1-1\n").err,
              HasSubstr("dropped 1: the target is empty"));
}

TEST(Project, NamesTheLineOfEachFault) {
  EXPECT_THAT(refusal(project(kSource, kTarget, "0-1\n0-2\n")),
              HasSubstr("links:2: the link 0-2 is out of range"));
  EXPECT_THAT(refusal(project(kSource, "تغني هدى\n", kLinks)),
              AllOf(HasSubstr("source:4: the files differ"), HasSubstr("target ends after 1")));
  EXPECT_THAT(refusal(project(kSource, kTarget, "0-1\n")), HasSubstr("target:2: the files differ"));
  EXPECT_THAT(refusal(project(kSource, "a b\nc d\n\ne\n", kLinks)),
              HasSubstr("target:4: the files differ"));
  EXPECT_THAT(refusal(project(kSource, kTarget, "\n\n0-0\n")),
              HasSubstr("links:3: the files differ"));
  EXPECT_THAT(refusal(project("a O\nb PER\n", kTarget, kLinks)),
              HasSubstr("source:2: 'PER' is not a label"));
  EXPECT_THAT(refusal(project("a 94 B-PER\n", kTarget, kLinks)),
              HasSubstr("source:1: the confidence 94"));
  EXPECT_THAT(refusal(project(kSource, "a b\nc \xFF\n", kLinks)),
              HasSubstr("target:2: invalid UTF-8"));
  EXPECT_THAT(refusal(project(kSource, kTarget, kLinks, {"--threshold", "94"})),
              HasSubstr("from 0 to 1"));
}

TEST(Project, KeepsATargetsTrees) {
  const std::string head =
      "# text = بحلب\n1-2\tبحلب\t_\t_\t_\t_\t_\t_\t_\t_\n1\tب\t_\tADP\t_\t_\t2\tcase\t_\t";
  const std::string name = "\n2\tحلب\t_\tPROPN\t_\t_\t0\troot\t_\t";
  EXPECT_EQ(project("in O\nAleppo B-LOC\n", head + "_" + name + "NER=O|Gloss=x\n", "0-0 1-1\n", {},
                    "target.conllu")
                .out,
            head + "NER=O" + name + "Gloss=x|NER=B-LOC\n\n");
}

TEST(Project, ItsOutputTeachesSelection) {
  const std::string folder = scratch_path("selected");
  const Outcome outcome = run({"select", "-q", "-o", folder, "--joint", "--algorithms", "svm",
                               "--always", "bias", "--features", "projected-gaz,projected-model",
                               "--projected", write_file("projected.conll", toy_corpus(80, 2)),
                               write_file("few.conll", toy_corpus(30))});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(read_file(folder + "/recipe.toml"), HasSubstr("projected.conll"));
  EXPECT_GT(run({"eval", "--json", "-m", folder + "/model.arner"}, toy_corpus(30, 3)).json()["f1"],
            90);
}

TEST(Mentions, TheProgramWritesAndScoresLevels) {
  const std::string model = ARNER_SOURCE_DIR "/tests/fixtures/format-2.arner";
  const auto pronoun = run({"tag", "-m", model}, "واستقبله رئيسها.").json()["entities"].back();
  EXPECT_EQ(pronoun["type"], "LOC");
  EXPECT_EQ(pronoun["level"], "PRO");
  EXPECT_THAT(run({"tag", "-m", model, "--output", "conll"}, "واستقبله رئيسها.").out,
              HasSubstr("رئيسها\tB-PER-NOM"));

  const std::string gold = ARNER_SOURCE_DIR "/tests/fixtures/format-2.conllu";
  const auto scores = run({"eval", "--json", "-m", model, gold}).json();
  EXPECT_EQ(scores["levels"]["PRO"]["correct"], 4);
  EXPECT_EQ(scores["levels"]["NOM"]["gold"], 5);
}

TEST(Mentions, AGoldFileWithoutLevelsJudgesOnlyNames) {
  const std::string system = write_file("system", "a B-PER-NAM\nb B-PER-NOM\nc B-LOC-NAM\n");
  EXPECT_EQ(
      run({"eval", "--json", "--predicted", system, "--rename", "LOC=O"}, "a B-PER\nb O\nc O\n")
          .json()["f1"],
      100);
}

TEST(Mentions, ASystemThatFindsNoPronounIsStillScoredOnSegments) {
  const std::string system = write_file("system", "رئيس B-PER-NOM\nها O\n");
  EXPECT_EQ(run({"eval", "--json", "--segmented", "--predicted", system},
                "رئيس B-PER-NOM\nها B-LOC-PRO\n")
                .json()["recall"],
            50);
}

TEST(Train, WarnsOfSettingsThatItDoesNotUse) {
  const std::string corpus = write_file("toy.conll", toy_corpus(10));
  const Strings plain = {"train", "--base", "none", "-o", scratch_path("toy.arner"), corpus};
  EXPECT_THAT(run(plain).err, Not(HasSubstr("warning")));
  Strings wasteful = plain;
  wasteful.insert(wasteful.end(),
                  {"--vectors", "none.txt", "--patience", "9", "--projected", corpus});
  EXPECT_THAT(run(wasteful).err,
              AllOf(HasSubstr("vectors are unused"), HasSubstr("patience has no effect"),
                    HasSubstr("corpus is unused")));
}

TEST(Train, CrossValidationReadsItsCorpusOnce) {
  EXPECT_THAT(run({"train", "-q", "--base", "none", "--folds", "3"}, toy_corpus(30)).out,
              HasSubstr("overall"));
}

}  // namespace
}  // namespace arner::testing
