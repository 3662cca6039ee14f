#include <span>

#include "cli/library.hpp"
#include "cli/output.hpp"
#include "cli/stream.hpp"

namespace arner::cli {
namespace {

void append_all(std::string& out, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) out += part;
}

/// The segments at the front that share its word or its sentence.
std::span<const arner_segment> take_run(std::span<const arner_segment>& segments,
                                        std::size_t arner_segment::* member) {
  std::size_t size = 1;
  while (size < segments.size() && segments[size].*member == segments[0].*member) ++size;
  return std::exchange(segments, segments.subspan(size)).first(size);
}

std::string_view text_of(std::span<const arner_segment> segments, std::string_view line) {
  return line.substr(segments.front().start, segments.back().end - segments.front().start);
}

/// The light stem stands as the lemma. MISC has the chunk, and the byte range in the line.
void write_sentence(std::string& out, std::span<const arner_segment> segments,
                    std::string_view line) {
  append_printable(out.append("# text = "), text_of(segments, line));
  out += '\n';
  for (std::size_t id = 1; !segments.empty();) {
    const auto word = take_run(segments, &arner_segment::word);
    const bool glued = !segments.empty() && segments.front().start == word.back().end;
    if (word.size() > 1) {
      append_all(
          out, {std::to_string(id), "-", std::to_string(id + word.size() - 1), "\t",
                text_of(word, line), "\t_\t_\t_\t_\t_\t_\t_\t", glued ? "SpaceAfter=No\n" : "_\n"});
    }
    for (const arner_segment& segment : word) {
      append_all(out, {std::to_string(id++), "\t", segment.form, "\t", segment.stem, "\t",
                       segment.part_of_speech, "\t_\t", segment.features,
                       "\t_\t_\t_\tBytes=", std::to_string(segment.start), ":",
                       std::to_string(segment.end), "|Chunk=", segment.chunk,
                       glued && word.size() == 1 ? "|SpaceAfter=No\n" : "\n"});
    }
  }
  out += '\n';
}

void write_sentences(std::string& out, std::span<const arner_segment> segments,
                     std::string_view text, std::size_t line) {
  while (!segments.empty()) {
    append_all(out, {"# sent_id = ", std::to_string(line), ".",
                     std::to_string(segments[0].sentence + 1), "\n"});
    write_sentence(out, take_run(segments, &arner_segment::sentence), text);
  }
}

void write_forms(std::string& out, std::span<const arner_segment> segments) {
  for (const arner_segment& segment : segments)
    append_all(out, {&segment == segments.data() ? "" : " ", segment.form});
  out += '\n';
}

void analyze(arner_session* session, bool segments_only, const Batch& batch, std::string& out) {
  arner_analysis analysis = ARNER_ANALYSIS_INIT;
  arner_error error;
  std::size_t line = batch.first_line;
  for (std::string_view rest = batch.lines; !rest.empty(); ++line) {
    const std::string_view text = take_line(rest);
    check_line(arner_analyze(session, text.data(), text.size(), 0, &analysis, &error), error,
               batch.path, line);
    const std::span segments(analysis.segments, analysis.segment_count);
    if (segments_only) {
      write_forms(out, segments);
    } else {
      write_sentences(out, segments, text, line);
    }
  }
}

void transliterate(arner_session* session, bool to_latin, const Batch& batch, std::string& out) {
  arner_string result;
  arner_error error;
  std::size_t line = batch.first_line;
  for (std::string_view rest = batch.lines; !rest.empty(); ++line) {
    const std::string_view text = take_line(rest);
    check_line((to_latin ? arner_to_buckwalter : arner_from_buckwalter)(
                   session, text.data(), text.size(), &result, &error),
               error, batch.path, line);
    out.append(result.data, result.length).push_back('\n');
  }
}

}  // namespace

void run(const AnalyzeSettings& settings) {
  const ModelHandle model = open_handle(settings.model);
  stream(settings, false, [&]() -> BatchWorker {
    return [&, session = std::shared_ptr(create_session(model.get()))](const Batch& batch,
                                                                       std::string& out) {
      if (settings.buckwalter.empty())
        return analyze(session.get(), settings.segments_only, batch, out);
      transliterate(session.get(), settings.buckwalter == "to", batch, out);
    };
  });
}

}  // namespace arner::cli
