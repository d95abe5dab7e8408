#include "core/convert/onnx/encoder.h"

#include "core/convert/onnx/attention.h"

namespace fettle::to_onnx {
namespace {

onnx_file::Port port_by_token(const std::string& name, onnx_file::Type type) {
  return {name, type, {"batch_size", "sequence_length"}};
}

/// The counterpart of `core/engine/architectures/encoder.cpp`, for padded batches.
class EncoderGraph {
 public:
  EncoderGraph(const BackboneSpec& spec, const Head& head, const std::vector<StoredBlock>& blocks)
      : spec_(spec), head_(head), blocks_(blocks) {}

  onnx_file::Graph build() && {
    b_.graph.name = spec_.family;
    for (const std::string& name : input_names(spec_)) b_.graph.inputs.push_back(port_by_token(name, Type::int64));
    b_.scope = "embeddings";
    mask_ = b_.cast("attention_mask", Type::float32);
    Modules first = modules_of(0);
    const Value relative =
        first.has(relative_table) ? first.norm(first.weight(relative_table).name(), relative_norm) : "";
    Attention attention(b_, spec_, mask_, relative, head_.has_global_token());
    Value x = embeddings(first, attention.places());  // [batch, tokens, hidden]
    for (size_t i = 0; i < spec_.layers.size(); ++i) x = layer(x, i, attention);
    b_.scope = "head";
    Modules last = modules_of(blocks_.size() - 1);
    add_outputs(last.norm(x, final_norm), last, first);
    return std::move(b_.graph);
  }

 private:
  using enum Part;
  using Type = onnx_file::Type;

  Modules modules_of(size_t block) { return {b_, blocks_.at(block), spec_.norm_epsilon}; }

  Value embeddings(Modules& modules, const Value& places) {
    Value x = modules.look_up(word_embeddings, "input_ids");
    if (modules.has(type_embeddings))
      x = b_.add(x, modules.look_up(type_embeddings, spec_.token_types > 1 ? "token_type_ids" : b_.integer(0)));
    if (modules.has(position_embeddings)) {
      const Value positions = spec_.positions_follow_padding ? positions_after_padding() : b_.unsqueeze(places, {0});
      x = b_.add(x, modules.look_up(position_embeddings, positions));
    }
    x = modules.norm(x, embedding_norm);
    return modules.has(embedding_projection) ? modules.project(x, embedding_projection) : x;
  }

  Value positions_after_padding() {
    const Value padding = b_.integer(spec_.padding_id);
    const Value counts = b_.cast(b_.op("Not", {b_.op("Equal", {"input_ids", padding})}), Type::int64);
    return b_.add(b_.mul(b_.op("CumSum", {counts, b_.integer(1)}), counts), padding);
  }

  Value layer(Value x, size_t index, Attention& attention) {
    b_.scope = "layer." + std::to_string(index);
    Modules modules = modules_of(index + 1);
    const auto before = [&](Part norm) { return spec_.norm_first ? modules.norm(x, norm) : x; };
    const auto join = [&](const Value& branch, Part norm) {
      x = b_.add(branch, x);
      if (!spec_.norm_first) x = modules.norm(x, norm);
    };
    Value attended = attention(before(attention_norm), modules, spec_.layers[index]);
    if (index + 1 == spec_.layers.size() && reads_first_token_alone()) {
      attended = b_.slice(attended, 1, 0, 1);
      x = b_.slice(x, 1, 0, 1);
    }
    join(modules.project(attended, attention_out), attention_norm);

    const std::vector<Value> wide = modules.project(before(feed_forward_norm), up, spec_.gated ? 2 : 1);
    const Value activated = b_.activate(wide[0], spec_.activation);
    join(modules.project(spec_.gated ? b_.mul(activated, wide[1]) : activated, down), feed_forward_norm);
    return x;
  }

