#include "projection/transfer.hpp"

#include "base/random.hpp"
#include "base/strings.hpp"
#include "support/fixtures.hpp"

namespace arner::testing {
namespace {

Transfer carry(std::string_view labels, std::string_view line, std::size_t tokens,
               std::size_t bridge = 0) {
  const auto source = split_blanks(labels);
  std::vector<Link> links;
  read_links(line, source.size(), tokens, links);
  return transfer(find_mentions({source.begin(), source.end()}), links, tokens, bridge);
}

std::string target(std::string_view labels, std::string_view line, std::size_t tokens,
                   std::size_t bridge = 0) {
  return join(label_mentions(carry(labels, line, tokens, bridge).mentions, tokens), " ");
}

TEST(Links, ReadsThePharaohFormat) {
  std::vector<Link> links = {{9, 9}};
  read_links(" 1-0  0-12\t1-0", 2, 13, links);
  EXPECT_THAT(links, ElementsAre(Link{1, 0}, Link{0, 12}, Link{1, 0}));
}

TEST(Links, RefusesAnythingElse) {
  std::vector<Link> links;
  const auto refusal = [&](const char* line) {
    return failure_of([&] { read_links(line, 2, 3, links); });
  };
  for (const char* line :
       {"1", "1-", "-1", "1-1-1", "0--1", "1?1", "a-b", "0-0,1-1", "+0-1", "0.0-1"})
    EXPECT_THAT(refusal(line), HasSubstr("is not a link")) << line;
  for (const char* line : {"2-0", "0-3", "0-0 0-18446744073709551616"})
    EXPECT_THAT(refusal(line), HasSubstr("out of range")) << line;
}

TEST(Transfer, FollowsEveryShapeOfLink) {
  EXPECT_EQ(target("B-LOC O", "0-1 0-2 1-0", 3), "O B-LOC I-LOC");
  EXPECT_EQ(target("B-PER I-PER O", "0-0 1-0 2-1", 2), "B-PER O");
  EXPECT_EQ(target("B-LOC I-LOC", "0-1 1-0 1-0", 3), "B-LOC I-LOC O");
  EXPECT_EQ(target("B-ORG I-ORG I-ORG", "0-0 2-1", 2), "B-ORG I-ORG");
  EXPECT_EQ(target("B-PER B-PER", "0-1 1-0", 2), "B-PER B-PER");
  EXPECT_EQ(target("O S-PER", "0-0 1-0", 1), "B-PER");
}

TEST(Transfer, SaysWhyAMentionIsDropped) {
  EXPECT_THAT(carry("B-PER O B-LOC", "1-0 2-1", 2).fates, ElementsAre(Fate::unaligned, Fate::kept));
  EXPECT_THAT(carry("B-ORG I-ORG O", "0-0 1-2 2-1", 3).fates, ElementsAre(Fate::split));
  EXPECT_THAT(carry("B-PER B-LOC", "0-0 1-0", 1).fates, ElementsAre(Fate::kept, Fate::overlapping));
}

TEST(Transfer, ANameOutranksANounAndThatAPronoun) {
  EXPECT_EQ(target("B-PER-PRO B-ORG-NOM", "0-0 1-0", 1), "B-ORG-NOM");
  EXPECT_EQ(target("B-PER-NOM B-LOC-NAM", "0-0 1-0", 1), "B-LOC-NAM");
}

TEST(Transfer, BridgesOnlyUnalignedTokensAndOnlyIfAsked) {
  EXPECT_EQ(target("B-ORG I-ORG", "0-0 1-2", 3), "O O O");
  EXPECT_EQ(target("B-ORG I-ORG", "0-0 1-2", 3, 1), "B-ORG I-ORG I-ORG");
  EXPECT_EQ(target("B-ORG I-ORG", "0-0 1-3", 4, 1), "O O O O");
  EXPECT_EQ(target("B-ORG I-ORG O", "0-0 1-2 2-1", 3, 1), "O O O");
}

TEST(Transfer, KeptMentionsNeverOverlap) {
  Random random(1);
  const Strings labels = {"O", "B-PER-NAM", "I-PER-NAM", "B-LOC-NOM", "B-PER-PRO"};
  for (int trial = 0; trial < 2000; ++trial) {
    Strings source;
    std::vector<Link> links;
    for (int i = 0; i < 8; ++i) {
      source.push_back(labels[random.below(labels.size())]);
      links.push_back({random.below(8), random.below(6)});
    }
    auto [mentions, fates] = transfer(find_mentions(source), links, 6, random.below(3));
    std::ranges::sort(mentions, {}, &Mention::first);
    ASSERT_EQ(std::ssize(mentions), std::ranges::count(fates, Fate::kept));
    ASSERT_EQ(find_mentions(label_mentions(mentions, 6)), mentions);
  }
}

}  // namespace
}  // namespace arner::testing
