#include "core/remote/sending.h"

#include <algorithm>
#include <deque>
#include <set>

#include "core/digest/digest.h"
#include "core/hub/datasets.h"
#include "core/remote/file_parts.h"
#include "core/remote/findings.h"
#include "core/remote/hub_items.h"
#include "core/remote/local_paths.h"
#include "core/remote/mirror.h"
#include "core/remote/model_fetch.h"

namespace fettle::remote {
namespace {

constexpr size_t max_sent_files = 500000;
constexpr size_t files_per_request = 200;

struct OutgoingFile {
  fs::path path;
  std::string name;  ///< Below the tree's top.
  uint64_t bytes = 0;
  std::string hash = {};
  uint64_t held = 0;  ///< By the host.
  bool is_there = false;
};

/// Links are followed, as Fettle's readers follow them. Hidden entries, such as `.git`, stay here.
std::vector<OutgoingFile> files_below(const fs::path& top, const std::string& name, Link& link) {
  if (!fs::is_directory(top)) {
    open_to_read(top);
    return {{top, name, size_or_zero(top)}};
  }
  std::vector<OutgoingFile> files;
  size_t seen = 0;
  for (fs::recursive_directory_iterator entry(top, fs::directory_options::follow_directory_symlink), end; entry != end;
       ++entry) {
    link.wait();
    const std::string below = name + '/' + entry->path().lexically_relative(top).string();
    if (++seen > max_sent_files || !stays_inside(below))
      fail(findings::too_many_files({{"path", top.string()}, {"limit", max_sent_files}}));
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back({entry->path(), below, entry->file_size()});
    }
  }
  std::ranges::sort(files, {}, &OutgoingFile::name);
  return files;
}

/// Requests whose answers say only that they were met.
class Pipeline {
 public:
  /// `progress` counts what has arrived, since ssh takes megabytes at once however slow the link is.
  explicit Pipeline(Link& link, Progress progress) : link_(link), progress_(std::move(progress)) {}

  void send(const Json& request, std::string body) {
    sizes_.push_back(body.size());
    under_way_ += weight_of(body.size());
    link_.on_progress()(progress_);
    link_.send(request, std::move(body));
    settle(parts_under_way * part_bytes);
  }

  void settle(size_t allowed = 0) {
    for (; under_way_ > allowed; sizes_.pop_front()) {
      link_.receive();
      under_way_ -= weight_of(sizes_.front());
      progress_.done += sizes_.front();
      link_.on_progress()(progress_);
    }
  }

 private:
  static size_t weight_of(size_t bytes) { return std::max<size_t>(bytes, 8 << 10); }

  Link& link_;
  Progress progress_;
  std::deque<size_t> sizes_;
  size_t under_way_ = 0;
};

void ask_what_is_held(Link& link, std::vector<OutgoingFile>& files) {
  constexpr size_t hashes_per_request = 10000;
  for (size_t first = 0; first < files.size(); first += hashes_per_request) {
    const size_t count = std::min(hashes_per_request, files.size() - first);
    Json hashes = Json::array();
    for (size_t i = 0; i < count; ++i) hashes.push_back({files[first + i].hash, files[first + i].bytes});
    const Json held = link.ask({{"op", "held"}, {"files", hashes}}).head.at("held");
    for (size_t i = 0; i < count; ++i) {
      OutgoingFile& file = files[first + i];
      file.is_there = held.at(i) == true;
      file.held = file.is_there ? file.bytes : std::min(file.bytes, held.at(i).get<uint64_t>());
    }
  }
}

void send_contents(Link& link, std::vector<OutgoingFile>& files, const std::string& subject) {
  ask_what_is_held(link, files);
  Progress progress{Progress::Activity::uploading, subject};
  for (const OutgoingFile& file : files) {
    progress.total += file.bytes;
    progress.done += file.held;
  }
  Pipeline pipeline(link, progress);
  std::set<std::string> sent;
  for (const OutgoingFile& file : files) {
    if (file.is_there || !sent.insert(file.hash).second) continue;
    const Descriptor source = open_to_read(file.path);
    uint64_t offset = file.held;
    do {
      const size_t bytes = std::min<uint64_t>(part_bytes, file.bytes - offset);
      std::string part = read_part(source, offset, bytes, file.path);
      if (part.size() != bytes) fail(findings::transfer_damaged({{"path", file.path.string()}}));
      pipeline.send(
          {{"op", "put"}, {"hash", file.hash}, {"bytes", file.bytes}, {"offset", offset}, {"name", file.name}},
          std::move(part));
      offset += bytes;
    } while (offset < file.bytes);
  }
  pipeline.settle();
}

void send_names(Link& link, const std::vector<OutgoingFile>& files) {
  Pipeline pipeline(link, {Progress::Activity::uploading, link.host()});
  for (size_t first = 0; first < files.size(); first += files_per_request) {
    std::vector<std::string> texts;
    for (size_t i = first; i < std::min(first + files_per_request, files.size()); ++i)
      texts.insert(texts.end(), {files[i].hash, files[i].name});
    pipeline.send({{"op", "place"}}, pack_texts(texts));
  }
  pipeline.settle();
}

}  // namespace

