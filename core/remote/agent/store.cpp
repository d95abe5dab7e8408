#include "core/remote/agent/store.h"

#include <fcntl.h>
#include <unistd.h>

#include "core/base/disk.h"
#include "core/base/environment.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"

namespace fettle::remote {
namespace {

const std::string& checked_name(const std::string& name) {
  if (!stays_inside(name)) throw ProtocolError(name);
  return name;
}

fs::path content_file(const std::string& hash) { return agent_folder() / "contents" / checked_name(hash); }

fs::path partial_content(const std::string& hash) { return content_file(hash + ".partial"); }

/// Two machines may send the same content at once. They write the same bytes to the same places.
void write_part(const fs::path& file, uint64_t offset, std::string_view part, bool syncs) {
  const Descriptor output(::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!output || ::lseek(output.get(), static_cast<off_t>(offset), SEEK_SET) < 0) fail_to_write(file, errno);
  write_all(output, part, file);
  if (syncs && ::fsync(output.get()) != 0) fail_to_write(file, errno);
}

}  // namespace

fs::path agent_folder() {
  // A config's paths are made canonical when it is read, and these must then be the same.
  static const fs::path folder = fs::weakly_canonical(fs::absolute(user_data_folder() / "fettle" / "received"));
  return folder;
}

Store::~Store() {
  std::error_code ignored;
  if (!own_.empty()) fs::remove_all(own_, ignored);
}

Json Store::held(const std::string& hash, uint64_t bytes) {
  if (path_exists(content_file(hash)) && size_or_zero(content_file(hash)) == bytes) return true;
  return size_or_zero(partial_content(hash));
}

void Store::put(const std::string& hash, uint64_t bytes, uint64_t offset, std::string_view part,
                const std::string& name) {
  if (held(hash, bytes) == true) return;
  const fs::path partial = partial_content(hash);
  if (offset == 0) {
    // People's data is for their own eyes, whatever the umask of a shared machine.
    make_folder(partial.parent_path());
    fs::permissions(agent_folder(), fs::perms::owner_all);
  }
  // Parts that were under way when an earlier one failed would leave a hole.
  if (offset > size_or_zero(partial) && held(hash, bytes) != true) fail(findings::transfer_damaged({{"path", name}}));
  const bool is_last = offset + part.size() >= bytes;
  Findings errors;
  collect(errors, [&] {
    if (bytes - offset > free_disk_bytes(partial)) fail_to_write(name, ENOSPC);
    write_part(partial, offset, part, is_last && offset > 0);
    if (is_last && hash_of(partial) != hash) fail(findings::transfer_damaged({{"path", name}}));
  });
  std::error_code taken_by_another;
  if (!errors.empty()) fs::remove(partial, taken_by_another);
  if (errors.empty() && is_last) fs::rename(partial, content_file(hash), taken_by_another);
  if (held(hash, bytes) != true) throw_if_errors(errors);
}

fs::path Store::tree(const std::string& hash) { return agent_folder() / "inputs" / checked_name(hash); }

fs::path Store::own_folder() {
  if (!own_.empty()) return own_;
  make_folder(agent_folder() / "scratch");
  std::string name = agent_folder() / "scratch" / "XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) fail_to_write(name, errno);
  return own_ = name;
}

void Store::place(const std::string& hash, const std::string& name) {
  const fs::path file = own_folder() / "tree" / checked_name(name);
  make_folder(file.parent_path());
  link_or_copy(content_file(hash), file);
}

void Store::publish(const std::string& tree_hash, const std::string& top) {
  const fs::path made = own_folder() / "tree";
  if (!path_exists(made / checked_name(top))) make_folder(made / top);
  make_folder(tree(tree_hash).parent_path());
  if (::rename(made.c_str(), tree(tree_hash).c_str()) != 0 && errno != ENOTEMPTY && errno != EEXIST)
    fail_to_write(tree(tree_hash), errno);
  fs::remove_all(made);
}

fs::path Store::scratch() {
  fs::path folder = own_folder() / std::to_string(++scratches_);
  make_folder(folder);
  return folder;
}

}  // namespace fettle::remote