  /// An embedding model gives every token's vector too.
  bool reads_first_token_alone() const {
    return head_.outputs != Outputs::vector && head_.pooling && head_.pooling->modes == std::vector<std::string>{"cls"};
  }

  /// [batch, tokens, hidden] → [batch, hidden]
  Value pool(const Value& x, const std::string& mode) {
    if (mode == "cls") return b_.gather(x, b_.integer(0), 1);
    const auto sum = [&](const Value& y) {
      return b_.op("ReduceSum", {y, b_.integers({1})}, {{"keepdims", int64_t{0}}});
    };
    Value weights = b_.unsqueeze(mask_, {2});  // [batch, tokens, 1]
    if (mode == "max") {
      const Value hidden = b_.op("Where", {b_.op("Greater", {weights, b_.real(0)}), x, b_.real(-1e30)});
      return b_.op("ReduceMax", {hidden}, {{"axes", Integers{1}}, {"keepdims", int64_t{0}}});
    }
    if (mode == "weightedmean") weights = b_.mul(weights, b_.op("CumSum", {weights, b_.integer(1)}));
    if (mode == "lasttoken") {
      const Value remaining = b_.op("CumSum", {weights, b_.integer(1)}, {{"reverse", int64_t{1}}});
      weights = b_.mul(weights, b_.cast(b_.op("Less", {remaining, b_.real(1.5)}), Type::float32));
    }
    const Value total = b_.op("Max", {sum(weights), b_.real(1)});
    return b_.div(sum(b_.mul(x, weights)), mode == "mean_sqrt_len_tokens" ? b_.op("Sqrt", {total}) : total);
  }

  Value pooled(const Value& x) {
    std::vector<Value> parts;
    for (const std::string& mode : head_.pooling->modes) parts.push_back(pool(x, mode));
    Value vectors = parts.size() == 1 ? parts[0] : b_.concat(parts, 1);
    if (!head_.pooling->normalizes) return vectors;
    return b_.div(vectors, b_.op("Max", {b_.op("ReduceL2", {vectors}, {{"axes", Integers{1}}}), b_.real(1e-12)}));
  }

  void add_outputs(Value x, Modules& modules, const Modules& first) {
    const auto output = [&](const char* name, bool by_token, int64_t width) {
      onnx_file::Port port = port_by_token(name, Type::float32);
      port.shape.resize(by_token ? 2 : 1);
      port.shape.emplace_back(width);
      b_.output(x, port);
    };
    if (head_.outputs == Outputs::vector) output("last_hidden_state", true, spec_.hidden);
    if (head_.pooling) x = pooled(x);
    if (head_.outputs == Outputs::vector) return output(head_.output_name(), false, head_.pooling->width(spec_.hidden));

    if (modules.has(head_dense)) x = b_.activate(modules.project(x, head_dense), head_.activation);
    const StoredParameter& projection = head_.outputs != Outputs::vocabulary ? modules.weight(head_output)
                                        : spec_.tied_embeddings              ? first.weight(word_embeddings)
                                                                             : modules.weight(lm_head);
    x = modules.add_bias(modules.multiply(modules.norm(x, head_norm), projection), head_output);
    if (head_.temperature != 1) x = b_.div(x, b_.real(head_.temperature));
    output(head_.output_name(), !head_.pooling, projection.spec.shape[0]);
  }

  const BackboneSpec& spec_;
  const Head& head_;
  const std::vector<StoredBlock>& blocks_;
  Builder b_;
  Value mask_;  ///< [batch, tokens], of 1.0 and 0.0
};

}  // namespace

std::vector<std::string> input_names(const BackboneSpec& encoder) {
  if (encoder.token_types > 1) return {"input_ids", "attention_mask", "token_type_ids"};
  return {"input_ids", "attention_mask"};
}

onnx_file::Graph encoder_graph(const BackboneSpec& encoder, const Head& head, const std::vector<StoredBlock>& blocks) {
  return EncoderGraph(encoder, head, blocks).build();
}

}  // namespace fettle::to_onnx
