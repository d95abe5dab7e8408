#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(family_unsupported, "model-family-unsupported", error,
               TR("The model is of the family \"{family}\", which Fettle cannot train."),
               TR("Choose a model of one of these families: {supported}."));
FETTLE_FINDING(model_setting_unsupported, "model-setting-unsupported", error,
               TR("The model's config sets {key} to {value}, which Fettle does not support."),
               TR("Choose another model of this family."));
FETTLE_FINDING(model_quantized, "model-quantized", error,
               TR("The model's weights are already quantized with {method}, and Fettle cannot train those."),
               TR("Choose the model that it was made from, in fp32, fp16 or bf16. To hold that one in 4 bits, set "
                  "model.quantization to nf4."));
FETTLE_FINDING(sentence_module_unsupported, "model-module-unsupported", error,
               TR("The model's vectors pass through the module \"{module}\", which Fettle does not compute."),
               TR("Choose a model whose modules are Transformer, Pooling and, optionally, Normalize."));
FETTLE_FINDING(model_gguf, "model-gguf", error, TR("{name} is in llama.cpp's GGUF format, which Fettle cannot train."),
               TR("Choose the model that it was made from, in fp32, fp16 or bf16. To hold that one in 4 bits, set "
                  "model.quantization to nf4."));
FETTLE_FINDING(model_config_invalid, "model-config-invalid", error, TR("The model's config is not usable: {detail}."),
               TR("Download or copy the model again."));
FETTLE_FINDING(model_file_missing, "model-file-missing", error, TR("The model in {folder} has no {wanted}."),
               TR("Use a model as transformers saves it: config.json, the weights and the tokenizer in one folder."));
FETTLE_FINDING(model_type_missing, "model-type-missing", error,
               TR("The model's config has no \"model_type\", which names its family."),
               TR("Add \"model_type\" to config.json, with the one of these that the model is: {supported}."));
FETTLE_FINDING(model_is_adapter, "model-is-adapter", error,
               TR("This is a PEFT adapter for {base}, and not a model as transformers saves it."),
               TR("Merge it with its base: load it with peft, then call merge_and_unload() and save_pretrained()."));
FETTLE_FINDING(trainer_output, "model-trainer-output", error,
               TR("{folder} is the output folder of a Trainer. It has checkpoints, and no model of its own."),
               TR("Name a checkpoint, such as {model}."));
FETTLE_FINDING(model_in_subfolder, "model-in-subfolder", error,
               TR("{folder} is not a model, but a folder inside it is."), TR("Name that folder: {model}."));
FETTLE_FINDING(run_without_model, "model-run-unfinished", error, TR("{folder} is a run that has not saved a model."),
               TR("Let the run finish, or resume it."));
FETTLE_FINDING(weights_file_unknown, "model-weights-file-unknown", error,
               TR("The model has {name}, and Fettle reads only model.safetensors or pytorch_model.bin."),
               TR("Rename the file if it is one of those, or save the model for PyTorch with save_pretrained()."));
FETTLE_FINDING(no_state_dict, "model-no-state-dict", error,
               TR("The file holds a Python object, such as a whole pickled model, and no state dict."),
               TR("Load it in Python, and save the model with save_pretrained()."));
FETTLE_FINDING(weights_of_several, "model-weights-of-several", error,
               TR("The file holds the weights of several models, under these prefixes: {prefixes}"),
               TR("Save the one that you want with save_pretrained()."));
FETTLE_FINDING(lfs_pointer, "model-lfs-pointer", error,
               TR("This is a Git LFS pointer, not the file that it stands for."),
               TR("Run \"git lfs pull\" in the model's folder, or give the model's Hub name."));
FETTLE_FINDING(
    weights_missing, "model-weights-missing", error, TR("The model's files lack {count} of its weights: {names}."),
    TR("Check that the weights belong to this config.json. Only a new head ever starts from random numbers."));
FETTLE_FINDING(weight_shape, "model-weight-shape", error,
               TR("The weight {name} has the shape [{found}], and the model's config asks for [{expected}]."),
               TR("Check that the weights belong to this config.json."));
FETTLE_FINDING(weight_type, "model-weight-type", error, TR("The weight {name} is stored as {type}."),
               TR("Use a model that is not quantized: fp32, fp16 or bf16."));

}  // namespace fettle::findings
