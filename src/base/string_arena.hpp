#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace arner {

/// Holds strings at fixed addresses until it is cleared, and keeps its memory for the next ones.
class StringArena {
 public:
  void clear() {
    // Ever longer strings would each get a block, and leave the last ones idle.
    most_stored_ = std::max(most_stored_, stored_);
    if (held_ > kMostWaste * (most_stored_ + kBlockBytes)) {
      blocks_.clear();
      held_ = 0;
    }
    block_ = used_ = stored_ = 0;
  }

  /// Stores the parts as one string, with a NUL after it.
  std::string_view store(std::initializer_list<std::string_view> parts) {
    std::size_t size = 0;
    for (const std::string_view part : parts) size += part.size();
    char* const start = allocate(size + 1);
    char* end = start;
    for (const std::string_view part : parts) end = std::ranges::copy(part, end).out;
    *end = '\0';
    return {start, size};
  }

 private:
  static constexpr std::size_t kBlockBytes = 8192;
  static constexpr std::size_t kMostWaste = 4;

  char* allocate(std::size_t size) {
    for (; block_ < blocks_.size() && used_ + size > blocks_[block_].size(); used_ = 0) ++block_;
    if (block_ == blocks_.size()) held_ += blocks_.emplace_back(std::max(size, kBlockBytes)).size();
    stored_ += size;
    used_ += size;
    return &blocks_[block_][used_ - size];
  }

  std::vector<std::vector<char>> blocks_;
  std::size_t block_ = 0;
  std::size_t used_ = 0;  ///< Of that block
  std::size_t held_ = 0;  ///< Bytes in all blocks
  std::size_t stored_ = 0;
  std::size_t most_stored_ = 0;
};

}  // namespace arner
