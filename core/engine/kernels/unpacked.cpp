#include "core/engine/kernels/unpacked.h"

#include "core/engine/kernels/nf4.h"

namespace fettle::engine {

Unpacked::Unpacked(const Weight& stored, const Tensor& like, Kernels kernels) : weight_(stored) {
  if (stored.flat->is_nf4) {
    // Some rows of a matrix need not start or end with a block.
    const int64_t before = stored.offset % nf4::block_values;
    const int64_t words = nf4::words_of(before + c10::multiply_integers(stored.shape) + nf4::block_values - 1);
    const Tensor blocks = stored.flat->values.narrow(0, nf4::words_of(stored.offset), words);
    expanded_.values = expand_nf4(blocks, like.scalar_type(), kernels);
    weight_ = {&expanded_, before, stored.shape};
  } else if (stored.flat->is_narrow) {
    expanded_.values = stored.value().to(like.scalar_type()).flatten();
    weight_ = {&expanded_, 0, stored.shape};
  }
}

}  // namespace fettle::engine
