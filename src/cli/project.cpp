#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace arner::cli {

void run(const ProjectionSettings& settings) {
  const ProjectionReport report = project(settings, print);
  const auto note_dropped = [](std::size_t count, const std::string& reason) {
    if (count > 0) print_note(concat("  dropped ", count, ": ", reason));
  };
  print_note(concat("sentences: kept ",
                    report.sentences - report.empty - report.doubtful - report.incomplete, " of ",
                    report.sentences));
  note_dropped(report.empty, "the target is empty");
  note_dropped(report.doubtful, concat("a token's confidence is below ", settings.threshold));
  if (2 * report.doubtful > report.sentences)
    print_note("  with little text, a lower --threshold makes a better tagger");
  note_dropped(report.incomplete, "a name was lost");
  if (!report.has_confidences) print_note("  the source has no confidences to judge by");

  const auto [kept, unaligned, split, overlapping] = report.fates;
  print_note(concat("mentions: kept ", kept - report.stranded, " of ",
                    kept + unaligned + split + overlapping,
                    " in the sentences that were confident enough"));
  note_dropped(unaligned, "unaligned");
  note_dropped(split, "split in the target");
  note_dropped(overlapping, "overlapping another in the target");
  note_dropped(report.stranded, "with a sentence that lost a name");
}

}  // namespace arner::cli
