#include "core/base/environment.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <fstream>
#include <thread>

#include "core/base/text.h"

namespace fettle {

namespace fs = std::filesystem;
using Seconds = std::chrono::duration<double>;

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

fs::path home_folder() { return environment("HOME").value_or("."); }

fs::path user_cache_folder() { return environment("XDG_CACHE_HOME").value_or(home_folder() / ".cache"); }

fs::path user_data_folder() { return environment("XDG_DATA_HOME").value_or(home_folder() / ".local" / "share"); }

fs::path sibling_program(const char* name) { return fs::read_symlink("/proc/self/exe").parent_path() / name; }

std::optional<fs::path> find_on_path(const std::string& name) {
  const std::string folders = environment("PATH").value_or("");
  for (const std::string_view folder : split(folders, ':')) {
    fs::path program = fs::path(folder) / name;
    if (program.is_absolute() && ::access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

int usable_cores() {
  cpu_set_t mask;
  int cores = ::sched_getaffinity(0, sizeof mask, &mask) == 0 ? CPU_COUNT(&mask) : 1;
  double quota = 0;
  double period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period) {
    cores = std::min(cores, static_cast<int>(std::ceil(quota / period)));
  }
  return std::max(cores, 1);
}

double unix_seconds() { return Seconds(std::chrono::system_clock::now().time_since_epoch()).count(); }

double steady_seconds() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

void sleep_seconds(double seconds) { std::this_thread::sleep_for(Seconds(seconds)); }

}  // namespace fettle