std::string Sender::send(const fs::path& path) {
  const fs::path top = RunFolder(path).path();
  // The name stands in configs, which are UTF-8.
  const std::string name = try_parse_json(to_text(top.filename().string()));
  std::vector<OutgoingFile> files = files_below(top, name, link_);
  Digest digest;
  digest.add_field(name);
  for (OutgoingFile& file : files) {
    file.hash = remembered_hash_of(file.path, [&] { link_.wait(); });
    digest.add_field(file.name).add_field(file.hash);
  }
  const std::string tree = digest.hex().substr(0, 32);
  std::string there;
  link_.persist([&] {
    const Json found = link_.ask({{"op", "find"}, {"tree", tree}}).head;
    there = found.at("folder").get<std::string>() + '/' + name;
    if (found.at("ready") == true) return;
    send_contents(link_, files, name);
    send_names(link_, files);
    link_.ask({{"op", "publish"}, {"tree", tree}, {"name", name}});
  });
  note(there, top);
  return there;
}

std::string Sender::send_model(const std::string& name) {
  if (const std::optional<RunFolder> run = mirror_named(name)) {
    const HostLink state = HostLink::load(*run).value();
    const bool is_here = path_exists(run->model());
    if (state.host == link_.host() && (!is_here || model_is_as_fetched(*run))) {
      note(state.folder, run->path());
      paths_.update(state.paths);
      return state.folder + (run->path() == RunFolder(name).path() ? "" : "/model");
    }
    if (!is_here) fail(findings::host_differs({{"path", run->path().string()}, {"host", state.host}}));
  }
  const RunFolder run(name);
  if (!name.starts_with('/') && !path_exists(name)) return name;
  return send(run.is_run() ? run.model() : run.path());
}

void Sender::provide(const HubItem& item, const std::string& option) {
  provide_from_hub(link_, item, option);
  note(item.name, item.name);
}

Config Sender::send_inputs(Config config) {
  // What is missing is told before anything is sent.
  Findings missing;
  for (const OptionSpec* option : all_options()) {
    const std::string path = as_cell(config.value(*option));
    if (names_file(*option) && path.starts_with('/') && !path_exists(path) && !mirror_named(path))
      missing.push_back(findings::file_missing({{"path", path}}).in(path).about(option->key));
  }
  throw_if_errors(missing);
  for (const OptionSpec* option : all_options()) {
    const std::string path = as_cell(config.value(*option));
    const bool is_model = option->type == OptionType::model;
    if (!names_file(*option) || !config.has(*option)) continue;
    if (path.starts_with('/')) {
      config.set(*option, is_model ? send_model(path) : send(path));
    } else if (is_model || is_hub_dataset(path)) {
      provide({path, config[options::revision]}, option->key);
    }
  }
  return config;
}

std::string Sender::send_config(const Config& config, const fs::path& file) {
  const TemporaryFolder scratch;
  const fs::path copy = scratch.path() / file.filename();
  write_json(copy, send_inputs(config).to_json());
  std::string there = send(copy);
  note(there, fs::absolute(file));
  return there;
}

std::vector<std::string> Sender::send_overrides(const std::vector<std::string>& overrides) {
  std::vector<std::string> texts;
  for (const std::string& text : overrides) {
    Config here;
    here.apply_overrides({text}, fs::current_path());
    const Config there = send_inputs(here);
    texts.push_back(text);
    for (const OptionSpec* option : all_options()) {
      if (there.value(*option) == here.value(*option)) continue;
      const std::string start = option->key + std::string("=");
      if (text.starts_with(start)) texts.pop_back();
      texts.push_back(start + to_text(there.value(*option)));
    }
  }
  return texts;
}

}  // namespace fettle::remote
