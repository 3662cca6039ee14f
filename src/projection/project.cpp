#include "projection/project.hpp"

#include <algorithm>

#include "projection/streams.hpp"

namespace arner {
namespace {

/// The files, in step.
class ParallelStream {
 public:
  explicit ParallelStream(const ProjectionSettings& settings)
      : settings_(settings),
        source_(settings.source, settings.encoding),
        target_(settings.target, settings.encoding),
        alignments_(settings.alignments, settings.encoding) {
    if (!settings.reverse.empty()) reverse_.emplace(settings.reverse, settings.encoding);
  }

  /// Returns false at the end, and fails if only some of the files are there.
  bool next() {
    if (!source_.next()) {
      refuse_leftovers();
      return false;
    }
    if (!target_.next()) refuse_end_of(settings_.target, source_.place());
    read(alignments_, links_);
    if (reverse_) {
      read(*reverse_, others_);
      std::ranges::sort(others_);
      std::erase_if(links_,
                    [&](const Link& link) { return !std::ranges::binary_search(others_, link); });
    }
    ++count_;
    return true;
  }

  [[nodiscard]] const SourceStream& source() const { return source_; }
  [[nodiscard]] const TargetStream& target() const { return target_; }
  [[nodiscard]] std::span<const Link> links() const { return links_; }

 private:
  [[noreturn]] void refuse_end_of(const std::string& path, const std::string& other) const {
    fail(Fault::argument, other, ": the files differ in length: ", path, " ends after ", count_,
         count_ == 1 ? " sentence" : " sentences");
  }

  /// Empty lines may follow the last sentence.
  void refuse_leftovers() {
    while (target_.next()) {
      if (target_.size() > 0) refuse_end_of(settings_.source, target_.place());
    }
    refuse_leftovers(alignments_);
    if (reverse_) refuse_leftovers(*reverse_);
  }

  void refuse_leftovers(LineStream& lines) const {
    while (const auto line = lines.next()) {
      if (!trim(*line).empty()) refuse_end_of(settings_.source, lines.place());
    }
  }

  void read(LineStream& lines, std::vector<Link>& links) const {
    const auto line = lines.next();
    if (!line) refuse_end_of(lines.path(), target_.place());
    try {
      read_links(*line, source_.labels().size(), target_.size(), links);
    } catch (const Error& error) {
      lines.refuse(error.what(), " (see ", source_.place(), " and ", target_.place(), ")");
    }
  }

  const ProjectionSettings& settings_;
  SourceStream source_;
  TargetStream target_;
  LineStream alignments_;
  std::optional<LineStream> reverse_;
  std::vector<Link> links_;
  std::vector<Link> others_;
  std::size_t count_ = 0;
};

void project_sentence(const ParallelStream& pair, const ProjectionSettings& settings,
                      ProjectionReport& report, std::string& out) {
  ++report.sentences;
  const std::optional<double> confidence = pair.source().confidence();
  report.has_confidences = report.has_confidences || confidence;
  if (pair.target().size() == 0 || confidence.value_or(1) < settings.threshold) {
    ++(pair.target().size() == 0 ? report.empty : report.doubtful);
    return;
  }
  const std::vector<Mention> mentions = find_mentions(pair.source().labels());
  const auto [carried, fates] =
      transfer(mentions, pair.links(), pair.target().size(), settings.bridge);
  bool lost_name = false;
  for (std::size_t i = 0; i < mentions.size(); ++i) {
    ++report.fates.at(static_cast<std::size_t>(fates[i]));
    lost_name = lost_name || (fates[i] != Fate::kept && split_level(mentions[i].type).is_name());
  }
  if (settings.complete && lost_name) {
    ++report.incomplete;
    report.stranded += carried.size();
    return;
  }
  pair.target().write(label_mentions(carried, pair.target().size()), out);
}

}  // namespace

ProjectionReport project(const ProjectionSettings& settings,
                         const std::function<void(std::string_view)>& write) {
  constexpr std::size_t kPieceBytes = std::size_t{64} << 10U;
  if (!is_probability(settings.threshold))
    fail(Fault::argument, "the threshold must be from 0 to 1");
  if (std::ranges::count(
          Strings{settings.source, settings.target, settings.alignments, settings.reverse}, "-") >
      1)
    fail(Fault::argument, "only one of the files can be standard input");
  ProjectionReport report;
  std::string out;
  for (ParallelStream pair(settings); pair.next();) {
    project_sentence(pair, settings, report, out);
    if (out.size() < kPieceBytes) continue;
    write(out);
    out.clear();
  }
  write(out);
  return report;
}

}  // namespace arner
