#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace fettle {

/// An environment variable; an empty one counts as unset.
std::optional<std::string> environment(const char* name);

std::filesystem::path home_folder();
/// `$XDG_CACHE_HOME`, or its default.
std::filesystem::path user_cache_folder();
/// `$XDG_DATA_HOME`, or its default.
std::filesystem::path user_data_folder();
/// One of Fettle's programs, which all lie beside the running one.
std::filesystem::path sibling_program(const char* name);
/// A program in one of the `PATH`'s absolute folders.
std::optional<std::filesystem::path> find_on_path(const std::string& name);

/// The cores that this process may use, within its affinity mask and its container's quota.
int usable_cores();

double unix_seconds();
/// For intervals: never jumps, and stands still while the machine sleeps.
double steady_seconds();
void sleep_seconds(double seconds);

}  // namespace fettle
