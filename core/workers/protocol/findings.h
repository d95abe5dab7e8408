#pragma once

#include "core/base/findings.h"

namespace fettle::findings {

/// What a worker finds out by itself, and tells its supervisor.

FETTLE_FINDING(out_of_memory, "out-of-memory", error, TR("Memory ran out, with nothing left to split: {detail}"),
               TR("Recompute activations, lower model.max_length, shard over more devices, offload the optimizer, or "
                  "choose LoRA or a smaller model."));
FETTLE_FINDING(micro_batches_lowered, "micro-batches-lowered", info,
               TR("Memory ran out at step {step}, so micro-batches now hold at most {tokens} tokens."),
               TR("Nothing needs doing: the step was run again with the same rows."));
FETTLE_FINDING(loss_not_finite, "loss-not-finite", error,
               TR("The loss or its gradient stopped being a finite number at step {step}."),
               TR("Start again with a lower learning rate. The last checkpoint is from before this happened."));
FETTLE_FINDING(fp16_overflows, "fp16-overflows", error,
               TR("fp16 overflows at step {step} however far the loss is scaled down."),
               TR("Use bf16 or fp32. The run can be resumed that way from its last checkpoint."));
FETTLE_FINDING(fast_kernels_off, "fast-kernels-off", warning,
               TR("A fast kernel failed its check on {device}, so slower stock ones are used: {detail}"),
               TR("The result is not affected. Please report this with the output of \"fettle selftest {device}\"."));
FETTLE_FINDING(
    cuda_graphs_off, "cuda-graphs-off", warning,
    TR("CUDA graphs failed on {device}, so kernels are launched one by one, which is slower: {detail}"),
    TR("Nothing is lost. Unless memory ran out, please report this with the output of \"fettle selftest {device}\"."));
FETTLE_FINDING(no_room_to_save, "no-room-to-save", error,
               TR("The disk of {path} has {free} free, and the trained model needs {needed}."),
               TR("Free some space, and resume the run."));
FETTLE_FINDING(rounding_hurts, "rounding-hurts", warning,
               TR("Saving in {precision} raised the validation loss from {before} to {after}. The run's scores are "
                  "those of the saved model."),
               TR("To keep the trained weights exactly, set model.save_precision to fp32."));
FETTLE_FINDING(backend_missing, "backend-missing", error,
               TR("This worker was built without Gloo's headers, so it cannot join other CPU workers."),
               TR("Use one CPU worker, or install libgloo-dev and build again."));

}  // namespace fettle::findings
