/* Fingerprints, for noticing that bytes have changed. They are no defence against forgery. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Never 0, and the same on every machine, so it may be stored. */
uint64_t hash_bytes(const void *bytes, size_t size);
