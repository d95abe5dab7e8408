#include "ui/models/wording.h"

#include <QLocale>
#include <QRegularExpression>
#include <set>

#include "core/config/options.h"
#include "ui/models/format.h"

// Included for their declarations, by which a finding from `fettle` is worded again.
#include "core/audit/findings.h"
#include "core/cluster/findings.h"
#include "core/config/findings.h"
#include "core/convert/findings.h"
#include "core/convert/gguf/findings.h"
#include "core/convert/onnx/findings.h"
#include "core/data/findings.h"
#include "core/devices/findings.h"
#include "core/doctor/findings.h"
#include "core/evaluate/findings.h"
#include "core/hub/findings.h"
#include "core/inspect/findings.h"
#include "core/install/findings.h"
#include "core/interop/findings.h"
#include "core/learner/findings.h"
#include "core/metrics/findings.h"
#include "core/models/findings.h"
#include "core/predict/findings.h"
#include "core/predict/generation_findings.h"
#include "core/preflight/findings.h"
#include "core/preflight/recipe_findings.h"
#include "core/remote/findings.h"
#include "core/report/findings.h"
#include "core/results/findings.h"
#include "core/retrieve/findings.h"
#include "core/runs/findings.h"
#include "core/serve/findings.h"
#include "core/slurm/findings.h"
#include "core/tables/findings.h"
#include "core/tasks/findings.h"
#include "core/templates/findings.h"
#include "core/tokenizer/findings.h"
#include "core/training/findings.h"
#include "core/upload/findings.h"
#include "core/vectors/findings.h"
#include "core/workers/findings.h"
#include "core/workers/protocol/findings.h"

