#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

FETTLE_FINDING(precision_unsupported, "precision-unsupported", error, TR("{device} ({name}) has no {precision}."),
               TR("Use fp16, which this card has."));
FETTLE_FINDING(precision_slow, "precision-slow", warning,
               TR("{precision} is many times slower than fp32 on this processor."),
               TR("Use fp32. On a CPU only bf16 can be faster, and only with AVX-512 BF16, AMX or Arm's BF16."));
FETTLE_FINDING(memory_too_small, "memory-too-small", error,
               TR("A worker needs about {needed}, and its device has {free} to give."), TR("{advice}"));
FETTLE_FINDING(memory_tight, "memory-tight", warning,
               TR("A worker may need about {needed}, and its device has {free} to give."), TR("{advice}"));

FETTLE_FINDING(devices_enough, "devices-enough", info,
               TR("The run uses only {devices}, as more GPUs would mostly wait for each other. A step takes an "
                  "estimated {step} ms, and {other_step} ms on {other_count} GPUs."),
               TR("To use others, list the devices. More GPUs pay off with larger batches."));
FETTLE_FINDING(devices_faster, "devices-faster", info,
               TR("The run uses {devices}, as a step has enough work to share. It takes an estimated {step} ms, and "
                  "{other_step} ms on {other_count} {other_count|GPU|GPUs}."),
               TR("To leave some for other work, list the devices."));
FETTLE_FINDING(devices_needed, "devices-needed", info,
               TR("The run uses {devices}, as it does not fit in the memory of fewer GPUs."),
               TR("To use fewer, choose LoRA, recompute activations or offload the optimizer."));
FETTLE_FINDING(devices_unsuited, "devices-unsuited", info,
               TR("The run uses only {devices}. The other free GPUs lack the memory or the precision, or MIG keeps "
                  "them from working together."),
               TR("To use another, list the devices."));
FETTLE_FINDING(devices_busy, "devices-busy", info,
               TR("Other programs are using {devices}, so the run leaves {count|it|them} alone."),
               TR("To share a GPU anyway, list the devices."));
FETTLE_FINDING(devices_shared, "devices-shared", warning,
               TR("Other programs are using {devices}, and the free GPUs are not enough for the run. It may be slower "
                  "than estimated, or run out of memory."),
               TR("See who uses {count|it|them} with \"fettle devices\", or queue the run until a GPU is free."));

FETTLE_FINDING(tokenizer_too_large, "tokenizer-too-large", error,
               TR("The tokenizer has {entries} entries, and the model has embeddings for only {vocabulary}."),
               TR("Put the tokenizer that this model was trained with into its folder."));
FETTLE_FINDING(tokenizer_too_small, "tokenizer-too-small", warning,
               TR("The tokenizer has only {entries} entries, and the model has embeddings for {vocabulary}."),
               TR("Check that this is the tokenizer that the model was trained with."));
FETTLE_FINDING(
    special_ids_differ, "tokenizer-special-ids-differ", warning,
    TR("The model's config.json has {key} {expected}, and the tokenizer gives that special token the id {found}."),
    TR("Check that this is the tokenizer that the model was trained with."));
FETTLE_FINDING(tokenizer_keeps_tail, "tokenizer-keeps-tail", warning,
               TR("The model's tokenizer is set to keep the end of a long text, and this run keeps the start."),
               TR("Set model.truncation to \"tail\", or to \"head\" if that is what you want."));
FETTLE_FINDING(adapter_ignored, "model-adapter-ignored", warning,
               TR("The model's folder also holds a PEFT adapter. Fettle uses the model without it."),
               TR("To train with the adapter, merge it first with merge_and_unload() in peft."));
FETTLE_FINDING(max_length_too_large, "max-length-too-large", error,
               TR("model.max_length is {max_length}, and this model can take {limit} tokens."),
               TR("Lower it to {limit}, or choose a model for long texts, such as ModernBERT."));
FETTLE_FINDING(max_length_too_small, "max-length-too-small", error,
               TR("A length of {max_length} leaves no room beside the {special} special tokens."), TR("Raise it."));
FETTLE_FINDING(too_many_frozen_layers, "too-many-frozen-layers", error,
               TR("{frozen} layers are to be frozen, and the model has {layers}."),
               TR("Freeze at most {layers}, which trains the head alone."));
FETTLE_FINDING(nothing_to_train, "nothing-to-train", error,
               TR("Every layer is frozen, so none gets a LoRA adapter, and this task has no new head to train."),
               TR("Freeze fewer layers."));
