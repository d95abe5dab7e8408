"""A tiny random model of each decoder family, with the settings that set the family apart."""

import json
import shutil

import torch
import transformers
from decoders import TINY_LLAMA

CAUSAL = transformers.AutoModelForCausalLM
SIZES = {"hidden_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2, "intermediate_size": 96}
LLAMA_3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
LONG_ROPE = {"type": "longrope", "short_factor": [1 + i / 4 for i in range(6)], "long_factor": [9.0] * 6}
# In the older spelling. transformers saves them in today's.
DECODERS = {
    "llama": SIZES
    | {"rope_theta": 500.0, "rope_scaling": LLAMA_3 | {"original_max_position_embeddings": 64}}
    | {"tie_word_embeddings": True, "attention_bias": True, "mlp_bias": True},
    "mistral": SIZES | {"sliding_window": 7, "head_dim": 32, "rope_theta": 1000.0},
    "qwen2": SIZES | {"use_sliding_window": True, "sliding_window": 9, "max_window_layers": 1},
    "qwen3": SIZES | {"head_dim": 32, "tie_word_embeddings": True},
    "gemma3_text": SIZES
    | {"num_key_value_heads": 1, "head_dim": 32, "query_pre_attn_scalar": 20}
    | {"sliding_window": 6, "sliding_window_pattern": 2, "rope_local_base_freq": 100.0, "rope_theta": 5000.0}
    | {"rope_scaling": {"rope_type": "linear", "factor": 4.0}},
    "phi3": SIZES | {"partial_rotary_factor": 0.75, "original_max_position_embeddings": 256, "rope_scaling": LONG_ROPE},
    "gpt2": {"n_embd": 64, "n_head": 4},
}


def save_decoder(folder, family, older=False, **changes):
    """A random model with no weight left at 0 or 1. Its padding token also ends each turn, as SmolLM2's does."""
    settings = {"vocab_size": 400, "num_hidden_layers": 2, "max_position_embeddings": 512}
    settings |= {"bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 2} | DECODERS[family] | changes
    written = json.dumps(settings | {"model_type": family})
    torch.manual_seed(0)
    model = CAUSAL.from_config(transformers.AutoConfig.for_model(**json.loads(written)))
    with torch.no_grad():
        for parameter in model.parameters():
            parameter += 0.1 * torch.randn_like(parameter)
    shutil.copytree(TINY_LLAMA, folder, ignore=shutil.ignore_patterns("*.safetensors"))
    model.to(torch.bfloat16).save_pretrained(folder, max_shard_size="100KB")
    if older:
        (folder / "config.json").write_text(written)
    return folder
