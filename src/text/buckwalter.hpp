// Buckwalter's one-to-one transliteration. Characters outside its table pass through unchanged.
#pragma once

#include <string>
#include <string_view>

namespace arner {

void append_buckwalter(std::string& out, std::string_view arabic);
void append_arabic(std::string& out, std::string_view buckwalter);

}  // namespace arner
