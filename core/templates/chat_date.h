#pragma once

#include <ctime>

#include "core/tokenizer/chat_files.h"

/// Some templates write today's date into the system turn, which would change a run's tokens overnight.
namespace fettle {

/// In local time, as in 2025-01-31.
std::string today();
/// That day at midnight. Throws if it is none.
std::tm parse_chat_date(const std::string& date);
/// As Python's `strftime`.
std::string format_chat_date(const std::tm& day, const std::string& format);
bool reads_date(const ChatFiles& files);

}  // namespace fettle
