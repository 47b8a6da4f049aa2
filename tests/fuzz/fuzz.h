/* What the fuzz targets share. A target is one *_fuzz.c file, which is linked either with libFuzzer
 * or with run_corpus.c. It reports a finding by crashing or by failing an ASSERT. */
#pragma once

#include "common/base/base.h"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Silences the log and makes keys, tokens and cookies start over from a fixed seed, so that an
 * input does the same every time. It must come before any other use of libsodium. */
void fuzz_reset(void);
