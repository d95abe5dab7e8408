#include "core/tasks/preference/preference.h"

#include "core/data/preference_rows.h"
#include "core/tasks/dialogue_task.h"
#include "core/tasks/preference/outputs/rewards.h"
#include "core/tasks/preference/pairs.h"
#include "core/tasks/token_abilities.h"
#include "core/tasks/usual_training.h"

namespace fettle::preference {
namespace {

constexpr const char* task_name = "preference";
constexpr const char* beta_key = "dpo_beta";

size_t common_start(const std::vector<int32_t>& a, const std::vector<int32_t>& b) {
  return static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

class Preference : public DialogueTask, public HasRejectedAnswers, public HasReferenceModel {
 public:
  explicit Preference(double beta) : beta_(beta) {}

  const TaskTraits& traits() const override {
    static const TaskTraits traits = [] {
      TaskTraits own = next_token_traits(task_name, TR("pairs of a better and a worse answer"), Writes::answers, 4096);
      own.metrics.insert(own.metrics.end(), {"reward_accuracy", "reward_margin"});
      own.sequences_per_example = 2;
      own.label_role = "answers";
      return own;
    }();
    return traits;
  }

  UsualTraining usual_training() const override {
    UsualTraining usual = usual_for_writing();
    // Larger steps soon make both answers of a pair unlikely, and the model stops writing sense.
    usual.rate = [](const BackboneSpec& decoder, bool lora) {
      return usual_for_writing().rate(decoder, lora) / (lora ? 10 : 20);
    };
    usual.dropout = 0;  // The reference model has none, so the model's own would pass for a change.
    return usual;
  }

  std::string rejected(Example target) const override { return std::string(rejected_in(target)); }
  bool conflict(Example a, Example b) const override {
    return chosen_in(a) != chosen_in(b) || rejected_in(a) != rejected_in(b);
  }
  Findings review(const Dataset& dataset, const Config& request) const override {
    return review_pairs(dataset, request);
  }

  std::vector<Dialogue> dialogues_in(const Source& source, size_t row) const override {
    ParsedPreference pair = read_preference(source.table, row, source.dialogues.value());
    return {std::move(pair.chosen.dialogue), std::move(pair.rejected.dialogue)};
  }

  /// As in TRL, every token after the prompt counts, also those that the template writes after the end token.
  std::vector<RenderedChat> render(const ChatTemplate& chat_template,
                                   const std::vector<Dialogue>& dialogues) const override {
    const Dialogue asked = prompt_of(dialogues[0]);
    const RenderedChat prompt = chat_template.prompt(asked.messages, asked.tools);
    if (prompt.refusal) return {prompt, prompt};
    std::vector<RenderedChat> both;
    size_t start = prompt.ids.size();
    for (const Dialogue& dialogue : dialogues) {
      both.push_back(chat_template.encode(dialogue.messages, dialogue.tools));
      start = std::min(start, common_start(prompt.ids, both.back().ids));
    }
    for (RenderedChat& rendered : both) {
      for (size_t i = 0; i < rendered.trained.size(); ++i) rendered.trained[i] = i >= start && i > 0 ? 1 : 0;
    }
    return both;
  }

  ObjectiveSpec objective() const override { return {.task = task_name, .settings = {{"beta", beta_}}}; }

  Json predicted(std::span<const float> outputs) const override {
    const Rewards pair = Rewards::of(outputs, beta_);
    const auto mean = [&](double sum) { return pair.tokens.tokens > 0 ? Json(sum / pair.tokens.tokens) : Json(); };
    return {{"loss", pair.loss()},
            {"reward_margin", pair.margin()},
            {"chosen_reward", pair.chosen},
            {"rejected_reward", pair.rejected},
            {"tokens", std::llround(pair.tokens.tokens)},
            {"token_loss", mean(pair.tokens.loss)},
            {"token_accuracy", mean(pair.tokens.right)}};
  }

  std::vector<std::string> prediction_columns() const override {
    return {"loss", "reward_margin", "chosen_reward", "rejected_reward", "tokens", "token_loss", "token_accuracy"};
  }

  std::unique_ptr<Scorer> scorer(const std::vector<Json>& /*given*/,
                                 const std::vector<Json>& predicted) const override {
    std::vector<Rewards> pairs;
    for (const Json& row : predicted) {
      const auto field = [&](const char* name) { return value_or(row, name, 0.0); };
      const double tokens = field("tokens");
      pairs.push_back({field("chosen_reward"),
                       field("rejected_reward"),
                       {tokens * field("token_loss"), tokens, std::round(tokens * field("token_accuracy"))}});
    }
    return std::make_unique<RewardScorer>(std::move(pairs));
  }

  void describe_model(const BackboneSpec& decoder, const Json& summary, Json& config) const override {
    DialogueTask::describe_model(decoder, summary, config);
    config["fettle"][beta_key] = beta_;
  }

 private:
  double beta_;
};

double default_beta() { return Config()[options::dpo_beta]; }

TaskPointer preference_of_model(const ModelFolder& model) {
  if (writing_of(model) != Writes::answers || noted_in(model.config, "task") != task_name) return nullptr;
  const Json beta = noted_in(model.config, beta_key);
  return std::make_shared<Preference>(beta.is_number() && beta > 0 ? beta.get<double>() : default_beta());
}

}  // namespace

TaskType task_type() {
  return {.names = {task_name},
          .recognizes = is_laid_out_for_preference,
          .choose_columns = choose_preference_columns,
          .read = [](std::span<Source> sources, const Config& request, const Edits& /*edits*/,
                     const std::vector<std::string>& /*known_order*/, Findings& found) -> TaskPointer {
            for (Source& source : sources) read_pairs(source, request, found);
            return std::make_shared<Preference>(request[options::dpo_beta]);
          },
          .of_model = preference_of_model,
          // Stored results hold the rewards themselves, so a run's summary needs no beta.
          .of_summary = [](const Json& summary) -> TaskPointer {
            return std::make_shared<Preference>(value_or(summary, beta_key, default_beta()));
          },
          .own_options =
              [](std::string_view /*name*/) {
                OptionList own = dialogue_options();
                own.push_back(&options::dpo_beta);
                return own;
              }};
}

}  // namespace fettle::preference
