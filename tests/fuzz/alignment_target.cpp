// Any bytes as a parallel corpus: the links, the source and the target, with form feeds between
// them and after one byte that picks the options. It is refused, or every sentence and mention is
// accounted for and the labels are IOB2.
#include "fuzz/targets.hpp"
#include "projection/project.hpp"

namespace arner::testing {
namespace {

enum Choice : std::uint8_t { kBridge = 3, kComplete = 4, kTrees = 8, kBothWays = 16 };

void check_labels(std::string_view rows, const ProjectionReport& report) {
  std::size_t sentences = 0;
  std::size_t mentions = 0;
  std::string_view before = "O";
  while (!rows.empty()) {
    const std::string_view row = rows.substr(0, rows.find('\n'));
    rows.remove_prefix(row.size() + 1);
    const std::string_view label = row.empty() ? "O" : row.substr(row.rfind('\t') + 1);
    expect(label == "O" || label.starts_with("B-") ||
               (label.starts_with("I-") && label.substr(1) == before.substr(1)),
           "IOB2, not ", before, " ", label);
    before = label;
    sentences += row.empty() ? 1 : 0;
    mentions += label.starts_with("B-") ? 1 : 0;
  }
  expect(sentences + report.empty + report.doubtful + report.incomplete == report.sentences,
         "each sentence to be written or counted");
  expect(mentions + report.stranded == report.fates[static_cast<std::size_t>(Fate::kept)],
         "each kept mention to be written");
}

bool run(std::string_view input) {
  if (input.empty()) return false;
  const auto choices = static_cast<std::uint8_t>(input[0]);
  const bool trees = (choices & kTrees) != 0;
  std::vector<std::string_view> files = split(input.substr(1), "\f");
  files.resize(4);
  const ProjectionSettings settings{
      .source = write_file("source", files[1]),
      .target = write_file(trees ? "target.conllu" : "target", files[2]),
      .alignments = write_file("links", files[0]),
      .reverse = (choices & kBothWays) != 0 ? write_file("reverse", files[3]) : "",
      .bridge = static_cast<std::size_t>(choices & kBridge),
      .complete = (choices & kComplete) != 0};
  std::string rows;
  ProjectionReport report;
  if (!accepts([&] { report = project(settings, [&](std::string_view some) { rows += some; }); }))
    return false;
  if (!trees) check_labels(rows, report);
  return true;
}

Strings seeds() {
  const auto seed = [](unsigned choices, std::string_view target) {
    constexpr std::string_view kLinks = "0-0 1-1 2-3 3-4 4-4\n0-2 1-3  2-5\r\n";
    constexpr std::string_view kSource =
        "Layla B-PER 0.99\nHaddad I-PER 1\nleft O 1\nher B-PER.PRO 1\ncity B-GPE.NOM 1\n\n"
        "# a = b\nDeir\tB-LOC\nez\tI-LOC\nZor\tI-LOC\n";
    return concat(static_cast<char>(choices), kLinks, "\f", kSource, "\f", target, "\f", kLinks);
  };
  const std::string words = "ليلى حداد قد غادرت مدينتها\nفي قلب دير ال - زور\n";
  return {seed(0, words), seed(kBridge | kComplete | kBothWays, words),
          seed(kTrees, read_file(ARNER_SOURCE_DIR "/tests/fuzz/tree.conllu"))};
}

}  // namespace

const FuzzTarget kAlignmentTarget = {.name = "alignment", .run = run, .seeds = seeds};

}  // namespace arner::testing