FETTLE_FINDING(lora_with_full_tuning, "lora-with-full-tuning", error,
               TR("LoRA's options are given, but model.tuning is full."),
               TR("Set model.tuning to lora, or remove LoRA's options."));
FETTLE_FINDING(lora_chosen, "lora-chosen", info,
               TR("Training every weight needs {bytes} on each device, which has {free} free. LoRA adapters of rank "
                  "{rank} are trained instead."),
               TR("To train every weight, set model.tuning to full, and add devices, offload the optimizer or "
                  "recompute activations."));
FETTLE_FINDING(lengths_assumed, "lengths-assumed", info,
               TR("The model's folder has no tokenizer, so the plan takes every example to be {length} tokens long."),
               TR("Set model.max_length to the length of your longest examples, or add the tokenizer's files."));
FETTLE_FINDING(quantized_again, "quantized-again", warning,
               TR("This model was trained over nf4 weights. Rounding it to nf4 again undoes most of that training."),
               TR("Set model.quantization to none. If the model then does not fit, add devices."));
FETTLE_FINDING(saved_model_too_large, "saved-model-too-large", warning,
               TR("The trained model will need {bytes} to run, and a device has {free}. Training fits, but scoring a "
                  "test file, answering held-out rows and trying the model out on that device will not."),
               TR("Run the saved model on a larger card or the CPU, or load its adapter over a 4-bit base with peft."));
FETTLE_FINDING(option_needs_another, "option-needs-another", error, TR("{key} has no effect without {needed}."),
               TR("Remove it, or set {needed}."));
FETTLE_FINDING(warmup_too_long, "warmup-too-long", warning,
               TR("The warm-up takes {warmup} steps and the run only {steps}, so the learning rate is never reached."),
               TR("Warm up for a tenth of the run."));
FETTLE_FINDING(learning_rate_unusual, "learning-rate-unusual", warning,
               TR("A learning rate of {rate} is far from what works for such a model."), TR("Try {usual}."));

FETTLE_FINDING(run_folder_not_empty, "run-folder-not-empty", error, TR("{path} is not an empty folder."),
               TR("Choose a new folder. To go on with a run that is in it, use \"fettle resume\"."));

FETTLE_FINDING(disk_too_small, "disk-too-small", error,
               TR("The disk of {path} has {free} free, and the model alone needs {needed}."),
               TR("Free some space, or put the run on another disk."));
FETTLE_FINDING(disk_tight, "disk-tight", warning,
               TR("The disk of {path} has {free} free, and with its checkpoints the run may need {needed}."),
               TR("Free some space, or keep fewer checkpoints."));
FETTLE_FINDING(interface_missing, "interface-missing", error,
               TR("{variable} is \"{value}\", which names no interface of this machine. It has: {interfaces}."),
               TR("Correct the variable, or unset it."));
FETTLE_FINDING(interface_ignored, "interface-ignored", warning,
               TR("{variable} is \"{value}\", which names no interface of this machine. This run does not need it."),
               TR("Correct the variable, or unset it."));
FETTLE_FINDING(shared_memory_small, "shared-memory-small", warning,
               TR("/dev/shm has only {size}, and GPUs may need more to talk to each other."),
               TR("Enlarge /dev/shm (with Docker, --shm-size=1g), or set NCCL_SHM_DISABLE=1."));

FETTLE_FINDING(cuda_graphs_not_for_decoders, "cuda-graphs-not-for-decoders", warning,
               TR("CUDA graphs serve only encoders, so the run goes without them."),
               TR("Leave hardware.cuda_graphs automatic."));
FETTLE_FINDING(cuda_graphs_not_for_masks, "cuda-graphs-not-for-masks", warning,
               TR("CUDA graphs cannot follow masks that change with each step, so the run goes without them."),
               TR("Leave hardware.cuda_graphs automatic."));
FETTLE_FINDING(cuda_graphs_unusable, "cuda-graphs-unusable", warning,
               TR("CUDA graphs cannot be used with the sharding {sharding}, so the run goes without them."),
               TR("Leave hardware.cuda_graphs automatic, or choose the sharding none or zero1."));
FETTLE_FINDING(cuda_graphs_not_cached, "cuda-graphs-not-for-embeddings", warning,
               TR("CUDA graphs are not used, because an embedding model's loss needs all of a step's passes at once."),
               TR("Leave hardware.cuda_graphs automatic."));

}  // namespace fettle::findings