namespace fettle::ui {
namespace {

std::string in_language(const char* text) { return translated(text).toStdString(); }

QString in_quotes(const QString& name) { return QLocale().quoteString(name); }

bool is_choice_of(const OptionSpec& option, const std::string& word) {
  return std::ranges::find(option.choices, word) != option.choices.end();
}

/// What to show for one word of a text. `mentioned` gathers the options that the text has spoken of so far.
QString word_for(const std::string& word, std::set<const OptionSpec*>& mentioned) {
  if (const OptionSpec* option = find_option(word)) {
    mentioned.insert(option);
    return in_quotes(translated(option->label));
  }
  const bool is_code = word.find_first_of("_0123456789") != std::string::npos;
  for (const OptionSpec* option : all_options()) {
    if (!is_choice_of(*option, word) || !(is_code || mentioned.contains(option))) continue;
    mentioned.insert(option);
    const QString name = choice_name(word);
    return name.compare(qt(word), Qt::CaseInsensitive) == 0 ? name : in_quotes(name);
  }
  return qt(word);
}

/// Some arguments are Fettle's own keys and choices. The others may be the user's text, which stays as it is.
void name_settings(Json& args) {
  const OptionSpec* subject = nullptr;
  const auto name_option = [&](Json& key) {
    const OptionSpec* option = key.is_string() ? find_option(key.get<std::string>()) : nullptr;
    if (option == nullptr) return;
    key = in_quotes(translated(option->label)).toStdString();
    subject = option;
  };
  const auto name_value = [&](const char* name, const OptionSpec* option) {
    if (option == nullptr || !args.contains(name) || !args[name].is_string()) return;
    const Json parsed = try_parse_json(args[name].get<std::string>());
    const Json value = parsed.is_discarded() ? args[name] : parsed;
    const bool has_names = option->type == OptionType::choice || option->type == OptionType::devices;
    if (const auto taken = option->accept(value); taken && has_names)
      args[name] = in_quotes(value_name(*option, *taken)).toStdString();
  };
  if (args.contains("keys")) std::for_each(args["keys"].begin(), args["keys"].end(), name_option);
  for (const char* name : {"needed", "key", "option"}) {
    if (args.contains(name)) name_option(args[name]);
  }
  for (const char* name : {"value", "earlier", "was", "now"}) name_value(name, subject);
  name_value("task", &options::task);
}

/// Whether today's pattern has an argument that the release which wrote `stored` did not give.
bool lacks_argument(const char* pattern, const Json& args, const std::string& stored) {
  static const QRegularExpression argument(R"(\{(\w+)[|}])");
  for (auto matches = argument.globalMatch(QString::fromUtf8(pattern)); matches.hasNext();) {
    const std::string name = matches.next().captured(1).toStdString();
    if (!args.contains(name) && stored.find('{' + name) == std::string::npos) return true;
  }
  return false;
}

/// A finding from another release, of an unknown kind or with other arguments, keeps the words that it came with.
QString worded(const Finding& finding, const char* FindingKind::*pattern, const std::string& stored) {
  const FindingKind* kind = FindingKind::find(finding.code);
  if (kind == nullptr) return qt(stored);
  Json args = finding.args;
  if (args.contains("phase") && args["phase"].is_string()) args["phase"] = phase_name(args["phase"]).toStdString();
  // Advice that names settings has a button that names them too.
  if (args.contains("advice") && args["advice"].is_string()) {
    const std::string advice = args["advice"];
    // A change of tuning changes the result, which its advice says.
    const bool is_sentence = finding.change.empty() || finding.change.contains(options::tuning.key) ||
                             finding.change.contains(options::quantization.key);
    args["advice"] = in_words(is_sentence ? advice.c_str() : TR("It fits with other settings.")).toStdString();
  }
  // These are a library's own words, which stay as they are, or ours.
  for (const char* name : {"detail", "reason", "wanted", "task", "base", "format"}) {
    if (args.contains(name) && args[name].is_string()) args[name] = in_language(args[name].get<std::string>().c_str());
  }
  if (kind == &findings::config_not_object) args["key"] = in_language(args.value("key", "").c_str());
  const OptionSpec* option = find_option(finding.option);
  if (option != nullptr && (kind == &findings::option_invalid || kind == &findings::option_missing))
    args["expected"] = option->expectation(in_language);
  if (lacks_argument(kind->*pattern, args, stored)) return qt(stored);
  name_settings(args);
  return qt(fill_in(in_words(kind->*pattern).toStdString(), with_local_numbers(args)));
}

}  // namespace

QString in_words(const char* text) {
  // Not an argument's name after a brace, a flag, a part of a path, either side of an equals sign, or the
  // "plain" of plain text, which is no recipe.
  static const QRegularExpression word(R"((?<![\w.{=/-])(?!plain text)[a-z]\w*+(?:\.\w+)*+(?![=/-]))");
  const QString pattern = translated(text);
  std::set<const OptionSpec*> mentioned;
  QString result;
  qsizetype done = 0;
  for (auto matches = word.globalMatch(pattern); matches.hasNext();) {
    const QRegularExpressionMatch match = matches.next();
    result += pattern.mid(done, match.capturedStart() - done) + word_for(match.captured().toStdString(), mentioned);
    done = match.capturedEnd();
  }
  return result + pattern.mid(done);
}

QString message_of(const Finding& finding) { return worded(finding, &FindingKind::message, finding.message); }

QString fix_of(const Finding& finding) {
  // Where the window has a page or a button for what a terminal does with a command.
  static const std::map<std::string, const char*> own = {
      {"runtime-missing", TR("Fetch it, which takes {download} GB, or choose another machine on the Devices page.")},
      {"worker-not-built", TR("Choose another machine on the Devices page, or run \"./run build\".")},
      {"host-lacks-fettle", TR("Install it from the Devices page, or give its path there in FETTLE_REMOTE.")},
      {"host-version-differs", TR("Install this version from the Devices page. The other one stays as it is.")},
      {"install-lacks-worker", TR("Install it from a package on the Devices page, or run \"./run build\" here.")},
      {"slurm-cards-assumed", TR("Type the memory of one card under \"GB per GPU\".")},
      {"model-not-fetched", TR("Fetch the model on the run's page.")}};
  if (const auto found = own.find(finding.code); found != own.end())
    return qt(fill_in(in_language(found->second), with_local_numbers(finding.args)));
  return worded(finding, &FindingKind::fix, finding.fix);
}

QString choice_name(const std::string& choice) {
  static const std::map<std::string, const char*> names = {{"head", TR("Their head")},
                                                           {"tail", TR("Their tail")},
                                                           {"both", TR("Head and tail")},
                                                           {"plain", TR("Random head")},
                                                           {"head_first", TR("Head fitted first")},
                                                           {"full", TR("Full")},
                                                           {"lora", "LoRA"},
                                                           {"nf4", TR("4 bits (nf4)")},
                                                           {"attention", TR("Attention")},
                                                           {"all", TR("All")},
                                                           {"single_label", TR("Single-label")},
                                                           {"multi_label", TR("Multi-label")},
                                                           {"regression", TR("Regression")},
                                                           {"token_classification", TR("Entities")},
                                                           {"embedding", TR("Embeddings")},
                                                           {"reranking", TR("Reranking")},
                                                           {"mean", TR("Mean of the tokens")},
                                                           {"cls", TR("First token")},
                                                           {"max", TR("Maximum of the tokens")},
                                                           {"lasttoken", TR("Last token")},
                                                           {"chat", TR("Chat")},
                                                           {"preference", TR("Preferences")},
                                                           {"language_modeling", TR("Plain text")},
                                                           {"merge", TR("Merge them")},
                                                           {"refuse", TR("Refuse to train")},
                                                           {"skip", TR("Skip them")},
                                                           {"keep", TR("Keep them")},
                                                           {",", TR("Comma")},
                                                           {";", TR("Semicolon")},
                                                           {"tab", TR("Tab")},
                                                           {"|", TR("Vertical bar")},
                                                           {"doubled", TR("Doubled")},
                                                           {"backslash", TR("Backslash")},
                                                           {"none", TR("None")},
                                                           {"single", TR("Single quotes")},
                                                           {"point", TR("Point")},
                                                           {"comma", TR("Comma")},
                                                           {"code_points", TR("Code points")},
                                                           {"utf16", TR("UTF-16 units")},
                                                           {"utf8", TR("UTF-8 bytes")},
                                                           {"code_points_lf", TR("Code points, LF")},
                                                           {"utf16_lf", TR("UTF-16 units, LF")},
                                                           {"code_points_crlf", TR("Code points, CRLF")},
                                                           {"day_first", TR("Day first")},
                                                           {"month_first", TR("Month first")},
                                                           {"year_first", TR("Year first")},
                                                           {"linear", TR("Linear")},
                                                           {"cosine", TR("Cosine")},
                                                           {"constant", TR("Constant")},
                                                           {"zero1", "ZeRO-1"},
                                                           {"zero2", "ZeRO-2"},
                                                           {"zero3", "ZeRO-3"}};
  return names.contains(choice) ? translated(names.at(choice)) : metric_name(choice);
}

QString devices_name(const std::vector<std::string>& devices) {
  QStringList cards;
  for (const std::string& device : devices) {
    if (device != "cpu") cards << qt(device).section(':', 1);
  }
  const Json args = {{"workers", std::ssize(devices) - cards.size()},
                     {"count", cards.size()},
                     {"cards", cards.join(", ").toStdString()}};
  QStringList parts;
  if (!cards.isEmpty()) parts << qt(fill_in(in_language(TR("{count|GPU|GPUs} {cards}")), args));
  if (args["workers"] > 0) parts << qt(fill_in(in_language(TR("{workers|# CPU worker|# CPU workers}")), args));
  return parts.join(" + ");
}

QString value_name(const OptionSpec& option, const Json& value) {
  if (value.is_boolean()) return translated(value ? TR("Yes") : TR("No"));
  if (value == "auto" || value.is_null()) return translated(option.accepts_auto() ? TR("Automatic") : TR("None"));
  if (value.is_number_integer()) return QString::number(value.get<int64_t>());
  if (value.is_number()) return short_number(value.get<double>());
  if (option.type == OptionType::weights) return translated(value.is_object() ? TR("Per label") : TR("Balanced"));
  if (option.type == OptionType::choice && value.is_string()) return choice_name(value);
  if (option.type == OptionType::devices) {
    if (const auto devices = option.accept(value)) return devices_name(devices->get<std::vector<std::string>>());
  }
  return qt(fill_in("{value}", {{"value", value}}));
}

Json typed_value(const OptionSpec& option, const QString& text) {
  if (text.isEmpty()) return nullptr;
  if (option.type == OptionType::text || option.type == OptionType::path || option.type == OptionType::model)
    return text.toStdString();
  for (const std::string& choice : option.choices) {
    if (choice_name(choice).compare(text, Qt::CaseInsensitive) == 0) return choice;
  }
  bool is_number = false;
  const double number = QString(text).replace(',', '.').toDouble(&is_number);
  // "1,000" could be a thousand or one, so it is passed on as text, to be refused.
  const bool ambiguous = text.section(',', 1).size() == 3 && !text.startsWith('0');
  Json parsed = try_parse_json(text.toStdString());
  if (!parsed.is_discarded()) return parsed;
  return is_number && !ambiguous ? Json(number) : Json(text.toStdString());
}

QString settings_text(const Json& change) {
  QStringList settings;
  for (const OptionSpec* option : all_options()) {
    if (change.contains(option->key))
      settings << translated(option->label) + ": " + value_name(*option, change[option->key]);
  }
  return settings.join(" · ");
}

}  // namespace fettle::ui
