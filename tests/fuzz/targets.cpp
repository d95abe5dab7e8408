// libFuzzer's targets; FETTLE_FUZZ_TARGET picks one. Whatever the bytes are, a reader gives a result or a `Failure`.

#include <fstream>

#include "core/base/environment.h"
#include "core/inspect/review.h"
#include "core/interop/import.h"
#include "core/models/torch_file.h"
#include "core/remote/frames.h"
#include "core/remote/local_paths.h"
#include "core/tasks/abilities.h"
#include "core/tasks/token_classification/outputs/spans.h"
#include "core/templates/chat_template.h"

namespace {

using namespace fettle;

fs::path saved_as(const char* name, std::string_view bytes) {
  static const TemporaryFolder scratch;
  std::ofstream(scratch.path() / name, std::ios::binary) << bytes;
  return scratch.path() / name;
}

void touch(const StoredTensors& tensors) {
  for (const auto& [name, tensor] : tensors) {
    if (!tensor.bytes.empty()) static_cast<void>(*static_cast<const volatile char*>(&tensor.bytes.back()));
  }
}

void load_table(std::string_view bytes) {
  Config config;
  config.set(options::train, saved_as("table", bytes).string());
  Findings found;
  review_dataset(load_dataset(config, {}, found), config);
}

/// Whatever is read as entities has spans in order inside its text, and a copy of it can be written.
void load_entities(std::string_view bytes) {
  Config config;
  config.set(options::train, saved_as("entities", bytes).string());
  config.set(options::validation, 0);
  config.set(options::task, "token_classification");
  Findings found;
  const Dataset dataset = load_dataset(config, {}, found);
  review_dataset(dataset, config);
  for (const RowRef ref : dataset.train) {
    const int32_t length = token_classification::CodePoints(dataset.text(ref)).size();
    for (int32_t free = 0; const auto& span : token_classification::spans_of(dataset.target(ref))) {
      if (std::exchange(free, span.end) > span.start || span.start >= span.end || span.end > length) std::abort();
    }
  }
  const auto& copies = dynamic_cast<const HasOwnCopy&>(*dataset.task);
  for (const auto& format : copies.copy_formats()) copies.write_copy(dataset.sources[0], format.extension, [](auto) {});
}

void encode_text(std::string_view bytes) {
  static const std::vector<Tokenizer> tokenizers = [] {
    std::vector<Tokenizer> all;
    for (const auto& folder : fs::directory_iterator(environment("FETTLE_FUZZ_TOKENIZERS").value()))
      all.emplace_back(folder.path());
    return all;
  }();
  for (const Tokenizer& tokenizer : tokenizers) {
    if (tokenizer.encode(bytes, bytes.substr(bytes.size() / 2), {16, Keep::both}).ids.size() > 16) std::abort();
    const MarkedIds bare = tokenizer.encode_bare(bytes, std::array{ByteRange{bytes.size() / 3, bytes.size() / 2}});
    if (tokenizer.pieces(bare.ids).size() != bare.marked.size()) std::abort();
  }
}

void apply_template(std::string_view bytes) {
  static const Tokenizer tokenizer(fs::path(environment("FETTLE_FUZZ_TOKENIZERS").value()) / "bytes");
  static const Json tools = Json::parse(R"([{"type": "function", "function": {"name": "add", "parameters": {}}}])");
  static const Json messages = Json::parse(R"([{"role": "system", "content": "Be brief."},
    {"role": "user", "content": " 1 + 2.5? \u00e9"},
    {"role": "assistant", "content": "", "tool_calls": [{"function": {"name": "add", "arguments": {"a": [1, 2.5]}}}]},
    {"role": "tool", "content": "3.5"}, {"role": "assistant", "content": "3.5"}])");
  ChatFiles files;
  files.templates["default"].text = bytes;
  const RenderedChat chat = ChatTemplate(tokenizer.with(files)).encode(messages, tools);
  for (const AnswerPlace& answer : chat.answers) {
    if (answer.text.begin > answer.text.end || answer.text.end > chat.text.size()) std::abort();
  }
}

/// No file that a host lists, and no path in a config that it sends, leads out of the mirror.
void read_from_host(std::string_view bytes) {
  const auto require_inside = [](const std::string& path) {
    if (!(fs::path("/mirror") / path).lexically_normal().string().starts_with("/mirror/")) std::abort();
  };
  remote::FrameParser parser;
  parser.feed(bytes);
  try {
    while (std::optional<remote::Frame> frame = parser.next()) {
      for (const remote::ListedFile& file : remote::parse_listing(frame->head["files"])) {
        require_inside(file.path);
        const std::string local = remote::with_local_paths(file.path, frame->body, Json::object());
        if (file.path == "config.json")
          require_inside(Config::from_json(Json::parse(local), "/mirror").find(options::train).value_or(""));
      }
    }
  } catch (const remote::ProtocolError&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const std::map<std::string, std::function<void(std::string_view)>> targets = {
      {"table", load_table},
      {"entities", load_entities},
      {"text", encode_text},
      {"template", apply_template},
      {"host", read_from_host},
      {"tokenizer",
       [](auto bytes) { Tokenizer(saved_as("tokenizer.json", bytes).parent_path()).encode("A naïve [SEP] 字"); }},
      {"safetensors", [](auto bytes) { touch(read_safetensors(saved_as("weights", bytes))); }},
      {"pickle", [](auto bytes) { touch(read_torch_file(saved_as("weights", bytes))); }},
      {"import", [](auto bytes) { import_settings({saved_as("settings", bytes)}, {}); }}};
  static const auto& target = targets.at(environment("FETTLE_FUZZ_TARGET").value());
  Findings refusal;
  collect(refusal, [&] { target({reinterpret_cast<const char*>(data), size}); });
  return 0;
}
