#include "projection/transfer.hpp"

#include <algorithm>
#include <numeric>

namespace arner {
namespace {

enum class Use : std::uint8_t { unlinked, linked, taken };

/// `image` holds the mention's tokens in the target, in order.
Fate judge(std::span<const std::size_t> image, std::span<const Use> uses, std::size_t bridge) {
  if (image.empty()) return Fate::unaligned;
  const std::size_t length = image.back() - image.front() + 1;
  const std::size_t gaps = length - image.size();
  if (gaps > bridge) return Fate::split;
  const std::span run = uses.subspan(image.front(), length);
  if (std::cmp_not_equal(std::ranges::count(run, Use::unlinked), gaps)) return Fate::split;
  return std::ranges::count(run, Use::taken) == 0 ? Fate::kept : Fate::overlapping;
}

int rank_of(const Mention& mention) {
  if (is_pronominal(mention.type)) return 2;
  return split_level(mention.type).is_name() ? 0 : 1;
}

}  // namespace

Transfer transfer(const std::vector<Mention>& mentions, std::span<const Link> links,
                  std::size_t target_tokens, std::size_t bridge) {
  std::vector<Use> uses(target_tokens, Use::unlinked);
  std::vector<std::vector<std::size_t>> images(mentions.size());
  for (const auto [source, target] : links) {
    uses[target] = Use::linked;
    const auto owner = std::ranges::upper_bound(mentions, source, {}, &Mention::last);
    if (owner != mentions.end() && owner->first <= source)
      images[owner - mentions.begin()].push_back(target);
  }

  std::vector<std::size_t> order(mentions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return rank_of(mentions[i]); });
  Transfer result{.fates = std::vector<Fate>(mentions.size())};
  for (const std::size_t i : order) {
    std::vector<std::size_t>& image = images[i];
    std::ranges::sort(image);
    image.erase(std::ranges::unique(image).begin(), image.end());
    result.fates[i] = judge(image, uses, bridge);
    if (result.fates[i] != Fate::kept) continue;
    result.mentions.push_back(
        {.first = image.front(), .last = image.back() + 1, .type = mentions[i].type});
    std::fill_n(&uses[image.front()], image.back() + 1 - image.front(), Use::taken);
  }
  return result;
}

}  // namespace arner
