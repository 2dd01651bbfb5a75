// Writes the GGUF file format, version 3: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
import { writeFile } from "node:fs/promises";

/** A value with its type's number before it. */
export type Value = Buffer[];

export interface Tensor {
  name: string;
  /** Outermost dimension first. */
  shape: readonly number[];
  type: keyof typeof TENSOR_TYPES;
  data: Buffer;
}

const TENSOR_TYPES = { F32: 0, BF16: 30 };
const ALIGNMENT = 32;

const u32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string): Buffer => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (length: number): Buffer => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

export const typed = {
  uint: (value: number): Value => [u32(4), u32(value)],
  float: (value: number): Value => [u32(6), Buffer.from(Float32Array.of(value).buffer)],
  bool: (value: boolean): Value => [u32(7), Buffer.of(Number(value))],
  string: (value: string): Value => [u32(8), text(value)],
  ints: (values: number[]): Value => [u32(9), u32(5), u64(values.length), ...values.map(u32)],
  strings: (values: string[]): Value => [u32(9), u32(8), u64(values.length), ...values.map(text)],
};

export async function writeGguf(path: string, metadata: Record<string, Value>, tensors: Tensor[]): Promise<void> {
  let offset = 0;
  const index = tensors.flatMap(({ name, shape, type, data }) => {
    const entry = [text(name), u32(shape.length), ...shape.toReversed().map(u64), u32(TENSOR_TYPES[type]), u64(offset)];
    offset += data.length + padding(data.length).length;
    return entry;
  });
  const pairs = Object.entries(metadata);
  const head = Buffer.concat([
    ...[Buffer.from("GGUF"), u32(3), u64(tensors.length), u64(pairs.length)],
    ...pairs.flatMap(([key, value]) => [text(key), ...value]),
    ...index,
  ]);
  const parts = [head, ...tensors.map(({ data }) => data)].flatMap((part) => [part, padding(part.length)]);
  await writeFile(path, parts);
}
