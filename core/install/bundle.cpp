#include "core/install/bundle.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "core/base/environment.h"
#include "core/base/runtime.h"
#include "core/base/text.h"
#include "core/hosts/system_program.h"
#include "core/install/findings.h"

namespace fettle {
namespace {

constexpr double seconds_to_pack = 600;

/// glibc's parts must match the host's loader, and NVIDIA's its driver or LibTorch.
bool stays_behind(std::string_view library) {
  constexpr std::array starts = {"libc.so",    "libm.so",      "libmvec.so", "libdl.so",  "libpthread.so", "librt.so",
                                 "libutil.so", "libresolv.so", "libcuda",    "libcublas", "libnccl",       "libnv"};
  return std::ranges::any_of(starts, [&](const char* start) { return library.starts_with(start); });
}

/// Those whose libraries `fettle setup` fetches on the host.
std::vector<std::string> runtime_folders() {
  std::vector<std::string> folders;
  for (const TorchBuild& build : carried_builds()) {
    if (const auto torch = find_torch(build)) folders.push_back(torch->parent_path() / "");
  }
  if (const auto arrow = find_arrow()) folders.push_back(*arrow / "");
  return folders;
}

int glibc_of_file(const fs::path& file) { return glibc_needed_by(MappedFile(file).bytes()); }

}  // namespace

int glibc_needed_by(std::string_view binary) {
  using namespace std::string_view_literals;
  constexpr std::string_view mark = "\0GLIBC_2."sv;
  int newest = 0;
  // From the capital, since a binary is full of zeros.
  for (size_t at = 1; (at = binary.find(mark.substr(1), at)) != binary.npos; ++at) {
    int minor = 0;
    std::from_chars(binary.data() + at + mark.size() - 1, binary.data() + binary.size(), minor);
    if (binary[at - 1] == mark[0]) newest = std::max(newest, minor);
  }
  return newest;
}

Bundle::Bundle(std::string host) : host_(std::move(host)), root_(sibling_program("..").lexically_normal()) {
  for (const char* program : {"bin/fettle", "bin/fettle-worker"}) programs_.push_back({root_ / program, program});
  add_folder("lib/fettle", programs_);
  add_folder("share/fettle/setup", others_);
  add_libraries();
}

void Bundle::add_folder(const fs::path& folder, std::vector<Entry>& entries) const {
  std::error_code absent;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(root_ / folder, absent)) {
    if (file.is_regular_file() && file.path().parent_path() != carried_libraries())
      entries.push_back({file.path(), file.path().lexically_relative(root_)});
  }
}

void Bundle::add_libraries() {
  std::vector<std::string> command = {"ldd"};
  for (const Entry& program : programs_) command.push_back(program.from);
  const ProgramResult listing = run_program(command, seconds_to_pack);
  if (!listing.succeeded) fail(findings::install_failed({{"host", host_}, {"reason", output_tail(listing.output)}}));

  const std::vector<std::string> fetched = runtime_folders();
  std::map<std::string, fs::path> found;
  for (const std::string& line : listing.lines_after("\t")) {  // NAME => PATH (ADDRESS)
    const size_t arrow = line.find(" => /");
    if (arrow == line.npos || line.starts_with('/') || stays_behind(line)) continue;
    const fs::path file = fs::canonical(line.substr(arrow + 4, line.rfind(" (") - arrow - 4));
    if (std::ranges::none_of(fetched, [&](const std::string& folder) { return file.string().starts_with(folder); }))
      found.emplace(line.substr(0, arrow), file);
  }
  for (const auto& [name, file] : found)
    libraries_.push_back({file, carried_libraries().lexically_relative(root_) / name});
}

int Bundle::glibc_needed() const {
  int newest = 0;
  for (const Entry& program : programs_) newest = std::max(newest, glibc_of_file(program.from));
  return newest;
}

void Bundle::suit_glibc(int minor) {
  std::erase_if(libraries_, [&](const Entry& library) { return glibc_of_file(library.from) > minor; });
}

std::vector<Bundle::Entry> Bundle::all_entries() const {
  std::vector<Entry> entries = programs_;
  for (const auto* more : {&libraries_, &others_}) entries.insert(entries.end(), more->begin(), more->end());
  return entries;
}

uint64_t Bundle::bytes() const {
  uint64_t sum = 0;
  for (const Entry& entry : all_entries()) sum += fs::file_size(entry.from);
  return sum;
}

fs::path Bundle::pack(const fs::path& scratch) const {
  const fs::path tree = scratch / "tree";
  for (const Entry& entry : all_entries()) {
    make_folder((tree / entry.to).parent_path());
    fs::create_symlink(entry.from, tree / entry.to);
  }
  fs::path archive = scratch / "fettle.tar.gz";
  const ProgramResult packing = run_program({"tar", "--create", "--dereference", "--use-compress-program=gzip -1",
                                             "--file", archive, "--directory", tree, "."},
                                            seconds_to_pack);
  if (!packing.succeeded) fail(findings::install_failed({{"host", host_}, {"reason", output_tail(packing.output)}}));
  return archive;
}

}  // namespace fettle
