#include "core/tokenizer/post_processor.h"

#include "core/base/text.h"
#include "core/tokenizer/findings.h"

namespace fettle::tokenizing {

Template make_template(const Description& processor, bool pair) {
  const auto type = value_or<std::string>(processor, "type", "ByteLevel");
  if (type == "ByteLevel") return pair ? Template{{{}, 0, 0}, {{}, 1, 1}} : Template{{{}, 0, 0}};
  if (type == "Sequence") {
    for (const Description& step : processor.at("processors")) {
      if (step.at("type") != "ByteLevel") return make_template(step, pair);
    }
    return make_template(nullptr, pair);
  }
  Template slots;
  if (type == "BertProcessing" || type == "RobertaProcessing") {
    const Ids separator = {processor.at("sep").at(1).get<int32_t>()};
    slots = {{{processor.at("cls").at(1).get<int32_t>()}}, {{}, 0}, {separator}};
    if (pair && type == "BertProcessing") slots.insert(slots.end(), {{{}, 1, 1}, {separator, -1, 1}});
    if (pair && type == "RobertaProcessing") slots.insert(slots.end(), {{separator}, {{}, 1}, {separator}});
    return slots;
  }
  if (type != "TemplateProcessing")
    fail(findings::tokenizer_unsupported({{"step", "post-processor"}, {"type", excerpt(type)}}));
  for (const Description& item : processor.at(pair ? "pair" : "single")) {
    if (item.contains("Sequence")) {
      slots.push_back({{}, item["Sequence"].at("id") == "A" ? 0 : 1, item["Sequence"].at("type_id")});
    } else {
      const Description& special = item.at("SpecialToken");
      slots.push_back({processor.at("special_tokens").at(special.at("id").get<std::string>()).at("ids"), -1,
                       special.at("type_id")});
    }
  }
  return slots;
}

}  // namespace fettle::tokenizing
