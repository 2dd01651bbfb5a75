// Turns a SmolLM2 model, which is published as safetensors, into GGUF. llama.cpp's own converter needs PyTorch.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Tensor, typed, type Value, writeGguf } from "./gguf.ts";

export const SOURCE_FILES: readonly string[] = ["config.json", "tokenizer.json", "model.safetensors"];

type Config = Record<`${string}_${"size" | "heads" | "layers" | "embeddings" | "id" | "eps" | "theta"}`, number>;

interface Tokenizer {
  added_tokens: { id: number }[];
  model: { vocab: Record<string, number>; merges: string[] };
}

/** llama.cpp's name for each part of a tensor's name. */
const NAMES: Record<string, string> = {
  layers: "blk",
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};
const UNNAMED = ["model", "self_attn", "mlp"];
const TOKEN_TYPES = { normal: 1, control: 3 };

/** For rotary positions, transformers pairs row n of a head with row n + half, and llama.cpp with row n + 1. */
function interleaveHalves(data: Buffer, rows: number, headRows: number): Buffer {
  const rowBytes = data.length / rows;
  const reordered = Array.from({ length: rows }, (_, row) => {
    const inHead = row % headRows;
    const from = row - inHead + Math.floor(inHead / 2) + (inHead % 2) * (headRows / 2);
    return data.subarray(from * rowBytes, (from + 1) * rowBytes);
  });
  return Buffer.concat(reordered);
}

/** A bfloat16 is the upper half of a float32. */
function toFloat32(data: Buffer): Buffer {
  return Buffer.from(Uint32Array.from({ length: data.length / 2 }, (_, n) => data.readUInt16LE(n * 2) << 16).buffer);
}

function readTensors(file: Buffer, headRows: number): Tensor[] {
  const start = 8 + Number(file.readBigUInt64LE());
  const { __metadata__, ...index }: Record<string, { shape: [number]; data_offsets: [number, number] }> = JSON.parse(
    file.toString("utf8", 8, start),
  );
  return Object.entries(index).map(([key, { shape, data_offsets }]) => {
    const parts = key.split(".").filter((part) => !UNNAMED.includes(part));
    const name = parts.map((part) => NAMES[part] ?? part).join(".");
    const data = file.subarray(start + data_offsets[0], start + data_offsets[1]);
    if (name.includes("norm")) return { name, shape, type: "F32", data: toFloat32(data) };
    const rotated = /attn_[qk]\./.test(name);
    return { name, shape, type: "BF16", data: rotated ? interleaveHalves(data, shape[0], headRows) : data };
  });
}

function metadataOf(config: Config, { added_tokens, model }: Tokenizer, template: string): Record<string, Value> {
  const tokens = Object.entries(model.vocab).sort(([, a], [, b]) => a - b);
  const special = new Set(added_tokens.map(({ id }) => id));
  const uint = (key: keyof Config): Value => typed.uint(Number(config[key]));
  return {
    "general.architecture": typed.string("llama"),
    "llama.block_count": uint("num_hidden_layers"),
    "llama.context_length": uint("max_position_embeddings"),
    "llama.embedding_length": uint("hidden_size"),
    "llama.feed_forward_length": uint("intermediate_size"),
    "llama.attention.head_count": uint("num_attention_heads"),
    "llama.attention.head_count_kv": uint("num_key_value_heads"),
    "llama.attention.layer_norm_rms_epsilon": typed.float(Number(config.rms_norm_eps)),
    "llama.rope.freq_base": typed.float(Number(config.rope_theta)),
    "tokenizer.ggml.model": typed.string("gpt2"),
    "tokenizer.ggml.pre": typed.string("smollm"),
    "tokenizer.ggml.tokens": typed.strings(tokens.map(([token]) => token)),
    "tokenizer.ggml.token_type": typed.ints(
      tokens.map(([, id]) => TOKEN_TYPES[special.has(id) ? "control" : "normal"]),
    ),
    "tokenizer.ggml.merges": typed.strings(model.merges),
    "tokenizer.ggml.bos_token_id": uint("bos_token_id"),
    "tokenizer.ggml.eos_token_id": uint("eos_token_id"),
    "tokenizer.ggml.add_bos_token": typed.bool(false),
    "tokenizer.chat_template": typed.string(template),
  };
}

/** Writes the model in `folder` to `path`. Its own chat template has no place for tools, so it gets one that has. */
export async function convert(folder: string, path: string): Promise<void> {
  const config: Config = JSON.parse(await readFile(join(folder, "config.json"), "utf8"));
  const tokenizer: Tokenizer = JSON.parse(await readFile(join(folder, "tokenizer.json"), "utf8"));
  const template = await readFile(new URL("tools-template.jinja", import.meta.url), "utf8");
  const headRows = Number(config.hidden_size) / Number(config.num_attention_heads);
  const tensors = readTensors(await readFile(join(folder, "model.safetensors")), headRows);
  await writeGguf(path, metadataOf(config, tokenizer, template), tensors);
}
