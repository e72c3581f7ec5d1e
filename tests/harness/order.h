#pragma once

#include "tests/harness/harness.h"

#include <functional>
#include <source_location>

// The linker marks the ends of the section that holds every __shared__ variable.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] char __start_skybeam_shared[], __stop_skybeam_shared[];

// What the parts of the harness share in order to tell whether one access to memory must come before another.
namespace skybeam::harness {

/// Guards all state of the harness.
std::recursive_mutex& stateMutex();

/// A launch, copy, allocation or the like. Their numbers count from 1, over all streams.
struct Operation {
    std::uint32_t stream = 0;
    std::uint32_t number = 0;
};
Operation currentOperation();
/// Whether the stream's order, an event or a wait of the host puts it before the current one.
bool precedesCurrent(Operation earlier);
/// Calls `action` once the host has waited for the current operation.
void whenAwaited(std::function<void()> action);

/// Who runs now within the current operation.
struct Worker {
    std::uint32_t block = 0;
    std::uint32_t barriers = 0; ///< That the block has passed.
    std::uint16_t thread = 0;
};
Worker& currentWorker();

/// The loads and stores of the calling thread count as a kernel's while this is set.
void watchAccesses(bool watch);
void watchMemory(const void* first, std::size_t bytes);
void forgetMemory(const void* first);

/// Empties the card's cache. A launch of which one block in `stride` runs gets that share of it.
void resetCache(int stride);
/// Adds to the tally what an access moves between that cache and the card's memory.
void passCache(const void* address, std::size_t bytes, Access access);

/// The process's CPU time outside the harness.
double hostSeconds();

/// What kernels have done since the last block began. counted_arithmetic.h knows the places of the first six.
struct Tally {
    std::int64_t doubleProducts, doubleSums, doubleOthers, floatProducts, floatSums, floatOthers;
    std::int64_t accesses, atomics, bytes;
};
extern "C" [[gnu::visibility("hidden")]] Tally skybeamHarnessTally;

/// "file:line"
const std::string& placeOf(const std::source_location& where);

} // namespace skybeam::harness
