#include "cli/selection_report.hpp"

#include <cmath>
#include <span>

#include "cli/output.hpp"
#include "train/recipe_names.hpp"

namespace arner::cli {
namespace {

constexpr std::array<std::string_view, 4> kInks = {"#1f66b3", "#2e8540", "#8a4fb0", "#d9541e"};

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Feature selection</title>
<style>
body { max-width: 62em; margin: 2em auto; padding: 0 1em; font: 15px/1.4 sans-serif }
table { display: inline-table; margin: 0 2em 1em 0; border-collapse: collapse }
td, th { padding: .1em .6em; text-align: right } td:nth-child(2) { text-align: left }
caption, .kept { font-weight: bold } svg { display: block; font-size: 12px }
</style>
</head>
<body>
<h1>Feature selection</h1>
)";

std::string escaped(std::string_view text) {
  std::string out;
  append_html(out, text);
  return out;
}

std::string_view ink(const Curve& curve) {
  return kInks.at(static_cast<std::size_t>(curve.algorithm));
}
std::string title(const Curve& curve) { return curve.type.empty() ? "All classes" : curve.type; }

std::string chart(std::span<const Curve> curves) {
  double low = 100;
  double high = 0;
  for (const Curve& curve : curves) {
    for (const Tally& tally : curve.growth) {
      low = std::min(low, 5 * std::floor(tally.f1() / 5));
      high = std::max(high, (5 * std::floor(tally.f1() / 5)) + 5);
    }
  }
  const std::size_t steps = curves[0].ranking.size();
  const auto x = [&](std::size_t count) { return 50 + (640 * count / steps); };
  const auto y = [&](double f1) { return std::lround(230 - (220 * (f1 - low) / (high - low))); };

  std::string svg =
      R"(<svg width="720" height="275" role="img" aria-label="F1 by count of features">)"
      R"(<text x="370" y="270" text-anchor="middle">features added, in rank order</text><text y="125">F1</text>)";
  for (auto f1 = static_cast<int>(low); f1 <= high; f1 += 5) {
    svg += concat(R"(<path stroke="#ddd" d="M50 )", y(f1),
                  R"(h640"/><text x="44" text-anchor="end" y=")", y(f1) + 4, "\">", f1, "</text>");
  }
  for (std::size_t count = 0; count <= steps; ++count)
    svg += concat(R"(<text y="248" text-anchor="middle" x=")", x(count), "\">", count, "</text>");
  for (const Curve& curve : curves) {
    svg +=
        concat(R"(<polyline fill="none" stroke-width="2" stroke=")", ink(curve), R"(" points=")");
    for (std::size_t count = 0; count <= steps; ++count)
      svg += concat(x(count), ",", y(curve.growth[count].f1()), " ");
    svg += concat(R"("/><circle r="5" fill=")", ink(curve), R"(" cx=")", x(curve.best), R"(" cy=")",
                  y(curve.growth[curve.best].f1()), "\"/>");
  }
  return svg + "</svg>\n";
}

std::string table(const Curve& curve, const SelectionSettings& settings) {
  std::string html =
      concat(R"(<table><caption style="color:)", ink(curve), "\">", name_of(curve.algorithm),
             curve.chosen ? " (chosen)" : "",
             "</caption>\n<tr><th>Rank<th>Feature<th>Votes<th>F1 alone<th>F1 so far\n");
  for (std::size_t rank = 0; rank < curve.ranking.size(); ++rank) {
    const std::size_t candidate = curve.ranking[rank];
    html += concat(rank < curve.best ? R"(<tr class="kept">)" : "<tr>", "<td>", rank + 1, "<td>",
                   escaped(settings.candidates[candidate]), "<td>",
                   fixed(curve.votes[candidate], 2), "<td>", fixed(curve.alone[candidate].f1(), 2),
                   "<td>", fixed(curve.growth[rank + 1].f1(), 2), "\n");
  }
  return html + "</table>\n";
}

}  // namespace

std::string selection_summary(const Selection& selection, const SelectionSettings& settings) {
  std::string summary;
  for (const Curve& curve : selection.curves) {
    if (!curve.chosen) continue;
    summary += concat(padded(title(curve), -12), " ", padded(name_of(curve.algorithm), -7),
                      padded(fixed(curve.growth[curve.best].f1(), 2), 6), "  ",
                      join(settings.always, ","));
    for (const std::size_t candidate : std::span(curve.ranking).first(curve.best))
      summary += "," + settings.candidates[candidate];
    summary += '\n';
  }
  return summary;
}

std::string selection_page(const Selection& selection, const SelectionSettings& settings) {
  std::string html = concat(
      kHead, "<p>Every trial has the features <b>", escaped(join(settings.always, ", ")),
      "</b>. F1 is on held-out sentences, over ",
      settings.by_genre ? "the genres" : concat(settings.folds, " folds"),
      ", which rank the features by ", settings.voting == Voting::fuzzy ? "fuzzy" : "classic",
      " Borda voting. Each learner's best set is in bold.</p>\n");
  for (std::size_t first = 0; first < selection.curves.size();
       first += settings.algorithms.size()) {
    const auto curves = std::span(selection.curves).subspan(first, settings.algorithms.size());
    html += concat("<h2>", escaped(title(curves[0])), "</h2>\n", chart(curves));
    for (const Curve& curve : curves) html += table(curve, settings);
  }
  return html + "</body>\n</html>\n";
}

}  // namespace arner::cli
