#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arner {

inline constexpr std::size_t kMaxListedNames = 20'000'000;

/// Calls `visit(name, line)` for each name in a list as people and spreadsheets save them: the
/// first cell of each row, between tabs, commas or semicolons. Empty rows, `#` comments and a
/// heading such as "name" or "الاسم" are skipped, as are the titles above a table's heading. A
/// table whose first cell has no letter is refused, since the names are then likely to be in
/// another column.
void for_each_name(const std::string& path, const std::string& encoding,
                   const std::function<void(std::string_view, std::size_t)>& visit);

}  // namespace arner
