#include "core/remote/receiving.h"

#include <unistd.h>

#include "core/base/disk.h"
#include "core/base/text.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"
#include "core/remote/local_paths.h"
#include "core/runs/run_folder.h"

namespace fettle::remote {
namespace {

/// A host cannot fill this machine's disk.
void require_room(const fs::path& target, uint64_t bytes) {
  if (bytes > free_disk_bytes(target) / 10 * 9) fail_to_write(target, ENOSPC);
}

Json read_request(const std::string& folder, const ListedFile& file, uint64_t offset) {
  return {{"op", "read"},
          {"path", folder + '/' + file.path},
          {"offset", offset},
          {"bytes", std::min<uint64_t>(part_bytes, file.bytes - offset)}};
}

/// Appends the rest of the file to `target`, as long as `accepts` the parts.
bool append_rest(Link& link, const std::string& folder, const ListedFile& file, const fs::path& target,
                 const std::function<bool(const Frame&)>& accepts) {
  make_folder(target.parent_path());
  const Descriptor output = open_to_append(target);
  uint64_t received = std::min(size_or_zero(target), file.bytes);
  require_room(target, file.bytes - received);
  bool is_whole = true;
  for (uint64_t asked = received; received < (is_whole ? file.bytes : std::min(asked, file.bytes));
       received += part_bytes) {
    for (; is_whole && asked < file.bytes && asked - received < parts_under_way * part_bytes; asked += part_bytes)
      link.send(read_request(folder, file, asked));
    const Frame part = link.receive();
    is_whole = is_whole && part.body.size() == std::min<uint64_t>(part_bytes, file.bytes - received) && accepts(part);
    if (is_whole) write_all(output, part.body, target);
  }
  return is_whole;
}

}  // namespace

std::vector<ListedFile> list_folder(Link& link, const std::string& folder) {
  return parse_listing(link.ask({{"op", "list"}, {"folder", folder}}).head.at("files"));
}

bool receive_file(Link& link, const std::string& folder, const ListedFile& file, const fs::path& partial,
                  Progress& progress) {
  if (size_or_zero(partial) > file.bytes) fs::remove(partial);
  progress.done += size_or_zero(partial);
  const bool is_whole = append_rest(link, folder, file, partial, [&](const Frame& part) {
    progress.done += part.body.size();
    link.on_progress()(progress);
    return part.head.at("stamp") == file.stamp;
  });
  if (!is_whole) fs::remove(partial);
  if (is_whole && ::fsync(open_to_read(partial).get()) != 0) fail_to_write(partial, errno);
  return is_whole;
}

void receive_checked(Link& link, const std::string& folder, const ListedFile& file, const fs::path& partial,
                     Progress& progress) {
  // What an earlier attempt left may be damaged, so it gets a second chance from the start.
  for (int attempts = size_or_zero(partial) > 0 ? 2 : 1; attempts > 0; --attempts) {
    const uint64_t before = progress.done;
    if (receive_file(link, folder, file, partial, progress)) {
      link.send({{"op", "hash"}, {"path", folder + '/' + file.path}});
      const std::string hash = hash_of(partial, [&] { link.wait(); });
      if (link.receive().head.at("hash") == hash) return;
    }
    fs::remove(partial);
    progress.done = before;
  }
  fail(findings::transfer_damaged({{"path", link.host() + ':' + folder + '/' + file.path}}));
}

void receive_growth(Link& link, const std::string& folder, const ListedFile& file, const fs::path& target) {
  // A restart there drops a torn last line, so the copy's end is compared before more is added.
  constexpr uint64_t compared = 256;
  const uint64_t held = size_or_zero(target);
  const uint64_t overlap = std::min(held, compared);
  if (held > file.bytes) {
    fs::resize_file(target, 0);
  } else if (held > 0) {
    const std::string part = link.ask(read_request(folder, file, held - overlap)).body;
    if (part.size() <= file.bytes - held + overlap &&
        part.starts_with(read_part(open_to_read(target), held - overlap, overlap, target))) {
      require_room(target, part.size());
      write_all(open_to_append(target), std::string_view(part).substr(overlap), target);
    } else {
      fs::resize_file(target, 0);
    }
  }
  append_rest(link, folder, file, target, [](const Frame&) { return true; });
}

void localise_file(const fs::path& file, const fs::path& name, const Json& paths) {
  if (!holds_paths(name)) return;
  const std::string before = read_file(file, 64 << 20);
  const std::string after = with_local_paths(name, before, paths);
  if (try_parse_json(before) != try_parse_json(after)) write_file(file, after);
}

HostOutput::HostOutput(Link& link, const fs::path& target)
    : link_(link), target_(RunFolder(target).path()), name_(try_parse_json(to_text(target_.filename().string()))) {
  const fs::path nearest = nearest_existing(target_.parent_path());
  if (::access((nearest / "").c_str(), W_OK) != 0) fail_to_write(target_, errno);
  link_.checked([&] { folder_ = link_.ask({{"op", "scratch"}}).head.at("folder"); });
}

void HostOutput::fetch(const Json& paths, const std::function<void()>& before_replacing) {
  const fs::path staging = target_.parent_path() / ('.' + name_ + '.' + std::to_string(::getpid()) + ".partial");
  const std::shared_ptr<void> removal(nullptr, [&](void*) {
    std::error_code ignored;
    fs::remove_all(staging, ignored);
  });
  std::vector<ListedFile> files;
  link_.checked([&] {
    files = list_folder(link_, folder_);
    std::erase_if(files, [&](const ListedFile& file) { return !(file.path + '/').starts_with(name_ + '/'); });
    Progress progress{Progress::Activity::downloading, name_};
    for (const ListedFile& file : files) progress.total += file.bytes;
    for (const ListedFile& file : files) {
      receive_checked(link_, folder_, file, staging / file.path, progress);
      if (file.path != name_) localise_file(staging / file.path, file.path, paths);
    }
  });
  if (!files.empty()) before_replacing();
  for (const ListedFile& file : files) {
    const fs::path target = target_.string() + file.path.substr(name_.size());
    if (ascii_lower(target.filename().string()) == "remote.json" && target != target_) continue;
    make_folder(target.parent_path());
    fs::rename(staging / file.path, target);
  }
}

}  // namespace fettle::remote
