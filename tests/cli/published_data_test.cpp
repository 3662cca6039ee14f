#include "support/published_data.hpp"

#include "support/program.hpp"

namespace arner::testing {
namespace {

TEST_F(PublishedData, TheTestFileAsPublishedScoresAsTheCleanOne) {
  const auto clean = run({"eval", "--json", data("ner/anercorp/test.conll")}).json();
  const auto published =
      run({"eval", "--json", "--rename", "PERS=PER", data("messy/anercorp-test-as-published.txt")})
          .json();
  EXPECT_EQ(clean["gold"], 2285);
  EXPECT_EQ(published["f1"], clean["f1"]);
}

TEST_F(PublishedData, EveryBadRowOf2007IsReported) {
  const Outcome outcome = run({"stats", data("messy/anercorp-2007.txt")});
  EXPECT_EQ(outcome.status, 1);
  for (const char* fault : {"ERS looks like a slip for PERS", "PRG", "ORF", "OEG", "MSIC",
                            "LOCI-PERS", "'IPERS'", "found 3", "found 1"}) {
    EXPECT_THAT(outcome.err, HasSubstr(fault));
  }
  EXPECT_EQ(run({"stats", "--json", "--skip-bad-rows", data("messy/anercorp-2007.txt")})
                .json()["words"]["entities"]
                .size(),
            4);
}

TEST_F(PublishedData, WikiFaneAsPublishedHasItsSentences) {
  const auto json =
      run({"stats", "--json", "--segmented", data("messy/wikifane-head-as-published.txt")}).json();
  EXPECT_EQ(json["segments"]["tokens"], 3883);
  EXPECT_GT(json["segments"]["sentences"], 100);
}

TEST_F(PublishedData, TheDefaultModelKeepsItsDevelopmentScores) {
  const auto entities =
      run({"eval", "--json", "--sentences=-660:", data("ner/anercorp/train.conll")}).json();
  EXPECT_GT(entities["f1"], 74);
  EXPECT_LT(entities["calibration_error"], 0.05);
  const auto tags = run({"eval", "--json", "--column", "pos",
                         "--sentences=-100:", data("treebank/ud-arabic-pud/ar_pud-ud-test.conllu")})
                        .json();
  EXPECT_GT(tags["accuracy"], 92);
}

}  // namespace
}  // namespace arner::testing
