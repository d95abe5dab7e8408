#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(
    gguf_needs_generation, "gguf-needs-generation", error,
    TR("Fettle writes GGUF only for models that write text, and this {family} model is for the task {task}."),
    TR("Convert an encoder to ONNX. \"fettle serve\" runs a model of any task as it is."));
FETTLE_FINDING(gguf_setting_unsupported, "gguf-setting-unsupported", error,
               TR("GGUF cannot hold this {family} model, because llama.cpp would not follow its {setting}."),
               TR("Run it with \"fettle serve\", or load it in transformers."));
FETTLE_FINDING(
    gguf_tokenizer_unsupported, "gguf-tokenizer-unsupported", error,
    TR("GGUF cannot hold this model's tokenizer, because Fettle knows of none in llama.cpp that works alike: "
       "{detail}."),
    TR("Run it with \"fettle serve\", or load it in transformers."));
FETTLE_FINDING(gguf_weight_out_of_range, "gguf-weight-out-of-range", error,
               TR("The weight {name} has a value that is not a number, or is too large for 16 bits."),
               TR("Training probably diverged. Train again with a lower learning rate."));
FETTLE_FINDING(gguf_context_shortened, "gguf-context-shortened", warning,
               TR("The file allows {context} tokens in place of {limit}, because llama.cpp has no sliding window for "
                  "this family."),
               TR("For longer texts, run the model with \"fettle serve\"."));
FETTLE_FINDING(gguf_end_tokens_left_out, "gguf-end-tokens-left-out", warning,
               TR("llama.cpp reads at most three end tokens from a file, so it may not stop at these: {tokens}."),
               TR("Pass them to llama.cpp as stop strings. The Modelfile has them all."));
FETTLE_FINDING(
    modelfile_template_inexact, "modelfile-template-inexact", warning,
    TR("The Modelfile's template differs from the model's own for some dialogues, such as those of several "
       "turns."),
    TR("If you use Ollama, compare its TEMPLATE with chat_template.jinja. llama.cpp reads the model's own."));
FETTLE_FINDING(gguf_ids_differ, "gguf-ids-differ", warning,
               TR("llama.cpp gives other token ids than Fettle for {count} of {rows} prompts, such as \"{text}\"."),
               TR("Answers to such prompts may differ. If they have accents, normalize your texts to NFC."));
FETTLE_FINDING(
    gguf_template_differs, "gguf-template-differs", warning,
    TR("llama.cpp applies the chat template differently for {count} of {rows} prompts. In one, it writes "
       "\"{other}\" where Fettle has \"{own}\"."),
    TR("If only the date differs, that seldom matters. Otherwise, apply the template yourself and send the text to "
       "llama.cpp's route /completion."));
FETTLE_FINDING(gguf_template_unread, "gguf-template-unread", warning,
               TR("llama.cpp does not start with the model's chat template: {detail}"),
               TR("Try a newer llama.cpp, or give it a simpler template with --chat-template-file. Ollama uses the "
                  "one in the Modelfile."));
FETTLE_FINDING(llama_cpp_failed, "llama-cpp-failed", error, TR("{path} could not check the converted model: {detail}"),
               TR("Update llama.cpp. To check without it, set FETTLE_LLAMA_SERVER=none."));
FETTLE_FINDING(gguf_checked_in_fettle, "gguf-checked-in-fettle", info,
               TR("The weights were checked in Fettle. How llama.cpp reads the tokenizer and the settings was not "
                  "checked."),
               TR("For the full check, put llama.cpp's llama-server on the PATH, or name it in FETTLE_LLAMA_SERVER."));

}  // namespace fettle::findings
